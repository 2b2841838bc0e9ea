# Stackwell's words in English. Every other language has the same messages with the same $variables.
language-name = English

## Screens. Each is a page's title and the button that opens it.

screen-title = Title
screen-modes = Modes
screen-custom = Custom game
screen-countdown = Get ready
screen-playing = Playing
screen-paused = Paused
screen-over = Game over
screen-replay = Replay
screen-share = Play on or share
screen-open = Open a link or file
screen-records = Records
screen-progress = Progress
screen-history = History
screen-unfinished = Unfinished games
screen-settings = Settings
screen-handling = Handling
screen-bindings = Keys and gamepad
screen-touch = Touch
screen-touch-layout = Move and resize
screen-sound = Sound
screen-display = Display and accessibility
screen-data = Backup and export

## Buttons and small words

play = Play
pause = Pause
resume = Resume
continue = Continue
daily = Daily challenge
restart = Restart
retry = Retry
menu = Menu
end-game = End game
quit = Quit
back = Back
watch = Watch
copy-link = Copy link
save-file = Save as file
delete = Delete
reset = Reset to default
confirm = Press again to confirm
on = On
off = Off
instant = Instant
page = Page

## Modes

group-modern = Modern
group-retro = Console and arcade
group-simple = Simple
group-other = Something else
group-custom = Your own
mode-marathon = Marathon
about-marathon = Clear 150 lines as the pieces speed up.
mode-sprint = Sprint
about-sprint = Clear the lines as fast as you can.
mode-ultra = Ultra
about-ultra = Score all you can in two minutes.
mode-dig = Dig
about-dig = Race down through rows of garbage.
mode-zen = Zen
about-zen = Endless, at your own pace. Topping out only clears the board.
mode-classic = Classic
about-classic = The 1989 console rules, frame for frame.
mode-master = Master
about-master = The arcade climb to level 999, through 20G, for a grade.
mode-paper = Paper
about-paper = A white page and one row a second. A dropped piece can still slide.
mode-rush = Rush
about-rush = Every piece falls faster than the last.
mode-tower = Tower
about-tower = Twenty-five rows, with the grid laid bare.
mode-wide = Wide
about-wide = Eighteen columns and six pieces.
mode-conveyor = Conveyor
about-conveyor = Drag units between belts until four of a colour touch.
your-best = Your best: { $value }
race-best = Race your best
terms-slowed = { $value }% speed
# A game that was taken over from the middle of a replay.
terms-played-on = Played on

## A mode's options: option-FIELD names one, choice-FIELD-VALUE one value, and unit-FIELD any other value.

option-goal-lines = Goal
choice-goal-lines-0 = Endless
unit-goal-lines = { $value } lines
option-goal-seconds = Time limit
choice-goal-seconds-0 = None
unit-goal-seconds = { $value } s
option-levels-start = Starting level
unit-levels-start = Level { $value }
option-kicks = Rotation
choice-kicks-srs = SRS
choice-kicks-srs-plus = SRS+
choice-kicks-ars = Arcade
choice-kicks-none = No kicks
option-garbage-rows = Garbage
choice-garbage-rows-0 = None
unit-garbage-rows = { $value } rows
option-gravity-row-ticks = Gravity
choice-gravity-row-ticks-0 = No gravity
unit-gravity-row-ticks = { $value } ms a row
option-pace = Pace
choice-pace-relaxed = Relaxed
choice-pace-fast = Fast
choice-pace-challenge = Challenge
option-board-width = Width
option-board-height = Height
option-locking-delay = Lock delay
unit-locking-delay = { $value } ms
option-previews = Next pieces shown
option-hold = Hold
choice-hold-true = On
choice-hold-false = Off
option-ghost = Ghost piece
choice-ghost-on = On
choice-ghost-off = Off
option-randomizer = Piece order
choice-randomizer-bag = Bag
choice-randomizer-uniform = Random
choice-randomizer-history = Arcade
choice-randomizer-nes = Console
custom-base = Start from
custom-unchanged = Unchanged
custom-name = Name
custom-unnamed = My mode
custom-save = Save
custom-play = Save and play

## The HUD. Labels here have little room.

hold = Hold
next = Next
# The recorded run that the player is racing.
rival = Ghost
figure-score = Score
figure-level = Level
figure-lines = Lines
figure-time = Time
figure-exact-time = Time
figure-time-left = Time left
figure-lines-left = Lines left
figure-garbage-left = Rows left
figure-pieces = Pieces
figure-pieces-per-second = Pieces/s
figure-keys-per-piece = Keys/piece
# The share of lines that were cleared four at a time.
figure-quad-rate = Quad rate
# Pieces since the last I piece.
figure-drought = Drought
figure-grade = Grade
figure-fall-time = Fall time
# Conveyor: units cleared out of units entered.
figure-accuracy = Accuracy
figure-splits = Splits
figure-sections = Sections
figure-piece-counts = Pieces
callout-lines-1 = Single
callout-lines-2 = Double
callout-lines-3 = Triple
callout-lines-4 = Quad
callout-lines-5 = Quint
callout-spin-mini = Mini T-spin
callout-spin-full = T-spin
callout-perfect-clear = Perfect clear
callout-back-to-back = Back-to-back
callout-combo = Combo { $value }
callout-level = Level { $value }
lane-opens-in = This lane opens in { $value }
conveyor-lesson = Drag units until four of a colour touch. White matches any colour. Keep the middle lane from filling.
spoken-standing = Score { $score }, lines { $lines }.

## Results and records

outcome-won = You did it!
outcome-lost = Game Over
outcome-resigned = Game ended
new-best = New best
accuracy-needed = A win needs { $value }% accuracy
chart-this-run = This run
chart-best = Your best
total-games = Games
total-time = Time played
hours-and-minutes = { $hours } h { $minutes } min
bests = Bests
games-charted =
    { $count ->
        [one] Over { $count } game
       *[other] Over { $count } games
    }
no-games-yet = Finish a game and it will be here, with its replay.
no-unfinished-games = There is no unfinished game.
unfinished-note = Each opens paused, where you left it.

## Replays and sharing

scrubber = Position in the replay
step-back = Previous piece
step-on = Next piece
play-on = Play on from here
race = Race this run
gif-from = From
gif-to = To
save-gif = Save GIF
paste-link = Paste a link or a code here
open-link = Open
open-file = Choose a file
open-file-note = A mode, a replay, settings or a backup. You can also drop the file on this window.

## Actions, as the key guide and the bindings screen name them. They have little room.

action-left = Left
action-right = Right
action-soft = Soft drop
action-hard = Hard drop
action-cw = Turn right
action-ccw = Turn left
action-180 = Half turn
action-hold = Hold
action-undo = Undo
action-up = Cursor up
action-down = Cursor down
action-grab = Grab, let go
action-pause = Pause
action-restart = Hold to restart
action-inspector = Grid inspector
action-mute = Mute
action-fullscreen = Fullscreen
pad-south = A / Cross
pad-east = B / Circle
pad-north = Y / Triangle
pad-west = X / Square
pad-left-bumper = LB
pad-right-bumper = RB
pad-left-trigger = LT
pad-right-trigger = RT
pad-select = Select
pad-start = Start
pad-left-thumb = L3
pad-right-thumb = R3
pad-dpad-up = D-pad ↑
pad-dpad-down = D-pad ↓
pad-dpad-left = D-pad ←
pad-dpad-right = D-pad →
pad-stick-up = Stick ↑
pad-stick-down = Stick ↓
pad-stick-left = Stick ←
pad-stick-right = Stick →

## Settings

language = Language
as-the-system = As the system
unit-ms = { $value } ms
unit-frames = { $value } F
unit-seconds = { $value } s
unit-percent = { $value }%
unit-times = { $value }×
unit-plain = { $value }
preset-relaxed = Relaxed
preset-standard = Standard
preset-fast = Fast
units = Show as
units-ms = Milliseconds
units-frames = TETR.IO frames
units-jstris = Jstris
das = Repeat delay (DAS)
arr = Repeat rate (ARR)
das-cut = DAS cut
soft-drop-factor = Soft drop speed
drop-guard = Drop guard
handling-note = DAS cut holds repeats back after a turn or a new piece. The drop guard ignores a hard drop just after a piece locks by itself. Choose a number to type it.
keep-charge = Keep DAS on a change of direction
initial-rotation = A held turn key turns the next piece
initial-hold = A held hold key holds the next piece
test-board = Try it here
test-board-enter = Choose this board to try it
test-board-leave = Esc returns to the sliders
test-board-leave-pad = Start returns to the sliders
device = Device
device-keyboard = Keyboard
device-pad = Gamepad
dead-zone = Stick dead zone
bindings-note = Choose + to add a key or a button, or choose one to remove it.
press-now = Press it now…
clash = { $input } is also bound to “{ $action }”
touch-style = Play with
touch-style-buttons = Buttons
touch-style-gestures = Gestures
gestures-guide = Drag to move or soft drop. Tap the left or right half to turn, or with two fingers for a half turn. Flick down to drop and up to hold.
touch-layout-note = Drag a button to move it. Portrait and landscape are kept apart.
touch-button = Button
touch-size = Size
touch-across = From the left
touch-down = From the top
effects-volume = Effects volume
music-volume = Music volume
music = Music
each-in-turn = Each in turn
name-next-piece = Sounds that name the next piece
theme = Theme
theme-dark = Dark
theme-light = Light
theme-contrast = High contrast
palette = Colours
palette-standard = Standard
palette-protanopia = Protanopia
palette-deuteranopia = Deuteranopia
palette-tritanopia = Tritanopia
patterns = A pattern on each piece
motion = Motion
motion-system = As the system
motion-full = Full
motion-reduced = Reduced
ui-scale = Interface size
vsync = Vertical sync
game-speed = Game speed
game-speed-note = A slower speed applies from the next game, and has records of its own.
backup-note = A backup is one file with your settings, modes, records and replays. Importing one adds to what is here and removes nothing.
export-backup = Save a backup
export-settings = Export settings
export-csv = Export history as CSV
import = Import a backup or settings
link-base = Address that links start with
link-base-note = With none, a link is a bare code that any Stackwell can open.

## Notices. After a colon, $value is a file name or a reason in English.

notice-cannot-open = Could not open that: { $value }
notice-cannot-read = Could not read this, and left it untouched: { $value }
notice-cannot-save = Could not save. You can play on. { $value }
notice-saved = Saved: { $value }
notice-link-copied = Link copied ({ $value } characters).
notice-setting-ignored = Using the default instead of this: { $value }
notice-settings-set-aside = The settings file could not be read, and is kept as { $value }
notice-settings-imported = Settings imported.
notice-backup-merged = Backup merged. New games: { $value }
notice-make-a-backup = This browser may clear your records to free space. Settings has a backup.

## The web page shows these before the game has started, or after it has stopped.

page-loading = Loading…
page-no-webgl = Stackwell needs WebGL2, which this browser lacks or has switched off. Try turning on hardware acceleration, or another browser.
page-download-failed = The game could not be downloaded. Check the connection and reload the page.
page-crashed = The game has stopped. Reload the page to continue where you were.
