# Stackwell in Spanish. Model-made: no native speaker has reviewed it.

language-name = Español

## How numbers and dates are written

number-thousands = { "\u00A0" }
number-decimal = ,
date-and-time =
    { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    } { $year }, { $hour }:{ $minute }

## Screens. Each is a page's title and the button that opens it.

screen-title = Inicio
screen-modes = Modos
screen-more-modes = Más modos
screen-custom = A tu medida
screen-countdown = Prepárate
screen-playing = Jugando
screen-paused = En pausa
screen-over = Fin de juego
screen-replay = Repetición
screen-share = Seguir o compartir
screen-open = Abrir link o archivo
screen-records = Récords
screen-progress = Progreso
screen-history = Historial
screen-unfinished = Pendientes
screen-settings = Ajustes
screen-handling = Manejo
screen-bindings = Teclas y gamepad
screen-touch = Táctil
screen-touch-layout = Posición y tamaño
screen-sound = Sonido
screen-display = Pantalla y accesibilidad
screen-effects = Efectos
screen-blocks = Bloques y skins
screen-data = Respaldar y exportar
screen-train = Entrenar
screen-set-up = Armar y compartir
screen-positions = Posiciones y puzles
screen-fumen = Fumen
screen-review = Análisis
screen-review-piece = Pieza a pieza
screen-insights = Hábitos
screen-imported = Importadas
screen-clears = Prob. de perfect clear
screen-opener-quiz = ¿Qué apertura encaja?

## Buttons and small words

play = Jugar
pause = Pausa
resume = Reanudar
continue = Continuar
daily = Diario
restart = Reiniciar
retry = Reintentar
menu = Menú
end-game = Terminar
quit = Salir
back = Atrás
watch = Repetición
copy-link = Copiar link
save-file = Guardar archivo
delete = Eliminar
reset = Restablecer
confirm = Repite para confirmar
on = Sí
off = No
instant = Al instante
page = Página

## Modes

group-modern = Modernos
group-challenge = Desafíos
group-training = Una técnica
group-retro = Consola y arcade
group-simple = Sencillos
group-other = Algo distinto
group-custom = Tus modos
about-more-modes = Desafíos, ejercicios, reglas de consola y arcade, y Cintas.
mode-marathon = Maratón
how-to-clear = Llena una fila de pared a pared para limpiarla.
about-marathon = Limpia 150 líneas, cada vez más rápido.
mode-sprint = Sprint
about-sprint = Limpia las líneas a toda velocidad.
mode-ultra = Ultra
about-ultra = Puntúa al máximo en dos minutos.
mode-dig = Excavar
about-dig = Ábrete paso entre filas de basura.
mode-zen = Zen
about-zen = Sin fin y a tu ritmo. Llegar al tope solo vacía el tablero.
mode-versus = Versus
about-versus = Entierra en basura al bot o a un amigo.
mode-league = Liga
about-league = Versus con reglas competitivas actuales: all-spins, surge y combos que multiplican.
mode-blitz = Blitz
about-blitz = Dos minutos para sumar puntos: el nivel los multiplica y acelera el juego.
mode-survival = Resistencia
about-survival = La basura no deja de subir. Aguanta lo que puedas.
mode-zone = Zona
about-zone = Maratón con medidor. Úsalo para parar el tiempo y limpiar muchas filas a la vez.
mode-invisible = Invisible
about-invisible = Los bloques desaparecen al fijarse. Juega de memoria.
mode-death = Muerte
about-death = 20G desde la primera pieza hasta el nivel 1300, contra el reloj.
mode-combo = Combo
about-combo = Un pozo de cuatro de ancho. Cuando empieces, limpia con cada pieza.
mode-tsd = T-spins dobles
about-tsd = Haz todos los que puedas. Con cualquier otra limpieza, pierdes.
mode-perfect = Perfecto
about-perfect = Vacía el tablero una y otra vez, con diez piezas como máximo.
mode-classic = Clásico
about-classic = Las reglas de consola de 1989, frame a frame.
mode-master = Maestro
about-master = Sube al nivel 999 del arcade, con 20G, y gana un rango.
mode-paper = Papel
about-paper = Una hoja en blanco y una fila por segundo. La pieza soltada aún se desliza.
mode-rush = Prisa
about-rush = Cada pieza cae más rápido que la anterior.
mode-tower = Torre
about-tower = Veinticinco filas, con la cuadrícula a la vista.
mode-wide = Ancho
about-wide = Dieciocho columnas y seis piezas.
mode-conveyor = Cintas
about-conveyor = Arrastra fichas entre cintas hasta juntar cuatro de un color.
your-best = Tu récord: { $value }
earlier-best = Tu récord con la revisión { $revision } de las reglas: { $value }
race-best = Reta a tu récord
terms-slowed = Vel. { $value }{ "\u00A0" }%
terms-revision = Revisión { $value }
terms-played-on = Continuada
terms-known-pieces = Piezas vistas
terms-altered = Alterada
terms-imported = Importada

## A mode's options: option-FIELD names one, choice-FIELD-VALUE one value, and unit-FIELD any other value.

option-goal-lines = Meta
choice-goal-lines-0 = Sin fin
unit-goal-lines =
    { $value ->
        [one] { $value } línea
       *[other] { $value } líneas
    }
option-goal-seconds = Tiempo límite
choice-goal-seconds-0 = Sin límite
unit-goal-seconds = { $value } s
option-levels-start = Nivel inicial
unit-levels-start = Nivel { $value }
option-kicks = Rotación
choice-kicks-srs = SRS
choice-kicks-srs-plus = SRS+
choice-kicks-ars = Arcade
choice-kicks-none = Sin kicks
choice-kicks-list = Kicks propios
choice-kicks-table = Tabla propia
option-garbage-rows = Basura
choice-garbage-rows-0 = Sin basura
unit-garbage-rows =
    { $value ->
        [one] { $value } fila
       *[other] { $value } filas
    }
option-garbage-rise-every-ms = Sube una fila
choice-garbage-rise-every-ms-3000 = Cada 3 s
choice-garbage-rise-every-ms-2000 = Cada 2 s
choice-garbage-rise-every-ms-1000 = Cada 1 s
option-vanish-after-ms = Ocultar bloques
choice-vanish-after-ms-5000 = Tras 5 s
choice-vanish-after-ms-1667 = Tras 1,7 s
choice-vanish-after-ms-1000 = Tras 1 s
choice-vanish-after-ms-333 = Tras 0,3 s
choice-vanish-after-ms-0 = Al instante
option-vanish-falling-piece = Pieza que cae
choice-vanish-falling-piece-false = Pieza visible
choice-vanish-falling-piece-true = Pieza oculta
option-gravity-row-ticks = Gravedad
choice-gravity-row-ticks-0 = Sin gravedad
choice-gravity-row-ticks-rising = Creciente
choice-gravity-row-ticks-instant = Instantánea
unit-gravity-row-ticks = { $value } ms/fila
option-pace = Ritmo
choice-pace-relaxed = Tranquilo
choice-pace-fast = Rápido
choice-pace-challenge = Desafío
option-board-width = Anchura
option-board-height = Altura
option-locking-delay = Fijar tras
choice-locking-delay-fall = Sin espera
unit-locking-delay = { $value } ms
option-previews = Piezas siguientes
option-hold = Reserva
choice-hold-true = Sí
choice-hold-false = No
option-ghost = Pieza fantasma
choice-ghost-on = Con fantasma
choice-ghost-off = Sin fantasma
choice-ghost-below-level-100 = Hasta el nivel 100
option-randomizer = Secuencia
choice-randomizer-bag = Bolsa
choice-randomizer-uniform = Al azar
choice-randomizer-history = Arcade
choice-randomizer-nes = Consola
custom-base = Partir de
custom-unchanged = { $value } (tal cual)
custom-name = Nombre
custom-unnamed = Mi modo
custom-name-taken = Ya tienes un modo con ese nombre. Elige otro nombre o edita ese modo.
custom-save = Guardar
custom-play = Guardar y jugar
rules = Reglas
edit-mode = Editar o renombrar

## The HUD. Labels here have little room.

hold = Reserva
next = Próxima
rival = Fantasma
figure-score = Puntos
figure-level = Nivel
figure-lines = Líneas
figure-time = Tiempo
figure-exact-time = Tiempo
figure-time-left = Tiempo rest.
figure-lines-left = Líneas rest.
figure-garbage-left = Filas rest.
figure-pieces = Piezas
figure-pieces-per-second = Piezas/s
figure-keys-per-piece = Teclas/pieza
figure-quad-rate = % de quads
figure-drought = Sequía
figure-grade = Rango
figure-fall-time = Caída
figure-accuracy = Precisión
figure-splits = Parciales
figure-sections = Secciones
figure-piece-counts = Piezas
figure-attack = Ataque
figure-attack-per-minute = Ataque/min
figure-attack-per-piece = Ataque/pieza
figure-back-to-back = B2B
figure-combo = Combo
figure-best-combo = Mejor combo
figure-clears = Limpiezas
figure-pieces-left = Piezas rest.
figure-zone = Zona
wanted-spin-none = Normal
wanted-spin-mini = Mini spin
wanted-spin-full = Spin
figure-finesse-faults = Fallos de finesse
figure-finesse = Finesse
callout-lines-1 = Simple
callout-lines-2 = Doble
callout-lines-3 = Triple
callout-lines-4 = Quad
callout-lines-5 = Quíntuple
callout-spin-mini = Mini { $value }-spin
callout-spin-full = { $value }-spin
callout-perfect-clear = Perfect clear
callout-back-to-back = Back-to-back
callout-combo = Combo { $value }
callout-chain = B2B × { $value }
callout-attack = Ataque { $value }
callout-cancelled = Bloqueo { $value }
callout-knockout = K.O.
callout-level = Nivel { $value }
callout-encore = Bis: piezas grandes
callout-zone-over = Fin de zona
callout-points-times = Puntos × { $value }
lane-opens-in = Esta cinta se abre en { $value }
conveyor-lesson = Arrastra fichas hasta juntar cuatro de un color. La blanca es comodín. Que no se llene la cinta central.

## For screen readers only

spoken-standing = Puntos: { $score }, líneas: { $lines }.
spoken-cell = Columna { $column }, fila { $row }: { $content }
spoken-empty = vacía
spoken-grey = gris
spoken-board = Un tablero. Altura de las columnas desde la izquierda: { $value }.
spoken-move = La pieza { $piece } ocupa las columnas { $left } a { $right }, de la fila { $row } hacia arriba.
spoken-piece = La pieza { $value }
spoken-chart = Gráfico de { $name }, de { $first } a { $last }.
spoken-earned = Conseguido
spoken-not-earned = Aún sin conseguir

## Results and records

outcome-won = ¡Lo lograste!
outcome-lost = Fin de juego
outcome-resigned = Terminada
failure-wrong-clear = Esa limpieza no estaba permitida
failure-combo-break = Se rompió el combo
failure-too-much-attack = Demasiado ataque
failure-out-of-pieces = No quedan piezas
failure-too-slow = Faltó velocidad
result-lines =
    { $count ->
        [one] { $count } línea
       *[other] { $count } líneas
    }
new-best = Nuevo récord
old-best = Récord anterior: { $value }
result-spins = Spin
set-apart = { $value }: cuenta aparte de tus récords normales
accuracy-needed = Ganar exige { $value }{ "\u00A0" }% de precisión
chart-this-run = Esta partida
chart-best = Tu récord
total-games = Partidas
total-time = Tiempo jugado
hours-and-minutes = { $hours } h { $minutes } min
bests = Mejores
tally =
    { $won ->
        [one] { $won } ganada
       *[other] { $won } ganadas
    }, { $lost ->
        [one] { $lost } perdida
       *[other] { $lost } perdidas
    }
rounds-won = Victorias
rounds-lost = Derrotas
rounds-drawn = Empates
games-charted =
    { $count ->
        [one] En { $count } partida
       *[other] En { $count } partidas
    }
no-games-yet = Termina una partida y aparecerá aquí, con su repetición.
no-unfinished-games = No hay partidas pendientes.
unfinished-note = Cada una se abre en pausa, donde la dejaste.

## Replays and sharing

scrubber = Posición en la repetición
step-back = Pieza anterior
step-on = Próxima pieza
play-on = Seguir desde aquí
race = Retar esta marca
gif-from = Desde
gif-to = Hasta
save-gif = Guardar GIF
paste-link = Pega aquí un link, un código o un fumen
open-link = Abrir
open-file = Elegir archivo
imported-note = Ya están en tu historial y nunca cuentan como récords. Elige una para verla, analizar a cualquiera de los dos o reintentar desde cualquier pieza.
imported-winner = Ganó { $value }
imported-round = Ronda { $value }
imported-differs = No coincide con el resultado del archivo. { $value }
imported-game = Importada de TETR.IO. Sus jugadas dan el resultado que figura en el archivo.
imported-game-differs = Esta importación no dio el resultado que figura en su archivo, así que a partir de algún punto no es la partida que se jugó.
open-file-note = Un modo, una repetición nuestra o de TETR.IO, una skin, ajustes o un respaldo. También puedes soltar el archivo en esta ventana.
open-file-note-wayland = Un modo, una repetición nuestra o de TETR.IO, una skin, ajustes o un respaldo. En Wayland no se pueden soltar archivos en esta ventana, así que elígelo aquí.

## Versus

you = Tú
left-player = Jugador izq.
right-player = Jugador der.
rule-set-versus = Estándar
rule-set-league = Liga
opponent = Rival
opponent-level = Bot nivel { $value }
opponent-friend = Un amigo
opponent-program = Otro bot
about-level-1 = Lento y torpe. Un primer rival.
about-level-2 = Limpia líneas y a veces suelta una pieza donde no debe.
about-level-3 = Ya ataca, pero nunca reserva.
about-level-4 = Cerca de una pieza por segundo y algún desliz.
about-level-5 = Arma T-spins y mantiene el back-to-back.
about-level-6 = Rápido, y rara vez falla.
about-level-7 = Nunca falla y se salva excavando.
about-level-8 = A toda potencia.
about-friend = Comparte el teclado o usa gamepads: el primero juega a la derecha y el segundo, a la izquierda. Las teclas se cambian en Ajustes.
about-program = Un programa que usa el protocolo de bots (TBP). Se ejecuta en este dispositivo, así que usa solo uno de confianza.
bot-command = Comando
bot-pace = Ritmo del bot
bot-pace-own = Según su nivel
unit-pace = { $value } piezas/s
first-to = Rondas a ganar
handicap = Desventaja
handicap-none = Ninguna
handicap-rows =
    { $rows ->
        [one] { $name }: { $rows } fila de basura
       *[other] { $name }: { $rows } filas de basura
    }
round-yours = Ganas la ronda
round-theirs = { $value } gana la ronda
round-drawn = Empate
this-round = Esta ronda
match-yours = ¡Ganas el encuentro!
match-theirs = { $value } gana el encuentro
next-round = Próxima ronda
rematch = Revancha

## Online play, and several players at one machine

screen-party = De 2 a 4 jugadores
screen-online = En línea
screen-identity = Código de acceso
screen-public-rooms = Salas públicas
screen-leaderboards = Rankings
screen-rounds = Tus rondas
screen-room = Sala
screen-room-options = Opciones y bots
screen-member = Jugador
screen-phrases = Di algo
action-target = Cambiar objetivo
device-third = Versus, tercer jugador
device-fourth = Versus, cuarto jugador
player-number = Jugador { $value }
party-size = Jugadores
party-player = Ajustes de
party-name = Nombre
party-no-pad = Ninguno
online-name = Tu nombre
online-server = Servidor
make-room = Crear sala
quick-match = Duelo rápido
host-room = Alojar en esta red
room-link = Código o link de la sala
online-more = Más
join = Unirse
invited-to = Te invitaron a la sala { $value }.
connecting = Conectando…
reconnecting = Reconectando…
cancel = Cancelar
looking-for-opponent = Buscando rival…
quick-match-note = Un duelo por rating con reglas de Liga, a tres victorias. Si sales una vez empezado, pierdes.
unrated = Aún sin rating
your-rating = Tu rating: { $value }
your-ping = Ping: { $value } ms
identity-note = Este servidor te reconoce por un código secreto, sin cuenta. Escríbelo en otro dispositivo para llevarte tu rating y tus partidas. Quien lo tenga puede jugar como tú, así que no se incluye en los respaldos.
show-code = Ver mi código
copy-code = Copiar código
recovery-code = Código de otro dispositivo
restore-note = Este dispositivo pasará a ser ese jugador. Copia antes el código actual si quieres volver a usarlo.
restore = Usar este código
refresh = Actualizar
list-failed = No se pudo obtener la lista.
no-public-rooms = Ahora no hay salas públicas. Crea una y hazla pública en sus opciones.
no-rounds-yet = Aún no has jugado ninguna ronda en este servidor.
no-leaders-yet = Aún no hay nadie en este ranking.
room-of = Sala de { $value }
place-of = Puesto { $place } de { $count }
board = Ranking
board-sprint = Sprint
board-blitz = Blitz
board-daily = Desafío diario
board-rating = Duelo rápido
leaders-note = { $value }. El servidor reparte las piezas y supervisa cada partida. Elige una para ver su repetición.
run-unfinished = Solo las partidas completas entran en el ranking.
run-too-late = No cuenta: llegó demasiado tarde al servidor.
run-not-best = Tu récord sigue en el puesto { $value } del ranking.
run-best = ¡Puesto { $value } del ranking!
room-code = Sala { $value }
room-first-to =
    { $value ->
        [one] A { $value } victoria
       *[other] A { $value } victorias
    }
room-locked = Cerrada
room-public = Pública
room-players = Jugadores: { $value }
room-wins = Encuentros { $matches } · Rondas { $rounds }
invite-friends = Invitar amigos
invite-only-here = Este link solo funciona en este equipo.
ready = Todo listo
not-ready = Listo: toca para esperar
ready-count = Listos: { $ready } de { $count }
waiting-for-players = Esperando a otro jugador
round-in-play = Hay una ronda en curso
next-round-in = Próxima ronda en { $value }
saving-result = Guardando el resultado…
start-now = Empezar ya
stop-match = Parar el encuentro
warm-up = Calentar
warming-up = Calentando
watching = Viendo a { $value }
waiting-for-others = Esperando a los demás
round-goes-on = La ronda continúa
give-up = Abandonar la ronda
target-in-turn = Por turnos
target-payback = Venganza
bot-name = Bot { $number }, nivel { $level }
no-winner = Sin ganador
member-not-ready = No listo
member-host = Anfitrión
member-ready = Listo
member-watching = Mirando
member-away = Sin conexión
member-left = Se fue
member-rating = Rating { $value }
team = Equipo
teams = Equipos
teams-none = Sin equipos
team-number = Equipo { $value }
only-watch = Solo mirar
kick = Expulsar de la sala
kick-note = Quien sea expulsado no podrá volver, salvo que lo permitas en las opciones de la sala.
make-host = Hacer anfitrión
report = Denunciar
report-note = La denuncia envía al operador del servidor el nombre de este jugador y su última ronda aquí.
room-mode = Modo
room-seats = Lugares
list-room = Mostrarla entre las salas públicas
lock-room = Que no entre nadie más
forgive-kicked = Readmitir a los expulsados
room-bots = Bots: { $value }
bot-level = Nivel
add-bot = Añadir bot
someone-says = { $name }: { $phrase }
phrase-hello = ¡Hola!
phrase-good-luck = ¡Suerte!
phrase-good-game = ¡Bien jugado!
phrase-wow = ¡Guau!
phrase-oops = ¡Uy!
phrase-one-more = ¿Otra?
phrase-wait = Un momento
phrase-thanks = ¡Gracias!
phrase-bye = ¡Adiós!
denial-other-version = El servidor usa otra versión de Stackwell. Recarga la página o actualiza el juego.
denial-bad-message = El servidor no entendió al juego.
denial-bad-name = El servidor no acepta ese nombre.
denial-banned = El operador del servidor bloqueó tu acceso.
denial-replaced = Te conectaste en otra ventana.
denial-too-fast = Demasiadas cosas a la vez. Espera un momento.
denial-unavailable = El servidor no puede hacer eso ahora. Inténtalo en un rato.
denial-unreachable = El servidor no responde. Revisa su dirección y tu conexión.
denial-no-such-room = Esa sala no existe en este servidor.
denial-no-such-replay = El servidor ya no tiene esa repetición.
denial-room-full = La sala está llena.
denial-room-locked = La sala está cerrada.
denial-kicked = El anfitrión te expulsó de la sala.
denial-not-host = Solo el anfitrión puede hacer eso.
denial-too-few-players = Una ronda necesita dos bandos. Invita a un amigo o añade un bot.
denial-bad-mode = El servidor no admite ese modo.
denial-mode-too-large = Las reglas de ese modo superan el límite de 8 KiB por sala.
denial-match-cancelled = Se canceló el encuentro porque un jugador se fue. Ningún rating cambió.
denial-queue-ban = Faltaste al inicio de tres encuentros. Vuelve a intentarlo en media hora como mucho.
denial-unrated = Este servidor no lleva ratings ni rankings.
denial-host-left = El anfitrión cerró la sala.
notice-text = { $value }
notice-name-needed = Primero escribe un nombre.
notice-server-needed = Escribe la dirección de un servidor o únete con el link de una sala.
notice-server-stopping = El servidor se está deteniendo. La ronda en curso aún puede terminar.
notice-bad-invitation = Eso no es el link de una sala ni su código de seis letras y dígitos.
notice-bad-recovery-code = Un código de acceso tiene 64 caracteres: dígitos y letras de la A a la F.
notice-code-copied = Código copiado. Mantenlo en secreto.
notice-identity-restored = Este dispositivo ya usa ese código en { $value }
notice-reported = El servidor recibió tu denuncia.
notice-round-lost = Esa ronda se interrumpió o terminó mientras no estabas.
notice-leave-room = Vuelve atrás otra vez para salir de la sala.
notice-close-room = Vuelve atrás otra vez para cerrar la sala para todos.
notice-leave-match = Vuelve atrás otra vez para salir; perderás el encuentro.
notice-no-network = Este dispositivo no está en ninguna red.
notice-cannot-host = No se puede alojar: { $value }
notice-no-web-build = Esta copia no incluye la versión web, así que tus amigos necesitan el juego para unirse.

## The review

review-progress = Mirando cada pieza… { $value }{ "\u00A0" }%
review-accuracy = Precisión
review-mistakes = Errores
review-clean = Sin errores de peso. ¡Bien jugado!
review-cut =
    { $value ->
        [one] Solo se analizó la primera pieza.
       *[other] Solo se analizaron las primeras { $value } piezas.
    }
review-mistake = Pieza { $number }: { $reason }
review-yours = La tuya
review-better = Mejor
review-better-hold = Mejor, con reserva
retry-here = Reintentar aquí
review-timeline = Cada marca es una pieza: los aciertos van hacia arriba y los errores, hacia abajo. Elige una para abrirla.
review-piece = Pieza { $value }
review-falling = Pieza
review-step = Jugada en ambas series
review-choice = Opción { $value }
review-more-mistakes = Más errores
review-time = En qué se fue el tiempo
review-usual-piece = Pieza típica
review-hesitations = Dudas
review-took = Tardaste { $value } s.
review-wasted-keys =
    { $count ->
        [one] +{ $count } tecla
       *[other] +{ $count } teclas
    }
review-right-keys = Teclas mínimas: { $value }
review-only-drop = Solo suéltala
learn = Aprende de tus errores
watch-graded = Ver con valoraciones
watch-from-here = Ver desde aquí
next-mistake = Próximo error
open-piece = Ver de cerca
keep-short = Guardar
grade-great = Brillante
grade-book = Apertura
grade-set-up = Preparación
grade-best = La mejor
grade-good = Buena
grade-inaccuracy = Imprecisión
grade-mistake = Error
grade-blunder = Error grave
praise-great = Una gran limpieza en el momento justo, o un plan mejor que el del entrenador.
praise-book = Parte de una apertura, que se valora en conjunto.
praise-set-up = Parecía arriesgada, pero preparó el spin o la limpieza que vino después.
praise-best = El entrenador no encontró nada mejor.
praise-good = Casi tan buena como la jugada del entrenador.
finding-lost-at = La partida se torció en la pieza { $number }, que { $reason }. La pila ya no se recuperó.
finding-overwhelmed =
    No perdiste por una sola jugada: { $rows ->
        [one] subió { $rows } fila
       *[other] subieron { $rows } filas
    } de basura en { $pieces ->
        [one] tu última pieza
       *[other] tus últimas { $pieces } piezas
    }.
finding-low-attack =
    Atacaste poco: { $rows } en { $pieces ->
        [one] { $pieces } pieza
       *[other] { $pieces } piezas
    }. Las limpiezas pequeñas casi no envían nada, así que prepara T-spins y quads.
finding-habit =
    { $count ->
        [one] Una jugada del tipo «{ $reason }» causó
       *[other] { $count } jugadas del tipo «{ $reason }» causaron
    } el { $percent }{ "\u00A0" }% de lo que perdiste por errores.
finding-hesitations =
    Dudaste con { $count ->
        [one] una pieza
       *[other] { $count } piezas
    }, lo que te costó { $seconds } s.
finding-finesse =
    { $count ->
        [one] Un fallo de finesse te costó
       *[other] { $count } fallos de finesse te costaron
    } cerca de { $seconds } s.
finding-opener = Tu apertura: { $value }.
finding-great =
    Encontraste { $count ->
        [one] una jugada brillante
       *[other] { $count } jugadas brillantes
    }.
insights-waiting = Analizando tus partidas recientes. Pendientes: { $value }.
insights-empty = Juega unas partidas en el tablero estándar, o analiza una importada, y tus hábitos aparecerán aquí.
insights-imports = Una partida importada cuenta cuando hayas analizado tu lado.
insights-costliest = Tus hábitos más costosos
insights-commonest = Tu hábito más común
insights-note = Elige uno para practicarlo con posiciones de tus partidas.
insights-no-habits = Nada que destacar.
insights-share = { $value }{ "\u00A0" }% de lo perdido
insights-rate = { $value } cada 100 piezas
trend-rarer = a la baja
trend-steady = estable
trend-commoner = en aumento
drill-faults = Corrige tus fallos de finesse
aim-attack = Se valoran el ataque y la defensa, según lo que podías ver en ese momento.
aim-score = Se valoran los puntos, según lo que podías ver en ese momento.
aim-quads = Se valoran una pila segura y los quads, según lo que podías ver en ese momento.
aim-lines = Se valora limpiar líneas con pocas piezas, según lo que podías ver en ese momento.
aim-dig = Se valora excavar con pocas piezas, según lo que podías ver en ese momento.
reason-tops-out = llega al tope
why-tops-out = No deja espacio para que entre la próxima pieza.
reason-blocks-well = bloquea el pozo
why-blocks-well = Las filas junto a la columna libre estaban listas para limpiarse, y ahora está tapada.
reason-covers-hole = deja un hueco tapado
why-covers-hole = Una fila con un hueco tapado no se limpia hasta que excaves hasta él.
reason-missed-perfect-clear = deja pasar un perfect clear
why-missed-perfect-clear = Esta pieza podía vaciar el tablero.
reason-missed-spin-triple = deja pasar un T-spin triple
why-missed-spin-triple = Al girar en la ranura, la T habría limpiado tres filas.
reason-missed-spin-double = deja pasar un T-spin doble
why-missed-spin-double = Al girar en la ranura, la T habría limpiado dos filas, que así valen más que un quad.
reason-missed-spin-single = deja pasar un T-spin simple
why-missed-spin-single = Al girar en la ranura, la T habría limpiado una fila con bonus.
reason-missed-quad = deja pasar un quad
why-missed-quad = Había cuatro filas listas para la I.
reason-spoils-slot = arruina una ranura de T-spin
why-spoils-slot = La ranura estaba lista y solo faltaba una T.
reason-buries-hole = entierra más un agujero
why-buries-hole = Para llegar a un agujero hay que limpiar todos los bloques que tiene encima.
reason-breaks-back-to-back = rompe el back-to-back
why-breaks-back-to-back = Una limpieza pequeña acaba con el bonus por encadenar T-spins y quads.
reason-missed-clear = deja pasar una limpieza
why-missed-clear = Limpiar ahora habría bajado la pila.
reason-missed-slot = no prepara un T-spin
why-missed-slot = La otra jugada arma una ranura donde girar una T.
reason-stacks-high = sube demasiado la pila
why-stacks-high = Una pila alta deja menos tiempo y menos espacio.
reason-jagged = deja la superficie irregular
why-jagged = En escalones altos y huecos estrechos encajan menos piezas.
reason-fits-worse = complica las próximas piezas
why-fits-worse = Después, las piezas de la cola no tienen un buen lugar.
reason-missed-cancel = deja entrar basura
why-missed-cancel = Había un ataque listo, que habría cancelado las filas que luego subieron.
reason-missed-dig = pierde la ocasión de excavar
why-missed-dig = La otra jugada limpia ya una fila de basura.
reason-wastes-t = desperdicia una T
why-wastes-t = En la reserva, la T habría servido para un spin.
reason-wastes-i = desperdicia una I
why-wastes-i = En la reserva, la I estaría ahí cuando hiciera falta.
reason-burns-lines = quema líneas por casi nada
why-burns-lines = Esas filas podían servir para un spin o un quad.

## The practice room. Its tools have little room.

room = Práctica libre
about-room = Deshacer, pistas y un tablero que puedes pintar.
find-clear = Buscar PC
paint = Pintar
start-painting = Pintar
paint-colour = Color
room-note = Juega a tu gusto o pinta un tablero. Pausa para ajustar la cola, la gravedad y la basura, o para compartir.
paint-note = Arrastra para pintar, o usa las flechas y Enter. Un bloque del mismo color se borra. Pausa para ajustar la cola.
mirror = Reflejar
clear-board = Vaciar
done = Listo
skip = Saltar
hint-hold = Primero reserva y luego pon la pieza en el contorno blanco.
hint-none = Desde aquí no hay salida. Prueba Deshacer.
clear-searching = Buscando un perfect clear…
clear-possible = Hay un perfect clear posible. Piezas restantes: { $value }.
clear-possible-hold = Hay un perfect clear posible. Primero reserva. Piezas restantes: { $value }.
clear-impossible = Desde aquí no hay ningún perfect clear al alcance.
clear-unknown = El buscador no pudo determinarlo.
clears-pattern = Colas
clears-count = Contar
clears-any-bag = Toda bolsa
clears-own = Tu cola
clears-note = *p4 son cuatro piezas cualesquiera de una bolsa, [SZO]p2 son dos de esas tres, y cada letra es su pieza.
clears-chance = de estas colas pueden vaciar el tablero
clears-counting = Contando… { $value }{ "\u00A0" }%
clears-listing = Buscando soluciones… { $value }{ "\u00A0" }%
clears-failed = El buscador se detuvo: { $value }
clears-solutions = Soluciones que juntas las cubren todas: { $value }
queue = Cola
queue-clear = Vaciar la cola
queue-note = La primera letra es la pieza que cae. Tras la última salen piezas al azar.
gravity = Gravedad
feed-garbage = Añadir basura ({ $value } en espera)
keep-or-share = Guardar o enviar
keep-position = Guardar posición
fumen-of-position = Posición en fumen
fumen-of-game = Partida en fumen
copy-fumen = Copiar en fumen
practise-here = Practicar desde aquí
play-from-page = Jugar desde esta página
drill-page = Practicar cómo armarla
position = Posición
puzzle = Puzle
no-positions-yet = Guarda una posición en Práctica libre, o un error en un análisis, y aparecerá aquí.
puzzle-note = Busca un buen lugar para esta pieza.
puzzle-best = ¡Tan buena como la jugada del entrenador!
puzzle-good = Es una buena jugada.
puzzle-again = Aún no: esa jugada { $value }. Deshaz y prueba otra vez, o pide una pista.
puzzle-own-note = Aquí te equivocaste. Busca una jugada mejor.
puzzle-once-more = Aún no: esa jugada { $value }. Otra vez, o pide una pista.

## The trainers

lesson = Lección
about-lesson = Cinco minutos: de mover una pieza a tu primer T-spin.
lesson-drop = El contorno indica dónde va la pieza. Ya está justo encima: suéltala.
lesson-move = Lleva cada pieza sobre su contorno y suéltala.
lesson-line = Una fila completa se limpia. Llena el hueco.
lesson-turn = Gira la pieza hasta que tenga la forma del contorno.
lesson-stack = Mantén la pila plana y sin huecos debajo. Coloca las tres piezas.
lesson-quad = Cuatro filas a la vez dan muchos más puntos que de una en una. Pon la I de pie y suéltala en la columna libre.
lesson-hold = Esta pieza no encaja, pero la próxima sí. La reserva aparta una pieza para después.
lesson-tuck = La caída suave baja la pieza sin fijarla. Bájala hasta el suelo y deslízala bajo el saliente.
lesson-spin = ¡Un T-spin! Gira una vez a la derecha, baja la T al hueco junto al saliente, gira otra vez a la derecha y suelta.
lesson-build = Ahora arma uno. Pon la Z como techo. Luego gira la T a la izquierda, llévala sobre el hueco y bájala. Gira otra vez a la izquierda y suelta.
finesse = Finesse
about-finesse = Llega a cada lugar con menos teclas.
finesse-task = Llena el contorno solo con estas teclas.
finesse-hold = { $value }, hasta la pared
openers = Aperturas
about-openers = Arma un inicio conocido, hasta la segunda bolsa.
opener = Apertura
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
opener-second-clear = Segundo perfect clear
opener-mirrored = { $value }, en espejo
opener-task-spin = Llena los contornos, usando la reserva si hace falta. Deja para el final el spin de la T.
opener-task-stack = Llena los contornos, usando la reserva si hace falta.
opener-task-clear = Llena los contornos, usando la reserva si hace falta. Luego vacía el tablero.
perfect-clears = Perfect clears
about-perfect-clears = Vacía el tablero. Toda cola tiene solución.
clear-pieces = Piezas a poner
clear-task =
    Vacía el tablero con { $value ->
        [one] una pieza
       *[other] { $value } piezas
    }. Puedes reservar.
streak = Racha de { $value }
exercise-done = ¡Bien hecho!
slip-off-outline = Ese no era el contorno. Otra vez.
slip-no-spin = Pon la T después de las demás piezas y gírala en su ranura. Otra vez.
slip-too-many-keys = Lugar correcto, pero sobraron teclas. Otra vez.
slip-not-cleared = El tablero no está vacío. Otra vez.
slip-cleared-early = Limpiaste una línea antes de tiempo. Pon primero las demás piezas.
quiz-note = Esta es tu primera bolsa. Con reserva, solo permite armar una de estas, tal cual o en espejo.
quiz-wrong = Con esta bolsa no se puede.
quiz-right = ¡Sí, esta!
quiz-right-mirrored = ¡Sí, esta, en espejo!
quiz-build = Armarla
quiz-next = Otra cola

## The journey

screen-journey = Viaje
screen-stage = Etapa
chapter-stacking = Apilar bien
chapter-quads = Quads
chapter-speed = Velocidad
chapter-digging = Excavación
chapter-spins = T-spins
chapter-combos = Combos
chapter-triples = Triples y cadenas
chapter-perfect = Perfect clears
chapter-openers = Aperturas
chapter-gravity = Alta gravedad
chapter-of-stage = Capítulo { $number }: { $name }
against-rival = vs { $value }
stage-open = Abierta
stage-closed = Aún cerrada
stage-closed-note = Supera una etapa que lleve hasta aquí para abrir esta.
stage-cleared = Etapa superada
stage-time-limit = Tiempo límite: { $value }
stage-out-of-time = Se acabó el tiempo
stages-cleared = Etapas superadas
stage-failed = Esta vez no
next-stage = Próxima etapa
map = Mapa
show-me = Ver cómo
tip-jammed = Se atascó la cinta central. Saca fichas de ella pronto, aunque aún no combinen con nada.
tip-wrong-clear = Esa no era la limpieza que pide esta etapa. Guarda las filas para la correcta.
tip-combo-broke = Tu mejor combo fue de { $value }. Antes de soltar, comprueba que la próxima pieza o la reservada también pueda limpiar.
tip-no-spin = La T entró sin spin. Bájala junto al techo y haz que su último movimiento sea un giro.
tip-buried =
    Tu rival envió { $value ->
        [one] una fila
       *[other] { $value } filas
    } y llegaste al tope. Ataca mientras la basura espera, para cancelarla.
tip-covered-garbage =
    { $value ->
        [one] Una de tus piezas tapó
       *[other] { $value } de tus piezas taparon
    } un agujero de la basura. Apila lejos del próximo agujero que necesites.
tip-covered-gaps =
    { $value ->
        [one] Una de tus piezas tapó
       *[other] { $value } de tus piezas taparon
    } un hueco. Busca un lugar donde la pieza asiente bien, girándola si hace falta.
tip-no-hard-drop = No usaste la caída rápida. Coloca la pieza al instante y ahorra segundos cada vez.
tip-attack-short =
    Te { $value ->
        [one] faltó { $value } fila
       *[other] faltaron { $value } filas
    } de ataque. Un simple suelto no envía nada; un doble, una fila; y un quad, cuatro.
tip-lines-short =
    Se acabó el tiempo a falta de { $value ->
        [one] { $value } línea
       *[other] { $value } líneas
    }. Usa el primer buen lugar que veas y no te detengas.
tip-no-hold = No usaste la reserva. Aparta una pieza incómoda o guarda una buena para después.
tip-out-of-pieces = Te quedaste sin piezas: esta etapa permite { $value }. Mira las próximas y planea antes de soltar la primera.
tip-watch-demonstration = Mira la demostración para ver una forma de superar esta etapa.

## The stages. In English each says what its file in assets/stages/ does. Rivals have names of their own.

mode-stage-first-lines = Para empezar
about-stage-first-lines = Una fila se limpia al llenarse de pared a pared: suelta cada pieza en su hueco y limpia 4 líneas.
mode-stage-turn-to-fit = Gira y encaja
about-stage-turn-to-fit = Gira cada pieza hasta que encaje en el hueco de abajo y limpia 8 líneas.
mode-stage-stay-flat = Todo plano
about-stage-stay-flat = En una pila plana cabe lo que venga: limpia 6 líneas con cuatro formas fáciles y pocas piezas.
mode-stage-hold-it = Resérvala
about-stage-hold-it = La reserva aparta una pieza hasta que la quieras: guarda la T para el último hueco y limpia 8 líneas.
mode-stage-leave-no-holes = Sin agujeros
about-stage-leave-no-holes = Un hueco tapado impide limpiar su fila: limpia 10 líneas con las menos piezas que puedas.
mode-stage-pebblit = Pebblit
about-stage-pebblit = Pebblit solo limpia líneas: limpia dos o más a la vez para atacar y envía 4 filas primero.
mode-stage-first-quad = Primer quad
about-stage-first-quad = Cuatro líneas a la vez son un quad: llena los dos huecos y pon la I de pie en la columna libre.
mode-stage-keep-the-well = Cuida el pozo
about-stage-keep-the-well = La columna libre es tu pozo: apila al lado, nunca encima, y haz 2 quads.
mode-stage-save-the-i = Guarda la I
about-stage-save-the-i = Solo la I hace un quad: resérvala hasta tener cuatro filas listas y entonces úsala.
mode-stage-open-the-well = Abre el pozo
about-stage-open-the-well = Un pozo tapado no está perdido: limpia las filas de encima y luego haz 2 quads.
mode-stage-paper-stop = En papel
about-stage-paper-stop = Papel no muestra la próxima pieza: deja lugar para cada forma mientras limpias 5 líneas.
mode-stage-three-quads = Tres quads
about-stage-three-quads = Apila nueve columnas a ras y deja libre la décima: haz 3 quads desde un tablero vacío.
mode-stage-quadrel = Quadrel
about-stage-quadrel = Quadrel apila alto y espera una I: ataca mientras espera y envía 10 filas primero.
mode-stage-drop-it = Suéltala
about-stage-drop-it = La caída rápida deja la pieza en su contorno al instante: limpia 10 líneas contra el reloj.
mode-stage-wall-to-wall = Pared a pared
about-stage-wall-to-wall = Mantener una dirección lleva la pieza a la pared: limpia a toda prisa 16 líneas solo con O e I.
mode-stage-look-ahead = Anticípate
about-stage-look-ahead = Elige el lugar de la próxima pieza mientras cae esta y limpia 20 líneas sin parar.
mode-stage-narrow-race = Pista estrecha
about-stage-narrow-race = Más vale un buen lugar ya que el mejor después: limpia 20 líneas en seis columnas.
mode-stage-rush-stop = Con prisa
about-stage-rush-stop = En Prisa cada pieza cae más rápido que la anterior: mantén la pila baja y limpia 8 líneas.
mode-stage-forty-lines = 40 líneas
about-stage-forty-lines = Un ritmo constante rinde más que correr y reparar: limpia 40 líneas.
mode-stage-zippet = Zippet
about-stage-zippet = Zippet picotea con dobles: un quad envía cuatro veces más, así que envía 16 filas primero.
mode-stage-first-dig = A excavar
about-stage-first-dig = Una fila gris se limpia al llenar su agujero: excava 4 filas, de arriba abajo.
mode-stage-three-shafts = Tres túneles
about-stage-three-shafts = Los agujeros alineados se limpian juntos: baja por cada túnel y limpia 9 líneas con pocas piezas.
mode-stage-keep-it-open = No lo tapes
about-stage-keep-it-open = Lo que pongas sobre el próximo agujero habrá que quitarlo: excava 8 filas con pocas piezas.
mode-stage-rising-floor = El suelo sube
about-stage-rising-floor = A cada fila de basura le falta un solo bloque: excava mientras sube el suelo y limpia 20 líneas.
mode-stage-deep-dig = A fondo
about-stage-deep-dig = Mira el segundo agujero mientras llenas el primero: excava 18 filas a toda prisa.
mode-stage-burrowick = Burrowick
about-stage-burrowick = Burrowick excava lo que le envías, pero rara vez pega fuerte: ten calma y envía 22 filas primero.
mode-stage-first-spin = Primer spin
about-stage-first-spin = Baja la T de pie junto al techo y gírala dentro de la ranura: eso es un T-spin doble.
mode-stage-spin-single = Spin simple
about-stage-spin-single = Un T-spin de una línea envía dos veces lo que un doble normal: llena la esquina y gira la T.
mode-stage-add-the-roof = Pon el techo
about-stage-add-the-roof = Una ranura necesita techo en una esquina: ponlo y gira la T debajo, para hacer 2 T-spins dobles.
mode-stage-build-the-slot = Arma la ranura
about-stage-build-the-slot = Deja un hueco de uno bajo otro de tres, ponle techo y guarda una T: haz un T-spin doble.
mode-stage-tower-stop = Torre arriba
about-stage-tower-stop = Torre no tiene reserva ni vista previa, pero 25 filas dan tiempo a pensar: limpia 6 líneas.
mode-stage-three-spins = Tres spins
about-stage-three-spins = Cada siete piezas llega una T, así que prepárale una ranura: haz 3 T-spins dobles.
mode-stage-twirlix = Twirlix
about-stage-twirlix = Twirlix vive de los T-spins dobles, pero va sin prisa: responde con los tuyos y envía 28 filas primero.
mode-stage-first-combo = Primer combo
about-stage-first-combo = Limpia una línea con cada pieza; tras la primera, cada limpieza suma al combo: llega a 3.
mode-stage-two-wide = 2 de ancho
about-stage-two-wide = En un pozo de dos casi toda pieza limpia una línea: gasta pocas filas cada vez, para un combo de 4.
mode-stage-four-wide = 4 de ancho
about-stage-four-wide = Tres bloques sueltos en un pozo de cuatro mantienen el combo: usa la reserva y la vista previa y llega a 8.
mode-stage-three-wide = 3 de ancho
about-stage-three-wide = Un pozo de tres da un combo más largo que uno de dos: limpia con cada pieza y llega a 7.
mode-stage-combo-down = Combo abajo
about-stage-combo-down = Cada limpieza puede destapar el próximo agujero: excava la basura con un combo de 4.
mode-stage-cascadra = Cascadra
about-stage-cascadra = Cascadra une limpiezas pequeñas en combos: responde con quads y spins y envía 32 filas primero.
mode-stage-first-triple = Primer triple
about-stage-first-triple = Desliza la T plana bajo el techo y gírala; un kick la mete en el túnel: un T-spin triple.
mode-stage-triple-roof = Techo triple
about-stage-triple-roof = El techo de un triple va dos filas por encima del túnel: hazlo con la S y luego gira la T.
mode-stage-back-to-back = Back-to-back
about-stage-back-to-back = Los quads y T-spins seguidos dan un bonus: haz 12 líneas sin ningún otro tipo de limpieza.
mode-stage-double-triple = Doble y triple
about-stage-double-triple = Un techo sirve para dos spins: termínalo con la L y haz un T-spin doble y uno triple.
mode-stage-wide-stop = A tus anchas
about-stage-wide-stop = Ancho tiene 18 columnas y ninguna J, y cada fila tarda más en llenarse: limpia 4 líneas.
mode-stage-own-triple = Tu propio triple
about-stage-own-triple = Deja un túnel de tres de hondo con una muesca en medio y ponle techo: arma un T-spin triple.
mode-stage-trivane = Trivane
about-stage-trivane = Trivane busca T-spins triples: ten un ataque listo para cancelarlos y envía 40 filas primero.
mode-stage-clean-sweep = Ni rastro
about-stage-clean-sweep = Un perfect clear deja el tablero vacío: encaja las dos piezas en el hueco para lograrlo.
mode-stage-two-rows = Dos filas
about-stage-two-rows = Cinco piezas llenan justo dos filas: no pases de esa altura y harás un perfect clear.
mode-stage-the-box = La caja
about-stage-the-box = Cuatro piezas llenan una caja de 4 × 4: halla el orden, con reserva, para un perfect clear.
mode-stage-six-to-go = Faltan seis
about-stage-six-to-go = Si cada hueco mide un múltiplo de cuatro celdas, estas seis piezas hacen un perfect clear.
mode-stage-from-nothing = Desde cero
about-stage-from-nothing = Diez piezas llenan justo cuatro filas: no te salgas de ellas y haz un perfect clear desde cero.
mode-stage-nullivar = Nullivar
about-stage-nullivar = Nullivar juega bajo y no deja pasar un perfect clear: impídelo con basura y envía 46 filas primero.
mode-stage-tki-opener = La TKI
about-stage-tki-opener = La apertura TKI acuesta la I y techa su ranura con la Z: haz un T-spin doble en una bolsa.
mode-stage-perfect-opener = Apertura perfecta
about-stage-perfect-opener = Arma un bloque en cada pared y guarda la I; luego llena el centro para un perfect clear.
mode-stage-albatross = La Albatross
about-stage-albatross = La Albatross gira su primera T por encima del suelo: haz un T-spin doble y luego uno triple.
mode-stage-hachispin = La Hachispin
about-stage-hachispin = La Hachispin convierte un spin pequeño en otro grande: haz un T-spin simple y luego uno triple.
mode-stage-conveyor-stop = En las cintas
about-stage-conveyor-stop = Arrastra fichas hasta juntar cuatro de un color y mantén la cinta central en marcha dos minutos.
mode-stage-dt-cannon = DT Cannon
about-stage-dt-cannon = El DT Cannon gasta dos bolsas en una torre y luego dispara un T-spin doble y uno triple.
mode-stage-gambrix = Gambrix
about-stage-gambrix = Gambrix apila alto para pegar fuerte: mantén la pila baja para resistir y envía 56 filas primero.
mode-stage-heavy-pieces = Piezas pesadas
about-stage-heavy-pieces = Si las piezas caen rápido, decide con la vista previa antes de que salgan: limpia 15 líneas.
mode-stage-slide-home = Deslízala
about-stage-slide-home = Una pieza apoyada aún puede deslizarse y girar un momento: limpia 15 líneas.
mode-stage-the-mound = La colina
about-stage-the-mound = A 20G la pieza cae al instante: mantén el centro más alto y hazla rodar a los lados. Limpia 12 líneas.
mode-stage-faster-still = Aún más rápido
about-stage-faster-still = Las piezas aceleran cada tres líneas, así que apila bajo mientras puedas: limpia 30 líneas.
mode-stage-twenty-g = Veinte G
about-stage-twenty-g = Mover o girar una pieza apoyada te da más tiempo, hasta 15 veces: limpia 40 líneas a 20G.
mode-stage-umbrax = Umbrax
about-stage-umbrax = Umbrax hace spins y combos, excava y nunca falla: mantén el back-to-back y envía 70 filas primero.

## Puzzles and the daily challenge

screen-puzzles = Puzles
screen-daily = Desafío diario
solve-puzzles = Resolver puzles
puzzle-rating = Rating
puzzle-streak = Racha
puzzles-solved = Resueltos
puzzle-standing = Rating { $value }
puzzle-theme = Tema
puzzle-theme-any = Cualquiera
puzzle-theme-best-move = Mejor jugada
puzzle-theme-t-spin = T-spin
puzzle-theme-dig = Excavar
puzzle-theme-combo = Combo
puzzle-theme-perfect-clear = Perfect clear
puzzle-theme-survive = Sobrevivir
puzzles-note = Solo cuenta el primer intento, y pedir una pista cuenta como fallo. Los puzles fallados y los errores que guardes de los análisis vuelven más adelante.
puzzle-rush = Puzle rush
about-puzzle-rush = Tres minutos y tres vidas. Cada puzle es más difícil que el anterior.
rush-standing = { $time } · Resueltos { $solved } · Vidas { $lives }
rush-over =
    Fin del rush: { $count ->
        [one] { $count } resuelto
       *[other] { $count } resueltos
    }
puzzle-of-the-day = Puzle del día
about-puzzle-of-the-day = El mismo para todo el mundo.
puzzle-repeats = Repasos
about-puzzle-repeats = Puzles que fallaste y errores que guardaste.
puzzle-repeat = Repaso
task-best-move = Busca la mejor jugada. Puedes reservar.
task-t-spin =
    Haz un T-spin { $target ->
        [1] simple
        [2] doble
       *[other] triple
    } { $pieces ->
        [one] con una pieza.
       *[other] en { $pieces } piezas o menos.
    }
task-dig =
    Limpia { $target ->
        [one] una fila gris
       *[other] { $target } filas grises
    } { $pieces ->
        [one] con una pieza.
       *[other] en { $pieces } piezas o menos.
    }
task-combo =
    { $pieces ->
        [one] Limpia una línea con una pieza más.
       *[other] Limpia una línea con cada una de las próximas { $pieces } piezas.
    }
task-combo-later =
    Limpia líneas con { $target ->
        [one] una pieza
       *[other] { $target } piezas seguidas
    }. Piezas restantes: { $pieces }.
task-perfect-clear =
    Vacía el tablero { $pieces ->
        [one] con una pieza.
       *[other] en { $pieces } piezas o menos.
    }
task-survive =
    Viene basura. Coloca { $pieces ->
        [one] una pieza
       *[other] { $pieces } piezas
    } sin llegar al tope.
puzzle-solved = ¡Resuelto!
puzzle-solved-later = Eso es. Este volverá más adelante.
puzzle-missed = Fallaste.
puzzle-try-again = No es así. Prueba otra vez, pide una pista o sáltalo.
notice-no-more-repeats = Ese fue el último repaso por ahora.
daily-par = Par
daily-best = Tu récord
daily-streak = Días seguidos
daily-note = Todos reciben las mismas piezas. El par es lo que logra con ellas un bot constante. El próximo desafío llega en { $value }.
weekdays = lun mar mié jue vie sáb dom
copy-result = Copiar resultado
notice-result-copied = Marca copiada. Pégala en un chat.
share-par = Par: { $value }
share-made-par = ★ Par logrado ({ $value })
share-puzzle = ★ Puzle del día resuelto
share-streak =
    { $count ->
        [one] Racha de { $count } día
       *[other] Racha de { $count } días
    }

## Medals, achievements and records

screen-medals = Medallas
screen-achievements = Logros
screen-bots = Bots
medal-bronze = Bronce
medal-silver = Plata
medal-gold = Oro
medal-won-bronze = Medalla de bronce
medal-won-silver = Medalla de plata
medal-won-gold = Medalla de oro
next-medal = Próxima: { $medal } con { $target }
all-medals = Todas las medallas
medals-note = Las medallas se ganan a velocidad normal y con las opciones habituales del modo, no en carreras contra una repetición.
no-medals-note = Estas opciones no dan medallas.
result-pieces =
    { $count ->
        [one] { $count } pieza
       *[other] { $count } piezas
    }
earned-of = Tienes { $count } de { $all }
new-achievement = Logro: { $value }
achievements-note = Las hazañas cuentan en los modos incluidos a velocidad normal, pero no en las etapas, Zen ni Combo.
feat-clean-pieces = Albañil
about-feat-clean-pieces =
    Coloca { $count ->
        [one] una pieza
       *[other] { $count } piezas seguidas
    } sin dejar huecos tapados.
feat-finesse = Toque fino
about-feat-finesse =
    Coloca { $count ->
        [one] una pieza
       *[other] { $count } piezas seguidas
    } sin fallos de finesse.
feat-comeback = Remontada
about-feat-comeback =
    Baja { $count ->
        [one] una fila
       *[other] { $count } filas
    } una pila que haya llegado a 16.
feat-quads = As del quad
about-feat-quads =
    { $count ->
        [one] Limpia cuatro líneas con una pieza.
       *[other] Haz { $count } quads en una partida.
    }
feat-back-to-back = Imparable
about-feat-back-to-back =
    Mantén el back-to-back { $count ->
        [one] una vez
       *[other] { $count } veces
    }.
feat-spin-doubles = Torbellino
about-feat-spin-doubles =
    { $count ->
        [one] Haz un T-spin doble.
       *[other] Haz { $count } T-spins dobles en una partida.
    }
feat-spin-triples = Sacacorchos
about-feat-spin-triples =
    { $count ->
        [one] Haz un T-spin triple.
       *[other] Haz { $count } T-spins triples en una partida.
    }
feat-combo = Avalancha
about-feat-combo = Haz un combo de { $count }.
feat-perfect-clears = Tabla rasa
about-feat-perfect-clears =
    { $count ->
        [one] Haz un perfect clear.
       *[other] Haz { $count } perfect clears en una partida.
    }
feat-speed = Manos veloces
about-feat-speed =
    Termina un Sprint de 40 líneas o más a { $count ->
        [one] { $count } pieza
       *[other] { $count } piezas
    } por minuto.
feat-attack = Peso pesado
about-feat-attack =
    Gana una ronda de 30 segundos o más con { $count ->
        [one] { $count } fila
       *[other] { $count } filas
    } de ataque por minuto.
feat-bot = Matagigantes
about-feat-bot = Gana una ronda al bot de nivel { $count } a su propio ritmo, sin ventaja para ti.
feat-classic-lines = Vieja escuela
about-feat-classic-lines =
    Limpia { $count ->
        [one] { $count } línea
       *[other] { $count } líneas
    } en una partida de Clásico.
feat-master-level = Cumbre
about-feat-master-level = Llega a nivel { $count } en Maestro.
feat-gold-stages = Senda dorada
about-feat-gold-stages =
    Gana el oro en { $count ->
        [one] { $count } etapa
       *[other] { $count } etapas
    } del viaje.
feat-puzzle-rating = Ojo de lince
about-feat-puzzle-rating = Logra { $count } de rating en puzles.
feat-puzzle-streak = Paso firme
about-feat-puzzle-streak =
    Encadena { $count ->
        [one] { $count } puzle
       *[other] { $count } puzles
    } con rating.
feat-puzzle-rush = Mente ágil
about-feat-puzzle-rush =
    Resuelve { $count ->
        [one] { $count } puzle
       *[other] { $count } puzles
    } en un rush.
top-ten = Top 10
average-of-five = Media de cinco
best-average = Mejor media
average-note = La media toma cinco partidas seguidas y descarta la mejor y la peor.
filter-modes = Modo
filter-all = Todos
filter-games = Mostrar
filter-no-resets = Sin reinicios
filter-won = Victorias
filter-with-resets = Con reinicios
no-games-found = No hay partidas de ese tipo.
newer-games = Más nuevas
older-games = Más antiguas

## One run after another

screen-runs = Reinicio rápido
restart-by = Para reiniciar
restart-by-hold = Mantener
restart-by-tap = Tocar
count-length = Cuenta atrás
count-length-full = Completa
count-length-short = Corta
count-length-none = Ninguna
key-chart = Ver teclas
key-chart-until-known = Hasta aprenderlas
key-chart-always = Siempre
key-chart-never = Nunca
on-fault = Al fallar el finesse
on-fault-nothing = Nada
on-fault-sound = Un sonido
on-fault-restart = Reiniciar
runs-note = Un fallo es una pieza colocada con más teclas de las necesarias. Solo se aplica en carreras contra el reloj, como Sprint y Excavar. Tras cinco minutos de partida, hay que mantener la tecla Reiniciar.
screen-figures = Datos del HUD
figures-note = Elige hasta ocho para { $value }. Una pantalla pequeña muestra los primeros que quepan.
usual-figures = Volver a los datos habituales

## Actions, as the key guide and the bindings screen name them. They have little room.

action-left = Izquierda
action-right = Derecha
action-soft = Caída suave
action-hard = Caída rápida
action-cw = Girar der.
action-ccw = Girar izq.
action-180 = Media vuelta
action-hold = Reservar
action-zone = Zona
action-undo = Deshacer
action-redo = Rehacer
action-hint = Pista
action-up = Subir cursor
action-down = Bajar cursor
action-grab = Tomar, soltar
action-pause = Pausa
action-restart = Reiniciar (mantén)
action-inspector = Explorar celdas
action-mute = Silenciar
action-fullscreen = Pant. entera
pad-south = A / Cruz
pad-east = B / Círculo
pad-north = Y / Triángulo
pad-west = X / Cuadrado
pad-left-bumper = LB
pad-right-bumper = RB
pad-left-trigger = LT
pad-right-trigger = RT
pad-select = Select
pad-start = Start
pad-left-thumb = L3
pad-right-thumb = R3
pad-dpad-up = Cruceta ↑
pad-dpad-down = Cruceta ↓
pad-dpad-left = Cruceta ←
pad-dpad-right = Cruceta →
pad-stick-up = Stick ↑
pad-stick-down = Stick ↓
pad-stick-left = Stick ←
pad-stick-right = Stick →

## Settings

language = Idioma
language-note = Las traducciones las hizo un modelo de IA y ningún hablante nativo las ha revisado.
as-the-system = Según el sistema
unit-ms = { $value } ms
unit-frames = { $value } F
unit-seconds = { $value } s
unit-percent = { $value }{ "\u00A0" }%
unit-times = { $value }×
unit-plain = { $value }
preset-relaxed = Tranquilo
preset-standard = Estándar
preset-fast = Rápido
preset-tetrio = TETR.IO
units = Mostrar en
units-ms = Milisegundos
units-frames = Frames de TETR.IO
units-jstris = Jstris
das = Espera inicial (DAS)
arr = Autorrepetición (ARR)
das-cut = Corte de DAS
soft-drop-factor = Vel. de caída suave
drop-guard = Anticaída
handling-note = El corte de DAS frena la autorrepetición tras un giro o una pieza nueva. La anticaída ignora una caída rápida justo después de que una pieza se fije sola. Elige un número para escribirlo.
keep-charge = Conservar DAS al cambiar de dirección
initial-rotation = Mantener Girar gira la próxima pieza
initial-hold = Mantener Reservar reserva la próxima pieza
as-in-tetrio = Como en TETR.IO
soft-drop-floor = Caída suave veloz aun con poca gravedad
das-cut-at-wall-only = Corte de DAS solo en paredes
charge-per-direction = Cada dirección tiene su propio DAS
import-ttc = Importar archivo .ttc
test-board = Pruébalo aquí
test-board-enter = Elige este tablero para probar
test-board-leave = Esc vuelve a los ajustes
test-board-leave-pad = Start vuelve a los ajustes
device = Dispositivo
device-keyboard = Teclado
device-pad = Gamepad
device-left-half = Versus, jugador izq.
device-right-half = Versus, jugador der.
dead-zone = Zona muerta (stick)
bindings-note = Elige + para añadir una tecla o un botón, o elige uno para quitarlo.
press-now = Presiona ahora…
clash = { $input } también se usa para «{ $action }»
touch-style = Jugar con
touch-style-buttons = Botones
touch-style-gestures = Gestos
gesture-move = Arrastra a los lados para mover.
gesture-soft = Arrastra hacia abajo: caída suave.
gesture-turn = Toca la mitad izquierda o derecha para girar.
gesture-half-turn = Toca con dos dedos para dar media vuelta.
gesture-hard = Desliza rápido abajo para soltar.
gesture-hold = Desliza rápido arriba para reservar.
gesture-zone = Toca la estrella para abrir la zona.
touch-layout-note = Arrastra un botón para moverlo. Vertical y horizontal se guardan por separado.
touch-button = Botón
touch-size = Tamaño
touch-across = Desde la izq.
touch-down = Desde arriba
effects-volume = Volumen de efectos
music-volume = Vol. de música
music = Música
each-in-turn = Por turnos
the-worlds-own = La del mundo
effects = Efectos
effects-off = Ninguno
effects-calm = Suaves
effects-full = Completos
world = Mundo
backdrop = Fondo
backdrop-plain = Liso
backdrop-still = Estático
backdrop-living = Animado
shake = Temblor
particles = Partículas
rows-slide = Deslizar las filas
rumble = Vibración
adapts = Menos efectos si va lento
adapted-note = Este dispositivo no daba abasto, así que se dibuja menos de lo que elegiste.
reduced-motion-note = El movimiento reducido está activado: nada tiembla, vuela ni destella.
skin = Skin
skin-glass = Cristal
skin-connected = Conectada
skin-gem = Gema
skin-neon = Neón
skin-candy = Caramelo
skin-bevel = Bisel
skin-pixel = Píxel
skin-own = La tuya
ghost-strength = Pieza fantasma
grid-strength = Cuadrícula
open-skin = Abrir una skin propia
open-skin-note = Un PNG con una fila de cuadrados de 8 a 256 píxeles de alto: Z, L, O, S, I, J, T y, si quieres, basura. Si hay uno solo, se colorea para cada pieza.
name-next-piece = Sonidos que anuncian la próxima pieza
theme = Tema
theme-dark = Oscuro
theme-light = Claro
theme-contrast = Alto contraste
palette = Colores
palette-standard = Estándar
palette-protanopia = Protanopia
palette-deuteranopia = Deuteranopia
palette-tritanopia = Tritanopia
patterns = Una trama en cada pieza
motion = Movimiento
motion-system = Según el sistema
motion-full = Completo
motion-reduced = Reducido
ui-scale = Tamaño de interfaz
vsync = Sinc. vertical
game-speed = Velocidad
game-speed-note = Una velocidad más lenta se aplica desde la próxima partida y tiene sus propios récords.
backup-note = Un respaldo es un archivo con tus ajustes, modos, récords y repeticiones. Importarlo solo añade: tu idioma y los ajustes que hayas cambiado quedan como están.
export-backup = Guardar respaldo
export-settings = Exportar ajustes
export-csv = Exportar historial en CSV
import = Importar respaldo o ajustes
link-base = Dirección base de los links
link-base-note = Si no hay ninguna, el link es solo un código que cualquier Stackwell puede abrir.
link-base-note-web = Si no hay ninguna, los links llevan a esta página.

## Notices. After a colon, $value is a file name or one of the causes below.

notice-cannot-open = No se pudo abrir: { $value }
notice-no-language = No se pudo obtener ese idioma: { $value }
notice-skin-kept = { $value } es ahora tu skin.
notice-cannot-read = No se pudo leer esto y quedó intacto: { $value }
notice-warning = Se abrió, con un aviso: { $value }
notice-cannot-save = No se pudo guardar. Puedes seguir jugando. { $value }
notice-saved = Guardado: { $value }
notice-saved-after-all = La partida que no se pudo guardar ya está guardada.
notice-job-failed = Algo falló en segundo plano y quedó sin hacer. Puedes seguir jugando.
notice-open-elsewhere = Esa partida está abierta en otra ventana o pestaña.
notice-ended-elsewhere = Esa partida se terminó en otra ventana o pestaña.
notice-link-copied =
    Link copiado ({ $value ->
        [one] { $value } carácter
       *[other] { $value } caracteres
    }).
notice-not-copied = No se copió nada: el portapapeles no está disponible.
notice-setting-ignored = Se usa el valor predeterminado en vez de esto: { $value }
notice-settings-set-aside = No se pudo leer el archivo de ajustes, y se conserva como { $value }
notice-settings-imported = Ajustes importados.
notice-no-keys-in-file = Ese archivo usa un esquema predefinido y no incluye teclas, así que las tuyas no cambian.
notice-keys-left-out = Estas teclas no existen aquí y se omitieron: { $value }
notice-link-base-left-out = Tus links empiezan como antes, y no con la dirección del archivo: { $value }
notice-bot-forfeits = El otro bot abandona: { $value }
notice-position-kept = La posición se guardó en Entrenar, en Posiciones y puzles.
notice-coach-failed = El entrenador no pudo seguir: { $value }
notice-cannot-drill = Eso no se puede practicar: { $value }
notice-drill-over = Ese fue el último.
notice-room-restarted = Reiniciado. Deshacer recupera el tablero.
notice-fumen-copied =
    Fumen copiado ({ $value ->
        [one] { $value } carácter
       *[other] { $value } caracteres
    }).
notice-no-fumen = No se pudo crear un fumen: { $value }
notice-lesson-done = Ese T-spin lo armaste tú. ¡Lección completada!
notice-lesson-over = Ese fue el último paso. La lección sigue aquí para cuando quieras.
notice-backup-merged = Respaldo incorporado. Partidas nuevas: { $value }
notice-make-a-backup = Este navegador puede borrar tus récords para liberar espacio. Haz un respaldo en Ajustes.

## The web page shows these before the game has started, or after it has stopped.

page-loading = Cargando…
page-no-webgl = Stackwell necesita WebGL2, y este navegador no lo tiene o lo desactivó. Activa la aceleración por hardware o prueba otro navegador.
page-download-failed = No se pudo descargar el juego. Revisa la conexión y recarga la página.
page-crashed = El juego se detuvo. Recarga la página para seguir donde estabas.
page-old-browser = Este navegador es demasiado antiguo para Stackwell. Actualízalo o prueba otro.
page-copy-by-hand = El navegador no dejó que el juego copiara esto. Presiona Copiar o copia tú el texto seleccionado.
page-copy = Copiar
page-close = Cerrar

## Causes: where the fault is

cause-in = { $name }: { $cause }
cause-at-line = { $file }, línea { $line }: { $cause }
cause-in-text = el texto: { $cause }
cause-in-text-at-line = el texto, línea { $line }: { $cause }
cause-in-built-in = modo incluido { $mode }: { $cause }
cause-in-built-in-at-line = modo incluido { $mode }, línea { $line }: { $cause }
cause-in-rules = las reglas de la partida: { $cause }
cause-in-rules-at-line = las reglas de la partida, línea { $line }: { $cause }
cause-in-import = la partida importada: { $cause }
cause-in-import-at-line = la partida importada, línea { $line }: { $cause }
cause-in-backup = el respaldo: { $cause }
cause-in-skin = tu skin: { $cause }
cause-did-you-mean = { $cause }; ¿quisiste decir `{ $choice }`?

## Causes: fields of mode files and settings

cause-file-over-kib = el archivo supera el límite de { $size } KiB
cause-file-over-mib = el archivo supera el límite de { $size } MiB
cause-not-unicode = no es texto Unicode, así que algunos caracteres no se pudieron leer. Guárdalo como UTF-8
cause-and-not-unicode = { $cause }; el archivo no es texto Unicode, así que algunos caracteres no se pudieron leer. Guárdalo como UTF-8
cause-long-name =
    este nombre supera el límite de { $most ->
        [one] { $most } carácter
       *[other] { $most } caracteres
    }
cause-given-twice = aparece dos veces
cause-no-field = no es un campo válido
cause-no-field-but-table = no es un campo, sino una tabla, con campos como `{ $example }`
cause-field-belongs-at-top = no es un campo válido; `{ $field }` va al principio, antes de cualquier tabla ([table])
cause-field-belongs-under-such = no es un campo válido; `{ $field }` va en una tabla como { $table }
cause-field-belongs-under = no es un campo válido; `{ $field }` va en { $cause }
cause-table-or = { "[" }{ $table }] o { $cause }
cause-fields-here = no es un campo válido; aquí los campos son { $fields }
cause-only-tables = no es un campo válido; [{ $table }] solo contiene tablas, con campos como `{ $example }`
cause-no-table = no es un campo válido, y la tabla [{ $table }] no existe
cause-must-be-text = debe ser un texto entre comillas, no { $cause }
cause-must-be-whole = debe ser un número entero de { $least } a { $most }, no { $cause }
cause-must-be-decimal = debe ser un número de 0 a { $most } con seis decimales como máximo, no { $cause }
cause-must-be-flag = debe ser true o false, no { $cause }
cause-must-be-pair = debe ser un par de números, como [1, 0], no { $cause }
cause-must-be-letter = debe ser una sola letra, no { $cause }
cause-must-be-one-of = debe ser uno de los valores { $choices }, no { $cause }
cause-must-be-language = debe ser "" o uno de los valores { $choices }, no { $cause }
cause-must-be-world = debe ser "all" o uno de los valores { $choices }, no { $cause }
cause-must-be-opponent = debe ser un nivel de 1 a 8, "friend" o "program", no { $cause }
cause-must-be-touch-place = debe indicar x e y de 0 a 1000 y un tamaño en el intervalo { $sizes }, no { $cause }
cause-must-be-colour = debe ser un color como "#4DDEED", no "{ $text }"
cause-value-date = una fecha
cause-value-table = una tabla
cause-value-tables = una [[lista de tablas]]
cause-value-long-list =
    una lista que supera el límite de { $most ->
        [one] { $most } elemento
       *[other] { $most } elementos
    }
cause-long-list =
    es una lista que supera el límite de { $most ->
        [one] { $most } elemento
       *[other] { $most } elementos
    }
cause-long-text =
    supera el límite de { $most ->
        [one] { $most } carácter
       *[other] { $most } caracteres
    }
cause-not-one-of = "{ $text }" no es ninguno de los valores { $choices }
cause-not-a-key = "{ $text }" no es un nombre de tecla, como A, 7, Left, Space o ShiftLeft
cause-levels-must-rise = sus niveles deben ir de menor a mayor, como en [[0, 12], [300, 6]]
cause-needs-figures =
    necesita de 1 a { $most ->
        [one] { $most } dato
       *[other] { $most } datos
    } del HUD
cause-room-for-figures =
    el HUD solo tiene espacio para { $most ->
        [one] { $most } dato
       *[other] { $most } datos
    }
cause-bad-seed = seed: debe ser un número entero de 0 en adelante, no "{ $text }"

## Causes: modes

cause-no-mode = no existe el modo "{ $mode }": los modos son { $modes }
cause-no-mode-did-you-mean = no existe el modo "{ $mode }": los modos son { $modes }; ¿quisiste decir `{ $choice }`?
cause-newer-revision = la revisión { $revision } del modo "{ $mode }" necesita una versión más nueva de Stackwell
cause-newer-mode-format = el formato { $format } es de una versión más nueva de Stackwell; esta lee hasta el { $latest }
cause-no-parent = "{ $mode }" no es un archivo de modo ni uno de los modos { $modes }
cause-no-parent-did-you-mean = "{ $mode }" no es un archivo de modo ni uno de los modos { $modes }; ¿quisiste decir `{ $choice }`?
cause-inherits-itself = un modo no puede heredar de sí mismo ({ $chain })
cause-extends-too-deep =
    una cadena de modos que heredan unos de otros puede tener como máximo { $most ->
        [one] { $most } nivel
       *[other] { $most } niveles
    }
cause-mode-too-large = con todo lo que hereda, el modo supera el límite de { $size } KiB
cause-not-an-option = no es un campo que pueda usarse como opción
cause-too-many-options =
    un modo puede tener como máximo { $most ->
        [one] { $most } opción
       *[other] { $most } opciones
    }
cause-needs-choices =
    necesita de 1 a { $most ->
        [one] { $most } valor
       *[other] { $most } valores
    } para elegir
cause-needs-default = dale también un valor a `{ $field }`, que será el predeterminado
cause-needs-medals = necesita tres números: para el bronce, la plata y el oro
cause-needs-rows = necesita al menos un número de filas de basura
cause-not-a-clear = "{ $text }" no es la letra de una pieza ni una de las palabras single, double, triple, quad, spin, mini, plain, perfect, any. Una limpieza se escribe así: "T-spin double"

## Causes: rules that do not go together

cause-randomizer-pieces = las secuencias nes y history reparten exactamente las piezas IOTSZJL
cause-kick-list-needed = kicks = "list" necesita los desplazamientos que se prueban al girar, como en `kick_list = [[0, 0], [-1, 0], [1, 0]]`
cause-kick-table-needed = kicks = "table" necesita los desplazamientos que se prueban al girar, como en `kick_table.all.any = [[0, 0], [1, 0]]`
cause-points-needed = scoring = "table" necesita los puntos, como en `line_points = [10, 40, 160, 640]`
cause-curve-table-needed = curve = "table" necesita los ticks que tarda una pieza en caer una fila en cada nivel, como en `table = [1000, 800, 600]`
cause-curve-speeds-needed = curve = "speeds" necesita las filas que cae una pieza por frame en cada nivel (más de 0), como en `speeds = [0.02, 0.1]`
cause-guideline-level = la curva de velocidad guideline empieza en el nivel 1
cause-nes-needs-frames = la caída suave, la autorrepetición y las esperas de tipo nes se miden en frames, así que necesitan tick = "nes_frame" o "arcade_frame"
cause-garbage-fills-board = la basura llenaría el tablero: muestra menos filas que la altura del tablero
cause-no-garbage-to-clear = la meta es limpiar la basura, pero no hay basura
cause-goal-level = la meta debe ser un nivel al que se pueda subir desde el inicial
cause-time-needs-goal = para clasificar por tiempo hace falta una meta de líneas, nivel, basura, limpiezas, ataque, combo o piezas
cause-level-lines = cada nivel debe pedir más líneas que el anterior
cause-last-level = el último nivel no puede ser menor que el primero ni que la meta
cause-only-bag = solo randomizer = "bag" usa bolsas
cause-clears-needed = este campo cuenta las limpiezas pedidas, así que hay que indicar alguna, como en `goal.clears = ["T-spin double"]`
cause-clear-impossible = una de las limpiezas pedidas necesita una pieza que este modo no tiene o un spin que no reconoce
cause-garbage-with-walls = el agujero de la basura podría quedar en una pared, así que un tablero con paredes no puede recibir basura
cause-pieces-in-walls = las piezas aparecerían dentro de las paredes
cause-nes-quirks = nes_quirks necesita la caída suave y las esperas de tipo nes, y que no haya paredes: pon `nes_quirks = false`
cause-zone-meter = el medidor nunca tendría carga suficiente para abrir la zona
cause-zone-fall-timer = la zona detiene el temporizador de caída, así que este no puede ser lo que fija las piezas
cause-zone-floor = la zona guarda sus filas en el suelo, así que no se puede combinar con basura, paredes ni un bis
cause-encore-needs = un bis necesita un nivel como meta, cuatro filas ocultas, espacio para piezas del doble de tamaño y que no haya basura ni paredes

## Causes: pieces, kicks and start positions

cause-piece-too-wide =
    la pieza { $letter } mide { $size } de ancho, y el tablero solo tiene { $width ->
        [one] { $width } columna
       *[other] { $width } columnas
    }
cause-piece-outside = la pieza { $letter } aparecería con un bloque en la columna { $x }, fila { $y }, fuera del tablero de { $width } × { $rows }: cambia `spawn` o añade filas ocultas
cause-piece-twice = la pieza { $letter } está dos veces en la lista
cause-piece-no-picture = la pieza { $letter } no tiene dibujo: añade `states` en [shapes.{ $table }]
cause-piece-name = el nombre de una pieza es una letra de la A a la Z, no `{ $letter }`
cause-no-pieces = un modo necesita al menos una pieza, como en `pieces = "IOT"`
cause-state-count = una pieza tiene 1, 2 o 4 orientaciones, no { $count }
cause-states-differ = todas las orientaciones deben tener un cuadro del mismo tamaño y el mismo número de bloques
cause-state-not-square =
    "{ $text }" debe ser un cuadrado de { $most ->
        [one] { $most } fila
       *[other] { $most } filas
    } como máximo, con / entre las filas
cause-state-marks = "{ $text }" solo puede contener los signos # y . y /, no `{ $mark }`
cause-state-empty = "{ $text }" no tiene ningún bloque
cause-kicks-owner = los kicks van bajo la letra de una pieza, `bar` o `all`, como en `kick_table.all.0R`
cause-turn-name = un giro se indica con dos de las orientaciones 0, R, 2 y L, como `0R` o `02`, o con `any`
cause-turn-tests =
    un giro puede probar como máximo { $most ->
        [one] { $most } desplazamiento
       *[other] { $most } desplazamientos
    }
cause-not-modes-piece = `{ $letter }` no es una de las piezas de este modo ({ $letters })
cause-long-queue =
    supera el límite de { $most ->
        [one] { $most } pieza
       *[other] { $most } piezas
    }
cause-board-rows =
    tiene { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    }, pero este modo tiene { $height }
cause-row-cells =
    la fila en y = { $y } tiene { $cells ->
        [one] { $cells } celda
       *[other] { $cells } celdas
    } en vez de { $width }
cause-board-mark = `{ $mark }` no es `.`, `#` ni la letra de una pieza
cause-cell-taken = la celda [{ $x },{ $y }] está fuera del tablero o ya tiene un bloque
cause-cells-not-piece = las celdas no forman la pieza { $letter } con orientación { $facing }
cause-conveyor-size =
    el modo Cintas tiene { $lanes ->
        [one] { $lanes } cinta
       *[other] { $lanes } cintas
    } de { $cells ->
        [one] { $cells } celda
       *[other] { $cells } celdas
    }
cause-round-seats = una ronda necesita un modo versus y de 2 a { $most } lugares

## Causes: replays, links and backups

cause-not-ours = no es un archivo ni un link de Stackwell
cause-wrong-kind = es un archivo de Stackwell de otro tipo
cause-newer-file = se creó con una versión más nueva de Stackwell (formato { $format }), y esta no puede leerlo
cause-cut-off = le falta el final
cause-damaged = está dañado
cause-damaged-because = está dañado: { $cause }
cause-bad-rules = sus reglas no se pueden usar: { $cause }
cause-bad-start = su posición inicial no se puede usar: { $cause }
cause-result-differs = el resultado guardado no coincide con el que dan sus jugadas
cause-over-kib = supera el límite de { $size } KiB
cause-over-mib = supera el límite de { $size } MiB
cause-over-pieces = supera el límite de 3 millones de piezas y filas de basura
cause-over-commands = supera el límite de 4 millones de pulsaciones y otras acciones
cause-over-day = supera el límite de 24 horas de juego
cause-over-edits = supera el límite de 100{ "\u00A0" }000 ediciones del tablero
cause-over-computing = exige más cálculo del que se permite a una repetición de esa duración
cause-over-setup = supera el límite de 2 MiB para la configuración de una partida
cause-over-round-setup = supera el límite de 64 KiB para la configuración de una ronda de más de dos jugadores
cause-over-sides = supera el límite de 64 jugadores

## Causes: stored files, skins and dialogs

cause-gone = ya no existe
cause-newer-format = el formato { $format } es de una versión más nueva de Stackwell
cause-newer-settings = el archivo de ajustes es de una versión más nueva de Stackwell, así que queda intacto
cause-unusable-file = { $file } está dañado o es de una versión más nueva de Stackwell, así que queda intacto
cause-no-longer-toml = el archivo del modo ya no está en formato TOML
cause-skin-not-png = una skin debe ser una imagen PNG
cause-skin-too-large = una skin puede ocupar 4 MiB como máximo
cause-skin-damaged = la imagen está dañada: { $cause }
cause-skin-shape = una skin es una fila de 1, 7 u 8 cuadrados de 8 a 256 píxeles de alto, y esta imagen mide { $width } × { $height }
cause-skin-invisible = el cuadrado { $number } es casi transparente, así que sus bloques no se verían
cause-no-dialog-drop = no hay un selector de archivos instalado: instala zenity o suelta el archivo en la ventana
cause-no-dialog-start = no hay un selector de archivos instalado: instala zenity o inicia el juego con el archivo, como en `stackwell FILE`
cause-no-paths = una página web no puede leer un archivo a partir de su ruta
cause-write-cancelled = El navegador canceló el guardado
cause-not-built-in = { $file } no viene incluido en esta copia del juego

## Causes: files from TETR.IO

cause-ttc-too-large = supera el límite de { $size } KiB para un archivo de ajustes
cause-ttc-not-json = no está en formato JSON, el de los archivos .ttc: { $cause }
cause-file-cut-short = termina demasiado pronto, como si no se hubiera guardado entero
cause-file-unreadable-past = no se puede leer a partir de la línea { $line }, columna { $column }
cause-ttc-no-handling = le falta `handling`, que siempre está en los ajustes de TETR.IO
cause-ttc-not-number = `handling.{ $field }` debe ser un número
cause-not-ttr = no es una repetición de TETR.IO: { $cause }
cause-ttr-no-data = no contiene `replay` ni `data`
cause-ttr-no-rounds = no contiene ninguna ronda
cause-ttr-no-options = a una partida le faltan las opciones
cause-ttr-no-results = a una partida le faltan los resultados
cause-ttr-no-handling = a una partida le faltan los ajustes de manejo
cause-over-rounds = supera el límite de 200 rondas
cause-over-six-hours = supera el límite de seis horas de juego
cause-over-moves = supera el límite de un millón de movimientos en una partida
cause-differs-pieces =
    las jugadas dan { $ours ->
        [one] { $ours } pieza
       *[other] { $ours } piezas
    }, pero el archivo indica { $stored }
cause-differs-lines =
    las jugadas dan { $ours ->
        [one] { $ours } línea
       *[other] { $ours } líneas
    }, pero el archivo indica { $stored }
cause-differs-attack =
    las jugadas dan { $ours ->
        [one] { $ours } fila
       *[other] { $ours } filas
    } de ataque, pero el archivo indica { $stored }
cause-differs-board = el tablero final no coincide con el del archivo
cause-unsupported-options = no se pueden importar partidas de TETR.IO con estas opciones ({ $cause })
cause-unsupported = no se pueden importar partidas de TETR.IO con { $cause }
cause-with-quick-play = el modo Quick Play (`zenith`)
cause-with-start-blocks = bloques en el tablero al empezar
cause-with-unnumbered-attacks = ataques sin número de identificación
cause-with-players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    } en una ronda
cause-with-different-boards = piezas o tableros distintos para cada jugador
cause-with-kick-table = la tabla de kicks `{ $word }`
cause-with-randomizer = la secuencia de piezas `{ $word }`
cause-with-spins = la regla de spins `{ $word }`
cause-with-combo-table = la tabla de combos `{ $word }`
cause-with-garbage-blocking = la regla de bloqueo de basura `{ $word }`
cause-with-garbage-entry = la regla de entrada de basura `{ $word }`
cause-with-rounding = el redondeo de ataques `{ $word }`
cause-with-survival = el modo de supervivencia `{ $word }`
cause-with-version = la versión { $version } de las reglas
cause-with-board = un tablero de { $width } × { $height }
cause-with-delay = una espera antes de cada pieza o al limpiar líneas
cause-with-messiness = agujeros de basura que cambian de lugar con una frecuencia distinta de la habitual
cause-with-wide-holes = agujeros de basura más anchos
cause-with-growing-cap = un límite creciente para la basura que sube de una vez
cause-with-garbage-phase = una fase de basura
cause-with-lives = vidas extra
cause-with-master-levels = niveles de maestro
cause-with-infinite-movement = movimiento infinito
cause-with-infinite-hold = reserva infinita
cause-with-map = un mapa personalizado

## Causes: fumens and set-ups

cause-not-fumen = no es un fumen: su código debe empezar con v115@
cause-fumen-older = este fumen es de una versión antigua ({ $version }); solo se pueden leer v110 y v115
cause-fumen-unknown = este fumen es de una versión desconocida ({ $version }); solo se pueden leer v110 y v115
cause-fumen-damaged = este fumen está dañado en la página { $page }: { $cause }
cause-fumen-character = { $mark } no es un carácter válido en un fumen
cause-fumen-piece-outside = la pieza está fuera del tablero
cause-fumen-long-field = el tablero tiene demasiadas celdas
cause-fumen-no-colour = una celda del tablero no tiene un color válido
cause-fumen-over-size = este fumen supera el límite de 1 MiB
cause-fumen-over-pages = este fumen supera el límite de 20{ "\u00A0" }000 páginas
cause-fumen-over-comments = este fumen supera el límite de 16 MiB de comentarios
cause-fumen-page-count =
    un fumen tiene de 1 a { $most ->
        [one] { $most } página
       *[other] { $most } páginas
    }, no { $count }
cause-fumen-most-pages =
    un fumen admite como máximo { $most ->
        [one] { $most } página
       *[other] { $most } páginas
    }
cause-fumen-long-comment =
    página { $page }: su comentario supera el límite de { $most ->
        [one] { $most } carácter
       *[other] { $most } caracteres
    }; un espacio o un signo de puntuación cuenta como 3, y un carácter ajeno a Latin-1, como 6
cause-fumen-would-be-large = el fumen superaría el límite de 1 MiB
cause-fumen-not-standard = un fumen solo admite el tablero estándar y sus siete piezas
cause-fumen-rows =
    un fumen tiene { $most ->
        [one] { $most } fila
       *[other] { $most } filas
    }, y este tablero tiene { $rows }
cause-no-page = no hay ninguna página
cause-page-empty = la página no tiene ninguna pieza ni bloques del color de una pieza
cause-set-up-too-large =
    la construcción supera el límite de { $most ->
        [one] { $most } pieza
       *[other] { $most } piezas
    }
cause-set-up-colour = los bloques del color de la { $letter } no forman piezas { $same }
cause-set-up-orders =
    las formas de ordenar las piezas de la construcción superan el límite de { $most ->
        [one] { $most } posición
       *[other] { $most } posiciones
    }
cause-set-up-impossible = no hay ningún orden que permita poner todas las piezas en su lugar

## Causes: the solver and the coach

cause-pattern-lines =
    las líneas del patrón deben ser igual de largas, pero una tiene { $first ->
        [one] { $first } pieza
       *[other] { $first } piezas
    } y otra tiene { $other }
cause-pattern-listed =
    supera el límite de { $most ->
        [one] { $most } cola
       *[other] { $most } colas
    } para un patrón de varias líneas
cause-pattern-empty = el patrón no tiene piezas: prueba *p7 o una cola como TIOL
cause-pattern-take =
    `p{ $count }` debe tomar de 1 a { $most ->
        [one] { $most } pieza
       *[other] { $most } piezas
    }
cause-pattern-too-large =
    el patrón supera el límite de { $pieces ->
        [one] { $pieces } pieza
       *[other] { $pieces } piezas
    } y { $queues ->
        [one] { $queues } cola
       *[other] { $queues } colas
    }
cause-pattern-mark = { $mark } no es una de las piezas { $letters }, ni `*`, ni un conjunto como [SZO]
cause-pattern-open = hay un `[` sin cerrar
cause-pattern-twice = la pieza { $letter } está dos veces en un mismo conjunto
cause-pattern-empty-set = hay un conjunto sin piezas
cause-pattern-short =
    el tablero necesita { $needed ->
        [one] { $needed } pieza
       *[other] { $needed } piezas
    }, y el patrón solo tiene { $count }
cause-solver-blocks =
    los bloques deben estar dentro de las filas que se van a limpiar: de 1 a { $most ->
        [one] { $most } fila
       *[other] { $most } filas
    } de 10 celdas
cause-solver-cells =
    en { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    } hay { $cells ->
        [one] { $cells } celda vacía, que no se puede
       *[other] { $cells } celdas vacías, que no se pueden
    } llenar con piezas de cuatro bloques
cause-solver-rows =
    { $rows ->
        [one] { $rows } fila supera
       *[other] { $rows } filas superan
    } el límite de { $most } para un perfect clear
cause-solver-not-standard = el buscador necesita el tablero, las piezas y los kicks estándar
cause-solver-stopped = se interrumpió la búsqueda
cause-solver-solutions = hay más soluciones de las que se pueden mostrar: el límite es { $most }
cause-solver-choices = entre todas las colas, las soluciones superan el límite de { $most }
cause-solver-steps = la búsqueda supera el límite de cuatro mil millones de pasos por cola
cause-solver-listing =
    mostrar todos los perfect clears de { $count ->
        [one] { $count } pieza
       *[other] { $count } piezas
    } supera el límite de búsqueda por cola. Limpia menos filas, llena parte del tablero o solo cuenta las colas
cause-review-not-standard = solo se pueden analizar partidas en el tablero estándar y con las siete piezas habituales
cause-review-mission = este modo pide ciertos tipos de limpieza, y el entrenador no los busca al jugar
cause-not-judged = esa pieza no se valoró
cause-no-falling-blocks = en este modo no caen bloques
cause-no-gold = el bot de demostración no ganó el oro en "{ $stage }"
cause-no-stage = no existe la etapa "{ $stage }"
cause-beyond-calendar = la fecha queda fuera del calendario

## Causes: work in the background

cause-no-answer = no hubo respuesta
cause-no-task = no existe la tarea `{ $task }`
cause-worker-not-started = no se pudo iniciar una parte del juego
cause-worker-not-fetched = no se pudo descargar una parte del juego ({ $cause })
cause-http-status = código HTTP { $code }

## Causes: why a bot forfeits

cause-bot-desktop-only = solo se puede jugar contra otro bot en la versión de escritorio
cause-bot-not-standard = el protocolo de bots necesita el tablero estándar, con reserva
cause-bot-cannot-play = no puede jugar este modo
cause-bot-no-piece = no tenía ninguna pieza
cause-bot-no-move = no tenía ninguna jugada
cause-bot-offered-none = no propuso ninguna jugada
cause-bot-illegal = hizo una jugada no permitida: { $letter } con orientación { $facing } en ({ $x }, { $y })
cause-bot-open-quote = su comando tiene comillas sin cerrar
cause-bot-no-command = su comando está vacío
cause-bot-not-started = no se pudo iniciar `{ $program }`: { $cause }
cause-bot-hung = dejó de responder: no envió `{ $message }` en { $seconds } s
cause-bot-died = se cerró antes de enviar `{ $message }`
cause-bot-long-line = envió demasiados datos: una línea de texto supera el límite de 1 MiB
cause-bot-many-lines =
    envió demasiados datos: { $count ->
        [one] { $count } línea
       *[other] { $count } líneas
    } de texto y ningún `{ $message }`
cause-bot-no-message = envió una línea de texto que no es un mensaje válido ({ $cause }): { $text }
cause-bot-refused = se negó a jugar: { $text }

## Causes: hosting a room

cause-cannot-listen = no se pueden recibir conexiones en { $address }: { $cause }
cause-database = la base de datos: { $cause }
cause-database-newer = la base de datos no se puede actualizar, y quizá sea de una versión más nueva de Stackwell: { $cause }
cause-database-unreadable = la base de datos contiene algo que esta versión no puede leer: { $cause }

## Causes: from libraries and systems

cause-os-not-found = El archivo o la carpeta no existe (error del sistema { $code })
cause-os-permission = Permiso denegado (error del sistema { $code })
cause-os-not-permitted = Operación no permitida (error del sistema { $code })
cause-os-disk-full = No queda espacio en el disco (error del sistema { $code })
cause-os-quota = Se agotó el espacio de disco que tienes asignado (error del sistema { $code })
cause-os-read-only = El disco es de solo lectura (error del sistema { $code })
cause-os-address-in-use = La dirección de red ya está en uso (error del sistema { $code })
cause-os-address-unavailable = Esa dirección de red no está disponible en este dispositivo (error del sistema { $code })
cause-os-is-directory = Es una carpeta, no un archivo (error del sistema { $code })
cause-os-not-directory = Una parte de la ruta no es una carpeta (error del sistema { $code })
cause-os-exists = El archivo ya existe (error del sistema { $code })
cause-os-input-output = Falló la lectura o la escritura (error del sistema { $code })
cause-windows-no-file = No se encuentra el archivo (error del sistema { $code })
cause-windows-no-path = No se encuentra la ruta (error del sistema { $code })
cause-windows-denied = Acceso denegado (error del sistema { $code })
cause-windows-disk-full = No hay espacio suficiente en el disco (error del sistema { $code })
cause-windows-read-only = El disco está protegido contra escritura (error del sistema { $code })
cause-windows-in-use = Otro programa está usando el archivo (error del sistema { $code })
cause-windows-address-in-use = Esa dirección de red y ese puerto ya están en uso (error del sistema { $code })
cause-windows-no-program = no se encuentra el programa
cause-end-of-file = el archivo termina antes de lo esperado
cause-toml-unquoted = el texto debe ir entre comillas en `{ $excerpt }`
cause-toml-open-double = faltan las comillas de cierre `"` en `{ $excerpt }`
cause-toml-open-single = falta la comilla de cierre `'` en `{ $excerpt }`
cause-toml-no-opening-quote = faltan las comillas de apertura { $mark } en `{ $excerpt }`
cause-toml-no-value = tras el nombre del campo faltan `=` y un valor en `{ $excerpt }`
cause-toml-empty-key = falta el nombre del campo (letras, números, `-` o `_`) en `{ $excerpt }`
cause-toml-bad-key = el nombre de un campo sin comillas solo admite letras de la A a la Z, números, `-` y `_`, en `{ $excerpt }`
cause-toml-duplicate = hay un campo repetido en `{ $excerpt }`
cause-toml-trailing = sobra texto al final de `{ $excerpt }`: pásalo a otra línea o pon `#` delante si es un comentario
cause-toml-open-table = falta `]` para cerrar el nombre de la tabla en `{ $excerpt }`
cause-toml-open-tables = falta `]` para cerrar el nombre de la lista de tablas en `{ $excerpt }`
cause-toml-open-array = falta `]` para cerrar la lista en `{ $excerpt }`
cause-toml-open-inline = falta `{ "}" }` para cerrar la tabla en `{ $excerpt }`
cause-toml-missing-comma = falta una coma `,` entre los elementos de la lista en `{ $excerpt }`
cause-toml-extra-comma = a la lista le sobra una coma o le falta un valor en `{ $excerpt }`
cause-toml-extra-equals = sobra un `=` en `{ $excerpt }`
cause-toml-leading-zero = sobra un cero al principio del número en `{ $excerpt }`
cause-toml-mantissa = faltan dígitos antes del punto decimal en `{ $excerpt }`
cause-toml-fraction = faltan dígitos después del punto decimal en `{ $excerpt }`
cause-toml-overflow = el número es demasiado grande en `{ $excerpt }`
cause-toml-boolean = hay un valor no válido en `{ $excerpt }`: escribe `{ $word }` o, si es un texto, ponlo entre comillas
cause-toml-float = una palabra de `{ $excerpt }` se tomó por el número `{ $word }` mal escrito: si es un texto, ponla entre comillas
cause-toml-escape = en `{ $excerpt }`, tras la barra invertida debe ir uno de estos caracteres: { $marks }
cause-toml-unicode = tras una barra invertida y u o U debe ir el código hexadecimal completo de un carácter, en `{ $excerpt }`
cause-toml-extend = un campo que ya tiene un valor de tipo { $type } se usa también como tabla en `{ $excerpt }`
cause-json-at = { $cause } en la línea { $line }, columna { $column }
cause-json-end-in-value = el archivo termina sin completar un valor
cause-json-end-in-string = el archivo termina en medio de un texto
cause-json-end-in-list = el archivo termina en medio de una lista
cause-json-end-in-object = el archivo termina en medio de un grupo de campos
cause-json-value = se esperaba un valor
cause-json-ident = se esperaba true, false o null
cause-json-colon = falta `:`
cause-json-list-comma = falta `,` o `]`
cause-json-object-comma = falta `,` o `{ "}" }`
cause-json-key = el nombre del campo debe ir entre comillas
cause-json-number = hay un número no válido
cause-json-trailing-comma = sobra una coma final
cause-json-trailing = sobran caracteres tras los datos
cause-json-missing-field = falta el campo `{ $field }`
cause-json-type = tipo de valor incorrecto en la línea { $line }, columna { $column }: hay { $found } en vez de { $wanted }
cause-json-bad-value = valor no válido en la línea { $line }, columna { $column }: hay { $found } en vez de { $wanted }
cause-browser-quota = El almacenamiento del navegador está lleno
cause-browser-quota-transaction = No queda espacio suficiente en el almacenamiento del navegador
cause-browser-quota-exceeded = El almacenamiento del navegador está lleno
cause-browser-fetch = La descarga falló
cause-browser-network = La descarga falló por un error de red
cause-browser-load = La descarga falló
