//! Shapes into Bevy meshes, by way of egui's tessellator, which feathers every edge.

use std::sync::LazyLock;

use bevy::asset::RenderAssetUsages;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::ecs::system::SystemParam;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use bevy::sprite_render::AlphaMode2d;
use bevy_egui::egui::epaint::{self, TessellationOptions, Tessellator};
use bevy_egui::egui::{Color32, Pos2, Shape};

use crate::app::ui::theme::Palette;

/// The parts of a board, from the bottom up.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Paper,
    Clue,
    Heat,
    Axes,
    /// Heat with a number on each tile.
    NumberedHeat,
    Ships,
    Marks,
    Diagram,
    Walk,
    Pins,
    Effects,
}

impl Layer {
    pub fn depth(self) -> f32 {
        f32::from(self as u8)
    }

    pub fn at(self, point: Pos2) -> Transform {
        Transform::from_xyz(point.x, -point.y, self.depth())
    }
}

/// What every mesh is drawn with.
#[derive(Resource)]
pub struct Brush {
    pub palette: &'static Palette,
    pub pixels_per_point: f32,
    /// Shows a mesh's own colours.
    material: Handle<ColorMaterial>,
    nothing: Handle<Mesh>,
}

impl FromWorld for Brush {
    fn from_world(world: &mut World) -> Self {
        let material =
            world.add_asset(ColorMaterial { alpha_mode: AlphaMode2d::Blend, ..default() });
        let nothing = world.add_asset(tessellate(Vec::new(), 1.0));
        Self { palette: Palette::of(default()), pixels_per_point: 1.0, material, nothing }
    }
}

/// Makes meshes from shapes.
#[derive(SystemParam)]
pub struct MeshMaker<'w> {
    assets: ResMut<'w, Assets<Mesh>>,
    brush: Res<'w, Brush>,
}

impl MeshMaker<'_> {
    pub fn palette(&self) -> &'static Palette {
        self.brush.palette
    }

    pub fn add(&mut self, shapes: Vec<Shape>) -> Mesh2d {
        if shapes.is_empty() {
            return Mesh2d(self.brush.nothing.clone());
        }
        Mesh2d(self.assets.add(tessellate(shapes, self.brush.pixels_per_point)))
    }

    /// A child of a board, with nothing on it yet.
    pub fn layer(&mut self, layer: Layer) -> impl Bundle + use<> {
        let material = MeshMaterial2d(self.brush.material.clone());
        (layer, self.add(Vec::new()), material, layer.at(Pos2::ZERO), NoFrustumCulling)
    }
}

/// A table, because a fading heatmap converts thousands of vertices on every frame.
fn linear(colour: Color32) -> LinearRgba {
    static CHANNELS: LazyLock<[f32; 256]> =
        LazyLock::new(|| std::array::from_fn(|level| Srgba::gamma_function(level as f32 / 255.0)));
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    let [red, green, blue] = [red, green, blue].map(|level| CHANNELS[usize::from(level)]);
    LinearRgba::new(red, green, blue, f32::from(alpha) / 255.0)
}

/// A mesh in egui's points, with y turned upward.
fn tessellate(shapes: Vec<Shape>, pixels_per_point: f32) -> Mesh {
    let options = TessellationOptions {
        prerasterized_discs: false,
        coarse_tessellation_culling: false,
        ..default()
    };
    let mut tessellator = Tessellator::new(pixels_per_point, options, [1, 1], Vec::new());
    let mut flat = epaint::Mesh::default();
    // The renderer cannot hold an empty mesh, so every one starts with a triangle of no size.
    flat.colored_vertex(default(), default());
    flat.add_triangle(0, 0, 0);
    shapes.into_iter().for_each(|shape| tessellator.tessellate_shape(shape, &mut flat));

    let mut colours: Vec<_> = flat.vertices.iter().map(|vertex| linear(vertex.color)).collect();
    // A feather fades to transparent black, which Bevy's straight alpha would show as a dark rim.
    for triangle in flat.indices.as_chunks::<3>().0 {
        let corners = || triangle.iter().map(|&corner| corner as usize);
        if let Some(solid) =
            corners().map(|corner| colours[corner]).find(|colour| colour.alpha > 0.0)
        {
            for corner in corners().filter(|&corner| flat.vertices[corner].color.a() == 0) {
                colours[corner] = solid.with_alpha(0.0);
            }
        }
    }
    let positions: Vec<_> =
        flat.vertices.iter().map(|vertex| [vertex.pos.x, -vertex.pos.y, 0.0]).collect();
    let colours: Vec<_> = colours.into_iter().map(LinearRgba::to_f32_array).collect();
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
        .with_inserted_indices(Indices::U32(flat.indices))
}
