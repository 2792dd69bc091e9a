//! Takes mails, web pages and archives apart, down to the texts that may hold hand-ins.

mod archive;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod html;
mod mail;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use folder::files_at;

use super::HandInError;
use super::hand_in::has_link;
use crate::file_tree::is_zip;
use crate::record::{RecordError, decode_text};

/// The most archives and mails inside each other.
pub(super) const MAX_DEPTH: usize = 6;
/// The most files and mails in one archive, mailbox or folder.
pub(super) const MAX_FILES: usize = 25_000;
/// The most bytes that one file may unpack to.
pub(super) const MAX_UNPACKED_BYTES: u64 = 256 << 20;

/// A file or a mail, and what could be read of it.
pub(super) struct Parcel {
    /// The full path, with every directory and archive, such as `week-3.zip/Ada King/work.json`.
    pub name: String,
    /// A mail has several parts, and a photo has none.
    pub texts: Vec<String>,
    pub problems: Vec<HandInError>,
}

/// Calls `receive` with each file and mail in this file, in order.
pub(super) fn file(name: &str, bytes: &[u8], receive: &mut dyn FnMut(Parcel)) {
    let mut unpacker = Unpacker { receive, files_left: MAX_FILES, bytes_left: MAX_UNPACKED_BYTES };
    unpacker.unpack_alone(name.into(), bytes, 0);
}

/// Refuses a folder that has no files, or too many.
pub(crate) fn check_file_count(files: usize) -> Result<(), HandInError> {
    match files {
        0 => Err(HandInError::NothingFound),
        1..=MAX_FILES => Ok(()),
        _ => Err(HandInError::TooLarge(files)),
    }
}

/// The text of a paste that comes as a web page too, where a link's address is behind its text.
pub(crate) fn pasted_text(plain: String, page: &str) -> String {
    if !has_link(page) {
        return plain;
    }
    let text = html::to_text(page);
    let is_shown = |word: &str| !has_link(word) || plain.contains(word);
    if text.split_whitespace().all(is_shown) { plain } else { text }
}

struct Unpacker<'a> {
    receive: &'a mut dyn FnMut(Parcel),
    files_left: usize,
    bytes_left: u64,
}

impl Unpacker<'_> {
    /// Unpacks something that the report counts as a file of its own.
    fn unpack_alone(&mut self, name: String, bytes: &[u8], depth: usize) {
        let mut parcel = Parcel { name, texts: Vec::new(), problems: Vec::new() };
        let files_before = self.files_left;
        self.unpack(bytes, depth, &mut parcel);
        let is_only_a_wrapper = self.files_left < files_before && parcel.texts.is_empty();
        if !is_only_a_wrapper || !parcel.problems.is_empty() {
            (self.receive)(parcel);
        }
    }

    fn unpack(&mut self, bytes: &[u8], depth: usize, parcel: &mut Parcel) {
        let outcome = if is_zip(bytes) {
            self.archive(bytes, depth, &parcel.name)
        } else if is_binary(bytes) {
            if is_document(bytes) { Err(HandInError::Document) } else { Ok(()) }
        } else {
            self.text(bytes, depth, parcel)
        };
        parcel.problems.extend(outcome.err());
    }

    fn text(&mut self, bytes: &[u8], depth: usize, parcel: &mut Parcel) -> Result<(), HandInError> {
        let text = decode_text(bytes).map_err(RecordError::from)?;
        // A mail says what encoding each part has, so its own bytes are read. An editor that has
        // saved it with a byte-order mark has changed that encoding.
        let has_mark = encoding_rs::Encoding::for_bom(bytes).is_some();
        let mail = if has_mark { text.as_bytes() } else { bytes }.trim_ascii_start();
        if mail::is_mailbox(mail) {
            return self.mailbox(mail, depth, &parcel.name);
        }
        if mail::is_one(mail) {
            return self.mail(mail, depth, parcel);
        }
        let is_page = html::is_page(&parcel.name, &text);
        parcel.texts.push(if is_page { html::to_text(&text) } else { text.into_owned() });
        Ok(())
    }

    /// Takes this many files and bytes out of what is allowed, or refuses them all.
    fn reserve(&mut self, files: usize, bytes: u64, depth: usize) -> Result<(), HandInError> {
        if depth >= MAX_DEPTH {
            return Err(HandInError::TooDeep(files));
        }
        if files > self.files_left || bytes > self.bytes_left {
            return Err(HandInError::TooLarge(files));
        }
        self.files_left -= files;
        self.bytes_left -= bytes;
        Ok(())
    }
}

/// Only UTF-16 has zero bytes in its text, and it starts with a byte-order mark.
fn is_binary(bytes: &[u8]) -> bool {
    let has_zero = bytes.iter().take(8192).any(|&byte| byte == 0);
    is_document(bytes) || has_zero && encoding_rs::Encoding::for_bom(bytes).is_none()
}

/// A PDF file, or one of Outlook or of an older Office. It may well have a pupil's code in it.
fn is_document(bytes: &[u8]) -> bool {
    bytes.starts_with(b"%PDF-") || bytes.starts_with(b"\xd0\xcf\x11\xe0")
}
