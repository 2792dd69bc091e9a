//! The parser against an independent evaluator, and the notations that surround an equation.

use rand::RngExt;

use crate::rules::{Axis, LARGEST, Line, NotationError, Rng, Seed};

/// Randomly generated expression text with its values, which are computed without the parser.
struct Sample {
    text: String,
    /// The values at (0,0), (1,0) and (0,1), which determine a linear expression.
    values: [f64; 3],
    precedence: Precedence,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Precedence {
    Sum,
    Product,
    Atom,
}

fn choose<'a>(rng: &mut Rng, options: &[&'a str]) -> &'a str {
    options[rng.random_range(0..options.len())]
}

/// The text of `sample`, in brackets if its precedence is below `required`, and sometimes otherwise.
fn format_operand(rng: &mut Rng, sample: &Sample, required: Precedence) -> String {
    if sample.precedence < required || rng.random_bool(0.1) {
        format!("({})", sample.text)
    } else {
        sample.text.clone()
    }
}

fn generate_atom(rng: &mut Rng, allows_variables: bool) -> Sample {
    let integer = f64::from(rng.random_range(0..=9));
    let (text, values) = match rng.random_range(0..if allows_variables { 9 } else { 4 }) {
        0 => (format!("{integer}{}5", choose(rng, &[".", ","])), [integer + 0.5; 3]),
        1..=3 => (integer.to_string(), [integer; 3]),
        4..=6 => (choose(rng, &["x", "X", "𝑥"]).into(), [0.0, 1.0, 0.0]),
        _ => (choose(rng, &["y", "Y", "ｙ"]).into(), [0.0, 0.0, 1.0]),
    };
    Sample { text, values, precedence: Precedence::Atom }
}

fn generate_expression(rng: &mut Rng, depth: u32, allows_variables: bool) -> Sample {
    use Precedence::{Atom, Product, Sum};

    if depth == 0 || rng.random_bool(0.2) {
        return generate_atom(rng, allows_variables);
    }
    let mut left = generate_expression(rng, depth - 1, allows_variables);
    let operation = rng.random_range(0..6);
    let mut right = generate_expression(rng, depth - 1, allows_variables && operation < 2);
    let (operator, precedence, apply): (_, _, fn(f64, f64) -> f64) = match operation {
        0 => ("+", Sum, |a, b| a + b),
        1 => (choose(rng, &["-", "−"]), Sum, |a, b| a - b),
        2 => {
            let text = format!("-{}", format_operand(rng, &left, Atom));
            return Sample { text, values: left.values.map(|value| -value), precedence: Product };
        }
        3 if right.values[0].abs() > 1e-9 => {
            (choose(rng, &["/", ":", "÷"]), Product, |a, b| a / b)
        }
        _ => {
            if rng.random() {
                std::mem::swap(&mut left, &mut right);
            }
            (choose(rng, &["*", "·", "×", "", ""]), Product, |a, b| a * b)
        }
    };
    let left_text = format_operand(rng, &left, precedence);
    let mut right_text =
        format_operand(rng, &right, if precedence == Sum { Product } else { Atom });
    if operator.is_empty() && right_text.starts_with(|first: char| first.is_ascii_digit()) {
        right_text = format!("({right_text})");
    }
    let space = choose(rng, &["", " "]);
    Sample {
        text: [&left_text, space, operator, space, &right_text].concat(),
        values: [0, 1, 2].map(|index| apply(left.values[index], right.values[index])),
        precedence,
    }
}

/// The line on which a linear function with these `values` is zero, or the error to expect.
fn compute_expected_line([constant, at_x, at_y]: [f64; 3]) -> Result<Line, NotationError> {
    let coefficients = [at_x - constant, at_y - constant];
    let is_zero = |value: f64| value.abs() < 1e-9;
    let is_integer = |value: f64| (value - value.round()).abs() < 1e-9 * value.abs().max(1.0);
    if coefficients.into_iter().all(is_zero) {
        return Err(NotationError::NotALine);
    }
    for subject in [Axis::Y, Axis::X] {
        let [own, other] = [subject, subject.other()].map(|axis| coefficients[axis as usize]);
        let [slope, intercept] = [-other / own, -constant / own];
        if !is_zero(own) && is_integer(slope) && is_integer(intercept) {
            if slope.abs().max(intercept.abs()) > f64::from(LARGEST) {
                return Err(NotationError::Huge);
            }
            return Ok(Line::new(subject, slope.round() as i32, intercept.round() as i32));
        }
    }
    Err(NotationError::Fraction)
}

#[test]
fn random_equations_match_independent_evaluation() {
    let mut rng = Seed(29).rng();
    let mut line_count = 0;
    for _ in 0..10_000 {
        let [left, right] = [(); 2].map(|()| generate_expression(&mut rng, 3, true));
        let text = format!("{}={}", left.text, right.text);
        let difference = [0, 1, 2].map(|index| left.values[index] - right.values[index]);
        let expected = compute_expected_line(difference);
        assert_eq!(Line::read(&text), expected, "{text}");
        line_count += usize::from(expected.is_ok());
    }
    assert!(line_count > 3_000, "line_count is {line_count}");
}

#[test]
fn random_text_does_not_panic_and_accepted_lines_round_trip() {
    let tokens: Vec<_> = "x y = = + - * / : ( ) . , 0 2 99999 ½ g (x) ² é".split(' ').collect();
    let mut rng = Seed(30).rng();
    let mut line_count = 0;
    for _ in 0..50_000 {
        let length = rng.random_range(0..10);
        let text: String = (0..length).map(|_| choose(&mut rng, &tokens)).collect();
        if let Ok(line) = Line::read(&text)
            && line.slope.abs().max(line.intercept.abs()) < 1_000
        {
            assert_eq!(Line::read(&line.to_string()), Ok(line), "{text}");
            line_count += 1;
        }
    }
    assert!(line_count > 20, "line_count is {line_count}");
}

#[test]
fn labels_function_notation_and_chains_are_accepted() {
    let inputs = [
        "g: y = 2x − 1",
        "(d₁) : y = 2x − 1",
        "(AB): y = 2.x + (−1).",
        "r ≡ y = 4/2x − 1",
        "g(x) = 2x − 1",
        "2x − 1 = y(x)",
        "f: y = f(x) = 2x − 1",
        "y = 2(x − 1) + 1 = 2x − 1",
        "y:2 = x − ½",
    ];
    for input in inputs {
        assert_eq!(Line::read(input), Ok(Line::new(Axis::Y, 2, -1)), "{input}");
    }
}

#[test]
fn invalid_equation_reports_its_cause() {
    use NotationError::{Fraction, Huge, Keyboard, NotALine, UnmatchedBracket};
    let deeply_nested = format!("y={}x", "(".repeat(100_000));
    let overflowing = format!("y=x{}", "*99999".repeat(20));
    let cases: [(NotationError, &[&str]); 7] = [
        (NotALine, &["", "2x-1", "y=", "y=x=1", "3=3", "y=y+1", "y=mx+c", "y=(x+)"]),
        (NotALine, &["y=xx", "y=x²", "y=1/x", "y=x/0", &deeply_nested]),
        // Each of these has two readings.
        (NotALine, &["y=x2", "y=x.2", "y=1 0", "y=2½x"]),
        (UnmatchedBracket, &["y=2(x-1", "y=2x-1)"]),
        (Fraction, &["2y=3x+1", "y=1.5x", "x=1/2"]),
        (Huge, &["y=99999999999", &overflowing]),
        (Keyboard('х'), &["y=2х"]),
    ];
    for (expected, inputs) in cases {
        for input in inputs {
            assert_eq!(Line::read(input), Err(expected.clone()), "{input}");
        }
    }
}
