//! Lists `assets/locales/`, so that a new language is one file.

use std::{env, error::Error, fs, path::Path};

use fluent_syntax::ast::{Entry, PatternElement};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets/locales");
    println!("cargo::rerun-if-changed=assets/fonts");
    let mut tags = Vec::new();
    for file in fs::read_dir("assets/locales")? {
        if let Some(tag) = file?.file_name().to_str().and_then(|name| name.strip_suffix(".ftl")) {
            tags.push(tag.to_owned());
        }
    }
    tags.sort();

    let mut languages = String::new();
    for tag in tags {
        let file = format!("assets/locales/{tag}.ftl");
        let messages = fs::read_to_string(&file).map_err(|error| format!("{file}: {error}"))?;
        // Fluent would take the mark for a syntax error, and skip the first message.
        if messages.starts_with('\u{FEFF}') {
            return Err(format!("{file} must be saved as UTF-8 without a byte order mark").into());
        }
        let name = language_name(&messages).ok_or(format!("{file} needs a plain `language-name` message"))?;
        languages += &format!("Language {{ tag: {tag:?}, name: {name:?}, source: {} }},", source(&tag));
    }
    fs::write(Path::new(&env::var("OUT_DIR")?).join("languages.rs"), format!("&[{languages}]"))?;
    Ok(())
}

fn language_name(source: &str) -> Option<String> {
    // A test reports any errors in the file.
    let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(readable_part, _errors)| readable_part);
    let message = resource.body.into_iter().find_map(|entry| match entry {
        Entry::Message(message) if message.id.name == "language-name" => message.value,
        _ => None,
    })?;
    match message.elements[..] {
        [PatternElement::TextElement { value }] => Some(value.into()),
        _ => None,
    }
}

/// A Rust expression for the `Source` of a language.
fn source(tag: &str) -> String {
    let font_file = format!("fonts/{tag}.otf");
    let has_font = Path::new("assets").join(&font_file).exists();
    if tag == "en" {
        return "Source::English".into();
    }
    if env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        return format!("Source::Download {{ has_font: {has_font} }}");
    }
    let font = if has_font { format!("Some(include_bytes!({}))", asset_path(&font_file)) } else { "None".into() };
    format!(
        "Source::Embedded {{ messages: include_str!({}), font: {font} }}",
        asset_path(&format!("locales/{tag}.ftl"))
    )
}

/// A Rust expression for the path of a file in `assets/`.
fn asset_path(file: &str) -> String {
    format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/assets/{file}\")")
}
