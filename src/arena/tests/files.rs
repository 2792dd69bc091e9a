//! The CSV files: written, saved again as people save them, and read.

use crate::arena::{Estimate, FirstMove, HeadToHead, MeanShots, Plan, Results, WinRate};
use crate::rules::{Preset, RuleOptions};
use proptest::prelude::*;

use super::reports::{plan, results};
use crate::rules::tests::seeded;

const MEANS: &str = "bot,trials,mean_moves,std_error\nÉcho,2000,51.25,0.5\nFox,2000,60,1.125\n";
const RATES: &str = "bot,games_played,wins,win_rate,standard_error,rank\nA,8,6,0.75,0.15,1\n";
const PAIRS: &str = "bot,A,B\nA,0,6\nB,2,0\n";

fn read(text: &str) -> Results {
    Results::from_csv(text.as_bytes()).unwrap_or_else(|error| panic!("{error}: {text}"))
}

fn refusal(text: &str) -> String {
    Results::from_csv(text.as_bytes()).unwrap_err().to_string()
}

/// A file without the intervals of the win rates, which are worked out again from rounded errors.
fn without_intervals((name, text): (&str, String)) -> String {
    let line = |line: &str| {
        let mut cells: Vec<_> = line.split(',').collect();
        if name == "tournament_summary.csv" {
            cells.drain(6..8);
        }
        cells.join(",") + "\n"
    };
    text.lines().map(line).collect()
}

fn our_files() -> [(&'static str, String); 3] {
    results(plan(Preset::Quick, &["uniform", "markov:contact"], 1), 50).csv_files()
}

#[test]
fn our_files_start_with_the_columns_of_the_study_and_read_back() {
    let files = our_files();
    let headers = files.each_ref().map(|(name, text)| (*name, text.lines().next().unwrap()));
    assert_eq!(
        headers,
        [
            (
                "performance_summary.csv",
                "bot,trials,mean_moves,std_error,self_play_mean,experiment"
            ),
            (
                "tournament_summary.csv",
                "bot,games_played,wins,win_rate,standard_error,rank,win_rate_low,win_rate_high,experiment"
            ),
            ("tournament_pairwise.csv", "bot,uniform,markov:contact,experiment"),
        ]
    );
    let mut results = Results::default();
    for (_, text) in &files {
        assert_eq!(results.update(read(text)), None);
    }
    assert_eq!(results.csv_files().map(without_intervals), files.map(without_intervals));
}

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    let expected = read(MEANS);
    let mean = Estimate { value: 51.25, std_error: Some(0.5) };
    let first = MeanShots { label: "Écho".into(), games: 2000, mean, self_play_mean: None };
    assert_eq!(expected.means[0], first);
    let european = MEANS.replace(',', ";").replace('.', ",");
    let saved = [
        format!("\u{feff}{MEANS}"),
        MEANS.replace('\n', "\r\n"),
        MEANS.replace('\n', "\r"),
        MEANS.replace(',', "\t"),
        MEANS.replace(',', " , "),
        MEANS.replace('\n', "\n,,,\n\n"),
        MEANS.replace('\n', ",note\n"),
        MEANS.replace("bot,trials,mean_moves", "Bot,TRIALS,Mean Moves"),
        MEANS.replace("2000", "\"2,000\""),
        MEANS.replace("2000", "2000.0"),
        MEANS.replace("51.25", "\"51,25\""),
        MEANS.replace("2000", "2.00E+03"),
        format!("{MEANS}Total,4000,111.25,\n"),
        MEANS.trim_end().to_owned(),
        format!("Class 4\"b, bot results\nbot,,,\n\n{MEANS}"),
        format!("sep=;\n{european}"),
        european.replace("2000", "2.000"),
        european.replace("2000", "2\u{202f}000"),
        "id,std_error,bot,mean_moves,trials\n1,.5,Écho,51.25,2000\n2,1.125,Fox,60,2000".into(),
    ];
    saved.iter().for_each(|text| assert_eq!(read(text), expected, "{text}"));
    let utf16: Vec<_> =
        format!("\u{feff}{MEANS}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Results::from_csv(&utf16), Ok(expected));
    assert_eq!(read(&RATES.replace("0.75,0.15", "75%,15 %")), read(RATES));
    assert_eq!(read("Bot,b,a,note,Total\nA,6,-,good,6\nB,,2,,2"), read(PAIRS));
}

#[test]
fn a_bad_table_is_refused_with_the_cause_and_the_place() {
    let many: String = (0..65).map(|bot| format!("b{bot},1,1,1\n")).collect();
    let cases = [
        (String::new(), "the file is empty"),
        ("{\"games\": []}".into(), "no header row with a \"bot\" column"),
        ("bot,colour\nA,red".into(), "line 2: expected a column for \"A\""),
        (MEANS.replace(",std_error", ",spread"), "line 1: the header has no \"std_error\" column"),
        (MEANS.replace("\nFox", "\n\n\nÉcho"), "line 5: \"Écho\" is listed twice"),
        (MEANS.replace("51.25", "NaN"), "line 2, column \"mean_moves\": expected a number"),
        (MEANS.replace("51.25", "51,25"), "line 2: there are more values than the header"),
        (MEANS.replace("2000", "-3"), "line 2, column \"trials\": expected a whole number"),
        (MEANS.replace("2000", "2.125"), "line 2, column \"trials\": expected a whole number"),
        (MEANS.replace(",1.125\n", ""), "line 3, column \"std_error\": the row ends before"),
        (format!("{MEANS}{many}"), "line 66: a table has at most 64 bots"),
        (RATES.replace(",6,", ",5,"), "5 wins in 8 games is not a rate of 0.75"),
        (PAIRS.replace("B,2,0\n", ""), "\"B\" has a column but no row"),
        (PAIRS.replace('6', "6.000"), "\"6.000\" could be 6 or 6000"),
        (" ".repeat(2 << 20), "far too large"),
    ];
    for (text, cause) in cases {
        assert!(refusal(&text).contains(cause), "{} lacks: {cause}", refusal(&text));
    }
}

#[test]
fn labels_stay_text_and_come_back_unchanged() {
    let labels =
        ["=1+1", "+A1", "-2", "@SUM(A1)", "'quoted", "a,\"b\"", "c;=D1", "two\nlines", "bot"];
    let labels = labels.map(String::from).to_vec();
    let wins = vec![vec![1; 9]; 9];
    let results = Results { head_to_head: HeadToHead { labels, wins }, ..Results::default() };
    let [_, _, (_, text)] = results.csv_files();
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
    for row in reader.records() {
        assert!(row.unwrap().iter().all(|cell| !cell.starts_with(['=', '+', '-', '@'])));
    }
    assert_eq!(read(&text), results);
}

#[test]
fn the_first_releases_files_open_whole() {
    let mut set = Results::default();
    let files = [
        include_str!("../../../tests/fixtures/results-v1/performance_summary.csv"),
        include_str!("../../../tests/fixtures/results-v1/tournament_summary.csv"),
        include_str!("../../../tests/fixtures/results-v1/tournament_pairwise.csv"),
    ];
    for text in files {
        assert_eq!(set.update(Results::from_csv(text.as_bytes()).unwrap()), None);
    }
    assert_eq!(set.caption(), "rules and seed not recorded");
    assert_eq!(set.head_to_head.wins, [[0, 3, 0], [97, 0, 24], [100, 76, 0]]);
    assert_eq!(set.csv_files().map(without_intervals), files);
}

fn reopened(set: &Results) -> [Results; 3] {
    set.csv_files().map(|(_, text)| Results::from_csv(text.as_bytes()).unwrap())
}

#[test]
fn files_name_their_rules_and_seed() {
    let quick = plan(Preset::Quick, &["uniform", "hunter"], u64::MAX);
    let (x, fleet) = (Some("-2..4".into()), Some("3,2".into()));
    let rules = RuleOptions { x, fleet, ..RuleOptions::default() }.resolve().unwrap();
    let custom = Plan { rules, first_move: FirstMove::Listed, ..quick.clone() };
    let captions = [
        "quick rules, seed 18446744073709551615, 10 games",
        "x from −2 to 4, y from −5 to 5; fleet 3, 2; ships may touch; named when hit; \
        seed 18446744073709551615, 10 games, the bot listed first opens",
    ];
    for (plan, caption) in [quick, custom].into_iter().zip(captions) {
        let run = results(plan, 10);
        let mut opened = Results::default();
        for file in reopened(&run) {
            assert_eq!((file.caption().as_str(), file.origin), (caption, run.origin));
            assert_eq!(opened.update(file), None);
        }
        assert_eq!(
            opened.csv_files().map(without_intervals),
            run.csv_files().map(without_intervals)
        );
    }
}

#[test]
fn files_of_two_experiments_do_not_mix() {
    let run = |preset, rival, seed, games| results(plan(preset, &["hunter", rival], seed), games);
    let first = run(Preset::Quick, "uniform", 1, 10);
    let others = [
        run(Preset::Study, "uniform", 1, 10),
        run(Preset::Quick, "markov", 1, 10),
        run(Preset::Quick, "uniform", 2, 10),
        run(Preset::Quick, "uniform", 1, 12),
    ];
    let [means, ..] = reopened(&first);
    let unmarked = Results { origin: None, ..reopened(&first)[1].clone() };
    for rates in others.iter().map(|other| reopened(other)[1].clone()).chain([unmarked]) {
        let mut shown = means.clone();
        assert_eq!(shown.update(rates.clone()).as_ref(), Some(&means));
        assert_eq!(shown, rates);
    }
    let [ours, theirs] = [&first, &others[2]].map(|set| set.csv_files()[0].1.clone());
    let pasted = ours + &theirs.lines().last().unwrap().replace("uniform", "late");
    assert!(refusal(&pasted).starts_with("line 4: this row is from another experiment"));
    assert_eq!(read(&MEANS.replace('\n', ",experiment\n")), read(MEANS));
}

#[test]
fn the_studys_files_from_a_french_machine_are_read() {
    let means = "bot,trials,mean_moves,std_error\nMarkov,100,54.770000,1.218449\n";
    let rates = RATES.replace("0.75,0.15", "0.750000,0.153093");
    for text in [means, &rates] {
        assert_eq!(read(&text.replace('.', ",")), read(text));
    }
    assert!(refusal(&MEANS.replace('.', ",")).contains("if a number has a decimal comma"));
}

#[test]
fn a_bot_may_have_the_name_of_a_total() {
    let labels = |text: &str| {
        let Results { means, win_rates, head_to_head, .. } = read(text);
        let rows = means.into_iter().map(|bot| bot.label).chain(head_to_head.labels);
        rows.chain(win_rates.into_iter().map(|bot| bot.label)).collect::<Vec<_>>().join(" ")
    };
    let cases = [
        (MEANS.replace("Fox", "Sum"), "Écho Sum"),
        (MEANS.replace("Écho", "Total"), "Total Fox"),
        (format!("{MEANS}Sum,2000,70,1\n"), "Écho Fox Sum"),
        (format!("{MEANS}Sum,2000,70,1\nTotal,6000,60.4,0.9\n"), "Écho Fox Sum"),
        (format!("{MEANS}Sum,4000,111.25,1.625\nGrand total,4000,,\n"), "Écho Fox"),
        (RATES.replace("A,", "Sum,"), "Sum"),
        (PAIRS.replace('B', "Sum"), "A Sum"),
        ("bot,A,Sum\nA,,6\nSum,2,\n".into(), "A Sum"),
        ("bot,A,B,Sum\nA,0,5,10\nB,5,0,10\nSum,5,3,0\n".into(), "A B Sum"),
        ("bot,A,B,Sum\nA,-,6,6\nB,2,-,2\nSum,2,6,8\n".into(), "A B"),
    ];
    for (text, expected) in cases {
        assert_eq!(labels(&text), expected, "{text}");
    }
}

#[test]
fn thousands_of_empty_columns_change_nothing() {
    for text in [MEANS, RATES, PAIRS] {
        assert_eq!(read(&text.replace('\n', &(",".repeat(16_380) + "\n"))), read(text));
    }
}

#[test]
fn a_win_rates_interval_holds_near_0_and_1() {
    const DUELS: u64 = 100;
    let interval = |wins: u64| {
        let value = wins as f64 / DUELS as f64;
        let rate = Estimate { value, std_error: Some((value * (1.0 - value) / 100.0).sqrt()) };
        let bot = WinRate { label: "A".into(), duels: DUELS, wins, rate };
        Results { win_rates: vec![bot.clone()], ..Results::default() }.interval(&bot).unwrap()
    };
    for truth in [0.0017, 0.0056, 0.02, 0.047, 0.3, 0.5, 0.97, 0.9983_f64] {
        // The exact binomial chance of a result whose interval holds the truth.
        let mut ways = 1.0;
        let mut covered = 0.0;
        for wins in 0..=DUELS {
            let (low, high) = interval(wins);
            assert!(0.0 <= low && low < high && high <= 1.0 && high - low < 0.21);
            if (low..=high).contains(&truth) {
                covered += ways * truth.powi(wins as i32) * (1.0 - truth).powi(100 - wins as i32);
            }
            ways *= (DUELS - wins) as f64 / (wins + 1) as f64;
        }
        assert!(covered > 0.95, "{truth} is covered {covered} of the time");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_damaged_table_is_refused_or_read_as_one_that_can_be_charted(
        text in prop::sample::select(&[MEANS, RATES, PAIRS]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(&b",;.\"\n\r0-e% A\xff"[..])), 1..4),
    ) {
        let mut bytes = text.as_bytes().to_vec();
        for (place, byte) in edits {
            *place.get_mut(&mut bytes) = byte;
        }
        if let Ok(Results { means, win_rates, head_to_head, .. }) = Results::from_csv(&bytes) {
            prop_assert!(means.iter().all(|bot| (0.0..=441.0).contains(&bot.mean.value)));
            prop_assert!(win_rates.iter().all(|bot| bot.wins <= bot.duels));
            prop_assert!(head_to_head.wins.iter().all(|row| row.len() == head_to_head.labels.len()));
        }
    }
}
