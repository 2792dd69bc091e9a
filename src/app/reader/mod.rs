//! Play without sight: turns each frame into a tree for a screen reader, and its requests into input.

mod account;
mod boards;
mod requests;
mod tidy;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::accesskit::{Live, Role};
use bevy_egui::egui::{self, Id};
use bevy_egui::{EguiFullOutput, EguiPostUpdateSet};

use self::boards::Outlines;
use super::frame::Screen;
use super::platform::access::{AccessTree, Branch, Listening};
use super::services::status::{Speech, Status};
use super::ui::gui::Gui;
use super::ui::spoken::Tables;
use crate::words::say;

pub fn plugin(app: &mut App) {
    app.add_plugins((boards::plugin, requests::plugin));
    app.add_systems(First, start.run_if(resource_added::<Listening>));
    let build = build.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput);
    app.add_systems(PostUpdate, build.run_if(resource_exists::<Listening>));
}

fn start(gui: Res<Gui>, mut redraw: MessageWriter<RequestRedraw>) {
    gui.ctx.enable_accesskit();
    redraw.write(RequestRedraw);
}

fn build(
    mut commands: Commands,
    mut output: Single<&mut EguiFullOutput>,
    gui: Res<Gui>,
    screen: Res<State<Screen>>,
    status: Res<Status>,
    speech: Res<Speech>,
    outlines: Outlines,
    old: Option<Res<AccessTree>>,
) {
    let output = output.0.as_mut().map(|output| &mut output.platform_output);
    let Some(raw) = output.and_then(|output| output.accesskit_update.take()) else { return };
    let Tables(mut grafts) =
        gui.ctx.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default();
    let focus = outlines.cursor().unwrap_or(raw.focus);
    let controls = tidy::controls(raw, &mut |id| {
        let table = grafts.iter().position(|table| table.id == id);
        table.map(|place| grafts.swap_remove(place)).or_else(|| outlines.of(id))
    });

    let title = Some(screen.title()).filter(|title| !title.is_empty());
    let mut heading =
        Branch::new(Id::new("title"), Role::Heading, title.unwrap_or(say!("game-title")));
    heading.node.set_level(1);
    let start = heading.id;
    let status = Branch::new(Id::new("status"), Role::Status, status.0.as_str());
    let mut root = Branch::new(egui::accesskit_root_id(), Role::Window, say!("game-title"))
        .at(gui.ctx.viewport_rect())
        .holding([heading, status].into_iter().chain(controls).chain([log(&speech)]));
    root.node.set_transform(egui::accesskit::Affine::scale(gui.ctx.pixels_per_point().into()));

    // With no control to be on, a reader starts from the top of the dialog or of the screen.
    let mut tree = AccessTree { root, focus };
    if focus == tree.root.id || tree.root.find(focus).is_none() {
        tree.focus = tree.dialog().map_or(start, |dialog| dialog.id);
    }
    if old.is_none_or(|old| *old != tree) {
        commands.insert_resource(tree);
    }
}

/// A reader speaks each of these remarks as it is added.
fn log(speech: &Speech) -> Branch {
    let remarks = speech.log().map(|(number, text)| {
        let mut remark = Branch::new(Id::new(("remark", number)), Role::Label, text.as_str());
        remark.node.set_live(Live::Polite);
        remark
    });
    Branch::new(Id::new("remarks"), Role::Log, say!("reader-remarks")).holding(remarks)
}
