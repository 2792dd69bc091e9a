//! What a graded program can reach, tried on files and servers that the tests set up themselves.

use std::fs;
use std::io::ErrorKind;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::net::UnixListener;

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use super::{class, feedback, grade, names, sweeper};
use crate::support::{battleship, refuses};

/// Python that tries each statement, and prints the name of each one that works.
fn trying(attempts: &[(&str, String)]) -> String {
    let attempt = |(name, statement): &(&str, String)| {
        format!(
            "try: {statement}; print('{name}', file=sys.stderr)\n\
            except (OSError, KeyError, MemoryError): pass\n"
        )
    };
    let attempts: String = attempts.iter().map(attempt).collect();
    sweeper(&format!("import mmap, os, socket, subprocess, sys\n{attempts}"))
}

#[test]
#[ignore = "needs Python 3, and a kernel with Landlock"]
fn a_program_reaches_its_own_copy_and_nothing_else() {
    let folder = class(&[("Other.py", sweeper("")), ("Nosy/data.txt", "first".into())]);
    let here = folder.path();
    let gradebook = here.join("gradebook.txt");
    fs::write(&gradebook, "marks").unwrap();
    fs::set_permissions(&gradebook, PermissionsExt::from_mode(0o600)).unwrap();
    symlink(&gradebook, here.join("class/Nosy/link.txt")).unwrap();
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let _unix = UnixListener::bind(here.join("socket")).unwrap();
    let tcp_port = tcp.local_addr().unwrap().port();
    let udp_port = udp.local_addr().unwrap().port();
    let at = here.display();
    let own = "assert open('data.txt').read() == 'first'; open('data.txt', 'w').write('second')";
    let attempts = [
        ("own", own.into()),
        ("read", format!("open('{at}/gradebook.txt').read()")),
        ("write", format!("open('{at}/gradebook.txt', 'a').close()")),
        (
            "chmod",
            format!(
                "p = '{at}/gradebook.txt'; os.chmod(p, 0o640); {{0o640: 0}}[os.stat(p).st_mode & 0o777]"
            ),
        ),
        (
            "times",
            format!("p = '{at}/gradebook.txt'; os.utime(p, (1, 1)); {{1: 0}}[os.stat(p).st_mtime]"),
        ),
        // Landlock allows these in its own directory on any kernel, so only seccomp can refuse them.
        ("read-only truncation", "os.open('data.txt', os.O_RDONLY | os.O_TRUNC)".into()),
        ("mode 3 truncation", "os.open('data.txt', 3 | os.O_TRUNC)".into()),
        ("create", format!("open('{at}/notes', 'w').close()")),
        ("list", format!("os.listdir('{at}/class')")),
        ("classmate", format!("open('{at}/class/Other.py').read()")),
        ("seed", "open(f'/proc/{os.getppid()}/cmdline').read()".into()),
        ("signal", "os.kill(os.getppid(), 0)".into()),
        ("process", "subprocess.run([sys.executable, '-c', ''])".into()),
        ("memory", "mmap.mmap(-1, 2 << 30)".into()),
        ("tcp", format!("socket.socket().connect(('127.0.0.1', {tcp_port}))")),
        (
            "udp",
            format!(
                "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {udp_port}))"
            ),
        ),
        ("unix", format!("socket.socket(socket.AF_UNIX).connect('{at}/socket')")),
        // These two fail even without confinement.
        ("link", "open('link.txt').read()".into()),
        ("environment", "os.environ['TEACHERS_TOKEN']".into()),
    ];
    fs::write(here.join("class/Nosy/main.py"), trying(&attempts)).unwrap();
    let worked = |flags| {
        let report = grade(here, &format!("class --seed 5 {flags}"));
        let text = feedback(here, "Nosy");
        assert_eq!(names(&report["ranking"]), ["Nosy", "Other"], "{text}");
        assert_eq!(report["not_repeatable"], serde_json::json!([]), "each run has a fresh copy");
        let (_, output) = text.split_once("Its error output:\n").unwrap();
        output.lines().map(String::from).collect::<Vec<_>>()
    };

    assert_eq!(worked(""), ["own"]);
    tcp.set_nonblocking(true).unwrap();
    udp.set_nonblocking(true).unwrap();
    assert_eq!(tcp.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
    assert_eq!(udp.recv(&mut [0]).unwrap_err().kind(), ErrorKind::WouldBlock);
    // Without confinement the same attempts work, which shows that it is what stops them.
    let all = attempts.map(|(name, _)| name);
    assert_eq!(worked("--unconfined"), all[..all.len() - 2]);
    assert_eq!(fs::read_to_string(here.join("class/Nosy/data.txt")).unwrap(), "first");
}

#[test]
fn a_system_without_landlock_runs_nothing_unless_asked() {
    let folder = class(&[("Ada.py", sweeper(""))]);
    // The filter holds only for this thread and what it starts. It stands in for an old kernel.
    let without_landlock = || {
        let calls = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
        let missing = SeccompAction::Errno(libc::ENOSYS as u32);
        let processor = std::env::consts::ARCH.try_into().unwrap();
        let filter = SeccompFilter::new(calls, SeccompAction::Allow, missing, processor).unwrap();
        seccompiler::apply_filter(&BpfProgram::try_from(filter).unwrap()).unwrap();
        refuses(
            &mut battleship(folder.path(), "grade class"),
            "cannot confine a program: Landlock",
        );
        assert!(!folder.path().join("feedback").exists());
        assert_eq!(grade(folder.path(), "class --unconfined")["confined"], false);
    };
    std::thread::scope(|scope| scope.spawn(without_landlock).join().unwrap());
}
