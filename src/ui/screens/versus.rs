//! Setting a match up, and how a round came out.

use bevy_egui::egui::{Align2, Color32};
use stackwell_bot::LEVELS;
use stackwell_engine::{
    Game,
    mode::{self, Figure, Mode},
    versus::{Match, Opponent, placings},
};

use crate::{
    base::settings::{VersusSettings, is_league},
    platform,
    session::{FreeForAll, Session},
    ui::hud::{HudValues, match_after},
    widgets::{Form, Kit, heading, plain},
};

/// A longer table would push the result's buttons out of view.
pub(super) const MOST_PLACES_SHOWN: usize = 8;
pub(super) const FIRST_TO: [u8; 7] = [1, 2, 3, 5, 7, 10, 15];

/// The bot's times for a piece, from half a piece a second to five. 0 leaves it to the level.
const PACES_MS: [u16; 10] = [0, 2000, 1333, 1000, 667, 500, 400, 333, 250, 200];

/// Offers the other built-in set of versus rules in place of `mode`. Returns it if it was chosen.
pub(super) fn choose_rule_set(form: &mut Form, mode: &Mode) -> Option<Mode> {
    const RULE_SETS: [&str; 2] = ["versus", "league"];
    let locale = &form.kit.locale;
    let now = mode.id.filter(|id| RULE_SETS.contains(id))?;
    let chosen = form.pick("rule-set", locale.get("rules"), &RULE_SETS, &now, |id| locale.word("rule-set", id))?;
    mode::built_in(chosen).ok()
}

pub(super) fn edit_match(form: &mut Form, mode: &Mode, versus: &mut VersusSettings) {
    let locale = &form.kit.locale;
    let levels = (1..=LEVELS.len() as u8).map(Opponent::Level);
    let mut opponents: Vec<Opponent> = levels.chain([Opponent::Friend]).collect();
    if platform::IS_DESKTOP {
        opponents.push(Opponent::Program);
    }
    form.select("opponent", &opponents, &mut versus.opponent, |&who| locale.opponent_name(who));
    match versus.opponent {
        Opponent::Level(level) | Opponent::Paced { level, .. } => {
            form.note(&format!("about-level-{level}"));
            let describe = |&ms: &u16| if ms == 0 { locale.get("bot-pace-own").into() } else { locale.pace(ms) };
            form.select("bot-pace", &PACES_MS, &mut versus.pace_ms, describe);
        }
        Opponent::Friend => form.note("about-friend"),
        Opponent::Program => {
            form.text_field("bot-command", &mut versus.command, 1000);
            form.note("about-program");
        }
    }
    let first_to = if is_league(mode) { &mut versus.league_first_to } else { &mut versus.first_to };
    form.select("first-to", &FIRST_TO, first_to, u8::to_string);
    let names = [0, 1].map(|seat| locale.seat_name(Some(versus.new_match(mode)), seat));
    let describe = |&rows: &i8| {
        let name = match rows {
            0 => return locale.get("handicap-none").into(),
            ..0 => &names[0],
            1.. => &names[1],
        };
        locale.format("handicap-rows", [("rows", rows.abs().into()), ("name", name.as_str().into())])
    };
    form.select("handicap", &[-10, -8, -6, -4, -2, 0, 2, 4, 6, 8, 10], &mut versus.handicap, describe);
}

/// `before` is the match as it stood before this round.
pub(super) fn show_round(form: &mut Form, before: Match, games: [&Game; 2]) {
    let kit = form.kit;
    let Kit { locale, theme, .. } = kit;
    let now = match_after(before, games);
    let names = [0, 1].map(|seat| locale.seat_name(Some(before), seat));
    let part = if now.winner().is_some() { "match" } else { "round" };
    let headline = match (0..2).find(|&side| now.wins[side] > before.wins[side]) {
        None => locale.get("round-drawn").into(),
        Some(0) if before.opponent != Opponent::Friend => locale.word(part, "yours"),
        Some(side) => locale.with(&format!("{part}-theirs"), &names[side]),
    };
    let is_short = kit.is_short();
    form.line(&headline, heading(if is_short { 18.0 } else { 24.0 }), theme.text);
    form.line(&format!("{} : {}", now.wins[0], now.wins[1]), heading(if is_short { 24.0 } else { 42.0 }), theme.accent);
    let figures = [
        Figure::AttackPerMinute,
        Figure::PiecesPerSecond,
        Figure::AttackPerPiece,
        Figure::Attack,
        Figure::FinesseFaults,
    ];
    let [left, right] = games.map(|game| {
        HudValues::of_game(game).read(locale, figures.into_iter().take(if is_short { 2 } else { figures.len() }))
    });
    let rows = left.into_iter().zip(right).map(|((label, left), (_, right))| [left, label, right]);
    // Under the score of a whole match, these would be taken for its totals.
    let scope = if before.first_to > 1 { locale.get("this-round") } else { "" };
    for [left, label, right] in [[names[0].clone(), scope.into(), names[1].clone()]].into_iter().chain(rows) {
        let texts =
            [(left, heading(16.0), theme.text), (label, plain(13.0), theme.dim), (right, heading(16.0), theme.text)];
        for (rect, (text, font, color)) in form.cells(3, 18.0).zip(texts) {
            kit.fit(form.painter(), rect, Align2::CENTER_CENTER, &text, font, color);
        }
    }
    form.ui.add_space(4.0);
}

/// How a round among any number came out: its winner, and its seats in the order of their places.
pub(super) fn show_placings(form: &mut Form, session: &Session, before: &FreeForAll, games: &[&Game]) {
    let now = before.after(games.iter().copied());
    let kit = form.kit;
    let Kit { locale, theme, .. } = kit;
    let places = placings(games);
    let mut seats: Vec<usize> = (0..games.len()).collect();
    seats.sort_by_key(|&seat| places[seat]);
    let has_winner = places.iter().filter(|&&place| place == 1).count() == 1;
    let headline = if has_winner {
        let is_match = now.is_decided() && now.first_to > 1;
        locale.with(if is_match { "match-theirs" } else { "round-theirs" }, locale.player_name(session, seats[0]))
    } else {
        locale.get("round-drawn").into()
    };
    form.line(&headline, heading(24.0), theme.text);
    for seat in seats.into_iter().take(MOST_PLACES_SHOWN) {
        let attack = format!("{} {}", locale.named("figure", Figure::Attack), games[seat].stats().attack);
        let wins = format!("{} / {}", now.wins[seat], now.first_to);
        show_place(form, places[seat], (&locale.player_name(session, seat), theme.text), [&attack, &wins]);
    }
    form.ui.add_space(4.0);
}

/// One line of a round's table: a place, a name, how the player did, and how they stand in the match.
pub(super) fn show_place(form: &mut Form, place: usize, (name, color): (&str, Color32), [feat, wins]: [&str; 2]) {
    let (kit, row) = (form.kit, form.row(18.0));
    let (place_room, rest) = row.split_left_right_at_x(row.left() + 26.0);
    let (rest, wins_room) = rest.split_left_right_at_x(rest.right() - 50.0);
    let (name_room, feat_room) = rest.split_left_right_at_fraction(0.6);
    kit.fit(form.painter(), place_room, Align2::LEFT_CENTER, &place.to_string(), heading(16.0), kit.theme.accent);
    kit.fit(form.painter(), name_room, Align2::LEFT_CENTER, name, heading(16.0), color);
    kit.fit(form.painter(), feat_room, Align2::RIGHT_CENTER, feat, plain(13.0), kit.theme.dim);
    kit.fit(form.painter(), wins_room, Align2::RIGHT_CENTER, wins, heading(15.0), kit.theme.accent);
}
