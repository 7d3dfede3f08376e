## Building and running a learner's program

check-unreadable = { $path }: { $problem }
check-unknown-language = { $path } is not a Python, C, C++, Java or JavaScript file; check any other program with: gears check -- COMMAND
check-other-language = { $path } is { $language }, which gears does not build. Any program can be checked with gears check -- COMMAND. For this one, type:{ $commands }
check-no-command = there is no program called { $program }
build-stopped = { $tool } was stopped: a build may take { $seconds } s and { $memory }
tool-missing = this source needs { $tool }, which was not found. { $advice }
tool-broken = { $path } cannot build and run even a trivial program, so your source is not at fault. It said: “{ $said }”. { $advice }
install-package = Install it with your package manager. On Debian or Ubuntu: sudo apt install { $package }
install-download = Install { $name } from { $site }
install-apple-tools = Install Apple's command line tools. In Terminal, type: xcode-select --install
install-windows-compiler = Install Visual Studio with “Desktop development with C++”, or Dev-C++, or GCC from https://www.msys2.org/

## Limits

limit-memory = It used more than { $limit } of memory. Look for a loop that adds to a list and never ends, or an array that is far too large.
limit-output = It printed more than { $limit }. Look for a print inside a loop that never ends.
limit-errors = It printed more than { $limit } to standard error. Look for a debug print inside a loop that never ends.
limit-files = It wrote more than { $limit } to files. Look for a write inside a loop that never ends.

## gears doctor

doctor-title = Compilers on this computer
doctor-looking = Trying each with a tiny program…
doctor-ready = ready
doctor-broken = does not work
doctor-missing = not found
doctor-version = Version: { $version }
doctor-path = Path: { $path }
doctor-said = It said: { $said }
doctor-only-yours = You need only the language that you write in.

## Why a program crashed

cause-input-ended = It tried to read more after the input had ended. Count what it reads, and remove any read that only waits for a key.
cause-recursion-depth = The recursion went too deep. Either two gears keep turning each other, or a long row needs more depth than is allowed: use a loop, or in Python, sys.setrecursionlimit.
cause-large-local = It ran out of stack within a few calls. Move large arrays out of the function, or make them static.
cause-missing-file = It opens a file that is not there. Read standard input instead.
cause-missing-module = It imports a module that is not there. The judge has only the standard library.
cause-bad-index = An index is outside its list or array. Gears count from 1 in the input, and the gears at the ends have only one neighbour.
cause-bad-number = What it read does not have the shape that it expected. Compare the order of its reads with the input.
cause-unknown-name = It uses a name that has no value there. Look for a spelling mistake, or a variable that is set on only some paths.
cause-division-by-zero = It divides by zero, with / or with %.
cause-no-value = It uses something that has no value (None, null or undefined). Look at where that came from.
cause-missing-return = A function that should return a value ends without return. Add one, or make the function void.
cause-bad-address = It touched memory that is not its own. The usual causes are an index outside an array, and recursion that never ends.

## Starting from the desktop

no-window-adapter-windows = no graphics adapter could be started (update your graphics driver, from Windows Update or its maker's site; or set WGPU_BACKEND=vulkan)
no-window-adapter-macos = there is no Metal adapter (it needs macOS 11 or later, and some virtual machines have none)
launcher-no-gears = Cannot start gears.exe: { $reason }. Extract the whole zip file first, and keep its two programs in one folder. If it is gone, a virus scanner may have removed it.
launcher-crashed = The window closed unexpectedly ({ $status }). Unsaved work opens again on the next start. If this keeps happening, update your graphics driver.
