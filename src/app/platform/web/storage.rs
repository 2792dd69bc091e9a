//! Saves in the browser's local storage.

use std::io;

use super::page;
use crate::play::Storage;

pub(super) struct LocalStorage;

fn refusal(error: js_sys::Error) -> io::Error {
    io::Error::other(String::from(error.message()))
}

impl Storage for LocalStorage {
    fn keys(&self) -> io::Result<Vec<String>> {
        page::stored_keys().map_err(refusal)
    }

    fn read(&self, key: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(page::read_stored(key).map_err(refusal)?.map(String::into_bytes))
    }

    fn write(&self, key: &str, text: &str) -> io::Result<()> {
        page::write_stored(key, text).map_err(refusal)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let text = page::read_stored(from).map_err(refusal)?.ok_or(io::ErrorKind::NotFound)?;
        self.write(to, &text)?;
        self.remove(from)
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        page::remove_stored(key).map_err(refusal)
    }
}
