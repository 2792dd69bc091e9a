//! Class lists as schools export them and teachers type them.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rust_xlsxwriter::Workbook;

use crate::classroom::{ClassList, ListError, is_class_list};

const NAMES: [&str; 3] = ["Ada King", "Bo Li", "Zoé Roy"];

fn read_names(text: &str) -> Result<Vec<String>, ListError> {
    ClassList::from_text(text)?.collect_names()
}

#[track_caller]
fn assert_names(text: &str, expected: &[&str]) {
    assert_eq!(read_names(text), Ok(expected.iter().map(|&name| name.into()).collect()), "{text}");
}

/// A workbook with a worksheet for each CSV text, from cell B3. A name that starts with `_` hides it.
fn build_workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    let mut workbook = Workbook::new();
    for (name, text) in sheets {
        let sheet = workbook.add_worksheet().set_name(*name).unwrap();
        sheet.set_hidden(name.starts_with('_'));
        for (row, line) in (2..).zip(text.lines()) {
            for (column, cell) in (1..).zip(line.split(',')) {
                match cell.parse::<f64>() {
                    Ok(number) => sheet.write(row, column, number).unwrap(),
                    Err(_) => sheet.write(row, column, cell).unwrap(),
                };
            }
        }
    }
    workbook.save_to_buffer().unwrap()
}

#[test]
fn typed_and_pasted_lists_are_read() {
    for text in [
        "Ada King\nBo Li\nZoé Roy",
        "Class 7B\r\n\r\nAda King\r\n  Bo Li \r\n\r\nZoé Roy\r\nTotal: 3\r\n",
        "Class 7B, autumn\nAda King\nBo Li\nZoé Roy",
        "Name\n1. Ada King\n2. Bo Li\n3. Zoé Roy\n",
        "1.\tAda King\n2.\tBo Li\n3.\tZoé Roy\n",
        "Autumn term;;\n;;\nNr.;NAME;Vorname\n1;King;Ada\n2;Li;Bo\n;;\n3;Roy;Zoé\n",
        "\"Email\",\"First name\",\"Last name\"\na@s.example,Ada,King\n,Bo,Li\n,Zoé,Roy",
        "id\tpupil\tform\n1\tAda King\t7B\n2\tBo Li\t7B\n3\tZoé Roy\t7B",
        "Ada\tKing\t11\nBo\tLi\t12\nZoé\tRoy\t11",
        "Autumn term\nAda,King\nBo,Li\nZoé,Roy\nPrinted by the office",
        "Year 7,Ada King\nYear 7,Bo Li\nYear 7,Zoé Roy",
        "Ada King,\nBo Li,\nZoé Roy,",
        "Ada King, Bo Li, Zoé Roy",
        "sep=;\nFirst;Last\nAda;King\nBo;Li\nFirst;Last\nZoé;Roy",
    ] {
        assert_names(text, &NAMES);
    }
    for text in ["King, Ada\nLi, Bo", "Name\n\"King, Ada\"\n\"Li, Bo\"", "1. King, Ada\n2. Li, Bo"]
    {
        assert_names(text, &["King, Ada", "Li, Bo"]);
    }
}

#[test]
fn exports_of_school_systems_give_only_their_pupils() {
    for text in [
        // Google Classroom
        "Last Name,First Name,Email Address,Quiz\nDate,,,1-Feb-27\nPoints,,,20\n\
         Class average,,,12\nKing,Ada,a@s.example,9\nLi,Bo,b@s.example,\nRoy,Zoé,z@s.example,15",
        // Moodle in Spanish
        "Nombre,Apellido(s),Grupos\nAda,King,2A\nBo,Li,2A\nZoé,Roy,2A",
        // SIMS
        "Adno,Legal Surname,Legal Forename,Preferred Forename,Gender\n\
         1,King,Augusta,Ada,F\n2,Li,Bo,,M\n3,Roy,Zoé,Zoé,F",
        // WebUntis
        "name\tlongName\tforeName\tklasse.name\nKingAda\tKing\tAda\t5a\nLiBo\tLi\tBo\t5a\nRoyZoe\tRoy\tZoé\t5a",
        "Name,Surname\nAda,King\nBo,Li\nZoé,Roy",
        "Name,First name\nAda King,Ada\nBo Li,Bo\nZoé Roy,Zoé",
        "Student,Name\n1001,Ada King\n1002,Bo Li\n1003,Zoé Roy",
        "Name,Maths 7B\nSurname,Forename\nKing,Ada\nLi,Bo\nRoy,Zoé\nPrinted on 3 May,",
    ] {
        assert_names(text, &NAMES);
    }
    let canvas = "Student,ID,Section,Quiz (12)\n,,,Manual Posting\n    Points Possible,,,20.00\n\
                  \"King, Ada\",1,Maths,9\n\"Li, Bo\",2,Maths,\n\"Student, Test\",3,Maths,";
    assert_names(canvas, &["King, Ada", "Li, Bo"]);
    assert_names(
        "Nombre;Primer apellido;Segundo apellido\nAna;Gil;Paz\nLeo;Sanz;",
        &["Ana Gil Paz", "Leo Sanz"],
    );
}

#[test]
fn a_pupil_whose_name_is_a_keyword_is_kept() {
    assert_names("Ada,King\nJames,Last\nCy,Dunn", &["Ada King", "James Last", "Cy Dunn"]);
    assert_names("James,Last\nAnna,Kind\nCy,Dunn", &["James Last", "Anna Kind", "Cy Dunn"]);
    assert_names("List, Anna\nGrade, Lew", &["List, Anna", "Grade, Lew"]);
    assert_names("Surname,Forename\nDate,Kimiko\nLast,James", &["Kimiko Date", "James Last"]);
}

#[test]
fn ambiguous_columns_are_not_selected() {
    for text in [
        "Nr,Cognome,Nome\n1,King,Ada\n2,Li,Bo",
        "Leerling,Groep\nAda King,7B\nBo Li,7B",
        "Nom,Petit nom\nKing,Ada\nLi,Bo",
        "Surname,Known as\nKing,Ada\nLi,Bo",
        "First name,Last name,First name,Last name\nAda,King,Anne,King",
        "King,Ada,Red\nLi,Bo,Blue",
        "Ada King,Red\nBo Li,Blue",
        "Ada,Red\nBo,Red\nCy,Red",
        "Ada,F\nBo,M",
    ] {
        assert_eq!(read_names(text), Err(ListError::AmbiguousColumns), "{text}");
    }
}

#[test]
fn the_selection_of_columns_and_rows_survives_an_edit() {
    let text = "Nr,Cognome,Nome\n1,King,Ada\n2,Li,Bo\n2,Li,Bo\n";
    let mut list = ClassList::from_text(text).unwrap();
    assert_eq!(list.list_columns(), [(0, "Nr"), (1, "Cognome"), (2, "Nome")]);
    list.select_columns(vec![2, 1]);
    list.set_row_included(3, false);
    assert_eq!(list.collect_names().unwrap(), NAMES[..2]);

    let mut edited = ClassList::from_text(&format!("Scuola\n{text}3,Roy,Zoé")).unwrap();
    edited.copy_selection(&list);
    assert_eq!(edited.collect_names().unwrap(), NAMES);

    // While a row is typed in front of another, the two are one long row.
    let mut edited = ClassList::from_text(&text.replace("1,King", "3,Roy,Zoé1,King")).unwrap();
    edited.copy_selection(&list);
    assert_eq!(edited.columns(), [2, 1]);
}

#[test]
fn saved_names_reopen_unchanged() {
    let names = ["Name", "Class 7B", "King,Ada", "1. Bo; Li"].map(String::from);
    assert_eq!(ClassList::from_names(&names).unwrap().collect_names().unwrap(), names);
}

#[test]
fn a_workbook_is_read_from_its_only_visible_sheet_or_the_selected_one() {
    let roster = "Class 7B\nID,Surname,Forename\n1,King,Ada\n2,Li,Bo\n3,Roy,Zoé";
    let bytes = build_workbook(&[("Blank", ""), ("7B", roster), ("_Lookup", "Name\nCy Dunn")]);
    assert_eq!(ClassList::from_bytes(&bytes).unwrap().collect_names().unwrap(), NAMES);
    let truncated = ClassList::from_bytes(&bytes[..bytes.len() / 2]);
    assert_eq!(truncated.err(), Some(ListError::DamagedWorkbook));

    let bytes = build_workbook(&[("7A", "Name\nCy Dunn"), ("7B", roster)]);
    let mut list = ClassList::from_bytes(&bytes).unwrap();
    assert_eq!(list.collect_names(), Err(ListError::AmbiguousSheet));
    list.select_sheet(1);
    assert_eq!(list.collect_names().unwrap(), NAMES);
}

#[test]
fn other_formats_and_oversized_lists_are_refused() {
    for text in ["<html><td>Ada King", "{\"format\":1}", "%PDF-1.7", "Ada\0"] {
        assert_eq!(read_names(text), Err(ListError::UnsupportedFormat), "{text}");
    }
    assert_eq!(read_names("Name\n"), Err(ListError::Empty));
    assert_eq!(read_names(&"Ada\n".repeat(2001)), Err(ListError::TooManyNames(2001)));
    assert_eq!(read_names(&"Ada\n".repeat(10_001)), Err(ListError::TooLarge));

    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    for row in 0..100 {
        sheet.write(row, 16_000, "Ada").unwrap();
    }
    let sparse = ClassList::from_bytes(&workbook.save_to_buffer().unwrap());
    assert_eq!(sparse.err(), Some(ListError::TooLarge));
}

#[test]
fn a_pasted_table_is_a_class_list_and_a_message_is_not() {
    assert!(is_class_list("King\tAda\tRed\nLi\tBo\tBlue\nRoy\tZoé\tRed"));
    assert!(is_class_list("Name,Mark\nAda King,\nBo Li,7"));
    assert!(!is_class_list("Dear Miss,\nI forgot it, sorry.\nBo"));
}

proptest! {
    #![proptest_config(Config { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn delimiter_and_column_order_do_not_change_the_names(
        pupils in prop::collection::vec(("Z[a-zé]{2,8}", "Q[a-zü]{2,8}( [A-Z][a-z]{3})?"), 1..8),
        order in Just([0, 1, 2, 3]).prop_shuffle(),
        delimiter in "[\t;|,]",
    ) {
        let format_row = |cells: [&str; 4]| order.map(|index| cells[index]).join(&delimiter) + "\r\n";
        let mut text = format_row(["First name", "Surname", "House", "Born"]);
        text.extend(pupils.iter().map(|(first, last)| format_row([first, last, "Red", "1.2.2015"])));
        let expected = pupils.iter().map(|(first, last)| format!("{first} {last}")).collect();
        prop_assert_eq!(read_names(&text), Ok(expected));
    }

    #[test]
    fn every_column_of_arbitrary_text_can_be_selected(text in "(Name|Last|é|Bo|1|[ ,;\t\n\":#]){0,30}") {
        if let Ok(mut list) = ClassList::from_text(&text) {
            let columns: Vec<_> = list.list_columns().iter().map(|&(column, _)| column).collect();
            for column in columns {
                list.select_columns(vec![column]);
                prop_assert!(!list.entries().is_empty());
            }
        }
    }
}
