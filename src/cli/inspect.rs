//! `battleship inspect`: referees a record again, and summarises it.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::numbers::counted;
use super::output::{label, print_json, with_stdout};
use super::players::{self, PlayerSummary, players};
use super::{CliError, open_record};
use crate::play::Accuracy;
use crate::record::{Attempt, Game, Record, ShipEntry};
use crate::rules::{Mode, Outcome, Preset, Rules, Seed};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  battleship inspect race.json")]
pub(super) struct InspectArgs {
    /// A record, ours or the Java study's
    file: PathBuf,
    /// Print every fleet and shot as JSON
    #[arg(long)]
    json: bool,
}

impl InspectArgs {
    pub fn run(self) -> Result<(), CliError> {
        let record = open_record(&self.file)?;
        if self.json {
            let games = record.games.iter().map(InspectedGame::of).collect();
            let players = players(&record.games);
            print_json(&Inspection { rules: record.rules, seed: record.seed, games, players })
        } else {
            with_stdout(|out| summarise(&record, out))
        }
    }
}

fn summarise(record: &Record, out: &mut dyn Write) -> io::Result<()> {
    let preset = Preset::of(&record.rules).map_or("custom", Preset::keyword);
    writeln!(out, "Rules: {preset} ({})", record.rules)?;
    if let Some(seed) = record.seed {
        writeln!(out, "Seed: {seed}")?;
    }
    writeln!(out, "{}, every shot checked\n", counted(record.games.len(), "game"))?;
    let names: Vec<_> = record.games.iter().map(|game| label(&game.player)).collect();
    let width = names.iter().map(|player| player.chars().count()).fold(6, usize::max);
    writeln!(out, "  game  {:width$}  fleet  shots  hits  heat  state", "player")?;
    // Fleets are numbered as they first appear, to show which games can race each other.
    let mut fleets = HashMap::new();
    for ((number, game), player) in (1..).zip(&record.games).zip(names) {
        let next = fleets.len() + 1;
        let fleet = *fleets.entry(game.fleet().layout()).or_insert(next);
        let shots = game.shots().len();
        let hits = game.seen().hits().len();
        let has_heat = game.thinking().iter().any(|thinking| thinking.heat.is_some());
        let heat = if has_heat { "yes" } else { "no" };
        let state = state(game);
        writeln!(
            out,
            "{number:6}  {player:width$}  {fleet:5}  {shots:5}  {hits:4}  {heat:4}  {state}"
        )?;
    }
    // The summary comes last, so that it stays on the screen after thousands of rows.
    let players = players(&record.games);
    if players.len() < record.games.len() {
        writeln!(out, "\n{}", players::text(&players))?;
    }
    Ok(())
}

fn state(game: &Game) -> String {
    let mut state = match game.fleet().layout().len() - game.seen().sinkings() {
        0 => "finished".to_owned(),
        afloat => format!("unfinished, {} afloat", counted(afloat, "ship")),
    };
    if !game.attempts.is_empty() {
        let Accuracy { right, total, .. } = Accuracy::of(&game.attempts);
        state += &format!("; {right} of {total} right at the first try");
    }
    state
}

#[derive(Serialize)]
struct Inspection<'a> {
    rules: Rules,
    seed: Option<Seed>,
    games: Vec<InspectedGame<'a>>,
    players: Vec<PlayerSummary<'a>>,
}

#[derive(Serialize)]
struct InspectedGame<'a> {
    player: &'a str,
    finished: bool,
    fleet: Vec<ShipEntry>,
    shots: Vec<InspectedShot>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    attempts: &'a [Attempt],
}

#[derive(Serialize)]
struct InspectedShot {
    row: u8,
    col: u8,
    result: Outcome,
    #[serde(skip_serializing_if = "Option::is_none")]
    ship: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mode: Option<Mode>,
}

impl<'a> InspectedGame<'a> {
    fn of(game: &'a Game) -> Self {
        let shots =
            game.shots().iter().zip(game.thinking()).map(|(shot, thinking)| InspectedShot {
                row: shot.cell.row,
                col: shot.cell.col,
                result: shot.outcome,
                ship: shot.ship.map(|ship| game.fleet().rules().name(ship)),
                mode: thinking.mode,
            });
        Self {
            player: &game.player,
            finished: game.is_finished(),
            fleet: ShipEntry::all(game.fleet()),
            shots: shots.collect(),
            attempts: &game.attempts,
        }
    }
}
