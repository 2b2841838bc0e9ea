//! A round of versus: the referee between the two seats, and the bot in the second.

use std::{sync::Mutex, time::Duration};

use bevy::prelude::*;
use stackwell_bot::{Bot, Hands, Level, Move, View, arena::Contestant};
use stackwell_engine::{
    Command, Game, Model, Tick,
    versus::{Opponent, Referee},
};

use crate::{
    board::Board,
    platform::OtherBot,
    screen::Screen,
    session::{Recording, Session},
    settings::Settings,
    storage::{Jobs, Thinking, reply},
    tick::{TickSchedule, TickSystems},
    ui::Notice,
};

/// Another program's bot gets this long to think, and plays at the top level's pace.
const OTHER_BOT_THINKS: Duration = Duration::from_millis(150);

pub(crate) fn plugin(app: &mut App) {
    let is_on = resource_exists::<Round>.and_then(resource_exists::<Recording>);
    app.add_systems(OnEnter(Screen::Countdown), begin_round)
        .add_systems(OnEnter(Screen::Title), |mut commands: Commands| commands.remove_resource::<Round>())
        .add_systems(TickSchedule, (referee, play_bot).chain().in_set(TickSystems::Respond).run_if(is_on));
}

#[derive(Resource)]
struct Round {
    referee: Referee,
    /// `None` between friends.
    bot: Option<Seated>,
}

struct Seated {
    level: Level,
    /// It is away while it thinks. The lock is only there because a resource must be `Sync`.
    mind: Mutex<Option<Result<Mind, String>>>,
    thinking: Option<Thinking>,
    hands: Option<Hands>,
    /// When it pressed the first key for its last piece.
    began_at: Option<Tick>,
}

enum Mind {
    BuiltIn(Box<Bot>),
    Other(Box<OtherBot>),
}

impl Mind {
    async fn choose(&mut self, game: &Game) -> Result<Move, String> {
        match (self, View::of(game)) {
            (Self::BuiltIn(bot), Some(view)) => Ok(bot.choose(view).await.ok_or("had no move")?.best),
            // A continued game can begin so, and the protocol has no way to say it.
            (Self::Other(_), Some(_)) if game.hold_spent() => {
                Contestant::choose(&mut Bot::new(game.rules(), Level::numbered(7), 0), game)
            }
            (Self::Other(bot), _) => bot.choose(game),
            _ => Err("had no piece".into()),
        }
    }
}

fn begin_round(
    mut board: ResMut<Board>,
    session: If<Res<Session>>,
    round: Option<ResMut<Round>>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    if let Some(mut paused) = round.filter(|_| !session.is_changed()) {
        return paused.bot.iter_mut().flat_map(|bot| &mut bot.hands).for_each(Hands::start_over);
    }
    let (Some([first, second]), Some(versus)) = (board.opponents(), session.terms.versus) else {
        return commands.remove_resource::<Round>();
    };
    let seat = |level, mind| Seated { level, mind: Some(mind).into(), thinking: None, hands: None, began_at: None };
    let bot = match versus.opponent {
        Opponent::Friend => None,
        Opponent::Level(number) => {
            let (level, seed) = (Level::numbered(number), second.fingerprint().into());
            Some(seat(level, Ok(Mind::BuiltIn(Bot::new(second.rules(), level, seed).into()))))
        }
        Opponent::Program => {
            let launched = OtherBot::launch(&settings.versus.command, second.rules(), OTHER_BOT_THINKS);
            Some(seat(Level::numbered(u8::MAX), launched.map(|bot| Mind::Other(bot.into()))))
        }
    };
    commands.insert_resource(Round { referee: Referee::new([first, second]), bot });
}

fn referee(mut round: ResMut<Round>, mut board: ResMut<Board>, mut recording: ResMut<Recording>) {
    if let Some(games) = board.opponents() {
        round.referee.judge(&mut recording.record, games);
    }
}

fn play_bot(
    mut round: ResMut<Round>,
    mut board: ResMut<Board>,
    mut recording: ResMut<Recording>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    let (Some(bot), Some(seat)) = (&mut round.bot, board.seats.get_mut(1).filter(|seat| seat.script.is_none())) else {
        return;
    };
    let (game, record) = (&mut seat.game, recording.record.side_mut(1));
    seat.wakes_at = bot.hands.as_mut().and_then(|hands| hands.play(game, record));
    if seat.wakes_at.is_some() || game.piece().is_none() {
        return;
    }
    bot.hands = None;
    match bot.mind.get_mut().ok().and_then(Option::take) {
        Some(Ok(mind)) => bot.thinking = Some(think(&jobs, mind, game.clone())),
        Some(Err(reason)) => {
            record.give(game, Command::Resign);
            commands.trigger(Notice::problem("notice-bot-forfeits", reason));
        }
        None => {}
    }
}

fn think(jobs: &Jobs, mut mind: Mind, asked: Game) -> Thinking {
    jobs.think(async move || {
        let chosen = mind.choose(&asked).await;
        reply(move |world| {
            world.try_resource_scope(|world, mut round: Mut<Round>| {
                let mut board = world.resource_mut::<Board>();
                let (Some(bot), Some(seat)) = (&mut round.bot, board.seats.get_mut(1)) else { return };
                // Gravity may have locked the piece meanwhile.
                if let (Ok(chosen), true) = (&chosen, seat.game.stats().pieces == asked.stats().pieces) {
                    let (first_key_at, gap) = pace(bot.level, &asked, bot.began_at);
                    let first_key_at = first_key_at.max(seat.game.tick() + 1);
                    bot.began_at = Some(first_key_at);
                    (bot.hands, seat.wakes_at) =
                        (Some(Hands::new(&seat.game, *chosen, first_key_at, gap)), Some(first_key_at));
                }
                bot.mind = Some(chosen.map(|_| mind)).into();
            });
        })
    })
}

/// The tick of a piece's first key, and the ticks between keys. It hurries where gravity would not wait.
fn pace(level: Level, game: &Game, last_began_at: Option<Tick>) -> (Tick, Tick) {
    let row_ms = game.row_ms().unwrap_or(level.piece_ms);
    let [piece, gap, longest_wait] =
        [level.piece_ms, (level.piece_ms / 8).min(200).min(row_ms / 2), row_ms.saturating_mul(3)]
            .map(|ms| game.rules().tick.ticks_in_ms(ms.into()));
    let due = last_began_at.map_or(game.tick() + piece / 2, |began_at| began_at + piece);
    (due.min(game.tick() + longest_wait), gap)
}
