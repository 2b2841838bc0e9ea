//! Choosing files. Linux has these dialogs only with a desktop portal or zenity.

use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use rfd::AsyncFileDialog;
use stackwell_engine::{fields::Fields, timeline::envelope::MAX_BYTES};
use stackwell_store::read_limited;

use crate::{settings::looks_like_settings, storage::Open};

/// A missing dialog answers as a cancelled one does, only sooner than a person can.
const QUICKER_THAN_A_PERSON: Duration = Duration::from_millis(400);

enum Answer {
    Chosen(PathBuf),
    Cancelled,
    NoDialog,
}

async fn ask(dialog: impl AsyncFnOnce() -> Option<rfd::FileHandle>) -> Answer {
    // A test that presses every button must neither open a dialog nor leave files about.
    if cfg!(test) {
        return Answer::Cancelled;
    }
    let asked_at = Instant::now();
    match dialog().await {
        Some(file) => Answer::Chosen(file.path().into()),
        None if asked_at.elapsed() < QUICKER_THAN_A_PERSON => Answer::NoDialog,
        None => Answer::Cancelled,
    }
}

pub(crate) async fn pick_file() -> Option<Result<Open, String>> {
    match ask(|| AsyncFileDialog::new().pick_file()).await {
        Answer::Chosen(path) => Some(read_to_open(&path)),
        Answer::Cancelled => None,
        Answer::NoDialog => Some(Err("no file dialog is installed: drop the file on the window instead".into())),
    }
}

/// Returns where it went. With no dialog, that is a new file in the current folder.
pub(crate) async fn save_file(name: &str, bytes: &[u8]) -> Option<Result<String, String>> {
    let path = match ask(|| AsyncFileDialog::new().set_file_name(name).save_file()).await {
        Answer::Chosen(path) => path,
        Answer::Cancelled => return None,
        Answer::NoDialog => {
            let names = std::iter::once(name.to_owned()).chain((2..).map(|copy| format!("{copy}-{name}")));
            names.filter_map(|name| std::path::absolute(name).ok()).take(1000).find(|path| !path.exists())?
        }
    };
    let place = path.display().to_string();
    Some(std::fs::write(&path, bytes).map(|()| place.clone()).map_err(|error| format!("{place}: {error}")))
}

pub(super) fn read_to_open(path: &Path) -> Result<Open, String> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let bytes = read_limited(path, MAX_BYTES).map_err(|error| format!("{name}: {error}"))?;
    // Read by its path, a mode can extend the files beside it.
    if name.to_lowercase().ends_with(".toml")
        && !Fields::parse(&name, &bytes).is_ok_and(|fields| looks_like_settings(&fields))
    {
        return stackwell_cli::read_mode_file(path)
            .map(|mode| Open::Mode(mode.into()))
            .map_err(|fault| fault.to_string());
    }
    Ok(Open::Bytes { name, bytes })
}
