//! Pupils' names, which may be any text.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::rules::Seed;
use crate::words::Language;

/// The most characters in a name.
pub const MAX_NAME: usize = 40;

/// A name on one line, with single spaces, at most [`MAX_NAME`] characters long.
pub fn tidy_name(typed: &str) -> String {
    // These control characters would reverse the direction of the text after the name.
    let reorders = |c: &char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let words = typed.split(|c: char| c.is_whitespace() || c.is_control());
    let spaced = words.filter(|word| !word.is_empty()).flat_map(|word| word.chars().chain([' ']));
    spaced.filter(|c| !reorders(c)).take(MAX_NAME).collect::<String>().trim().to_owned()
}

/// The name as it stands between the brackets after a code.
pub(super) fn bracketable(name: &str) -> String {
    name.replace(['(', '（'], "[").replace([')', '）'], "]")
}

/// The form in which names are compared. It ignores letter case, spacing, how an accent is encoded,
/// and kinds of bracket and apostrophe.
pub(super) fn key(name: &str) -> String {
    let name = bracketable(&tidy_name(name)).replace(['’', '‘', 'ʼ', '´', '`'], "'");
    name.to_lowercase().nfc().collect()
}

/// Whether saved work under one name belongs to a pupil who gives the other. It is the class
/// report's rule: see [`Name::is_spelling_of`]. An empty name matches no name.
pub fn is_same_name(one: &str, other: &str) -> bool {
    !one.is_empty() && Name::new(one).is_spelling_of(&Name::new(other))
}

/// The marks of other scripts, such as Devanagari's, are vowels and not accents.
fn is_accent(mark: &char) -> bool {
    ('\u{300}'..='\u{36f}').contains(mark)
}

/// The name in lower case without its accents, as somebody would type it on an English keyboard.
fn plain(name: &str) -> String {
    let mut plain = String::new();
    for letter in key(name).nfkd().filter(|letter| !is_accent(letter)) {
        // Unicode does not count these as a letter with an accent.
        match letter {
            'ß' => plain += "ss",
            'æ' => plain += "ae",
            'œ' => plain += "oe",
            'ø' => plain += "o",
            'ł' => plain += "l",
            'đ' | 'ð' => plain += "d",
            'ı' => plain += "i",
            other => plain.push(other),
        }
    }
    plain.nfc().collect()
}

/// What a class list sorts by. Émile stands among the Es, and in Spanish Ñ is a letter after N.
pub(super) fn sort_key(name: &str) -> (String, String) {
    let exact = key(name);
    let is_spanish = Language::current().tag() == "es";
    // A tilde sorts after every letter from a to z.
    let letters = plain(&if is_spanish { exact.replace('ñ', "n~") } else { exact.clone() });
    (letters.replace(['\'', ','], "").replace('-', " "), exact.nfd().collect())
}

/// A name, with the forms in which it is compared with others.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", from = "String")]
pub(super) struct Name {
    text: String,
    exact: String,
    plain: String,
    words: Vec<String>,
}

impl Name {
    pub fn new(typed: &str) -> Self {
        let text = tidy_name(&typed.nfc().collect::<String>());
        let plain = plain(&text);
        let words = plain.split([' ', '-', ',', '.', '_']).filter(|word| !word.is_empty());
        let words = words.map(|word| word.replace('\'', "")).collect();
        Self { exact: key(&text), text, plain, words }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Without its capitals and accents.
    pub fn first_word(&self) -> &str {
        self.words.first().map_or("", String::as_str)
    }

    /// Whether the two differ at most in letter case.
    pub fn is_exactly(&self, other: &Self) -> bool {
        self.exact == other.exact
    }

    /// Whether it is this word, once its capitals and accents are left out.
    pub fn is_plainly(&self, word: &str) -> bool {
        self.plain == word
    }

    /// Whether one is the other, perhaps with its accents left out. Zoé and Zoë are two names.
    pub fn is_spelling_of(&self, other: &Self) -> bool {
        self.plain == other.plain
            && (self.is_exactly(other) || !self.has_accents() || !other.has_accents())
    }

    /// Whether both have the same words, in any order and with any accents.
    pub fn has_words_of(&self, other: &Self) -> bool {
        self.words.len() == other.words.len()
            && !self.words.is_empty()
            && self.words.iter().all(|word| other.words.contains(word))
            && other.words.iter().all(|word| self.words.contains(word))
    }

    /// A key that is equal for spellings of one name, and for its words in any order.
    pub fn word_key(&self) -> String {
        let mut words: Vec<_> = self.words.iter().map(String::as_str).collect();
        words.sort_unstable();
        words.join(" ")
    }

    /// Whether this is some words of the full name, and perhaps the initials of others.
    pub fn is_short_for(&self, full: &Self) -> bool {
        let is_initial = |word: &str| word.chars().count() == 1 && !word.contains(char::is_numeric);
        if !self.words.iter().any(|word| !is_initial(word) && full.words.contains(word)) {
            return false;
        }
        let mut unused: Vec<_> = full.words.iter().collect();
        self.words.iter().all(|word| {
            let fits = |own: &&String| *own == word || is_initial(word) && own.starts_with(word);
            unused.iter().position(fits).map(|place| unused.remove(place)).is_some()
        })
    }

    /// Of two spellings of one name, the greater has its accents and its capital.
    pub fn care(&self) -> (bool, bool) {
        let is_capitalised =
            self.text.starts_with(char::is_uppercase) && self.text.contains(char::is_lowercase);
        (self.has_accents(), is_capitalised)
    }

    /// A number that all spellings of the name share.
    pub fn fingerprint(&self) -> Seed {
        self.plain.bytes().map(u64::from).fold(Seed(0), Seed::derive)
    }

    fn has_accents(&self) -> bool {
        self.exact != self.plain
    }
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.text
    }
}

/// The name as part of a file name that any system accepts: letters, digits and single dashes.
pub(super) fn for_file(name: &str) -> String {
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let joined = words.collect::<Vec<_>>().join("-");
    if joined.is_empty() { "pupil".into() } else { joined }
}
