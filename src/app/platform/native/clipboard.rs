//! Carries cut, copy and paste between the system's clipboard and egui.
//!
//! bevy_egui can do this too, but it brings 18 crates for Wayland, which this window does not use.

use bevy::prelude::*;
use bevy_egui::egui::{Event, Key, OutputCommand};
use bevy_egui::{EguiInput, EguiInputSet, EguiOutput, EguiPostUpdateSet, EguiPreUpdateSet};

use crate::classroom::pasted_text;

pub(super) fn plugin(app: &mut App) {
    app.insert_non_send(Clipboard(arboard::Clipboard::new().ok()));
    let read_chords =
        read_chords.in_set(EguiPreUpdateSet::ProcessInput).after(EguiInputSet::WriteEguiEvents);
    app.add_systems(PreUpdate, read_chords);
    app.add_systems(PostUpdate, copy.after(EguiPostUpdateSet::ProcessOutput));
}

/// It is kept open, because on X11 the copied text lasts only as long as its owner.
struct Clipboard(Option<arboard::Clipboard>);

/// Puts the edit that Ctrl+C, Ctrl+X or Ctrl+V stands for right after that key.
fn read_chords(mut input: Single<&mut EguiInput>, mut clipboard: NonSendMut<Clipboard>) {
    for event in std::mem::take(&mut input.events) {
        let edit = match event {
            Event::Key { key, pressed: true, modifiers, .. } if modifiers.command => match key {
                Key::C => Some(Event::Copy),
                Key::X => Some(Event::Cut),
                Key::V => clipboard.0.as_mut().and_then(paste),
                _ => None,
            },
            _ => None,
        };
        input.events.push(event);
        input.events.extend(edit);
    }
}

fn paste(clipboard: &mut arboard::Clipboard) -> Option<Event> {
    let plain = clipboard.get_text().unwrap_or_default();
    let page = clipboard.get().html().unwrap_or_default();
    Some(pasted_text(plain, &page)).filter(|text| !text.is_empty()).map(Event::Paste)
}

fn copy(output: Single<&EguiOutput>, mut clipboard: NonSendMut<Clipboard>) {
    for command in &output.platform_output.commands {
        if let OutputCommand::CopyText(text) = command
            && let Some(clipboard) = &mut clipboard.0
            && let Err(cause) = clipboard.set_text(text)
        {
            error!("cannot copy: {cause}");
        }
    }
}
