//! Where the time of a race went: its hesitations, and each finesse fault with the right keys.

use bevy::prelude::*;
use stackwell_coach::review::Review;

use super::{paged, sentences};
use crate::{
    features::{practice::Train, review::Inspect},
    session::{DrillSteps, SetBookmark, Trainer},
    ui::screens::history::ENTRY_HEIGHT,
    widgets::Form,
};

const MOST_DRILLED: usize = 20;

/// The page that each list is on.
#[derive(Default)]
pub(super) struct Pages {
    hesitations: usize,
    faults: usize,
}

pub(super) fn show(form: &mut Form, review: &Review, pages: &mut Pages, commands: &mut Commands) {
    let locale = &form.kit.locale;
    let pace = &review.pace;
    let in_seconds = |ms| locale.with("unit-seconds", sentences::seconds(locale, ms));
    let entry = |form: &mut Form, name: &str, turn: usize, detail: &str, figure: &str| {
        let piece = review.notes[turn].piece;
        let letter = review.outline_on_floor(turn).letter;
        let title = format!("{} · {letter}", locale.with("review-piece", piece));
        let rect = form.row(ENTRY_HEIGHT);
        form.entry(rect, &format!("{name}-{piece}"), [&title, detail, figure], 0.0).then_some(Inspect(piece))
    };
    let mut chosen = None;

    form.section(locale.get("review-time"));
    let facts = [
        ("review-usual-piece", locale.with("unit-ms", pace.usual_ms)),
        ("review-hesitations", in_seconds(pace.hesitation_ms())),
        ("figure-finesse-faults", in_seconds(pace.fault_ms())),
    ];
    form.facts(&facts.map(|(id, value)| (locale.get(id).into(), value)));
    for &(turn, extra_ms) in paged(form, "review-hesitations", &pace.hesitations, &mut pages.hesitations) {
        let detail = locale.with("review-took", sentences::seconds(locale, review.time_ms(turn)));
        chosen = entry(form, "slow", turn, &detail, &format!("+{}", in_seconds(extra_ms))).or(chosen);
    }
    for &turn in paged(form, "figure-finesse-faults", &pace.faults, &mut pages.faults) {
        let keys = sentences::right_keys(locale, review, turn).unwrap_or_default();
        let wasted = locale.format("review-wasted-keys", [("count", review.notes[turn].wasted_keys.into())]);
        chosen = entry(form, "fault", turn, &keys, &wasted).or(chosen);
    }
    if !pace.faults.is_empty() && form.button("drill-faults") {
        let faults = pace.faults.iter().take(MOST_DRILLED).map(|&turn| review.outline_on_floor(turn)).collect();
        commands.trigger(SetBookmark);
        commands.trigger(Train::from_review(Trainer::Faults(DrillSteps::new(faults))));
    }
    if let Some(inspect) = chosen {
        commands.trigger(inspect);
    }
}
