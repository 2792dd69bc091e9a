//! Confinement on Linux: limits on resources, Landlock for files, and seccomp for the rest.

use std::io;
use std::path::Path;

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, RulesetStatus,
    path_beneath_rules,
};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use super::{Confinement, system_calls};

/// An older kernel enforces the part that it knows. The filter on system calls covers the rest.
const LANDLOCK: ABI = ABI::V5;
const MOST_OPEN_FILES: u64 = 256;

/// The process must have only one thread. What it runs afterwards is confined in the same way.
pub(super) fn confine_this_process(confinement: &Confinement, folder: &Path) -> io::Result<()> {
    // Landlock does not apply to files that are open already, such as those of the user's shell.
    close_fds::set_fds_cloexec(3, &[]);
    // These are what lets root past the other limits.
    let none = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
    if restrict_files(confinement, folder).map_err(io::Error::other)? == RulesetStatus::NotEnforced
    {
        return Err(io::Error::other("Landlock, a part of Linux since 5.13, is missing or off"));
    }
    system_calls::restrict().map_err(io::Error::other)?;
    lower_limit(Resource::Core, 0)?;
    lower_limit(Resource::Fsize, confinement.max_file_mib.saturating_mul(1 << 20))?;
    lower_limit(Resource::Nofile, MOST_OPEN_FILES)?;
    lower_limit(Resource::As, confinement.memory.saturating_mul(1 << 20))
}

fn restrict_files(confinement: &Confinement, folder: &Path) -> Result<RulesetStatus, RulesetError> {
    let everything = AccessFs::from_all(LANDLOCK);
    let devices = ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"];
    let status = Ruleset::default()
        .handle_access(everything)?
        .create()?
        .add_rules(path_beneath_rules(&confinement.readable, AccessFs::from_read(LANDLOCK)))?
        .add_rules(path_beneath_rules(devices, AccessFs::ReadFile))?
        .add_rules(path_beneath_rules(["/dev/null"], AccessFs::WriteFile | AccessFs::Truncate))?
        .add_rules(path_beneath_rules([folder], everything))?
        .restrict_self()?;
    Ok(status.ruleset)
}

fn lower_limit(resource: Resource, limit: u64) -> io::Result<()> {
    let limit = Some(getrlimit(resource).maximum.map_or(limit, |maximum| maximum.min(limit)));
    Ok(setrlimit(resource, Rlimit { current: limit, maximum: limit })?)
}
