//! Asking the user for files, and handing files over.

use bevy::prelude::*;

use crate::app::platform::Platform;
use crate::record::Record;

/// Files that come within this many seconds were dropped together.
pub const TOGETHER: f32 = 1.0;

pub fn plugin(app: &mut App) {
    app.add_observer(|_: On<PickFiles>, platform: Res<Platform>| platform.pick_files());
    app.add_observer(|mut files: On<SaveFiles>, platform: Res<Platform>| {
        platform.save_files(std::mem::take(&mut files.event_mut().0));
    });
    app.add_observer(|print: On<PrintPage>, platform: Res<Platform>| {
        platform.print(print.name.clone(), print.page.clone());
    });
}

/// Opens the system's file chooser. Each file comes back as an arrival.
#[derive(Event)]
pub struct PickFiles;

/// A web page to print. Where the game cannot print, it is saved under this name.
#[derive(Event)]
pub struct PrintPage {
    pub name: String,
    pub page: String,
}

/// Each file's name and contents.
#[derive(Event)]
pub struct SaveFiles(pub Vec<(String, Vec<u8>)>);

impl SaveFiles {
    pub fn record(record: &Record) -> Self {
        let seed = record.seed.map(|seed| format!("-{seed}")).unwrap_or_default();
        Self(vec![(format!("battleship{seed}.json"), record.to_json().into_bytes())])
    }
}
