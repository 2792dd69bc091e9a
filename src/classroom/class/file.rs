//! A class as a file, to open on another device.

use super::Class;
use super::stored::{FORMAT, StoredClass};
use crate::classroom::{HandInError, Work, name};
use crate::record::{MAX_FILE_BYTES, decode_text};
use crate::words::say;

/// The `made_by` of a file that `battleship class --save` wrote.
#[cfg(not(target_arch = "wasm32"))]
const COMMAND: &str = "class";

/// The file of a class would have this many bytes, which is more than can be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", say!("class-file-too-large", size = .0.div_ceil(1 << 20), limit = MAX_FILE_BYTES >> 20))]
pub struct ClassTooLarge(usize);

impl Class {
    /// The whole class as a file.
    pub(crate) fn to_file(&self) -> Result<String, ClassTooLarge> {
        self.serialize_file(None)
    }

    /// The same, marked as a file that the command may replace.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn to_command_output(&self) -> Result<String, ClassTooLarge> {
        self.serialize_file(Some(COMMAND))
    }

    fn serialize_file(&self, made_by: Option<&str>) -> Result<String, ClassTooLarge> {
        let mut stored = StoredClass::from(self.clone());
        stored.made_by = made_by.map(String::from);
        let text = serde_json::to_string(&stored).expect("a class is plain data") + "\n";
        if text.len() > MAX_FILE_BYTES { Err(ClassTooLarge(text.len())) } else { Ok(text) }
    }

    /// Whether `bytes` are a valid class that the command wrote. Before version 3, those had id 0.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn is_command_output(bytes: &[u8]) -> bool {
        let text = decode_text(bytes).ok().filter(|text| is_class_file(text));
        let stored = text.and_then(|text| serde_json::from_str::<StoredClass>(&text).ok());
        stored.is_some_and(|stored| {
            let is_marked = stored.made_by.as_deref() == Some(COMMAND);
            Self::try_from(stored).is_ok_and(|class| is_marked || class.id == 0)
        })
    }

    /// The class in this text, if the text says that it is one.
    pub(crate) fn from_file(text: &str) -> Option<Result<Self, HandInError>> {
        is_class_file(text).then(|| {
            let mut class: Self = serde_json::from_str(text)
                .map_err(|cause| HandInError::BadClass(cause.to_string()))?;
            // A file with id 0 is identified by its first hand-in, or else by its first pupil.
            let first_work = class.works.first().map(Work::game_key);
            let first_pupil = class.pupils().first().map(|pupil| pupil.name.fingerprint().0);
            class.init_id(first_work.or(first_pupil).unwrap_or_default() | 1);
            Ok(class)
        })
    }

    /// The class in this file, if it is a sound one. Most files are ruled out by their first bytes.
    pub(crate) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let may_be_json = bytes.iter().take(8).any(|&byte| byte == b'{');
        Self::from_file(&may_be_json.then(|| decode_text(bytes))?.ok()?)?.ok()
    }

    /// The start of the name of any file that is made of it.
    pub(crate) fn file_stem(&self) -> String {
        let title =
            if self.title.is_empty() { "class".into() } else { name::for_file(&self.title) };
        format!("battleship-{title}")
    }
}

fn is_class_file(text: &str) -> bool {
    text.trim_start().starts_with('{') && text.contains(&format!("\"{FORMAT}\""))
}
