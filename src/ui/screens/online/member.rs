//! What can be done about one member of a room, and what can be said to all.

use bevy::prelude::*;
use stackwell_engine::fields::Word;
use stackwell_net::{
    PlayerId,
    protocol::{Phrase, RoomRequest},
    room::RoomKind,
};

use super::room::describe;
use crate::{
    base::screen::{Navigate, Screen},
    features::online::{AskRoom, Online, name_of},
    ui::screens::{add_screen, page},
    widgets::{Form, Kit},
};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Member, draw_member);
    add_screen(app, Screen::Phrases, draw_phrases);
}

#[derive(Resource)]
pub(super) struct ChosenMember(pub PlayerId);

fn draw_member(
    kit: Kit,
    chosen: If<Res<ChosenMember>>,
    online: Res<Online>,
    mut is_confirming: Local<[bool; 3]>,
    mut commands: Commands,
) {
    let found =
        online.room().and_then(|room| Some((room, room.state.present().find(|member| member.id == chosen.0.0)?)));
    let (Some((room, member)), Some(own_id)) = (found, online.own_id()) else {
        return commands.trigger(Navigate::Jump(Screen::Room));
    };
    let is_casual = room.state.kind == RoomKind::Casual;
    let (is_own, is_host) = (member.id == own_id, is_casual && room.state.host == Some(own_id));
    let mut ask = |request| commands.trigger(AskRoom(request));
    let wants_back = kit.page(&name_of(&kit.locale, &room.state.seated(member)), |form| {
        form.paragraph(&describe(&kit.locale, room, member, own_id), kit.theme.dim);
        if let Some(ping_ms) = online.client().and_then(|client| client.ping_ms()).filter(|_| is_own) {
            form.paragraph(&kit.locale.with("your-ping", ping_ms), kit.theme.dim);
        }
        let teams = Vec::from_iter(0..room.state.options.teams);
        let describe_team = |&team: &u8| kit.locale.with("team-number", u32::from(team) + 1);
        if (is_own || is_host)
            && !teams.is_empty()
            && let Some(&team) = form.pick("team", kit.locale.get("team"), &teams, &member.team, describe_team)
        {
            ask(RoomRequest::SetTeam(member.id, team));
        }
        if is_own && is_casual {
            let mut is_watching = member.is_watching;
            form.switch("only-watch", &mut is_watching);
            if is_watching != member.is_watching {
                ask(RoomRequest::SetWatching(is_watching));
            }
        }
        let can_host = member.bot_level.is_none() && !room.away.contains(&member.id);
        if is_host && !is_own && can_host && form.confirmed("make-host", &mut is_confirming[2]) {
            ask(RoomRequest::MakeHost(member.id));
        }
        if is_host && !is_own && form.confirmed("kick", &mut is_confirming[0]) {
            ask(RoomRequest::Kick(member.id));
        }
        if is_host && !is_own && member.bot_level.is_none() {
            form.note("kick-note");
        }
        if !is_own && member.bot_level.is_none() {
            form.note("report-note");
            if form.confirmed("report", &mut is_confirming[1]) {
                ask(RoomRequest::Report(member.id));
            }
        }
    });
    if wants_back {
        commands.trigger(Navigate::Back);
    }
}

/// Returns the one that was chosen.
pub(super) fn offer_phrases(form: &mut Form, phrases: &[Phrase]) -> Option<Phrase> {
    let names: Vec<String> = phrases.iter().map(|phrase| format!("phrase-{}", phrase.word())).collect();
    let chosen = form.buttons(&Vec::from_iter(names.iter().map(String::as_str)))?;
    names.iter().position(|name| name == chosen).map(|place| phrases[place])
}

fn draw_phrases(kit: Kit, mut commands: Commands) {
    page(&kit, &mut commands, |form, commands| {
        for row in Phrase::ALL.chunks(3) {
            if let Some(phrase) = offer_phrases(form, row) {
                commands.trigger(AskRoom(RoomRequest::Say(phrase)));
                commands.trigger(Navigate::Back);
            }
        }
    });
}
