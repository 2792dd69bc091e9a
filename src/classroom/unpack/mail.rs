//! Saved mails, and mailboxes in the mbox format.

use mailparse::{MailHeaderMap, MailParseError, ParsedMail, parse_headers, parse_mail};

use super::{Parcel, Unpacker, html};
use crate::classroom::HandInError;
use crate::record::{RecordError, decode_text};

/// A list of names and codes looks like headers too, but it has none of these.
const MAIL_HEADERS: [&str; 5] =
    ["Content-Type", "Content-Transfer-Encoding", "MIME-Version", "Message-ID", "Received"];
/// What each mail of a mailbox starts with.
const SEPARATOR: &[u8] = b"From ";

pub(super) fn is_one(bytes: &[u8]) -> bool {
    const LONGEST_HEADERS: usize = 1 << 16;
    let is_field_name = |byte: &&u8| byte.is_ascii_alphanumeric() || **byte == b'-';
    let starts_with_field = bytes.iter().find(|byte| !is_field_name(byte)) == Some(&b':');
    starts_with_field
        && parse_headers(&bytes[..bytes.len().min(LONGEST_HEADERS)]).is_ok_and(|(headers, _)| {
            MAIL_HEADERS.iter().any(|name| headers.get_first_header(name).is_some())
        })
}

pub(super) fn is_mailbox(bytes: &[u8]) -> bool {
    bytes.starts_with(SEPARATOR) && has_headers(after_first_line(bytes))
}

/// A line of a mail's own text may start with "From" too, but no header follows it.
fn has_headers(bytes: &[u8]) -> bool {
    let lines = bytes.split(|&byte| byte == b'\n').take(100);
    let mut headers = lines.take_while(|line| !line.trim_ascii().is_empty());
    headers.any(|line| line.get(..5).is_some_and(|start| start.eq_ignore_ascii_case(b"from:")))
        || is_one(bytes)
}

fn after_first_line(bytes: &[u8]) -> &[u8] {
    bytes.splitn(2, |&byte| byte == b'\n').nth(1).unwrap_or_default()
}

impl Unpacker<'_> {
    pub(super) fn mailbox(
        &mut self,
        bytes: &[u8],
        depth: usize,
        name: &str,
    ) -> Result<(), HandInError> {
        let mut starts = Vec::new();
        let mut at = 0;
        let mut follows_a_gap = true;
        for line in bytes.split_inclusive(|&byte| byte == b'\n') {
            // Some programs leave no empty line, but all write the time on the separator's line.
            if (follows_a_gap || line.contains(&b':')) && is_mailbox(&bytes[at..]) {
                starts.push(at);
            }
            follows_a_gap = line.trim_ascii().is_empty();
            at += line.len();
        }
        self.reserve(starts.len(), 0, depth)?;
        starts.push(bytes.len());
        for (number, ends) in (1..).zip(starts.windows(2)) {
            let name = format!("{name} #{number}");
            let mut parcel = Parcel { name, texts: Vec::new(), problems: Vec::new() };
            let mail = after_first_line(&bytes[ends[0]..ends[1]]);
            let outcome = self.mail(mail, depth + 1, &mut parcel);
            parcel.problems.extend(outcome.err());
            (self.receive)(parcel);
        }
        Ok(())
    }

    pub(super) fn mail(
        &mut self,
        bytes: &[u8],
        depth: usize,
        parcel: &mut Parcel,
    ) -> Result<(), HandInError> {
        let mail = parse_mail(bytes).map_err(damaged)?;
        let parts: Vec<_> = mail.parts().filter(|part| part.subparts.is_empty()).collect();
        self.reserve(parts.len(), 0, depth)?;
        parcel.texts.push(mail.headers.get_first_value("Subject").unwrap_or_default());
        for part in parts {
            let outcome = self.part(part, depth, parcel);
            parcel.problems.extend(outcome.err());
        }
        Ok(())
    }

    fn part(
        &mut self,
        part: &ParsedMail<'_>,
        depth: usize,
        parcel: &mut Parcel,
    ) -> Result<(), HandInError> {
        let kind = part.ctype.mimetype.as_str();
        if ["image/", "audio/", "video/"].iter().any(|medium| kind.starts_with(medium)) {
            return Ok(());
        }
        let is_attached = part.get_content_disposition().params.contains_key("filename");
        let names_its_encoding = !part.ctype.charset.eq_ignore_ascii_case("us-ascii");
        if kind == "text/html" || kind == "text/plain" && !is_attached {
            let text = if names_its_encoding {
                part.get_body().map_err(damaged)?
            } else {
                let bytes = part.get_body_raw().map_err(damaged)?;
                decode_text(&bytes).map_err(RecordError::from)?.into_owned()
            };
            parcel.texts.push(if kind == "text/html" { html::to_text(&text) } else { text });
        } else {
            self.unpack(&part.get_body_raw().map_err(damaged)?, depth + 1, parcel);
        }
        Ok(())
    }
}

fn damaged(cause: MailParseError) -> HandInError {
    HandInError::DamagedMail(cause.to_string())
}
