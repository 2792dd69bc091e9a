//! The desktop's graphics adapter: Vulkan, DirectX 12 or Metal if one starts, and otherwise OpenGL.

use bevy::prelude::*;
use bevy::render::renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue};
use bevy::render::settings::{RenderCreation, WgpuSettings};
use bevy::tasks::block_on;
use bevy::winit::DisplayHandleWrapper;

/// On Linux, OpenGL can draw in a window only if wgpu is given the display, which Bevy does not do.
/// Whatever fails here is left for Bevy to try, and to report.
pub(super) fn choose(app: &App) -> RenderCreation {
    cfg!(target_os = "linux").then(|| on_display(app)).flatten().unwrap_or_default()
}

fn on_display(app: &App) -> Option<RenderCreation> {
    let display = Box::new(app.world().get_resource::<DisplayHandleWrapper>()?.0.clone());
    let settings = WgpuSettings::default();
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
        flags: settings.instance_flags,
        ..wgpu::InstanceDescriptor::new_with_display_handle_from_env(display)
    });
    let wanted =
        wgpu::RequestAdapterOptions { power_preference: settings.power_preference, ..default() };
    let adapter = block_on(instance.request_adapter(&wanted)).ok()?;
    let needs = wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..default() };
    let (device, queue) = block_on(adapter.request_device(&needs)).ok()?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue::new(queue),
        RenderAdapterInfo::new(adapter.get_info()),
        RenderAdapter::new(adapter),
        RenderInstance::new(instance),
    ))
}
