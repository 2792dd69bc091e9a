//! The text of a web page, with a line for each paragraph and the address of each hand-in link.

use html5gum::{DefaultEmitter, Token, Tokenizer};

use crate::classroom::hand_in::has_link;

/// The elements that stand on lines of their own.
const BLOCKS: &str =
    "article blockquote br dd div dt h1 h2 h3 h4 h5 h6 hr li p pre section table textarea tr";

pub(super) fn is_page(name: &str, text: &str) -> bool {
    let name = name.to_lowercase();
    // An address in angle brackets is no tag.
    let tag = text.trim_start().strip_prefix('<').and_then(|text| text.split([' ', '>']).next());
    name.ends_with(".html")
        || name.ends_with(".htm")
        || tag.is_some_and(|tag| !tag.contains([':', '@', '-']) || tag.starts_with('!'))
}

pub(super) fn to_text(page: &str) -> String {
    let mut emitter = DefaultEmitter::default();
    // With this, a script's or a style's own text is not read as tags.
    emitter.naively_switch_states(true);
    let mut text = PageText::default();
    for token in Tokenizer::new_with_emitter(page, emitter).flatten() {
        match token {
            Token::StartTag(tag) => {
                let address = tag.attributes.get(&b"href"[..]);
                text.open(
                    &tag.name,
                    address.map(|address| String::from_utf8_lossy(address).into()),
                );
            }
            Token::EndTag(tag) => text.close(&tag.name),
            Token::String(words) => text.push(&String::from_utf8_lossy(&words)),
            _ => {}
        }
    }
    text.end_link();
    text.text
}

#[derive(Default)]
struct PageText {
    text: String,
    is_hidden: bool,
    keeps_lines: bool,
    /// The address of the hand-in link that is open, and where its text starts.
    link: Option<(String, usize)>,
}

impl PageText {
    fn open(&mut self, tag: &[u8], address: Option<String>) {
        match tag {
            b"script" | b"style" => self.is_hidden = true,
            b"pre" | b"textarea" => self.keeps_lines = true,
            b"a" => {
                self.end_link();
                let address = address.filter(|address| has_link(address));
                self.link = address.map(|address| (address, self.text.len()));
            }
            b"td" | b"th" => self.text.push('\t'),
            _ => {}
        }
        self.break_line_at(tag);
    }

    fn close(&mut self, tag: &[u8]) {
        match tag {
            b"script" | b"style" => self.is_hidden = false,
            b"pre" | b"textarea" => self.keeps_lines = false,
            b"a" => self.end_link(),
            _ => {}
        }
        self.break_line_at(tag);
    }

    fn push(&mut self, words: &str) {
        if self.keeps_lines {
            self.text += words;
        } else if !self.is_hidden {
            self.text += &words.replace(['\n', '\r', '\t'], " ");
        }
    }

    fn break_line_at(&mut self, tag: &[u8]) {
        if BLOCKS.split(' ').any(|block| block.as_bytes() == tag) && !self.text.ends_with('\n') {
            self.text.push('\n');
        }
    }

    /// A link's text is often its own address cut short, which would be taken for a damaged link.
    fn end_link(&mut self) {
        let Some((address, start)) = self.link.take() else { return };
        if has_link(&self.text[start..]) {
            self.text.truncate(start);
        }
        self.text += &format!(" {address} ");
    }
}
