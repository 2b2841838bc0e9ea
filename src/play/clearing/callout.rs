//! Naming a clear beside its well, with what it earned.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use stackwell_engine::{Event, Game, Lock, Spin, fields::Word, mode::Figure};

use super::run::{CHAIN_COLOR, chain_of, combo_color, combo_of};
use crate::{
    base::{
        locale::{Locale, message_id},
        theme::Theme,
    },
    board::{Board, BoardEvent, MAIN_SEAT},
    render::SpriteSystems,
    session::Session,
    widgets::{Callout, Callouts, Emphasis},
};

const ATTACK_COLOR: Color32 = Color32::from_rgb(0xFF, 0x8A, 0x5C);
const CANCEL_COLOR: Color32 = Color32::from_rgb(0x7F, 0xD6, 0xFF);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, call_out_clears.in_set(SpriteSystems::Effects));
}

pub(crate) fn call_out_clears(
    mut events: MessageReader<BoardEvent>,
    mut callouts: ResMut<Callouts>,
    mut last_score: Local<u64>,
    session: If<Res<Session>>,
    board: Res<Board>,
    (locale, theme): (Res<Locale>, Res<Theme>),
) {
    let look = &session.mode.look;
    // A lock does not say what it scored, so that is what the score has gained in its frame.
    let score = board.main().map_or(0, |game| game.stats().score);
    let mut points = score.saturating_sub(*last_score);
    *last_score = score;
    for &BoardEvent { seat, event } in events.read() {
        let (Event::Locked(lock), Some(game)) = (event, board.game(seat)) else { continue };
        // An opponent's clears matter to the player, and a race ghost's do not.
        if (seat != MAIN_SEAT && !game.rules().versus) || (lock.lines == 0 && lock.spin == Spin::None) {
            continue;
        }
        let color = theme.block(look, game.rules().shape(lock.piece.dealt).letter, true);
        let mut callout = name(seat, &lock, game, color, &locale);
        if game.rules().versus {
            if lock.sent > 0 {
                callout = callout.line(locale.with("callout-attack", lock.sent), Emphasis::Medium, ATTACK_COLOR);
            }
            if lock.attack > lock.sent {
                let words = locale.with("callout-cancelled", lock.attack - lock.sent);
                callout = callout.line(words, Emphasis::Small, CANCEL_COLOR);
            }
        } else if points > 0 && look.figures.contains(&Figure::Score) {
            callout = callout.line(format!("+{}", locale.grouped(points)), Emphasis::Small, Color32::WHITE);
            points = 0;
        }
        callouts.add(callout);
    }
}

/// The rarest comes first. A single, a double and a triple go unnamed.
fn name(seat: usize, lock: &Lock, game: &Game, color: Color32, locale: &Locale) -> Callout {
    let mut callout = Callout::beside(seat);
    let mut emphasis = if lock.lines > 0 && lock.spin != Spin::Mini { Emphasis::Large } else { Emphasis::Medium };
    if lock.perfect_clear {
        callout = callout.line(locale.get("callout-perfect-clear"), Emphasis::Large, CHAIN_COLOR);
        emphasis = Emphasis::Small;
    }
    let lines = || locale.word("callout-lines", &lock.lines.min(5).to_string());
    let spin_name = || locale.with(&message_id("callout-spin", lock.spin.word()), game.letter(lock.piece.dealt));
    callout = match (lock.spin, lock.lines) {
        (Spin::None, 0..4) => callout,
        (Spin::None, _) => callout.line(lines(), emphasis, color),
        (_, 0) => callout.line(spin_name(), emphasis, color),
        (_, _) => callout.line(format!("{} {}", spin_name(), lines()), emphasis, color),
    };
    callout = match chain_of(lock, game) {
        0 => callout,
        1 => callout.line(locale.get("callout-back-to-back"), Emphasis::Small, CHAIN_COLOR),
        chain => callout.line(locale.with("callout-chain", chain), Emphasis::Medium, CHAIN_COLOR),
    };
    let (combo, emphasis) = match combo_of(lock, game) {
        0 => return callout,
        combo @ 1..3 => (combo, Emphasis::Small),
        combo @ 3..7 => (combo, Emphasis::Medium),
        combo => (combo, Emphasis::Large),
    };
    callout.line(locale.with("callout-combo", combo), emphasis, combo_color(combo))
}
