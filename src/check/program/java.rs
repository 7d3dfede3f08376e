//! Builds Java, whatever the file, the class and the package are called.

use std::{
    fs, io,
    path::{Path, PathBuf},
    process::Command,
};

use memchr::memmem;

use super::{
    Launch,
    source::pattern,
    toolchain::{Builder, NotBuilt, find},
};

pub(super) fn build(builder: &Builder<'_>) -> Result<Launch, NotBuilt> {
    let (javac, java) = (find(&["javac"])?, find(&["java"])?);
    let public = public_class(&builder.source.code(false)).unwrap_or_else(|| "Main".to_owned());
    let file = format!("{public}.java");
    let classes = builder.folder.join("classes");
    fs::create_dir(&classes)?;
    fs::write(builder.folder.join(&file), &builder.source.text)?;
    // Without a UTF-8 locale, Java cannot name a class file in Hangul.
    let environment = if cfg!(target_os = "linux") { vec![("LC_ALL", "C.UTF-8".into())] } else { Vec::new() };

    let mut compile = Command::new(javac);
    compile.args(["-encoding", "UTF-8", "-nowarn", "-proc:none", "-d", "classes", &file]).envs(environment.clone());
    builder.compile(compile, &file)?;

    let mut mains = Vec::new();
    find_mains(&classes, PathBuf::new(), &mut mains)?;
    mains.sort_by_key(|class| (class.file_stem().is_none_or(|name| name != public.as_str()), class.clone()));
    let main =
        mains.first().map_or(public, |class| class.with_extension("").to_string_lossy().replace(['/', '\\'], "."));

    let mut launch = Launch::new(java);
    // The first three shorten the start, which is most of a run.
    let options =
        ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xss16m", "-Dfile.encoding=UTF-8", "-cp"];
    launch.arguments = options.map(Into::into).into_iter().chain([classes.into(), main.into()]).collect();
    launch.environment = environment;
    Ok(launch)
}

/// The public top-level type, which the file must be named after. `code` has no comments or strings.
fn public_class(code: &str) -> Option<String> {
    let declaration = pattern(r"\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+([\w$]+)");
    let is_top_level = |at: usize| code[..at].matches('{').count() == code[..at].matches('}').count();
    declaration
        .captures_iter(code)
        .filter_map(|found| found.get(1))
        .find(|name| is_top_level(name.start()))
        .map(|name| name.as_str().to_owned())
}

/// Adds the class files under `root/folder` whose constant pool holds the name `main`.
fn find_mains(root: &Path, folder: PathBuf, mains: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(root.join(&folder))? {
        let entry = entry?;
        let path = folder.join(entry.file_name());
        if entry.file_type()?.is_dir() {
            find_mains(root, path, mains)?;
        } else if memmem::find(&fs::read(entry.path())?, b"\x01\x00\x04main").is_some() {
            mains.push(path);
        }
    }
    Ok(())
}
