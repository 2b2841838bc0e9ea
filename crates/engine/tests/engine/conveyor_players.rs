//! Scripted Conveyor players, each allowed one drag every two seconds. `examples/conveyor_balance.rs` uses them too.

use stackwell_engine::{
    Command, Model, Start,
    conveyor::{COLUMNS, Conveyor, Kind, LANES, MIDDLE_LANE, Pace, Rules, Slot},
};

const TICKS_A_DRAG: u32 = 200;

#[derive(Clone, Copy, Debug)]
pub enum Style {
    Idle,
    /// Moves units from the middle lane to the emptiest other, whatever their colour.
    Dumper,
    /// Makes the one drag that leaves the largest groups once the lanes have settled.
    Matcher,
}

pub fn play(style: Style, pace: Pace, seed: u64) -> Conveyor {
    let mut game = Conveyor::new(Rules::of(pace), seed, &Start::default()).unwrap();
    while !game.is_over() {
        game.advance_to(game.tick() + TICKS_A_DRAG);
        let drag = match style {
            Style::Idle => None,
            Style::Dumper => dump(&game),
            Style::Matcher => best_match(&game),
        };
        if let Some((from, to)) = drag {
            let commands = [
                Command::Grab { column: from.0, lane: from.1 },
                Command::Drag { column: to.0, lane: to.1 },
                Command::LetGo,
            ];
            commands.iter().for_each(|command| game.apply(command));
        }
    }
    game
}

fn free_slots(game: &Conveyor) -> Vec<Slot> {
    (0..LANES)
        .flat_map(|lane| (0..COLUMNS).map(move |column| (column, lane)))
        .filter(|&slot| game.unit_at(slot).is_none())
        .collect()
}

fn dump(game: &Conveyor) -> Option<(Slot, Slot)> {
    let from = game
        .units()
        .iter()
        .rfind(|unit| unit.lane == MIDDLE_LANE && unit.matched_at.is_none() && unit.vanishes_at.is_none())?;
    let load = |lane| game.units().iter().filter(|unit| unit.lane == lane).count();
    let to = free_slots(game)
        .into_iter()
        .filter(|slot| slot.1 != MIDDLE_LANE)
        .min_by_key(|&(column, lane)| (load(lane), COLUMNS - column))?;
    Some((from.slot(), to))
}

fn best_match(game: &Conveyor) -> Option<(Slot, Slot)> {
    let staying = game.units().iter().filter(|unit| unit.matched_at.is_none() && unit.vanishes_at.is_none());
    let units: Vec<(Slot, Kind)> = staying.map(|unit| (unit.slot(), unit.kind)).collect();
    let free = free_slots(game);
    // Of a run of free cells, only the furthest along is worth trying.
    let targets = free.iter().filter(|&&(column, lane)| !free.contains(&(column + 1, lane)));
    let drags = targets.flat_map(|&to| (0..units.len()).map(move |moved| (moved, to)));
    let (moved, to) = drags.max_by_key(|&(moved, to)| {
        let mut after = units.clone();
        after[moved].0 = to;
        worth(after)
    })?;
    Some((units[moved].0, to))
}

fn worth(mut units: Vec<(Slot, Kind)>) -> i32 {
    units.sort_by_key(|&((column, lane), _)| (lane, COLUMNS - column));
    let (mut cells, mut loads) = ([0u64; 5], [0; LANES as usize]);
    for ((_, lane), kind) in units {
        cells[kind as usize] |= 1 << (9 * lane + loads[usize::from(lane)]);
        loads[usize::from(lane)] += 1;
    }
    let (wild, mut worth, mut cleared) = (cells[Kind::White as usize], 0, 0);
    for mut left in cells.into_iter().skip(1) {
        while left != 0 {
            let grow = |group: u64, _| (group | group << 1 | group >> 1 | group << 9 | group >> 9) & (left | wild);
            let group = (0..10).fold(1 << left.trailing_zeros(), grow);
            left &= !group;
            cleared |= if group.count_ones() >= 4 { group } else { 0 };
            worth += [0, 0, 3, 8, 0][(group.count_ones() as usize).min(4)];
        }
    }
    let left_in_middle =
        i32::from(loads[usize::from(MIDDLE_LANE)]) - (cleared >> (9 * MIDDLE_LANE) & 0xFF).count_ones() as i32;
    worth + 6 * cleared.count_ones() as i32 - left_in_middle - 4 * (left_in_middle - 3).max(0).pow(2)
}
