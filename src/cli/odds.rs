//! `battleship odds`: a model's map of one position, from a record or from a game on paper.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::numbers::counted;
use super::output::{print, print_json};
use super::rules::RulesArgs;
use super::{CliError, help, open_record};
use crate::bots::{BotError, BotSpec};
use crate::odds::{self, OddsError};
use crate::play::Caveat;
use crate::rules::{Cell, Grid, Heat, HeatKind, Observation, Outcome, Rules, Seed, Shot};
use crate::words::grouped;

const EXAMPLES: &str = "\
Examples:
  battleship odds --rules classic --shot B7=miss --shot C3=hit --shot C4=sunk:Destroyer
  battleship odds --shot '(3,-4)=hit:Cruiser' --model montecarlo:samples=100
  battleship odds race.json --game 2 --after 10 --model markov --json";

#[derive(clap::Args)]
#[command(after_help = help::with_bots(EXAMPLES))]
pub(super) struct OddsArgs {
    /// A record, ours or the Java study's; it brings its own rules and shots
    #[arg(conflicts_with_all = ["RULES", "shots"])]
    file: Option<PathBuf>,
    /// Which game of the record, counted from 1 [default: 1]
    #[arg(long, value_name = "G", allow_negative_numbers = true)]
    game: Option<usize>,
    /// How many of the shots have been fired [default: all]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    after: Option<usize>,
    /// An announcement, such as B7=miss, C3=hit or C4=sunk:Destroyer; give them in order
    #[arg(long = "shot", value_name = "PLACE=RESULT", allow_hyphen_values = true)]
    shots: Vec<String>,
    /// The bot whose map to show
    #[arg(long, value_name = "BOT", default_value = "exact")]
    model: BotSpec,
    /// The same seed gives the same estimate
    #[arg(long, value_name = "S", default_value = "1", allow_negative_numbers = true)]
    seed: Seed,
    /// Print the map as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RulesArgs,
}

impl OddsArgs {
    pub fn run(self) -> Result<(), CliError> {
        let (whole, caveat) = match (&self.file, self.game) {
            (Some(path), game) => recorded(path, game.unwrap_or(1))?,
            (None, None) => (announced(&self.rules.resolve()?, &self.shots)?, None),
            (None, Some(_)) => return Err(CliError::GameWithoutFile),
        };
        let shots = whole.shots().len();
        let seen = match self.after.unwrap_or(shots) {
            after if after > shots => return Err(CliError::NoSuchShot { after, shots }),
            after => whole.after(after),
        };
        let (heat, layouts) = if self.model.strategy().name == "exact" {
            let seed = self.seed.derive(seen.shots().len() as u64);
            let analysis = odds::analyse(&seen, seed).map_err(BotError::from)?;
            (analysis.heat, Some(Layouts::new(analysis.layouts, analysis.layouts_std_error)))
        } else {
            (self.model.map(&seen, self.seed)?, None)
        };
        let contact_note = self.model.contact_note(seen.rules()).filter(|_| !heat.is_probability());
        let notes = [caveat.map(|caveat| caveat.note().to_owned()), contact_note];
        let notes = Vec::from_iter(notes.into_iter().flatten());
        if self.json {
            let mut report = json(self.model, &seen, &heat, layouts);
            report["notes"] = notes.into();
            return print_json(&report);
        }
        let notes: String = notes.iter().map(|note| format!("\nNote: {note}")).collect();
        print(text(self.model, &seen, &heat, layouts) + &notes)
    }
}

/// An estimate of the number of layouts, rounded to the precision that its error allows.
#[derive(Clone, Copy)]
struct Layouts {
    about: u128,
    std_error: u128,
}

impl Layouts {
    /// Keeps two digits of the error.
    fn new(about: f64, std_error: f64) -> Self {
        let unit = 10_u128.pow((std_error as u128).checked_ilog10().unwrap_or(0).saturating_sub(1));
        let rounded = |value: f64| (value / unit as f64).round() as u128 * unit;
        Self { about: rounded(about), std_error: rounded(std_error) }
    }
}

fn recorded(path: &Path, game: usize) -> Result<(Observation, Option<Caveat>), CliError> {
    let games = open_record(path)?.games;
    let found = game.checked_sub(1).and_then(|index| games.get(index));
    let found = found.ok_or(CliError::NoSuchGame { game, games: games.len() })?;
    Ok((found.seen().clone(), Caveat::of(found)))
}

fn announced(rules: &Rules, shots: &[String]) -> Result<Observation, CliError> {
    let mut seen = Observation::new(rules);
    for text in shots {
        read_shot(rules, text)
            .and_then(|shot| seen.push(shot).map_err(|error| error.to_string()))
            .map_err(|cause| CliError::Shot { text: text.chars().take(40).collect(), cause })?;
    }
    // Markov never builds a whole layout, so it would draw a map even of impossible shots. Drawing
    // one layout here finds those.
    match odds::sample(&seen, 1, true, Seed(0)) {
        Ok(_) | Err(OddsError::TooHard) => Ok(seen),
        Err(error) => Err(BotError::from(error).into()),
    }
}

fn read_shot(rules: &Rules, text: &str) -> Result<Shot, String> {
    const FORM: &str = "write the place, then =miss, =hit or =sunk, then :NAME if a ship was named";
    let (place, result) = text.rsplit_once('=').ok_or(FORM)?;
    let cell = rules.grid().read(place).map_err(|error| error.to_string())?;
    let (word, name) = result.split_once(':').unzip();
    let outcome = [Outcome::Miss, Outcome::Hit, Outcome::Sunk]
        .into_iter()
        .find(|outcome| outcome.keyword().eq_ignore_ascii_case(word.unwrap_or(result).trim()))
        .ok_or(FORM)?;
    let unknown = || {
        let names: Vec<_> = rules.ships().map(|ship| rules.name(ship)).collect();
        format!("no ship has that name; choose from {}", names.join(", "))
    };
    let ship = name.map(|name| rules.ship_named(name).ok_or_else(unknown)).transpose()?;
    Ok(Shot { cell, outcome, ship })
}

fn json(model: BotSpec, seen: &Observation, heat: &Heat, layouts: Option<Layouts>) -> Value {
    let rules = seen.rules();
    let number =
        |&value: &f64| if heat.is_probability() { json!(value) } else { json!(value as u64) };
    let rows = heat.cells.chunks(rules.grid().width().into());
    let cells: Vec<Vec<_>> = rows.map(|row| row.iter().map(number).collect()).collect();
    let shot = |&Shot { cell, outcome, ship }: &Shot| {
        let ship = ship.map(|ship| rules.name(ship));
        json!({ "row": cell.row, "col": cell.col, "result": outcome, "ship": ship })
    };
    let shots: Vec<_> = seen.shots().iter().map(shot).collect();
    let mut report = json!({ "model": model, "rules": rules, "cells": cells, "shots": shots });
    match heat.kind {
        HeatKind::Exact { layouts } => {
            report["exact"] = true.into();
            report["layouts"] = layouts.to_string().into();
        }
        HeatKind::Estimate { samples } => {
            report["exact"] = false.into();
            report["samples"] = samples.into();
            report["std_error"] = heat.std_error().into();
            if let Some(Layouts { about, std_error }) = layouts {
                report["layouts"] = about.to_string().into();
                report["layouts_std_error"] = std_error.to_string().into();
            }
        }
        HeatKind::Score | HeatKind::Targets => (),
    }
    report
}

fn text(model: BotSpec, seen: &Observation, heat: &Heat, layouts: Option<Layouts>) -> String {
    let meaning = match heat.kind {
        HeatKind::Exact { layouts: 1 } => "chances in %; 1 layout fits".into(),
        HeatKind::Exact { layouts } => format!("chances in %; {} layouts fit", grouped(layouts)),
        HeatKind::Estimate { samples } => {
            format!("chances in %, an estimate from {}", counted(samples as usize, "sample"))
        }
        HeatKind::Score => "scores; higher is likelier".into(),
        HeatKind::Targets => "2 where it may fire next, 1 on its other targets".into(),
    };
    let grid = seen.rules().grid();
    let value = |index: usize| {
        if heat.is_probability() {
            format!("{:.1}", 100.0 * heat.cells[index])
        } else {
            heat.cells[index].to_string()
        }
    };
    let entry = |cell| match grid.index(cell) {
        index if seen.hits().contains(index) => "X".into(),
        index if seen.fired().contains(index) => "·".into(),
        index => value(index),
    };
    let shots = counted(seen.shots().len(), "shot");
    let mut text = format!("Rules: {}\n{model} after {shots}: {meaning}\n\n", seen.rules());
    text += &board(grid, entry);
    text += "\nX hit, · miss";
    let higher = |best, other| if heat.cells[other] > heat.cells[best] { other } else { best };
    if let Some(best) = seen.unfired().iter().reduce(higher).filter(|&best| heat.cells[best] > 0.0)
    {
        text += &format!("; highest: {} at {}", value(best), grid.label(grid.cell(best)));
    }
    if let Some(error) = heat.std_error() {
        text +=
            &format!("\nEach chance has a standard error of at most {:.2} points", 100.0 * error);
        if let Some(Layouts { about, std_error }) = layouts {
            text += &format!("\nAbout {} layouts fit, ± {}", grouped(about), grouped(std_error));
        }
    }
    text
}

/// The entries in rows and columns, under the board's own letters or numbers.
fn board(grid: &Grid, entry: impl Fn(Cell) -> String) -> String {
    let column = |col| match grid.point(Cell { row: 0, col }) {
        Some(point) => point.x.to_string(),
        None => Grid::column_letter(col).to_string(),
    };
    let corner = if grid.has_points() { "y\\x" } else { "" };
    let mut rows = vec![Vec::from_iter([corner.to_owned()])];
    rows[0].extend((0..grid.width()).map(column));
    for row in 0..grid.height() {
        let name = grid.point(Cell { row, col: 0 }).map_or(i32::from(row) + 1, |point| point.y);
        let entries = (0..grid.width()).map(|col| entry(Cell { row, col }));
        rows.push(std::iter::once(name.to_string()).chain(entries).collect());
    }
    let width = 1 + rows.iter().flatten().map(|entry| entry.chars().count()).fold(3, usize::max);
    let line = |row: &Vec<String>| {
        row.iter().fold(String::new(), |line, entry| format!("{line}{entry:>width$}")) + "\n"
    };
    rows.iter().map(line).collect()
}
