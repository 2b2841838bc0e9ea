//! Telling the player something, from any layer. `ui` shows it.

use bevy::prelude::*;
use stackwell_engine::fields::Fault;
use stackwell_store::Error;

use crate::base::locale::Locale;

/// A cause has to be whole to be recognised, so more of it is kept than is shown.
const MOST_KEPT_CHARS: usize = 2000;
const MOST_SHOWN_CHARS: usize = 400;

#[derive(Event, Clone, PartialEq)]
pub(crate) struct Notice {
    /// A message that takes `detail` as its `$value`. A problem's detail is its cause, in English until it is shown.
    pub id: &'static str,
    pub detail: String,
    pub is_problem: bool,
}

impl Notice {
    pub fn news(id: &'static str, detail: impl ToString) -> Self {
        Self { id, detail: detail.to_string().chars().take(MOST_KEPT_CHARS).collect(), is_problem: false }
    }

    pub fn problem(id: &'static str, detail: impl ToString) -> Self {
        Self { is_problem: true, ..Self::news(id, detail) }
    }

    pub fn text(&self, locale: &Locale) -> String {
        let detail = if self.is_problem { locale.cause(&self.detail) } else { self.detail.clone() };
        locale.with(self.id, detail.chars().take(MOST_SHOWN_CHARS).collect::<String>())
    }

    /// For a file that opened, but perhaps not as its author meant.
    pub fn warning(fault: &Fault) -> Self {
        Self::problem("notice-warning", without_folder(fault))
    }

    /// For a stored file that was left out.
    pub fn cannot_read(error: &Error) -> Self {
        Self::problem("notice-cannot-read", in_plain_words(error))
    }

    /// Which of the store's files was being written means nothing to a player, so only the log has it.
    pub fn cannot_save(error: &Error) -> Self {
        warn!("could not save {error}");
        match error {
            Error::Refused { reason, .. } => Self::problem("notice-cannot-save", reason),
            Error::Unreadable { source, .. } => Self::problem("notice-cannot-save", source),
            Error::Mode(fault) => Self::problem("notice-cannot-save", without_folder(fault)),
        }
    }
}

/// A store's error, with the name of the file to blame but not the way to it.
pub(crate) fn in_plain_words(error: &Error) -> String {
    match error {
        Error::Refused { key, reason } => format!("{}: {reason}", file_name(key)),
        Error::Unreadable { key, source } => format!("{}: {source}", file_name(key)),
        Error::Mode(fault) => without_folder(fault).to_string(),
    }
}

fn without_folder(fault: &Fault) -> Fault {
    let mut fault = fault.clone();
    fault.place.file = file_name(&fault.place.file).into();
    fault
}

fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}
