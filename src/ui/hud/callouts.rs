//! A word for a spin, a combo or a perfect clear, and Conveyor's points.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Rect, vec2},
};
use stackwell_engine::{Event, Lock, Spin, rules::Scoring};

use crate::{
    FrameSystems,
    board::{Board, BoardEvent, Reseated},
    locale::Locale,
    session::Session,
    tick::Clock,
    ui::{
        UiSystems,
        kit::{Kit, heading},
    },
};

const SECONDS: f32 = 1.2;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Callouts>()
        .add_systems(Update, (age, call_out_clears).chain().in_set(FrameSystems::Present))
        .add_systems(EguiPrimaryContextPass, draw.in_set(UiSystems::Screens).before(crate::ui::screens::ScreenSystems));
}

#[derive(Resource, Default)]
pub(crate) struct Callouts(Vec<Callout>);

struct Callout {
    seat: usize,
    /// As fractions of the well, from its top-left corner.
    place: egui::Vec2,
    large: String,
    small: String,
    age: f32,
}

impl Callouts {
    pub fn add(&mut self, place: egui::Vec2, large: String, small: String) {
        self.0.push(Callout { seat: 0, place, large, small, age: 0.0 });
    }
}

fn age(mut callouts: ResMut<Callouts>, clock: Res<Clock>, mut reseated: MessageReader<Reseated>) {
    let jumped = reseated.read().count() > 0;
    callouts.0.retain_mut(|callout| {
        callout.age += clock.delta.as_secs_f32() / SECONDS;
        callout.age < 1.0 && !jumped
    });
}

fn call_out_clears(
    mut events: MessageReader<BoardEvent>,
    mut callouts: ResMut<Callouts>,
    board: Res<Board>,
    locale: Res<Locale>,
) {
    let Some(game) = board.first() else { return events.clear() };
    // The practice room's banner has the top of the well.
    let place = vec2(0.5, if game.rules().locking.needs_gravity { 0.55 } else { 0.22 });
    for event in events.read().filter(|event| event.seat == 0 || game.rules().versus) {
        match event.event {
            Event::Locked(lock) => {
                let mut words = words(&locale, &lock, game.rules().scoring == Scoring::Guideline).into_iter();
                if let Some(large) = words.next() {
                    callouts.0.retain(|callout| callout.seat != event.seat);
                    let small = words.collect::<Vec<_>>().join(" · ");
                    callouts.0.push(Callout { seat: event.seat, place, large, small, age: 0.0 });
                }
            }
            Event::LevelUp => {
                callouts.add(place + vec2(0.0, 0.11), String::new(), locale.with("callout-level", game.stats().level))
            }
            _ => {}
        }
    }
}

/// The rarest first. Chains are named only where they score.
fn words(locale: &Locale, lock: &Lock, pays_chains: bool) -> Vec<String> {
    let lines = (lock.lines > 0).then(|| locale.word("callout-lines", &lock.lines.min(5).to_string()));
    let clear = match lock.spin {
        Spin::None => lines.filter(|_| lock.lines >= 4),
        spin => Some([locale.named("callout-spin", spin)].into_iter().chain(lines).collect::<Vec<_>>().join(" ")),
    };
    let words = [
        lock.perfect_clear.then(|| locale.get("callout-perfect-clear").into()),
        clear,
        (pays_chains && lock.back_to_back).then(|| locale.get("callout-back-to-back").into()),
        (pays_chains && lock.combo > 0).then(|| locale.with("callout-combo", lock.combo)),
    ];
    words.into_iter().flatten().collect()
}

fn draw(kit: Kit, callouts: Res<Callouts>, session: If<Res<Session>>) {
    let backing = kit.theme.well_of(&session.mode.look);
    for (callout, well) in callouts.0.iter().filter_map(|callout| Some((callout, kit.layout.wells.get(callout.seat)?)))
    {
        let size = (well.rect.width() * 0.085).clamp(15.0, 32.0);
        let mut painter = kit.painter();
        painter.set_opacity((3.0 * (1.0 - callout.age)).min(1.0));
        let rise = if kit.theme.is_still { 0.0 } else { callout.age * size };
        let line = Rect::from_center_size(
            well.rect.lerp_inside(callout.place) - vec2(0.0, rise),
            vec2(well.rect.width() - 12.0, 1.2 * size),
        );
        let (ink, accent) = match crate::theme::ink_on(backing) {
            ink if session.mode.look.board.is_some() => (ink, ink),
            _ => (kit.theme.text, kit.theme.accent),
        };
        for (text, line, size, color) in [
            (&callout.large, line, size, ink),
            (&callout.small, line.translate(vec2(0.0, 1.1 * size)), 0.65 * size, accent),
        ] {
            // An edge in the well's colour keeps it readable over blocks.
            for nudge in [vec2(1.5, 1.5), vec2(-1.5, 1.5), vec2(1.5, -1.5), vec2(-1.5, -1.5)] {
                kit.fit(&painter, line.translate(nudge), Align2::CENTER_CENTER, text, heading(size), backing);
            }
            kit.fit(&painter, line, Align2::CENTER_CENTER, text, heading(size), color);
        }
    }
}
