//! Modes, times and results in the player's language.

use stackwell_engine::{
    Outcome, Summary,
    fields::Word,
    mode::{Mode, ModeRef},
    rules::Rank,
    timeline::Terms,
    versus::{Match, Opponent},
};

use crate::locale::Locale;

/// `1:05`, or `1:02:05`.
pub(super) fn clock(ms: u32) -> String {
    let (minutes, seconds) = (ms / 60_000, ms / 1000 % 60);
    if minutes < 60 {
        format!("{minutes}:{seconds:02}")
    } else {
        format!("{}:{:02}:{seconds:02}", minutes / 60, minutes % 60)
    }
}

pub(super) fn exact_clock(ms: u32) -> String {
    format!("{}.{:03}", clock(ms), ms % 1000)
}

/// `12,345`.
pub(super) fn grouped(number: u64) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}

/// A quotient to two places, and 0 while there is nothing to divide by.
pub(super) fn ratio(above: f64, below: f64) -> String {
    format!("{:.2}", if below > 0.0 { above / below } else { 0.0 })
}

/// The figure that a game is ranked by.
pub(super) fn result(rank: Rank, summary: &Summary) -> String {
    match rank {
        Rank::Score => grouped(summary.score),
        Rank::Time if summary.outcome == Some(Outcome::Won) => exact_clock(summary.time_ms),
        Rank::Time => "—".into(),
    }
}

impl Locale {
    /// A player's own names are never translated.
    pub(super) fn mode_name(&self, mode: &Mode) -> String {
        mode.id.and_then(|id| self.try_get(&format!("mode-{id}"))).unwrap_or(&mode.name).into()
    }

    pub(super) fn mode_about(&self, mode: &Mode) -> String {
        mode.id.and_then(|id| self.try_get(&format!("about-{id}"))).unwrap_or(&mode.about).into()
    }

    /// One value of a mode's field, as in "40 lines" or "Endless".
    pub(super) fn choice(&self, field: &str, value: &str) -> String {
        let field = field.replace(['.', '_'], "-");
        let named = self.word(&format!("choice-{field}"), value);
        let unit = format!("unit-{field}");
        if named == value && self.try_get(&unit).is_some() { self.with(&unit, value) } else { named }
    }

    /// "Sprint · 40 lines · SRS".
    pub(super) fn game_title(&self, mode: &ModeRef, terms: &Terms) -> String {
        let mut parts = match mode {
            ModeRef::BuiltIn { id, choices, .. } => [self.word("mode", id)]
                .into_iter()
                .chain(choices.iter().map(|(field, value)| self.choice(field, value)))
                .collect(),
            ModeRef::Custom { name, .. } => vec![name.clone()],
        };
        parts.extend(terms.versus.map(|versus| self.opponent_name(versus.opponent)));
        parts.extend(terms.daily.map(|_| self.get("daily").into()));
        parts.extend(terms.slowed_to.map(|percent| self.with("terms-slowed", percent)));
        parts.extend(terms.played_on.then(|| self.get("terms-played-on").into()));
        parts.join(" · ")
    }

    pub(super) fn opponent_name(&self, opponent: Opponent) -> String {
        match opponent {
            Opponent::Level(level) => self.with("opponent-level", level),
            Opponent::Friend => self.get("opponent-friend").into(),
            Opponent::Program => self.get("opponent-program").into(),
        }
    }

    /// The arena's replays have no match, and call their sides A and B.
    pub(super) fn side_names(&self, versus: Option<Match>) -> [String; 2] {
        match versus.map(|versus| versus.opponent) {
            Some(Opponent::Friend) => ["left-player", "right-player"].map(|id| self.get(id).into()),
            Some(opponent) => [self.get("you").into(), self.opponent_name(opponent)],
            None => ["A", "B"].map(String::from),
        }
    }

    pub(super) fn named<T: Word>(&self, kind: &str, value: T) -> String {
        self.word(kind, value.word())
    }
}
