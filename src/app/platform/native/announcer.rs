//! Joins remarks that come close together into one announcement.
//!
//! Orca ignores an announcement within 0.1 s of the last, and stops speaking when the focus moves.
//! AccessKit sends those of one frame in any order.

use std::time::Duration;

use bevy_egui::egui::accesskit::NodeId;

use crate::app::platform::access::Branch;

/// How long the remarks and the focus must have been at rest.
const LULL: Duration = Duration::from_millis(300);

#[derive(Default)]
pub(super) struct Announcer {
    /// Each has the id of the last remark in it.
    announcements: Vec<Branch>,
    waiting: Option<Waiting>,
}

#[derive(Clone, Copy)]
struct Waiting {
    remark: NodeId,
    focus: NodeId,
    since: Duration,
}

impl Announcer {
    /// Takes in the log as it is `now`, and says whether that has added an announcement.
    pub(super) fn follow(&mut self, log: &[Branch], focus: NodeId, now: Duration) -> bool {
        self.announcements.retain(|made| log.iter().any(|remark| remark.id == made.id));
        let last_made = self.announcements.last().map(|made| made.id);
        let new = log.rsplit(|remark| Some(remark.id) == last_made).next().unwrap_or_default();
        let waited = self.waiting.take();
        let Some(last) = new.last() else { return false };

        let at_rest = waited.filter(|waited| (waited.remark, waited.focus) == (last.id, focus));
        let since = at_rest.map_or(now, |waited| waited.since);
        if now < since + LULL {
            self.waiting = Some(Waiting { remark: last.id, focus, since });
            return false;
        }
        let mut joined = last.clone();
        joined.set_name(new.iter().map(Branch::name).collect::<Vec<_>>().join("\n").into());
        self.announcements.push(joined);
        true
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.waiting.is_some()
    }

    pub(super) fn announcements(&self) -> &[Branch] {
        &self.announcements
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::Id;
    use bevy_egui::egui::accesskit::Role;

    use super::*;

    /// What is announced, and in which millisecond, of frames with a time, a focus and a log.
    fn announced(frames: &[(u64, u64, &[&str])]) -> Vec<(u64, String)> {
        let mut announcer = Announcer::default();
        let remark = |text: &&str| Branch::new(Id::new(text), Role::Label, *text);
        let mut made = Vec::new();
        for &(time, focus, log) in frames {
            let log: Vec<_> = log.iter().map(remark).collect();
            if announcer.follow(&log, NodeId(focus), Duration::from_millis(time)) {
                made.push((time, announcer.announcements().last().unwrap().name().to_owned()));
            }
            assert!(!log.is_empty() || announcer.announcements().is_empty());
        }
        assert!(!announcer.is_waiting());
        made
    }

    #[test]
    fn remarks_that_come_together_are_announced_together_in_order_and_once() {
        let log = ["Right!", "Hit.", "Miss.", "You win."];
        let frames = [(0, 2), (90, 3), (380, 3), (390, 3), (400, 4), (700, 4), (2000, 4)];
        assert_eq!(
            announced(&frames.map(|(time, count)| (time, 1, &log[..count]))),
            [(390, "Right!\nHit.\nMiss.".into()), (700, "You win.".into())]
        );
    }

    #[test]
    fn an_announcement_waits_for_the_focus_to_rest() {
        let frames = [(0, 1), (200, 2), (400, 2), (500, 2)];
        let frames = frames.map(|(time, focus)| (time, focus, &["Hit."][..]));
        assert_eq!(announced(&frames), [(500, "Hit.".into())]);
    }

    #[test]
    fn what_has_left_the_log_can_be_neither_heard_nor_read_by_the_next_player() {
        let log = ["Cruiser.", "Destroyer."];
        let frames = [(0, 1), (300, 1), (400, 2), (500, 0), (900, 0)];
        let frames = frames.map(|(time, count)| (time, 1, &log[..count]));
        assert_eq!(announced(&frames), [(300, "Cruiser.".into())]);
    }
}
