//! Saves as JSON files in the user's data folder.

use std::path::PathBuf;
use std::{fs, io};

use crate::play::Storage;
use crate::record::write_atomically;
use crate::words::say;

/// `None` if the system has no home folder.
pub(super) struct Folder(Option<PathBuf>);

impl Folder {
    pub fn of_user() -> Self {
        let usual =
            || Some(directories::ProjectDirs::from("", "", "battleship")?.data_dir().to_owned());
        Self(std::env::var_os("BATTLESHIP_DATA").map(PathBuf::from).or_else(usual))
    }

    fn root(&self) -> io::Result<&PathBuf> {
        self.0.as_ref().ok_or_else(|| io::Error::other(say!("saves-no-home")))
    }

    fn file(&self, key: &str) -> io::Result<PathBuf> {
        Ok(self.root()?.join(format!("{key}.json")))
    }
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

impl Storage for Folder {
    fn keys(&self) -> io::Result<Vec<String>> {
        let entries = unless_missing(fs::read_dir(self.root()?))?.into_iter().flatten().flatten();
        Ok(entries
            .filter_map(|entry| Some(entry.file_name().to_str()?.strip_suffix(".json")?.to_owned()))
            .collect())
    }

    fn read(&self, key: &str) -> io::Result<Option<Vec<u8>>> {
        unless_missing(fs::read(self.file(key)?))
    }

    fn write(&self, key: &str, text: &str) -> io::Result<()> {
        fs::create_dir_all(self.root()?)?;
        write_atomically(&self.file(key)?, text.as_bytes())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.file(from)?, self.file(to)?)
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        unless_missing(fs::remove_file(self.file(key)?)).map(drop)
    }
}
