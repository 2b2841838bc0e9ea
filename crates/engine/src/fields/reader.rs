//! Takes typed values out of [`Fields`]. A bad one is noted and reads as its default, so that reading always finishes.

use std::{collections::BTreeSet, fmt::Display, ops::RangeInclusive};

use super::{Fault, Fields, Value, Word, suggest};

pub struct Reader<'a> {
    fields: &'a Fields,
    asked: BTreeSet<String>,
    faults: Vec<Fault>,
}

impl<'a> Reader<'a> {
    pub fn new(fields: &'a Fields) -> Self {
        Self { fields, asked: BTreeSet::new(), faults: Vec::new() }
    }

    /// `None` if the field is absent or `convert` refuses it.
    pub fn read<T>(&mut self, field: &str, convert: impl FnOnce(&Value) -> Result<T, String>) -> Option<T> {
        self.asked.insert(field.into());
        convert(self.fields.get(field)?).map_err(|reason| self.refuse(field, reason)).ok()
    }

    pub fn number<T>(&mut self, field: &str, range: RangeInclusive<T>, default: T) -> T
    where
        T: TryFrom<i64> + PartialOrd + Display,
    {
        self.read(field, |value| value.number(&range)).unwrap_or(default)
    }

    pub(crate) fn flag(&mut self, field: &str, default: bool) -> bool {
        self.read(field, Value::flag).unwrap_or(default)
    }

    pub(crate) fn word<T: Word>(&mut self, field: &str, default: T) -> T {
        self.read(field, Value::word).unwrap_or(default)
    }

    pub fn text(&mut self, field: &str) -> Option<String> {
        self.read(field, Value::text)
    }

    pub(crate) fn numbers(&mut self, field: &str, range: RangeInclusive<u32>) -> Vec<u32> {
        self.read(field, |value| value.list(|item| item.number(&range))).unwrap_or_default()
    }

    pub(crate) fn pair(&mut self, field: &str, range: RangeInclusive<i32>) -> Option<(i32, i32)> {
        self.read(field, |value| value.pair(&range))
    }

    pub(crate) fn pairs(&mut self, field: &str, range: RangeInclusive<i32>) -> Vec<(i32, i32)> {
        self.read(field, |value| value.list(|item| item.pair(&range))).unwrap_or_default()
    }

    /// The rest of each name that starts with `prefix`, in the order written.
    pub(crate) fn names_under(&self, prefix: &str) -> Vec<&'a str> {
        let entries = self.fields.entries.iter();
        let mut names: Vec<_> =
            entries.filter_map(|(name, entry)| Some((entry.1.line, name.strip_prefix(prefix)?))).collect();
        names.sort();
        names.into_iter().map(|(_, name)| name).collect()
    }

    pub(crate) fn refuse(&mut self, field: &str, reason: impl Into<String>) {
        self.faults.push(self.fields.fault(field, reason));
    }

    /// For a clash between fields: blames one that this file sets, rather than one that it inherits.
    pub(crate) fn refuse_among(&mut self, fields: &[&str], reason: impl Into<String>) {
        let is_own = |field: &&&str| {
            let entry = self.fields.entries.get(**field);
            entry.is_some_and(|(_, place)| place.file == self.fields.file || place.line == 0)
        };
        self.refuse(fields.iter().find(is_own).unwrap_or(&fields[0]), reason);
    }

    /// Every value that was refused. Fields that nobody asked for are let be.
    pub fn into_faults(self) -> Vec<Fault> {
        self.faults
    }

    /// Fails on the first fault. An unknown field comes first, as a misspelling often causes the others.
    pub(crate) fn finish_strictly(self) -> Result<(), Fault> {
        let unknown = self.fields.entries.iter().filter(|(field, _)| !self.asked.contains(*field));
        match unknown.min_by_key(|(_, (_, place))| place.line) {
            Some((field, _)) => Err(self.fields.fault(field, format!("is not a field{}", self.hint(field)))),
            None => self.faults.into_iter().next().map_or(Ok(()), Err),
        }
    }

    fn hint(&self, unknown: &str) -> String {
        let split = |field: &'_ str| {
            field.rsplit_once('.').map_or((String::new(), field.to_owned()), |(table, key)| (table.into(), key.into()))
        };
        let (table, key) = split(unknown);
        let near_miss = suggest(unknown, self.asked.iter().map(String::as_str));
        if !near_miss.is_empty() {
            return near_miss;
        }
        match self.asked.iter().find(|field| split(field).1 == key).map(|field| split(field).0) {
            Some(home) if home.is_empty() => format!("; `{key}` belongs at the top, before any [table]"),
            Some(home) => format!("; `{key}` belongs under [{home}]"),
            None => {
                let inside = format!("{unknown}.");
                let siblings = self.asked.iter().map(|field| split(field)).filter(|(home, _)| *home == table);
                let siblings: Vec<String> = siblings.map(|(_, key)| key).collect();
                match self.asked.iter().find(|field| field.starts_with(&inside)) {
                    Some(example) => format!(" but a table, with fields such as `{example}`"),
                    None if siblings.is_empty() => format!(", and there is no table [{table}]"),
                    None => format!("; the fields here are {}", siblings.join(", ")),
                }
            }
        }
    }
}
