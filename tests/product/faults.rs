//! Hard limits, and a system that does not cooperate.

use std::fs::{self, File};
use std::io::Write;

use crate::place::{KOTE, Place, Ran, finish};

/// Runs kote under limits that `setup` sets in a system shell.
fn limited(place: &Place, setup: &str, arguments: &[&str], stdin: &[u8]) -> Ran {
    finish(
        place.command("sh").args(["-c", &format!("{setup}; exec \"$@\""), "sh", KOTE]).args(arguments),
        stdin,
    )
}

#[test]
fn each_hard_limit_is_refused_briefly_within_a_gibibyte() {
    let long_line = format!("transpose {}1\nwheel 2 1 A", "A ".repeat(50_000_000));
    let long_command = format!("crane [\n{}", format!("#{}\n", "x".repeat(1 << 20)).repeat(65));
    let program = fs::read(KOTE).unwrap();
    for (arguments, input, out, words) in [
        (&[][..], long_line.as_bytes(), "A?\n", "line is longer than 64 MiB"),
        (&["judge", "transpose"], long_line.as_bytes(), "", "line is longer than 64 MiB"),
        (&[], long_command.as_bytes(), "", "command is longer than 64 MiB"),
        (&[], format!("crane {}", "[".repeat(1_000_000)).as_bytes(), "", "two deep"),
        (&["judge", "wheel"], b"3 1000000000000\n1 A\n", "", "too large for K"),
        (&["judge", "wheel"], b"3 20000000\n1 A\n", "", "spin 2 of 20000000"),
        (&[], format!("stress wheel -- {}", "x ".repeat(20_000)).as_bytes(), "", "at most 10000 words"),
        (&[], &program, "", "not a text file"),
    ] {
        let ran = limited(&Place::new(), "ulimit -v 1048576", arguments, input);
        assert!(ran.gave(2, out).said(words).err.len() < 500, "{}", ran.err);
    }
}

#[test]
fn a_write_that_fails_halfway_leaves_the_old_file() {
    let place = Place::new();
    place.write("old", "precious");
    let ran = limited(&place, "trap '' XFSZ; ulimit -f 1", &[], b"edges crane most-moves\nsave old --force");
    ran.gave(2, "2\n").said("cannot write `old`");
    assert_eq!((place.read("old").as_str(), fs::read_dir(place.path("")).unwrap().count()), ("precious", 1));
}

#[test]
fn a_full_disk_behind_stdout_is_an_error() {
    let place = Place::new();
    let full = File::options().write(true).open("/dev/full").unwrap();
    finish(place.command(KOTE).arg("wheel 2 1 A").stdout(full), b"").gave(2, "").said("No space left");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let place = Place::new();
    let mut child = place.command(KOTE).spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.as_mut().unwrap().write_all(b"wheel 2 1 A\nnonsense\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
