//! A learner's source file, and what can be told from reading it.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use regex::{Captures, Regex};

use crate::{
    locale::{Message, msg},
    printable, script,
};

/// The files that a program finds its input in, besides standard input.
pub const INPUT_FILES: [&str; 2] = ["input.txt", "sample_input.txt"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SourceKind {
    Python,
    C,
    Cpp,
    Java,
    JavaScript,
}

impl SourceKind {
    pub const EXTENSIONS: [(&str, Self); 10] = [
        ("py", Self::Python),
        ("c", Self::C),
        ("cpp", Self::Cpp),
        ("cc", Self::Cpp),
        ("cxx", Self::Cpp),
        ("c++", Self::Cpp),
        ("java", Self::Java),
        ("js", Self::JavaScript),
        ("cjs", Self::JavaScript),
        ("mjs", Self::JavaScript),
    ];

    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::EXTENSIONS.into_iter().find(|(known, _)| extension.eq_ignore_ascii_case(known)).map(|(_, kind)| kind)
    }

    /// Baekjoon's two seconds, with the allowance that it made for each language.
    pub fn time_limit(self) -> Duration {
        Duration::from_secs(match self {
            Self::C | Self::Cpp => 2,
            Self::Java => 5,
            Self::Python | Self::JavaScript => 8,
        })
    }
}

pub struct Source {
    /// Absolute.
    pub path: PathBuf,
    pub kind: SourceKind,
    pub bytes: Vec<u8>,
    pub text: String,
}

/// A line of source that names a file which the program will not find.
#[derive(Clone, Debug, PartialEq)]
pub struct ForeignFile {
    pub line: usize,
    pub text: String,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self, Message> {
        let failed = |problem: script::Diagnostic| msg!("check-unreadable", path = path, problem = problem.message);
        let bytes = script::read_file(path, |_| true).map_err(failed)?;
        let kind = SourceKind::of(path).ok_or_else(|| msg!("check-unknown-language", path = path))?;
        let text = script::decode(&bytes).map_err(failed)?.replace("\r\n", "\n").replace('\r', "\n");
        Ok(Self { path: std::path::absolute(path).unwrap_or_else(|_| path.to_owned()), kind, bytes, text })
    }

    /// The text with its comments blanked out, and its strings too unless `keep_strings`.
    pub fn code(&self, keep_strings: bool) -> String {
        let comment = match self.kind {
            SourceKind::Python => r#"#.*|"""(?s:.*?)"""|'''(?s:.*?)'''"#,
            _ => r"//.*|/\*(?s:.*?)\*/",
        };
        let blank = |found: &Captures<'_>| match found.name("string") {
            Some(string) if keep_strings => string.as_str().to_owned(),
            _ => format!(" {}", "\n".repeat(found[0].matches('\n').count())),
        };
        pattern(&format!("{comment}|(?<string>{STRING})")).replace_all(&self.text, blank).into_owned()
    }

    pub fn foreign_file(&self) -> Option<ForeignFile> {
        const OPENERS: &str = r"\b(?:f?open|freopen|f(?:re)?open_s|[io]?fstream\s*\w*|File|File(?:Input|Output)Stream|FileReader|FileWriter|readFile(?:Sync)?|openSync|createReadStream|Paths\.get|Path\.of|Path)\s*[({]";
        let code = self.code(true);
        let opener = pattern(&format!(r"{OPENERS}\s*[rfL]?"));
        let string = pattern(STRING);
        let file_name = pattern(r"(?i)\.(?:txt|in|inp|out|dat|csv)$");
        let openings: Vec<usize> = opener.find_iter(&code).map(|found| found.end()).collect();
        let is_foreign = |found: &regex::Match<'_>| {
            let name = &found.as_str()[1..found.len() - 1];
            let is_given = INPUT_FILES.contains(&name.trim_start_matches("./")) || name.starts_with("/dev/");
            !is_given && !openings.is_empty() && (openings.contains(&found.start()) || file_name.is_match(name))
        };
        // `__dirname + '/input.txt'` works, so a name like that is only blamed when no other is.
        let foreign = string
            .find_iter(&code)
            .filter(is_foreign)
            .min_by_key(|found| INPUT_FILES.iter().any(|name| found.as_str()[1..].starts_with(&format!("/{name}"))))?;
        let line = code[..foreign.start()].matches('\n').count();
        Some(ForeignFile { line: line + 1, text: printable::cut(self.text.lines().nth(line)?.trim(), 200) })
    }
}

const STRING: &str = r#""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`\n]*`"#;

#[expect(clippy::expect_used, reason = "the patterns are our own, and the tests run each of them")]
pub(super) fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("a valid pattern")
}

#[cfg(test)]
mod tests {
    use super::{SourceKind::*, *};

    fn foreign_line(kind: SourceKind, text: &str) -> Option<usize> {
        Source { path: PathBuf::new(), kind, bytes: Vec::new(), text: text.to_owned() }
            .foreign_file()
            .map(|file| file.line)
    }

    #[test]
    fn finds_the_line_that_names_another_file() {
        assert_eq!(foreign_line(Python, "import sys\nsys.stdin = open('input/14891.txt')"), Some(2));
        assert_eq!(foreign_line(Python, "'''\ntitle\n'''\nNAME = r'C:\\data\\a.in'\nopen(NAME)"), Some(4));
        assert_eq!(foreign_line(C, "/* a\nb */ int main() {\nfreopen(\"data\", \"r\", stdin);"), Some(3));
        assert_eq!(foreign_line(Cpp, "std::ifstream in(\"../input.txt\");"), Some(1));
        assert_eq!(foreign_line(Java, "\nSystem.setIn(new FileInputStream(\"res/input.txt\"));"), Some(2));
        assert_eq!(foreign_line(JavaScript, "fs.readFileSync(`./example.txt`)"), Some(1));
    }

    #[test]
    fn comments_and_the_files_that_are_given_do_not_count() {
        assert_eq!(foreign_line(Python, "# sys.stdin = open('a.txt')\nopen(0)\nopen('./input.txt', 'r')"), None);
        assert_eq!(foreign_line(JavaScript, "// readFileSync('a.txt')\nreadFileSync('/dev/stdin', 'utf8')"), None);
        assert_eq!(foreign_line(Python, "print('see notes.txt')"), None);
    }
}
