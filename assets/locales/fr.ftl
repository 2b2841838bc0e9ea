# Stackwell in French. Model-made: no native speaker has reviewed it.
language-name = Français

## How numbers and dates are written

number-thousands = { "\u00A0" }
number-decimal = ,
date-and-time =
    { $day } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    } { $year }, { $hour }:{ $minute }

## Screens. Each is a page's title and the button that opens it.

screen-title = Accueil
screen-modes = Modes
screen-more-modes = Autres modes
screen-custom = Partie perso
screen-countdown = Attention…
screen-playing = En jeu
screen-paused = En pause
screen-over = Partie finie
screen-replay = Replay
screen-share = Jouer ou partager
screen-open = Ouvrir lien ou fichier
screen-records = Records
screen-progress = Progrès
screen-history = Historique
screen-unfinished = Parties en cours
screen-settings = Réglages
screen-handling = Maniabilité
screen-bindings = Clavier et manette
screen-touch = Tactile
screen-touch-layout = Position et taille
screen-sound = Son
screen-display = Affichage et accessibilité
screen-effects = Effets
screen-blocks = Blocs et skins
screen-data = Sauvegarde et export
screen-train = Entraînement
screen-set-up = Préparer et partager
screen-positions = Positions et puzzles
screen-fumen = Fumen
screen-review = Analyse
screen-review-piece = Pièce par pièce
screen-insights = Tendances
screen-imported = Parties importées
screen-clears = Chances de perfect clear
screen-opener-quiz = Quel opener choisir ?

## Buttons and small words

play = Jouer
pause = Pause
resume = Reprendre
continue = Continuer
daily = Défi du jour
restart = Recommencer
retry = Réessayer
menu = Menu
end-game = Arrêter
quit = Quitter
back = Retour
watch = Regarder
copy-link = Copier lien
save-file = Enregistrer
delete = Supprimer
reset = Réinitialiser
confirm = Appuyez pour confirmer
on = Oui
off = Non
instant = Instantané
page = Page

## Modes

group-modern = Modernes
group-challenge = Défis
group-training = Une technique
group-retro = Console et arcade
group-simple = Simples
group-other = Autre chose
group-custom = Vos modes
about-more-modes = Défis, exercices, règles console et arcade, et Convoyeur.
mode-marathon = Marathon
how-to-clear = Remplissez une ligne d’un mur à l’autre pour l’effacer.
about-marathon = Faites 150 lignes, de plus en plus vite.
mode-sprint = Sprint
about-sprint = Effacez les lignes au plus vite.
mode-ultra = Ultra
about-ultra = Marquez un maximum en deux minutes.
mode-dig = Forage
about-dig = Creusez vite à travers les déchets.
mode-zen = Zen
about-zen = Sans fin, à votre rythme. Déborder vide simplement le plateau.
mode-versus = Versus
about-versus = Noyez le bot ou un ami sous les déchets.
mode-league = Ligue
about-league = Le Versus de compétition actuel : all-spins, surge et combos multiplicateurs.
mode-blitz = Blitz
about-blitz = Deux minutes pour marquer : le niveau multiplie le score et accélère le jeu.
mode-survival = Survie
about-survival = Les déchets montent sans cesse. Tenez bon !
mode-zone = Zone
about-zone = Un Marathon à jauge. Videz-la pour figer le temps et effacer plein de lignes.
mode-invisible = Invisible
about-invisible = Une fois posés, les blocs disparaissent. Jouez de mémoire.
mode-death = Mortel
about-death = 20G de la première pièce au niveau 1300, contre la montre.
mode-combo = Combo
about-combo = Un puits de quatre de large. Une fois le combo lancé, ne le lâchez plus.
mode-tsd = T-spins doubles
about-tsd = Faites-en un maximum. Effacez autrement, et c’est fini.
mode-perfect = Parfait
about-perfect = Videz le plateau encore et encore, en dix pièces au plus.
mode-classic = Classique
about-classic = Les règles console de 1989, à l’image près.
mode-master = Maître
about-master = Comme en arcade : niveau 999, 20G et un grade à la clé.
mode-paper = Papier
about-paper = Page blanche, une ligne par seconde. Une pièce lâchée glisse encore.
mode-rush = Rush
about-rush = Chaque pièce tombe un peu plus vite.
mode-tower = Tour
about-tower = Vingt-cinq lignes, sur une grille à nu.
mode-wide = Large
about-wide = Dix-huit colonnes et six pièces.
mode-conveyor = Convoyeur
about-conveyor = D’un tapis à l’autre, réunissez quatre blocs d’une couleur.
your-best = Record : { $value }
earlier-best = Votre record avec la révision { $revision } des règles : { $value }
race-best = Défier le record
terms-slowed = Vitesse { $value } %
terms-revision = Révision { $value }
terms-played-on = Reprise
terms-known-pieces = Pièces connues
terms-altered = Modifiée
terms-imported = Importée

## A mode's options: option-FIELD names one, choice-FIELD-VALUE one value, and unit-FIELD any other value.

option-goal-lines = Objectif
choice-goal-lines-0 = Sans fin
unit-goal-lines = { $value ->
        [one] { $value } ligne
       *[other] { $value } lignes
    }
option-goal-seconds = Temps limite
choice-goal-seconds-0 = Aucun
unit-goal-seconds = { $value } s
option-levels-start = Niveau de départ
unit-levels-start = Niveau { $value }
option-kicks = Rotation
choice-kicks-srs = SRS
choice-kicks-srs-plus = SRS+
choice-kicks-ars = Arcade
choice-kicks-none = Sans kicks
choice-kicks-list = Kicks du mode
choice-kicks-table = Table du mode
option-garbage-rows = Déchets
choice-garbage-rows-0 = Aucun
unit-garbage-rows = { $value ->
        [one] { $value } ligne
       *[other] { $value } lignes
    }
option-garbage-rise-every-ms = Montée
choice-garbage-rise-every-ms-3000 = 1 ligne/3 s
choice-garbage-rise-every-ms-2000 = 1 ligne/2 s
choice-garbage-rise-every-ms-1000 = 1 ligne/s
option-vanish-after-ms = Disparition
choice-vanish-after-ms-5000 = Après 5 s
choice-vanish-after-ms-1667 = Après 1,7 s
choice-vanish-after-ms-1000 = Après 1 s
choice-vanish-after-ms-333 = Après 0,3 s
choice-vanish-after-ms-0 = Aussitôt
option-vanish-falling-piece = Pièce en jeu
choice-vanish-falling-piece-false = Pièce visible
choice-vanish-falling-piece-true = Pièce cachée
option-gravity-row-ticks = Gravité
choice-gravity-row-ticks-0 = Sans gravité
choice-gravity-row-ticks-rising = Croissante
choice-gravity-row-ticks-instant = Instantanée
unit-gravity-row-ticks = { $value } ms/ligne
option-pace = Rythme
choice-pace-relaxed = Tranquille
choice-pace-fast = Rapide
choice-pace-challenge = Défi
option-board-width = Largeur
option-board-height = Hauteur
option-locking-delay = Délai de pose
choice-locking-delay-fall = Aucun
unit-locking-delay = { $value } ms
option-previews = Pièces en aperçu
option-hold = Réserve
choice-hold-true = Oui
choice-hold-false = Non
option-ghost = Ombre
choice-ghost-on = Avec ombre
choice-ghost-off = Sans ombre
choice-ghost-below-level-100 = Jusqu’au niv. 100
option-randomizer = Tirage
choice-randomizer-bag = Sac
choice-randomizer-uniform = Aléatoire
choice-randomizer-history = Arcade
choice-randomizer-nes = Console
custom-base = Mode de base
custom-unchanged = { $value } (tel quel)
custom-name = Nom
custom-unnamed = Mon mode
custom-name-taken = Un de vos modes porte déjà ce nom. Choisissez-en un autre, ou modifiez ce mode.
custom-save = Enregistrer
custom-play = Valider et jouer
rules = Règles
edit-mode = Modifier, renommer

## The HUD. Labels here have little room.

hold = Réserve
next = Suivante
rival = Fantôme
figure-score = Score
figure-level = Niveau
figure-lines = Lignes
figure-time = Temps
figure-exact-time = Temps
figure-time-left = Temps rest.
figure-lines-left = Lignes rest.
figure-garbage-left = À creuser
figure-pieces = Pièces
figure-pieces-per-second = Pièces/s
figure-keys-per-piece = Appuis/pièce
figure-quad-rate = Taux quads
figure-drought = Sans I
figure-grade = Grade
figure-fall-time = Chute
figure-accuracy = Précision
figure-splits = Splits
figure-sections = Sections
figure-piece-counts = Pièces
figure-attack = Attaque
figure-attack-per-minute = Attaque/min
figure-attack-per-piece = Attaque/pièce
figure-back-to-back = B2B
figure-combo = Combo
figure-best-combo = Combo max
figure-clears = Effacements
figure-pieces-left = Pièces rest.
figure-zone = Zone
wanted-spin-none = Sans spin
wanted-spin-mini = Mini-spin
wanted-spin-full = Spin
figure-finesse-faults = Fautes de finesse
figure-finesse = Finesse
callout-lines-1 = Simple
callout-lines-2 = Double
callout-lines-3 = Triple
callout-lines-4 = Quad
callout-lines-5 = Quintuple
callout-spin-mini = Mini { $value }-spin
callout-spin-full = { $value }-spin
callout-perfect-clear = Perfect clear
callout-back-to-back = Back-to-back
callout-combo = Combo { $value }
callout-chain = B2B × { $value }
callout-attack = Attaque { $value }
callout-cancelled = Contre { $value }
callout-knockout = K.-O.
callout-level = Niveau { $value }
callout-encore = Rappel : pièces géantes
callout-zone-over = Fin de zone
callout-points-times = Points × { $value }
lane-opens-in = Ce tapis ouvre dans { $value }
conveyor-lesson = Faites glisser les blocs pour en réunir quatre d’une couleur. Le blanc va avec tout. Ne laissez pas le tapis central se remplir.

## For screen readers only

spoken-standing = Score { $score }, lignes { $lines }.
spoken-cell = Colonne { $column }, ligne { $row } : { $content }
spoken-empty = vide
spoken-grey = gris
spoken-board = Un plateau. Hauteur des colonnes depuis la gauche : { $value }.
spoken-move = La pièce { $piece } occupe les colonnes { $left } à { $right }, de la ligne { $row } vers le haut.
spoken-piece = La pièce { $value }
spoken-chart = Graphique : { $name }, de { $first } à { $last }.
spoken-earned = Obtenu
spoken-not-earned = Pas encore obtenu

## Results and records

outcome-won = C’est gagné !
outcome-lost = Game over
outcome-resigned = Jeu arrêté
failure-wrong-clear = Cet effacement était interdit
failure-combo-break = Combo interrompu
failure-too-much-attack = Trop d’attaque
failure-out-of-pieces = Plus de pièces
failure-too-slow = Trop lent, dommage
result-lines = { $count ->
        [one] { $count } ligne
       *[other] { $count } lignes
    }
new-best = Record battu
old-best = Ancien record : { $value }
result-spins = Spin
set-apart = { $value } : à part de vos records habituels
accuracy-needed = Précision requise : { $value } %
chart-this-run = Cette partie
chart-best = Votre record
total-games = Parties
total-time = Temps de jeu
hours-and-minutes = { $hours } h { $minutes } min
bests = Records
tally = { $won ->
        [one] { $won } gagnée
       *[other] { $won } gagnées
    }, { $lost ->
        [one] { $lost } perdue
       *[other] { $lost } perdues
    }
rounds-won = Gagnées
rounds-lost = Perdues
rounds-drawn = Nulles
games-charted = { $count ->
        [one] Sur { $count } partie
       *[other] Sur { $count } parties
    }
no-games-yet = Terminez une partie : elle apparaîtra ici, avec son replay.
no-unfinished-games = Aucune partie en cours.
unfinished-note = Chacune s’ouvre en pause, là où vous l’avez laissée.

## Replays and sharing

scrubber = Position dans le replay
step-back = Pièce préc.
step-on = Pièce suiv.
play-on = Reprendre d’ici
race = Défier ce replay
gif-from = Début
gif-to = Fin
save-gif = Créer le GIF
paste-link = Collez ici un lien, un code ou un fumen
open-link = Ouvrir
open-file = Parcourir…
imported-note = Ces parties sont dans votre historique et ne comptent jamais comme records. Choisissez-en une pour la regarder, analyser chaque camp ou rejouer depuis n’importe quelle pièce.
imported-winner = { $value } a gagné
imported-round = Manche { $value }
imported-differs = Le résultat diffère de celui du fichier. { $value }
imported-game = Importée de TETR.IO. Ses coups donnent bien le résultat du fichier.
imported-game-differs = Cet import ne donne pas le résultat du fichier : à partir d’un certain point, ce n’est plus la partie qui a été jouée.
open-file-note = Un mode, un replay Stackwell ou TETR.IO, un skin, des réglages ou une sauvegarde. Vous pouvez aussi déposer le fichier sur cette fenêtre.
open-file-note-wayland = Un mode, un replay Stackwell ou TETR.IO, un skin, des réglages ou une sauvegarde. Sous Wayland, on ne peut pas déposer de fichier sur cette fenêtre : choisissez-le ici.

## Versus

you = Vous
left-player = Joueur gauche
right-player = Joueur droit
rule-set-versus = Standard
rule-set-league = Ligue
opponent = Adversaire
opponent-level = Bot niveau { $value }
opponent-friend = Un ami
opponent-program = Un autre bot
about-level-1 = Lent et maladroit. Idéal pour débuter.
about-level-2 = Fait des lignes, et pose parfois une pièce au mauvais endroit.
about-level-3 = Commence à attaquer, sans la réserve.
about-level-4 = Environ une pièce par seconde, quelques ratés.
about-level-5 = Fait des T-spins et garde le back-to-back.
about-level-6 = Rapide, et rate rarement.
about-level-7 = Ne rate jamais, et sait creuser.
about-level-8 = À pleine force.
about-friend = Partagez le clavier ou prenez des manettes : la première joue à droite, la seconde à gauche. Les touches se changent dans Réglages.
about-program = Un programme au protocole des bots (TBP). Il est lancé sur cet ordinateur : n’utilisez qu’un bot de confiance.
bot-command = Commande
bot-pace = Rythme du bot
bot-pace-own = Selon le niveau
unit-pace = { $value } pièces/s
first-to = Manches à gagner
handicap = Handicap
handicap-none = Aucun
handicap-rows = { $name } : { $rows ->
        [one] { $rows } ligne
       *[other] { $rows } lignes
    } de déchets
round-yours = Vous gagnez la manche
round-theirs = { $value } gagne la manche
round-drawn = Égalité
this-round = Cette manche
match-yours = Vous gagnez le match !
match-theirs = { $value } gagne le match
next-round = Manche suiv.
rematch = Revanche

## Online play, and several players at one machine

screen-party = Deux à quatre joueurs
screen-online = En ligne
screen-identity = Code de secours
screen-public-rooms = Salons publics
screen-leaderboards = Classements
screen-rounds = Vos manches
screen-room = Salon
screen-room-options = Options et bots
screen-member = Joueur
screen-phrases = Dire un mot
action-target = Changer de cible
device-third = Versus, troisième joueur
device-fourth = Versus, quatrième joueur
player-number = Joueur { $value }
party-size = Joueurs
party-player = Réglages de
party-name = Nom
party-no-pad = Aucune
online-name = Votre nom
online-server = Adresse du serveur
make-room = Créer un salon
quick-match = Match rapide
host-room = Héberger sur ce réseau
room-link = Code ou lien d’un salon
online-more = Plus
join = Rejoindre
invited-to = On vous invite dans le salon { $value }.
connecting = Connexion…
reconnecting = Reconnexion…
cancel = Annuler
looking-for-opponent = Recherche d’un adversaire…
quick-match-note = Un duel classé aux règles de la Ligue, en trois manches gagnantes. Partir en cours de match, c’est le perdre.
unrated = Aucune cote
your-rating = Votre cote : { $value }
your-ping = Ping : { $value } ms
identity-note = Ce serveur vous reconnaît à un code secret, sans compte. Saisissez-le sur un autre appareil pour y retrouver votre cote et vos parties. Quiconque le connaît peut jouer en votre nom : aucune sauvegarde ne le contient donc.
show-code = Voir mon code
copy-code = Copier mon code
recovery-code = Code d’un autre appareil
restore-note = Cet appareil jouera alors sous cette identité. Copiez d’abord son code actuel si vous voulez y revenir.
restore = Utiliser ce code
refresh = Actualiser
list-failed = Impossible de charger la liste.
no-public-rooms = Aucun salon public pour l’instant. Créez-en un et rendez-le public dans ses options.
no-rounds-yet = Vous n’avez encore joué aucune manche sur ce serveur.
no-leaders-yet = Personne dans ce classement pour l’instant.
room-of = Salon de { $value }
place-of = Rang { $place } sur { $count }
board = Classement
board-sprint = Sprint
board-blitz = Blitz
board-daily = Défi du jour
board-rating = Match rapide
leaders-note = { $value }. Le serveur distribue les pièces et suit chaque partie. Choisissez-en une pour voir son replay.
run-unfinished = Seule une partie terminée entre au classement.
run-too-late = Non comptée : elle est arrivée trop tard au serveur.
run-not-best = Votre record garde le rang { $value } au classement.
run-best = Rang { $value } au classement !
room-code = Salon { $value }
room-first-to = Premier à { $value }
room-locked = Verrouillé
room-public = Public
room-players = Joueurs : { $value }
room-wins = Matchs { $matches } · Manches { $rounds }
invite-friends = Inviter des amis
invite-only-here = Ce lien ne fonctionne que sur cet ordinateur.
ready = Je suis prêt
not-ready = Prêt : appuyer annule
ready-count = { $ready ->
        [one] { $ready } prêt
       *[other] { $ready } prêts
    } sur { $count }
waiting-for-players = En attente d’un autre joueur
round-in-play = Une manche est en cours
next-round-in = Reprise dans { $value }
saving-result = Enregistrement…
start-now = Lancer
stop-match = Arrêter le match
warm-up = S’échauffer
warming-up = Échauffement
watching = Vous suivez { $value }
waiting-for-others = En attente des autres
round-goes-on = La manche continue
give-up = Abandonner la manche
target-in-turn = À tour de rôle
target-payback = Riposte
bot-name = Bot { $number }, niveau { $level }
no-winner = Sans gagnant
member-not-ready = Pas prêt
member-host = Hôte
member-ready = Prêt
member-watching = Spectateur
member-away = Connexion perdue
member-left = Parti
member-rating = Cote { $value }
team = Équipe
teams = Équipes
teams-none = Chacun pour soi
team-number = Équipe { $value }
only-watch = Spectateur
kick = Exclure du salon
kick-note = Une personne exclue ne peut revenir que si vous l’autorisez dans les options du salon.
make-host = Nommer hôte
report = Signaler
report-note = Un signalement transmet au responsable du serveur le nom de ce joueur et sa dernière manche ici.
room-mode = Mode
room-seats = Places
list-room = L’afficher parmi les salons publics
lock-room = Verrouiller le salon
forgive-kicked = Réadmettre les exclus
room-bots = Bots : { $value }
bot-level = Niveau
add-bot = Nouveau bot
someone-says = { $name } : { $phrase }
phrase-hello = Salut !
phrase-good-luck = Bonne chance !
phrase-good-game = Bien joué !
phrase-wow = Waouh !
phrase-oops = Oups !
phrase-one-more = Encore une ?
phrase-wait = Un instant
phrase-thanks = Merci !
phrase-bye = À plus !
denial-other-version = Le serveur utilise une autre version de Stackwell. Rechargez la page ou mettez le jeu à jour.
denial-bad-message = Le serveur n’a pas compris le jeu.
denial-bad-name = Le serveur refuse ce nom.
denial-banned = Le responsable du serveur vous en a interdit l’accès.
denial-replaced = Vous êtes en ligne dans une autre fenêtre.
denial-too-fast = C’est trop d’un coup. Patientez un instant.
denial-unavailable = Le serveur ne peut pas le faire pour l’instant. Réessayez bientôt.
denial-unreachable = Le serveur ne répond pas. Vérifiez son adresse et votre connexion.
denial-no-such-room = Ce salon n’existe pas sur ce serveur.
denial-no-such-replay = Le serveur n’a plus ce replay.
denial-room-full = Le salon est complet.
denial-room-locked = Le salon est verrouillé.
denial-kicked = L’hôte vous a fait sortir du salon.
denial-not-host = Seul l’hôte peut faire cela.
denial-too-few-players = Il faut deux camps pour une manche. Invitez un ami ou ajoutez un bot.
denial-bad-mode = Le serveur ne prend pas ce mode en charge.
denial-mode-too-large = Les règles de ce mode dépassent la limite de 8 Kio par salon.
denial-match-cancelled = Match annulé : un joueur est parti. Aucune cote n’a changé.
denial-queue-ban = Vous avez manqué le début de trois matchs. Réessayez d’ici une demi-heure.
denial-unrated = Ce serveur ne tient ni cotes ni classements.
denial-host-left = L’hôte a fermé le salon.
notice-text = { $value }
notice-name-needed = Saisissez d’abord un nom.
notice-server-needed = Saisissez l’adresse d’un serveur, ou utilisez le lien d’un salon.
notice-server-stopping = Le serveur s’arrête. La manche en cours peut encore se terminer.
notice-bad-invitation = Ce n’est ni le lien d’un salon, ni son code de six lettres et chiffres.
notice-bad-recovery-code = Un code de secours compte 64 chiffres et lettres de A à F.
notice-code-copied = Code copié. Gardez-le secret.
notice-identity-restored = Cet appareil utilise maintenant ce code sur { $value }
notice-reported = Le serveur a reçu votre signalement.
notice-round-lost = Cette manche a été interrompue, ou s’est terminée en votre absence.
notice-leave-room = Faites encore Retour pour quitter le salon.
notice-close-room = Faites encore Retour pour fermer le salon à tout le monde.
notice-leave-match = Faites encore Retour pour quitter, et perdre le match.
notice-no-network = Cet ordinateur n’est sur aucun réseau.
notice-cannot-host = Impossible d’héberger : { $value }
notice-no-web-build = Cette copie n’a pas de version web : vos amis auront besoin du jeu pour vous rejoindre.

## The review

review-progress = Examen de chaque pièce… { $value } %
review-accuracy = Précision
review-mistakes = Erreurs
review-clean = Aucune vraie erreur. Bien joué !
review-cut = { $value ->
        [one] Seule la première pièce a été analysée.
       *[other] Seules les { $value } premières pièces ont été analysées.
    }
review-mistake = Pièce { $number } : { $reason }
review-yours = Votre coup
review-better = Mieux
review-better-hold = Mieux, avec réserve
retry-here = Réessayer d’ici
review-timeline = Chaque trait est une pièce : les bons coups vers le haut, les erreurs vers le bas. Choisissez-en un pour l’ouvrir.
review-piece = Pièce { $value }
review-falling = Pièce
review-step = Coup des deux variantes
review-choice = Choix { $value }
review-more-mistakes = Autres erreurs
review-time = Où est passé le temps
review-usual-piece = Pièce typique
review-hesitations = Hésitations
review-took = Elle a pris { $value } s.
review-wasted-keys = { $count ->
        [one] +{ $count } appui
       *[other] +{ $count } appuis
    }
review-right-keys = Au plus court : { $value }
review-only-drop = Juste la lâcher
learn = Apprendre de vos erreurs
watch-graded = Regarder avec les notes
watch-from-here = Regarder d’ici
next-mistake = Erreur suivante
open-piece = Voir de près
keep-short = Garder
grade-great = Superbe
grade-book = Opener
grade-set-up = Préparation
grade-best = Meilleur
grade-good = Bon
grade-inaccuracy = Imprécision
grade-mistake = Erreur
grade-blunder = Gaffe
praise-great = Un gros effacement au bon moment, ou un plan meilleur que celui du coach.
praise-book = Fait partie d’un opener, jugé dans son ensemble.
praise-set-up = Cela semblait risqué, mais préparait le spin ou l’effacement qui a suivi.
praise-best = Le coach n’a pas trouvé mieux.
praise-good = Presque aussi bon que le coup du coach.
finding-lost-at = La partie a basculé à la pièce { $number }, qui { $reason }. La pile ne s’en est jamais remise.
finding-overwhelmed = Aucun coup n’explique à lui seul la défaite : { $rows ->
        [one] { $rows } ligne de déchets est montée
       *[other] { $rows } lignes de déchets sont montées
    } pendant { $pieces ->
        [one] votre dernière pièce
       *[other] vos { $pieces } dernières pièces
    }.
finding-low-attack = Votre attaque était faible : { $rows } en { $pieces ->
        [one] { $pieces } pièce
       *[other] { $pieces } pièces
    }. Les petits effacements n’envoient presque rien : visez les T-spins et les quads.
finding-habit = { $count ->
        [one] { $count } coup du type « { $reason } » a représenté
       *[other] { $count } coups du type « { $reason } » ont représenté
    } { $percent } % du coût de vos erreurs.
finding-hesitations = Vous avez hésité sur { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    }, ce qui a coûté { $seconds } s.
finding-finesse = { $count ->
        [one] { $count } faute de finesse a coûté
       *[other] { $count } fautes de finesse ont coûté
    } environ { $seconds } s.
finding-opener = Votre opener : { $value }.
finding-great = Vous avez trouvé { $count ->
        [one] { $count } coup superbe
       *[other] { $count } coups superbes
    }.
insights-waiting = Analyse de vos dernières parties. Parties restantes : { $value }.
insights-empty = Jouez quelques parties sur le plateau standard, ou analysez une partie importée : vos habitudes apparaîtront ici.
insights-imports = Une partie importée compte dès que vous avez analysé votre côté.
insights-costliest = Vos habitudes coûteuses
insights-commonest = Votre habitude principale
insights-note = Choisissez-en une pour la travailler sur des positions de vos parties.
insights-no-habits = Rien à signaler.
insights-share = { $value } % du coût
insights-rate = { $value } sur 100 pièces
trend-rarer = en baisse
trend-steady = stable
trend-commoner = en hausse
drill-faults = Corriger vos fautes de finesse
aim-attack = Critère : l’attaque et la défense, selon ce que vous pouviez voir alors.
aim-score = Critère : le score, selon ce que vous pouviez voir alors.
aim-quads = Critère : une pile sûre et des quads, selon ce que vous pouviez voir alors.
aim-lines = Critère : faire des lignes avec peu de pièces, selon ce que vous pouviez voir alors.
aim-dig = Critère : creuser avec peu de pièces, selon ce que vous pouviez voir alors.
reason-tops-out = fait déborder la pile
why-tops-out = La pièce suivante n’a plus la place d’entrer.
reason-blocks-well = bouche le puits
why-blocks-well = Les lignes à côté de la colonne libre étaient prêtes, et la voilà fermée.
reason-covers-hole = recouvre un trou
why-covers-hole = Une ligne au trou recouvert ne s’efface pas tant que vous n’avez pas creusé jusqu’à elle.
reason-missed-perfect-clear = manque un perfect clear
why-missed-perfect-clear = Cette pièce aurait pu vider le plateau.
reason-missed-spin-triple = manque un T-spin triple
why-missed-spin-triple = En tournant dans l’encoche, le T aurait effacé trois lignes.
reason-missed-spin-double = manque un T-spin double
why-missed-spin-double = En tournant dans l’encoche, le T aurait effacé deux lignes, qui valent plus qu’un quad.
reason-missed-spin-single = manque un T-spin simple
why-missed-spin-single = En tournant dans l’encoche, le T aurait effacé une ligne, avec un bonus.
reason-missed-quad = manque un quad
why-missed-quad = Quatre lignes n’attendaient que le I.
reason-spoils-slot = gâche une encoche de T-spin
why-spoils-slot = L’encoche était prête, il ne manquait qu’un T.
reason-buries-hole = enterre davantage un trou
why-buries-hole = Pour atteindre un trou, il faut effacer tous les blocs au-dessus.
reason-breaks-back-to-back = casse le back-to-back
why-breaks-back-to-back = Un petit effacement met fin au bonus d’une chaîne de T-spins et de quads.
reason-missed-clear = manque une ligne
why-missed-clear = Effacer maintenant aurait fait baisser la pile.
reason-missed-slot = manque une préparation de T-spin
why-missed-slot = L’autre coup construit une encoche où faire tourner un T.
reason-stacks-high = monte trop haut
why-stacks-high = Une pile haute laisse moins de temps et de place.
reason-jagged = rend la surface irrégulière
why-jagged = Peu de pièces vont sur de hautes marches ou dans des creux étroits.
reason-fits-worse = convient moins aux pièces suivantes
why-fits-worse = Après ce coup, les pièces de la file n’ont plus de bonne place.
reason-missed-cancel = laisse entrer des déchets
why-missed-cancel = Une attaque était prête et aurait contré les lignes qui sont montées ensuite.
reason-missed-dig = manque une occasion de creuser
why-missed-dig = L’autre coup efface tout de suite une ligne de déchets.
reason-wastes-t = gaspille un T
why-wastes-t = Gardé en réserve, le T aurait pu faire un spin.
reason-wastes-i = gaspille un I
why-wastes-i = Gardé en réserve, le I aurait été là au bon moment.
reason-burns-lines = efface des lignes pour presque rien
why-burns-lines = Ces lignes auraient pu servir à un spin ou à un quad.

## The practice room. Its tools have little room.

room = Atelier
about-room = Annulation, indices et un plateau à peindre.
find-clear = Chercher un PC
paint = Peindre
start-painting = Peindre
paint-colour = Couleur
room-note = Jouez librement, ou peignez un plateau. Mettez en pause pour régler la file, la gravité et les déchets, ou pour partager.
paint-note = Glissez pour peindre, ou utilisez les flèches et Entrée. Un bloc de même couleur est gommé. Mettez en pause pour régler la file.
mirror = Miroir
clear-board = Tout vider
done = Terminé
skip = Passer
hint-hold = Utilisez d’abord la réserve, puis placez la pièce dans le contour blanc.
hint-none = Aucune issue d’ici. Essayez Annuler.
clear-searching = Recherche d’un perfect clear…
clear-possible = Un perfect clear est possible. Pièces à poser : { $value }.
clear-possible-hold = Un perfect clear est possible. D’abord la réserve. Pièces à poser : { $value }.
clear-impossible = Aucun perfect clear en vue d’ici.
clear-unknown = Le solveur n’a pas pu conclure.
clears-pattern = Files
clears-count = Compter
clears-any-bag = Tout sac
clears-own = Votre file
clears-note = *p4 désigne quatre pièces quelconques d’un sac, [SZO]p2 deux de ces trois-là, et chaque lettre sa pièce.
clears-chance = de ces files peuvent vider le plateau
clears-counting = Calcul… { $value } %
clears-listing = Recherche des solutions… { $value } %
clears-failed = Le solveur s’est arrêté : { $value }
clears-solutions = Solutions qui, ensemble, les couvrent toutes : { $value }
queue = File
queue-clear = Vider la file
queue-note = La première lettre est la pièce en jeu. Après la dernière, les pièces sont aléatoires.
gravity = Gravité
feed-garbage = Ajouter des déchets ({ $value } prévus)
keep-or-share = Garder, partager
keep-position = Garder position
fumen-of-position = Position en fumen
fumen-of-game = Partie en fumen
copy-fumen = Copier en fumen
practise-here = S’entraîner d’ici
play-from-page = Jouer depuis cette page
drill-page = S’exercer à le bâtir
position = Position
puzzle = Puzzle
no-positions-yet = Gardez une position de l’atelier ou une erreur d’une analyse : elle apparaîtra ici.
puzzle-note = Trouvez une bonne place pour cette pièce.
puzzle-best = C’est aussi bon que le coup du coach !
puzzle-good = C’est un bon coup.
puzzle-again = Pas encore : ce coup { $value }. Annulez et réessayez, ou demandez un indice.
puzzle-own-note = Vous avez fait une erreur ici. Trouvez mieux.
puzzle-once-more = Pas encore : ce coup { $value }. Réessayez, ou demandez un indice.

## The trainers

lesson = Leçon
about-lesson = Cinq minutes, du premier geste à votre premier T-spin.
lesson-drop = Le contour montre où va la pièce. Elle est déjà juste au-dessus : lâchez-la.
lesson-move = Amenez chaque pièce au-dessus de son contour, puis lâchez-la.
lesson-line = Une ligne pleine s’efface. Comblez le trou.
lesson-turn = Tournez la pièce jusqu’à ce qu’elle épouse le contour.
lesson-stack = Gardez une pile plate, sans trous dessous. Placez les trois pièces.
lesson-quad = Quatre lignes d’un coup rapportent bien plus que quatre simples. Redressez le I et lâchez-le dans la colonne libre.
lesson-hold = Cette pièce ne va pas, mais la suivante, si. La réserve garde une pièce pour plus tard.
lesson-tuck = Le soft drop descend une pièce sans la poser. Amenez-la au sol, puis glissez-la sous le rebord.
lesson-spin = Un T-spin ! Tournez une fois à droite, descendez le T dans le creux près du rebord, tournez encore à droite et lâchez.
lesson-build = À vous de le bâtir. Faites le toit avec le Z. Tournez le T à gauche, amenez-le au-dessus du creux et descendez-le. Tournez encore à gauche et lâchez.
finesse = Finesse
about-finesse = Placez tout avec un minimum d’appuis.
finesse-task = Remplissez le contour avec ces touches, pas une de plus.
finesse-hold = { $value }, maintenu jusqu’au mur
openers = Openers
about-openers = Bâtissez un début connu, deuxième sac compris.
opener = Opener
opener-tki = TKI
opener-albatross = Albatross
opener-pelican = Pelican
opener-viper = Viper
opener-hachispin = Hachispin
opener-speedboat = Speedboat
opener-pco = Perfect Clear Opener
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
opener-second-clear = Deuxième perfect clear
opener-mirrored = { $value }, en miroir
opener-task-spin = Remplissez les contours, avec la réserve au besoin. Finissez par le T-spin.
opener-task-stack = Remplissez les contours, avec la réserve au besoin.
opener-task-clear = Remplissez les contours, avec la réserve au besoin. Puis videz le plateau.
perfect-clears = Perfect clears
about-perfect-clears = Videz le plateau. Chaque file le permet.
clear-pieces = Pièces à poser
clear-task = Videz le plateau avec { $value ->
        [one] { $value } pièce
       *[other] { $value } pièces
    }. La réserve est permise.
streak = { $value } d’affilée
exercise-done = Bravo !
slip-off-outline = Ce n’était pas le contour. Encore une fois.
slip-no-spin = Placez le T après les autres pièces, en le tournant dans son encoche. Encore une fois.
slip-too-many-keys = Bonne place, mais trop d’appuis. Encore une fois.
slip-not-cleared = Le plateau n’est pas vide. Encore une fois.
slip-cleared-early = Une ligne s’est effacée trop tôt. Placez d’abord les autres pièces.
quiz-note = Voici votre premier sac. Avec la réserve, il ne permet qu’un seul de ces openers, tel quel ou en miroir.
quiz-wrong = Ce sac ne le permet pas.
quiz-right = Oui, celui-ci !
quiz-right-mirrored = Oui, celui-ci, en miroir !
quiz-build = Le bâtir
quiz-next = Autre file

## The journey

screen-journey = Parcours
screen-stage = Étape
chapter-stacking = Empiler proprement
chapter-quads = Quads
chapter-speed = Vitesse
chapter-digging = Forage
chapter-spins = T-spins
chapter-combos = Combos
chapter-triples = Triples et chaînes
chapter-perfect = Perfect clears
chapter-openers = Openers
chapter-gravity = Forte gravité
chapter-of-stage = Chapitre { $number } : { $name }
against-rival = vs { $value }
stage-open = Ouverte
stage-closed = Encore fermée
stage-closed-note = Pour l’ouvrir, réussissez une étape qui mène ici.
stage-cleared = Étape réussie
stage-time-limit = Temps limite : { $value }
stage-out-of-time = Temps écoulé
stages-cleared = Étapes réussies
stage-failed = Pas cette fois
next-stage = Étape suiv.
map = Carte
show-me = Voir la démo
tip-jammed = Le tapis central s’est bloqué. Retirez-en des blocs tôt, même s’ils ne vont encore avec rien.
tip-wrong-clear = Ce n’est pas l’effacement que demande cette étape. Gardez vos lignes pour celui qu’elle attend.
tip-combo-broke = Votre meilleur combo : { $value }. Avant de lâcher, vérifiez que la pièce suivante ou celle en réserve peut aussi faire une ligne.
tip-no-spin = Le T est entré sans spin. Descendez-le près du toit, et finissez par une rotation.
tip-buried = Votre rival a envoyé { $value ->
        [one] { $value } ligne
       *[other] { $value } lignes
    }, et votre pile a débordé. Attaquez quand des déchets sont en attente, pour les contrer.
tip-covered-garbage = { $value ->
        [one] { $value } de vos pièces a
       *[other] { $value } de vos pièces ont
    } recouvert un trou dans les déchets. Empilez loin du prochain trou à combler.
tip-covered-gaps = { $value ->
        [one] { $value } de vos pièces a
       *[other] { $value } de vos pièces ont
    } recouvert un trou. Cherchez où la pièce s’emboîte bien, en la tournant au besoin.
tip-no-hard-drop = Vous n’avez jamais utilisé le hard drop. Il pose la pièce aussitôt et fait gagner des secondes à chaque fois.
tip-attack-short = Il manquait { $value } à votre attaque. Un simple isolé n’envoie rien, un double une ligne, et un quad quatre.
tip-lines-short = Temps écoulé, à { $value ->
        [one] { $value } ligne
       *[other] { $value } lignes
    } du but. Prenez la première bonne place venue, et enchaînez.
tip-no-hold = Vous n’avez jamais utilisé la réserve. Elle écarte une pièce gênante, ou en garde une bonne pour plus tard.
tip-out-of-pieces = Plus de pièces : cette étape en accorde { $value }. Lisez l’aperçu et faites un plan avant la première.
tip-watch-demonstration = Regardez la démo pour voir une façon de réussir cette étape.

## The stages. In English each says what its file in assets/stages/ does. Rivals have names of their own.

mode-stage-first-lines = Premiers pas
about-stage-first-lines = Une ligne pleine d’un mur à l’autre s’efface : lâchez chaque pièce dans son creux pour faire 4 lignes.
mode-stage-turn-to-fit = Le bon sens
about-stage-turn-to-fit = Tournez chaque pièce pour qu’elle épouse son creux, et faites 8 lignes.
mode-stage-stay-flat = Bien à plat
about-stage-stay-flat = Une pile plate accueille tout : faites 6 lignes avec quatre formes faciles, en peu de pièces.
mode-stage-hold-it = En réserve
about-stage-hold-it = La réserve met une pièce de côté : gardez le T pour le dernier creux, et faites 8 lignes.
mode-stage-leave-no-holes = Sans trous
about-stage-leave-no-holes = Un trou recouvert bloque sa ligne : faites 10 lignes avec le moins de pièces possible.
mode-stage-pebblit = Pebblit
about-stage-pebblit = Pebblit ne fait que des lignes : effacez-en deux ou plus pour attaquer, et envoyez-en 4 avant lui.
mode-stage-first-quad = Premier quad
about-stage-first-quad = Un quad, c’est quatre lignes d’un coup : comblez les deux creux, puis dressez le I dans le puits.
mode-stage-keep-the-well = Gardez le puits
about-stage-keep-the-well = La colonne libre est votre puits : empilez à côté, jamais dessus, et faites 2 quads.
mode-stage-save-the-i = Gardez le I
about-stage-save-the-i = Seul le I fait un quad : gardez-le en réserve jusqu’à avoir quatre lignes prêtes.
mode-stage-open-the-well = Ouvrez le puits
about-stage-open-the-well = Un puits bouché n’est pas perdu : effacez les lignes du dessus, puis faites 2 quads.
mode-stage-paper-stop = Sur papier
about-stage-paper-stop = Papier n’a pas d’aperçu : gardez une place pour chaque forme et faites 5 lignes.
mode-stage-three-quads = Trois quads
about-stage-three-quads = Empilez à plat sur neuf colonnes, laissez la dixième libre : faites 3 quads en partant de rien.
mode-stage-quadrel = Quadrel
about-stage-quadrel = Quadrel empile haut et attend un I : profitez-en pour frapper, et envoyez 10 lignes avant lui.
mode-stage-drop-it = Lâchez tout
about-stage-drop-it = Le hard drop pose aussitôt la pièce sur son contour : faites 10 lignes contre la montre.
mode-stage-wall-to-wall = De mur à mur
about-stage-wall-to-wall = Maintenir une direction envoie la pièce au mur : faites vite 16 lignes de O et de I.
mode-stage-look-ahead = Anticipez
about-stage-look-ahead = Prévoyez la place de la suivante pendant que la pièce tombe, et faites 20 lignes sans pause.
mode-stage-narrow-race = Course étroite
about-stage-narrow-race = Mieux vaut vite et bien que tard et parfait : faites 20 lignes sur six colonnes.
mode-stage-rush-stop = Plein rush
about-stage-rush-stop = En Rush, chaque pièce tombe plus vite que la précédente : restez bas et faites 8 lignes.
mode-stage-forty-lines = 40 lignes
about-stage-forty-lines = Un rythme régulier bat les à-coups et les réparations : faites 40 lignes.
mode-stage-zippet = Zippet
about-stage-zippet = Zippet vous harcèle de doubles : un quad envoie quatre fois plus, alors envoyez 16 lignes avant lui.
mode-stage-first-dig = Premier trou
about-stage-first-dig = Une ligne grise s’efface quand son trou est comblé : creusez-en 4, de haut en bas.
mode-stage-three-shafts = Trois conduits
about-stage-three-shafts = Des trous alignés se comblent ensemble : plongez dans chaque conduit, pour 9 lignes en peu de pièces.
mode-stage-keep-it-open = Voie libre
about-stage-keep-it-open = Tout ce qui couvre le prochain trou sera à effacer : creusez 8 lignes en peu de pièces.
mode-stage-rising-floor = Le sol monte
about-stage-rising-floor = Un bloc suffit par ligne de déchets : creusez le sol qui monte pour faire 20 lignes.
mode-stage-deep-dig = Tout au fond
about-stage-deep-dig = Regardez le deuxième trou en comblant le premier : creusez vite 18 lignes.
mode-stage-burrowick = Burrowick
about-stage-burrowick = Burrowick creuse tous vos envois mais frappe peu : empilez calmement, et envoyez 22 lignes avant lui.
mode-stage-first-spin = Premier spin
about-stage-first-spin = Descendez le T debout près du toit, puis tournez-le dans l’encoche : c’est un T-spin double.
mode-stage-spin-single = Spin simple
about-stage-spin-single = Un T-spin simple envoie deux fois plus qu’un double normal : comblez le coin, puis faites tourner le T.
mode-stage-add-the-roof = Posez le toit
about-stage-add-the-roof = Une encoche veut un toit sur un coin : posez-le, puis tournez le T dessous, pour 2 T-spins doubles.
mode-stage-build-the-slot = Faites l’encoche
about-stage-build-the-slot = Un creux d’une case sous un creux de trois, un toit, un T en réserve : faites un T-spin double.
mode-stage-tower-stop = Dans la tour
about-stage-tower-stop = Tour n’a ni réserve ni aperçu, mais 25 lignes laissent le temps de réfléchir : faites-en 6.
mode-stage-three-spins = Trois spins
about-stage-three-spins = Un T toutes les sept pièces, une encoche pour chacun : faites 3 T-spins doubles.
mode-stage-twirlix = Twirlix
about-stage-twirlix = Twirlix vit de T-spins doubles, mais prend son temps : faites les vôtres, et envoyez 28 lignes avant lui.
mode-stage-first-combo = Premier combo
about-stage-first-combo = Faites une ligne à chaque pièce : dès la deuxième, le combo augmente. Atteignez 3.
mode-stage-two-wide = Largeur 2
about-stage-two-wide = Dans un puits large de deux, presque tout fait une ligne : effacez peu à la fois, pour un combo de 4.
mode-stage-four-wide = Largeur 4
about-stage-four-wide = Trois blocs dans un puits large de quatre font durer un combo : avec réserve et aperçu, atteignez 8.
mode-stage-three-wide = Largeur 3
about-stage-three-wide = Un puits large de trois allonge le combo : faites une ligne à chaque pièce, et atteignez 7.
mode-stage-combo-down = Combo foreur
about-stage-combo-down = Chaque ligne effacée peut ouvrir le trou suivant : creusez les déchets avec un combo de 4.
mode-stage-cascadra = Cascadra
about-stage-cascadra = Cascadra enchaîne les petits combos : répondez par des quads et des spins, et envoyez 32 lignes avant elle.
mode-stage-first-triple = Premier triple
about-stage-first-triple = Glissez le T à plat sous le toit et tournez-le : il plonge dans le conduit. C’est un T-spin triple.
mode-stage-triple-roof = Toit du triple
about-stage-triple-roof = Le toit d’un triple est deux lignes au-dessus du conduit : faites-le avec le S, puis tournez le T dedans.
mode-stage-back-to-back = Back-to-back
about-stage-back-to-back = Enchaîner quads et T-spins donne un bonus : faites 12 lignes sans rien effacer autrement.
mode-stage-double-triple = Double puis triple
about-stage-double-triple = Un toit peut servir à deux spins : finissez-le avec le L, puis faites un T-spin double et un triple.
mode-stage-wide-stop = Au large
about-stage-wide-stop = Large a 18 colonnes et pas de J, les lignes sont longues à remplir : faites-en 4.
mode-stage-own-triple = Triple maison
about-stage-own-triple = Laissez un conduit de trois cases, entaillé au milieu, puis un toit : bâtissez un T-spin triple.
mode-stage-trivane = Trivane
about-stage-trivane = Trivane vise les T-spins triples : gardez une attaque pour les contrer, et envoyez 40 lignes avant lui.
mode-stage-clean-sweep = Place nette
about-stage-clean-sweep = Un perfect clear laisse le plateau vide : logez les deux pièces dans le creux.
mode-stage-two-rows = Deux lignes
about-stage-two-rows = Cinq pièces font juste deux lignes : n’en sortez pas, pour un perfect clear.
mode-stage-the-box = La boîte
about-stage-the-box = Quatre pièces, un carré de quatre : trouvez l’ordre, avec la réserve, pour un perfect clear.
mode-stage-six-to-go = Plus que six
about-stage-six-to-go = Gardez des creux multiples de quatre cases, et ces six pièces feront un perfect clear.
mode-stage-from-nothing = Parti de rien
about-stage-from-nothing = Dix pièces remplissent juste quatre lignes : n’en sortez pas, pour un perfect clear sur plateau vide.
mode-stage-nullivar = Nullivar
about-stage-nullivar = Nullivar reste bas et saisit tout perfect clear : gênez-le avec des déchets, et envoyez 46 lignes avant lui.
mode-stage-tki-opener = Le TKI
about-stage-tki-opener = L’opener TKI couche le I et coiffe son encoche du Z : faites un T-spin double en un sac.
mode-stage-perfect-opener = Opener parfait
about-stage-perfect-opener = Bâtissez contre chaque mur et gardez le I, puis comblez le milieu pour un perfect clear.
mode-stage-albatross = L’Albatross
about-stage-albatross = L’Albatross tourne son premier T au-dessus du sol : faites un T-spin double, puis un triple.
mode-stage-hachispin = Le Hachispin
about-stage-hachispin = Le Hachispin change un petit spin en un grand : faites un T-spin simple, puis un triple.
mode-stage-conveyor-stop = Sur les tapis
about-stage-conveyor-stop = Réunissez quatre blocs d’une couleur, et gardez le tapis central en marche deux minutes.
mode-stage-dt-cannon = DT Cannon
about-stage-dt-cannon = Le DT Cannon bâtit une tour en deux sacs, puis tire un T-spin double et un triple.
mode-stage-gambrix = Gambrix
about-stage-gambrix = Gambrix empile haut pour frapper fort : restez assez bas pour survivre, et envoyez 56 lignes avant lui.
mode-stage-heavy-pieces = Pièces lourdes
about-stage-heavy-pieces = Quand les pièces tombent vite, décidez dès l’aperçu, avant leur arrivée : faites 15 lignes.
mode-stage-slide-home = Glissade
about-stage-slide-home = Une pièce qui a atterri peut encore glisser et tourner un instant : faites 15 lignes.
mode-stage-the-mound = La butte
about-stage-the-mound = À 20G, la pièce atterrit aussitôt : gardez le centre plus haut et roulez vers les bords. Faites 12 lignes.
mode-stage-faster-still = Plus vite !
about-stage-faster-still = Tout accélère toutes les trois lignes : restez bas tant que possible, et faites 30 lignes.
mode-stage-twenty-g = Vingt G
about-stage-twenty-g = Glisser ou tourner une pièce au sol donne un sursis, jusqu’à 15 fois : faites 40 lignes à 20G.
mode-stage-umbrax = Umbrax
about-stage-umbrax = Spins, forage, combos : Umbrax ne rate rien. Gardez le back-to-back, et envoyez 70 lignes avant lui.

## Puzzles and the daily challenge

screen-puzzles = Puzzles
screen-daily = Défi du jour
solve-puzzles = Résoudre
puzzle-rating = Cote
puzzle-streak = Série
puzzles-solved = Résolus
puzzle-standing = Cote { $value }
puzzle-theme = Thème
puzzle-theme-any = Tous
puzzle-theme-best-move = Coup idéal
puzzle-theme-t-spin = T-spin
puzzle-theme-dig = Forage
puzzle-theme-combo = Combo
puzzle-theme-perfect-clear = Perfect clear
puzzle-theme-survive = Survie
puzzles-note = Seul le premier essai compte, et un indice vaut un échec. Les puzzles ratés et les erreurs gardées des analyses reviennent plus tard.
puzzle-rush = Puzzle rush
about-puzzle-rush = Trois minutes, trois vies. Des puzzles de plus en plus difficiles.
rush-standing = { $time } · Résolus { $solved } · Vies { $lives }
rush-over = Fin du rush : { $count ->
        [one] { $count } résolu
       *[other] { $count } résolus
    }
puzzle-of-the-day = Puzzle du jour
about-puzzle-of-the-day = Le même pour tout le monde.
puzzle-repeats = Seconds essais
about-puzzle-repeats = Vos puzzles ratés et vos erreurs gardées.
puzzle-repeat = Second essai
task-best-move = Trouvez le meilleur coup. La réserve est permise.
task-t-spin = Faites { $target ->
        [1] un T-spin simple
        [2] un T-spin double
       *[other] un T-spin triple
    } { $pieces ->
        [one] avec { $pieces } pièce.
       *[other] en { $pieces } pièces au plus.
    }
task-dig = Effacez { $target ->
        [one] { $target } ligne grise
       *[other] { $target } lignes grises
    } { $pieces ->
        [one] avec { $pieces } pièce.
       *[other] en { $pieces } pièces au plus.
    }
task-combo = { $pieces ->
        [one] Faites une ligne avec une pièce de plus.
       *[other] Faites une ligne avec chacune des { $pieces } prochaines pièces.
    }
task-combo-later = Faites des lignes avec { $target ->
        [one] { $target } pièce
       *[other] { $target } pièces
    } d’affilée. Pièces restantes : { $pieces }.
task-perfect-clear = Videz le plateau { $pieces ->
        [one] avec { $pieces } pièce.
       *[other] en { $pieces } pièces au plus.
    }
task-survive = Des déchets arrivent. Posez { $pieces ->
        [one] { $pieces } pièce
       *[other] { $pieces } pièces
    } sans déborder.
puzzle-solved = Résolu !
puzzle-solved-later = C’est ça. Celui-ci reviendra plus tard.
puzzle-missed = Raté.
puzzle-try-again = Pas tout à fait. Réessayez, demandez un indice ou passez.
notice-no-more-repeats = Plus de seconds essais pour l’instant.
daily-par = Par
daily-best = Votre record
daily-streak = Jours d’affilée
daily-note = Tout le monde reçoit les mêmes pièces. Le par est ce qu’en tire un bot régulier. Prochain défi dans { $value }.
weekdays = lun mar mer jeu ven sam dim
copy-result = Copier score
notice-result-copied = Résultat copié. Collez-le dans une discussion.
share-par = Par : { $value }
share-made-par = ★ Par atteint ({ $value })
share-puzzle = ★ Puzzle du jour résolu
share-streak = { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    } d’affilée

## Medals, achievements and records

screen-medals = Médailles
screen-achievements = Succès
screen-bots = Bots
medal-bronze = Bronze
medal-silver = Argent
medal-gold = Or
medal-won-bronze = Médaille de bronze
medal-won-silver = Médaille d’argent
medal-won-gold = Médaille d’or
next-medal = Visez : { $medal }, { $target }
all-medals = Toutes les médailles
medals-note = Les médailles se gagnent à vitesse normale avec les options habituelles du mode, mais pas contre un replay.
no-medals-note = Pas de médailles avec ces options.
result-pieces = { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    }
earned-of = { $count } sur { $all }
new-achievement = Succès : { $value }
achievements-note = Les exploits comptent dans les modes intégrés à vitesse normale, sauf dans les étapes, Zen et Combo.
feat-clean-pieces = Maçon
about-feat-clean-pieces = Posez { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    } d’affilée sans recouvrir de trou.
feat-finesse = Doigts de fée
about-feat-finesse = Posez { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    } d’affilée sans faute de finesse.
feat-comeback = Remontada
about-feat-comeback = Faites baisser de { $count ->
        [one] { $count } ligne
       *[other] { $count } lignes
    } une pile montée à 16.
feat-quads = Roi du quad
about-feat-quads = { $count ->
        [one] Faites un quad.
       *[other] { $count } quads en une seule partie.
    }
feat-back-to-back = Incassable
about-feat-back-to-back = Prolongez le back-to-back { $count } fois.
feat-spin-doubles = Tornade
about-feat-spin-doubles = { $count ->
        [one] Faites un T-spin double.
       *[other] Faites { $count } T-spins doubles en une partie.
    }
feat-spin-triples = Tire-bouchon
about-feat-spin-triples = { $count ->
        [one] Faites un T-spin triple.
       *[other] Faites { $count } T-spins triples en une partie.
    }
feat-combo = Avalanche
about-feat-combo = Faites un combo { $count }.
feat-perfect-clears = Table rase
about-feat-perfect-clears = { $count ->
        [one] Faites un perfect clear.
       *[other] Faites { $count } perfect clears en une partie.
    }
feat-speed = Mains agiles
about-feat-speed = Finissez un Sprint de 40 lignes ou plus à { $count } pièces par minute.
feat-attack = Poids lourd
about-feat-attack = Gagnez une manche de 30 s ou plus à { $count } lignes d’attaque par minute.
feat-bot = Tueur de géants
about-feat-bot = Gagnez une manche contre le bot niveau { $count } à son rythme, sans handicap en votre faveur.
feat-classic-lines = À l’ancienne
about-feat-classic-lines = Faites { $count } lignes en une partie Classique.
feat-master-level = Sommet
about-feat-master-level = Niveau { $count } en mode Maître.
feat-gold-stages = Route de l’or
about-feat-gold-stages = Gagnez l’or dans { $count ->
        [one] { $count } étape
       *[other] { $count } étapes
    } du parcours.
feat-puzzle-rating = Œil de lynx
about-feat-puzzle-rating = Atteignez la cote { $count } en puzzles.
feat-puzzle-streak = Sans faux pas
about-feat-puzzle-streak = Enchaînez { $count ->
        [one] { $count } puzzle classé
       *[other] { $count } puzzles classés
    }.
feat-puzzle-rush = Esprit vif
about-feat-puzzle-rush = Résolvez { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    } en un rush.
top-ten = Top 10
average-of-five = Moyenne sur cinq
best-average = Moyenne record
average-note = Une moyenne porte sur cinq parties d’affilée, sans la meilleure ni la pire.
filter-modes = Mode
filter-all = Tous
filter-games = Afficher
filter-no-resets = Sans resets
filter-won = Victoires
filter-with-resets = Avec resets
no-games-found = Aucune partie de ce type.
newer-games = Récentes
older-games = Anciennes

## One run after another

screen-runs = Relance rapide
restart-by = Touche relance
restart-by-hold = Appui long
restart-by-tap = Appui bref
count-length = Décompte
count-length-full = Complet
count-length-short = Court
count-length-none = Aucun
key-chart = Aide touches
key-chart-until-known = Au début
key-chart-always = Toujours
key-chart-never = Jamais
on-fault = Si faute de finesse
on-fault-nothing = Rien
on-fault-sound = Jouer un son
on-fault-restart = Recommencer
runs-note = Une faute est une pièce posée avec plus d’appuis que nécessaire. Cela ne vaut que contre la montre, comme en Sprint et en Forage. Après cinq minutes de partie, il faut maintenir la touche de relance.
screen-figures = Stats en jeu
figures-note = Choisissez-en jusqu’à huit pour { $value }. Un petit écran affiche les premières qui tiennent.
usual-figures = Rétablir les stats habituelles

## Actions, as the key guide and the bindings screen name them. They have little room.

action-left = Gauche
action-right = Droite
action-soft = Soft drop
action-hard = Hard drop
action-cw = Rot. droite
action-ccw = Rot. gauche
action-180 = Demi-tour
action-hold = Réserve
action-zone = Zone
action-undo = Annuler
action-redo = Rétablir
action-hint = Indice
action-up = Curseur haut
action-down = Curseur bas
action-grab = Saisir, lâcher
action-pause = Pause
action-restart = Relance (maintenir)
action-inspector = Lecteur de grille
action-mute = Muet
action-fullscreen = Plein écran
pad-south = A / Croix
pad-east = B / Rond
pad-north = Y / Triangle
pad-west = X / Carré
pad-left-bumper = LB
pad-right-bumper = RB
pad-left-trigger = LT
pad-right-trigger = RT
pad-select = Select
pad-start = Start
pad-left-thumb = L3
pad-right-thumb = R3
pad-dpad-up = Pavé ↑
pad-dpad-down = Pavé ↓
pad-dpad-left = Pavé ←
pad-dpad-right = Pavé →
pad-stick-up = Stick ↑
pad-stick-down = Stick ↓
pad-stick-left = Stick ←
pad-stick-right = Stick →

## Settings

language = Langue
language-note = Les traductions sont faites par un modèle d’IA, et aucun locuteur natif ne les a relues.
as-the-system = Comme le système
unit-ms = { $value } ms
unit-frames = { $value } F
unit-seconds = { $value } s
unit-percent = { $value } %
unit-times = { $value }×
unit-plain = { $value }
preset-relaxed = Tranquille
preset-standard = Standard
preset-fast = Rapide
preset-tetrio = TETR.IO
units = Unité
units-ms = Millisecondes
units-frames = Frames TETR.IO
units-jstris = Jstris
das = Délai de répét. (DAS)
arr = Répétition (ARR)
das-cut = Coupure DAS
soft-drop-factor = Vitesse soft drop
drop-guard = Anti-misdrop
handling-note = La coupure DAS suspend la répétition après une rotation ou une nouvelle pièce. L’anti-misdrop ignore un hard drop juste après qu’une pièce s’est posée seule. Choisissez un nombre pour le saisir.
keep-charge = Garder le DAS en changeant de sens
initial-rotation = Rotation maintenue : tourne la pièce suivante
initial-hold = Réserve maintenue : garde la pièce suivante
as-in-tetrio = Comme TETR.IO
soft-drop-floor = Soft drop rapide même à faible gravité
das-cut-at-wall-only = Coupure DAS au mur seulement
charge-per-direction = Un DAS par direction
import-ttc = Importer un .ttc
test-board = Essayez ici
test-board-enter = Choisissez ce plateau pour essayer
test-board-leave = Échap ramène aux curseurs
test-board-leave-pad = Start ramène aux curseurs
device = Appareil
device-keyboard = Clavier
device-pad = Manette
device-left-half = Versus, joueur gauche
device-right-half = Versus, joueur droit
dead-zone = Zone morte du stick
bindings-note = Choisissez + pour ajouter une touche ou un bouton, ou choisissez-en un pour le retirer.
press-now = Appuyez…
clash = { $input } sert aussi à « { $action } »
touch-style = Jouer avec
touch-style-buttons = Boutons
touch-style-gestures = Gestes
gesture-move = Glissez de côté pour déplacer.
gesture-soft = Glissez vers le bas : soft drop.
gesture-turn = Touchez à gauche ou à droite pour tourner.
gesture-half-turn = Touchez à deux doigts pour un demi-tour.
gesture-hard = Geste vif en bas : hard drop.
gesture-hold = Geste vif en haut : réserve.
gesture-zone = Touchez l’étoile pour ouvrir la zone.
touch-layout-note = Faites glisser un bouton pour le déplacer. Portrait et paysage se règlent séparément.
touch-button = Bouton
touch-size = Taille
touch-across = Depuis la gauche
touch-down = Depuis le haut
effects-volume = Volume effets
music-volume = Volume musique
music = Musique
each-in-turn = À tour de rôle
the-worlds-own = Celle du monde
effects = Effets
effects-off = Aucun
effects-calm = Calmes
effects-full = Complets
world = Monde
backdrop = Décor
backdrop-plain = Uni
backdrop-still = Fixe
backdrop-living = Animé
shake = Secousses
particles = Particules
rows-slide = Les lignes glissent
rumble = Vibrations
adapts = Alléger sur un appareil lent
adapted-note = Cet appareil ne suivait pas : l’affichage est plus léger que celui choisi.
reduced-motion-note = Les animations sont réduites : rien ne tremble, ne vole ni ne clignote.
skin = Skin
skin-glass = Verre
skin-connected = Soudé
skin-gem = Gemme
skin-neon = Néon
skin-candy = Bonbon
skin-bevel = Biseau
skin-pixel = Pixel
skin-own = Le vôtre
ghost-strength = Ombre
grid-strength = Grille
open-skin = Ouvrir votre propre skin
open-skin-note = Un PNG d’une seule rangée de tuiles carrées de 8 à 256 pixels de haut : Z, L, O, S, I, J, T et, si vous voulez, les déchets. Une tuile unique est colorée pour chaque pièce.
name-next-piece = Sons annonçant la pièce suivante
theme = Thème
theme-dark = Sombre
theme-light = Clair
theme-contrast = Contraste élevé
palette = Couleurs
palette-standard = Standard
palette-protanopia = Protanopie
palette-deuteranopia = Deutéranopie
palette-tritanopia = Tritanopie
patterns = Un motif sur chaque pièce
motion = Animations
motion-system = Comme le système
motion-full = Complètes
motion-reduced = Réduites
ui-scale = Taille d’interface
vsync = Synchro vert.
game-speed = Vitesse
game-speed-note = Une vitesse réduite s’applique dès la partie suivante, et a ses propres records.
backup-note = Une sauvegarde réunit en un fichier vos réglages, modes, records et replays. L’importer ne fait qu’ajouter : votre langue et les réglages que vous avez modifiés restent tels quels.
export-backup = Sauvegarder
export-settings = Exporter réglages
export-csv = Exporter l’historique (CSV)
import = Importer sauvegarde ou réglages
link-base = Adresse au début des liens
link-base-note = Sans adresse, un lien est un simple code que tout Stackwell peut ouvrir.
link-base-note-web = Sans adresse, les liens mènent à cette page.

## Notices. After a colon, $value is a file name or one of the causes below.

notice-cannot-open = Ouverture impossible : { $value }
notice-no-language = Impossible de charger cette langue : { $value }
notice-skin-kept = { $value } est maintenant votre skin.
notice-cannot-read = Illisible, et laissé tel quel : { $value }
notice-warning = Ouvert, avec un avertissement : { $value }
notice-cannot-save = Enregistrement impossible. Vous pouvez continuer à jouer. { $value }
notice-saved = Enregistré : { $value }
notice-saved-after-all = La partie qui n’avait pas pu être enregistrée l’est maintenant.
notice-job-failed = Une tâche en arrière-plan a échoué et n’a pas été terminée. Vous pouvez continuer à jouer.
notice-open-elsewhere = Cette partie est ouverte dans une autre fenêtre ou un autre onglet.
notice-ended-elsewhere = Cette partie a été arrêtée dans une autre fenêtre ou un autre onglet.
notice-link-copied = Lien copié ({ $value ->
        [one] { $value } caractère
       *[other] { $value } caractères
    }).
notice-not-copied = Rien n’a été copié : le presse-papiers est indisponible.
notice-setting-ignored = Valeur par défaut utilisée à la place de : { $value }
notice-settings-set-aside = Le fichier de réglages est illisible, et a été gardé sous le nom { $value }
notice-settings-imported = Réglages importés.
notice-no-keys-in-file = Ce fichier utilise une disposition intégrée et ne liste aucune touche : les vôtres ne changent pas.
notice-keys-left-out = Touches inconnues ici, donc ignorées : { $value }
notice-link-base-left-out = Vos liens commencent comme avant, et non par l’adresse du fichier, { $value }
notice-bot-forfeits = L’autre bot déclare forfait : { $value }
notice-position-kept = Position gardée dans Entraînement, sous Positions et puzzles.
notice-coach-failed = Le coach n’a pas pu continuer : { $value }
notice-cannot-drill = Impossible d’en faire un exercice : { $value }
notice-drill-over = C’était le dernier.
notice-room-restarted = C’est reparti. Annuler rétablit le plateau.
notice-fumen-copied = Fumen copié ({ $value ->
        [one] { $value } caractère
       *[other] { $value } caractères
    }).
notice-no-fumen = Impossible de créer un fumen : { $value }
notice-lesson-done = Un T-spin bâti de vos mains. La leçon est terminée !
notice-lesson-over = C’était le dernier exercice. La leçon reste là quand vous voulez.
notice-backup-merged = Sauvegarde fusionnée. Nouvelles parties : { $value }
notice-make-a-backup = Ce navigateur peut effacer vos records pour faire de la place. Faites une sauvegarde dans Réglages.

## The web page shows these before the game has started, or after it has stopped.

page-loading = Chargement…
page-no-webgl = Stackwell a besoin de WebGL2, absent ou désactivé dans ce navigateur. Activez l’accélération matérielle, ou essayez un autre navigateur.
page-download-failed = Le jeu n’a pas pu être téléchargé. Vérifiez la connexion et rechargez la page.
page-crashed = Le jeu s’est arrêté. Rechargez la page pour reprendre où vous en étiez.
page-old-browser = Ce navigateur est trop ancien pour Stackwell. Mettez-le à jour, ou essayez-en un autre.
page-copy-by-hand = Le navigateur a empêché le jeu de copier ceci. Appuyez sur Copier, ou copiez vous-même le texte sélectionné.
page-copy = Copier
page-close = Fermer

## Causes: where the fault is

cause-in = { $name } : { $cause }
cause-at-line = { $file }, ligne { $line } : { $cause }
cause-in-text = texte : { $cause }
cause-in-text-at-line = texte, ligne { $line } : { $cause }
cause-in-built-in = mode intégré { $mode } : { $cause }
cause-in-built-in-at-line = mode intégré { $mode }, ligne { $line } : { $cause }
cause-in-rules = règles de la partie : { $cause }
cause-in-rules-at-line = règles de la partie, ligne { $line } : { $cause }
cause-in-import = partie importée : { $cause }
cause-in-import-at-line = partie importée, ligne { $line } : { $cause }
cause-in-backup = sauvegarde : { $cause }
cause-in-skin = votre skin : { $cause }
cause-did-you-mean = { $cause } ; vouliez-vous dire `{ $choice }` ?

## Causes: fields of mode files and settings

cause-file-over-kib = le fichier dépasse la limite de { $size } Kio
cause-file-over-mib = le fichier dépasse la limite de { $size } Mio
cause-not-unicode = ce n’est pas du texte Unicode, et certains caractères sont illisibles. Enregistrez-le en UTF-8
cause-and-not-unicode = { $cause } ; ce n’est pas du texte Unicode, et certains caractères sont illisibles. Enregistrez-le en UTF-8
cause-long-name = ce nom dépasse la limite de { $most } caractères
cause-given-twice = figure deux fois
cause-no-field = n’est pas un champ
cause-no-field-but-table = n’est pas un champ mais une table, avec des champs comme `{ $example }`
cause-field-belongs-at-top = n’est pas un champ ; `{ $field }` va tout en haut, avant toute [table]
cause-field-belongs-under-such = n’est pas un champ ; `{ $field }` va sous une table comme { $table }
cause-field-belongs-under = n’est pas un champ ; `{ $field }` va sous { $cause }
cause-table-or = { "[" }{ $table }] ou { $cause }
cause-fields-here = n’est pas un champ ; ici, les champs sont { $fields }
cause-only-tables = n’est pas un champ ; [{ $table }] ne contient que des tables, avec des champs comme `{ $example }`
cause-no-table = n’est pas un champ, et il n’y a pas de table [{ $table }]
cause-must-be-text = doit être du texte entre guillemets, et non { $cause }
cause-must-be-whole = doit être un entier de { $least } à { $most }, et non { $cause }
cause-must-be-decimal = doit être un nombre de 0 à { $most } avec six décimales au plus, et non { $cause }
cause-must-be-flag = doit être true ou false, et non { $cause }
cause-must-be-pair = doit être une paire de nombres, comme [1, 0], et non { $cause }
cause-must-be-letter = doit être une seule lettre, et non { $cause }
cause-must-be-one-of = doit être l’une des valeurs { $choices }, et non { $cause }
cause-must-be-language = doit être "" ou l’une des valeurs { $choices }, et non { $cause }
cause-must-be-world = doit être "all" ou l’une des valeurs { $choices }, et non { $cause }
cause-must-be-opponent = doit être un niveau de 1 à 8, "friend" ou "program", et non { $cause }
cause-must-be-touch-place = doit donner x et y de 0 à 1000 et une taille dans { $sizes }, et non { $cause }
cause-must-be-colour = doit être une couleur comme "#4DDEED", et non "{ $text }"
cause-value-date = une date
cause-value-table = une table
cause-value-tables = une [[liste de tables]]
cause-value-long-list = une liste dépassant la limite de { $most } éléments
cause-long-list = est une liste dépassant la limite de { $most } éléments
cause-long-text = dépasse la limite de { $most } caractères
cause-not-one-of = "{ $text }" n’est pas l’une des valeurs { $choices }
cause-not-a-key = "{ $text }" n’est pas une touche comme A, 7, Left, Space ou ShiftLeft
cause-levels-must-rise = ses niveaux doivent être croissants, comme dans [[0, 12], [300, 6]]
cause-needs-figures = demande 1 à { $most } stats
cause-room-for-figures = l’écran de jeu n’a de place que pour { $most } stats
cause-bad-seed = seed : doit être un entier à partir de 0, et non "{ $text }"

## Causes: modes

cause-no-mode = le mode "{ $mode }" n’existe pas : les modes sont { $modes }
cause-no-mode-did-you-mean = le mode "{ $mode }" n’existe pas : les modes sont { $modes } ; vouliez-vous dire `{ $choice }` ?
cause-newer-revision = la révision { $revision } du mode "{ $mode }" demande un Stackwell plus récent
cause-newer-mode-format = { $format } vient d’un Stackwell plus récent ; celui-ci lit jusqu’à { $latest }
cause-no-parent = "{ $mode }" n’est ni un fichier de mode, ni l’un des modes { $modes }
cause-no-parent-did-you-mean = "{ $mode }" n’est ni un fichier de mode, ni l’un des modes { $modes } ; vouliez-vous dire `{ $choice }` ?
cause-inherits-itself = un mode ne peut pas hériter de lui-même ({ $chain })
cause-extends-too-deep = les modes peuvent hériter les uns des autres sur { $most } niveaux au plus
cause-mode-too-large = avec tout ce dont il hérite, le mode dépasse la limite de { $size } Kio
cause-not-an-option = n’est pas un champ qui peut devenir une option
cause-too-many-options = un mode peut avoir { $most } options au plus
cause-needs-choices = demande 1 à { $most } choix
cause-needs-default = donnez aussi une valeur à `{ $field }`, comme choix par défaut
cause-needs-medals = demande trois nombres : pour le bronze, l’argent et l’or
cause-needs-rows = demande au moins un nombre de lignes
cause-not-a-clear = "{ $text }" n’est ni la lettre d’une pièce, ni l’un des mots single, double, triple, quad, spin, mini, plain, perfect, any. Un effacement s’écrit comme "T-spin double"

## Causes: rules that do not go together

cause-randomizer-pieces = les tirages nes et history distribuent exactement les pièces IOTSZJL
cause-kick-list-needed = kicks = "list" demande des décalages, comme dans `kick_list = [[0, 0], [-1, 0], [1, 0]]`
cause-kick-table-needed = kicks = "table" demande des décalages, comme dans `kick_table.all.any = [[0, 0], [1, 0]]`
cause-points-needed = scoring = "table" demande des points, comme dans `line_points = [10, 40, 160, 640]`
cause-curve-table-needed = curve = "table" demande les ticks par ligne à chaque niveau, comme dans `table = [1000, 800, 600]`
cause-curve-speeds-needed = curve = "speeds" demande les lignes par frame à chaque niveau, au-dessus de 0, comme dans `speeds = [0.02, 0.1]`
cause-guideline-level = la courbe guideline commence au niveau 1
cause-nes-needs-frames = le soft drop, la répétition et les délais nes se comptent en frames, et demandent donc tick = "nes_frame" ou "arcade_frame"
cause-garbage-fills-board = les déchets rempliraient le plateau : affichez moins de lignes que sa hauteur
cause-no-garbage-to-clear = l’objectif est d’effacer les déchets, mais il n’y en a pas
cause-goal-level = l’objectif doit être un niveau accessible depuis celui de départ
cause-time-needs-goal = un classement au temps demande un objectif de lignes, de niveau, de déchets, d’effacements, d’attaque, de combo ou de pièces
cause-level-lines = chaque niveau demande plus de lignes que le précédent
cause-last-level = le dernier niveau doit être au moins égal au premier et à l’objectif
cause-only-bag = seul randomizer = "bag" a des sacs
cause-clears-needed = ce champ compte les effacements demandés, il en faut donc, comme dans `goal.clears = ["T-spin double"]`
cause-clear-impossible = un effacement demandé exige une pièce absente de ce mode, ou un spin qu’il ne compte pas
cause-garbage-with-walls = le trou des déchets pourrait tomber dans un mur, donc un plateau à murs ne peut pas en recevoir
cause-pieces-in-walls = les pièces apparaîtraient dans les murs
cause-nes-quirks = nes_quirks demande le soft drop et les délais nes, sans murs : mettez `nes_quirks = false`
cause-zone-meter = la jauge ne pourrait jamais se remplir assez pour servir
cause-zone-fall-timer = la zone arrête le minuteur de chute, qui ne peut donc pas servir à poser une pièce
cause-zone-floor = la zone garde ses lignes au sol, et ne va donc pas avec des déchets, des murs ou un rappel
cause-encore-needs = un rappel demande un niveau objectif, quatre lignes cachées, la place pour des pièces deux fois plus grandes, et ni déchets ni murs

## Causes: pieces, kicks and start positions

cause-piece-too-wide = { $letter } fait { $size } de large, plus que les { $width } colonnes du plateau
cause-piece-outside = { $letter } apparaîtrait avec un bloc en colonne { $x }, ligne { $y }, hors du plateau de { $width } × { $rows } : changez `spawn` ou ajoutez des lignes cachées
cause-piece-twice = { $letter } figure deux fois
cause-piece-no-picture = { $letter } n’a pas de dessin : ajoutez `states` sous [shapes.{ $table }]
cause-piece-name = les pièces sont nommées par les lettres A à Z, et non `{ $letter }`
cause-no-pieces = un mode demande au moins une pièce, comme dans `pieces = "IOT"`
cause-state-count = une pièce a 1, 2 ou 4 orientations, et non { $count }
cause-states-differ = toutes les orientations doivent avoir la même taille de cadre et le même nombre de blocs
cause-state-not-square = "{ $text }" doit être un carré de { $most } lignes au plus, séparées par /
cause-state-marks = "{ $text }" ne peut contenir que # et . et /, et non `{ $mark }`
cause-state-empty = "{ $text }" n’a aucun bloc
cause-kicks-owner = les kicks vont sous la lettre d’une pièce, `bar` ou `all`, comme dans `kick_table.all.0R`
cause-turn-name = une rotation se nomme par deux des orientations 0, R, 2 et L, comme `0R` ou `02`, ou par `any`
cause-turn-tests = une rotation peut avoir { $most } tests au plus
cause-not-modes-piece = `{ $letter }` ne fait pas partie des pièces de ce mode, { $letters }
cause-long-queue = dépasse la limite de { $most } pièces
cause-board-rows = a { $rows ->
        [one] { $rows } ligne
       *[other] { $rows } lignes
    }, mais ce mode en a { $height }
cause-row-cells = la ligne y = { $y } a { $cells ->
        [one] { $cells } case
       *[other] { $cells } cases
    }, et non { $width }
cause-board-mark = `{ $mark }` n’est ni `.`, ni `#`, ni la lettre d’une pièce
cause-cell-taken = { "[" }{ $x },{ $y }] est hors du plateau ou sur un bloc
cause-cells-not-piece = les cases ne forment pas { $letter } dans l’orientation { $facing }
cause-conveyor-size = Convoyeur a { $lanes } tapis de { $cells } cases
cause-round-seats = une manche demande un mode versus et 2 à { $most } places

## Causes: replays, links and backups

cause-not-ours = ce n’est ni un fichier ni un lien Stackwell
cause-wrong-kind = c’est un autre type de fichier Stackwell
cause-newer-file = cela vient d’un Stackwell plus récent (format { $format }), et celui-ci ne peut pas le lire
cause-cut-off = le contenu est tronqué
cause-damaged = le contenu est endommagé
cause-damaged-because = le contenu est endommagé : { $cause }
cause-bad-rules = ses règles sont inutilisables : { $cause }
cause-bad-start = sa position de départ est inutilisable : { $cause }
cause-result-differs = le résultat enregistré diffère de celui que donnent ses coups
cause-over-kib = cela dépasse la limite de { $size } Kio
cause-over-mib = cela dépasse la limite de { $size } Mio
cause-over-pieces = cela dépasse la limite de 3 millions de pièces et lignes de déchets
cause-over-commands = cela dépasse la limite de 4 millions de commandes
cause-over-day = cela dépasse la limite de 24 heures de jeu
cause-over-edits = cela dépasse la limite de 100 000 modifications du plateau
cause-over-computing = cela dépasse la limite de calcul permise pour un replay de cette durée
cause-over-setup = cela dépasse la limite de 2 Mio pour la configuration d’une partie
cause-over-round-setup = cela dépasse la limite de 64 Kio pour la configuration d’une manche à plus de deux
cause-over-sides = cela dépasse la limite de 64 joueurs

## Causes: stored files, skins and dialogs

cause-gone = cela n’existe plus
cause-newer-format = le format { $format } vient d’un Stackwell plus récent
cause-newer-settings = le fichier de réglages vient d’un Stackwell plus récent, et reste donc tel quel
cause-unusable-file = { $file } est endommagé ou vient d’un Stackwell plus récent, et reste donc tel quel
cause-no-longer-toml = son fichier n’est plus du TOML
cause-skin-not-png = un skin doit être une image PNG
cause-skin-too-large = un skin peut faire 4 Mio au plus
cause-skin-damaged = l’image est endommagée : { $cause }
cause-skin-shape = un skin est une rangée de 1, 7 ou 8 tuiles carrées de 8 à 256 pixels de haut, et celui-ci fait { $width } × { $height }
cause-skin-invisible = la tuile { $number } est presque transparente, et ses blocs seraient invisibles
cause-no-dialog-drop = aucun sélecteur de fichiers n’est installé : installez zenity, ou déposez le fichier sur la fenêtre
cause-no-dialog-start = aucun sélecteur de fichiers n’est installé : installez zenity, ou lancez le jeu avec le fichier, comme dans `stackwell FILE`
cause-no-paths = une page web ne peut pas lire un fichier par son chemin
cause-write-cancelled = Le navigateur a annulé l’écriture
cause-not-built-in = { $file } n’a pas été intégré au jeu

## Causes: files from TETR.IO

cause-ttc-too-large = cela dépasse la limite de { $size } Kio pour des réglages
cause-ttc-not-json = ce n’est pas du JSON, comme doit l’être un fichier .ttc : { $cause }
cause-file-cut-short = le fichier s’arrête trop tôt, comme s’il n’avait pas été enregistré en entier
cause-file-unreadable-past = le fichier est illisible après la ligne { $line }, colonne { $column }
cause-ttc-no-handling = il manque `handling`, toujours présent dans les réglages de TETR.IO
cause-ttc-not-number = `handling.{ $field }` doit être un nombre
cause-not-ttr = ce n’est pas un replay TETR.IO : { $cause }
cause-ttr-no-data = il ne contient ni `replay` ni `data`
cause-ttr-no-rounds = il ne contient aucune manche
cause-ttr-no-options = une partie n’a pas d’options
cause-ttr-no-results = une partie n’a pas de résultats
cause-ttr-no-handling = une partie n’a pas de réglages de maniabilité
cause-over-rounds = cela dépasse la limite de 200 manches
cause-over-six-hours = cela dépasse la limite de six heures de jeu
cause-over-moves = cela dépasse la limite d’un million de coups par partie
cause-differs-pieces = les coups donnent { $ours ->
        [one] { $ours } pièce
       *[other] { $ours } pièces
    }, mais le fichier indique { $stored }
cause-differs-lines = les coups donnent { $ours ->
        [one] { $ours } ligne
       *[other] { $ours } lignes
    }, mais le fichier indique { $stored }
cause-differs-attack = les coups donnent { $ours ->
        [one] { $ours } ligne
       *[other] { $ours } lignes
    } d’attaque, mais le fichier indique { $stored }
cause-differs-board = le plateau final n’est pas celui du fichier
cause-unsupported-options = impossible d’importer les parties TETR.IO avec ces options ({ $cause })
cause-unsupported = impossible d’importer les parties TETR.IO avec { $cause }
cause-with-quick-play = le mode Quick Play (`zenith`)
cause-with-start-blocks = des blocs sur le plateau au départ
cause-with-unnumbered-attacks = des attaques sans numéro
cause-with-players = { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    } par manche
cause-with-different-boards = des pièces ou des plateaux différents pour les deux joueurs
cause-with-kick-table = la table de kicks `{ $word }`
cause-with-randomizer = le tirage `{ $word }`
cause-with-spins = la règle de spins `{ $word }`
cause-with-combo-table = la table de combos `{ $word }`
cause-with-garbage-blocking = la règle de contre `{ $word }`
cause-with-garbage-entry = l’arrivée des déchets `{ $word }`
cause-with-rounding = l’arrondi `{ $word }`
cause-with-survival = le mode de survie `{ $word }`
cause-with-version = la version { $version } des règles
cause-with-board = un plateau de { $width } × { $height }
cause-with-delay = un délai d’apparition ou d’effacement
cause-with-messiness = une dispersion inhabituelle des trous des déchets
cause-with-wide-holes = des trous plus larges dans les déchets
cause-with-growing-cap = un plafond de déchets croissant
cause-with-garbage-phase = une phase de déchets
cause-with-lives = des vies supplémentaires
cause-with-master-levels = des niveaux master
cause-with-infinite-movement = des déplacements illimités
cause-with-infinite-hold = une réserve illimitée
cause-with-map = un plateau personnalisé

## Causes: fumens and set-ups

cause-not-fumen = ce n’est pas un fumen : un code commence par v115@
cause-fumen-older = ce fumen est de l’ancienne version { $version } ; seules v110 et v115 sont lisibles
cause-fumen-unknown = ce fumen est de la version inconnue { $version } ; seules v110 et v115 sont lisibles
cause-fumen-damaged = ce fumen est endommagé à la page { $page } : { $cause }
cause-fumen-character = { $mark } n’est pas un caractère permis
cause-fumen-piece-outside = sa pièce est hors du plateau
cause-fumen-long-field = son plateau est trop long
cause-fumen-no-colour = une case de son plateau n’a pas de couleur
cause-fumen-over-size = ce fumen dépasse la limite de 1 Mio
cause-fumen-over-pages = ce fumen dépasse la limite de 20 000 pages
cause-fumen-over-comments = ce fumen dépasse la limite de 16 Mio de commentaires
cause-fumen-page-count = un fumen a 1 à { $most } pages, et non { $count }
cause-fumen-most-pages = un fumen contient { $most } pages au plus
cause-fumen-long-comment = page { $page } : son commentaire dépasse la limite de { $most } caractères, une espace ou une ponctuation comptant pour 3 et un caractère hors Latin-1 pour 6
cause-fumen-would-be-large = le fumen dépasserait la limite de 1 Mio
cause-fumen-not-standard = un fumen ne contient que le plateau standard et ses sept pièces
cause-fumen-rows = un fumen a { $most } lignes, et ce plateau en a { $rows }
cause-no-page = il n’y a pas de page
cause-page-empty = la page n’a ni pièce, ni blocs de la couleur d’une pièce
cause-set-up-too-large = la construction dépasse la limite de { $most } pièces
cause-set-up-colour = les blocs de la couleur du { $letter } ne forment pas des pièces { $same }
cause-set-up-orders = les ordres de pose de la construction dépassent la limite de { $most } positions
cause-set-up-impossible = aucun ordre ne permet de mettre ses pièces en place

## Causes: the solver and the coach

cause-pattern-lines = les lignes du motif doivent être de même longueur, mais ont { $first } et { $other ->
        [one] { $other } pièce
       *[other] { $other } pièces
    }
cause-pattern-listed = le motif dépasse la limite de { $most } files pour plusieurs lignes
cause-pattern-empty = le motif n’a aucune pièce : essayez *p7, ou une file comme TIOL
cause-pattern-take = `p{ $count }` doit prendre 1 à { $most ->
        [one] { $most } pièce
       *[other] { $most } pièces
    }
cause-pattern-too-large = le motif dépasse la limite de { $pieces } pièces et { $queues } files
cause-pattern-mark = { $mark } n’est ni l’une des pièces { $letters }, ni `*`, ni un ensemble comme [SZO]
cause-pattern-open = un `[` n’est pas fermé
cause-pattern-twice = { $letter } figure deux fois dans un ensemble
cause-pattern-empty-set = un ensemble ne contient aucune pièce
cause-pattern-short = le plateau demande { $needed ->
        [one] { $needed } pièce
       *[other] { $needed } pièces
    }, et le motif n’en a que { $count }
cause-solver-blocks = les blocs doivent tenir dans les lignes à effacer : 1 à { $most } lignes de 10 cases
cause-solver-cells = { $rows ->
        [one] { $rows } ligne laisse
       *[other] { $rows } lignes laissent
    } { $cells ->
        [one] { $cells } case vide
       *[other] { $cells } cases vides
    }, que des pièces de quatre cases ne peuvent pas remplir
cause-solver-rows = { $rows } lignes dépassent la limite de { $most } pour un perfect clear
cause-solver-not-standard = le solveur demande le plateau, les pièces et les kicks standard
cause-solver-stopped = la recherche a été arrêtée
cause-solver-solutions = les solutions dépassent la limite de { $most } pouvant être listées
cause-solver-choices = au total, les solutions des files dépassent la limite de { $most }
cause-solver-steps = la recherche dépasse la limite de quatre milliards d’étapes pour une file
cause-solver-listing = lister tous les perfect clears de { $count } pièces dépasse la limite de recherche pour une file. Effacez moins de lignes, remplissez une partie du plateau, ou comptez seulement les files
cause-review-not-standard = seules les parties sur plateau standard, avec les sept pièces habituelles, peuvent être analysées
cause-review-mission = ce mode demande des effacements précis, que le coach ne vise pas
cause-not-judged = cette pièce n’a pas été jugée
cause-no-falling-blocks = ce mode n’a pas de blocs qui tombent
cause-no-gold = le bot de démo n’a pas obtenu l’or dans "{ $stage }"
cause-no-stage = l’étape "{ $stage }" n’existe pas
cause-beyond-calendar = la date est hors du calendrier

## Causes: work in the background

cause-no-answer = il n’y a pas eu de réponse
cause-no-task = la tâche `{ $task }` n’existe pas
cause-worker-not-started = un composant du jeu n’a pas pu démarrer
cause-worker-not-fetched = un composant du jeu n’a pas pu être chargé ({ $cause })
cause-http-status = statut { $code }

## Causes: why a bot forfeits

cause-bot-desktop-only = on ne peut affronter un autre bot que dans la version de bureau
cause-bot-not-standard = le protocole des bots demande le plateau standard, avec réserve
cause-bot-cannot-play = il ne sait pas jouer à ce mode
cause-bot-no-piece = il n’avait pas de pièce
cause-bot-no-move = il n’avait aucun coup
cause-bot-offered-none = il n’a proposé aucun coup
cause-bot-illegal = il a joué un coup interdit : { $letter } orienté { $facing } en ({ $x }, { $y })
cause-bot-open-quote = sa commande contient un guillemet non fermé
cause-bot-no-command = sa commande est vide
cause-bot-not-started = `{ $program }` n’a pas pu démarrer : { $cause }
cause-bot-hung = il ne répond plus : pas de `{ $message }` en { $seconds } s
cause-bot-died = il s’est arrêté avant son `{ $message }`
cause-bot-long-line = il a trop envoyé : une ligne dépassant la limite de 1 Mio
cause-bot-many-lines = il a trop envoyé : { $count } lignes sans `{ $message }`
cause-bot-no-message = il a envoyé une ligne qui n’est pas un message ({ $cause }) : { $text }
cause-bot-refused = il a refusé de jouer : { $text }

## Causes: hosting a room

cause-cannot-listen = impossible d’écouter sur { $address } : { $cause }
cause-database = base de données : { $cause }
cause-database-newer = la base de données ne peut pas être mise à jour, et vient peut-être d’un Stackwell plus récent : { $cause }
cause-database-unreadable = la base contient des données illisibles pour cette version : { $cause }

## Causes: from libraries and systems

cause-os-not-found = Fichier ou dossier introuvable (erreur système { $code })
cause-os-permission = Permission refusée (erreur système { $code })
cause-os-not-permitted = Opération non permise (erreur système { $code })
cause-os-disk-full = Plus de place sur le disque (erreur système { $code })
cause-os-quota = Quota de disque dépassé (erreur système { $code })
cause-os-read-only = Système de fichiers en lecture seule (erreur système { $code })
cause-os-address-in-use = Adresse déjà utilisée (erreur système { $code })
cause-os-address-unavailable = Impossible d’attribuer l’adresse demandée (erreur système { $code })
cause-os-is-directory = C’est un dossier (erreur système { $code })
cause-os-not-directory = Ce n’est pas un dossier (erreur système { $code })
cause-os-exists = Le fichier existe déjà (erreur système { $code })
cause-os-input-output = Erreur d’entrée/sortie (erreur système { $code })
cause-windows-no-file = Le fichier indiqué est introuvable (erreur système { $code })
cause-windows-no-path = Le chemin indiqué est introuvable (erreur système { $code })
cause-windows-denied = Accès refusé (erreur système { $code })
cause-windows-disk-full = Espace insuffisant sur le disque (erreur système { $code })
cause-windows-read-only = Le support est protégé en écriture (erreur système { $code })
cause-windows-in-use = Le fichier est utilisé par un autre programme (erreur système { $code })
cause-windows-address-in-use = Cette adresse et ce port sont déjà utilisés (erreur système { $code })
cause-windows-no-program = programme introuvable
cause-end-of-file = fin de fichier inattendue
cause-toml-unquoted = le texte doit être entre guillemets dans `{ $excerpt }`
cause-toml-open-double = il manque le `"` fermant dans `{ $excerpt }`
cause-toml-open-single = il manque le `'` fermant dans `{ $excerpt }`
cause-toml-no-opening-quote = il manque le guillemet ouvrant { $mark } dans `{ $excerpt }`
cause-toml-no-value = champ sans valeur, `=` attendu dans `{ $excerpt }`
cause-toml-empty-key = nom de champ vide, lettres, chiffres, `-` ou `_` attendus dans `{ $excerpt }`
cause-toml-bad-key = nom de champ non valide, lettres, chiffres, `-` ou `_` attendus dans `{ $excerpt }`
cause-toml-duplicate = champ en double dans `{ $excerpt }`
cause-toml-trailing = texte en trop après la valeur, fin de ligne ou `#` attendu dans `{ $excerpt }`
cause-toml-open-table = table non fermée, `]` attendu dans `{ $excerpt }`
cause-toml-open-tables = liste de tables non fermée, `]` attendu dans `{ $excerpt }`
cause-toml-open-array = liste non fermée, `]` attendu dans `{ $excerpt }`
cause-toml-open-inline = table en ligne non fermée, `{ "}" }` attendu dans `{ $excerpt }`
cause-toml-missing-comma = il manque une `,` entre les éléments de la liste dans `{ $excerpt }`
cause-toml-extra-comma = virgule en trop dans la liste, valeur attendue dans `{ $excerpt }`
cause-toml-extra-equals = `=` en trop dans `{ $excerpt }`
cause-toml-leading-zero = zéro en trop au début d’un nombre dans `{ $excerpt }`
cause-toml-mantissa = il faut des chiffres avant le point décimal dans `{ $excerpt }`
cause-toml-fraction = il faut des chiffres après le point décimal dans `{ $excerpt }`
cause-toml-overflow = nombre trop grand dans `{ $excerpt }`
cause-toml-boolean = booléen non valide, `{ $word }` attendu dans `{ $excerpt }`
cause-toml-float = nombre non valide, `{ $word }` attendu dans `{ $excerpt }`
cause-toml-escape = une barre oblique inverse doit être suivie de l’un des caractères { $marks } dans `{ $excerpt }`
cause-toml-unicode = code Unicode trop court, valeur hexadécimale attendue dans `{ $excerpt }`
cause-toml-extend = une valeur de type { $type } ne peut pas servir de table dans `{ $excerpt }`
cause-json-at = { $cause }, ligne { $line }, colonne { $column }
cause-json-end-in-value = fin du fichier au milieu d’une valeur
cause-json-end-in-string = fin du fichier au milieu d’un texte
cause-json-end-in-list = fin du fichier au milieu d’une liste
cause-json-end-in-object = fin du fichier au milieu d’un objet
cause-json-value = valeur attendue
cause-json-ident = true, false ou null attendu
cause-json-colon = `:` attendu
cause-json-list-comma = `,` ou `]` attendu
cause-json-object-comma = `,` ou `{ "}" }` attendu
cause-json-key = un nom de champ doit être du texte
cause-json-number = nombre non valide
cause-json-trailing-comma = virgule en trop à la fin
cause-json-trailing = caractères en trop à la fin
cause-json-missing-field = champ `{ $field }` manquant
cause-json-type = type non valide : { $found } au lieu de { $wanted }, ligne { $line }, colonne { $column }
cause-json-bad-value = valeur non valide : { $found } au lieu de { $wanted }, ligne { $line }, colonne { $column }
cause-browser-quota = Le stockage du navigateur est plein
cause-browser-quota-transaction = Le stockage du navigateur est trop plein pour cette opération.
cause-browser-quota-exceeded = Le quota de stockage du navigateur est dépassé.
cause-browser-fetch = Échec du téléchargement
cause-browser-network = Erreur réseau pendant le téléchargement.
cause-browser-load = Échec du chargement
