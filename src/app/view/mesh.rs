//! Gives the gears that are on screen their meshes and their places. The others have no mesh at all.

use std::collections::HashMap;

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
    window::PrimaryWindow,
};

use super::{Lane, Lens, WrongRow};
use crate::{
    app::{Frame, sim::Row},
    model::Teeth,
    picture::{
        palette::{self, Colour},
        shape::Shape,
        wheel,
    },
};

pub(in crate::app) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(colour(palette::BACKGROUND)))
        .init_resource::<Wheels>()
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, place_gears.in_set(Frame::Draw));
}

impl Lens {
    /// Below this a gear is a speck, and the overlay draws the row as a band instead.
    pub fn draws_meshes(&self) -> bool {
        self.radius() >= 5.0
    }
}

/// One mesh for each pattern of poles, shared by the gears that have it.
#[derive(Resource)]
struct Wheels {
    material: Handle<ColorMaterial>,
    meshes: HashMap<Teeth, Handle<Mesh>>,
    /// About one pixel, in radii. The meshes are made again when the zoom changes it.
    feather: f32,
}

impl FromWorld for Wheels {
    fn from_world(world: &mut World) -> Self {
        Self { material: world.add_asset(ColorMaterial::default()), meshes: HashMap::new(), feather: 0.0 }
    }
}

/// The edges are feathered in the meshes, which looks as good as multisampling and costs a
/// software renderer far less.
fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off));
}

fn place_gears(
    (lens, window): (Res<Lens>, Single<&Window, With<PrimaryWindow>>),
    (row, wrong_row): (Res<Row>, Res<WrongRow>),
    (mut wheels, mut meshes): (ResMut<Wheels>, ResMut<Assets<Mesh>>),
    mut gears: Query<(&Teeth, &mut Transform, Option<&Mesh2d>)>,
    meshed: Query<Entity, (With<Teeth>, With<Mesh2d>)>,
    mut commands: Commands,
) {
    let radius = lens.radius() * lens.point_size;
    let feather = (-(2.0 * (radius * window.scale_factor()).max(1.0).log2()).round() / 2.0).exp2();
    if wheels.feather != feather {
        wheels.feather = feather;
        wheels.meshes.clear();
    }

    let visible = if lens.draws_meshes() { lens.visible() } else { 0..0 };
    let mut shown = bevy::ecs::entity::EntityHashSet::new();
    for (lane, entities) in [(Lane::Right, &row[..]), (Lane::Wrong, &wrong_row.gears)] {
        for (index, &entity) in visible.clone().filter_map(|index| Some((index, entities.get(index)?))) {
            let Ok((&teeth, mut transform, current)) = gears.get_mut(entity) else { continue };
            let centre = lens.centre_of(index, lane) * lens.point_size - window.size() / 2.0;
            transform.set_if_neq(Transform {
                translation: Vec3::new(centre.x, -centre.y, 0.0),
                scale: Vec3::new(radius, radius, 1.0),
                ..*transform
            });
            let mesh =
                Mesh2d(wheels.meshes.entry(teeth).or_insert_with(|| meshes.add(wheel_mesh(teeth, feather))).clone());
            if current != Some(&mesh) {
                commands.entity(entity).insert((mesh, MeshMaterial2d(wheels.material.clone()), Visibility::Visible));
            }
            shown.insert(entity);
        }
    }
    for entity in meshed.iter().filter(|entity| !shown.contains(entity)) {
        commands.entity(entity).remove::<(Mesh2d, MeshMaterial2d<ColorMaterial>)>().insert(Visibility::Hidden);
    }
}

fn colour(Colour([red, green, blue]): Colour) -> Color {
    Color::srgb_u8(red, green, blue)
}

/// Each polygon is a fan, inside a band that fades out over `feather`.
fn wheel_mesh(teeth: Teeth, feather: f32) -> Mesh {
    let (mut positions, mut colours, mut indices) = (Vec::<Vec3>::new(), Vec::<[f32; 4]>::new(), Vec::<u32>::new());
    for shape in wheel::outline(teeth) {
        let Shape::Polygon { corners, colour: fill } = shape else { continue };
        let fill = colour(fill).to_linear();
        let (first, count) = (positions.len() as u32, corners.len() as u32);
        let corner = |index: u32| Vec2::from(corners[(index % count) as usize]) * Vec2::new(1.0, -1.0);
        let inner = |index: u32| first + 2 * (index % count);
        for index in 0..count {
            let [before, after] =
                [index + count - 1, index].map(|from| (corner(from + 1) - corner(from)).normalize().perp());
            let outward = (before + after) / (1.0 + before.dot(after)) * feather / 2.0;
            positions.extend([corner(index) - outward, corner(index) + outward].map(|point| point.extend(0.0)));
            colours.extend([fill, fill.with_alpha(0.0)].map(ColorToComponents::to_f32_array));
            let (here, next) = (inner(index), inner(index + 1));
            indices.extend([here, next, here + 1, next, next + 1, here + 1]);
        }
        indices.extend((1..count - 1).flat_map(|index| [inner(0), inner(index + 1), inner(index)]));
    }
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
        .with_inserted_indices(Indices::U32(indices))
}
