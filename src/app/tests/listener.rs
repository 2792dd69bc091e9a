//! Uses the game as a screen reader does: it has the tree and its requests, and nothing else.

use bevy_egui::egui::accesskit::{Action, ActionData, ActionRequest, NodeId, Role, TreeId};

use super::driver::Driver;
use crate::app::platform::access::{AccessTree, Branch, Listening};

impl Driver {
    pub fn listening(mut self) -> Self {
        self.app.insert_resource(Listening);
        self.settle();
        self
    }

    pub fn tree(&self) -> &Branch {
        &self.app.world().resource::<AccessTree>().root
    }

    pub fn focused(&self) -> &Branch {
        self.tree().find(self.app.world().resource::<AccessTree>().focus).unwrap()
    }

    pub fn all(&self, role: Role) -> impl Iterator<Item = &Branch> {
        self.tree().all().filter(move |branch| branch.node.role() == role)
    }

    /// The first with that role whose name starts so.
    pub fn the(&self, role: Role, name: &str) -> &Branch {
        self.all(role).find(|branch| branch.name().starts_with(name)).unwrap_or_else(|| {
            panic!("no {name:?} among {:?}", self.all(role).map(Branch::name).collect::<Vec<_>>())
        })
    }

    pub fn post_request(&self, target_node: NodeId, action: Action, data: Option<ActionData>) {
        let request = ActionRequest { action, target_tree: TreeId::ROOT, target_node, data };
        self.machine.inbox.post_request(request);
    }

    /// Presses it, and gives what is said in answer.
    pub fn activate(&mut self, id: NodeId) -> Vec<String> {
        self.post_request(id, Action::Click, None);
        self.settle();
        self.remarks()
    }

    pub fn press(&mut self, button: &str) -> Vec<String> {
        self.activate(self.the(Role::Button, button).id)
    }

    pub fn fill(&mut self, text_box: &str, text: &str) {
        let id = self.the(Role::TextInput, text_box).id;
        self.post_request(id, Action::SetValue, Some(ActionData::Value(text.into())));
        self.settle();
    }

    /// The names of a board's cells, row by row.
    pub fn cells(&self, board: &str) -> Vec<&str> {
        let rows = &self.the(Role::Grid, board).children;
        rows.iter().flat_map(|row| &row.children).map(Branch::name).collect()
    }

    /// Presses the cell at that place, as the board names it.
    pub fn choose(&mut self, board: &str, place: &str) -> Vec<String> {
        let is_it = |cell: &&Branch| cell.name().split(": ").next() == Some(place);
        let cell = self.the(Role::Grid, board).all().find(is_it).expect(place).id;
        self.activate(cell)
    }

    pub fn ask(&mut self, board: &str, question: &str) -> String {
        let button = self.the(Role::Group, board).all().find(|part| part.name() == question);
        self.activate(button.unwrap().id).concat()
    }

    /// What has been said since the last press.
    pub fn remarks(&self) -> Vec<String> {
        self.the(Role::Log, "").children.iter().map(|remark| remark.name().to_owned()).collect()
    }
}
