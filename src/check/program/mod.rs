//! The program under test: built once, then run many times. Never through a shell.

mod java;
mod process;
mod source;
mod toolchain;

use std::{
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    process::Command,
    sync::atomic::AtomicBool,
    time::Duration,
};

pub use process::{Ending, MAX_OUTPUT_MEBIBYTES, Run};
pub use source::{ForeignFile, SourceKind};
use source::{INPUT_FILES, Source, pattern};
use tempfile::TempDir;
pub use toolchain::NotBuilt;

use super::error::CheckError;
use crate::locale::msg;

/// What to check.
#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Source(PathBuf),
    /// A program and its arguments.
    Command(OsString, Vec<OsString>),
}

/// How to start a run.
struct Launch {
    program: PathBuf,
    arguments: Vec<OsString>,
    environment: Vec<(&'static str, OsString)>,
    /// Put in the working folder, for scripts that look for `input.txt` beside themselves.
    script: Option<(&'static str, Vec<u8>)>,
}

impl Launch {
    fn new(program: PathBuf) -> Self {
        Self { program, arguments: Vec::new(), environment: Vec::new(), script: None }
    }

    /// Runs happen in a folder of their own, so paths in a command are made absolute.
    fn of_command(program: &OsString, arguments: &[OsString]) -> Result<Self, CheckError> {
        let found = which::which(program).ok().and_then(|found| std::path::absolute(found).ok());
        let mut launch = Self::new(found.ok_or_else(|| msg!("check-no-command", program = Path::new(program)))?);
        let absolute = |argument: &OsString| {
            let path = Path::new(argument);
            // A bare word that happens to name a folder, like `build`, is more likely a subcommand.
            let is_class_path =
                arguments.windows(2).any(|pair| &pair[1] == argument && (pair[0] == "-cp" || pair[0] == "-classpath"));
            let is_folder = path.is_dir()
                && (path.components().count() > 1 || argument == "." || argument == ".." || is_class_path);
            let is_path = (path.is_file() && !INPUT_FILES.iter().any(|name| argument == name)) || is_folder;
            std::path::absolute(path).ok().filter(|_| is_path).map_or_else(|| argument.clone(), Into::into)
        };
        launch.arguments = arguments.iter().map(absolute).collect();
        launch.environment.push(("PYTHONDONTWRITEBYTECODE", "1".into()));
        if std::env::var_os("CLASSPATH").is_none() {
            launch.environment.push(("CLASSPATH", std::env::current_dir()?.into()));
        }
        Ok(launch)
    }
}

pub struct Program {
    launch: Launch,
    source: Option<Source>,
    folder: TempDir,
}

impl Program {
    pub fn build(subject: &Subject, cancel: &AtomicBool) -> Result<Self, NotBuilt> {
        let folder = tempfile::Builder::new().prefix("gears-check-").tempdir()?;
        let (launch, source) = match subject {
            Subject::Source(path) => {
                let source = Source::read(path)?;
                (toolchain::Builder { source: &source, folder: folder.path(), cancel }.build()?, Some(source))
            }
            Subject::Command(program, arguments) => {
                let mut sources = arguments.iter().map(Path::new).filter(|path| SourceKind::of(path).is_some());
                (Launch::of_command(program, arguments)?, sources.find_map(|path| Source::read(path).ok()))
            }
        };
        Ok(Self { launch, source, folder })
    }

    pub fn default_time_limit(&self) -> Duration {
        self.source.as_ref().map_or(SourceKind::Python, |source| source.kind).time_limit()
    }

    pub fn foreign_file(&self) -> Option<ForeignFile> {
        self.source.as_ref()?.foreign_file()
    }

    /// Whether the source, or the name of its file, has `text` in it.
    pub fn mentions(&self, text: &str) -> bool {
        let in_name =
            |source: &Source| source.path.file_name().is_some_and(|name| name.to_string_lossy().contains(text));
        self.source.as_ref().is_some_and(|source| source.text.contains(text) || in_name(source))
    }

    /// Whether the source has this number, outside its comments and strings.
    pub fn has_number(&self, number: u32) -> bool {
        self.source.as_ref().is_some_and(|source| pattern(&format!(r"\b{number}\b")).is_match(&source.code(false)))
    }

    pub fn run(&self, input: &str, limit: Duration, cancel: &AtomicBool) -> Result<Run, CheckError> {
        let scratch = tempfile::Builder::new().prefix("run-").tempdir_in(self.folder.path())?;
        let working = scratch.path().join("work");
        fs::create_dir(&working)?;
        INPUT_FILES.iter().try_for_each(|name| fs::write(working.join(name), input))?;
        if let Some((name, bytes)) = &self.launch.script {
            fs::write(working.join(name), bytes)?;
        }
        let mut command = Command::new(&self.launch.program);
        command.args(&self.launch.arguments).envs(self.launch.environment.iter().cloned()).current_dir(&working);

        let mut run = process::run(command, input, scratch.path(), limit, cancel)?;
        if let Some(((copy, _), source)) = self.launch.script.as_ref().zip(self.source.as_ref()) {
            run.stderr = run.stderr.replace(&*working.join(copy).to_string_lossy(), &source.path.to_string_lossy());
        }
        if run.ending == Ending::Cancelled { Err(CheckError::Cancelled) } else { Ok(run) }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        process::end_strays(self.folder.path());
    }
}
