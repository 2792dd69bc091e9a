//! A progress bar on standard error, which appears only in a terminal and only for a long run.

use std::sync::Once;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

/// A run shorter than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(300);

/// The bar is cleared when this is dropped.
pub(super) struct GamesBar {
    bar: ProgressBar,
    shown: Once,
}

impl GamesBar {
    pub fn new(games: u64) -> Self {
        let style =
            ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left");
        let bar = ProgressBar::with_draw_target(Some(games), ProgressDrawTarget::hidden())
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
            .with_finish(ProgressFinish::AndClear);
        Self { bar, shown: Once::new() }
    }

    pub fn advance(&self, games: u64) {
        if self.bar.elapsed() > PATIENCE {
            self.shown.call_once(|| self.bar.set_draw_target(ProgressDrawTarget::stderr()));
        }
        self.bar.inc(games);
    }

    /// Prints a line above the bar, also where there is no terminal.
    pub fn print_line(&self, line: &str) {
        use std::io::Write;

        self.bar.suspend(|| writeln!(std::io::stderr(), "{line}").ok());
    }
}
