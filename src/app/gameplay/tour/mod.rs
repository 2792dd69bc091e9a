//! The guided tour: a lecture that runs on a clicker's forward and back keys.
//!
//! Each step has three beats: a question, a demonstration and the answer.

mod steps;

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

pub use self::steps::{Stage, TourStep};
use super::playback::{Replay, ReplayIntent};
use crate::app::board::picking::{CellPicked, PickingSystems};
use crate::app::board::shells::Shells;
use crate::app::frame::{Go, Screen, Step};
use crate::app::platform::Platform;
use crate::app::services::links::Visit;
use crate::app::services::notices::Notice;
use crate::app::services::preferences::Preferences;
use crate::app::services::workers::Workers;
use crate::app::ui::presenter::is_screen_visible;
use crate::play::{Lesson, Link, Page, Seek, Switch};
use crate::rules::Observation;
use crate::words::say;

pub fn plugin(app: &mut App) {
    app.add_observer(visit).add_observer(apply);
    let systems = (
        pick.after(PickingSystems).in_set(Step::Input),
        (tick.run_if(is_screen_visible), load_race, follow_race, play_games)
            .chain()
            .in_set(Step::Apply),
    );
    app.add_systems(Update, systems.run_if(in_state(Screen::Tour)));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Beat {
    Question,
    /// With how much of it has been shown, from 0 to 1.
    Demonstration(f32),
    Answer,
}

impl Beat {
    const DEMONSTRATED: Self = Self::Demonstration(1.0);

    /// How much of the demonstration has been shown, from 0 to 1.
    pub fn progress(self) -> f32 {
        match self {
            Self::Question => 0.0,
            Self::Demonstration(progress) => progress,
            Self::Answer => 1.0,
        }
    }

    /// Whether a demonstration has yet to reach its end.
    pub fn is_running(self) -> bool {
        matches!(self, Self::Demonstration(..1.0))
    }

    /// From 1, as in links.
    pub fn number(self) -> usize {
        match self {
            Self::Question => 1,
            Self::Demonstration(_) => 2,
            Self::Answer => 3,
        }
    }
}

#[derive(Resource)]
pub struct Tour {
    pub step: TourStep,
    pub beat: Beat,
    pub stage: Stage,
}

#[derive(Event, Clone, Copy)]
pub enum TourIntent {
    /// Continues a paused race, finishes a demonstration that is running, or else goes on to the next beat.
    Forward,
    /// Undoes a beat.
    Back,
}

impl Tour {
    /// Whether the presenter has paused or stepped the demonstration's race before its last shot.
    pub fn is_race_paused(&self, replay: &Replay) -> bool {
        let playback = &replay.playback;
        self.beat.is_running() && !playback.is_playing() && playback.cursor() < playback.end()
    }

    pub fn link(&self) -> Link {
        Link {
            step: Some(self.step.number()),
            beat: (self.beat != Beat::Question).then_some(self.beat.number()),
            ..Link::new(Page::Tour, Lesson::default())
        }
    }
}

fn visit(link: On<Visit>, mut commands: Commands) {
    if link.page != Page::Tour {
        return;
    }
    let step = TourStep::ALL[link.step.unwrap_or(1).clamp(1, TourStep::ALL.len()) - 1];
    let beat = match link.beat {
        Some(2) => Beat::DEMONSTRATED,
        Some(3..) => Beat::Answer,
        _ => Beat::Question,
    };
    enter(&mut commands, step, beat);
    commands.trigger(Go(Screen::Tour));
}

fn enter(commands: &mut Commands, step: TourStep, beat: Beat) {
    commands.remove_resource::<Replay>();
    commands.insert_resource(Tour { step, beat, stage: step.stage() });
}

fn apply(
    intent: On<TourIntent>,
    mut commands: Commands,
    mut tour: ResMut<Tour>,
    replay: Option<ResMut<Replay>>,
    mut shells: ResMut<Shells>,
    preferences: Res<Preferences>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    redraw.write(RequestRedraw);
    if let (TourIntent::Forward, Some(replay)) = (*intent, &replay)
        && tour.is_race_paused(replay)
    {
        // While the room predicts, the race goes on one shot at a time, as it does in Watch.
        let is_predicting = replay.is_on(Switch::Predict, &preferences);
        let seek = if is_predicting { Seek::By(1) } else { Seek::PlayOrPause };
        return commands.trigger(ReplayIntent::Seek(seek));
    }
    shells.clear();
    let step = tour.step;
    match (*intent, tour.beat) {
        (TourIntent::Forward, Beat::Question) => tour.beat = Beat::Demonstration(0.0),
        (TourIntent::Forward, Beat::Demonstration(..1.0)) | (TourIntent::Back, Beat::Answer) => {
            tour.beat = Beat::DEMONSTRATED;
        }
        (TourIntent::Forward, Beat::Demonstration(_)) => tour.beat = Beat::Answer,
        (TourIntent::Forward, Beat::Answer) => {
            if let Some(next) = TourStep::with_number(step.number() + 1) {
                enter(&mut commands, next, Beat::Question);
            }
            return;
        }
        (TourIntent::Back, Beat::Demonstration(_)) => tour.beat = Beat::Question,
        (TourIntent::Back, Beat::Question) => {
            if let Some(previous) = TourStep::with_number(step.number() - 1) {
                enter(&mut commands, previous, Beat::Answer);
            }
            return;
        }
    }
    let beat = tour.beat;
    if let (Stage::Board(position), Beat::Question) = (&mut tour.stage, beat) {
        // The question is about the empty board.
        let rules = *position.log.rules();
        position.log = Observation::new(&rules);
        position.cursor = 0;
    }
    if let Some(mut replay) = replay {
        cue_race(&mut replay, beat);
    }
}

/// Puts the race where that beat has it, with the beat's own switches.
fn cue_race(replay: &mut Replay, beat: Beat) {
    let mut switches = BTreeSet::from([Switch::Heat]);
    // The room must not see the fleet while it is guessing.
    switches.extend((beat != Beat::Question).then_some(Switch::Reveal));
    replay.tour_switches = Some(switches);
    replay.guess = None;
    match beat {
        Beat::Question => replay.playback.seek(0),
        Beat::Demonstration(..1.0) => replay.playback.resume(),
        Beat::Demonstration(_) | Beat::Answer => replay.playback.seek(usize::MAX),
    }
}

fn load_race(
    mut commands: Commands,
    tour: Res<Tour>,
    replay: Option<Res<Replay>>,
    mut workers: ResMut<Workers>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (Stage::Race { race, speed }, None) = (&tour.stage, replay) else { return };
    let Some(Ok(record)) = race.record(&mut workers) else { return };
    let mut replay = Replay::new(record, tour.link());
    replay.playback.speed = *speed;
    cue_race(&mut replay, tour.beat);
    commands.insert_resource(replay);
    redraw.write(RequestRedraw);
}

/// A race has a clock of its own, and the presenter can move it by its own keys too.
fn follow_race(mut tour: ResMut<Tour>, If(replay): If<Res<Replay>>, shells: Res<Shells>) {
    let landed = replay.landed(&shells);
    if tour.beat != Beat::Answer && (landed > 0 || tour.beat != Beat::Question) {
        tour.beat = Beat::Demonstration(landed as f32 / replay.playback.end() as f32);
    }
}

fn tick(
    mut tour: ResMut<Tour>,
    time: Res<Time>,
    preferences: Res<Preferences>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Beat::Demonstration(progress @ ..1.0) = tour.beat else { return };
    if matches!(tour.stage, Stage::Race { .. }) {
        return;
    }
    let seconds = tour.step.seconds();
    let step = if preferences.is_on(Switch::Still) { 1.0 } else { time.delta_secs() / seconds };
    tour.beat = Beat::Demonstration((progress + step).min(1.0));
    redraw.write(RequestRedraw);
}

fn play_games(
    mut commands: Commands,
    tour: ResMut<Tour>,
    mut workers: ResMut<Workers>,
    platform: Res<Platform>,
) {
    let Tour { step, stage: Stage::Games(run), .. } = tour.into_inner() else { return };
    if let Err(cause) = run.advance(&mut workers, platform.workers()) {
        run.stop();
        commands.trigger(Notice::problem(say!("lab-stopped", cause = cause)));
    }
    if *step == TourStep::Cost && !run.is_running() {
        run.refine_costs(&mut workers);
    }
}

/// A click asks the question again about that cell. On the exact map it marks a miss.
fn pick(mut commands: Commands, mut picks: MessageReader<CellPicked>, tour: ResMut<Tour>) {
    let Tour { step, beat, stage } = tour.into_inner();
    for &CellPicked { cell, .. } in picks.read() {
        let Stage::Board(position) = stage else { continue };
        if *step != TourStep::Exact {
            position.cell = Some(cell);
            *beat = Beat::Question;
        } else if let Err(refusal) = position.mark(cell) {
            commands.trigger(Notice::refusal(refusal));
        }
    }
}
