//! The class list that the teacher is editing, before it is saved.

use bevy::prelude::*;

use crate::classroom::{ClassList, ListError};

/// Where the draft's rows come from.
pub enum ListSource {
    /// The contents of the text box.
    Text(String),
    /// The name of a file.
    File(String),
}

/// Exists while the class list's dialog is open. A file that is dropped replaces it.
#[derive(Resource)]
pub struct ListDraft {
    pub source: ListSource,
    pub list: Result<ClassList, ListError>,
}

impl ListDraft {
    pub fn from_names(names: &[String]) -> Self {
        let text = names.iter().map(|name| format!("{name}\n")).collect();
        Self { source: ListSource::Text(text), list: ClassList::from_names(names) }
    }

    pub fn from_text(text: String) -> Self {
        Self { list: ClassList::from_text(&text), source: ListSource::Text(text) }
    }

    pub fn from_file(file_name: &str, list: ClassList) -> Self {
        Self { source: ListSource::File(file_name.into()), list: Ok(list) }
    }

    /// Parses the text box again after an edit, and keeps the teacher's choice of rows and columns.
    pub fn reparse_text(&mut self) {
        let ListSource::Text(text) = &self.source else { return };
        let previous = std::mem::replace(&mut self.list, ClassList::from_text(text));
        if let (Ok(list), Ok(previous)) = (&mut self.list, previous) {
            list.copy_selection(&previous);
        }
    }

    /// The names to save. A blank text box gives none, which clears the class list.
    pub fn collect_names(&self) -> Result<Vec<String>, ListError> {
        match (&self.source, &self.list) {
            (ListSource::Text(text), _) if text.trim().is_empty() => Ok(Vec::new()),
            (_, Ok(list)) => list.collect_names(),
            (_, Err(cause)) => Err(*cause),
        }
    }
}
