//! The map: a panel for each chapter in its world's colours, with paths from each row of stages to the next.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Rect, Sense, Stroke, StrokeKind, pos2, vec2};
use stackwell_engine::{fields::Word, mode};
use stackwell_journey::{CHAPTERS, Chapter, Rival, is_open, next_stage};
use stackwell_store::Honours;

use crate::{
    base::{scenery::Scenery, screen::Screen},
    features::journey::OpenStage,
    session::PlayerLibrary,
    ui::screens::{add_screen, medals::paint_held, page},
    widgets::{ButtonStyle, Form, Icon, Kit, heading, plain},
};

const HEADER_HEIGHT: f32 = 54.0;
const STAGE_HEIGHT: f32 = 58.0;
const WIDEST_PITCH: f32 = 200.0;
const PATH_HEIGHT: f32 = 22.0;
const PADDING: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Journey, draw);
}

fn draw(kit: Kit, library: Res<PlayerLibrary>, mut commands: Commands) {
    let honours = &library.honours;
    let next = next_stage(|id| honours.has_cleared(id));
    page(&kit, &mut commands, |form, commands| {
        for (number, chapter) in (1..).zip(&CHAPTERS) {
            let rows = chapter.rows.len() as f32;
            let rect = form.row(HEADER_HEIGHT + rows * (STAGE_HEIGHT + PATH_HEIGHT) - PATH_HEIGHT + 1.5 * PADDING);
            let color = Scenery::from_word(chapter.world).map_or(kit.theme.accent, |world| world.palette()[0]);
            let places = places_of(chapter, rect);
            if let Some(id) = show_panel(form, rect, number, chapter, color, honours) {
                commands.trigger(OpenStage(id));
            }
            paint_paths(form, &places, color, honours);
            for &(id, place) in places.iter().flatten() {
                if show_stage(form, place, id, next == Some(id), honours) {
                    commands.trigger(OpenStage(id));
                }
            }
        }
    });
}

/// Each stage with its rectangle, row by row.
fn places_of(chapter: &Chapter, panel: Rect) -> Vec<Vec<(&'static str, Rect)>> {
    let inside = panel.shrink2(vec2(PADDING / 2.0, 0.0));
    let mut rows = Vec::new();
    for (row, ids) in chapter.rows.iter().enumerate() {
        let y = inside.top() + HEADER_HEIGHT + STAGE_HEIGHT / 2.0 + row as f32 * (STAGE_HEIGHT + PATH_HEIGHT);
        let pitch = (inside.width() / ids.len().max(2) as f32).min(WIDEST_PITCH);
        // An arrow key passes over what lies to one side, so a lone stage reaches over the middles of a pair.
        let width = if ids.len() == 1 { pitch + PADDING } else { pitch - PADDING };
        let size = vec2(width, STAGE_HEIGHT);
        let x = |column: usize| inside.center().x + pitch * (column as f32 - (ids.len() - 1) as f32 / 2.0);
        rows.push(
            ids.iter()
                .enumerate()
                .map(|(column, &id)| (id, Rect::from_center_size(pos2(x(column), y), size)))
                .collect(),
        );
    }
    rows
}

/// Choosing a chapter's heading returns its first stage that is still to clear.
fn show_panel(
    form: &Form,
    rect: Rect,
    number: usize,
    chapter: &Chapter,
    color: Color32,
    honours: &Honours,
) -> Option<&'static str> {
    let (kit, painter) = (form.kit, form.painter());
    let fill = kit.theme.panel.lerp_to_gamma(color, 0.1);
    painter.rect(rect, 14.0, fill, Stroke::new(1.5, color.gamma_multiply(0.6)), StrokeKind::Inside);
    let stages = chapter.rows.concat();
    let name = format!("{number} · {}", kit.locale.word("chapter", chapter.id));
    let cleared = format!("{} / {}", stages.iter().filter(|id| honours.has_cleared(id)).count(), stages.len());

    let header = rect.with_max_y(rect.top() + HEADER_HEIGHT).shrink(4.0);
    let response =
        kit.control(form.ui, header, &format!("chapter-{number}"), &format!("{name}. {cleared}"), Sense::click());
    kit.focus_ring(form.ui, &response);
    let (left, right) = header.shrink2(vec2(10.0, 0.0)).split_left_right_at_fraction(0.8);
    kit.fit(painter, left, Align2::LEFT_CENTER, &name, heading(18.0), kit.theme.text);
    kit.fit(painter, right, Align2::RIGHT_CENTER, &cleared, plain(14.0), kit.theme.dim);
    let to_clear = stages.iter().find(|id| !honours.has_cleared(id)).or(stages.first());
    to_clear.copied().filter(|_| response.clicked())
}

/// The paths from one row meet halfway, since any stage of it opens all of the next.
fn paint_paths(form: &Form, rows: &[Vec<(&str, Rect)>], color: Color32, honours: &Honours) {
    let stroke = |is_lit: bool| Stroke::new(3.0, if is_lit { color } else { form.kit.theme.outline });
    for (above, below) in rows.iter().zip(&rows[1..]) {
        let y = above[0].1.bottom() + PATH_HEIGHT / 2.0;
        let is_open = above.iter().any(|(id, _)| honours.has_cleared(id));
        let span = above
            .iter()
            .chain(below)
            .fold(Rect::NOTHING, |span, (_, place)| span.union(Rect::from_pos(place.center())));
        form.painter().hline(span.x_range().expand(1.5), y, stroke(is_open));
        for (id, place) in above {
            form.painter().vline(place.center().x, place.bottom()..=y, stroke(honours.has_cleared(id)));
        }
        for (_, place) in below {
            form.painter().vline(place.center().x, y..=place.top(), stroke(is_open));
        }
    }
}

/// A stage that is not open yet can still be looked at.
fn show_stage(form: &Form, rect: Rect, id: &str, is_next: bool, honours: &Honours) -> bool {
    let (kit, painter) = (form.kit, form.painter());
    let is_open = is_open(id, |id| honours.has_cleared(id));
    // Only a cleared stage's file has to be read.
    let medal = honours.has_cleared(id).then(|| honours.medal(mode::stage(id)?)).flatten();
    let name = kit.locale.word("mode", id);
    let label = if Rival::of(id).is_some() { kit.locale.with("against-rival", name) } else { name };
    let state = match medal {
        Some(medal) => kit.locale.named("medal", medal),
        None => kit.locale.get(if is_open { "stage-open" } else { "stage-closed" }).into(),
    };
    let response = kit.control(form.ui, rect, id, &format!("{label}. {state}"), Sense::click());
    if is_next {
        kit.start_focus_here();
    }
    let ink = kit.face(form.ui, &response, if is_next { ButtonStyle::Primary } else { ButtonStyle::Plain });
    let (above, below) = rect.shrink2(vec2(4.0, 5.0)).split_top_bottom_at_fraction(0.55);
    let ink = if is_open { ink } else { kit.theme.dim };
    match medal {
        None if is_next => Icon::Play.paint(painter, above.center(), 15.0, ink),
        None if !is_open => Icon::Lock.paint(painter, above.center(), 15.0, ink),
        held => paint_held(kit, painter, above.center(), 11.5, held),
    }
    kit.fit(painter, below, Align2::CENTER_CENTER, &label, plain(14.0), ink);
    response.clicked()
}
