//! Builds a source with the user's own tools, in a temporary folder.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
    sync::atomic::AtomicBool,
    time::Duration,
};

use super::{
    Launch, java,
    process::{self, Ending, Run},
    source::{Source, SourceKind, pattern},
};
use crate::{
    check::error::CheckError,
    locale::{Message, msg},
};

const BUILD_LIMIT: Duration = Duration::from_secs(120);

/// Why there is no program to run.
pub enum NotBuilt {
    /// With what the compiler said.
    CompileError(String),
    Failed(CheckError),
}

impl<T: Into<CheckError>> From<T> for NotBuilt {
    fn from(error: T) -> Self {
        Self::Failed(error.into())
    }
}

pub(super) struct Builder<'a> {
    pub source: &'a Source,
    pub folder: &'a Path,
    pub cancel: &'a AtomicBool,
}

impl Builder<'_> {
    pub fn build(&self) -> Result<Launch, NotBuilt> {
        match self.source.kind {
            SourceKind::Python => self.python(),
            SourceKind::C => self.native("solution.c", &["gcc", "cc", "clang"], "-std=gnu11"),
            SourceKind::Cpp => self.native("solution.cpp", &["g++", "c++", "clang++"], "-std=gnu++17"),
            SourceKind::Java => java::build(self),
            SourceKind::JavaScript => self.javascript(),
        }
    }

    pub fn source_folder(&self) -> &Path {
        self.source.path.parent().unwrap_or(self.folder)
    }

    fn run(&self, mut command: Command) -> Result<Run, NotBuilt> {
        command.current_dir(self.folder);
        let run = process::run(command, "", self.folder, BUILD_LIMIT, self.cancel)?;
        if run.ending == Ending::Cancelled { Err(CheckError::Cancelled.into()) } else { Ok(run) }
    }

    /// Runs a compiler, whose complaints about the copy `file` are given the source's own name.
    pub fn compile(&self, command: Command, file: &str) -> Result<(), NotBuilt> {
        let run = self.run(command)?;
        let name = self.source.path.file_name().unwrap_or_default().to_string_lossy();
        let said = (run.stdout.clone() + &run.stderr)
            .replace(&format!("{}{}", self.folder.display(), std::path::MAIN_SEPARATOR), "");
        if run.succeeded() { Ok(()) } else { Err(NotBuilt::CompileError(said.replace(file, &name))) }
    }

    fn native(&self, file: &str, compilers: &[&str], standard: &str) -> Result<Launch, NotBuilt> {
        let mut command = Command::new(find(compilers)?);
        let binary = self.folder.join(format!("solution{}", std::env::consts::EXE_SUFFIX));
        fs::write(self.folder.join(file), &self.source.text)?;
        command
            .args([file, standard, "-O2", "-w", "-DONLINE_JUDGE", "-lm", "-iquote"])
            .arg(self.source_folder())
            .arg("-o")
            .arg(&binary);
        self.compile(command, file)?;
        Ok(Launch::new(binary))
    }

    fn python(&self) -> Result<Launch, NotBuilt> {
        const FILE: &str = "solution.py";
        const CHECK_SYNTAX: &str =
            "import sys; sys.tracebacklimit = 0; compile(open('solution.py', 'rb').read(), 'solution.py', 'exec')";
        let (python, modules) = self.real_python()?;
        // Python decodes a file that declares its encoding, and must get that file as it is.
        let declares = pattern(r"^(?:.*\n)?[ \t]*#.*coding[:=][ \t]*(?i:cp949|ms949|euc|uhc|ks|latin|iso)")
            .is_match(&self.source.text);
        let bytes = if declares && !self.source.bytes.contains(&0) {
            self.source.bytes.clone()
        } else {
            self.source.text.clone().into_bytes()
        };
        fs::write(self.folder.join(FILE), &bytes)?;
        let mut check = Command::new(&python);
        check.args(["-B", "-c", CHECK_SYNTAX]).env("PYTHONUTF8", "1");
        self.compile(check, FILE)?;

        let mut launch = Launch::new(python);
        // `-B` keeps `__pycache__` away from the modules beside the source.
        launch.arguments = vec!["-B".into(), FILE.into()];
        // Last, so that a `copy.py` in the source's folder does not hide Python's own.
        let modules = std::env::join_paths(modules.into_iter().chain([self.source_folder().to_owned()]));
        launch.environment = vec![("PYTHONUTF8", "1".into()), ("PYTHONPATH", modules.unwrap_or_default())];
        launch.script = Some((FILE, bytes));
        Ok(launch)
    }

    /// Goes past version managers' shims, which take longer to start than Python does.
    /// Also tells where it looks for modules.
    fn real_python(&self) -> Result<(PathBuf, Vec<PathBuf>), NotBuilt> {
        const NAMES: [&str; 4] = ["python3", "python", "py", "pypy3"];
        for python in NAMES.iter().filter_map(|name| which::which(name).ok()) {
            let mut ask = Command::new(python);
            ask.args(["-c", "import sys; print(sys.executable, *filter(None, sys.path), sep='\\n')"])
                .env("PYTHONUTF8", "1");
            let said = self.run(ask)?.stdout;
            let mut paths = said.lines().map(PathBuf::from);
            if let Some(real) = paths.next().filter(|real| real.is_file()) {
                return Ok((real, paths.collect()));
            }
        }
        Err(missing(&NAMES).into())
    }

    fn javascript(&self) -> Result<Launch, NotBuilt> {
        let node = find(&["node", "nodejs"])?;
        let is_module = self.source.path.extension().is_some_and(|extension| extension == "mjs")
            || pattern(r"(?m)^\s*(?:import\s*[\s{*]|export\s)").is_match(&self.source.code(false));
        let file = if is_module { "solution.mjs" } else { "solution.cjs" };
        fs::write(self.folder.join(file), &self.source.text)?;
        let mut check = Command::new(&node);
        check.args(["--check", file]);
        self.compile(check, file)?;

        let mut launch = Launch::new(node);
        launch.arguments = vec![file.into()];
        launch.script = Some((file, self.source.text.clone().into_bytes()));
        Ok(launch)
    }
}

pub(super) fn find(names: &[&str]) -> Result<PathBuf, Message> {
    let found = names.iter().find_map(|name| std::path::absolute(which::which(name).ok()?).ok());
    found.ok_or_else(|| missing(names))
}

fn missing(names: &[&str]) -> Message {
    msg!("check-missing-toolchain", tool = names[0])
}
