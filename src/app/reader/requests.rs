//! What a screen reader asks for joins the queue that keys and clicks wait in.

use bevy::prelude::*;
use bevy_egui::EguiPreUpdateSet;
use bevy_egui::egui::accesskit::{Action, ActionData, ActionRequest, NodeId, Role, TreeId};
use bevy_egui::egui::{Event, Key, Modifiers};

use crate::app::frame::{Draw, Step};
use crate::app::platform::Platform;
use crate::app::platform::access::AccessTree;
use crate::app::services::status::Speech;
use crate::app::ui::gui::Gui;
use crate::app::ui::input::is_action;
use crate::app::ui::pacing::InputQueue;

pub fn plugin(app: &mut App) {
    app.init_resource::<Opener>();
    let has_tree = resource_exists::<AccessTree>;
    app.add_systems(PreUpdate, queue.before(EguiPreUpdateSet::ProcessInput).run_if(has_tree));
    app.add_systems(Update, move_on.before(Draw::Begin).in_set(Step::Layout));
    app.add_systems(Last, return_focus.run_if(resource_exists_and_changed::<AccessTree>));
}

/// The control that was last in use with no dialog open.
#[derive(Resource, Default)]
struct Opener(Option<NodeId>);

fn request(action: Action, target_node: NodeId) -> ActionRequest {
    ActionRequest { action, target_tree: TreeId::ROOT, target_node, data: None }
}

fn queue(
    platform: Res<Platform>,
    tree: Res<AccessTree>,
    time: Res<Time<Real>>,
    mut queue: ResMut<InputQueue>,
    mut opener: ResMut<Opener>,
) {
    for asked in platform.inbox().take_requests() {
        // egui would press a button behind a dialog, too.
        let Some(target) = tree.root.find(asked.target_node) else { continue };
        if tree.dialog().is_none() {
            opener.0 = Some(target.id);
        }
        let events = match (target.node.role(), &asked.data) {
            // egui's text boxes know no such request, so the text is typed over what is there.
            (Role::TextInput, Some(ActionData::Value(text))) => {
                let focus = Event::AccessKitActionRequest(request(Action::Focus, target.id));
                let mut events = vec![focus];
                events.extend(keystroke(Key::A, Modifiers::COMMAND));
                events.extend(keystroke(Key::Backspace, Modifiers::NONE));
                events.extend((!text.is_empty()).then(|| Event::Text(text.to_string())));
                events
            }
            _ => vec![Event::AccessKitActionRequest(asked)],
        };
        queue.push(events, time.elapsed_secs());
    }
}

fn keystroke(key: Key, modifiers: Modifiers) -> [Event; 2] {
    [true, false].map(|pressed| Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers,
    })
}

fn move_on(gui: Res<Gui>, mut speech: ResMut<Speech>) {
    if gui.ctx.input(|input| input.events.iter().any(is_action)) {
        speech.move_on();
    }
}

/// When a dialog closes, the focus goes back to what opened it, unless the screen has a use for it.
fn return_focus(
    tree: Res<AccessTree>,
    gui: Res<Gui>,
    platform: Res<Platform>,
    mut opener: ResMut<Opener>,
    mut last: Local<(bool, Option<NodeId>)>,
) {
    // For a frame after a dialog, the screen under it is not yet back in the tree.
    let is_under_one = tree.dialog().is_some() || last.0 && !has_controls(&tree);
    let focus = gui.ctx.memory(|memory| memory.focused()).map(|_| tree.focus);
    let (was_under_one, last_focus) = std::mem::replace(&mut *last, (is_under_one, focus));
    match (was_under_one, is_under_one, focus) {
        (true, false, None) => {
            let opener = opener.0.take().map(|id| request(Action::Focus, id));
            opener.into_iter().for_each(|request| platform.inbox().post_request(request));
        }
        (_, false, Some(_)) if focus != last_focus => opener.0 = focus,
        _ => {}
    }
}

fn has_controls(tree: &AccessTree) -> bool {
    tree.root.all().any(|branch| branch.node.supports_action(Action::Focus))
}
