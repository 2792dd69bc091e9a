//! Feeds input to egui one action a frame.
//!
//! On a slow machine several clicks or shots fall into one frame, and egui would merge them or
//! drop the later ones.

use std::collections::VecDeque;

use bevy::input::keyboard::{self, KeyboardInput};
use bevy::prelude::{
    App, IntoScheduleConfigs, On, PreUpdate, Real, Res, ResMut, Resource, Single, Time,
};
use bevy_egui::egui::{Event, Key};
use bevy_egui::{EguiInput, EguiPreUpdateSet};

use super::gui::Gui;
use super::keys;
use crate::app::frame::ViewChanged;

/// The seconds within which a second Enter, or a second click on the same spot, is a double press.
const DOUBLE_ENTER: f32 = 1.2;
const DOUBLE_CLICK: f32 = 0.6;

pub fn plugin(app: &mut App) {
    app.init_resource::<InputQueue>();
    app.add_observer(|_: On<ViewChanged>, mut queue: ResMut<InputQueue>| queue.view_changed = true);
    let pace = pace.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass);
    app.add_systems(PreUpdate, pace);
}

fn pace(
    mut input: Single<&mut EguiInput>,
    mut queue: ResMut<InputQueue>,
    gui: Res<Gui>,
    time: Res<Time<Real>>,
) {
    queue.pace(&mut input.events, keys::is_typing(&gui.ctx), time.elapsed_secs());
    if queue.has_more() {
        gui.ctx.request_repaint();
    }
}

#[derive(Resource, Default)]
pub struct InputQueue {
    /// Each event, and when it came.
    waiting: VecDeque<(Event, f32)>,
    held: Vec<Key>,
    last_press: Option<(Event, f32)>,
    /// Whether that press led to another view.
    view_changed: bool,
}

impl InputQueue {
    /// Takes in a frame's events, and leaves in their place those that the frame should see.
    ///
    /// While `typing`, a frame can take many characters. Otherwise each may be a shortcut.
    fn pace(&mut self, events: &mut Vec<Event>, typing: bool, now: f32) {
        for event in events.drain(..) {
            self.admit(event, typing, now);
        }
        let is_text = |event: &Event| matches!(event, Event::Text(_));
        while let Some((event, came)) = self.waiting.pop_front_if(|(next, _)| {
            let is_over = events.last().is_some_and(ends_action);
            !is_over && (typing || !is_text(next) || !events.iter().any(is_text))
        }) {
            if !self.spills_over(&event, came) {
                events.push(event);
            }
        }
    }

    /// Whether this is the second half of a double press, which would act on a view that the
    /// user has not seen yet.
    fn spills_over(&mut self, event: &Event, came: f32) -> bool {
        if !matches!(
            event,
            Event::Key { pressed: true, .. }
                | Event::PointerButton { pressed: true, .. }
                | Event::Text(_)
                | Event::Paste(_)
        ) {
            return false;
        }
        let last = self.last_press.replace((event.clone(), came));
        let view_changed = std::mem::take(&mut self.view_changed);
        let Some((last, then)) = last.filter(|_| view_changed) else { return false };
        match (last, event) {
            (Event::Key { key: Key::Enter, .. }, Event::Key { key: Key::Enter, .. }) => {
                came - then < DOUBLE_ENTER
            }
            (Event::PointerButton { pos: first, .. }, Event::PointerButton { pos, .. }) => {
                came - then < DOUBLE_CLICK && first.distance(*pos) < 12.0
            }
            _ => false,
        }
    }

    /// Adds events that come from no key or pointer.
    pub fn push(&mut self, events: Vec<Event>, now: f32) {
        self.waiting.extend(events.into_iter().map(|event| (event, now)));
    }

    pub fn has_more(&self) -> bool {
        !self.waiting.is_empty()
    }

    fn admit(&mut self, event: Event, typing: bool, now: f32) {
        match event {
            Event::Key { key, physical_key, pressed, .. }
                if self.repeats(physical_key.unwrap_or(key), pressed) =>
            {
                // A key's character comes just before it.
                let character =
                    self.waiting.pop_back_if(|(last, _)| matches!(last, Event::Text(_)));
                let is_shortcut = key == Key::F2 || character.is_some() && !typing;
                let toggles = is_shortcut && !matches!(key, Key::J | Key::L);
                // A held key must not flicker a switch, press a button on the next screen, or build a
                // backlog that outlasts it.
                if !toggles && key != Key::Enter && self.waiting.is_empty() {
                    self.waiting.extend(character.into_iter().chain([(event, now)]));
                }
            }
            _ => self.waiting.push_back((event, now)),
        }
    }

    /// Notes that a key went down or up, and says whether it was down already.
    fn repeats(&mut self, key: Key, pressed: bool) -> bool {
        let was_held = self.held.contains(&key);
        self.held.retain(|held| *held != key);
        self.held.extend(pressed.then_some(key));
        pressed && was_held
    }
}

fn ends_action(event: &Event) -> bool {
    match event {
        Event::PointerButton { .. } | Event::AccessKitActionRequest(_) => true,
        Event::Key { pressed: true, key, .. } => matches!(
            key,
            Key::Enter
                | Key::Space
                | Key::Tab
                | Key::Escape
                | Key::PageUp
                | Key::PageDown
                | Key::ArrowUp
                | Key::ArrowDown
                | Key::ArrowLeft
                | Key::ArrowRight
        ),
        _ => false,
    }
}

/// bevy_egui gives every key of a frame the modifiers that are held at its end, so a quick Ctrl+A
/// would type a letter and Shift+Tab would go forward. Such a change waits for the next frame.
#[derive(Default)]
pub struct ChordQueue(VecDeque<KeyboardInput>);

impl ChordQueue {
    /// Takes in a frame's keys, and gives those that the frame should see.
    pub fn pace(&mut self, keys: impl Iterator<Item = KeyboardInput>) -> Vec<KeyboardInput> {
        for mut key in keys {
            // A browser on Windows reports AltGr as Control and then AltGraph, and bevy_egui types
            // nothing while Control is down.
            if key.logical_key == keyboard::Key::AltGraph && key.state.is_pressed() {
                let logical_key = keyboard::Key::Control;
                let key_code = keyboard::KeyCode::ControlLeft;
                let state = bevy::input::ButtonState::Released;
                self.0.push_back(KeyboardInput { logical_key, key_code, state, ..key.clone() });
            }
            // After a dead key, winit gives the plain letter as the key and the accented one as its
            // text. bevy_egui types the key.
            if let (keyboard::Key::Character(plain), Some(text)) = (&mut key.logical_key, &key.text)
                && !text.contains(char::is_control)
            {
                plain.clone_from(text);
            }
            self.0.push_back(key);
        }
        let mut due = Vec::new();
        while let Some(key) = self.0.pop_front_if(|key| !due.iter().any(|old| alters(key, old))) {
            due.push(key);
        }
        due
    }

    pub fn has_more(&self) -> bool {
        !self.0.is_empty()
    }
}

/// Whether the later key, going up or down, would change what the earlier one means.
fn alters(later: &KeyboardInput, earlier: &KeyboardInput) -> bool {
    use keyboard::Key::{Alt, Character, Control, Meta, Shift, Super};
    match (&later.logical_key, &earlier.logical_key) {
        // A character already has its Shift in it.
        (_, Shift | Control | Alt | Super | Meta) | (Shift, Character(_)) => false,
        (Shift | Control | Alt | Super | Meta, _) => earlier.state.is_pressed(),
        _ => false,
    }
}
