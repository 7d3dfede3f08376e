//! Unsaved work, one file a document: a line of JSON, and then the cases as text.

use std::{
    fs::{self, File, TryLockError},
    io::{self, BufRead, BufReader, Read, Write},
    path::PathBuf,
    time::{SystemTime, UNIX_EPOCH},
};

use serde::{Deserialize, Serialize};

use super::{SetAside, Stamp, Store, atomic};
use crate::model::{Format, Random};

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DraftId(String);

impl DraftId {
    pub fn unique() -> Self {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        Self(format!("{}-{:08x}", now.as_millis(), Random::fresh_seed()))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DraftHeader {
    pub name: String,
    /// The file that the work belongs to, as it was last seen.
    pub path: Option<PathBuf>,
    pub stamp: Option<Stamp>,
    pub annotated: bool,
    pub format: Format,
    /// The open case, from 0, and the position in it.
    pub case: usize,
    pub position: usize,
    /// One for each case.
    pub expected: Vec<Option<u32>>,
}

#[derive(Serialize, Deserialize)]
struct FirstLine {
    version: u32,
    /// Of the text that follows. A file that was cut short might otherwise read as fewer moves.
    bytes: usize,
    #[serde(flatten)]
    header: DraftHeader,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DraftSummary {
    pub id: DraftId,
    pub header: DraftHeader,
    pub written: SystemTime,
}

/// Marks a draft as belonging to a running window. The system lets go of it when that window dies.
pub struct Claim(#[expect(dead_code, reason = "it is only held, for its lock")] Option<File>);

impl Store {
    fn draft_folder(&self) -> PathBuf {
        self.data.join("unsaved")
    }

    fn draft_path(&self, id: &DraftId, extension: &str) -> PathBuf {
        self.draft_folder().join(format!("{}.{extension}", id.0))
    }

    /// `None` if a window has it already. Where locks do not work, every claim succeeds.
    pub fn claim(&self, id: &DraftId) -> Option<Claim> {
        let lock =
            fs::create_dir_all(self.draft_folder()).and_then(|()| File::create(self.draft_path(id, "lock"))).ok();
        let is_taken = lock.as_ref().is_some_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)));
        (!is_taken).then_some(Claim(lock))
    }

    pub fn write_draft(&self, id: &DraftId, header: DraftHeader, cases: &str) -> io::Result<()> {
        fs::create_dir_all(self.draft_folder())?;
        atomic::write(&self.draft_path(id, "draft"), |out| {
            serde_json::to_writer(&mut *out, &FirstLine { version: VERSION, bytes: cases.len(), header })?;
            write!(out, "\n{cases}")
        })
    }

    pub fn remove_draft(&self, id: &DraftId) {
        for extension in ["draft", "lock"] {
            // A draft that stays is only offered again.
            let _ = fs::remove_file(self.draft_path(id, extension));
        }
    }

    /// Newest first, and the damaged ones that were met on the way.
    pub fn drafts(&self) -> (Vec<DraftSummary>, Vec<SetAside>) {
        let (mut drafts, mut damaged) = (Vec::new(), Vec::new());
        for entry in fs::read_dir(self.draft_folder()).into_iter().flatten().flatten() {
            let Some(id) = entry
                .file_name()
                .to_str()
                .and_then(|name| name.strip_suffix(".draft"))
                .map(|id| DraftId(id.to_owned()))
            else {
                continue;
            };
            let written = entry.metadata().and_then(|metadata| metadata.modified()).unwrap_or(UNIX_EPOCH);
            match self.open_draft(&id) {
                Some((header, _)) => drafts.push(DraftSummary { id, header, written }),
                None if entry.path().exists() => damaged.push(self.set_draft_aside(&id)),
                None => {}
            }
        }
        drafts.sort_by_key(|draft| std::cmp::Reverse(draft.written));
        (drafts, damaged)
    }

    pub fn read_draft(&self, id: &DraftId) -> Option<(DraftHeader, Vec<u8>)> {
        let (header, mut rest) = self.open_draft(id)?;
        let mut cases = Vec::new();
        rest.read_to_end(&mut cases).ok()?;
        Some((header, cases))
    }

    pub fn set_draft_aside(&self, id: &DraftId) -> SetAside {
        SetAside::file(&self.draft_path(id, "draft"))
    }

    fn open_draft(&self, id: &DraftId) -> Option<(DraftHeader, BufReader<File>)> {
        let file = File::open(self.draft_path(id, "draft")).ok()?;
        let size = file.metadata().ok()?.len();
        let mut reader = BufReader::new(file);
        let mut line = String::new();
        reader.read_line(&mut line).ok()?;
        let FirstLine { version, bytes, header } = serde_json::from_str(&line).ok()?;
        (version == VERSION && line.len().checked_add(bytes)? as u64 == size).then_some((header, reader))
    }
}
