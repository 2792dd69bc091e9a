//! The replay as a resource, and moving through it. It announces shots as a battle does.

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::class_report::ClassReport;
use super::luck::Luck;
use crate::app::board::shells::Shells;
use crate::app::frame::{Screen, Step, ViewChanged};
use crate::app::outcomes::{BoardId, ShotFired, Timing};
use crate::app::platform::Platform;
use crate::app::services::links::Visit;
use crate::app::services::notices::Notice;
use crate::app::services::preferences::{Prefer, Preferences};
use crate::app::services::workers::Workers;
use crate::app::ui::presenter::is_screen_visible;
use crate::play::{Link, Page, Playback, Seek, Standing, Switch};
use crate::record::Record;
use crate::rules::Cell;
use crate::words::say;

/// A flight shorter than this would only flicker.
const SHORTEST_FLIGHT: f32 = 0.15;

pub fn plugin(app: &mut App) {
    app.add_observer(apply);
    let systems = (tick.run_if(is_screen_visible), play_many_races);
    app.add_systems(Update, systems.in_set(Step::Apply).distributive_run_if(is_watching));
    app.add_systems(Update, follow_settings.after(Step::Receive).before(Step::Layout));
}

/// A run condition: a race is on screen, by itself or as a step of the tour.
pub fn is_watching(screen: Res<State<Screen>>, replay: Option<Res<Replay>>) -> bool {
    replay.is_some() && matches!(screen.get(), Screen::Replay | Screen::Tour)
}

#[derive(Resource)]
pub struct Replay {
    pub playback: Playback,
    /// The link that finds the record again, and that holds the way back to a battle or the tour.
    source: Link,
    /// The room's guess at the next shot, and whether the answer has been shown.
    pub guess: Option<Cell>,
    pub revealed: bool,
    /// On the tour, the switches that are on. They take the place of the user's own.
    pub tour_switches: Option<BTreeSet<Switch>>,
    /// Whether the viewer has had these players explained already.
    skips_lessons: bool,
    /// The many races that follow the last shot, while they are on show.
    pub luck: Option<Luck>,
}

#[derive(Event, Clone)]
pub enum ReplayIntent {
    Seek(Seek),
    Show(Vec<usize>),
    Speed(f32),
    Loop(bool),
    Flip(Switch),
    Guess(Cell),
    SkipLessons,
    AskAboutLuck,
}

impl Replay {
    pub fn new(record: Record, source: Link) -> Self {
        Self {
            playback: Playback::new(record),
            source,
            guess: None,
            revealed: false,
            tour_switches: None,
            skips_lessons: false,
            luck: None,
        }
    }

    pub fn link(&self) -> Link {
        Link {
            tracks: self.playback.shown().to_vec(),
            shot: Some(self.playback.cursor()),
            speed: Some(self.playback.speed).filter(|&speed| speed != Playback::USUAL_SPEED),
            looping: self.playback.looping,
            luck: self.luck.is_some(),
            ..self.source.clone()
        }
    }

    pub fn is_on(&self, switch: Switch, preferences: &Preferences) -> bool {
        match &self.tour_switches {
            Some(switches) => switches.contains(&switch),
            None => preferences.is_on(switch),
        }
    }

    /// How many shots have been seen to land. The screen shows this position, and not the cursor's.
    pub fn landed(&self, shells: &Shells) -> usize {
        let cursor = self.playback.cursor();
        let waiting = self.playback.tracks().enumerate().filter_map(|(track, game)| {
            let in_air = shells.in_air(BoardId::Attack(track));
            (in_air > 0).then(|| cursor.min(game.shots().len()).saturating_sub(in_air))
        });
        waiting.min().unwrap_or(cursor)
    }

    /// Only the games on show, from their start.
    pub fn excerpt(&self) -> Self {
        let Record { rules, seed, .. } = *self.playback.record();
        let games = self.playback.tracks().cloned().collect();
        let mut excerpt = Self::new(Record { rules, seed, games }, self.source.clone());
        // The room's guess is no part of it.
        excerpt.revealed = true;
        let playback = &mut excerpt.playback;
        playback.show(&(0..self.playback.shown().len()).collect::<Vec<_>>());
        playback.speed = self.playback.speed;
        playback.hides_pupils = self.playback.hides_pupils;
        playback.teaches = self.playback.teaches;
        excerpt
    }

    /// The battle or the step of the tour that it was opened from.
    pub fn back(&self) -> Option<&Link> {
        self.source.back.as_deref()
    }

    /// Which of its seed's races this is, if the seed dealt the fleet.
    pub fn race_number(&self) -> Option<u64> {
        self.source.game
    }
}

fn follow_settings(
    If(mut replay): If<ResMut<Replay>>,
    report: Res<ClassReport>,
    preferences: Res<Preferences>,
) {
    // A teacher may put a pupil's hand-in on the projector.
    replay.playback.hides_pupils = report.hide_names;
    // The lessons point at the map, and some of them name the next shot.
    let shows_map =
        replay.is_on(Switch::Heat, &preferences) && !replay.is_on(Switch::Predict, &preferences);
    replay.playback.teaches = shows_map && !replay.skips_lessons;
}

fn tick(
    mut commands: Commands,
    mut replay: ResMut<Replay>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if !replay.playback.is_playing() {
        return;
    }
    let before = replay.playback.cursor();
    replay.playback.advance(time.delta_secs());
    replay.guess = None;
    replay.revealed = false;
    announce_since(&mut commands, &replay.playback, before);
    let has_run_out = !replay.playback.is_playing();
    if has_run_out && replay.tour_switches.is_none() {
        commands.trigger(ReplayIntent::AskAboutLuck);
    }
    redraw.write(RequestRedraw);
}

fn play_many_races(
    mut commands: Commands,
    mut replay: ResMut<Replay>,
    mut workers: ResMut<Workers>,
    platform: Res<Platform>,
) {
    if let Some(luck) = &mut replay.luck
        && let Err(cause) = luck.advance(&mut workers, platform.workers())
    {
        replay.luck = None;
        commands.trigger(Notice::problem(say!("replay-race-failed", cause = cause)));
    }
}

/// Announces the shots from that position up to the cursor.
fn announce_since(commands: &mut Commands, playback: &Playback, before: usize) {
    // A shell must land before the next is fired, at the pace that led up to the cursor.
    let is_finish = playback.tracks().any(|game| game.shots().len() == playback.cursor());
    let pace = if is_finish || !playback.is_playing() { playback.speed } else { playback.pace() };
    let flight = (0.7 / pace).min(Timing::FLIGHT);
    let timing = Timing { delay: 0.0, flight: if flight < SHORTEST_FLIGHT { 0.0 } else { flight } };
    let rules = playback.record().rules;
    for fired in before + 1..=playback.cursor() {
        let winners = match playback.standing(fired) {
            Standing::Won { games, shots, .. } if shots == fired => games,
            _ => Vec::new(),
        };
        for (track, game) in playback.tracks().enumerate() {
            let Some(&shot) = game.shots().get(fired - 1) else { continue };
            // A game that is watched alone beats nobody.
            let wins = winners.contains(&track) && playback.shown().len() > 1;
            commands.trigger(ShotFired {
                board: BoardId::Attack(track),
                shot,
                rules,
                wins,
                task: None,
                timing,
            });
        }
    }
}

fn apply(
    intent: On<ReplayIntent>,
    mut commands: Commands,
    If(mut replay): If<ResMut<Replay>>,
    mut shells: ResMut<Shells>,
    preferences: Res<Preferences>,
) {
    let is_predicting = replay.is_on(Switch::Predict, &preferences);
    match intent.event() {
        ReplayIntent::Seek(step) => {
            seek(&mut commands, &mut replay, &mut shells, *step, is_predicting);
        }
        ReplayIntent::Show(games) => {
            seek(&mut commands, &mut replay, &mut shells, Seek::To(0), is_predicting);
            replay.playback.show(games);
        }
        ReplayIntent::Speed(speed) => replay.playback.speed = *speed,
        ReplayIntent::Loop(looping) => replay.playback.looping = *looping,
        ReplayIntent::Flip(switch) => flip(&mut commands, &mut replay, *switch),
        ReplayIntent::Guess(cell) => {
            replay.guess = Some(*cell);
            replay.playback.pause();
        }
        ReplayIntent::SkipLessons => replay.skips_lessons = true,
        ReplayIntent::AskAboutLuck => {
            if let Some(plan) = Luck::plan_for(&replay.playback) {
                replay.playback.seek(usize::MAX);
                replay.luck = Some(Luck::new(plan));
                commands.trigger(ViewChanged);
            }
        }
    }
}

fn flip(commands: &mut Commands, replay: &mut Replay, switch: Switch) {
    if switch == Switch::Predict {
        replay.playback.pause();
    }
    let Some(switches) = &mut replay.tour_switches else {
        return commands.trigger(Prefer::Flip(switch));
    };
    if !switches.remove(&switch) {
        switches.insert(switch);
    }
}

fn seek(
    commands: &mut Commands,
    replay: &mut Replay,
    shells: &mut Shells,
    step: Seek,
    is_predicting: bool,
) {
    let before = replay.playback.cursor();
    let is_at_end = before == replay.playback.end();
    if step == Seek::By(1) && is_at_end {
        return step_past_end(commands, replay, shells);
    }
    if step == Seek::By(1) && is_predicting && !replay.revealed {
        replay.revealed = true;
        return replay.playback.pause();
    }
    // The many races count as one more position, after the last shot.
    if replay.luck.take().is_some() && step == Seek::By(-1) {
        return commands.trigger(ViewChanged);
    }
    match step {
        Seek::PlayOrPause => replay.playback.toggle(),
        _ => replay.playback.seek(step.applied_to(before, replay.playback.end())),
    }
    // Stepping forward announces the shot, with its effects and sounds. Any other move is a jump.
    if step == Seek::By(1) {
        shells.hurry();
        announce_since(commands, &replay.playback, before);
    } else if replay.playback.cursor() != before {
        shells.clear();
    }
    replay.guess = None;
    replay.revealed = false;
}

fn step_past_end(commands: &mut Commands, replay: &Replay, shells: &mut Shells) {
    if !shells.is_empty() {
        shells.hurry();
    } else if let Some(tour) = replay.back().filter(|back| back.page == Page::Tour) {
        // A presenter who has turned aside to watch one game has only the clicker to go back with.
        commands.trigger(Visit(tour.clone()));
    } else if replay.luck.is_none() && replay.tour_switches.is_none() {
        commands.trigger(ReplayIntent::AskAboutLuck);
    }
}
