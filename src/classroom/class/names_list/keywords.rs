//! The headings and row labels that schools' exports use, in the game's languages.
//!
//! Each list is separated by spaces. A keyword is in lower case, without accents, spaces or
//! punctuation, so `apellidos` matches "Apellido(s)" and `forename` matches "foreName".

use crate::classroom::name::Name;

/// The part of a name that a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NamePart {
    First,
    Surname,
    SecondSurname,
    Full,
    /// "Name" or "Nom": the full name if it is alone, and otherwise the part that is missing.
    Unspecified,
}

/// Within a list, an earlier heading takes priority: pupils type their preferred name.
const HEADINGS: [(NamePart, &str); 5] = [
    (
        NamePart::First,
        "preferredforename preferredfirstname preferredname rufname prenomdusage prenomusuel \
         firstname firstnames forename forenames givenname studentfirstname prenom prenoms nombre \
         nombres vorname vornamen legalforename legalfirstname first",
    ),
    (
        NamePart::Surname,
        "preferredsurname preferredlastname nomdusage lastname surname familyname studentlastname \
         nomdefamille apellidos apellido primerapellido apellido1 apellidopaterno nachname \
         familienname longname langname legalsurname legallastname last",
    ),
    (NamePart::SecondSurname, "segundoapellido apellido2 apellidomaterno"),
    (
        NamePart::Full,
        "fullname studentname pupilname nomcomplet nomprenom nometprenom nombrecompleto \
         nombreyapellidos apellidosynombre vollstandigername pupil pupils student students eleve \
         eleves alumno alumnos alumnoa estudiante schuler schulerin kind",
    ),
    (NamePart::Unspecified, "name names nom noms"),
];

/// Headings that are also surnames.
const SURNAME_HEADINGS: &str = "first last kind";

/// What a gradebook has in its name column, in rows that are not pupils.
const GRADEBOOK_LABELS: &str = "pointspossible pointspossibles puntosposibles moglichepunkte \
    studenttest teststudent date fecha datum points puntos punkte classaverage average mean \
    moyenne moyennedelaclasse media promedio mediadelaclase durchschnitt summe gesamt";

/// The first word of a title or of a total.
const TITLE_WORDS: &str = "class list roster register year grade total classe liste clase lista \
    curso grupo klasse klassenliste";

/// Titles that have neither a digit nor a colon.
const TITLES: &str = "classlist classroster classregister listedeseleves listedeclasse \
    listadeclase listadealumnos";

/// A recognised heading. A lower `rank` takes priority.
#[derive(Clone, Copy, Debug)]
pub(super) struct Heading {
    pub part: NamePart,
    pub rank: usize,
}

pub(super) fn parse_heading(cell: &str) -> Option<Heading> {
    let key = normalize_keyword(cell);
    HEADINGS
        .into_iter()
        .find_map(|(part, keywords)| Some(Heading { part, rank: find_keyword(&key, keywords)? }))
}

pub(super) fn is_surname_heading(cell: &str) -> bool {
    is_keyword(cell, SURNAME_HEADINGS)
}

pub(super) fn is_gradebook_label(name: &str) -> bool {
    is_keyword(name, GRADEBOOK_LABELS)
}

/// Whether `text` is like "Class 7B", "Total: 28" or "# autumn term". "List, Anna" is not.
pub(super) fn is_title(text: &str) -> bool {
    let first_word = text.split([' ', ',', ':']).next().unwrap_or_default();
    let has_value = text.contains(|c: char| c.is_numeric() || c == ':');
    text.starts_with('#')
        || text.ends_with(':')
        || is_keyword(text, TITLES)
        || (has_value || first_word == text) && is_keyword(first_word, TITLE_WORDS)
}

/// Whether two headings differ at most in letter case, accents, spaces and punctuation.
#[cfg(not(target_arch = "wasm32"))]
pub(super) fn is_same_heading(left: &str, right: &str) -> bool {
    normalize_keyword(left).is_spelling_of(&normalize_keyword(right))
}

fn normalize_keyword(text: &str) -> Name {
    Name::new(&text.replace(|c: char| !c.is_alphanumeric(), ""))
}

fn find_keyword(key: &Name, keywords: &str) -> Option<usize> {
    keywords.split(' ').position(|keyword| key.is_plainly(keyword))
}

fn is_keyword(text: &str, keywords: &str) -> bool {
    find_keyword(&normalize_keyword(text), keywords).is_some()
}
