//! A class's term at a glance: a row for each pupil and a column for each task.

use std::collections::{BTreeMap, HashMap};

use super::chronology::{Timing, select_counting, sort_by_timing};
use super::help::{Help, Trend};
use super::{Class, PupilId};
use crate::classroom::assignment::Moment;
use crate::classroom::name::Name;
use crate::classroom::{Assignment, Tallies, Work, WorkId, tidy_name};
use crate::words::say;

/// A first name that more pupils share says nothing of who is who.
const MOST_NAMESAKES: usize = 4;

/// It is worded and sorted in the language that was current when it was made.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Term {
    pub title: String,
    /// The accuracy and the commonest slip of all hand-ins, in a sentence each.
    pub overview: Vec<String>,
    /// Work with no task, then the tasks from the earliest, then extra work.
    pub columns: Vec<Column>,
    pub rows: Vec<TermRow>,
    pub questions: Vec<Question>,
    pub has_list: bool,
    /// The places of two rows that may be one pupil's, such as Ada's and Ada King's.
    pub doubles: Vec<[usize; 2]>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    pub task: Assignment,
    /// The teacher's title, or one such as "Homework".
    pub title: String,
    /// The day on which half of its hand-ins had come. One device's wrong clock does not move it.
    pub date: Option<Moment>,
    timing: Timing,
    /// The code that set it, if a hand-in has said.
    pub code: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TermRow {
    pub pupil: PupilId,
    /// "Ada", "Ada (2)" for a namesake, or "Pupil 4071" with names hidden.
    pub label: String,
    /// Whether the class has a list, and this pupil is not on it.
    pub is_stranger: bool,
    /// One for each column.
    pub marks: Vec<Option<Mark>>,
    pub tallies: Tallies,
    pub trend: Option<Trend>,
    pub help: Option<Help>,
}

/// What a pupil has for one task. Of several hand-ins, [`select_counting`] chooses one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub work: WorkId,
    pub right: usize,
    pub out_of: usize,
    pub is_unfinished: bool,
    pub is_weak: bool,
    pub hand_ins: usize,
}

/// A hand-in whose owner only the teacher can tell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub work: WorkId,
    /// What is unclear, in a sentence.
    pub text: String,
    /// The pupils whose it may well be.
    pub candidates: Vec<PupilId>,
    /// Whether it counts for somebody meanwhile.
    pub is_counted: bool,
}

impl Mark {
    fn of(works: &[&Work]) -> Option<Self> {
        let work = select_counting(works)?;
        Some(Self {
            work: work.id(),
            right: work.tallies().both().right(),
            out_of: work.out_of(),
            is_unfinished: work.is_unfinished(),
            is_weak: work.tallies().both().is_weak(),
            hand_ins: works.len(),
        })
    }

    /// Rounded to the nearest whole number. Unfinished work has none, since it would pass for a low mark.
    pub fn percent(&self) -> Option<usize> {
        (100 * self.right + self.out_of / 2)
            .checked_div(self.out_of)
            .filter(|_| !self.is_unfinished)
    }
}

impl Term {
    /// The row's marks for the tasks that everyone was set.
    pub fn set_marks<'a>(&'a self, row: &'a TermRow) -> impl Iterator<Item = Option<Mark>> {
        let marks = self.columns.iter().zip(&row.marks);
        marks.filter(|(column, _)| column.task.is_set()).map(|(_, mark)| *mark)
    }

    /// How many columns the pupil has handed something in for, leaving out extra work.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn tasks_done(&self, row: &TermRow) -> usize {
        let marks = self.columns.iter().zip(&row.marks);
        marks.filter(|(column, mark)| column.task != Assignment::Extra && mark.is_some()).count()
    }

    pub fn missing(&self, row: &TermRow) -> usize {
        self.set_marks(row).filter(Option::is_none).count()
    }

    /// The mean of the row's percentages. Missing, unfinished and extra work are left out.
    pub fn average(&self, row: &TermRow) -> Option<usize> {
        let marks = self.columns.iter().zip(&row.marks);
        let marks = marks.filter(|(column, _)| column.task != Assignment::Extra);
        mean(marks.filter_map(|(_, mark)| mark.as_ref()?.percent()))
    }

    /// The mean of a column's percentages.
    pub fn column_average(&self, column: usize) -> Option<usize> {
        mean(self.rows.iter().filter_map(|row| row.marks[column]?.percent()))
    }

    /// The pupils who have nothing in that column. A name that is not on the list owes nothing.
    pub fn absent(&self, column: usize) -> impl Iterator<Item = &TermRow> {
        self.rows.iter().filter(move |row| row.marks[column].is_none() && !row.is_stranger)
    }

    /// The pupils who need help, the weakest first.
    pub fn needing_help(&self) -> Vec<(&TermRow, &Help)> {
        let rows = self.rows.iter().filter_map(|row| Some((row, row.help.as_ref()?)));
        let mut rows: Vec<_> = rows.collect();
        rows.sort_by_key(|(_, help)| help.tally.percent());
        rows
    }

    pub fn column_of(&self, task: Assignment) -> Option<usize> {
        self.columns.iter().position(|column| column.task == task)
    }

    pub fn row_of(&self, pupil: PupilId) -> Option<&TermRow> {
        self.rows.iter().find(|row| row.pupil == pupil)
    }
}

fn mean(numbers: impl Iterator<Item = usize>) -> Option<usize> {
    let (sum, count) = numbers.fold((0, 0), |(sum, count), number| (sum + number, count + 1));
    (sum + count / 2).checked_div(count)
}

impl Class {
    pub(crate) fn term(&self, hide_names: bool) -> Term {
        let columns = self.columns();
        let places: HashMap<_, _> =
            columns.iter().enumerate().map(|(place, column)| (column.task, place)).collect();
        let mut owned: HashMap<_, Vec<_>> = HashMap::new();
        for work in &self.works {
            owned.entry(work.owner()).or_default().push(work);
        }
        let has_list = self.pupils().iter().any(|pupil| pupil.is_listed());
        let mut rows = Vec::new();
        let pupils = self.labelled_pupils(hide_names);
        for (pupil, label) in pupils.iter().cloned() {
            let works = owned.remove(&Some(pupil.id())).unwrap_or_default();
            let mut cells = vec![Vec::new(); columns.len()];
            for &work in &works {
                cells[places[&work.task()]].push(work);
            }
            let timeline = timeline(&columns, &cells);
            rows.push(TermRow {
                pupil: pupil.id(),
                label,
                is_stranger: has_list && !pupil.is_listed(),
                marks: cells.iter().map(|works| Mark::of(works)).collect(),
                tallies: works.iter().map(|work| *work.tallies()).sum(),
                trend: Trend::of(&timeline),
                help: Help::of(&timeline),
            });
        }
        let questions = self.works.iter().filter_map(|work| self.question(work, hide_names));
        let overview = self.report(None, hide_names).overview();
        let names: Vec<_> = pupils.iter().map(|(pupil, _)| &pupil.name).collect();
        let doubles = doubles(&names, &rows);
        Term {
            title: self.title().into(),
            overview,
            columns,
            rows,
            questions: questions.collect(),
            has_list,
            doubles,
        }
    }

    fn columns(&self) -> Vec<Column> {
        let mut tasks: BTreeMap<_, Vec<&Work>> = BTreeMap::new();
        for work in &self.works {
            tasks.entry(work.task()).or_default().push(work);
        }
        // Tasks whose order in time is not known keep the order in which they came.
        let mut tasks: Vec<_> = tasks.into_iter().collect();
        tasks.sort_by_key(|(_, works)| works[0].id());
        let mut columns = Vec::new();
        for (task, works) in tasks {
            let timing =
                if task.is_set() { Timing::from_median(&works) } else { Timing::default() };
            let date = timing.day.map(Moment::of_day);
            let own = works.iter().map(|work| work.about()).filter(|about| about.task == task);
            let code = own.filter_map(|about| about.code.as_deref()).next();
            let code = code.filter(|_| task.is_set()).map(tidy_name);
            let title = self.task_titles.get(&task).map_or(String::new(), |title| tidy_name(title));
            columns.push((timing, Column { task, title, date, timing, code }));
        }
        sort_by_timing(&mut columns);
        columns.sort_by_key(|(_, Column { task, .. })| {
            (*task == Assignment::Extra, *task != Assignment::Unknown)
        });
        let mut columns: Vec<_> = columns.into_iter().map(|(_, column)| column).collect();
        let mut number = 0;
        for column in &mut columns {
            number += usize::from(column.task.is_set());
            if column.title.is_empty() {
                column.title = usual_title(column.task, number);
            }
        }
        columns
    }

    fn question(&self, work: &Work, hide_names: bool) -> Option<Question> {
        if work.filing.is_settled && work.owner().is_some() {
            return None;
        }
        let name = tidy_name(work.name());
        let has_two_names = !name.is_empty() && !work.other_names.is_empty();
        if work.owner().is_some() && !has_two_names {
            return None;
        }
        let names = [&work.name].into_iter().chain(&work.other_names).map(|name| Name::new(name));
        let names: Vec<_> = names.filter(|name| !name.text().is_empty()).collect();
        let mut candidates: Vec<_> =
            names.iter().flat_map(|name| self.roster.candidates(name)).collect();
        candidates.sort_unstable();
        candidates.dedup();
        let listed = crate::words::listed(names.iter().map(Name::text));
        let owner = work.owner().and_then(|owner| self.roster.get(owner));
        let text = match owner {
            Some(owner) => say!("class-ask-two-names-counted", names = listed, name = owner.name()),
            None if has_two_names => say!("class-ask-two-names", names = listed),
            None if !name.is_empty() => say!("class-ask-namesakes", name = name),
            None if names.is_empty() => say!("class-ask-no-name").into(),
            None => say!("class-ask-perhaps", names = listed),
        };
        let text = if hide_names { say!("class-ask-hidden").into() } else { text };
        Some(Question { work: work.id(), text, candidates, is_counted: owner.is_some() })
    }
}

/// The rows whose name is short for another's, where no task has work from both.
fn doubles(names: &[&Name], rows: &[TermRow]) -> Vec<[usize; 2]> {
    let mut by_first_word: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (place, name) in names.iter().enumerate() {
        by_first_word.entry(name.first_word()).or_default().push(place);
    }
    let is_double = |&[short, full]: &[usize; 2]| {
        let mut marks = rows[short].marks.iter().zip(&rows[full].marks);
        let is_shorter = names[short].text().len() < names[full].text().len();
        is_shorter
            && names[short].is_short_for(names[full])
            && !marks.any(|(one, other)| one.and(*other).is_some())
    };
    let namesakes = by_first_word.values().filter(|places| places.len() <= MOST_NAMESAKES);
    let pairs = namesakes.flat_map(|places| {
        places.iter().flat_map(|&short| places.iter().map(move |&full| [short, full]))
    });
    pairs.filter(is_double).collect()
}

fn usual_title(task: Assignment, number: usize) -> String {
    let number = number.to_string();
    match task {
        Assignment::Unknown => say!("class-task-unknown").into(),
        Assignment::Homework(_) => say!("class-task-homework", number = number),
        Assignment::Battle(_) => say!("class-task-battle", number = number),
        Assignment::Custom(_) => say!("class-task-custom", number = number),
        Assignment::Extra => say!("class-task-extra").into(),
    }
}

/// A pupil's hand-ins that have answers, the earliest first. A task gives only the one that counts.
fn timeline<'a>(columns: &[Column], cells: &[Vec<&'a Work>]) -> Vec<&'a Work> {
    let mut works = Vec::new();
    for (column, cell) in columns.iter().zip(cells) {
        let with_timing = |work: &'a Work| (Timing::from_work(work).or(column.timing), work);
        if column.task.is_set() {
            works.extend(select_counting(cell).map(with_timing));
        } else {
            works.extend(cell.iter().copied().map(with_timing));
        }
    }
    works.retain(|(_, work)| work.tallies().both().tries() > 0);
    sort_by_timing(&mut works);
    works.into_iter().map(|(_, work)| work).collect()
}
