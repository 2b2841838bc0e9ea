# Stackwell in Russian. Model-made: no native speaker has reviewed it.
language-name = Русский

## How numbers and dates are written

number-thousands = { "\u00A0" }
number-decimal = ,
date-and-time =
    { $day } { $month ->
        [1] янв.
        [2] февр.
        [3] мар.
        [4] апр.
        [5] мая
        [6] июн.
        [7] июл.
        [8] авг.
        [9] сент.
        [10] окт.
        [11] нояб.
       *[12] дек.
    } { $year }, { $hour }:{ $minute }

## Screens. Each is a page's title and the button that opens it.

screen-title = Главная
screen-modes = Режимы
screen-more-modes = Ещё режимы
screen-custom = Своя игра
screen-countdown = Внимание!
screen-playing = Игра
screen-paused = Пауза
screen-over = Конец игры
screen-replay = Повтор
screen-share = Играть и делиться
screen-open = Открыть ссылку, файл
screen-records = Рекорды
screen-progress = Прогресс
screen-history = История
screen-unfinished = Начатые игры
screen-settings = Настройки
screen-handling = Управление
screen-bindings = Клавиши и геймпад
screen-touch = Касания
screen-touch-layout = Место и размер
screen-sound = Звук
screen-display = Экран и доступность
screen-effects = Эффекты
screen-blocks = Блоки и скины
screen-data = Копия и экспорт
screen-train = Тренировка
screen-set-up = Настроить, передать
screen-positions = Позиции и задачи
screen-fumen = Fumen
screen-review = Разбор
screen-review-piece = Ход за ходом
screen-insights = Выводы
screen-imported = Игры из импорта
screen-clears = Шанс полной очистки
screen-opener-quiz = Какой опенер выйдет?

## Buttons and small words

play = Играть
pause = Пауза
resume = Продолжить
continue = Продолжить
daily = Вызов дня
restart = Заново
retry = Ещё раз
menu = Меню
end-game = Завершить
quit = Выйти
back = Назад
watch = Смотреть
copy-link = Ссылка
save-file = В файл
delete = Удалить
reset = По умолчанию
confirm = Нажмите ещё раз
on = Вкл.
off = Выкл.
instant = Мгновенно
page = Страница

## Modes

group-modern = Современные
group-challenge = Испытания
group-training = Один приём
group-retro = Консоль и аркада
group-simple = Простые
group-other = Нечто иное
group-custom = Свои
about-more-modes = Испытания, упражнения, консоль, аркада и «Конвейер».
mode-marathon = Марафон
how-to-clear = Заполните ряд от стены до стены, и он исчезнет.
about-marathon = Уберите 150 линий, а скорость растёт.
mode-sprint = Спринт
about-sprint = Уберите линии как можно быстрее.
mode-ultra = Ультра
about-ultra = Максимум очков за две минуты.
mode-dig = Раскопки
about-dig = Прокопайте мусор на скорость.
mode-zen = Дзен
about-zen = Без конца и без спешки. Переполнение лишь очищает поле.
mode-versus = Дуэль
about-versus = Завалите бота или друга мусором.
mode-league = Лига
about-league = Дуэль по турнирным правилам: все спины, всплеск и комбо с множителем.
mode-blitz = Блиц
about-blitz = Две минуты на лучший счёт: уровень умножает очки и повышает скорость.
mode-survival = Выживание
about-survival = Мусор всё растёт. Продержитесь подольше.
mode-zone = Зона
about-zone = Марафон со шкалой. Остановите ею время и уберите много рядов разом.
mode-invisible = Невидимка
about-invisible = Блоки исчезают после фиксации. Играйте по памяти.
mode-death = Смерть
about-death = 20G с первой фигуры до уровня 1300, на время.
mode-combo = Комбо
about-combo = Колодец в четыре клетки. Начав, убирайте линию каждой фигурой.
mode-tsd = T-спин даблы
about-tsd = Сделайте побольше. Любая другая очистка — конец игры.
mode-perfect = Начисто
about-perfect = Очищайте поле снова и снова, укладываясь в десять фигур.
mode-classic = Классика
about-classic = Правила консоли 1989 года, кадр в кадр.
mode-master = Мастер
about-master = Аркадный путь к уровню 999 через 20G, ради ранга.
mode-paper = Бумага
about-paper = Белый лист и ряд в секунду. Сброшенную фигуру ещё можно сдвинуть.
mode-rush = Разгон
about-rush = Каждая фигура падает быстрее прошлой.
mode-tower = Башня
about-tower = Двадцать пять рядов и сетка на виду.
mode-wide = Простор
about-wide = 18 столбцов и шесть фигур.
mode-conveyor = Конвейер
about-conveyor = Двигайте фишки по лентам, соединяя четыре одного цвета.
your-best = Ваш рекорд: { $value }
earlier-best = Ваш рекорд по редакции правил { $revision }: { $value }
race-best = Гонка с рекордом
terms-slowed = Темп { $value }%
terms-revision = Редакция { $value }
terms-played-on = Доиграно
terms-known-pieces = Фигуры знакомы
terms-altered = Изменено
terms-imported = Импорт

## A mode's options: option-FIELD names one, choice-FIELD-VALUE one value, and unit-FIELD any other value.

option-goal-lines = Цель
choice-goal-lines-0 = Без конца
unit-goal-lines =
    { $value ->
        [one] { $value } линия
        [few] { $value } линии
        [many] { $value } линий
       *[other] { $value } линий
    }
option-goal-seconds = Время игры
choice-goal-seconds-0 = Без лимита
unit-goal-seconds = { $value } с
option-levels-start = Уровень старта
unit-levels-start = Уровень { $value }
option-kicks = Вращение
choice-kicks-srs = SRS
choice-kicks-srs-plus = SRS+
choice-kicks-ars = Аркада
choice-kicks-none = Без киков
choice-kicks-list = Свои кики
choice-kicks-table = Своя таблица
option-garbage-rows = Мусор
choice-garbage-rows-0 = Нет
unit-garbage-rows =
    { $value ->
        [one] { $value } ряд
        [few] { $value } ряда
        [many] { $value } рядов
       *[other] { $value } рядов
    }
option-garbage-rise-every-ms = Новый ряд
choice-garbage-rise-every-ms-3000 = Раз в 3 с
choice-garbage-rise-every-ms-2000 = Раз в 2 с
choice-garbage-rise-every-ms-1000 = Раз в 1 с
option-vanish-after-ms = Блоки исчезают
choice-vanish-after-ms-5000 = Через 5 с
choice-vanish-after-ms-1667 = Через 1,7 с
choice-vanish-after-ms-1000 = Через 1 с
choice-vanish-after-ms-333 = Через 0,3 с
choice-vanish-after-ms-0 = Сразу
option-vanish-falling-piece = Падающая фигура
choice-vanish-falling-piece-false = Фигура видна
choice-vanish-falling-piece-true = Фигура скрыта
option-gravity-row-ticks = Гравитация
choice-gravity-row-ticks-0 = Невесомость
choice-gravity-row-ticks-rising = Растёт
choice-gravity-row-ticks-instant = Мгновенно
unit-gravity-row-ticks = { $value } мс на ряд
option-pace = Темп
choice-pace-relaxed = Спокойный
choice-pace-fast = Быстрый
choice-pace-challenge = Испытание
option-board-width = Ширина
option-board-height = Высота
option-locking-delay = До фиксации
choice-locking-delay-fall = Нет
unit-locking-delay = { $value } мс
option-previews = Фигур в очереди
option-hold = Запас
choice-hold-true = Вкл.
choice-hold-false = Выкл.
option-ghost = Тень фигуры
choice-ghost-on = С тенью
choice-ghost-off = Без тени
choice-ghost-below-level-100 = До уровня 100
option-randomizer = Порядок фигур
choice-randomizer-bag = Мешок
choice-randomizer-uniform = Случайный
choice-randomizer-history = Аркада
choice-randomizer-nes = Консоль
custom-base = Основа
custom-unchanged = { $value } (исходно)
custom-name = Название
custom-unnamed = Мой режим
custom-name-taken = Режим с таким названием уже есть. Выберите другое или измените тот режим.
custom-save = Сохранить
custom-play = Сохр. и играть
rules = Правила
edit-mode = Изменить режим

## The HUD. Labels here have little room.

hold = Запас
next = Далее
rival = Призрак
figure-score = Счёт
figure-level = Уровень
figure-lines = Линии
figure-time = Время
figure-exact-time = Время
figure-time-left = Осталось
figure-lines-left = Ост. линий
figure-garbage-left = Ост. рядов
figure-pieces = Фигуры
figure-pieces-per-second = Фигур/с
figure-keys-per-piece = Наж./фигуру
figure-quad-rate = Доля квадов
figure-drought = Засуха
figure-grade = Ранг
figure-fall-time = Падение
figure-accuracy = Точность
figure-splits = Отсечки
figure-sections = Секции
figure-piece-counts = Фигуры
figure-attack = Атака
figure-attack-per-minute = Атака/мин
figure-attack-per-piece = Атака/фигуру
figure-back-to-back = B2B
figure-combo = Комбо
figure-best-combo = Макс. комбо
figure-clears = Очистки
figure-pieces-left = Ост. фигур
figure-zone = Зона
wanted-spin-none = Обычный
wanted-spin-mini = Мини-спин
wanted-spin-full = Спин
figure-finesse-faults = Ошибки финесса
figure-finesse = Финесс
callout-lines-1 = Сингл
callout-lines-2 = Дабл
callout-lines-3 = Трипл
callout-lines-4 = Квад
callout-lines-5 = Квинт
callout-spin-mini = Мини { $value }-спин
callout-spin-full = { $value }-спин
callout-perfect-clear = Полная очистка
callout-back-to-back = B2B
callout-combo = Комбо { $value }
callout-chain = B2B × { $value }
callout-attack = Атака { $value }
callout-cancelled = Отбито { $value }
callout-knockout = Нокаут
callout-level = Уровень { $value }
callout-encore = На бис: гиганты
callout-zone-over = Конец зоны
callout-points-times = Очки × { $value }
lane-opens-in = Откроется через { $value }
conveyor-lesson = Двигайте фишки, соединяя четыре одного цвета. Белая подходит к любым. Не дайте средней ленте заполниться.

## For screen readers only

spoken-standing = Счёт: { $score }, линий: { $lines }.
spoken-cell = Столбец { $column }, ряд { $row }: { $content }
spoken-empty = пусто
spoken-grey = серый
spoken-board = Поле. Высота столбцов слева направо: { $value }.
spoken-move = Фигура { $piece } занимает столбцы с { $left } по { $right }, от ряда { $row } и выше.
spoken-piece = Фигура { $value }
spoken-chart = График «{ $name }», от { $first } до { $last }.
spoken-earned = Получено
spoken-not-earned = Ещё не получено

## Results and records

outcome-won = Получилось!
outcome-lost = Конец игры
outcome-resigned = Прервано
failure-wrong-clear = Такая очистка запрещена
failure-combo-break = Комбо прервалось
failure-too-much-attack = Перебор атаки
failure-out-of-pieces = Нет фигур
failure-too-slow = Слишком медленно
result-lines =
    { $count ->
        [one] { $count } линия
        [few] { $count } линии
        [many] { $count } линий
       *[other] { $count } линий
    }
new-best = Рекорд!
old-best = Прежний рекорд: { $value }
result-spins = Спин
set-apart = { $value }: отдельно от обычных рекордов
accuracy-needed = Для победы: точность { $value }%
chart-this-run = Этот забег
chart-best = Ваш рекорд
total-games = Игры
total-time = Время в игре
hours-and-minutes = { $hours } ч { $minutes } мин
bests = Лучшее
tally = Побед: { $won }, пораж.: { $lost }
rounds-won = Выиграно
rounds-lost = Проиграно
rounds-drawn = Вничью
games-charted =
    { $count ->
        [one] За { $count } игру
        [few] За { $count } игры
        [many] За { $count } игр
       *[other] За { $count } игр
    }
no-games-yet = Закончите игру, и она появится здесь вместе с повтором.
no-unfinished-games = Начатых игр нет.
unfinished-note = Игра откроется на паузе там, где вы остановились.

## Replays and sharing

scrubber = Место в повторе
step-back = Ход назад
step-on = Ход вперёд
play-on = Доиграть отсюда
race = Начать гонку
gif-from = Начало
gif-to = Конец
save-gif = Создать GIF
paste-link = Вставьте ссылку, код или fumen
open-link = Открыть
open-file = Выбрать файл
imported-note = Эти игры теперь в истории, но в рекорды не идут. Выберите игру, чтобы посмотреть её, разобрать за любую сторону или переиграть с любой фигуры.
imported-winner = Победа: { $value }
imported-round = Раунд { $value }
imported-differs = Итог не совпал с записанным в файле. { $value }
imported-game = Импорт из TETR.IO. Ходы дают тот же итог, что записан в файле.
imported-game-differs = Импорт дал не тот итог, что записан в файле: с какого-то момента это уже другая игра.
open-file-note = Режим, повтор (наш или TETR.IO), скин, настройки или резервная копия. Файл можно перетащить в это окно.
open-file-note-wayland = Режим, повтор (наш или TETR.IO), скин, настройки или резервная копия. В Wayland перетащить файл в это окно нельзя, выберите его здесь.

## Versus

you = Вы
left-player = Игрок слева
right-player = Игрок справа
rule-set-versus = Стандарт
rule-set-league = Лига
opponent = Соперник
opponent-level = Бот уровня { $value }
opponent-friend = Друг
opponent-program = Другой бот
about-level-1 = Медлителен и неловок. Для начала.
about-level-2 = Убирает линии, но порой ставит фигуру не туда.
about-level-3 = Уже атакует, но играет без запаса.
about-level-4 = Около фигуры в секунду, изредка ошибается.
about-level-5 = Строит T-спины и держит B2B.
about-level-6 = Быстр, ошибается редко.
about-level-7 = Не ошибается и умеет откапываться.
about-level-8 = В полную силу.
about-friend = Играйте на одной клавиатуре или геймпадах: первый играет справа, второй — слева. Клавиши можно сменить в настройках.
about-program = Программа с протоколом ботов (TBP). Она запускается на этом компьютере, так что берите только ту, которой доверяете.
bot-command = Команда
bot-pace = Темп бота
bot-pace-own = По уровню
unit-pace = { $value } фиг./с
first-to = Нужно побед
handicap = Гандикап
handicap-none = Нет
handicap-rows =
    { $name }: { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
        [many] { $rows } рядов
       *[other] { $rows } рядов
    } мусора
round-yours = Раунд за вами
round-theirs = { $value } берёт раунд
round-drawn = Ничья
this-round = Этот раунд
match-yours = Матч за вами!
match-theirs = { $value } выигрывает матч
next-round = Новый раунд
rematch = Реванш

## Online play, and several players at one machine

screen-party = От 2 до 4 игроков
screen-online = Онлайн
screen-identity = Код доступа
screen-public-rooms = Общие комнаты
screen-leaderboards = Лидеры
screen-rounds = Ваши раунды
screen-room = Комната
screen-room-options = Параметры и боты
screen-member = Игрок
screen-phrases = Сказать
action-target = Сменить цель
device-third = Дуэль, третий игрок
device-fourth = Дуэль, четвёртый игрок
player-number = Игрок { $value }
party-size = Игроки
party-player = Настройки для
party-name = Имя
party-no-pad = Нет
online-name = Ваше имя
online-server = Адрес сервера
make-room = Новая комната
quick-match = Быстрый матч
host-room = Сервер в этой сети
room-link = Код или ссылка комнаты
online-more = Ещё
join = Войти
invited-to = Вас приглашают в комнату { $value }.
connecting = Подключение…
reconnecting = Снова на связь…
cancel = Отмена
looking-for-opponent = Ищем соперника…
quick-match-note = Рейтинговая дуэль по правилам Лиги до трёх побед. Выход после начала — поражение.
unrated = Рейтинга нет
your-rating = Ваш рейтинг: { $value }
your-ping = Пинг: { $value } мс
identity-note = Сервер узнаёт вас по секретному коду, без учётной записи. Введите код на другом устройстве, чтобы перенести рейтинг и забеги. Любой, кто знает код, может играть за вас, поэтому в резервные копии он не попадает.
show-code = Показать код
copy-code = Копировать код
recovery-code = Код с другого устройства
restore-note = Устройство станет играть за того игрока. Если захотите вернуться, сначала скопируйте нынешний код.
restore = Применить код
refresh = Обновить
list-failed = Не удалось загрузить список.
no-public-rooms = Общих комнат пока нет. Создайте свою и сделайте её общей в параметрах.
no-rounds-yet = Вы ещё не играли на этом сервере.
no-leaders-yet = В этой таблице пока никого.
room-of = Комната: { $value }
place-of = Место { $place } из { $count }
board = Таблица
board-sprint = Спринт
board-blitz = Блиц
board-daily = Вызов дня
board-rating = Быстрый матч
leaders-note = { $value }. Сервер выдаёт фигуры и следит за каждым забегом. Выберите забег, чтобы увидеть повтор.
run-unfinished = В таблицу лидеров идёт только законченный забег.
run-too-late = Не засчитано: забег дошёл до сервера слишком поздно.
run-not-best = Ваш рекорд остаётся на { $value }-м месте в таблице.
run-best = { $value }-е место в таблице лидеров!
room-code = Комната { $value }
room-first-to = Игра до { $value }
room-locked = Закрыта
room-public = Общая
room-players = Игроков: { $value }
room-wins = Матчи { $matches } · Раунды { $rounds }
invite-friends = Позвать друзей
invite-only-here = Эта ссылка работает только на этом компьютере.
ready = Я в игре
not-ready = Готово. Подождать?
ready-count = Готовы: { $ready } из { $count }
waiting-for-players = Ждём ещё одного игрока
round-in-play = Идёт раунд
next-round-in = Раунд через { $value }
saving-result = Сохраняем итог…
start-now = Начать
stop-match = Остановить матч
warm-up = Размяться
warming-up = Разминка
watching = На экране: { $value }
waiting-for-others = Ждём остальных
round-goes-on = Раунд ещё идёт
give-up = Сдать раунд
target-in-turn = По очереди
target-payback = Месть
bot-name = Бот { $number }, ур. { $level }
no-winner = Ничья
member-not-ready = Готовится
member-host = Хост
member-ready = Готов
member-watching = Смотрит
member-away = Нет связи
member-left = Вне комнаты
member-rating = Рейтинг { $value }
team = Команда
teams = Команды
teams-none = Каждый за себя
team-number = Команда { $value }
only-watch = Я зритель
kick = Выгнать из комнаты
kick-note = Выгнанный игрок не сможет вернуться, пока вы не разрешите это в параметрах комнаты.
make-host = Сделать хостом
report = Жалоба
report-note = С жалобой владелец сервера получит имя этого игрока и его последний раунд здесь.
room-mode = Режим
room-seats = Места
list-room = Показывать среди общих комнат
lock-room = Больше не впускать
forgive-kicked = Снова впускать выгнанных
room-bots = Боты: { $value }
bot-level = Уровень
add-bot = Новый бот
someone-says = { $name }: { $phrase }
phrase-hello = Привет!
phrase-good-luck = Удачи!
phrase-good-game = Хорошая игра
phrase-wow = Ого!
phrase-oops = Ой!
phrase-one-more = Ещё разок?
phrase-wait = Минутку
phrase-thanks = Спасибо!
phrase-bye = Пока!
denial-other-version = На сервере другая версия Stackwell. Перезагрузите страницу или обновите игру.
denial-bad-message = Сервер не понял запрос игры.
denial-bad-name = Сервер не принимает такое имя.
denial-banned = Владелец сервера закрыл вам доступ.
denial-replaced = Вы вошли в сеть в другом окне.
denial-too-fast = Слишком много сразу. Немного подождите.
denial-unavailable = Сейчас сервер не может это сделать. Попробуйте чуть позже.
denial-unreachable = Сервер не отвечает. Проверьте адрес и подключение.
denial-no-such-room = На этом сервере нет такой комнаты.
denial-no-such-replay = Этого повтора на сервере больше нет.
denial-room-full = В комнате нет мест.
denial-room-locked = Комната закрыта.
denial-kicked = Хост выгнал вас из комнаты.
denial-not-host = Это может только хост.
denial-too-few-players = Для раунда нужны две стороны. Позовите друга или добавьте бота.
denial-bad-mode = Сервер не поддерживает этот режим.
denial-mode-too-large = Правила этого режима превышают лимит комнаты в 8 КиБ.
denial-match-cancelled = Матч отменён: игрок ушёл. Рейтинг не изменился.
denial-queue-ban = Вы пропустили начало трёх матчей. Поиск снова откроется в течение получаса.
denial-unrated = На этом сервере нет рейтингов и таблиц лидеров.
denial-host-left = Хост закрыл комнату.
notice-text = { $value }
notice-name-needed = Сначала введите имя.
notice-server-needed = Введите адрес сервера или войдите по ссылке на комнату.
notice-server-stopping = Сервер останавливается. Текущий раунд ещё можно доиграть.
notice-bad-invitation = Это не ссылка на комнату и не её код из шести букв и цифр.
notice-bad-recovery-code = Код доступа — это 64 знака: цифры и буквы от A до F.
notice-code-copied = Код скопирован. Храните его в тайне.
notice-identity-restored = Теперь устройство использует этот код на { $value }
notice-reported = Сервер получил вашу жалобу.
notice-round-lost = Раунд прервался или закончился, пока вас не было.
notice-leave-room = Ещё раз «Назад», чтобы покинуть комнату.
notice-close-room = Ещё раз «Назад», чтобы закрыть комнату для всех.
notice-leave-match = Ещё раз «Назад», чтобы выйти. Матч будет проигран.
notice-no-network = Этот компьютер не подключён к сети.
notice-cannot-host = Не удалось запустить сервер: { $value }
notice-no-web-build = В этой сборке нет веб-версии, так что друзьям понадобится сама игра.

## The review

review-progress = Разбираем каждый ход… { $value }%
review-accuracy = Точность
review-mistakes = Ошибки
review-clean = Серьёзных ошибок нет. Отличная игра!
review-cut = Разобрано только начало игры. Фигур: { $value }.
review-mistake = Ход { $number }: { $reason }
review-yours = У вас
review-better = Лучше
review-better-hold = Лучше, через запас
retry-here = Переиграть отсюда
review-timeline = Каждая метка — ход: удачные смотрят вверх, ошибки — вниз. Выберите метку, чтобы открыть.
review-piece = Ход { $value }
review-falling = Фигура
review-step = Ход в обеих ветках
review-choice = Вариант { $value }
review-more-mistakes = Ещё ошибки
review-time = На что ушло время
review-usual-piece = Обычный ход
review-hesitations = Заминки
review-took = На это ушло { $value } с.
review-wasted-keys =
    { $count ->
        [one] +{ $count } нажатие
        [few] +{ $count } нажатия
        [many] +{ $count } нажатий
       *[other] +{ $count } нажатий
    }
review-right-keys = Короче всего: { $value }
review-only-drop = Просто сброс
learn = Работа над ошибками
watch-graded = Смотреть с оценками
watch-from-here = Смотреть отсюда
next-mistake = След. ошибка
open-piece = Подробнее
keep-short = Сохранить
grade-great = Блестяще
grade-book = Опенер
grade-set-up = Заготовка
grade-best = Лучший
grade-good = Хорошо
grade-inaccuracy = Неточность
grade-mistake = Ошибка
grade-blunder = Зевок
praise-great = Большая очистка в нужный момент или план лучше тренерского.
praise-book = Часть опенера, а он оценивается целиком.
praise-set-up = Выглядело рискованно, но подготовило следующий спин или очистку.
praise-best = Тренер не нашёл ничего лучше.
praise-good = Почти так же хорошо, как ход тренера.
finding-lost-at = Переломным стал ход { $number }: он { $reason }. Выправить стопку уже не удалось.
finding-overwhelmed =
    Дело не в одном ходе: под конец, за { $pieces ->
        [one] { $pieces } фигуру
        [few] { $pieces } фигуры
        [many] { $pieces } фигур
       *[other] { $pieces } фигур
    }, мусор поднялся на { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
        [many] { $rows } рядов
       *[other] { $rows } рядов
    }.
finding-low-attack =
    Атака была слабой: { $rows } за { $pieces ->
        [one] { $pieces } фигуру
        [few] { $pieces } фигуры
        [many] { $pieces } фигур
       *[other] { $pieces } фигур
    }. Мелкие очистки почти ничего не шлют, так что стройте под T-спины и квады.
finding-habit =
    На { $count ->
        [one] { $count } ход
        [few] { $count } хода
        [many] { $count } ходов
       *[other] { $count } ходов
    } типа «{ $reason }» пришлось { $percent }% потерь от ваших ошибок.
finding-hesitations =
    Вы замешкались на { $count ->
        [one] { $count } ходу
        [few] { $count } ходах
        [many] { $count } ходах
       *[other] { $count } ходах
    } и потеряли { $seconds } с.
finding-finesse =
    { $count ->
        [one] { $count } ошибка финесса стоила
        [few] { $count } ошибки финесса стоили
        [many] { $count } ошибок финесса стоили
       *[other] { $count } ошибок финесса стоили
    } около { $seconds } с.
finding-opener = Ваш опенер: { $value }.
finding-great =
    Вы нашли { $count ->
        [one] { $count } блестящий ход
        [few] { $count } блестящих хода
        [many] { $count } блестящих ходов
       *[other] { $count } блестящих ходов
    }.
insights-waiting = Разбираем ваши недавние игры. Осталось: { $value }.
insights-empty = Сыграйте несколько игр на стандартном поле или разберите игру из импорта, и здесь появятся ваши привычки.
insights-imports = Импортированная игра учитывается после разбора вашей стороны.
insights-costliest = Самые вредные привычки
insights-commonest = Самая частая привычка
insights-note = Выберите привычку и поработайте над ней на позициях из своих игр.
insights-no-habits = Ничего особенного.
insights-share = { $value }% потерь
insights-rate = { $value } на 100 фигур
trend-rarer = всё реже
trend-steady = так же
trend-commoner = всё чаще
drill-faults = Отработать ошибки финесса
aim-attack = Оценка за атаку и защиту, с учётом того, что вы тогда видели.
aim-score = Оценка за очки, с учётом того, что вы тогда видели.
aim-quads = Оценка за надёжную стопку и квады, с учётом того, что вы тогда видели.
aim-lines = Оценка за очистку линий малым числом фигур, с учётом того, что вы тогда видели.
aim-dig = Оценка за раскопки малым числом фигур, с учётом того, что вы тогда видели.
reason-tops-out = переполняет поле
why-tops-out = Следующей фигуре негде появиться.
reason-blocks-well = перекрывает колодец
why-blocks-well = Ряды у открытого столбца были готовы к очистке, а теперь он закрыт.
reason-covers-hole = накрывает дыру
why-covers-hole = Ряд с накрытой дырой не убрать, пока вы до неё не докопаетесь.
reason-missed-perfect-clear = упускает полную очистку
why-missed-perfect-clear = Эта фигура могла очистить всё поле.
reason-missed-spin-triple = упускает T-спин трипл
why-missed-spin-triple = С поворотом в слот T убрала бы три ряда.
reason-missed-spin-double = упускает T-спин дабл
why-missed-spin-double = С поворотом в слот T убрала бы два ряда, а это ценнее квада.
reason-missed-spin-single = упускает T-спин сингл
why-missed-spin-single = С поворотом в слот T убрала бы ряд с бонусом.
reason-missed-quad = упускает квад
why-missed-quad = Четыре ряда уже ждали фигуру I.
reason-spoils-slot = портит слот для T-спина
why-spoils-slot = Слот был готов, не хватало только T.
reason-buries-hole = закапывает дыру глубже
why-buries-hole = Чтобы добраться до дыры, придётся убрать все блоки над ней.
reason-breaks-back-to-back = обрывает B2B
why-breaks-back-to-back = Мелкая очистка лишает бонуса за цепочку T-спинов и квадов.
reason-missed-clear = упускает очистку линии
why-missed-clear = Очистка сейчас снизила бы стопку.
reason-missed-slot = упускает заготовку T-спина
why-missed-slot = Другой ход строит слот для T-спина.
reason-stacks-high = задирает стопку
why-stacks-high = Чем выше стопка, тем меньше времени и места.
reason-jagged = делает верх неровным
why-jagged = К крутым ступеням и узким щелям подходит меньше фигур.
reason-fits-worse = мешает следующим фигурам
why-fits-worse = После него фигурам из очереди нет хорошего места.
reason-missed-cancel = пропускает мусор
why-missed-cancel = Атака была готова и отбила бы ряды, которые потом поднялись.
reason-missed-dig = упускает шанс копнуть
why-missed-dig = Другой ход сразу убирает ряд мусора.
reason-wastes-t = тратит T впустую
why-wastes-t = В запасе T могла бы дождаться спина.
reason-wastes-i = тратит I впустую
why-wastes-i = В запасе I была бы под рукой в нужный момент.
reason-burns-lines = сжигает линии почти даром
why-burns-lines = Эти ряды могли пойти на спин или квад.

## The practice room. Its tools have little room.

room = Песочница
about-room = Отмена, подсказки и поле для рисования.
find-clear = Найти очистку
paint = Рисовать
start-painting = Рисовать
paint-colour = Цвет
room-note = Играйте свободно или рисуйте поле. На паузе можно задать очередь, гравитацию и мусор или поделиться.
paint-note = Рисуйте, проводя по полю, или стрелками и Enter. Блок того же цвета стирается. Очередь задаётся на паузе.
mirror = Отразить
clear-board = Стереть всё
done = Готово
skip = Пропустить
hint-hold = Сначала запас, затем поставьте фигуру в белый контур.
hint-none = Дальше пути нет. Отмените ход.
clear-searching = Ищем полную очистку…
clear-possible = Полная очистка возможна. Осталось фигур: { $value }.
clear-possible-hold = Полная очистка возможна. Сначала запас. Осталось фигур: { $value }.
clear-impossible = Отсюда до полной очистки не добраться.
clear-unknown = Решатель не нашёл ответа.
clears-pattern = Очереди
clears-count = Посчитать
clears-any-bag = Любой мешок
clears-own = Своя очередь
clears-note = *p4 — любые четыре фигуры из мешка, [SZO]p2 — две из этих трёх, а буквы означают сами фигуры.
clears-chance = этих очередей могут очистить поле
clears-counting = Считаем… { $value }%
clears-listing = Ищем решения… { $value }%
clears-failed = Решатель остановился: { $value }
clears-solutions = Решений, чтобы покрыть их все: { $value }
queue = Очередь
queue-clear = Стереть очередь
queue-note = Первая буква — падающая фигура. После последней идут случайные.
gravity = Гравитация
feed-garbage = Подать мусор (в ожидании: { $value })
keep-or-share = Себе или другим
keep-position = Сохр. позицию
fumen-of-position = Позиция в fumen
fumen-of-game = Игра в fumen
copy-fumen = Копия в fumen
practise-here = Отработать отсюда
play-from-page = Играть со страницы
drill-page = Учиться строить
position = Позиция
puzzle = Задача
no-positions-yet = Сохраните позицию в песочнице или ошибку в разборе, и она появится здесь.
puzzle-note = Найдите хорошее место для этой фигуры.
puzzle-best = Не хуже, чем ход тренера!
puzzle-good = Хороший ход.
puzzle-again = Пока нет: ход { $value }. Отмените его и попробуйте снова или возьмите подсказку.
puzzle-own-note = Здесь вы ошиблись. Найдите ход получше.
puzzle-once-more = Пока нет: ход { $value }. Попробуйте ещё раз или возьмите подсказку.

## The trainers

lesson = Урок
about-lesson = Пять минут: от сдвига фигуры до первого T-спина.
lesson-drop = Контур показывает, куда поставить фигуру. Она уже прямо над ним: сбросьте её.
lesson-move = Подведите каждую фигуру к её контуру и сбросьте.
lesson-line = Полный ряд исчезает. Заполните пробел.
lesson-turn = Поворачивайте фигуру, пока она не совпадёт с контуром.
lesson-stack = Стройте стопку ровно и без дыр. Поставьте все три фигуры.
lesson-quad = Четыре ряда разом дают куда больше очков, чем по одному. Поставьте I вертикально и сбросьте в открытый столбец.
lesson-hold = Эта фигура не подходит, а следующая — да. Отложите её в запас на потом.
lesson-tuck = Спуск опускает фигуру, не фиксируя её. Опустите её до дна и задвиньте под выступ.
lesson-spin = T-спин! Поверните T вправо, опустите в проём у выступа, снова поверните вправо и сбросьте.
lesson-build = Теперь постройте сами. Сделайте крышу из Z. Поверните T влево, подведите к проёму и опустите. Снова поверните влево и сбросьте.
finesse = Финесс
about-finesse = В любое место за минимум нажатий.
finesse-task = Заполните контур этими нажатиями, без лишних.
finesse-hold = { $value }, держать до стены
openers = Опенеры
about-openers = Известное начало игры, включая второй мешок.
opener = Опенер
opener-tki = TKI
opener-albatross = Albatross
opener-pelican = Pelican
opener-viper = Viper
opener-hachispin = Hachispin
opener-speedboat = Speedboat
opener-pco = Perfect Clear Opener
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
opener-second-clear = Вторая полная очистка
opener-mirrored = { $value }, зеркально
opener-task-spin = Заполните контуры, при необходимости используя запас. T вкрутите последней.
opener-task-stack = Заполните контуры, при необходимости используя запас.
opener-task-clear = Заполните контуры, при необходимости используя запас. Затем очистите поле.
perfect-clears = Полные очистки
about-perfect-clears = Очистите поле. Решение есть всегда.
clear-pieces = Осталось фигур
clear-task =
    Очистите поле за { $value ->
        [one] { $value } фигуру
        [few] { $value } фигуры
        [many] { $value } фигур
       *[other] { $value } фигур
    }. Запас разрешён.
streak = { $value } подряд
exercise-done = Отлично!
slip-off-outline = Мимо контура. Ещё раз.
slip-no-spin = Ставьте T после остальных фигур и вкручивайте её в слот. Ещё раз.
slip-too-many-keys = Место верное, но нажатий многовато. Ещё раз.
slip-not-cleared = Поле не пустое. Ещё раз.
slip-cleared-early = Линия убрана слишком рано. Сначала поставьте остальные фигуры.
quiz-note = Это ваш первый мешок. С запасом из него выйдет только один из этих опенеров, как на схеме или зеркально.
quiz-wrong = Из этого мешка не выйдет.
quiz-right = Да, этот!
quiz-right-mirrored = Да, этот, зеркально!
quiz-build = Построить
quiz-next = Другая очередь

## The journey

screen-journey = Путешествие
screen-stage = Этап
chapter-stacking = Ровная стопка
chapter-quads = Квады
chapter-speed = Скорость
chapter-digging = Раскопки
chapter-spins = T-спины
chapter-combos = Комбо
chapter-triples = Триплы и цепочки
chapter-perfect = Полные очистки
chapter-openers = Опенеры
chapter-gravity = Сила тяжести
chapter-of-stage = Глава { $number }: { $name }
against-rival = vs { $value }
stage-open = Открыт
stage-closed = Ещё закрыт
stage-closed-note = Чтобы открыть этот этап, пройдите ведущий к нему.
stage-cleared = Этап пройден
stage-time-limit = Лимит времени: { $value }
stage-out-of-time = Время вышло
stages-cleared = Пройдено этапов
stage-failed = Не в этот раз
next-stage = След. этап
map = Карта
show-me = Показать
tip-jammed = Средняя лента забилась. Убирайте с неё фишки заранее, даже если совпадений пока нет.
tip-wrong-clear = Этап требует другой очистки. Берегите ряды для нужной.
tip-combo-broke = Ваше лучшее комбо — { $value }. Перед сбросом проверяйте, уберёт ли линию следующая фигура или та, что в запасе.
tip-no-spin = T встала без спина. Опустите её рядом с крышей, и пусть последним движением будет поворот.
tip-buried =
    Соперник отправил { $value ->
        [one] { $value } ряд
        [few] { $value } ряда
        [many] { $value } рядов
       *[other] { $value } рядов
    }, и поле переполнилось. Атакуйте, пока мусор ждёт, чтобы отбить его.
tip-covered-garbage = Фигур, накрывших дыру в мусоре: { $value }. Стройте в стороне от дыры, которая понадобится следующей.
tip-covered-gaps = Фигур, накрывших дыру: { $value }. Ищите место, где фигура ляжет вплотную, и при необходимости поворачивайте её.
tip-no-hard-drop = Вы ни разу не использовали сброс. Он ставит фигуру сразу и каждый раз бережёт секунды.
tip-attack-short = Не хватило атаки: { $value }. Одиночный сингл не шлёт ничего, дабл — один ряд, квад — четыре.
tip-lines-short =
    Время вышло, а до цели ещё { $value ->
        [one] { $value } линия
        [few] { $value } линии
        [many] { $value } линий
       *[other] { $value } линий
    }. Берите первое хорошее место и не останавливайтесь.
tip-no-hold = Вы ни разу не использовали запас. В него можно отложить неудобную фигуру или приберечь хорошую.
tip-out-of-pieces = Фигуры кончились: на этом этапе их { $value }. Смотрите на очередь и планируйте до первого сброса.
tip-watch-demonstration = Посмотрите показ: в нём один из способов пройти этап.

## The stages. In English each says what its file in assets/stages/ does. Rivals have names of their own.

mode-stage-first-lines = Первые линии
about-stage-first-lines = Ряд исчезает, когда заполнен от стены до стены: сбросьте фигуры в проёмы и уберите 4 линии.
mode-stage-turn-to-fit = Повороты
about-stage-turn-to-fit = Поворачивайте каждую фигуру по форме проёма под ней и уберите 8 линий.
mode-stage-stay-flat = Ровнее!
about-stage-stay-flat = На ровной стопке всему есть место: уберите 6 линий четырьмя простыми формами, экономя фигуры.
mode-stage-hold-it = Про запас
about-stage-hold-it = Запас хранит фигуру до нужного момента: приберегите T для последнего проёма и уберите 8 линий.
mode-stage-leave-no-holes = Без дыр
about-stage-leave-no-holes = Накрытая дыра не даёт убрать ряд: уберите 10 линий, потратив как можно меньше фигур.
mode-stage-pebblit = Pebblit
about-stage-pebblit = Pebblit лишь убирает линии: атакуйте, убирая две и больше разом, и отправьте 4 ряда раньше.
mode-stage-first-quad = Первый квад
about-stage-first-quad = Четыре линии разом — это квад: заполните две ямки и поставьте I в открытый столбец.
mode-stage-keep-the-well = Ваш колодец
about-stage-keep-the-well = Открытый столбец — ваш колодец: стройте рядом, а не над ним, и сделайте 2 квада.
mode-stage-save-the-i = Берегите I
about-stage-save-the-i = Квад делает только I: держите её в запасе, пока не готовы четыре ряда.
mode-stage-open-the-well = Вскрыть колодец
about-stage-open-the-well = Накрытый колодец не потерян: уберите ряды над ним и сделайте 2 квада.
mode-stage-paper-stop = На бумаге
about-stage-paper-stop = В «Бумаге» очереди не видно: держите место для любой фигуры и уберите 5 линий.
mode-stage-three-quads = Три квада
about-stage-three-quads = Ровно застройте девять столбцов, оставив десятый открытым: сделайте 3 квада с пустого поля.
mode-stage-quadrel = Quadrel
about-stage-quadrel = Quadrel строит высоко и ждёт I: бейте, пока он ждёт, и отправьте 10 рядов раньше.
mode-stage-drop-it = Сброс!
about-stage-drop-it = Сброс сразу ставит фигуру на её контур: уберите 10 линий на время.
mode-stage-wall-to-wall = До стены
about-stage-wall-to-wall = Зажмите направление, и фигура уедет к стене: быстро уберите 16 линий одними O и I.
mode-stage-look-ahead = Наперёд
about-stage-look-ahead = Пока падает одна фигура, ищите место для следующей, и уберите 20 линий без заминок.
mode-stage-narrow-race = Узкая трасса
about-stage-narrow-race = Лучше хорошее место сейчас, чем идеальное потом: уберите 20 линий на поле шириной 6.
mode-stage-rush-stop = С разгона
about-stage-rush-stop = В «Разгоне» каждая фигура быстрее прошлой: держите стопку низкой и уберите 8 линий.
mode-stage-forty-lines = Сорок линий
about-stage-forty-lines = Ровный ритм быстрее рывков и исправлений: уберите 40 линий.
mode-stage-zippet = Zippet
about-stage-zippet = Zippet клюёт даблами, а квад шлёт вчетверо больше: отправьте 16 рядов раньше.
mode-stage-first-dig = За лопату
about-stage-first-dig = Серый ряд исчезает, если заполнить его дыру: раскопайте 4 ряда сверху вниз.
mode-stage-three-shafts = Три шахты
about-stage-three-shafts = Дыры друг под другом закрываются разом: пройдите все шахты и уберите 9 линий, экономя фигуры.
mode-stage-keep-it-open = Не накрывайте
about-stage-keep-it-open = Всё, что ляжет над следующей дырой, придётся убрать: раскопайте 8 рядов, экономя фигуры.
mode-stage-rising-floor = Дно растёт
about-stage-rising-floor = Ряду мусора нужен всего один блок: дно растёт, а вы копайте и уберите 20 линий.
mode-stage-deep-dig = Вглубь
about-stage-deep-dig = Заполняя первую дыру, смотрите на вторую: прокопайте 18 рядов на скорость.
mode-stage-burrowick = Burrowick
about-stage-burrowick = Burrowick раскопает всё, но редко бьёт сильно: стройте спокойно и отправьте 22 ряда раньше.
mode-stage-first-spin = Первый спин
about-stage-first-spin = Опустите T вертикально рядом с крышей и поверните в слот: это и есть T-спин дабл.
mode-stage-spin-single = Спин сингл
about-stage-spin-single = T-спин на одну линию шлёт вдвое больше обычного дабла: заполните угол и вкрутите T.
mode-stage-add-the-roof = Нужна крыша
about-stage-add-the-roof = Слоту нужна крыша над одним углом: постройте её, вкрутите под неё T и сделайте 2 T-спин дабла.
mode-stage-build-the-slot = Строим слот
about-stage-build-the-slot = Проём в одну клетку, над ним — в три, сверху крыша, T в запасе: сделайте T-спин дабл.
mode-stage-tower-stop = На башню
about-stage-tower-stop = В «Башне» нет ни запаса, ни очереди, но 25 рядов дают время подумать: уберите 6 линий.
mode-stage-three-spins = Три спина
about-stage-three-spins = На семь фигур приходится одна T, готовьте слот для каждой: сделайте 3 T-спин дабла.
mode-stage-twirlix = Twirlix
about-stage-twirlix = Twirlix живёт T-спин даблами, но не спешит: отвечайте своими и отправьте 28 рядов раньше.
mode-stage-first-combo = Первое комбо
about-stage-first-combo = Убирайте линию каждой фигурой: все очистки после первой растят комбо. Дойдите до 3.
mode-stage-two-wide = Ширина 2
about-stage-two-wide = В колодце шириной 2 линию уберёт почти любая фигура: берите понемногу и наберите комбо 4.
mode-stage-four-wide = Ширина 4
about-stage-four-wide = Три лишних блока в колодце шириной 4 держат комбо: с запасом и очередью дойдите до 8.
mode-stage-three-wide = Ширина 3
about-stage-three-wide = Колодец шириной 3 даёт комбо длиннее, чем 2: убирайте линию каждой фигурой и дойдите до 7.
mode-stage-combo-down = Комбо вглубь
about-stage-combo-down = Каждая очистка может открыть дыру для следующей: прокопайте мусор с комбо 4.
mode-stage-cascadra = Cascadra
about-stage-cascadra = Cascadra плетёт комбо из мелких очисток: бейте квадами и спинами и отправьте 32 ряда раньше.
mode-stage-first-triple = Первый трипл
about-stage-first-triple = Задвиньте T плашмя под крышу и поверните, кик уведёт её в шахту: это T-спин трипл.
mode-stage-triple-roof = Крыша трипла
about-stage-triple-roof = Крыша трипла висит в двух рядах над шахтой: постройте её из S и вкрутите T.
mode-stage-back-to-back = Цепочка B2B
about-stage-back-to-back = Квады и T-спины подряд дают бонус: уберите 12 линий без других очисток.
mode-stage-double-triple = Дабл, затем трипл
about-stage-double-triple = Одной крыши хватит на два спина: достройте её фигурой L и сделайте T-спин дабл и трипл.
mode-stage-wide-stop = На просторе
about-stage-wide-stop = В «Просторе» 18 столбцов и нет J, так что ряд заполняется дольше: уберите 4 линии.
mode-stage-own-triple = Свой трипл
about-stage-own-triple = Оставьте шахту глубиной 3 с выемкой посередине и накройте крышей: постройте T-спин трипл.
mode-stage-trivane = Trivane
about-stage-trivane = Trivane охотится за T-спин триплами: держите атаку, чтобы отбить их, и отправьте 40 рядов раньше.
mode-stage-clean-sweep = Подчистую
about-stage-clean-sweep = Полная очистка оставляет поле пустым: уложите в проём обе фигуры.
mode-stage-two-rows = Два ряда
about-stage-two-rows = Пять фигур — это ровно два ряда: уложите их не выше, и будет полная очистка.
mode-stage-the-box = Коробка
about-stage-the-box = Четыре фигуры заполнят коробку 4 на 4: с запасом найдите порядок для полной очистки.
mode-stage-six-to-go = Ещё шесть
about-stage-six-to-go = Пусть каждый проём будет кратен четырём клеткам, и шесть фигур дадут полную очистку.
mode-stage-from-nothing = С нуля
about-stage-from-nothing = Десять фигур — это ровно четыре ряда: не выходите за них ради полной очистки с пустого поля.
mode-stage-nullivar = Nullivar
about-stage-nullivar = Nullivar строит низко и не упустит полной очистки: мешайте мусором и отправьте 46 рядов раньше.
mode-stage-tki-opener = TKI
about-stage-tki-opener = В опенере TKI фигура I лежит плашмя, а Z служит крышей: сделайте T-спин дабл за один мешок.
mode-stage-perfect-opener = Чистый опенер
about-stage-perfect-opener = Стройте у обеих стен, берегите I, затем заполните середину для полной очистки.
mode-stage-albatross = Albatross
about-stage-albatross = В Albatross первая T вкручивается над дном: сделайте T-спин дабл, затем трипл.
mode-stage-hachispin = Hachispin
about-stage-hachispin = В Hachispin малый первый спин ведёт к большому второму: сделайте T-спин сингл, затем трипл.
mode-stage-conveyor-stop = На лентах
about-stage-conveyor-stop = Соединяйте по четыре фишки одного цвета и две минуты не давайте средней ленте встать.
mode-stage-dt-cannon = DT cannon
about-stage-dt-cannon = DT cannon тратит два мешка на одну башню и стреляет T-спин даблом и триплом.
mode-stage-gambrix = Gambrix
about-stage-gambrix = Gambrix строит высоко ради мощных ударов: держитесь ниже, выстойте и отправьте 56 рядов раньше.
mode-stage-heavy-pieces = Тяжёлые фигуры
about-stage-heavy-pieces = Когда фигуры падают быстро, решайте заранее, глядя на очередь: уберите 15 линий.
mode-stage-slide-home = Скольжение
about-stage-slide-home = Упавшую фигуру ещё мгновение можно двигать и вращать: уберите 15 линий.
mode-stage-the-mound = Горка
about-stage-the-mound = При 20G фигура падает сразу: держите середину выше, скатывайте к краям и уберите 12 линий.
mode-stage-faster-still = Ещё быстрее
about-stage-faster-still = Скорость растёт каждые три линии, так что держитесь ниже: уберите 30 линий.
mode-stage-twenty-g = Двадцать G
about-stage-twenty-g = Сдвиг или поворот даёт упавшей фигуре ещё время, до 15 раз: уберите 40 линий при 20G.
mode-stage-umbrax = Umbrax
about-stage-umbrax = Umbrax крутит спины, копает и бьёт комбо без ошибок: держите B2B и отправьте 70 рядов раньше.

## Puzzles and the daily challenge

screen-puzzles = Задачи
screen-daily = Вызов дня
solve-puzzles = Решать задачи
puzzle-rating = Рейтинг
puzzle-streak = Серия
puzzles-solved = Решено
puzzle-standing = Рейтинг { $value }
puzzle-theme = Тема
puzzle-theme-any = Любая
puzzle-theme-best-move = Лучший ход
puzzle-theme-t-spin = T-спин
puzzle-theme-dig = Раскопки
puzzle-theme-combo = Комбо
puzzle-theme-perfect-clear = Полная очистка
puzzle-theme-survive = Выживание
puzzles-note = В зачёт идёт только первая попытка, подсказка считается промахом. Промахи и ошибки, сохранённые из разборов, вернутся позже.
puzzle-rush = Штурм задач
about-puzzle-rush = Три минуты и три жизни. Каждая задача сложнее прошлой.
rush-standing = { $time } · Решено { $solved } · Жизни { $lives }
rush-over = Конец штурма. Решено: { $count }
puzzle-of-the-day = Задача дня
about-puzzle-of-the-day = Одна на всех.
puzzle-repeats = Вторые попытки
about-puzzle-repeats = Нерешённые задачи и сохранённые ошибки.
puzzle-repeat = Попытка 2
task-best-move = Найдите лучший ход. Запас разрешён.
task-t-spin =
    Сделайте T-спин { $target ->
        [1] сингл
        [2] дабл
       *[other] трипл
    } { $pieces ->
        [1] одной фигурой
        [one] не более чем за { $pieces } фигуру
        [few] не более чем за { $pieces } фигуры
        [many] не более чем за { $pieces } фигур
       *[other] не более чем за { $pieces } фигур
    }.
task-dig =
    Уберите { $target ->
        [one] { $target } серый ряд
        [few] { $target } серых ряда
        [many] { $target } серых рядов
       *[other] { $target } серых рядов
    } { $pieces ->
        [1] одной фигурой
        [one] не более чем за { $pieces } фигуру
        [few] не более чем за { $pieces } фигуры
        [many] не более чем за { $pieces } фигур
       *[other] не более чем за { $pieces } фигур
    }.
task-combo =
    { $pieces ->
        [1] Уберите линию ещё одной фигурой.
        [one] Убирайте линию каждой фигурой, ещё { $pieces } раз подряд.
        [few] Убирайте линию каждой фигурой, ещё { $pieces } раза подряд.
        [many] Убирайте линию каждой фигурой, ещё { $pieces } раз подряд.
       *[other] Убирайте линию каждой фигурой, ещё { $pieces } раз подряд.
    }
task-combo-later =
    Уберите линии { $target ->
        [one] { $target } фигурой
        [few] { $target } фигурами
        [many] { $target } фигурами
       *[other] { $target } фигурами
    } подряд. Осталось фигур: { $pieces }.
task-perfect-clear =
    Очистите поле { $pieces ->
        [1] одной фигурой
        [one] не более чем за { $pieces } фигуру
        [few] не более чем за { $pieces } фигуры
        [many] не более чем за { $pieces } фигур
       *[other] не более чем за { $pieces } фигур
    }.
task-survive =
    Мусор на подходе. Поставьте { $pieces ->
        [one] { $pieces } фигуру
        [few] { $pieces } фигуры
        [many] { $pieces } фигур
       *[other] { $pieces } фигур
    }, не переполнив поле.
puzzle-solved = Решено!
puzzle-solved-later = Верно. Эта задача ещё вернётся.
puzzle-missed = Промах.
puzzle-try-again = Не совсем. Попробуйте ещё, возьмите подсказку или пропустите.
notice-no-more-repeats = Вторых попыток пока больше нет.
daily-par = Норма
daily-best = Ваш рекорд
daily-streak = Дней подряд
daily-note = Фигуры у всех одни и те же. Норма — результат стабильного бота на них. Следующий вызов через { $value }.
weekdays = Пн Вт Ср Чт Пт Сб Вс
copy-result = Копия итога
notice-result-copied = Итог скопирован. Вставьте его в чат.
share-par = Норма: { $value }
share-made-par = ★ Норма взята ({ $value })
share-puzzle = ★ Задача дня решена
share-streak =
    { $count ->
        [one] { $count } день
        [few] { $count } дня
        [many] { $count } дней
       *[other] { $count } дней
    } подряд

## Medals, achievements and records

screen-medals = Медали
screen-achievements = Достижения
screen-bots = Боты
medal-bronze = Бронза
medal-silver = Серебро
medal-gold = Золото
medal-won-bronze = Бронза ваша!
medal-won-silver = Серебро ваше!
medal-won-gold = Золото ваше!
next-medal = Далее: { $medal } — { $target }
all-medals = Все медали получены
medals-note = Медали даются за игры на полной скорости с обычными параметрами режима, но не за гонки с повтором.
no-medals-note = С этими параметрами медалей не дают.
result-pieces =
    { $count ->
        [one] { $count } фигура
        [few] { $count } фигуры
        [many] { $count } фигур
       *[other] { $count } фигур
    }
earned-of = Получено { $count } из { $all }
new-achievement = Достижение: { $value }
achievements-note = Игровые достижения засчитываются во встроенных режимах на полной скорости, кроме этапов, «Дзена» и «Комбо».
feat-clean-pieces = Каменщик
about-feat-clean-pieces =
    Поставьте { $count ->
        [one] { $count } фигуру
        [few] { $count } фигуры
        [many] { $count } фигур
       *[other] { $count } фигур
    } подряд, не оставив накрытых дыр.
feat-finesse = Лёгкая рука
about-feat-finesse =
    Поставьте { $count ->
        [one] { $count } фигуру
        [few] { $count } фигуры
        [many] { $count } фигур
       *[other] { $count } фигур
    } подряд без ошибок финесса.
feat-comeback = Камбэк
about-feat-comeback =
    Снизьте стопку, доросшую до 16 рядов, на { $count ->
        [one] { $count } ряд
        [few] { $count } ряда
        [many] { $count } рядов
       *[other] { $count } рядов
    }.
feat-quads = Квадодел
about-feat-quads =
    { $count ->
        [1] Уберите четыре линии одной фигурой.
        [one] Сделайте { $count } квад за игру.
        [few] Сделайте { $count } квада за игру.
        [many] Сделайте { $count } квадов за игру.
       *[other] Сделайте { $count } квадов за игру.
    }
feat-back-to-back = Без обрыва
about-feat-back-to-back =
    Продлите B2B { $count ->
        [one] { $count } раз
        [few] { $count } раза
        [many] { $count } раз
       *[other] { $count } раз
    } подряд.
feat-spin-doubles = Вихрь
about-feat-spin-doubles =
    { $count ->
        [1] Сделайте T-спин дабл.
        [one] Сделайте { $count } T-спин дабл за игру.
        [few] Сделайте { $count } T-спин дабла за игру.
        [many] Сделайте { $count } T-спин даблов за игру.
       *[other] Сделайте { $count } T-спин даблов за игру.
    }
feat-spin-triples = Штопор
about-feat-spin-triples =
    { $count ->
        [1] Сделайте T-спин трипл.
        [one] Сделайте { $count } T-спин трипл за игру.
        [few] Сделайте { $count } T-спин трипла за игру.
        [many] Сделайте { $count } T-спин триплов за игру.
       *[other] Сделайте { $count } T-спин триплов за игру.
    }
feat-combo = Лавина
about-feat-combo = Наберите комбо { $count }.
feat-perfect-clears = Чистый лист
about-feat-perfect-clears =
    { $count ->
        [1] Очистите всё поле.
        [one] Сделайте { $count } полную очистку за игру.
        [few] Сделайте { $count } полные очистки за игру.
        [many] Сделайте { $count } полных очисток за игру.
       *[other] Сделайте { $count } полных очисток за игру.
    }
feat-speed = Быстрые руки
about-feat-speed =
    Пройдите «Спринт» от 40 линий в темпе { $count ->
        [one] { $count } фигура
        [few] { $count } фигуры
        [many] { $count } фигур
       *[other] { $count } фигур
    } в минуту.
feat-attack = Тяжеловес
about-feat-attack =
    Выиграйте раунд от 30 секунд с атакой { $count ->
        [one] { $count } ряд
        [few] { $count } ряда
        [many] { $count } рядов
       *[other] { $count } рядов
    } в минуту.
feat-bot = Гроза гигантов
about-feat-bot = Выиграйте раунд у бота уровня { $count } в его темпе, без гандикапа в вашу пользу.
feat-classic-lines = Старая школа
about-feat-classic-lines =
    Уберите { $count ->
        [one] { $count } линию
        [few] { $count } линии
        [many] { $count } линий
       *[other] { $count } линий
    } за игру в «Классике».
feat-master-level = Вершина
about-feat-master-level = Уровень { $count } в «Мастере».
feat-gold-stages = Золотой путь
about-feat-gold-stages =
    Возьмите золото на { $count ->
        [one] { $count } этапе
        [few] { $count } этапах
        [many] { $count } этапах
       *[other] { $count } этапах
    } путешествия.
feat-puzzle-rating = Зоркий глаз
about-feat-puzzle-rating = Наберите рейтинг { $count } в задачах.
feat-puzzle-streak = Твёрдый шаг
about-feat-puzzle-streak =
    Решите { $count ->
        [one] { $count } задачу
        [few] { $count } задачи
        [many] { $count } задач
       *[other] { $count } задач
    } на рейтинг подряд.
feat-puzzle-rush = На лету
about-feat-puzzle-rush =
    Решите { $count ->
        [one] { $count } задачу
        [few] { $count } задачи
        [many] { $count } задач
       *[other] { $count } задач
    } за штурм.
top-ten = Топ-10
average-of-five = Среднее из пяти
best-average = Лучшее среднее
average-note = Среднее считается по пяти играм подряд, без лучшей и худшей.
filter-modes = Режим
filter-all = Все
filter-games = Показать
filter-no-resets = Без рестартов
filter-won = Победы
filter-with-resets = С рестартами
no-games-found = Таких игр нет.
newer-games = Новее
older-games = Старее

## One run after another

screen-runs = Быстрый рестарт
restart-by = Рестарт
restart-by-hold = Удержание
restart-by-tap = Нажатие
count-length = Отсчёт
count-length-full = Полный
count-length-short = Короткий
count-length-none = Нет
key-chart = Памятка
key-chart-until-known = Пока не выучу
key-chart-always = Всегда
key-chart-never = Никогда
on-fault = При ошибке финесса
on-fault-nothing = Ничего
on-fault-sound = Звук
on-fault-restart = Рестарт
runs-note = Ошибка финесса — фигура, поставленная с лишними нажатиями. Это действует только в играх на время, например в «Спринте» и «Раскопках». После пяти минут игры клавишу рестарта нужно удерживать.
screen-figures = Показатели
figures-note = Выберите до восьми для режима «{ $value }». На малом экране видны первые, что поместятся.
usual-figures = Вернуть обычные показатели

## Actions, as the key guide and the bindings screen name them. They have little room.

action-left = Влево
action-right = Вправо
action-soft = Спуск
action-hard = Сброс вниз
action-cw = Поворот →
action-ccw = Поворот ←
action-180 = Разворот
action-hold = Запас
action-zone = Зона
action-undo = Отменить
action-redo = Вернуть
action-hint = Подсказка
action-up = Курсор ↑
action-down = Курсор ↓
action-grab = Взять, бросить
action-pause = Пауза
action-restart = Рестарт (зажать)
action-inspector = Инспектор сетки
action-mute = Без звука
action-fullscreen = Весь экран
pad-south = A / Крест
pad-east = B / Круг
pad-north = Y / Треуг.
pad-west = X / Квадрат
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
pad-stick-up = Стик ↑
pad-stick-down = Стик ↓
pad-stick-left = Стик ←
pad-stick-right = Стик →

## Settings

language = Язык
language-note = Переводы сделаны моделью, носители языка их не проверяли.
as-the-system = Как в системе
unit-ms = { $value } мс
unit-frames = { $value } к.
unit-seconds = { $value } с
unit-percent = { $value }%
unit-times = { $value }×
unit-plain = { $value }
preset-relaxed = Спокойно
preset-standard = Стандарт
preset-fast = Быстро
preset-tetrio = TETR.IO
units = Единицы
units-ms = Миллисекунды
units-frames = Кадры TETR.IO
units-jstris = Jstris
das = Задержка (DAS)
arr = Автоповтор (ARR)
das-cut = Пауза DAS
soft-drop-factor = Скорость спуска
drop-guard = Антисброс
handling-note = Пауза DAS придерживает автоповтор после поворота или появления фигуры. Антисброс игнорирует сброс сразу после того, как фигура зафиксировалась сама. Выберите число, чтобы ввести его.
keep-charge = Сохранять DAS при смене направления
initial-rotation = Зажатый поворот вращает новую фигуру
initial-hold = Зажатый запас откладывает новую фигуру
as-in-tetrio = Как в TETR.IO
soft-drop-floor = Быстрый спуск и при слабой гравитации
das-cut-at-wall-only = Пауза DAS только у стены
charge-per-direction = Свой DAS у каждого направления
import-ttc = Импорт файла .ttc
test-board = Попробуйте
test-board-enter = Выберите поле для проверки
test-board-leave = Esc — назад к ползункам
test-board-leave-pad = Start — назад к ползункам
device = Устройство
device-keyboard = Клавиатура
device-pad = Геймпад
device-left-half = Дуэль, игрок слева
device-right-half = Дуэль, игрок справа
dead-zone = Мёртвая зона стика
bindings-note = Выберите +, чтобы добавить клавишу или кнопку, или её саму, чтобы убрать.
press-now = Нажмите её…
clash = { $input } также отвечает за «{ $action }»
touch-style = Способ игры
touch-style-buttons = Кнопки
touch-style-gestures = Жесты
gesture-move = Ведите вбок для сдвига.
gesture-soft = Ведите вниз для спуска.
gesture-turn = Коснитесь слева или справа для поворота.
gesture-half-turn = Коснитесь двумя пальцами для разворота.
gesture-hard = Смахните вниз для сброса.
gesture-hold = Смахните вверх — в запас.
gesture-zone = Коснитесь звезды, чтобы открыть зону.
touch-layout-note = Перетащите кнопку на новое место. Для книжной и альбомной ориентации раскладки свои.
touch-button = Кнопка
touch-size = Размер
touch-across = Отступ слева
touch-down = Отступ сверху
effects-volume = Громкость звуков
music-volume = Громк. музыки
music = Музыка
each-in-turn = По очереди
the-worlds-own = Музыка мира
effects = Эффекты
effects-off = Выкл.
effects-calm = Спокойные
effects-full = Полные
world = Мир
backdrop = Фон
backdrop-plain = Простой
backdrop-still = Статичный
backdrop-living = Живой
shake = Тряска
particles = Частицы
rows-slide = Ряды съезжают
rumble = Отдача и вибрация
adapts = Упрощать графику при лагах
adapted-note = Устройство не справлялось, поэтому графика проще выбранной.
reduced-motion-note = Анимация уменьшена: ничто не трясётся, не летает и не мигает.
skin = Скин
skin-glass = Стекло
skin-connected = Слитный
skin-gem = Самоцвет
skin-neon = Неон
skin-candy = Леденец
skin-bevel = Фаска
skin-pixel = Пиксель
skin-own = Свой
ghost-strength = Тень фигуры
grid-strength = Сетка
open-skin = Открыть свой скин
open-skin-note = PNG с одним рядом квадратных плиток высотой от 8 до 256 пикселей: Z, L, O, S, I, J, T и, по желанию, мусор. Если плитка одна, она окрашивается под каждую фигуру.
name-next-piece = Озвучивать следующую фигуру
theme = Тема
theme-dark = Тёмная
theme-light = Светлая
theme-contrast = Контрастная
palette = Цвета
palette-standard = Стандарт
palette-protanopia = Протанопия
palette-deuteranopia = Дейтеранопия
palette-tritanopia = Тританопия
patterns = Узор на каждой фигуре
motion = Анимация
motion-system = Как в системе
motion-full = Полная
motion-reduced = Уменьшена
ui-scale = Масштаб
vsync = Верт. синхр.
game-speed = Темп игры
game-speed-note = Замедление действует со следующей игры, и рекорды у него свои.
backup-note = Резервная копия — один файл с настройками, режимами, рекордами и повторами. Импорт только добавляет: язык и все изменённые вами настройки сохранятся.
export-backup = Сохранить копию
export-settings = Экспорт настроек
export-csv = Экспорт истории в CSV
import = Импорт копии или настроек
link-base = Адрес в начале ссылок
link-base-note = Без адреса ссылка — просто код, который откроет любой Stackwell.
link-base-note-web = Без адреса ссылки ведут на эту страницу.

## Notices. After a colon, $value is a file name or one of the causes below.

notice-cannot-open = Не удалось открыть: { $value }
notice-no-language = Не удалось загрузить язык: { $value }
notice-skin-kept = Теперь ваш скин — { $value }.
notice-cannot-read = Не удалось прочитать, оставлено как есть: { $value }
notice-warning = Открыто с предупреждением: { $value }
notice-cannot-save = Не удалось сохранить. Можно играть дальше. { $value }
notice-saved = Сохранено: { $value }
notice-saved-after-all = Игра, которую не удавалось сохранить, теперь сохранена.
notice-job-failed = Фоновая операция не завершилась из-за сбоя. Можно играть дальше.
notice-open-elsewhere = Эта игра открыта в другом окне или вкладке.
notice-ended-elsewhere = Эта игра завершена в другом окне или вкладке.
notice-link-copied = Ссылка скопирована (символов: { $value }).
notice-not-copied = Ничего не скопировано: буфер обмена недоступен.
notice-setting-ignored = Вместо этого взято значение по умолчанию: { $value }
notice-settings-set-aside = Файл настроек не удалось прочитать, он сохранён как { $value }
notice-settings-imported = Настройки импортированы.
notice-no-keys-in-file = В файле встроенная раскладка без списка клавиш, так что ваши не изменились.
notice-keys-left-out = Таких клавиш здесь нет, они пропущены: { $value }
notice-link-base-left-out = Ссылки начинаются как прежде, а не с адреса из файла: { $value }
notice-bot-forfeits = Другому боту засчитано поражение: { $value }
notice-position-kept = Позиция сохранена: «Тренировка» → «Позиции и задачи».
notice-coach-failed = Тренер не смог продолжить: { $value }
notice-cannot-drill = Это нельзя отработать: { $value }
notice-drill-over = Это было последнее упражнение.
notice-room-restarted = Начато заново. «Отменить» вернёт поле.
notice-fumen-copied = Fumen скопирован (символов: { $value }).
notice-no-fumen = Не удалось создать fumen: { $value }
notice-lesson-done = Этот T-спин вы построили сами. Урок пройден!
notice-lesson-over = Это был последний шаг. К уроку можно вернуться когда угодно.
notice-backup-merged = Данные из копии добавлены. Новых игр: { $value }
notice-make-a-backup = Браузер может стереть ваши рекорды, освобождая место. Сохраните копию в настройках.

## The web page shows these before the game has started, or after it has stopped.

page-loading = Загрузка…
page-no-webgl = Для Stackwell нужен WebGL2, а в этом браузере его нет или он отключён. Включите аппаратное ускорение или попробуйте другой браузер.
page-download-failed = Не удалось загрузить игру. Проверьте подключение и перезагрузите страницу.
page-crashed = Игра остановилась. Перезагрузите страницу, чтобы продолжить с того же места.
page-old-browser = Этот браузер слишком стар для Stackwell. Обновите его или попробуйте другой.
page-copy-by-hand = Браузер не дал игре это скопировать. Нажмите «Копировать» или скопируйте выделенный текст сами.
page-copy = Копировать
page-close = Закрыть

## Causes: where the fault is

cause-in = { $name }: { $cause }
cause-at-line = { $file }, строка { $line }: { $cause }
cause-in-text = текст: { $cause }
cause-in-text-at-line = текст, строка { $line }: { $cause }
cause-in-built-in = встроенный режим { $mode }: { $cause }
cause-in-built-in-at-line = встроенный режим { $mode }, строка { $line }: { $cause }
cause-in-rules = правила игры: { $cause }
cause-in-rules-at-line = правила игры, строка { $line }: { $cause }
cause-in-import = игра из импорта: { $cause }
cause-in-import-at-line = игра из импорта, строка { $line }: { $cause }
cause-in-backup = резервная копия: { $cause }
cause-in-skin = ваш скин: { $cause }
cause-did-you-mean = { $cause }; может быть, `{ $choice }`?

## Causes: fields of mode files and settings

cause-file-over-kib = файл превышает лимит в { $size } КиБ
cause-file-over-mib = файл превышает лимит в { $size } МиБ
cause-not-unicode = текст не в Unicode, поэтому часть символов не удалось прочитать. Сохраните файл в кодировке UTF-8
cause-and-not-unicode = { $cause }; текст не в Unicode, поэтому часть символов не удалось прочитать. Сохраните файл в кодировке UTF-8
cause-long-name =
    это имя превышает лимит в { $most ->
        [one] { $most } символ
        [few] { $most } символа
        [many] { $most } символов
       *[other] { $most } символов
    }
cause-given-twice = указано дважды
cause-no-field = такого параметра нет
cause-no-field-but-table = это не параметр, а таблица с параметрами вроде `{ $example }`
cause-field-belongs-at-top = здесь такого параметра нет; `{ $field }` пишется в начале файла, до первого заголовка вида [table]
cause-field-belongs-under-such = здесь такого параметра нет; `{ $field }` пишется в таблице вроде { $table }
cause-field-belongs-under = здесь такого параметра нет; `{ $field }` пишется в таблице { $cause }
cause-table-or = { "[" }{ $table }] или { $cause }
cause-fields-here = такого параметра нет; здесь возможны { $fields }
cause-only-tables = такого параметра нет; в [{ $table }] есть только таблицы с параметрами вроде `{ $example }`
cause-no-table = нет ни такого параметра, ни таблицы [{ $table }]
cause-must-be-text = нужен текст в кавычках, а не { $cause }
cause-must-be-whole = нужно целое число от { $least } до { $most }, а не { $cause }
cause-must-be-decimal = нужно число от 0 до { $most } (не более шести знаков после точки), а не { $cause }
cause-must-be-flag = нужно true или false, а не { $cause }
cause-must-be-pair = нужны два числа, например [1, 0], а не { $cause }
cause-must-be-letter = нужна одна буква, а не { $cause }
cause-must-be-one-of = нужно одно из значений { $choices }, а не { $cause }
cause-must-be-language = нужно "" или одно из значений { $choices }, а не { $cause }
cause-must-be-world = нужно "all" или одно из значений { $choices }, а не { $cause }
cause-must-be-opponent = нужен уровень от 1 до 8, "friend" или "program", а не { $cause }
cause-must-be-touch-place = нужны x и y от 0 до 1000 и размер в пределах { $sizes }, а не { $cause }
cause-must-be-colour = нужен цвет вида "#4DDEED", а не "{ $text }"
cause-value-date = дата
cause-value-table = таблица
cause-value-tables = { "[[" }список таблиц]]
cause-value-long-list =
    список сверх лимита в { $most ->
        [one] { $most } элемент
        [few] { $most } элемента
        [many] { $most } элементов
       *[other] { $most } элементов
    }
cause-long-list =
    список превышает лимит в { $most ->
        [one] { $most } элемент
        [few] { $most } элемента
        [many] { $most } элементов
       *[other] { $most } элементов
    }
cause-long-text =
    текст превышает лимит в { $most ->
        [one] { $most } символ
        [few] { $most } символа
        [many] { $most } символов
       *[other] { $most } символов
    }
cause-not-one-of = значения "{ $text }" нет среди допустимых: { $choices }
cause-not-a-key = "{ $text }" — не название клавиши, такое как A, 7, Left, Space или ShiftLeft
cause-levels-must-rise = уровни должны идти по возрастанию, например [[0, 12], [300, 6]]
cause-needs-figures =
    нужно от 1 до { $most ->
        [one] { $most } показателя
        [few] { $most } показателей
        [many] { $most } показателей
       *[other] { $most } показателей
    }
cause-room-for-figures =
    на экране есть место только на { $most ->
        [one] { $most } показатель
        [few] { $most } показателя
        [many] { $most } показателей
       *[other] { $most } показателей
    }
cause-bad-seed = seed: нужно целое число от 0, а не "{ $text }"

## Causes: modes

cause-no-mode = режима "{ $mode }" нет, есть такие: { $modes }
cause-no-mode-did-you-mean = режима "{ $mode }" нет, есть такие: { $modes }; может быть, `{ $choice }`?
cause-newer-revision = для редакции { $revision } режима "{ $mode }" нужна более новая версия Stackwell
cause-newer-mode-format = формат { $format } — из более новой версии Stackwell, а эта читает форматы не выше { $latest }
cause-no-parent = "{ $mode }" — не файл режима и не один из режимов { $modes }
cause-no-parent-did-you-mean = "{ $mode }" — не файл режима и не один из режимов { $modes }; может быть, `{ $choice }`?
cause-inherits-itself = режим не может быть основан на самом себе ({ $chain })
cause-extends-too-deep = цепочка режимов, основанных друг на друге, не может быть длиннее { $most }
cause-mode-too-large = вместе со всем, что взято из других режимов, этот режим превышает лимит в { $size } КиБ
cause-not-an-option = такой параметр нельзя сделать настраиваемым
cause-too-many-options =
    у режима может быть не более { $most ->
        [one] { $most } настраиваемого параметра
        [few] { $most } настраиваемых параметров
        [many] { $most } настраиваемых параметров
       *[other] { $most } настраиваемых параметров
    }
cause-needs-choices =
    нужно от 1 до { $most ->
        [one] { $most } варианта
        [few] { $most } вариантов
        [many] { $most } вариантов
       *[other] { $most } вариантов
    }
cause-needs-default = задайте и значение `{ $field }`: оно станет вариантом по умолчанию
cause-needs-medals = нужны три числа: для бронзы, серебра и золота
cause-needs-rows = нужно хотя бы одно число: сколько рядов мусора отправить
cause-not-a-clear = "{ $text }" — не буква фигуры и не одно из слов single, double, triple, quad, spin, mini, plain, perfect, any. Очистка записывается так: "T-spin double"

## Causes: rules that do not go together

cause-randomizer-pieces = для порядка фигур nes или history нужен именно набор IOTSZJL
cause-kick-list-needed = для kicks = "list" нужны смещения, например `kick_list = [[0, 0], [-1, 0], [1, 0]]`
cause-kick-table-needed = для kicks = "table" нужны смещения, например `kick_table.all.any = [[0, 0], [1, 0]]`
cause-points-needed = для scoring = "table" нужны очки, например `line_points = [10, 40, 160, 640]`
cause-curve-table-needed = для curve = "table" укажите, за сколько тактов фигура падает на один ряд на каждом уровне, например `table = [1000, 800, 600]`
cause-curve-speeds-needed = для curve = "speeds" укажите, на сколько рядов (больше 0) фигура падает за кадр на каждом уровне, например `speeds = [0.02, 0.1]`
cause-guideline-level = кривая скорости guideline начинается с уровня 1
cause-nes-needs-frames = спуск, автоповтор и задержки nes измеряются в кадрах, поэтому нужно tick = "nes_frame" или "arcade_frame"
cause-garbage-fills-board = мусор заполнил бы всё поле: видимых рядов мусора должно быть меньше, чем высота поля
cause-no-garbage-to-clear = цель — убрать мусор, но мусора нет
cause-goal-level = целью должен быть уровень, до которого можно подняться с уровня старта
cause-time-needs-goal = для зачёта по времени нужна цель: линии, уровень, мусор, очистки, атака, комбо или фигуры
cause-level-lines = каждый уровень должен требовать больше линий, чем предыдущий
cause-last-level = последний уровень должен быть не ниже первого и не ниже целевого
cause-only-bag = мешки есть только при randomizer = "bag"
cause-clears-needed = этот параметр считает нужные очистки, так что задайте их, например `goal.clears = ["T-spin double"]`
cause-clear-impossible = одна из нужных очисток требует фигуры, которой нет в этом режиме, или спина, который он не засчитывает
cause-garbage-with-walls = дыра в мусоре может оказаться в стене, поэтому на поле со стенами мусор невозможен
cause-pieces-in-walls = фигуры появлялись бы внутри стен
cause-nes-quirks = для nes_quirks нужны спуск и задержки nes и поле без стен: задайте `nes_quirks = false`
cause-zone-meter = даже полной шкалы не хватит, чтобы открыть зону
cause-zone-fall-timer = зона останавливает таймер падения, поэтому фиксировать фигуру по нему нельзя
cause-zone-floor = зона копит свои ряды на дне, поэтому несовместима с мусором, стенами и игрой на бис
cause-encore-needs = для игры на бис нужны целевой уровень, четыре скрытых ряда, место для фигур двойного размера и поле без мусора и стен

## Causes: pieces, kicks and start positions

cause-piece-too-wide = фигура { $letter } шире поля: её ширина { $size }, а ширина поля { $width }
cause-piece-outside = при появлении фигуры { $letter } её блок оказался бы в столбце { $x }, ряду { $y }, вне поля { $width } × { $rows }: измените `spawn` или добавьте скрытые ряды
cause-piece-twice = фигура { $letter } указана дважды
cause-piece-no-picture = у фигуры { $letter } не задана форма: добавьте `states` в таблицу [shapes.{ $table }]
cause-piece-name = фигуры обозначаются латинскими буквами от A до Z, а не `{ $letter }`
cause-no-pieces = режиму нужна хотя бы одна фигура, например `pieces = "IOT"`
cause-state-count = у фигуры может быть 1, 2 или 4 положения, а не { $count }
cause-states-differ = у всех положений фигуры должны совпадать размер квадрата и число блоков
cause-state-not-square =
    "{ $text }" должно быть квадратом не более чем из { $most ->
        [one] { $most } ряда
        [few] { $most } рядов
        [many] { $most } рядов
       *[other] { $most } рядов
    }, со знаком / между рядами
cause-state-marks = в "{ $text }" допустимы только знаки # и . и /, но не `{ $mark }`
cause-state-empty = в "{ $text }" нет ни одного блока
cause-kicks-owner = кики задаются для буквы фигуры, `bar` или `all`, например `kick_table.all.0R`
cause-turn-name = поворот обозначается двумя положениями из 0, R, 2 и L, например `0R` или `02`, либо словом `any`
cause-turn-tests =
    у поворота может быть не более { $most ->
        [one] { $most } смещения
        [few] { $most } смещений
        [many] { $most } смещений
       *[other] { $most } смещений
    }
cause-not-modes-piece = `{ $letter }` нет среди фигур этого режима: { $letters }
cause-long-queue =
    очередь превышает лимит в { $most ->
        [one] { $most } фигуру
        [few] { $most } фигуры
        [many] { $most } фигур
       *[other] { $most } фигур
    }
cause-board-rows =
    на поле { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
        [many] { $rows } рядов
       *[other] { $rows } рядов
    }, а в этом режиме их только { $height }
cause-row-cells = в ряду y = { $y } должно быть клеток: { $width }, а указано: { $cells }
cause-board-mark = `{ $mark }` — не `.`, не `#` и не буква фигуры
cause-cell-taken = клетка [{ $x },{ $y }] находится вне поля или занята блоком
cause-cells-not-piece = клетки не образуют фигуру { $letter } в положении { $facing }
cause-conveyor-size =
    в «Конвейере» { $lanes ->
        [one] { $lanes } лента
        [few] { $lanes } ленты
        [many] { $lanes } лент
       *[other] { $lanes } лент
    } длиной в { $cells ->
        [one] { $cells } клетку
        [few] { $cells } клетки
        [many] { $cells } клеток
       *[other] { $cells } клеток
    }
cause-round-seats =
    для раунда нужны режим дуэли и от 2 до { $most ->
        [one] { $most } места
        [few] { $most } мест
        [many] { $most } мест
       *[other] { $most } мест
    }

## Causes: replays, links and backups

cause-not-ours = это не файл и не ссылка Stackwell
cause-wrong-kind = это файл Stackwell другого типа
cause-newer-file = это создано в более новой версии Stackwell (формат { $format }), и здесь его не прочитать
cause-cut-off = данные обрываются, не хватает конца
cause-damaged = данные повреждены
cause-damaged-because = данные повреждены: { $cause }
cause-bad-rules = записанные правила нельзя использовать: { $cause }
cause-bad-start = начальную позицию нельзя использовать: { $cause }
cause-result-differs = записанный итог не совпадает с тем, что дают ходы
cause-over-kib = превышен лимит в { $size } КиБ
cause-over-mib = превышен лимит в { $size } МиБ
cause-over-pieces = превышен лимит в 3 миллиона фигур и рядов мусора
cause-over-commands = превышен лимит в 4 миллиона нажатий и других действий
cause-over-day = превышен лимит в 24 часа игры
cause-over-edits = превышен лимит в 100 000 правок поля
cause-over-computing = повтор требует больше вычислений, чем разрешено при его длине
cause-over-setup = начальные данные игры превышают лимит в 2 МиБ
cause-over-round-setup = начальные данные превышают лимит в 64 КиБ для раунда, где больше двух игроков
cause-over-sides = превышен лимит в 64 игрока

## Causes: stored files, skins and dialogs

cause-gone = этого больше нет на прежнем месте
cause-newer-format = формат { $format } — из более новой версии Stackwell
cause-newer-settings = файл настроек создан более новой версией Stackwell, поэтому оставлен как есть
cause-unusable-file = файл { $file } повреждён или создан более новой версией Stackwell, поэтому оставлен как есть
cause-no-longer-toml = файл режима больше не соответствует формату TOML
cause-skin-not-png = скин должен быть изображением PNG
cause-skin-too-large = скин должен быть не больше 4 МиБ
cause-skin-damaged = изображение повреждено: { $cause }
cause-skin-shape = скин — это один ряд из 1, 7 или 8 квадратных плиток высотой от 8 до 256 пикселей, а размер этого изображения { $width } × { $height }
cause-skin-invisible = плитка { $number } почти прозрачна, и её блоков не было бы видно
cause-no-dialog-drop = нет программы для выбора файлов: установите zenity или перетащите файл в окно игры
cause-no-dialog-start = нет программы для выбора файлов: установите zenity или укажите файл при запуске игры: `stackwell FILE`
cause-no-paths = веб-страница не может прочитать файл по его пути
cause-write-cancelled = браузер отменил сохранение
cause-not-built-in = файл { $file } не включён в эту сборку игры

## Causes: files from TETR.IO

cause-ttc-too-large = файл превышает лимит в { $size } КиБ для настроек
cause-ttc-not-json = файл .ttc должен быть в формате JSON, а этот — нет: { $cause }
cause-file-cut-short = файл обрывается, как будто сохранён не целиком
cause-file-unreadable-past = файл не читается дальше строки { $line }, столбца { $column }
cause-ttc-no-handling = в файле нет раздела `handling`, который всегда есть в настройках TETR.IO
cause-ttc-not-number = значение `handling.{ $field }` должно быть числом
cause-not-ttr = это не повтор TETR.IO: { $cause }
cause-ttr-no-data = в файле нет ни `replay`, ни `data`
cause-ttr-no-rounds = в файле нет раундов
cause-ttr-no-options = у одной из игр нет параметров
cause-ttr-no-results = у одной из игр нет итогов
cause-ttr-no-handling = у одной из игр нет настроек управления
cause-over-rounds = превышен лимит в 200 раундов
cause-over-six-hours = превышен лимит в шесть часов игры
cause-over-moves = превышен лимит в миллион ходов за игру
cause-differs-pieces =
    ходы дают { $ours ->
        [one] { $ours } фигуру
        [few] { $ours } фигуры
        [many] { $ours } фигур
       *[other] { $ours } фигур
    }, а в файле записано { $stored }
cause-differs-lines =
    ходы дают { $ours ->
        [one] { $ours } линию
        [few] { $ours } линии
        [many] { $ours } линий
       *[other] { $ours } линий
    }, а в файле записано { $stored }
cause-differs-attack =
    ходы дают { $ours ->
        [one] { $ours } ряд
        [few] { $ours } ряда
        [many] { $ours } рядов
       *[other] { $ours } рядов
    } атаки, а в файле записано { $stored }
cause-differs-board = поле в конце игры не совпадает с записанным в файле
cause-unsupported-options = нельзя импортировать игры TETR.IO с такими параметрами ({ $cause })
cause-unsupported = нельзя импортировать игры TETR.IO с такой особенностью: { $cause }
cause-with-quick-play = режим Quick Play (`zenith`)
cause-with-start-blocks = блоки на поле с самого начала
cause-with-unnumbered-attacks = атаки без номера
cause-with-players =
    { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
        [many] { $count } игроков
       *[other] { $count } игроков
    } в раунде
cause-with-different-boards = разные поля или фигуры у двух игроков
cause-with-kick-table = таблица киков `{ $word }`
cause-with-randomizer = порядок фигур `{ $word }`
cause-with-spins = правило спинов `{ $word }`
cause-with-combo-table = таблица комбо `{ $word }`
cause-with-garbage-blocking = правило отбивания мусора `{ $word }`
cause-with-garbage-entry = правило появления мусора `{ $word }`
cause-with-rounding = округление атаки `{ $word }`
cause-with-survival = режим выживания `{ $word }`
cause-with-version = версия правил { $version }
cause-with-board = поле { $width } × { $height }
cause-with-delay = задержка перед появлением фигуры или при очистке линий
cause-with-messiness = нестандартный разброс дыр в мусоре
cause-with-wide-holes = широкие дыры в мусоре
cause-with-growing-cap = растущий лимит мусора за один раз
cause-with-garbage-phase = фаза мусора (garbage phase)
cause-with-lives = дополнительные жизни
cause-with-master-levels = мастер-уровни
cause-with-infinite-movement = движение фигуры без ограничений
cause-with-infinite-hold = запас без ограничений
cause-with-map = заранее нарисованное поле

## Causes: fumens and set-ups

cause-not-fumen = это не fumen: его код начинается с v115@
cause-fumen-older = это fumen старой версии { $version }; читаются только v110 и v115
cause-fumen-unknown = это fumen неизвестной версии { $version }; читаются только v110 и v115
cause-fumen-damaged = этот fumen повреждён на странице { $page }: { $cause }
cause-fumen-character = символ { $mark } в нём недопустим
cause-fumen-piece-outside = фигура находится вне поля
cause-fumen-long-field = в поле слишком много клеток
cause-fumen-no-colour = у одной из клеток поля нет цвета
cause-fumen-over-size = этот fumen превышает лимит в 1 МиБ
cause-fumen-over-pages = этот fumen превышает лимит в 20 000 страниц
cause-fumen-over-comments = комментарии в этом fumen превышают лимит в 16 МиБ
cause-fumen-page-count =
    в fumen может быть от 1 до { $most ->
        [one] { $most } страницы
        [few] { $most } страниц
        [many] { $most } страниц
       *[other] { $most } страниц
    }, а не { $count }
cause-fumen-most-pages =
    fumen вмещает не более { $most ->
        [one] { $most } страницы
        [few] { $most } страниц
        [many] { $most } страниц
       *[other] { $most } страниц
    }
cause-fumen-long-comment =
    страница { $page }: комментарий превышает лимит в { $most ->
        [one] { $most } символ
        [few] { $most } символа
        [many] { $most } символов
       *[other] { $most } символов
    }, причём пробел или знак препинания считается за 3, а символ вне Latin-1, например русская буква, — за 6
cause-fumen-would-be-large = fumen превысил бы лимит в 1 МиБ
cause-fumen-not-standard = fumen поддерживает только стандартное поле и семь обычных фигур
cause-fumen-rows =
    fumen вмещает { $most ->
        [one] { $most } ряд
        [few] { $most } ряда
        [many] { $most } рядов
       *[other] { $most } рядов
    }, а на этом поле их { $rows }
cause-no-page = нет ни одной страницы
cause-page-empty = на странице нет ни фигуры, ни блоков цвета какой-либо фигуры
cause-set-up-too-large =
    заготовка превышает лимит в { $most ->
        [one] { $most } фигуру
        [few] { $most } фигуры
        [many] { $most } фигур
       *[other] { $most } фигур
    }
cause-set-up-colour = блоки цвета фигуры { $letter } не складываются в фигуры { $same }
cause-set-up-orders =
    у заготовки слишком много вариантов порядка фигур: превышен лимит в { $most ->
        [one] { $most } позицию
        [few] { $most } позиции
        [many] { $most } позиций
       *[other] { $most } позиций
    }
cause-set-up-impossible = фигуры не поставить на свои места ни в каком порядке

## Causes: the solver and the coach

cause-pattern-lines = во всех строках шаблона должно быть поровну фигур, а здесь их { $first } и { $other }
cause-pattern-listed =
    шаблон из нескольких строк превышает лимит в { $most ->
        [one] { $most } очередь
        [few] { $most } очереди
        [many] { $most } очередей
       *[other] { $most } очередей
    }
cause-pattern-empty = в шаблоне нет фигур: попробуйте *p7 или очередь вроде TIOL
cause-pattern-take =
    `p{ $count }`: взять можно от 1 до { $most ->
        [one] { $most } фигуры
        [few] { $most } фигур
        [many] { $most } фигур
       *[other] { $most } фигур
    }
cause-pattern-too-large =
    шаблон превышает лимит в { $pieces ->
        [one] { $pieces } фигуру
        [few] { $pieces } фигуры
        [many] { $pieces } фигур
       *[other] { $pieces } фигур
    } или { $queues ->
        [one] { $queues } очередь
        [few] { $queues } очереди
        [many] { $queues } очередей
       *[other] { $queues } очередей
    }
cause-pattern-mark = { $mark } — не одна из фигур { $letters }, не `*` и не набор вроде [SZO]
cause-pattern-open = скобка `[` не закрыта
cause-pattern-twice = фигура { $letter } указана в одном наборе дважды
cause-pattern-empty-set = в одном из наборов нет фигур
cause-pattern-short =
    поле требует { $needed ->
        [one] { $needed } фигуру
        [few] { $needed } фигуры
        [many] { $needed } фигур
       *[other] { $needed } фигур
    }, а в шаблоне только { $count }
cause-solver-blocks =
    все блоки должны лежать в очищаемых рядах: это от 1 до { $most ->
        [one] { $most } ряда
        [few] { $most } рядов
        [many] { $most } рядов
       *[other] { $most } рядов
    } по 10 клеток
cause-solver-cells =
    в { $rows ->
        [one] { $rows } ряду
        [few] { $rows } рядах
        [many] { $rows } рядах
       *[other] { $rows } рядах
    } остаётся { $cells ->
        [one] { $cells } пустая клетка
        [few] { $cells } пустые клетки
        [many] { $cells } пустых клеток
       *[other] { $cells } пустых клеток
    }, а столько не заполнить фигурами из четырёх блоков
cause-solver-rows =
    полная очистка может занимать не более { $most ->
        [one] { $most } ряда
        [few] { $most } рядов
        [many] { $most } рядов
       *[other] { $most } рядов
    }, а здесь их { $rows }
cause-solver-not-standard = решателю нужны стандартные поле, фигуры и кики
cause-solver-stopped = поиск остановлен
cause-solver-solutions = решений слишком много: перечислить можно не более { $most }
cause-solver-choices = общее число решений для всех очередей превышает лимит в { $most }
cause-solver-steps = поиск превышает лимит в четыре миллиарда шагов на одну очередь
cause-solver-listing =
    перебор всех полных очисток из { $count ->
        [one] { $count } фигуры
        [few] { $count } фигур
        [many] { $count } фигур
       *[other] { $count } фигур
    } превышает лимит поиска на одну очередь. Очищайте меньше рядов, заполните часть поля или только посчитайте очереди
cause-review-not-standard = разобрать можно только игры на стандартном поле с семью обычными фигурами
cause-review-mission = этот режим требует особых очисток, а тренер под них не играет
cause-not-judged = этот ход не оценивался
cause-no-falling-blocks = в этом режиме нет падающих фигур
cause-no-gold = бот, ведущий показ, не взял золото на этапе "{ $stage }"
cause-no-stage = этапа "{ $stage }" нет
cause-beyond-calendar = дата выходит за пределы календаря

## Causes: work in the background

cause-no-answer = ответа не было
cause-no-task = фоновой операции `{ $task }` не существует
cause-worker-not-started = не удалось запустить часть игры
cause-worker-not-fetched = не удалось загрузить часть игры ({ $cause })
cause-http-status = код ответа { $code }

## Causes: why a bot forfeits

cause-bot-desktop-only = с другим ботом можно играть только в версии для компьютера
cause-bot-not-standard = протокол ботов требует стандартного поля и запаса
cause-bot-cannot-play = он не умеет играть в этом режиме
cause-bot-no-piece = у него не было фигуры
cause-bot-no-move = у него не было хода
cause-bot-offered-none = он не предложил хода
cause-bot-illegal = он сделал недопустимый ход: { $letter } в положении { $facing } в клетке ({ $x }, { $y })
cause-bot-open-quote = в команде его запуска не закрыта кавычка
cause-bot-no-command = команда его запуска пуста
cause-bot-not-started = не удалось запустить `{ $program }`: { $cause }
cause-bot-hung = он завис: не прислал `{ $message }` за { $seconds } с
cause-bot-died = он завершил работу, не прислав `{ $message }`
cause-bot-long-line = он прислал слишком много данных: строку сверх лимита в 1 МиБ
cause-bot-many-lines =
    он прислал слишком много данных: { $count ->
        [one] { $count } строку
        [few] { $count } строки
        [many] { $count } строк
       *[other] { $count } строк
    } без `{ $message }`
cause-bot-no-message = он прислал строку не по протоколу ({ $cause }): { $text }
cause-bot-refused = он отказался играть: { $text }

## Causes: hosting a room

cause-cannot-listen = не удаётся принимать подключения по адресу { $address }: { $cause }
cause-database = база данных: { $cause }
cause-database-newer = базу данных не удаётся обновить, возможно, она от более новой версии Stackwell: { $cause }
cause-database-unreadable = в базе данных есть записи, которые эта версия не может прочитать: { $cause }

## Causes: from libraries and systems

cause-os-not-found = нет такого файла или папки (ошибка системы { $code })
cause-os-permission = нет прав доступа (ошибка системы { $code })
cause-os-not-permitted = система не разрешает это действие (ошибка системы { $code })
cause-os-disk-full = на диске нет места (ошибка системы { $code })
cause-os-quota = выделенное вам место на диске закончилось (ошибка системы { $code })
cause-os-read-only = диск доступен только для чтения (ошибка системы { $code })
cause-os-address-in-use = этот сетевой адрес и порт уже заняты (ошибка системы { $code })
cause-os-address-unavailable = этот сетевой адрес недоступен на вашем компьютере (ошибка системы { $code })
cause-os-is-directory = это папка, а не файл (ошибка системы { $code })
cause-os-not-directory = часть пути не является папкой (ошибка системы { $code })
cause-os-exists = такой файл уже есть (ошибка системы { $code })
cause-os-input-output = сбой при чтении или записи (ошибка системы { $code })
cause-windows-no-file = файл не найден (ошибка системы { $code })
cause-windows-no-path = путь не найден (ошибка системы { $code })
cause-windows-denied = нет прав доступа (ошибка системы { $code })
cause-windows-disk-full = на диске не хватает места (ошибка системы { $code })
cause-windows-read-only = диск защищён от записи (ошибка системы { $code })
cause-windows-in-use = файл занят другой программой (ошибка системы { $code })
cause-windows-address-in-use = этот сетевой адрес и порт уже заняты (ошибка системы { $code })
cause-windows-no-program = программа не найдена
cause-end-of-file = файл неожиданно обрывается
cause-toml-unquoted = текст нужно взять в кавычки в строке `{ $excerpt }`
cause-toml-open-double = не хватает закрывающей кавычки `"` в строке `{ $excerpt }`
cause-toml-open-single = не хватает закрывающей кавычки `'` в строке `{ $excerpt }`
cause-toml-no-opening-quote = не хватает открывающей кавычки { $mark } в строке `{ $excerpt }`
cause-toml-no-value = после имени параметра нужны `=` и значение в строке `{ $excerpt }`
cause-toml-empty-key = не хватает имени параметра (латинские буквы, цифры, `-`, `_`) в строке `{ $excerpt }`
cause-toml-bad-key = в имени параметра допустимы только латинские буквы, цифры, `-` и `_`: `{ $excerpt }`
cause-toml-duplicate = параметр или таблица указаны повторно в строке `{ $excerpt }`
cause-toml-trailing = лишний текст в строке `{ $excerpt }`: начните новую строку или поставьте `#` перед комментарием
cause-toml-open-table = после имени таблицы не хватает `]` в строке `{ $excerpt }`
cause-toml-open-tables = после имени списка таблиц не хватает `]` в строке `{ $excerpt }`
cause-toml-open-array = список не закрыт: не хватает `]` в строке `{ $excerpt }`
cause-toml-open-inline = таблица не закрыта: не хватает `{ "}" }` в строке `{ $excerpt }`
cause-toml-missing-comma = между элементами списка не хватает запятой `,` в строке `{ $excerpt }`
cause-toml-extra-comma = лишняя запятая в списке в строке `{ $excerpt }`
cause-toml-extra-equals = лишний знак `=` в строке `{ $excerpt }`
cause-toml-leading-zero = лишний ноль в начале числа в строке `{ $excerpt }`
cause-toml-mantissa = перед десятичной точкой нужны цифры в строке `{ $excerpt }`
cause-toml-fraction = после десятичной точки нужны цифры в строке `{ $excerpt }`
cause-toml-overflow = слишком большое число в строке `{ $excerpt }`
cause-toml-boolean = неверное значение в строке `{ $excerpt }`; может быть, `{ $word }`?
cause-toml-float = слово без кавычек в строке `{ $excerpt }` принято за опечатку в числе `{ $word }`: текст нужно взять в кавычки
cause-toml-escape = в строке `{ $excerpt }` после обратной косой черты нужен один из знаков { $marks }
cause-toml-unicode = в строке `{ $excerpt }` после обратной косой черты и u или U нужен полный шестнадцатеричный код символа
cause-toml-extend = у параметра уже есть значение типа { $type }, поэтому он не может быть таблицей в строке `{ $excerpt }`
cause-json-at = { $cause } (строка { $line }, столбец { $column })
cause-json-end-in-value = данные обрываются там, где должно быть значение
cause-json-end-in-string = данные обрываются посреди текста в кавычках
cause-json-end-in-list = данные обрываются посреди списка
cause-json-end-in-object = данные обрываются посреди группы параметров
cause-json-value = не хватает значения
cause-json-ident = неизвестное слово вместо true, false или null
cause-json-colon = не хватает `:`
cause-json-list-comma = не хватает `,` или `]`
cause-json-object-comma = не хватает `,` или `{ "}" }`
cause-json-key = имя параметра должно быть в двойных кавычках
cause-json-number = число записано неверно
cause-json-trailing-comma = лишняя запятая в конце
cause-json-trailing = лишние символы в конце
cause-json-missing-field = не хватает параметра `{ $field }`
cause-json-type = неверный тип значения: { $found } вместо { $wanted } (строка { $line }, столбец { $column })
cause-json-bad-value = неверное значение: { $found } вместо { $wanted } (строка { $line }, столбец { $column })
cause-browser-quota = в хранилище браузера нет места
cause-browser-quota-transaction = в хранилище браузера нет места
cause-browser-quota-exceeded = в хранилище браузера нет места
cause-browser-fetch = сбой загрузки, проверьте подключение
cause-browser-network = сбой загрузки, проверьте подключение
cause-browser-load = сбой загрузки, проверьте подключение
