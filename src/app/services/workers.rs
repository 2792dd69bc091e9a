//! Long work. A system requests a job again on every frame that wants its answer.
//!
//! A job that nobody requests any more is never started, so scrubbing on or leaving a screen
//! drops stale work with no cancelling.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::app::frame::Step;
use crate::app::platform::jobs::{Answer, Job};
use crate::app::platform::{Arrival, Platform};

/// Enough for every map and grade of the longest game.
const REMEMBERED: usize = 1024;

pub fn plugin(app: &mut App) {
    app.init_resource::<Workers>().add_observer(receive);
    app.add_systems(Update, dispatch.in_set(Step::Publish));
}

#[derive(Resource, Default)]
pub struct Workers {
    wanted: Vec<Job>,
    running: Vec<(u32, Job)>,
    answers: VecDeque<(Job, Answer)>,
    tickets: u32,
}

impl Workers {
    /// Asks for the job to be run. It starts at the end of this frame if a worker is free, and never
    /// runs twice at once, so it is safe to request it on every frame.
    pub fn request(&mut self, job: Job) {
        if self.place_of_answer(&job).is_none() && !self.wanted.contains(&job) {
            self.wanted.push(job);
        }
    }

    /// Removes the job's answer, if it is ready. This does not start the job.
    pub fn take_answer(&mut self, job: &Job) -> Option<Answer> {
        let (_, answer) = self.answers.remove(self.place_of_answer(job)?)?;
        Some(answer)
    }

    /// The job's answer, which stays here for later frames. If it is not ready, the job is requested.
    pub fn answer_or_request(&mut self, job: Job) -> Option<&Answer> {
        let Some(place) = self.place_of_answer(&job) else {
            self.request(job);
            return None;
        };
        let (_, answer) = &self.answers[place];
        Some(answer)
    }

    /// Whether this frame has requested something that is not ready.
    pub fn is_waited_for(&self) -> bool {
        !self.wanted.is_empty()
    }

    fn place_of_answer(&self, job: &Job) -> Option<usize> {
        self.answers.iter().position(|(done, _)| done == job)
    }
}

fn dispatch(mut workers: ResMut<Workers>, platform: Res<Platform>) {
    for job in std::mem::take(&mut workers.wanted) {
        let started = workers.running.iter().any(|(_, running)| *running == job);
        // An opponent's shot and a first estimate do not queue behind long work that is still running.
        let is_urgent =
            matches!(job, Job::Decide { .. } | Job::AskProgram { .. } | Job::Sample { .. });
        let has_room = workers.running.len() < platform.workers() + if is_urgent { 2 } else { 0 };
        if !started && has_room {
            workers.tickets = workers.tickets.wrapping_add(1);
            let ticket = workers.tickets;
            platform.start_job(ticket, &job);
            workers.running.push((ticket, job));
        }
    }
}

fn receive(arrival: On<Arrival>, mut workers: ResMut<Workers>) {
    let Arrival::Answer { ticket, answer } = arrival.event() else { return };
    let Some(index) = workers.running.iter().position(|(running, _)| running == ticket) else {
        return;
    };
    let (_, job) = workers.running.swap_remove(index);
    workers.answers.truncate(REMEMBERED - 1);
    workers.answers.push_front((job, answer.clone()));
}
