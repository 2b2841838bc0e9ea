//! Setting a match up, and how a round came out.

use bevy_egui::egui::Align2;
use stackwell_bot::LEVELS;
use stackwell_engine::{
    Game, Model,
    mode::Figure,
    versus::{Match, Opponent},
};

use crate::{
    platform,
    settings::VersusSettings,
    ui::{
        hud::Standing,
        kit::{Form, heading, plain},
    },
};

pub(super) fn edit_match(form: &mut Form, versus: &mut VersusSettings) {
    let locale = &form.kit.locale;
    let levels = (1..=LEVELS.len() as u8).map(Opponent::Level);
    let opponents: Vec<_> =
        levels.chain([Opponent::Friend]).chain(platform::IS_DESKTOP.then_some(Opponent::Program)).collect();
    let picked =
        form.pick("opponent", locale.get("opponent"), &opponents, &versus.opponent, |&who| locale.opponent_name(who));
    versus.opponent = *picked.unwrap_or(&versus.opponent);
    match versus.opponent {
        Opponent::Level(level) => form.note(&format!("about-level-{level}")),
        Opponent::Friend => form.note("about-friend"),
        Opponent::Program => {
            form.text_field("bot-command", &mut versus.command, 1000);
            form.note("about-program");
        }
    }
    let goals = [1, 2, 3, 5, 7, 10, 15];
    versus.first_to = *form
        .pick("first-to", locale.get("first-to"), &goals, &versus.first_to, u8::to_string)
        .unwrap_or(&versus.first_to);
    let names = locale.side_names(Some(versus.new_match()));
    let describe = |&rows: &i8| match rows {
        0 => locale.get("handicap-none").into(),
        _ => locale.format(
            "handicap-rows",
            [("rows", rows.abs().into()), ("name", names[usize::from(rows > 0)].as_str().into())],
        ),
    };
    let handicaps = [-10, -8, -6, -4, -2, 0, 2, 4, 6, 8, 10];
    versus.handicap = *form
        .pick("handicap", locale.get("handicap"), &handicaps, &versus.handicap, describe)
        .unwrap_or(&versus.handicap);
}

/// Returns the match as this round leaves it.
pub(super) fn show_round(form: &mut Form, before: Match, games: [&Game; 2]) -> Match {
    let (kit, now) = (form.kit, before.after(games.map(|game| game.summary().outcome)));
    let (locale, theme, names) = (&kit.locale, &kit.theme, kit.locale.side_names(Some(before)));
    let part = if now.winner().is_some() { "match" } else { "round" };
    let headline = match (0..2).find(|&side| now.wins[side] > before.wins[side]) {
        None => locale.get("round-drawn").into(),
        Some(0) if before.opponent != Opponent::Friend => locale.word(part, "yours"),
        Some(side) => locale.with(&format!("{part}-theirs"), &names[side]),
    };
    let is_short = kit.is_short();
    form.line(&headline, heading(if is_short { 18.0 } else { 24.0 }), theme.text);
    form.line(&format!("{} : {}", now.wins[0], now.wins[1]), heading(if is_short { 24.0 } else { 42.0 }), theme.accent);
    let figures = [Figure::AttackPerMinute, Figure::PiecesPerSecond, Figure::Attack, Figure::FinesseFaults];
    let [left, right] =
        games.map(|game| Standing::of_game(game).read(locale, figures.into_iter().take(if is_short { 2 } else { 4 })));
    let rows = left.into_iter().zip(right).map(|((label, left), (_, right))| [left, label, right]);
    for [left, label, right] in [[names[0].clone(), String::new(), names[1].clone()]].into_iter().chain(rows) {
        let texts =
            [(left, heading(16.0), theme.text), (label, plain(13.0), theme.dim), (right, heading(16.0), theme.text)];
        for (rect, (text, font, color)) in form.cells(3, 18.0).zip(texts) {
            kit.fit(form.painter(), rect, Align2::CENTER_CENTER, &text, font, color);
        }
    }
    form.ui.add_space(4.0);
    now
}
