//! Every use of a message, checked against every language's file.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use proc_macro2::{TokenStream, TokenTree};

use super::language::FILES;
use super::{Language, decimal, grouped, listed, percent, say};

type Names = BTreeSet<String>;

/// The names of the arguments that each message is given.
type Uses = BTreeMap<String, BTreeSet<Names>>;

fn files_under(path: &Path) -> Vec<String> {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => vec![String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned()],
    }
}

fn uses_in_rust(code: TokenStream, uses: &mut Uses) {
    let tokens: Vec<_> = code.into_iter().collect();
    for (place, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        uses_in_rust(group.stream(), uses);
        let call: String =
            tokens[place.saturating_sub(2)..place].iter().map(|t| t.to_string()).collect();
        if call != "say!" && call != "noun!" {
            continue;
        }
        let inside: Vec<_> = group.stream().into_iter().map(|token| token.to_string()).collect();
        let names = inside.windows(3).filter(|run| run[0] == "," && run[2] == "=");
        let names = names.map(|run| run[1].clone()).collect();
        uses.entry(inside[0].trim_matches('"').into()).or_default().insert(names);
    }
}

fn english_messages() -> BTreeMap<String, Message> {
    let (_, text) = FILES[0];
    messages(text)
}

fn uses() -> Uses {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut uses = Uses::new();
    for code in files_under(&root.join("src")) {
        uses_in_rust(code.parse().unwrap(), &mut uses);
    }
    // The page's scripts pass what the English message asks for.
    let english = english_messages();
    for script in
        ["web/page", "web/pack/src"].map(|folder| files_under(&root.join(folder))).concat()
    {
        for id in script.split('"').filter(|text| text.starts_with("page-")) {
            let names = english.get(id).map(|message| message.variables.clone());
            uses.entry(id.into()).or_default().insert(names.unwrap_or_default());
        }
    }
    uses
}

#[derive(Default)]
struct Message {
    variables: Names,
    attributes: Names,
    /// The messages and terms that it takes in.
    references: Names,
    /// The keys of the choices that each variable makes.
    choices: BTreeMap<String, Names>,
}

impl Message {
    fn read_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.read_expression(expression);
            }
        }
    }

    fn read_expression(&mut self, expression: &Expression<&str>) {
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.into());
            }
            InlineExpression::MessageReference { id, .. } => {
                self.references.insert(id.name.into());
            }
            InlineExpression::TermReference { id, .. } => {
                self.references.insert(format!("-{}", id.name));
            }
            InlineExpression::FunctionReference { id, .. } => {
                self.references.insert(format!("{}()", id.name));
            }
            InlineExpression::Placeable { expression } => self.read_expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
        let Expression::Select { variants, .. } = expression else { return };
        for variant in variants {
            self.read_pattern(&variant.value);
            if let (InlineExpression::VariableReference { id }, VariantKey::Identifier { name }) =
                (inline, &variant.key)
            {
                self.choices.entry(id.name.into()).or_default().insert((*name).into());
            }
        }
    }
}

/// A file's messages, and its terms with their `-`.
fn messages(text: &str) -> BTreeMap<String, Message> {
    let file = fluent_syntax::parser::parse(text).unwrap_or_else(|(_, errors)| {
        let places: Vec<_> =
            errors.iter().map(|error| &text[error.slice.clone().unwrap()]).collect();
        panic!("this is not Fluent: {places:#?}")
    });
    let mut messages = BTreeMap::new();
    for entry in &file.body {
        let mut message = Message::default();
        let id = match entry {
            Entry::Message(found) => {
                message.read_pattern(found.value.as_ref().expect(found.id.name));
                message.attributes = found.attributes.iter().map(|a| a.id.name.into()).collect();
                found.id.name.to_owned()
            }
            Entry::Term(term) => format!("-{}", term.id.name),
            _ => continue,
        };
        assert!(messages.insert(id.clone(), message).is_none(), "{id} is there twice");
    }
    messages
}

/// What is wrong with a language's file.
fn faults(text: &str, uses: &Uses) -> Vec<String> {
    const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
    let messages = messages(text);
    let english = english_messages();
    let ships = messages.iter().filter(|(id, _)| id.starts_with("ship-name-"));
    let forms = ships.map(|(_, ship)| ship.attributes.clone()).reduce(|all, one| &all & &one);
    // The `ship` of `ship-gender`. A second ship in a sentence is `other`.
    let ship_of_form = |name: &str| {
        let (ship @ ("ship" | "other"), form) = name.split_once('-')? else { return None };
        forms.iter().any(|all| all.contains(form)).then(|| ship.to_owned())
    };
    let missing = uses.keys().filter(|&id| !messages.contains_key(id));
    let mut faults: Vec<_> = missing.map(|id| format!("{id} is missing")).collect();
    for (id, message) in &messages {
        let is_taken_in = messages.values().any(|other| other.references.contains(id));
        if !uses.contains_key(id) && !is_taken_in {
            faults.push(format!("{id} is not used"));
        }
        let unknown = message.references.iter().filter(|&other| !messages.contains_key(other));
        faults.extend(unknown.map(|other| format!("{id} refers to {other}, which is not there")));
        let taken_in = message.references.iter().filter_map(|other| messages.get(other));
        let variables = taken_in.chain([message]).flat_map(|message| &message.variables);
        let wanted: Names =
            variables.map(|name| ship_of_form(name).unwrap_or_else(|| name.clone())).collect();
        let wrong = uses.get(id).into_iter().flatten().filter(|&given| *given != wanted);
        faults.extend(wrong.map(|given| format!("{id} takes {wanted:?}, but is given {given:?}")));
        for (name, keys) in &message.choices {
            let known = english.get(id).and_then(|english| english.choices.get(name));
            let is_known = |key: &String| known.is_some_and(|known| known.contains(key));
            let odd = keys.iter().find(|&key| !PLURALS.contains(&key.as_str()) && !is_known(key));
            if let Some(key) = odd.filter(|_| ship_of_form(name).is_none()) {
                faults.push(format!("{id}: ${name} is never {key}"));
            }
        }
    }
    faults
}

#[test]
fn every_language_has_each_message_with_its_arguments_and_no_other() {
    let uses = uses();
    let faults = FILES.iter().flat_map(|(tag, text)| {
        faults(text, &uses).into_iter().map(move |fault| format!("{tag}.ftl: {fault}"))
    });
    let faults: Vec<_> = faults.collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_missing_message_an_unused_one_and_a_wrong_argument_are_each_found() {
    let mut uses = Uses::new();
    let code = r#"f(say!("a"), say!("b", count = g(1, 2)), noun!("c"), say!("d", ship = s))"#;
    uses_in_rust(code.parse().unwrap(), &mut uses);
    let file = "b = { $cuont }\nc = x\nd = { $ship-gender }\ne = x\n";
    let expected = [
        "a is missing",
        r#"b takes {"cuont"}, but is given {"count"}"#,
        r#"d takes {"ship-gender"}, but is given {"ship"}"#,
        "e is not used",
    ];
    assert_eq!(faults(file, &uses), expected);
}

#[test]
fn english_is_spoken_until_another_language_is_chosen() {
    assert_eq!(say!("language-name"), "English");
    assert_eq!(grouped(30_093_975_536u64), "30,093,975,536");
    assert_eq!([decimal(-1234.56, 1), percent(0.125, 1)], ["−1,234.6", "12.5%"]);
    assert_eq!([listed(["a"]), listed(["a", "b", "c"])], ["a", "a, b and c"]);
    assert_eq!(Language::best_of(["xx", "en_GB.UTF-8"]), Some(Language::ENGLISH));
}
