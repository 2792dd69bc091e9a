//! What one student is told. It names no classmate, and never the seed.

use super::assessment::{Assessment, Grading};
use crate::arena::{BotReport, RankingRow};
use crate::record::{Maker, Record, decode_text};
use crate::words::grouped;

const HEADING: &str = "Battleship feedback for ";

/// Whether these are the contents of a feedback file, which a teacher may have added to.
pub(crate) fn is_feedback(bytes: &[u8]) -> bool {
    decode_text(bytes).is_ok_and(|text| text.lines().any(|line| line.starts_with(HEADING)))
}

pub(crate) struct Feedback<'a> {
    pub grading: &'a Grading,
    pub assessment: &'a Assessment,
    /// The program's figures and its place, unless it is out.
    pub figures: Option<(&'a BotReport, &'a RankingRow)>,
    /// How many programs are ranked.
    pub ranked: usize,
    pub built_in: &'a [BotReport],
}

impl Feedback<'_> {
    /// The record of the game that failed or went worst.
    pub fn record(&self) -> Option<String> {
        let games = vec![self.assessment.worst_game.clone()?];
        Some(Record { rules: self.grading.plan.rules, seed: None, games }.to_json_by(Maker::Grade))
    }

    /// `record_name` is the name of the file that holds [`Feedback::record`].
    pub fn text(&self, record_name: &str) -> String {
        let Assessment { name, main_file, shots, worst_game, is_erratic, error_output, .. } =
            self.assessment;
        let mut lines =
            vec![format!("{HEADING}{name}"), format!("Rules: {}", self.grading.plan.rules)];
        lines.extend(main_file.iter().map(|file| format!("Program: {}", file.display())));
        lines.push(String::new());
        if let Err(failure) = shots {
            lines.push(format!("Your program is not ranked: {}", failure.place_and_cause()));
        }
        if let Some((figures, row)) = self.figures {
            lines.extend(self.figure_lines(figures, row));
        }
        if *is_erratic {
            let advice = "Take all random choices from the SEED of the `game` line.";
            lines.push(format!(
                "Its shots did not repeat when it played the same games again. {advice}"
            ));
        }
        if worst_game.is_some() {
            let which = if shots.is_ok() { "Its longest game" } else { "That game" };
            lines.push(format!("{which} is in {record_name}. Watch it with `battleship replay`."));
        }
        if !error_output.trim().is_empty() {
            let is_shown = |c: &char| !c.is_control() || ['\n', '\t'].contains(c);
            let output: String = error_output.trim_end().chars().filter(is_shown).collect();
            lines.push(format!("\nIts error output:\n{output}"));
        }
        lines.join("\n") + "\n"
    }

    fn figure_lines(&self, figures: &BotReport, row: &RankingRow) -> Vec<String> {
        let interval =
            row.interval.map(|(low, high)| format!(" (95% interval: {low:.2} to {high:.2})"));
        let (fewest, most) = (figures.quantiles.min, figures.quantiles.max);
        let built_in =
            self.built_in.iter().map(|bot| format!("{} {:.2}", bot.label, bot.mean.value));
        let mut lines = vec![
            format!("Games: {}", grouped(row.games)),
            format!("Mean shots: {:.2}{}", row.mean, interval.unwrap_or_default()),
            format!("Shots in one game: {fewest} to {most}, with a median of {}", figures.median),
            format!(
                "Built-in bots on the same fleets: {}",
                built_in.collect::<Vec<_>>().join(", ")
            ),
        ];
        if self.ranked > 1 {
            let mut rank = format!("Rank: {} of {}", row.rank, self.ranked);
            if row.best_rank < row.worst_rank {
                rank += &format!(
                    " (on other fleets it could be {} to {})",
                    row.best_rank, row.worst_rank
                );
            }
            lines.push(rank);
        }
        lines
    }
}
