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
