//! Hands on, as Bevy messages, the input that no dialog or control has taken.

use bevy::prelude::*;
use bevy_egui::egui::{self, Event, Key, PointerButton, Pos2, TouchPhase};

use super::gui::{Display, Gui};
use super::keys;
use crate::app::frame::Draw;

pub fn plugin(app: &mut App) {
    app.add_message::<PointerAction>().add_message::<KeyAction>();
    app.add_systems(Update, hand_on.in_set(Draw::End));
}

/// What the mouse or a finger did, in the points that screens are laid out in.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum PointerAction {
    Moved(Pos2),
    Pressed {
        at: Pos2,
        by_finger: bool,
    },
    Released(Pos2),
    /// The press is void: the system took the finger away, or a dialog opened.
    Cancelled,
    /// There is no pointer over the screen.
    Gone,
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyAction {
    /// An arrow key, as a step of so many rows and columns.
    Arrow {
        rows: i8,
        cols: i8,
    },
    Enter,
    Space,
    Tab,
    Escape,
    Letter(char),
}

/// Whether the user has pressed something.
pub fn is_action(event: &Event) -> bool {
    match event {
        Event::Key { pressed, .. } | Event::PointerButton { pressed, .. } => *pressed,
        Event::AccessKitActionRequest(request) => request.action == egui::accesskit::Action::Click,
        _ => false,
    }
}

fn hand_on(
    gui: Res<Gui>,
    mut pointer: MessageWriter<PointerAction>,
    mut keyboard: MessageWriter<KeyAction>,
    mut by_finger: Local<bool>,
) {
    let ctx = &gui.ctx;
    if ctx.is_covered() {
        pointer.write_batch([PointerAction::Cancelled, PointerAction::Gone]);
        return;
    }
    let events = ctx.input(|input| input.events.clone());
    let is_clear =
        |at| ctx.layer_id_at(at).is_none_or(|layer| layer == egui::LayerId::background());
    for (index, event) in events.iter().enumerate() {
        // A finger's press is reported twice: as a touch, and then as a button.
        *by_finger |= matches!(event, Event::Touch { phase: TouchPhase::Start, .. });
        pointer.write_batch(match *event {
            Event::PointerMoved(at) => Some(PointerAction::Moved(at)),
            Event::PointerButton { pos: at, button: PointerButton::Primary, pressed, .. } => {
                let press =
                    PointerAction::Pressed { at, by_finger: std::mem::take(&mut by_finger) };
                if pressed {
                    is_clear(at).then_some(press)
                } else {
                    Some(PointerAction::Released(at))
                }
            }
            Event::Touch { phase: TouchPhase::Cancel, .. } => Some(PointerAction::Cancelled),
            Event::PointerGone => Some(PointerAction::Gone),
            _ => None,
        });
        keyboard.write_batch(match *event {
            Event::Key { key, pressed: true, repeat, .. } => key_action(key, repeat),
            _ => keys::shortcut(&events[index..]).map(KeyAction::Letter),
        });
    }
}

fn key_action(key: Key, is_repeat: bool) -> Option<KeyAction> {
    let action = match key {
        Key::ArrowUp => KeyAction::Arrow { rows: -1, cols: 0 },
        Key::ArrowDown => KeyAction::Arrow { rows: 1, cols: 0 },
        Key::ArrowLeft => KeyAction::Arrow { rows: 0, cols: -1 },
        Key::ArrowRight => KeyAction::Arrow { rows: 0, cols: 1 },
        Key::Enter => KeyAction::Enter,
        Key::Space => KeyAction::Space,
        Key::Tab => KeyAction::Tab,
        Key::Escape => KeyAction::Escape,
        _ => return None,
    };
    // Only an arrow key acts again while it is held down.
    (!is_repeat || matches!(action, KeyAction::Arrow { .. })).then_some(action)
}
