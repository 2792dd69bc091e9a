//! Prints the `page-` messages of the Fluent files that are named as arguments, as HTML for the page.
//!
//! The page speaks before the game has loaded, and has no Fluent. So each message becomes a list of
//! texts and arguments, and one that needs more than that is refused.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, PatternElement};
use serde_json::{Value, json};

type Messages = BTreeMap<String, Vec<Value>>;

fn main() -> Result<(), Box<dyn Error>> {
    let mut languages = BTreeMap::new();
    for file in std::env::args().skip(1) {
        let tag = Path::new(&file).file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let messages = page_messages(&std::fs::read_to_string(&file)?);
        languages.insert(tag, messages.map_err(|cause| format!("{file}: {cause}"))?);
    }
    println!("<noscript>");
    for (tag, messages) in &languages {
        let parts = messages.get("page-no-script").into_iter().flatten();
        let text: String = parts.filter_map(Value::as_str).collect();
        println!("<p lang=\"{tag}\">{}</p>", html_escape::encode_text(&text));
    }
    println!("</noscript>");
    // Written as an escape, a "<" in a message cannot end the script element.
    let json = serde_json::to_string(&languages)?.replace('<', "\\u003c");
    println!("<script type=\"application/json\" id=\"words\">{json}</script>");
    Ok(())
}

fn page_messages(source: &str) -> Result<Messages, String> {
    let resource =
        fluent_syntax::parser::parse(source).map_err(|(_, errors)| format!("{errors:?}"))?;
    let mut messages = Messages::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        if id.split('-').next() == Some("page") {
            let parts = message.value.iter().flat_map(|pattern| &pattern.elements).map(part);
            let parts = parts.collect::<Option<_>>();
            let parts =
                parts.ok_or_else(|| format!("{id} may have only arguments in its braces"))?;
            messages.insert(id.to_owned(), parts);
        }
    }
    Ok(messages)
}

fn part(element: &PatternElement<&str>) -> Option<Value> {
    match element {
        PatternElement::TextElement { value } => Some(json!(value)),
        PatternElement::Placeable {
            expression: Expression::Inline(InlineExpression::VariableReference { id }),
        } => Some(json!({ "argument": id.name })),
        PatternElement::Placeable { .. } => None,
    }
}
