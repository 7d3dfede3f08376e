## The known mistakes: a title, the wrong rule, and what to look for in the code

mistakes-both = { $first } + { $second }

mistake-direction-not-reset = Direction not reset between the sides
mistake-direction-not-reset-rule = The second pass starts from the direction in which the first pass ended.
mistake-direction-not-reset-advice = Look for a direction variable that both loops share, and set it back to the move's direction between them.

mistake-neighbour-turned-first = Follower turned before it is compared
mistake-neighbour-turned-first-rule = Each follower turns before it is compared with the gear beyond it.
mistake-neighbour-turned-first-advice = Look for a rotation inside the loop that compares. Decide every gear's direction first, then turn them all.

mistake-one-side-only = Only one side follows
mistake-one-side-only-rule = When the neighbour on one side turns, the other side is ignored.
mistake-one-side-only-advice = Look for an else, or an early return, between the left and the right check. Both sides can turn in one move.

mistake-offset-not-wrapped = Offset never wrapped around
mistake-offset-not-wrapped-rule = The top tooth is a running offset with 8 added once, so nine net clockwise turns make the index negative.
mistake-offset-not-wrapped-advice = Look for (k + offset + 8) % 8. Keep the offset itself between 0 and 7 after every turn.

mistake-compared-after-turning = Compared after turning
mistake-compared-after-turning-rule = The driver, and perhaps each follower too, turns first and is compared afterwards.
mistake-compared-after-turning-advice = Look for a rotation that comes before the comparison. Every contact is read before anything turns.

mistake-adjacent-only = Only the neighbours follow
mistake-adjacent-only-rule = Only the driver's two neighbours can follow.
mistake-adjacent-only-advice = Look for an if where a loop or a recursion should be: a gear that follows can drive the next.

mistake-no-stop = The chain does not stop
mistake-no-stop-rule = Gears beyond a contact that slips still turn when their own contact drives.
mistake-no-stop-advice = Look for a missing break where the poles are equal. Nothing beyond that contact turns.

mistake-no-alternation = Directions do not alternate
mistake-no-alternation-rule = Every follower turns opposite to the driver.
mistake-no-alternation-advice = Look for a direction that is negated once, outside the loop. It flips at every contact.

mistake-stale-directions = Directions left over from the last move
mistake-stale-directions-rule = The gears' directions survive into the next move.
mistake-stale-directions-advice = Look for an array of directions that is made once. Clear it at the start of every move.

mistake-left-skips-first = Gear 1 never follows
mistake-left-skips-first-rule = The pass to the left never reaches gear 1.
mistake-left-skips-first-advice = Look at the bound of the loop that goes left: it stops one gear early.

mistake-directions-swapped = Directions swapped
mistake-directions-swapped-rule = 1 is taken as counter-clockwise.
mistake-directions-swapped-advice = Look at the rotation: clockwise brings the last tooth to the front.

mistake-shift-smears = The shift overwrites teeth
mistake-shift-smears-rule = The clockwise shift copies tooth 0 over the rest.
mistake-shift-smears-advice = Look for a[i] = a[i - 1] in a loop that counts up. Count down from 7.

mistake-same-poles-drive = Equal poles drive
mistake-same-poles-drive-rule = Equal poles drive, and unequal ones slip.
mistake-same-poles-drive-advice = Look for == where != belongs. A neighbour turns when the facing poles differ.

mistake-wrong-contact = The wrong teeth are compared
mistake-wrong-contact-rule = The wrong teeth are compared.
mistake-wrong-contact-advice = Look at the indices: tooth 2 of the left gear faces tooth 6 of the right one, counting from 0.

mistake-negative-modulo = Negative remainder
mistake-negative-modulo-rule = The top tooth is a remainder that can be negative.
mistake-negative-modulo-advice = Look for (k + offset) % 8. In C, C++, Java and JavaScript, -1 % 8 is -1. Add 7 rather than subtract 1.

mistake-score-every-move = Scored after every move
mistake-score-every-move-rule = The score is added up after every move.
mistake-score-every-move-advice = Look for scoring inside the loop over the moves. The score is taken once, after the last move.

mistake-wrong-weights = Wrong points for the gears
mistake-wrong-weights-rule = The gears are not worth 1, 2, 4 and 8.
mistake-wrong-weights-advice = Look at the weights. 2 * i gives 6 for the last gear, and 2 ^ i is exclusive or: write 1 << i.
