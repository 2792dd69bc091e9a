//! Passes the tree to the system's screen reader, through the AccessKit adapter of Bevy's window.

use std::time::Duration;

use bevy::a11y::{
    AccessibilityRequested, AccessibilitySystems, ActionRequest, ManageAccessibilityUpdates,
};
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::accessibility::{ACCESS_KIT_ADAPTERS, WinitActionRequestHandlers};
use bevy_egui::egui::accesskit::{Role, Tree, TreeId, TreeUpdate};

use super::announcer::Announcer;
use crate::app::platform::Platform;
use crate::app::platform::access::{AccessTree, Branch, Listening};

/// How often to look for a screen reader, and then for its requests.
const LOOK_EVERY: Duration = Duration::from_millis(500);
const ANSWER_EVERY: Duration = Duration::from_millis(30);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, |mut by_bevy: ResMut<ManageAccessibilityUpdates>| by_bevy.set(false));
    app.add_systems(PostUpdate, (watch, take_requests).after(AccessibilitySystems::Update));
    app.add_systems(Last, publish);
}

/// Bevy queues what a screen reader asks for, but does not wake a sleeping window for it.
fn watch(
    handlers: Res<WinitActionRequestHandlers>,
    has_connected: Res<AccessibilityRequested>,
    platform: Res<Platform>,
    mut is_watching: Local<bool>,
) {
    let Some(queue) = handlers.values().next().filter(|_| !*is_watching).cloned() else { return };
    *is_watching = true;
    let has_connected = has_connected.clone();
    let inbox = platform.inbox().clone();
    std::thread::spawn(move || {
        let mut pause = LOOK_EVERY;
        loop {
            std::thread::sleep(pause);
            if has_connected.get() || queue.lock().is_ok_and(|queue| !queue.is_empty()) {
                pause = ANSWER_EVERY;
                inbox.wake();
            }
        }
    });
}

fn take_requests(mut requests: MessageReader<ActionRequest>, platform: Res<Platform>) {
    for request in requests.read() {
        platform.inbox().post_request(request.0.clone());
    }
}

fn publish(
    mut commands: Commands,
    tree: Option<Res<AccessTree>>,
    has_connected: Res<AccessibilityRequested>,
    platform: Res<Platform>,
    time: Res<Time<Real>>,
    mut announcer: Local<Announcer>,
    mut redraw: MessageWriter<RequestRedraw>,
    _main_thread: NonSendMarker,
) {
    // Each screen reader that starts sets this again, and is given an empty window to begin with.
    let is_new = has_connected.get();
    if is_new {
        has_connected.set(false);
        commands.insert_resource(Listening);
        platform.inbox().wake();
    }
    let Some(tree) = tree else { return };
    let log = tree.root.children.iter().find(|branch| is_log(branch));
    let remarks = log.map_or(&[][..], |log| &log.children);
    let has_announced = announcer.follow(remarks, tree.focus, time.elapsed());
    redraw.write_batch(announcer.is_waiting().then_some(RequestRedraw));
    if is_new || has_announced || tree.is_changed() {
        let update = || update(&tree, announcer.announcements());
        ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
            adapters.values_mut().for_each(|adapter| adapter.update_if_active(update));
        });
    }
}

fn is_log(branch: &Branch) -> bool {
    branch.node.role() == Role::Log
}

/// The whole tree, with the announcements in place of the remarks that they are made of.
fn update(tree: &AccessTree, announcements: &[Branch]) -> TreeUpdate {
    let AccessTree { mut root, focus } = tree.clone();
    if let Some(log) = root.children.iter_mut().find(|branch| is_log(branch)) {
        log.children = announcements.to_vec();
    }
    let flat = |branch: &Branch| {
        let mut node = branch.node.clone();
        // Orca reads a heading's text, not its name, and AccessKit gives a heading no text.
        if cfg!(target_os = "linux") && node.role() == Role::Heading {
            node.set_role(Role::Label);
            node.clear_label();
            node.set_value(branch.name());
        }
        node.set_children(branch.children.iter().map(|child| child.id).collect::<Vec<_>>());
        (branch.id, node)
    };
    let nodes = root.all().map(flat).collect();
    let tree = Some(Tree::new(root.id));
    TreeUpdate { nodes, tree, tree_id: TreeId::ROOT, focus }
}
