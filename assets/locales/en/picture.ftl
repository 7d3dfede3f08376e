## Pictures

contact-drives = drives
contact-slips = slips
move-of = Move { $position } / { $moves }
picture-move = { $step }: gear { $gear } { $direction }
picture-score = Score { $score }
picture-failed = the picture could not be drawn
render-unknown-kind = cannot tell what to make of { $path }; expected a name that ends in .png, .svg or .gif
render-out-of-range = { $option } must be from { $first } to { $last } here
render-too-many-gears = a picture holds at most { $most } gears; choose a part with --gears, such as --gears 1-{ $most }
render-too-many-moves = a GIF holds at most { $most } moves; choose a part with --from and --move, such as --from 0 --move { $most }
