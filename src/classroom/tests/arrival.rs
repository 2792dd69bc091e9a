//! Hand-ins in mails, web pages and archives, and the names around codes.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{PAGE, class_of, homework, listed, people};
use crate::classroom::{Class, HandInError, Intake, pasted_text};

fn link(name: &str, id: u64) -> String {
    homework(name, id, 0, 10, 2).link(PAGE)
}

/// The code of a pupil who has answered this many points, with no name.
fn code(answered: usize) -> String {
    homework("", answered as u64, 0, answered, 0).code()
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn base64(bytes: &[u8]) -> String {
    const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let quad = |three: &[u8]| -> String {
        let bits = (0..3).fold(0, |bits, at| bits << 8 | usize::from(*three.get(at).unwrap_or(&0)));
        let digit = |at: usize| char::from(DIGITS[bits >> (18 - 6 * at) & 63]);
        (0..4).map(|at| if at > three.len() { '=' } else { digit(at) }).collect()
    };
    bytes.chunks(57).map(|line| line.chunks(3).map(quad).collect::<String>() + "\r\n").collect()
}

/// A mail whose parts are each a type and its contents.
fn mail(parts: &[(&str, &[u8])]) -> String {
    let part = |(kind, bytes): &(&str, &[u8])| {
        format!(
            "--b\r\nContent-Type: {kind}\r\nContent-Transfer-Encoding: base64\r\n\r\n{}",
            base64(bytes)
        )
    };
    let parts: String = parts.iter().map(part).collect();
    format!(
        "From: a@school.example\r\nContent-Type: multipart/mixed; boundary=b\r\n\r\n{parts}--b--\r\n"
    )
}

fn photo() -> Vec<u8> {
    let noise = (0..100_000_u64).map(|place| crate::rules::Seed(place).derive(0).0 as u8);
    b"\xff\xd8\xff\xe0\0\x10JFIF\0".iter().copied().chain(noise).collect()
}

fn opened(name: &str, bytes: impl AsRef<[u8]>) -> (String, Intake) {
    let mut class = Class::default();
    let intake = class.add_file(name, bytes.as_ref());
    (people(&class), intake)
}

fn counts(intake: &Intake) -> Vec<(&str, usize)> {
    intake.files.iter().map(|file| (file.name.as_str(), file.hand_ins)).collect()
}

#[test]
fn a_quoted_printable_mail_is_read_wherever_its_lines_break() {
    let text = format!("{}\r\n{} (Zo=E9)", link("Ada", 1).replace('=', "=3D"), code(3));
    for at in (0..text.len()).filter(|&at| !text[at.saturating_sub(2)..at].contains(['=', '\r'])) {
        let mail = format!(
            "Content-Type: text/plain; charset=iso-8859-1\r\n\
             Content-Transfer-Encoding: quoted-printable\r\n\r\n{}=\r\n{}",
            &text[..at],
            &text[at..]
        );
        let (people, intake) = opened("a.eml", &mail);
        assert_eq!((&*people, &*intake.problems), ("Ada 1, Zoé 1", &[][..]), "{mail}");
    }
}

#[test]
fn a_mail_gives_its_attachments_once_and_a_photo_is_no_hand_in() {
    let forwarded = mail(&[("text/plain", link("Cy", 3).as_bytes())]);
    let (people, intake) = opened(
        "a.eml",
        mail(&[
            ("text/plain; charset=utf-8", link("Ada", 1).as_bytes()),
            ("text/html", format!("<a href='{}'>mine</a>", link("Ada", 1)).as_bytes()),
            ("image/jpeg", &photo()),
            ("application/octet-stream", &photo()),
            ("application/json", homework("Bo", 2, 0, 10, 0).file().as_bytes()),
            ("message/rfc822", forwarded.as_bytes()),
        ]),
    );
    assert_eq!((&*people, &*intake.to_string()), ("Ada 1, Bo 1, Cy 1", "3 added."));
    assert_eq!(counts(&intake), [("a.eml", 3)]);
}

#[test]
fn a_mailbox_says_which_mail_had_nothing() {
    let texts = [link("Ada", 1), "I forgot.".into(), link("Bo", 2)];
    let mails = texts.map(|text| mail(&[("text/plain", text.as_bytes())]));
    let mailbox =
        mails.map(|mail| format!("From a@school.example Mon Nov  2 09:00:00 2026\n{mail}\n"));
    let (people, intake) = opened("inbox", mailbox.concat());
    assert_eq!(people, "Ada 1, Bo 1");
    assert_eq!(counts(&intake), [("inbox #1", 1), ("inbox #2", 0), ("inbox #3", 1)]);
    assert_eq!(intake.to_string(), "2 added, 1 file with no hand-in.");
}

#[test]
fn a_link_is_read_however_a_filter_has_rewritten_it() {
    let link = link("Ada", 1);
    let (_, value) = link.split_once('=').unwrap();
    for (before, after) in [
        ("https://f.example/v2/url?u=https-3A__s.example_-23hand-2Din-3D", "&d=DwM"),
        ("https://f.example/v3/__https://s.example/*hand-in=", "__;Iw!!x$"),
        ("https://f.example/v3/__https://s.example/*hand-in*", "__;Iz0!!x$"),
        ("https://f.example/?url=https%3A%2F%2Fs.example%2F%23hand%2Din%3D", "&data=05"),
        ("https://f.example/?q=https%253A%252F%252Fs.example%2523hand-in%253D", "%26x"),
        ("https://s.example/#hand-\nin=", ""),
    ] {
        assert_eq!(people(&class_of(&format!("{before}{value}{after}"))), "Ada 1", "{before}");
    }
}

#[test]
fn a_web_page_gives_its_entities_its_cells_and_the_addresses_behind_its_links() {
    let ada = link("Ada", 9);
    let page = format!(
        "<html><style>x123-4567-89ab {{}}</style><p><b>{}</b>&nbsp;(Ren&eacute;e O&#39;Neil)</p>\
         <table><tr><td>Bo</td>\n<td>{}</td></tr><tr><td>Cy</td><td>{}</td></tr></table>\
         <a href=\"{ada}\">{}…</a>",
        code(1),
        code(2),
        code(3),
        &ada[..60]
    );
    let (people, intake) = opened("answers.html", &page);
    assert_eq!((&*people, &*intake.problems), ("Ada 1, Bo 1, Cy 1, Renée O'Neil 1", &[][..]));

    let pasted = pasted_text("my work".into(), &format!("<a href=\"{ada}\">my work</a>"));
    assert_eq!(super::people(&class_of(&pasted)), "Ada 1");
    assert_eq!(pasted_text(ada.clone(), &format!("<a href=\"{ada}\">{ada}</a>")), ada);
}

#[test]
fn an_archive_counts_each_file_and_names_the_bad_ones() {
    let inner = zipped(&[("bo.txt", link("Bo", 2).as_bytes())]);
    let (people, intake) = opened(
        "all.zip",
        zipped(&[
            ("week-10/more.zip", &inner),
            ("week-2/ada.json", homework("Ada", 1, 0, 10, 0).file().as_bytes()),
            ("__MACOSX/._ada.json", b"{"),
            ("photo.jpg", &photo()),
            ("cut.zip", &inner[..60]),
            ("cy.docx", &zipped(&[("[Content_Types].xml", b"")])),
        ]),
    );
    assert_eq!(people, "Ada 1, Bo 1");
    assert_eq!(
        counts(&intake),
        [
            ("all.zip/photo.jpg", 0),
            ("all.zip/week-2/ada.json", 1),
            ("all.zip/week-10/more.zip/bo.txt", 1)
        ]
    );
    let named: Vec<_> = intake.problems.iter().map(|problem| problem.source.to_string()).collect();
    assert_eq!(named, ["all.zip/cut.zip", "all.zip/cy.docx"]);
}

#[test]
fn an_archive_past_a_limit_is_refused_with_the_number_of_its_files() {
    let cause = |bytes: &[u8]| opened("a.zip", bytes).1.problems.remove(0).cause;
    let innermost = zipped(&[("a.txt", b""), ("b.txt", b"")]);
    let nested = (0..6).fold(innermost, |inner, _| zipped(&[("a.zip", &inner)]));
    assert_eq!(cause(&nested), HandInError::TooDeep(2));

    let names: Vec<_> = (0..25_001).map(|number| number.to_string()).collect();
    let empty: Vec<_> = names.iter().map(|name| (name.as_str(), &b""[..])).collect();
    assert_eq!(cause(&zipped(&empty)), HandInError::TooLarge(25_001));

    // Each of five files is made to claim 60 MiB in the archive's directory.
    let mut large = zipped(&empty[..5]);
    for at in 0..large.len() {
        if large[at..].starts_with(b"PK\x01\x02") {
            large[at + 24..at + 28].copy_from_slice(&(60_u32 << 20).to_le_bytes());
        }
    }
    assert_eq!(cause(&large), HandInError::TooLarge(5));
}

/// The owners of the codes that `BO` and `CY` stand for, with "?" where the teacher is asked.
fn owners(mut class: Class, text: &str) -> String {
    let intake = class.add_text(&text.replace("BO", &code(2)).replace("CY", &code(1)));
    assert_eq!(intake.problems, [], "{text}");
    let term = class.term(false);
    let name = |work: &crate::classroom::Work| match work.owner() {
        Some(owner) => term.row_of(owner).unwrap().label.clone(),
        None => term.questions.iter().find(|it| it.work == work.id()).map(|_| "?".into()).unwrap(),
    };
    class.works().iter().map(name).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_name_may_stand_on_either_side_of_its_code() {
    for text in [
        "BO (Bo)\nCY (Cy)",
        "(Bo) BO\n(Cy) CY",
        "(Bo) BO\r\nCY (Cy)\r\n",
        "(Bo) BO\r(Cy) CY",
        "[Bo] BO\n[Cy]CY",
        "Bo: BO (sorry it is late)\nCy: CY (my dog ate the first one)",
        "Bo\tBO\nCy\tCY",
        "BO\tBo\nCY\tCy",
        "BO: Bo\nCY: Cy",
        "Bo BO\nCy CY",
        "BO Bo\nCY - Cy",
        "1. Bo - BO\n2) Cy – CY",
        "(Bo) BO (Cy) CY",
        "BO (Bo) CY (Cy)",
        "Bo: BO, Cy: CY",
        "Bo BO Cy CY",
        "BO (Bo), CY (Cy)",
        "(Bo)\nBO\n(Cy)\nCY",
        "BO\n(Bo)\nCY\n(Cy)",
        "Bo:\nBO\n\nCy:\nCY",
        "[09:12] Bo: BO\n[09:13] Cy: CY thanks",
        "02/11/2026, 09:12 - Bo: BO\n02/11/2026, 09:13 - Cy: CY",
        "time,name,code\n2026-11-02 09:12,Bo,BO\n\"2026-11-02\",\"Cy\",\"CY\"",
        "Code: BO (Bo)\nHere is mine, miss: CY (Cy)",
        "Bo: here is my code BO\nCy: done! CY",
    ] {
        assert_eq!(owners(Class::default(), text), "Bo Cy", "{text}");
    }
}

#[test]
fn an_unclear_owner_is_asked_for_unless_the_list_tells() {
    for (text, alone, with_list) in [
        ("Bo: BO (Cy)", "?", "?"),
        ("Maths: BO (Bo)", "?", "Bo"),
        ("Week 3: BO", "?", "?"),
        ("Name: Bo\nCode: BO", "?", "Bo"),
        ("BO (Cy) CY", "? ?", "? ?"),
        ("(Al) BO (Bo) CY (Cy)", "? ?", "? ?"),
        ("Bo\nBO\nCy\nCY", "? ?", "Bo Cy"),
        ("BO (sorry it is late)", "?", "?"),
        ("BO\nCY (Cy)", "? Cy", "? Cy"),
    ] {
        assert_eq!(owners(Class::default(), text), alone, "{text}");
        assert_eq!(owners(listed(&["Bo", "Cy"]), text), with_list, "{text}");
    }
}
