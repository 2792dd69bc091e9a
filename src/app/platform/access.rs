//! The screen as a screen reader is given it. The desktop and the page each pass it on in their own way.

use bevy::prelude::Resource;
use bevy_egui::egui::accesskit::{self, Node, NodeId, Role};
use bevy_egui::egui::{Id, Rect};

/// A screen reader may be listening. Without this resource, no tree is built.
#[derive(Resource)]
pub struct Listening;

/// The latest frame. It counts as changed only when something in it has.
#[derive(Resource, Clone, PartialEq)]
pub struct AccessTree {
    pub root: Branch,
    pub focus: NodeId,
}

impl AccessTree {
    pub fn dialog(&self) -> Option<&Branch> {
        self.root.children.iter().find(|branch| branch.node.role() == Role::Dialog)
    }
}

/// A node that owns its children. Its bounds are in the points that screens are laid out in.
#[derive(Clone, Debug, PartialEq)]
pub struct Branch {
    pub id: NodeId,
    pub node: Node,
    pub children: Vec<Branch>,
}

impl Branch {
    pub fn new(id: Id, role: Role, name: impl Into<Box<str>>) -> Self {
        let mut branch = Self { id: id.accesskit_id(), node: Node::new(role), children: vec![] };
        branch.set_name(name.into());
        branch
    }

    pub fn at(mut self, rect: Rect) -> Self {
        let [x0, y0, x1, y1] = [rect.min.x, rect.min.y, rect.max.x, rect.max.y].map(f64::from);
        self.node.set_bounds(accesskit::Rect { x0, y0, x1, y1 });
        self
    }

    pub fn holding(self, children: impl IntoIterator<Item = Self>) -> Self {
        Self { children: children.into_iter().collect(), ..self }
    }

    /// AccessKit keeps the words of plain text as its value, and any other name as a label.
    pub fn name(&self) -> &str {
        let is_text = self.node.role() == Role::Label;
        if is_text { self.node.value() } else { self.node.label() }.unwrap_or_default()
    }

    pub fn set_name(&mut self, name: Box<str>) {
        match self.node.role() {
            Role::Label => self.node.set_value(name),
            _ => self.node.set_label(name),
        }
    }

    /// It and everything in it, in reading order.
    pub fn all(&self) -> impl Iterator<Item = &Self> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            let next = waiting.pop()?;
            waiting.extend(next.children.iter().rev());
            Some(next)
        })
    }

    pub fn find(&self, id: NodeId) -> Option<&Self> {
        self.all().find(|branch| branch.id == id)
    }
}
