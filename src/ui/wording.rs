//! Modes, times and results in the player's language.

use stackwell_engine::{
    Outcome, Spin, Summary,
    fields::Word,
    finesse::Press,
    mode::{self, Figure, Measure, Mode, ModeRef, is_stage_id},
    rules::{ClearKind, Rank},
    timeline::{Fairness, Record, Setup, Terms},
    versus::{Match, Opponent},
};
use stackwell_store::{Row, Tally};

pub(super) use crate::base::locale::clock;
use crate::{
    base::{
        locale::{Locale, message_id},
        settings::Action,
    },
    session::Session,
};

/// A phrase from the middle of a sentence, to stand as a title.
pub(super) fn capitalised(phrase: &str) -> String {
    let mut letters = phrase.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The figure by which two games are compared while they are under way, with its value.
pub(super) fn headway(rank: Rank, summary: &Summary) -> (Figure, u64) {
    match rank {
        Rank::Score => (Figure::Score, summary.score),
        Rank::Level => (Figure::Level, summary.level.into()),
        Rank::Time | Rank::Lines | Rank::Endurance => (Figure::Lines, summary.lines.into()),
    }
}

/// The revision of a built-in mode, if a later one has replaced it.
fn earlier_revision(reference: &ModeRef) -> Option<u16> {
    let ModeRef::BuiltIn { id, revision, .. } = reference else { return None };
    let current = mode::all_built_in().find(|mode| mode.id == Some(id))?;
    Some(*revision).filter(|&revision| revision < current.revision())
}

impl Locale {
    /// The figure that a game is ranked by. Among games that were won, the time breaks the tie.
    pub(super) fn result(&self, rank: Rank, summary: &Summary) -> String {
        let is_won = summary.outcome == Some(Outcome::Won);
        let with_time =
            |reached: String| if is_won { format!("{reached} · {}", clock(summary.time_ms)) } else { reached };
        match rank {
            Rank::Score => self.grouped(summary.score),
            Rank::Time if !is_won => "—".into(),
            Rank::Time | Rank::Endurance => self.exact_clock(summary.time_ms),
            Rank::Lines => with_time(self.format("result-lines", [("count", summary.lines.into())])),
            Rank::Level => with_time(self.with("unit-levels-start", summary.level)),
        }
    }

    /// What a medal asks for, or what a game reached towards one.
    pub(super) fn measured(&self, measure: Measure, value: u64) -> String {
        match measure {
            Measure::Time | Measure::Endurance if value.is_multiple_of(1000) => clock(value as u32),
            Measure::Time | Measure::Endurance => self.exact_clock(value as u32),
            Measure::Pieces => self.format("result-pieces", [("count", value.into())]),
            Measure::Lines => self.format("result-lines", [("count", value.into())]),
            Measure::Level => self.with("unit-levels-start", value),
            Measure::Bot => self.with("opponent-level", value),
            _ => self.grouped(value),
        }
    }

    /// A player's own names are never translated.
    pub(super) fn mode_name(&self, mode: &Mode) -> String {
        mode.id.and_then(|id| self.try_get(&format!("mode-{id}"))).unwrap_or(&mode.name).into()
    }

    pub(super) fn mode_about(&self, mode: &Mode) -> String {
        let about = mode.id.and_then(|id| self.try_get(&format!("about-{id}"))).unwrap_or(&mode.about);
        if about.is_empty() { self.rules_in_brief(mode) } else { about.into() }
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
        if let Some(revision) = earlier_revision(mode) {
            parts.push(self.with("terms-revision", revision));
        }
        if matches!(mode, ModeRef::BuiltIn { id, .. } if is_stage_id(id)) {
            parts.insert(0, self.get("screen-journey").into());
        } else if let Some(versus) = terms.versus {
            parts.push(self.opponent_name(versus.opponent));
        }
        if terms.daily.is_some() {
            parts.push(self.get("screen-daily").into());
        }
        if let Some(percent) = terms.slowed_to {
            parts.push(self.with("terms-slowed", percent));
        }
        if terms.played_on {
            parts.push(self.get("terms-played-on").into());
        }
        parts.join(" · ")
    }

    /// A game's title in the records, with what sets it apart there.
    pub(super) fn row_title(&self, row: &Row) -> String {
        let title = self.game_title(&row.mode, &row.terms);
        let label = if row.is_imported() { Some(self.get("terms-imported")) } else { self.unfairness(row.fairness()) };
        match label {
            Some(label) => format!("{title} · {label}"),
            None => title,
        }
    }

    /// "ana · bo won". An import can be of anybody, so no side is called the player's.
    pub(super) fn imported_players(&self, record: &Record) -> String {
        let describe = |side: &Record| {
            let player = side.origin().map_or("", |origin| origin.player);
            let has_won = record.opponent.is_some() && side.ending.summary.outcome == Some(Outcome::Won);
            if has_won { self.with("imported-winner", player) } else { player.into() }
        };
        record.sides().map(describe).collect::<Vec<_>>().join(" · ")
    }

    /// For a duel it is the length, which both sides share.
    pub(super) fn imported_result(&self, record: &Record, rank: Rank) -> String {
        let summary = &record.ending.summary;
        if record.opponent.is_some() { clock(summary.time_ms) } else { self.result(rank, summary) }
    }

    /// A game's title, with the score of its match if it has one.
    pub(super) fn unfinished_title(&self, setup: &Setup) -> String {
        let title = self.game_title(&setup.mode, &setup.terms);
        match setup.terms.versus {
            Some(Match { wins: [ours, theirs], .. }) => format!("{title} · {ours} : {theirs}"),
            None => title,
        }
    }

    pub(super) fn unfairness(&self, fairness: Fairness) -> Option<&str> {
        match fairness {
            Fairness::Fair => None,
            Fairness::KnownPieces => Some(self.get("terms-known-pieces")),
            _ => Some(self.get("terms-altered")),
        }
    }

    /// "2 h 5 min".
    pub(super) fn hours_and_minutes(&self, minutes: u64) -> String {
        self.format("hours-and-minutes", [("hours", (minutes / 60).into()), ("minutes", (minutes % 60).into())])
    }

    /// "3 won, 2 lost".
    pub(super) fn tally(&self, tally: Tally) -> String {
        self.format("tally", [("won", tally.won.into()), ("lost", tally.lost.into())])
    }

    pub(super) fn opponent_name(&self, opponent: Opponent) -> String {
        match opponent {
            Opponent::Level(level) => self.with("opponent-level", level),
            Opponent::Paced { level, piece_ms } => {
                format!("{} · {}", self.with("opponent-level", level), self.pace(piece_ms))
            }
            Opponent::Friend => self.get("opponent-friend").into(),
            Opponent::Program => self.get("opponent-program").into(),
        }
    }

    /// "1.50 pieces/s".
    pub(super) fn pace(&self, piece_ms: u16) -> String {
        self.with("unit-pace", self.ratio(1000.0, piece_ms.into()))
    }

    /// A clear that a mission asks for, as in "T-spin Double".
    pub(super) fn wanted_clear(&self, kind: ClearKind) -> String {
        let mut words = Vec::new();
        let letter = kind.letter.map(char::from);
        match (kind.spin, letter) {
            (Some(spin @ (Spin::Mini | Spin::Full)), Some(letter)) => {
                words.push(self.with(&message_id("callout-spin", spin.word()), letter))
            }
            (Some(spin), _) => {
                words.extend(letter.map(String::from).into_iter().chain([self.named("wanted-spin", spin)]))
            }
            (None, _) => words.extend(letter.map(String::from)),
        }
        words.extend(kind.lines.map(|lines| self.word("callout-lines", &lines.to_string())));
        if kind.is_perfect {
            words.push(self.get("callout-perfect-clear").into());
        }
        if words.is_empty() { self.get("figure-clears").into() } else { words.join(" ") }
    }

    /// One key of a piece's finesse, as in "Move left, held to the wall".
    pub(super) fn press(&self, press: Press) -> String {
        match press {
            Press::Tap(button) => self.named("action", Action::of(button)),
            Press::ToWall(button) => self.with("finesse-hold", self.named("action", Action::of(button))),
        }
    }

    /// Who plays a seat of the game on the board.
    pub(super) fn player_name(&self, session: &Session, seat: usize) -> String {
        match session.names.get(seat) {
            Some(name) if name.is_empty() => self.with("player-number", seat + 1),
            Some(name) => name.clone(),
            None if seat > 0 && session.mode.is_stage() => self.mode_name(&session.mode),
            None => self.seat_name(session.terms.versus, seat),
        }
    }

    /// A round that is not part of a match, such as one of the arena's, calls its seats A, B and so on.
    pub(super) fn seat_name(&self, versus: Option<Match>, seat: usize) -> String {
        match (versus.map(|versus| versus.opponent), seat) {
            (Some(Opponent::Friend), 0) => self.get("left-player").into(),
            (Some(Opponent::Friend), _) => self.get("right-player").into(),
            (Some(_), 0) => self.get("you").into(),
            (Some(opponent), _) => self.opponent_name(opponent),
            (None, _) => ('A'..='Z').nth(seat).map_or_else(|| (seat + 1).to_string(), String::from),
        }
    }
}
