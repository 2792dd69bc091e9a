//! True clues about where a ship lies: the sonar's replies, and those that follow a run of misses.

use std::fmt;

use super::region::{Region, Span};
use super::sonar::{Asked, Question, Reply};
use crate::record::Game;
use crate::rules::{Axis, CellSet, Grid, Outcome, Placement, Point, ShipId};
use crate::words::{Noun, say};

/// The misses in a row that earn a clue.
const FIRST_AFTER: usize = 3;
/// The further misses that earn a narrower one.
const NARROWER_AFTER: usize = 2;

/// A part of the plane that holds the whole of one named ship. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    ship_name: Noun,
    region: Region,
}

impl Clue {
    /// Whether the point lies where the clue says.
    pub fn contains(&self, point: Point) -> bool {
        self.region.contains(point)
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { ship_name: ship, region } = *self;
        let format_line = |axis: Axis| {
            let [equation, inequality] = [axis, axis.other()]
                .map(|axis| region.spans[axis as usize].format_constraint(axis));
            let equation = equation.unwrap_or_default();
            match inequality {
                Some(inequality) => {
                    say!(
                        "clue-line-where",
                        ship = ship,
                        equation = equation,
                        inequality = inequality
                    )
                }
                None => say!("clue-line", ship = ship, equation = equation),
            }
        };
        f.pad(&match region.spans.map(Span::as_single_value) {
            [Some(x), Some(y)] => say!("clue-at", ship = ship, point = Point { x, y }),
            [Some(_), None] => format_line(Axis::X),
            [None, Some(_)] => format_line(Axis::Y),
            [None, None] => {
                say!("clue-where", ship = ship, inequality = region.format_constraints())
            }
        })
    }
}

/// The clues that an attacker has earned.
///
/// Three misses in a row earn one, and every two more a narrower one about the same ship: a side
/// of the plane, then a line, then the ship's own stretch of it. A reply of the sonar narrows it too.
/// A hit on that ship ends it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Clues {
    earned: Vec<Clue>,
    /// The ship that the last clue is about, while that clue is in force.
    subject: Option<ShipId>,
    shaded: Option<Clue>,
    reply: Option<(Question, Reply)>,
}

impl Clues {
    /// The clues that the misses of this attack have earned so far. A board of squares has none.
    pub fn of(game: &Game) -> Self {
        Self::with_sonar(game, &[], true)
    }

    pub(crate) fn with_sonar(game: &Game, asked: &[Asked], rewards_misses: bool) -> Self {
        let grid = game.fleet().rules().grid();
        let mut clues = Self::default();
        let mut unfired = CellSet::first(grid.area());
        let mut run = 0;
        for fired in 0..=game.shots().len() {
            for asked in asked.iter().filter(|asked| asked.after == fired) {
                clues.answer(game, unfired, asked.question);
            }
            let Some(shot) = game.shots().get(fired) else { break };
            unfired = unfired - CellSet::from_iter([grid.index(shot.cell)]);
            clues.subject.take_if(|ship| game.fleet().layout()[ship.index()].covers(shot.cell));
            clues.shaded = clues.in_force().copied();
            clues.reply = None;
            run = if shot.outcome == Outcome::Miss { run + 1 } else { 0 };
            let needed = if clues.subject.is_some() { NARROWER_AFTER } else { FIRST_AFTER };
            if rewards_misses && run >= needed {
                run = 0;
                clues.earn(game, unfired);
            }
        }
        clues
    }

    /// Every clue so far, the oldest first.
    pub fn earned(&self) -> &[Clue] {
        &self.earned
    }

    /// The clue to show now: the last, unless it has led to a hit.
    pub fn in_force(&self) -> Option<&Clue> {
        self.subject.and(self.earned.last())
    }

    /// The clue to shade on the board. One that misses have earned is first left to be read.
    pub(crate) fn shaded(&self) -> Option<Clue> {
        self.shaded
    }

    /// The sonar's reply as text, until the next shot.
    pub(crate) fn format_reply(&self) -> Option<String> {
        let ((question, reply), &Clue { ship_name: ship, region }) =
            self.reply.zip(self.in_force())?;
        let (question, bounds) = (question.to_string(), region.format_constraints());
        Some(match reply {
            Reply::Yes => say!("sonar-yes", ship = ship, question = question, bounds = bounds),
            Reply::No => say!("sonar-no", ship = ship, question = question, bounds = bounds),
            Reply::Partly => {
                say!("sonar-partly", ship = ship, question = question, bounds = bounds)
            }
        })
    }

    /// The region of the clue in force, or the whole plane if there is none.
    pub(super) fn get_known_region(&self) -> Region {
        self.in_force().map(|clue| clue.region).unwrap_or_default()
    }

    /// The ship that a question would be answered about, after the last shot of `game`.
    pub(crate) fn get_sonar_target(&self, game: &Game) -> Option<ShipId> {
        self.next_subject(game, game.seen().unfired(), true)
    }

    /// Whether the ship may lie on either side of the question's boundary.
    pub(crate) fn is_open(&self, grid: &Grid, question: Question) -> bool {
        let known = self.get_known_region();
        let possible = || grid.all_points().filter(|&point| known.contains(point));
        let is_below = |point| question.axis.of(point) <= question.last_below();
        possible().any(is_below) && !possible().all(is_below)
    }

    /// The ship that the next clue is about. With none in hand it is the shortest, which is hardest
    /// to find, among the damaged ships or among the whole ones.
    fn next_subject(&self, game: &Game, unfired: CellSet, prefers_whole: bool) -> Option<ShipId> {
        let rules = game.fleet().rules();
        let grid = rules.grid();
        let ships = rules.ships().zip(game.fleet().layout());
        let afloat = ships.filter(|(_, ship)| ship.mask(grid).intersects(&unfired));
        let next = afloat
            .min_by_key(|(_, ship)| (is_whole(grid, ship, unfired) != prefers_whole, ship.length));
        self.subject.or(next.map(|(ship_id, _)| ship_id))
    }

    fn add_clue(&mut self, game: &Game, ship_id: ShipId, region: Region) {
        self.earned.push(Clue { ship_name: game.fleet().rules().noun(ship_id), region });
        self.subject = Some(ship_id);
    }

    fn answer(&mut self, game: &Game, unfired: CellSet, question: Question) {
        let grid = game.fleet().rules().grid();
        let Some(ship_id) = self.next_subject(game, unfired, true) else { return };
        let ship = game.fleet().layout()[ship_id.index()];
        let last_below = question.last_below();
        let points = ship.cells(grid).filter_map(|cell| grid.point(cell));
        let below = points.filter(|&point| question.axis.of(point) <= last_below).count();
        let on_side = |is_below| if is_below == question.is_less { Reply::Yes } else { Reply::No };
        let reach = i32::from(ship.length) - 1;
        let (reply, span) = if below == 0 {
            (on_side(false), Span::new(Some(last_below + 1), None))
        } else if below == usize::from(ship.length) {
            (on_side(true), Span::new(None, Some(last_below)))
        } else {
            (Reply::Partly, Span::closed(last_below + 1 - reach, last_below + reach))
        };
        let mut region = self.get_known_region();
        let own = &mut region.spans[question.axis as usize];
        // The negation of `x ≤ 2` is the strict `x > 2`.
        let uses_inclusive_signs = question.is_inclusive && reply != Reply::No;
        *own = Span { uses_inclusive_signs, ..own.intersect(span) };
        self.add_clue(game, ship_id, region);
        self.shaded = self.in_force().copied();
        self.reply = Some((question, reply));
    }

    fn earn(&mut self, game: &Game, unfired: CellSet) {
        let grid = game.fleet().rules().grid();
        let Some(ship_id) = self.next_subject(game, unfired, false) else { return };
        let ship = game.fleet().layout()[ship_id.index()];
        let Some(ladder) = ladder(grid, &ship, unfired) else { return };
        let known = self.get_known_region();
        // A hit has already told the attacker on which side that ship is.
        let rungs = ladder.into_iter().skip(usize::from(!is_whole(grid, &ship, unfired)));
        let is_narrower = |region: &Region| {
            region.to_cell_set(grid) & unfired != known.to_cell_set(grid) & unfired
        };
        if let Some(region) = rungs.map(|rung| rung.intersect(known)).find(is_narrower) {
            self.add_clue(game, ship_id, region);
            self.shaded = None;
        }
    }
}

fn is_whole(grid: &Grid, ship: &Placement, unfired: CellSet) -> bool {
    (ship.mask(grid) - unfired).is_empty()
}

/// A span of x (axis 0) or of y (axis 1).
#[derive(Clone, Copy)]
struct Limit {
    axis: usize,
    span: Span,
}

/// Ever narrower clues about a ship: its side, its line, its line on that side, and its stretch.
fn ladder(grid: &Grid, ship: &Placement, unfired: CellSet) -> Option<[Region; 4]> {
    let (x, y) = grid.ranges()?;
    let board = [x, y];
    let first = grid.point(ship.cells(grid).next()?)?;
    let last = grid.point(ship.cells(grid).last()?)?;
    // The ship's lowest and highest value on each axis. Its cells run down the board, against y.
    let ends = [(first.x, last.x), (last.y, first.y)];
    let (along, across) = if ship.vertical { (1, 0) } else { (0, 1) };
    let clue = |limits: &[Limit]| {
        let mut spans = [Span::default(); 2];
        for limit in limits {
            spans[limit.axis] = limit.span;
        }
        Region { spans }
    };
    // Each side of the board's middle, pushed out if need be to hold the whole ship.
    let sides = |axis: usize| {
        let middle = board[axis].start().midpoint(*board[axis].end());
        let (low, high) = ends[axis];
        [
            Limit { axis, span: Span::new(None, Some(high.max(middle - 1))) },
            Limit { axis, span: Span::new(Some(low.min(middle + 1)), None) },
        ]
    };
    let size = |&side: &Limit| clue(&[side]).to_cell_set(grid).len();
    let side = sides(0).into_iter().chain(sides(1)).min_by_key(size)?;

    let (low, high) = ends[across];
    let line = Limit { axis: across, span: Span::closed(low, high) };
    let open = |&side: &Limit| (clue(&[line, side]).to_cell_set(grid) & unfired).len();
    let half = if side.axis == along { side } else { sides(along).into_iter().min_by_key(open)? };

    let (low, high) = ends[along];
    let span = Span::new(
        (low == high || low > *board[along].start()).then_some(low),
        (low == high || high < *board[along].end()).then_some(high),
    );
    let stretch = Limit { axis: along, span };
    Some([clue(&[side]), clue(&[line]), clue(&[line, half]), clue(&[line, stretch])])
}
