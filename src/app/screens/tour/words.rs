//! The tour's questions and answers. Every figure in an answer is read from what is on the stage.

use crate::app::gameplay::lab::LabRun;
use crate::app::gameplay::odds::Examination;
use crate::app::gameplay::tour::{Beat, Stage, Tour, TourStep};
use crate::app::screens::replay::Stadium;
use crate::app::services::maps::Map;
use crate::app::services::workers::Workers;
use crate::arena::BotReport;
use crate::rules::HeatKind;
use crate::words::{decimal, percent, say};

/// The question stays up through the demonstration, unless a race has something to say.
pub fn sentence(tour: &Tour, race: Option<&Stadium>, workers: &mut Workers) -> String {
    match tour.beat {
        Beat::Answer => {
            answer(tour, race, workers).unwrap_or_else(|| say!("odds-map-working").into())
        }
        Beat::Demonstration(_) => race.and_then(commentary).unwrap_or_else(|| question(tour)),
        Beat::Question => question(tour),
    }
}

fn commentary(race: &Stadium) -> Option<String> {
    let has_news = race.names.len() > 1 || race.playback().moment(race.shots).is_some();
    (race.shots > 0 && has_news).then(|| race.headline())
}

fn question(tour: &Tour) -> String {
    let cell = || match &tour.stage {
        Stage::Board(position) => explained_cell(position).unwrap_or_default(),
        _ => String::new(),
    };
    match tour.step {
        TourStep::RandomFire => say!("tour-random-question").into(),
        TourStep::Hunting => say!("tour-hunt-question").into(),
        TourStep::Counting => say!("tour-count-question", cell = cell()),
        TourStep::Miss => say!("tour-miss-question", cell = cell()),
        TourStep::Lattice => say!("tour-lattice-question").into(),
        TourStep::Duel => say!("tour-duel-question").into(),
        TourStep::Spread => say!("tour-spread-question").into(),
        TourStep::Tournament => say!("tour-tournament-question").into(),
        TourStep::Sampling => say!("tour-sampling-question").into(),
        TourStep::Cost => say!("tour-cost-question").into(),
        TourStep::Exact => say!("tour-exact-question").into(),
        TourStep::Closing => say!("tour-closing-question").into(),
    }
}

fn explained_cell(position: &Examination) -> Option<String> {
    let (cell, _) = position.explanation()?;
    Some(position.log.rules().grid().shown(cell))
}

/// `None` until the work behind it is done.
fn answer(tour: &Tour, race: Option<&Stadium>, workers: &mut Workers) -> Option<String> {
    match &tour.stage {
        Stage::Race { .. } => race_answer(tour.step, race?),
        Stage::Board(position) => board_answer(tour.step, position, workers),
        Stage::Games(run) if run.is_running() => {
            Some(say!("tour-so-far", answer = games_answer(tour.step, run)?))
        }
        Stage::Games(run) => games_answer(tour.step, run),
    }
}

fn race_answer(step: TourStep, race: &Stadium) -> Option<String> {
    let mut lengths = race.playback().tracks().map(|game| game.shots().len());
    let first = lengths.next()?;
    Some(match step {
        TourStep::RandomFire => say!("tour-random-answer", shots = first),
        TourStep::Hunting => say!("tour-hunt-answer", shots = first),
        _ => say!("tour-duel-answer", shots = first, later = lengths.next()?),
    })
}

fn board_answer(step: TourStep, position: &Examination, workers: &mut Workers) -> Option<String> {
    Some(match step {
        TourStep::Counting => {
            say!("tour-count-answer", ways = position.explanation()?.1.terms.len())
        }
        TourStep::Miss => {
            let (cell, _) = position.explanation()?;
            say!("tour-miss-answer", squares = position.cells_lowered_by_miss(cell))
        }
        TourStep::Lattice => say!("tour-lattice-answer").into(),
        TourStep::Sampling => say!("tour-sampling-answer").into(),
        _ => match Map::counted(&position.seen(), workers) {
            Map::Ready(heat) => {
                let HeatKind::Exact { layouts } = heat.kind else { return None };
                say!("tour-exact-answer", layouts = layouts)
            }
            Map::Working(_) => return None,
            other => other.caption(),
        },
    })
}

fn games_answer(step: TourStep, run: &LabRun) -> Option<String> {
    if run.games() == 0 {
        return None;
    }
    let bots = &run.report.bots;
    let place_of = |label: &str| bots.iter().position(|bot| bot.label == label);
    let mean = |bot: &BotReport| decimal(bot.mean.value, 1);
    let markov = &bots[place_of("markov")?];
    Some(match step {
        TourStep::Spread => {
            let wins = *run.race_wins().wins.get(place_of("markov")?)?;
            say!("tour-spread-answer", wins = wins, fleets = run.games())
        }
        TourStep::Tournament => {
            say!("tour-tournament-answer", share = percent(markov.win_rate.value, 0))
        }
        TourStep::Cost => {
            let sampler = &bots[place_of("montecarlo")?];
            let times =
                (sampler.seconds_per_shot / markov.seconds_per_shot.max(1e-9)).round() as u64;
            say!("tour-cost-answer", times = times, mean = mean(sampler), markov = mean(markov))
        }
        _ => {
            let best = bots.iter().min_by(|a, b| a.mean.value.total_cmp(&b.mean.value))?;
            say!("tour-closing-answer", name = best.title, mean = mean(best))
        }
    })
}
