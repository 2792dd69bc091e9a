//! The system's Open and Save dialogs. They block, so they run on a thread of their own.

use std::path::{Path, PathBuf};
use std::process::Command;

use bevy::winit::WINIT_WINDOWS;
use rfd::FileDialog;

use crate::app::platform::{Arrival, Inbox};
use crate::classroom::files_at;
use crate::record::{read_file, write_atomically};
use crate::words::say;

enum DialogAnswer<T> {
    Chosen(T),
    Cancelled,
    NoDialog,
}

/// With no file chooser installed, rfd gives the same answer as when the user cancels.
fn ask<T>(dialog: impl FnOnce() -> Option<T>) -> DialogAnswer<T> {
    match dialog() {
        Some(chosen) => DialogAnswer::Chosen(chosen),
        None if has_chooser() => DialogAnswer::Cancelled,
        None => DialogAnswer::NoDialog,
    }
}

/// Outside Windows and macOS, the chooser is the desktop portal's, or else the program zenity.
fn has_chooser() -> bool {
    const BUS: &str = "org.freedesktop.portal.Desktop";
    const PATH: &str = "/org/freedesktop/portal/desktop";
    const CHOOSER: &str = "org.freedesktop.portal.FileChooser";
    let succeeds = |program: &str, arguments: &str| {
        Command::new(program)
            .args(arguments.split(' '))
            .output()
            .is_ok_and(|output| output.status.success())
    };
    let get = "org.freedesktop.DBus.Properties.Get";
    cfg!(any(windows, target_os = "macos"))
        || succeeds(
            "dbus-send",
            &format!("--print-reply --dest={BUS} {PATH} {get} string:{CHOOSER} string:version"),
        )
        || succeeds("busctl", &format!("--user get-property {BUS} {PATH} {CHOOSER} version"))
        || succeeds("zenity", "--version")
}

/// A dialog that belongs to the game's window. Otherwise it could open behind a full screen.
/// This must be called on the main thread, which alone can see the window.
pub(super) fn over_the_window() -> FileDialog {
    WINIT_WINDOWS.with_borrow(|all| match all.windows.values().next() {
        Some(window) => FileDialog::new().set_parent(&**window),
        None => FileDialog::new(),
    })
}

/// It has no filter: hand-ins come in files of every kind, and macOS has no filter for all files.
pub(super) fn open(dialog: FileDialog, inbox: &Inbox) {
    match ask(|| dialog.pick_files()) {
        DialogAnswer::Chosen(paths) => read_all(&paths, inbox),
        DialogAnswer::Cancelled => {}
        DialogAnswer::NoDialog => inbox.post(Arrival::Problem(say!("file-no-chooser").into())),
    }
}

/// Reads files, and the files in folders.
pub(super) fn read_all(paths: &[PathBuf], inbox: &Inbox) {
    // Files wait in memory until they are posted, and a folder may be full of videos.
    const MOST_WAITING: usize = 64 << 20;
    let mut arrivals = Vec::new();
    let mut waiting = 0;
    for path in paths {
        let name = |file: &Path| {
            let inside = path.parent().and_then(|parent| file.strip_prefix(parent).ok());
            let parts = inside.unwrap_or(file).iter().map(|part| part.to_string_lossy());
            parts.collect::<Vec<_>>().join("/")
        };
        let files = files_at(path).unwrap_or_else(|cause| {
            arrivals.push(Arrival::UnreadableFile { name: name(path), cause: cause.to_string() });
            Vec::new()
        });
        for file in files {
            let name = name(&file);
            let bytes = read_file(&file);
            waiting += bytes.as_ref().map_or(0, Vec::len);
            arrivals.push(match bytes {
                Ok(bytes) => Arrival::File { name, bytes },
                Err(cause) => Arrival::UnreadableFile { name, cause: cause.to_string() },
            });
            if waiting > MOST_WAITING {
                inbox.post_all(std::mem::take(&mut arrivals));
                waiting = 0;
            }
        }
    }
    inbox.post_all(arrivals);
}

pub(super) fn save(dialog: FileDialog, files: &[(String, Vec<u8>)], inbox: &Inbox) {
    let in_folder =
        |folder: PathBuf| files.iter().map(|(name, _)| unused_path(&folder, name)).collect();
    let choice = match files {
        [(name, _)] => {
            // With no filter, Windows leaves a name that the user has typed without an extension.
            let extension = name.rsplit('.').next().unwrap_or_default();
            let dialog = dialog.add_filter(extension.to_uppercase(), &[extension]);
            ask(|| dialog.set_file_name(name).save_file().map(|path| vec![path]))
        }
        _ => ask(|| dialog.pick_folder().map(in_folder)),
    };
    let paths = match choice {
        DialogAnswer::Chosen(paths) => paths,
        // A desktop portal that fails also looks like a user who cancelled.
        DialogAnswer::Cancelled => {
            return inbox.post(Arrival::Notice(say!("file-nothing-saved").into()));
        }
        DialogAnswer::NoDialog => {
            let downloads = directories::UserDirs::new()
                .and_then(|user| user.download_dir().map(Path::to_owned));
            in_folder(downloads.or_else(|| std::env::current_dir().ok()).unwrap_or_default())
        }
    };
    for (path, (_, bytes)) in paths.iter().zip(files) {
        let name = path.display().to_string();
        inbox.post(match write_atomically(path, bytes) {
            Ok(()) => Arrival::Notice(say!("file-saved", name = name)),
            Err(cause) => {
                Arrival::Problem(say!("file-not-saved", name = name, cause = cause.to_string()))
            }
        });
    }
}

/// Nobody was asked about replacing a file, so none is replaced.
fn unused_path(folder: &Path, name: &str) -> PathBuf {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let numbered = (2..).map(|copy| folder.join(format!("{stem}-{copy}.{extension}")));
    std::iter::once(folder.join(name))
        .chain(numbered)
        .find(|path| !path.exists())
        .unwrap_or_default()
}
