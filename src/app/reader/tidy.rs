//! Makes egui's own tree fit to be read: no wrappers, nothing that a dialog covers, and no nameless button.

use std::collections::BTreeMap;

use bevy_egui::egui::accesskit::{Action, Node, NodeId, Role, TreeUpdate};
use bevy_egui::egui::accesskit_root_id;

use crate::app::platform::access::Branch;

/// The controls and texts of a frame. Where `graft` has a branch for a node, that takes its place.
pub fn controls(raw: TreeUpdate, graft: &mut dyn FnMut(NodeId) -> Option<Branch>) -> Vec<Branch> {
    let mut nodes = BTreeMap::from_iter(raw.nodes);
    let root = nodes.remove(&accesskit_root_id().accesskit_id()).unwrap_or_default();
    // A list that has dropped down takes clicks, but is no button.
    for layer in root.children() {
        nodes.entry(*layer).and_modify(Node::clear_actions);
    }
    // Each layer is tidied alone, so that a notice does not name the button under it.
    let layers = root.children().iter().map(|&layer| name_buttons(take(layer, &mut nodes, graft)));
    layers.flatten().collect()
}

/// The node as a branch or, if it only holds others, those.
fn take(
    id: NodeId,
    nodes: &mut BTreeMap<NodeId, Node>,
    graft: &mut dyn FnMut(NodeId) -> Option<Branch>,
) -> Vec<Branch> {
    let Some(mut node) = nodes.remove(&id).filter(|node| !node.is_hidden()) else { return vec![] };
    if let Some(branch) = graft(id) {
        return vec![branch];
    }
    let children = node.children().iter().flat_map(|&child| take(child, nodes, graft)).collect();
    node.clear_children();
    let is_a_control = node.supports_action(Action::Focus) && node.supports_action(Action::Click);
    match node.role() {
        Role::Unknown if is_a_control => node.set_role(Role::Button),
        Role::Unknown | Role::GenericContainer | Role::ScrollBar => return children,
        Role::Label if node.value().is_none_or(|text| text.trim().is_empty()) => return vec![],
        Role::TextInput => node.add_action(Action::SetValue),
        _ => {}
    }
    vec![Branch { id, node, children: name_buttons(children) }]
}

/// Gives each nameless button the texts that were painted over it, which come after it.
fn name_buttons(branches: Vec<Branch>) -> Vec<Branch> {
    let mut tidied: Vec<Branch> = Vec::with_capacity(branches.len());
    let mut nameless: Vec<usize> = Vec::new();
    for branch in branches {
        let middle = branch.node.bounds().map(|rect| rect.origin() + rect.size().to_vec2() / 2.0);
        let is_under = |&&button: &&usize| {
            tidied[button].node.bounds().zip(middle).is_some_and(|(rect, at)| rect.contains(at))
        };
        match (branch.node.role(), nameless.iter().rfind(is_under)) {
            (Role::Label, Some(&button)) => {
                let texts = [tidied[button].name(), branch.name()];
                let name = texts.into_iter().filter(|text| !text.is_empty()).collect::<Vec<_>>();
                let name = name.join(", ");
                tidied[button].set_name(name.into());
            }
            (role, _) => {
                let is_nameless = role == Role::Button && branch.name().is_empty();
                nameless.extend(is_nameless.then_some(tidied.len()));
                tidied.push(branch);
            }
        }
    }
    tidied
}
