//! The one sprite sheet. It is painted at the sizes that the layout asks for, so blocks are crisp at any scale.

use bevy::{
    asset::RenderAssetUsages,
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use bevy_egui::{EguiTextureHandle, EguiUserTextures, egui};
use stackwell_engine::{
    GREY,
    conveyor::Kind,
    fields::Word,
    mode::{Look, Mode},
};

use super::{SpriteSystems, tiles};
use crate::{FrameSystems, layout::Layout, session::Session, theme::Theme};

/// Every WebGL2 device takes a texture this wide.
const WIDTH: u32 = 2048;
/// Larger blocks are stretched.
const LARGEST_TILE: u32 = 160;
/// In the queue's five pieces.
const USUAL_TILES: usize = 20;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sheet>().add_systems(Update, repaint.in_set(FrameSystems::Present).before(SpriteSystems));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Tile {
    Falling(u8),
    Locked(u8),
    Ghost(u8),
    Wall,
    Unit(Kind),
    /// One cell of a belt.
    Belt,
}

#[derive(Resource, Default)]
pub(crate) struct Sheet {
    image: Handle<Image>,
    texture: egui::TextureId,
    size: UVec2,
    /// By tile and its side in pixels.
    places: HashMap<(Tile, u32), URect>,
    painted_for: Option<(Vec<(Tile, u32)>, Look, Theme)>,
}

fn side(layout: &Layout, cell: f32) -> u32 {
    ((cell * layout.pixels_per_point).round() as u32).clamp(2, LARGEST_TILE)
}

impl Sheet {
    /// A block whose letter the mode lacks, as a start position may have, is grey.
    fn place(&self, tile: Tile, side: u32) -> Rect {
        self.places
            .get(&(tile, side))
            .or(self.places.get(&(Tile::Locked(GREY), side)))
            .map(URect::as_rect)
            .unwrap_or_default()
    }

    /// A unit square, for [`super::covering`] to size.
    pub fn sprite(&self, tile: Tile, layout: &Layout, cell: f32) -> Sprite {
        Sprite {
            image: self.image.clone(),
            rect: Some(self.place(tile, side(layout, cell))),
            custom_size: Some(Vec2::ONE),
            ..default()
        }
    }

    /// Makes `sprite` show `tile`, and leaves it untouched if it already does.
    pub fn show(&self, sprite: &mut Mut<Sprite>, tile: Tile, layout: &Layout, cell: f32) {
        let rect = Some(self.place(tile, side(layout, cell)));
        if sprite.rect != rect || sprite.image != self.image {
            (sprite.rect, sprite.image) = (rect, self.image.clone());
        }
    }

    /// The same tiles for the HUD.
    pub fn shape(
        &self,
        layout: &Layout,
        tiles: impl IntoIterator<Item = (Tile, egui::Rect)>,
        tint: egui::Color32,
    ) -> egui::Shape {
        let corner = |corner: Vec2| egui::Pos2::from((corner / self.size.max(UVec2::ONE).as_vec2()).to_array());
        let mut mesh = egui::Mesh::with_texture(self.texture);
        mesh.reserve_vertices(4 * USUAL_TILES);
        mesh.reserve_triangles(2 * USUAL_TILES);
        for (tile, rect) in tiles {
            let place = self.place(tile, side(layout, rect.width()));
            mesh.add_rect_with_uv(rect, egui::Rect::from_min_max(corner(place.min), corner(place.max)), tint);
        }
        mesh.into()
    }
}

fn wanted_tiles(mode: &Mode, layout: &Layout) -> Vec<(Tile, u32)> {
    let letters = mode.rules().into_iter().flat_map(|rules| &rules.shapes).map(|shape| shape.letter);
    let (in_wells, in_panels): (Vec<Tile>, Vec<Tile>) = match mode.rules() {
        Some(_) => {
            let own =
                letters.clone().flat_map(|letter| [Tile::Falling(letter), Tile::Locked(letter), Tile::Ghost(letter)]);
            (own.chain([Tile::Locked(GREY), Tile::Wall]).collect(), letters.map(Tile::Falling).collect())
        }
        None => (Kind::ALL.iter().map(|&kind| Tile::Unit(kind)).chain([Tile::Belt]).collect(), Vec::new()),
    };
    let in_wells = layout.wells.iter().flat_map(|well| in_wells.iter().map(|&tile| (tile, side(layout, well.cell))));
    in_wells.chain(in_panels.into_iter().map(|tile| (tile, side(layout, layout.preview_cell)))).collect()
}

fn repaint(
    mut sheet: ResMut<Sheet>,
    session: If<Res<Session>>,
    layout: Res<Layout>,
    theme: Res<Theme>,
    mut images: ResMut<Assets<Image>>,
    mut egui_textures: ResMut<EguiUserTextures>,
) {
    if layout.wells.is_empty() || !(layout.is_changed() || theme.is_changed() || session.is_changed()) {
        return;
    }
    let wanted = (wanted_tiles(&session.mode, &layout), session.mode.look.clone(), *theme);
    if sheet.painted_for.as_ref() == Some(&wanted) {
        return;
    }
    // Tiles go in rows, a pixel apart so that none bleeds into the next.
    let (mut places, mut corner, mut size) = (HashMap::new(), UVec2::ONE, UVec2::ONE);
    for &(tile, side) in &wanted.0 {
        if corner.x + side >= WIDTH {
            corner = UVec2::new(1, size.y);
        }
        places.insert((tile, side), URect::from_corners(corner, corner + side));
        size = size.max(corner + side + 1);
        corner.x += side + 1;
    }
    let mut pixels = vec![[0; 4]; (size.x * size.y) as usize];
    for (&(tile, side), place) in &places {
        let paint = tiles::painter(tile, side, &wanted.1, &theme);
        for (x, y) in (0..side).flat_map(|y| (0..side).map(move |x| (x, y))) {
            pixels[((place.min.y + y) * size.x + place.min.x + x) as usize] = paint(x, y);
        }
    }
    egui_textures.remove_image(&sheet.image);
    let image = images.add(image_of(size, pixels.into_flattened()));
    let texture = egui_textures.add_image(EguiTextureHandle::Weak(image.id()));
    *sheet = Sheet { image, texture, size, places, painted_for: Some(wanted) };
}

pub(super) fn image_of(size: UVec2, rgba: Vec<u8>) -> Image {
    let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    Image::new(extent, TextureDimension::D2, rgba, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default())
}
