//! Our own format.

use serde::{Deserialize, Serialize};

use super::contents::Record;
use super::error::{Flaw, RecordError};
use super::game::{Attempt, Game, Thinking};
use super::json::{Document, List, Number, field};
use super::limits::VERSION;
use super::validate;
use crate::rules::{
    Fleet, Heat, HeatKind, MAX_CELLS, MAX_SHIPS, Mode, Outcome, Placement, Rules, Seed,
};
use crate::words::say;

const FORMAT: &str = "battleship-record";
const MAX_ATTEMPTS: usize = 100_000;

#[derive(Serialize)]
struct File<'a> {
    format: &'static str,
    version: u64,
    rules: Rules,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<Seed>,
    #[serde(skip_serializing_if = "Option::is_none")]
    made_by: Option<&'static str>,
    #[serde(serialize_with = "one_at_a_time")]
    games: &'a [Game],
}

#[derive(Serialize, Deserialize)]
struct GameEntry {
    player: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    placer: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    clues: bool,
    fleet: List<ShipEntry, MAX_SHIPS>,
    shots: List<ShotEntry, MAX_CELLS>,
    #[serde(skip_serializing_if = "Option::is_none")]
    attempts: Option<List<Attempt, MAX_ATTEMPTS>>,
}

/// A ship as a record lists it.
#[derive(Serialize, Deserialize)]
pub(crate) struct ShipEntry {
    name: Option<String>,
    row: i8,
    col: i8,
    length: u8,
    vertical: bool,
}

#[derive(Serialize, Deserialize)]
struct ShotEntry {
    row: i32,
    col: i32,
    result: Outcome,
    #[serde(skip_serializing_if = "Option::is_none")]
    mode: Option<Mode>,
    #[serde(skip_serializing_if = "Option::is_none")]
    heat: Option<HeatEntry>,
}

#[derive(Serialize, Deserialize)]
struct HeatEntry {
    kind: StoredHeatKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    samples: Option<u32>,
    /// In decimal, because JavaScript would round a number this large.
    #[serde(skip_serializing_if = "Option::is_none")]
    layouts: Option<String>,
    cells: List<Number, MAX_CELLS>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredHeatKind {
    Score,
    Targets,
    Estimate,
    Exact,
}

pub(super) fn read(document: &Document<'_>) -> Result<Record, RecordError> {
    if field::<String>("format", document.format).ok().as_deref() != Some(FORMAT) {
        return Err(RecordError::NotARecord(say!("record-no-format")));
    }
    match field("version", document.version)? {
        0 => {
            return Err(RecordError::Field {
                key: "version",
                cause: say!("record-version-zero").into(),
            });
        }
        VERSION => {}
        newer => return Err(RecordError::NewerVersion(newer)),
    }
    let rules = field("rules", document.rules)?;
    // Nothing depends on the seed, so an unreadable one is dropped and the games still open.
    let seed = document.seed.and_then(|seed| seed.get().trim_matches('"').parse().ok());
    Ok(Record { rules, seed, games: document.games(|entry: GameEntry| entry.referee(&rules))? })
}

pub(super) fn write(record: &Record, made_by: Option<&'static str>) -> String {
    let Record { rules, seed, ref games } = *record;
    json(&File { format: FORMAT, version: VERSION, rules, seed, made_by, games }) + "\n"
}

/// The bytes that a game adds to a record, with its comma.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn stored_size(game: &Game) -> usize {
    json(&GameEntry::of(game)).len() + 1
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string")
}

fn one_at_a_time<S: serde::Serializer>(games: &[Game], to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(games.iter().map(GameEntry::of))
}

impl GameEntry {
    fn of(game: &Game) -> Self {
        let shots = game.shots().iter().zip(game.thinking()).map(|(shot, thinking)| ShotEntry {
            row: shot.cell.row.into(),
            col: shot.cell.col.into(),
            result: shot.outcome,
            mode: thinking.mode,
            heat: thinking.heat.as_ref().map(HeatEntry::of),
        });
        Self {
            player: game.player.clone(),
            placer: game.placer.clone(),
            clues: game.had_clues,
            fleet: List { items: ShipEntry::all(game.fleet()) },
            shots: shots.collect(),
            attempts: (!game.attempts.is_empty()).then(|| List { items: game.attempts.clone() }),
        }
    }

    fn referee(self, rules: &Rules) -> Result<Game, Flaw> {
        let ships: Vec<_> = self
            .fleet
            .items
            .iter()
            .map(|&ShipEntry { ref name, row, col, length, vertical }| {
                (name.as_deref(), Placement { row, col, length, vertical })
            })
            .collect();
        let mut game = Game::new(self.player, &validate::fleet(rules, &ships)?);
        game.placer = self.placer;
        game.had_clues = self.clues;
        game.attempts = self.attempts.map(|attempts| attempts.items).unwrap_or_default();
        game.reserve(self.shots.items.len());
        for (number, ShotEntry { row, col, result, mode, heat }) in (1..).zip(self.shots.items) {
            let heat = heat.map(HeatEntry::into_heat).transpose();
            let heat = heat.map_err(|cause| Flaw::in_shot(number, cause))?;
            validate::fire(&mut game, (row, col), result, Thinking { mode, heat })?;
        }
        Ok(game)
    }
}

impl ShipEntry {
    /// Every ship of the fleet.
    pub(crate) fn all(fleet: &Fleet) -> Vec<Self> {
        let rules = fleet.rules();
        let entry = |(ship, &Placement { row, col, length, vertical })| Self {
            name: Some(rules.name(ship).into()),
            row,
            col,
            length,
            vertical,
        };
        rules.ships().zip(fleet.layout()).map(entry).collect()
    }
}

impl HeatEntry {
    fn of(heat: &Heat) -> Self {
        let (kind, samples, layouts) = match heat.kind {
            HeatKind::Score => (StoredHeatKind::Score, None, None),
            HeatKind::Targets => (StoredHeatKind::Targets, None, None),
            HeatKind::Estimate { samples } => (StoredHeatKind::Estimate, Some(samples), None),
            HeatKind::Exact { layouts } => (StoredHeatKind::Exact, None, Some(layouts.to_string())),
        };
        let stored = |&value| Number(if heat.is_probability() { rounded(value) } else { value });
        Self { kind, samples, layouts, cells: heat.cells.iter().map(stored).collect() }
    }

    fn into_heat(self) -> Result<Heat, &'static str> {
        let kind = match self.kind {
            StoredHeatKind::Score => HeatKind::Score,
            StoredHeatKind::Targets => HeatKind::Targets,
            StoredHeatKind::Estimate => HeatKind::Estimate {
                samples: self.samples.ok_or_else(|| say!("record-heat-no-samples"))?,
            },
            StoredHeatKind::Exact => HeatKind::Exact {
                layouts: (self.layouts.and_then(|layouts| layouts.parse().ok()))
                    .ok_or_else(|| say!("record-heat-no-layouts"))?,
            },
        };
        Ok(Heat { kind, cells: self.cells.into() })
    }
}

/// Rounds to five decimals, but never to exactly 0 or 1, which would mean impossible or certain.
fn rounded(chance: f64) -> f64 {
    const STEPS: f64 = 1e5;
    if chance <= 0.0 || chance >= 1.0 {
        return chance.clamp(0.0, 1.0);
    }
    (chance * STEPS).round().clamp(1.0, STEPS - 1.0) / STEPS
}
