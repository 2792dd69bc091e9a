//! Jobs in Web Workers.

use super::page;
use crate::app::platform::jobs::{Answer, Failure, Job};
use crate::app::platform::{Arrival, Inbox};

/// Whether this instance is a worker's, which only waits for jobs.
pub fn is_current() -> bool {
    !js_sys::Reflect::has(&js_sys::global(), &"document".into()).unwrap_or(false)
}

pub fn start(ticket: u32, job: &Job, inbox: &Inbox) {
    match serde_json::to_string(job) {
        Ok(job) => page::start_job(ticket, &job),
        Err(cause) => {
            let answer = Answer::Failed(Failure::Internal(cause.to_string()));
            inbox.post(Arrival::Answer { ticket, answer });
        }
    }
}
