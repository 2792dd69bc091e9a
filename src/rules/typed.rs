//! The many characters that keyboards and word processors produce for the same thing.

/// The plain character that `typed` looks like, or `None` if it is invisible.
pub(crate) fn fold_typed(typed: char) -> Option<char> {
    let shifted = |from: char, to: char| char::from_u32(typed as u32 - from as u32 + to as u32);
    match typed {
        // Zero-width characters, direction marks, variation selectors and the soft hyphen.
        '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => None,
        '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => None,
        // Full-width forms, then Arabic, Persian and Devanagari digits.
        '！'..='～' => shifted('！', '!'),
        '\u{660}'..='\u{669}' => shifted('\u{660}', '0'),
        '\u{6f0}'..='\u{6f9}' => shifted('\u{6f0}', '0'),
        '\u{966}'..='\u{96f}' => shifted('\u{966}', '0'),
        // Every character with Unicode's Dash property.
        '\u{58a}' | '\u{5be}' | '\u{1400}' | '\u{1806}' | '\u{2010}'..='\u{2015}' => Some('-'),
        '\u{2053}' | '\u{207b}' | '\u{208b}' | '\u{2212}' | '\u{2e17}' | '\u{2e1a}' => Some('-'),
        '\u{2e3a}' | '\u{2e3b}' | '\u{2e40}' | '\u{2e5d}' | '\u{301c}' | '\u{3030}' => Some('-'),
        '\u{30a0}' | '\u{fe31}' | '\u{fe32}' | '\u{fe58}' | '\u{fe63}' => Some('-'),
        '\u{10d6e}' | '\u{10ead}' => Some('-'),
        // Others that look like a minus, and what a Japanese keyboard's minus key gives.
        '˗' | '⁃' | '─' | '➖' | 'ー' | 'ｰ' => Some('-'),
        '﹢' | '⁺' | '➕' => Some('+'),
        '、' | '､' | '﹐' | '﹑' | '‚' | '\u{60c}' => Some(','),
        '\u{37e}' | '\u{61b}' | '﹔' => Some(';'),
        '¦' | '∣' | '│' | '￨' => Some('|'),
        '。' | '｡' | '\u{66b}' => Some('.'),
        '⩽' | '≦' => Some('≤'),
        '⩾' | '≧' => Some('≥'),
        '∕' => Some('/'),
        '﹙' => Some('('),
        '﹚' => Some(')'),
        _ => Some(if typed.is_whitespace() { ' ' } else { typed }),
    }
}
