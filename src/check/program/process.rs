//! Runs one process under limits, and leaves none of its descendants behind.

use std::{
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom},
    path::Path,
    process::{Command, ExitStatus},
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::{Duration, Instant},
};

use process_wrap::std::CommandWrap;

use crate::script::decode;

pub const MAX_OUTPUT_MEBIBYTES: usize = 16;
const MAX_OUTPUT: u64 = (MAX_OUTPUT_MEBIBYTES as u64) << 20;
/// Standard error is no failure, but it must not fill the disk.
const MAX_ERRORS: u64 = 16 * MAX_OUTPUT;
const KEPT_ERRORS: u64 = 64 << 10;
/// Every descendant inherits this, which is how those that left the process group are found.
const MARK: &str = "GEARS_CHECK_RUN";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    TooMuchOutput,
    Cancelled,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    pub stdout: String,
    /// Only its end, if it was long.
    pub stderr: String,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
}

/// The three streams are files in `folder`. Unlike pipes they cannot fill up or be held open by a
/// stray child, and `/dev/stdin` can always be opened again.
pub fn run(mut command: Command, input: &str, folder: &Path, limit: Duration, cancel: &AtomicBool) -> io::Result<Run> {
    let [stdin, stdout, stderr] = ["stdin", "stdout", "stderr"].map(|name| folder.join(name));
    fs::write(&stdin, input)?;
    // Appending keeps the order when a program also opens `/dev/stdout`. On Windows it takes away the right to write.
    let for_output = |path: &Path| {
        File::create(path).and_then(|_| File::options().read(true).write(true).append(cfg!(unix)).open(path))
    };
    let (mut stdout, mut stderr) = (for_output(&stdout)?, for_output(&stderr)?);
    command.stdin(File::open(stdin)?).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?).env(MARK, folder);

    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    let mut child = command.spawn()?;

    let started = Instant::now();
    let exceeds = |file: &File, limit: u64| file.metadata().is_ok_and(|metadata| metadata.len() > limit);
    let ending = loop {
        let status = child.inner_mut().try_wait();
        match status {
            _ if cancel.load(Ordering::Relaxed) => break Ok(Ending::Cancelled),
            _ if exceeds(&stdout, MAX_OUTPUT) || exceeds(&stderr, MAX_ERRORS) => break Ok(Ending::TooMuchOutput),
            Ok(Some(status)) => break Ok(Ending::Exited(status)),
            Ok(None) if started.elapsed() > limit => break Ok(Ending::TimedOut),
            Ok(None) => {
                thread::sleep((started.elapsed() / 16).clamp(Duration::from_micros(300), Duration::from_millis(5)))
            }
            Err(error) => break Err(error),
        }
    };
    // Both fail only when there is nothing left to end.
    let _ = child.start_kill();
    let _ = child.inner_mut().wait();
    let ending = ending?;
    if !matches!(ending, Ending::Exited(_)) {
        end_strays(folder);
    }
    let errors_from = stderr.metadata()?.len().saturating_sub(KEPT_ERRORS);
    let kept = if ending == Ending::TooMuchOutput { KEPT_ERRORS } else { MAX_OUTPUT };
    Ok(Run { ending, stdout: text(&mut stdout, 0, kept)?, stderr: text(&mut stderr, errors_from, KEPT_ERRORS)? })
}

fn text(file: &mut File, from: u64, most: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(from))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(decode(&bytes).unwrap_or_else(|_| String::from_utf8_lossy(&bytes)).into_owned())
}

/// Ends what was started by a run in or under `folder`, and then moved to a session of its own.
#[cfg(target_os = "linux")]
pub fn end_strays(folder: &Path) {
    use std::os::unix::ffi::OsStrExt;

    use nix::{sys::signal, unistd::Pid};

    for entry in fs::read_dir("/proc").into_iter().flatten().flatten() {
        let Some(id) = entry.file_name().to_str().and_then(|name| name.parse().ok()) else { continue };
        let environment = fs::read(entry.path().join("environ")).unwrap_or_default();
        let mut marks = environment
            .split(|&byte| byte == 0)
            .filter_map(|entry| entry.strip_prefix(MARK.as_bytes())?.strip_prefix(b"="));
        if marks.any(|mark| Path::new(std::ffi::OsStr::from_bytes(mark)).starts_with(folder)) {
            let _ = signal::kill(Pid::from_raw(id), signal::SIGKILL);
        }
    }
}

/// A Windows job holds every descendant, and macOS has no `/proc` to search.
#[cfg(not(target_os = "linux"))]
pub fn end_strays(_folder: &Path) {}
