//! Keeps the frames coming until there is a picture. Shaders load and compile over the first few, and no input
//! arrives to ask for the next.

use bevy::prelude::*;
use bevy::render::render_resource::{
    CachedPipeline, CachedPipelineState, PipelineCache, PipelineDescriptor,
};
use bevy::render::{MainWorld, RenderApp};
use bevy::window::RequestRedraw;

/// Exists once the renderer has drawn a frame with all the shaders that it needs.
#[derive(Resource, Default)]
pub(super) struct WarmedUp;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, ask_for_next_frame.run_if(not(resource_exists::<WarmedUp>)));
    app.sub_app_mut(RenderApp).add_systems(ExtractSchedule, notice_compiled_shaders);
}

fn ask_for_next_frame(mut redraw: MessageWriter<RequestRedraw>) {
    redraw.write(RequestRedraw);
}

fn notice_compiled_shaders(cache: Res<PipelineCache>, mut main_world: ResMut<MainWorld>) {
    let mut needed = cache.pipelines().filter(|pipeline| draws_the_game(pipeline)).peekable();
    let has_begun = needed.peek().is_some();
    if has_begun && needed.all(|pipeline| matches!(pipeline.state, CachedPipelineState::Ok(_))) {
        main_world.init_resource::<WarmedUp>();
    }
}

/// Bevy queues pipelines for its other features too, and with WebGL not all of those ever compile.
fn draws_the_game(pipeline: &CachedPipeline) -> bool {
    let PipelineDescriptor::RenderPipelineDescriptor(descriptor) = &pipeline.descriptor else {
        return false;
    };
    let label = descriptor.label.as_deref().unwrap_or_default();
    label.contains("egui") || label.contains("mesh2d")
}
