# Stackwell's words in English. Every other language has the same messages with the same $variables.
language-name = English

## How numbers and dates are written

# The mark between thousands. Write a no-break space as { "\u00A0" }.
number-thousands = ,
# The mark before a fraction.
number-decimal = .
# $month is 1 to 12, $hour is 0 to 23, and $minute has two digits. It has little room.
date-and-time =
    { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }, { $hour }:{ $minute }

## Screens. Each is a page's title and the button that opens it.

screen-title = Title
screen-modes = Modes
screen-more-modes = More modes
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
screen-effects = Effects
screen-blocks = Blocks and skins
screen-data = Backup and export
screen-train = Train
screen-set-up = Set up and share
screen-positions = Positions and puzzles
# A diagram format. The name stays as it is where players know it so.
screen-fumen = Fumen
screen-review = Review
screen-review-piece = Piece by piece
screen-insights = Insights
screen-imported = Imported games
screen-clears = Perfect-clear chance
screen-opener-quiz = Which opener fits?

## Buttons and small words

play = Play
pause = Pause
resume = Resume
continue = Continue
# The title’s button for the daily challenge. It has little room.
daily = Daily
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
group-challenge = Challenges
group-training = One technique
group-retro = Console and arcade
group-simple = Simple
group-other = Something else
group-custom = Your own
about-more-modes = Challenges, drills, console and arcade rules, and Conveyor.
mode-marathon = Marathon
how-to-clear = Fill a row from wall to wall to clear it.
about-marathon = Clear 150 lines as the pieces speed up.
mode-sprint = Sprint
about-sprint = Clear the lines as fast as you can.
mode-ultra = Ultra
about-ultra = Score all you can in two minutes.
mode-dig = Dig
about-dig = Race down through rows of garbage.
mode-zen = Zen
about-zen = Endless, at your own pace. Topping out only clears the board.
mode-versus = Versus
about-versus = Bury the bot or a friend in garbage.
mode-league = League
about-league = Versus by today’s competitive rules: all-spins, surge and combos that multiply.
mode-blitz = Blitz
about-blitz = Two minutes for the best score, as the level multiplies it and speeds you up.
mode-survival = Survival
about-survival = Garbage keeps rising. Last as long as you can.
mode-zone = Zone
about-zone = Marathon with a meter. Spend it to stop time, and clear many rows at once.
mode-invisible = Invisible
about-invisible = Blocks vanish once they lock. Play the stack from memory.
mode-death = Death
about-death = 20G from the first piece to level 1300, against the clock.
mode-combo = Combo
about-combo = A well four wide. Once you start clearing, clear with every piece.
mode-tsd = T-spin doubles
about-tsd = Make as many as you can. Any other clear ends the game.
mode-perfect = Perfect
about-perfect = Empty the board again and again, within ten pieces each time.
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
# The best from before the mode’s rules were changed.
earlier-best = Your best by revision { $revision } of the rules: { $value }
race-best = Race your best
terms-slowed = { $value }% speed
terms-revision = Revision { $value }
# A game that was taken over from the middle of a replay.
terms-played-on = Played on
# A race against a replay, or a game with a fixed seed.
terms-known-pieces = Known pieces
# A game whose board or pieces were chosen or edited.
terms-altered = Altered
terms-imported = Imported

## A mode's options: option-FIELD names one, choice-FIELD-VALUE one value, and unit-FIELD any other value.

option-goal-lines = Goal
choice-goal-lines-0 = Endless
unit-goal-lines =
    { $value ->
        [one] { $value } line
       *[other] { $value } lines
    }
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
choice-kicks-list = Its own kicks
choice-kicks-table = Its own table
option-garbage-rows = Garbage
choice-garbage-rows-0 = None
unit-garbage-rows =
    { $value ->
        [one] { $value } row
       *[other] { $value } rows
    }
option-garbage-rise-every-ms = A row rises
choice-garbage-rise-every-ms-3000 = Every 3 s
choice-garbage-rise-every-ms-2000 = Every 2 s
choice-garbage-rise-every-ms-1000 = Every 1 s
option-vanish-after-ms = Blocks vanish
choice-vanish-after-ms-5000 = After 5 s
choice-vanish-after-ms-1667 = After 1.7 s
choice-vanish-after-ms-1000 = After 1 s
choice-vanish-after-ms-333 = After 0.3 s
choice-vanish-after-ms-0 = At once
option-vanish-falling-piece = Falling piece
choice-vanish-falling-piece-false = Piece shown
choice-vanish-falling-piece-true = Piece hidden
option-gravity-row-ticks = Gravity
choice-gravity-row-ticks-0 = No gravity
choice-gravity-row-ticks-rising = Speeds up
choice-gravity-row-ticks-instant = Instant
unit-gravity-row-ticks = { $value } ms a row
option-pace = Pace
choice-pace-relaxed = Relaxed
choice-pace-fast = Fast
choice-pace-challenge = Challenge
option-board-width = Width
option-board-height = Height
option-locking-delay = Lock delay
choice-locking-delay-fall = None
unit-locking-delay = { $value } ms
option-previews = Next pieces shown
option-hold = Hold
choice-hold-true = On
choice-hold-false = Off
option-ghost = Ghost piece
choice-ghost-on = With ghost
choice-ghost-off = No ghost
choice-ghost-below-level-100 = Until level 100
option-randomizer = Piece order
choice-randomizer-bag = Bag
choice-randomizer-uniform = Random
choice-randomizer-history = Arcade
choice-randomizer-nes = Console
custom-base = Start from
custom-unchanged = { $value } (as is)
custom-name = Name
custom-unnamed = My mode
custom-name-taken = You already have a mode of this name. Choose another name, or edit that mode.
custom-save = Save
custom-play = Save and play
rules = Rules
edit-mode = Edit or rename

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
figure-attack = Attack
figure-attack-per-minute = Attack/min
figure-attack-per-piece = Attack/piece
# Back-to-back: the run of four-line clears and spins.
figure-back-to-back = B2B
figure-combo = Combo
figure-best-combo = Best combo
figure-clears = Clears
figure-pieces-left = Pieces left
figure-zone = Zone
# What a mission asks for, before “Single”, “Double” and so on.
wanted-spin-none = Plain
wanted-spin-mini = Mini spin
wanted-spin-full = Spin
# Pieces placed with more key presses than they needed.
figure-finesse-faults = Finesse faults
# The share of pieces placed without such a fault.
figure-finesse = Finesse
callout-lines-1 = Single
callout-lines-2 = Double
callout-lines-3 = Triple
callout-lines-4 = Quad
callout-lines-5 = Quint
# $value is the letter of the piece.
callout-spin-mini = Mini { $value }-spin
callout-spin-full = { $value }-spin
callout-perfect-clear = Perfect clear
callout-back-to-back = Back-to-back
callout-combo = Combo { $value }
callout-chain = B2B × { $value }
callout-attack = Attack { $value }
callout-cancelled = Blocked { $value }
callout-knockout = K.O.
callout-level = Level { $value }
callout-encore = Encore: big pieces
callout-zone-over = Zone over
callout-points-times = Points × { $value }
lane-opens-in = This lane opens in { $value }
conveyor-lesson = Drag units until four of a colour touch. White matches any colour. Keep the middle lane from filling.

## For screen readers only

spoken-standing = Score { $score }, lines { $lines }.
# $content is a piece’s letter, or one of the next two messages.
spoken-cell = Column { $column }, row { $row }: { $content }
spoken-empty = empty
spoken-grey = grey
# $value is a list of numbers.
spoken-board = A board. Column heights from the left: { $value }.
spoken-move = The { $piece } piece lies in columns { $left } to { $right }, from row { $row } up.
spoken-piece = The { $value } piece
spoken-chart = Chart of { $name }, from { $first } to { $last }.
spoken-earned = Earned
spoken-not-earned = Not earned yet

## Results and records

outcome-won = You did it!
outcome-lost = Game Over
outcome-resigned = Game ended
failure-wrong-clear = That clear was not allowed
failure-combo-break = The combo broke
failure-too-much-attack = Too much attack
failure-out-of-pieces = Out of pieces
failure-too-slow = Too slow to go on
result-lines =
    { $count ->
        [one] { $count } line
       *[other] { $count } lines
    }
new-best = New best
old-best = Your old best: { $value }
result-spins = Spin
set-apart = { $value }: kept apart from your ordinary bests
accuracy-needed = A win needs { $value }% accuracy
chart-this-run = This run
chart-best = Your best
total-games = Games
total-time = Time played
hours-and-minutes = { $hours } h { $minutes } min
bests = Bests
# Rounds of Versus.
tally = { $won } won, { $lost } lost
rounds-won = Rounds won
rounds-lost = Lost
rounds-drawn = Drawn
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
paste-link = Paste a link, a code or a fumen here
open-link = Open
open-file = Choose a file
imported-note = These are now in your history, and never count as bests. Choose one to watch it, review either side or retry from any piece.
imported-winner = { $value } won
imported-round = Round { $value }
imported-differs = This differs from the file’s own result. { $value }
imported-game = Imported from TETR.IO. Its moves give the result that the file holds.
imported-game-differs = This import did not give the result that its file holds, so from some point on it is not the game that was played.
open-file-note = A mode, a replay of ours or TETR.IO’s, a skin, settings or a backup. You can also drop the file on this window.
open-file-note-wayland = A mode, a replay of ours or TETR.IO’s, a skin, settings or a backup. Under Wayland this window cannot take a dropped file, so choose it here.

## Versus

you = You
left-player = Left player
right-player = Right player
rule-set-versus = Standard
rule-set-league = League
opponent = Opponent
opponent-level = Bot level { $value }
opponent-friend = A friend
opponent-program = Another bot
about-level-1 = Slow and clumsy. A first opponent.
about-level-2 = Clears lines, and sometimes drops a piece in the wrong place.
about-level-3 = Starts to attack, but never holds.
about-level-4 = About a piece a second, with the odd slip.
about-level-5 = Builds T-spins and keeps back-to-back.
about-level-6 = Quick, and seldom slips.
about-level-7 = Never slips, and digs its way out.
about-level-8 = Full strength.
about-friend = Share the keyboard, or use gamepads: the first pad plays on the right and the second on the left. The keys can be changed in Settings.
about-program = A program that speaks the bot protocol (TBP). It is started on this computer, so use only one that you trust.
bot-command = Command
bot-pace = Bot’s pace
bot-pace-own = As its level
unit-pace = { $value } pieces/s
first-to = Rounds to win
handicap = Handicap
handicap-none = None
# That side starts with this many rows of garbage.
handicap-rows =
    { $rows ->
        [one] { $name }: { $rows } garbage row
       *[other] { $name }: { $rows } garbage rows
    }
round-yours = You win the round
round-theirs = { $value } wins the round
round-drawn = A draw
this-round = This round
match-yours = You win the match!
match-theirs = { $value } wins the match
next-round = Next round
rematch = Rematch

## Online play, and several players at one machine

screen-party = Two to four players
screen-online = Online
screen-identity = Recovery code
screen-public-rooms = Public rooms
screen-leaderboards = Leaderboards
screen-rounds = Your rounds
screen-room = Room
screen-room-options = Options and bots
screen-member = Player
screen-phrases = Say something
action-target = Change target
device-third = Versus, third player
device-fourth = Versus, fourth player
player-number = Player { $value }
party-size = Players
party-player = Settings of
party-name = Name
party-no-pad = None
online-name = Your name
online-server = Server’s address
make-room = Make a room
quick-match = Quick match
# Starts a server for the local network.
host-room = Host on this network
room-link = A room’s code or link
online-more = More
join = Join
invited-to = You are invited to room { $value }.
connecting = Connecting…
reconnecting = Reconnecting…
cancel = Cancel
looking-for-opponent = Looking for an opponent…
quick-match-note = A rated duel by League rules, first to three. Leaving once it has begun loses it.
unrated = No rating yet
your-rating = Your rating: { $value }
your-ping = Ping: { $value } ms
identity-note = This server knows you by a secret code, and there is no account. Enter the code on another device to take your rating and runs along. Anyone who has it can play as you, so no backup holds it.
show-code = Show my code
copy-code = Copy my code
recovery-code = A code from another device
restore-note = This device then plays as that player. Copy its present code first if you want to come back to it.
restore = Use this code
refresh = Refresh
list-failed = The list could not be fetched.
no-public-rooms = No room is public just now. Make one, and list it in its options.
no-rounds-yet = You have played no round on this server yet.
no-leaders-yet = Nobody is on this board yet.
room-of = { $value }’s room
place-of = Place { $place } of { $count }
board = Board
board-sprint = Sprint
board-blitz = Blitz
board-daily = Daily challenge
board-rating = Quick match
# $value is the mode.
leaders-note = { $value }. The server deals and watches each run. Choose one to see its replay.
run-unfinished = Only a finished run goes on the leaderboard.
run-too-late = Not counted: it reached the server too late.
run-not-best = Your best keeps place { $value } on the leaderboard.
run-best = Place { $value } on the leaderboard!
room-code = Room { $value }
room-first-to = First to { $value }
room-locked = Locked
room-public = Public
room-players = Players: { $value }
# The matches and the rounds that a player has won in this room.
room-wins = Matches { $matches } · Rounds { $rounds }
invite-friends = Invite friends
invite-only-here = This link works only on this computer.
ready = I’m ready
not-ready = Ready: press to wait
ready-count = { $ready } of { $count } ready
waiting-for-players = Waiting for another player
round-in-play = A round is being played
next-round-in = Next round in { $value }
saving-result = Saving the result…
start-now = Start now
stop-match = Stop the match
warm-up = Warm up
warming-up = Warming up
watching = Watching { $value }
waiting-for-others = Waiting for the others
round-goes-on = The round goes on
give-up = Give up the round
target-in-turn = Each in turn
# Attacks go to whoever last attacked the player.
target-payback = Payback
bot-name = Bot { $number }, level { $level }
no-winner = No winner
member-not-ready = Not ready
member-host = Host
member-ready = Ready
member-watching = Watching
member-away = Connection lost
member-left = Has left
member-rating = Rating { $value }
team = Team
teams = Teams
teams-none = Free-for-all
team-number = Team { $value }
only-watch = Only watch
kick = Remove from the room
kick-note = Someone who is removed cannot come back, unless you allow it in the room’s options.
make-host = Make host
report = Report
report-note = A report gives the server’s operator this player’s name and their last round here.
room-mode = Mode
room-seats = Seats
list-room = List it among the public rooms
lock-room = Let nobody else in
forgive-kicked = Let removed players back in
room-bots = Bots: { $value }
bot-level = Level
add-bot = Add a bot
someone-says = { $name }: { $phrase }
phrase-hello = Hello!
phrase-good-luck = Good luck!
phrase-good-game = Good game!
phrase-wow = Wow!
phrase-oops = Oops!
phrase-one-more = One more?
phrase-wait = One moment
phrase-thanks = Thanks!
phrase-bye = Bye!
denial-other-version = The server runs another version of Stackwell. Reload the page, or update the game.
denial-bad-message = The server did not understand the game.
denial-bad-name = The server does not take that name.
denial-banned = The server’s operator has shut you out.
denial-replaced = You have gone online in another window.
denial-too-fast = That was too much at once. Wait a moment.
denial-unavailable = The server cannot do that just now. Try again soon.
denial-unreachable = The server does not answer. Check its address and your connection.
denial-no-such-room = There is no such room on this server.
denial-no-such-replay = The server no longer has that replay.
denial-room-full = The room is full.
denial-room-locked = The room is locked.
denial-kicked = The host has removed you from the room.
denial-not-host = Only the host can do that.
denial-too-few-players = A round needs two sides. Invite a friend, or add a bot.
denial-bad-mode = The server cannot play that mode.
denial-mode-too-large = That mode’s rules are over the limit of 8 KiB for a room.
denial-match-cancelled = The match is off, as a player went away. No rating has changed.
denial-queue-ban = You have missed the start of three matches. Try again within half an hour.
denial-unrated = This server keeps no ratings or leaderboards.
denial-host-left = The host has closed the room.
notice-text = { $value }
notice-name-needed = Type a name first.
notice-server-needed = Type a server’s address, or join by a room’s link.
notice-server-stopping = The server is stopping. A round in play can still finish.
notice-bad-invitation = That is neither a room’s link nor its code of six letters and digits.
notice-bad-recovery-code = A recovery code is 64 digits and letters from A to F.
notice-code-copied = Code copied. Keep it secret.
notice-identity-restored = This device now uses that code on { $value }
notice-reported = The server has your report.
notice-round-lost = That round was broken off, or ended while you were away.
notice-leave-room = Go back again to leave the room.
notice-close-room = Go back again to close the room for everyone.
notice-leave-match = Go back again to leave, which loses the match.
notice-no-network = This computer is on no network.
notice-cannot-host = Cannot host: { $value }
notice-no-web-build = This copy has no web build, so friends need the game itself to join.

## The review

review-progress = Looking at each piece… { $value }%
review-accuracy = Accuracy
review-mistakes = Mistakes
review-clean = No real mistakes. Well played!
review-cut = Only the first { $value } pieces were reviewed.
review-mistake = Piece { $number }: { $reason }
review-yours = Yours
review-better = Better
review-better-hold = Better, with hold
retry-here = Retry from here
review-timeline = Each mark is a piece: praise points up, and errors down. Choose one to open it.
review-piece = Piece { $value }
review-falling = Piece
review-step = Move in both lines
review-choice = Choice { $value }
review-more-mistakes = More mistakes
review-time = Where the time went
review-usual-piece = A usual piece
review-hesitations = Hesitations
review-took = It took { $value } s.
review-wasted-keys = { $count ->
    [one] +1 key
   *[other] +{ $count } keys
}
review-right-keys = Fewest keys: { $value }
review-only-drop = Just drop it
learn = Learn from your mistakes
watch-graded = Watch with the grades
watch-from-here = Watch from here
next-mistake = Next mistake
open-piece = Look closer
keep-short = Keep
grade-great = Great
grade-book = Opener
grade-set-up = Set-up
grade-best = Best
grade-good = Good
grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
grade-blunder = Blunder
praise-great = A big clear at the right time, or a plan that beat the coach’s own.
praise-book = Part of an opener, which is judged as a whole.
praise-set-up = It looked risky, but it prepared the spin or the clear that followed.
praise-best = The coach found nothing better.
praise-good = Nearly as good as the coach’s own move.
finding-lost-at = The game turned at piece { $number }, which { $reason }. The stack never recovered.
finding-overwhelmed = No one move lost this game: { $rows } rows of garbage rose in your last { $pieces } pieces.
finding-low-attack = Your attack was low: { $rows } in { $pieces } pieces. Small clears send almost nothing, so build for T-spins and four-line clears.
finding-habit = { $count ->
    [one] One move
   *[other] { $count } moves
} of the kind “{ $reason }” made up { $percent }% of what your errors cost.
finding-hesitations = You hesitated over { $count ->
    [one] one piece
   *[other] { $count } pieces
}, which cost { $seconds } s.
finding-finesse = { $count ->
    [one] One finesse fault
   *[other] { $count } finesse faults
} cost about { $seconds } s.
finding-opener = Your opener: { $value }.
finding-great = You found { $count ->
    [one] one great move
   *[other] { $count } great moves
}.
insights-waiting = Reviewing your recent games. Games to go: { $value }.
insights-empty = Play a few games on the standard board, or review one that you imported, and your habits will show here.
insights-imports = An imported game counts once you have reviewed your side of it.
insights-costliest = Your costliest habits
insights-commonest = Your commonest habit
insights-note = Choose one to drill it, on positions from your own games.
insights-no-habits = Nothing stands out.
insights-share = { $value }% of the cost
insights-rate = { $value } in 100 pieces
trend-rarer = getting rarer
trend-steady = steady
trend-commoner = getting commoner
drill-faults = Drill your finesse faults
aim-attack = Judged for attack and defence, from what you could see at the time.
aim-score = Judged for score, from what you could see at the time.
aim-quads = Judged for a safe stack and four-line clears, from what you could see at the time.
aim-lines = Judged for clearing lines with few pieces, from what you could see at the time.
aim-dig = Judged for digging with few pieces, from what you could see at the time.
reason-tops-out = tops out
why-tops-out = It leaves no room for the next piece to come in.
reason-blocks-well = blocks the well
why-blocks-well = The rows beside the open column were ready to clear, and now it is shut.
reason-covers-hole = covers a hole
why-covers-hole = A row with a covered gap cannot clear until you dig down to it.
reason-missed-perfect-clear = missed a perfect clear
why-missed-perfect-clear = This piece could have emptied the board.
reason-missed-spin-triple = missed a T-spin triple
why-missed-spin-triple = Turned into the slot, the T would have cleared three rows.
reason-missed-spin-double = missed a T-spin double
why-missed-spin-double = Turned into the slot, the T would have cleared two rows, worth more than a four-line clear.
reason-missed-spin-single = missed a T-spin single
why-missed-spin-single = Turned into the slot, the T would have cleared a row for a bonus.
reason-missed-quad = missed a four-line clear
why-missed-quad = Four rows were ready for the I piece.
reason-spoils-slot = spoils a T-spin slot
why-spoils-slot = The slot was ready and only needed a T.
reason-buries-hole = buries a hole deeper
why-buries-hole = Every block above a hole has to be cleared before you can reach it.
reason-breaks-back-to-back = breaks back-to-back
why-breaks-back-to-back = A small clear ends the bonus for a chain of T-spins and four-line clears.
reason-missed-clear = missed a line clear
why-missed-clear = Clearing now would have brought the stack down.
reason-missed-slot = missed a T-spin set-up
why-missed-slot = The other move builds a slot for a T to spin into.
reason-stacks-high = stacks too high
why-stacks-high = A tall stack leaves less time and less room.
reason-jagged = leaves a jagged surface
why-jagged = Fewer pieces fit on steep steps and narrow gaps.
reason-fits-worse = fits the next pieces less well
why-fits-worse = The pieces in the queue have no good place after it.
reason-missed-cancel = lets garbage in
why-missed-cancel = An attack was ready, and would have cancelled rows that then rose.
reason-missed-dig = missed a chance to dig
why-missed-dig = The other move clears a row of garbage now.
reason-wastes-t = wastes a T
why-wastes-t = Kept in hold, the T could have made a spin.
reason-wastes-i = wastes an I
why-wastes-i = Kept in hold, the I would be there when it is needed.
reason-burns-lines = clears lines for next to nothing
why-burns-lines = Those rows could have gone into a spin or a four-line clear.

## The practice room. Its tools have little room.

room = Practice room
about-room = Undo, hints, and a board that you can paint.
find-clear = Find a clear
paint = Paint
start-painting = Paint
paint-colour = Colour
room-note = Play freely, or paint a board. Pause to set the queue, gravity and garbage, or to share.
paint-note = Drag to paint, or use the arrows and Enter. A block of the same colour is erased. Pause to set the queue.
mirror = Mirror
clear-board = Clear board
done = Done
skip = Skip
hint-hold = Hold first, then place the piece in the white outline.
hint-none = There is no way on from here. Try Undo.
clear-searching = Looking for a perfect clear…
clear-possible = A perfect clear is possible. Pieces to go: { $value }.
clear-possible-hold = A perfect clear is possible. Hold first. Pieces to go: { $value }.
clear-impossible = No perfect clear is within reach from here.
clear-unknown = The solver could not tell.
clears-pattern = Queues
clears-count = Count
clears-any-bag = Any bag
clears-own = Your queue
clears-note = *p4 is any four pieces of a bag, [SZO]p2 is two of those three, and letters stand for themselves.
clears-chance = of these queues can empty the board
clears-counting = Counting… { $value }%
clears-listing = Finding the solutions… { $value }%
clears-failed = The solver stopped: { $value }
clears-solutions = Solutions that together serve them all: { $value }
queue = Queue
queue-clear = Empty the queue
queue-note = The first letter is the falling piece. Random pieces follow the last.
gravity = Gravity
feed-garbage = Feed garbage ({ $value } waiting)
keep-or-share = Keep or share
keep-position = Keep position
fumen-of-position = Position as fumen
fumen-of-game = Game as fumen
copy-fumen = Copy as fumen
practise-here = Practise from here
play-from-page = Play from this page
drill-page = Drill building it
position = Position
puzzle = Puzzle
no-positions-yet = Keep a position in the practice room, or a mistake in a review, and it will be here.
puzzle-note = Find a good place for this piece.
puzzle-best = That is as good as the coach’s own move!
puzzle-good = That is a good move.
# $value is one of the reasons above.
puzzle-again = Not yet: { $value }. Undo and try again, or ask for a hint.
puzzle-own-note = You went wrong here. Find a better move.
puzzle-once-more = Not yet: { $value }. Once more, or ask for a hint.

## The trainers

lesson = Lesson
about-lesson = Five minutes, from moving a piece to your first T-spin.
lesson-drop = The outline shows where the piece should go. The piece is right above it already: drop it.
lesson-move = Move each piece over its outline, then drop it.
lesson-line = A full row clears. Fill the gap.
lesson-turn = Turn the piece until it has the outline’s shape.
lesson-stack = Keep the stack flat, with no gaps under it. Place all three pieces.
lesson-quad = Four rows at once score far more than four singles. Stand the I up and drop it into the open column.
lesson-hold = This piece does not fit, but the next one does. Hold puts a piece aside for later.
lesson-tuck = Soft drop lowers a piece without locking it. Lower it to the floor, then slide it under the ledge.
lesson-spin = A T-spin! Turn right once, lower the T into the gap beside the ledge, then turn right again and drop.
lesson-build = Now build one. Place the Z to make the roof. Then turn the T left, move it over the gap and lower it in. Turn left again and drop.
finesse = Finesse
about-finesse = Reach every place with the fewest keys.
finesse-task = Fill the outline with these keys and no more.
# $value is Left or Right.
finesse-hold = { $value }, held to the wall
openers = Openers
about-openers = Build a well-known start, through the second bag.
opener = Opener
opener-tki = TKI
opener-albatross = Albatross
opener-pelican = Pelican
opener-viper = Viper
opener-hachispin = Hachispin
opener-speedboat = Speedboat
opener-pco = Perfect-clear opener
opener-dt-cannon = DT cannon
opener-bt-cannon = BT cannon
opener-mko = MKO
opener-ajanba = Ajanba TSD
opener-number-one = Number One
opener-mr-t-spin = Mr. T-Spin’s STD
opener-sdpc = Single Double PC
opener-stickspin = Stickspin
opener-gamushiro = Gamushiro
opener-honey-cup = Honey Cup
opener-mountainous = Mountainous Stacking 2
opener-stray-cannon = Stray cannon
opener-pancake = Pancake
opener-grace = Grace System
opener-second-clear = Second perfect clear
opener-mirrored = { $value }, mirrored
opener-task-spin = Fill the outlines, using hold where you need it. Spin the T in last.
opener-task-stack = Fill the outlines, using hold where you need it.
opener-task-clear = Fill the outlines, using hold where you need it. Then empty the board.
perfect-clears = Perfect clears
about-perfect-clears = Empty the board. Every queue can do it.
clear-pieces = Pieces to go
clear-task =
    { $value ->
        [one] Empty the board with one piece. You may use hold.
       *[other] Empty the board with { $value } pieces. You may use hold.
    }
streak = { $value } in a row
exercise-done = Well done!
slip-off-outline = That was not the outline. Once more.
slip-no-spin = Place the T after the other pieces, and turn it into its slot. Once more.
slip-too-many-keys = Right place, but too many keys. Once more.
slip-not-cleared = The board is not empty. Once more.
slip-cleared-early = That cleared a line too soon. Place the other pieces first.
quiz-note = This is your first bag. With hold, it can build only one of these, as drawn or mirrored.
quiz-wrong = This bag cannot build it.
quiz-right = Yes, this one!
quiz-right-mirrored = Yes, this one, mirrored!
quiz-build = Build it
quiz-next = Another queue

## The journey

screen-journey = Journey
screen-stage = Stage
chapter-stacking = Clean stacking
chapter-quads = Quads
chapter-speed = Speed
chapter-digging = Digging
chapter-spins = T-spins
chapter-combos = Combos
chapter-triples = Triples and chains
chapter-perfect = Perfect clears
chapter-openers = Openers
chapter-gravity = High gravity
chapter-of-stage = Chapter { $number }: { $name }
# $value is a rival’s name. It has little room.
against-rival = vs { $value }
stage-open = Open
stage-closed = Not open yet
stage-closed-note = Clear a stage that leads here to open this one.
stage-cleared = Stage cleared
stage-time-limit = Time limit: { $value }
stage-out-of-time = Time ran out
stages-cleared = Stages cleared
stage-failed = Not this time
next-stage = Next stage
map = Map
# Plays a demonstration of the stage.
show-me = Show me
tip-jammed = The middle belt jammed. Drag units off it early, even when they match nothing yet.
tip-wrong-clear = That clear was not the one this stage asks for. Keep the rows for the clear it wants.
tip-combo-broke = Your best combo was { $value }. Before each drop, check that the next piece or the held one can clear too.
tip-no-spin = The T went in without a spin. Lower it beside the roof, and make a turn its last move.
tip-buried =
    { $value ->
        [one] Your rival sent one row, and you topped out. Attack while garbage is waiting, to cancel it.
       *[other] Your rival sent { $value } rows, and you topped out. Attack while garbage is waiting, to cancel it.
    }
tip-covered-garbage = { $value } of your pieces covered a hole in the garbage. Stack away from the hole that you need next.
tip-covered-gaps = { $value } of your pieces covered a gap. Look for a place where the piece lies flush, turned if need be.
tip-no-hard-drop = You never used hard drop. It lands the piece at once, and saves seconds each time.
tip-attack-short = Your attack was { $value } short. A lone single sends nothing, a double one row and a quad four.
tip-lines-short =
    { $value ->
        [one] Time ran out with { $value } line to go. Take the first good place that you see, and keep moving.
       *[other] Time ran out with { $value } lines to go. Take the first good place that you see, and keep moving.
    }
tip-no-hold = You never used hold. It puts an awkward piece aside, or saves a good one for later.
tip-out-of-pieces = You ran out of pieces: this stage allows { $value }. Read the previews, and plan before the first drop.
tip-watch-demonstration = Watch the demonstration to see one way through this stage.

## The stages. In English each says what its file in assets/stages/ does. Rivals have names of their own.

mode-stage-first-lines = First lines
about-stage-first-lines = A row clears when it is full from wall to wall: drop each piece into its gap to clear 4 lines.
mode-stage-turn-to-fit = Turn to fit
about-stage-turn-to-fit = Turn each piece until it matches the gap below it, and clear 8 lines.
mode-stage-stay-flat = Stay flat
about-stage-stay-flat = A flat stack has room for whatever comes: clear 6 lines with four easy shapes, in few pieces.
mode-stage-hold-it = Hold it
about-stage-hold-it = Hold puts a piece aside until you want it: save the T for the last gap, and clear 8 lines.
mode-stage-leave-no-holes = Leave no holes
about-stage-leave-no-holes = A covered gap keeps its row from clearing: clear 10 lines with as few pieces as you can.
mode-stage-pebblit = Pebblit
about-stage-pebblit = Pebblit only clears lines: clear two or more at once to attack, and be first to send 4 rows.
mode-stage-first-quad = First quad
about-stage-first-quad = Four lines at once are a quad: fill the two dents, then stand the I in the open column.
mode-stage-keep-the-well = Keep the well
about-stage-keep-the-well = The open column is your well: stack beside it, never over it, and make 2 quads.
mode-stage-save-the-i = Save the I
about-stage-save-the-i = Only the I can make a quad: hold it until four rows are ready, then use it.
mode-stage-open-the-well = Open the well
about-stage-open-the-well = A covered well is not lost: clear the rows that lie over it, then make 2 quads.
mode-stage-paper-stop = On paper
about-stage-paper-stop = Paper shows no next piece, so keep a place for every shape as you clear 5 lines.
mode-stage-three-quads = Three quads
about-stage-three-quads = Stack nine columns flat and leave the tenth open: make 3 quads from an empty board.
mode-stage-quadrel = Quadrel
about-stage-quadrel = Quadrel stacks high and waits for an I: strike while it waits, and be first to send 10 rows.
mode-stage-drop-it = Drop it
about-stage-drop-it = A hard drop lands the piece on its outline at once: clear 10 lines against the clock.
mode-stage-wall-to-wall = Wall to wall
about-stage-wall-to-wall = Holding a direction slides a piece to the wall: race through 16 lines of only O and I.
mode-stage-look-ahead = Look ahead
about-stage-look-ahead = Choose a place for the next piece while this one drops, and clear 20 lines without a pause.
mode-stage-narrow-race = Narrow race
about-stage-narrow-race = A good place now beats the best place later: clear 20 lines on a board six wide.
mode-stage-rush-stop = In a rush
about-stage-rush-stop = In Rush every piece falls faster than the last, so keep the stack low as you clear 8 lines.
mode-stage-forty-lines = Forty lines
about-stage-forty-lines = A steady rhythm is faster than bursts and repairs: clear 40 lines.
mode-stage-zippet = Zippet
about-stage-zippet = Zippet pecks away with doubles: a quad sends four times as much, so be first to send 16 rows.
mode-stage-first-dig = First dig
about-stage-first-dig = A grey row clears once you fill its hole: dig out 4 rows, from the top one down.
mode-stage-three-shafts = Three shafts
about-stage-three-shafts = Holes that line up can clear together: reach down each shaft, and clear 9 lines in few pieces.
mode-stage-keep-it-open = Keep it open
about-stage-keep-it-open = What you put over the next hole must be cleared again: dig out 8 rows with few pieces.
mode-stage-rising-floor = Rising floor
about-stage-rising-floor = Garbage rows need only one block each: as the floor rises, dig into it to clear 20 lines.
mode-stage-deep-dig = Deep dig
about-stage-deep-dig = Look at the second hole while you fill the first: race down through 18 rows.
mode-stage-burrowick = Burrowick
about-stage-burrowick = Burrowick digs out all you send but seldom hits hard: stack calmly, and send 22 rows first.
mode-stage-first-spin = First spin
about-stage-first-spin = Lower the T upright beside the roof, then turn it into the slot: that is a T-spin double.
mode-stage-spin-single = Spin single
about-stage-spin-single = A T-spin of one line sends twice what a plain double does: fill the corner, then spin the T in.
mode-stage-add-the-roof = Add the roof
about-stage-add-the-roof = A slot needs a roof over one corner: build it, then spin the T under it, for 2 T-spin doubles.
mode-stage-build-the-slot = Build the slot
about-stage-build-the-slot = Leave a gap one wide under a gap three wide, roof it and save a T: make a T-spin double.
mode-stage-tower-stop = Up the tower
about-stage-tower-stop = Tower has no hold and no preview, but 25 rows give you time to think: clear 6 lines.
mode-stage-three-spins = Three spins
about-stage-three-spins = Every seven pieces bring one T, so plan a slot for each: make 3 T-spin doubles.
mode-stage-twirlix = Twirlix
about-stage-twirlix = Twirlix lives on T-spin doubles, but takes its time: answer with your own, and send 28 rows first.
mode-stage-first-combo = First combo
about-stage-first-combo = Clear a line with each piece in turn, and every clear after the first adds to a combo: reach 3.
mode-stage-two-wide = Two wide
about-stage-two-wide = In a well two wide almost any piece clears a line: take few rows each time, for a combo of 4.
mode-stage-four-wide = Four wide
about-stage-four-wide = Three spare blocks in a well four wide keep a combo alive: use hold and the previews to reach 8.
mode-stage-three-wide = Three wide
about-stage-three-wide = A well three wide gives a longer combo than one of two: clear with every piece, and reach 7.
mode-stage-combo-down = Combo down
about-stage-combo-down = Each clear can uncover the hole for the next: dig through the garbage with a combo of 4.
mode-stage-cascadra = Cascadra
about-stage-cascadra = Cascadra strings small clears into combos: outdo it with quads and spins, and send 32 rows first.
mode-stage-first-triple = First triple
about-stage-first-triple = Slide the T flat under the roof and turn it, and it kicks down the shaft: a T-spin triple.
mode-stage-triple-roof = Triple roof
about-stage-triple-roof = The roof of a triple hangs two rows above its shaft: build it with the S, then spin the T in.
mode-stage-back-to-back = Back to back
about-stage-back-to-back = Quads and T-spins in a row earn a bonus: clear 12 lines with no other kind of clear.
mode-stage-double-triple = Double then triple
about-stage-double-triple = One roof can serve two spins: finish it with the L, then make a T-spin double and a triple.
mode-stage-wide-stop = Far and wide
about-stage-wide-stop = Wide has 18 columns and no J, so every row takes longer to fill: clear 4 lines.
mode-stage-own-triple = Your own triple
about-stage-own-triple = Leave a shaft three deep with a notch in its middle, then roof it: build a T-spin triple.
mode-stage-trivane = Trivane
about-stage-trivane = Trivane hunts for T-spin triples: keep an attack ready to cancel them, and send 40 rows first.
mode-stage-clean-sweep = Clean sweep
about-stage-clean-sweep = A perfect clear leaves the board empty: fit both pieces into the gap to make one.
mode-stage-two-rows = Two rows
about-stage-two-rows = Five pieces fill exactly two rows: lay them all that low for a perfect clear.
mode-stage-the-box = The box
about-stage-the-box = Four pieces fill a box of four by four: find the order, with hold, for a perfect clear.
mode-stage-six-to-go = Six to go
about-stage-six-to-go = Keep every gap a multiple of four cells, and these six pieces make a perfect clear.
mode-stage-from-nothing = From nothing
about-stage-from-nothing = Ten pieces fill exactly four rows: stay inside them for a perfect clear from an empty board.
mode-stage-nullivar = Nullivar
about-stage-nullivar = Nullivar stays low and takes any perfect clear it sees: spoil that with garbage, and send 46 rows first.
mode-stage-tki-opener = The TKI
about-stage-tki-opener = The TKI opener lays the I flat and roofs its slot with the Z: make a T-spin double in one bag.
mode-stage-perfect-opener = Perfect opener
about-stage-perfect-opener = Build a block at each wall and keep the I, then fill the middle for a perfect clear.
mode-stage-albatross = The Albatross
about-stage-albatross = The Albatross spins its first T above the floor: make a T-spin double, then a triple.
mode-stage-hachispin = The Hachispin
about-stage-hachispin = Hachispin turns a small first spin into a big second one: make a T-spin single, then a triple.
mode-stage-conveyor-stop = On the belts
about-stage-conveyor-stop = Drag units until four of a colour touch, and keep the middle belt moving for two minutes.
mode-stage-dt-cannon = DT cannon
about-stage-dt-cannon = The DT cannon spends two bags on one tower, then fires a T-spin double and a triple.
mode-stage-gambrix = Gambrix
about-stage-gambrix = Gambrix stacks high for big strikes: stay low enough to survive them, and send 56 rows first.
mode-stage-heavy-pieces = Heavy pieces
about-stage-heavy-pieces = When pieces fall fast, decide from the preview before they appear: clear 15 lines.
mode-stage-slide-home = Slide home
about-stage-slide-home = A piece that has landed can still slide and turn for a moment: clear 15 lines.
mode-stage-the-mound = The mound
about-stage-the-mound = At 20G a piece lands at once, so keep the middle highest and roll it outward: clear 12 lines.
mode-stage-faster-still = Faster still
about-stage-faster-still = The pieces speed up every three lines, so stay low while you can: clear 30 lines.
mode-stage-twenty-g = Twenty G
about-stage-twenty-g = Each slide or turn buys a landed piece more time, up to 15 times: clear 40 lines at 20G.
mode-stage-umbrax = Umbrax
about-stage-umbrax = Umbrax spins, digs and combos, and never slips: keep back-to-back going, and send 70 rows first.

## Puzzles and the daily challenge

screen-puzzles = Puzzles
screen-daily = Daily challenge
solve-puzzles = Solve puzzles
puzzle-rating = Rating
puzzle-streak = Streak
puzzles-solved = Solved
puzzle-standing = Rating { $value }
puzzle-theme = Theme
puzzle-theme-any = Any
puzzle-theme-best-move = Best move
puzzle-theme-t-spin = T-spin
puzzle-theme-dig = Dig
puzzle-theme-combo = Combo
puzzle-theme-perfect-clear = Perfect clear
puzzle-theme-survive = Survive
puzzles-note = Only your first try counts, and a hint counts as a miss. Misses, and mistakes that you keep from reviews, come back later.
puzzle-rush = Puzzle rush
about-puzzle-rush = Three minutes and three lives. Each puzzle is harder than the last.
rush-standing = { $time } · Solved { $solved } · Lives { $lives }
rush-over = Rush over: { $count } solved
puzzle-of-the-day = Puzzle of the day
about-puzzle-of-the-day = The same one for everybody.
puzzle-repeats = Second tries
about-puzzle-repeats = Puzzles that you missed, and mistakes that you kept.
puzzle-repeat = Second try
task-best-move = Find the best move. You may hold.
# $target is the lines that the spin must clear.
task-t-spin = Make { $target ->
        [1] a T-spin single
        [2] a T-spin double
       *[other] a T-spin triple
    } { $pieces ->
        [one] with one piece.
       *[other] within { $pieces } pieces.
    }
task-dig = Clear { $target ->
        [one] one grey row
       *[other] { $target } grey rows
    } { $pieces ->
        [one] with one piece.
       *[other] within { $pieces } pieces.
    }
task-combo =
    { $pieces ->
        [one] Clear a line with one more piece.
       *[other] Clear a line with each of the next { $pieces } pieces.
    }
task-combo-later = Clear lines with { $target } pieces in a row. Pieces left: { $pieces }.
task-perfect-clear =
    { $pieces ->
        [one] Empty the board with one piece.
       *[other] Empty the board within { $pieces } pieces.
    }
task-survive =
    { $pieces ->
        [one] Garbage is coming. Place one piece without topping out.
       *[other] Garbage is coming. Place { $pieces } pieces without topping out.
    }
puzzle-solved = Solved!
puzzle-solved-later = That is it. This one will come back later.
puzzle-missed = Missed.
puzzle-try-again = Not quite. Try again, ask for a hint, or skip it.
notice-no-more-repeats = That was the last second try for now.
# What a steady bot reaches on today’s pieces, as in golf.
daily-par = Par
daily-best = Your best
daily-streak = Days in a row
daily-note = Everybody gets the same pieces. Par is what a steady bot makes of them. The next challenge comes in { $value }.
# Monday to Sunday, with one space between them.
weekdays = Mon Tue Wed Thu Fri Sat Sun
copy-result = Copy result
notice-result-copied = Result copied. Paste it into a chat.
share-par = Par: { $value }
share-made-par = ★ Made par ({ $value })
share-puzzle = ★ Solved the puzzle of the day
share-streak =
    { $count ->
        [one] { $count } day in a row
       *[other] { $count } days in a row
    }

## Medals, achievements and records

screen-medals = Medals
screen-achievements = Achievements
# Wins and losses against each bot.
screen-bots = Bots
medal-bronze = Bronze
medal-silver = Silver
medal-gold = Gold
medal-won-bronze = Bronze medal
medal-won-silver = Silver medal
medal-won-gold = Gold medal
next-medal = Next: { $medal } for { $target }
all-medals = Every medal earned
medals-note = Medals are for games at full speed with a mode’s usual options, and not for races against a replay.
no-medals-note = These options earn no medals.
result-pieces =
    { $count ->
        [one] { $count } piece
       *[other] { $count } pieces
    }
earned-of = { $count } of { $all } earned
new-achievement = Achievement: { $value }
achievements-note = Feats of play count in built-in modes at full speed, but not in stages, Zen or Combo.
feat-clean-pieces = Mason
about-feat-clean-pieces = Place { $count } pieces in a row without leaving a gap covered.
feat-finesse = Light touch
about-feat-finesse = Place { $count } pieces in a row without a finesse fault.
feat-comeback = Comeback
about-feat-comeback = Bring a stack that has reached 16 rows down by { $count } rows.
feat-quads = Quadsmith
about-feat-quads =
    { $count ->
        [one] Clear four lines with one piece.
       *[other] Make { $count } quads in one game.
    }
feat-back-to-back = Unbroken
about-feat-back-to-back = Keep back-to-back going { $count } times.
feat-spin-doubles = Twister
about-feat-spin-doubles =
    { $count ->
        [one] Make a T-spin double.
       *[other] Make { $count } T-spin doubles in one game.
    }
feat-spin-triples = Corkscrew
about-feat-spin-triples =
    { $count ->
        [one] Make a T-spin triple.
       *[other] Make { $count } T-spin triples in one game.
    }
feat-combo = Avalanche
about-feat-combo = Make a combo of { $count }.
feat-perfect-clears = Clean slate
about-feat-perfect-clears =
    { $count ->
        [one] Make a perfect clear.
       *[other] Make { $count } perfect clears in one game.
    }
feat-speed = Quick hands
about-feat-speed = Finish a Sprint of 40 lines or more at { $count } pieces a minute.
feat-attack = Heavy hitter
about-feat-attack = Win a round of 30 seconds or more with { $count } rows of attack a minute.
feat-bot = Giant slayer
about-feat-bot = Win a round against bot level { $count } at its own pace, with no handicap in your favour.
feat-classic-lines = Old school
about-feat-classic-lines = Clear { $count } lines in one game of Classic.
feat-master-level = Summit
about-feat-master-level = Reach level { $count } in Master.
feat-gold-stages = Golden road
about-feat-gold-stages = Earn gold in { $count } stages of the journey.
feat-puzzle-rating = Sharp eye
about-feat-puzzle-rating = Reach a puzzle rating of { $count }.
feat-puzzle-streak = Sure-footed
about-feat-puzzle-streak = Solve { $count } rated puzzles in a row.
feat-puzzle-rush = Quick study
about-feat-puzzle-rush = Solve { $count } puzzles in one rush.
top-ten = Top ten
average-of-five = Average of five
best-average = Best average
average-note = An average takes five games in a row, and leaves out the best and the worst.
filter-modes = Mode
filter-all = All
filter-games = Show
# A reset is a game that was given up early to start again.
filter-no-resets = Without resets
filter-won = Wins only
filter-with-resets = With resets
no-games-found = No games of that kind.
newer-games = Newer
older-games = Older

## One run after another

screen-runs = Quick restarts
restart-by = Restart key
restart-by-hold = Hold
restart-by-tap = Tap
count-length = Countdown
count-length-full = Full
count-length-short = Short
count-length-none = None
key-chart = Key chart
key-chart-until-known = Until I know it
key-chart-always = Always
key-chart-never = Never
on-fault = On a finesse fault
on-fault-nothing = Nothing
on-fault-sound = Play a sound
on-fault-restart = Restart
runs-note = A fault is a piece placed with more keys than it needed. This applies only in races against the clock, such as Sprint and Dig. After five minutes of one game, the Restart key has to be held.
screen-figures = HUD figures
figures-note = Choose up to eight for { $value }. A small screen shows the first that fit.
usual-figures = Back to the usual figures

## Actions, as the key guide and the bindings screen name them. They have little room.

action-left = Left
action-right = Right
action-soft = Soft drop
action-hard = Hard drop
action-cw = Turn right
action-ccw = Turn left
action-180 = Half turn
action-hold = Hold
action-zone = Zone
action-undo = Undo
action-redo = Redo
action-hint = Hint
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
language-note = The translations are model-made, and no native speaker has checked them.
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
preset-tetrio = TETR.IO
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
as-in-tetrio = As in TETR.IO
soft-drop-floor = Soft drop is fast at low gravity too
das-cut-at-wall-only = DAS cut only at a wall
charge-per-direction = Each direction has its own DAS
import-ttc = Import a .ttc file
test-board = Try it here
test-board-enter = Choose this board to try it
test-board-leave = Esc returns to the sliders
test-board-leave-pad = Start returns to the sliders
device = Device
device-keyboard = Keyboard
device-pad = Gamepad
device-left-half = Versus, left player
device-right-half = Versus, right player
dead-zone = Stick dead zone
bindings-note = Choose + to add a key or a button, or choose one to remove it.
press-now = Press it now…
clash = { $input } is also bound to “{ $action }”
touch-style = Play with
touch-style-buttons = Buttons
touch-style-gestures = Gestures
gesture-move = Drag sideways to move.
gesture-soft = Drag down to soft drop.
gesture-turn = Tap the left or right half to turn.
gesture-half-turn = Tap with two fingers for a half turn.
gesture-hard = Flick down to drop.
gesture-hold = Flick up to hold.
gesture-zone = Tap the star to open the zone.
touch-layout-note = Drag a button to move it. Portrait and landscape are kept apart.
touch-button = Button
touch-size = Size
touch-across = From the left
touch-down = From the top
effects-volume = Effects volume
music-volume = Music volume
music = Music
each-in-turn = Each in turn
the-worlds-own = The world’s own
effects = Effects
effects-off = Off
effects-calm = Calm
effects-full = Full
world = World
backdrop = Backdrop
backdrop-plain = Plain
backdrop-still = Still
backdrop-living = Living
shake = Shake
particles = Particles
rows-slide = Rows slide down
rumble = Rumble and vibration
adapts = Draw less on a slow device
adapted-note = This device could not keep up, so less is being drawn than you chose.
reduced-motion-note = Reduced motion is on, so nothing shakes, flies or flashes.
skin = Skin
skin-glass = Glass
skin-connected = Connected
skin-gem = Gem
skin-neon = Neon
skin-candy = Candy
skin-bevel = Bevel
skin-pixel = Pixel
skin-own = Your own
ghost-strength = Ghost piece
grid-strength = Grid
open-skin = Open a skin of your own
open-skin-note = A PNG with one row of square tiles, each 8 to 256 pixels high: Z, L, O, S, I, J, T and, if you like, garbage. A single tile is coloured for each piece.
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
backup-note = A backup is one file with your settings, modes, records and replays. Importing one only adds: your language, and every setting that you have changed, stay as they are.
export-backup = Save a backup
export-settings = Export settings
export-csv = Export history as CSV
import = Import a backup or settings
link-base = Address that links start with
link-base-note = With none, a link is a bare code that any Stackwell can open.
link-base-note-web = With none, links lead to this page.

## Notices. After a colon, $value is a file name or one of the causes below.

notice-cannot-open = Could not open that: { $value }
notice-no-language = That language could not be fetched: { $value }
notice-skin-kept = { $value } is now your skin.
notice-cannot-read = Could not read this, and left it untouched: { $value }
notice-warning = Opened, with a warning: { $value }
notice-cannot-save = Could not save. You can play on. { $value }
notice-saved = Saved: { $value }
notice-saved-after-all = The game that could not be saved has now been saved.
notice-job-failed = Something went wrong in the background and was left undone. You can play on.
notice-open-elsewhere = That game is open in another window or tab.
notice-ended-elsewhere = That game has been ended in another window or tab.
notice-link-copied = Link copied ({ $value } characters).
notice-not-copied = Nothing was copied, as the clipboard is not available.
notice-setting-ignored = Using the default instead of this: { $value }
notice-settings-set-aside = The settings file could not be read, and is kept as { $value }
notice-settings-imported = Settings imported.
notice-no-keys-in-file = That file uses a built-in layout and lists no keys, so yours stay as they are.
notice-keys-left-out = These are not keys here, and were left out: { $value }
notice-link-base-left-out = Your links start as before, and not with the file’s { $value }
notice-bot-forfeits = The other bot forfeits: { $value }
notice-position-kept = The position is kept under Train, in Positions and puzzles.
notice-coach-failed = The coach could not go on: { $value }
notice-cannot-drill = That cannot be drilled: { $value }
notice-drill-over = That was the last one.
notice-room-restarted = Restarted. Undo brings the board back.
notice-fumen-copied = Fumen copied ({ $value } characters).
notice-no-fumen = Could not make a fumen: { $value }
notice-lesson-done = That was a T-spin of your own making. The lesson is done!
notice-lesson-over = That was the last step. The lesson is here whenever you want it.
notice-backup-merged = Backup merged. New games: { $value }
notice-make-a-backup = This browser may clear your records to free space. Settings has a backup.

## The web page shows these before the game has started, or after it has stopped.

page-loading = Loading…
page-no-webgl = Stackwell needs WebGL2, which this browser lacks or has switched off. Try turning on hardware acceleration, or another browser.
page-download-failed = The game could not be downloaded. Check the connection and reload the page.
page-crashed = The game has stopped. Reload the page to continue where you were.
page-old-browser = This browser is too old to run Stackwell. Update it, or try another.
page-copy-by-hand = The browser did not let the game copy this. Press Copy, or copy the selected text yourself.
page-copy = Copy
page-close = Close

## Causes: where the fault is

# The English of each `cause-` message is matched against what the code reports, so it must not be reworded.
# A variable whose name starts with `cause` holds another of these messages, already translated. The others are copied.
# Leave as it is whatever stands in `backticks`, [brackets] or "quotes": the player types it so in a file.
# A reason follows a colon, as in "Could not open that: ". "It" and "this" are the file or link that was opened.

# $name is a file, a field of a file, or a player.
cause-in = { $name }: { $cause }
cause-at-line = { $file }, line { $line }: { $cause }
# "Text" is what the player pasted, which has no file name.
cause-in-text = text: { $cause }
cause-in-text-at-line = text, line { $line }: { $cause }
# $mode is the id of a mode that comes with the game.
cause-in-built-in = built-in { $mode }: { $cause }
cause-in-built-in-at-line = built-in { $mode }, line { $line }: { $cause }
# The rules that are stored in a replay or a link.
cause-in-rules = the game's rules: { $cause }
cause-in-rules-at-line = the game's rules, line { $line }: { $cause }
cause-in-import = the imported game: { $cause }
cause-in-import-at-line = the imported game, line { $line }: { $cause }
cause-in-backup = the backup: { $cause }
# A skin is the player's own picture for the blocks.
cause-in-skin = your skin: { $cause }
cause-did-you-mean = { $cause }; did you mean `{ $choice }`?

## Causes: fields of mode files and settings

# Most of these follow a field's name and a colon, and that field is their subject: "board.width: must be …".

cause-file-over-kib = the file is over the limit of { $size } KiB
cause-file-over-mib = the file is over the limit of { $size } MiB
cause-not-unicode = it is not Unicode text, so some of its characters could not be read. Save it as UTF-8
cause-and-not-unicode = { $cause }; it is not Unicode text, so some of its characters could not be read. Save it as UTF-8
cause-long-name = this name is over the limit of { $most } characters
cause-given-twice = is given twice
cause-no-field = is not a field
# A table is a section of the file, headed by its name in brackets.
cause-no-field-but-table = is not a field but a table, with fields such as `{ $example }`
cause-field-belongs-at-top = is not a field; `{ $field }` belongs at the top, before any [table]
cause-field-belongs-under-such = is not a field; `{ $field }` belongs under a table such as { $table }
# $cause is a table's name, such as [board], or several joined by the next message.
cause-field-belongs-under = is not a field; `{ $field }` belongs under { $cause }
# A fragment of the message above. $cause is the rest of the list: "[delays] or [levels] or [locking]".
cause-table-or = { "[" }{ $table }] or { $cause }
cause-fields-here = is not a field; the fields here are { $fields }
cause-only-tables = is not a field; [{ $table }] holds only tables, with fields such as `{ $example }`
cause-no-table = is not a field, and there is no table [{ $table }]
# In each "…, not { $cause }", $cause is what the player wrote, or one of the four `cause-value-` fragments.
cause-must-be-text = must be text in quotes, not { $cause }
cause-must-be-whole = must be a whole number from { $least } to { $most }, not { $cause }
cause-must-be-decimal = must be a number from 0 to { $most } with at most six decimal places, not { $cause }
# Leave true and false in English.
cause-must-be-flag = must be true or false, not { $cause }
cause-must-be-pair = must be two numbers, as in [1, 0], not { $cause }
cause-must-be-letter = must be one letter, not { $cause }
cause-must-be-one-of = must be one of { $choices }, not { $cause }
cause-must-be-language = must be "" or one of { $choices }, not { $cause }
cause-must-be-world = must be "all" or one of { $choices }, not { $cause }
cause-must-be-opponent = must be a level from 1 to 8, "friend" or "program", not { $cause }
# The place of a touch button. $sizes is a range, written as 44..=140.
cause-must-be-touch-place = must be x and y from 0 to 1000 and a size in { $sizes }, not { $cause }
cause-must-be-colour = must be a colour such as "#4DDEED", not "{ $text }"
# Fragment: what was found in place of the wanted value. A calendar date.
cause-value-date = a date
# Fragment, as above.
cause-value-table = a table
# Fragment, as above. Translate the words and keep the brackets.
cause-value-tables = a [[list of tables]]
# Fragment, as above.
cause-value-long-list = a list over the limit of { $most } items
cause-long-list = is a list over the limit of { $most } items
cause-long-text = is over the limit of { $most } characters
cause-not-one-of = "{ $text }" is not one of { $choices }
# A key of the keyboard. Leave the five examples in English.
cause-not-a-key = "{ $text }" is not a key such as A, 7, Left, Space or ShiftLeft
cause-levels-must-rise = its levels must rise, as in [[0, 12], [300, 6]]
# Figures are the numbers shown beside the board, such as the score.
cause-needs-figures = needs 1 to { $most } figures
cause-room-for-figures = the HUD has room for { $most } figures
# Leave the first word, which is a parameter in the page's address.
cause-bad-seed = seed: must be a whole number from 0, not "{ $text }"

## Causes: modes

cause-no-mode = there is no mode "{ $mode }": the modes are { $modes }
cause-no-mode-did-you-mean = there is no mode "{ $mode }": the modes are { $modes }; did you mean `{ $choice }`?
cause-newer-revision = revision { $revision } of the mode "{ $mode }" needs a newer Stackwell
# $format and $latest are version numbers of the file format.
cause-newer-mode-format = { $format } is from a newer Stackwell; this one reads up to { $latest }
cause-no-parent = "{ $mode }" is neither a mode file nor one of { $modes }
cause-no-parent-did-you-mean = "{ $mode }" is neither a mode file nor one of { $modes }; did you mean `{ $choice }`?
cause-inherits-itself = a mode cannot inherit from itself ({ $chain })
cause-extends-too-deep = modes can extend one another at most { $most } deep
# "Written out whole": together with all that it inherits from other modes.
cause-mode-too-large = written out whole, the mode is over the limit of { $size } KiB
cause-not-an-option = is not a field that can be an option
cause-too-many-options = a mode can have at most { $most } options
cause-needs-choices = needs 1 to { $most } choices
cause-needs-default = give `{ $field }` a value too, as the default choice
cause-needs-medals = needs three numbers: for bronze, silver and gold
# Rows of garbage that an attack sends.
cause-needs-rows = needs at least one number of rows
# Leave the words from "single" to "any", and the example, in English.
cause-not-a-clear = "{ $text }" is not a piece's letter or one of single, double, triple, quad, spin, mini, plain, perfect, any. A clear is written as in "T-spin double"

## Causes: rules that do not go together

# Leave in English each name = "value" and nes_quirks, and the values nes, history and guideline.

cause-randomizer-pieces = the nes and history randomizers deal exactly the pieces IOTSZJL
# Offsets are the steps by which a turning piece is tried in other places.
cause-kick-list-needed = kicks = "list" needs offsets, as in `kick_list = [[0, 0], [-1, 0], [1, 0]]`
cause-kick-table-needed = kicks = "table" needs offsets, as in `kick_table.all.any = [[0, 0], [1, 0]]`
cause-points-needed = scoring = "table" needs points, as in `line_points = [10, 40, 160, 640]`
# "The ticks a row": how many ticks of the game's clock a piece takes to fall one row.
cause-curve-table-needed = curve = "table" needs the ticks a row at each level, as in `table = [1000, 800, 600]`
# "The rows a frame": how many rows a piece falls in one frame.
cause-curve-speeds-needed = curve = "speeds" needs the rows a frame at each level, above 0, as in `speeds = [0.02, 0.1]`
# The curve is how the speed of falling grows with the level.
cause-guideline-level = the guideline curve starts at level 1
# "Repeat" is the auto-repeat of a held key. "Count frames": are measured in frames.
cause-nes-needs-frames = the nes soft drop, repeat and delays count frames, so they need tick = "nes_frame" or "arcade_frame"
cause-garbage-fills-board = the garbage would fill the board: show fewer rows than the board's height
cause-no-garbage-to-clear = the goal is to clear the garbage, but there is none
cause-goal-level = the goal must be a level that the game can rise to from its start
cause-time-needs-goal = ranking by time needs a goal of lines, a level or garbage, or of clears, attack, combo or pieces
cause-level-lines = each level needs more lines than the one before
cause-last-level = the last level must be at least the first, and at least the goal
cause-only-bag = only randomizer = "bag" has bags
# Wanted clears are the kinds of line clear that a mission asks for. "This" is the field.
cause-clears-needed = this counts the wanted clears, so it needs some, as in `goal.clears = ["T-spin double"]`
cause-clear-impossible = a wanted clear needs a piece that this mode lacks, or a spin that it does not count
cause-garbage-with-walls = garbage could have its hole in a wall, so a board with walls cannot get any
cause-pieces-in-walls = the pieces would appear in the walls
cause-nes-quirks = nes_quirks needs the nes soft drop and delays, and no walls: set `nes_quirks = false`
# The meter is the gauge that is spent to enter the zone.
cause-zone-meter = the meter could never hold enough to spend
cause-zone-fall-timer = the zone stops the fall timer, so that cannot be what locks a piece
cause-zone-floor = the zone keeps its rows on the floor, so it cannot go with garbage, walls or an encore
# An encore is extra play after the goal level.
cause-encore-needs = an encore needs a goal level, four hidden rows, room for pieces of twice the size, and no garbage or walls

## Causes: pieces, kicks and start positions

# $letter names a piece, such as T.

cause-piece-too-wide = { $letter } is { $size } wide, wider than the board's { $width } columns
cause-piece-outside = { $letter } would appear with a block at column { $x }, row { $y }, outside the { $width } x { $rows } board: change `spawn` or add hidden rows
cause-piece-twice = { $letter } is listed twice
# $table is the same letter again.
cause-piece-no-picture = { $letter } has no picture: add `states` under [shapes.{ $table }]
cause-piece-name = pieces are named by the letters A to Z, not `{ $letter }`
cause-no-pieces = a mode needs at least one piece, as in `pieces = "IOT"`
# A state is one of the ways that a piece can face.
cause-state-count = a piece has 1, 2 or 4 states, not { $count }
cause-states-differ = every state needs the same size of box and the same number of blocks
cause-state-not-square = "{ $text }" must be a square of at most { $most } rows, joined by /
cause-state-marks = "{ $text }" may hold only # and . and /, not `{ $mark }`
cause-state-empty = "{ $text }" has no block
cause-kicks-owner = kicks go under a piece's letter, `bar` or `all`, as in `kick_table.all.0R`
# A turn is a rotation of the piece.
cause-turn-name = a turn is named by two of the facings 0, R, 2 and L, as in `0R` or `02`, or is `any`
# A test is one offset at which a rotation is tried.
cause-turn-tests = a turn can have at most { $most } tests
cause-not-modes-piece = `{ $letter }` is not one of this mode's pieces, { $letters }
# The subject is the queue of pieces.
cause-long-queue = is over the limit of { $most } pieces
# The subject is the board.
cause-board-rows = has { $rows } rows, but this mode has { $height }
cause-row-cells = the row at y = { $y } has { $cells } cells, not { $width }
cause-board-mark = `{ $mark }` is not `.`, `#` or a piece's letter
cause-cell-taken = { "[" }{ $x },{ $y }] is outside the board or on a block
# $facing is a word of the file format for the piece's rotation.
cause-cells-not-piece = the cells do not form { $letter } facing { $facing }
# Conveyor is a mode.
cause-conveyor-size = Conveyor has { $lanes } lanes of { $cells } cells
cause-round-seats = a round needs a versus mode and 2 to { $most } seats

## Causes: replays, links and backups

cause-not-ours = this is not a Stackwell file or link
cause-wrong-kind = this is another kind of Stackwell file
cause-newer-file = it was made by a newer Stackwell (format { $format }), which this one cannot read
# Its end is missing.
cause-cut-off = it is cut off
cause-damaged = it is damaged
cause-damaged-because = it is damaged: { $cause }
cause-bad-rules = its rules cannot be used: { $cause }
cause-bad-start = its start position cannot be used: { $cause }
cause-result-differs = its stored result differs from what its moves give
cause-over-kib = it is over the limit of { $size } KiB
cause-over-mib = it is over the limit of { $size } MiB
cause-over-pieces = it is over the limit of 3 million pieces and rows of garbage
# Commands are key presses and the like.
cause-over-commands = it is over the limit of 4 million commands
cause-over-day = it is over the limit of 24 hours of play
cause-over-edits = it is over the limit of 100,000 edits of the board
# It would take more computing to play back than is allowed for its length.
cause-over-computing = it is over the limit of computing that a replay of its length may ask for
cause-over-setup = it is over the limit of 2 MiB for the setup of a game
# "Of more than two" players.
cause-over-round-setup = it is over the limit of 64 KiB for the setup of a round of more than two
# Sides are the players of a round.
cause-over-sides = it is over the limit of 64 sides

## Causes: stored files, skins and dialogs

cause-gone = it is no longer there
cause-newer-format = format { $format } is from a newer Stackwell
cause-newer-settings = the settings file is from a newer Stackwell, so it is left as it is
cause-unusable-file = { $file } is damaged or from a newer Stackwell, so it is left as it is
# "Its" is the mode's. TOML is a file format.
cause-no-longer-toml = its file is no longer TOML
cause-skin-not-png = a skin must be a PNG image
cause-skin-too-large = a skin may be at most 4 MiB
cause-skin-damaged = the image is damaged: { $cause }
cause-skin-shape = a skin is one row of 1, 7 or 8 square tiles, each 8 to 256 pixels high, and this is { $width } x { $height }
cause-skin-invisible = tile { $number } is all but transparent, so its blocks could not be seen
# zenity is a program.
cause-no-dialog-drop = no file dialog is installed: install zenity, or drop the file on the window
cause-no-dialog-start = no file dialog is installed: install zenity, or start the game with the file, as in `stackwell FILE`
# A web page.
cause-no-paths = a page cannot read a file by its path
cause-write-cancelled = The browser cancelled the write
# $file is a font or a language's words, which should be part of the program.
cause-not-built-in = { $file } was not built in

## Causes: files from TETR.IO

cause-ttc-too-large = it is over the limit of { $size } KiB for settings
cause-ttc-not-json = it is not JSON, as a .ttc file is: { $cause }
cause-file-cut-short = it ends too soon, as if it had not been saved whole
cause-file-unreadable-past = it cannot be read past line { $line }, column { $column }
# TETR.IO's settings always have one.
cause-ttc-no-handling = it has no `handling`, as TETR.IO's settings do
cause-ttc-not-number = `handling.{ $field }` must be a number
cause-not-ttr = this is not a TETR.IO replay: { $cause }
cause-ttr-no-data = it has neither `replay` nor `data`
cause-ttr-no-rounds = it has no rounds
cause-ttr-no-options = a game has no options
cause-ttr-no-results = a game has no results
# Handling is the player's settings for how keys repeat.
cause-ttr-no-handling = a game has no handling
cause-over-rounds = it is over the limit of 200 rounds
cause-over-six-hours = it is over the limit of six hours of play
cause-over-moves = it is over the limit of a million moves in one game
cause-differs-pieces = the moves give { $ours } pieces, but the file says { $stored }
cause-differs-lines = the moves give { $ours } lines, but the file says { $stored }
cause-differs-attack = the moves give { $ours } rows of attack, but the file says { $stored }
# The board at the end of the game.
cause-differs-board = the last board is not the one in the file
cause-unsupported-options = TETR.IO games with these options ({ $cause }) cannot be imported
# $cause is one of the `cause-with-` fragments below. If they would need a case ending, put it last, after a colon.
cause-unsupported = TETR.IO games with { $cause } cannot be imported
# This and every other `cause-with-` message is a fragment of the message above. Quick Play is a name.
cause-with-quick-play = the mode Quick Play (`zenith`)
cause-with-start-blocks = blocks on the board at the start
# No number that identifies them.
cause-with-unnumbered-attacks = attacks that have no number
cause-with-players = { $count } players in a round
cause-with-different-boards = different boards or pieces for the two players
# In this and the next seven, $word is TETR.IO's name for the setting's value.
cause-with-kick-table = the kick table `{ $word }`
cause-with-randomizer = the randomizer `{ $word }`
# The rule for which spins count.
cause-with-spins = the spins `{ $word }`
cause-with-combo-table = the combo table `{ $word }`
# The rule for cancelling garbage.
cause-with-garbage-blocking = the garbage blocking `{ $word }`
# The rule for how garbage enters the board.
cause-with-garbage-entry = the garbage entry `{ $word }`
# The rounding of an attack to whole rows.
cause-with-rounding = the rounding `{ $word }`
cause-with-survival = the survival mode `{ $word }`
cause-with-version = version { $version } of the rules
cause-with-board = a board of { $width } x { $height }
# An entry delay is the wait before a piece appears.
cause-with-delay = an entry or line-clear delay
# Messiness is how often the hole in the garbage moves. "Another": other than the usual.
cause-with-messiness = another garbage messiness
cause-with-wide-holes = wider garbage holes
# The cap is the most rows that can rise at once.
cause-with-growing-cap = a growing garbage cap
cause-with-garbage-phase = a garbage phase
cause-with-lives = extra lives
cause-with-master-levels = master levels
cause-with-infinite-movement = infinite movement
cause-with-infinite-hold = infinite hold
# A map is a board drawn beforehand.
cause-with-map = a custom map

## Causes: fumens and set-ups

# A fumen is a code for a diagram of boards, in pages. Its "field" is the board on a page.

cause-not-fumen = this is not a fumen: a code starts with v115@
cause-fumen-older = this fumen is of the older version { $version }; only v110 and v115 can be read
cause-fumen-unknown = this fumen is of the unknown version { $version }; only v110 and v115 can be read
cause-fumen-damaged = this fumen is damaged on page { $page }: { $cause }
# This and the next three follow the message above. $mark comes in quotes.
cause-fumen-character = { $mark } is not one of its characters
cause-fumen-piece-outside = its piece lies outside the field
cause-fumen-long-field = its field is too long
cause-fumen-no-colour = a cell of its field has no colour
cause-fumen-over-size = this fumen is over the limit of 1 MiB
cause-fumen-over-pages = this fumen is over the limit of 20,000 pages
cause-fumen-over-comments = this fumen is over the limit of 16 MiB of comments
cause-fumen-page-count = a fumen has 1 to { $most } pages, not { $count }
cause-fumen-most-pages = a fumen holds at most { $most } pages
cause-fumen-long-comment = page { $page }: its comment is over the limit of { $most } characters, where a space or a punctuation mark counts as 3 and a character beyond Latin-1 as 6
cause-fumen-would-be-large = the fumen would be over the limit of 1 MiB
cause-fumen-not-standard = a fumen holds only the standard board and its seven pieces
cause-fumen-rows = a fumen has { $most } rows, and this board has { $rows }
cause-no-page = there is no page
cause-page-empty = the page has no piece, and no blocks in a piece's colour
# A set-up is an arrangement of pieces that the player practises building.
cause-set-up-too-large = the set-up is over the limit of { $most } pieces
# $letter and $same are the same piece's letter.
cause-set-up-colour = the blocks in { $letter }'s colour do not form { $same } pieces
# Orders are the sequences in which the pieces could be placed.
cause-set-up-orders = the orders of the set-up's pieces are over the limit of { $most } positions
# No order works.
cause-set-up-impossible = its pieces cannot be put in their places in any order

## Causes: the solver and the coach

# A pattern is a text such as *p7 that stands for many queues of pieces. "It" is the pattern. A clear is a perfect clear.

# Lines of the pattern's text.
cause-pattern-lines = its lines must be equally long, but have { $first } and { $other } pieces
# For a pattern of several lines of text.
cause-pattern-listed = it is over the limit of { $most } queues for several lines
cause-pattern-empty = it has no pieces: try *p7, or a queue such as TIOL
cause-pattern-take = `p{ $count }` must take 1 to { $most } pieces
cause-pattern-too-large = it is over the limit of { $pieces } pieces and { $queues } queues
# $mark comes in quotes.
cause-pattern-mark = { $mark } is not one of the pieces { $letters }, nor `*` or a set such as [SZO]
cause-pattern-open = a `[` is not closed
cause-pattern-twice = { $letter } is in one set twice
cause-pattern-empty-set = a set has no pieces in it
cause-pattern-short = the board needs { $needed } pieces, and the pattern has only { $count }
cause-solver-blocks = the blocks must lie within the rows to clear: 1 to { $most } rows of 10 cells
# "Pieces of four" cells.
cause-solver-cells = { $rows } rows leave { $cells } empty cells, which pieces of four cannot fill
cause-solver-rows = { $rows } rows are over the limit of { $most } that a clear can have
cause-solver-not-standard = the solver needs the standard board, pieces and kicks
cause-solver-stopped = the search was stopped
cause-solver-solutions = the solutions are over the limit of { $most } that can be listed
cause-solver-choices = the queues' solutions together are over the limit of { $most }
# Four billion is 4,000,000,000.
cause-solver-steps = the search is over the limit of four billion steps for one queue
cause-solver-listing = listing every clear of { $count } pieces is over the limit on the search for one queue. Clear fewer rows, fill in part of the board, or only count the queues
cause-review-not-standard = only games on the standard board, with the seven usual pieces, can be reviewed
# "Certain clears": particular kinds of line clear.
cause-review-mission = this mode asks for certain clears, which the coach does not play for
cause-not-judged = that piece was not judged
cause-no-falling-blocks = the mode has no falling blocks
# The demonstrator is the bot that shows how a stage is played. Gold is a medal.
cause-no-gold = the demonstrator earned no gold in "{ $stage }"
cause-no-stage = there is no stage "{ $stage }"
cause-beyond-calendar = the date is beyond the calendar

## Causes: work in the background

cause-no-answer = there was no answer
cause-no-task = there is no task `{ $task }`
cause-worker-not-started = a part of the game could not be started
cause-worker-not-fetched = a part of the game could not be fetched ({ $cause })
# A fragment of the message above. $code is an HTTP status, such as 404.
cause-http-status = status { $code }

## Causes: why a bot forfeits

# These follow "The other bot forfeits: ", and the bot is their subject. $message is a word of the bot protocol.

cause-bot-desktop-only = another bot can only be played on the desktop
cause-bot-not-standard = the bot protocol needs the standard board, with hold
cause-bot-cannot-play = cannot play this mode
cause-bot-no-piece = had no piece
cause-bot-no-move = had no move
cause-bot-offered-none = offered no move
# $facing is North, East, South or West, as in the protocol.
cause-bot-illegal = played an illegal move: { $letter } facing { $facing } at ({ $x }, { $y })
# The command line that starts the bot. A quote is a quotation mark.
cause-bot-open-quote = its command has a quote that is not closed
cause-bot-no-command = its command is empty
cause-bot-not-started = `{ $program }` could not be started: { $cause }
# "Hung": stopped responding. The last s is for seconds.
cause-bot-hung = hung: no `{ $message }` within { $seconds }s
cause-bot-died = died: it exited before its `{ $message }`
# "Flooded": sent too much. A line is a line of text.
cause-bot-long-line = flooded: it sent a line over the limit of 1 MiB
cause-bot-many-lines = flooded: { $count } lines and no `{ $message }`
# $text is the start of that line, in quotes.
cause-bot-no-message = sent a line that is no message ({ $cause }): { $text }
# $text is the bot's own reason, in quotes.
cause-bot-refused = refused to play: { $text }

## Causes: hosting a room

cause-cannot-listen = cannot listen on { $address }: { $cause }
cause-database = the database: { $cause }
cause-database-newer = the database cannot be brought up to date, and may be from a newer Stackwell: { $cause }
cause-database-unreadable = the database holds what this release cannot read: { $cause }

## Causes: from libraries and systems

# These are worded by others, often tersely. Translate what they mean.

cause-os-not-found = No such file or directory (os error { $code })
cause-os-permission = Permission denied (os error { $code })
cause-os-not-permitted = Operation not permitted (os error { $code })
cause-os-disk-full = No space left on device (os error { $code })
cause-os-quota = Disk quota exceeded (os error { $code })
cause-os-read-only = Read-only file system (os error { $code })
# A network address.
cause-os-address-in-use = Address already in use (os error { $code })
cause-os-address-unavailable = Cannot assign requested address (os error { $code })
cause-os-is-directory = Is a directory (os error { $code })
cause-os-not-directory = Not a directory (os error { $code })
cause-os-exists = File exists (os error { $code })
cause-os-input-output = Input/output error (os error { $code })
cause-windows-no-file = The system cannot find the file specified. (os error { $code })
cause-windows-no-path = The system cannot find the path specified. (os error { $code })
cause-windows-denied = Access is denied. (os error { $code })
cause-windows-disk-full = There is not enough space on the disk. (os error { $code })
cause-windows-read-only = The media is write protected. (os error { $code })
cause-windows-in-use = The process cannot access the file because it is being used by another process. (os error { $code })
cause-windows-address-in-use = Only one usage of each socket address (protocol/network address/port) is normally permitted. (os error { $code })
cause-windows-no-program = program not found
cause-end-of-file = unexpected end of file
# In each `cause-toml-` message, $excerpt is the faulty line of the file. A key is a field's name, and an array is a list.
# This one means only that text needs quotation marks.
cause-toml-unquoted = string values must be quoted, expected literal string in `{ $excerpt }`
# The closing quotation mark is missing, here and in the next.
cause-toml-open-double = invalid basic string, expected `"` in `{ $excerpt }`
cause-toml-open-single = invalid literal string, expected `'` in `{ $excerpt }`
cause-toml-no-opening-quote = missing opening quote, expected { $mark } in `{ $excerpt }`
cause-toml-no-value = key with no value, expected `=` in `{ $excerpt }`
cause-toml-empty-key = unquoted keys cannot be empty, expected letters, numbers, `-`, `_` in `{ $excerpt }`
cause-toml-bad-key = invalid unquoted key, expected letters, numbers, `-`, `_` in `{ $excerpt }`
cause-toml-duplicate = duplicate key in `{ $excerpt }`
# There is more on the line after its value. "Newline" is the end of the line.
cause-toml-trailing = unexpected key or value, expected newline, `#` in `{ $excerpt }`
cause-toml-open-table = unclosed table, expected `]` in `{ $excerpt }`
cause-toml-open-tables = unclosed array table, expected `]` in `{ $excerpt }`
cause-toml-open-array = unclosed array, expected `]` in `{ $excerpt }`
cause-toml-open-inline = unclosed inline table, expected `{ "}" }` in `{ $excerpt }`
cause-toml-missing-comma = missing comma between array elements, expected `,` in `{ $excerpt }`
cause-toml-extra-comma = extra comma in array, expected value in `{ $excerpt }`
cause-toml-extra-equals = extra `=`, expected nothing in `{ $excerpt }`
cause-toml-leading-zero = unexpected leading zero, expected nothing in `{ $excerpt }`
# A decimal point needs digits before it.
cause-toml-mantissa = invalid mantissa, expected digits in `{ $excerpt }`
# A decimal point needs digits after it.
cause-toml-fraction = invalid fraction, expected digits in `{ $excerpt }`
# The number is too large.
cause-toml-overflow = integer number overflowed in `{ $excerpt }`
# $word is true or false.
cause-toml-boolean = invalid boolean, expected `{ $word }` in `{ $excerpt }`
# An unquoted word, such as no, was taken for a misspelt number. $word is nan or inf.
cause-toml-float = invalid float, expected `{ $word }` in `{ $excerpt }`
# A backslash in quotes must be followed by one of $marks.
cause-toml-escape = missing escaped value, expected { $marks } in `{ $excerpt }`
# A backslash and u or U in quotes must be followed by a character's hexadecimal number.
cause-toml-unicode = too few unicode value digits, expected unicode hexadecimal value in `{ $excerpt }`
# A field that has a value is also used as a table. $type is a word of the format, such as integer.
cause-toml-extend = cannot extend value of type { $type } with a dotted key in `{ $excerpt }`
# $cause is one of the `cause-json-` messages below.
cause-json-at = { $cause } at line { $line } column { $column }
# EOF is the end of the file.
cause-json-end-in-value = EOF while parsing a value
cause-json-end-in-string = EOF while parsing a string
cause-json-end-in-list = EOF while parsing a list
cause-json-end-in-object = EOF while parsing an object
cause-json-value = expected value
# "Ident" is true, false or null.
cause-json-ident = expected ident
cause-json-colon = expected `:`
cause-json-list-comma = expected `,` or `]`
cause-json-object-comma = expected `,` or `{ "}" }`
cause-json-key = key must be a string
cause-json-number = invalid number
cause-json-trailing-comma = trailing comma
cause-json-trailing = trailing characters
cause-json-missing-field = missing field `{ $field }`
# $found and $wanted stay in English, here and in the next.
cause-json-type = invalid type: { $found }, expected { $wanted } at line { $line } column { $column }
cause-json-bad-value = invalid value: { $found }, expected { $wanted } at line { $line } column { $column }
# The browser's storage is full, here and in the next two.
cause-browser-quota = QuotaExceededError
cause-browser-quota-transaction = QuotaExceededError: The current transaction exceeded its quota limitations.
cause-browser-quota-exceeded = QuotaExceededError: The quota has been exceeded.
# A download failed, here and in the next two.
cause-browser-fetch = Failed to fetch
cause-browser-network = NetworkError when attempting to fetch resource.
cause-browser-load = Load failed
