# The lines of a learner's source that may be at fault. Each `suspect-` message is a whole sentence.
# `suspect-then` joins an `action-`, which says what a line did, to a `symptom-`.

topic-suspects = Lines to look at
phase-finding-lines = Looking for the faulty line
trace-impossible = We cannot follow this program line by line, because it does not compile with our calls added to it. You can still check it.
trace-not-trusted = Your program answered differently when we followed it line by line, so we do not use that run. This usually means that it reads outside an array, or uses a variable that has no value yet.

suspect-compares = Line { $line } compares tooth { $left_tooth } of gear { $left_gear } with tooth { $right_tooth } of gear { $right_gear }.
suspect-not-facing = { $seen } They do not face each other: it should be 2 and 6.
suspect-not-neighbours = { $seen } They do not face each other: it should be tooth 2 of one gear and tooth 6 of the next.
suspect-decides-by-tooth = Line { $line } decides by tooth { $tooth } of gear { $gear }. In this move, it is tooth { $facing } that says whether that gear turns.
suspect-else = The program takes the else on line { $line }, and then { $symptom }.
suspect-leads-outside = Line { $line } leads to line { $access }, which reaches outside an array.
contact-of-gears = gears { $left } and { $right }
suspect-reads-turned = Line { $line } reads gear { $gear } after line { $turning_line } has turned it. Compare first, then turn.
suspect-turns-early = Line { $line } turns gear { $gear } before line { $reading_line } has compared it.
suspect-unlike-stays = Line { $line } compares the facing teeth of { $contact }, which differ, yet gear { $gear } stays. It turns if they are made alike.
suspect-like-turns = Line { $line } compares the facing teeth of { $contact }, which are alike, yet gear { $gear } turns.
suspect-skipped = Line { $line } does not run here, and { $symptom }.
suspect-compares-elsewhere = Line { $line } compares teeth on this side in other moves, but here { $symptom }.
suspect-short-loop = In every move that we tried on four gears, the loop on line { $line } { $rounds ->
        [0] never goes round
        [one] goes round only once
       *[other] goes round only { $rounds } times
    }. Here { $symptom }.
suspect-never-moves = The loop on line { $line } ends, and tooth { $place } of gear { $gear } has not been replaced.
suspect-misplaces = Line { $line } puts tooth { $tooth } of gear { $gear } at index { $place }, where tooth { $right } belongs.
suspect-saves = Line { $line } puts aside tooth { $tooth } of gear { $gear }, which then ends in the wrong place.
suspect-leftover = Line { $line } uses { $name }, which still holds something from before this move. The same move is right when it is the only one.
suspect-leftover-value = Line { $line } uses { $name }, which is { $value } and still holds something from before this move. The same move is right when it is the only one.
suspect-sets-leftover = Line { $line } sets { $name } before this move begins.
suspect-parts = Line { $line } goes another way than it does when this move is the only one, on the same gears.
suspect-skips-move = The loop on line { $line } ends before move { $nth } is made.
suspect-scores-tooth = Line { $line } reads tooth { $tooth } of gear { $gear } for the score. It should read tooth 0, which is on top.
suspect-never-scores = Line { $line } finishes, and the top tooth of gear { $gear } has made no difference to the score.
suspect-prints = Line { $line } prints “{ $text }”, which is not the answer.
suspect-defines = Line { $line } defines { $name }, which line { $user } uses.
suspect-leads-to-crash = Line { $line } decides when line { $crash } runs, which is where the program crashes.
suspect-crashes = The program crashes on line { $line }.
suspect-crashes-with = The program crashes on line { $line }: { $error }
suspect-on-other-input = On another input: { $seen }
suspect-endless-loop = The loop on line { $line } was still going round when we stopped the program, after { $steps } steps.
suspect-out-of-bounds = Line { $line } reads or writes outside an array on this input.
suspect-warning = The compiler warns of line { $line }: { $words }

suspect-then = { $action }, and then { $symptom }.
action-changes-gear = Line { $line } changes gear { $gear }
action-calls = Line { $line } calls { $call }
action-decides = Line { $line } sends the program on to line { $next }
action-sets = Line { $line } sets { $values }
action-keeps = Line { $line } does not change { $names }
action-returns = Line { $line } returns { $value }
action-prints = Line { $line } prints { $text }
action-runs = Line { $line } runs

symptom-stays = gear { $gear } stays, though it should turn
symptom-turns = gear { $gear } turns, though it should stay
symptom-wrong-way = gear { $gear } ends up turned the wrong way
symptom-too-far = gear { $gear } ends up turned too far
symptom-damaged = gear { $gear } ends up with the wrong teeth
symptom-misread = gear { $gear } differs from the input before any move
symptom-wrong-comparison = line { $line } compares the wrong teeth
symptom-unread = the facing teeth of gears { $left } and { $right } are never compared
symptom-past-slip = gear { $gear } turns, though the contact between gears { $left } and { $right } slips
symptom-skipped-move = move { $nth } is never made
symptom-score = the score is wrong
symptom-crash = the program crashes
symptom-runaway = the calls go { $depth } deep without returning
symptom-endless = the loop on line { $line } goes round again
