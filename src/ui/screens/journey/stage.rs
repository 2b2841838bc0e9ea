//! A stage's page: what it teaches, its medals, and the ways to play it and to see it played.

use bevy::prelude::*;
use bevy_egui::egui::vec2;
use stackwell_journey::{CHAPTERS, chapter_of, is_open};

use crate::{
    base::screen::{Navigate, Screen},
    features::journey::{ChosenStage, ShowDemonstration},
    session::{NewGame, PlayerLibrary},
    ui::{
        hud::time_limit_ms,
        screens::{add_screen, medals::show_ladder, thumbnails::thumbnail},
        wording::clock,
    },
    widgets::{Button, Icon, Kit},
};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Stage, draw);
}

fn draw(kit: Kit, chosen: If<Res<ChosenStage>>, library: Res<PlayerLibrary>, mut commands: Commands) {
    let (locale, honours, mode) = (&kit.locale, &library.honours, chosen.mode);
    let id = mode.id.unwrap_or_default();
    let wants_back = kit.page(&locale.mode_name(mode), |form| {
        let (picture, about) = form.row(if kit.is_short() { 96.0 } else { 150.0 }).split_left_right_at_fraction(0.3);
        thumbnail(form, picture.shrink(2.0), mode);
        form.wrapped(about.shrink2(vec2(10.0, 0.0)), &locale.mode_about(mode), 17, kit.theme.text);
        if let Some(medals) = mode.medals() {
            show_ladder(form, medals, honours.medal(mode));
        }
        if !chosen.is_known_to_be_open && !is_open(id, |id| honours.has_cleared(id)) {
            form.note("stage-closed-note");
        } else if form.primary("play", Some(Icon::Play)) {
            commands.trigger(NewGame::fresh(mode.clone()));
        }
        let rect = form.row(kit.target());
        let label = locale.get(if chosen.is_preparing_demonstration() { "page-loading" } else { "show-me" });
        if kit.button(form.ui, rect, &Button { label, ..kit.labelled("show-me") }) {
            commands.trigger(ShowDemonstration);
        }
        if let Some((medals, best)) = mode.medals().zip(honours.reached(mode)) {
            form.section(&locale.with("your-best", locale.measured(medals.measure, best)));
        }
        if let Some(limit) = time_limit_ms(mode.rules()) {
            form.paragraph(&locale.with("stage-time-limit", clock(limit)), kit.theme.dim);
        }
        if let Some(chapter) = chapter_of(id) {
            let name = locale.word("chapter", CHAPTERS[chapter].id);
            form.paragraph(
                &locale.format("chapter-of-stage", [("number", (chapter + 1).into()), ("name", name.into())]),
                kit.theme.dim,
            );
        }
    });
    if wants_back {
        commands.trigger(Navigate::Back);
    }
}
