# The lines of a learner's source that may be at fault. Each `suspect-` message is a whole sentence.
# `suspect-then` joins an `action-`, which says what a line did, to a `symptom-`.

topic-suspects = 살펴볼 줄
phase-finding-lines = 틀린 줄을 찾는 중
trace-impossible = 추적 코드를 넣으면 컴파일되지 않아 이 풀이는 한 줄씩 따라갈 수 없습니다. 검사는 그대로 할 수 있습니다.
trace-not-trusted = 한 줄씩 따라가며 실행했더니 답이 달라져서 그 실행은 쓰지 않았습니다. 보통 배열 범위 밖을 읽거나 값을 넣지 않은 변수를 쓸 때 이렇게 됩니다.

suspect-compares = { $line }행이 { $left_gear }번 톱니바퀴의 { $left_tooth }번 톱니와 { $right_gear }번 톱니바퀴의 { $right_tooth }번 톱니를 비교합니다.
suspect-not-facing = { $seen } 두 톱니는 맞닿아 있지 않습니다. 2번과 6번 톱니를 비교해야 합니다.
suspect-not-neighbours = { $seen } 두 톱니는 맞닿아 있지 않습니다. 한 톱니바퀴의 2번 톱니와 바로 오른쪽 톱니바퀴의 6번 톱니를 비교해야 합니다.
suspect-decides-by-tooth = { $line }행은 { $gear }번 톱니바퀴의 { $tooth }번 톱니를 보고 판단합니다. 이 명령에서 그 톱니바퀴의 회전 여부는 { $facing }번 톱니로 정해집니다.
suspect-else = { $line }행의 else로 들어간 뒤, { $symptom }.
suspect-leads-outside = { $line }행을 거쳐 실행되는 { $access }행이 배열 범위 밖에 접근합니다.
contact-of-gears = { $left }번과 { $right }번
suspect-reads-turned = { $turning_line }행이 { $gear }번을 이미 돌린 뒤에 { $line }행이 그 톱니를 읽습니다. 먼저 비교하고 나서 돌리세요.
suspect-turns-early = { $reading_line }행이 비교하기 전에 { $line }행이 { $gear }번을 돌립니다.
suspect-unlike-stays = { $line }행이 비교한 { $contact }의 맞닿은 극은 서로 다른데 { $gear }번이 회전하지 않습니다. 극을 같게 바꾸면 회전합니다.
suspect-like-turns = { $line }행이 비교한 { $contact }의 맞닿은 극은 서로 같은데 { $gear }번이 회전합니다.
suspect-skipped = 여기서는 { $line }행이 실행되지 않고, { $symptom }.
suspect-compares-elsewhere = 다른 명령에서는 { $line }행이 이쪽 톱니를 비교하지만, 여기서는 { $symptom }.
suspect-short-loop = 톱니바퀴 4개로 해 본 모든 명령에서 { $line }행의 반복문은 { $rounds }번 반복하고 끝납니다. 여기서는 { $symptom }.
suspect-never-moves = { $line }행의 반복문이 끝났는데 { $gear }번 톱니바퀴의 { $place }번 톱니가 바뀌지 않았습니다.
suspect-misplaces = { $line }행이 { $gear }번 톱니바퀴의 { $tooth }번 톱니를 { $place }번 자리에 넣습니다. 그 자리에는 { $right }번 톱니가 와야 합니다.
suspect-saves = { $line }행이 { $gear }번 톱니바퀴의 { $tooth }번 톱니를 따로 저장하고, 그 톱니가 엉뚱한 자리에 들어갑니다.
suspect-leftover = { $line }행이 쓰는 { $name }에 이 명령 전의 값이 남아 있습니다. 같은 명령 하나만 실행하면 맞습니다.
suspect-leftover-value = { $line }행이 쓰는 { $name }에 이 명령 전의 값이 남아 있습니다({ $value }). 같은 명령 하나만 실행하면 맞습니다.
suspect-sets-leftover = 이 명령이 시작되기 전에 { $line }행이 { $name }에 값을 넣습니다.
suspect-parts = 같은 톱니바퀴에 이 명령 하나만 실행할 때와 비교하면 { $line }행에서 흐름이 달라집니다.
suspect-skips-move = { $nth } 명령을 실행하기 전에 { $line }행의 반복문이 끝납니다.
suspect-scores-tooth = { $line }행이 점수를 셀 때 { $gear }번 톱니바퀴의 { $tooth }번 톱니를 읽습니다. 12시 방향인 0번 톱니를 읽어야 합니다.
suspect-never-scores = { $line }행이 끝났는데 { $gear }번의 12시 방향 톱니는 점수에 쓰이지 않았습니다.
suspect-prints = { $line }행이 답이 아닌 것을 출력합니다: “{ $text }”
suspect-defines = { $user }행이 쓰는 { $name }의 정의가 { $line }행에 있습니다.
suspect-leads-to-crash = 프로그램이 비정상 종료하는 { $crash }행의 실행 여부를 { $line }행이 정합니다.
suspect-crashes = { $line }행에서 프로그램이 비정상 종료합니다.
suspect-crashes-with = { $line }행에서 프로그램이 비정상 종료합니다: { $error }
suspect-on-other-input = 다른 입력에서는 { $seen }
suspect-endless-loop = { $steps }단계 뒤에 프로그램을 멈출 때까지 { $line }행의 반복문이 계속 돌고 있었습니다.
suspect-out-of-bounds = 이 입력에서 { $line }행이 배열 범위 밖을 읽거나 씁니다.
suspect-warning = 컴파일러가 { $line }행에 대해 경고합니다: { $words }

suspect-then = { $action }, { $symptom }.
action-changes-gear = { $line }행이 { $gear }번을 바꾼 뒤
action-calls = { $line }행이 { $call } 호출을 한 뒤
action-decides = { $line }행에서 { $next }행으로 넘어간 뒤
action-sets = { $line }행에서 { $values } 상태가 된 뒤
action-keeps = { $line }행을 지나도 { $names } 값이 그대로인 채
action-returns = { $line }행이 값({ $value })을 반환한 뒤
action-prints = { $line }행이 출력({ $text })을 한 뒤
action-runs = { $line }행이 실행된 뒤

symptom-stays = 회전해야 할 { $gear }번이 회전하지 않습니다
symptom-turns = 회전하지 않아야 할 { $gear }번이 회전합니다
symptom-wrong-way = { $gear }번이 반대 방향으로 회전해 있습니다
symptom-too-far = { $gear }번이 너무 많이 회전해 있습니다
symptom-damaged = { $gear }번의 톱니가 틀려집니다
symptom-misread = 첫 명령 전에 { $gear }번이 이미 입력과 다릅니다
symptom-wrong-comparison = { $line }행이 엉뚱한 톱니를 비교합니다
symptom-unread = { $left }번과 { $right }번의 맞닿은 톱니는 한 번도 비교되지 않습니다
symptom-past-slip = { $left }번과 { $right }번의 극이 같은데도 { $gear }번이 회전합니다
symptom-skipped-move = { $nth } 명령이 실행되지 않습니다
symptom-score = 점수가 틀립니다
symptom-crash = 프로그램이 비정상 종료합니다
symptom-runaway = 호출이 끝나지 않고 { $depth }단계까지 깊어집니다
symptom-endless = { $line }행의 반복문이 또 돕니다
