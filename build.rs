//! Lists the files in `assets/locales`, so that a new language is one file and nothing else.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets/locales");
    let mut tags = Vec::new();
    for entry in fs::read_dir("assets/locales")? {
        let name = entry?.file_name();
        tags.extend(name.to_string_lossy().strip_suffix(".ftl").map(str::to_owned));
    }
    // English is first, since the others fall back on it.
    tags.sort_by_key(|tag| (tag != "en", tag.clone()));
    let mut list = String::new();
    for tag in tags {
        let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/assets/locales/{tag}.ftl")"#);
        writeln!(list, "({tag:?}, include_str!({path})),")?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("locales.rs"), format!("&[{list}]"))?)
}
