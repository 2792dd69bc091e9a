//! Reads enough of a Java file to compile and run it under whatever name a platform gave it.

/// The names that a Java file declares.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Declarations {
    /// The public top-level type, after which the compiler wants the file to be named.
    pub public_type: Option<String>,
    /// The full name of the top-level type that has a `main` method.
    pub main_class: Option<String>,
}

impl Declarations {
    pub fn of(source: &str) -> Self {
        // A lone carriage return ends a comment too.
        let source = source.replace('\r', "\n");
        let tokens = tokens(&source);
        let mut found = Self::default();
        let mut package = String::new();
        let mut current_type = "";
        let mut is_public = false;
        let mut depth = 0_usize;
        for (place, &token) in tokens.iter().enumerate() {
            let rest = &tokens[place + 1..];
            match (depth, token, rest) {
                (_, "{", _) => depth += 1,
                (_, "}", _) => depth = depth.saturating_sub(1),
                (0, "package", _) => {
                    package = rest.iter().copied().take_while(|&token| token != ";").collect();
                    package.push('.');
                }
                (0, "public", _) => is_public = true,
                (0, "class" | "interface" | "enum" | "record", [name, ..])
                    if name.chars().all(is_in_name) =>
                {
                    current_type = name;
                    if std::mem::take(&mut is_public) {
                        found.public_type = Some(current_type.into());
                    }
                }
                (1, "void", ["main", "(", ..]) => {
                    let is_preferred = found.public_type.as_deref() == Some(current_type);
                    if found.main_class.is_none() || is_preferred {
                        found.main_class = Some(format!("{package}{current_type}"));
                    }
                }
                _ => {}
            }
        }
        found
    }
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || ['_', '$'].contains(&character)
}

/// The words and signs of the source, without its comments, strings and characters.
fn tokens(mut source: &str) -> Vec<&str> {
    const SKIPPED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let mut tokens = Vec::new();
    while let Some(first) = source.chars().next() {
        if let Some((open, close)) = SKIPPED.iter().find(|(open, _)| source.starts_with(open)) {
            source = after(&source[open.len()..], close, first != '/');
            continue;
        }
        let word = source.find(|character| !is_in_name(character)).unwrap_or(source.len());
        let (token, rest) = source.split_at(word.max(first.len_utf8()));
        if !first.is_whitespace() {
            tokens.push(token);
        }
        source = rest;
    }
    tokens
}

/// What follows the first `close`. With `has_escapes`, one after a backslash does not count.
fn after<'a>(text: &'a str, close: &str, has_escapes: bool) -> &'a str {
    let mut characters = text.chars();
    loop {
        if let Some(rest) = characters.as_str().strip_prefix(close) {
            return rest;
        }
        match characters.next() {
            None => return "",
            Some('\\') if has_escapes => {
                characters.next();
            }
            Some(_) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_read_past_comments_strings_and_inner_classes() {
        let source = r#"/* public class Old { */ package edu.cs101; // class {
            class Cell { char c = '{'; String s = "\"{"; public static class Inner {} }
            public final class Zoë { public static void main(String[] args) {} }"#;
        let found = Declarations::of(source);
        assert_eq!(found.public_type.as_deref(), Some("Zoë"));
        assert_eq!(found.main_class.as_deref(), Some("edu.cs101.Zoë"));
        assert_eq!(Declarations::of("class Helper { /* void main("), Declarations::default());
    }
}
