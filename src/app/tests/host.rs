//! A machine that exists only in memory, and whose jobs finish when a test says so.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard};

use crate::app::platform::jobs::{Answer, Job};
use crate::app::platform::{Arrival, Host, Inbox};
use crate::play::Storage;
use crate::rules::Seed;

/// Storage that outlives a window, and that two windows can share.
#[derive(Clone, Default)]
pub struct Disk(Arc<Mutex<DiskState>>);

#[derive(Default)]
pub struct DiskState {
    pub values: BTreeMap<String, Vec<u8>>,
    pub full: bool,
    /// The most bytes that all values may take, as in a browser.
    quota: Option<usize>,
    /// The languages of the device that it is in.
    pub languages: Vec<String>,
    /// Moves on with every reading, so that saves have an order.
    pub clock: u64,
}

impl DiskState {
    fn bytes(&self) -> usize {
        self.values.values().map(Vec::len).sum()
    }
}

impl Disk {
    /// From now on, a value can grow only if another shrinks.
    pub fn allow_no_more(&self) {
        let mut state = self.state();
        state.quota = Some(state.bytes());
    }

    pub fn state(&self) -> MutexGuard<'_, DiskState> {
        self.0.lock().unwrap()
    }
}

impl Storage for Disk {
    fn keys(&self) -> io::Result<Vec<String>> {
        Ok(self.state().values.keys().cloned().collect())
    }

    fn read(&self, key: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.state().values.get(key).cloned())
    }

    fn write(&self, key: &str, text: &str) -> io::Result<()> {
        let mut state = self.state();
        let after = state.bytes() - state.values.get(key).map_or(0, Vec::len) + text.len();
        if state.full || state.quota.is_some_and(|quota| after > quota) {
            return Err(io::Error::other("the disk is full"));
        }
        state.values.insert(key.into(), text.into());
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let values = &mut self.state().values;
        let value = values.remove(from).ok_or(io::ErrorKind::NotFound)?;
        values.insert(to.into(), value);
        Ok(())
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        self.state().values.remove(key);
        Ok(())
    }
}

#[derive(Clone, Default)]
pub struct Machine {
    pub disk: Disk,
    pub inbox: Inbox,
    log: Arc<Mutex<Log>>,
}

/// What the game has asked of the machine.
#[derive(Default)]
pub struct Log {
    pub running: Vec<(u32, Job)>,
    pub started: Vec<Job>,
    pub address: String,
    /// The addresses that Back leads to, the nearest last.
    pub history: Vec<String>,
    pub files: Vec<(String, Vec<u8>)>,
    pub fullscreen: bool,
    pub allows_sound: bool,
    /// Each clip, and its delay.
    pub played: Vec<(&'static [f32], f32)>,
}

impl Machine {
    pub fn with(disk: &Disk) -> Self {
        Self { disk: disk.clone(), ..Self::default() }
    }

    pub fn log(&self) -> MutexGuard<'_, Log> {
        self.log.lock().unwrap()
    }

    /// Answers every running job, and says whether there was one.
    pub fn finish_jobs(&self, run: impl Fn(&Job) -> Answer) -> bool {
        let running = std::mem::take(&mut self.log().running);
        for (ticket, job) in &running {
            // Timing a bot would only make the tests slow, and differ from run to run.
            let answer =
                if let Job::Time { .. } = job { Answer::SecondsPerShot(1e-6) } else { run(job) };
            let answer = match answer {
                // A fixed time keeps the lab's batches the same on every machine.
                Answer::Batch { scores, .. } => Answer::Batch { scores, seconds: 0.2 },
                answer => answer,
            };
            self.inbox.post(Arrival::Answer { ticket: *ticket, answer });
        }
        !running.is_empty()
    }
}

impl Host for Machine {
    fn storage(&self) -> Box<dyn Storage> {
        Box::new(self.disk.clone())
    }

    fn inbox(&self) -> &Inbox {
        &self.inbox
    }

    fn workers(&self) -> usize {
        2
    }

    fn start_job(&self, ticket: u32, job: &Job) {
        let mut log = self.log();
        log.started.push(job.clone());
        log.running.push((ticket, job.clone()));
    }

    fn pick_files(&self) {}

    fn save_files(&self, files: Vec<(String, Vec<u8>)>) {
        self.log().files = files;
    }

    fn set_fullscreen(&self, _: &mut bevy::window::Window, on: bool) {
        self.log().fullscreen = on;
    }

    fn allow_sound(&self, on: bool) {
        self.log().allows_sound = on;
    }

    fn play(&self, clip: &'static [f32], delay: f32) {
        self.log().played.push((clip, delay));
    }

    fn now(&self) -> u64 {
        let mut disk = self.disk.state();
        disk.clock += 1;
        disk.clock
    }

    fn entropy(&self) -> u64 {
        Seed(0).derive(self.now()).0
    }

    fn languages(&self) -> Vec<String> {
        self.disk.state().languages.clone()
    }

    fn set_address(&self, query: &str, is_new_page: bool) {
        let mut log = self.log();
        let last = std::mem::replace(&mut log.address, query.into());
        log.history.extend(is_new_page.then_some(last));
    }
}
