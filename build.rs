//! Lists `assets/locales/`, so that a new language is one file and its font.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets/locales");
    println!("cargo::rerun-if-changed=assets/fonts");
    let is_web = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32");
    let names = fs::read_dir("assets/locales")?.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
    let mut tags: Vec<String> = names.filter_map(|name| name.strip_suffix(".ftl").map(String::from)).collect();
    tags.sort();
    let asset = |path: String| format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/assets/{path}\")");
    let languages = tags.iter().map(|tag| {
        let font = match Path::new(&format!("assets/fonts/{tag}.otf")).exists() {
            false => "FontSource::None".into(),
            true if is_web => "FontSource::Download".into(),
            true => format!("FontSource::Embedded(include_bytes!({}))", asset(format!("fonts/{tag}.otf"))),
        };
        format!(
            "Language {{ tag: {tag:?}, messages: include_str!({}), font: {font} }},",
            asset(format!("locales/{tag}.ftl"))
        )
    });
    let out = Path::new(&env::var("OUT_DIR").map_err(io::Error::other)?).join("languages.rs");
    fs::write(out, format!("&[{}]", languages.collect::<String>()))
}
