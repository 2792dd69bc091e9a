//! The term in words, which the window, the printed page and the command line share.

use super::help::{Help, Trend};
use super::report::Report;
use super::term::{Column, Mark, Term, TermRow};
use crate::words::{grouped, listed, percent, say};

/// The answer to one of a teacher's questions.
pub struct Finding {
    pub heading: String,
    pub lines: Vec<String>,
}

impl Report<'_> {
    /// The accuracy and the commonest slip, in a sentence each.
    pub fn overview(&self) -> Vec<String> {
        let count = self.rows.len();
        let Some(right) = self.tallies().both().percent() else {
            return vec![say!("class-no-answers", count = count)];
        };
        let slip = self.commonest_slip().map_or(say!("class-no-slips").into(), |it| {
            say!(
                "class-commonest-slip",
                mistake = it.slip.title(),
                times = it.times,
                pupils = it.pupils
            )
        });
        vec![say!("class-accuracy", count = count, percent = percentage(Some(right.into()))), slip]
    }
}

impl Term {
    /// Who has not handed in, who needs help, and who is improving or slipping.
    pub fn findings(&self) -> Vec<Finding> {
        let line = |(row, help): (&TermRow, &Help)| {
            say!("class-labelled", label = row.label, text = help.advice())
        };
        self.findings_with(self.needing_help().into_iter().map(line).collect())
    }

    /// The same for a screen, where pupils with one slip share a line, and their codes are a click away.
    pub fn brief_findings(&self) -> Vec<Finding> {
        let mut groups: Vec<(String, Vec<&TermRow>)> = Vec::new();
        for (row, help) in self.needing_help() {
            let topic = help.slip.map_or_else(|| help.topic(), |slip| slip.title().into());
            match groups.iter_mut().find(|(known, _)| *known == topic) {
                Some((_, rows)) => rows.push(row),
                None => groups.push((topic, vec![row])),
            }
        }
        let how = (!groups.is_empty()).then(|| say!("class-codes-by-name").to_owned());
        let lines = groups.into_iter().filter_map(|(topic, rows)| {
            Some(say!("class-labelled", label = topic, text = self.names(rows.into_iter())?))
        });
        self.findings_with(lines.chain(how).collect())
    }

    fn findings_with(&self, help_lines: Vec<String>) -> Vec<Finding> {
        let strangers = self.names(self.rows.iter().filter(|row| row.is_stranger));
        let strangers = strangers
            .map(|names| Finding { heading: say!("class-strangers").into(), lines: vec![names] });
        let help = self.help_finding(help_lines);
        let pair = |places: &[usize; 2]| listed(places.map(|place| &self.rows[place].label));
        let doubles = (!self.doubles.is_empty()).then(|| Finding {
            heading: say!("class-doubles").into(),
            lines: self.doubles.iter().map(pair).collect(),
        });
        let all = [self.missing_finding(), help, self.trend_finding(), doubles, strangers];
        all.into_iter().flatten().collect()
    }

    fn names<'a>(&self, rows: impl Iterator<Item = &'a TermRow>) -> Option<String> {
        // A list's own names may have commas in them.
        let joint = if self.rows.iter().any(|row| row.label.contains(',')) { "; " } else { ", " };
        let labels: Vec<_> = rows.map(|row| row.label.as_str()).collect();
        (!labels.is_empty()).then(|| labels.join(joint))
    }

    /// Who has nothing for that column, in a sentence.
    pub fn absence(&self, column: usize) -> String {
        match self.names(self.absent(column)) {
            Some(names) => say!("class-absent", names = names),
            None => say!("class-absent-nobody").into(),
        }
    }

    /// A warning that some gaps may not be real, while any hand-in has no owner.
    pub(super) fn unowned(&self) -> Option<String> {
        let count = self.questions.iter().filter(|question| !question.is_counted).count();
        (count > 0).then(|| say!("class-unowned", count = count))
    }

    fn missing_finding(&self) -> Option<Finding> {
        let heading = say!("class-missing").into();
        let Some(latest) = self.columns.iter().rposition(|column| column.task.is_set()) else {
            let idle = self.rows.iter().filter(|row| row.marks.iter().all(Option::is_none));
            return Some(Finding { heading, lines: vec![self.names(idle)?] });
        };
        let task = self.columns[latest].name();
        let nobody = if self.has_list { say!("class-nobody") } else { say!("class-nobody-known") };
        let names = self.names(self.absent(latest)).unwrap_or(nobody.into());
        let mut lines = vec![say!("class-labelled", label = task, text = names)];
        lines.extend(self.unowned());
        let is_unfinished =
            |row: &&TermRow| row.marks[latest].is_some_and(|mark| mark.is_unfinished);
        let unfinished = self.names(self.rows.iter().filter(is_unfinished));
        lines.extend(unfinished.map(|names| say!("class-missing-unfinished", names = names)));
        let owes_earlier = |row: &&TermRow| {
            !row.is_stranger && self.missing(row) > row.marks[latest].is_none().into()
        };
        let count = self.rows.iter().filter(owes_earlier).count();
        lines.extend((count > 0).then(|| say!("class-missing-earlier", count = count)));
        Some(Finding { heading, lines })
    }

    fn help_finding(&self, mut lines: Vec<String>) -> Option<Finding> {
        self.rows.iter().find(|row| row.tallies.both().tries() > 0)?;
        if lines.is_empty() {
            let can_tell = self.rows.iter().any(|row| row.tallies.both().is_enough_to_judge());
            let nobody =
                if can_tell { say!("class-nobody-lately") } else { say!("class-help-too-early") };
            lines.push(nobody.into());
        }
        Some(Finding { heading: say!("class-needs-help").into(), lines })
    }

    fn trend_finding(&self) -> Option<Finding> {
        self.rows.iter().find_map(|row| row.trend)?;
        let with = |trend| self.names(self.rows.iter().filter(|row| row.trend == Some(trend)));
        let line = |trend: Trend| {
            let names = with(trend).unwrap_or(say!("class-nobody").into());
            say!("class-labelled", label = trend.title(), text = names)
        };
        Some(Finding {
            heading: say!("class-trend").into(),
            lines: [Trend::Rising, Trend::Falling].map(line).into(),
        })
    }

    /// The table as text: the headings, and then each pupil's row.
    pub fn table(&self) -> Vec<Vec<String>> {
        let heads = self.columns.iter().map(Column::name);
        let ends = [say!("class-average"), say!("class-trend")].map(String::from);
        let heads = [say!("reader-column-pupil").into()].into_iter().chain(heads).chain(ends);
        let row = |row: &TermRow| {
            let marks =
                self.columns.iter().zip(&row.marks).map(|(column, mark)| column.cell(*mark));
            let trend = row.trend.map_or("", Trend::title).into();
            let ends = [percentage(self.average(row)), trend];
            [row.label.clone()].into_iter().chain(marks).chain(ends).collect()
        };
        [heads.collect()].into_iter().chain(self.rows.iter().map(row)).collect()
    }
}

/// Such as "85%", or nothing.
pub fn percentage(number: Option<usize>) -> String {
    number.map_or(String::new(), |number| percent(number as f64 / 100.0, 0))
}

impl Column {
    /// Its title, and its date if it has one.
    pub fn name(&self) -> String {
        match self.date {
            Some(date) => format!("{} ({})", self.title, date.short_date()),
            None => self.title.clone(),
        }
    }

    /// A mark as text. A dash is missing work.
    pub fn cell(&self, mark: Option<Mark>) -> String {
        match mark {
            Some(mark) => mark.text(),
            None if self.task.is_set() => "–".into(),
            None => String::new(),
        }
    }
}

impl Mark {
    /// Such as "8/10", "1/10…" if it is unfinished, or "8/10 ×2" if it is one of two hand-ins.
    pub fn text(&self) -> String {
        let [right, out_of] = [self.right, self.out_of].map(|count| grouped(count as u64));
        let unfinished = if self.is_unfinished { "…" } else { "" };
        let times = if self.hand_ins > 1 { format!(" ×{}", self.hand_ins) } else { String::new() };
        format!("{right}/{out_of}{unfinished}{times}")
    }
}

impl Trend {
    pub fn title(self) -> &'static str {
        match self {
            Self::Rising => say!("class-trend-rising"),
            Self::Steady => say!("class-trend-steady"),
            Self::Falling => say!("class-trend-falling"),
        }
    }
}

impl Help {
    /// Such as "Naming – x and y swapped".
    pub fn topic(&self) -> String {
        let exercises = listed(self.exercises.iter().map(|exercise| exercise.kind().title.text()));
        self.slip.map_or(exercises.clone(), |slip| format!("{exercises} – {}", slip.title()))
    }

    /// The topic, the recent score, and the code to give the pupil.
    pub fn advice(&self) -> String {
        say!(
            "class-advice",
            topic = self.topic(),
            right = self.tally.right(),
            total = self.tally.tries(),
            code = self.practice.code()
        )
    }
}
