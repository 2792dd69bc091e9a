//! The position on the odds screen, and how it is being looked at.

use bevy::prelude::Resource;

use super::Tab;
use crate::app::frame::Screen;
use crate::app::services::maps::Model;
use crate::bots::Placer;
use crate::odds::{self, Explanation};
use crate::play::{Caveat, Lesson, Link, Page, Seek};
use crate::rules::{Cell, Heat, Naming, Observation, Outcome, Rules, ShipId, Shot};
use crate::words::say;

#[derive(Resource, Clone)]
pub struct Examination {
    /// Every announcement, those after the cursor too.
    pub log: Observation,
    pub cursor: usize,
    /// Where the game came from. With none, this is the odds board.
    pub back: Option<SourceGame>,
    /// The odds board's marks as they were before Clear, for Undo.
    pub cleared: Option<Observation>,
    pub tab: Tab,
    /// The one or two maps on show.
    pub models: Vec<Model>,
    /// What a click on the odds board announces.
    pub outcome: Outcome,
    pub ship: ShipId,
    /// The cell being explained.
    pub cell: Option<Cell>,
    /// How many of its placements have been counted; the fraction is time.
    pub slid: f32,
    pub sliding: bool,
    /// Why these odds are not chances, if they are not.
    pub caveat: Option<Caveat>,
    /// Whether this is the odds board that is kept between visits.
    pub(super) is_own_board: bool,
    /// Whether scores have their parity bonus, or are plain counts.
    pub parity: bool,
    /// The map that a recording holds at that cursor, which another program may have made.
    pub recorded: Option<(usize, Heat)>,
}

/// The battle or replay that a position was taken from.
#[derive(Clone)]
pub struct SourceGame {
    pub link: Link,
    /// Whether that battle or replay is still in memory. After a reload, only the link leads to it.
    pub is_loaded: bool,
}

impl SourceGame {
    pub fn screen(&self) -> Screen {
        if self.link.page == Page::Play { Screen::Battle } else { Screen::Replay }
    }
}

impl Examination {
    pub fn new(log: Observation) -> Self {
        Self {
            cursor: log.shots().len(),
            log,
            back: None,
            cleared: None,
            tab: Tab::Maps,
            models: vec![Model::Markov, Model::Exact],
            outcome: Outcome::Miss,
            ship: ShipId(0),
            cell: None,
            slid: 0.0,
            sliding: true,
            parity: true,
            caveat: None,
            is_own_board: false,
            recorded: None,
        }
    }

    pub fn seen(&self) -> Observation {
        self.log.after(self.cursor)
    }

    /// The Markov map that is explained: the first on show, or else the plain one.
    pub fn explained(&self) -> Model {
        let is_markov = |model: &Model| matches!(model, Model::Markov | Model::MarkovContact);
        self.models.iter().copied().find(is_markov).unwrap_or(Model::Markov)
    }

    pub fn contact(&self) -> bool {
        self.explained() == Model::MarkovContact
    }

    /// Whether the rules would name the ship in the odds board's next announcement.
    pub fn names_ship(&self) -> bool {
        match self.log.rules().naming() {
            Naming::OnHit => self.outcome != Outcome::Miss,
            Naming::OnSink => self.outcome == Outcome::Sunk,
            Naming::Never => false,
        }
    }

    /// The chosen cell, or else the game's next shot, or else the hottest cell; and its explanation.
    pub fn explanation(&self) -> Option<(Cell, Explanation)> {
        let seen = self.seen();
        let hottest = || {
            let heat = self.scores(&seen);
            let index =
                seen.unfired().iter().max_by(|&a, &b| heat.cells[a].total_cmp(&heat.cells[b]))?;
            Some(seen.rules().grid().cell(index))
        };
        let next = self.log.shots().get(self.cursor).map(|shot| shot.cell);
        let open = |cell: &Cell| seen.check(*cell).is_ok();
        let cell = self.cell.filter(open).or(next).or_else(hottest).filter(open)?;
        Some((cell, odds::explain(&seen, cell, self.contact())))
    }

    /// The map that is explained.
    pub fn scores(&self, seen: &Observation) -> Heat {
        let mut heat = odds::markov(seen, self.contact());
        for index in seen.unfired().iter().filter(|_| !self.parity) {
            let terms = odds::explain(seen, seen.rules().grid().cell(index), self.contact()).terms;
            heat.cells[index] = terms.iter().map(|term| term.weight as f64).sum();
        }
        heat
    }

    /// How many other open cells score less after a miss at this one. Halving rounds down, so a
    /// cell that loses a placement may keep its score.
    pub fn cells_lowered_by_miss(&self, cell: Cell) -> usize {
        let before = self.seen();
        let mut after = before.clone();
        if after.push(Shot { cell, outcome: Outcome::Miss, ship: None }).is_err() {
            return 0;
        }
        let old = self.scores(&before).cells;
        let new = self.scores(&after).cells;
        after.unfired().iter().filter(|&index| new[index] < old[index]).count()
    }

    /// The steps of an explanation: one for each placement, then the sum, then the score.
    pub fn slide_end(&self) -> usize {
        self.explanation().map_or(0, |(_, explanation)| explanation.terms.len() + 2)
    }

    /// Moves through those steps, or starts or stops their clock.
    pub(super) fn seek_placement(&mut self, step: Seek) {
        let end = self.slide_end();
        let now = self.slid as usize;
        self.sliding = step == Seek::PlayOrPause && !self.sliding;
        let starts_again = self.sliding && now == end;
        self.slid = if starts_again { 0.0 } else { step.applied_to(now, end) as f32 };
    }

    /// Adds a second model that differs from the first, or keeps only the last.
    pub(super) fn toggle_side_by_side(&mut self) {
        self.models = match self.models[..] {
            [Model::Exact] => vec![Model::Markov, Model::Exact],
            [only] => vec![only, Model::Exact],
            [.., last] => vec![last],
            [] => vec![Model::Exact],
        };
    }

    pub fn link(&self) -> Link {
        let mut link = Link::new(Page::Odds, Lesson::new(*self.log.rules()));
        link.marks = self.log.shots().to_vec();
        link.shot = Some(self.cursor).filter(|&cursor| cursor < link.marks.len());
        link.tab = Some(self.tab as usize + 1);
        link.cell = self.cell;
        link.parity = self.parity;
        link.caveat = self.caveat;
        link.back =
            self.back.as_ref().map(|origin| Link { back: None, ..origin.link.clone() }.into());
        link.bots = self.models.iter().filter_map(|model| model.bot()).collect();
        link
    }

    /// The inverse of [`Examination::link`].
    pub fn at_link(link: &Link) -> Self {
        let rules = link.lesson.rules;
        let log =
            (rules, link.marks.clone()).try_into().unwrap_or_else(|_| Observation::new(&rules));
        let plain = Self::new(log);
        let tab = link.tab.and_then(|tab| Tab::ALL.get(tab.checked_sub(1)?));
        let models: Vec<_> = link.bots.iter().filter_map(Model::of).take(2).collect();
        Self {
            cursor: plain.cursor.min(link.shot.unwrap_or(usize::MAX)),
            back: link.back.clone().map(|link| SourceGame { link: *link, is_loaded: false }),
            tab: tab.copied().unwrap_or(Tab::Maps),
            models: if models.is_empty() { plain.models } else { models },
            cell: link.cell,
            parity: link.parity,
            caveat: link.caveat.or((link.placer != Placer::Uniform).then_some(Caveat::Hiding)),
            ..plain
        }
    }

    /// Announces a shot on the odds board, after the marks on show. Any later marks stay.
    pub fn mark(&mut self, cell: Cell) -> Result<(), String> {
        let rules = *self.log.rules();
        let ship = self.names_ship().then_some(self.ship);
        let mut marks = self.log.shots().to_vec();
        let is_its_sinking = |mark: &&Shot| {
            mark.outcome == Outcome::Sunk && mark.ship.is_some() && mark.ship == ship
        };
        let in_the_way =
            &marks[..if self.outcome == Outcome::Sunk { marks.len() } else { self.cursor }];
        if let Some(sinking) = in_the_way.iter().find(is_its_sinking) {
            let ship = rules.noun(self.ship);
            let cell = rules.grid().shown(sinking.cell);
            return Err(say!("odds-not-marked-sunk", ship = ship, cell = cell));
        }
        marks.insert(self.cursor, Shot { cell, outcome: self.outcome, ship });
        self.log = Observation::try_from((rules, marks))
            .map_err(|cause| say!("odds-not-marked", cause = cause.to_string()))?;
        self.cursor += 1;
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        self.cursor > 0 || self.log.shots().is_empty() && self.cleared.is_some()
    }

    /// Takes back the last mark on show, or else the last clearing.
    pub fn undo(&mut self) {
        if let Some(last) = self.cursor.checked_sub(1) {
            let mut marks = self.log.shots().to_vec();
            marks.remove(last);
            if let Ok(log) = Observation::try_from((*self.log.rules(), marks)) {
                self.log = log;
                self.cursor = last;
            }
        } else if let Some(log) = self.cleared.take_if(|_| self.log.shots().is_empty()) {
            self.replace(log);
        }
    }

    pub fn clear(&mut self, rules: &Rules) {
        let marked = Some(self.log.clone()).filter(|log| !log.shots().is_empty());
        let cleared = marked.or(self.cleared.take());
        self.replace(Observation::new(rules));
        self.cleared = cleared;
    }

    fn replace(&mut self, log: Observation) {
        *self = Self {
            tab: self.tab,
            models: self.models.clone(),
            is_own_board: self.is_own_board,
            ..Self::new(log)
        };
    }
}
