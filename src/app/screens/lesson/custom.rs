//! A board and a fleet of the teacher's own, as they stand, legal or not.

use bevy_egui::egui::{Color32, Label, Ui};

use crate::app::ui::{theme, widgets};
use crate::rules::{Contact, Grid, MAX_SHIPS, Naming, Rules, RulesError};
use crate::words::say;

#[derive(Clone, PartialEq)]
pub struct Custom {
    x: [i32; 2],
    y: [i32; 2],
    /// How many ships of each length, from 1.
    ships: [i32; 6],
    contact: Contact,
    naming: Naming,
}

impl Custom {
    pub fn like(rules: &Rules) -> Self {
        let (x, y) = rules.grid().ranges().unwrap_or((-5..=5, -5..=5));
        let ships = std::array::from_fn(|index| {
            rules.lengths().iter().filter(|&&length| usize::from(length) == index + 1).count()
                as i32
        });
        Self {
            x: x.into_inner().into(),
            y: y.into_inner().into(),
            ships,
            contact: rules.contact(),
            naming: rules.naming(),
        }
    }

    pub fn rules(&self) -> Result<Rules, RulesError> {
        let ships = (1..=6)
            .zip(self.ships)
            .rev()
            .flat_map(|(length, count)| std::iter::repeat_n(length, count as usize));
        let grid = Grid::points(self.x[0]..=self.x[1], self.y[0]..=self.y[1])?;
        Rules::new(grid, &ships.collect::<Vec<u8>>(), self.contact, self.naming)
    }

    pub fn edit(&mut self, ui: &mut Ui) {
        let axes =
            [(say!("lesson-x-from"), 'x', &mut self.x), (say!("lesson-y-from"), 'y', &mut self.y)];
        for (name, axis, [low, high]) in axes {
            ui.horizontal(|ui| {
                ui.label(name);
                widgets::stepper(ui, &say!("reader-lowest", axis = axis), low, i32::MIN..=*high);
                ui.label(say!("lesson-range-to"));
                widgets::stepper(ui, &say!("reader-highest", axis = axis), high, *low..=i32::MAX);
            });
        }
        let label = |length: u8| say!("lesson-ship-length", length = length);
        let font = theme::regular(theme::BODY);
        let longest = ui.painter().layout_no_wrap(label(6), font, Color32::PLACEHOLDER);
        let label_width = longest.size().x + 8.0;
        let pitch = label_width + ui.spacing().interact_size.x * 3.0 + 32.0;
        let per_row = ((ui.available_width() / pitch) as usize).max(1);
        let mut ships: Vec<_> = (1..=6_u8).zip(&mut self.ships).rev().collect();
        for row in ships.chunks_mut(per_row) {
            ui.horizontal(|ui| {
                for (length, count) in row {
                    ui.add_sized([label_width, 20.0], Label::new(label(*length)));
                    widgets::stepper(
                        ui,
                        &say!("reader-ships-of-length", length = *length),
                        count,
                        0..=MAX_SHIPS as i32,
                    );
                    ui.add_space(16.0);
                }
            });
        }
        let contacts = [
            (Contact::Any, say!("lesson-contact-any")),
            (Contact::Corners, say!("lesson-contact-corners")),
            (Contact::None, say!("lesson-contact-none")),
        ];
        self.contact = widgets::choice(ui, &self.contact, contacts).unwrap_or(self.contact);
        let namings = [
            (Naming::OnHit, say!("lesson-naming-hit")),
            (Naming::OnSink, say!("lesson-naming-sunk")),
            (Naming::Never, say!("lesson-naming-never")),
        ];
        self.naming = widgets::choice(ui, &self.naming, namings).unwrap_or(self.naming);
    }
}
