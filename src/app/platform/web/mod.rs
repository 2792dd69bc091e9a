//! The browser. The page's half of each feature is a script in `web/page`.

mod clipboard;
mod mailbox;
pub mod page;
mod reader;
mod storage;
pub mod worker;

use bevy::prelude::*;

use self::clipboard::Edits;
use self::mailbox::Mailbox;
use self::storage::LocalStorage;
use super::jobs::Job;
use super::{Arrival, Drawing, Host, Inbox, Platform, SAMPLE_RATE};
use crate::play::Storage;
use crate::words::say;

/// Each worker has a memory of its own, and school machines have little.
const MAX_WORKERS: usize = 8;

pub fn plugin(app: &mut App) {
    let inbox = Inbox::default();
    let edits = Edits::default();
    page::connect(Mailbox::new(inbox.clone(), edits.clone()));
    app.insert_resource(Platform(Box::new(Browser { inbox }))).insert_resource(edits);
    app.add_plugins((clipboard::plugin, reader::plugin));
}

struct Browser {
    inbox: Inbox,
}

impl Host for Browser {
    fn storage(&self) -> Box<dyn Storage> {
        Box::new(LocalStorage)
    }

    fn inbox(&self) -> &Inbox {
        &self.inbox
    }

    fn workers(&self) -> usize {
        page::cores().clamp(2, MAX_WORKERS)
    }

    fn start_job(&self, ticket: u32, job: &Job) {
        worker::start(ticket, job, &self.inbox);
    }

    fn pick_files(&self) {
        page::pick_files();
    }

    fn save_files(&self, files: Vec<(String, Vec<u8>)>) {
        let contents = files.iter().map(|(_, bytes)| bytes.as_slice().into()).collect();
        let names: Vec<_> = files.into_iter().map(|(name, _)| name).collect();
        let notice = say!("file-downloaded", names = names.join(", "));
        if page::download(names, contents) {
            self.inbox.post(Arrival::Notice(notice));
        }
    }

    fn set_printable(&self, page: &str) {
        page::set_printable(page);
    }

    fn print(&self, name: String, page: String) {
        page::set_printable(&page);
        if !page::print() {
            self.save_files(vec![(name, page.into_bytes())]);
        }
    }

    fn set_fullscreen(&self, _window: &mut Window, on: bool) {
        page::set_fullscreen(on);
    }

    fn allow_sound(&self, on: bool) {
        page::allow_sound(on);
    }

    fn play(&self, clip: &'static [f32], delay: f32) {
        page::play(clip, SAMPLE_RATE, delay);
    }

    fn entropy(&self) -> u64 {
        page::entropy()
    }

    fn prefers_stillness(&self) -> bool {
        page::prefers_stillness()
    }

    fn prefers_touch(&self) -> bool {
        page::prefers_touch()
    }

    fn languages(&self) -> Vec<String> {
        page::preferred_languages().split(',').map(str::to_owned).collect()
    }

    fn draw_text(&self, text: &str) -> Option<Drawing> {
        let drawn =
            page::draw_text(text, Drawing::SIDE, Drawing::EM, Drawing::ORIGIN, Drawing::BASELINE)?;
        let (&advance, pixels) = drawn.split_first()?;
        Some(Drawing {
            ink: pixels.iter().map(|&pixel| pixel != 0).collect(),
            advance: advance.into(),
        })
    }

    fn set_language(&self, tag: &str) {
        page::set_language(tag);
    }

    fn site(&self) -> Option<String> {
        page::site()
    }

    fn set_address(&self, query: &str, is_new_page: bool) {
        page::set_address(query, is_new_page);
    }

    fn is_probed(&self) -> bool {
        page::is_probed()
    }

    fn report(&self, json: &str) {
        page::report(json);
    }
}
