//! What every bot promises, and the rules of the hunter and the tracker.

pub mod hiding;
mod layout_bots;

use std::collections::BTreeSet;

use crate::bots::{BotError, BotSpec};
use crate::record::Game;
use crate::rules::{
    Cell, Contact, Fleet, Grid, HeatKind, Mode, Naming, Observation, Placement, Preset, Referee,
    Rules, Seed,
};

/// Every row of the table, with and without the contact rule if it has that option.
pub fn every_bot() -> impl Iterator<Item = BotSpec> {
    BotSpec::all().flat_map(|spec| {
        let takes = |option| spec.strategy().options.contains(&option);
        // Few samples keep the tests quick.
        let plain = format!("{spec}{}", if takes("samples") { ":samples=30" } else { "" });
        let with_contact = takes("contact").then(|| bot(&format!("{plain}:contact")));
        [bot(&plain)].into_iter().chain(with_contact)
    })
}

/// Whether the bot counts or samples whole layouts, which is slow on a large board.
pub fn uses_layouts(spec: &BotSpec) -> bool {
    let map = spec.map(&Observation::new(&Preset::Quick.rules()), Seed(0));
    map.is_ok_and(|heat| heat.is_probability())
}

/// Whether the bot plays under these rules. Only a need for names on every hit may stop it.
fn accepts(spec: &BotSpec, rules: &Rules) -> bool {
    let Err(error) = spec.check(rules) else { return true };
    assert_eq!(error, BotError::NeedsNames("tracker"), "{spec}: {rules}");
    assert_ne!(rules.naming(), Naming::OnHit);
    false
}

pub fn bot(name: &str) -> BotSpec {
    name.parse().unwrap()
}

/// The board and fleet under each of the nine pairs of contact and naming rules that it fits.
pub fn variants(width: i64, height: i64, lengths: &[u8]) -> impl Iterator<Item = Rules> {
    let grid = Grid::squares(width, height).unwrap();
    let pairs =
        Contact::ALL.into_iter().flat_map(|contact| Naming::ALL.map(|name| (contact, name)));
    pairs.filter_map(move |(contact, naming)| Rules::new(grid, lengths, contact, naming).ok())
}

pub fn play(name: &str, rules: &Rules, game: u64) -> Result<Game, BotError> {
    bot(name).play(&Fleet::random(rules, &mut Seed(1).fleet(game).rng()), Seed(1).shots(game))
}

/// The position after `shots` on a 10×10 board, with each ship given as its end, length and way.
pub fn position(naming: Naming, ships: &[(&str, u8, char)], shots: &str) -> Observation {
    let cell = |label: &str| Cell {
        row: label[1..].parse::<u8>().unwrap() - 1,
        col: label.as_bytes()[0] - b'A',
    };
    let place = |&(end, length, way): &(&str, u8, char)| {
        let Cell { row, col } = cell(end);
        Placement { row: row as i8, col: col as i8, length, vertical: way == 'v' }
    };
    let layout: Vec<_> = ships.iter().map(place).collect();
    let lengths: Vec<_> = layout.iter().map(|ship| ship.length).collect();
    let rules = Rules::new(Grid::squares(10, 10).unwrap(), &lengths, Contact::Any, naming).unwrap();
    let mut referee = Referee::new(&Fleet::new(&rules, &layout).unwrap());
    for label in shots.split_whitespace() {
        referee.fire(cell(label)).unwrap();
    }
    referee.seen().clone()
}

fn labels(seen: &Observation, cells: impl Iterator<Item = Cell>) -> String {
    let sorted: BTreeSet<_> = cells.map(|cell| seen.rules().grid().label(cell)).collect();
    Vec::from_iter(sorted).join(" ")
}

/// Every cell that the bot fires at over many seeds.
fn choices(name: &str, seen: &Observation) -> String {
    labels(seen, (0..100).map(|seed| bot(name).decide(seen, Seed(seed)).unwrap().cell))
}

fn mode(name: &str, seen: &Observation) -> Mode {
    bot(name).decide(seen, Seed(0)).unwrap().thinking.mode.unwrap()
}

/// The cells on any of the tracker's lists.
fn targets(seen: &Observation) -> String {
    let heat = bot("tracker").decide(seen, Seed(0)).unwrap().thinking.heat.unwrap();
    assert_eq!(heat.kind, HeatKind::Targets);
    let grid = seen.rules().grid();
    let at_least =
        |level| labels(seen, grid.cells().filter(|&cell| heat.cells[grid.index(cell)] >= level));
    if mode("tracker", seen) == Mode::Finishing {
        assert_eq!(at_least(2.0), choices("tracker", seen));
    }
    at_least(1.0)
}

#[test]
fn quick_bots_finish_under_all_rules_that_they_accept() {
    let boards: [(i64, i64, &[u8]); 7] = [
        (1, 1, &[1]),
        (1, 9, &[3, 2, 1]),
        (4, 3, &[4, 3, 2, 2, 1]),
        (7, 7, &[5, 4, 3, 3, 2]),
        (10, 10, &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1]),
        (21, 21, &[21, 5, 4, 3, 3, 2]),
        (21, 21, &[11; 12]),
    ];
    for rules in boards.iter().flat_map(|&(width, height, fleet)| variants(width, height, fleet)) {
        let fleet = Fleet::random(&rules, &mut Seed(2).rng());
        for spec in every_bot().filter(|spec| !uses_layouts(spec) && accepts(spec, &rules)) {
            assert!(spec.play(&fleet, Seed(3)).unwrap().is_finished(), "{spec}: {rules}");
        }
    }
}

#[test]
fn a_fresh_bot_decides_as_the_running_one_did() {
    for spec in every_bot() {
        let mut compared = 0;
        for rules in variants(7, 6, &[4, 3, 2, 2, 1]).filter(|rules| accepts(&spec, rules)) {
            for game in 0..if uses_layouts(&spec) { 1 } else { 4 } {
                let played = play(&spec.to_string(), &rules, game).unwrap();
                for (count, thinking) in played.thinking().iter().enumerate() {
                    let fresh = spec.decide(&played.seen().after(count), Seed(1).shots(game));
                    let fresh = fresh.unwrap();
                    let cell = played.shots()[count].cell;
                    assert_eq!((fresh.cell, &fresh.thinking), (cell, thinking), "{spec}: {rules}");
                    compared += 1;
                }
            }
        }
        assert!(compared > 100, "{spec}: only {compared} shots were compared");
    }
}

#[test]
fn a_bot_that_ignores_the_contact_rule_says_so() {
    let note = |name, preset: Preset| bot(name).contact_note(&preset.rules());
    assert_eq!(
        note("montecarlo:samples=5", Preset::Study).unwrap(),
        "Monte Carlo ×5 ignores the rule that keeps ships apart; \
        montecarlo:contact:samples=5 uses it."
    );
    assert!(note("markov", Preset::Study).is_some());
    assert_eq!(note("markov", Preset::Classic), None);
    assert_eq!(note("markov:contact", Preset::Study), None);
    assert_eq!(note("exact", Preset::Study), None);
}

#[test]
fn no_bot_ignores_the_rule_that_ships_never_touch() {
    let rules = crate::rules::NationalFleet::Russian.rules();
    for name in ["markov", "montecarlo:samples=20"] {
        let told = play(&format!("{name}:contact"), &rules, 0).unwrap();
        assert_eq!(play(name, &rules, 0).unwrap().shots(), told.shots());
        assert_eq!(bot(name).contact_note(&rules), None);
    }
}

#[test]
fn a_sampled_map_that_ignores_the_contact_rule_holds_scores() {
    let seen = Observation::new(&Preset::Study.rules());
    let heat = |name| bot(name).decide(&seen, Seed(1)).unwrap().thinking.heat.unwrap();
    let scores = heat("montecarlo:samples=50");
    assert_eq!((scores.kind, scores.cells.iter().sum::<f64>()), (HeatKind::Score, 50.0 * 19.0));
    assert!(heat("montecarlo:contact:samples=50").is_probability());
}

#[test]
fn a_random_search_favours_no_cell() {
    const DRAWS: u64 = 24_000;
    let seen = position(Naming::OnHit, &[("E5", 3, 'h')], "A2 B1 E7 J10");
    for name in ["uniform", "hunter", "tracker"] {
        let mut counts = [0.0_f64; 100];
        for seed in 0..DRAWS {
            let cell = bot(name).decide(&seen, Seed(seed)).unwrap().cell;
            counts[seen.rules().grid().index(cell)] += 1.0;
        }
        // A1 is walled in, so no ship fits there, and it is drawn as often as the rest.
        let expected = DRAWS as f64 / 96.0;
        let misfit = |index: usize| (counts[index] - expected).powi(2) / expected;
        let chi_squared: f64 = seen.unfired().iter().map(misfit).sum();
        assert!(chi_squared < 143.3, "{name}: {chi_squared} is past the 99.9% point");
    }
}

#[test]
fn hunter_tries_neighbours_then_follows_the_line_to_each_end() {
    let after = |shots| choices("hunter", &position(Naming::Never, &[("C5", 5, 'h')], shots));
    assert_eq!(after("E5"), "D5 E4 E6 F5");
    assert_eq!(after("E5 E4"), "D5 E6 F5");
    assert_eq!(after("E5 F5"), "G5");
    assert_eq!(after("E5 F5 G5"), "H5");
    assert_eq!(after("E5 F5 G5 H5"), "D5");
    assert_eq!(after("E5 F5 G5 H5 D5"), "C5");
}

#[test]
fn hunter_follows_up_hits_left_over_from_a_touching_ship() {
    let ships = [("C5", 3, 'h'), ("C6", 2, 'h')];
    assert_eq!(choices("hunter", &position(Naming::OnSink, &ships, "C5 C6 C7 C4")), "B6 D6");
    let seen = position(Naming::Never, &ships, "C5 C6 C7 C4 D6");
    assert_eq!(choices("hunter", &seen), "B5 D5");
}

/// A Cruiser with the Battleship and the Destroyer lying against it.
fn huddle(shots: &str) -> Observation {
    position(Naming::OnHit, &[("D5", 3, 'h'), ("D6", 4, 'h'), ("E3", 2, 'v')], shots)
}

#[test]
fn tracker_needs_named_hits() {
    let error = bot("tracker").check(&Preset::Classic.rules()).unwrap_err();
    assert!(error.to_string().contains("--name-ships on-hit"));
}

#[test]
fn tracker_lists_what_the_ship_could_cover_and_fires_next_to_the_hit() {
    assert_eq!(targets(&huddle("")), "");
    assert_eq!(targets(&huddle("E5")), "C5 D5 E3 E4 E6 E7 F5 G5");
    assert_eq!(choices("tracker", &huddle("E5")), "D5 E4 E6 F5");
    assert_eq!(targets(&huddle("C5 E5")), "D5 E3 E4 E6 E7 F5 G5");
}

#[test]
fn tracker_takes_the_orientation_from_a_second_hit() {
    assert_eq!(targets(&huddle("E5 F5")), "D5 G5");
    assert_eq!(targets(&huddle("D5 F5")), "E5");
}

#[test]
fn tracker_drops_an_orientation_with_too_little_room() {
    let ship = [("D5", 3, 'h')];
    assert_eq!(targets(&position(Naming::OnHit, &ship, "E5 E3 E6")), "C5 D5 F5 G5");
}

#[test]
fn tracker_opens_a_list_for_a_stray_hit_and_serves_names_alphabetically() {
    // The Destroyer waits for the Cruiser, whose list now stops short of it.
    let seen = huddle("E5 E4");
    assert_eq!(targets(&seen), "C5 D4 D5 E3 E6 E7 F4 F5 G5");
    assert_eq!(choices("tracker", &seen), "D5 E6 F5");
    // The Battleship goes ahead of both, though it was hit last.
    assert_eq!(choices("tracker", &huddle("E5 E4 E6")), "D6 E7 F6");
}

#[test]
fn tracker_closes_a_list_on_a_sinking_and_then_searches_again() {
    assert_eq!(targets(&huddle("E5 E4 D5 F5")), "D4 E3 F4");
    let seen = huddle("E5 E4 D5 F5 E3");
    assert_eq!((targets(&seen).as_str(), mode("tracker", &seen)), ("", Mode::Searching));
}
