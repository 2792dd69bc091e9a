//! Carries cut, copy and paste between the page and egui.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use bevy_egui::egui::{Event, OutputCommand};
use bevy_egui::input::EguiInputEvent;
use bevy_egui::{EguiInputSet, EguiOutput, EguiPostUpdateSet, PrimaryEguiContext};

use super::page;

pub(super) fn plugin(app: &mut App) {
    // Ahead of the frame's keys, so that a paste comes before the Enter that follows it.
    app.add_systems(PreUpdate, pass_edits.before(EguiInputSet::ReadBevyMessages));
    app.add_systems(PostUpdate, copy.after(EguiPostUpdateSet::ProcessOutput));
}

/// The page's clipboard events that egui has yet to see.
#[derive(Resource, Clone, Default)]
pub(super) struct Edits(Arc<Mutex<Vec<Event>>>);

impl Edits {
    pub fn push(&self, edit: Event) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).push(edit);
    }
}

fn pass_edits(
    edits: Res<Edits>,
    context: Single<Entity, With<PrimaryEguiContext>>,
    mut input: MessageWriter<EguiInputEvent>,
) {
    let mut edits = edits.0.lock().unwrap_or_else(PoisonError::into_inner);
    input.write_batch(edits.drain(..).map(|event| EguiInputEvent { context: *context, event }));
}

fn copy(output: Single<&EguiOutput>) {
    for command in &output.platform_output.commands {
        if let OutputCommand::CopyText(text) = command {
            page::copy(text);
        }
    }
}
