//! The dialog for a hand-in link that was opened on what may be a pupil's device, or for one
//! of several classes.

use bevy::prelude::*;
use bevy_egui::egui::Button;

use crate::app::frame::{Go, Screen};
use crate::app::gameplay::class_report::{ClassIntent, ClassReport, OfferedHandIn};
use crate::app::services::status::Status;
use crate::app::ui::gui::Gui;
use crate::app::ui::widgets;
use crate::classroom::tidy_name;
use crate::words::say;

pub fn show(
    mut commands: Commands,
    gui: Res<Gui>,
    offered: Res<OfferedHandIn>,
    report: Res<ClassReport>,
    mut status: ResMut<Status>,
) {
    let name = tidy_name(offered.work.name());
    let all = offered.work.tallies().both();
    let score = say!("result-accuracy", right = all.right(), total = all.tries());
    status.0 =
        if report.hide_names { score } else { say!("recent-of-pupil", name = name, game = score) };
    let is_open = widgets::dialog(&gui.ctx, say!("class-offer-title"), 480.0, |ui| {
        widgets::heading(ui, &status.0);
        ui.label(say!("class-offer-pupil"));
        let classes = report.classes.all();
        for class in classes {
            let label = if classes.len() == 1 {
                say!("class-offer-add").into()
            } else {
                say!("class-offer-add-to", class = class.title())
            };
            if widgets::wide(ui, Button::new(label).wrap()).clicked() {
                commands.trigger(ClassIntent::Open(class.id()));
                commands.trigger(ClassIntent::Text(offered.link.clone()));
                commands.trigger(Go(Screen::Class));
            }
        }
    });
    if !is_open {
        commands.remove_resource::<OfferedHandIn>();
    }
}
