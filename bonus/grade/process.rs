//! Runs a submission's program, and outlasts whatever it does.

use std::io::{self, Read};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{channel, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crate::os::{group_is_alive, kill_group, DeferredInterrupt};

/// How often Ctrl-C is looked for.
const POLL: Duration = Duration::from_millis(20);
/// How long a program's children may take to follow it.
const GRACE: Duration = Duration::from_millis(200);
/// How long its last output may take to arrive, on a busy machine. After that, a stray process holds the pipe.
const DRAIN: Duration = Duration::from_secs(3);
const MOST_ERRORS: usize = 1 << 22;

pub(super) struct Run {
    /// The exit code, or what went wrong instead.
    pub(super) ending: Result<i32, String>,
    pub(super) stdout: Vec<u8>,
    pub(super) stderr: Vec<u8>,
    pub(super) time: Duration,
}

enum Event {
    Exited(io::Result<ExitStatus>, Instant),
    /// The stream's index and some bytes, or none at its end.
    Printed(usize, Vec<u8>),
}

/// A process group, which is ended however the run ends.
struct Group(u32);

impl Drop for Group {
    fn drop(&mut self) {
        kill_group(self.0);
    }
}

pub(super) fn run(mut command: Command, timeout: Duration, most_output: usize) -> io::Result<Run> {
    let start = Instant::now();
    let mut child = match command
        .process_group(0)
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
    {
        Ok(child) => child,
        Err(error) => {
            return Ok(Run {
                ending: Err(format!("it could not be started: {error}")),
                stdout: Vec::new(),
                stderr: Vec::new(),
                time: Duration::ZERO,
            });
        }
    };
    let (group, (sender, events), caps) = (Group(child.id()), channel(), [most_output, MOST_ERRORS]);
    forward(child.stdout.take(), 0, caps[0], sender.clone())?;
    forward(child.stderr.take(), 1, caps[1], sender.clone())?;
    let exits = sender.clone();
    thread::Builder::new().spawn(move || exits.send(Event::Exited(child.wait(), Instant::now())))?;

    let (mut printed, mut open_streams, mut exit) =
        ([Vec::new(), Vec::new()], 2, None::<(ExitStatus, Instant)>);
    let ending = loop {
        if DeferredInterrupt::is_pending() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        if exit.is_none() && start.elapsed() > timeout {
            break Err(format!("it timed out: still running after {} s", timeout.as_secs_f64()));
        }
        match events.recv_timeout(POLL.min(timeout)) {
            Ok(Event::Exited(status, when)) => exit = Some((status?, when)),
            Ok(Event::Printed(_, bytes)) if bytes.is_empty() => open_streams -= 1,
            Ok(Event::Printed(stream, bytes)) => {
                printed[stream].extend(bytes);
                if printed[stream].len() > caps[stream] {
                    break Err("it printed far too much output, and was stopped".to_owned());
                }
            }
            Err(_) => {}
        }
        match exit {
            Some((status, _)) if open_streams == 0 && !group_is_alive(group.0) => break exit_code(status),
            Some((_, when)) if when.elapsed() > if group_is_alive(group.0) { GRACE } else { DRAIN } => {
                break Err("it left a process running".to_owned())
            }
            _ => {}
        }
    };
    let [stdout, stderr] = printed;
    Ok(Run { ending, stdout, stderr, time: exit.map_or_else(|| start.elapsed(), |(_, when)| when - start) })
}

/// Sends on what comes from a pipe, up to just past `most` bytes. The thread is never waited for, since a process
/// that has left the group could hold the pipe open for ever.
fn forward(
    pipe: Option<impl Read + Send + 'static>,
    stream: usize,
    most: usize,
    events: Sender<Event>,
) -> io::Result<()> {
    let mut pipe = pipe.expect("the stream is piped").take(most as u64 + 1);
    let mut buffer = vec![0; 1 << 16];
    let thread = thread::Builder::new().spawn(move || loop {
        let count = match pipe.read(&mut buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            read => read.unwrap_or(0),
        };
        if events.send(Event::Printed(stream, buffer[..count].to_vec())).is_err() || count == 0 {
            return;
        }
    });
    thread.map(drop)
}

fn exit_code(status: ExitStatus) -> Result<i32, String> {
    status.code().ok_or_else(|| match status.signal() {
        Some(11) => "it crashed: segmentation fault".to_owned(),
        Some(6) => "it crashed: aborted".to_owned(),
        Some(8) => "it crashed: arithmetic error".to_owned(),
        _ => format!("it crashed: {status}"),
    })
}
