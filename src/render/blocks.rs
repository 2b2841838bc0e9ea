//! One sprite entity for each block, from the moment that it appears until its row clears.
//!
//! The sprites follow the ids on the board and nothing else, so undo and seeking need no drawing code of their own.

use bevy::{platform::collections::HashMap, prelude::*};
use bevy_egui::egui::vec2;
use stackwell_engine::{BlockId, Cell, Event, Game, Grid};

use super::{Depth, Fade, Sheet, SpriteSystems, Tile, covering};
use crate::{
    board::{Board, BoardEvent, Reseated},
    layout::Layout,
    session::Session,
    theme::Theme,
    tick::Clock,
};

const FALL_SECONDS: f32 = 0.13;
const DISSOLVE_SECONDS: f32 = 0.22;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (sync_blocks, sync_ghosts).in_set(SpriteSystems));
}

#[derive(Component, Clone, Copy, PartialEq)]
pub(crate) struct BlockSprite {
    pub seat: usize,
    pub id: BlockId,
    pub cell: Cell,
    is_falling: bool,
}

#[derive(Component)]
struct GhostSprite;

/// The rows above a clear, on their way down. The board has already moved them; only the sprites lag.
#[derive(Clone, Copy, Default)]
struct RowFall {
    cleared_rows: u64,
    /// Negative while a mode's clear delay gives the rows time to hang.
    seconds: f32,
}

impl RowFall {
    fn is_over(self) -> bool {
        self.seconds >= FALL_SECONDS || self.cleared_rows == 0
    }

    /// How far above row `y` its sprites are, in cells.
    fn lag(self, y: i32) -> f32 {
        let progress = (self.seconds / FALL_SECONDS).clamp(0.0, 1.0);
        if self.is_over() {
            return 0.0;
        }
        let was = (0..64).filter(|row| self.cleared_rows >> row & 1 == 0).nth(y as usize).unwrap_or(y);
        (was - y) as f32 * (1.0 - progress * progress)
    }

    fn follow(&mut self, event: Event, game: &Game) {
        match event {
            Event::Locked(lock) => {
                let delay_ms = game.rules().tick.ms(game.entry_ticks_left().unwrap_or(0));
                *self = Self { cleared_rows: lock.rows, seconds: -(delay_ms as f32 / 2000.0).min(0.4) };
            }
            Event::GarbageRose => self.cleared_rows <<= 1,
            _ => {}
        }
    }
}

/// What the sprites showed in the last frame.
#[derive(Default)]
struct Shown {
    entities: HashMap<(usize, BlockId), Entity>,
    falling: Vec<(usize, BlockId)>,
    /// Empty while rows are on their way down.
    still_stacks: Vec<Grid>,
}

fn sync_blocks(
    mut sprites: Query<(&mut BlockSprite, &mut Sprite, &mut Transform, &mut Visibility)>,
    mut shown: Local<Shown>,
    mut falls: Local<Vec<RowFall>>,
    (mut events, mut reseated): (MessageReader<BoardEvent>, MessageReader<Reseated>),
    (board, layout, sheet, theme, clock): (Res<Board>, Res<Layout>, Res<Sheet>, Res<Theme>, Res<Clock>),
    session: Option<Res<Session>>,
    mut commands: Commands,
) {
    let jumped = reseated.read().count() > 0;
    falls.resize(board.seats.len(), default());
    falls.iter_mut().for_each(|fall| fall.seconds += clock.delta.as_secs_f32());
    // Where this frame's pieces locked: a block that drops and clears within a frame must fade there, not in mid-air.
    let mut locked_at = HashMap::new();
    for &BoardEvent { seat, event } in events.read().filter(|event| event.seat < board.seats.len()) {
        let game = &board.seats[seat].game;
        falls[seat].follow(event, game);
        if let (Event::Locked(lock), false) = (event, jumped) {
            locked_at.extend(game.blocks_of(lock.piece).map(|(cell, block)| ((seat, block.id), cell)));
        }
    }
    if jumped || theme.is_still {
        falls.fill(default());
    }

    // In most frames only the falling pieces can have moved.
    let Shown { entities, falling, still_stacks } = &mut *shown;
    let stacks = || board.seats.iter().map(|seat| seat.game.grid());
    let is_restyled =
        layout.is_changed() || sheet.is_changed() || session.as_ref().is_none_or(|session| session.is_changed());
    let is_stack_shown = !jumped && !is_restyled && locked_at.is_empty() && stacks().eq(&*still_stacks);
    let mut missing: HashMap<_, _> = if is_stack_shown {
        falling.iter().filter_map(|key| entities.remove_entry(key)).collect()
    } else {
        let is_still = falls.iter().all(|fall| fall.is_over());
        *still_stacks = stacks().filter(|_| is_still).cloned().collect();
        std::mem::replace(entities, HashMap::with_capacity(entities.len()))
    };
    falling.clear();

    let shows_hidden = session.is_some_and(|session| session.mode.look.show_hidden);
    for (seat, game) in board.seats.iter().map(|seat| &seat.game).enumerate() {
        let stack = (!is_stack_shown).then(|| game.grid().blocks()).into_iter().flatten();
        for (cell, block) in stack.chain(game.piece().into_iter().flat_map(|piece| game.blocks_of(piece))) {
            let is_falling = game.grid().get(cell) != Some(block);
            falling.extend(is_falling.then_some((seat, block.id)));
            let state = BlockSprite { seat, id: block.id, cell, is_falling };
            let tile = if is_falling { Tile::Falling(block.letter) } else { Tile::Locked(block.letter) };
            // Under a menu there is no well, and the sprites wait unseen.
            let well = layout.wells.get(seat).filter(|_| shows_hidden || cell.1 < game.rules().height.into());
            let (visibility, side) = well.map_or((Visibility::Hidden, 0.0), |well| (Visibility::Inherited, well.cell));
            let lag = if is_falling { 0.0 } else { falls[seat].lag(cell.1) };
            let transform = well
                .map(|well| covering(&layout, well.cell_rect(cell).translate(vec2(0.0, -lag * side)), Depth::Block));
            let known = missing.remove(&(seat, block.id));
            let entity = known.unwrap_or_else(|| {
                commands
                    .spawn((state, sheet.sprite(tile, &layout, side), transform.unwrap_or_default(), visibility))
                    .id()
            });
            entities.insert((seat, block.id), entity);
            if let Ok((mut old_state, mut sprite, mut old_transform, mut old_visibility)) = sprites.get_mut(entity) {
                old_state.set_if_neq(state);
                old_visibility.set_if_neq(visibility);
                old_transform.set_if_neq(transform.unwrap_or_default());
                sheet.show(&mut sprite, tile, &layout, side);
            }
        }
    }

    for (key, entity) in missing {
        // A falling block that goes missing without locking went into hold.
        let was = sprites.get(entity).ok().filter(|(state, ..)| !state.is_falling).map(|(state, ..)| state.cell);
        match locked_at.get(&key).copied().or(was).zip(layout.wells.get(key.0)).filter(|_| !jumped) {
            Some((cell, well)) => {
                let transform = covering(&layout, well.cell_rect(cell), Depth::Ghost);
                let fade = Fade::new(DISSOLVE_SECONDS, 1.0).shrinking(!theme.is_still);
                commands.entity(entity).remove::<BlockSprite>().insert((transform, fade));
            }
            None => commands.entity(entity).despawn(),
        }
    }
}

fn sync_ghosts(
    mut ghosts: Query<(Entity, &mut Sprite, &mut Transform), With<GhostSprite>>,
    (board, layout, sheet): (Res<Board>, Res<Layout>, Res<Sheet>),
    mut commands: Commands,
) {
    let mut spare = ghosts.iter_mut();
    for (seat, well) in board.seats.iter().zip(&layout.wells) {
        for (cell, block) in seat.game.ghost().into_iter().flat_map(|ghost| seat.game.blocks_of(ghost)) {
            let (tile, transform) = (Tile::Ghost(block.letter), covering(&layout, well.cell_rect(cell), Depth::Ghost));
            match spare.next() {
                Some((_, mut sprite, mut old_transform)) => {
                    old_transform.set_if_neq(transform);
                    sheet.show(&mut sprite, tile, &layout, well.cell);
                }
                None => _ = commands.spawn((GhostSprite, sheet.sprite(tile, &layout, well.cell), transform)),
            }
        }
    }
    spare.for_each(|(entity, ..)| commands.entity(entity).despawn());
}
