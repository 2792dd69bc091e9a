//! Files that the user opens or drops: records go to the replay, hand-ins to the class report, and
//! results to the lab.

use bevy::prelude::*;

use super::class_report::{ClassIntent, ClassReport};
use super::lab::LabIntent;
use super::list_draft::ListDraft;
use super::watch::watch_file;
use crate::app::frame::{Go, Screen};
use crate::app::platform::Arrival;
use crate::app::services::files::TOGETHER;
use crate::app::services::notices::{Notice, NoticeKind, Notices};
use crate::arena::Results;
use crate::classroom::{Class, ClassList};
use crate::record::{Record, RecordError, decode_text};
use crate::words::say;

pub fn plugin(app: &mut App) {
    app.add_observer(receive).add_observer(report_unreadable);
}

fn report_unreadable(
    arrival: On<Arrival>,
    mut commands: Commands,
    screen: Res<State<Screen>>,
    report: Res<ClassReport>,
) {
    let Arrival::UnreadableFile { name, cause } = arrival.event() else { return };
    // A hand-in's file is named after its pupil.
    let is_hidden = *screen == Screen::Class && report.hide_names;
    let name = if is_hidden { say!("hand-in-source-hidden") } else { name };
    commands.trigger(Notice::problem(say!("file-not-opened", name = name, cause = cause)));
}

/// The file that came before this one.
#[derive(Default)]
struct Previous {
    at: f32,
    was_refused: bool,
    /// Its name and contents, if it held a pupil's answers.
    hand_in: Option<(String, Vec<u8>)>,
    /// Whether it went to the class report, as the rest of its batch will.
    went_to_class: bool,
}

fn receive(
    arrival: On<Arrival>,
    mut commands: Commands,
    mut notices: ResMut<Notices>,
    screen: Res<State<Screen>>,
    time: Res<Time<Real>>,
    list: Option<ResMut<ListDraft>>,
    mut previous: Local<Previous>,
) {
    let Arrival::File { name, bytes } = arrival.event() else { return };
    if let Some(mut list) = list {
        match ClassList::from_bytes(bytes) {
            Ok(parsed) => {
                *list = ListDraft::from_file(name, parsed);
                notices.retain(|notice| notice.kind != NoticeKind::BadFile);
            }
            Err(cause) => commands.trigger(refusal(name, &cause.to_string())),
        }
        return;
    }
    let now = time.elapsed_secs();
    let batch =
        if now - previous.at < TOGETHER { std::mem::take(&mut *previous) } else { default() };
    // Only the class report takes a folder.
    let may_be_watched = *screen != Screen::Class && !batch.went_to_class && !name.contains('/');
    let record = may_be_watched.then(|| Record::read(bytes));
    let first_game = record.as_ref().and_then(|record| record.as_ref().ok()?.games.first());
    let answered = first_game.filter(|game| !game.attempts.is_empty());
    // One pupil's battle is for watching. A practice, or several pupils' work, is for the report.
    let is_for_class = answered
        .is_some_and(|game| game.shots().is_empty() || batch.hand_in.is_some())
        || matches!(record, Some(Err(_))) && has_pupils(name, bytes);
    let this = answered.map(|_| (name.clone(), bytes.clone()));
    let Some(record) = record.filter(|_| !is_for_class) else {
        for (name, bytes) in batch.hand_in.into_iter().chain([(name.clone(), bytes.clone())]) {
            commands.trigger(ClassIntent::File { name, bytes });
        }
        *previous = Previous { at: now, went_to_class: true, ..default() };
        return commands.trigger(Go(Screen::Class));
    };
    let result = open(name, bytes, record, &mut commands);
    *previous = Previous {
        at: now,
        was_refused: batch.was_refused || result.is_err(),
        hand_in: this.or(batch.hand_in),
        went_to_class: false,
    };
    match result {
        Ok(()) => notices.retain(|notice| batch.was_refused || notice.kind != NoticeKind::BadFile),
        Err(cause) => commands.trigger(refusal(name, &cause)),
    }
}

fn refusal(name: &str, cause: &str) -> Notice {
    Notice::new(NoticeKind::BadFile, say!("file-not-opened", name = name, cause = cause))
}

/// Whether it is a mail, an archive or another file with hand-ins in it, or a saved class.
fn has_pupils(name: &str, bytes: &[u8]) -> bool {
    let mut class = Class::default();
    class.add_file(name, bytes);
    !class.is_empty()
}

/// The contents decide what a file is. Its name only chooses which error is shown.
fn open(
    name: &str,
    bytes: &[u8],
    record: Result<Record, RecordError>,
    commands: &mut Commands,
) -> Result<(), String> {
    let not_a_record = match record {
        Ok(record) => {
            watch_file(commands, name, record);
            return Ok(());
        }
        Err(cause) => cause.to_string(),
    };
    if decode_text(bytes).is_ok_and(|text| text.trim_start().starts_with(['{', '['])) {
        return Err(not_a_record);
    }
    let is_csv = name.to_lowercase().ends_with(".csv");
    let results = Results::from_csv(bytes)
        .map_err(|cause| if is_csv { cause.to_string() } else { not_a_record })?;
    commands.trigger(LabIntent::Open(Box::new(results)));
    commands.trigger(Go(Screen::Lab));
    Ok(())
}
