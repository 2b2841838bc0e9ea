# Stackwell in German. Model-made: no native speaker has reviewed it.
language-name = Deutsch

## How numbers and dates are written

number-thousands = .
number-decimal = ,
date-and-time =
    { $day }. { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sep.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    } { $year }, { $hour }:{ $minute }

## Screens. Each is a page's title and the button that opens it.

screen-title = Startseite
screen-modes = Modi
screen-more-modes = Weitere Modi
screen-custom = Eigenes Spiel
screen-countdown = Achtung …
screen-playing = Im Spiel
screen-paused = Pausiert
screen-over = Spielende
screen-replay = Replay
screen-share = Spielen oder teilen
screen-open = Link oder Datei öffnen
screen-records = Rekorde
screen-progress = Fortschritt
screen-history = Verlauf
screen-unfinished = Offene Spiele
screen-settings = Optionen
screen-handling = Handling
screen-bindings = Tasten und Gamepad
screen-touch = Touch
screen-touch-layout = Position und Größe
screen-sound = Ton
screen-display = Anzeige und Barrierefreiheit
screen-effects = Effekte
screen-blocks = Blöcke und Skins
screen-data = Backup und Export
screen-train = Training
screen-set-up = Aufbauen und teilen
screen-positions = Stellungen und Rätsel
screen-fumen = Fumen
screen-review = Analyse
screen-review-piece = Stein für Stein
screen-insights = Einblicke
screen-imported = Importierte Spiele
screen-clears = Perfect-Clear-Chance
screen-opener-quiz = Welcher Opener passt?

## Buttons and small words

play = Spielen
pause = Pause
resume = Weiter
continue = Fortsetzen
daily = Täglich
restart = Neustart
retry = Nochmal
menu = Menü
end-game = Aufhören
quit = Beenden
back = Zurück
watch = Ansehen
copy-link = Link kopieren
save-file = Datei speichern
delete = Löschen
reset = Zurücksetzen
confirm = Zum Bestätigen nochmal
on = An
off = Aus
instant = Sofort
page = Seite

## Modes

group-modern = Modern
group-challenge = Challenges
group-training = Eine Technik
group-retro = Konsole und Arcade
group-simple = Einfach
group-other = Mal was anderes
group-custom = Eigene
about-more-modes = Challenges, Übungen, Konsolen- und Arcade-Regeln und Fließband.
mode-marathon = Marathon
how-to-clear = Fülle eine Reihe von Wand zu Wand, um sie zu räumen.
about-marathon = Räume 150 Reihen bei steigendem Tempo.
mode-sprint = Sprint
about-sprint = Räume die Reihen, so schnell du kannst.
mode-ultra = Ultra
about-ultra = Hol in zwei Minuten alle Punkte raus.
mode-dig = Graben
about-dig = Grab dich schnell durch den Müll.
mode-zen = Zen
about-zen = Endlos, in deinem Tempo. Läuft das Feld über, wird es nur geleert.
mode-versus = Versus
about-versus = Begrab den Bot oder Freunde im Müll.
mode-league = Liga
about-league = Versus nach heutigen Turnierregeln: All-Spins, Surge und Combo-Multiplikator.
mode-blitz = Blitz
about-blitz = Zwei Minuten Punktejagd: Das Level vervielfacht die Punkte und erhöht das Tempo.
mode-survival = Überleben
about-survival = Der Müll steigt und steigt. Halte durch!
mode-zone = Zone
about-zone = Marathon mit Ladeleiste. Stoppe damit die Zeit und räume viele Reihen auf einmal.
mode-invisible = Unsichtbar
about-invisible = Abgelegte Blöcke verschwinden. Spiel aus dem Gedächtnis.
mode-death = Death
about-death = 20G vom ersten Stein bis Level 1300, gegen die Uhr.
mode-combo = Combo
about-combo = Ein Schacht, vier breit. Läuft die Combo, muss jeder Stein räumen.
mode-tsd = T-Spin-Doubles
about-tsd = Schaff möglichst viele. Jeder andere Clear beendet das Spiel.
mode-perfect = Perfekt
about-perfect = Leere das Feld immer wieder, mit jeweils höchstens zehn Steinen.
mode-classic = Klassik
about-classic = Die Konsolenregeln von 1989, framegenau.
mode-master = Meister
about-master = Der Arcade-Aufstieg über 20G bis Level 999, mit Rang.
mode-paper = Papier
about-paper = Ein weißes Blatt, eine Reihe pro Sekunde. Gelandete Steine gleiten noch.
mode-rush = Rush
about-rush = Jeder Stein fällt schneller als der davor.
mode-tower = Turm
about-tower = 25 Reihen auf blankem Raster.
mode-wide = Breit
about-wide = Achtzehn Spalten und sechs Steine.
mode-conveyor = Fließband
about-conveyor = Zieh Teile über die Bänder, bis sich vier gleiche berühren.
your-best = Dein Rekord: { $value }
earlier-best = Dein Rekord nach Regelversion { $revision }: { $value }
race-best = Rekord jagen
terms-slowed = { $value } % Tempo
terms-revision = Version { $value }
terms-played-on = Übernommen
terms-known-pieces = Bekannte Steine
terms-altered = Verändert
terms-imported = Importiert

## A mode's options: option-FIELD names one, choice-FIELD-VALUE one value, and unit-FIELD any other value.

option-goal-lines = Ziel
choice-goal-lines-0 = Endlos
unit-goal-lines = { $value ->
        [one] { $value } Reihe
       *[other] { $value } Reihen
    }
option-goal-seconds = Zeitlimit
choice-goal-seconds-0 = Keins
unit-goal-seconds = { $value } s
option-levels-start = Startlevel
unit-levels-start = Level { $value }
option-kicks = Drehsystem
choice-kicks-srs = SRS
choice-kicks-srs-plus = SRS+
choice-kicks-ars = Arcade
choice-kicks-none = Keine Kicks
choice-kicks-list = Eigene Kicks
choice-kicks-table = Eigene Tabelle
option-garbage-rows = Müll
choice-garbage-rows-0 = Keiner
unit-garbage-rows = { $value ->
        [one] { $value } Reihe
       *[other] { $value } Reihen
    }
option-garbage-rise-every-ms = Neue Müllreihe
choice-garbage-rise-every-ms-3000 = Alle 3 s
choice-garbage-rise-every-ms-2000 = Alle 2 s
choice-garbage-rise-every-ms-1000 = Jede Sekunde
option-vanish-after-ms = Ausblenden
choice-vanish-after-ms-5000 = Nach 5 s
choice-vanish-after-ms-1667 = Nach 1,7 s
choice-vanish-after-ms-1000 = Nach 1 s
choice-vanish-after-ms-333 = Nach 0,3 s
choice-vanish-after-ms-0 = Sofort
option-vanish-falling-piece = Fallender Stein
choice-vanish-falling-piece-false = Stein sichtbar
choice-vanish-falling-piece-true = Stein verborgen
option-gravity-row-ticks = Schwerkraft
choice-gravity-row-ticks-0 = Schwerelos
choice-gravity-row-ticks-rising = Steigend
choice-gravity-row-ticks-instant = Sofort
unit-gravity-row-ticks = { $value } ms/Reihe
option-pace = Tempo
choice-pace-relaxed = Gemütlich
choice-pace-fast = Schnell
choice-pace-challenge = Challenge
option-board-width = Breite
option-board-height = Höhe
option-locking-delay = Lock-Delay
choice-locking-delay-fall = Keins
unit-locking-delay = { $value } ms
option-previews = Steine in Vorschau
option-hold = Hold
choice-hold-true = An
choice-hold-false = Aus
option-ghost = Schatten
choice-ghost-on = Mit Schatten
choice-ghost-off = Schattenlos
choice-ghost-below-level-100 = Bis Level 100
option-randomizer = Steinfolge
choice-randomizer-bag = Bag
choice-randomizer-uniform = Zufall
choice-randomizer-history = Arcade
choice-randomizer-nes = Konsole
custom-base = Vorlage
custom-unchanged = { $value } (original)
custom-name = Name
custom-unnamed = Mein Modus
custom-name-taken = Du hast schon einen Modus mit diesem Namen. Wähle einen anderen Namen oder bearbeite den Modus.
custom-save = Speichern
custom-play = Speichern, Start
rules = Regeln
edit-mode = Ändern, umbenennen

## The HUD. Labels here have little room.

hold = Hold
next = Nächster
rival = Geist
figure-score = Punkte
figure-level = Level
figure-lines = Reihen
figure-time = Zeit
figure-exact-time = Zeit
figure-time-left = Restzeit
figure-lines-left = Restreihen
figure-garbage-left = Müll übrig
figure-pieces = Steine
figure-pieces-per-second = Steine/s
figure-keys-per-piece = Tasten/Stein
figure-quad-rate = Quad-Quote
figure-drought = Ohne I
figure-grade = Rang
figure-fall-time = Fallzeit
figure-accuracy = Präzision
figure-splits = Splits
figure-sections = Abschnitte
figure-piece-counts = Steine
figure-attack = Angriff
figure-attack-per-minute = Angriff/min
figure-attack-per-piece = Angriff/Stein
figure-back-to-back = B2B
figure-combo = Combo
figure-best-combo = Beste Combo
figure-clears = Clears
figure-pieces-left = Steine übrig
figure-zone = Zone
wanted-spin-none = Ohne Spin
wanted-spin-mini = Mini-Spin
wanted-spin-full = Spin
figure-finesse-faults = Finesse-Fehler
figure-finesse = Finesse
callout-lines-1 = Single
callout-lines-2 = Double
callout-lines-3 = Triple
callout-lines-4 = Quad
callout-lines-5 = Quint
callout-spin-mini = Mini-{ $value }-Spin
callout-spin-full = { $value }-Spin
callout-perfect-clear = Perfect Clear
callout-back-to-back = Back-to-Back
callout-combo = Combo { $value }
callout-chain = B2B × { $value }
callout-attack = Angriff { $value }
callout-cancelled = Geblockt { $value }
callout-knockout = K. o.
callout-level = Level { $value }
callout-encore = Zugabe: große Steine
callout-zone-over = Zone vorbei
callout-points-times = Punkte × { $value }
lane-opens-in = Dieses Band öffnet in { $value }
conveyor-lesson = Zieh die Teile so, dass sich vier einer Farbe berühren. Weiß passt zu allem. Lass das mittlere Band nicht volllaufen.

## For screen readers only

spoken-standing = Punkte { $score }, Reihen { $lines }.
spoken-cell = Spalte { $column }, Reihe { $row }: { $content }
spoken-empty = leer
spoken-grey = grau
spoken-board = Ein Spielfeld. Spaltenhöhen von links: { $value }.
spoken-move = Der { $piece }-Stein liegt in den Spalten { $left } bis { $right }, ab Reihe { $row } aufwärts.
spoken-piece = Der { $value }-Stein
spoken-chart = Diagramm: { $name }, von { $first } bis { $last }.
spoken-earned = Erreicht
spoken-not-earned = Noch nicht erreicht

## Results and records

outcome-won = Geschafft!
outcome-lost = Game Over
outcome-resigned = Spiel beendet
failure-wrong-clear = Dieser Clear war nicht erlaubt
failure-combo-break = Combo gerissen
failure-too-much-attack = Zu viel Angriff
failure-out-of-pieces = Kein Stein mehr
failure-too-slow = Leider zu langsam
result-lines = { $count ->
        [one] { $count } Reihe
       *[other] { $count } Reihen
    }
new-best = Neuer Rekord
old-best = Dein alter Rekord: { $value }
result-spins = Spin
set-apart = { $value }: zählt getrennt von deinen normalen Rekorden
accuracy-needed = Sieg erst ab { $value } % Präzision
chart-this-run = Dieses Spiel
chart-best = Dein Rekord
total-games = Spiele
total-time = Spielzeit
hours-and-minutes = { $hours } h { $minutes } min
bests = Rekorde
tally = { $won } gewonnen, { $lost } verloren
rounds-won = Rundensiege
rounds-lost = Verloren
rounds-drawn = Remis
games-charted = { $count ->
        [one] Aus { $count } Spiel
       *[other] Aus { $count } Spielen
    }
no-games-yet = Spiel ein Spiel zu Ende, dann steht es hier, samt Replay.
no-unfinished-games = Es gibt kein offenes Spiel.
unfinished-note = Jedes öffnet pausiert, wo du aufgehört hast.

## Replays and sharing

scrubber = Position im Replay
step-back = Stein zurück
step-on = Stein vor
play-on = Ab hier weiterspielen
race = Dagegen antreten
gif-from = Von
gif-to = Bis
save-gif = GIF sichern
paste-link = Link, Code oder Fumen hier einfügen
open-link = Öffnen
open-file = Datei wählen
imported-note = Diese Spiele stehen jetzt in deinem Verlauf und zählen nie als Rekord. Wähle eins, um es anzusehen, eine Seite zu analysieren oder ab einem beliebigen Stein selbst zu spielen.
imported-winner = { $value } gewinnt
imported-round = Runde { $value }
imported-differs = Das weicht vom Ergebnis in der Datei ab. { $value }
imported-game = Aus TETR.IO importiert. Die Züge führen zum Ergebnis in der Datei.
imported-game-differs = Dieser Import führt nicht zum Ergebnis in der Datei. Ab irgendeiner Stelle ist es also nicht mehr das echte Spiel.
open-file-note = Ein Modus, ein Replay aus Stackwell oder TETR.IO, ein Skin, Optionen oder ein Backup. Du kannst die Datei auch in dieses Fenster ziehen.
open-file-note-wayland = Ein Modus, ein Replay aus Stackwell oder TETR.IO, ein Skin, Optionen oder ein Backup. Unter Wayland kannst du keine Datei in dieses Fenster ziehen, wähle sie also hier.

## Versus

you = Du
left-player = Spieler links
right-player = Spieler rechts
rule-set-versus = Standard
rule-set-league = Liga
opponent = Gegner
opponent-level = Bot-Level { $value }
opponent-friend = Ein Freund
opponent-program = Anderer Bot
about-level-1 = Langsam und tapsig. Gut zum Einstieg.
about-level-2 = Räumt Reihen und legt manchmal einen Stein falsch ab.
about-level-3 = Greift schon an, nutzt aber nie Hold.
about-level-4 = Etwa ein Stein pro Sekunde, patzt ab und zu.
about-level-5 = Baut T-Spins und hält Back-to-Back.
about-level-6 = Schnell und patzt selten.
about-level-7 = Patzt nie und gräbt sich frei.
about-level-8 = Volle Stärke.
about-friend = Teilt euch die Tastatur oder nehmt Gamepads: Das erste spielt rechts, das zweite links. Die Tasten lassen sich in den Optionen ändern.
about-program = Ein Programm, das das Bot-Protokoll (TBP) spricht. Es läuft auf diesem Computer, nimm also nur eins, dem du vertraust.
bot-command = Befehl
bot-pace = Bot-Tempo
bot-pace-own = Je nach Level
unit-pace = { $value } Steine/s
first-to = Gewinnrunden
handicap = Handicap
handicap-none = Keins
handicap-rows = { $name }: { $rows ->
        [one] { $rows } Müllreihe
       *[other] { $rows } Müllreihen
    }
round-yours = Du gewinnst die Runde
round-theirs = { $value } gewinnt die Runde
round-drawn = Remis
this-round = Diese Runde
match-yours = Du gewinnst das Match!
match-theirs = { $value } gewinnt das Match
next-round = Nächste Runde
rematch = Revanche

## Online play, and several players at one machine

screen-party = Zwei bis vier Spieler
screen-online = Online
screen-identity = Zugangscode
screen-public-rooms = Offene Räume
screen-leaderboards = Ranglisten
screen-rounds = Deine Runden
screen-room = Raum
screen-room-options = Optionen und Bots
screen-member = Spieler
screen-phrases = Etwas sagen
action-target = Ziel wechseln
device-third = Versus, dritter Spieler
device-fourth = Versus, vierter Spieler
player-number = Spieler { $value }
party-size = Spieler
party-player = Optionen für
party-name = Name
party-no-pad = Keins
online-name = Dein Name
online-server = Serveradresse
make-room = Raum erstellen
quick-match = Schnellmatch
host-room = Im Netzwerk hosten
room-link = Raumcode oder Link
online-more = Mehr
join = Beitreten
invited-to = Du bist in Raum { $value } eingeladen.
connecting = Verbinde …
reconnecting = Verbinde neu …
cancel = Abbrechen
looking-for-opponent = Suche einen Gegner …
quick-match-note = Ein gewertetes Duell nach Liga-Regeln, bis drei Siege. Wer nach dem Start geht, verliert.
unrated = Keine Wertung
your-rating = Deine Wertung: { $value }
your-ping = Ping: { $value } ms
identity-note = Dieser Server erkennt dich an einem geheimen Code, ein Konto gibt es nicht. Gib den Code auf einem anderen Gerät ein, um Wertung und Spiele mitzunehmen. Wer ihn hat, kann als du spielen, deshalb steht er in keinem Backup.
show-code = Code zeigen
copy-code = Code kopieren
recovery-code = Code eines anderen Geräts
restore-note = Dieses Gerät spielt dann als dieser Spieler. Kopiere vorher den jetzigen Code, falls du zu ihm zurückwillst.
restore = Code verwenden
refresh = Neu laden
list-failed = Die Liste ließ sich nicht laden.
no-public-rooms = Gerade gibt es keinen offenen Raum. Erstelle einen und veröffentliche ihn in seinen Optionen.
no-rounds-yet = Du hast auf diesem Server noch keine Runde gespielt.
no-leaders-yet = In dieser Rangliste steht noch niemand.
room-of = Raum von { $value }
place-of = Platz { $place } von { $count }
board = Rangliste
board-sprint = Sprint
board-blitz = Blitz
board-daily = Tages-Challenge
board-rating = Schnellmatch
leaders-note = { $value }. Der Server gibt die Steine aus und verfolgt jedes Spiel. Wähle eins, um sein Replay zu sehen.
run-unfinished = Nur abgeschlossene Spiele kommen in die Rangliste.
run-too-late = Nicht gezählt: Es kam zu spät beim Server an.
run-not-best = Dein Rekord bleibt auf Platz { $value } der Rangliste.
run-best = Platz { $value } in der Rangliste!
room-code = Raum { $value }
room-first-to = Bis { $value ->
        [one] { $value } Sieg
       *[other] { $value } Siege
    }
room-locked = Gesperrt
room-public = Offen
room-players = Spieler: { $value }
room-wins = Matches { $matches } · Runden { $rounds }
invite-friends = Freunde einladen
invite-only-here = Dieser Link funktioniert nur auf diesem Computer.
ready = Bin bereit
not-ready = Bereit: zum Warten drücken
ready-count = { $ready } von { $count } bereit
waiting-for-players = Warte auf Mitspieler
round-in-play = Eine Runde läuft gerade
next-round-in = Nächste Runde in { $value }
saving-result = Speichere Ergebnis …
start-now = Starten
stop-match = Match abbrechen
warm-up = Aufwärmen
warming-up = Aufwärmphase
watching = Du siehst { $value }
waiting-for-others = Warte auf die anderen
round-goes-on = Die Runde läuft weiter
give-up = Runde aufgeben
target-in-turn = Reihum
target-payback = Vergeltung
bot-name = Bot { $number }, Level { $level }
no-winner = Kein Sieger
member-not-ready = Nicht bereit
member-host = Host
member-ready = Bereit
member-watching = Schaut zu
member-away = Verbindung weg
member-left = Gegangen
member-rating = Wertung { $value }
team = Team
teams = Teams
teams-none = Jeder für sich
team-number = Team { $value }
only-watch = Nur zuschauen
kick = Aus dem Raum entfernen
kick-note = Wer entfernt wird, kann nur zurück, wenn du es in den Raumoptionen erlaubst.
make-host = Zum Host machen
report = Melden
report-note = Eine Meldung schickt dem Serverbetreiber den Namen dieses Spielers und seine letzte Runde hier.
room-mode = Modus
room-seats = Plätze
list-room = Unter den offenen Räumen zeigen
lock-room = Raum sperren
forgive-kicked = Entfernte wieder zulassen
room-bots = Bots: { $value }
bot-level = Level
add-bot = Neuer Bot
someone-says = { $name }: { $phrase }
phrase-hello = Hallo!
phrase-good-luck = Viel Glück!
phrase-good-game = Gutes Spiel!
phrase-wow = Wow!
phrase-oops = Ups!
phrase-one-more = Noch eins?
phrase-wait = Moment
phrase-thanks = Danke!
phrase-bye = Tschüss!
denial-other-version = Auf dem Server läuft eine andere Stackwell-Version. Lade die Seite neu oder aktualisiere das Spiel.
denial-bad-message = Der Server hat das Spiel nicht verstanden.
denial-bad-name = Der Server lässt diesen Namen nicht zu.
denial-banned = Der Serverbetreiber hat dich ausgeschlossen.
denial-replaced = Du bist in einem anderen Fenster online gegangen.
denial-too-fast = Das war zu viel auf einmal. Warte kurz.
denial-unavailable = Das kann der Server gerade nicht. Versuch es gleich nochmal.
denial-unreachable = Der Server antwortet nicht. Prüfe die Adresse und deine Verbindung.
denial-no-such-room = Diesen Raum gibt es auf dem Server nicht.
denial-no-such-replay = Der Server hat dieses Replay nicht mehr.
denial-room-full = Der Raum ist voll.
denial-room-locked = Der Raum ist gesperrt.
denial-kicked = Der Host hat dich aus dem Raum entfernt.
denial-not-host = Das darf nur der Host.
denial-too-few-players = Eine Runde braucht zwei Seiten. Lade jemanden ein oder füge einen Bot hinzu.
denial-bad-mode = Der Server kann diesen Modus nicht spielen.
denial-mode-too-large = Die Regeln dieses Modus überschreiten das Limit von 8 KiB pro Raum.
denial-match-cancelled = Das Match fällt aus, weil jemand gegangen ist. Keine Wertung hat sich geändert.
denial-queue-ban = Du hast den Start von drei Matches verpasst. Spätestens in einer halben Stunde geht es wieder.
denial-unrated = Dieser Server führt keine Wertungen oder Ranglisten.
denial-host-left = Der Host hat den Raum geschlossen.
notice-text = { $value }
notice-name-needed = Gib zuerst einen Namen ein.
notice-server-needed = Gib eine Serveradresse ein oder tritt über einen Raumlink bei.
notice-server-stopping = Der Server wird beendet. Eine laufende Runde kann noch zu Ende gehen.
notice-bad-invitation = Das ist weder ein Raumlink noch ein Raumcode aus sechs Buchstaben und Ziffern.
notice-bad-recovery-code = Ein Zugangscode hat 64 Ziffern und Buchstaben von A bis F.
notice-code-copied = Code kopiert. Halte ihn geheim.
notice-identity-restored = Dieses Gerät nutzt den Code jetzt auf { $value }
notice-reported = Der Server hat deine Meldung erhalten.
notice-round-lost = Die Runde wurde abgebrochen oder endete, während du weg warst.
notice-leave-room = Geh nochmal zurück, um den Raum zu verlassen.
notice-close-room = Geh nochmal zurück, um den Raum für alle zu schließen.
notice-leave-match = Gehst du nochmal zurück, verlässt und verlierst du das Match.
notice-no-network = Dieser Computer ist in keinem Netzwerk.
notice-cannot-host = Hosten nicht möglich: { $value }
notice-no-web-build = Diese Kopie hat keine Webversion. Zum Beitreten brauchen Freunde also das Spiel selbst.

## The review

review-progress = Prüfe jeden Stein … { $value } %
review-accuracy = Präzision
review-mistakes = Fehler
review-clean = Keine echten Fehler. Gut gespielt!
review-cut = { $value ->
        [one] Nur der erste Stein wurde analysiert.
       *[other] Nur die ersten { $value } Steine wurden analysiert.
    }
review-mistake = Stein { $number }: { $reason }
review-yours = Dein Zug
review-better = Besser
review-better-hold = Besser, mit Hold
retry-here = Ab hier nochmal
review-timeline = Jeder Strich ist ein Stein: Lob zeigt nach oben, Fehler nach unten. Wähle einen, um ihn zu öffnen.
review-piece = Stein { $value }
review-falling = Stein
review-step = Zug beider Varianten
review-choice = Variante { $value }
review-more-mistakes = Weitere Fehler
review-time = Wo die Zeit blieb
review-usual-piece = Typischer Stein
review-hesitations = Gezögert
review-took = Das dauerte { $value } s.
review-wasted-keys = { $count ->
        [one] +{ $count } Taste
       *[other] +{ $count } Tasten
    }
review-right-keys = Kürzester Weg: { $value }
review-only-drop = Nur ablegen
learn = Aus Fehlern lernen
watch-graded = Mit Noten ansehen
watch-from-here = Ab hier ansehen
next-mistake = Nächster Fehler
open-piece = Details
keep-short = Merken
grade-great = Großartig
grade-book = Opener
grade-set-up = Setup
grade-best = Bester Zug
grade-good = Gut
grade-inaccuracy = Ungenau
grade-mistake = Fehler
grade-blunder = Patzer
praise-great = Ein großer Clear zur rechten Zeit oder ein Plan, der den des Coachs übertrifft.
praise-book = Teil eines Openers, der als Ganzes bewertet wird.
praise-set-up = Sah riskant aus, hat aber den folgenden Spin oder Clear vorbereitet.
praise-best = Der Coach hat nichts Besseres gefunden.
praise-good = Fast so gut wie der Zug des Coachs.
finding-lost-at = Das Spiel kippte bei Stein { $number }: Er { $reason }. Davon hat sich der Stapel nie erholt.
finding-overwhelmed = Kein einzelner Zug war schuld: Während { $pieces ->
        [one] deines letzten Steins
       *[other] deiner letzten { $pieces } Steine
    } { $rows ->
        [one] stieg { $rows } Müllreihe
       *[other] stiegen { $rows } Müllreihen
    } auf.
finding-low-attack = Dein Angriff war schwach: { $rows } mit { $pieces ->
        [one] { $pieces } Stein
       *[other] { $pieces } Steinen
    }. Kleine Clears senden fast nichts, bau also auf T-Spins und Quads hin.
finding-habit = { $count ->
        [one] Ein Zug der Art „{ $reason }“ machte
       *[other] { $count } Züge der Art „{ $reason }“ machten
    } { $percent } % des Schadens durch deine Fehler aus.
finding-hesitations = Du hast bei { $count ->
        [one] einem Stein
       *[other] { $count } Steinen
    } gezögert, das kostete { $seconds } s.
finding-finesse = { $count ->
        [one] Ein Finesse-Fehler kostete
       *[other] { $count } Finesse-Fehler kosteten
    } etwa { $seconds } s.
finding-opener = Dein Opener: { $value }.
finding-great = Du hast { $count ->
        [one] einen großartigen Zug
       *[other] { $count } großartige Züge
    } gefunden.
insights-waiting = Deine letzten Spiele werden analysiert. Noch übrig: { $value }.
insights-empty = Spiel ein paarmal auf dem Standardfeld oder analysiere ein importiertes Spiel, dann erscheinen hier deine Gewohnheiten.
insights-imports = Ein importiertes Spiel zählt, sobald du deine Seite analysiert hast.
insights-costliest = Teuerste Gewohnheiten
insights-commonest = Häufigste Gewohnheit
insights-note = Wähle eine und arbeite daran, mit Stellungen aus deinen Spielen.
insights-no-habits = Nichts fällt auf.
insights-share = { $value } % des Schadens
insights-rate = { $value } pro 100 Steine
trend-rarer = wird seltener
trend-steady = stabil
trend-commoner = wird häufiger
drill-faults = Finesse-Fehler abtrainieren
aim-attack = Bewertet nach Angriff und Abwehr, anhand dessen, was du sehen konntest.
aim-score = Bewertet nach Punkten, anhand dessen, was du sehen konntest.
aim-quads = Bewertet nach sicherem Stapel und Quads, anhand dessen, was du sehen konntest.
aim-lines = Bewertet nach Räumen mit wenigen Steinen, anhand dessen, was du sehen konntest.
aim-dig = Bewertet nach Graben mit wenigen Steinen, anhand dessen, was du sehen konntest.
reason-tops-out = lässt das Feld überlaufen
why-tops-out = Für den nächsten Stein bleibt kein Platz mehr.
reason-blocks-well = blockiert den Schacht
why-blocks-well = Die Reihen neben der freien Spalte waren fertig, und jetzt ist sie zu.
reason-covers-hole = verdeckt ein Loch
why-covers-hole = Eine Reihe mit verdecktem Loch kannst du erst räumen, wenn du sie freigegraben hast.
reason-missed-perfect-clear = verpasst einen Perfect Clear
why-missed-perfect-clear = Dieser Stein hätte das Feld leeren können.
reason-missed-spin-triple = verpasst ein T-Spin-Triple
why-missed-spin-triple = In den Slot gedreht hätte das T drei Reihen geräumt.
reason-missed-spin-double = verpasst ein T-Spin-Double
why-missed-spin-double = In den Slot gedreht hätte das T zwei Reihen geräumt, die mehr wert sind als ein Quad.
reason-missed-spin-single = verpasst ein T-Spin-Single
why-missed-spin-single = In den Slot gedreht hätte das T eine Reihe mit Bonus geräumt.
reason-missed-quad = verpasst ein Quad
why-missed-quad = Vier Reihen warteten nur auf das I.
reason-spoils-slot = verbaut einen T-Spin-Slot
why-spoils-slot = Der Slot war fertig, es fehlte nur ein T.
reason-buries-hole = vergräbt ein Loch noch tiefer
why-buries-hole = Jeder Block über einem Loch muss weg, bevor du herankommst.
reason-breaks-back-to-back = unterbricht Back-to-Back
why-breaks-back-to-back = Ein kleiner Clear beendet den Bonus für eine Kette aus T-Spins und Quads.
reason-missed-clear = verpasst einen Clear
why-missed-clear = Jetzt zu räumen hätte den Stapel gesenkt.
reason-missed-slot = verpasst ein T-Spin-Setup
why-missed-slot = Der andere Zug baut einen Slot, in den sich ein T drehen lässt.
reason-stacks-high = stapelt zu hoch
why-stacks-high = Ein hoher Stapel lässt weniger Zeit und Platz.
reason-jagged = macht die Oberfläche uneben
why-jagged = Auf steile Stufen und in enge Lücken passen weniger Steine.
reason-fits-worse = passt schlechter zu den nächsten Steinen
why-fits-worse = Danach haben die Steine in der Vorschau keinen guten Platz.
reason-missed-cancel = lässt Müll herein
why-missed-cancel = Ein Angriff war bereit und hätte Reihen geblockt, die dann aufstiegen.
reason-missed-dig = verpasst eine Chance zum Graben
why-missed-dig = Der andere Zug räumt sofort eine Müllreihe.
reason-wastes-t = verschwendet ein T
why-wastes-t = Im Hold aufgehoben hätte das T einen Spin bringen können.
reason-wastes-i = verschwendet ein I
why-wastes-i = Im Hold aufgehoben wäre das I da, wenn du es brauchst.
reason-burns-lines = räumt Reihen für fast nichts
why-burns-lines = Aus diesen Reihen hätte ein Spin oder ein Quad werden können.

## The practice room. Its tools have little room.

room = Übungsraum
about-room = Züge zurücknehmen, Tipps und ein Feld zum Malen.
find-clear = PC suchen
paint = Malen
start-painting = Malen
paint-colour = Farbe
room-note = Spiel frei oder male ein Feld. In der Pause kannst du Steinfolge, Schwerkraft und Müll einstellen oder teilen.
paint-note = Male durch Ziehen oder mit Pfeiltasten und Enter. Ein gleichfarbiger Block wird gelöscht. Die Steinfolge stellst du in der Pause ein.
mirror = Spiegeln
clear-board = Feld leeren
done = Fertig
skip = Überspringen
hint-hold = Erst Hold, dann den Stein in den weißen Umriss legen.
hint-none = Von hier geht es nicht weiter. Nimm einen Zug zurück.
clear-searching = Suche einen Perfect Clear …
clear-possible = Ein Perfect Clear ist möglich. Steine bis dahin: { $value }.
clear-possible-hold = Ein Perfect Clear ist möglich. Erst Hold. Steine bis dahin: { $value }.
clear-impossible = Von hier ist kein Perfect Clear in Reichweite.
clear-unknown = Der Solver kam zu keinem Ergebnis.
clears-pattern = Steinfolgen
clears-count = Zählen
clears-any-bag = Jeder Bag
clears-own = Deine Folge
clears-note = *p4 sind vier beliebige Steine eines Bags, [SZO]p2 zwei dieser drei, und Buchstaben stehen für sich selbst.
clears-chance = dieser Folgen können das Feld leeren
clears-counting = Zähle … { $value } %
clears-listing = Suche die Lösungen … { $value } %
clears-failed = Der Solver hat abgebrochen: { $value }
clears-solutions = Lösungen, die zusammen alle abdecken: { $value }
queue = Steinfolge
queue-clear = Steinfolge leeren
queue-note = Der erste Buchstabe ist der fallende Stein. Nach dem letzten kommen zufällige Steine.
gravity = Schwerkraft
feed-garbage = Müll schicken ({ $value } { $value ->
        [one] wartet
       *[other] warten
    })
keep-or-share = Merken, teilen
keep-position = Stellung merken
fumen-of-position = Stellung als Fumen
fumen-of-game = Spiel als Fumen
copy-fumen = Fumen kopieren
practise-here = Ab hier üben
play-from-page = Ab dieser Seite spielen
drill-page = Aufbau üben
position = Stellung
puzzle = Rätsel
no-positions-yet = Merk dir eine Stellung im Übungsraum oder einen Fehler in einer Analyse, dann findest du sie hier.
puzzle-note = Finde einen guten Platz für diesen Stein.
puzzle-best = Das ist so gut wie der Zug des Coachs!
puzzle-good = Das ist ein guter Zug.
puzzle-again = Noch nicht: Der Zug { $value }. Nimm ihn zurück und versuch es nochmal, oder hol dir einen Tipp.
puzzle-own-note = Hier lagst du daneben. Finde einen besseren Zug.
puzzle-once-more = Noch nicht: Der Zug { $value }. Versuch es nochmal oder hol dir einen Tipp.

## The trainers

lesson = Lektion
about-lesson = In fünf Minuten vom ersten Zug zu deinem ersten T-Spin.
lesson-drop = Der Umriss zeigt, wohin der Stein soll. Er ist schon genau darüber: Lass ihn fallen.
lesson-move = Schieb jeden Stein über seinen Umriss und lass ihn fallen.
lesson-line = Eine volle Reihe wird geräumt. Füll die Lücke.
lesson-turn = Dreh den Stein, bis er zum Umriss passt.
lesson-stack = Halte den Stapel flach und ohne Löcher. Leg alle drei Steine ab.
lesson-quad = Vier Reihen auf einmal bringen viel mehr als vier einzelne. Stell das I aufrecht und lass es in die freie Spalte fallen.
lesson-hold = Dieser Stein passt nicht, aber der nächste. Hold legt einen Stein für später beiseite.
lesson-tuck = Soft Drop senkt einen Stein, ohne ihn festzusetzen. Senk ihn bis zum Boden und schieb ihn unter den Vorsprung.
lesson-spin = Ein T-Spin! Dreh einmal nach rechts, senk das T in die Lücke neben dem Vorsprung, dreh nochmal nach rechts und lass es fallen.
lesson-build = Jetzt bau selbst einen. Leg das Z als Dach. Dreh das T nach links, schieb es über die Lücke und senk es hinein. Dreh nochmal nach links und lass es fallen.
finesse = Finesse
about-finesse = Mit möglichst wenig Tasten an jeden Platz.
finesse-task = Füll den Umriss mit genau diesen Tasten.
finesse-hold = { $value }, bis zur Wand halten
openers = Opener
about-openers = Bau einen bekannten Start, samt zweitem Bag.
opener = Opener
opener-tki = TKI
opener-albatross = Albatross
opener-pelican = Pelican
opener-viper = Viper
opener-hachispin = Hachispin
opener-speedboat = Speedboat
opener-pco = Perfect-Clear-Opener
opener-dt-cannon = DT Cannon
opener-bt-cannon = BT Cannon
opener-mko = MKO
opener-ajanba = Ajanba TSD
opener-number-one = Number One
opener-mr-t-spin = Mr. T-Spin’s STD
opener-sdpc = Single Double PC
opener-stickspin = Stickspin
opener-gamushiro = Gamushiro
opener-honey-cup = Honey Cup
opener-mountainous = Mountainous Stacking 2
opener-stray-cannon = Stray Cannon
opener-pancake = Pancake
opener-grace = Grace System
opener-second-clear = Zweiter Perfect Clear
opener-mirrored = { $value }, gespiegelt
opener-task-spin = Füll die Umrisse, wenn nötig mit Hold. Dreh das T zuletzt hinein.
opener-task-stack = Füll die Umrisse, wenn nötig mit Hold.
opener-task-clear = Füll die Umrisse, wenn nötig mit Hold. Leere dann das Feld.
perfect-clears = Perfect Clears
about-perfect-clears = Leere das Feld. Es geht mit jeder Folge.
clear-pieces = Steine übrig
clear-task = Leere das Feld mit { $value ->
        [one] einem Stein
       *[other] { $value } Steinen
    }. Hold ist erlaubt.
streak = { $value } in Folge
exercise-done = Gut gemacht!
slip-off-outline = Das war nicht der Umriss. Nochmal.
slip-no-spin = Leg das T nach den anderen Steinen und dreh es in seinen Slot. Nochmal.
slip-too-many-keys = Richtiger Platz, aber zu viele Tasten. Nochmal.
slip-not-cleared = Das Feld ist nicht leer. Nochmal.
slip-cleared-early = Das hat zu früh eine Reihe geräumt. Leg erst die anderen Steine.
quiz-note = Das ist dein erster Bag. Mit Hold lässt sich daraus nur einer dieser Opener bauen, wie gezeigt oder gespiegelt.
quiz-wrong = Der geht mit diesem Bag nicht.
quiz-right = Ja, genau der!
quiz-right-mirrored = Ja, genau der, gespiegelt!
quiz-build = Bauen
quiz-next = Andere Folge

## The journey

screen-journey = Reise
screen-stage = Etappe
chapter-stacking = Sauber stapeln
chapter-quads = Quads
chapter-speed = Tempo
chapter-digging = Graben
chapter-spins = T-Spins
chapter-combos = Combos
chapter-triples = Triples und Ketten
chapter-perfect = Perfect Clears
chapter-openers = Opener
chapter-gravity = Schwerkraft
chapter-of-stage = Kapitel { $number }: { $name }
against-rival = vs. { $value }
stage-open = Offen
stage-closed = Noch gesperrt
stage-closed-note = Schaff eine Etappe, die hierher führt, um diese zu öffnen.
stage-cleared = Etappe geschafft
stage-time-limit = Zeitlimit: { $value }
stage-out-of-time = Die Zeit ist um
stages-cleared = Geschaffte Etappen
stage-failed = Diesmal nicht
next-stage = Weiter
map = Karte
show-me = Zeig’s mir
tip-jammed = Das mittlere Band war verstopft. Zieh Teile früh herunter, auch wenn sie noch zu nichts passen.
tip-wrong-clear = Das war nicht der Clear, den diese Etappe verlangt. Heb die Reihen für den richtigen auf.
tip-combo-broke = Deine beste Combo war { $value }. Prüfe vor jedem Ablegen, ob auch der nächste Stein oder der im Hold räumen kann.
tip-no-spin = Das T kam ohne Spin hinein. Senk es neben dem Dach ab und dreh es als letzte Bewegung.
tip-buried = Dein Rivale hat { $value ->
        [one] eine Reihe
       *[other] { $value } Reihen
    } gesendet, und dein Feld lief über. Greif an, solange Müll wartet, um ihn zu blocken.
tip-covered-garbage = { $value ->
        [one] Einer deiner Steine hat
       *[other] { $value } deiner Steine haben
    } ein Loch im Müll verdeckt. Staple abseits des Lochs, das du als Nächstes brauchst.
tip-covered-gaps = { $value ->
        [one] Einer deiner Steine hat
       *[other] { $value } deiner Steine haben
    } ein Loch verdeckt. Such einen Platz, wo der Stein bündig liegt, notfalls gedreht.
tip-no-hard-drop = Du hast nie Hard Drop benutzt. Er legt den Stein sofort ab und spart jedes Mal Sekunden.
tip-attack-short = Deinem Angriff { $value ->
        [one] fehlte { $value } Reihe
       *[other] fehlten { $value } Reihen
    }. Ein einzelnes Single sendet nichts, ein Double eine Reihe und ein Quad vier.
tip-lines-short = Die Zeit war um, und es { $value ->
        [one] fehlte noch { $value } Reihe
       *[other] fehlten noch { $value } Reihen
    }. Nimm den ersten guten Platz, den du siehst, und bleib in Bewegung.
tip-no-hold = Du hast nie Hold benutzt. Damit legst du einen sperrigen Stein beiseite oder hebst einen guten auf.
tip-out-of-pieces = Dir sind die Steine ausgegangen: Diese Etappe erlaubt { $value }. Lies die Vorschau und plane vor dem ersten Zug.
tip-watch-demonstration = Die Vorführung zeigt dir einen Weg durch diese Etappe.

## The stages. In English each says what its file in assets/stages/ does. Rivals have names of their own.

mode-stage-first-lines = Erste Reihen
about-stage-first-lines = Eine Reihe wird geräumt, wenn sie ganz voll ist: Lass jeden Stein in seine Lücke fallen, für 4 Reihen.
mode-stage-turn-to-fit = Passend drehen
about-stage-turn-to-fit = Dreh jeden Stein, bis er in die Lücke darunter passt, und räume 8 Reihen.
mode-stage-stay-flat = Bleib flach
about-stage-stay-flat = Auf einen flachen Stapel passt alles: Räume 6 Reihen mit vier leichten Formen und wenigen Steinen.
mode-stage-hold-it = Ab ins Hold
about-stage-hold-it = Hold legt einen Stein beiseite: Heb das T für die letzte Lücke auf und räume 8 Reihen.
mode-stage-leave-no-holes = Keine Löcher
about-stage-leave-no-holes = Ein verdecktes Loch blockiert seine Reihe: Räume 10 Reihen mit möglichst wenigen Steinen.
mode-stage-pebblit = Pebblit
about-stage-pebblit = Pebblit räumt nur Reihen: Räume zwei oder mehr auf einmal, um anzugreifen, und sende zuerst 4 Reihen.
mode-stage-first-quad = Erstes Quad
about-stage-first-quad = Vier Reihen auf einmal sind ein Quad: Füll die zwei Dellen und stell das I in die freie Spalte.
mode-stage-keep-the-well = Freier Schacht
about-stage-keep-the-well = Die freie Spalte ist dein Schacht: Staple daneben, nie darüber, und schaff 2 Quads.
mode-stage-save-the-i = Heb das I auf
about-stage-save-the-i = Nur das I schafft ein Quad: Lass es im Hold, bis vier Reihen fertig sind.
mode-stage-open-the-well = Schacht öffnen
about-stage-open-the-well = Ein verdeckter Schacht ist nicht verloren: Räume die Reihen darüber und schaff 2 Quads.
mode-stage-paper-stop = Auf Papier
about-stage-paper-stop = Papier hat keine Vorschau: Halte für jede Form einen Platz frei und räume 5 Reihen.
mode-stage-three-quads = Drei Quads
about-stage-three-quads = Staple neun Spalten flach und lass die zehnte frei: Schaff 3 Quads vom leeren Feld aus.
mode-stage-quadrel = Quadrel
about-stage-quadrel = Quadrel stapelt hoch und wartet auf ein I: Schlag währenddessen zu und sende zuerst 10 Reihen.
mode-stage-drop-it = Runter damit
about-stage-drop-it = Ein Hard Drop legt den Stein sofort auf seinen Umriss: Räume 10 Reihen gegen die Uhr.
mode-stage-wall-to-wall = Wand zu Wand
about-stage-wall-to-wall = Hältst du eine Richtung, gleitet der Stein zur Wand: Rase durch 16 Reihen nur aus O und I.
mode-stage-look-ahead = Weitblick
about-stage-look-ahead = Plane den nächsten Stein, während dieser noch fällt, und räume 20 Reihen ohne Pause.
mode-stage-narrow-race = Enges Rennen
about-stage-narrow-race = Lieber jetzt ein guter Platz als später der beste: Räume 20 Reihen auf sechs Spalten.
mode-stage-rush-stop = In Eile
about-stage-rush-stop = In Rush fällt jeder Stein schneller als der davor: Halte den Stapel niedrig und räume 8 Reihen.
mode-stage-forty-lines = Vierzig Reihen
about-stage-forty-lines = Ein steter Rhythmus ist schneller als Hetzen und Flicken: Räume 40 Reihen.
mode-stage-zippet = Zippet
about-stage-zippet = Zippet stichelt mit Doubles: Ein Quad sendet viermal so viel, also sende zuerst 16 Reihen.
mode-stage-first-dig = Spatenstich
about-stage-first-dig = Eine graue Reihe wird geräumt, sobald du ihr Loch füllst: Grab 4 Reihen ab, von oben her.
mode-stage-three-shafts = Drei Stollen
about-stage-three-shafts = Löcher übereinander füllst du zusammen: Nutze jeden Stollen und räume 9 Reihen mit wenigen Steinen.
mode-stage-keep-it-open = Offen halten
about-stage-keep-it-open = Was du über das nächste Loch legst, muss wieder weg: Grab 8 Reihen mit wenigen Steinen ab.
mode-stage-rising-floor = Es geht hoch
about-stage-rising-floor = Müllreihen fehlt nur je ein Block: Grab dich in den steigenden Boden und räume 20 Reihen.
mode-stage-deep-dig = Tiefbau
about-stage-deep-dig = Schau aufs zweite Loch, während du das erste füllst: Grab dich flott durch 18 Reihen.
mode-stage-burrowick = Burrowick
about-stage-burrowick = Burrowick gräbt alles weg, schlägt aber selten hart zu: Staple in Ruhe und sende zuerst 22 Reihen.
mode-stage-first-spin = Erster Spin
about-stage-first-spin = Senk das T aufrecht neben dem Dach ab und dreh es in den Slot: Das ist ein T-Spin-Double.
mode-stage-spin-single = Spin-Single
about-stage-spin-single = Ein T-Spin-Single sendet doppelt so viel wie ein normales Double: Füll die Ecke und dreh das T hinein.
mode-stage-add-the-roof = Dach drauf
about-stage-add-the-roof = Ein Slot braucht ein Dach über einer Ecke: Bau es und dreh das T darunter, für 2 T-Spin-Doubles.
mode-stage-build-the-slot = Bau den Slot
about-stage-build-the-slot = Eine Einerlücke unter einer Dreierlücke, ein Dach drauf, ein T im Hold: Schaff ein T-Spin-Double.
mode-stage-tower-stop = Auf den Turm
about-stage-tower-stop = Turm hat weder Hold noch Vorschau, doch 25 Reihen lassen dir Zeit zum Denken: Räume 6.
mode-stage-three-spins = Drei Spins
about-stage-three-spins = Alle sieben Steine kommt ein T, plane also für jedes einen Slot: Schaff 3 T-Spin-Doubles.
mode-stage-twirlix = Twirlix
about-stage-twirlix = Twirlix lebt von T-Spin-Doubles, lässt sich aber Zeit: Kontere mit eigenen und sende zuerst 28 Reihen.
mode-stage-first-combo = Erste Combo
about-stage-first-combo = Räume mit jedem Stein eine Reihe, und ab dem zweiten Clear wächst deine Combo: Erreiche 3.
mode-stage-two-wide = Zwei breit
about-stage-two-wide = Im Zweierschacht räumt fast jeder Stein: Nimm jedes Mal nur wenige Reihen, für eine Combo von 4.
mode-stage-four-wide = Vier breit
about-stage-four-wide = Drei Restblöcke im Viererschacht halten die Combo am Leben: Erreiche 8 mit Hold und Vorschau.
mode-stage-three-wide = Drei breit
about-stage-three-wide = Ein Dreierschacht bringt längere Combos als ein Zweier: Räume mit jedem Stein und erreiche 7.
mode-stage-combo-down = Combo abwärts
about-stage-combo-down = Jeder Clear kann das nächste Loch freilegen: Grab dich mit einer Combo von 4 durch den Müll.
mode-stage-cascadra = Cascadra
about-stage-cascadra = Cascadra reiht kleine Clears zu Combos: Kontere mit Quads und Spins und sende zuerst 32 Reihen.
mode-stage-first-triple = Erstes Triple
about-stage-first-triple = Schieb das T flach unters Dach und dreh es, dann rutscht es in den Stollen: ein T-Spin-Triple.
mode-stage-triple-roof = Triple-Dach
about-stage-triple-roof = Das Dach eines Triples hängt zwei Reihen über dem Stollen: Bau es mit dem S und dreh das T hinein.
mode-stage-back-to-back = Back-to-Back
about-stage-back-to-back = Quads und T-Spins in Folge bringen einen Bonus: Räume 12 Reihen ohne andere Clears.
mode-stage-double-triple = Double, dann Triple
about-stage-double-triple = Ein Dach reicht für zwei Spins: Vollende es mit dem L, dann schaff ein T-Spin-Double und ein Triple.
mode-stage-wide-stop = Weit und breit
about-stage-wide-stop = Breit hat 18 Spalten und kein J, jede Reihe dauert also länger: Räume 4 Reihen.
mode-stage-own-triple = Dein eigenes Triple
about-stage-own-triple = Lass einen Stollen frei, drei tief mit Kerbe in der Mitte, und überdach ihn: Bau ein T-Spin-Triple.
mode-stage-trivane = Trivane
about-stage-trivane = Trivane jagt T-Spin-Triples: Halte einen Angriff zum Blocken bereit und sende zuerst 40 Reihen.
mode-stage-clean-sweep = Blitzblank
about-stage-clean-sweep = Nach einem Perfect Clear ist das Feld leer: Füge dafür beide Steine in die Lücke.
mode-stage-two-rows = Zwei Reihen
about-stage-two-rows = Fünf Steine füllen genau zwei Reihen: Leg alle so flach, für einen Perfect Clear.
mode-stage-the-box = Die Kiste
about-stage-the-box = Vier Steine füllen vier mal vier Zellen: Finde mit Hold die Reihenfolge für einen Perfect Clear.
mode-stage-six-to-go = Noch sechs
about-stage-six-to-go = Bleibt jede Lücke durch vier teilbar, ergeben diese sechs Steine einen Perfect Clear.
mode-stage-from-nothing = Aus dem Nichts
about-stage-from-nothing = Zehn Steine füllen genau vier Reihen: Bleib darin, für einen Perfect Clear vom leeren Feld aus.
mode-stage-nullivar = Nullivar
about-stage-nullivar = Nullivar bleibt niedrig und nutzt jeden Perfect Clear: Stör das mit Müll und sende zuerst 46 Reihen.
mode-stage-tki-opener = Der TKI
about-stage-tki-opener = Der TKI legt das I flach und überdacht den Slot mit dem Z: Schaff ein T-Spin-Double in einem Bag.
mode-stage-perfect-opener = Perfekter Opener
about-stage-perfect-opener = Bau an jeder Wand einen Klotz, heb das I auf und füll die Mitte für einen Perfect Clear.
mode-stage-albatross = Der Albatross
about-stage-albatross = Der Albatross dreht sein erstes T über dem Boden: Schaff ein T-Spin-Double, dann ein Triple.
mode-stage-hachispin = Der Hachispin
about-stage-hachispin = Hachispin macht aus einem kleinen Spin einen großen: Schaff ein T-Spin-Single, dann ein Triple.
mode-stage-conveyor-stop = Am Fließband
about-stage-conveyor-stop = Bring vier Teile einer Farbe zusammen und halte das mittlere Band zwei Minuten am Laufen.
mode-stage-dt-cannon = DT Cannon
about-stage-dt-cannon = Die DT Cannon baut aus zwei Bags einen Turm und feuert ein T-Spin-Double und ein Triple.
mode-stage-gambrix = Gambrix
about-stage-gambrix = Gambrix stapelt hoch für harte Schläge: Bleib niedrig, um zu überleben, und sende zuerst 56 Reihen.
mode-stage-heavy-pieces = Schwere Steine
about-stage-heavy-pieces = Fallen die Steine schnell, entscheide schon anhand der Vorschau: Räume 15 Reihen.
mode-stage-slide-home = Rutschpartie
about-stage-slide-home = Ein gelandeter Stein lässt sich noch kurz schieben und drehen: Räume 15 Reihen.
mode-stage-the-mound = Der Hügel
about-stage-the-mound = Bei 20G landet ein Stein sofort. Halte die Mitte am höchsten und roll ihn nach außen: Räume 12 Reihen.
mode-stage-faster-still = Noch schneller
about-stage-faster-still = Alle drei Reihen steigt das Tempo, also bleib niedrig, solange es geht: Räume 30 Reihen.
mode-stage-twenty-g = Zwanzig G
about-stage-twenty-g = Schieben oder Drehen gibt einem gelandeten Stein mehr Zeit, bis zu 15-mal: Räume 40 Reihen bei 20G.
mode-stage-umbrax = Umbrax
about-stage-umbrax = Umbrax kann Spins, Graben und Combos und patzt nie: Halte Back-to-Back und sende zuerst 70 Reihen.

## Puzzles and the daily challenge

screen-puzzles = Rätsel
screen-daily = Tages-Challenge
solve-puzzles = Rätsel lösen
puzzle-rating = Wertung
puzzle-streak = Serie
puzzles-solved = Gelöst
puzzle-standing = Wertung { $value }
puzzle-theme = Thema
puzzle-theme-any = Alle
puzzle-theme-best-move = Bester Zug
puzzle-theme-t-spin = T-Spin
puzzle-theme-dig = Graben
puzzle-theme-combo = Combo
puzzle-theme-perfect-clear = Perfect Clear
puzzle-theme-survive = Überleben
puzzles-note = Nur der erste Versuch zählt, und ein Tipp gilt als Fehlversuch. Ungelöste Rätsel und gemerkte Fehler aus Analysen kommen später wieder.
puzzle-rush = Rätsel-Rush
about-puzzle-rush = Drei Minuten, drei Leben. Jedes Rätsel ist schwerer als das davor.
rush-standing = { $time } · Gelöst { $solved } · Leben { $lives }
rush-over = Rush vorbei: { $count } gelöst
puzzle-of-the-day = Rätsel des Tages
about-puzzle-of-the-day = Für alle dasselbe.
puzzle-repeats = Zweite Chancen
about-puzzle-repeats = Ungelöste Rätsel und Fehler, die du dir gemerkt hast.
puzzle-repeat = Zweite Chance
task-best-move = Finde den besten Zug. Hold ist erlaubt.
task-t-spin = Schaff { $target ->
        [1] ein T-Spin-Single
        [2] ein T-Spin-Double
       *[other] ein T-Spin-Triple
    } { $pieces ->
        [one] mit einem Stein.
       *[other] mit höchstens { $pieces } Steinen.
    }
task-dig = Räume { $target ->
        [one] eine graue Reihe
       *[other] { $target } graue Reihen
    } { $pieces ->
        [one] mit einem Stein.
       *[other] mit höchstens { $pieces } Steinen.
    }
task-combo = { $pieces ->
        [one] Räume mit noch einem Stein eine Reihe.
       *[other] Räume mit jedem der nächsten { $pieces } Steine eine Reihe.
    }
task-combo-later = Räume Reihen mit { $target ->
        [one] { $target } Stein
       *[other] { $target } Steinen
    } in Folge. Steine übrig: { $pieces }.
task-perfect-clear = Leere das Feld { $pieces ->
        [one] mit einem Stein.
       *[other] mit höchstens { $pieces } Steinen.
    }
task-survive = Müll kommt. Leg { $pieces ->
        [one] einen Stein
       *[other] { $pieces } Steine
    } ab, ohne dass das Feld überläuft.
puzzle-solved = Gelöst!
puzzle-solved-later = Genau. Dieses Rätsel kommt später wieder.
puzzle-missed = Daneben.
puzzle-try-again = Nicht ganz. Versuch es nochmal, hol dir einen Tipp oder überspring es.
notice-no-more-repeats = Das war vorerst die letzte zweite Chance.
daily-par = Par
daily-best = Dein Rekord
daily-streak = Tage in Folge
daily-note = Alle bekommen dieselben Steine. Par ist, was ein solider Bot daraus macht. Die nächste Challenge kommt in { $value }.
weekdays = Mo Di Mi Do Fr Sa So
copy-result = Kopieren
notice-result-copied = Ergebnis kopiert. Füg es in einen Chat ein.
share-par = Par: { $value }
share-made-par = ★ Par erreicht ({ $value })
share-puzzle = ★ Rätsel des Tages gelöst
share-streak = { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    } in Folge

## Medals, achievements and records

screen-medals = Medaillen
screen-achievements = Erfolge
screen-bots = Bots
medal-bronze = Bronze
medal-silver = Silber
medal-gold = Gold
medal-won-bronze = Bronzemedaille
medal-won-silver = Silbermedaille
medal-won-gold = Goldmedaille
next-medal = Nächste: { $medal } für { $target }
all-medals = Alle Medaillen geholt
medals-note = Medaillen gibt es bei vollem Tempo mit den üblichen Optionen eines Modus, aber nicht im Rennen gegen ein Replay.
no-medals-note = Mit diesen Optionen gibt es keine Medaillen.
result-pieces = { $count ->
        [one] { $count } Stein
       *[other] { $count } Steine
    }
earned-of = { $count } von { $all } erreicht
new-achievement = Erfolg: { $value }
achievements-note = Spielerfolge zählen in eingebauten Modi bei vollem Tempo, aber nicht in Etappen, Zen oder Combo.
feat-clean-pieces = Maurer
about-feat-clean-pieces = Leg { $count ->
        [one] { $count } Stein
       *[other] { $count } Steine
    } in Folge, ohne ein Loch zu verdecken.
feat-finesse = Feingefühl
about-feat-finesse = Leg { $count ->
        [one] { $count } Stein
       *[other] { $count } Steine
    } in Folge ohne Finesse-Fehler.
feat-comeback = Comeback
about-feat-comeback = Bau einen 16 Reihen hohen Stapel um { $count ->
        [one] { $count } Reihe
       *[other] { $count } Reihen
    } ab.
feat-quads = Quad-Schmied
about-feat-quads = { $count ->
        [one] Räume vier Reihen mit einem Stein.
       *[other] Bau { $count } Quads in einem Spiel.
    }
feat-back-to-back = Ungebrochen
about-feat-back-to-back = Setz Back-to-Back { $count }-mal fort.
feat-spin-doubles = Wirbelwind
about-feat-spin-doubles = { $count ->
        [one] Schaff ein T-Spin-Double.
       *[other] Schaff { $count } T-Spin-Doubles in einem Spiel.
    }
feat-spin-triples = Korkenzieher
about-feat-spin-triples = { $count ->
        [one] Schaff ein T-Spin-Triple.
       *[other] Schaff { $count } T-Spin-Triples in einem Spiel.
    }
feat-combo = Lawine
about-feat-combo = Bau eine { $count }er-Combo.
feat-perfect-clears = Reiner Tisch
about-feat-perfect-clears = { $count ->
        [one] Schaff einen Perfect Clear.
       *[other] Schaff { $count } Perfect Clears in einem Spiel.
    }
feat-speed = Flinke Finger
about-feat-speed = Schaff einen Sprint ab 40 Reihen mit { $count } Steinen pro Minute.
feat-attack = Schwergewicht
about-feat-attack = Gewinne eine Runde ab 30 Sekunden mit { $count } Reihen Angriff pro Minute.
feat-bot = Riesentöter
about-feat-bot = Gewinne eine Runde gegen Bot-Level { $count } in seinem Tempo, ohne Handicap zu deinen Gunsten.
feat-classic-lines = Alte Schule
about-feat-classic-lines = Räume { $count } Reihen in einem Klassik-Spiel.
feat-master-level = Gipfel
about-feat-master-level = Schaff Level { $count } in Meister.
feat-gold-stages = Goldener Weg
about-feat-gold-stages = Hol Gold in { $count ->
        [one] { $count } Etappe
       *[other] { $count } Etappen
    } der Reise.
feat-puzzle-rating = Adlerauge
about-feat-puzzle-rating = Erreiche die Rätselwertung { $count }.
feat-puzzle-streak = Trittsicher
about-feat-puzzle-streak = Löse { $count ->
        [one] { $count } gewertetes
       *[other] { $count } gewertete
    } Rätsel in Folge.
feat-puzzle-rush = Blitzmerker
about-feat-puzzle-rush = Löse { $count } Rätsel in einem Rush.
top-ten = Top 10
average-of-five = Schnitt aus fünf
best-average = Bester Schnitt
average-note = Ein Schnitt umfasst fünf Spiele in Folge, ohne das beste und das schlechteste.
filter-modes = Modus
filter-all = Alle
filter-games = Zeigen
filter-no-resets = Ohne Resets
filter-won = Nur Siege
filter-with-resets = Mit Resets
no-games-found = Keine solchen Spiele.
newer-games = Neuere
older-games = Ältere

## One run after another

screen-runs = Schneller Neustart
restart-by = Neustart-Taste
restart-by-hold = Halten
restart-by-tap = Tippen
count-length = Countdown
count-length-full = Voll
count-length-short = Kurz
count-length-none = Keiner
key-chart = Tastenhilfe
key-chart-until-known = Bis ich sie kenne
key-chart-always = Immer
key-chart-never = Nie
on-fault = Bei Finesse-Fehler
on-fault-nothing = Nichts
on-fault-sound = Ton abspielen
on-fault-restart = Neustart
runs-note = Ein Finesse-Fehler ist ein Stein, für den du mehr Tasten gedrückt hast als nötig. Das gilt nur in Rennen gegen die Uhr wie Sprint und Graben. Nach fünf Minuten im selben Spiel musst du die Neustart-Taste halten.
screen-figures = HUD-Werte
figures-note = Wähle bis zu acht für { $value }. Ein kleiner Bildschirm zeigt die ersten, die passen.
usual-figures = Zurück zu den üblichen Werten

## Actions, as the key guide and the bindings screen name them. They have little room.

action-left = Links
action-right = Rechts
action-soft = Soft Drop
action-hard = Hard Drop
action-cw = Rechts drehen
action-ccw = Links drehen
action-180 = Umdrehen
action-hold = Hold
action-zone = Zone
action-undo = Rückgängig
action-redo = Wiederholen
action-hint = Tipp
action-up = Cursor hoch
action-down = Cursor runter
action-grab = Greifen, lösen
action-pause = Pause
action-restart = Neustart (halten)
action-inspector = Feld erkunden
action-mute = Stumm
action-fullscreen = Vollbild
pad-south = A / Kreuz
pad-east = B / Kreis
pad-north = Y / Dreieck
pad-west = X / Quadrat
pad-left-bumper = LB
pad-right-bumper = RB
pad-left-trigger = LT
pad-right-trigger = RT
pad-select = Select
pad-start = Start
pad-left-thumb = L3
pad-right-thumb = R3
pad-dpad-up = D-Pad ↑
pad-dpad-down = D-Pad ↓
pad-dpad-left = D-Pad ←
pad-dpad-right = D-Pad →
pad-stick-up = Stick ↑
pad-stick-down = Stick ↓
pad-stick-left = Stick ←
pad-stick-right = Stick →

## Settings

language = Sprache
language-note = Die Übersetzungen stammen von einem KI-Modell und wurden nicht von Muttersprachlern geprüft.
as-the-system = Wie das System
unit-ms = { $value } ms
unit-frames = { $value } F
unit-seconds = { $value } s
unit-percent = { $value } %
unit-times = { $value }×
unit-plain = { $value }
preset-relaxed = Gemütlich
preset-standard = Standard
preset-fast = Schnell
preset-tetrio = TETR.IO
units = Einheit
units-ms = Millisekunden
units-frames = TETR.IO-Frames
units-jstris = Jstris
das = Verzögerung (DAS)
arr = Wiederholrate (ARR)
das-cut = DAS-Cut
soft-drop-factor = Soft-Drop-Tempo
drop-guard = Drop-Schutz
handling-note = DAS-Cut bremst die Wiederholung nach einer Drehung oder einem neuen Stein. Der Drop-Schutz ignoriert einen Hard Drop, kurz nachdem ein Stein von selbst eingerastet ist. Wähle eine Zahl, um sie einzutippen.
keep-charge = DAS bei Richtungswechsel behalten
initial-rotation = Gehaltene Drehtaste dreht nächsten Stein
initial-hold = Gehaltene Hold-Taste tauscht nächsten Stein
as-in-tetrio = Wie in TETR.IO
soft-drop-floor = Soft Drop auch bei wenig Schwerkraft schnell
das-cut-at-wall-only = DAS-Cut nur an der Wand
charge-per-direction = Eigenes DAS pro Richtung
import-ttc = .ttc-Datei importieren
test-board = Hier testen
test-board-enter = Wähle dieses Feld zum Testen
test-board-leave = Esc führt zurück zu den Reglern
test-board-leave-pad = Start führt zurück zu den Reglern
device = Gerät
device-keyboard = Tastatur
device-pad = Gamepad
device-left-half = Versus, Spieler links
device-right-half = Versus, Spieler rechts
dead-zone = Stick-Totzone
bindings-note = Wähle +, um eine Taste hinzuzufügen, oder wähle eine, um sie zu entfernen.
press-now = Jetzt drücken …
clash = { $input } ist auch mit „{ $action }“ belegt
touch-style = Spielen mit
touch-style-buttons = Tasten
touch-style-gestures = Gesten
gesture-move = Seitwärts ziehen: bewegen.
gesture-soft = Nach unten ziehen: Soft Drop.
gesture-turn = Links oder rechts tippen: drehen.
gesture-half-turn = Mit zwei Fingern tippen: umdrehen.
gesture-hard = Nach unten wischen: Hard Drop.
gesture-hold = Nach oben wischen: Hold.
gesture-zone = Auf den Stern tippen: Zone öffnen.
touch-layout-note = Zieh eine Taste, um sie zu verschieben. Hoch- und Querformat werden getrennt gespeichert.
touch-button = Taste
touch-size = Größe
touch-across = Von links
touch-down = Von oben
effects-volume = Effektlautstärke
music-volume = Musiklautstärke
music = Musik
each-in-turn = Der Reihe nach
the-worlds-own = Passend zur Welt
effects = Effekte
effects-off = Aus
effects-calm = Ruhig
effects-full = Voll
world = Welt
backdrop = Hintergrund
backdrop-plain = Schlicht
backdrop-still = Unbewegt
backdrop-living = Lebendig
shake = Wackeln
particles = Partikel
rows-slide = Reihen gleiten nach
rumble = Vibration
adapts = Weniger auf langsamen Geräten
adapted-note = Dieses Gerät kam nicht mit, daher wird weniger dargestellt, als du gewählt hast.
reduced-motion-note = Bewegung ist reduziert, also wackelt, fliegt und blitzt nichts.
skin = Skin
skin-glass = Glas
skin-connected = Verbunden
skin-gem = Juwel
skin-neon = Neon
skin-candy = Bonbon
skin-bevel = Relief
skin-pixel = Pixel
skin-own = Eigener
ghost-strength = Schatten
grid-strength = Raster
open-skin = Eigenen Skin öffnen
open-skin-note = Ein PNG mit einer Reihe quadratischer Kacheln, je 8 bis 256 Pixel hoch: Z, L, O, S, I, J, T und, wenn du magst, Müll. Eine einzelne Kachel wird für jeden Stein eingefärbt.
name-next-piece = Töne kündigen den nächsten Stein an
theme = Design
theme-dark = Dunkel
theme-light = Hell
theme-contrast = Hoher Kontrast
palette = Farben
palette-standard = Standard
palette-protanopia = Protanopie
palette-deuteranopia = Deuteranopie
palette-tritanopia = Tritanopie
patterns = Ein Muster auf jedem Stein
motion = Bewegung
motion-system = Wie das System
motion-full = Voll
motion-reduced = Reduziert
ui-scale = Anzeigegröße
vsync = VSync
game-speed = Spieltempo
game-speed-note = Ein langsameres Tempo gilt ab dem nächsten Spiel und hat eigene Rekorde.
backup-note = Ein Backup ist eine Datei mit deinen Optionen, Modi, Rekorden und Replays. Ein Import fügt nur hinzu: Deine Sprache und jede Option, die du geändert hast, bleiben, wie sie sind.
export-backup = Backup speichern
export-settings = Optionen-Export
export-csv = Verlauf als CSV exportieren
import = Backup oder Optionen importieren
link-base = Adresse, mit der Links beginnen
link-base-note = Ohne Adresse ist ein Link ein reiner Code, den jedes Stackwell öffnen kann.
link-base-note-web = Ohne Adresse führen Links zu dieser Seite.

## Notices. After a colon, $value is a file name or one of the causes below.

notice-cannot-open = Öffnen nicht möglich: { $value }
notice-no-language = Diese Sprache ließ sich nicht laden: { $value }
notice-skin-kept = { $value } ist jetzt dein Skin.
notice-cannot-read = Nicht lesbar und daher unverändert: { $value }
notice-warning = Geöffnet, mit Warnung: { $value }
notice-cannot-save = Speichern nicht möglich. Du kannst weiterspielen. { $value }
notice-saved = Gespeichert: { $value }
notice-saved-after-all = Das Spiel, das sich nicht speichern ließ, ist jetzt gespeichert.
notice-job-failed = Im Hintergrund ging etwas schief und blieb unerledigt. Du kannst weiterspielen.
notice-open-elsewhere = Dieses Spiel ist in einem anderen Fenster oder Tab geöffnet.
notice-ended-elsewhere = Dieses Spiel wurde in einem anderen Fenster oder Tab beendet.
notice-link-copied = Link kopiert ({ $value } Zeichen).
notice-not-copied = Nichts kopiert: Die Zwischenablage ist nicht verfügbar.
notice-setting-ignored = Hierfür gilt stattdessen der Standard: { $value }
notice-settings-set-aside = Die Optionsdatei war nicht lesbar und bleibt erhalten als { $value }
notice-settings-imported = Optionen importiert.
notice-no-keys-in-file = Diese Datei nutzt eine eingebaute Belegung und nennt keine Tasten. Deine bleiben, wie sie sind.
notice-keys-left-out = Diese Tasten gibt es hier nicht, sie wurden ausgelassen: { $value }
notice-link-base-left-out = Deine Links beginnen wie bisher, nicht wie in der Datei mit { $value }
notice-bot-forfeits = Der andere Bot gibt auf: { $value }
notice-position-kept = Du findest die Stellung im Training unter „Stellungen und Rätsel“.
notice-coach-failed = Der Coach kam nicht weiter: { $value }
notice-cannot-drill = Das lässt sich nicht üben: { $value }
notice-drill-over = Das war die letzte Übung.
notice-room-restarted = Neu gestartet. „Rückgängig“ holt das Feld zurück.
notice-fumen-copied = Fumen kopiert ({ $value } Zeichen).
notice-no-fumen = Fumen ließ sich nicht erstellen: { $value }
notice-lesson-done = Das war ein selbst gebauter T-Spin. Lektion geschafft!
notice-lesson-over = Das war der letzte Schritt. Die Lektion ist jederzeit für dich da.
notice-backup-merged = Backup zusammengeführt. Neue Spiele: { $value }
notice-make-a-backup = Dieser Browser löscht bei Platzmangel vielleicht deine Rekorde. In den Optionen kannst du ein Backup speichern.

## The web page shows these before the game has started, or after it has stopped.

page-loading = Lädt …
page-no-webgl = Stackwell braucht WebGL2, das in diesem Browser fehlt oder ausgeschaltet ist. Schalte die Hardwarebeschleunigung ein oder nimm einen anderen Browser.
page-download-failed = Das Spiel ließ sich nicht herunterladen. Prüfe die Verbindung und lade die Seite neu.
page-crashed = Das Spiel wurde unterbrochen. Lade die Seite neu, um an derselben Stelle weiterzumachen.
page-old-browser = Dieser Browser ist zu alt für Stackwell. Aktualisiere ihn oder nimm einen anderen.
page-copy-by-hand = Der Browser hat das Kopieren nicht erlaubt. Drück auf „Kopieren“ oder kopiere den markierten Text selbst.
page-copy = Kopieren
page-close = Schließen

## Causes: where the fault is

cause-in = { $name }: { $cause }
cause-at-line = { $file }, Zeile { $line }: { $cause }
cause-in-text = Text: { $cause }
cause-in-text-at-line = Text, Zeile { $line }: { $cause }
cause-in-built-in = eingebauter Modus { $mode }: { $cause }
cause-in-built-in-at-line = eingebauter Modus { $mode }, Zeile { $line }: { $cause }
cause-in-rules = Spielregeln: { $cause }
cause-in-rules-at-line = Spielregeln, Zeile { $line }: { $cause }
cause-in-import = importiertes Spiel: { $cause }
cause-in-import-at-line = importiertes Spiel, Zeile { $line }: { $cause }
cause-in-backup = Backup: { $cause }
cause-in-skin = dein Skin: { $cause }
cause-did-you-mean = { $cause }; meintest du `{ $choice }`?

## Causes: fields of mode files and settings

cause-file-over-kib = die Datei überschreitet das Limit von { $size } KiB
cause-file-over-mib = die Datei überschreitet das Limit von { $size } MiB
cause-not-unicode = das ist kein Unicode-Text, daher waren manche Zeichen nicht lesbar. Speichere ihn als UTF-8
cause-and-not-unicode = { $cause }; das ist kein Unicode-Text, daher waren manche Zeichen nicht lesbar. Speichere ihn als UTF-8
cause-long-name = dieser Name überschreitet das Limit von { $most } Zeichen
cause-given-twice = ist doppelt angegeben
cause-no-field = ist kein Schlüssel
cause-no-field-but-table = ist kein Schlüssel, sondern eine Tabelle mit Schlüsseln wie `{ $example }`
cause-field-belongs-at-top = ist kein Schlüssel; `{ $field }` gehört ganz nach oben, vor jede [table]
cause-field-belongs-under-such = ist kein Schlüssel; `{ $field }` gehört unter eine Tabelle wie { $table }
cause-field-belongs-under = ist kein Schlüssel; `{ $field }` gehört unter { $cause }
cause-table-or = { "[" }{ $table }] oder { $cause }
cause-fields-here = ist kein Schlüssel; hier gibt es { $fields }
cause-only-tables = ist kein Schlüssel; [{ $table }] enthält nur Tabellen, mit Schlüsseln wie `{ $example }`
cause-no-table = ist kein Schlüssel, und es gibt keine Tabelle [{ $table }]
cause-must-be-text = muss Text in Anführungszeichen sein, nicht { $cause }
cause-must-be-whole = muss eine ganze Zahl von { $least } bis { $most } sein, nicht { $cause }
cause-must-be-decimal = muss eine Zahl von 0 bis { $most } mit höchstens sechs Nachkommastellen sein, nicht { $cause }
cause-must-be-flag = muss true oder false sein, nicht { $cause }
cause-must-be-pair = muss ein Zahlenpaar wie [1, 0] sein, nicht { $cause }
cause-must-be-letter = muss ein einzelner Buchstabe sein, nicht { $cause }
cause-must-be-one-of = muss einer der Werte { $choices } sein, nicht { $cause }
cause-must-be-language = muss "" oder einer der Werte { $choices } sein, nicht { $cause }
cause-must-be-world = muss "all" oder einer der Werte { $choices } sein, nicht { $cause }
cause-must-be-opponent = muss ein Level von 1 bis 8, "friend" oder "program" sein, nicht { $cause }
cause-must-be-touch-place = muss x und y von 0 bis 1000 und eine Größe in { $sizes } sein, nicht { $cause }
cause-must-be-colour = muss eine Farbe wie "#4DDEED" sein, nicht "{ $text }"
cause-value-date = ein Datum
cause-value-table = eine Tabelle
cause-value-tables = eine [[Liste von Tabellen]]
cause-value-long-list = eine Liste über dem Limit von { $most } Einträgen
cause-long-list = ist eine Liste über dem Limit von { $most } Einträgen
cause-long-text = überschreitet das Limit von { $most } Zeichen
cause-not-one-of = "{ $text }" ist keiner der Werte { $choices }
cause-not-a-key = "{ $text }" ist keine Taste wie A, 7, Left, Space oder ShiftLeft
cause-levels-must-rise = die Level müssen ansteigen, wie in [[0, 12], [300, 6]]
cause-needs-figures = braucht 1 bis { $most } HUD-Werte
cause-room-for-figures = das HUD hat Platz für { $most } Werte
cause-bad-seed = seed: muss eine ganze Zahl ab 0 sein, nicht "{ $text }"

## Causes: modes

cause-no-mode = es gibt keinen Modus "{ $mode }": Die Modi sind { $modes }
cause-no-mode-did-you-mean = es gibt keinen Modus "{ $mode }": Die Modi sind { $modes }; meintest du `{ $choice }`?
cause-newer-revision = Version { $revision } des Modus "{ $mode }" braucht ein neueres Stackwell
cause-newer-mode-format = { $format } stammt aus einem neueren Stackwell; dieses liest bis { $latest }
cause-no-parent = "{ $mode }" ist weder eine Modusdatei noch einer der Modi { $modes }
cause-no-parent-did-you-mean = "{ $mode }" ist weder eine Modusdatei noch einer der Modi { $modes }; meintest du `{ $choice }`?
cause-inherits-itself = ein Modus kann nicht von sich selbst erben ({ $chain })
cause-extends-too-deep = Modi können höchstens { $most } Ebenen tief voneinander erben
cause-mode-too-large = mit allem Geerbten überschreitet der Modus das Limit von { $size } KiB
cause-not-an-option = ist kein Schlüssel, der eine Option sein kann
cause-too-many-options = ein Modus kann höchstens { $most } Optionen haben
cause-needs-choices = braucht 1 bis { $most } Werte zur Auswahl
cause-needs-default = gib auch `{ $field }` einen Wert, als Standard
cause-needs-medals = braucht drei Zahlen: für Bronze, Silber und Gold
cause-needs-rows = braucht mindestens eine Reihenanzahl
cause-not-a-clear = "{ $text }" ist weder der Buchstabe eines Steins noch eins der Wörter single, double, triple, quad, spin, mini, plain, perfect, any. Einen Clear schreibst du wie "T-spin double"

## Causes: rules that do not go together

cause-randomizer-pieces = die Randomizer nes und history geben genau die Steine IOTSZJL aus
cause-kick-list-needed = kicks = "list" braucht Offsets, wie in `kick_list = [[0, 0], [-1, 0], [1, 0]]`
cause-kick-table-needed = kicks = "table" braucht Offsets, wie in `kick_table.all.any = [[0, 0], [1, 0]]`
cause-points-needed = scoring = "table" braucht Punkte, wie in `line_points = [10, 40, 160, 640]`
cause-curve-table-needed = curve = "table" braucht die Ticks pro Reihe für jedes Level, wie in `table = [1000, 800, 600]`
cause-curve-speeds-needed = curve = "speeds" braucht die Reihen pro Frame für jedes Level, über 0, wie in `speeds = [0.02, 0.1]`
cause-guideline-level = die Kurve guideline beginnt bei Level 1
cause-nes-needs-frames = Soft Drop, Wiederholung und Verzögerungen vom Typ nes zählen Frames, brauchen also tick = "nes_frame" oder "arcade_frame"
cause-garbage-fills-board = der Müll würde das Feld füllen: Zeig weniger Reihen, als das Feld hoch ist
cause-no-garbage-to-clear = das Ziel ist, den Müll zu räumen, aber es gibt keinen
cause-goal-level = das Ziel muss ein Level sein, das vom Start aus erreichbar ist
cause-time-needs-goal = eine Wertung nach Zeit braucht ein Ziel: Reihen, Level, Müll, Clears, Angriff, Combo oder Steine
cause-level-lines = jedes Level braucht mehr Reihen als das davor
cause-last-level = das letzte Level muss mindestens so hoch sein wie das erste und wie das Ziel
cause-only-bag = nur randomizer = "bag" hat Bags
cause-clears-needed = das zählt die verlangten Clears, braucht also welche, wie in `goal.clears = ["T-spin double"]`
cause-clear-impossible = ein verlangter Clear braucht einen Stein, der diesem Modus fehlt, oder einen Spin, den er nicht zählt
cause-garbage-with-walls = das Loch im Müll könnte in einer Wand liegen, daher kann ein Feld mit Wänden keinen bekommen
cause-pieces-in-walls = die Steine würden in den Wänden erscheinen
cause-nes-quirks = nes_quirks braucht Soft Drop und Verzögerungen vom Typ nes und keine Wände: Setz `nes_quirks = false`
cause-zone-meter = die Ladeleiste könnte nie voll genug werden, um sie zu nutzen
cause-zone-fall-timer = die Zone stoppt den Falltimer, also kann er keinen Stein einrasten lassen
cause-zone-floor = die Zone sammelt ihre Reihen am Boden, geht also nicht mit Müll, Wänden oder einer Zugabe
cause-encore-needs = eine Zugabe braucht ein Ziellevel, vier verborgene Reihen, Platz für doppelt so große Steine und weder Müll noch Wände

## Causes: pieces, kicks and start positions

cause-piece-too-wide = { $letter } ist { $size } breit, breiter als die { $width } Spalten des Felds
cause-piece-outside = { $letter } würde mit einem Block in Spalte { $x }, Reihe { $y } erscheinen, außerhalb des Felds von { $width } × { $rows }: Ändere `spawn` oder füge verborgene Reihen hinzu
cause-piece-twice = { $letter } ist doppelt aufgeführt
cause-piece-no-picture = { $letter } hat kein Bild: Füge `states` unter [shapes.{ $table }] hinzu
cause-piece-name = Steine werden mit den Buchstaben A bis Z benannt, nicht mit `{ $letter }`
cause-no-pieces = ein Modus braucht mindestens einen Stein, wie in `pieces = "IOT"`
cause-state-count = ein Stein hat 1, 2 oder 4 Lagen, nicht { $count }
cause-states-differ = jede Lage braucht einen gleich großen Rahmen und gleich viele Blöcke
cause-state-not-square = "{ $text }" muss ein Quadrat aus höchstens { $most } Reihen sein, getrennt durch /
cause-state-marks = "{ $text }" darf nur # und . und / enthalten, nicht `{ $mark }`
cause-state-empty = "{ $text }" hat keinen Block
cause-kicks-owner = Kicks gehören unter den Buchstaben eines Steins, `bar` oder `all`, wie in `kick_table.all.0R`
cause-turn-name = eine Drehung wird mit zwei der Lagen 0, R, 2 und L benannt, wie `0R` oder `02`, oder heißt `any`
cause-turn-tests = eine Drehung kann höchstens { $most } Tests haben
cause-not-modes-piece = `{ $letter }` ist keiner der Steine dieses Modus ({ $letters })
cause-long-queue = überschreitet das Limit von { $most } Steinen
cause-board-rows = hat { $rows ->
        [one] { $rows } Reihe
       *[other] { $rows } Reihen
    }, dieser Modus aber { $height }
cause-row-cells = die Reihe bei y = { $y } hat { $cells ->
        [one] { $cells } Zelle
       *[other] { $cells } Zellen
    }, nicht { $width }
cause-board-mark = `{ $mark }` ist weder `.` noch `#` noch der Buchstabe eines Steins
cause-cell-taken = { "[" }{ $x },{ $y }] liegt außerhalb des Felds oder auf einem Block
cause-cells-not-piece = die Zellen bilden kein { $letter } in der Lage { $facing }
cause-conveyor-size = Fließband hat { $lanes } Bänder mit je { $cells } Zellen
cause-round-seats = eine Runde braucht einen Versus-Modus und 2 bis { $most } Plätze

## Causes: replays, links and backups

cause-not-ours = das ist keine Datei und kein Link von Stackwell
cause-wrong-kind = das ist eine andere Art von Stackwell-Datei
cause-newer-file = das stammt aus einem neueren Stackwell (Format { $format }) und ist für dieses nicht lesbar
cause-cut-off = das Ende fehlt
cause-damaged = der Inhalt ist beschädigt
cause-damaged-because = der Inhalt ist beschädigt: { $cause }
cause-bad-rules = die Regeln sind nicht verwendbar: { $cause }
cause-bad-start = die Startstellung ist nicht verwendbar: { $cause }
cause-result-differs = das gespeicherte Ergebnis passt nicht zu den Zügen
cause-over-kib = das überschreitet das Limit von { $size } KiB
cause-over-mib = das überschreitet das Limit von { $size } MiB
cause-over-pieces = das überschreitet das Limit von 3 Millionen Steinen und Müllreihen
cause-over-commands = das überschreitet das Limit von 4 Millionen Eingaben
cause-over-day = das überschreitet das Limit von 24 Stunden Spielzeit
cause-over-edits = das überschreitet das Limit von 100.000 Änderungen am Feld
cause-over-computing = das überschreitet den Rechenaufwand, der für ein Replay dieser Länge erlaubt ist
cause-over-setup = das überschreitet das Limit von 2 MiB für die Konfiguration eines Spiels
cause-over-round-setup = das überschreitet das Limit von 64 KiB für die Konfiguration einer Runde mit mehr als zwei Spielern
cause-over-sides = das überschreitet das Limit von 64 Spielern

## Causes: stored files, skins and dialogs

cause-gone = das ist nicht mehr da
cause-newer-format = Format { $format } stammt aus einem neueren Stackwell
cause-newer-settings = die Optionsdatei stammt aus einem neueren Stackwell und bleibt daher unverändert
cause-unusable-file = { $file } ist beschädigt oder stammt aus einem neueren Stackwell und bleibt daher unverändert
cause-no-longer-toml = seine Datei ist kein TOML mehr
cause-skin-not-png = ein Skin muss ein PNG-Bild sein
cause-skin-too-large = ein Skin darf höchstens 4 MiB groß sein
cause-skin-damaged = das Bild ist beschädigt: { $cause }
cause-skin-shape = ein Skin ist eine Reihe aus 1, 7 oder 8 quadratischen Kacheln, je 8 bis 256 Pixel hoch, und dieser misst { $width } × { $height }
cause-skin-invisible = Kachel { $number } ist fast durchsichtig, ihre Blöcke wären also nicht zu sehen
cause-no-dialog-drop = kein Dateidialog installiert: Installiere zenity oder zieh die Datei ins Fenster
cause-no-dialog-start = kein Dateidialog installiert: Installiere zenity oder starte das Spiel mit der Datei, wie in `stackwell FILE`
cause-no-paths = eine Webseite kann keine Datei über ihren Pfad lesen
cause-write-cancelled = Der Browser hat das Schreiben abgebrochen
cause-not-built-in = { $file } ist nicht im Spiel enthalten

## Causes: files from TETR.IO

cause-ttc-too-large = das überschreitet das Limit von { $size } KiB für Optionen
cause-ttc-not-json = das ist kein JSON, wie es eine .ttc-Datei sein muss: { $cause }
cause-file-cut-short = die Datei endet zu früh, als wäre sie nicht ganz gespeichert worden
cause-file-unreadable-past = ab Zeile { $line }, Spalte { $column } ist die Datei nicht lesbar
cause-ttc-no-handling = es fehlt `handling`, das Optionen aus TETR.IO immer haben
cause-ttc-not-number = `handling.{ $field }` muss eine Zahl sein
cause-not-ttr = das ist kein TETR.IO-Replay: { $cause }
cause-ttr-no-data = es enthält weder `replay` noch `data`
cause-ttr-no-rounds = es enthält keine Runden
cause-ttr-no-options = ein Spiel hat keine Optionen
cause-ttr-no-results = ein Spiel hat keine Ergebnisse
cause-ttr-no-handling = ein Spiel hat kein Handling
cause-over-rounds = das überschreitet das Limit von 200 Runden
cause-over-six-hours = das überschreitet das Limit von sechs Stunden Spielzeit
cause-over-moves = das überschreitet das Limit von einer Million Zügen pro Spiel
cause-differs-pieces = die Züge ergeben { $ours ->
        [one] { $ours } Stein
       *[other] { $ours } Steine
    }, die Datei nennt aber { $stored }
cause-differs-lines = die Züge ergeben { $ours ->
        [one] { $ours } Reihe
       *[other] { $ours } Reihen
    }, die Datei nennt aber { $stored }
cause-differs-attack = die Züge ergeben { $ours ->
        [one] { $ours } Reihe
       *[other] { $ours } Reihen
    } Angriff, die Datei nennt aber { $stored }
cause-differs-board = das Feld am Ende ist nicht das aus der Datei
cause-unsupported-options = TETR.IO-Spiele mit diesen Optionen ({ $cause }) lassen sich nicht importieren
cause-unsupported = TETR.IO-Spiele mit Folgendem lassen sich nicht importieren: { $cause }
cause-with-quick-play = Modus Quick Play (`zenith`)
cause-with-start-blocks = Blöcke im Feld beim Start
cause-with-unnumbered-attacks = Angriffe ohne Nummer
cause-with-players = { $count } Spieler in einer Runde
cause-with-different-boards = verschiedene Felder oder Steine für die beiden Spieler
cause-with-kick-table = Kick-Tabelle `{ $word }`
cause-with-randomizer = Randomizer `{ $word }`
cause-with-spins = Spin-Regel `{ $word }`
cause-with-combo-table = Combo-Tabelle `{ $word }`
cause-with-garbage-blocking = Müllabwehr `{ $word }`
cause-with-garbage-entry = Müllzufuhr `{ $word }`
cause-with-rounding = Rundung `{ $word }`
cause-with-survival = Überlebensmodus `{ $word }`
cause-with-version = Regelversion { $version }
cause-with-board = Feldgröße { $width } × { $height }
cause-with-delay = Verzögerung beim Erscheinen oder Räumen
cause-with-messiness = unübliche Streuung der Mülllöcher
cause-with-wide-holes = breitere Mülllöcher
cause-with-growing-cap = wachsendes Mülllimit
cause-with-garbage-phase = Müllphase
cause-with-lives = Extraleben
cause-with-master-levels = Master-Level
cause-with-infinite-movement = unbegrenzte Bewegung
cause-with-infinite-hold = unbegrenztes Hold
cause-with-map = eigene Map

## Causes: fumens and set-ups

cause-not-fumen = das ist kein Fumen: Ein Code beginnt mit v115@
cause-fumen-older = dieses Fumen hat die ältere Version { $version }; nur v110 und v115 sind lesbar
cause-fumen-unknown = dieses Fumen hat die unbekannte Version { $version }; nur v110 und v115 sind lesbar
cause-fumen-damaged = dieses Fumen ist auf Seite { $page } beschädigt: { $cause }
cause-fumen-character = { $mark } ist kein erlaubtes Zeichen
cause-fumen-piece-outside = der Stein liegt außerhalb des Felds
cause-fumen-long-field = das Feld ist zu lang
cause-fumen-no-colour = eine Zelle des Felds hat keine Farbe
cause-fumen-over-size = dieses Fumen überschreitet das Limit von 1 MiB
cause-fumen-over-pages = dieses Fumen überschreitet das Limit von 20.000 Seiten
cause-fumen-over-comments = dieses Fumen überschreitet das Limit von 16 MiB an Kommentaren
cause-fumen-page-count = ein Fumen hat 1 bis { $most } Seiten, nicht { $count }
cause-fumen-most-pages = ein Fumen fasst höchstens { $most } Seiten
cause-fumen-long-comment = Seite { $page }: Der Kommentar überschreitet das Limit von { $most } Zeichen, wobei Leer- und Satzzeichen dreifach und Zeichen außerhalb von Latin-1 sechsfach zählen
cause-fumen-would-be-large = das Fumen würde das Limit von 1 MiB überschreiten
cause-fumen-not-standard = ein Fumen fasst nur das Standardfeld und seine sieben Steine
cause-fumen-rows = ein Fumen hat { $most } Reihen, dieses Feld aber { $rows }
cause-no-page = es gibt keine Seite
cause-page-empty = die Seite hat keinen Stein und keine Blöcke in der Farbe eines Steins
cause-set-up-too-large = das Setup überschreitet das Limit von { $most } Steinen
cause-set-up-colour = die Blöcke in der Farbe von { $letter } bilden keine { $same }-Steine
cause-set-up-orders = die möglichen Reihenfolgen des Setups überschreiten das Limit von { $most } Stellungen
cause-set-up-impossible = die Steine lassen sich in keiner Reihenfolge an ihre Plätze bringen

## Causes: the solver and the coach

cause-pattern-lines = die Zeilen des Musters müssen gleich lang sein, haben aber { $first } und { $other ->
        [one] { $other } Stein
       *[other] { $other } Steine
    }
cause-pattern-listed = das Muster überschreitet das Limit von { $most } Folgen bei mehreren Zeilen
cause-pattern-empty = das Muster hat keine Steine: Versuch *p7 oder eine Folge wie TIOL
cause-pattern-take = `p{ $count }` muss 1 bis { $most ->
        [one] { $most } Stein
       *[other] { $most } Steine
    } nehmen
cause-pattern-too-large = das Muster überschreitet das Limit von { $pieces } Steinen und { $queues } Folgen
cause-pattern-mark = { $mark } ist weder einer der Steine { $letters } noch `*` noch eine Menge wie [SZO]
cause-pattern-open = eine `[` ist nicht geschlossen
cause-pattern-twice = { $letter } steht doppelt in einer Menge
cause-pattern-empty-set = eine Menge enthält keine Steine
cause-pattern-short = das Feld braucht { $needed ->
        [one] { $needed } Stein
       *[other] { $needed } Steine
    }, das Muster hat aber nur { $count }
cause-solver-blocks = die Blöcke müssen in den zu räumenden Reihen liegen: 1 bis { $most } Reihen mit je 10 Zellen
cause-solver-cells = { $rows ->
        [one] { $rows } Reihe lässt
       *[other] { $rows } Reihen lassen
    } { $cells ->
        [one] { $cells } Zelle
       *[other] { $cells } Zellen
    } frei, was mit Vierersteinen nicht aufgeht
cause-solver-rows = { $rows } Reihen überschreiten das Limit von { $most } für einen Perfect Clear
cause-solver-not-standard = der Solver braucht Standardfeld, Standardsteine und Standard-Kicks
cause-solver-stopped = die Suche wurde gestoppt
cause-solver-solutions = es gibt mehr Lösungen als die { $most }, die sich auflisten lassen
cause-solver-choices = die Lösungen aller Folgen überschreiten zusammen das Limit von { $most }
cause-solver-steps = die Suche überschreitet das Limit von vier Milliarden Schritten pro Folge
cause-solver-listing = alle Perfect Clears mit { $count } Steinen aufzulisten, überschreitet das Suchlimit pro Folge. Räume weniger Reihen, füll einen Teil des Felds oder zähl die Folgen nur
cause-review-not-standard = nur Spiele auf dem Standardfeld mit den sieben üblichen Steinen lassen sich analysieren
cause-review-mission = dieser Modus verlangt bestimmte Clears, auf die der Coach nicht spielt
cause-not-judged = dieser Stein wurde nicht bewertet
cause-no-falling-blocks = der Modus hat keine fallenden Blöcke
cause-no-gold = der Vorführ-Bot hat in "{ $stage }" kein Gold geholt
cause-no-stage = es gibt keine Etappe "{ $stage }"
cause-beyond-calendar = das Datum liegt außerhalb des Kalenders

## Causes: work in the background

cause-no-answer = es kam keine Antwort
cause-no-task = es gibt keine Aufgabe `{ $task }`
cause-worker-not-started = ein Teil des Spiels ließ sich nicht starten
cause-worker-not-fetched = ein Teil des Spiels ließ sich nicht laden ({ $cause })
cause-http-status = Status { $code }

## Causes: why a bot forfeits

cause-bot-desktop-only = gegen andere Bots kannst du nur in der Desktop-Version spielen
cause-bot-not-standard = das Bot-Protokoll braucht das Standardfeld mit Hold
cause-bot-cannot-play = er kann diesen Modus nicht spielen
cause-bot-no-piece = er hatte keinen Stein
cause-bot-no-move = er hatte keinen Zug
cause-bot-offered-none = er hat keinen Zug angeboten
cause-bot-illegal = er hat einen unerlaubten Zug gespielt: { $letter } in der Lage { $facing } bei ({ $x }, { $y })
cause-bot-open-quote = in seinem Befehl ist ein Anführungszeichen nicht geschlossen
cause-bot-no-command = sein Befehl ist leer
cause-bot-not-started = `{ $program }` ließ sich nicht starten: { $cause }
cause-bot-hung = er hängt: kein `{ $message }` innerhalb von { $seconds } s
cause-bot-died = er hat sich vor seinem `{ $message }` beendet
cause-bot-long-line = er hat zu viel gesendet: eine Zeile über dem Limit von 1 MiB
cause-bot-many-lines = er hat zu viel gesendet: { $count } Zeilen und kein `{ $message }`
cause-bot-no-message = er hat eine Zeile gesendet, die keine Nachricht ist ({ $cause }): { $text }
cause-bot-refused = er wollte nicht spielen: { $text }

## Causes: hosting a room

cause-cannot-listen = auf { $address } lassen sich keine Verbindungen annehmen: { $cause }
cause-database = Datenbank: { $cause }
cause-database-newer = die Datenbank lässt sich nicht aktualisieren und stammt vielleicht aus einem neueren Stackwell: { $cause }
cause-database-unreadable = die Datenbank enthält etwas, das diese Version nicht lesen kann: { $cause }

## Causes: from libraries and systems

cause-os-not-found = Datei oder Ordner nicht gefunden (Systemfehler { $code })
cause-os-permission = Keine Berechtigung (Systemfehler { $code })
cause-os-not-permitted = Vorgang nicht erlaubt (Systemfehler { $code })
cause-os-disk-full = Kein Speicherplatz mehr frei (Systemfehler { $code })
cause-os-quota = Speicherkontingent überschritten (Systemfehler { $code })
cause-os-read-only = Dateisystem ist schreibgeschützt (Systemfehler { $code })
cause-os-address-in-use = Adresse wird schon verwendet (Systemfehler { $code })
cause-os-address-unavailable = Gewünschte Adresse ist nicht verfügbar (Systemfehler { $code })
cause-os-is-directory = Das ist ein Ordner (Systemfehler { $code })
cause-os-not-directory = Das ist kein Ordner (Systemfehler { $code })
cause-os-exists = Datei existiert schon (Systemfehler { $code })
cause-os-input-output = Ein-/Ausgabefehler (Systemfehler { $code })
cause-windows-no-file = Die angegebene Datei wurde nicht gefunden (Systemfehler { $code })
cause-windows-no-path = Der angegebene Pfad wurde nicht gefunden (Systemfehler { $code })
cause-windows-denied = Zugriff verweigert (Systemfehler { $code })
cause-windows-disk-full = Nicht genug Platz auf dem Datenträger (Systemfehler { $code })
cause-windows-read-only = Der Datenträger ist schreibgeschützt (Systemfehler { $code })
cause-windows-in-use = Die Datei wird von einem anderen Programm verwendet (Systemfehler { $code })
cause-windows-address-in-use = Adresse und Port werden schon verwendet (Systemfehler { $code })
cause-windows-no-program = Programm nicht gefunden
cause-end-of-file = unerwartetes Dateiende
cause-toml-unquoted = Text muss in Anführungszeichen stehen, und zwar in `{ $excerpt }`
cause-toml-open-double = schließendes `"` fehlt in `{ $excerpt }`
cause-toml-open-single = schließendes `'` fehlt in `{ $excerpt }`
cause-toml-no-opening-quote = öffnendes Anführungszeichen { $mark } fehlt in `{ $excerpt }`
cause-toml-no-value = Schlüssel ohne Wert, `=` erwartet in `{ $excerpt }`
cause-toml-empty-key = leerer Schlüssel; Buchstaben, Ziffern, `-` oder `_` erwartet in `{ $excerpt }`
cause-toml-bad-key = ungültiger Schlüssel; Buchstaben, Ziffern, `-` oder `_` erwartet in `{ $excerpt }`
cause-toml-duplicate = doppelter Schlüssel in `{ $excerpt }`
cause-toml-trailing = nach dem Wert folgt noch etwas; Zeilenende oder `#` erwartet in `{ $excerpt }`
cause-toml-open-table = Tabelle nicht geschlossen, `]` erwartet in `{ $excerpt }`
cause-toml-open-tables = Tabellenliste nicht geschlossen, `]` erwartet in `{ $excerpt }`
cause-toml-open-array = Liste nicht geschlossen, `]` erwartet in `{ $excerpt }`
cause-toml-open-inline = Inline-Tabelle nicht geschlossen, `{ "}" }` erwartet in `{ $excerpt }`
cause-toml-missing-comma = zwischen Listeneinträgen fehlt ein `,` in `{ $excerpt }`
cause-toml-extra-comma = überzähliges Komma in der Liste, Wert erwartet in `{ $excerpt }`
cause-toml-extra-equals = überzähliges `=` in `{ $excerpt }`
cause-toml-leading-zero = unerwartete führende Null in `{ $excerpt }`
cause-toml-mantissa = vor dem Dezimalpunkt fehlen Ziffern in `{ $excerpt }`
cause-toml-fraction = nach dem Dezimalpunkt fehlen Ziffern in `{ $excerpt }`
cause-toml-overflow = zu große Zahl in `{ $excerpt }`
cause-toml-boolean = ungültiger Wahrheitswert, `{ $word }` erwartet in `{ $excerpt }`
cause-toml-float = ungültige Zahl, `{ $word }` erwartet in `{ $excerpt }`
cause-toml-escape = nach einem Backslash fehlt eins der Zeichen { $marks } in `{ $excerpt }`
cause-toml-unicode = zu wenige Unicode-Ziffern, Hexadezimalwert erwartet in `{ $excerpt }`
cause-toml-extend = ein Wert vom Typ { $type } wird auch als Tabelle benutzt in `{ $excerpt }`
cause-json-at = { $cause } in Zeile { $line }, Spalte { $column }
cause-json-end-in-value = Dateiende mitten in einem Wert
cause-json-end-in-string = Dateiende mitten in einem Text
cause-json-end-in-list = Dateiende mitten in einer Liste
cause-json-end-in-object = Dateiende mitten in einem Objekt
cause-json-value = Wert erwartet
cause-json-ident = true, false oder null erwartet
cause-json-colon = `:` erwartet
cause-json-list-comma = `,` oder `]` erwartet
cause-json-object-comma = `,` oder `{ "}" }` erwartet
cause-json-key = Schlüssel muss Text sein
cause-json-number = ungültige Zahl
cause-json-trailing-comma = überzähliges Komma am Ende
cause-json-trailing = überzählige Zeichen am Ende
cause-json-missing-field = Schlüssel `{ $field }` fehlt
cause-json-type = ungültiger Typ: { $found } statt { $wanted } in Zeile { $line }, Spalte { $column }
cause-json-bad-value = ungültiger Wert: { $found } statt { $wanted } in Zeile { $line }, Spalte { $column }
cause-browser-quota = Der Browserspeicher ist voll
cause-browser-quota-transaction = Der Browserspeicher reicht für diesen Vorgang nicht.
cause-browser-quota-exceeded = Das Speicherkontingent des Browsers ist überschritten.
cause-browser-fetch = Download fehlgeschlagen
cause-browser-network = Netzwerkfehler beim Download.
cause-browser-load = Laden fehlgeschlagen
