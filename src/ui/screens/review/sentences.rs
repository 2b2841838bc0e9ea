//! What a review says, in the player's language.

use stackwell_coach::{
    exercise,
    review::{Finding, Grade, Review},
};

use crate::base::locale::Locale;

pub(super) fn seconds(locale: &Locale, ms: u32) -> String {
    locale.decimal(f64::from(ms) / 1000.0, 1)
}

fn opener_name(locale: &Locale, index: usize) -> String {
    locale.word("opener", &exercise::openers()[index].id)
}

pub(super) fn finding(locale: &Locale, finding: Finding) -> String {
    let of_time =
        |id, count: u32, ms| locale.format(id, [("count", count.into()), ("seconds", seconds(locale, ms).into())]);
    let of_rows = |id, rows: u32, pieces: u32| locale.format(id, [("rows", rows.into()), ("pieces", pieces.into())]);
    match finding {
        Finding::LostAt { piece, reason } => locale
            .format("finding-lost-at", [("number", piece.into()), ("reason", locale.named("reason", reason).into())]),
        Finding::Overwhelmed { rows, pieces } => of_rows("finding-overwhelmed", rows, pieces),
        Finding::LowAttack { rows, pieces } => of_rows("finding-low-attack", rows, pieces),
        Finding::Habit { habit, percent } => {
            let reason = locale.named("reason", habit.reason);
            locale.format(
                "finding-habit",
                [("reason", reason.into()), ("count", habit.count.into()), ("percent", percent.into())],
            )
        }
        Finding::Hesitations { count, ms } => of_time("finding-hesitations", count, ms),
        Finding::Finesse { faults, ms } => of_time("finding-finesse", faults, ms),
        Finding::Opener(index) => locale.with("finding-opener", opener_name(locale, index)),
        Finding::GreatMoves(count) => locale.format("finding-great", [("count", count.into())]),
        other => other.in_english(),
    }
}

/// "Piece 12: covers a hole".
pub(super) fn fault(locale: &Locale, review: &Review, turn: usize) -> String {
    let reason = locale.named("reason", review.turns[turn].judgement.reason);
    locale.format("review-mistake", [("number", review.notes[turn].piece.into()), ("reason", reason.into())])
}

/// A turn's grade with its reason, and a sentence that explains it.
pub(super) fn verdict(locale: &Locale, review: &Review, turn: usize) -> (String, String) {
    let (note, reason) = (review.notes[turn], review.turns[turn].judgement.reason);
    let grade = locale.named("grade", note.grade);
    match note.opener {
        Some(index) => (format!("{grade} · {}", opener_name(locale, index)), locale.named("praise", note.grade)),
        None if note.grade <= Grade::Good => (grade, locale.named("praise", note.grade)),
        None => (format!("{grade} · {}", locale.named("reason", reason)), locale.named("why", reason)),
    }
}

/// The fewest keys for a turn's placement, if the player used more.
pub(super) fn right_keys(locale: &Locale, review: &Review, turn: usize) -> Option<String> {
    let keys: Vec<String> = review.right_keys(turn)?.into_iter().map(|press| locale.press(press)).collect();
    Some(if keys.is_empty() { locale.get("review-only-drop").into() } else { keys.join(" → ") })
}
