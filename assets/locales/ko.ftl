# Stackwell's words in Korean. This translation of en.ftl is model-made.
# font: Noto Sans CJK KR

language-name = 한국어

## Screens

screen-title = 타이틀
screen-modes = 모드
screen-custom = 커스텀 게임
screen-countdown = 준비
screen-playing = 플레이 중
screen-paused = 일시 정지
screen-over = 게임 오버
screen-replay = 리플레이
screen-share = 이어 하기·공유
screen-open = 링크·파일 열기
screen-records = 기록
screen-progress = 기록 추이
screen-history = 플레이 내역
screen-unfinished = 중단한 게임
screen-settings = 설정
screen-handling = 핸들링
screen-bindings = 키보드·게임패드
screen-touch = 터치
screen-touch-layout = 위치·크기 조정
screen-sound = 사운드
screen-display = 화면·접근성
screen-data = 백업·내보내기

## Buttons and small words

play = 플레이
pause = 일시 정지
resume = 계속하기
continue = 이어 하기
daily = 일일 도전
restart = 다시 시작
retry = 재도전
menu = 메뉴
end-game = 게임 끝내기
quit = 종료
back = 뒤로
watch = 보기
copy-link = 링크 복사
save-file = 파일로 저장
delete = 삭제
reset = 기본값 복원
confirm = 다시 눌러 확인
on = 켜기
off = 끄기
instant = 즉시
page = 페이지

## Modes

group-modern = 모던
group-retro = 콘솔·아케이드
group-simple = 심플
group-other = 색다른 게임
group-custom = 내 모드
mode-marathon = 마라톤
about-marathon = 점점 빨라지는 속도 속에서 150줄을 지우세요.
mode-sprint = 스프린트
about-sprint = 목표 줄 수를 최대한 빨리 지우세요.
mode-ultra = 울트라
about-ultra = 2분 동안 최고 점수에 도전하세요.
mode-dig = 디그
about-dig = 방해 줄을 최대한 빨리 파 내려가세요.
mode-zen = 젠
about-zen = 내 속도로 끝없이. 꼭대기까지 쌓여도 보드만 비워집니다.
mode-classic = 클래식
about-classic = 1989년 콘솔 규칙을 프레임 단위로 재현했습니다.
mode-master = 마스터
about-master = 20G를 넘어 레벨 999까지, 등급에 도전하는 아케이드 규칙.
mode-paper = 페이퍼
about-paper = 흰 종이 위에서 1초에 한 칸. 떨어뜨린 블록도 옆으로 움직일 수 있습니다.
mode-rush = 러시
about-rush = 블록을 놓을 때마다 더 빨리 떨어집니다.
mode-tower = 타워
about-tower = 높이 25줄, 격자가 그대로 드러납니다.
mode-wide = 와이드
about-wide = 가로 18칸, 블록은 6종류.
mode-conveyor = 컨베이어
about-conveyor = 벨트 사이로 유닛을 끌어 같은 색 4개를 붙이세요.
your-best = 내 최고 기록: { $value }
race-best = 최고 기록과 대결
terms-slowed = 속도 { $value }%
terms-played-on = 이어서 플레이

## A mode's options

option-goal-lines = 목표
choice-goal-lines-0 = 무한
unit-goal-lines = { $value }줄
option-goal-seconds = 제한 시간
choice-goal-seconds-0 = 없음
unit-goal-seconds = { $value }초
option-levels-start = 시작 레벨
unit-levels-start = 레벨 { $value }
option-kicks = 회전 시스템
choice-kicks-srs = SRS
choice-kicks-srs-plus = SRS+
choice-kicks-ars = 아케이드
choice-kicks-none = 월킥 없음
option-garbage-rows = 방해 줄
choice-garbage-rows-0 = 없음
unit-garbage-rows = { $value }줄
option-gravity-row-ticks = 중력
choice-gravity-row-ticks-0 = 무중력
unit-gravity-row-ticks = 칸당 { $value } ms
option-pace = 속도
choice-pace-relaxed = 느긋하게
choice-pace-fast = 빠르게
choice-pace-challenge = 도전
option-board-width = 너비
option-board-height = 높이
option-locking-delay = 고정 지연
unit-locking-delay = { $value } ms
option-previews = 넥스트 표시 수
option-hold = 홀드
choice-hold-true = 켜기
choice-hold-false = 끄기
option-ghost = 고스트 블록
choice-ghost-on = 켜기
choice-ghost-off = 끄기
option-randomizer = 블록 순서
choice-randomizer-bag = 가방
choice-randomizer-uniform = 무작위
choice-randomizer-history = 아케이드
choice-randomizer-nes = 콘솔
custom-base = 기반 모드
custom-unchanged = 변경 없음
custom-name = 이름
custom-unnamed = 내 모드
custom-save = 저장
custom-play = 저장 후 플레이

## The HUD

hold = 홀드
next = 넥스트
rival = 고스트
figure-score = 점수
figure-level = 레벨
figure-lines = 줄
figure-time = 시간
figure-exact-time = 시간
figure-time-left = 남은 시간
figure-lines-left = 남은 줄
figure-garbage-left = 남은 줄
figure-pieces = 블록 수
figure-pieces-per-second = 블록/초
figure-keys-per-piece = 키/블록
figure-quad-rate = 쿼드 비율
figure-drought = I 가뭄
figure-grade = 등급
figure-fall-time = 낙하 시간
figure-accuracy = 정확도
figure-splits = 구간 기록
figure-sections = 섹션
figure-piece-counts = 블록 수
callout-lines-1 = 싱글
callout-lines-2 = 더블
callout-lines-3 = 트리플
callout-lines-4 = 쿼드
callout-lines-5 = 퀸트
callout-spin-mini = T스핀 미니
callout-spin-full = T스핀
callout-perfect-clear = 퍼펙트 클리어
callout-back-to-back = 백투백
callout-combo = { $value } 콤보
callout-level = 레벨 { $value }
lane-opens-in = { $value }초 후 레인 개방
conveyor-lesson = 유닛을 끌어 같은 색 4개를 붙이세요. 흰색은 모든 색과 맞습니다. 가운데 레인이 가득 차지 않게 하세요.
spoken-standing = 점수 { $score }점, { $lines }줄.

## Results and records

outcome-won = 클리어!
outcome-lost = 게임 오버
outcome-resigned = 게임 종료
new-best = 신기록
accuracy-needed = 클리어하려면 정확도 { $value }%가 필요합니다
chart-this-run = 이번 게임
chart-best = 최고 기록
total-games = 게임 수
total-time = 플레이 시간
hours-and-minutes = { $hours }시간 { $minutes }분
bests = 최고 기록
games-charted = { $count }게임의 추이
no-games-yet = 게임을 마치면 리플레이와 함께 여기에 표시됩니다.
no-unfinished-games = 중단한 게임이 없습니다.
unfinished-note = 중단한 지점에서 일시 정지 상태로 열립니다.

## Replays and sharing

scrubber = 재생 위치
step-back = 이전 블록
step-on = 다음 블록
play-on = 여기부터 플레이
race = 이 기록과 대결
gif-from = 시작
gif-to = 끝
save-gif = GIF 저장
paste-link = 링크나 코드를 붙여 넣으세요
open-link = 열기
open-file = 파일 선택
open-file-note = 모드, 리플레이, 설정, 백업을 열 수 있습니다. 파일을 이 창에 끌어다 놓아도 됩니다.

## Actions

action-left = 왼쪽
action-right = 오른쪽
action-soft = 소프트 드롭
action-hard = 하드 드롭
action-cw = 오른쪽 회전
action-ccw = 왼쪽 회전
action-180 = 180° 회전
action-hold = 홀드
action-undo = 되돌리기
action-up = 커서 위로
action-down = 커서 아래로
action-grab = 잡기·놓기
action-pause = 일시 정지
action-restart = 꾹 눌러 재시작
action-inspector = 격자 살펴보기
action-mute = 음소거
action-fullscreen = 전체 화면
pad-south = A / ×
pad-east = B / ○
pad-north = Y / △
pad-west = X / □
pad-left-bumper = LB
pad-right-bumper = RB
pad-left-trigger = LT
pad-right-trigger = RT
pad-select = Select
pad-start = Start
pad-left-thumb = L3
pad-right-thumb = R3
pad-dpad-up = 십자키 ↑
pad-dpad-down = 십자키 ↓
pad-dpad-left = 십자키 ←
pad-dpad-right = 십자키 →
pad-stick-up = 스틱 ↑
pad-stick-down = 스틱 ↓
pad-stick-left = 스틱 ←
pad-stick-right = 스틱 →

## Settings

language = 언어
as-the-system = 시스템 설정
unit-ms = { $value } ms
unit-frames = { $value } F
unit-seconds = { $value }초
unit-percent = { $value }%
unit-times = { $value }배
unit-plain = { $value }
preset-relaxed = 느긋하게
preset-standard = 표준
preset-fast = 빠르게
units = 표시 단위
units-ms = 밀리초
units-frames = TETR.IO 프레임
units-jstris = Jstris
das = 반복 지연 (DAS)
arr = 반복 간격 (ARR)
das-cut = DAS 컷
soft-drop-factor = 소프트 드롭 속도
drop-guard = 드롭 실수 방지
handling-note = DAS 컷은 회전하거나 새 블록이 나온 직후 반복 이동을 잠시 멈춥니다. 드롭 실수 방지는 블록이 저절로 고정된 직후의 하드 드롭을 무시합니다. 숫자를 선택하면 직접 입력할 수 있습니다.
keep-charge = 방향 전환 시 DAS 유지
initial-rotation = 선행 회전 (IRS)
initial-hold = 선행 홀드 (IHS)
test-board = 여기서 테스트
test-board-enter = 이 보드를 선택해 테스트하세요
test-board-leave = Esc로 슬라이더 복귀
test-board-leave-pad = Start로 슬라이더 복귀
device = 장치
device-keyboard = 키보드
device-pad = 게임패드
dead-zone = 스틱 데드존
bindings-note = +를 선택해 키나 버튼을 추가하세요. 등록된 것을 선택하면 해제됩니다.
press-now = 지금 누르세요…
clash = { $input }: “{ $action }”에도 지정되어 있습니다
touch-style = 조작 방식
touch-style-buttons = 버튼
touch-style-gestures = 제스처
gestures-guide = 드래그로 이동하거나 소프트 드롭합니다. 화면 왼쪽이나 오른쪽을 탭하면 회전, 두 손가락으로 탭하면 180° 회전합니다. 아래로 튕기면 하드 드롭, 위로 튕기면 홀드합니다.
touch-layout-note = 버튼을 끌어서 옮기세요. 세로 화면과 가로 화면의 배치는 따로 저장됩니다.
touch-button = 버튼
touch-size = 크기
touch-across = 가로 위치
touch-down = 세로 위치
effects-volume = 효과음 음량
music-volume = 배경음 음량
music = 배경음
each-in-turn = 차례대로 재생
name-next-piece = 다음 블록을 소리로 알림
theme = 테마
theme-dark = 다크
theme-light = 라이트
theme-contrast = 고대비
palette = 색상
palette-standard = 표준
palette-protanopia = 적색맹
palette-deuteranopia = 녹색맹
palette-tritanopia = 청색맹
patterns = 블록마다 무늬 표시
motion = 움직임 효과
motion-system = 시스템 설정
motion-full = 모두
motion-reduced = 줄이기
ui-scale = UI 크기
vsync = 수직 동기화
game-speed = 게임 속도
game-speed-note = 낮춘 속도는 다음 게임부터 적용되며, 기록은 따로 저장됩니다.
backup-note = 백업은 설정, 모드, 기록, 리플레이를 담은 파일 하나입니다. 가져오면 현재 데이터에 추가되며 아무것도 삭제되지 않습니다.
export-backup = 백업 저장
export-settings = 설정 내보내기
export-csv = 내역 CSV 내보내기
import = 백업·설정 가져오기
link-base = 링크 앞에 붙일 주소
link-base-note = 비워 두면 링크는 어느 Stackwell에서나 열 수 있는 코드가 됩니다.

## Notices

notice-cannot-open = 열 수 없습니다: { $value }
notice-cannot-read = 읽을 수 없어 그대로 두었습니다: { $value }
notice-cannot-save = 저장하지 못했습니다. 플레이는 계속할 수 있습니다. { $value }
notice-saved = 저장했습니다: { $value }
notice-link-copied = 링크를 복사했습니다({ $value }자).
notice-setting-ignored = 다음 설정 대신 기본값을 사용합니다: { $value }
notice-settings-set-aside = 설정 파일을 읽을 수 없어 다음 이름으로 보관했습니다: { $value }
notice-settings-imported = 설정을 가져왔습니다.
notice-backup-merged = 백업을 병합했습니다. 추가된 게임: { $value }
notice-make-a-backup = 브라우저가 공간 확보를 위해 기록을 지울 수 있습니다. 설정에서 백업할 수 있습니다.

## The web page shows these before the game has started, or after it has stopped.

page-loading = 불러오는 중…
page-no-webgl = Stackwell에는 WebGL2가 필요하지만 이 브라우저에서는 사용할 수 없습니다. 하드웨어 가속을 켜거나 다른 브라우저를 사용해 보세요.
page-download-failed = 게임을 내려받지 못했습니다. 연결을 확인하고 페이지를 새로 고치세요.
page-crashed = 게임이 멈췄습니다. 페이지를 새로 고치면 이어서 할 수 있습니다.
