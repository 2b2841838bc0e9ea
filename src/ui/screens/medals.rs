//! Medals: how one is drawn, a mode's three side by side, and the page with every mode's.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, accesskit::Role, pos2, vec2};
use stackwell_engine::{
    Outcome,
    fields::Word,
    mode::{self, Medal, Medals, Mode},
};
use stackwell_journey::stages;

use super::{add_screen, history::ENTRY_HEIGHT, mode_options::choose, page};
use crate::{
    base::{
        locale::Locale,
        screen::{Navigate, Screen},
        theme::{hex, ink_on},
    },
    session::PlayerLibrary,
    widgets::{Form, Kit, heading, plain},
};

pub(super) const LADDER_HEIGHT: f32 = 30.0;
const RADIUS: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Medals, draw);
}

fn color_of(medal: Medal) -> Color32 {
    hex(match medal {
        Medal::Bronze => 0xD98B4F,
        Medal::Silver => 0xCBD5E3,
        Medal::Gold => 0xFFD04A,
    })
}

/// It has one to three stars, so that medals differ in more than colour. One that has not been earned is hollow.
pub(super) fn paint_medal(painter: &Painter, middle: Pos2, radius: f32, medal: Medal, is_earned: bool) {
    let color = color_of(medal);
    let rim = color.lerp_to_gamma(Color32::BLACK, 0.35);
    let rim = if is_earned { rim } else { rim.gamma_multiply(0.6) };
    let ink = if is_earned { ink_on(color).gamma_multiply(0.8) } else { rim };
    painter.circle(
        middle,
        radius,
        if is_earned { color } else { Color32::TRANSPARENT },
        Stroke::new(0.14 * radius, rim),
    );
    let stars: &[(f32, f32, f32)] = match medal {
        Medal::Bronze => &[(0.0, 0.0, 0.55)],
        Medal::Silver => &[(-0.4, 0.0, 0.42), (0.4, 0.0, 0.42)],
        Medal::Gold => &[(0.0, -0.38, 0.38), (-0.38, 0.28, 0.38), (0.38, 0.28, 0.38)],
    };
    for &(x, y, size) in stars {
        paint_star(painter, middle + vec2(x, y) * radius, size * radius, ink);
    }
}

/// egui fills only convex shapes, so each point is a kite.
fn paint_star(painter: &Painter, middle: Pos2, radius: f32, color: Color32) {
    let at = |tenths: u8, reach: f32| middle + Vec2::angled(TAU * (f32::from(tenths) / 10.0 - 0.25)) * radius * reach;
    for point in [2, 4, 6, 8, 10] {
        let kite = vec![middle, at(point - 1, 0.45), at(point, 1.0), at(point + 1, 0.45)];
        painter.add(Shape::convex_polygon(kite, color, Stroke::NONE));
    }
}

/// The medal in hand, or an empty place for one.
pub(super) fn paint_held(kit: &Kit, painter: &Painter, middle: Pos2, radius: f32, held: Option<Medal>) {
    match held {
        Some(medal) => paint_medal(painter, middle, radius, medal, true),
        None => _ = painter.circle_stroke(middle, radius, Stroke::new(1.5, kit.theme.dim)),
    }
}

/// The three medals with what each asks for. The next one stands out.
pub(super) fn show_ladder(form: &mut Form, medals: Medals, held: Option<Medal>) {
    let kit = form.kit;
    for (rect, &medal) in form.cells(3, LADDER_HEIGHT).zip(Medal::ALL) {
        let is_next = Medal::after(held) == Some(medal);
        let text = match medals.target(medal) {
            // The stage asks for nothing more than a win.
            0 => kit.locale.named("outcome", Outcome::Won),
            target => kit.locale.measured(medals.measure, target),
        };
        let (font, color) = if is_next { (heading(14.0), kit.theme.text) } else { (plain(14.0), kit.theme.dim) };
        let width = (form.width_of(&text, font.clone()) + 2.0 * RADIUS + 7.0).min(rect.width());
        let rect = Rect::from_center_size(rect.center(), vec2(width, rect.height()));
        let state = kit.locale.get(if Some(medal) <= held { "spoken-earned" } else { "spoken-not-earned" });
        kit.describe(
            form.painter(),
            rect,
            Role::Label,
            &format!("{}: {text}. {state}", kit.locale.named("medal", medal)),
        );
        paint_medal(form.painter(), pos2(rect.left() + RADIUS, rect.center().y), RADIUS, medal, Some(medal) <= held);
        kit.fit(
            form.painter(),
            rect.with_min_x(rect.left() + 2.0 * RADIUS + 5.0),
            Align2::LEFT_CENTER,
            &text,
            font,
            color,
        );
    }
}

/// "Silver at 1:30", for the medal after the one in hand.
fn next_medal(locale: &Locale, medals: Medals, held: Option<Medal>) -> String {
    let Some(next) = Medal::after(held) else { return locale.get("all-medals").into() };
    let target = locale.measured(medals.measure, medals.target(next));
    locale.format("next-medal", [("medal", locale.named("medal", next).into()), ("target", target.into())])
}

fn draw(kit: Kit, library: Res<PlayerLibrary>, mut commands: Commands) {
    let (locale, honours) = (&kit.locale, &library.honours);
    page(&kit, &mut commands, |form, commands| {
        // Only a cleared stage's file has to be read.
        let cleared: Vec<&Mode> = stages().filter(|id| honours.has_cleared(id)).filter_map(mode::stage).collect();
        let count = |medal| {
            let all = mode::all_built_in().chain(cleared.iter().copied());
            all.filter(|mode| honours.medal(mode) == Some(medal)).count()
        };
        let counts = Medal::ALL.iter().map(|&medal| (locale.named("medal", medal), count(medal).to_string()));
        form.facts(&Vec::from_iter(counts));
        let progress = format!("{} / {}", cleared.len(), stages().count());
        let texts = [locale.get("screen-journey"), locale.get("stages-cleared"), &progress];
        let rect = form.row(ENTRY_HEIGHT);
        if form.entry(rect, "screen-journey", texts, 0.0) {
            commands.trigger(Navigate::Open(Screen::Journey));
        }
        for mode in mode::all_built_in() {
            let Some(medals) = mode.medals() else { continue };
            let held = honours.medal(mode);
            let reached = honours.reached(mode).map(|value| locale.measured(medals.measure, value));
            let texts = [&locale.mode_name(mode), &next_medal(locale, medals, held), &reached.unwrap_or_default()];
            let rect = form.row(ENTRY_HEIGHT);
            if form.entry(rect, &format!("mode-{}", mode.id.unwrap_or_default()), texts.map(String::as_str), 42.0) {
                choose(Mode::clone(mode), None, commands);
            }
            paint_held(&kit, form.painter(), pos2(rect.left() + 29.0, rect.center().y), 16.0, held);
        }
        form.note("medals-note");
    });
}
