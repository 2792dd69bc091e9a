//! Finds the file that starts a student's program, among its helpers, tests and tools.

use std::borrow::Cow;
use std::path::Path;

use super::files::{Files, has_extension};
use crate::record::decode_text;

pub(super) fn is_source(path: &Path) -> bool {
    has_extension(path, "py") || has_extension(path, "java")
}

/// A Python or a Java file.
pub(super) struct SourceFile<'a> {
    pub path: &'a Path,
    pub text: Cow<'a, str>,
}

impl<'a> SourceFile<'a> {
    pub fn all(files: &'a Files) -> Vec<Self> {
        // A file that is not text is left for Python or Java to refuse.
        let source = |(path, bytes)| Self { path, text: decode_text(bytes).unwrap_or_default() };
        files.iter().filter(|(path, _)| is_source(path)).map(source).collect()
    }

    pub fn is_java(&self) -> bool {
        has_extension(self.path, "java")
    }

    fn reads_input(&self) -> bool {
        ["stdin", "input(", "System.in"].iter().any(|sign| self.text.contains(sign))
    }

    fn stem(&self) -> Cow<'_, str> {
        self.path.file_stem().unwrap_or_default().to_string_lossy()
    }

    pub fn is_called(&self, name: &str) -> bool {
        self.stem().trim_matches('_').eq_ignore_ascii_case(name)
    }

    fn is_test(&self) -> bool {
        let stem = self.stem();
        stem.starts_with("test_") || stem.ends_with("_test") || stem.ends_with("Test")
    }

    /// Whether it is written to be run, and not only to be used by the others.
    fn can_start(&self, all: &[Self]) -> bool {
        if self.is_java() {
            return self.text.contains("void main");
        }
        let is_imported =
            all.iter().any(|other| other.path != self.path && other.imports(&self.stem()));
        self.text.contains("__main__") || !(is_imported || self.is_called("init"))
    }

    fn imports(&self, module: &str) -> bool {
        let statements = self.text.lines().map(str::trim_start);
        statements
            .filter(|line| line.starts_with("import ") || line.starts_with("from "))
            .any(|line| line.split([' ', ',', '.']).any(|word| word == module))
    }
}

/// The files that could each be a bot by themselves, apart from tests and the starter.
pub(super) fn list_programs<'a>(sources: &'a [SourceFile<'a>]) -> Vec<&'a SourceFile<'a>> {
    let is_program = |source: &&SourceFile| {
        source.reads_input()
            && !source.is_test()
            && !source.is_called("starter")
            && source.can_start(sources)
    };
    sources.iter().filter(is_program).collect()
}

/// The file to run. The error is the reason why there is none, for the student.
pub(super) fn main_file<'a>(sources: &'a [SourceFile<'a>]) -> Result<&'a SourceFile<'a>, String> {
    // Each test in turn narrows the choice, unless no file would be left.
    let tests: [&dyn Fn(&SourceFile) -> bool; 6] = [
        &|source| !source.is_test(),
        &|source| source.can_start(sources),
        &|source| source.is_called("main"),
        &|source| !source.is_called("starter"),
        &|source| source.reads_input(),
        &|source| source.is_called("bot"),
    ];
    let mut candidates: Vec<_> = sources.iter().collect();
    for test in tests {
        let passed: Vec<_> = candidates.iter().copied().filter(|source| test(source)).collect();
        if !passed.is_empty() {
            candidates = passed;
        }
    }
    match candidates[..] {
        [] => Err("it has no .py or .java file".into()),
        [only] => Ok(only),
        [first, second, ..] => Err(format!(
            "both {} and {} could be the program: call the one to run main.py or Main.java",
            first.path.display(),
            second.path.display()
        )),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(texts: &[(&str, &str)]) -> Result<String, String> {
        let mut files = Files::default();
        for (path, text) in texts {
            files.insert(path.into(), text.as_bytes().to_vec());
        }
        main_file(&SourceFile::all(&files)).map(|source| source.path.display().to_string())
    }

    #[test]
    fn the_program_is_found_among_helpers_tests_and_tools() {
        let script = "import sys\nif __name__ == '__main__': sys.stdin";
        let java = "void main() { System.in }";
        let cases: [&[(&str, &str)]; 7] = [
            &[("play.py", "from lib.talk import run"), ("lib/talk.py", "sys.stdin")],
            &[("mine.py", script), ("train.py", "import mine"), ("test_mine.py", script)],
            &[("mine.py", "import starter"), ("starter.py", script)],
            &[("main.py", script), ("old.py", script)],
            &[("bot.py", script), ("old.py", script)],
            &[("src/Mine.java", java), ("src/Grid.java", ""), ("plot.py", "")],
            &[("Main.java", java), ("Bot.java", java)],
        ];
        for files in cases {
            let (expected, _) = files[0];
            assert_eq!(chosen(files).as_deref(), Ok(expected));
        }
        let refusal = chosen(&[("a.py", script), ("b.py", script)]).unwrap_err();
        assert!(refusal.starts_with("both a.py and b.py could be"), "{refusal}");
        assert!(chosen(&[("essay.pdf", "")]).unwrap_err().contains("no .py or .java"));
    }
}
