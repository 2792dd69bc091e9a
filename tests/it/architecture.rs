//! The shape that docs/architecture.md describes, checked against the source.

use std::path::{Path, PathBuf};

/// The parts of `app`, each of which may import only from those after it.
const LAYERS: [&str; 12] = [
    "launch", "screens", "gameplay", "reader", "slides", "sound", "board", "ui", "services",
    "platform", "outcomes", "frame",
];

/// Every file at that path under `src`, with or without `.rs`, and its code without comments.
fn sources(path: &str) -> Vec<(PathBuf, String)> {
    fn walk(path: &Path, found: &mut Vec<(PathBuf, String)>) {
        if let Ok(entries) = std::fs::read_dir(path) {
            entries.for_each(|entry| walk(&entry.unwrap().path(), found));
        } else if let Ok(text) = std::fs::read_to_string(path.with_extension("rs")) {
            let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            found.push((path.to_owned(), code.collect()));
        }
    }
    let mut found = Vec::new();
    walk(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(path), &mut found);
    assert!(!found.is_empty(), "there is no src/{path}");
    found
}

/// How many modules below `app` that file's module is.
fn depth_in_app(file: &Path) -> usize {
    file.iter().rev().take_while(|name| *name != "app").filter(|name| *name != "mod.rs").count()
}

#[test]
fn the_parts_of_app_import_one_way_and_none_imports_the_command_line() {
    for (place, layer) in LAYERS.into_iter().enumerate() {
        for (file, code) in sources(&format!("app/{layer}")) {
            // A shorter climb ends inside the part, where a module may share a part's name.
            let to_app = "super::".repeat(depth_in_app(&file));
            let paths = LAYERS[..place]
                .iter()
                .flat_map(|above| [format!("app::{above}::"), format!("{to_app}{above}::")]);
            for path in paths.chain(["crate::cli".into()]) {
                assert!(!code.contains(&path), "{} imports {path}", file.display());
            }
        }
    }
}

#[test]
fn gameplay_and_the_heatmap_name_no_egui() {
    for (file, code) in [sources("app/gameplay"), sources("app/board/heatmap")].concat() {
        assert!(!code.contains("egui"), "{}", file.display());
    }
}
