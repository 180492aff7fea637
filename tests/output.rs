//! What the programs ask of the system as they read and write: blocks, reserved space, and the size of pipes.

use std::fs;
use std::os::unix::fs::MetadataExt;

use crate::support::{shell, text, Folder};

/// The lines that `strace` prints for one kind of call.
fn calls(folder: &Folder, call: &str, command: &str) -> Vec<String> {
    shell(folder, &format!("strace -qq -s 0 -o calls -e trace={call} {command}")).assert().success();
    fs::read_to_string(folder.0.join("calls")).unwrap().lines().map(str::to_owned).collect()
}

fn is_ext4(folder: &Folder) -> bool {
    text(shell(folder, "stat -f -c %t .").assert()) == "ef53\n"
}

const PRINTERS: [&str; 3] = ["generator 2001 2000", "solver m", "dante generate 2001 2000 --algorithm eller"];
const BYTES: u64 = 2002 * 2000 - 1;

fn with_maze() -> Folder {
    let folder = Folder::new();
    shell(&folder, "generator 2001 2000 > m").assert().success();
    folder
}

#[test]
fn every_write_but_the_last_is_whole_blocks() {
    let folder = with_maze();
    for command in PRINTERS.into_iter().chain(["dante inspect m --show"]) {
        let writes = calls(&folder, "write", &format!("{command} > out"));
        assert!(writes.len() > 10, "{command}");
        for write in &writes[..writes.len() - 1] {
            assert_eq!(write.rsplit(' ').next().unwrap().parse::<usize>().unwrap() % 65536, 0, "{command}");
        }
    }
}

#[test]
fn exactly_what_will_be_written_is_reserved_and_only_on_ext4() {
    let folder = with_maze();
    for command in PRINTERS {
        for (redirection, start) in [("> out", 0), (">> out", BYTES), ("1<> out", 0), ("> /dev/null", BYTES)]
        {
            let reserved = calls(&folder, "fallocate", &format!("{command} {redirection}"));
            if is_ext4(&folder) && redirection.ends_with("out") {
                assert_eq!(reserved.len(), 1, "{command} {redirection}");
                assert!(reserved[0].contains(&format!("KEEP_SIZE, {start}, {BYTES})")), "{reserved:?}");
            } else {
                assert!(reserved.is_empty(), "{command} {redirection}");
            }
        }
        assert_eq!(fs::metadata(folder.0.join("out")).unwrap().len(), 2 * BYTES);
    }
    shell(&folder, "sed '1s/./X/' m > walled").assert().success();
    assert!(calls(&folder, "fallocate", "solver walled > out").is_empty());
}

#[test]
fn a_failure_to_reserve_is_no_error() {
    let script =
        "strace -qq -o /dev/null -e inject=fallocate:error=ENOSPC generator 2001 2000 > out; wc -c < out";
    shell(&Folder::new(), script).assert().success().stdout(format!("{BYTES}\n"));
}

#[test]
fn a_killed_program_leaves_little_reserved() {
    let folder = Folder::new();
    let script = "strace -qq -o /dev/null -e inject=write:signal=KILL:when=200 generator 50000 50000 > out";
    shell(&folder, script).assert().failure();
    let file = fs::metadata(folder.0.join("out")).unwrap();
    assert!(file.len() > 40_000_000 && 512 * file.blocks() < file.len() + 64_000_000);
}

#[test]
fn a_pipe_grows_only_for_a_large_transfer_and_never_shrinks() {
    let folder = with_maze();
    let grows =
        |command: &str| calls(&folder, "fcntl", command).iter().any(|call| call.contains("F_SETPIPE_SZ"));
    assert!(!grows("generator 5 5 | cat"));
    assert!(!grows("solver <(generator 5 5) > out"));
    assert!(grows("generator 2001 2000 | cat"));
    assert!(grows("solver <(cat m) > out"));
    assert!(!grows("-e inject=fcntl:retval=2097152 generator 2001 2000 | cat"));
}

#[test]
fn a_large_job_starts_one_thread_and_a_small_job_none() {
    let folder = with_maze();
    let threads = |command| calls(&folder, "clone,clone3", &format!("{command} > out")).len();
    let spare_cores = usize::from(std::thread::available_parallelism().unwrap().get() > 1);
    assert_eq!(threads("generator 2000 2000"), spare_cores);
    assert_eq!(threads("solver m"), spare_cores);
    assert_eq!(threads("generator 100 100"), 0);
    shell(&folder, "generator 100 100 > small").assert().success();
    assert_eq!(threads("solver small"), 0);
    // Field 39 is a core that the process has run on, and so may use.
    assert_eq!(threads("taskset -c $(cut -d ' ' -f 39 /proc/self/stat) solver m"), 0);
}
