//! Ends a program together with whatever it has started.

use std::io;
use std::process::{Child, Command};

/// A process group, which is killed when this is dropped or this process dies.
///
/// Its leader is a guard that waits for the end of a pipe from us, and then kills the group. That
/// covers Ctrl+C, a crash and even `kill -9`, none of which runs our destructors.
#[cfg(unix)]
pub(super) struct Group {
    guard: Child,
}

#[cfg(unix)]
impl Group {
    pub fn start(command: &mut Command) -> io::Result<(Self, Child)> {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;

        let mut guard = Command::new("/bin/sh");
        guard.args(["-c", "read line; kill -s KILL 0"]).process_group(0);
        guard.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let group = Self { guard: guard.spawn()? };
        let program = command.process_group(group.guard.id() as i32).spawn()?;
        Ok((group, program))
    }

    /// A function that kills the group. It must not be called after the group is dropped: the
    /// group's id can be reused once the guard has been waited for.
    pub fn get_kill_function(&self) -> impl FnOnce() + Send + use<> {
        use rustix::process::{Pid, Signal, kill_process_group};

        let group_id = Pid::from_child(&self.guard);
        move || {
            kill_process_group(group_id, Signal::KILL).ok();
        }
    }
}

#[cfg(unix)]
impl Drop for Group {
    fn drop(&mut self) {
        self.get_kill_function()();
        self.guard.wait().ok();
    }
}

/// Windows sends Ctrl+C to every process of the console, so programs need no guard for that.
#[cfg(not(unix))]
pub(super) struct Group;

#[cfg(not(unix))]
impl Group {
    pub fn start(command: &mut Command) -> io::Result<(Self, Child)> {
        Ok((Self, command.spawn()?))
    }

    /// There is no group to kill. The program is killed when its `Process` reports the fault.
    pub fn get_kill_function(&self) -> impl FnOnce() + Send + use<> {
        || ()
    }
}
