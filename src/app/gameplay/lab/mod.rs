//! The strategy lab: the experiment that is set up, the results on show, and the intents that change them.

mod run;

use bevy::prelude::*;

pub use self::run::LabRun;
use crate::app::frame::{Go, Screen, Step};
use crate::app::platform::Platform;
use crate::app::services::links::Visit;
use crate::app::services::notices::Notice;
use crate::app::services::workers::Workers;
use crate::arena::{FirstMove, Plan, Results};
use crate::bots::{BotSpec, Placer};
use crate::play::{Lesson, Link, Page};
use crate::rules::{Contact, Preset, Rules, Seed};
use crate::words::say;

/// The bots of the Java study.
const STUDY_BOTS: &str = "uniform,hunter,markov,montecarlo";
const MOST_EARLIER: usize = 12;
const MOST_GAMES: u64 = 1_000_000_000;

pub fn plugin(app: &mut App) {
    app.init_resource::<Lab>().add_observer(visit).add_observer(apply);
    app.add_systems(Update, advance.in_set(Step::Apply).run_if(in_state(Screen::Lab)));
}

#[derive(Resource)]
pub struct Lab {
    /// What Run will play.
    pub plan: Plan,
    pub games: u64,
    pub shown: Shown,
    /// Results that newer ones have displaced, the latest last.
    pub earlier: Vec<Shown>,
    /// `None` shows them all.
    pub chart: Option<LabChart>,
    /// The two bots of the verdict, as places in the report.
    pub pair: [usize; 2],
}

/// The results on show.
#[derive(Default)]
pub enum Shown {
    #[default]
    None,
    Played(Box<LabRun>),
    /// Read from CSV files.
    Opened(Box<Results>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabChart {
    WinRate,
    MeanShots,
    HeadToHead,
    Distribution,
    Cost,
}

impl LabChart {
    pub const ALL: [Self; 5] =
        [Self::WinRate, Self::MeanShots, Self::HeadToHead, Self::Distribution, Self::Cost];

    /// The chart on that tab. Tab 0 shows them all.
    fn on_tab(tab: usize) -> Option<Self> {
        Self::ALL.get(tab.checked_sub(1)?).copied()
    }

    fn tab(self) -> usize {
        self as usize + 1
    }
}

#[derive(Event, Clone)]
pub enum LabIntent {
    Rules(Rules),
    /// Adds the bot, or takes it out.
    Bot(BotSpec),
    Placer(Placer),
    Games(u64),
    Seed(Seed),
    Run,
    Stop,
    Open(Box<Results>),
    /// Brings back the earlier results at this place.
    Recall(usize),
    Chart(Option<LabChart>),
    /// Goes that many tabs forward or back.
    StepChart(isize),
    /// Puts the bot at that place in the report on one side of the verdict.
    Compare {
        side: usize,
        place: usize,
    },
    /// Plays again with that first move.
    FirstMove(FirstMove),
    /// Plays again with, or without, a Markov that honours the contact rule.
    ContactCost(bool),
}

pub fn bots(names: &str) -> Vec<BotSpec> {
    names.split(',').filter_map(|name| name.parse().ok()).collect()
}

/// Markov without and with the contact rule.
pub fn markovs() -> Vec<BotSpec> {
    bots("markov,markov:contact")
}

impl Default for Lab {
    fn default() -> Self {
        Self {
            plan: Plan::new(Preset::Study.rules(), bots(STUDY_BOTS), Seed(1)),
            games: 1000,
            shown: Shown::None,
            earlier: Vec::new(),
            chart: None,
            pair: [0, 0],
        }
    }
}

impl Shown {
    pub fn results(&self) -> Results {
        match self {
            Self::Played(run) if run.games() > 0 => Results::new(&run.plan, &run.report),
            Self::Opened(results) => *results.clone(),
            _ => Results::default(),
        }
    }

    fn stop(&mut self) {
        if let Self::Played(run) = self {
            run.stop();
        }
    }
}

impl Lab {
    pub fn run(&self) -> Option<&LabRun> {
        match &self.shown {
            Shown::Played(run) => Some(run),
            _ => None,
        }
    }

    /// Shows other results, and keeps those that were on show.
    fn show(&mut self, shown: Shown) {
        let mut old = std::mem::replace(&mut self.shown, shown);
        old.stop();
        if old.results() != Results::default() {
            self.earlier.push(old);
        }
        self.earlier.drain(..self.earlier.len().saturating_sub(MOST_EARLIER));
        let last = self.run().map_or(0, |run| run.report.bots.len() - 1);
        self.pair = [last.saturating_sub(1), last];
    }

    fn recall(&mut self, place: usize) {
        if place < self.earlier.len() {
            let shown = self.earlier.remove(place);
            if let Shown::Played(run) = &shown {
                self.plan = run.plan.clone();
                self.games = run.target;
            }
            self.show(shown);
        }
    }

    fn start(&mut self, commands: &mut Commands) {
        match self.plan.check() {
            Ok(()) => {
                self.show(Shown::Played(Box::new(LabRun::new(self.plan.clone(), self.games))))
            }
            Err(cause) => {
                commands
                    .trigger(Notice::problem(say!("lab-cannot-run", cause = cause.to_string())));
            }
        }
    }

    /// The files of one experiment come one at a time, and are shown together.
    fn open(&mut self, newer: Box<Results>) {
        match &mut self.shown {
            Shown::Opened(results) if results.matches(&newer) => {
                results.update(*newer);
            }
            _ => self.show(Shown::Opened(newer)),
        }
        self.chart = None;
    }

    /// Bots that cannot play under those rules are taken out.
    fn set_rules(&mut self, rules: Rules) {
        self.plan.rules = rules;
        self.plan.bots.retain(|bot| bot.check(&rules).is_ok());
    }

    fn set_games(&mut self, games: u64) {
        self.games = games.clamp(2, MOST_GAMES);
    }

    fn toggle_bot(&mut self, bot: BotSpec) {
        if self.plan.bots.contains(&bot) {
            self.plan.bots.retain(|listed| *listed != bot);
        } else {
            self.plan.bots.push(bot);
        }
    }

    /// Leaves plain Markov in the plan, and the one that honours the contact rule only if `with_both`.
    fn compare_markovs(&mut self, with_both: bool) {
        // Under rules that let ships touch, the two would play alike.
        if with_both && self.plan.rules.contact() == Contact::Any {
            self.set_rules(Preset::Study.rules());
        }
        self.plan.bots.retain(|bot| !markovs().contains(bot));
        self.plan.bots.extend(markovs().into_iter().take(if with_both { 2 } else { 1 }));
    }

    pub fn link(&self) -> Link {
        let plan = self.run().map_or(&self.plan, |run| &run.plan);
        let lesson = Lesson { seed: Some(plan.seed), ..Lesson::new(plan.rules) };
        Link {
            bots: plan.bots.clone(),
            placer: plan.placer,
            games: self.run().map(|run| run.target),
            listed_first: plan.first_move == FirstMove::Listed,
            tab: self.chart.map(LabChart::tab),
            ..Link::new(Page::Lab, lesson)
        }
    }

    /// Sets everything up as the link says. The results that were on show are kept as earlier ones.
    fn follow(&mut self, link: &Link) {
        self.show(Shown::None);
        *self = Self { earlier: std::mem::take(&mut self.earlier), ..default() };
        // A link that names neither bots nor rules is for the study's.
        if !link.bots.is_empty() || link.lesson.rules != Lesson::default().rules {
            self.plan.rules = link.lesson.rules;
        }
        if !link.bots.is_empty() {
            self.plan.bots = link.bots.clone();
        }
        self.plan.seed = link.lesson.seed.unwrap_or(self.plan.seed);
        self.plan.first_move =
            if link.listed_first { FirstMove::Listed } else { FirstMove::Alternate };
        self.plan.placer = link.placer;
        self.chart = link.tab.and_then(LabChart::on_tab);
    }
}

fn visit(link: On<Visit>, mut commands: Commands, mut lab: ResMut<Lab>) {
    if link.page != Page::Lab {
        return;
    }
    commands.trigger(Go(Screen::Lab));
    // The browser's Back may lead to the very run that is still here, which is not played again.
    let without_settings = Link { theme: None, switches: default(), ..link.0.clone() };
    if lab.run().is_some() && lab.link().query() == without_settings.query() {
        return;
    }
    lab.follow(&link);
    if let Some(games) = link.games {
        lab.set_games(games);
        lab.start(&mut commands);
    }
}

fn apply(intent: On<LabIntent>, mut commands: Commands, mut lab: ResMut<Lab>) {
    match intent.event().clone() {
        LabIntent::Rules(rules) => lab.set_rules(rules),
        LabIntent::Bot(bot) => lab.toggle_bot(bot),
        LabIntent::Placer(placer) => lab.plan.placer = placer,
        LabIntent::Games(games) => lab.set_games(games),
        LabIntent::Seed(seed) => lab.plan.seed = seed,
        LabIntent::Run => lab.start(&mut commands),
        LabIntent::Stop => lab.shown.stop(),
        LabIntent::Open(results) => lab.open(results),
        LabIntent::Recall(place) => lab.recall(place),
        LabIntent::Chart(chart) => lab.chart = chart,
        LabIntent::StepChart(steps) => {
            let tab = lab.chart.map_or(0, LabChart::tab).saturating_add_signed(steps);
            lab.chart = LabChart::on_tab(tab.min(LabChart::ALL.len()));
        }
        // Choosing the other side's bot swaps the two.
        LabIntent::Compare { side, place } if place == lab.pair[1 - side] => lab.pair.reverse(),
        LabIntent::Compare { side, place } => lab.pair[side] = place,
        LabIntent::FirstMove(first_move) => {
            lab.plan.first_move = first_move;
            lab.start(&mut commands);
        }
        LabIntent::ContactCost(with_both) => {
            lab.compare_markovs(with_both);
            lab.start(&mut commands);
        }
    }
}

fn advance(
    mut commands: Commands,
    mut lab: ResMut<Lab>,
    mut workers: ResMut<Workers>,
    platform: Res<Platform>,
) {
    let shows_cost = lab.chart.is_none_or(|chart| chart == LabChart::Cost);
    let Shown::Played(run) = &mut lab.shown else { return };
    if let Err(cause) = run.advance(&mut workers, platform.workers()) {
        run.stop();
        commands.trigger(Notice::problem(say!("lab-stopped", cause = cause)));
    }
    if shows_cost && !run.is_running() && run.games() > 0 {
        run.refine_costs(&mut workers);
    }
}
