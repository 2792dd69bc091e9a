//! Parses linear equations and inequalities in x and y, with exact rational arithmetic.
//!
//! ```text
//! sum     = product { ("+" | "-") product }
//! product = factor { ["*" | "/"] factor }
//! factor  = ("+" | "-") factor | number | "x" | "y" | "(" sum ")"
//! ```

use unicode_normalization::UnicodeNormalization;

use super::notation::LARGEST;
use super::typed::fold_typed;
use super::{Axis, NotationError};

/// The limit on the characters of one expression. It bounds the parser's recursion depth.
const MAX_EXPRESSION_LENGTH: usize = 200;

/// `(x_coefficient · x + y_coefficient · y + constant) / denominator`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LinearExpression {
    /// The coefficient of x, the coefficient of y, and the constant.
    numerators: [i128; 3],
    /// Always positive. The fraction is not reduced.
    denominator: i128,
}

impl LinearExpression {
    /// Parses the output of [`normalize_math`]. Returns `syntax_error` if `text` is malformed, is not
    /// linear or divides by zero.
    pub(crate) fn parse(text: &str, syntax_error: &NotationError) -> Result<Self, NotationError> {
        if text.chars().count() > MAX_EXPRESSION_LENGTH {
            return Err(syntax_error.clone());
        }
        let mut parser = Parser { remaining: text, syntax_error };
        let expression = parser.parse_sum()?;
        match parser.peek() {
            None => Ok(expression),
            Some(_) => Err(parser.report_unexpected_character()),
        }
    }

    pub(crate) fn from_variable(axis: Axis) -> Self {
        let mut numerators = [0; 3];
        numerators[axis as usize] = 1;
        Self { numerators, denominator: 1 }
    }

    fn from_ratio(numerator: i128, denominator: i128) -> Self {
        Self { numerators: [0, 0, numerator], denominator }
    }

    /// The sign of the coefficient of `axis`: −1, 0 or 1.
    pub(crate) fn get_coefficient_sign(self, axis: Axis) -> i128 {
        self.numerators[axis as usize].signum()
    }

    pub(crate) fn is_zero(self) -> bool {
        self.numerators == [0; 3]
    }

    /// Solves `self = 0` for `subject`, and returns `(slope, intercept)` of
    /// `subject = slope · other + intercept`. Fails with `Fraction` unless both are integers.
    pub(crate) fn solve_for(self, subject: Axis) -> Result<(i32, i32), NotationError> {
        let divisor = self.numerators[subject as usize];
        let divide_negated = |numerator: i128| {
            if numerator.checked_rem(divisor) != Some(0) {
                return Err(NotationError::Fraction);
            }
            let quotient = numerator / divisor;
            let is_in_range = quotient.unsigned_abs() <= LARGEST as u128;
            is_in_range.then(|| -(quotient as i32)).ok_or(NotationError::Huge)
        };
        let slope = divide_negated(self.numerators[subject.other() as usize])?;
        Ok((slope, divide_negated(self.numerators[2])?))
    }

    pub(crate) fn subtract(self, other: Self) -> Result<Self, NotationError> {
        self.add(other.scale(-1, 1)?)
    }

    fn add(self, other: Self) -> Result<Self, NotationError> {
        let mut sum = self.scale(other.denominator, other.denominator)?;
        let addend = other.scale(self.denominator, self.denominator)?;
        for (total, term) in sum.numerators.iter_mut().zip(addend.numerators) {
            *total = total.checked_add(term).ok_or(NotationError::Huge)?;
        }
        Ok(sum)
    }

    /// Multiplies by `numerator / denominator`. `denominator` must be positive.
    fn scale(mut self, numerator: i128, denominator: i128) -> Result<Self, NotationError> {
        for term in &mut self.numerators {
            *term = term.checked_mul(numerator).ok_or(NotationError::Huge)?;
        }
        self.denominator = self.denominator.checked_mul(denominator).ok_or(NotationError::Huge)?;
        Ok(self)
    }

    /// The numerator and the denominator, if the expression depends on neither variable.
    fn as_constant(self) -> Option<(i128, i128)> {
        let [0, 0, numerator] = self.numerators else { return None };
        Some((numerator, self.denominator))
    }
}

/// Maps `text` to lower case and to plain characters, and trims the punctuation of a sentence.
pub(crate) fn normalize_math(text: &str) -> String {
    let mut normalized = String::new();
    for character in text.chars().filter_map(fold_typed) {
        if character.is_alphabetic() {
            // Equation editors use mathematical italics, such as U+1D465 for x.
            normalized.extend(character.nfkc().flat_map(char::to_lowercase));
        } else {
            normalized.push(character);
        }
    }
    normalized.trim_start_matches([' ', '¿']).trim_end_matches([' ', '.', '?']).to_owned()
}

/// A recursive descent parser that evaluates as it parses.
struct Parser<'a> {
    remaining: &'a str,
    syntax_error: &'a NotationError,
}

impl<'a> Parser<'a> {
    /// Skips spaces, and returns the next character without consuming it.
    fn peek(&mut self) -> Option<char> {
        self.remaining = self.remaining.trim_start();
        self.remaining.chars().next()
    }

    /// Consumes the next character if it is one of `characters`.
    fn consume_any(&mut self, characters: &str) -> Option<char> {
        let next = self.peek().filter(|&next| characters.contains(next))?;
        self.remaining = &self.remaining[next.len_utf8()..];
        Some(next)
    }

    fn consume_digits(&mut self) -> &'a str {
        let rest = self.remaining.trim_start_matches(|next: char| next.is_ascii_digit());
        let digits = &self.remaining[..self.remaining.len() - rest.len()];
        self.remaining = rest;
        digits
    }

    /// Whether a decimal point or a decimal comma is next, with a digit after it.
    fn is_at_decimal_separator(&self) -> bool {
        matches!(self.remaining.as_bytes(), [b'.' | b',', b'0'..=b'9', ..])
    }

    fn report_unexpected_character(&mut self) -> NotationError {
        match self.peek() {
            Some(')' | ']' | '}') => NotationError::UnmatchedBracket,
            Some(next) if next.is_alphabetic() && !next.is_ascii() => NotationError::Keyboard(next),
            _ => self.syntax_error.clone(),
        }
    }

    fn parse_sum(&mut self) -> Result<LinearExpression, NotationError> {
        let mut sum = self.parse_product()?;
        // `parse_factor` consumes the operator as the sign of the next term.
        while matches!(self.peek(), Some('+' | '-')) {
            sum = sum.add(self.parse_product()?)?;
        }
        Ok(sum)
    }

    /// Implicit multiplication has the precedence of `*`, so `4/2x` is `2x`. Its right operand cannot
    /// be a number, because `x2` may mean x².
    fn parse_product(&mut self) -> Result<LinearExpression, NotationError> {
        let mut product = self.parse_factor()?;
        loop {
            let is_implicit = matches!(self.peek(), Some('x' | 'y' | '(' | '[' | '{'));
            if self.consume_any("/:÷⁄").is_some() {
                let divisor = self.parse_factor()?.as_constant().filter(|&(value, _)| value != 0);
                let (numerator, denominator) = divisor.ok_or(self.syntax_error.clone())?;
                let magnitude = numerator.checked_abs().ok_or(NotationError::Huge)?;
                product = product.scale(denominator * numerator.signum(), magnitude)?;
            } else if is_implicit
                || !self.is_at_decimal_separator() && self.consume_any("*·⋅∙•×∗.").is_some()
            {
                let factor = self.parse_factor()?;
                product = match (product.as_constant(), factor.as_constant()) {
                    (Some((numerator, denominator)), _) => factor.scale(numerator, denominator)?,
                    (_, Some((numerator, denominator))) => product.scale(numerator, denominator)?,
                    (None, None) => return Err(self.syntax_error.clone()),
                };
            } else {
                return Ok(product);
            }
        }
    }

    fn parse_factor(&mut self) -> Result<LinearExpression, NotationError> {
        match self.consume_any("+-xy([{") {
            Some('+') => self.parse_factor(),
            Some('-') => self.parse_factor()?.scale(-1, 1),
            Some('x') => Ok(LinearExpression::from_variable(Axis::X)),
            Some('y') => Ok(LinearExpression::from_variable(Axis::Y)),
            Some(_) => {
                let inner = self.parse_sum()?;
                match (self.consume_any(")]}"), self.peek()) {
                    (Some(_), _) => Ok(inner),
                    (None, None) => Err(NotationError::UnmatchedBracket),
                    (None, Some(_)) => Err(self.report_unexpected_character()),
                }
            }
            None => self.parse_number(),
        }
    }

    /// Parses an integer, a decimal such as `0.5` or `0,5`, or a fraction character such as `½`.
    fn parse_number(&mut self) -> Result<LinearExpression, NotationError> {
        if let Some(fraction) = self.consume_any("½⅓⅔¼¾") {
            let decomposed: String = fraction.nfkd().collect();
            return LinearExpression::parse(&decomposed, self.syntax_error);
        }
        let integer_digits = self.consume_digits();
        let mut fraction_digits = "";
        if self.is_at_decimal_separator() {
            self.remaining = &self.remaining[1..];
            fraction_digits = self.consume_digits();
        } else if integer_digits.is_empty() {
            return Err(match self.report_unexpected_character() {
                // An operand is missing, as in `(x+)`, whether or not the bracket has a match.
                NotationError::UnmatchedBracket => self.syntax_error.clone(),
                other => other,
            });
        }
        let numerator =
            [integer_digits, fraction_digits].concat().parse().or(Err(NotationError::Huge))?;
        let denominator = 10_i128.checked_pow(fraction_digits.len() as u32);
        Ok(LinearExpression::from_ratio(numerator, denominator.ok_or(NotationError::Huge)?))
    }
}

#[cfg(test)]
mod tests;
