//! Walks through every screen and presses whatever it has not pressed yet, in any language.

use std::collections::{BTreeMap, HashSet};

use bevy_egui::egui::accesskit::{Action, Role};
use bevy_egui::egui::{Event, Key};

use super::driver::{Driver, keystroke};
use super::monkey::run_if_quick;
use crate::app::frame::Screen;
use crate::app::gameplay::tour::TourStep;
use crate::app::platform::access::Branch;
use crate::app::services::links::Visit;
use crate::app::services::notices::Notices;
use crate::app::services::preferences::Preferences;
use crate::play::{Link, Phase, Switch};
use crate::rules::Cell;
use crate::words::{Language, say};

pub const LAPTOP: (f32, f32) = (1280.0, 720.0);
pub const PHONE: (f32, f32) = (390.0, 664.0);
pub const PROJECTOR: (f32, f32) = (1024.0, 768.0);

/// A place to start from, and what to do on getting there.
const STARTS: [(&str, fn(&mut Driver)); 26] = [
    ("screen=menu", |_| ()),
    ("screen=help", |_| ()),
    ("screen=voyage", |_| ()),
    ("screen=free-play", |_| ()),
    ("screen=teach", |_| ()),
    ("screen=lesson", |_| ()),
    ("screen=lesson&tab=2", |_| ()),
    ("screen=play&rules=quick&two-players=1", start),
    ("screen=play&rules=classic&contact=none", |_| ()),
    ("screen=play&rules=classic&opponent=hunter", start),
    ("level=9", slip),
    ("level=1", win),
    ("level=14", slip),
    ("level=20", slip),
    ("level=23", slip),
    ("level=18", |_| ()),
    ("rules=quick&seed=7&opponent=uniform&name-it=1&plot-it=1", slip),
    ("rules=quick&seed=8&opponent=uniform&name-it=1&plot-it=1", win),
    ("screen=practice&homework=W100-03FD", practise),
    ("screen=class", hand_in),
    ("screen=replay", |_| ()),
    ("screen=replay&rules=quick&bots=hunter,markov&seed=1&luck=1", |_| ()),
    (
        "screen=replay&rules=quick&bots=uniform,hunter,tracker,markov,montecarlo,exact&shot=9",
        |_| (),
    ),
    ("screen=odds&rules=quick", |_| ()),
    ("screen=lab&rules=quick&bots=uniform,hunter,markov&games=20", |_| ()),
    ("screen=menu", |game| game.drop_file("1.json", "{")),
];
/// The most presses in a row, away from the start, and the most visits to one start.
const DEPTH: usize = 6;
const VISITS: usize = 40;

fn rest(game: &mut Driver) {
    game.settle();
    while game.machine.finish_jobs(run_if_quick) {
        game.settle();
    }
}

fn start_afresh(game: &mut Driver) {
    if game.shows(say!("name-earlier-no")) {
        game.clicks(&[say!("name-earlier-no")]);
        game.wait(0.5);
    }
}

/// Answers the question of a name, and starts from the first layout.
fn start(game: &mut Driver) {
    for _ in 0..4 {
        if game.screen() == Screen::Placement {
            game.wait(1.3);
            game.key(Key::Enter);
            start_afresh(game);
        }
    }
    game.wait(1.3);
}

fn slip(game: &mut Driver) {
    start(game);
    let cell =
        game.scene(0).grid.cells().find(|&cell| game.battle().yours().seen().check(cell).is_ok());
    game.tap(game.at(0, cell.unwrap()));
    for answer in ["1,2,3", "1,1"] {
        game.enter(answer);
    }
}

/// Gives no name, and then wrong answers to either kind of task.
fn practise(game: &mut Driver) {
    game.wait(1.3);
    game.key(Key::Enter);
    start_afresh(game);
    for _ in 0..2 {
        game.enter("1,1");
        game.tap(game.at(0, Cell { row: 0, col: 0 }));
        game.wait(0.5);
    }
}

fn win(game: &mut Driver) {
    start(game);
    game.stalled = false;
    if !matches!(game.battle().phase(), Phase::Over) {
        game.win();
    }
    game.stalled = true;
    game.wait(4.0);
}

fn hand_in(game: &mut Driver) {
    let file = include_str!("../../../tests/fixtures/hand-in-v1.json");
    game.drop_file("1.json", file);
}

fn go_to(game: &mut Driver, link: &str) {
    (0..3).for_each(|_| game.send(keystroke(Key::Escape)));
    game.app.world_mut().resource_mut::<Notices>().clear();
    game.app.world_mut().trigger(Visit(Link::read(link).0));
    rest(game);
}

/// Opens the game with those `settings` of a link, and gives each fault that `look` finds, with
/// where it was first seen.
pub fn crawl(
    settings: &str,
    (width, height): (f32, f32),
    mut look: impl FnMut(&Driver) -> Vec<String>,
) -> BTreeMap<String, String> {
    let mut game = Driver::open(settings).listening();
    game.resize(width, height);
    game.app.world_mut().resource_mut::<Preferences>().touch = width < height;
    game.stalled = true;
    let is_presenting =
        |game: &Driver| game.app.world().resource::<Preferences>().is_on(Switch::Present);
    let presents = is_presenting(&game);
    // These would change what is being looked at.
    let languages =
        Language::all().map(Language::name).chain([say!("settings-language-automatic")]);
    let spared: Vec<_> = languages.collect();
    let (mut faults, mut pressed, mut visited) = (BTreeMap::new(), HashSet::new(), HashSet::new());
    let beats = TourStep::ALL.into_iter().flat_map(|step| [1, 3].map(|beat| (step.number(), beat)));
    let tour = beats.map(|(step, beat)| {
        (format!("screen=tour&step={step}&beat={beat}"), (|_| ()) as fn(&mut Driver))
    });
    for (link, prepare) in
        STARTS.map(|(link, prepare)| (link.to_owned(), prepare)).into_iter().chain(tour)
    {
        for _ in 0..VISITS {
            go_to(&mut game, &link);
            prepare(&mut game);
            let mut path = link.clone();
            for _ in 0..DEPTH {
                rest(&mut game);
                if is_presenting(&game) != presents {
                    game.send(keystroke(Key::F2));
                }
                game.send([Event::PointerGone]);
                visited.insert(game.screen());
                for fault in look(&game) {
                    faults.entry(fault).or_insert(path.clone());
                }
                let key = |control: &Branch| {
                    (game.screen(), control.name().replace(char::is_numeric, ""))
                };
                let is_new = |control: &&Branch| {
                    matches!(control.node.role(), Role::Button | Role::Switch | Role::ComboBox)
                        && control.node.supports_action(Action::Click)
                        && !spared.contains(&control.name())
                        && !pressed.contains(&key(control))
                };
                // The last first, since the way out is at the top.
                let Some(control) = game.tree().all().filter(is_new).last() else { break };
                pressed.insert(key(control));
                path = format!("{path} > {}", control.name());
                game.post_request(control.id, Action::Click, None);
            }
            if path == link {
                break;
            }
        }
    }
    assert_eq!(visited.len(), 14, "{visited:?}");
    faults
}
