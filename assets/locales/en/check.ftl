## Checking a solution

phase-building = Building
phase-finding-format = Finding the format
phase-trying = Trying inputs
phase-naming = Comparing with known mistakes
phase-shrinking = Shrinking the input
verdict-pass = No mistake found
verdict-wrong-answer = Wrong answer
verdict-crash = The program crashed
verdict-timeout = Time limit exceeded
verdict-memory-limit = Memory limit exceeded
verdict-output-limit = Too much output
verdict-compile-error = The source does not compile
verdict-needs-file = The program opens a file of its own
check-cannot-run = cannot run the program: { $reason }
check-internal-error = the check stopped on a bug in Magnetic Gears, not in your program: { $reason }
check-conditions = Format { $format } ({ $basis }), seed { $seed }, { $runs } { $runs ->
        [one] run
       *[other] runs
    }
check-format-given = as given
check-format-found = found by trying the program
check-format-assumed = a guess; --format sets it
check-input = Input
check-input-cut = Input (the start of it; --save DIR writes it whole)
check-expected = Expected
check-printed = Printed
check-nothing = (nothing)
check-passed = Right on all { $inputs } inputs: { $cases } cases and { $moves } moves, with all 40 combinations of driver, direction and span, and the largest legal sizes. That is good evidence, but no proof.
check-needs-file = Line { $line } opens a file that is not there. Read standard input instead, or input.txt or sample_input.txt, which are provided.
check-timed-out = It did not finish in { $seconds } s, on either of two tries.
check-crashed = It ended with { $status }.
check-only-exit-code = The answer is right, but the program ended with { $status }, which a judge counts as an error. End main with return 0.
check-extra-output = The right answer is there, among other output. Remove the debug lines, or print them to standard error.
check-missing-tags = The scores are right, but “#t” is missing: each line starts with # and the number of its case, as in “#1 10”.
check-named = It behaves like “{ $title }” ({ $id }): agrees on { $inputs } of { $inputs } inputs.
check-unnamed = No known mistake fits all of its outputs. Compare your own prints with the moves of this input, in the window or with gears trace.
check-skipped-cases = Given cases left out, as outside the judge's limits or too many: { $count }.
