//! Reads a shot as people type it. Whatever could mean two things is refused.

use std::fmt;

use super::grid::{Cell, Grid, Point};
use super::typed::fold_typed;
use crate::words::say;

/// A larger number is reported as far too big, not as off the grid.
pub(crate) const LARGEST: i32 = 99_999;
/// The brackets that may enclose a point or a vector.
const OPENING_BRACKETS: [char; 8] = ['(', '[', '{', '<', '⟨', '\u{2329}', '\u{3008}', '‹'];
const CLOSING_BRACKETS: [char; 8] = [')', ']', '}', '>', '⟩', '\u{232a}', '\u{3009}', '›'];

/// Why a text is not a place on the board, in words for a pupil.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum NotationError {
    NotAPair,
    HalfAPair,
    TooManyNumbers,
    MissingComma,
    ExtraComma,
    StraySign,
    LetterInPair,
    NotASquare,
    HalfASquare,
    TooMuchForASquare,
    Fraction,
    Huge,
    StrayBracket,
    Character(char),
    OffGrid(Grid),
    Keyboard(char),
    NotALine,
    NotANumber,
    NotAQuestion,
    UnmatchedBracket,
}

impl NotationError {
    /// The message, with an example that lies on this grid in the place of its usual one.
    pub fn on(&self, grid: &Grid) -> String {
        let square = Cell { row: 6.min(grid.height() - 1), col: 1.min(grid.width() - 1) };
        let nearest = |Point { x, y }| match grid.ranges() {
            Some((across, up)) => Point {
                x: x.clamp(*across.start(), *across.end()),
                y: y.clamp(*up.start(), *up.end()),
            }
            .shown(),
            None => grid.label(square),
        };
        self.with_examples(nearest, &nearest(Point { x: 0, y: 0 }))
    }

    fn with_examples(&self, write: impl Fn(Point) -> String, square: &str) -> String {
        let example = |y| write(Point { x: 3, y });
        match self {
            Self::NotAPair => say!("typed-not-a-pair", example = example(2)),
            Self::HalfAPair => say!("typed-half-a-pair", example = example(2)),
            Self::TooManyNumbers => say!("typed-too-many-numbers", example = example(2)),
            Self::MissingComma => say!("typed-missing-comma", example = example(-2)),
            Self::ExtraComma => say!("typed-extra-comma", example = example(2)),
            Self::StraySign => say!("typed-stray-sign", example = example(-2)),
            Self::LetterInPair => say!("typed-letter-in-pair", example = example(2)),
            Self::NotASquare => say!("typed-not-a-square", example = square),
            Self::HalfASquare => say!("typed-half-a-square", example = square),
            Self::TooMuchForASquare => say!("typed-too-much-for-a-square", example = square),
            Self::Fraction => say!("typed-fraction").into(),
            Self::NotALine => say!("typed-not-a-line").into(),
            Self::NotANumber => say!("typed-not-a-number").into(),
            Self::NotAQuestion => say!("typed-not-a-question").into(),
            Self::UnmatchedBracket => say!("typed-unmatched-bracket").into(),
            Self::Huge => say!("typed-huge").into(),
            Self::StrayBracket => say!("typed-stray-bracket").into(),
            Self::Character(typed) => say!("typed-character", character = shown(*typed)),
            Self::Keyboard(typed) => say!("typed-keyboard", character = typed),
            Self::OffGrid(grid) => say!("typed-off-grid", extent = extent(grid)),
        }
    }
}

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.with_examples(Point::shown, "B7"))
    }
}

fn shown(typed: char) -> String {
    if typed.is_control() { typed.escape_default().collect() } else { typed.into() }
}

fn extent(grid: &Grid) -> String {
    let Some((x, y)) = grid.ranges() else {
        let last = Grid::column_letter(grid.width() - 1);
        let rows = grid.height();
        return say!("typed-extent-squares", last = last, rows = rows);
    };
    let (left, right, bottom, top) = (x.start(), x.end(), y.start(), y.end());
    if x == y {
        say!("typed-extent-same", low = left, high = right)
    } else {
        say!("typed-extent", left = left, right = right, bottom = bottom, top = top)
    }
}

impl Point {
    /// Reads a coordinate pair, on the board or off it.
    ///
    /// ```
    /// use battleship::rules::{NotationError, Point};
    ///
    /// assert_eq!(Point::read("(+3 | −4)"), Ok(Point { x: 3, y: -4 }));
    /// assert_eq!(Point::read("y=-4, x=3"), Point::read("P(3/-4)"));
    /// assert_eq!(Point::read("3-4"), Err(NotationError::MissingComma));
    /// ```
    pub fn read(text: &str) -> Result<Self, NotationError> {
        use Token::{Equals, Letter, Number, Separator, Sign, Space};

        let text: String = text.chars().filter_map(fold_typed).collect();
        let tokens = tokens(without_name(&text))?;
        if tokens.contains(&Separator('.')) {
            return Err(NotationError::Fraction);
        }
        if tokens.iter().any(|token| matches!(token, Letter(_))) {
            return labelled(&tokens);
        }
        if tokens.contains(&Equals) {
            return Err(NotationError::Character('='));
        }
        match tokens.iter().filter(|token| matches!(token, Number(_))).count() {
            0 => return Err(NotationError::NotAPair),
            1 => return Err(NotationError::HalfAPair),
            2 => {}
            _ => {
                let is_fraction = has_decimal_comma(&tokens) || has_fraction(&tokens);
                return Err(if is_fraction {
                    NotationError::Fraction
                } else {
                    NotationError::TooManyNumbers
                });
            }
        }
        let (x, rest) = signed_number(&tokens)?;
        let rest = match rest {
            [Space, Separator(_), rest @ ..] | [Separator(_), rest @ ..] => rest,
            [Space, Number(_), ..] | [Space, Sign(_), Number(_), ..] => rest,
            // In "3-4" and "3 - 4" the dash may be a minus sign or only a divider.
            [Sign(_), Space | Number(_), ..] | [Space, Sign(_), Space, ..] => {
                return Err(NotationError::MissingComma);
            }
            _ => return Err(misplaced(rest)),
        };
        match signed_number(rest)? {
            (y, []) => Ok(Self { x, y }),
            (_, rest) => Err(misplaced(rest)),
        }
    }
}

impl Grid {
    /// Reads a place on this board: a coordinate pair, or a square such as `B7`.
    pub fn read(&self, text: &str) -> Result<Cell, NotationError> {
        let cell = if self.has_points() {
            self.cell_at_point(Point::read(text)?)
        } else {
            let (col, row) = square(text)?;
            self.cell_at(row - 1, col)
        };
        cell.ok_or(NotationError::OffGrid(*self))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Token {
    Number(i32),
    /// A is 0.
    Letter(i32),
    /// 1 or −1.
    Sign(i32),
    Separator(char),
    Bracket,
    Equals,
    Space,
}

/// The text's parts, without the spaces and brackets around them.
fn tokens(text: &str) -> Result<Vec<Token>, NotationError> {
    let text: String = text.chars().filter_map(fold_typed).collect();
    // A shot that was copied from the end of a sentence ends with a full stop, which is ignored.
    let text = text.trim_start_matches(|first| first == ' ' || OPENING_BRACKETS.contains(&first));
    let text = text.trim_end().trim_suffix('.');
    let text = text.trim_end_matches(|last| last == ' ' || CLOSING_BRACKETS.contains(&last));
    let mut tokens = Vec::new();
    for typed in text.chars() {
        let token = match typed {
            '0'..='9' => Token::Number(typed as i32 - '0' as i32),
            'a'..='z' | 'A'..='Z' => Token::Letter(typed.to_ascii_uppercase() as i32 - 'A' as i32),
            '+' => Token::Sign(1),
            '-' => Token::Sign(-1),
            ',' | ';' | '|' | '/' | '.' | ':' => Token::Separator(typed),
            '=' => Token::Equals,
            '(' | ')' | '[' | ']' => Token::Bracket,
            ' ' => Token::Space,
            '⁄' | '¼'..='¾' | '⅐'..='⅟' => return Err(NotationError::Fraction),
            _ => {
                return Err(if typed.is_alphabetic() {
                    NotationError::Keyboard(typed)
                } else {
                    NotationError::Character(typed)
                });
            }
        };
        match (tokens.last_mut(), token) {
            (Some(Token::Space), Token::Space) => {}
            (Some(Token::Number(number)), Token::Number(digit)) => {
                *number = *number * 10 + digit;
                if *number > LARGEST {
                    return Err(NotationError::Huge);
                }
            }
            _ => tokens.push(token),
        }
    }
    Ok(tokens)
}

/// Whether it looks like `(2,5; 3)`: where pairs are split by `;` or `|`, a comma is a decimal one.
fn has_decimal_comma(tokens: &[Token]) -> bool {
    use Token::{Number, Separator};

    tokens.iter().any(|token| matches!(token, Separator(';' | '|')))
        && tokens.windows(3).any(|run| matches!(run, [Number(_), Separator(','), Number(_)]))
}

/// Whether a slash or a point stands between two numbers, as in `1/2` and `1.5`.
fn has_fraction(tokens: &[Token]) -> bool {
    use Token::{Number, Separator, Sign, Space};

    let bare: Vec<_> = tokens.iter().filter(|token| !matches!(token, Space | Sign(_))).collect();
    bare.windows(3).any(|run| matches!(run, [Number(_), Separator('/' | '.'), Number(_)]))
}

/// The pair of `P(3|4)`, `A₁(3;4)`, `B' = (3,4)` or `(x,y) = (3,4)`. Other text is left as it is.
fn without_name(text: &str) -> &str {
    let Some(bracket) = text.rfind(OPENING_BRACKETS) else { return text };
    // An unclosed `<` after a letter is a comparison, as in `x < 3,5`.
    if text[bracket..].starts_with('<') && !text.contains('>') {
        return text;
    }
    let name = text[..bracket].replace(' ', "");
    let name: Vec<_> = name.trim_suffix('=').chars().collect();
    let is_name = match name[..] {
        [letter] | [letter, '0'..='9' | '₀'..='₉' | '\'' | '’' | '′'] => {
            letter.is_alphabetic()
        }
        ['(', 'x', ',' | ';' | '|' | '/', 'y', ')'] => true,
        _ => false,
    };
    if is_name { &text[bracket..] } else { text }
}

/// Reads `x=3 y=-4`, in either order.
fn labelled(tokens: &[Token]) -> Result<Point, NotationError> {
    use Token::{Equals, Letter, Number, Separator, Space};

    const X: Token = Letter((b'X' - b'A') as i32);
    const Y: Token = Letter((b'Y' - b'A') as i32);
    let value = |tokens: &[Token]| match signed_number(tokens)? {
        (value, [] | [Separator(_)]) => Ok(value),
        (_, [Separator(',' | '/'), Number(_), ..]) => Err(NotationError::Fraction),
        (_, [Number(_), ..]) => Err(NotationError::TooManyNumbers),
        (_, rest) => Err(misplaced(rest)),
    };
    let tokens: Vec<_> = tokens.iter().copied().filter(|&token| token != Space).collect();
    let parts: Vec<_> = tokens.chunk_by(|_, next| !matches!(next, Letter(_))).collect();
    match parts[..] {
        [[X, Equals, x @ ..], [Y, Equals, y @ ..]] | [[Y, Equals, y @ ..], [X, Equals, x @ ..]] => {
            Ok(Point { x: value(x)?, y: value(y)? })
        }
        [[X | Y, Equals, ..]] => Err(NotationError::HalfAPair),
        _ => Err(NotationError::LetterInPair),
    }
}

fn signed_number(tokens: &[Token]) -> Result<(i32, &[Token]), NotationError> {
    use Token::{Number, Sign, Space};

    match tokens.trim_prefix(&[Space]) {
        [Number(number), rest @ ..] => Ok((*number, rest)),
        [Sign(sign), Number(number), rest @ ..]
        | [Sign(sign), Space, Number(number), rest @ ..] => Ok((sign * number, rest)),
        rest => Err(misplaced(rest)),
    }
}

/// The error for a pair whose first wrong token is at the start of `rest`.
fn misplaced(rest: &[Token]) -> NotationError {
    match rest.iter().find(|&&token| token != Token::Space) {
        Some(Token::Sign(_)) => NotationError::StraySign,
        Some(Token::Separator(_)) => NotationError::ExtraComma,
        Some(Token::Bracket) => NotationError::StrayBracket,
        _ => NotationError::NotAPair,
    }
}

/// A square's column, from 0, and its row number.
fn square(text: &str) -> Result<(i32, i32), NotationError> {
    use Token::{Letter, Number, Separator, Sign, Space};

    let mut tokens = tokens(text)?;
    tokens.retain(|&token| token != Space);

    match tokens[..] {
        // Rows have no sign, so the dash of "B-7" can only be a divider.
        [Letter(col), Number(row)]
        | [Letter(col), Separator(_) | Sign(-1), Number(row)]
        | [Number(row), Letter(col)]
        | [Number(row), Separator(_) | Sign(-1), Letter(col)] => Ok((col, row)),
        _ => Err(why_not_a_square(&tokens)),
    }
}

fn why_not_a_square(tokens: &[Token]) -> NotationError {
    let letters = tokens.iter().filter(|token| matches!(token, Token::Letter(_))).count();
    let numbers = tokens.iter().filter(|token| matches!(token, Token::Number(_))).count();
    if letters > 0 && has_fraction(tokens) {
        return NotationError::Fraction;
    }
    match (letters, numbers) {
        (0, 1) | (1, 0) => NotationError::HalfASquare,
        (1, 1) if tokens.contains(&Token::Bracket) => NotationError::StrayBracket,
        (0, _) | (_, 0) | (1, 1) => NotationError::NotASquare,
        _ => NotationError::TooMuchForASquare,
    }
}
