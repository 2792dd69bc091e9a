//! Uniform layouts on boards so crowded that ships dropped at random nearly always clash.

use std::cmp::Reverse;
use std::sync::{Arc, OnceLock};

use rand::RngExt;

use super::bitboard::PackingProblem;
use super::solver::Solver;
use super::sweep::LayoutGraph;
use super::{Layout, local};
use crate::memo::Memo;
use crate::rules::{CellSet, Placement, Rng, Rules, Seed};

// Seeds stand for fleets in links and lesson codes. Changing any of these changes those fleets.
const SHORT_SURVEY: u32 = 4_000;
const LONG_SURVEY: u32 = 2_000_000;
const SWEEP_STEPS: u64 = 6_000_000;
/// A survey is long enough once its weights add up to this many times the heaviest.
const HEAVIEST_SHARE: f64 = 200.0;
/// Where a deal takes fewer trials than this, a sweep is not worth its time.
const CHEAP_DEAL: f64 = 1_000.0;

/// What is worked out once for a set of rules.
pub(in crate::rules) struct Dealer {
    rules: Rules,
    problem: PackingProblem,
    solver: Box<dyn Solver>,
    first_survey: Survey,
    method: OnceLock<Method>,
}

enum Method {
    /// Picks one path through the graph of all layouts.
    Counted(LayoutGraph),
    /// Places the ships one by one. That gives a layout the chance 1 / weight, so keeping it with
    /// the chance weight / ceiling makes all layouts up to that weight equally likely. The ceiling
    /// is twice the heaviest weight of a survey, which leaves next to none above it.
    Weighted { ceiling: f64 },
    /// Layouts are too rare for either, so a local search finds one that is not uniform.
    Searched,
}

/// The weights of some layouts that were placed ship by ship.
#[derive(Clone, Copy, Default)]
struct Survey {
    trials: u32,
    total: f64,
    heaviest: f64,
}

impl Survey {
    fn extend(&mut self, solver: &dyn Solver) {
        let rng = &mut Seed(self.trials.into()).rng();
        let mut layout = Vec::new();
        for _ in 0..SHORT_SURVEY {
            layout.clear();
            let weight = solver.complete(&mut layout, rng);
            self.total += weight;
            self.heaviest = self.heaviest.max(weight);
        }
        self.trials += SHORT_SURVEY;
    }

    fn layouts(&self) -> f64 {
        self.total / f64::from(self.trials)
    }
}

impl Dealer {
    pub fn shared(rules: &Rules) -> Arc<Self> {
        static DEALERS: Memo<Rules, Arc<Dealer>> = Memo::new(4);
        DEALERS.get(*rules, || Arc::new(Self::new(rules)))
    }

    fn new(rules: &Rules) -> Self {
        let mut lengths = rules.lengths().to_vec();
        lengths.sort_by_key(|&length| Reverse(length));
        let classes = || lengths.chunk_by(PartialEq::eq);
        let candidates = classes().enumerate().flat_map(|(class, ships)| {
            Placement::all(rules.grid(), ships[0]).map(move |ship| (ship, class))
        });
        let problem = PackingProblem {
            grid: *rules.grid(),
            contact: rules.contact(),
            ships: classes().map(|ships| ships.len() as u8).collect(),
            candidates: candidates.collect(),
            hits: CellSet::EMPTY,
        };
        let solver = problem.solver();
        let mut first_survey = Survey::default();
        first_survey.extend(solver.as_ref());
        Self { rules: *rules, problem, solver, first_survey, method: OnceLock::new() }
    }

    /// Roughly, the chance that ships dropped anywhere make a legal layout.
    pub fn legal_share(&self) -> f64 {
        let places = |&length| Placement::all(self.rules.grid(), length).count() as f64;
        self.first_survey.layouts() / self.rules.lengths().iter().map(places).product::<f64>()
    }

    pub fn deal(&self, rng: &mut Rng) -> Layout {
        let mut ids = Vec::new();
        match self.method.get_or_init(|| self.choose_method()) {
            Method::Counted(graph) => ids = graph.draw(rng),
            Method::Weighted { ceiling } => {
                while self.solver.complete(&mut ids, rng) <= rng.random::<f64>() * ceiling {
                    ids.clear();
                }
            }
            Method::Searched => return local::random_layout(&self.rules, rng),
        }
        self.name_ships(ids, rng)
    }

    fn choose_method(&self) -> Method {
        let mut survey = self.first_survey;
        if survey.heaviest >= CHEAP_DEAL * survey.layouts()
            && let Some(graph) = self.solver.sweep(SWEEP_STEPS)
        {
            return Method::Counted(graph);
        }
        while survey.total <= HEAVIEST_SHARE * survey.heaviest && survey.trials < LONG_SURVEY {
            survey.extend(self.solver.as_ref());
        }
        if survey.total > 10.0 * survey.heaviest {
            Method::Weighted { ceiling: 2.0 * survey.heaviest }
        } else {
            Method::Searched
        }
    }

    /// Gives each ship of the fleet one of the placements of its length, at random.
    fn name_ships(&self, ids: Vec<u16>, rng: &mut Rng) -> Layout {
        let mut ships: Vec<_> =
            ids.iter().map(|&id| self.problem.candidates[usize::from(id)].0).collect();
        for last in 1..ships.len() {
            // Drawn as a `u32`, because a `usize` would give other games in a browser.
            ships.swap(last, rng.random_range(0..=last as u32) as usize);
        }
        ships.sort_by_key(|ship| ship.length);
        let mut names: Vec<_> = (0..ships.len()).collect();
        names.sort_by_key(|&name| self.rules.lengths()[name]);
        let mut layout = Layout::default();
        names.into_iter().zip(ships).for_each(|(name, ship)| layout[name] = ship);
        layout
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::rules::{Contact, Fleet, Grid, Naming, NationalFleet};

    #[test]
    fn both_methods_deal_every_named_layout_equally_often() {
        const DRAWS_EACH: f64 = 60.0;
        for contact in Contact::ALL {
            let grid = Grid::squares(4, 3).unwrap();
            let rules = Rules::new(grid, &[1, 3, 1], contact, Naming::Never).unwrap();
            let ships = |length| Placement::all(&grid, length);
            let layouts = ships(1)
                .flat_map(|a| ships(3).flat_map(move |b| ships(1).map(move |c| [a, b, c])))
                .filter(|layout| Fleet::new(&rules, layout).is_ok());
            let layouts: Vec<_> = layouts.collect();
            let counted = Dealer::new(&rules);
            let weighted = Dealer::new(&rules);
            counted.method.get_or_init(|| Method::Counted(counted.solver.sweep(10_000).unwrap()));
            assert!(matches!(weighted.choose_method(), Method::Weighted { .. }));
            for dealer in [counted, weighted] {
                let rng = &mut Seed(1).rng();
                let mut dealt = HashMap::new();
                for _ in 0..DRAWS_EACH as usize * layouts.len() {
                    *dealt.entry(dealer.deal(rng)[..3].to_vec()).or_insert(0.0) += 1.0;
                }
                assert_eq!(dealt.len(), layouts.len());
                let term = |layout: &[_; 3]| f64::powi(dealt[&layout[..]] - DRAWS_EACH, 2);
                let chi_square = layouts.iter().map(term).sum::<f64>() / DRAWS_EACH;
                let freedom = layouts.len() as f64 - 1.0;
                assert!(chi_square < freedom + 4.0 * (2.0 * freedom).sqrt(), "{rules}");
            }
        }
    }

    /// The weight above the ceiling is the share by which the deal can differ from uniform.
    #[test]
    fn next_to_no_german_layouts_lie_above_the_ceiling() {
        let dealer = Dealer::new(&NationalFleet::German.rules());
        let Method::Weighted { ceiling } = dealer.choose_method() else { panic!("not weighted") };
        let rng = &mut Seed(1).rng();
        let weights = (0..300_000).map(|_| dealer.solver.complete(&mut Vec::new(), rng));
        let (total, above) = weights.fold((0.0, 0.0), |(total, above), weight: f64| {
            (total + weight, above + (weight - ceiling).max(0.0))
        });
        assert!(above < total / 1000.0, "{}", above / total);
    }
}
