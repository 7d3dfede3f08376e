//! How each language prints an uncaught error: where the message starts, and where the line stands.

use std::sync::LazyLock;

use regex::Regex;

use crate::check::program::{kind::SourceKind, pattern::pattern, source::Source};

// In each of these patterns, the group that takes part in a match starts where the message does.
static PYTHON_ERROR: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"(?m)^  File ".*\n(?:[ \t].*\n)*(\S)"#));
static JAVA_ERROR: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r#"(?m)(?:Exception in thread ".*?" |^Caused by: )(?:java\.[a-z]+\.)?(\S)"#)
});
static JAVASCRIPT_ERROR: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?m)^(\w*Error\b.*\n)(?:.*\n){0,8}?\s+at "));
// On Windows, `abort` may exit with 3 as any program can, so only its message gives it away.
static NATIVE_ERROR: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?:runtime error: |ERROR: |terminate called after throwing an instance of |uncaught exception of type )(\S)|(Assertion |terminate called without|This application has requested the Runtime)",
    )
});

/// The rest of `stderr`, from the message of the last error that this language would have printed.
pub fn last_error_onward(stderr: &str, kind: SourceKind) -> Option<&str> {
    let error = match kind {
        SourceKind::Python => &PYTHON_ERROR,
        SourceKind::Java => &JAVA_ERROR,
        SourceKind::JavaScript => &JAVASCRIPT_ERROR,
        SourceKind::C | SourceKind::Cpp => &NATIVE_ERROR,
    };
    let last_match = error.captures_iter(stderr).last()?;
    let message_start = last_match.iter().skip(1).flatten().next()?;
    Some(&stderr[message_start.start()..])
}

/// As [`last_error_onward`], for a program whose language is not known.
pub fn last_error_onward_in_any_language(stderr: &str) -> Option<&str> {
    SourceKind::ALL
        .into_iter()
        .find_map(|kind| last_error_onward(stderr, kind))
}

/// The first line of the message of the last error in `stderr`.
pub fn uncaught_error(stderr: &str) -> Option<String> {
    let error = last_error_onward_in_any_language(stderr)?;
    error.lines().next().map(str::to_owned)
}

/// The number of the innermost line of `source` that the trace in `stderr` names.
pub fn innermost_line(stderr: &str, source: &Source) -> Option<usize> {
    let file_name = regex::escape(&source.file_name());
    if source.kind == SourceKind::Python {
        // Python lists the innermost call last.
        let place = pattern(&format!(r#"File "(?:.*[/\\])?{file_name}", line (\d+)"#));
        return place.captures_iter(stderr).last()?[1].parse().ok();
    }
    // The other languages list it first. Java and Node may have printed earlier traces too, so we
    // look under the last error before we look anywhere else.
    let place = pattern(&format!(r"(?m)(?:^|[\s(/\\]){file_name}(?::|, line )(\d+)"));
    if !source.kind.is_c_or_cpp()
        && let Some(last_trace) = last_error_onward(stderr, source.kind)
        && let Some(found) = place.captures(last_trace)
    {
        return found[1].parse().ok();
    }
    place.captures(stderr)?[1].parse().ok()
}

/// Whether the language's runtime gave up for want of memory before we saw the limit passed.
pub fn ran_out_of_memory(stderr: &str) -> bool {
    const SIGNS: [&str; 7] = [
        "\nMemoryError",
        "java.lang.OutOfMemoryError",
        "std::bad_alloc",
        "JavaScript heap out of memory",
        "Fatal JavaScript invalid size error",
        "Fatal JavaScript out of memory",
        "Array buffer allocation failed",
    ];
    SIGNS.iter().any(|sign| stderr.contains(sign))
}
