//! The bot, playing quietly behind the title for a short while. It is a picture, so it has no seat on the board.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Rect, Vec2, vec2},
};
use stackwell_bot::{BOT_HANDLING, Bot, Hands, Level, arena::Contestant};
use stackwell_engine::{
    Game, Model, Start, Tick, mode,
    timeline::{Record, Setup},
};

use super::{ScreenSystems, pictures::usual_look};
use crate::{
    FrameSystems, platform,
    screen::Screen,
    theme::Theme,
    ui::{UiSystems, kit::Kit},
};

/// After this the title is still, and costs under a frame a second.
const LENGTH_MS: Tick = 20_000;
const FADE_MS: f32 = 1500.0;
const LONGEST_FRAME: Duration = Duration::from_millis(100);
/// It thinks within the frame, which at this level takes a fraction of a millisecond.
const LEVEL: Level = Level { nodes: 500, previews: 2, uses_hold: true, attacks: true, slips: 0, piece_ms: 0 };
const TICKS_BETWEEN_KEYS: Tick = 60;

pub(super) fn plugin(app: &mut App) {
    let end = |mut commands: Commands| commands.remove_resource::<Attract>();
    app.add_systems(Startup, begin)
        .add_systems(OnExit(Screen::Title), end)
        .add_systems(Update, play.in_set(FrameSystems::Tick))
        .add_systems(EguiPrimaryContextPass, draw.in_set(UiSystems::Screens).before(ScreenSystems));
}

#[derive(Resource)]
pub(crate) struct Attract {
    game: Game,
    record: Record,
    bot: Bot,
    hands: Option<Hands>,
}

fn begin(mut commands: Commands) -> Result {
    let (mode, seed) = (mode::built_in("zen")?, platform::now_ms());
    let game = Game::new(mode.rules().ok_or("zen has no rules")?.clone(), seed, BOT_HANDLING, &Start::default())?;
    let (record, bot) = (Record::new(Setup::new(&mode, seed)), Bot::new(game.rules(), LEVEL, seed));
    commands.insert_resource(Attract { game, record, bot, hands: None });
    Ok(())
}

fn play(mut attract: If<ResMut<Attract>>, time: Res<Time<Real>>, theme: Res<Theme>, mut commands: Commands) {
    let Attract { game, record, bot, hands } = &mut **attract;
    let until = game.tick() + time.delta().min(LONGEST_FRAME).as_millis() as Tick;
    if until > LENGTH_MS || theme.is_still {
        return commands.remove_resource::<Attract>();
    }
    while game.tick() < until {
        let next = hands.as_mut().and_then(|hands| hands.play(game, record));
        if next.is_none() {
            let chosen = Contestant::choose(bot, game).ok();
            *hands =
                chosen.map(|chosen| Hands::new(game, chosen, game.tick() + 3 * TICKS_BETWEEN_KEYS, TICKS_BETWEEN_KEYS));
        }
        game.advance_to(next.unwrap_or(game.tick() + 1).min(until));
    }
}

/// Beside the menu where there is room, and otherwise faintly under it.
fn draw(kit: Kit, attract: If<Res<Attract>>) {
    let (safe, game) = (kit.layout.safe, &attract.game);
    let beside = safe.width() / 2.0 - 200.0;
    let is_beside = beside >= 240.0 && safe.height() >= 590.0;
    let room = if is_beside { safe.with_min_x(safe.right() - beside).shrink(24.0) } else { safe };
    let side = (room.size() / vec2(10.0, 21.0)).min_elem().floor();
    let floor = room.center() + vec2(-5.0, 10.5) * side;
    let fade = (game.tick().min(LENGTH_MS.saturating_sub(game.tick())) as f32 / FADE_MS).min(1.0);
    let mut painter = kit.painter();
    painter.set_opacity(fade * if is_beside { 0.4 } else { 0.1 });
    painter.rect_filled(Rect::from_two_pos(floor, floor + vec2(10.0, -21.0) * side), 6.0, kit.theme.well);
    for ((x, y), block) in game.blocks() {
        let rect = Rect::from_min_size(floor + vec2(x as f32, -1.0 - y as f32) * side, Vec2::splat(side));
        painter.rect_filled(rect.shrink(1.0), 0.14 * side, kit.theme.block(usual_look(), block.letter, false));
    }
}
