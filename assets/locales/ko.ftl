## Files

level-error = 오류
level-warning = 경고
io-not-found = 그런 파일이나 폴더가 없습니다
io-denied = 권한이 없거나 읽기 전용입니다
io-folder = 파일이 아니라 폴더입니다
io-full = 디스크가 가득 찼습니다
output-failed = 출력할 수 없습니다: { $reason }
write-failed = { $path } 파일에 쓸 수 없습니다: { $reason }
saved = 저장했습니다: { $path }
usage-file-before-subcommand = FILE과 --play는 창을 열 때 씁니다. 하위 명령을 쓸 때는 파일을 그 뒤에 적으세요
usage-reading-terminal = 표준 입력을 읽고 있습니다. Ctrl+D(Windows에서는 Ctrl+Z와 Enter)로 끝내세요.

## Reading a script

read-failed = 읽을 수 없습니다: { $reason }
read-too-large = 크기가 제한({ $limit } MiB)을 넘습니다
read-binary = 바이너리 파일입니다. UTF-8, UTF-16, CP949 텍스트여야 합니다
read-overlong-line = 이 줄에 단어가 너무 많습니다
read-empty = 내용이 없습니다. 10101100처럼 톱니가 8개인 톱니바퀴가 있어야 합니다
read-no-gears = 톱니바퀴가 없습니다. 10101100처럼 톱니 8개를 적은 줄이 있어야 합니다
read-moves-without-gears = 회전만 있고 톱니바퀴가 없습니다. 톱니바퀴를 먼저 적거나, 창에서 열어 화면의 톱니바퀴에 적용하세요
read-many-header-numbers = 첫 톱니바퀴 앞에 수가 너무 많습니다. 0개(boj14891), 1개(boj15662), 2개(swea4013) 중 하나여야 합니다
read-header-too-long = { $format } 형식에서는 여기에 수가 아니라 톱니바퀴가 와야 합니다
read-missing-gear-count = 이 톱니바퀴 앞에 톱니바퀴의 개수가 있어야 합니다
read-missing-swea-header = 이 톱니바퀴 앞에 회전 횟수가, 첫 케이스 앞에는 케이스 개수가 있어야 합니다
read-move-count-first = 톱니바퀴 앞에 회전 횟수만 오는 형식은 없습니다. 톱니바퀴 뒤에 적으세요
read-zero-gears = 톱니바퀴는 적어도 하나 있어야 합니다. 1 이상의 수를 적으세요
read-bad-count = “{ $found }”: 개수는 0 이상의 정수여야 합니다
read-count-too-large = 개수({ $found })가 제한({ $limit })을 넘습니다
read-bad-pole = “{ $found }”: 극은 0이나 1(또는 N이나 S)이어야 합니다
read-tooth-count = 톱니는 8개여야 하는데 { $found }개입니다
read-few-gears = 톱니바퀴가 { $wanted }개여야 하는데 { $found }개뿐입니다
read-many-gears = 톱니바퀴가 너무 많습니다. { $wanted }번 톱니바퀴 다음에는 회전이 와야 합니다
read-fifth-gear = 다섯 번째 톱니바퀴입니다. 여기에 회전이 오거나, 첫 줄에 톱니바퀴의 개수가 있어야 합니다
read-try-swea = { $problem }. 첫 줄이 빠진 SWEA 케이스라면 맨 위에 1을 한 줄 넣으세요
read-no-such-gear = { $found }번 톱니바퀴는 없습니다. 1번부터 { $gears }번까지여야 합니다
read-bad-direction = “{ $found }”: 방향은 1이나 -1(또는 cw나 ccw)이어야 합니다
read-not-a-move = “{ $found }”: 회전은 3 -1처럼 번호와 방향으로 적어야 합니다. 주석이라면 #으로 시작하세요
read-half-move = “{ $found }” 뒤에 방향(1이나 -1)이 빠졌습니다
read-few-moves = 회전 횟수는 { $count }번인데 { $found }번 만에 케이스가 끝납니다
read-too-many-moves = 회전이 제한({ $limit }번)을 넘습니다
read-stray-number = “{ $found }”: 어디에도 속하지 않는 수입니다. 답 하나나 다음 케이스만 올 수 있습니다
read-stray-among-moves = “{ $found }”: 수가 혼자 있습니다. 3 -1처럼 회전을 적거나, 답이라면 앞에 “정답:”을 붙이세요
read-extra-moves = 회전 횟수가 { $count }번이므로, 채점 사이트와 마찬가지로 여기부터 { $extra }번은 무시합니다
read-case-count = 케이스가 { $count }개라고 적혀 있지만 실제로는 { $found }개입니다
read-wrong-answer = 적힌 답은 { $stated }이지만 정답은 { $answer }입니다
read-maybe-swea = boj15662로 읽었지만 톱니가 띄어 쓰여 있습니다. 첫 줄이 빠진 SWEA 케이스라면 맨 위에 1을 한 줄 넣으세요
read-more-warnings = 그 밖에 { $count }건

## Writing a script

write-no-fit = { $format } 형식은 톱니바퀴가 4개여야 하는데 { $case }번 케이스는 { $gears }개입니다. boj15662는 몇 개든 됩니다
write-past-limits = { $format }의 제한은 회전 1~{ $most_moves }번, 톱니바퀴 { $most_gears }개까지인데 회전 { $moves }번, 톱니바퀴 { $gears }개입니다
write-many-cases = 케이스가 { $cases }개이지만 { $format }에서는 한 번에 { $most }개까지만 주어집니다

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

## Checking a solution

phase-building = 빌드하는 중
phase-finding-format = 입력 형식을 찾는 중
phase-trying = 입력을 넣어 보는 중
phase-naming = 흔한 실수와 비교하는 중
phase-shrinking = 반례를 줄이는 중
verdict-pass = 틀린 곳을 찾지 못했습니다
verdict-wrong-answer = 틀렸습니다
verdict-crash = 런타임 에러
verdict-timeout = 시간 초과
verdict-output-limit = 출력 초과
verdict-compile-error = 컴파일 에러
verdict-needs-file = 프로그램이 다른 파일을 엽니다
check-unreadable = { $path }: { $problem }
check-unknown-language = { $path }: Python, C, C++, Java, JavaScript 파일이 아닙니다. 다른 프로그램은 gears check -- COMMAND로 검사하세요
check-missing-toolchain = 이 소스에 필요한 { $tool } 명령을 찾지 못했습니다. 설치하거나 PATH에 추가하세요
check-no-command = { $program }: 그런 프로그램이 없습니다
check-cannot-run = 프로그램을 실행할 수 없습니다: { $reason }
check-conditions = 형식 { $format }({ $basis }), 시드 { $seed }, { $runs }번 실행
check-format-given = 직접 지정
check-format-found = 실행해서 알아냄
check-format-assumed = 추측, --format으로 지정 가능
check-input = 입력
check-input-cut = 입력(앞부분만 표시, 전체는 --save DIR로 저장)
check-expected = 정답
check-printed = 내 출력
check-nothing = (없음)
check-passed = 입력 { $inputs }개(케이스 { $cases }개, 회전 { $moves }번)에서 모두 맞았습니다. 돌리는 톱니바퀴, 방향, 함께 도는 범위의 40가지 조합과 최대 크기 입력을 포함합니다. 좋은 근거이지만 증명은 아닙니다.
check-needs-file = { $line }번째 줄에서 없는 파일을 엽니다. 표준 입력을 읽거나, 함께 제공되는 input.txt 또는 sample_input.txt를 읽으세요.
check-timed-out = 두 번 실행했지만 모두 { $seconds }초 안에 끝나지 않았습니다.
check-too-much-output = 출력이 { $limit } MiB를 넘었습니다. 끝나지 않는 반복문 안에서 출력하는지 보세요.
check-crashed = 비정상 종료했습니다({ $status }).
check-only-exit-code = 답은 맞지만 종료 코드가 0이 아니어서({ $status }) 채점 사이트에서는 런타임 에러입니다. main을 return 0으로 끝내세요.
check-extra-output = 정답이 다른 출력 사이에 섞여 있습니다. 디버그 출력을 지우거나 표준 에러로 보내세요.
check-missing-tags = 점수는 맞지만 “#t”가 빠졌습니다. “#1 10”처럼 줄마다 #과 케이스 번호로 시작해야 합니다.
check-named = { $mistake } 실수처럼 동작합니다: 입력 { $inputs }개 중 { $inputs }개에서 일치합니다.
check-unnamed = 모든 출력과 들어맞는 흔한 실수는 없습니다. 이 입력의 회전 과정을 창이나 gears trace로 보면서 내 출력과 비교해 보세요.
check-skipped-cases = 문제의 제한을 벗어나거나 너무 많아서 뺀 케이스: { $count }개.

## Starting the window

no-window = 창을 열 수 없습니다: { $problem }. gears solve FILE 등의 하위 명령은 창 없이도 됩니다.
no-window-built = 창 없이(--no-default-features) 빌드한 프로그램입니다
no-window-display = 디스플레이가 없습니다(Linux에서는 X11이나 XWayland와 DISPLAY 설정이 필요합니다)
no-window-adapter = Vulkan, Metal, Direct3D 어댑터가 없습니다(Debian과 Ubuntu에서는 libvulkan1과 mesa-vulkan-drivers를 설치하세요)
no-window-library = 시스템 라이브러리가 없습니다: { $library }(Debian과 Ubuntu에서는 libxkbcommon-x11-0, libx11-xcb1, libxcursor1, libxi6을 설치하세요)
no-window-other = 시스템 메시지: { $detail }
window-failed = 그래픽 오류로 창이 닫혔습니다. 저장하지 않은 작업은 다음에 실행할 때 다시 열립니다

## Menus

menu-file = 파일
menu-edit = 편집
menu-play = 재생
menu-view = 보기
menu-examples = 예제
menu-help = 도움말
menu-recent = 최근 파일
command-new = 새로 만들기
command-new-random = 무작위로 만들기
command-open = 열기…
command-open-path = 경로로 열기…
command-recover = 복구…
command-save = 저장
command-save-as = 다른 이름으로 저장…
command-export = 그림으로 내보내기…
command-check = 내 풀이 검사…
command-check-again = 다시 검사
command-check-close = 검사 닫기
command-quit = 끝내기
command-undo = 실행 취소
command-redo = 다시 실행
command-copy = 케이스 복사
command-paste = 입력 붙여넣기
command-turn = 선택한 톱니바퀴 시계 방향
command-turn-back = 선택한 톱니바퀴 반시계 방향
command-reverse-move = 이 회전 방향 바꾸기
command-delete-move = 이 회전 삭제
command-clear-moves = 모든 회전 삭제
command-edit-poles = 극 편집
command-add-gear = 톱니바퀴 추가
command-remove-gear = 톱니바퀴 삭제
command-play = 재생 / 일시 정지
command-forward = 한 단계 앞으로
command-back = 한 단계 뒤로
command-to-start = 처음으로
command-to-end = 끝으로
command-faster = 더 빠르게
command-slower = 더 느리게
command-next-case = 다음 케이스
command-previous-case = 이전 케이스
command-zoom-in = 확대
command-zoom-out = 축소
command-fit = 전체 보기
command-usual-zoom = 기본 크기
command-go-to-gear = 톱니바퀴로 이동…
command-next-gear = 다음 톱니바퀴 선택
command-previous-gear = 이전 톱니바퀴 선택
command-dismiss = 알림 닫기
command-keys = 단축키
language-system = 시스템 언어
language-korean = 한국어

## Examples and names

example-cascade = 양쪽으로 전파
example-slip = 같은 극에서 멈춤
example-no-way-back = 되돌릴 수 없는 회전
example-longer-row = 더 긴 줄
lesson-cascade = 첫 회전이 양쪽으로 퍼지고, 한 칸 건너갈 때마다 방향이 바뀝니다.
lesson-slip = 3번과 4번은 극이 다르지만, 첫 회전은 그 앞의 같은 극에서 멈춥니다.
lesson-no-way-back = 두 번째 회전은 첫 회전의 반대인데도 처음으로 돌아가지 않습니다. 맞닿은 극이 바뀌었기 때문입니다.
lesson-longer-row = BOJ 15662는 톱니바퀴가 몇 개든 되고, 12시 방향이 S극이면 1점씩입니다.
name-new = 제목 없음
name-pasted = 붙여넣은 입력
name-counter-example = 반례
window-title = { $name } — 회전 { $position }/{ $moves } — 점수 { $score } — Magnetic Gears

## The stage

score = 점수
score-counted = 12시 방향이 S극인 개수
score-final = 마지막 회전 후
stated-agrees = ✓ 적힌 답과 같음
stated-differs = ✗ 적힌 답은 { $stated }
hint = 클릭: 시계 방향   ·   오른쪽 클릭: 반시계 방향   ·   입력을 끌어다 놓거나 붙여넣기   ·   F1: 단축키
hint-editing = A: 톱니바퀴 추가   ·   Shift+A: 삭제   ·   E: 완료
overview = { $gears }개 중 { $first }–{ $last }번   ·   휠: 확대   ·   끌기: 이동   ·   F: 전체   ·   G: 번호로 이동
clockwise = 시계 방향
counter-clockwise = 반시계 방향
story-alone = { $gear }번 톱니바퀴만 { $direction }으로 돌고
story-pair = { $gear }번을 { $direction }으로 돌리면 { $other }번이 반대로 돌고
story-chain = { $gear }번을 { $direction }으로 돌리면 { $first }번부터 { $last }번까지 돌고
story-one-stop = { $turning }, { $gear }번은 { $pole }극끼리 맞닿아 돌지 않습니다.
story-two-stops = { $turning }, { $left }번({ $left_pole }극끼리)과 { $right }번({ $right_pole }극끼리)은 돌지 않습니다.
story-no-stop = { $turning }, 맞닿은 극이 모두 달라 멈추는 곳이 없습니다.
story-only-gear = { $turning }, 옆에 다른 톱니바퀴는 없습니다.
story-move = { $position }번째 회전: { $what }
story-next = 다음 회전: { $what }
story-end = 마지막 회전까지 끝났습니다. 답은 { $score }입니다.
story-no-moves = 아직 회전이 없습니다. 톱니바퀴를 클릭해서 돌려 보세요.
story-editing = 처음 상태입니다. 톱니를 클릭하면 N극과 S극이 바뀝니다.
story-wrong-way = { $position }번째 회전에서 갈립니다. { $gear }번은 { $right }으로 돌아야 하는데 내 풀이는 { $wrong }으로 돌립니다.
story-wrong-stay = { $position }번째 회전에서 갈립니다. { $gear }번은 { $right }으로 돌아야 하는데 내 풀이는 돌리지 않습니다.
story-wrong-turn = { $position }번째 회전에서 갈립니다. { $gear }번은 돌지 않아야 하는데 내 풀이는 { $wrong }으로 돌립니다.
story-wrong-teeth = { $position }번째 회전에서 갈립니다. { $gear }번의 올바른 상태는 { $right }인데 내 풀이에서는 { $wrong }입니다.
story-negative-index = { $position }번째 회전에서 내 풀이의 12시 방향 인덱스가 음수가 됩니다. 여기서부터는 결과를 믿을 수 없습니다.
story-wrong-score = { $position }번째 회전 뒤 톱니바퀴는 맞고 점수는 { $right }점인데, 내 풀이는 { $wrong }점으로 셉니다.
lane-right = 올바른 규칙: { $score }점
lane-wrong = 내 풀이({ $mistake }): { $score }점

## The panels

case-summary = { $format } · 톱니바퀴 { $gears }개 · 회전 { $moves }번
case = 케이스
speed = 속도 { $speed }×
list-move = 회전
list-turns = 도는 범위
list-start = 처음
list-row = { $position }번째 회전으로 이동
edit-done = 편집 완료
edit-bits-hint = 12시 방향부터 시계 방향으로 8개: N극은 0, S극은 1.
edit-remove-this = { $gear }번 톱니바퀴와 그 회전 삭제
check-offer = 검사하면 이 프로그램을 내 권한으로 빌드하고 실행합니다. 격리된 환경이 아닙니다.
check-run = 검사 시작
check-show = 반례 보기
check-watching = 소스를 저장하면 다시 검사합니다.

## Notices

notices-more = 이전 알림 { $count }개
notice-copied = 이 케이스를 { $format } 입력으로 복사했습니다
notice-done-but = { $done }. 참고: { $warning }
notice-nothing-to-paste = 클립보드에 텍스트가 없습니다.
notice-moves-only = 회전만 있는 입력이라, 기존 회전 대신 지금의 톱니바퀴에 적용했습니다.
notice-row-too-long = 창에는 톱니바퀴를 { $limit }개까지 보여 줄 수 있는데 { $gears }개입니다. gears solve FILE은 백만 개까지 풉니다
notice-file-gone = { $path } 파일이 없어졌습니다. 화면의 내용은 저장하지 않은 작업으로 보관합니다.
notice-recovered = 지난번에 저장하지 않은 작업을 복구했습니다.
notice-draft-in-use = 다른 창에서 작업 중이라 버리지 않았습니다.
notice-draft-not-kept = 복구용 사본을 보관할 수 없습니다: { $reason }. 닫기 전에 저장하세요.
notice-settings-not-kept = 설정을 보관할 수 없습니다: { $reason }.
notice-set-aside = 보관된 파일을 읽을 수 없어 따로 옮겨 두었습니다: { $path }
notice-no-hangul-font = 한글 글꼴을 찾지 못했습니다. 글꼴(Debian과 Ubuntu에서는 fonts-nanum)을 설치하고 다시 실행하세요.
notice-no-file-dialog = 파일 선택 창이 열리지 않았습니다. 경로를 직접 입력하세요.

## Dialogs

job-opening = { $name } 여는 중
job-working-out = 회전을 계산하는 중
job-saving = 저장하는 중
job-exporting = 그림을 그리는 중
job-recovering = 작업을 복구하는 중
cancel = 취소
close = 닫기
open = 열기
browse = 찾아보기…
discard = 버리기
go-to-title = 톱니바퀴로 이동 (1~{ $gears })
go-to = 이동
offer-format-title = 형식을 바꿀까요?
offer-format = { $format } 형식은 톱니바퀴가 정확히 4개입니다. BOJ 15662는 몇 개든 되고, 점수는 12시 방향이 S극인 톱니바퀴의 개수입니다.
offer-format-accept = BOJ 15662로 바꾸기
changed-title = 파일이 바뀌었습니다
changed = { $path } 파일이 디스크에서 바뀌었는데, 여기에 저장하지 않은 작업이 있습니다. 다시 불러와도 실행 취소로 되돌릴 수 있습니다.
changed-reload = 다시 불러오기
changed-keep = 내 작업 유지
drops-notes-title = 파일의 메모를 지울까요?
drops-notes = { $path } 파일에 주석, 제목, 답이 들어 있습니다. 저장하면 이것들은 빠지고 채점용 입력만 남습니다.
replace-title = 파일을 덮어쓸까요?
replace = { $path } 파일이 이미 있습니다. 덮어쓰면 기존 내용은 사라집니다.
replace-accept = 덮어쓰기
path-open-title = 입력 파일 열기
path-open-hint = 경로를 입력하거나, 파일을 창에 끌어다 놓으세요.
path-check-title = 내 풀이의 경로
save-as-title = 다른 이름으로 저장
save-as-misfit = 이 형식은 톱니바퀴가 정확히 4개여야 합니다.
export-title = 그림으로 내보내기
export = 내보내기
export-gears = 톱니바퀴
export-moves = 회전
export-move = 몇 번째 회전 뒤
export-too-large = 그림에는 톱니바퀴 { $gears }개, GIF에는 회전 { $moves }번까지 들어갑니다. 범위를 줄이세요.
recover-title = 저장하지 않은 작업
recover-nothing = 복구할 작업이 없습니다.
minutes-ago = { $count }분 전
hours-ago = { $count }시간 전
days-ago = { $count }일 전
keys-title = Magnetic Gears { $version } 단축키
keys-gears = 톱니바퀴
keys-clockwise = 시계 방향
keys-click = 클릭, 1–9
keys-counter-clockwise = 반시계 방향
keys-right-click = 오른쪽 클릭, Shift+1–9
keys-zoom-and-pan = 확대와 이동
keys-wheel-and-drag = 휠, 끌기
keys-menus = 메뉴와 버튼
