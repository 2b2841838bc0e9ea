//! Moves a build's code into a folder named after its contents, and fills in the page and the service worker.
//!
//! A page can then only ever ask for files of its own release, whatever a cache or a half-finished upload holds.

use std::{
    env,
    error::Error,
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    io,
    path::Path,
};

use fluent_syntax::ast::{Entry, PatternElement};

const TEMPLATES: [&str; 2] = ["index.html", "sw.js"];
/// An installed app knows these by their addresses, which must not change.
const FIXED: [&str; 2] = ["manifest.webmanifest", "icons"];
/// A language is fetched only when it is chosen, and the workers' module for its first task.
const FETCHED_LATER: [&str; 3] = ["fonts/", "locales/", "stackwell-worker_bg.wasm"];

fn main() -> Result<(), Box<dyn Error>> {
    let staging = env::var("TRUNK_STAGING_DIR").map_err(|_| "this runs as a hook of `trunk build`")?;
    let staging = Path::new(&staging);
    let files = files_in(staging, "")?;
    let messages = page_messages(Path::new("assets/locales"))?;
    let mut hasher = DefaultHasher::new();
    messages.hash(&mut hasher);
    for file in &files {
        (file, fs::read(staging.join(file))?).hash(&mut hasher);
    }
    let release = format!("r-{:016x}", hasher.finish());
    let wasm_bytes = fs::metadata(staging.join("stackwell_bg.wasm"))?.len();

    let mut needed_offline = Vec::new();
    for file in files.iter().filter(|file| !TEMPLATES.contains(&file.as_str())) {
        let is_fixed = FIXED.iter().any(|fixed| file.starts_with(fixed));
        let address = if is_fixed { file.clone() } else { format!("{release}/{file}") };
        fs::create_dir_all(staging.join(&address).parent().unwrap_or(staging))?;
        fs::rename(staging.join(file), staging.join(&address))?;
        if !FETCHED_LATER.iter().any(|later| file.starts_with(later)) {
            needed_offline.push(address);
        }
    }
    fs::remove_dir(staging.join("fonts"))?;
    fs::remove_dir(staging.join("locales"))?;
    for template in TEMPLATES.map(|name| staging.join(name)) {
        let filled = fs::read_to_string(&template)?
            .replace("__RELEASE__", &release)
            .replace("__FILES__", &needed_offline.join(" "))
            .replace("__WASM_BYTES__", &wasm_bytes.to_string())
            .replace("__MESSAGES__", &messages);
        fs::write(template, filled)?;
    }
    Ok(())
}

/// The path of every file under `folder`, with `prefix` before it, sorted.
fn files_in(folder: &Path, prefix: &str) -> io::Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.file_type()?.is_dir() {
            files.extend(files_in(&entry.path(), &format!("{name}/"))?);
        } else {
            files.push(name);
        }
    }
    files.sort();
    Ok(files)
}

/// The `page-` messages of every language as HTML, for what the page must say before the game can.
fn page_messages(locales: &Path) -> io::Result<String> {
    let mut html = String::new();
    for file in files_in(locales, "")? {
        let tag = file.trim_end_matches(".ftl");
        let source = fs::read_to_string(locales.join(&file))?;
        let resource = fluent_syntax::parser::parse(source.as_str())
            .map_err(|(_, errors)| io::Error::other(format!("{file}: {errors:?}")))?;
        for entry in &resource.body {
            let Entry::Message(message) = entry else { continue };
            let Some(id) = message.id.name.strip_prefix("page-") else { continue };
            let mut text = String::new();
            for element in message.value.iter().flat_map(|pattern| &pattern.elements) {
                match element {
                    PatternElement::TextElement { value } => text += value,
                    PatternElement::Placeable { .. } => {
                        return Err(io::Error::other(format!("{file}: page-{id} must be plain text")));
                    }
                }
            }
            let text = text.replace('&', "&amp;").replace('<', "&lt;");
            html += &format!("<p lang=\"{tag}\" data-id=\"{id}\">{text}</p>");
        }
    }
    Ok(html)
}
