//! The lesson's form: a card to start from, then each choice with what it does.

use bevy_egui::egui::Ui;

use super::seeds::generate_seed;
use super::{Custom, LessonDraft, TASKS};
use crate::app::ui::gui::Display;
use crate::app::ui::{pickers, widgets};
use crate::classroom::Length;
use crate::play::{CARDS, Lesson};
use crate::rules::Seed;
use crate::words::say;

/// `entropy` is a random number, from which a new seed is drawn if one is needed.
pub(super) fn show(ui: &mut Ui, draft: &mut LessonDraft, entropy: u64) {
    let previous = (draft.lesson, draft.practice);
    let fresh_seed = generate_seed(draft.lesson.seed, entropy);
    ui.spacing_mut().item_spacing.y = 5.0;
    widgets::section(ui, say!("lesson-start-from"));
    let cards =
        CARDS.iter().map(|card| (Lesson { seed: draft.lesson.seed, ..card.lesson() }, card));
    let line = cards
        .clone()
        .find(|(lesson, _)| *lesson == draft.lesson)
        .map_or(say!("lesson-own-choices"), |(_, card)| card.line());
    if let Some(lesson) =
        widgets::choice(ui, &draft.lesson, cards.map(|(lesson, card)| (lesson, card.title())))
    {
        // The same card again is a new lesson too.
        let is_repeated = lesson == draft.lesson && !draft.seeds.is_typed;
        draft.lesson =
            if is_repeated { Lesson { seed: Some(fresh_seed), ..lesson } } else { lesson };
        draft.custom = None;
        draft.problem = None;
    }
    widgets::note(ui, line);
    widgets::section(ui, say!("lesson-task"));
    let title = |task: Option<Length>| match task {
        None => say!("lesson-task-battle").into(),
        Some(length) => say!("lesson-task-practice", count = length.points()),
    };
    let tasks = TASKS.map(|task| (task, title(task)));
    draft.practice = widgets::choice(ui, &draft.practice, tasks).unwrap_or(draft.practice);
    ui.separator();
    board(ui, draft);
    if let Some(warning) = draft.hand_in_warning() {
        ui.colored_label(ui.palette().amber(), warning);
    }
    let lesson = &mut draft.lesson;
    if draft.practice.is_none() {
        widgets::section(ui, say!("lesson-opponent"));
        lesson.opponent =
            pickers::bot(ui, &lesson.rules, &[lesson.opponent]).unwrap_or(lesson.opponent);
        switches(ui, lesson);
    }
    let label = if draft.practice.is_some() {
        say!("lesson-seed-points")
    } else {
        say!("lesson-seed-fleet")
    };
    lesson.seed = draft.seeds.select_seed(previous, (*lesson, draft.practice), entropy);
    if let Some(seed) = pickers::seed(ui, label, lesson.seed.unwrap_or(Seed(0)), || fresh_seed) {
        draft.seeds.is_typed = seed != fresh_seed;
        lesson.seed = Some(seed);
    }
}

fn board(ui: &mut Ui, draft: &mut LessonDraft) {
    widgets::section(ui, say!("lesson-board"));
    let boards = pickers::boards()
        .map(|(rules, name)| (Some(rules), name))
        .chain([(None, say!("lesson-custom").into())]);
    let current = draft.custom.is_none().then_some(draft.lesson.rules);
    let before = draft.custom.clone();
    if let Some(rules) = widgets::choice(ui, &current, boards) {
        draft.custom = rules.is_none().then(|| Custom::like(&draft.lesson.rules));
        rules.into_iter().for_each(|rules| draft.set_rules(Ok(rules)));
    }
    match &mut draft.custom {
        Some(custom) => custom.edit(ui),
        None => widgets::note(ui, draft.lesson.rules.to_string()),
    }
    if let Some(rules) = draft.custom.as_ref().filter(|_| draft.custom != before).map(Custom::rules)
    {
        draft.set_rules(rules);
    }
}

fn switches(ui: &mut Ui, lesson: &mut Lesson) {
    let on_points = lesson.rules.grid().has_points();
    let switches = [
        (
            on_points && lesson.weapon.is_none(),
            &mut lesson.name_it,
            say!("lesson-name-it"),
            say!("lesson-name-it-note"),
        ),
        (on_points, &mut lesson.plot_it, say!("lesson-plot-it"), say!("lesson-plot-it-note")),
        (true, &mut lesson.allow_hints, say!("lesson-hints"), say!("lesson-hints-note")),
        (on_points, &mut lesson.allow_hover, say!("lesson-hover"), say!("lesson-hover-note")),
        (on_points, &mut lesson.allow_click, say!("lesson-click"), say!("lesson-click-note")),
    ];
    for (_, on, label, why) in switches.into_iter().filter(|switch| switch.0) {
        *on ^= widgets::toggle(ui, *on, label).clicked();
        ui.add_space(-10.0);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().interact_size.y = 0.0;
            ui.add_space(44.0);
            ui.vertical(|ui| widgets::note(ui, why));
        });
    }
}
