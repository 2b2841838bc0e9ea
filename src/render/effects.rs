//! Drop trails and flashes. They run on game time, so a pause freezes them too.

use std::time::Duration;

use bevy::prelude::*;
use stackwell_engine::Event;

use super::{Depth, SpriteSystems, slab};
use crate::{
    board::{Board, BoardEvent, Reseated},
    layout::Layout,
    session::Session,
    theme::{Theme, ink_on, to_bevy},
    tick::Clock,
};

/// However fast the play, nothing flashes more than three times a second.
const BETWEEN_FLASHES: Duration = Duration::from_millis(340);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (fade, answer_events).chain().in_set(SpriteSystems));
}

/// Fades a sprite out and despawns it.
#[derive(Component)]
pub(crate) struct Fade {
    seconds: f32,
    left: f32,
    alpha: f32,
    shrinks: bool,
}

impl Fade {
    pub fn new(seconds: f32, alpha: f32) -> Self {
        Self { seconds, left: 1.0, alpha, shrinks: false }
    }

    pub fn shrinking(self, shrinks: bool) -> Self {
        Self { shrinks, ..self }
    }
}

#[derive(Component)]
pub(crate) struct Flash;

fn fade(
    mut fading: Query<(Entity, &mut Fade, &mut Sprite)>,
    mut reseated: MessageReader<Reseated>,
    (clock, layout): (Res<Clock>, Res<Layout>),
    mut commands: Commands,
) {
    // Effects are placed once, so they cannot outlive their layout.
    let is_stale = reseated.read().count() > 0 || layout.is_changed();
    for (entity, mut fade, mut sprite) in &mut fading {
        fade.left -= clock.delta.as_secs_f32() / fade.seconds;
        if fade.left <= 0.0 || is_stale {
            commands.entity(entity).despawn();
            continue;
        }
        sprite.color.set_alpha(fade.alpha * fade.left * fade.left);
        if fade.shrinks {
            sprite.custom_size = Some(Vec2::splat(0.3 + 0.7 * fade.left));
        }
    }
}

fn answer_events(
    mut events: MessageReader<BoardEvent>,
    mut may_flash_at: Local<Duration>,
    (board, layout, theme, time): (Res<Board>, Res<Layout>, Res<Theme>, Res<Time<Real>>),
    session: Option<Res<Session>>,
    mut commands: Commands,
) {
    let (Some(session), Some(game), false) = (session, board.first(), theme.is_still) else { return events.clear() };
    let look = &session.mode.look;
    let skyline = i32::from(game.rules().height);
    let glow = |rect, depth, color, seconds, alpha| {
        (slab(&layout, rect, depth, to_bevy(color).with_alpha(alpha)), Fade::new(seconds, alpha))
    };
    for event in events
        .read()
        .filter(|event| (event.seat == 0 || session.is_between_friends()) && time.elapsed() >= *may_flash_at)
        .collect::<Vec<_>>()
    {
        let Some(well) = layout.wells.get(event.seat) else { continue };
        match event.event {
            Event::HardDropped { piece, rows } if rows > 0 => {
                let blocks: Vec<_> = game.blocks_of(piece).collect();
                let is_topmost = |&&((x, y), _): &&(_, _)| {
                    !blocks.iter().any(|&((other_x, other_y), _)| other_x == x && other_y > y)
                };
                for &((x, y), block) in blocks.iter().filter(is_topmost) {
                    let top = well.cell_rect((x, (y + rows as i32).min(skyline - 1).max(y)));
                    let color = theme.block(look, block.letter, true);
                    commands.spawn(glow(well.cell_rect((x, y)).union(top), Depth::Ghost, color, 0.16, 0.07));
                }
            }
            Event::Locked(lock) if time.elapsed() >= *may_flash_at => {
                *may_flash_at = time.elapsed() + BETWEEN_FLASHES;
                let rows = (0..skyline).filter(|y| lock.rows >> y & 1 == 1);
                let rows = rows.map(|y| well.cell_rect((0, y)).with_max_x(well.rect.right()));
                let cells = game
                    .blocks_of(lock.piece)
                    .filter(|((_, y), _)| lock.lines == 0 && *y < skyline)
                    .map(|(cell, _)| well.cell_rect(cell));
                for rect in rows.chain(cells) {
                    commands.spawn((Flash, glow(rect, Depth::Effect, ink_on(theme.well_of(look)), 0.18, 0.3)));
                }
            }
            _ => {}
        }
    }
}
