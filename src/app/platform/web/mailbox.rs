//! What the game offers the scripts in `web/page`.

use bevy_egui::egui::Event;
use wasm_bindgen::prelude::*;

use super::Edits;
use crate::app::platform::jobs::{Answer, Failure};
use crate::app::platform::{Arrival, Inbox};
use crate::classroom::{check_file_count, pasted_text};
use crate::record::{MAX_FILE_BYTES, TextError};
use crate::words::say;

/// The page posts here, and the game wakes up.
#[wasm_bindgen]
pub struct Mailbox {
    inbox: Inbox,
    edits: Edits,
}

impl Mailbox {
    pub(super) fn new(inbox: Inbox, edits: Edits) -> Self {
        Self { inbox, edits }
    }

    fn edit(&self, edit: Event) {
        self.edits.push(edit);
        self.inbox.wake();
    }
}

#[wasm_bindgen]
impl Mailbox {
    /// A job is done, and this is its answer as JSON.
    pub fn answer(&self, ticket: u32, json: &str) {
        match serde_json::from_str(json) {
            Ok(answer) => self.inbox.post(Arrival::Answer { ticket, answer }),
            Err(cause) => self.failure(ticket, cause.to_string()),
        }
    }

    /// A job ended with no answer.
    pub fn failure(&self, ticket: u32, cause: String) {
        let answer = Answer::Failed(Failure::Internal(cause));
        self.inbox.post(Arrival::Answer { ticket, answer });
    }

    /// Whether a file of this size is worth reading. If not, the user is told.
    pub fn admits(&self, name: &str, bytes: f64) -> bool {
        let fits = bytes <= MAX_FILE_BYTES as f64;
        if !fits {
            self.unreadable(name, &TextError::TooLarge.to_string());
        }
        fits
    }

    /// Whether a folder with this many files is worth reading. If not, the user is told.
    #[wasm_bindgen(js_name = admitsFolder)]
    pub fn admits_folder(&self, name: &str, files: usize) -> bool {
        check_file_count(files)
            .inspect_err(|cause| self.unreadable(name, &cause.to_string()))
            .is_ok()
    }

    /// A folder was dropped, but the browser would not list it.
    #[wasm_bindgen(js_name = unlistedFolder)]
    pub fn unlisted_folder(&self, name: &str) {
        self.unreadable(name, say!("file-folder-unlisted"));
    }

    /// A file was picked or dropped.
    pub fn file(&self, name: String, bytes: Vec<u8>) {
        self.inbox.post(Arrival::File { name, bytes });
    }

    /// A file was picked or dropped, but could not be read.
    pub fn unreadable(&self, name: &str, cause: &str) {
        self.inbox.post(Arrival::UnreadableFile { name: name.into(), cause: cause.into() });
    }

    /// Back or Forward has led to this address.
    pub fn address(&self, query: String) {
        self.inbox.post(Arrival::Address(query));
    }

    /// Another tab may have changed the saves.
    #[wasm_bindgen(js_name = storageChanged)]
    pub fn storage_changed(&self) {
        self.inbox.post(Arrival::StorageChanged);
    }

    /// The page has entered or left full screen.
    #[wasm_bindgen(js_name = fullScreen)]
    pub fn full_screen(&self, on: bool) {
        self.inbox.post(Arrival::FullScreen(on));
    }

    /// A screen reader has done something to the element with that id.
    pub fn request(&self, id: &str, action: &str, value: String) {
        if let Some(request) = super::reader::request(id, action, value) {
            self.inbox.post_request(request);
        }
    }

    /// The user pasted or dropped this text, which may have come as a web page too.
    pub fn paste(&self, text: String, page: &str) {
        self.edit(Event::Paste(pasted_text(text, page)));
    }

    /// The user asked to copy the selection.
    pub fn copy(&self) {
        self.edit(Event::Copy);
    }

    /// The user asked to cut the selection.
    pub fn cut(&self) {
        self.edit(Event::Cut);
    }
}
