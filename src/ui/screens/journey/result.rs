//! What a stage's result has that others lack: the coach's tip, and the way on.

use bevy::prelude::*;
use stackwell_engine::fields::Word;
use stackwell_journey::{is_open, stages};
use stackwell_store::Honours;

use crate::{
    base::locale::message_id,
    features::journey::{OpenStage, ShowDemonstration},
    session::{GameResult, Leave, Restart, Watch},
    widgets::Form,
};

const TIP_HEIGHT: f32 = 54.0;

pub(in crate::ui::screens) fn show_tip(form: &mut Form, result: &GameResult) {
    // Its room is kept, so that the buttons do not move when it comes.
    let rect = form.row(TIP_HEIGHT);
    let Some(tip) = result.tip else { return };
    let text = form.kit.locale.format(&message_id("tip", tip.kind.word()), [("value", tip.value.into())]);
    form.wrapped(rect, &text, 15, form.kit.theme.text);
    form.kit.announce(&text);
}

/// The first stage after this one that waits to be cleared, now that this one is.
fn next_to_clear(won: &str, honours: &Honours) -> Option<&'static str> {
    let is_cleared = |id: &str| id == won || honours.has_cleared(id);
    stages().skip_while(|&id| id != won).find(|id| !is_cleared(id) && is_open(id, is_cleared))
}

/// `is_stray` is whether the last press was one that was still meant for the game.
pub(in crate::ui::screens) fn offer_stage_buttons(
    form: &mut Form,
    id: &'static str,
    result: &GameResult,
    honours: &Honours,
    is_stray: bool,
    commands: &mut Commands,
) {
    let has_cleared = result.has_earned_medal();
    let next = next_to_clear(id, honours).filter(|_| has_cleared);
    let (first, others): (_, &[&str]) = match (has_cleared, next) {
        (true, Some(_)) => ("next-stage", &["retry", "watch", "map"]),
        (true, None) => ("map", &["retry", "watch"]),
        (false, _) => ("retry", &["show-me", "watch", "map"]),
    };
    let chosen = form.primary(first, None).then_some(first).or(form.buttons(others));
    match (chosen.filter(|_| !is_stray), next, &result.run) {
        (Some("next-stage"), Some(next), _) => commands.trigger(OpenStage(next)),
        (Some("retry"), ..) => commands.trigger(Restart),
        (Some("watch"), _, Some(run)) => commands.trigger(Watch(run.clone())),
        (Some("map"), ..) => commands.trigger(Leave),
        (Some("show-me"), ..) => {
            commands.trigger(OpenStage(id));
            commands.trigger(ShowDemonstration);
        }
        _ => {}
    }
}
