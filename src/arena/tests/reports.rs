//! The lab's statistics against games played one by one, and against known means.

use std::assert_matches;

use crate::arena::{Estimate, FirstMove, Plan, PlanError, Report, Results, Scores, Totals};
use crate::bots::BotSpec;
use crate::rules::{Fleet, Preset, Seed};

use crate::bots::tests::bot;

pub fn plan(preset: Preset, bots: &[&str], seed: u64) -> Plan {
    let bots = bots.iter().map(|name| bot(name)).collect();
    Plan::new(preset.rules(), bots, Seed(seed))
}

pub fn report(plan: &Plan, games: u64) -> Report {
    Report::new(plan, &plan.run(0..games, || 0.0).unwrap())
}

pub fn results(plan: Plan, games: u64) -> Results {
    Results::new(&plan, &report(&plan, games))
}

/// Each game's length, played in full by a fresh bot.
fn lengths(plan: &Plan, bot: BotSpec, games: u64) -> Vec<f64> {
    let length = |game| {
        let fleet = Fleet::random(&plan.rules, &mut plan.seed.fleet(game).rng());
        bot.play(&fleet, plan.seed.shots(game)).unwrap().shots().len() as f64
    };
    (0..games).map(length).collect()
}

fn mean_and_deviation(values: &[f64]) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    (mean, (values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0)).sqrt())
}

#[track_caller]
fn assert_summarises(estimate: Estimate, values: &[f64]) {
    let (mean, deviation) = mean_and_deviation(values);
    assert!((estimate.value - mean).abs() < 1e-9, "{estimate} against {mean}");
    assert!((estimate.std_error.unwrap() - deviation / (values.len() as f64).sqrt()).abs() < 1e-9);
}

/// Within 3.5 standard errors of the difference: a sound bot would fail one seed in 2,000.
#[track_caller]
fn assert_near(estimate: Estimate, known: f64, known_error: f64) {
    let tolerance = 3.5 * estimate.std_error.unwrap().hypot(known_error);
    assert!((estimate.value - known).abs() < tolerance, "{estimate} is not {known}");
}

#[test]
fn means_on_the_study_rules_are_the_known_ones() {
    let bots = ["uniform", "hunter", "markov", "markov:contact"];
    let report = report(&plan(Preset::Study, &bots, 2026), 10_000);
    let [uniform, hunter, markov, contact] = &report.bots[..] else { panic!() };
    assert_near(uniform.mean, 19.0 * 101.0 / 20.0, 0.0);
    assert_near(uniform.self_play_mean, 93.76, 0.003);
    // The Java bot takes 68.3, by rules that are like ours but not the same.
    assert!((67.0..69.0).contains(&hunter.mean.value), "{}", hunter.mean);
    assert_near(markov.mean, 49.42, 0.04);
    assert_near(contact.mean, 44.49, 0.03);
}

#[test]
fn a_seed_gives_the_same_shots_on_every_platform() {
    let plan = plan(Preset::Quick, &[], 7);
    let shots = |name| {
        let game = plan.replay(bot(name), 0).unwrap();
        let cells = game.shots().iter().take(12).map(|shot| plan.rules.grid().index(shot.cell));
        (game.shots().len(), cells.collect::<Vec<_>>())
    };
    assert_eq!(shots("uniform"), (39, vec![21, 39, 13, 1, 24, 25, 46, 44, 42, 2, 11, 5]));
    assert_eq!(shots("hunter"), (21, vec![21, 39, 13, 1, 24, 25, 46, 44, 45, 37, 30, 36]));
    assert_eq!(shots("tracker"), (21, vec![21, 39, 13, 1, 24, 25, 46, 44, 45, 37, 30, 36]));
    assert_eq!(shots("markov"), (26, vec![24, 32, 16, 8, 36, 29, 38, 37, 39, 35, 22, 28]));
}

#[test]
fn a_report_summarises_the_games_that_it_can_replay() {
    let plan = Plan { bots: BotSpec::all().collect(), ..plan(Preset::Quick, &[], 3) };
    let report = report(&plan, 20);
    let played: Vec<_> = plan.bots.iter().map(|&bot| lengths(&plan, bot, 20)).collect();
    for (bot, games) in report.bots.iter().zip(&played) {
        assert_summarises(bot.mean, games);
        let winners: Vec<_> = games.chunks(2).map(|pair| pair[0].min(pair[1])).collect();
        assert_summarises(bot.self_play_mean, &winners);
        let mut sorted = games.clone();
        sorted.sort_by(f64::total_cmp);
        assert_eq!(bot.median, f64::midpoint(sorted[9], sorted[10]));
        let q = bot.quantiles;
        let quantiles = [q.min, q.p5, q.p25, q.p75, q.p95, q.max].map(f64::from);
        assert_eq!(quantiles, [0, 0, 4, 14, 18, 19].map(|rank| sorted[rank]));
        assert_eq!(bot.histogram.iter().map(|bar| bar.games).sum::<u64>(), 20);
        for bar in &bot.histogram {
            let first = games.iter().position(|&shots| shots == f64::from(bar.shots));
            assert_eq!(first, Some(bar.first_game as usize));
            let again = plan.replay(bot.spec.unwrap(), bar.first_game).unwrap();
            assert_eq!(again.shots().len(), usize::from(bar.shots));
        }
    }
    let differences: Vec<_> = played[0].iter().zip(&played[3]).map(|(a, b)| a - b).collect();
    let comparison = report.compare(0, 3);
    assert_summarises(comparison.difference, &differences);
    let (mean, deviation) = mean_and_deviation(&differences);
    let (low, high) = comparison.interval.unwrap();
    let margin = 2.093 * deviation / 20_f64.sqrt();
    assert!((low - (mean - margin)).abs() < 1e-3 && (high - (mean + margin)).abs() < 1e-3);
}

#[test]
fn duels_end_as_they_would_if_played_turn_by_turn() {
    for first_move in [FirstMove::Alternate, FirstMove::Listed] {
        let plan = Plan { first_move, ..plan(Preset::Quick, &["hunter", "tracker"], 4) };
        let played = [lengths(&plan, plan.bots[0], 202), lengths(&plan, plan.bots[1], 202)];
        let mut wins = [0, 0];
        for duel in 0..201 {
            let mut left = [played[0][duel], played[1][duel ^ 1]];
            let mut turn = if first_move == FirstMove::Listed { 0 } else { duel % 2 };
            while left[turn] > 1.0 {
                left[turn] -= 1.0;
                turn = 1 - turn;
            }
            wins[turn] += 1;
        }
        assert_eq!(report(&plan, 201).head_to_head.wins, [[0, wins[0]], [wins[1], 0]]);
    }
}

#[test]
fn a_bot_draws_with_itself_unless_it_always_opens() {
    let fair = plan(Preset::Quick, &["markov", "markov"], 5);
    let even = report(&fair, 2000);
    assert_eq!(even.head_to_head.labels, ["markov", "markov #2"]);
    assert_eq!(even.bots[0].win_rate, Estimate { value: 0.5, std_error: Some(0.0) });
    assert!(even.compare(0, 1).sentence.contains("the same shots"));
    let biased = report(&Plan { first_move: FirstMove::Listed, ..fair }, 2000);
    assert!(biased.bots[0].win_rate.value > 0.51);
}

#[test]
fn the_error_of_a_win_rate_matches_its_spread_over_seeds() {
    let bots = ["hunter", "tracker", "markov"];
    let rate = |seed| report(&plan(Preset::Quick, &bots, seed), 40).bots[1].win_rate;
    let rates: Vec<_> = (0..300).map(rate).collect();
    let (_, spread) = mean_and_deviation(&rates.iter().map(|rate| rate.value).collect::<Vec<_>>());
    let variance = rates.iter().map(|rate| rate.std_error.unwrap().powi(2)).sum::<f64>() / 300.0;
    // The spread of 300 values is itself known to about 4%.
    assert!((variance.sqrt() / spread - 1.0).abs() < 0.14, "{} against {spread}", variance.sqrt());
}

#[test]
fn a_verdict_claims_no_more_than_the_games_show() {
    let far_apart = plan(Preset::Study, &["uniform", "markov"], 6);
    let clear = report(&far_apart, 30).compare(0, 1);
    assert_eq!(clear.better, Some(1));
    assert!(clear.sentence.starts_with("Markov is better than Uniform"), "{}", clear.sentence);
    assert!(report(&far_apart, 3).compare(0, 1).sentence.contains("too few games"));
    let alike = report(&plan(Preset::Study, &["markov", "montecarlo:samples=300"], 6), 20);
    let close = alike.compare(0, 1);
    assert_eq!(close.better, None);
    assert!(close.sentence.starts_with("Too close to call"), "{}", close.sentence);
}

#[test]
fn any_split_into_batches_or_threads_gives_the_same_totals() {
    let plan = plan(Preset::Quick, &["uniform", "tracker", "markov"], 8);
    let whole = plan.run(0..601, || 0.0).unwrap();
    let mut pieces = Totals::default();
    for range in [300..601, 7..8, 0..7, 9..9, 8..300] {
        let sent = serde_json::to_string(&plan.run(range, || 0.0).unwrap()).unwrap();
        pieces.merge(&serde_json::from_str(&sent).unwrap());
    }
    assert_eq!(pieces.games(), 601);
    let untimed = |totals: &Totals| {
        let mut report = Report::new(&plan, totals);
        report.bots.iter_mut().for_each(|bot| bot.seconds_per_shot = 0.0);
        report
    };
    assert_eq!(untimed(&pieces), untimed(&whole));
    for threads in [1, 3] {
        assert_eq!(
            untimed(&plan.run_parallel(601, Some(threads), |_| ()).unwrap()),
            untimed(&whole)
        );
    }
}

#[test]
fn the_rows_of_games_are_those_played_one_by_one_however_they_are_batched() {
    let plan = plan(Preset::Quick, &["uniform", "markov"], 8);
    let mut scores = Scores::default();
    for range in [0..7, 7..7, 7..8, 8..301, 301..601] {
        scores.append(plan.scores(range, || 0.0).unwrap());
    }
    let totals = scores.totals(plan.first_move);
    assert_eq!(totals, plan.run(0..601, || 0.0).unwrap());
    let played = [0, 1].map(|bot| lengths(&plan, plan.bots[bot], 601));
    let row = |game: usize| {
        let uniform = played[0][game];
        let markov = played[1][game];
        format!("{},{uniform},{markov},rules=quick seed=8 games=601\n", game + 1)
    };
    assert_eq!(
        Results::new(&plan, &Report::new(&plan, &totals)).games_csv(&scores),
        "game,uniform,markov,experiment\n".to_owned() + &(0..601).map(row).collect::<String>()
    );
}

#[test]
fn the_interval_of_a_rare_win_covers_the_long_run_rate() {
    let bots = ["uniform", "hunter", "markov"];
    let truth = report(&plan(Preset::Quick, &bots, 1000), 20_000).bots[0].win_rate.value;
    let covers = |&seed: &u64| {
        let results = results(plan(Preset::Quick, &bots, seed), 20);
        let (low, high) = results.interval(&results.win_rates[0]).unwrap();
        (low..=high).contains(&truth)
    };
    let covered = (0..300).filter(covers).count();
    assert!(truth < 0.05 && covered >= 280, "{truth} was covered {covered} times in 300");
}

#[test]
fn no_games_or_one_give_a_report_without_errors_of_measurement() {
    let plan = plan(Preset::Quick, &["hunter"], 9);
    let none = Report::new(&plan, &Totals::default());
    assert_eq!((none.bots[0].mean, none.bots[0].win_rate), Default::default());
    let shots = lengths(&plan, plan.bots[0], 1)[0];
    assert_eq!(report(&plan, 1).bots[0].mean, Estimate { value: shots, std_error: None });
}

#[test]
fn a_plan_needs_bots_that_can_play() {
    assert_eq!(plan(Preset::Study, &[], 1).check(), Err(PlanError::BotCount(0)));
    let refused = plan(Preset::Study, &["tracker"], 1).run(0..2, || 0.0);
    assert_matches!(refused, Err(PlanError::Bot(_)));
}
