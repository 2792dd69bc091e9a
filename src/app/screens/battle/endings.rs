//! The result of a battle, and what can be done next.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, StrokeKind, Ui, vec2};

use super::{BattleDialog, BattlePanels, words};
use crate::app::frame::{Go, Screen};
use crate::app::gameplay::autosave::Autosave;
use crate::app::gameplay::battle::CurrentBattle;
use crate::app::gameplay::hand_in::OpenHandIn;
use crate::app::gameplay::odds::{Examine, Tab};
use crate::app::gameplay::placement::OpenPlacement;
use crate::app::gameplay::race::Race;
use crate::app::gameplay::voyage::{News, Voyage};
use crate::app::gameplay::watch::Watch;
use crate::app::services::files::SaveFiles;
use crate::app::ui::gui::Display;
use crate::app::ui::layout::{self, Cut};
use crate::app::ui::{caption, goals, widgets};
use crate::play::voyage::{Award, Level, Progress};
use crate::play::{Battle, Lesson, Player, Rival, Setup};
use crate::rules::Seed;
use crate::words::say;

/// The bots that attack the fleet which the player has just faced.
const RIVALS: [&str; 2] = ["markov", "exact"];

pub fn plugin(app: &mut App) {
    app.add_observer(apply);
}

#[derive(Event, Clone, Copy)]
enum Ending {
    Sail(Level),
    PlayAgain,
    Chart,
    Replay,
    Report,
    HandIn,
    Challenge,
    BotsAttack,
    Review,
    Save,
    More,
}

fn apply(
    ending: On<Ending>,
    mut commands: Commands,
    battle: Res<CurrentBattle>,
    autosave: Res<Autosave>,
    mut panels: ResMut<BattlePanels>,
) {
    panels.dialog = None;
    match *ending {
        Ending::Sail(level) => commands.trigger(OpenPlacement::Battle(Setup::level(level))),
        // The friend's fleet is known by now, so an ordinary game on that board follows, with its aids.
        Ending::PlayAgain if matches!(battle.rival(), Rival::Challenge(_)) => {
            let lesson = Lesson::new(battle.lesson().rules);
            commands.trigger(OpenPlacement::Battle(Setup::new(lesson, Rival::Bot)));
        }
        Ending::PlayAgain => {
            // The next seed follows from this one, so a class that hunted one fleet also hunts the
            // same next fleet.
            let seed = battle.lesson().seed.map(|seed| Seed(seed.0.wrapping_add(1)));
            let lesson = Lesson { seed, ..*battle.lesson() };
            commands.trigger(OpenPlacement::Battle(Setup { lesson, ..battle.setup() }));
        }
        Ending::Chart => commands.trigger(Go(Screen::Voyage)),
        Ending::Replay => commands.trigger(Watch::Battle(battle.record())),
        Ending::Report => panels.dialog = Some(BattleDialog::Report),
        Ending::HandIn => commands.trigger(OpenHandIn),
        Ending::Challenge => panels.dialog = Some(BattleDialog::Challenge),
        Ending::BotsAttack => {
            let bots = RIVALS.iter().filter_map(|name| name.parse().ok()).collect();
            commands.trigger(Watch::Race(Race::against(
                battle.recorded_game(battle.viewer()),
                bots,
                battle.seed(),
            )));
        }
        Ending::Review => commands.trigger(Examine::game(
            &battle.recorded_game(battle.viewer()),
            0,
            autosave.link(),
            Tab::Review,
        )),
        Ending::Save => commands.trigger(SaveFiles::record(&battle.record())),
        Ending::More => panels.dialog = Some(BattleDialog::More),
    }
}

/// The buttons that end a battle, with the one that most players want first.
fn offered(battle: &Battle, progress: &Progress) -> Vec<(&'static str, Ending)> {
    let level = battle.level();
    let next = level.and_then(Level::next).filter(|&next| progress.is_open(next));
    let hand_in = battle.can_hand_in().then_some((say!("ending-hand-in"), Ending::HandIn));
    let is_set = battle.lesson().is_handed_in();
    let again = match battle.rival() {
        Rival::Challenge(_) => say!("ending-play-computer"),
        _ => say!("ending-play-again"),
    };
    let endings = [
        hand_in,
        next.map(|next| (say!("ending-next-level"), Ending::Sail(next))),
        Some((again, Ending::PlayAgain)),
        level.map(|_| (say!("ending-voyage"), Ending::Chart)),
        (!is_set && battle.lesson().weapon.is_none())
            .then_some((say!("ending-challenge"), Ending::Challenge)),
        (!battle.yours().attempts.is_empty()).then_some((say!("ending-report"), Ending::Report)),
        Some((say!("ending-replay"), Ending::Replay)),
        Some((say!("ending-bots"), Ending::BotsAttack)),
        // Shots are graded only against true chances.
        battle.caveat(battle.viewer()).is_none().then_some((say!("ending-review"), Ending::Review)),
        Some((say!("ending-save"), Ending::Save)),
    ];
    endings.into_iter().flatten().collect()
}

/// How many endings stand under the boards, beside More.
const IN_SIGHT: usize = 2;

/// The first endings, and a button for the rest.
pub fn row(ui: &mut Ui, commands: &mut Commands, room: Rect, battle: &Battle, progress: &Progress) {
    let first = offered(battle, progress).into_iter().take(IN_SIGHT);
    let endings = first.chain([(say!("battle-more"), Ending::More)]);
    let tiles = layout::tiles(
        layout::centred(room, vec2(760.0, room.height())),
        IN_SIGHT + 1,
        IN_SIGHT + 1,
    );
    for (place, (tile, (label, ending))) in tiles.zip(endings).enumerate() {
        if widgets::fitted(ui, tile, place == 0, label).clicked() {
            commands.trigger(ending);
        }
    }
}

/// The rest, in a dialog.
pub fn list(ui: &mut Ui, commands: &mut Commands, battle: &Battle, progress: &Progress) {
    for (label, ending) in offered(battle, progress).into_iter().skip(IN_SIGHT) {
        if widgets::wide_fitted(ui, label).clicked() {
            commands.trigger(ending);
        }
    }
}

/// Who won, with praise for what went well.
pub fn headline(ui: &Ui, rect: Rect, battle: &Battle, voyage: &Voyage) {
    let palette = ui.palette();
    let is_defeat = match battle.winner() {
        Some(seat) => battle.player(seat) != Some(Player::Person),
        None => battle.moves_left().is_some(),
    };
    let ink = if is_defeat { palette.text } else { palette.good };
    ui.painter().rect(
        rect,
        12.0,
        palette.card,
        (2.0, if is_defeat { palette.border } else { ink }),
        StrokeKind::Inside,
    );
    let mut inside = layout::centred(rect.shrink2(vec2(10.0, 2.0)), vec2(900.0, 60.0));
    let mut size = 34.0;
    if let Some(mut praise) = words::accuracy(battle.yours()) {
        if let Some(news) = voyage.news {
            let news = match news {
                News::Best => say!("result-new-best"),
                News::Flag => say!("result-new-flag"),
            };
            praise = format!("{praise} · {news}");
        }
        let line = if ui.is_portrait() {
            inside.cut_bottom(18.0)
        } else {
            inside.cut_right(inside.width() * 0.45)
        };
        caption::plain(&praise, if ui.is_portrait() { 15.0 } else { 20.0 })
            .centred()
            .paint(ui, line);
        size = if ui.is_portrait() { 24.0 } else { size };
    }
    caption::bold(&words::prompt(battle, false, false), size)
        .centred()
        .colour(ink)
        .paint(ui, inside);
}

/// What is shown beside the result.
pub fn praise(battle: &Battle) -> impl Iterator<Item = String> {
    let award = Award::of(battle);
    let stars = award.map(|award| say!("chart-stars", earned = award.count(), total = 3_u8));
    let missed = award.into_iter().flat_map(|award| award.stars).filter(|star| !star.is_earned);
    let missed = missed.map(|star| say!("star-missed", goal = goals::in_words(star, true)));
    stars.into_iter().chain(missed).chain(words::accuracy(battle.yours()))
}
