//! Each seat's well: its frame, floor, grid and walls, and the warning as the stack nears the top.

use bevy::prelude::*;
use bevy_egui::egui::{Rangef, Rect};

use super::{Depth, Sheet, SpriteSystems, Tile, covering, danger, slab};
use crate::{
    board::Board,
    layout::Layout,
    session::Session,
    theme::{Theme, ink_on, to_bevy},
    tick::Clock,
};

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Layout>.or_else(resource_changed::<Sheet>);
    app.add_systems(Update, (rebuild.run_if(has_changed), warn).chain().in_set(SpriteSystems));
}

#[derive(Component)]
struct WellPart;

#[derive(Component)]
struct Frame {
    seat: usize,
    /// Follows [`danger`] slowly, so that it never flashes.
    alarm: f32,
}

fn rebuild(
    old: Query<Entity, With<WellPart>>,
    session: Option<Res<Session>>,
    (board, layout, theme, sheet): (Res<Board>, Res<Layout>, Res<Theme>, Res<Sheet>),
    mut commands: Commands,
) {
    old.iter().for_each(|part| commands.entity(part).despawn());
    let Some(look) = session.as_ref().map(|session| &session.mode.look) else { return };
    let pixel = 1.0 / layout.pixels_per_point;
    let line = layout.pixels_per_point.round().max(1.0) * pixel;
    let floor = theme.well_of(look);
    for (seat, (well, game)) in layout.wells.iter().zip(board.seats.iter().map(|seat| &seat.game)).enumerate() {
        let (columns, rows) = (game.grid().width(), i32::from(game.rules().height));
        // A well with room above the skyline is open at the top.
        let framed = well.rect.expand(2.0 * line);
        let framed = if game.rules().hidden_rows > 0 { framed.with_min_y(well.rect.top()) } else { framed };
        let frame = Frame { seat, alarm: danger(game) };
        commands.spawn((WellPart, frame, slab(&layout, framed, Depth::Frame, to_bevy(theme.outline))));
        commands.spawn((WellPart, slab(&layout, well.rect, Depth::Well, to_bevy(floor))));
        if look.grid {
            let color = to_bevy(floor.lerp_to_gamma(ink_on(floor), if floor.intensity() > 0.5 { 0.14 } else { 0.065 }));
            let before = |edge: f32| Rangef::new(edge - line, edge);
            let uprights =
                (1..columns).map(|x| Rect::from_x_y_ranges(before(well.cell_rect((x, 0)).left()), well.rect.y_range()));
            let levels =
                (0..rows).map(|y| Rect::from_x_y_ranges(well.rect.x_range(), before(well.cell_rect((0, y)).top())));
            uprights
                .chain(levels)
                .for_each(|rect| _ = commands.spawn((WellPart, slab(&layout, rect, Depth::Grid, color))));
        }
        if look.walls {
            for cell in (0..rows).flat_map(|y| [(-1, y), (columns, y)]).chain((-1..=columns).map(|x| (x, -1))) {
                commands.spawn((
                    WellPart,
                    sheet.sprite(Tile::Wall, &layout, well.cell),
                    covering(&layout, well.cell_rect(cell), Depth::Grid),
                ));
            }
        }
    }
}

fn warn(mut frames: Query<(&mut Frame, &mut Sprite)>, board: Res<Board>, theme: Res<Theme>, clock: Res<Clock>) {
    for (mut frame, mut sprite) in &mut frames {
        let wanted = board.seats.get(frame.seat).map_or(0.0, |seat| (2.5 * danger(&seat.game)).min(1.0));
        let most = 2.0 * clock.delta.as_secs_f32();
        frame.alarm += (wanted - frame.alarm).clamp(-most, most);
        sprite.color = to_bevy(theme.outline.lerp_to_gamma(theme.danger, frame.alarm));
    }
}
