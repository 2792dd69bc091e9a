//! The reports of shots and clues on the voyage: what they contain, and that they fit the screen.

use super::crawl::LAPTOP;
use super::driver::Driver;
use super::languages::misfits;
use crate::app::gameplay::battle::OpenBattle;
use crate::play::voyage::{Level, Sailor};
use crate::play::{Battle, Phase, Seat, Setup};
use crate::rules::{Outcome, Seed};
use crate::words::Language;

/// The first position that satisfies `predicate` in simulated battles of the level `level_number`.
fn find_position(level_number: u8, predicate: impl Fn(&Battle) -> bool) -> Battle {
    let setup = Setup::level(Level::numbered(level_number).unwrap());
    let found = (0..100).find_map(|seed| {
        let mut found = None;
        Sailor::Navigator.play(&setup, Seed(seed), |battle| {
            if found.is_none() && !battle.is_over() && predicate(battle) {
                found = Some(battle.clone());
            }
        });
        found
    });
    found.expect("no simulated position satisfies the predicate")
}

fn open_position(query: &str, battle: &Battle) -> Driver {
    let mut game = Driver::open(query).listening();
    game.app.world_mut().trigger(OpenBattle::new(battle.clone()));
    game.settle();
    game
}

fn get_outcomes(battle: &Battle, seat: Seat) -> Vec<Outcome> {
    battle.get_latest_shots(seat).iter().map(|shot| shot.outcome).collect()
}

fn has_captain_sunk_then_missed(battle: &Battle) -> bool {
    get_outcomes(battle, Seat::Second) == [Outcome::Sunk, Outcome::Miss]
}

fn has_player_sunk_two(battle: &Battle) -> bool {
    get_outcomes(battle, Seat::First) == [Outcome::Sunk; 2]
}

#[test]
fn both_shots_of_a_captain_are_reported() {
    let battle = find_position(17, has_captain_sunk_then_missed);
    let rules = battle.lesson().rules;
    let &[first, second] = battle.get_latest_shots(Seat::Second) else { unreachable!() };
    let ship = rules.noun(first.ship.unwrap());
    let [first, second] = [first, second].map(|shot| rules.grid().shown(shot.cell));
    let mut game = open_position("", &battle);
    let expected = format!("fired at {first}: sunk, {ship}. Then at {second}: miss");
    assert!(game.shows(&expected) && game.status().contains(&expected), "{}", game.status());
    game.resize(360.0, 640.0);
    assert!(game.shows(&format!("{first} sunk, {second} miss")), "{:?}", game.texts());
}

#[test]
fn sinkings_in_a_volley_are_reported() {
    let game = open_position("", &find_position(18, has_player_sunk_two));
    assert!(game.shows("2 hits in one move, 2 sunk!"), "{}", game.status());
}

#[test]
fn reports_and_clues_fit_in_every_language() {
    // The Cruiser has the longest name, in French.
    let is_about_cruiser =
        |battle: &Battle| battle.get_sonar_target().is_some_and(|ship| ship.text() == "Cruiser");
    let get_clue_text = |battle: &Battle| battle.clues().in_force().map(ToString::to_string);
    let positions = [
        find_position(17, has_captain_sunk_then_missed),
        find_position(19, |battle| {
            matches!(battle.phase(), Phase::Plot(_)) && has_captain_sunk_then_missed(battle)
        }),
        find_position(18, has_player_sunk_two),
        find_position(8, |battle| battle.can_ask() && is_about_cruiser(battle)),
        find_position(8, |battle| {
            let reply = battle.clues().format_reply().unwrap_or_default();
            is_about_cruiser(battle) && reply.contains("Partly") && reply.contains(" and ")
        }),
        find_position(8, |battle| {
            let clue = get_clue_text(battle).unwrap_or_default();
            battle.phase() == Phase::Aim
                && battle.clues().format_reply().is_none()
                && clue.contains("Cruiser lies on the line")
                && clue.contains("where")
        }),
    ];
    let mut failures = Vec::new();
    for tag in Language::all().map(Language::tag) {
        for battle in &positions {
            let mut game = open_position(&format!("lang={tag}"), battle);
            for (width, height) in [LAPTOP, (360.0, 640.0)] {
                game.resize(width, height);
                let found = misfits(&game).into_iter();
                failures.extend(found.map(|text| format!("{tag} at {width}×{height}: {text}")));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
