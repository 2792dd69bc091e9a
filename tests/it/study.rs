//! Checks against the Java study's own output. `.ci/run` runs them if it is in `../shared/study`.

use std::path::Path;

use battleship::arena::Results;
use battleship::odds;
use battleship::record::Record;
use battleship::rules::Mode;

fn study_file(name: &str) -> Vec<u8> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/study").join(name);
    std::fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

#[test]
#[ignore = "needs the study's files"]
fn the_search_map_equals_the_recorded_heat_until_the_first_sinking() {
    let bytes = study_file("replays.json");
    let mut frames = 0;
    for game in Record::read(&bytes).unwrap().games.iter().filter(|game| game.player == "Markov") {
        for (count, thinking) in game.thinking().iter().enumerate() {
            let seen = game.seen().after(count);
            if seen.sinkings() == 0 && thinking.mode == Some(Mode::Searching) {
                assert_eq!(thinking.heat, Some(odds::markov(&seen, false)), "shot {}", count + 1);
                frames += 1;
            }
        }
    }
    assert!(frames > 2, "only {frames} frames were compared");
}

#[test]
#[ignore = "needs the study's files"]
fn the_three_tables_are_read() {
    let mut results = Results::default();
    for (name, _) in results.csv_files() {
        assert_eq!(results.update(Results::from_csv(&study_file(name)).unwrap()), None);
    }
    let markov = &results.means[1];
    assert_eq!((markov.label.as_str(), markov.games, markov.mean.value), ("Markov", 100, 54.77));
    for (bot, wins) in results.win_rates.iter().zip(&results.head_to_head.wins) {
        assert_eq!(bot.wins, wins.iter().sum::<u64>());
    }
    assert_eq!(results.rank(&results.win_rates[1]), 1);
}

#[test]
#[ignore = "needs the study's files"]
fn the_studys_own_recordings_load() {
    let games = Record::read(&study_file("replays.json")).unwrap().games;
    let summary = games.iter().map(|game| (&*game.player, game.shots().len(), game.is_finished()));
    let expected = [("Markov", 55, true), ("Markov", 91, true), ("Uniforme", 94, true)];
    assert_eq!(summary.collect::<Vec<_>>(), expected);
    assert_eq!(games[0].fleet(), games[2].fleet());
}
