//! Passes the tree to `web/page/reader.js`, which keeps an unseen element for each of its nodes.

use bevy::prelude::*;
use bevy_egui::egui::accesskit::{
    Action, ActionData, ActionRequest, Live, NodeId, Rect, Role, TextPosition, Toggled, TreeId,
};
use serde::Serialize;

use super::page;
use crate::app::platform::access::{AccessTree, Branch, Listening};

pub(super) fn plugin(app: &mut App) {
    // The tree is always built, because a page cannot tell whether a screen reader is running.
    app.insert_resource(Listening);
    app.add_systems(Last, publish.run_if(resource_exists_and_changed::<AccessTree>));
}

/// A node in ARIA's terms.
#[derive(Serialize)]
struct Element<'a> {
    /// As text, since JavaScript's numbers would round it.
    id: String,
    role: &'static str,
    name: &'a str,
    /// Its left, top, width and height, as shares of the window.
    place: Option<[f32; 4]>,
    value: Option<&'a str>,
    /// The characters at which a text box's selection starts and ends.
    selection: Option<[usize; 2]>,
    /// A slider's least, present and greatest value.
    range: Option<[f64; 3]>,
    /// ARIA attributes, without their prefix.
    aria: Vec<(&'static str, String)>,
    children: Vec<Element<'a>>,
}

fn publish(tree: Res<AccessTree>) {
    let window = tree.root.node.bounds().unwrap_or_default();
    if let Ok(json) = serde_json::to_string(&element(&tree.root, window)) {
        page::show_tree(&json, &tree.focus.0.to_string());
    }
}

fn element(branch: &Branch, window: Rect) -> Element<'_> {
    let node = &branch.node;
    let is_box = branch.node.role() == Role::TextInput;
    let share = |rect: Rect| {
        let across = window.width();
        let down = window.height();
        [rect.x0 / across, rect.y0 / down, rect.width() / across, rect.height() / down]
            .map(|share| share as f32)
    };
    let state = if node.role() == Role::Switch { "checked" } else { "pressed" };
    let aria = [
        (state, node.toggled().map(|toggled| (toggled == Toggled::True).to_string())),
        ("disabled", node.is_disabled().then(|| "true".into())),
        ("expanded", node.is_expanded().map(|is_open| is_open.to_string())),
        // There is no `aria-modal`, since VoiceOver would then ignore the log. What lies behind a
        // dialog is not in the tree anyway.
        ("level", node.level().map(|level| level.to_string())),
        ("description", node.description().map(str::to_owned)),
    ];
    let range =
        || Some([node.min_numeric_value()?, node.numeric_value()?, node.max_numeric_value()?]);
    let children = branch.children.iter().filter(|_| !is_box);
    Element {
        id: branch.id.0.to_string(),
        role: role(branch),
        name: branch.name(),
        place: node.bounds().map(share),
        value: node.value().filter(|_| node.role() != Role::Label),
        selection: node.text_selection().map(|s| [s.anchor, s.focus].map(|at| offset(branch, at))),
        range: range(),
        aria: aria.into_iter().filter_map(|(name, value)| Some((name, value?))).collect(),
        children: children.map(|child| element(child, window)).collect(),
    }
}

/// How many characters of a text box come before that position.
fn offset(text_box: &Branch, position: TextPosition) -> usize {
    let before = text_box.children.iter().take_while(|run| run.id != position.node);
    before.map(|run| run.node.character_lengths().len()).sum::<usize>() + position.character_index
}

fn role(branch: &Branch) -> &'static str {
    match branch.node.role() {
        Role::Label if branch.node.live() == Some(Live::Polite) => "speech",
        Role::Window => "main",
        Role::Log => "log",
        Role::Status => "status",
        Role::Button => "button",
        Role::Switch => "switch",
        Role::ComboBox => "combobox",
        Role::TextInput => "textbox",
        Role::Slider => "slider",
        Role::ProgressIndicator => "progressbar",
        Role::Heading => "heading",
        Role::Dialog => "dialog",
        Role::Group => "group",
        Role::Grid => "grid",
        Role::GridCell => "gridcell",
        Role::Table => "table",
        Role::Row => "row",
        Role::ColumnHeader => "columnheader",
        Role::RowHeader => "rowheader",
        Role::Cell => "cell",
        _ => "paragraph",
    }
}

/// What `reader.js` asks for: a click, the focus, or a new text or number.
pub(super) fn request(id: &str, action: &str, value: String) -> Option<ActionRequest> {
    let (action, data) = match action {
        "click" => (Action::Click, None),
        "focus" => (Action::Focus, None),
        "text" => (Action::SetValue, Some(ActionData::Value(value.into()))),
        "number" => (Action::SetValue, Some(ActionData::NumericValue(value.parse().ok()?))),
        _ => return None,
    };
    let target_node = NodeId(id.parse().ok()?);
    Some(ActionRequest { action, target_tree: TreeId::ROOT, target_node, data })
}
