## Pictures

move-of = 회전 { $position } / { $moves }
picture-move = { $step }: { $gear }번 { $direction }
picture-score = { $score }점
picture-failed = 그림을 그리지 못했습니다
render-unknown-kind = { $path }: 파일 이름이 .png, .svg, .gif 중 하나로 끝나야 합니다
render-out-of-range = { $option } 값은 { $first }부터 { $last }까지여야 합니다
render-too-many-gears = 그림에는 톱니바퀴가 { $most }개까지 들어갑니다. --gears 1-{ $most }처럼 일부를 고르세요
render-too-many-moves = GIF에는 회전이 { $most }회까지 들어갑니다. --from 0 --move { $most }처럼 일부를 고르세요

## Contacts and captions

contact-drives = { $tense ->
        [past] 돌았음
       *[present] 돎
    }
contact-slips = { $tense ->
        [past] 안 돌았음
       *[present] 안 돎
    }
nth = { $number ->
        [1] 첫 번째
        [2] 두 번째
        [3] 세 번째
        [4] 네 번째
       *[other] { $number }번째
    }
story-rule = 맞닿은 극이 다르면 옆 톱니바퀴가 반대 방향으로 돌고, 같으면 돌지 않습니다.
story-press-play = 톱니바퀴를 클릭해서 돌리거나, Space를 눌러 입력의 회전을 재생하세요.
story-no-moves = 아직 회전이 없습니다. 톱니바퀴를 클릭해서 돌려 보세요.
story-alone = { $gear }번 톱니바퀴만 { $direction }으로 { $tense ->
        [past] 돌았고
       *[present] 돌고
    }
story-pair = { $gear }번을 { $direction }으로 { $tense ->
        [past] 돌리자 { $other }번이 반대로 돌았고
       *[present] 돌리면 { $other }번이 반대로 돌고
    }
story-chain = { $gear }번을 { $direction }으로 { $tense ->
        [past] 돌리자 { $first }번부터 { $last }번까지 돌았고
       *[present] 돌리면 { $first }번부터 { $last }번까지 돌고
    }
story-one-stop = { $turning }, { $gear }번은 { $pole }극끼리 맞닿아 돌지 { $tense ->
        [past] 않았습니다
       *[present] 않습니다
    }.
story-two-stops = { $turning }, { $left }번({ $left_pole }극끼리)과 { $right }번({ $right_pole }극끼리)은 돌지 { $tense ->
        [past] 않았습니다
       *[present] 않습니다
    }.
story-no-stop = { $turning }, 맞닿은 극이 모두 달라 { $tense ->
        [past] 멈춘 곳이 없었습니다
       *[present] 멈추는 곳이 없습니다
    }.
story-only-gear = { $turning }, 옆에 다른 톱니바퀴는 없습니다.
story-move = { $nth } 회전: { $what }
story-back = { $nth } 회전을 되돌립니다.
story-preview = 미리 보기: { $what }
story-preview-aside = 아직 바뀐 것은 없습니다. 클릭하거나 톱니바퀴를 끌어 돌리면 이 회전을 합니다.
story-reading = 아직 아무것도 돌지 않았습니다. 맞닿은 극을 먼저 모두 확인합니다.
story-turning = 이제 모두 동시에 한 칸씩 돕니다.
story-scored = 12시 방향의 S극이 점수가 됩니다. { $before }점에서 { $after }점이 되었습니다.
story-same-score = 12시 방향의 S극이 점수가 됩니다. 점수는 그대로 { $score }점입니다.
story-end = 마지막 회전까지 끝났습니다. 답은 { $score }입니다.
story-wrong-way = { $nth } 회전에서 갈립니다. { $gear }번은 { $right }으로 돌아야 하는데 내 풀이는 { $wrong }으로 돌립니다.
story-wrong-stay = { $nth } 회전에서 갈립니다. { $gear }번은 { $right }으로 돌아야 하는데 내 풀이는 돌리지 않습니다.
story-wrong-turn = { $nth } 회전에서 갈립니다. { $gear }번은 돌지 않아야 하는데 내 풀이는 { $wrong }으로 돌립니다.
story-wrong-teeth = { $nth } 회전에서 갈립니다. { $gear }번의 올바른 상태는 { $right }인데 내 풀이에서는 { $wrong }입니다.
story-negative-index = { $nth } 회전에서 내 풀이의 12시 방향 인덱스가 음수가 됩니다. 여기서부터는 결과를 믿을 수 없습니다.
story-wrong-score = { $nth } 회전 뒤 톱니바퀴는 맞고 점수는 { $right }점인데, 내 풀이는 { $wrong }점으로 셉니다.
lane-rule = 올바른 규칙: { $score }점
lane-wrong = 내 풀이({ $mistake }): { $score }점
fault-stays = 안 돎
fault-turns = 돌면 안 됨
fault-wrong-way = 방향이 반대
fault-wrong-teeth = 톱니가 바뀜
clockwise = 시계 방향
counter-clockwise = 반시계 방향
