## Pictures

contact-drives = 맞물림
contact-slips = 헛돎
move-of = 회전 { $position } / { $moves }
picture-move = { $step }: { $gear }번 { $direction }
picture-score = { $score }점
picture-failed = 그림을 그리지 못했습니다
render-unknown-kind = { $path }: 파일 이름이 .png, .svg, .gif 중 하나로 끝나야 합니다
render-out-of-range = { $option } 값은 { $first }부터 { $last }까지여야 합니다
render-too-many-gears = 그림에는 톱니바퀴가 { $most }개까지 들어갑니다. --gears 1-{ $most }처럼 일부를 고르세요
render-too-many-moves = GIF에는 회전이 { $most }번까지 들어갑니다. --from 0 --move { $most }처럼 일부를 고르세요
