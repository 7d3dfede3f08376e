## Pictures

move-of = Move { $position } / { $moves }
picture-move = { $step }: gear { $gear } { $direction }
picture-score = Score { $score }
picture-failed = the picture could not be drawn
render-unknown-kind = cannot tell what to make of { $path }; expected a name that ends in .png, .svg or .gif
render-out-of-range = { $option } must be from { $first } to { $last } here
render-too-many-gears = a picture holds at most { $most } gears; choose a part with --gears, such as --gears 1-{ $most }
render-too-many-moves = a GIF holds at most { $most } moves; choose a part with --from and --move, such as --from 0 --move { $most }

## Contacts and captions

contact-drives = { $tense ->
        [past] drove
       *[present] drives
    }
contact-slips = { $tense ->
        [past] slipped
       *[present] slips
    }
nth = { $number }
story-rule = Where the facing poles differ, a gear turns its neighbour the other way. Where they are equal, it slips.
story-press-play = Click a gear to turn it, or press Space to play the script's moves.
story-no-moves = There are no moves yet. Click a gear to turn it.
story-alone = Gear { $gear } { $tense ->
        [past] turned
       *[present] turns
    } { $direction } alone
story-pair = Gear { $gear } { $direction } { $tense ->
        [past] turned
       *[present] turns
    } gear { $other } the other way
story-chain = Gear { $gear } { $direction } { $tense ->
        [past] turned
       *[present] turns
    } gears { $first } to { $last }
story-one-stop = { $turning }; gear { $gear } { $tense ->
        [past] stayed, because { $pole } faced
       *[present] stays, because { $pole } faces
    } { $pole }.
story-two-stops = { $turning }; { $tense ->
        [past] gear { $left } stayed ({ $left_pole } faced { $left_pole }), and so did gear { $right } ({ $right_pole } faced { $right_pole }).
       *[present] gear { $left } stays ({ $left_pole } faces { $left_pole }), and so does gear { $right } ({ $right_pole } faces { $right_pole }).
    }
story-no-stop = { $turning }; the poles { $tense ->
        [past] differed
       *[present] differ
    } at every contact.
story-only-gear = { $turning }; it has no neighbours.
story-move = Move { $nth }: { $what }
story-back = Taking back move { $nth }.
story-preview = Preview: { $what }
story-preview-aside = Nothing has changed yet. Click, or drag the gear round, to make this move.
story-reading = Nothing has turned yet: every contact is read first.
story-turning = Now they all turn together, by one tooth.
story-scored = Each S on top scores: the score went from { $before } to { $after }.
story-same-score = Each S on top scores: the score is still { $score }.
story-end = That was the last move, so the answer is { $score }.
story-wrong-way = They part at move { $nth }: gear { $gear } should turn { $right }, but your program turns it { $wrong }.
story-wrong-stay = They part at move { $nth }: gear { $gear } should turn { $right }, but your program leaves it.
story-wrong-turn = They part at move { $nth }: gear { $gear } should stay, but your program turns it { $wrong }.
story-wrong-teeth = They part at move { $nth }: gear { $gear } should become { $right }, but your program makes it { $wrong }.
story-negative-index = At move { $nth } your program's index for the top tooth goes negative. From here on, anything can happen.
story-wrong-score = After move { $nth } the gears stand right and the score is { $right }, but your program counts { $wrong }.
lane-rule = The rule: score { $score }
lane-wrong = Your program ({ $mistake }): score { $score }
fault-stays = stays
fault-turns = should stay
fault-wrong-way = wrong way
fault-wrong-teeth = wrong teeth
clockwise = clockwise
counter-clockwise = counter-clockwise
