//! The class report as text.

use crate::classroom::{Class, CommonSlip, Intake, Tallies, Tally, Term};
use crate::cli::numbers::counted;
use crate::cli::output::harmless;
use crate::cli::tables::table;
use crate::play::Region;
use crate::tasks::Slip;
use crate::words::say;

pub(super) fn as_text(class: &Class, term: &Term, intake: &Intake, hide_names: bool) -> String {
    let all = class.tallies();
    let right = all.both().right();
    let tries = all.both().tries();
    let hand_ins = counted(class.works().len(), "hand-in");
    let mut text = format!("{hand_ins}: {right} of {tries} right first time\n");
    if let Some(CommonSlip { slip, times, pupils }) =
        class.report(None, hide_names).commonest_slip()
    {
        let times = counted(times, "time");
        let pupils = counted(pupils, "pupil");
        text += &format!("Commonest slip: {} ({times}, by {pupils})\n", slip.title());
    }
    let help: Vec<_> = term.needing_help().iter().map(|(row, _)| harmless(&row.label)).collect();
    text +=
        &format!("Needs help: {}", if help.is_empty() { "nobody".into() } else { help.join(", ") });
    for finding in term.findings() {
        text += &format!("\n\n{}", finding.heading);
        text.extend(finding.lines.iter().map(|line| format!("\n  {}", harmless(line))));
    }
    let mut rows =
        term.table().into_iter().map(|row| row.iter().map(|cell| harmless(cell)).collect());
    let heads: Vec<String> = rows.next().unwrap_or_default();
    let heads: Vec<_> = heads.iter().map(String::as_str).collect();
    text += &format!("\n\n{}\n{}", table(&heads, rows), say!("class-key"));
    for exercise in all.kinds() {
        let kind = exercise.kind();
        let line = |label, tallies: &Tallies| line(label, tallies[exercise], kind.slips);
        let header: Vec<_> = [kind.keyword, "right", "I", "II", "III", "IV", "axes"]
            .into_iter()
            .chain(kind.slips.iter().map(|slip| slip.keyword()))
            .collect();
        let lines = term.rows.iter().map(|row| line(&row.label, &row.tallies));
        text += &format!("\n\n{}", table(&header, lines.chain([line("(class)", &all)])));
    }
    let files = (1..).zip(&intake.files).map(|(number, file)| {
        let name = if hide_names { number.to_string() } else { harmless(&file.name) };
        vec![name, file.hand_ins.to_string()]
    });
    text + "\n\n" + &table(&["file", "hand-ins"], files)
}

fn line(label: &str, tally: Tally, slips: &[Slip]) -> Vec<String> {
    let share =
        |(right, tries)| if tries == 0 { "–".to_owned() } else { format!("{right}/{tries}") };
    [harmless(label), share((tally.right(), tally.tries()))]
        .into_iter()
        .chain(Region::ALL.map(|region| share(tally.region(region))))
        .chain(slips.iter().map(|&slip| tally.times(slip).to_string()))
        .collect()
}
