use std::fs;
use std::io::{Cursor, ErrorKind, Write};

use super::*;

fn create_zip(paths: &[&str]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for path in paths {
        archive.start_file(*path, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(b"data").unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Overwrites each occurrence of `old` with `new`, which must have the same length.
fn replace_bytes(mut bytes: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    while let Some(index) = bytes.windows(old.len()).position(|window| window == old) {
        bytes[index..index + old.len()].copy_from_slice(new);
    }
    bytes
}

fn open_zip(bytes: Vec<u8>) -> zip::result::ZipResult<FileTree<'static>> {
    FileTree::from_zip(Cursor::new(bytes), is_system_name)
}

#[test]
fn zip_file_and_directory_give_the_same_entries() {
    let paths =
        ["week-10/a.txt", "week-2/Zoe\u{308}.txt", ".git/HEAD", ".git/config", "b/Thumbs.db"];
    let directory = tempfile::tempdir().unwrap();
    for path in paths.map(|path| directory.path().join(path)) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "data").unwrap();
    }
    let trees = [
        FileTree::from_directory(directory.path(), is_system_name).unwrap(),
        open_zip(create_zip(&paths)).unwrap(),
    ];
    for FileTree { mut entries, mut reader } in trees {
        entries.retain(|entry| entry.kind != EntryKind::Directory);
        let actual: Vec<_> = entries.iter().map(|entry| (&*entry.path, entry.kind)).collect();
        let expected = [
            (".git", EntryKind::Ignored),
            ("b/Thumbs.db", EntryKind::Ignored),
            ("week-2/Zoë.txt", EntryKind::File),
            ("week-10/a.txt", EntryKind::File),
        ];
        assert_eq!(actual, expected);
        assert_eq!(reader.read(&entries[2], 4).unwrap(), b"data");
        assert_eq!(reader.read(&entries[2], 3).unwrap_err().kind(), ErrorKind::FileTooLarge);
    }
}

#[test]
fn windows_names_are_decoded_as_cp850() {
    let bytes = create_zip(&["Jo?o M?ller\\S?ren.py"]);
    let bytes = replace_bytes(bytes, b"Jo?o M?ller\\S?ren", b"Jo\xc6o M\x81ller\\S\x9bren");
    assert_eq!(open_zip(bytes).unwrap().entries[0].path, "João Müller/Søren.py");
}

#[test]
fn duplicate_paths_are_rejected() {
    let bytes = replace_bytes(create_zip(&["one.py", "two.py"]), b"two.py", b"one.py");
    assert!(open_zip(bytes).err().unwrap().to_string().contains("the same path"));
}

#[cfg(unix)]
#[test]
fn symbolic_links_are_listed_and_not_followed() {
    let directory = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(directory.path(), directory.path().join("loop")).unwrap();
    let mut tree = FileTree::from_directory(directory.path(), is_system_name).unwrap();
    assert_eq!(tree.entries.len(), 1);
    assert_eq!(tree.entries[0].kind, EntryKind::Special);
    assert!(tree.reader.read(&tree.entries[0], 100).is_err());
}
