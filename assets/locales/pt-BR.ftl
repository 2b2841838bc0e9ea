# Stackwell in Brazilian Portuguese. Model-made: no native speaker has reviewed it.

language-name = Português (Brasil)

## How numbers and dates are written

number-thousands = .
number-decimal = ,
date-and-time =
    { $day } { $month ->
        [1] jan
        [2] fev
        [3] mar
        [4] abr
        [5] mai
        [6] jun
        [7] jul
        [8] ago
        [9] set
        [10] out
        [11] nov
       *[12] dez
    } { $year }, { $hour }:{ $minute }

## Screens. Each is a page's title and the button that opens it.

screen-title = Início
screen-modes = Modos
screen-more-modes = Mais modos
screen-custom = Do seu jeito
screen-countdown = Prepare-se
screen-playing = Jogando
screen-paused = Em pausa
screen-over = Fim de jogo
screen-replay = Replay
screen-share = Continuar ou enviar
screen-open = Abrir link ou arquivo
screen-records = Recordes
screen-progress = Progresso
screen-history = Histórico
screen-unfinished = Partidas pendentes
screen-settings = Ajustes
screen-handling = Resposta
screen-bindings = Teclas e controle
screen-touch = Toque
screen-touch-layout = Posição e tamanho
screen-sound = Som
screen-display = Tela e acessibilidade
screen-effects = Efeitos
screen-blocks = Blocos e skins
screen-data = Backup e exportação
screen-train = Treinar
screen-set-up = Criar e compartilhar
screen-positions = Posições e puzzles
screen-fumen = Fumen
screen-review = Análise
screen-review-piece = Peça por peça
screen-insights = Hábitos
screen-imported = Importadas
screen-clears = Chance de perfect clear
screen-opener-quiz = Qual abertura serve?

## Buttons and small words

play = Jogar
pause = Pausar
resume = Retomar
continue = Continuar
daily = Diário
restart = Reiniciar
retry = De novo
menu = Menu
end-game = Encerrar
quit = Sair
back = Voltar
watch = Assistir
copy-link = Copiar link
save-file = Salvar arquivo
delete = Excluir
reset = Restaurar padrão
confirm = Repita para confirmar
on = Sim
off = Não
instant = Instantâneo
page = Página

## Modes

group-modern = Modernos
group-challenge = Desafios
group-training = Uma técnica
group-retro = Console e arcade
group-simple = Simples
group-other = Algo diferente
group-custom = Seus modos
about-more-modes = Desafios, treinos, regras de console e arcade, e Esteiras.
mode-marathon = Maratona
how-to-clear = Preencha uma linha de parede a parede para limpá-la.
about-marathon = Limpe 150 linhas, cada vez mais rápido.
mode-sprint = Sprint
about-sprint = Limpe as linhas o mais rápido que puder.
mode-ultra = Ultra
about-ultra = Pontue ao máximo em dois minutos.
mode-dig = Escavar
about-dig = Abra caminho pelas linhas de lixo.
mode-zen = Zen
about-zen = Sem fim, no seu ritmo. Bater no teto só esvazia o tabuleiro.
mode-versus = Versus
about-versus = Enterre o bot ou um amigo no lixo.
mode-league = Liga
about-league = Versus com regras competitivas atuais: all-spins, surge e combos que multiplicam.
mode-blitz = Blitz
about-blitz = Dois minutos para pontuar: o nível multiplica os pontos e acelera o jogo.
mode-survival = Resistência
about-survival = O lixo não para de subir. Aguente o quanto puder.
mode-zone = Zona
about-zone = Maratona com medidor. Use-o para parar o tempo e limpar várias linhas de uma vez.
mode-invisible = Invisível
about-invisible = Os blocos somem ao travar. Jogue de memória.
mode-death = Morte
about-death = 20G da primeira peça ao nível 1300, contra o relógio.
mode-combo = Combo
about-combo = Um poço de largura 4. Depois de começar, limpe com cada peça.
mode-tsd = T-spins duplos
about-tsd = Faça quantos puder. Qualquer outra limpeza encerra a partida.
mode-perfect = Perfeito
about-perfect = Esvazie o tabuleiro várias vezes, com até dez peças por vez.
mode-classic = Clássico
about-classic = As regras de console de 1989, frame a frame.
mode-master = Mestre
about-master = Suba ao nível 999 do arcade, com 20G, e ganhe um grau.
mode-paper = Papel
about-paper = Uma folha em branco e uma linha por segundo. A peça solta ainda desliza.
mode-rush = Correria
about-rush = Cada peça cai mais rápido que a anterior.
mode-tower = Torre
about-tower = Vinte e cinco linhas, com a grade à mostra.
mode-wide = Largo
about-wide = Dezoito colunas e seis peças.
mode-conveyor = Esteiras
about-conveyor = Arraste fichas entre esteiras até juntar quatro de uma cor.
your-best = Seu recorde: { $value }
earlier-best = Seu recorde na revisão { $revision } das regras: { $value }
race-best = Desafiar recorde
terms-slowed = Vel. { $value }%
terms-revision = Revisão { $value }
terms-played-on = Continuada
terms-known-pieces = Peças já vistas
terms-altered = Alterada
terms-imported = Importada

## A mode's options: option-FIELD names one, choice-FIELD-VALUE one value, and unit-FIELD any other value.

option-goal-lines = Meta
choice-goal-lines-0 = Sem fim
unit-goal-lines =
    { $value ->
        [0] { $value } linhas
        [one] { $value } linha
       *[other] { $value } linhas
    }
option-goal-seconds = Tempo limite
choice-goal-seconds-0 = Sem limite
unit-goal-seconds = { $value } s
option-levels-start = Nível inicial
unit-levels-start = Nível { $value }
option-kicks = Rotação
choice-kicks-srs = SRS
choice-kicks-srs-plus = SRS+
choice-kicks-ars = Arcade
choice-kicks-none = Sem kicks
choice-kicks-list = Kicks próprios
choice-kicks-table = Tabela própria
option-garbage-rows = Lixo
choice-garbage-rows-0 = Sem lixo
unit-garbage-rows =
    { $value ->
        [0] { $value } linhas
        [one] { $value } linha
       *[other] { $value } linhas
    }
option-garbage-rise-every-ms = Sobe uma linha
choice-garbage-rise-every-ms-3000 = A cada 3 s
choice-garbage-rise-every-ms-2000 = A cada 2 s
choice-garbage-rise-every-ms-1000 = A cada 1 s
option-vanish-after-ms = Os blocos somem
choice-vanish-after-ms-5000 = Após 5 s
choice-vanish-after-ms-1667 = Após 1,7 s
choice-vanish-after-ms-1000 = Após 1 s
choice-vanish-after-ms-333 = Após 0,3 s
choice-vanish-after-ms-0 = Na hora
option-vanish-falling-piece = Peça em queda
choice-vanish-falling-piece-false = Peça visível
choice-vanish-falling-piece-true = Peça oculta
option-gravity-row-ticks = Gravidade
choice-gravity-row-ticks-0 = Sem gravidade
choice-gravity-row-ticks-rising = Crescente
choice-gravity-row-ticks-instant = Instantânea
unit-gravity-row-ticks = { $value } ms/linha
option-pace = Ritmo
choice-pace-relaxed = Tranquilo
choice-pace-fast = Rápido
choice-pace-challenge = Desafio
option-board-width = Largura
option-board-height = Altura
option-locking-delay = Travar após
choice-locking-delay-fall = Sem espera
unit-locking-delay = { $value } ms
option-previews = Próximas peças
option-hold = Reserva
choice-hold-true = Sim
choice-hold-false = Não
option-ghost = Peça fantasma
choice-ghost-on = Com fantasma
choice-ghost-off = Sem fantasma
choice-ghost-below-level-100 = Até o nível 100
option-randomizer = Sequência
choice-randomizer-bag = Bag
choice-randomizer-uniform = Aleatória
choice-randomizer-history = Arcade
choice-randomizer-nes = Console
custom-base = Partir de
custom-unchanged = { $value } (original)
custom-name = Nome
custom-unnamed = Meu modo
custom-name-taken = Você já tem um modo com esse nome. Escolha outro nome ou edite esse modo.
custom-save = Salvar
custom-play = Salvar e jogar
rules = Regras
edit-mode = Editar ou renomear

## The HUD. Labels here have little room.

hold = Reserva
next = Próxima
rival = Fantasma
figure-score = Pontos
figure-level = Nível
figure-lines = Linhas
figure-time = Tempo
figure-exact-time = Tempo
figure-time-left = Tempo rest.
figure-lines-left = Linhas rest.
figure-garbage-left = Lixo rest.
figure-pieces = Peças
figure-pieces-per-second = Peças/s
figure-keys-per-piece = Teclas/peça
figure-quad-rate = % de quads
figure-drought = Seca
figure-grade = Grau
figure-fall-time = Queda
figure-accuracy = Precisão
figure-splits = Parciais
figure-sections = Seções
figure-piece-counts = Peças
figure-attack = Ataque
figure-attack-per-minute = Ataque/min
figure-attack-per-piece = Ataque/peça
figure-back-to-back = B2B
figure-combo = Combo
figure-best-combo = Maior combo
figure-clears = Limpezas
figure-pieces-left = Peças rest.
figure-zone = Zona
wanted-spin-none = Normal
wanted-spin-mini = Mini spin
wanted-spin-full = Spin
figure-finesse-faults = Falhas de finesse
figure-finesse = Finesse
callout-lines-1 = Simples
callout-lines-2 = Duplo
callout-lines-3 = Triplo
callout-lines-4 = Quad
callout-lines-5 = Quíntuplo
callout-spin-mini = Mini { $value }-spin
callout-spin-full = { $value }-spin
callout-perfect-clear = Perfect clear
callout-back-to-back = Back-to-back
callout-combo = Combo { $value }
callout-chain = B2B × { $value }
callout-attack = Ataque { $value }
callout-cancelled = Bloqueio { $value }
callout-knockout = K.O.
callout-level = Nível { $value }
callout-encore = Bis: peças grandes
callout-zone-over = Fim da zona
callout-points-times = Pontos × { $value }
lane-opens-in = Esta esteira abre em { $value }
conveyor-lesson = Arraste fichas até juntar quatro da mesma cor. A branca é curinga. Não deixe a esteira do meio encher.

## For screen readers only

spoken-standing = Pontos: { $score }, linhas: { $lines }.
spoken-cell = Coluna { $column }, linha { $row }: { $content }
spoken-empty = vazia
spoken-grey = cinza
spoken-board = Um tabuleiro. Altura das colunas a partir da esquerda: { $value }.
spoken-move = A peça { $piece } ocupa as colunas { $left } a { $right }, da linha { $row } para cima.
spoken-piece = A peça { $value }
spoken-chart = Gráfico de { $name }, de { $first } a { $last }.
spoken-earned = Conquistado
spoken-not-earned = Ainda não conquistado

## Results and records

outcome-won = Conseguiu!
outcome-lost = Fim de jogo
outcome-resigned = Encerrada
failure-wrong-clear = Essa limpeza não era permitida
failure-combo-break = O combo quebrou
failure-too-much-attack = Ataque demais
failure-out-of-pieces = Sem peças
failure-too-slow = Faltou velocidade
result-lines =
    { $count ->
        [0] { $count } linhas
        [one] { $count } linha
       *[other] { $count } linhas
    }
new-best = Novo recorde
old-best = Recorde anterior: { $value }
result-spins = Spin
set-apart = { $value }: conta à parte dos seus recordes normais
accuracy-needed = Vencer exige { $value }% de precisão
chart-this-run = Esta partida
chart-best = Seu recorde
total-games = Partidas
total-time = Tempo de jogo
hours-and-minutes = { $hours } h { $minutes } min
bests = Melhores
tally =
    { $won ->
        [0] { $won } vitórias
        [one] { $won } vitória
       *[other] { $won } vitórias
    }, { $lost ->
        [0] { $lost } derrotas
        [one] { $lost } derrota
       *[other] { $lost } derrotas
    }
rounds-won = Vitórias
rounds-lost = Derrotas
rounds-drawn = Empates
games-charted =
    { $count ->
        [0] Em { $count } partidas
        [one] Em { $count } partida
       *[other] Em { $count } partidas
    }
no-games-yet = Termine uma partida e ela aparecerá aqui, com o replay.
no-unfinished-games = Não há partidas pendentes.
unfinished-note = Cada uma abre em pausa, onde você parou.

## Replays and sharing

scrubber = Posição no replay
step-back = Peça anterior
step-on = Próxima peça
play-on = Continuar daqui
race = Desafiar partida
gif-from = De
gif-to = Até
save-gif = Salvar GIF
paste-link = Cole aqui um link, um código ou um fumen
open-link = Abrir
open-file = Escolher arquivo
imported-note = Elas já estão no seu histórico e nunca contam como recordes. Escolha uma para assistir, analisar um dos lados ou tentar de novo a partir de qualquer peça.
imported-winner = { $value } venceu
imported-round = Rodada { $value }
imported-differs = Isto difere do resultado do arquivo. { $value }
imported-game = Importada do TETR.IO. As jogadas dão o resultado que consta no arquivo.
imported-game-differs = Esta importação não deu o resultado que consta no arquivo; a partir de algum ponto, não é a partida que foi jogada.
open-file-note = Um modo, um replay nosso ou do TETR.IO, uma skin, ajustes ou um backup. Você também pode soltar o arquivo nesta janela.
open-file-note-wayland = Um modo, um replay nosso ou do TETR.IO, uma skin, ajustes ou um backup. No Wayland, não dá para soltar arquivos nesta janela, então escolha aqui.

## Versus

you = Você
left-player = Jogador esq.
right-player = Jogador dir.
rule-set-versus = Padrão
rule-set-league = Liga
opponent = Rival
opponent-level = Bot nível { $value }
opponent-friend = Um amigo
opponent-program = Outro bot
about-level-1 = Lento e desajeitado. Para começar.
about-level-2 = Limpa linhas e às vezes solta uma peça no lugar errado.
about-level-3 = Já ataca, mas nunca reserva.
about-level-4 = Cerca de uma peça por segundo, com deslizes.
about-level-5 = Monta T-spins e mantém o back-to-back.
about-level-6 = Rápido, e raramente erra.
about-level-7 = Nunca erra e se salva escavando.
about-level-8 = Força total.
about-friend = Divida o teclado ou use controles: o primeiro joga à direita e o segundo, à esquerda. As teclas podem ser trocadas em Ajustes.
about-program = Um programa que usa o protocolo de bots (TBP). Ele roda neste computador, então use apenas um de confiança.
bot-command = Comando
bot-pace = Ritmo do bot
bot-pace-own = Pelo nível
unit-pace = { $value } peças/s
first-to = Rodadas a vencer
handicap = Desvantagem
handicap-none = Nenhuma
handicap-rows =
    { $rows ->
        [0] { $name }: { $rows } linhas de lixo
        [one] { $name }: { $rows } linha de lixo
       *[other] { $name }: { $rows } linhas de lixo
    }
round-yours = Você venceu a rodada
round-theirs = { $value } venceu a rodada
round-drawn = Empate
this-round = Esta rodada
match-yours = Você venceu a disputa!
match-theirs = { $value } venceu a disputa
next-round = Nova rodada
rematch = Revanche

## Online play, and several players at one machine

screen-party = De 2 a 4 jogadores
screen-online = Online
screen-identity = Código de acesso
screen-public-rooms = Salas públicas
screen-leaderboards = Rankings
screen-rounds = Suas rodadas
screen-room = Sala
screen-room-options = Opções e bots
screen-member = Jogador
screen-phrases = Diga algo
action-target = Trocar alvo
device-third = Versus, terceiro jogador
device-fourth = Versus, quarto jogador
player-number = Jogador { $value }
party-size = Jogadores
party-player = Ajustes de
party-name = Nome
party-no-pad = Nenhum
online-name = Seu nome
online-server = Endereço do servidor
make-room = Criar sala
quick-match = Duelo rápido
host-room = Hospedar nesta rede
room-link = Código ou link da sala
online-more = Mais
join = Entrar
invited-to = Convidaram você para a sala { $value }.
connecting = Conectando…
reconnecting = Reconectando…
cancel = Cancelar
looking-for-opponent = Procurando rival…
quick-match-note = Um duelo valendo rating, com regras da Liga, até três vitórias. Se sair depois do início, você perde.
unrated = Ainda sem rating
your-rating = Seu rating: { $value }
your-ping = Ping: { $value } ms
identity-note = Este servidor reconhece você por um código secreto, sem conta. Digite-o em outro aparelho para levar seu rating e suas partidas. Quem tiver o código pode jogar como você, por isso ele não entra nos backups.
show-code = Ver meu código
copy-code = Copiar código
recovery-code = Código de outro aparelho
restore-note = Este aparelho passará a ser esse jogador. Copie antes o código atual, se quiser voltar a usá-lo.
restore = Usar este código
refresh = Atualizar
list-failed = Não foi possível obter a lista.
no-public-rooms = Não há salas públicas agora. Crie uma e torne-a pública nas opções.
no-rounds-yet = Você ainda não jogou nenhuma rodada neste servidor.
no-leaders-yet = Ainda não há ninguém neste ranking.
room-of = Sala de { $value }
place-of = { $place }º lugar de { $count }
board = Ranking
board-sprint = Sprint
board-blitz = Blitz
board-daily = Desafio diário
board-rating = Duelo rápido
leaders-note = { $value }. O servidor distribui as peças e acompanha cada partida. Escolha uma para ver o replay.
run-unfinished = Só partidas completas entram no ranking.
run-too-late = Não valeu: chegou tarde demais ao servidor.
run-not-best = Seu recorde segue em { $value }º lugar no ranking.
run-best = { $value }º lugar no ranking!
room-code = Sala { $value }
room-first-to =
    { $value ->
        [0] Até { $value } vitórias
        [one] Até { $value } vitória
       *[other] Até { $value } vitórias
    }
room-locked = Trancada
room-public = Pública
room-players = Jogadores: { $value }
room-wins = Disputas { $matches } · Rodadas { $rounds }
invite-friends = Convidar amigos
invite-only-here = Este link só funciona neste computador.
ready = Pode começar
not-ready = Pronto: toque para esperar
ready-count = Prontos: { $ready } de { $count }
waiting-for-players = Esperando outro jogador
round-in-play = Rodada em andamento
next-round-in = Nova rodada em { $value }
saving-result = Salvando o resultado…
start-now = Começar já
stop-match = Parar a disputa
warm-up = Aquecer
warming-up = Aquecendo
watching = Vendo { $value }
waiting-for-others = Esperando os outros
round-goes-on = A rodada continua
give-up = Desistir da rodada
target-in-turn = Um por vez
target-payback = Revide
bot-name = Bot { $number }, nível { $level }
no-winner = Sem vencedor
member-not-ready = Não pronto
member-host = Anfitrião
member-ready = Pronto
member-watching = Assistindo
member-away = Sem conexão
member-left = Saiu
member-rating = Rating { $value }
team = Equipe
teams = Equipes
teams-none = Cada um por si
team-number = Equipe { $value }
only-watch = Só assistir
kick = Remover da sala
kick-note = Quem for removido só poderá voltar se você permitir nas opções da sala.
make-host = Tornar anfitrião
report = Denunciar
report-note = A denúncia envia ao operador do servidor o nome deste jogador e a última rodada dele aqui.
room-mode = Modo
room-seats = Vagas
list-room = Mostrar entre as salas públicas
lock-room = Não deixar mais entrar
forgive-kicked = Readmitir os removidos
room-bots = Bots: { $value }
bot-level = Nível
add-bot = Incluir bot
someone-says = { $name }: { $phrase }
phrase-hello = Olá!
phrase-good-luck = Boa sorte!
phrase-good-game = Bom jogo!
phrase-wow = Uau!
phrase-oops = Ops!
phrase-one-more = Mais uma?
phrase-wait = Um momento
phrase-thanks = Valeu!
phrase-bye = Tchau!
denial-other-version = O servidor usa outra versão do Stackwell. Recarregue a página ou atualize o jogo.
denial-bad-message = O servidor não entendeu o jogo.
denial-bad-name = O servidor não aceita esse nome.
denial-banned = O operador do servidor bloqueou seu acesso.
denial-replaced = Você se conectou em outra janela.
denial-too-fast = Foi muita coisa de uma vez. Espere um pouco.
denial-unavailable = O servidor não pode fazer isso agora. Tente de novo em breve.
denial-unreachable = O servidor não responde. Confira o endereço e sua conexão.
denial-no-such-room = Essa sala não existe neste servidor.
denial-no-such-replay = O servidor não tem mais esse replay.
denial-room-full = A sala está cheia.
denial-room-locked = A sala está trancada.
denial-kicked = O anfitrião removeu você da sala.
denial-not-host = Só o anfitrião pode fazer isso.
denial-too-few-players = Uma rodada precisa de dois lados. Convide um amigo ou inclua um bot.
denial-bad-mode = O servidor não aceita esse modo.
denial-mode-too-large = As regras desse modo passam do limite de 8 KiB por sala.
denial-match-cancelled = A disputa foi cancelada porque um jogador saiu. Nenhum rating mudou.
denial-queue-ban = Você faltou ao início de três disputas. Tente de novo em até meia hora.
denial-unrated = Este servidor não tem ratings nem rankings.
denial-host-left = O anfitrião fechou a sala.
notice-text = { $value }
notice-name-needed = Primeiro digite um nome.
notice-server-needed = Digite o endereço de um servidor ou entre pelo link de uma sala.
notice-server-stopping = O servidor está parando. A rodada em andamento ainda pode terminar.
notice-bad-invitation = Isso não é o link de uma sala nem o código dela, de seis letras e dígitos.
notice-bad-recovery-code = Um código de acesso tem 64 caracteres: dígitos e letras de A a F.
notice-code-copied = Código copiado. Mantenha-o em segredo.
notice-identity-restored = Este aparelho agora usa esse código em { $value }
notice-reported = O servidor recebeu sua denúncia.
notice-round-lost = Essa rodada foi interrompida ou acabou enquanto você estava fora.
notice-leave-room = Volte mais uma vez para sair da sala.
notice-close-room = Volte mais uma vez para fechar a sala para todos.
notice-leave-match = Volte mais uma vez para sair; você perderá a disputa.
notice-no-network = Este computador não está em nenhuma rede.
notice-cannot-host = Não é possível hospedar: { $value }
notice-no-web-build = Esta cópia não inclui a versão web, então seus amigos precisam do jogo para entrar.

## The review

review-progress = Analisando cada peça… { $value }%
review-accuracy = Precisão
review-mistakes = Erros
review-clean = Nenhum erro de verdade. Mandou bem!
review-cut =
    { $value ->
        [0] Só as primeiras { $value } peças foram analisadas.
        [one] Só a primeira peça foi analisada.
       *[other] Só as primeiras { $value } peças foram analisadas.
    }
review-mistake = Peça { $number }: { $reason }
review-yours = A sua
review-better = Melhor
review-better-hold = Melhor, com reserva
retry-here = Refazer daqui
review-timeline = Cada marca é uma peça: acertos para cima, erros para baixo. Escolha uma para abrir.
review-piece = Peça { $value }
review-falling = Peça
review-step = Jogada nas duas séries
review-choice = Opção { $value }
review-more-mistakes = Mais erros
review-time = Para onde foi o tempo
review-usual-piece = Peça típica
review-hesitations = Hesitações
review-took = Levou { $value } s.
review-wasted-keys =
    { $count ->
        [0] +{ $count } teclas
        [one] +{ $count } tecla
       *[other] +{ $count } teclas
    }
review-right-keys = Teclas mínimas: { $value }
review-only-drop = É só soltar
learn = Aprenda com seus erros
watch-graded = Assistir com avaliações
watch-from-here = Assistir daqui
next-mistake = Próximo erro
open-piece = Ver de perto
keep-short = Guardar
grade-great = Brilhante
grade-book = Abertura
grade-set-up = Preparação
grade-best = A melhor
grade-good = Boa
grade-inaccuracy = Imprecisão
grade-mistake = Erro
grade-blunder = Erro grave
praise-great = Uma grande limpeza na hora certa, ou um plano melhor que o do treinador.
praise-book = Parte de uma abertura, que é avaliada como um todo.
praise-set-up = Parecia arriscada, mas preparou o spin ou a limpeza que veio depois.
praise-best = O treinador não achou nada melhor.
praise-good = Quase tão boa quanto a jogada do treinador.
finding-lost-at = A partida desandou na peça { $number }, que { $reason }. A pilha não se recuperou mais.
finding-overwhelmed =
    Você não perdeu por uma jogada só: { $rows ->
        [0] subiram { $rows } linhas
        [one] subiu { $rows } linha
       *[other] subiram { $rows } linhas
    } de lixo { $pieces ->
        [0] nas suas últimas { $pieces } peças
        [one] na sua última peça
       *[other] nas suas últimas { $pieces } peças
    }.
finding-low-attack =
    Você atacou pouco: { $rows } em { $pieces ->
        [0] { $pieces } peças
        [one] { $pieces } peça
       *[other] { $pieces } peças
    }. Limpezas pequenas não enviam quase nada, então prepare T-spins e quads.
finding-habit =
    { $count ->
        [0] { $count } jogadas do tipo “{ $reason }” causaram
        [one] Uma jogada do tipo “{ $reason }” causou
       *[other] { $count } jogadas do tipo “{ $reason }” causaram
    } { $percent }% do custo dos seus erros.
finding-hesitations =
    Você hesitou em { $count ->
        [0] { $count } peças
        [one] uma peça
       *[other] { $count } peças
    }, o que custou { $seconds } s.
finding-finesse =
    { $count ->
        [0] { $count } falhas de finesse custaram
        [one] Uma falha de finesse custou
       *[other] { $count } falhas de finesse custaram
    } cerca de { $seconds } s.
finding-opener = Sua abertura: { $value }.
finding-great =
    Você achou { $count ->
        [0] { $count } jogadas brilhantes
        [one] uma jogada brilhante
       *[other] { $count } jogadas brilhantes
    }.
insights-waiting = Analisando suas partidas recentes. Restantes: { $value }.
insights-empty = Jogue algumas partidas no tabuleiro padrão, ou analise uma importada, e seus hábitos aparecerão aqui.
insights-imports = Uma partida importada conta depois que você analisa o seu lado.
insights-costliest = Seus hábitos mais custosos
insights-commonest = Seu hábito mais comum
insights-note = Escolha um para treinar com posições das suas partidas.
insights-no-habits = Nada chama a atenção.
insights-share = { $value }% do custo
insights-rate = { $value } a cada 100 peças
trend-rarer = diminuindo
trend-steady = estável
trend-commoner = aumentando
drill-faults = Treine suas falhas de finesse
aim-attack = A avaliação considera ataque e defesa, pelo que você podia ver na hora.
aim-score = A avaliação considera os pontos, pelo que você podia ver na hora.
aim-quads = A avaliação considera pilha segura e quads, pelo que você podia ver na hora.
aim-lines = A avaliação considera limpar linhas com poucas peças, pelo que você podia ver na hora.
aim-dig = A avaliação considera escavar com poucas peças, pelo que você podia ver na hora.
reason-tops-out = bate no teto
why-tops-out = Não deixa espaço para a próxima peça entrar.
reason-blocks-well = bloqueia o poço
why-blocks-well = As linhas ao lado da coluna livre estavam prontas para limpar, e agora ela está fechada.
reason-covers-hole = tampa um buraco
why-covers-hole = Uma linha com um vão tampado só é limpa depois que você escava até ele.
reason-missed-perfect-clear = perde um perfect clear
why-missed-perfect-clear = Esta peça podia ter esvaziado o tabuleiro.
reason-missed-spin-triple = perde um T-spin triplo
why-missed-spin-triple = Girando no encaixe, o T teria limpado três linhas.
reason-missed-spin-double = perde um T-spin duplo
why-missed-spin-double = Girando no encaixe, o T teria limpado duas linhas, valendo mais que um quad.
reason-missed-spin-single = perde um T-spin simples
why-missed-spin-single = Girando no encaixe, o T teria limpado uma linha com bônus.
reason-missed-quad = perde um quad
why-missed-quad = Quatro linhas estavam prontas para o I.
reason-spoils-slot = estraga um encaixe de T-spin
why-spoils-slot = O encaixe estava pronto e só faltava um T.
reason-buries-hole = enterra mais um buraco
why-buries-hole = Para chegar a um buraco, é preciso limpar todos os blocos acima dele.
reason-breaks-back-to-back = quebra o back-to-back
why-breaks-back-to-back = Uma limpeza pequena acaba com o bônus por emendar T-spins e quads.
reason-missed-clear = deixa de limpar uma linha
why-missed-clear = Limpar agora teria baixado a pilha.
reason-missed-slot = deixa de preparar um T-spin
why-missed-slot = A outra jogada monta um encaixe para girar um T.
reason-stacks-high = empilha alto demais
why-stacks-high = Uma pilha alta deixa menos tempo e menos espaço.
reason-jagged = deixa a superfície irregular
why-jagged = Menos peças cabem em degraus altos e vãos estreitos.
reason-fits-worse = atrapalha as próximas peças
why-fits-worse = Depois dela, as peças da fila ficam sem um bom lugar.
reason-missed-cancel = deixa o lixo entrar
why-missed-cancel = Havia um ataque pronto, que teria cancelado as linhas que subiram depois.
reason-missed-dig = perde a chance de escavar
why-missed-dig = A outra jogada já limpa uma linha de lixo.
reason-wastes-t = desperdiça um T
why-wastes-t = Na reserva, o T poderia ter rendido um spin.
reason-wastes-i = desperdiça um I
why-wastes-i = Na reserva, o I estaria lá quando você precisasse.
reason-burns-lines = queima linhas por quase nada
why-burns-lines = Essas linhas podiam ter virado um spin ou um quad.

## The practice room. Its tools have little room.

room = Treino livre
about-room = Desfazer, dicas e um tabuleiro para pintar.
find-clear = Buscar PC
paint = Pintar
start-painting = Pintar
paint-colour = Cor
room-note = Jogue à vontade ou pinte um tabuleiro. Pause para ajustar fila, gravidade e lixo, ou para compartilhar.
paint-note = Arraste para pintar, ou use as setas e Enter. Um bloco da mesma cor é apagado. Pause para ajustar a fila.
mirror = Espelhar
clear-board = Esvaziar
done = Pronto
skip = Pular
hint-hold = Reserve primeiro e depois ponha a peça no contorno branco.
hint-none = Daqui não há saída. Tente Desfazer.
clear-searching = Buscando um perfect clear…
clear-possible = Dá para fazer um perfect clear. Peças restantes: { $value }.
clear-possible-hold = Dá para fazer um perfect clear. Reserve primeiro. Peças restantes: { $value }.
clear-impossible = Daqui não há nenhum perfect clear ao alcance.
clear-unknown = A busca não chegou a uma conclusão.
clears-pattern = Filas
clears-count = Contar
clears-any-bag = Qualquer bag
clears-own = Sua fila
clears-note = *p4 são quatro peças quaisquer de uma bag, [SZO]p2 são duas dessas três, e cada letra é a própria peça.
clears-chance = destas filas podem esvaziar o tabuleiro
clears-counting = Contando… { $value }%
clears-listing = Buscando soluções… { $value }%
clears-failed = A busca parou: { $value }
clears-solutions = Soluções que juntas cobrem todas: { $value }
queue = Fila
queue-clear = Esvaziar a fila
queue-note = A primeira letra é a peça em queda. Depois da última vêm peças aleatórias.
gravity = Gravidade
feed-garbage = Mandar lixo ({ $value } em espera)
keep-or-share = Guardar/enviar
keep-position = Guardar posição
fumen-of-position = Posição em fumen
fumen-of-game = Partida em fumen
copy-fumen = Copiar em fumen
practise-here = Treinar daqui
play-from-page = Jogar desta página
drill-page = Treinar a montagem
position = Posição
puzzle = Puzzle
no-positions-yet = Guarde uma posição no Treino livre, ou um erro em uma análise, para ver aqui.
puzzle-note = Ache um bom lugar para esta peça.
puzzle-best = Tão boa quanto a jogada do treinador!
puzzle-good = É uma boa jogada.
puzzle-again = Ainda não: essa jogada { $value }. Desfaça e tente de novo, ou peça uma dica.
puzzle-own-note = Você errou aqui. Ache uma jogada melhor.
puzzle-once-more = Ainda não: essa jogada { $value }. Tente de novo ou peça uma dica.

## The trainers

lesson = Lição
about-lesson = Cinco minutos: de mover uma peça ao seu primeiro T-spin.
lesson-drop = O contorno mostra onde a peça deve ficar. Ela já está bem em cima: solte.
lesson-move = Leve cada peça para cima do contorno e solte.
lesson-line = Uma linha completa some. Preencha o vão.
lesson-turn = Gire a peça até ela ficar igual ao contorno.
lesson-stack = Mantenha a pilha plana, sem vãos embaixo. Coloque as três peças.
lesson-quad = Quatro linhas de uma vez valem muito mais que uma a uma. Ponha o I em pé e solte na coluna livre.
lesson-hold = Esta peça não cabe, mas a próxima sim. A reserva guarda uma peça para depois.
lesson-tuck = A queda suave desce a peça sem travá-la. Desça até o chão e deslize para baixo da beirada.
lesson-spin = Um T-spin! Gire uma vez à direita, desça o T no vão ao lado da beirada, gire à direita de novo e solte.
lesson-build = Agora monte um. Ponha o Z como telhado. Depois gire o T à esquerda, leve-o até o vão e desça. Gire à esquerda de novo e solte.
finesse = Finesse
about-finesse = Chegue a cada lugar com menos teclas.
finesse-task = Preencha o contorno só com estas teclas.
finesse-hold = { $value }, até a parede
openers = Aberturas
about-openers = Monte um início conhecido, até a segunda bag.
opener = Abertura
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
opener-mirrored = { $value }, espelhada
opener-task-spin = Preencha os contornos, usando a reserva se precisar. Deixe o spin do T para o fim.
opener-task-stack = Preencha os contornos, usando a reserva se precisar.
opener-task-clear = Preencha os contornos, usando a reserva se precisar. Depois esvazie o tabuleiro.
perfect-clears = Perfect clears
about-perfect-clears = Esvazie o tabuleiro. Toda fila tem solução.
clear-pieces = Peças restantes
clear-task =
    Esvazie o tabuleiro com { $value ->
        [0] { $value } peças
        [one] uma peça
       *[other] { $value } peças
    }. Pode usar a reserva.
streak = Série de { $value }
exercise-done = Muito bem!
slip-off-outline = Esse não era o contorno. De novo.
slip-no-spin = Ponha o T depois das outras peças e gire-o no encaixe. De novo.
slip-too-many-keys = Lugar certo, mas teclas demais. De novo.
slip-not-cleared = O tabuleiro não está vazio. De novo.
slip-cleared-early = Você limpou uma linha cedo demais. Ponha as outras peças antes.
quiz-note = Esta é sua primeira bag. Com a reserva, ela só monta uma destas, como no desenho ou espelhada.
quiz-wrong = Com esta bag não dá.
quiz-right = Isso, é esta!
quiz-right-mirrored = Isso, é esta, espelhada!
quiz-build = Montar
quiz-next = Outra fila

## The journey

screen-journey = Jornada
screen-stage = Fase
chapter-stacking = Empilhar bem
chapter-quads = Quads
chapter-speed = Velocidade
chapter-digging = Escavação
chapter-spins = T-spins
chapter-combos = Combos
chapter-triples = Triplos e cadeias
chapter-perfect = Perfect clears
chapter-openers = Aberturas
chapter-gravity = Gravidade alta
chapter-of-stage = Capítulo { $number }: { $name }
against-rival = vs { $value }
stage-open = Liberada
stage-closed = Bloqueada
stage-closed-note = Vença uma fase que leve até aqui para liberar esta.
stage-cleared = Fase concluída
stage-time-limit = Tempo limite: { $value }
stage-out-of-time = O tempo acabou
stages-cleared = Fases concluídas
stage-failed = Desta vez, não
next-stage = Próxima fase
map = Mapa
show-me = Ver como
tip-jammed = A esteira do meio emperrou. Tire fichas dela cedo, mesmo que ainda não combinem com nada.
tip-wrong-clear = Essa não era a limpeza que a fase pede. Guarde as linhas para a certa.
tip-combo-broke = Seu maior combo foi de { $value }. Antes de soltar, veja se a próxima peça ou a da reserva também limpa.
tip-no-spin = O T entrou sem spin. Desça-o ao lado do telhado e faça do giro o último movimento.
tip-buried =
    Seu rival enviou { $value ->
        [0] { $value } linhas
        [one] uma linha
       *[other] { $value } linhas
    } e você bateu no teto. Ataque enquanto o lixo espera, para cancelá-lo.
tip-covered-garbage =
    { $value ->
        [0] { $value } das suas peças tamparam
        [one] Uma das suas peças tampou
       *[other] { $value } das suas peças tamparam
    } um buraco do lixo. Empilhe longe do próximo buraco de que você precisa.
tip-covered-gaps =
    { $value ->
        [0] { $value } das suas peças tamparam
        [one] Uma das suas peças tampou
       *[other] { $value } das suas peças tamparam
    } um vão. Procure um lugar onde a peça assente bem, girando se precisar.
tip-no-hard-drop = Você não usou a queda rápida. Ela pousa a peça na hora e poupa segundos a cada vez.
tip-attack-short =
    { $value ->
        [0] Faltaram { $value } linhas
        [one] Faltou { $value } linha
       *[other] Faltaram { $value } linhas
    } de ataque. Um simples sozinho não envia nada; um duplo, uma linha; e um quad, quatro.
tip-lines-short =
    O tempo acabou faltando { $value ->
        [0] { $value } linhas
        [one] { $value } linha
       *[other] { $value } linhas
    }. Use o primeiro bom lugar que vir e não pare.
tip-no-hold = Você não usou a reserva. Ela tira do caminho uma peça ruim ou guarda uma boa para depois.
tip-out-of-pieces = Suas peças acabaram: esta fase permite { $value }. Veja as próximas e planeje antes de soltar a primeira.
tip-watch-demonstration = Assista à demonstração para ver um jeito de passar desta fase.

## The stages. In English each says what its file in assets/stages/ does. Rivals have names of their own.

mode-stage-first-lines = Para começar
about-stage-first-lines = Uma linha some quando fica cheia de parede a parede: solte cada peça no seu vão e limpe 4 linhas.
mode-stage-turn-to-fit = Gire e encaixe
about-stage-turn-to-fit = Gire cada peça até ela caber no vão abaixo e limpe 8 linhas.
mode-stage-stay-flat = Tudo plano
about-stage-stay-flat = Numa pilha plana cabe o que vier: limpe 6 linhas com quatro formas fáceis e poucas peças.
mode-stage-hold-it = Na reserva
about-stage-hold-it = A reserva guarda uma peça até você querer: deixe o T para o último vão e limpe 8 linhas.
mode-stage-leave-no-holes = Sem buracos
about-stage-leave-no-holes = Um vão tampado impede a linha de sumir: limpe 10 linhas com o mínimo de peças.
mode-stage-pebblit = Pebblit
about-stage-pebblit = Pebblit só limpa linhas: limpe duas ou mais de uma vez para atacar e envie 4 linhas primeiro.
mode-stage-first-quad = Primeiro quad
about-stage-first-quad = Quatro linhas de uma vez são um quad: preencha os dois vãos e ponha o I em pé na coluna livre.
mode-stage-keep-the-well = Cuide do poço
about-stage-keep-the-well = A coluna livre é seu poço: empilhe ao lado, nunca em cima, e faça 2 quads.
mode-stage-save-the-i = Guarde o I
about-stage-save-the-i = Só o I faz um quad: deixe-o na reserva até ter quatro linhas prontas e então use.
mode-stage-open-the-well = Abra o poço
about-stage-open-the-well = Um poço tampado não está perdido: limpe as linhas de cima e depois faça 2 quads.
mode-stage-paper-stop = No papel
about-stage-paper-stop = Papel não mostra a próxima peça: deixe lugar para cada forma enquanto limpa 5 linhas.
mode-stage-three-quads = Três quads
about-stage-three-quads = Empilhe nove colunas por igual e deixe a décima livre: faça 3 quads num tabuleiro vazio.
mode-stage-quadrel = Quadrel
about-stage-quadrel = Quadrel empilha alto e espera um I: ataque nessa hora e envie 10 linhas primeiro.
mode-stage-drop-it = Pode soltar
about-stage-drop-it = A queda rápida põe a peça no contorno na hora: limpe 10 linhas contra o relógio.
mode-stage-wall-to-wall = Parede a parede
about-stage-wall-to-wall = Segurar uma direção leva a peça até a parede: corra por 16 linhas só com O e I.
mode-stage-look-ahead = Olhe adiante
about-stage-look-ahead = Escolha o lugar da próxima peça enquanto esta cai e limpe 20 linhas sem parar.
mode-stage-narrow-race = Pista estreita
about-stage-narrow-race = Mais vale um bom lugar agora que o melhor depois: limpe 20 linhas em seis colunas.
mode-stage-rush-stop = Na correria
about-stage-rush-stop = Na Correria, cada peça cai mais rápido que a anterior: mantenha a pilha baixa e limpe 8 linhas.
mode-stage-forty-lines = 40 linhas
about-stage-forty-lines = Um ritmo constante rende mais que correr e consertar: limpe 40 linhas.
mode-stage-zippet = Zippet
about-stage-zippet = Zippet belisca com duplos: um quad envia quatro vezes mais, então envie 16 linhas primeiro.
mode-stage-first-dig = Vamos cavar
about-stage-first-dig = Uma linha cinza some quando você enche o buraco: escave 4 linhas, de cima para baixo.
mode-stage-three-shafts = Três túneis
about-stage-three-shafts = Buracos alinhados podem sair juntos: desça por cada túnel e limpe 9 linhas com poucas peças.
mode-stage-keep-it-open = Deixe aberto
about-stage-keep-it-open = O que você puser sobre o próximo buraco terá de sair: escave 8 linhas com poucas peças.
mode-stage-rising-floor = O chão sobe
about-stage-rising-floor = Cada linha de lixo só precisa de um bloco: escave enquanto o chão sobe e limpe 20 linhas.
mode-stage-deep-dig = Lá no fundo
about-stage-deep-dig = Olhe o segundo buraco enquanto enche o primeiro: escave 18 linhas depressa.
mode-stage-burrowick = Burrowick
about-stage-burrowick = Burrowick escava tudo o que recebe, mas raramente bate forte: tenha calma e envie 22 linhas primeiro.
mode-stage-first-spin = Primeiro spin
about-stage-first-spin = Desça o T em pé ao lado do telhado e gire-o para dentro do encaixe: isso é um T-spin duplo.
mode-stage-spin-single = Spin simples
about-stage-spin-single = Um T-spin de uma linha envia o dobro de um duplo normal: preencha o canto e gire o T.
mode-stage-add-the-roof = Ponha o telhado
about-stage-add-the-roof = Um encaixe precisa de telhado num canto: monte-o e gire o T por baixo, para fazer 2 T-spins duplos.
mode-stage-build-the-slot = Monte o encaixe
about-stage-build-the-slot = Deixe um vão de um sob outro de três, ponha o telhado e guarde um T: faça um T-spin duplo.
mode-stage-tower-stop = Torre acima
about-stage-tower-stop = A Torre não tem reserva nem prévia, mas 25 linhas dão tempo para pensar: limpe 6 linhas.
mode-stage-three-spins = Três spins
about-stage-three-spins = A cada sete peças vem um T, então planeje um encaixe para cada um: faça 3 T-spins duplos.
mode-stage-twirlix = Twirlix
about-stage-twirlix = Twirlix vive de T-spins duplos, mas não tem pressa: responda com os seus e envie 28 linhas primeiro.
mode-stage-first-combo = Primeiro combo
about-stage-first-combo = Limpe uma linha com cada peça; depois da primeira, cada limpeza soma ao combo: chegue a 3.
mode-stage-two-wide = Largura 2
about-stage-two-wide = Num poço de largura 2, quase toda peça limpa uma linha: gaste poucas por vez, para um combo de 4.
mode-stage-four-wide = Largura 4
about-stage-four-wide = Três blocos de sobra num poço de largura 4 mantêm o combo vivo: use a reserva e a prévia e chegue a 8.
mode-stage-three-wide = Largura 3
about-stage-three-wide = Um poço de largura 3 rende um combo maior que o de 2: limpe com cada peça e chegue a 7.
mode-stage-combo-down = Combo abaixo
about-stage-combo-down = Cada limpeza pode abrir o buraco da próxima: escave o lixo com um combo de 4.
mode-stage-cascadra = Cascadra
about-stage-cascadra = Cascadra emenda limpezas pequenas em combos: responda com quads e spins e envie 32 linhas primeiro.
mode-stage-first-triple = Primeiro triplo
about-stage-first-triple = Deslize o T deitado sob o telhado e gire; um kick o leva túnel abaixo: um T-spin triplo.
mode-stage-triple-roof = Telhado triplo
about-stage-triple-roof = O telhado de um triplo fica duas linhas acima do túnel: monte-o com o S e depois gire o T.
mode-stage-back-to-back = Back-to-back
about-stage-back-to-back = Quads e T-spins seguidos dão bônus: faça 12 linhas sem nenhum outro tipo de limpeza.
mode-stage-double-triple = Duplo e triplo
about-stage-double-triple = Um telhado serve para dois spins: termine-o com o L e faça um T-spin duplo e um triplo.
mode-stage-wide-stop = Espaço de sobra
about-stage-wide-stop = Largo tem 18 colunas e nenhum J, então cada linha demora mais a encher: limpe 4 linhas.
mode-stage-own-triple = Seu próprio triplo
about-stage-own-triple = Deixe um túnel de três de altura com um recorte no meio e ponha o telhado: monte um T-spin triplo.
mode-stage-trivane = Trivane
about-stage-trivane = Trivane caça T-spins triplos: tenha um ataque pronto para cancelá-los e envie 40 linhas primeiro.
mode-stage-clean-sweep = Faxina geral
about-stage-clean-sweep = Um perfect clear deixa o tabuleiro vazio: encaixe as duas peças no vão para fazer um.
mode-stage-two-rows = Duas linhas
about-stage-two-rows = Cinco peças enchem duas linhas exatas: não passe dessa altura e faça um perfect clear.
mode-stage-the-box = A caixa
about-stage-the-box = Quatro peças enchem uma caixa de 4 × 4: ache a ordem, com a reserva, para um perfect clear.
mode-stage-six-to-go = Faltam seis
about-stage-six-to-go = Deixe cada vão com um múltiplo de quatro casas, e estas seis peças fazem um perfect clear.
mode-stage-from-nothing = Do zero
about-stage-from-nothing = Dez peças enchem quatro linhas exatas: não saia delas e faça um perfect clear do zero.
mode-stage-nullivar = Nullivar
about-stage-nullivar = Nullivar joga baixo e não perde um perfect clear: atrapalhe com lixo e envie 46 linhas primeiro.
mode-stage-tki-opener = A TKI
about-stage-tki-opener = A abertura TKI deita o I e cobre o encaixe com o Z: faça um T-spin duplo em uma bag.
mode-stage-perfect-opener = Abertura perfeita
about-stage-perfect-opener = Monte um bloco em cada parede e guarde o I; depois encha o meio para um perfect clear.
mode-stage-albatross = A Albatross
about-stage-albatross = A Albatross gira o primeiro T acima do chão: faça um T-spin duplo e depois um triplo.
mode-stage-hachispin = A Hachispin
about-stage-hachispin = A Hachispin transforma um spin pequeno em outro grande: faça um T-spin simples e depois um triplo.
mode-stage-conveyor-stop = Nas esteiras
about-stage-conveyor-stop = Arraste fichas até juntar quatro de uma cor e mantenha a esteira do meio andando por dois minutos.
mode-stage-dt-cannon = DT Cannon
about-stage-dt-cannon = O DT Cannon gasta duas bags numa torre e depois dispara um T-spin duplo e um triplo.
mode-stage-gambrix = Gambrix
about-stage-gambrix = Gambrix empilha alto para bater forte: fique baixo para sobreviver e envie 56 linhas primeiro.
mode-stage-heavy-pieces = Peças pesadas
about-stage-heavy-pieces = Quando as peças caem rápido, decida pela prévia antes que apareçam: limpe 15 linhas.
mode-stage-slide-home = Deslizando
about-stage-slide-home = Uma peça que pousou ainda pode deslizar e girar por um instante: limpe 15 linhas.
mode-stage-the-mound = O morro
about-stage-the-mound = Em 20G a peça pousa na hora: mantenha o meio mais alto e role-a para os lados. Limpe 12 linhas.
mode-stage-faster-still = Mais rápido
about-stage-faster-still = As peças aceleram a cada três linhas, então empilhe baixo enquanto der: limpe 30 linhas.
mode-stage-twenty-g = Vinte G
about-stage-twenty-g = Mover ou girar uma peça pousada dá mais tempo, até 15 vezes: limpe 40 linhas em 20G.
mode-stage-umbrax = Umbrax
about-stage-umbrax = Umbrax faz spins e combos, escava e nunca erra: mantenha o back-to-back e envie 70 linhas primeiro.

## Puzzles and the daily challenge

screen-puzzles = Puzzles
screen-daily = Desafio diário
solve-puzzles = Resolver puzzles
puzzle-rating = Rating
puzzle-streak = Série
puzzles-solved = Resolvidos
puzzle-standing = Rating { $value }
puzzle-theme = Tema
puzzle-theme-any = Qualquer
puzzle-theme-best-move = Melhor jogada
puzzle-theme-t-spin = T-spin
puzzle-theme-dig = Escavar
puzzle-theme-combo = Combo
puzzle-theme-perfect-clear = Perfect clear
puzzle-theme-survive = Sobreviver
puzzles-note = Só a primeira tentativa vale, e pedir dica conta como erro. Os puzzles que você errou e os erros guardados das análises voltam depois.
puzzle-rush = Puzzle rush
about-puzzle-rush = Três minutos e três vidas. Cada puzzle é mais difícil que o anterior.
rush-standing = { $time } · Resolvidos { $solved } · Vidas { $lives }
rush-over =
    Fim do rush: { $count ->
        [0] { $count } resolvidos
        [one] { $count } resolvido
       *[other] { $count } resolvidos
    }
puzzle-of-the-day = Puzzle do dia
about-puzzle-of-the-day = O mesmo para todo mundo.
puzzle-repeats = Novas chances
about-puzzle-repeats = Puzzles que você errou e erros que guardou.
puzzle-repeat = Nova chance
task-best-move = Ache a melhor jogada. Pode usar a reserva.
task-t-spin =
    Faça um T-spin { $target ->
        [1] simples
        [2] duplo
       *[other] triplo
    } { $pieces ->
        [0] em até { $pieces } peças.
        [one] com uma peça.
       *[other] em até { $pieces } peças.
    }
task-dig =
    Limpe { $target ->
        [0] { $target } linhas cinza
        [one] uma linha cinza
       *[other] { $target } linhas cinza
    } { $pieces ->
        [0] em até { $pieces } peças.
        [one] com uma peça.
       *[other] em até { $pieces } peças.
    }
task-combo =
    { $pieces ->
        [0] Limpe uma linha com cada uma das próximas { $pieces } peças.
        [one] Limpe uma linha com mais uma peça.
       *[other] Limpe uma linha com cada uma das próximas { $pieces } peças.
    }
task-combo-later =
    Limpe linhas com { $target ->
        [0] { $target } peças seguidas
        [one] uma peça
       *[other] { $target } peças seguidas
    }. Peças restantes: { $pieces }.
task-perfect-clear =
    Esvazie o tabuleiro { $pieces ->
        [0] em até { $pieces } peças.
        [one] com uma peça.
       *[other] em até { $pieces } peças.
    }
task-survive =
    Vem lixo aí. Coloque { $pieces ->
        [0] { $pieces } peças
        [one] uma peça
       *[other] { $pieces } peças
    } sem bater no teto.
puzzle-solved = Resolvido!
puzzle-solved-later = É isso. Este vai voltar depois.
puzzle-missed = Errou.
puzzle-try-again = Não é assim. Tente de novo, peça uma dica ou pule.
notice-no-more-repeats = Essa foi a última nova chance por enquanto.
daily-par = Par
daily-best = Seu recorde
daily-streak = Dias seguidos
daily-note = Todos recebem as mesmas peças. O par é o que um bot constante faz com elas. O próximo desafio chega em { $value }.
weekdays = seg ter qua qui sex sáb dom
copy-result = Copiar placar
notice-result-copied = Placar copiado. Cole em uma conversa.
share-par = Par: { $value }
share-made-par = ★ Par atingido ({ $value })
share-puzzle = ★ Puzzle do dia resolvido
share-streak =
    { $count ->
        [0] Série de { $count } dias
        [one] Série de { $count } dia
       *[other] Série de { $count } dias
    }

## Medals, achievements and records

screen-medals = Medalhas
screen-achievements = Conquistas
screen-bots = Bots
medal-bronze = Bronze
medal-silver = Prata
medal-gold = Ouro
medal-won-bronze = Medalha de bronze
medal-won-silver = Medalha de prata
medal-won-gold = Medalha de ouro
next-medal = Próxima: { $medal } com { $target }
all-medals = Todas as medalhas
medals-note = As medalhas valem em velocidade normal e com as opções padrão do modo, não em corridas contra um replay.
no-medals-note = Estas opções não dão medalhas.
result-pieces =
    { $count ->
        [0] { $count } peças
        [one] { $count } peça
       *[other] { $count } peças
    }
earned-of = Você tem { $count } de { $all }
new-achievement = Conquista: { $value }
achievements-note = As façanhas valem nos modos do jogo em velocidade normal, mas não nas fases, no Zen nem no Combo.
feat-clean-pieces = Pedreiro
about-feat-clean-pieces =
    Coloque { $count ->
        [0] { $count } peças seguidas
        [one] uma peça
       *[other] { $count } peças seguidas
    } sem deixar vãos tampados.
feat-finesse = Toque leve
about-feat-finesse =
    Coloque { $count ->
        [0] { $count } peças seguidas
        [one] uma peça
       *[other] { $count } peças seguidas
    } sem falhas de finesse.
feat-comeback = Virada
about-feat-comeback =
    Baixe em { $count ->
        [0] { $count } linhas
        [one] uma linha
       *[other] { $count } linhas
    } uma pilha que chegou a 16.
feat-quads = Ás do quad
about-feat-quads =
    { $count ->
        [0] Faça { $count } quads em uma partida.
        [one] Limpe quatro linhas com uma peça.
       *[other] Faça { $count } quads em uma partida.
    }
feat-back-to-back = Imparável
about-feat-back-to-back =
    Mantenha o back-to-back { $count ->
        [0] { $count } vezes
        [one] uma vez
       *[other] { $count } vezes
    }.
feat-spin-doubles = Redemoinho
about-feat-spin-doubles =
    { $count ->
        [0] Faça { $count } T-spins duplos em uma partida.
        [one] Faça um T-spin duplo.
       *[other] Faça { $count } T-spins duplos em uma partida.
    }
feat-spin-triples = Saca-rolhas
about-feat-spin-triples =
    { $count ->
        [0] Faça { $count } T-spins triplos em uma partida.
        [one] Faça um T-spin triplo.
       *[other] Faça { $count } T-spins triplos em uma partida.
    }
feat-combo = Avalanche
about-feat-combo = Faça um combo de { $count }.
feat-perfect-clears = Tábula rasa
about-feat-perfect-clears =
    { $count ->
        [0] Faça { $count } perfect clears em uma partida.
        [one] Faça um perfect clear.
       *[other] Faça { $count } perfect clears em uma partida.
    }
feat-speed = Mãos ligeiras
about-feat-speed =
    Termine um Sprint de 40 linhas ou mais a { $count ->
        [0] { $count } peças
        [one] { $count } peça
       *[other] { $count } peças
    } por minuto.
feat-attack = Peso-pesado
about-feat-attack =
    Vença uma rodada de 30 segundos ou mais com { $count ->
        [0] { $count } linhas
        [one] { $count } linha
       *[other] { $count } linhas
    } de ataque por minuto.
feat-bot = Mata-gigantes
about-feat-bot = Vença uma rodada contra o bot nível { $count } no ritmo dele, sem vantagem para você.
feat-classic-lines = Velha guarda
about-feat-classic-lines =
    Limpe { $count ->
        [0] { $count } linhas
        [one] { $count } linha
       *[other] { $count } linhas
    } em uma partida do Clássico.
feat-master-level = No topo
about-feat-master-level = Atinja o nível { $count } no Mestre.
feat-gold-stages = Trilha de ouro
about-feat-gold-stages =
    Ganhe ouro em { $count ->
        [0] { $count } fases
        [one] { $count } fase
       *[other] { $count } fases
    } da jornada.
feat-puzzle-rating = Olho vivo
about-feat-puzzle-rating = Chegue ao rating { $count } nos puzzles.
feat-puzzle-streak = Passo firme
about-feat-puzzle-streak =
    Acerte { $count ->
        [0] { $count } puzzles seguidos
        [one] um puzzle
       *[other] { $count } puzzles seguidos
    } de rating.
feat-puzzle-rush = Mente ágil
about-feat-puzzle-rush =
    Resolva { $count ->
        [0] { $count } puzzles
        [one] { $count } puzzle
       *[other] { $count } puzzles
    } em um só rush.
top-ten = Top 10
average-of-five = Média de cinco
best-average = Melhor média
average-note = A média usa cinco partidas seguidas e descarta a melhor e a pior.
filter-modes = Modo
filter-all = Todos
filter-games = Mostrar
filter-no-resets = Sem reinícios
filter-won = Só vitórias
filter-with-resets = Com reinícios
no-games-found = Não há partidas desse tipo.
newer-games = Mais novas
older-games = Mais antigas

## One run after another

screen-runs = Reinício rápido
restart-by = Para reiniciar
restart-by-hold = Segurar
restart-by-tap = Tocar
count-length = Contagem
count-length-full = Completa
count-length-short = Curta
count-length-none = Nenhuma
key-chart = Ver teclas
key-chart-until-known = Até eu aprender
key-chart-always = Sempre
key-chart-never = Nunca
on-fault = Em falha de finesse
on-fault-nothing = Nada
on-fault-sound = Tocar um som
on-fault-restart = Reiniciar
runs-note = Uma falha é uma peça colocada com mais teclas que o necessário. Isso só vale em corridas contra o relógio, como Sprint e Escavar. Após cinco minutos de partida, é preciso segurar a tecla Reiniciar.
screen-figures = Dados do HUD
figures-note = Escolha até oito para { $value }. Uma tela pequena mostra os primeiros que couberem.
usual-figures = Voltar aos dados padrão

## Actions, as the key guide and the bindings screen name them. They have little room.

action-left = Esquerda
action-right = Direita
action-soft = Queda suave
action-hard = Queda rápida
action-cw = Girar dir.
action-ccw = Girar esq.
action-180 = Meia-volta
action-hold = Reservar
action-zone = Zona
action-undo = Desfazer
action-redo = Refazer
action-hint = Dica
action-up = Subir cursor
action-down = Descer cursor
action-grab = Pegar, soltar
action-pause = Pausar
action-restart = Reiniciar (segure)
action-inspector = Inspecionar grade
action-mute = Silenciar
action-fullscreen = Tela cheia
pad-south = A / Xis
pad-east = B / Círculo
pad-north = Y / Triângulo
pad-west = X / Quadrado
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
pad-stick-up = Analógico ↑
pad-stick-down = Analógico ↓
pad-stick-left = Analógico ←
pad-stick-right = Analógico →

## Settings

language = Idioma
language-note = As traduções foram feitas por um modelo de IA, e nenhum falante nativo as revisou.
as-the-system = Como o sistema
unit-ms = { $value } ms
unit-frames = { $value } F
unit-seconds = { $value } s
unit-percent = { $value }%
unit-times = { $value }×
unit-plain = { $value }
preset-relaxed = Tranquilo
preset-standard = Padrão
preset-fast = Rápido
preset-tetrio = TETR.IO
units = Mostrar em
units-ms = Milissegundos
units-frames = Frames do TETR.IO
units-jstris = Jstris
das = Atraso inicial (DAS)
arr = Repetição (ARR)
das-cut = Corte de DAS
soft-drop-factor = Vel. da queda suave
drop-guard = Antiqueda
handling-note = O corte de DAS segura a repetição após um giro ou uma peça nova. A antiqueda ignora uma queda rápida logo depois que uma peça trava sozinha. Escolha um número para digitá-lo.
keep-charge = Manter o DAS ao mudar de direção
initial-rotation = Segurar Girar gira a próxima peça
initial-hold = Segurar Reservar reserva a próxima peça
as-in-tetrio = Como no TETR.IO
soft-drop-floor = Queda suave veloz mesmo com pouca gravidade
das-cut-at-wall-only = Corte de DAS só na parede
charge-per-direction = Cada direção tem seu próprio DAS
import-ttc = Importar arquivo .ttc
test-board = Teste aqui
test-board-enter = Escolha o tabuleiro para testar
test-board-leave = Esc volta aos ajustes
test-board-leave-pad = Start volta aos ajustes
device = Dispositivo
device-keyboard = Teclado
device-pad = Controle
device-left-half = Versus, jogador esq.
device-right-half = Versus, jogador dir.
dead-zone = Zona morta
bindings-note = Escolha + para incluir uma tecla ou um botão, ou escolha um para removê-lo.
press-now = Aperte agora…
clash = { $input } também serve para “{ $action }”
touch-style = Jogar com
touch-style-buttons = Botões
touch-style-gestures = Gestos
gesture-move = Arraste para os lados para mover.
gesture-soft = Arraste para baixo: queda suave.
gesture-turn = Toque na metade esquerda ou direita para girar.
gesture-half-turn = Toque com dois dedos para dar meia-volta.
gesture-hard = Deslize rápido para baixo: soltar.
gesture-hold = Deslize rápido para cima: reservar.
gesture-zone = Toque na estrela para abrir a zona.
touch-layout-note = Arraste um botão para movê-lo. Retrato e paisagem são salvos separadamente.
touch-button = Botão
touch-size = Tamanho
touch-across = Da esquerda
touch-down = Do topo
effects-volume = Volume dos efeitos
music-volume = Vol. da música
music = Música
each-in-turn = Em rodízio
the-worlds-own = A do mundo
effects = Efeitos
effects-off = Nenhum
effects-calm = Suaves
effects-full = Completos
world = Mundo
backdrop = Fundo
backdrop-plain = Liso
backdrop-still = Estático
backdrop-living = Animado
shake = Tremor
particles = Partículas
rows-slide = Deslizar as linhas
rumble = Vibração
adapts = Menos efeitos se ficar lento
adapted-note = Este aparelho não deu conta, então há menos efeitos do que você escolheu.
reduced-motion-note = O movimento reduzido está ativado: nada treme, voa nem pisca.
skin = Skin
skin-glass = Vidro
skin-connected = Conectada
skin-gem = Joia
skin-neon = Neon
skin-candy = Doce
skin-bevel = Relevo
skin-pixel = Pixel
skin-own = A sua
ghost-strength = Peça fantasma
grid-strength = Grade
open-skin = Abrir uma skin sua
open-skin-note = Um PNG com uma fileira de quadrados de 8 a 256 pixels de altura: Z, L, O, S, I, J, T e, se quiser, lixo. Se houver só um, ele ganha a cor de cada peça.
name-next-piece = Sons que anunciam a próxima peça
theme = Tema
theme-dark = Escuro
theme-light = Claro
theme-contrast = Alto contraste
palette = Cores
palette-standard = Padrão
palette-protanopia = Protanopia
palette-deuteranopia = Deuteranopia
palette-tritanopia = Tritanopia
patterns = Uma textura em cada peça
motion = Movimento
motion-system = Como o sistema
motion-full = Completo
motion-reduced = Reduzido
ui-scale = Tam. da interface
vsync = Sinc. vertical
game-speed = Velocidade
game-speed-note = Uma velocidade menor vale a partir da próxima partida e tem recordes próprios.
backup-note = Um backup é um arquivo com seus ajustes, modos, recordes e replays. Importar só acrescenta: seu idioma e os ajustes que você mudou ficam como estão.
export-backup = Salvar backup
export-settings = Exportar ajustes
export-csv = Exportar histórico em CSV
import = Importar backup ou ajustes
link-base = Endereço base dos links
link-base-note = Sem endereço, o link é só um código que qualquer Stackwell abre.
link-base-note-web = Sem endereço, os links levam a esta página.

## Notices. After a colon, $value is a file name or one of the causes below.

notice-cannot-open = Não foi possível abrir: { $value }
notice-no-language = Não foi possível obter esse idioma: { $value }
notice-skin-kept = { $value } agora é sua skin.
notice-cannot-read = Não foi possível ler isto, que ficou intacto: { $value }
notice-warning = Aberto, com um aviso: { $value }
notice-cannot-save = Não foi possível salvar. Você pode continuar jogando. { $value }
notice-saved = Salvo: { $value }
notice-saved-after-all = A partida que não pôde ser salva agora está salva.
notice-job-failed = Algo deu errado em segundo plano e ficou por fazer. Você pode continuar jogando.
notice-open-elsewhere = Essa partida está aberta em outra janela ou aba.
notice-ended-elsewhere = Essa partida foi encerrada em outra janela ou aba.
notice-link-copied =
    Link copiado ({ $value ->
        [0] { $value } caracteres
        [one] { $value } caractere
       *[other] { $value } caracteres
    }).
notice-not-copied = Nada foi copiado: a área de transferência não está disponível.
notice-setting-ignored = Usando o padrão em vez disto: { $value }
notice-settings-set-aside = Não foi possível ler o arquivo de ajustes, que foi guardado como { $value }
notice-settings-imported = Ajustes importados.
notice-no-keys-in-file = Esse arquivo usa um layout predefinido e não lista teclas, então as suas não mudam.
notice-keys-left-out = Estas teclas não existem aqui e ficaram de fora: { $value }
notice-link-base-left-out = Seus links começam como antes, e não com o endereço do arquivo: { $value }
notice-bot-forfeits = O outro bot desiste: { $value }
notice-position-kept = A posição foi guardada em Treinar, em Posições e puzzles.
notice-coach-failed = O treinador não pôde continuar: { $value }
notice-cannot-drill = Não dá para treinar isso: { $value }
notice-drill-over = Esse foi o último.
notice-room-restarted = Reiniciado. Desfazer traz o tabuleiro de volta.
notice-fumen-copied =
    Fumen copiado ({ $value ->
        [0] { $value } caracteres
        [one] { $value } caractere
       *[other] { $value } caracteres
    }).
notice-no-fumen = Não foi possível criar um fumen: { $value }
notice-lesson-done = Esse T-spin foi você que montou. Lição concluída!
notice-lesson-over = Esse foi o último passo. A lição fica aqui para quando você quiser.
notice-backup-merged = Backup incorporado. Partidas novas: { $value }
notice-make-a-backup = Este navegador pode apagar seus recordes para liberar espaço. Faça um backup em Ajustes.

## The web page shows these before the game has started, or after it has stopped.

page-loading = Carregando…
page-no-webgl = O Stackwell precisa de WebGL2, que este navegador não tem ou desativou. Ative a aceleração de hardware ou tente outro navegador.
page-download-failed = Não foi possível baixar o jogo. Confira a conexão e recarregue a página.
page-crashed = O jogo parou. Recarregue a página para continuar de onde estava.
page-old-browser = Este navegador é antigo demais para o Stackwell. Atualize-o ou tente outro.
page-copy-by-hand = O navegador não deixou o jogo copiar isto. Aperte Copiar ou copie você mesmo o texto selecionado.
page-copy = Copiar
page-close = Fechar

## Causes: where the fault is

cause-in = { $name }: { $cause }
cause-at-line = { $file }, linha { $line }: { $cause }
cause-in-text = o texto: { $cause }
cause-in-text-at-line = o texto, linha { $line }: { $cause }
cause-in-built-in = modo do jogo { $mode }: { $cause }
cause-in-built-in-at-line = modo do jogo { $mode }, linha { $line }: { $cause }
cause-in-rules = as regras da partida: { $cause }
cause-in-rules-at-line = as regras da partida, linha { $line }: { $cause }
cause-in-import = a partida importada: { $cause }
cause-in-import-at-line = a partida importada, linha { $line }: { $cause }
cause-in-backup = o backup: { $cause }
cause-in-skin = sua skin: { $cause }
cause-did-you-mean = { $cause }; você quis dizer `{ $choice }`?

## Causes: fields of mode files and settings

cause-file-over-kib = o arquivo passa do limite de { $size } KiB
cause-file-over-mib = o arquivo passa do limite de { $size } MiB
cause-not-unicode = não é texto Unicode, então alguns caracteres não puderam ser lidos. Salve como UTF-8
cause-and-not-unicode = { $cause }; o arquivo não é texto Unicode, então alguns caracteres não puderam ser lidos. Salve como UTF-8
cause-long-name =
    este nome passa do limite de { $most ->
        [0] { $most } caracteres
        [one] { $most } caractere
       *[other] { $most } caracteres
    }
cause-given-twice = aparece duas vezes
cause-no-field = não é um campo válido
cause-no-field-but-table = não é um campo, e sim uma tabela, com campos como `{ $example }`
cause-field-belongs-at-top = não é um campo válido; `{ $field }` deve ficar no início, antes de qualquer tabela ([table])
cause-field-belongs-under-such = não é um campo válido; `{ $field }` deve ficar em uma tabela como { $table }
cause-field-belongs-under = não é um campo válido; `{ $field }` deve ficar em { $cause }
cause-table-or = { "[" }{ $table }] ou { $cause }
cause-fields-here = não é um campo válido; aqui os campos são { $fields }
cause-only-tables = não é um campo válido; [{ $table }] só contém tabelas, com campos como `{ $example }`
cause-no-table = não é um campo válido, e a tabela [{ $table }] não existe
cause-must-be-text = deve ser um texto entre aspas, não { $cause }
cause-must-be-whole = deve ser um número inteiro de { $least } a { $most }, não { $cause }
cause-must-be-decimal = deve ser um número de 0 a { $most } com até seis casas decimais, não { $cause }
cause-must-be-flag = deve ser true ou false, não { $cause }
cause-must-be-pair = deve ser um par de números, como [1, 0], não { $cause }
cause-must-be-letter = deve ser uma única letra, não { $cause }
cause-must-be-one-of = deve ser um dos valores { $choices }, não { $cause }
cause-must-be-language = deve ser "" ou um dos valores { $choices }, não { $cause }
cause-must-be-world = deve ser "all" ou um dos valores { $choices }, não { $cause }
cause-must-be-opponent = deve ser um nível de 1 a 8, "friend" ou "program", não { $cause }
cause-must-be-touch-place = deve indicar x e y de 0 a 1000 e um tamanho no intervalo { $sizes }, não { $cause }
cause-must-be-colour = deve ser uma cor como "#4DDEED", não "{ $text }"
cause-value-date = uma data
cause-value-table = uma tabela
cause-value-tables = uma [[lista de tabelas]]
cause-value-long-list =
    uma lista que passa do limite de { $most ->
        [0] { $most } itens
        [one] { $most } item
       *[other] { $most } itens
    }
cause-long-list =
    é uma lista que passa do limite de { $most ->
        [0] { $most } itens
        [one] { $most } item
       *[other] { $most } itens
    }
cause-long-text =
    passa do limite de { $most ->
        [0] { $most } caracteres
        [one] { $most } caractere
       *[other] { $most } caracteres
    }
cause-not-one-of = "{ $text }" não é nenhum dos valores { $choices }
cause-not-a-key = "{ $text }" não é um nome de tecla, como A, 7, Left, Space ou ShiftLeft
cause-levels-must-rise = os níveis devem estar em ordem crescente, como em [[0, 12], [300, 6]]
cause-needs-figures =
    precisa de 1 a { $most ->
        [0] { $most } dados
        [one] { $most } dado
       *[other] { $most } dados
    } do HUD
cause-room-for-figures =
    o HUD só tem espaço para { $most ->
        [0] { $most } dados
        [one] { $most } dado
       *[other] { $most } dados
    }
cause-bad-seed = seed: deve ser um número inteiro a partir de 0, não "{ $text }"

## Causes: modes

cause-no-mode = o modo "{ $mode }" não existe: os modos são { $modes }
cause-no-mode-did-you-mean = o modo "{ $mode }" não existe: os modos são { $modes }; você quis dizer `{ $choice }`?
cause-newer-revision = a revisão { $revision } do modo "{ $mode }" precisa de uma versão mais nova do Stackwell
cause-newer-mode-format = o formato { $format } é de uma versão mais nova do Stackwell; esta lê até o { $latest }
cause-no-parent = "{ $mode }" não é um arquivo de modo nem um dos modos { $modes }
cause-no-parent-did-you-mean = "{ $mode }" não é um arquivo de modo nem um dos modos { $modes }; você quis dizer `{ $choice }`?
cause-inherits-itself = um modo não pode herdar de si mesmo ({ $chain })
cause-extends-too-deep =
    uma cadeia de modos que herdam uns dos outros pode ter no máximo { $most ->
        [0] { $most } níveis
        [one] { $most } nível
       *[other] { $most } níveis
    }
cause-mode-too-large = com tudo o que herda, o modo passa do limite de { $size } KiB
cause-not-an-option = não é um campo que possa ser usado como opção
cause-too-many-options =
    um modo pode ter no máximo { $most ->
        [0] { $most } opções
        [one] { $most } opção
       *[other] { $most } opções
    }
cause-needs-choices =
    precisa de 1 a { $most ->
        [0] { $most } valores
        [one] { $most } valor
       *[other] { $most } valores
    } para escolher
cause-needs-default = dê também um valor a `{ $field }`, que será o padrão
cause-needs-medals = precisa de três números: para bronze, prata e ouro
cause-needs-rows = precisa de pelo menos um número de linhas de lixo
cause-not-a-clear = "{ $text }" não é a letra de uma peça nem uma das palavras single, double, triple, quad, spin, mini, plain, perfect, any. Uma limpeza se escreve assim: "T-spin double"

## Causes: rules that do not go together

cause-randomizer-pieces = as sequências nes e history distribuem exatamente as peças IOTSZJL
cause-kick-list-needed = kicks = "list" precisa dos deslocamentos a testar no giro, como em `kick_list = [[0, 0], [-1, 0], [1, 0]]`
cause-kick-table-needed = kicks = "table" precisa dos deslocamentos a testar no giro, como em `kick_table.all.any = [[0, 0], [1, 0]]`
cause-points-needed = scoring = "table" precisa dos pontos, como em `line_points = [10, 40, 160, 640]`
cause-curve-table-needed = curve = "table" precisa dos ticks que uma peça leva para cair uma linha em cada nível, como em `table = [1000, 800, 600]`
cause-curve-speeds-needed = curve = "speeds" precisa das linhas que uma peça cai por frame em cada nível (mais que 0), como em `speeds = [0.02, 0.1]`
cause-guideline-level = a curva de velocidade guideline começa no nível 1
cause-nes-needs-frames = a queda suave, a repetição e os atrasos do tipo nes são medidos em frames, então precisam de tick = "nes_frame" ou "arcade_frame"
cause-garbage-fills-board = o lixo encheria o tabuleiro: mostre menos linhas que a altura do tabuleiro
cause-no-garbage-to-clear = a meta é limpar o lixo, mas não há lixo
cause-goal-level = a meta deve ser um nível ao qual se possa subir a partir do inicial
cause-time-needs-goal = para classificar por tempo, é preciso ter uma meta de linhas, nível, lixo, limpezas, ataque, combo ou peças
cause-level-lines = cada nível deve exigir mais linhas que o anterior
cause-last-level = o último nível não pode ser menor que o primeiro nem que a meta
cause-only-bag = só randomizer = "bag" usa bags
cause-clears-needed = este campo conta as limpezas pedidas, então é preciso indicar alguma, como em `goal.clears = ["T-spin double"]`
cause-clear-impossible = uma das limpezas pedidas precisa de uma peça que este modo não tem ou de um spin que ele não reconhece
cause-garbage-with-walls = o buraco do lixo poderia ficar em uma parede, então um tabuleiro com paredes não pode receber lixo
cause-pieces-in-walls = as peças apareceriam dentro das paredes
cause-nes-quirks = nes_quirks precisa da queda suave e dos atrasos do tipo nes, e não aceita paredes: use `nes_quirks = false`
cause-zone-meter = o medidor nunca teria carga suficiente para abrir a zona
cause-zone-fall-timer = a zona para o cronômetro de queda, então não pode ser ele que trava as peças
cause-zone-floor = a zona guarda suas linhas no chão, então não pode ser usada com lixo, paredes ou bis
cause-encore-needs = um bis precisa de um nível como meta, quatro linhas ocultas e espaço para peças com o dobro do tamanho, e não aceita lixo nem paredes

## Causes: pieces, kicks and start positions

cause-piece-too-wide =
    a peça { $letter } tem largura { $size }, e o tabuleiro só tem { $width ->
        [0] { $width } colunas
        [one] { $width } coluna
       *[other] { $width } colunas
    }
cause-piece-outside = a peça { $letter } apareceria com um bloco na coluna { $x }, linha { $y }, fora do tabuleiro de { $width } × { $rows }: mude `spawn` ou inclua linhas ocultas
cause-piece-twice = a peça { $letter } está duas vezes na lista
cause-piece-no-picture = a peça { $letter } não tem desenho: inclua `states` em [shapes.{ $table }]
cause-piece-name = o nome de uma peça é uma letra de A a Z, não `{ $letter }`
cause-no-pieces = um modo precisa de pelo menos uma peça, como em `pieces = "IOT"`
cause-state-count = uma peça tem 1, 2 ou 4 orientações, não { $count }
cause-states-differ = todas as orientações devem ter um quadro do mesmo tamanho e o mesmo número de blocos
cause-state-not-square =
    "{ $text }" deve ser um quadrado de até { $most ->
        [0] { $most } linhas
        [one] { $most } linha
       *[other] { $most } linhas
    }, com / entre as linhas
cause-state-marks = "{ $text }" só pode conter os sinais # e . e /, não `{ $mark }`
cause-state-empty = "{ $text }" não tem nenhum bloco
cause-kicks-owner = os kicks ficam sob a letra de uma peça, `bar` ou `all`, como em `kick_table.all.0R`
cause-turn-name = um giro é indicado por duas das orientações 0, R, 2 e L, como `0R` ou `02`, ou por `any`
cause-turn-tests =
    um giro pode testar no máximo { $most ->
        [0] { $most } deslocamentos
        [one] { $most } deslocamento
       *[other] { $most } deslocamentos
    }
cause-not-modes-piece = `{ $letter }` não é uma das peças deste modo ({ $letters })
cause-long-queue =
    passa do limite de { $most ->
        [0] { $most } peças
        [one] { $most } peça
       *[other] { $most } peças
    }
cause-board-rows =
    tem { $rows ->
        [0] { $rows } linhas
        [one] { $rows } linha
       *[other] { $rows } linhas
    }, mas este modo tem { $height }
cause-row-cells =
    a linha em y = { $y } tem { $cells ->
        [0] { $cells } casas
        [one] { $cells } casa
       *[other] { $cells } casas
    } em vez de { $width }
cause-board-mark = `{ $mark }` não é `.`, `#` nem a letra de uma peça
cause-cell-taken = a casa [{ $x },{ $y }] está fora do tabuleiro ou já tem um bloco
cause-cells-not-piece = as casas não formam a peça { $letter } na orientação { $facing }
cause-conveyor-size =
    o modo Esteiras tem { $lanes ->
        [0] { $lanes } esteiras
        [one] { $lanes } esteira
       *[other] { $lanes } esteiras
    } de { $cells ->
        [0] { $cells } casas
        [one] { $cells } casa
       *[other] { $cells } casas
    }
cause-round-seats = uma rodada precisa de um modo versus e de 2 a { $most } vagas

## Causes: replays, links and backups

cause-not-ours = não é um arquivo nem um link do Stackwell
cause-wrong-kind = é um arquivo do Stackwell de outro tipo
cause-newer-file = foi criado por uma versão mais nova do Stackwell (formato { $format }), e esta não consegue lê-lo
cause-cut-off = está faltando o final
cause-damaged = está danificado
cause-damaged-because = está danificado: { $cause }
cause-bad-rules = as regras dele não podem ser usadas: { $cause }
cause-bad-start = a posição inicial dele não pode ser usada: { $cause }
cause-result-differs = o resultado salvo difere do que as jogadas dão
cause-over-kib = passa do limite de { $size } KiB
cause-over-mib = passa do limite de { $size } MiB
cause-over-pieces = passa do limite de 3 milhões de peças e linhas de lixo
cause-over-commands = passa do limite de 4 milhões de comandos
cause-over-day = passa do limite de 24 horas de jogo
cause-over-edits = passa do limite de 100.000 edições do tabuleiro
cause-over-computing = exige mais processamento que o permitido para um replay dessa duração
cause-over-setup = passa do limite de 2 MiB para a configuração de uma partida
cause-over-round-setup = passa do limite de 64 KiB para a configuração de uma rodada com mais de dois jogadores
cause-over-sides = passa do limite de 64 jogadores

## Causes: stored files, skins and dialogs

cause-gone = não existe mais
cause-newer-format = o formato { $format } é de uma versão mais nova do Stackwell
cause-newer-settings = o arquivo de ajustes é de uma versão mais nova do Stackwell, então fica como está
cause-unusable-file = { $file } está danificado ou é de uma versão mais nova do Stackwell, então fica como está
cause-no-longer-toml = o arquivo do modo não está mais no formato TOML
cause-skin-not-png = uma skin deve ser uma imagem PNG
cause-skin-too-large = uma skin pode ter no máximo 4 MiB
cause-skin-damaged = a imagem está danificada: { $cause }
cause-skin-shape = uma skin é uma fileira de 1, 7 ou 8 quadrados de 8 a 256 pixels de altura, e esta imagem mede { $width } × { $height }
cause-skin-invisible = o quadrado { $number } é quase transparente, então não daria para ver os blocos dele
cause-no-dialog-drop = não há seletor de arquivos instalado: instale o zenity ou solte o arquivo na janela
cause-no-dialog-start = não há seletor de arquivos instalado: instale o zenity ou inicie o jogo com o arquivo, como em `stackwell FILE`
cause-no-paths = uma página web não pode ler um arquivo pelo caminho dele
cause-write-cancelled = O navegador cancelou a gravação
cause-not-built-in = { $file } não foi incluído nesta cópia do jogo

## Causes: files from TETR.IO

cause-ttc-too-large = passa do limite de { $size } KiB para um arquivo de ajustes
cause-ttc-not-json = não está em JSON, o formato dos arquivos .ttc: { $cause }
cause-file-cut-short = termina cedo demais, como se não tivesse sido salvo inteiro
cause-file-unreadable-past = não pode ser lido a partir da linha { $line }, coluna { $column }
cause-ttc-no-handling = falta `handling`, que os ajustes do TETR.IO sempre têm
cause-ttc-not-number = `handling.{ $field }` deve ser um número
cause-not-ttr = não é um replay do TETR.IO: { $cause }
cause-ttr-no-data = não contém `replay` nem `data`
cause-ttr-no-rounds = não contém nenhuma rodada
cause-ttr-no-options = faltam as opções de uma partida
cause-ttr-no-results = faltam os resultados de uma partida
cause-ttr-no-handling = faltam os ajustes de resposta de uma partida
cause-over-rounds = passa do limite de 200 rodadas
cause-over-six-hours = passa do limite de seis horas de jogo
cause-over-moves = passa do limite de um milhão de movimentos em uma partida
cause-differs-pieces =
    as jogadas dão { $ours ->
        [0] { $ours } peças
        [one] { $ours } peça
       *[other] { $ours } peças
    }, mas o arquivo indica { $stored }
cause-differs-lines =
    as jogadas dão { $ours ->
        [0] { $ours } linhas
        [one] { $ours } linha
       *[other] { $ours } linhas
    }, mas o arquivo indica { $stored }
cause-differs-attack =
    as jogadas dão { $ours ->
        [0] { $ours } linhas
        [one] { $ours } linha
       *[other] { $ours } linhas
    } de ataque, mas o arquivo indica { $stored }
cause-differs-board = o tabuleiro final difere do que está no arquivo
cause-unsupported-options = não é possível importar partidas do TETR.IO com estas opções ({ $cause })
cause-unsupported = não é possível importar partidas do TETR.IO com { $cause }
cause-with-quick-play = o modo Quick Play (`zenith`)
cause-with-start-blocks = blocos no tabuleiro desde o início
cause-with-unnumbered-attacks = ataques sem número de identificação
cause-with-players =
    { $count ->
        [0] { $count } jogadores
        [one] { $count } jogador
       *[other] { $count } jogadores
    } em uma rodada
cause-with-different-boards = peças ou tabuleiros diferentes para cada jogador
cause-with-kick-table = a tabela de kicks `{ $word }`
cause-with-randomizer = a sequência de peças `{ $word }`
cause-with-spins = a regra de spins `{ $word }`
cause-with-combo-table = a tabela de combos `{ $word }`
cause-with-garbage-blocking = a regra de bloqueio de lixo `{ $word }`
cause-with-garbage-entry = a regra de entrada de lixo `{ $word }`
cause-with-rounding = o arredondamento de ataques `{ $word }`
cause-with-survival = o modo de sobrevivência `{ $word }`
cause-with-version = a versão { $version } das regras
cause-with-board = um tabuleiro de { $width } × { $height }
cause-with-delay = um atraso antes de cada peça ou ao limpar linhas
cause-with-messiness = buracos de lixo que mudam de lugar com frequência diferente da padrão
cause-with-wide-holes = buracos de lixo mais largos
cause-with-growing-cap = um limite crescente para o lixo que sobe de uma vez
cause-with-garbage-phase = uma fase de lixo
cause-with-lives = vidas extras
cause-with-master-levels = níveis de mestre
cause-with-infinite-movement = movimento infinito
cause-with-infinite-hold = reserva infinita
cause-with-map = um mapa personalizado

## Causes: fumens and set-ups

cause-not-fumen = não é um fumen: o código deve começar com v115@
cause-fumen-older = este fumen é de uma versão antiga ({ $version }); só é possível ler v110 e v115
cause-fumen-unknown = este fumen é de uma versão desconhecida ({ $version }); só é possível ler v110 e v115
cause-fumen-damaged = este fumen está danificado na página { $page }: { $cause }
cause-fumen-character = { $mark } não é um caractere válido em um fumen
cause-fumen-piece-outside = a peça está fora do tabuleiro
cause-fumen-long-field = o tabuleiro tem casas demais
cause-fumen-no-colour = uma casa do tabuleiro não tem uma cor válida
cause-fumen-over-size = este fumen passa do limite de 1 MiB
cause-fumen-over-pages = este fumen passa do limite de 20.000 páginas
cause-fumen-over-comments = este fumen passa do limite de 16 MiB de comentários
cause-fumen-page-count =
    um fumen tem de 1 a { $most ->
        [0] { $most } páginas
        [one] { $most } página
       *[other] { $most } páginas
    }, não { $count }
cause-fumen-most-pages =
    um fumen aceita no máximo { $most ->
        [0] { $most } páginas
        [one] { $most } página
       *[other] { $most } páginas
    }
cause-fumen-long-comment =
    página { $page }: o comentário passa do limite de { $most ->
        [0] { $most } caracteres
        [one] { $most } caractere
       *[other] { $most } caracteres
    }; um espaço ou um sinal de pontuação conta como 3, e um caractere fora do Latin-1, como 6
cause-fumen-would-be-large = o fumen passaria do limite de 1 MiB
cause-fumen-not-standard = um fumen só aceita o tabuleiro padrão e suas sete peças
cause-fumen-rows =
    um fumen tem { $most ->
        [0] { $most } linhas
        [one] { $most } linha
       *[other] { $most } linhas
    }, e este tabuleiro tem { $rows }
cause-no-page = não há nenhuma página
cause-page-empty = a página não tem nenhuma peça nem blocos da cor de uma peça
cause-set-up-too-large =
    a montagem passa do limite de { $most ->
        [0] { $most } peças
        [one] { $most } peça
       *[other] { $most } peças
    }
cause-set-up-colour = os blocos da cor do { $letter } não formam peças { $same }
cause-set-up-orders =
    as ordens possíveis das peças da montagem passam do limite de { $most ->
        [0] { $most } posições
        [one] { $most } posição
       *[other] { $most } posições
    }
cause-set-up-impossible = não há nenhuma ordem que permita pôr todas as peças no lugar

## Causes: the solver and the coach

cause-pattern-lines =
    as linhas do padrão devem ter o mesmo tamanho, mas uma tem { $first ->
        [0] { $first } peças
        [one] { $first } peça
       *[other] { $first } peças
    } e outra tem { $other }
cause-pattern-listed =
    passa do limite de { $most ->
        [0] { $most } filas
        [one] { $most } fila
       *[other] { $most } filas
    } para um padrão de várias linhas
cause-pattern-empty = o padrão não tem peças: tente *p7 ou uma fila como TIOL
cause-pattern-take =
    `p{ $count }` deve pegar de 1 a { $most ->
        [0] { $most } peças
        [one] { $most } peça
       *[other] { $most } peças
    }
cause-pattern-too-large =
    o padrão passa do limite de { $pieces ->
        [0] { $pieces } peças
        [one] { $pieces } peça
       *[other] { $pieces } peças
    } e { $queues ->
        [0] { $queues } filas
        [one] { $queues } fila
       *[other] { $queues } filas
    }
cause-pattern-mark = { $mark } não é uma das peças { $letters }, nem `*`, nem um conjunto como [SZO]
cause-pattern-open = há um `[` sem fechar
cause-pattern-twice = a peça { $letter } está duas vezes no mesmo conjunto
cause-pattern-empty-set = há um conjunto sem peças
cause-pattern-short =
    o tabuleiro precisa de { $needed ->
        [0] { $needed } peças
        [one] { $needed } peça
       *[other] { $needed } peças
    }, e o padrão só tem { $count }
cause-solver-blocks =
    os blocos devem estar dentro das linhas a limpar: de 1 a { $most ->
        [0] { $most } linhas
        [one] { $most } linha
       *[other] { $most } linhas
    } de 10 casas
cause-solver-cells =
    em { $rows ->
        [0] { $rows } linhas
        [one] { $rows } linha
       *[other] { $rows } linhas
    } há { $cells ->
        [0] { $cells } casas vazias
        [one] { $cells } casa vazia
       *[other] { $cells } casas vazias
    }, que não dá para preencher com peças de quatro blocos
cause-solver-rows =
    { $rows ->
        [0] { $rows } linhas passam
        [one] { $rows } linha passa
       *[other] { $rows } linhas passam
    } do limite de { $most } para um perfect clear
cause-solver-not-standard = a busca precisa do tabuleiro, das peças e dos kicks padrão
cause-solver-stopped = a busca foi interrompida
cause-solver-solutions = há mais soluções do que é possível listar: o limite é { $most }
cause-solver-choices = somadas, as soluções das filas passam do limite de { $most }
cause-solver-steps = a busca passa do limite de quatro bilhões de passos por fila
cause-solver-listing =
    listar todos os perfect clears de { $count ->
        [0] { $count } peças
        [one] { $count } peça
       *[other] { $count } peças
    } passa do limite de busca por fila. Limpe menos linhas, preencha parte do tabuleiro ou apenas conte as filas
cause-review-not-standard = só é possível analisar partidas no tabuleiro padrão e com as sete peças de sempre
cause-review-mission = este modo pede certos tipos de limpeza, e o treinador não joga em busca deles
cause-not-judged = essa peça não foi avaliada
cause-no-falling-blocks = neste modo não caem blocos
cause-no-gold = o bot de demonstração não ganhou ouro em "{ $stage }"
cause-no-stage = a fase "{ $stage }" não existe
cause-beyond-calendar = a data está fora do calendário

## Causes: work in the background

cause-no-answer = não houve resposta
cause-no-task = a tarefa `{ $task }` não existe
cause-worker-not-started = não foi possível iniciar uma parte do jogo
cause-worker-not-fetched = não foi possível baixar uma parte do jogo ({ $cause })
cause-http-status = código HTTP { $code }

## Causes: why a bot forfeits

cause-bot-desktop-only = só é possível jogar contra outro bot na versão para computador
cause-bot-not-standard = o protocolo de bots precisa do tabuleiro padrão, com reserva
cause-bot-cannot-play = não consegue jogar este modo
cause-bot-no-piece = não tinha nenhuma peça
cause-bot-no-move = não tinha nenhuma jogada
cause-bot-offered-none = não propôs nenhuma jogada
cause-bot-illegal = fez uma jogada inválida: { $letter } na orientação { $facing } em ({ $x }, { $y })
cause-bot-open-quote = o comando dele tem aspas sem fechar
cause-bot-no-command = o comando dele está vazio
cause-bot-not-started = não foi possível iniciar `{ $program }`: { $cause }
cause-bot-hung = parou de responder: não enviou `{ $message }` em { $seconds } s
cause-bot-died = fechou antes de enviar `{ $message }`
cause-bot-long-line = enviou dados demais: uma linha de texto passa do limite de 1 MiB
cause-bot-many-lines =
    enviou dados demais: { $count ->
        [0] { $count } linhas
        [one] { $count } linha
       *[other] { $count } linhas
    } de texto e nenhum `{ $message }`
cause-bot-no-message = enviou uma linha de texto que não é uma mensagem válida ({ $cause }): { $text }
cause-bot-refused = recusou-se a jogar: { $text }

## Causes: hosting a room

cause-cannot-listen = não é possível receber conexões em { $address }: { $cause }
cause-database = o banco de dados: { $cause }
cause-database-newer = o banco de dados não pode ser atualizado e talvez seja de uma versão mais nova do Stackwell: { $cause }
cause-database-unreadable = o banco de dados contém algo que esta versão não consegue ler: { $cause }

## Causes: from libraries and systems

cause-os-not-found = O arquivo ou a pasta não existe (erro do sistema { $code })
cause-os-permission = Permissão negada (erro do sistema { $code })
cause-os-not-permitted = Operação não permitida (erro do sistema { $code })
cause-os-disk-full = Não há mais espaço no disco (erro do sistema { $code })
cause-os-quota = Sua cota de espaço em disco acabou (erro do sistema { $code })
cause-os-read-only = O disco é somente leitura (erro do sistema { $code })
cause-os-address-in-use = O endereço de rede já está em uso (erro do sistema { $code })
cause-os-address-unavailable = Esse endereço de rede não está disponível neste computador (erro do sistema { $code })
cause-os-is-directory = É uma pasta, não um arquivo (erro do sistema { $code })
cause-os-not-directory = Uma parte do caminho não é uma pasta (erro do sistema { $code })
cause-os-exists = O arquivo já existe (erro do sistema { $code })
cause-os-input-output = A leitura ou a gravação falhou (erro do sistema { $code })
cause-windows-no-file = O arquivo não foi encontrado (erro do sistema { $code })
cause-windows-no-path = O caminho não foi encontrado (erro do sistema { $code })
cause-windows-denied = Acesso negado (erro do sistema { $code })
cause-windows-disk-full = Não há espaço suficiente no disco (erro do sistema { $code })
cause-windows-read-only = O disco está protegido contra gravação (erro do sistema { $code })
cause-windows-in-use = Outro programa está usando o arquivo (erro do sistema { $code })
cause-windows-address-in-use = Esse endereço de rede e essa porta já estão em uso (erro do sistema { $code })
cause-windows-no-program = o programa não foi encontrado
cause-end-of-file = o arquivo termina antes do esperado
cause-toml-unquoted = o texto deve ficar entre aspas em `{ $excerpt }`
cause-toml-open-double = faltam as aspas de fechamento `"` em `{ $excerpt }`
cause-toml-open-single = falta a aspa de fechamento `'` em `{ $excerpt }`
cause-toml-no-opening-quote = faltam as aspas de abertura { $mark } em `{ $excerpt }`
cause-toml-no-value = depois do nome do campo faltam `=` e um valor em `{ $excerpt }`
cause-toml-empty-key = falta o nome do campo (letras, números, `-` ou `_`) em `{ $excerpt }`
cause-toml-bad-key = o nome de um campo sem aspas só aceita letras de A a Z, números, `-` e `_`, em `{ $excerpt }`
cause-toml-duplicate = há um campo repetido em `{ $excerpt }`
cause-toml-trailing = há texto sobrando no fim de `{ $excerpt }`: passe-o para outra linha ou ponha `#` antes, se for um comentário
cause-toml-open-table = falta `]` para fechar o nome da tabela em `{ $excerpt }`
cause-toml-open-tables = falta `]` para fechar o nome da lista de tabelas em `{ $excerpt }`
cause-toml-open-array = falta `]` para fechar a lista em `{ $excerpt }`
cause-toml-open-inline = falta `{ "}" }` para fechar a tabela em `{ $excerpt }`
cause-toml-missing-comma = falta uma vírgula `,` entre os itens da lista em `{ $excerpt }`
cause-toml-extra-comma = a lista tem uma vírgula a mais ou um valor a menos em `{ $excerpt }`
cause-toml-extra-equals = há um `=` sobrando em `{ $excerpt }`
cause-toml-leading-zero = há um zero sobrando no início do número em `{ $excerpt }`
cause-toml-mantissa = faltam dígitos antes do ponto decimal em `{ $excerpt }`
cause-toml-fraction = faltam dígitos depois do ponto decimal em `{ $excerpt }`
cause-toml-overflow = o número é grande demais em `{ $excerpt }`
cause-toml-boolean = há um valor inválido em `{ $excerpt }`: escreva `{ $word }` ou, se for um texto, ponha entre aspas
cause-toml-float = uma palavra em `{ $excerpt }` foi lida como o número `{ $word }` mal escrito: se for um texto, ponha entre aspas
cause-toml-escape = em `{ $excerpt }`, depois da barra invertida deve vir um destes caracteres: { $marks }
cause-toml-unicode = depois de uma barra invertida e u ou U deve vir o código hexadecimal completo de um caractere, em `{ $excerpt }`
cause-toml-extend = um campo que já tem um valor do tipo { $type } também é usado como tabela em `{ $excerpt }`
cause-json-at = { $cause } na linha { $line }, coluna { $column }
cause-json-end-in-value = o arquivo termina sem completar um valor
cause-json-end-in-string = o arquivo termina no meio de um texto
cause-json-end-in-list = o arquivo termina no meio de uma lista
cause-json-end-in-object = o arquivo termina no meio de um grupo de campos
cause-json-value = era esperado um valor
cause-json-ident = era esperado true, false ou null
cause-json-colon = falta `:`
cause-json-list-comma = falta `,` ou `]`
cause-json-object-comma = falta `,` ou `{ "}" }`
cause-json-key = o nome do campo deve ficar entre aspas
cause-json-number = há um número inválido
cause-json-trailing-comma = há uma vírgula final sobrando
cause-json-trailing = há caracteres sobrando depois dos dados
cause-json-missing-field = falta o campo `{ $field }`
cause-json-type = tipo de valor errado na linha { $line }, coluna { $column }: há { $found } em vez de { $wanted }
cause-json-bad-value = valor inválido na linha { $line }, coluna { $column }: há { $found } em vez de { $wanted }
cause-browser-quota = O armazenamento do navegador está cheio
cause-browser-quota-transaction = Não há espaço suficiente no armazenamento do navegador
cause-browser-quota-exceeded = O armazenamento do navegador está cheio
cause-browser-fetch = O download falhou
cause-browser-network = O download falhou por um erro de rede
cause-browser-load = O download falhou
