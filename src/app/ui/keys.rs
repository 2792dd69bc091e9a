//! Shortcuts: keys that are not meant for a dialog, a text box or the focused control.

use bevy_egui::egui::{self, Context, Event, Id, Key, Modifiers};

/// A claim on some keys, which holds for the frame that made it and the next.
#[derive(Clone, Copy)]
struct Claim<T>(u64, T);

fn claim<T: Copy + Send + Sync + 'static>(ctx: &Context, value: T) {
    let claim = Claim(ctx.cumulative_pass_nr(), value);
    ctx.data_mut(|data| data.insert_temp(Id::NULL, claim));
}

fn claimed<T: Copy + Send + Sync + 'static>(ctx: &Context) -> Option<T> {
    let Claim(frame, value) = ctx.data(|data| data.get_temp::<Claim<T>>(Id::NULL))?;
    (frame + 1 >= ctx.cumulative_pass_nr()).then_some(value)
}

/// Says that this screen takes every character as text, wherever the focus is, except the `spare` ones.
pub fn claim_characters(ctx: &Context, spare: &'static str) {
    claim(ctx, spare);
}

/// Says that the focused control, with this id, moves by the arrow keys.
pub fn claim_arrows(ctx: &Context, id: Id) {
    claim(ctx, id);
    let arrows =
        egui::EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
    let keys = [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight];
    let is_pressed = ctx.input(|input| keys.into_iter().any(|key| input.key_pressed(key)));
    ctx.memory_mut(|memory| {
        memory.set_focus_lock_filter(id, arrows);
        if is_pressed {
            // That lock only holds from the second frame of focus.
            memory.move_focus(egui::FocusDirection::None);
        }
    });
}

/// The characters that are shortcuts although text is being typed, if it is.
fn spare_characters(ctx: &Context) -> Option<&'static str> {
    claimed(ctx).or(ctx.text_edit_focused().then_some(""))
}

/// Whether every character goes to a text box.
pub fn is_typing(ctx: &Context) -> bool {
    ctx.text_edit_focused() && spare_characters(ctx) == Some("")
}

fn is_covered(ctx: &Context) -> bool {
    super::gui::Display::is_covered(ctx)
}

/// Whether the key was pressed as a shortcut. If so, it is used up.
pub fn pressed(ctx: &Context, key: Key) -> bool {
    let focused = ctx.memory(|memory| memory.focused());
    let is_taken = match key {
        Key::Enter | Key::Space => focused.is_some(),
        Key::PageUp | Key::PageDown => false,
        _ => ctx.text_edit_focused() || focused.is_some() && focused == claimed(ctx),
    };
    let pressed = !is_taken
        && !is_covered(ctx)
        && ctx.input_mut(|input| input.consume_key(Modifiers::NONE, key));
    if pressed {
        ctx.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
    }
    pressed
}

/// Whether the character was typed as a shortcut. If so, it is used up.
pub fn typed(ctx: &Context, character: char) -> bool {
    let is_text = spare_characters(ctx).is_some_and(|spare| !spare.contains(character));
    !is_text && !is_covered(ctx) && take(ctx, character)
}

/// Uses up the character if it was typed, whoever it was meant for.
pub fn take(ctx: &Context, character: char) -> bool {
    ctx.input_mut(|input| {
        let is_it = |&index: &usize| shortcut(&input.events[index..]) == Some(character);
        (0..input.events.len()).find(is_it).map(|index| input.events.remove(index)).is_some()
    })
}

/// The shortcut that these events start with: the character itself or, on a layout with another
/// alphabet, the one that its key has on a Latin layout.
pub(super) fn shortcut(events: &[Event]) -> Option<char> {
    let [Event::Text(text), rest @ ..] = events else { return None };
    let character = text.to_lowercase().parse::<char>().ok()?;
    let place = match rest.first() {
        Some(&Event::Key { physical_key: Some(key), pressed: true, .. }) => Some(key),
        _ => None,
    };
    let is_foreign = character.is_alphabetic() && character > '\u{24f}';
    match place {
        // A clicker's blank button presses this key, which is a colon on AZERTY.
        Some(Key::Period) if is_foreign || character == ':' => Some('.'),
        Some(key) if is_foreign => key.name().to_lowercase().parse().ok(),
        _ => Some(character),
    }
}

/// A clicker's step: +1 for forward, −1 for back.
pub fn clicker(ctx: &Context) -> Option<isize> {
    let any = |keys: &[Key]| keys.iter().any(|&key| pressed(ctx, key));
    let forward = any(&[Key::PageDown, Key::ArrowRight, Key::ArrowDown, Key::Space]);
    forward.then_some(1).or_else(|| any(&[Key::PageUp, Key::ArrowLeft, Key::ArrowUp]).then_some(-1))
}

/// Whether the key has just gone down. One that is being held does not count again.
pub fn fresh_press(ctx: &Context, wanted: Key) -> bool {
    let is_it = |event: &Event| matches!(*event, Event::Key { key, pressed: true, repeat: false, .. } if key == wanted);
    ctx.input(|input| input.events.iter().any(is_it))
}

/// Whether any key has just gone down.
pub fn any_fresh_press(ctx: &Context) -> bool {
    let is_fresh = |event: &Event| matches!(event, Event::Key { pressed: true, repeat: false, .. });
    ctx.input(|input| input.events.iter().any(is_fresh))
}
