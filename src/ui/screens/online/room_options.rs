//! The host's choices: the mode, the seats and teams, who may come in, and bots.

use bevy::prelude::*;
use stackwell_bot::LEVELS;
use stackwell_engine::{
    fields::Value,
    mode::{self, Mode},
};
use stackwell_net::{protocol::RoomRequest, room::RoomOptions};

use crate::{
    base::{
        screen::{Navigate, Screen},
        settings::allows_undo,
    },
    features::online::{AskRoom, Online},
    session::PlayerLibrary,
    ui::screens::{add_screen, page, versus::FIRST_TO},
    widgets::{Form, Kit},
};

const SEATS: [u8; 9] = [2, 3, 4, 6, 8, 12, 16, 24, 32];
const TEAMS: [u8; 4] = [0, 2, 3, 4];
const USUAL_BOT_LEVEL: u8 = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::RoomOptions), begin);
    add_screen(app, Screen::RoomOptions, draw);
}

/// The options as the host has set them, which the room's own follow a ping later.
#[derive(Resource)]
struct Draft {
    options: RoomOptions,
    modes: Vec<Mode>,
    /// Which of `modes` is chosen.
    chosen: usize,
    bot_level: u8,
}

fn begin(online: Res<Online>, library: Res<PlayerLibrary>, mut commands: Commands) {
    let Some(options) = online.room().map(|room| room.state.options.clone()) else { return };
    // A built-in mode in which nobody can top out would never end.
    let built_in = mode::all_built_in().filter(|mode| !allows_undo(mode)).cloned();
    let own = library.modes.iter().map(|saved| saved.mode.clone());
    let mut modes: Vec<Mode> = built_in.chain(own).filter(|mode| mode.rules().is_some()).collect();
    modes.sort_by_key(|mode| mode.rules().is_some_and(|rules| !rules.versus));
    let mut chosen = 0;
    if let Ok(now) = options.mode.resolve() {
        chosen = modes.iter().position(|mode| mode.id == now.id && mode.name == now.name).unwrap_or(modes.len());
        // A built-in mode has the options that were chosen for it, and a former host's own is not in the list at all.
        if chosen == modes.len() {
            modes.push(now);
        } else if now.id.is_some() {
            modes[chosen] = now;
        }
    }
    commands.insert_resource(Draft { options, modes, chosen, bot_level: USUAL_BOT_LEVEL });
}

fn draw(kit: Kit, mut draft: If<ResMut<Draft>>, online: Res<Online>, mut commands: Commands) {
    let Some(room) = online.room().filter(|room| room.state.host == online.own_id()) else {
        return commands.trigger(Navigate::Jump(Screen::Room));
    };
    let before = draft.options.clone();
    let locale = &kit.locale;
    page(&kit, &mut commands, |form, commands| {
        choose_mode(form, &mut draft);
        let options = &mut draft.options;
        form.select("first-to", &FIRST_TO, &mut options.first_to, u8::to_string);
        let describe = |&teams: &u8| if teams == 0 { locale.get("teams-none").into() } else { teams.to_string() };
        form.select("teams", &TEAMS, &mut options.teams, describe);
        form.select("room-seats", &SEATS, &mut options.seats, u8::to_string);
        form.switch("list-room", &mut options.is_public);
        form.switch("lock-room", &mut options.is_locked);
        if !room.state.kicked.is_empty() && form.button("forgive-kicked") {
            commands.trigger(AskRoom(RoomRequest::ForgiveKicked));
        }

        let bots = room.state.present().filter(|member| member.bot_level.is_some()).count();
        form.section(&locale.with("room-bots", bots));
        form.select("bot-level", &Vec::from_iter(1..=LEVELS.len() as u8), &mut draft.bot_level, u8::to_string);
        if form.button("add-bot") {
            commands.trigger(AskRoom(RoomRequest::AddBot(draft.bot_level)));
        }
    });
    if draft.options != before {
        commands.trigger(AskRoom(RoomRequest::SetOptions(draft.options.clone())));
    }
}

fn choose_mode(form: &mut Form, draft: &mut Draft) {
    let locale = &form.kit.locale;
    let places = Vec::from_iter(0..draft.modes.len());
    let describe = |&place: &usize| locale.mode_name(&draft.modes[place]);
    if let Some(&place) = form.pick("room-mode", locale.get("room-mode"), &places, &draft.chosen, describe) {
        draft.chosen = place;
        draft.options.mode = draft.modes[place].reference();
    }
    let mode = &draft.modes[draft.chosen];
    let mut changed = None;
    for option in &mode.options {
        let field = option.field.as_str();
        let describe = |value: &Value| locale.choice(field, &value.to_string());
        if let Some(now) = mode.field(field)
            && let Some(value) = form.pick(field, &locale.word("option", field), &option.choices, now, describe)
        {
            changed = mode.with([(field, value.clone())]).ok();
        }
    }
    if let Some(mode) = changed {
        draft.options.mode = mode.reference();
        draft.modes[draft.chosen] = mode;
    }
}
