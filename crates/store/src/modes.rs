//! The player's own mode files.

use std::collections::BTreeMap;

use stackwell_engine::mode::{Library, Mode};

use crate::{Error, Result, Store};

pub(crate) const FOLDER: &str = "modes";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    pub key: String,
    pub mode: Mode,
}

/// Saved modes may extend one another by file name.
#[derive(Default)]
pub struct Shelf(BTreeMap<String, Vec<u8>>);

impl Library for Shelf {
    fn find(&self, _from: &str, wanted: &str) -> Option<(String, Vec<u8>)> {
        let key = format!("{FOLDER}/{}.toml", wanted.trim_end_matches(".toml"));
        self.0
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(&key))
            .map(|(key, bytes)| (key.clone(), bytes.clone()))
    }
}

/// The files, with a complaint for each that could not be read.
pub async fn shelf(store: &impl Store) -> Result<(Shelf, Vec<Error>)> {
    let (mut files, mut complaints) = (BTreeMap::new(), Vec::new());
    for key in store.list(FOLDER).await?.into_iter().filter(|key| key.to_lowercase().ends_with(".toml")) {
        match store.read(&key).await {
            Ok(bytes) => files.extend(bytes.map(|bytes| (key, bytes))),
            Err(complaint) => complaints.push(complaint),
        }
    }
    Ok((Shelf(files), complaints))
}

/// The modes that can be played, with a complaint for each file that cannot.
pub async fn list(store: &impl Store) -> Result<(Vec<Saved>, Vec<Error>)> {
    let (shelf, mut complaints) = shelf(store).await?;
    let mut saved = Vec::new();
    for (key, bytes) in &shelf.0 {
        match Mode::parse(key, bytes, &shelf) {
            Ok(mode) => saved.push(Saved { key: key.clone(), mode }),
            Err(fault) => complaints.push(fault.into()),
        }
    }
    Ok((saved, complaints))
}

/// Keeps a mode file under a name made from `name`, never over a different file. Returns its key.
pub async fn save(store: &impl Store, name: &str, bytes: &[u8]) -> Result<String> {
    let stem = file_stem(name);
    let mut copy = 1;
    loop {
        let key = if copy == 1 { format!("{FOLDER}/{stem}.toml") } else { format!("{FOLDER}/{stem}-{copy}.toml") };
        match store.read(&key).await? {
            Some(existing) if existing == bytes => return Ok(key),
            Some(_) => copy += 1,
            None => return store.write(&key, bytes).await.map(|()| key),
        }
    }
}

/// Lists a mode that was played from a file elsewhere. Playing that file again, edited, replaces this copy.
pub async fn keep_copy(store: &impl Store, mode: &Mode) -> Result<()> {
    let text = mode.to_toml();
    if list(store).await?.0.iter().any(|saved| saved.mode.to_toml() == text) {
        return Ok(());
    }
    store.write(&format!("{FOLDER}/{}.copy.toml", file_stem(&mode.name)), text.as_bytes()).await
}

/// A name that is only ever a name, on any file system.
pub fn file_stem(name: &str) -> String {
    let lowered: String = name.to_lowercase().chars().take(40).collect();
    let words: Vec<&str> = lowered
        .split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|word| !word.is_empty())
        .collect();
    let stem = words.join("-");
    let is_device = ["con", "prn", "aux", "nul", "com", "lpt"]
        .contains(&stem.trim_end_matches(|letter: char| letter.is_ascii_digit()));
    if stem.is_empty() || is_device { format!("mode{stem}") } else { stem }
}
