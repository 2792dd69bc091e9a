//! The system calls that a confined program may make.
//!
//! Landlock guards the contents of files. It does not stop UDP or Unix sockets, changes to a file's
//! permissions, or new processes, each of which would have a limit on memory of its own. So only
//! the calls listed here are allowed. Any other fails as if the kernel lacked it, which makes the C
//! library fall back from a newer call to an older one. A few calls get another fixed result.

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
pub(super) fn restrict() -> Result<(), &'static str> {
    Err("that needs an x86-64 or a 64-bit Arm processor")
}

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
pub(super) use filter::restrict;

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
mod filter {
    use std::collections::BTreeMap;

    use libc::*;
    use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
    use seccompiler::{
        BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
        SeccompFilter, SeccompRule,
    };

    #[cfg(target_arch = "x86_64")]
    const SENDFILE: c_long = SYS_sendfile;
    /// The `libc` crate does not name it on Arm.
    #[cfg(target_arch = "aarch64")]
    const SENDFILE: c_long = 71;

    /// Calls that are allowed with any arguments.
    #[rustfmt::skip]
    const ALLOWED: &[c_long] = &[
        // Open files.
        SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_lseek, SYS_close,
        SYS_dup, SYS_dup3, SYS_pipe2, SYS_fstat, SYS_fstatfs, SYS_getdents64, SYS_ftruncate,
        SYS_fsync, SYS_fdatasync, SYS_flock, SYS_sendto, SYS_recvfrom, SYS_getsockname,
        SYS_copy_file_range, SENDFILE,
        // Paths, which Landlock checks.
        SYS_openat, SYS_newfstatat, SYS_statx, SYS_faccessat, SYS_faccessat2, SYS_readlinkat,
        SYS_mkdirat, SYS_unlinkat, SYS_renameat2, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_umask,
        SYS_execve,
        // Memory.
        SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync,
        SYS_membarrier,
        // Threads and signals.
        SYS_futex, SYS_set_tid_address, SYS_set_robust_list, SYS_rseq, SYS_sched_yield,
        SYS_sched_getaffinity, SYS_getcpu, SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn,
        SYS_rt_sigsuspend, SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_restart_syscall, SYS_exit,
        SYS_exit_group,
        // Time and waiting.
        SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_clock_nanosleep, SYS_nanosleep,
        SYS_setitimer, SYS_getitimer, SYS_times, SYS_getrusage, SYS_ppoll, SYS_pselect6,
        SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2,
        // Facts about itself and the machine.
        SYS_getpid, SYS_gettid, SYS_getppid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
        SYS_uname, SYS_sysinfo, SYS_getrandom,
    ];

    /// The older forms of those calls.
    #[cfg(target_arch = "x86_64")]
    #[rustfmt::skip]
    const OLDER: &[c_long] = &[
        SYS_open, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_mkdir, SYS_rmdir, SYS_unlink,
        SYS_rename, SYS_renameat, SYS_dup2, SYS_pipe, SYS_poll, SYS_select, SYS_epoll_wait,
        SYS_alarm, SYS_pause, SYS_time, SYS_arch_prctl,
    ];
    /// `renameat`, which the `libc` crate does not name on Arm.
    #[cfg(target_arch = "aarch64")]
    const OLDER: &[c_long] = &[38];

    /// Calls that change a file's mode, owner or times. Landlock does not check them, so they must
    /// not run. They report success, since library functions that copy a file fail otherwise.
    #[rustfmt::skip]
    const NO_OPS: &[c_long] = &[
        SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat,
        #[cfg(target_arch = "x86_64")] SYS_chmod,
        #[cfg(target_arch = "x86_64")] SYS_chown,
        #[cfg(target_arch = "x86_64")] SYS_lchown,
    ];
    /// These fail as on a file system without extended attributes, which those functions accept.
    const LIST_ATTRIBUTES: &[c_long] = &[SYS_listxattr, SYS_llistxattr, SYS_flistxattr];
    /// The calls that open a file, each with the index of its `flags` argument.
    const OPEN_CALLS: &[(c_long, u8)] = &[
        (SYS_openat, 2),
        #[cfg(target_arch = "x86_64")]
        (SYS_open, 1),
    ];

    type Calls = BTreeMap<c_long, Vec<SeccompRule>>;

    /// With `F_SETOWN`, the commands of `fcntl` that make a file send signals to another process.
    const F_SETOWN_EX: u64 = 15;

    /// A filter has one action for all its calls, so each error number needs a filter of its own.
    /// An error from any filter takes precedence over the last filter's `Allow`.
    pub fn restrict() -> Result<(), seccompiler::Error> {
        let mut allowed = match_any_arguments(&[ALLOWED, OLDER, NO_OPS, LIST_ATTRIBUTES].concat());
        allowed.extend(allowed_in_part()?);
        let fixed_results = [
            (match_any_arguments(NO_OPS), 0),
            (match_any_arguments(LIST_ATTRIBUTES), EOPNOTSUPP),
            (match_truncation_without_write_access()?, EACCES),
        ];
        for (calls, errno) in fixed_results {
            apply_filter(calls, SeccompAction::Errno(errno as u32), SeccompAction::Allow)?;
        }
        apply_filter(allowed, SeccompAction::Allow, SeccompAction::Errno(ENOSYS as u32))
    }

    fn apply_filter(
        calls: Calls,
        match_action: SeccompAction,
        mismatch_action: SeccompAction,
    ) -> Result<(), seccompiler::Error> {
        let processor = std::env::consts::ARCH.try_into()?;
        let filter = SeccompFilter::new(calls, mismatch_action, match_action, processor)?;
        seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
    }

    fn match_any_arguments(calls: &[c_long]) -> Calls {
        calls.iter().map(|&call| (call, Vec::new())).collect()
    }

    /// `O_TRUNC` truncates in every access mode. Before Linux 6.2, Landlock checks only the access
    /// mode, and neither `O_RDONLY` nor mode 3 (no reading and no writing) asks for write access.
    fn match_truncation_without_write_access() -> Result<Calls, BackendError> {
        const ACCESS_MODE_MASK: c_int = 3;
        let mask = (O_TRUNC | ACCESS_MODE_MASK) as u64;
        let match_call = |&(call, index): &(c_long, u8)| {
            let rules = [O_RDONLY, ACCESS_MODE_MASK]
                .map(|mode| rule(&[(index, MaskedEq(mask), (O_TRUNC | mode) as u64)]));
            Ok((call, rules.into_iter().collect::<Result<_, _>>()?))
        };
        OPEN_CALLS.iter().map(match_call).collect()
    }

    /// Calls that are allowed only if their arguments meet one of the rules beside them.
    fn allowed_in_part() -> Result<Vec<(c_long, Vec<SeccompRule>)>, BackendError> {
        let this_process = u64::from(std::process::id());
        // The disk quota reads one table of descriptors, so all threads must share it.
        let thread = (CLONE_THREAD | CLONE_FILES) as u64;
        // The type of these constants differs from one C library to another.
        #[allow(clippy::unnecessary_cast)]
        let requests = [TCGETS, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX].map(|request| request as u64);
        let requests = requests.into_iter().map(|request| rule(&[(1, Eq, request)]));
        Ok(vec![
            // It may start threads, but no processes.
            (SYS_clone, vec![rule(&[(0, MaskedEq(thread), thread)])?]),
            // It may signal and limit only itself.
            (SYS_kill, vec![rule(&[(0, Eq, this_process)])?]),
            (SYS_tgkill, vec![rule(&[(0, Eq, this_process)])?]),
            (SYS_prlimit64, vec![rule(&[(0, Eq, 0)])?]),
            // This option would hide its descriptors from the disk quota.
            (SYS_prctl, vec![rule(&[(0, Ne, PR_SET_DUMPABLE as u64)])?]),
            (SYS_fcntl, vec![rule(&[(1, Ne, F_SETOWN as u64), (1, Ne, F_SETOWN_EX)])?]),
            (SYS_ioctl, requests.collect::<Result<_, _>>()?),
            // Java needs a pair of stream sockets, which can reach only each other.
            (
                SYS_socketpair,
                vec![rule(&[(0, Eq, AF_UNIX as u64), (1, MaskedEq(0xf), SOCK_STREAM as u64)])?],
            ),
        ])
    }

    /// A rule that holds if each argument, given by its place, compares so with the value.
    fn rule(conditions: &[(u8, SeccompCmpOp, u64)]) -> Result<SeccompRule, BackendError> {
        let conditions = conditions.iter().cloned().map(|(place, comparison, value)| {
            SeccompCondition::new(place, SeccompCmpArgLen::Dword, comparison, value)
        });
        SeccompRule::new(conditions.collect::<Result<_, _>>()?)
    }
}
