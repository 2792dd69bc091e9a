//! Seeded random input across every screen.

use std::collections::HashSet;

use bevy_egui::egui::{Event, Key, Pos2, TouchPhase, pos2};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::driver::{Driver, OWN, button, key_event, keystroke, touch};
use crate::app::board::Look;
use crate::app::frame::Screen;
use crate::app::platform::jobs::{Answer, Job};
use crate::app::services::links::Visit;
use crate::app::services::preferences::Preferences;
use crate::app::ui::gui::Gui;
use crate::play::{Link, Switch};
use crate::rules::{Outcome, Rng, Rules, Seed};

const KEYS: [Key; 13] = [
    Key::Enter,
    Key::Tab,
    Key::Escape,
    Key::Space,
    Key::Backspace,
    Key::Home,
    Key::End,
    Key::PageUp,
    Key::PageDown,
    Key::ArrowUp,
    Key::ArrowDown,
    Key::ArrowLeft,
    Key::ArrowRight,
];
const SIZES: [(f32, f32); 6] = [
    (1280.0, 720.0),
    (1280.0, 720.0),
    (1024.0, 600.0),
    (390.0, 844.0),
    (1920.0, 1080.0),
    (9.0, 5.0),
];
/// Places that random clicks would rarely reach.
const LINKS: [&str; 15] = [
    "level=1",
    "screen=play&size=2x2&fleet=1&two-players=1",
    "screen=lesson&tab=2",
    "screen=class",
    "screen=help",
    "screen=play&size=4x4&fleet=3,2,1&name-ships=never&opponent=exact",
    "screen=play&x=-1..2&y=3..5&fleet=2,1&name-it=1&plot-it=1",
    "screen=play&size=1x1&fleet=1",
    "screen=play&rules=quick&contact=none",
    "screen=play&x=-10..10&y=-10..10&fleet=4,3,3,2,2,2,1,1,1,1",
    "screen=odds&size=5x4&fleet=3,2,2&name-ships=on-sink",
    "screen=lab&rules=quick&bots=uniform,markov&games=20",
    "screen=replay&rules=quick&bots=uniform,hunter,tracker,markov,montecarlo,exact",
    "screen=tour&step=3",
    "screen=menu",
];

/// Slow work fails instead, which keeps the run quick and tries the failure paths too.
pub fn run_if_quick(job: &Job) -> Answer {
    let is_large = |rules: &Rules| rules.grid().area() > 49;
    let is_slow =
        |bot: &crate::bots::BotSpec| matches!(bot.strategy().name, "montecarlo" | "exact");
    let refused = match job {
        Job::Decide { bot, seen, .. } => is_slow(bot) && is_large(seen.rules()),
        Job::Play { bot, fleet, .. } => is_slow(bot) && is_large(fleet.rules()),
        Job::Sample { seen, .. } | Job::Count { seen } | Job::Grade { seen } => {
            is_large(seen.rules())
        }
        Job::AskProgram { .. } | Job::Conceal { .. } | Job::Time { .. } => true,
        Job::Lab { plan, games } => games.start > 20 || plan.bots.iter().any(is_slow),
    };
    if refused { Answer::Failed(crate::odds::OddsError::TooHard.into()) } else { job.run() }
}

fn somewhere(game: &Driver, rng: &mut Rng) -> Pos2 {
    let window = game.app.world().resource::<Gui>().ctx.viewport_rect();
    let anywhere = pos2(
        rng.random_range(-20.0..window.width() + 20.0),
        rng.random_range(-20.0..window.height() + 20.0),
    );
    let on_board = game
        .boards()
        .choose(rng)
        .and_then(|(scene, geometry)| Some(geometry.centre(scene.grid.cells().choose(rng)?)));
    let words = game
        .texts()
        .iter()
        .filter(|(text, _)| text.len() > 3 && text != "‹ Menu" || rng.random_bool(0.1));
    let on_text = words.collect::<Vec<_>>().choose(rng).map(|(_, rect)| rect.center());
    [on_board, on_text, on_text, None].choose(rng).copied().flatten().unwrap_or(anywhere)
}

fn act(game: &mut Driver, rng: &mut Rng) {
    let (at, key) = (somewhere(game, rng), *KEYS.choose(rng).unwrap());
    let shot = game
        .boards()
        .next()
        .and_then(|(scene, _)| Some(scene.grid.label(scene.grid.cells().choose(rng)?)));
    match rng.random_range(0..1000) {
        0..400 => game.post([Event::PointerMoved(at), button(at, true), button(at, false)]),
        400..440 => game.post([button(at, rng.random())]),
        440..500 => game.post([Event::PointerMoved(at)]),
        500..660 => game.post(keystroke(key)),
        660..690 => game.post([key_event(key, true)]),
        690..770 => game
            .post([Event::Text("hnrgjkob.p+-?(,7é\u{202e}".chars().choose(rng).unwrap().into())]),
        770..985 => game
            .post([Event::Text(shot.unwrap_or_default())].into_iter().chain(keystroke(Key::Enter))),
        985..989 => game.post([
            touch(at, TouchPhase::Start),
            button(at, true),
            touch(at, TouchPhase::Cancel),
            Event::PointerGone,
        ]),
        989..993 => {
            let (width, height) = *SIZES.choose(rng).unwrap();
            game.resize(width, height);
        }
        993 => {
            let file = game.machine.log().files.pop().unwrap_or_default();
            game.drop_file(&file.0, file.1);
        }
        _ => game.app.world_mut().trigger(Visit(Link::read(LINKS.choose(rng).unwrap()).0)),
    }
}

/// A ship may be drawn only if it is the player's own, has been revealed, or is hit all over.
fn assert_nothing_hidden_shows(game: &Driver, reveal: bool) {
    let revealed = match game.screen() {
        Screen::Battle => game.battle().is_over(),
        Screen::Replay => {
            reveal || game.app.world().resource::<Preferences>().is_on(Switch::Reveal)
        }
        Screen::Menu | Screen::Placement | Screen::Tour => true,
        _ => false,
    };
    let foreign = game
        .boards()
        .enumerate()
        .filter(|&(board, _)| game.screen() != Screen::Battle || board != OWN);
    for (_, (scene, _)) in foreign.filter(|_| !revealed) {
        for ship in
            scene.ships.iter().filter(|ship| !matches!(ship.look, Look::Possible | Look::RuledOut))
        {
            let is_hit = |cell| {
                scene.shots.iter().any(|shot| shot.cell == cell && shot.outcome != Outcome::Miss)
            };
            assert!(
                ship.placement.cells(&scene.grid).all(is_hit),
                "{ship:?} shows in {}",
                game.status()
            );
        }
    }
}

/// Gives the screens that were visited, and whether a battle was played to its end.
fn monkey(seed: u64, actions: u32) -> (HashSet<Screen>, bool) {
    let (mut game, mut rng) = (Driver::open(""), Seed(seed).rng());
    let (mut visited, mut finished_a_battle) = (HashSet::new(), false);
    game.stalled = true;
    for _ in 0..actions {
        act(&mut game, &mut rng);
        loop {
            // The boards show the state that the frame starts from.
            let reveal = game.app.world().resource::<Preferences>().is_on(Switch::Reveal);
            game.app.update();
            assert_nothing_hidden_shows(&game, reveal);
            if !game.has_input() {
                break;
            }
        }
        if rng.random_bool(0.6) {
            game.machine.finish_jobs(run_if_quick);
        }
        visited.insert(game.screen());
        finished_a_battle |= game.screen() == Screen::Battle && game.battle().is_over();
    }
    (visited, finished_a_battle)
}

#[test]
fn random_input_never_panics_or_shows_a_hidden_ship() {
    let (visited, _) = monkey(3, 3_000);
    assert!(visited.contains(&Screen::Battle), "{visited:?}");
}

fn assert_long_run_goes_everywhere(seed: u64) {
    let (visited, finished_a_battle) = monkey(seed, 50_000);
    assert_eq!(visited.len(), 14, "{visited:?}");
    assert!(finished_a_battle);
}

// Two halves of 100,000 actions, so that they run side by side.
#[test]
#[ignore = "takes minutes; .ci/run runs it"]
fn nor_does_much_more_of_it() {
    assert_long_run_goes_everywhere(1);
}

#[test]
#[ignore = "takes minutes; .ci/run runs it"]
fn nor_does_as_much_again() {
    assert_long_run_goes_everywhere(2);
}
