## Reading a script

read-failed = cannot read it: { $reason }
read-too-large = it is larger than the limit of { $limit } MiB
read-binary = it is a binary file; expected text in UTF-8, UTF-16 or CP949
read-empty = it is empty; expected gears of eight teeth, such as 10101100
read-no-gears = there are no gears in it; expected lines of eight teeth, such as 10101100
read-moves-without-gears = it has moves but no gears; put the gears first, or open it in the window to run it on the gears there
read-header-too-long = { $format } has no number here; expected a gear
read-missing-gear-count = expected the number of gears before these gears
read-missing-swea-header = expected the count of moves before these gears, and the number of cases before the first case
read-move-count-first = a count of moves alone before the gears is no known format; put it after the gears
read-zero-gears = a row needs at least one gear; expected a number from 1 up
read-bad-count = “{ $found }” is not a count; expected a whole number, 0 or more
read-count-too-large = the count { $found } is past the limit of { $limit }
read-bad-pole = “{ $found }” is not a pole; expected 0 or 1 (or N or S)
read-tooth-count = expected 8 teeth on this gear, but found { $found }
read-few-gears = expected { $wanted } gears, but found only { $found }
read-many-gears = this is one gear too many; expected moves after gear { $wanted }
read-fifth-gear = this is a fifth gear; expected moves here, or the number of gears on the first line
read-try-swea = { $problem }. If this is a SWEA case without its first line, put a line with 1 above it
read-no-such-gear = there is no gear { $found }; expected a gear from 1 to { $gears }
read-bad-direction = “{ $found }” is not a direction; expected 1 or -1 (or cw or ccw)
read-not-a-move = “{ $found }” is not a move; expected a gear and a direction, such as 3 -1. Start a comment with #
read-half-move = “{ $found }” is only half a move; expected a direction after it, 1 or -1
read-few-moves = the count of moves is { $count }, but the case ends after { $found }
read-too-many-moves = there are more moves than the limit of { $limit }
read-stray-among-moves = “{ $found }” stands alone; expected a move such as 3 -1, or a label such as “answer:” before it
read-extra-moves = the count of moves is { $count }, so { $extra ->
        [one] this move is
       *[other] the { $extra } moves from here on are
    } left out, as on the judges
read-case-count = the number of cases is given as { $count }, but { $found } { $found ->
        [one] follows
       *[other] follow
    }
read-wrong-answer = the stated answer is { $stated }, but the right one is { $answer }
read-maybe-swea = read as boj15662, but the teeth are spaced; if this is a SWEA case without its first line, put a line with 1 above it
read-stray-number = “{ $found }” belongs to no case, and was passed over
read-passed-over = “{ $found }” was passed over, but may be a move or a count. Write each move like 3 -1, and start a comment with #
read-contrary = “{ $found }” was passed over, but may change the move before it. Give the direction as 1 or -1, and start a comment with #
read-taken-as-move = “{ $found }” was read as the move { $cause }. If that is not what it means, write the move like 3 -1, or start a comment with #
read-taken-as-move-count = “{ $found }” was read as the count of moves. If it is not, start its line with #
read-taken-as-gear-count = this 4 was read as the number of gears, so the format is boj15662. If it is part of a title, start its line with #
read-not-taken-as-gear-count = this 4 was read as part of a title, so the format is boj14891. If it is the number of gears, give it a line of its own
read-case-without-moves = these gears have no moves, and were read as a case of their own. If they are a note, start their lines with #
read-gears-in-notes = these gears make no whole case, so all from here on was passed over as notes
read-gears-out-of-order = gear { $found } comes after gear { $last }; list the gears in order, from the left
read-too-many-gears = there are more gears than the limit of { $limit }
read-more-warnings = and { $count } more

## Writing a script

write-no-fit = { $format } takes exactly 4 gears, but case { $case } has { $gears }; boj15662 takes any number
write-past-limits = { $format } gives 1 to { $most_moves } moves and at most { $most_gears } gears; here there are { $moves } and { $gears }
write-many-cases = there are { $cases } cases, but { $format } gives a program at most { $most } in a run
