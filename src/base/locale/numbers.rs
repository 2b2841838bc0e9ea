//! Numbers, times and dates, as the player's language writes them.

use std::fmt::Display;

use chrono::{DateTime, Datelike, Local, Timelike};

use super::{Locale, SystemLanguages};
use crate::base::languages::standard_tags;

/// By the Unicode CLDR, these write `12,345.5` although their language's own file does not.
const REGIONS_WITH_A_DECIMAL_POINT: [&str; 13] = [
    "es-419", "es-BZ", "es-CU", "es-DO", "es-GT", "es-HN", "es-MX", "es-NI", "es-PA", "es-PE", "es-PR", "es-SV",
    "es-US",
];

/// `1:05`, or `1:02:05`, which every language reads.
pub(crate) fn clock(ms: u32) -> String {
    let minutes = ms / 60_000;
    let seconds = ms / 1000 % 60;
    if minutes < 60 {
        format!("{minutes}:{seconds:02}")
    } else {
        format!("{}:{:02}:{seconds:02}", minutes / 60, minutes % 60)
    }
}

impl Locale {
    /// Follows the region that the system gives for this language, where that writes numbers otherwise.
    pub(super) fn in_region(mut self, system: &SystemLanguages) -> Self {
        let own = standard_tags(&system.0).into_iter().find(|wanted| wanted.starts_with(self.tag));
        if own.is_some_and(|own| REGIONS_WITH_A_DECIMAL_POINT.contains(&own.as_str())) {
            for (id, mark) in [("number-decimal", "."), ("number-thousands", ",")] {
                self.plain.insert(id.into(), mark.to_owned().into());
            }
        }
        self
    }

    /// `12,345`.
    pub fn grouped(&self, number: u64) -> String {
        if number < 1000 {
            return number.to_string();
        }
        format!("{}{}{:03}", self.grouped(number / 1000), self.get("number-thousands"), number % 1000)
    }

    /// `7.50`, with that many places.
    pub fn decimal(&self, number: impl Into<f64>, places: usize) -> String {
        format!("{:.places$}", number.into()).replace('.', self.get("number-decimal"))
    }

    /// A quotient to two places, and 0 while there is nothing to divide by.
    pub fn ratio(&self, above: f64, below: f64) -> String {
        self.decimal(if below > 0.0 { above / below } else { 0.0 }, 2)
    }

    pub fn percent(&self, number: impl Display) -> String {
        self.with("unit-percent", number)
    }

    /// Tenths of a percent, as `87.5%`.
    pub fn accuracy(&self, tenths: u32) -> String {
        self.percent(self.decimal(f64::from(tenths) / 10.0, 1))
    }

    /// `1:05.250`.
    pub fn exact_clock(&self, ms: u32) -> String {
        format!("{}{}{:03}", clock(ms), self.get("number-decimal"), ms % 1000)
    }

    /// A difference in time, as `+1.25` or `−0.40`.
    pub fn signed_seconds(&self, ms: i64) -> String {
        let sign = if ms < 0 { '−' } else { '+' };
        format!("{sign}{}{}{:02}", ms.abs() / 1000, self.get("number-decimal"), ms.abs() % 1000 / 10)
    }

    /// Unix time as `1 Mar 2026, 14:05`, in the player's time zone. Empty for a time that the calendar does not reach.
    pub fn local_time(&self, unix_ms: u64) -> String {
        let time = i64::try_from(unix_ms).ok().and_then(DateTime::from_timestamp_millis);
        // Far from today, moving a time into a zone could leave the calendar.
        let Some(time) = time.filter(|time| time.year() <= 9999) else { return String::new() };
        self.date_and_time(time.with_timezone(&Local))
    }

    pub fn date_and_time(&self, time: impl Datelike + Timelike) -> String {
        let parts = [
            ("year", time.year().into()),
            ("month", time.month().into()),
            ("day", time.day().into()),
            ("hour", time.hour().into()),
            ("minute", format!("{:02}", time.minute()).into()),
        ];
        self.format("date-and-time", parts)
    }
}
