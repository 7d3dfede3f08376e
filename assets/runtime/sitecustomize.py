"""Serves the files that a checked program opens. See src/check/program/files.rs."""
import builtins
import io
import os
import sys

WORKING = os.getcwd()
RUN = os.path.dirname(WORKING)
FOLDERS = tuple(os.environ[name] for name in sorted(os.environ) if name.startswith("GEARS_SOURCE_FOLDER_"))
LIBRARIES = (os.path.dirname(os.__file__), *(folder for folder in sys.path if folder.endswith("-packages")))
# These open a file on their caller's behalf.
GO_BETWEENS = ("sitecustomize", "pathlib", "codecs", "fileinput")
real_open, real_os_open, real_chdir = io.open, os.open, os.chdir


def learners_line() -> "int | None":
    """The source's line behind this call, 0 if it has none, and None if the call is a library's own."""
    frame = sys._getframe()
    while frame and frame.f_globals.get("__name__", "").split(".")[0] in GO_BETWEENS:
        frame = frame.f_back
    caller = frame.f_code.co_filename if frame else ""
    is_beside = caller.startswith(FOLDERS) and not caller.startswith(LIBRARIES)
    if not is_beside and os.path.basename(caller) != "solution.py":
        return None
    while frame and os.path.basename(frame.f_code.co_filename) != "solution.py":
        frame = frame.f_back
    return frame.f_lineno if frame else 0


def serve(file: object, writes: bool, appends: bool) -> object:
    """What to open in place of `file`."""
    line = learners_line()
    if line is None or not isinstance(file, (str, bytes, os.PathLike)):
        return file
    name = os.fsdecode(file)
    if name.endswith("dev/stdin"):
        return os.path.join(RUN, "stdin")
    is_device = os.name != "nt" and name.startswith(("/dev/", "/proc/", "/sys/"))
    is_kept_log = appends and os.path.isabs(name) and os.path.isdir(os.path.dirname(name))
    is_real = name.endswith(".py") or os.path.exists(os.path.join(RUN, os.pardir, "reads-are-real"))
    if is_device or is_kept_log or (not writes and is_real):
        return file
    stand_in = name[2:] if name.startswith("./") else name
    if not stand_in.strip(".") or not all(c.isalnum() and c < "\x80" or c in "._-" for c in stand_in):
        stand_in = "file-%d" % (int.from_bytes(stand_in.encode("utf-8", "replace"), "big") % 1000000007)
    shown = "".join(c if c >= " " else repr(c)[1:-1] for c in name)
    with real_open(os.path.join(RUN, "opened"), "a", encoding="utf-8", errors="replace") as journal:
        print("write" if writes else "read", line, stand_in, shown, sep="\t", file=journal)
    path = os.path.join(WORKING, stand_in)
    return path if writes or os.path.exists(path) else os.path.join(RUN, "stdin")


class Open:
    """An object, because a function would become a method where a class keeps `open`, as one in pathlib does."""

    def __call__(self, file: object, mode: str = "r", *arguments: object, **options: object) -> object:
        served = serve(file, writes=any(letter in mode for letter in "wax"), appends="a" in mode)
        if served is not file:
            options.pop("opener", None)
        return real_open(served, mode, *arguments, **options)


class OsOpen:
    def __call__(self, path: object, flags: int, *arguments: object, **options: object) -> int:
        served = serve(path, writes=bool(flags & (os.O_WRONLY | os.O_CREAT)), appends=bool(flags & os.O_APPEND))
        return real_os_open(served, flags, *arguments, **options)


def chdir(path: object) -> None:
    """The folder may not be there, and its files are served from anywhere."""
    if learners_line() is None:
        real_chdir(path)


builtins.open = io.open = Open()
os.open, os.chdir = OsOpen(), chdir
# Last, so that a `copy.py` in the source's folder does not hide Python's own.
sys.path.extend(FOLDERS)
