## Starting the window

no-window = cannot open the window: { $problem }. gears solve FILE and the other subcommands work without one.
no-window-built = this build has none (it was made with --no-default-features)
no-window-display = there is no display (on Linux it needs X11 or XWayland, and DISPLAY set)
no-window-adapter = there is no Vulkan, Metal or Direct3D adapter (on Debian and Ubuntu, install libvulkan1 and mesa-vulkan-drivers)
no-window-library = the system library { $library } is missing (on Debian and Ubuntu, install libxkbcommon-x11-0, libx11-xcb1, libxcursor1 and libxi6)
no-window-other = the system says: { $detail }
window-failed = the window closed because of a graphics error; unsaved work opens again on the next start

## Menus

menu-file = File
menu-edit = Edit
menu-play = Play
menu-view = View
menu-examples = Examples
menu-help = Help
menu-recent = Recent files
command-new = New
command-new-random = New random
command-open = Open…
command-open-path = Open by path…
command-recover = Recover…
command-save = Save
command-save-as = Save as…
command-export = Export a picture…
command-check = Check my solution…
command-check-again = Check again
command-check-close = Close the check
command-quit = Quit
command-undo = Undo
command-redo = Redo
command-copy = Copy the case
command-paste = Paste a script
command-turn = Selected gear clockwise
command-turn-back = Selected gear the other way
command-reverse-move = Reverse this move
command-delete-move = Delete this move
command-clear-moves = Clear all moves
command-edit-poles = Edit poles
command-add-gear = Add a gear
command-remove-gear = Remove a gear
command-play = Play or pause
command-forward = Step forward
command-back = Step back
command-to-start = To the start
command-to-end = To the end
command-faster = Faster
command-slower = Slower
command-next-case = Next case
command-previous-case = Previous case
command-zoom-in = Zoom in
command-zoom-out = Zoom out
command-fit = Fit the whole row
command-usual-zoom = Usual size
command-go-to-gear = Go to gear…
command-next-gear = Select the next gear
command-previous-gear = Select the previous gear
command-dismiss = Dismiss notices
command-keys = All keys
language-system = The system's language
language-korean = Korean

## Examples and names

example-cascade = Two-way cascade
example-slip = A slip stops the chain
example-no-way-back = No way back
example-longer-row = A longer row
lesson-cascade = The first move spreads both ways, and the direction flips at every contact.
lesson-slip = Gears 3 and 4 would drive each other, but move 1 never gets past the slip before them.
lesson-no-way-back = Move 2 is the opposite of move 1, yet the start does not come back: the contacts have changed.
lesson-longer-row = BOJ 15662 takes any number of gears, and each S on top is worth 1.
name-new = Untitled
name-pasted = Pasted
name-counter-example = Counter-example
window-title = { $name } — move { $position }/{ $moves } — score { $score } — Magnetic Gears

## The stage

score = Score
score-counted = with S on top
score-final = After the last move
stated-agrees = ✓ as the script says
stated-differs = ✗ the script says { $stated }
hint = Click: clockwise   ·   Right-click: counter-clockwise   ·   Drop or paste a script   ·   F1: all keys
hint-editing = A: add a gear   ·   Shift+A: remove one   ·   E: done
overview = Gears { $first }–{ $last } of { $gears }   ·   Wheel: zoom   ·   Drag: pan   ·   F: fit   ·   G: go to
clockwise = clockwise
counter-clockwise = counter-clockwise
story-alone = Gear { $gear } turns { $direction } alone
story-pair = Gear { $gear } { $direction } turns gear { $other } the other way
story-chain = Gear { $gear } { $direction } turns gears { $first } to { $last }
story-one-stop = { $turning }; gear { $gear } stays, because { $pole } faces { $pole }.
story-two-stops = { $turning }; gear { $left } stays ({ $left_pole } faces { $left_pole }), and so does gear { $right } ({ $right_pole } faces { $right_pole }).
story-no-stop = { $turning }; the poles differ at every contact.
story-only-gear = { $turning }; it has no neighbours.
story-move = Move { $position }: { $what }
story-next = Next: { $what }
story-end = That was the last move, so the answer is { $score }.
story-no-moves = There are no moves yet. Click a gear to turn it.
story-editing = This is the starting position. Click a tooth to flip its pole.
story-wrong-way = They part at move { $position }: gear { $gear } should turn { $right }, but your program turns it { $wrong }.
story-wrong-stay = They part at move { $position }: gear { $gear } should turn { $right }, but your program leaves it.
story-wrong-turn = They part at move { $position }: gear { $gear } should stay, but your program turns it { $wrong }.
story-wrong-teeth = They part at move { $position }: gear { $gear } should become { $right }, but your program makes it { $wrong }.
story-negative-index = At move { $position } your program's index for the top tooth goes negative. From here on, anything can happen.
story-wrong-score = After move { $position } the gears stand right and the score is { $right }, but your program counts { $wrong }.
lane-right = The rule: score { $score }
lane-wrong = Your program, as { $mistake }: score { $score }

## The panels

case-summary = { $format } · { $gears } { $gears ->
        [one] gear
       *[other] gears
    } · { $moves } { $moves ->
        [one] move
       *[other] moves
    }
case = Case
speed = Speed { $speed }×
list-move = Move
list-turns = Turns
list-start = start
list-row = Go to move { $position }
edit-done = Done editing
edit-bits-hint = Eight poles, clockwise from 12 o'clock: 0 is N and 1 is S.
edit-remove-this = Remove gear { $gear } and its moves
check-offer = Checking builds and runs this program with your own rights. It is not sandboxed.
check-run = Check it
check-show = Show the input
check-watching = Saving the source checks it again.

## Notices

notices-more = Earlier notices: { $count }
notice-copied = Copied this case as { $format } input
notice-done-but = { $done }. Note: { $warning }
notice-nothing-to-paste = There is no text on the clipboard.
notice-moves-only = That script has only moves, so they run on these gears, in place of the moves that were here.
notice-row-too-long = the window shows up to { $limit } gears, and this row has { $gears }; gears solve FILE gives the answer for up to a million
notice-file-gone = { $path } is no longer there. What you see is kept as unsaved work.
notice-recovered = This is your unsaved work from last time.
notice-draft-in-use = Another window is working on that, so it was not discarded.
notice-draft-not-kept = Unsaved work cannot be kept for recovery: { $reason }. Save it before you close.
notice-settings-not-kept = The settings cannot be kept: { $reason }.
notice-set-aside = A stored file could not be read, and was set aside as { $path }
notice-no-hangul-font = Korean needs a Hangul font, and none was found. Install one (on Debian and Ubuntu, fonts-nanum) and start again.
notice-no-file-dialog = No file dialog opened. Type the path instead.

## Dialogs

job-opening = Opening { $name }
job-working-out = Working out the moves
job-saving = Saving
job-exporting = Drawing the picture
job-recovering = Recovering unsaved work
cancel = Cancel
close = Close
open = Open
browse = Browse…
discard = Discard
go-to-title = Go to gear (1 to { $gears })
go-to = Go
offer-format-title = Change the format?
offer-format = { $format } has exactly four gears. BOJ 15662 takes any number, and its score is the count of gears with S on top.
offer-format-accept = Change to BOJ 15662
changed-title = The file has changed
changed = { $path } has changed on disk, and you have unsaved work here. If you reload, your work is one undo away.
changed-reload = Reload
changed-keep = Keep mine
drops-notes-title = Drop the file's notes?
drops-notes = { $path } has comments, labels or answers. Saving writes clean judge input, without them.
replace-title = Replace the file?
replace = { $path } already exists, and what it holds would be lost.
replace-accept = Replace
path-open-title = Open a script
path-open-hint = Type its path, or drop the file on the window.
path-check-title = The path of your solution
save-as-title = Save as
save-as-misfit = This format takes exactly four gears.
export-title = Export a picture
export = Export
export-gears = Gears
export-moves = Moves
export-move = After move
export-too-large = A picture holds at most { $gears } gears, and a GIF { $moves } moves. Choose a shorter range.
recover-title = Unsaved work
recover-nothing = There is nothing to recover.
minutes-ago = { $count } min ago
hours-ago = { $count } hours ago
days-ago = { $count } days ago
keys-title = Keys of Magnetic Gears { $version }
keys-gears = Gears
keys-clockwise = Clockwise
keys-click = Click, 1–9
keys-counter-clockwise = The other way
keys-right-click = Right-click, Shift+1–9
keys-zoom-and-pan = Zoom and pan
keys-wheel-and-drag = Wheel, drag
keys-menus = Menus and buttons
