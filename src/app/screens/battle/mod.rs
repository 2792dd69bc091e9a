//! The battle screen. One system draws the boards, one the shot box, and one the controls around them.

mod aids;
mod challenge;
mod company;
mod console;
mod endings;
mod places;
mod shot_list;
mod sides;
mod words;

use bevy::prelude::*;
use bevy_egui::egui::{Id, Sense, Ui};

use self::places::{Needs, Places};
use super::answer_pad;
use crate::app::board::picking::Cursor;
use crate::app::board::prompt::Prompt;
use crate::app::board::shells::Shells;
use crate::app::board::{Boards, Picking};
use crate::app::frame::Screen;
use crate::app::gameplay::autosave::Autosave;
use crate::app::gameplay::battle::{
    CurrentBattle, MoveDecided, MoveIntent, OpenBattle, ToldBattle, board_of,
};
use crate::app::gameplay::commentary::{self, Verbosity, number, refusal_in_words};
use crate::app::gameplay::hand_in::OpenHandIn;
use crate::app::gameplay::opponent::Opponent;
use crate::app::gameplay::practice::PractiseSlips;
use crate::app::gameplay::shot_input::ShotBox;
use crate::app::gameplay::voyage::Voyage;
use crate::app::outcomes::BoardId;
use crate::app::platform::Platform;
use crate::app::services::links;
use crate::app::services::links::Address;
use crate::app::services::preferences::Preferences;
use crate::app::services::status::{Speech, Status};
use crate::app::services::workers::Workers;
use crate::app::slides::{Heading, Slides};
use crate::app::ui::gui::{Display, Gui};
use crate::app::ui::words::terms;
use crate::app::ui::{goals, report, widgets};
use crate::play::voyage::Award;
use crate::play::{Battle, Captain, Move, Pad, Phase, Rival, Switch};
use crate::words::{noun, say};

pub fn plugin(app: &mut App) {
    app.init_resource::<BattlePanels>().add_plugins(endings::plugin);
    app.add_observer(|_: On<OpenBattle>, mut panels: ResMut<BattlePanels>| *panels = default());
    app.add_observer(|_: On<OpenHandIn>, mut panels: ResMut<BattlePanels>| panels.dialog = None);
    app.add_observer(|_: On<MoveDecided>, mut panels: ResMut<BattlePanels>| {
        panels.is_peeking = false
    });
    let is_covered = |battle: Option<Res<ToldBattle>>| {
        battle.is_some_and(|battle| battle.phase() == Phase::Covered)
    };
    let uncovered = (arrange, console::show, boards, controls).chain().run_if(not(is_covered));
    let systems = (cover.run_if(is_covered), uncovered).chain();
    Screen::Battle.draw_with(app, systems);
}

/// What the screen itself remembers.
#[derive(Resource, Default)]
struct BattlePanels {
    dialog: Option<BattleDialog>,
    /// On a phone, the small board has been tapped to see it large.
    is_peeking: bool,
    /// The player has had to plot the shot that is now on its way.
    was_plotting: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum BattleDialog {
    Report,
    Challenge,
    /// The aids or the endings, and the shot list, where there is no room for them beside the boards.
    More,
}

/// This frame's layout.
#[derive(Resource, Deref)]
struct Arrangement(Places);

fn cover(
    gui: Res<Gui>,
    battle: Res<ToldBattle>,
    autosave: Res<Autosave>,
    mut intents: MessageWriter<MoveIntent>,
    mut status: ResMut<Status>,
    mut address: ResMut<Address>,
) {
    status.0 = words::prompt(&battle, false, false);
    address.set(autosave.link());
    if widgets::cover(
        &mut gui.ui("cover"),
        gui.room,
        number(battle.viewer()),
        say!("battle-uncover"),
    ) {
        intents.write(MoveIntent(Move::HandOver));
    }
}

fn arrange(
    mut commands: Commands,
    gui: Res<Gui>,
    battle: Res<ToldBattle>,
    shells: Res<Shells>,
    mut panels: ResMut<BattlePanels>,
    preferences: Res<Preferences>,
    autosave: Res<Autosave>,
    mut address: ResMut<Address>,
) {
    address.set_with_seed(autosave.link(), battle.seed());
    // On a phone, the large board stays large until the result of a shot at it has been seen.
    let own_is_in_play = match shells.board_to_watch() {
        Some(board) => panels.was_plotting && board != board_of(battle.viewer()),
        None => matches!(battle.phase(), Phase::Plot(_)),
    };
    panels.was_plotting = own_is_in_play;
    let needs = Needs {
        grid: *battle.lesson().rules.grid(),
        is_voyage: battle.level().is_some(),
        has_captain: Captain::of(&battle).is_some(),
        has_pad: battle.level().is_some() || battle.lesson().weapon.is_some(),
        has_few_keys: battle.lesson().weapon.is_none()
            && answer_pad::fits_one_row(&Pad::for_sonar(battle.lesson().rules.grid())),
        has_captions: [Switch::Hint, Switch::Thinking]
            .into_iter()
            .any(|aid| battle.allows(aid) && preferences.is_on(aid)),
        is_over: battle.is_over(),
        own_is_large: own_is_in_play != panels.is_peeking,
    };
    commands.insert_resource(Arrangement(places::arrange(
        &gui.ui("battle layout"),
        gui.room,
        &needs,
    )));
}

fn has_tap(cursors: &Query<(&BoardId, &Cursor)>) -> bool {
    cursors.iter().any(|(_, cursor)| matches!(cursor, Cursor::Tapped(_)))
}

fn boards(
    gui: Res<Gui>,
    places: Res<Arrangement>,
    battle: Res<ToldBattle>,
    current: Res<CurrentBattle>,
    shot_box: Res<ShotBox>,
    shells: Res<Shells>,
    opponent: Option<Res<Opponent>>,
    voyage: Res<Voyage>,
    preferences: Res<Preferences>,
    cursors: Query<(&BoardId, &Cursor)>,
    mut panels: ResMut<BattlePanels>,
    mut workers: ResMut<Workers>,
    mut boards: ResMut<Boards>,
    mut slides: ResMut<Slides>,
    mut status: ResMut<Status>,
    mut speech: ResMut<Speech>,
) {
    let ui = gui.ui("boards");
    let you = battle.viewer();
    let refusal = shot_box.refusal.as_ref();
    let is_on = |switch| battle.allows(switch) && preferences.is_on(switch);
    let click_fires = battle.click_fires(preferences.is_on(Switch::Click));
    let prompt = prompt(&ui, battle.or_ahead(&current), &shot_box, click_fires, &cursors);
    status.0 = words::status(&battle, &prompt.text);
    words::clue(&battle).into_iter().for_each(|clue| status.add(&clue));
    if battle.phase() == Phase::OpponentToFire || !shells.is_empty() {
        speech.hush();
    }

    let hint = is_on(Switch::Hint).then_some(&mut *workers);
    let enemy = sides::enemy(&battle, refusal, click_fires, hint);
    // The opponent's next map would give away the result of a shot that is still in the air.
    let in_air = current.theirs().thinking().get(battle.theirs().shots().len());
    let ready = opponent.as_deref().and_then(Opponent::decision).map(|next| &next.thinking);
    let mut own =
        sides::own(&battle, refusal, in_air.or(ready).filter(|_| is_on(Switch::Thinking)));
    own.scene.flag = battle.level().map(|_| voyage.progress.flown_flag());
    let lit = if matches!(battle.phase(), Phase::Plot(_)) { you.other() } else { you };
    let sides = [
        (you, &places.enemy, noun!("battle-enemy-fleet"), enemy),
        (you.other(), &places.own, noun!("battle-own-fleet"), own),
    ];
    for (attacker, side, owner, mut view) in
        sides.into_iter().filter(|(seat, ..)| battle.player(*seat).is_some())
    {
        sides::heading(&ui, side, owner.text(), battle.game(attacker), battle.moves_left(), &view);
        if side.is_small {
            view.scene.lettered = side.board.width() > 180.0;
            view.scene.shows_numbers = false;
            view.picking = Picking::Nothing;
            panels.is_peeking ^=
                ui.interact(side.board, Id::new("small board"), Sense::CLICK).clicked();
        }
        let heading = || Heading {
            title: owner.text().into(),
            terms: terms(&battle.lesson().rules, Some(battle.seed())),
        };
        slides.offer_board(&ui, side.board, heading, &view.scene);
        let geometry = boards.show(
            &ui,
            board_of(attacker),
            side.board,
            view.scene.named(owner.text()),
            view.picking,
        );
        if !battle.is_over() || side.is_small {
            let prompt = (attacker == lit && !battle.is_over()).then_some(&prompt);
            // A clue stands at the board that it is about.
            let has_clue = attacker == you && !ui.is_portrait();
            let clue = has_clue.then(|| words::clue_after_shot(&battle)).flatten();
            let is_narrow = side.is_small || prompt.is_some();
            let verbosity = if is_narrow { Verbosity::Brief } else { Verbosity::Full };
            let latest = clue.or_else(|| commentary::latest(&battle, attacker, verbosity));
            sides::message(&ui, side, &geometry, latest.as_deref(), prompt);
        }
        let hovered = cursors.iter().find(|(id, _)| **id == board_of(you) && attacker == you);
        if let Some((_, &Cursor::Hover(cell))) = hovered.filter(|_| is_on(Switch::Hover)) {
            sides::hover_label(&ui, &geometry, cell);
        }
    }
}

fn prompt(
    ui: &Ui,
    battle: &Battle,
    shot_box: &ShotBox,
    click_fires: bool,
    cursors: &Query<(&BoardId, &Cursor)>,
) -> Prompt {
    let call = battle.task().filter(|_| battle.aim().is_none()).map(|task| task.point);
    let is_idle =
        |(_, cursor): (_, &Cursor)| matches!(cursor, Cursor::Keys { is_armed: false, .. });
    let arrows = (call.is_some() && cursors.iter().any(is_idle))
        .then(|| (say!("battle-prompt-arrows").into(), false));
    let refusal = shot_box.refusal.as_ref();
    let refusal = refusal.map(|refusal| (refusal_in_words(battle, refusal), refusal.is_error()));
    let coaching = Prompt::coaching(call, has_tap(cursors), refusal.or(arrows));
    coaching.unwrap_or_else(|| Prompt::plain(words::prompt(battle, click_fires, ui.is_touch())))
}

fn controls(
    mut commands: Commands,
    gui: Res<Gui>,
    places: Res<Arrangement>,
    battle: Res<ToldBattle>,
    autosave: Res<Autosave>,
    voyage: Res<Voyage>,
    platform: Res<Platform>,
    preferences: Res<Preferences>,
    mut panels: ResMut<BattlePanels>,
    mut status: ResMut<Status>,
) {
    let mut ui = gui.ui("battle controls");
    let dialog = &mut panels.dialog;
    ui.spacing_mut().button_padding.x = 2.0;
    let aids = aids::Aids { battle: &battle, link: autosave.link(), preferences: &preferences };
    if battle.is_over() {
        endings::headline(&ui, places.headline, &battle, &voyage);
        endings::praise(&battle).for_each(|sentence| status.add(&sentence));
        endings::row(&mut ui, &mut commands, places.endings, &battle, &voyage.progress);
        if places.column.is_none()
            && let Some(award) = Award::of(&battle)
        {
            goals::result(&ui, places.note, &award);
        }
    } else if places.note.is_positive() {
        company::note(&ui, places.note, &battle, places.column.is_some());
    }
    if let Rival::Challenge(count) = *battle.rival() {
        challenge::card(&ui, &places.own, &battle, count);
        if challenge::is_lost(&battle, count) {
            status.add(say!("challenge-lost"));
        }
    }
    sides::puzzle_card(&ui, &places.own, &battle);
    if let Some(mut column) = places.column {
        // On the voyage, the goals take the room of the aids and the shots.
        let is_voyage = battle.level().is_some();
        if !is_voyage && !battle.is_over() {
            column = aids.column(&mut ui, &mut commands, column, dialog);
        }
        let rest = company::column(&ui, column, &battle);
        if !is_voyage {
            shot_list::card(&mut ui, rest, &battle);
        }
    }
    if !battle.is_over()
        && places.more.is_positive()
        && widgets::fitted(&mut ui, places.more, false, say!("battle-more")).clicked()
    {
        *dialog = Some(BattleDialog::More);
    }
    let is_open = match *dialog {
        Some(BattleDialog::Report) => {
            let choice = report::show(&ui, &mut status, &battle.yours().attempts, true);
            if choice == report::ReportChoice::Practise {
                commands.trigger(PractiseSlips(
                    *battle.lesson().rules.grid(),
                    battle.yours().attempts.clone(),
                ));
            }
            choice == report::ReportChoice::Stay
        }
        Some(BattleDialog::Challenge) => {
            challenge::dialog(&ui, &mut commands, &battle, &links::site(&preferences, &platform))
        }
        Some(BattleDialog::More) => widgets::dialog(&ui, say!("battle-more-title"), 340.0, |ui| {
            if battle.is_over() {
                endings::list(ui, &mut commands, &battle, &voyage.progress)
            } else {
                aids.show(ui, &mut commands, dialog)
            }
            shot_list::list(ui, &battle);
        }),
        None => false,
    };
    *dialog = dialog.filter(|_| is_open);
}
