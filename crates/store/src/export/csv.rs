//! The history as a spreadsheet.

use stackwell_engine::{fields::Word, mode::ModeRef};

use crate::Row;

/// Starts with a byte-order mark, without which Excel misreads names that are not ASCII.
pub fn csv(rows: &[Row]) -> String {
    let mut out =
        String::from("\u{FEFF}started_utc,mode,options,terms,outcome,time_ms,score,lines,level,pieces,keys\r\n");
    for row in rows {
        let (mode, options) = match &row.mode {
            ModeRef::BuiltIn { id, choices, .. } => {
                (id, choices.iter().map(|(field, value)| format!("{field}={value}")).collect())
            }
            ModeRef::Custom { name, .. } => (name, Vec::new()),
        };
        let slowed = row.terms.slowed_to.map(|percent| format!("slowed={percent}"));
        let terms = [
            slowed,
            row.terms.played_on.then(|| "played-on".into()),
            row.terms.daily.map(|_| "daily".into()),
            row.terms.versus.map(|versus| versus.label()),
        ];
        let terms: Vec<String> = terms.into_iter().flatten().collect();
        let summary = row.summary;
        let outcome = summary.outcome.map_or("", Word::word);
        let texts = [&utc(row.started_at_ms), mode, &options.join(" "), &terms.join(" "), outcome].map(cell);
        let numbers = [
            summary.time_ms.into(),
            summary.score,
            summary.lines.into(),
            summary.level.into(),
            summary.pieces.into(),
            summary.keys.into(),
        ];
        out += &format!("{},{}\r\n", texts.join(","), numbers.map(|number| number.to_string()).join(","));
    }
    out
}

/// An apostrophe keeps a spreadsheet from running a name such as `=1+1`.
fn cell(text: &str) -> String {
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    let needs_quotes = text.contains([',', ';', '"', '\t', '\r', '\n']);
    if needs_quotes { format!("\"{guard}{}\"", text.replace('"', "\"\"")) } else { format!("{guard}{text}") }
}

/// Unix time as `2026-03-01 14:05`.
pub fn utc(unix_ms: u64) -> String {
    let (days, minutes) = (unix_ms / 86_400_000, unix_ms / 60_000 % 1440);
    // Counting years from 1 March puts each leap day last.
    let since_year_0 = days + 719_468;
    let (era, day_of_era) = (since_year_0 / 146_097, since_year_0 % 146_097);
    let year_of_era = (day_of_era - day_of_era / 1460 + day_of_era / 36_524 - day_of_era / 146_096) / 365;
    let day_of_year = day_of_era - (365 * year_of_era + year_of_era / 4 - year_of_era / 100);
    let months_from_march = (5 * day_of_year + 2) / 153;
    let day = day_of_year - (153 * months_from_march + 2) / 5 + 1;
    let month = (months_from_march + 2) % 12 + 1;
    let year = era * 400 + year_of_era + u64::from(month <= 2);
    format!("{year}-{month:02}-{day:02} {:02}:{:02}", minutes / 60, minutes % 60)
}
