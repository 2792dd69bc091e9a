//! The window and the renderer around the game, and drawing only when something changes.

use std::time::Duration;

use bevy::asset::AssetEventSystems;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::ecs::message::MessageCursor;
use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::RenderCreation;
use bevy::sprite_render::{ColorMaterialPlugin, Materials2dPlugin, Mesh2dRenderPlugin};
use bevy::winit::{UpdateMode, WinitPlugin, WinitSettings};
use bevy_egui::{
    EguiContext, EguiGlobalSettings, EguiPlugin, EguiPostUpdateSet, EguiSchedule,
    PrimaryEguiContext,
};

use super::{probe, warm_up};
use crate::app::ui::gui::{Display, Gui};
use crate::app::ui::pacing::ChordQueue;
use crate::app::ui::theme;
use crate::words::say;

pub(super) fn add_window(app: &mut App, window: Window) {
    let on_events = UpdateMode::Reactive {
        wait: Duration::from_secs(24 * 60 * 60),
        react_to_device_events: false,
        react_to_user_events: true,
        react_to_window_events: true,
    };
    // Not `DefaultPlugins`: what is never named is left out of the download.
    app.add_plugins((
        bevy::app::TaskPoolPlugin::default(),
        bevy::diagnostic::FrameCountPlugin,
        bevy::time::TimePlugin,
        TransformPlugin,
        bevy::input::InputPlugin,
        WindowPlugin {
            primary_window: Some(Window { title: say!("game-title").into(), ..window }),
            ..default()
        },
        bevy::a11y::AccessibilityPlugin,
        AssetPlugin::default(),
        WinitPlugin::default(),
    ))
    .insert_resource(WinitSettings { focused_mode: on_events, unfocused_mode: on_events });
}

pub(super) fn add_game(app: &mut App, render_creation: RenderCreation) {
    app.add_plugins((
        RenderPlugin { render_creation, synchronous_pipeline_compilation: true, ..default() },
        ImagePlugin::default(),
        bevy::mesh::MeshPlugin,
        bevy::camera::CameraPlugin,
        bevy::core_pipeline::CorePipelinePlugin,
    ))
    .add_plugins((
        Mesh2dRenderPlugin,
        Materials2dPlugin,
        ColorMaterialPlugin,
        bevy::state::app::StatesPlugin,
        EguiPlugin::default(),
    ))
    .insert_resource(EguiGlobalSettings { auto_create_primary_context: false, ..default() })
    .add_plugins((super::game, probe::plugin, warm_up::plugin))
    // Otherwise a letter that is new to the font's texture would be missing for a frame.
    .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
    .add_systems(Startup, spawn_camera)
    .add_systems(First, pace_chords.after(bevy::ecs::message::MessageUpdateSystems))
    .add_systems(PostUpdate, paint_backdrop);
    // With this, a frame is dated by the end of the one before, however long ago that was: after a
    // pause, a tap would seem to last for the whole pause.
    app.world_mut().remove_resource::<bevy::time::TimeReceiver>();
}

fn spawn_camera(mut commands: Commands, gui: Res<Gui>) {
    let mut context = EguiContext::default();
    *context.get_mut() = gui.ctx.clone();
    // Every shape has a feathered edge, which costs a weak GPU far less than multisampling.
    let camera = (Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled);
    // With no schedule of its own, egui's pass spans `Update`, where the screens are ordinary systems.
    commands.spawn((camera, context, PrimaryEguiContext)).remove::<EguiSchedule>();
}

fn pace_chords(
    mut keys: ResMut<Messages<KeyboardInput>>,
    mut seen: Local<MessageCursor<KeyboardInput>>,
    mut queue: Local<ChordQueue>,
    gui: Res<Gui>,
) {
    let due = queue.pace(seen.read(&keys).cloned());
    keys.clear();
    keys.write_batch(due);
    seen.clear(&keys);
    if queue.has_more() {
        gui.ctx.request_repaint();
    }
}

fn paint_backdrop(mut backdrop: ResMut<ClearColor>, gui: Res<Gui>) {
    backdrop.0 = theme::to_bevy(gui.ctx.palette().backdrop);
}
