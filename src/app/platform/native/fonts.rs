//! The system's fonts, for letters that our own lacks.

use std::sync::{LazyLock, Mutex, PoisonError};

use fontdb::{Database, FaceInfo, Style, Weight};
use skrifa::{FontRef, MetadataProvider};

use crate::app::platform::FontFile;

/// Listing them takes a moment, so it waits until one is needed.
static SYSTEM: LazyLock<Database> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
});
/// The files that have been read. They stay in memory, as egui's fonts must.
static READ: Mutex<Vec<FontFile>> = Mutex::new(Vec::new());

pub(super) fn with(letter: char) -> Option<FontFile> {
    let mut read = READ.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(file) = read.iter().find(|file| has_outline(file.bytes, file.index, letter)) {
        return Some(file.clone());
    }
    let mut faces: Vec<_> = SYSTEM.faces().collect();
    faces.sort_by_key(|face| unlikeness(face));
    let file = faces.into_iter().find_map(|face| {
        let read = |bytes: &[u8], index| {
            let name = face.post_script_name.clone();
            has_outline(bytes, index, letter).then(|| FontFile {
                name,
                bytes: bytes.to_vec().leak(),
                index,
            })
        };
        SYSTEM.with_face_data(face.id, read)?
    })?;
    read.push(file.clone());
    Some(file)
}

/// Orders the faces so that an upright one of normal weight, without serifs, comes first.
fn unlikeness(face: &FaceInfo) -> impl Ord + use<> {
    let has_serifs = face.post_script_name.contains("Serif");
    (
        face.style != Style::Normal,
        face.weight.0.abs_diff(Weight::NORMAL.0),
        has_serifs,
        face.monospaced,
    )
}

/// A font of coloured pictures has letters, but no outlines that egui could draw.
fn has_outline(bytes: &[u8], index: u32, letter: char) -> bool {
    FontRef::from_index(bytes, index).is_ok_and(|font| {
        font.charmap().map(letter).is_some_and(|glyph| font.outline_glyphs().get(glyph).is_some())
    })
}
