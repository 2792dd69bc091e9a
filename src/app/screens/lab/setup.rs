//! The lab's controls.

use bevy::prelude::Commands;
use bevy_egui::egui::{self, Button, Ui};

use super::about;
use crate::app::gameplay::lab::{Lab, LabIntent, Shown};
use crate::app::platform::Platform;
use crate::app::services::files::{PickFiles, SaveFiles};
use crate::app::ui::gui::Display;
use crate::app::ui::spoken::Spoken;
use crate::app::ui::{pickers, widgets};
use crate::bots::Placer;
use crate::words::say;

const GAMES: [u64; 5] = [100, 1_000, 10_000, 100_000, 1_000_000];

#[derive(Default)]
pub(super) struct Dialogs {
    pub setup: bool,
    pub guide: bool,
}

pub(super) fn progress(lab: &Lab) -> String {
    match &lab.shown {
        Shown::None => say!("lab-progress-none").into(),
        Shown::Played(run) if run.is_running() => {
            say!("lab-progress-running", done = run.games(), count = run.target)
        }
        Shown::Played(run) => say!("lab-progress-done", count = run.games()),
        Shown::Opened(_) => say!("lab-progress-files").into(),
    }
}

pub(super) fn show(
    ui: &mut Ui,
    commands: &mut Commands,
    platform: &Platform,
    lab: &Lab,
    dialogs: &mut Dialogs,
) {
    let plan = &lab.plan;
    ui.spacing_mut().combo_width = ui.available_width();
    if let Some(rules) = pickers::preset_list(ui, &plan.rules) {
        commands.trigger(LabIntent::Rules(rules));
    }
    widgets::section(ui, say!("lab-bots"));
    if let Some(bot) = pickers::bot(ui, &plan.rules, &plan.bots) {
        commands.trigger(LabIntent::Bot(bot));
    }
    let hides = lab.plan.placer != Placer::Uniform;
    if widgets::toggle(ui, hides, say!("lab-hiding")).clicked() {
        commands.trigger(LabIntent::Placer(if hides { Placer::Uniform } else { Placer::Hiding }));
    }
    widgets::section(ui, say!("lab-games"));
    let title = |games: u64| say!("lab-games-each", count = games);
    if let Some(games) = pickers::list(
        ui,
        say!("lab-games"),
        &title(lab.games),
        &lab.games,
        GAMES.map(|games| (games, title(games))),
    ) {
        commands.trigger(LabIntent::Games(games));
    }
    if let Some(seed) = pickers::seed(ui, say!("lab-seed"), plan.seed, || platform.fresh_seed()) {
        commands.trigger(LabIntent::Seed(seed));
    }
    dialogs.setup &= !run_button(ui, commands, lab, ui.available_width());
    let done = lab.run().map_or(0.0, |run| run.games() as f32 / run.target.max(1) as f32);
    if lab.run().is_some_and(|run| run.is_running()) {
        ui.add(egui::ProgressBar::new(done).desired_height(6.0).fill(ui.palette().accent))
            .named(say!("lab-games"));
    }
    widgets::note(ui, progress(lab));
    ui.separator();
    ui.spacing_mut().button_padding.x = 2.0;
    dialogs.guide |= widgets::wide(ui, Button::new(say!("lab-guide"))).clicked();
    ui.columns_const(|[left, right]| {
        if widgets::wide(left, Button::new(say!("lab-open"))).clicked() {
            commands.trigger(PickFiles);
        }
        if lab.run().is_none_or(|run| run.games() == 0) {
            right.disable();
        }
        if widgets::wide(right, Button::new(say!("lab-save"))).clicked() {
            let files = lab
                .shown
                .results()
                .csv_files()
                .map(|(name, text)| (name.to_owned(), text.into_bytes()));
            commands.trigger(SaveFiles(files.into()));
        }
    });
    if let Some(scores) =
        lab.run().filter(|run| run.games() > 0).and_then(|run| run.scores.as_ref())
        && widgets::wide(ui, Button::new(say!("lab-save-games"))).clicked()
    {
        commands.trigger(SaveFiles(vec![(
            "games.csv".into(),
            lab.shown.results().games_csv(scores).into_bytes(),
        )]));
    }
    pickers::contact_note(ui, &plan.rules, plan.bots.iter().copied());
    lab.plan.placer.odds_note().into_iter().for_each(|note| widgets::note(ui, note));
    let earlier = lab.earlier.iter().map(|data| about(&data.results())).enumerate().rev();
    if !lab.earlier.is_empty()
        && let Some(place) =
            pickers::list(ui, say!("lab-earlier"), say!("lab-earlier"), &usize::MAX, earlier)
    {
        commands.trigger(LabIntent::Recall(place));
    }
}

/// Run, or Stop. Returns whether a run was started.
pub(super) fn run_button(ui: &mut Ui, commands: &mut Commands, lab: &Lab, width: f32) -> bool {
    let running = lab.run().is_some_and(|run| run.is_running());
    let (text, intent) = if running {
        (say!("lab-stop"), LabIntent::Stop)
    } else {
        (say!("lab-run"), LabIntent::Run)
    };
    let button = widgets::primary(ui, text).wrap_mode(egui::TextWrapMode::Extend);
    let clicked = ui.add_sized([width.max(0.0), ui.spacing().interact_size.y], button).clicked();
    if clicked {
        commands.trigger(intent);
    }
    clicked && !running
}
