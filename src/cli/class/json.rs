//! The class report as JSON.

use std::collections::HashMap;

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::{Map, Value, json};

use crate::classroom::{Class, CommonSlip, Intake, Tallies, Tally, Term, TermRow, Trend, Work};
use crate::play::Region;
use crate::tasks::{Exercise, Slip};

/// It is serialized one row at a time, because a hand-in takes about 80 kB as a [`Value`].
pub(super) struct JsonReport<'a> {
    pub class: &'a Class,
    pub term: &'a Term,
    pub intake: &'a Intake,
    pub hide_names: bool,
    pub left_out: usize,
}

/// Serializes an iterator as an array, with one item in memory at a time.
struct LazyArray<I>(I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for LazyArray<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

impl Serialize for JsonReport<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { class, term, intake, hide_names, left_out } = *self;
        let report = class.report(None, hide_names);
        let column_indices: HashMap<_, _> =
            term.columns.iter().zip(0..).map(|(column, index)| (column.task, index)).collect();
        let hand_ins = report.rows.iter().map(|row| {
            build_hand_in(row.work, &row.label, column_indices[&row.work.task()], hide_names)
        });
        let slip = report.commonest_slip().map(|CommonSlip { slip, times, pupils }| {
            json!({"mistake": slip.keyword(), "times": times, "pupils": pupils})
        });
        let tasks = term.columns.iter().map(|column| {
            let date = column.date.map(|date| date.iso_date());
            json!({"title": column.title, "date": date, "code": column.code})
        });
        let pupils = class.labelled_pupils(hide_names);
        let people = pupils.iter().zip(&term.rows).map(|((pupil, label), row)| {
            build_person(if hide_names { label } else { pupil.name() }, term, row)
        });
        let files = intake.files.iter().map(
            |file| json!({"file": (!hide_names).then_some(&file.name), "hand_ins": file.hand_ins}),
        );
        let questions = term.questions.iter().map(|question| &question.text);

        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("class", &build_tallies(&class.tallies()))?;
        object.serialize_entry("commonest_slip", &slip)?;
        object.serialize_entry("files", &LazyArray(files))?;
        object.serialize_entry("left_out", &left_out)?;
        object.serialize_entry("pupils", &LazyArray(hand_ins))?;
        object.serialize_entry("questions", &LazyArray(questions))?;
        object.serialize_entry("tasks", &LazyArray(tasks))?;
        object.serialize_entry("term", &LazyArray(people))?;
        object.end()
    }
}

fn build_hand_in(work: &Work, label: &str, column_index: usize, hide_names: bool) -> Value {
    let mut entry = build_tallies(work.tallies());
    entry["name"] = json!(if hide_names { label } else { work.name() });
    entry["pupil"] = json!(work.owner().map(|_| label));
    entry["task"] = json!(column_index);
    entry["finished"] = json!(work.about().progress.is_finished());
    entry["date"] = json!(work.about().at.map(|at| at.iso_date()));
    entry["needs_help"] = json!(work.needs_help());
    entry["answers"] = json!(work.answers());
    if let Some(file) = work.file().filter(|_| !hide_names) {
        entry["file"] = json!(file);
    }
    entry
}

fn build_person(name: &str, term: &Term, row: &TermRow) -> Value {
    let marks = row.marks.iter().map(|mark| {
        mark.map(|mark| {
            json!({
                "right_first_time": mark.right,
                "out_of": mark.out_of,
                "unfinished": mark.is_unfinished,
                "hand_ins": mark.hand_ins,
            })
        })
    });
    let help = row.help.as_ref().map(|help| {
        json!({
            "exercises": help.exercises.iter().map(|it| it.kind().keyword).collect::<Value>(),
            "mistake": help.slip.map(Slip::keyword),
            "practice_code": help.practice.code(),
        })
    });
    json!({
        "name": name,
        "tasks_done": term.tasks_done(row),
        "tasks_missing": term.missing(row),
        "marks": marks.collect::<Value>(),
        "average": term.average(row),
        "trend": row.trend.map(Trend::keyword),
        "needs_help": help.is_some(),
        "help": help,
        "not_on_roster": row.is_stranger,
    })
}

fn build_tallies(tallies: &Tallies) -> Value {
    let totals = |(right, tries)| json!({"tries": tries, "right_first_time": right});
    let mut all = totals((tallies.both().right(), tallies.both().tries()));
    let is_listed =
        |(exercise, tally): &(Exercise, Tally)| !exercise.has_diagram() || tally.tries() > 0;
    for (exercise, tally) in tallies.each().filter(is_listed) {
        let kind = exercise.kind();
        let slip = |&slip: &Slip| (slip.keyword().to_owned(), json!(tally.times(slip)));
        let region = |region: Region| (region.keyword().to_owned(), totals(tally.region(region)));
        let mut entry = totals((tally.right(), tally.tries()));
        entry["mistakes"] = kind.slips.iter().map(slip).collect::<Map<_, _>>().into();
        entry["regions"] = Region::ALL.into_iter().map(region).collect::<Map<_, _>>().into();
        all[kind.keyword] = entry;
    }
    all
}
