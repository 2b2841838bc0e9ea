//! The art: each tile of the sheet, as a function from a pixel to its colour.

use bevy::math::Vec2;
use bevy_egui::egui::Color32;
use stackwell_engine::{
    conveyor::Kind,
    mode::{BlockStyle, Look},
};

use super::Tile;
use crate::theme::{Theme, ink_on, usual_place};

/// Places here run from -1 to 1 across a tile, with y pointing down. A mark gives the distance to its edge.
type Mark = fn(Vec2) -> f32;

const DISC: Mark = |at| at.length() - 0.34;
const RING: Mark = |at| (at.length() - 0.34).abs() - 0.1;
const BAR: Mark = |at| (at.abs() - Vec2::new(0.46, 0.12)).max_element();
const PLUS: Mark = |at| BAR(at).min(BAR(at.perp()));
const TRIANGLE: Mark = |at| (at.y - 0.3).max(at.x.abs() * 0.87 - at.y * 0.5 - 0.22);
const DIAMOND: Mark = |at| (at.x.abs() + at.y.abs() - 0.5) * 0.7;
const SQUARE: Mark = |at| at.abs().max_element() - 0.3;
const SLASH: Mark = |at| BAR(at.rotate(Vec2::splat(0.707)));
const CROSS: Mark = |at| PLUS(at.rotate(Vec2::splat(0.707)));
const SPARKLE: Mark = |at| (at.x.abs().powf(0.6) + at.y.abs().powf(0.6) - 0.76) * 0.5;

/// In the order of [`crate::theme::USUAL_PIECES`].
const PIECE_MARKS: [Mark; 7] = [BAR, RING, TRIANGLE, SLASH, CROSS, SQUARE, DIAMOND];

fn unit_mark(kind: Kind) -> Mark {
    match kind {
        Kind::White => SPARKLE,
        Kind::Yellow => DISC,
        Kind::Cyan => SQUARE,
        Kind::Magenta => DIAMOND,
        Kind::Red => TRIANGLE,
    }
}

fn piece_mark(letter: u8) -> Option<Mark> {
    usual_place(letter).map(|place| PIECE_MARKS[place])
}

/// Towards white above zero, and towards black below.
fn shade(color: Color32, amount: f32) -> Color32 {
    color.lerp_to_gamma(if amount > 0.0 { Color32::WHITE } else { Color32::BLACK }, amount.abs())
}

fn rounded_square(at: Vec2, half: f32, radius: f32) -> f32 {
    let beyond = at.abs() - (half - radius);
    beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - radius
}

/// Gives straight RGBA for each pixel of a tile `side` pixels wide.
pub(super) fn painter(tile: Tile, side: u32, look: &Look, theme: &Theme) -> impl Fn(u32, u32) -> [u8; 4] + use<> {
    let (well, style) = (theme.well_of(look), look.blocks);
    let (color, mark) = match tile {
        Tile::Falling(letter) => (theme.block(look, letter, true), piece_mark(letter).filter(|_| theme.has_patterns)),
        Tile::Locked(letter) => (theme.block(look, letter, false), piece_mark(letter).filter(|_| theme.has_patterns)),
        Tile::Ghost(letter) => (theme.block(look, letter, true).lerp_to_gamma(ink_on(well), 0.15), None),
        Tile::Wall => (Color32::from_rgb(0x5A, 0x63, 0x7D), None),
        Tile::Unit(kind) => (theme.unit(kind), Some(unit_mark(kind))),
        Tile::Belt => (well, None),
    };
    let pixel = 2.0 / side as f32;
    // A line is a whole number of pixels, or it would blur.
    let line = move |width: f32| (width / pixel).round().max(1.0) * pixel;
    let cover = move |distance: f32| (0.5 - distance / pixel).clamp(0.0, 1.0);
    move |x, y| {
        let at = (Vec2::new(x as f32, y as f32) + 0.5) * pixel - 1.0;
        let (color, alpha) = match (tile, style) {
            (Tile::Ghost(_), _) => {
                let edge = rounded_square(at, 1.0 - line(0.06), 0.16);
                (color, cover(edge) * (0.06 + 0.64 * cover(-edge - line(0.11))))
            }
            (Tile::Belt, _) => {
                let chevron = (((at.x + at.y.abs() * 0.45).rem_euclid(1.0) - 0.5).abs() - 0.045).max(at.y.abs() - 0.5);
                let rail = cover(0.9 - at.y.abs());
                (color.lerp_to_gamma(ink_on(color), 0.09 * cover(chevron) + 0.14 * rail), 1.0)
            }
            (Tile::Unit(_), _) => {
                let edge = rounded_square(at, 0.8, 0.3);
                (shade(color, -0.1 * at.y - 0.3 * cover(-edge - 0.09) * (0.6 + at.y).clamp(0.2, 1.0)), cover(edge))
            }
            (_, BlockStyle::Bevel) => bevel(color, at, line(0.05), line(0.15), cover),
            (_, BlockStyle::Flat) => (shade(color, -0.35 * cover(1.0 - line(0.06) - at.abs().max_element())), 1.0),
            (_, BlockStyle::Tile) => (chunky(color, x * 16 / side, y * 16 / side, tile == Tile::Wall), 1.0),
        };
        let marked = mark.map_or(color, |mark| {
            color.lerp_to_gamma(shade(color, if color.intensity() > 0.3 { -0.68 } else { 0.7 }), cover(mark(at)))
        });
        // egui takes colours as multiplied by alpha, so a clear pixel must be black as well.
        if alpha > 0.0 { [marked.r(), marked.g(), marked.b(), (alpha * 255.0) as u8] } else { [0; 4] }
    }
}

fn bevel(color: Color32, at: Vec2, gap: f32, rim: f32, cover: impl Fn(f32) -> f32) -> (Color32, f32) {
    // The gap is all on two sides, so that it can be a single pixel.
    let at = at + gap / 2.0;
    let edge = rounded_square(at, 1.0 - gap / 2.0, 0.13);
    let rim_light = match (at.y.abs() > at.x.abs(), at.x + at.y < 0.0) {
        (true, true) => 0.38,
        (false, true) => 0.14,
        (false, false) => -0.16,
        (true, false) => -0.32,
    };
    let face_light = -0.07 * at.y;
    (shade(color, face_light + (rim_light - face_light) * cover(-edge - rim)), cover(edge))
}

/// Sixteen dots a side.
fn chunky(color: Color32, x: u32, y: u32, is_wall: bool) -> Color32 {
    let is_mortar = is_wall && (y % 8 == 7 || x == if y < 8 { 15 } else { 7 });
    let light = match (x, y) {
        _ if is_mortar => -0.55,
        _ if is_wall => 0.16 * f32::from(u8::from(y.is_multiple_of(8))),
        (15, _) | (_, 15) => -0.75,
        (2..=5, 2..=3) | (2..=3, 2..=5) => 0.8,
        (13..=14, _) | (_, 13..=14) => -0.25,
        (0, _) | (_, 0) => 0.25,
        _ => 0.0,
    };
    shade(color, light)
}
