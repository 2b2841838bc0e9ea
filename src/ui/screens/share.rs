//! What can be done with the replay being watched: play on, race it, or send it to someone.

use bevy::prelude::*;
use stackwell_coach::{fumen, review};
use stackwell_engine::timeline::{Position, link::Shared};
use stackwell_store::export::MAX_GIF_MS;

use super::{add_screen, page};
use crate::{
    base::{screen::Screen, settings::Settings},
    board::Seats,
    features::{
        files::Export,
        practice::Practise,
        review::{Reviewing, StartReview, seat_to_review},
    },
    session::{NewGame, Opening, Viewer},
    ui::copying::{copy_fumen, copy_link},
    widgets::{Kit, Scale},
};

const USUAL_GIF_SECONDS: f32 = 20.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Share), choose_stretch);
    add_screen(app, Screen::Share, draw);
}

/// The part of the replay that goes into a GIF, in seconds.
#[derive(Resource)]
struct Stretch {
    from: f32,
    to: f32,
}

/// The stretch starts as what led up to where the player stopped.
fn choose_stretch(seats: Seats, mut commands: Commands) {
    let now = seats.main().map_or(0.0, |game| (game.summary().time_ms as f32 / 1000.0).ceil());
    let from = (now - USUAL_GIF_SECONDS).max(0.0);
    commands.insert_resource(Stretch { from, to: from + USUAL_GIF_SECONDS });
}

fn draw(
    kit: Kit,
    viewer: If<Res<Viewer>>,
    seats: Seats,
    mut stretch: ResMut<Stretch>,
    settings: Res<Settings>,
    reviewing: Option<Res<Reviewing>>,
    mut commands: Commands,
) {
    let replay = &viewer.replay;
    let now = seats.shared_tick();
    page(&kit, &mut commands, |form, commands| {
        form.paragraph(&kit.locale.game_title(&replay.record.setup.mode, &replay.record.setup.terms), kit.theme.dim);
        let is_imported = replay.record.origin().is_some();
        if is_imported {
            let differs = replay.record.sides().any(|side| side.origin().is_some_and(|origin| origin.differs));
            form.note(if differs { "imported-game-differs" } else { "imported-game" });
        }
        if review::is_possible(&replay.mode, &replay.record.ending.summary) {
            if form.primary("screen-review", None) {
                commands.trigger(StartReview(replay.clone()));
            }
            let seat = seat_to_review(replay, reviewing.as_deref(), &settings);
            let side = replay.sides().nth(seat).unwrap_or(replay);
            match (form.buttons(&["practise-here", "copy-fumen"]), seats.board().game(seat)) {
                (Some("copy-fumen"), _) => copy_fumen(fumen::of_game(&side.record, &side.mode), commands),
                (Some(_), Some(game)) => {
                    commands.trigger(Practise::position(Position::of(game, side.record.setup.mode.clone())))
                }
                _ => {}
            }
        }
        // Nobody would attack someone who played on from a round, and a match has its own way to play it again.
        // A stage is played only from its page, which knows whether it is open.
        let ways: &[&str] = if replay.opponent.is_none() { &["play-on", "race"] } else { &["race"] };
        if replay.record.setup.terms.versus.is_none()
            && !is_imported
            && !replay.mode.is_stage()
            && let Some(chosen) = form.buttons(ways)
        {
            let opening =
                if chosen == "race" { Opening::Race(replay.clone()) } else { Opening::PlayOn(replay.clone(), now) };
            commands.trigger(NewGame { mode: replay.mode.clone(), opening });
        }
        match form.buttons(&["copy-link", "save-file"]) {
            Some("copy-link") => copy_link(&settings, &Shared::Replay(replay.record.clone().into()), commands),
            Some(_) => commands.trigger(Export::Replay(replay.clone())),
            None => {}
        }
        form.section("GIF");
        let length = (replay.record.ending.summary.time_ms as f32 / 1000.0).ceil().max(1.0);
        let longest = MAX_GIF_MS as f32 / 1000.0;
        let scale = Scale::new(0.0..=length, 1.0, "unit-seconds");
        let Stretch { from, to } = &mut *stretch;
        // Moving either end pushes the other, so that the stretch lasts from a second to the longest GIF.
        *from = form.number("gif-from", *from, &scale).unwrap_or(*from).min(length - 1.0);
        *to = to.clamp(*from + 1.0, length.min(*from + longest).max(*from + 1.0));
        *to = form.number("gif-to", *to, &scale).unwrap_or(*to).max(1.0);
        *from = from.clamp(*to - longest, *to - 1.0);
        if form.button("save-gif") {
            commands.trigger(Export::Gif(replay.clone(), (*from * 1000.0) as u32..(*to * 1000.0) as u32));
        }
    });
}
