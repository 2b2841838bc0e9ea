//! A room between its rounds: who is there and how they stand, and getting ready.

use std::{cmp::Reverse, time::Duration};

use bevy::prelude::*;
use bevy_egui::egui::vec2;
use stackwell_engine::{mode, timeline::Terms};
use stackwell_net::{
    PlayerId,
    protocol::RoomRequest,
    room::{Member, Phase, RoomKind, RoomView},
};

use super::{invitation, member::ChosenMember};
use crate::{
    base::{
        locale::Locale,
        notice::Notice,
        pacing::KeepAwake,
        screen::{Navigate, Screen},
    },
    features::online::{AskRoom, Online, name_of},
    layout::GAP,
    session::{NewGame, Opening},
    ui::{
        copying::copy,
        hud::team_color,
        screens::{add_screen, history::ENTRY_HEIGHT, links},
    },
    widgets::{Button, ButtonStyle, Form, Icon, Kit, plain},
};

const WIDEST: f32 = 860.0;
/// From this width the invitation has a column of its own.
const WIDTH_FOR_TWO: f32 = 600.0;
const INVITATION_WIDTH: f32 = 250.0;
/// Going back leaves the room, so with others there it takes a second press within this time.
const SECOND_PRESS: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Room, draw);
}

fn draw(
    kit: Kit,
    online: Res<Online>,
    time: Res<Time<Real>>,
    mut may_leave_until: Local<Duration>,
    mut commands: Commands,
) {
    let (Some(room), Some(own_id), Some(link)) = (online.room(), online.own_id(), online.room_link()) else {
        return commands.trigger(Navigate::Jump(Screen::Online));
    };
    let is_casual = room.state.kind == RoomKind::Casual;
    // The title says so too, as the rest of the page may be scrolled out of view.
    let title = if online.is_interrupted(&time) {
        kit.locale.get("reconnecting").into()
    } else if is_casual {
        kit.locale.with("room-code", room.code.as_str())
    } else {
        kit.locale.get("quick-match").into()
    };
    let (mut body, wants_back) = kit.page_header(&title, if is_casual { WIDEST } else { 560.0 });
    let has_two_columns = is_casual && body.width() >= WIDTH_FOR_TWO;
    let side = body.with_min_x(body.right() - INVITATION_WIDTH);
    if has_two_columns {
        body.max.x = side.left() - 3.0 * GAP;
    }
    let is_alone = room.state.present().count() == 1;
    kit.scroller("page", body, |form| {
        form.line(&summary(&kit.locale, room), plain(15.0), kit.theme.text);
        show_state(form, room, &online, &time, &mut commands);
        offer_play(form, room, own_id, &mut commands);
        if is_casual && !has_two_columns && is_alone {
            invitation::show(form, &room.code, &link);
        }
        offer_more(form, room, own_id, &link, &mut commands);
        show_members(form, room, own_id, &mut commands);
        if is_casual && !has_two_columns && !is_alone {
            invitation::show(form, &room.code, &link);
        }
    });
    if has_two_columns {
        kit.scroller("invitation", side, |form| invitation::show(form, &room.code, &link));
    }
    if wants_back && (room.state.people().count() == 1 || time.elapsed() < *may_leave_until) {
        commands.trigger(Navigate::Jump(Screen::Online));
    } else if wants_back {
        *may_leave_until = time.elapsed() + SECOND_PRESS;
        let warning = if online.is_hosting {
            "notice-close-room"
        } else if is_casual {
            "notice-leave-room"
        } else {
            "notice-leave-match"
        };
        commands.trigger(Notice::news(warning, ""));
    }
}

/// "Versus · First to 2 · Public".
pub(super) fn summary(locale: &Locale, room: &RoomView) -> String {
    let options = &room.state.options;
    let mut parts =
        vec![locale.game_title(&options.mode, &Terms::default()), locale.with("room-first-to", options.first_to)];
    if options.is_locked && room.state.kind == RoomKind::Casual {
        parts.push(locale.get("room-locked").into());
    } else if options.is_public {
        parts.push(locale.get("room-public").into());
    }
    parts.join(" · ")
}

/// One line on what the room is waiting for.
pub(super) fn show_state(
    form: &mut Form,
    room: &RoomView,
    online: &Online,
    time: &Time<Real>,
    commands: &mut Commands,
) {
    let Kit { locale, theme, .. } = form.kit;
    if online.is_interrupted(time) {
        form.kit.announce(locale.get("reconnecting"));
        return form.line(locale.get("reconnecting"), plain(14.0), theme.danger);
    }
    let players = || room.state.present().filter(|member| !member.is_watching && !room.away.contains(&member.id));
    let text = match room.phase {
        Phase::Playing(_) => locale.get("round-in-play").into(),
        Phase::Saving(_) => locale.get("saving-result").into(),
        Phase::Break(until_ms) => {
            commands.write_message(KeepAwake);
            let left_ms = until_ms.saturating_sub(online.server_ms(time).unwrap_or(until_ms));
            locale.with("next-round-in", left_ms.div_ceil(1000).max(1))
        }
        Phase::Lobby if players().count() < 2 => locale.get("waiting-for-players").into(),
        Phase::Lobby => {
            let people = || players().filter(|member| member.bot_level.is_none());
            let ready = people().filter(|member| room.ready.contains(&member.id)).count();
            locale.format("ready-count", [("ready", ready.into()), ("count", people().count().into())])
        }
    };
    form.line(&text, plain(14.0), theme.dim);
}

/// One button under one name, so that it keeps the focus as it is pressed.
pub(super) fn ready_button(form: &mut Form, room: &RoomView, own_id: PlayerId, label_id: &str) -> Option<RoomRequest> {
    let kit = form.kit;
    let is_ready = room.ready.contains(&own_id);
    let button = Button {
        label: kit.locale.get(if is_ready { "not-ready" } else { label_id }),
        icon: Some(if is_ready { Icon::Tick } else { Icon::Play }),
        style: if is_ready { ButtonStyle::Plain } else { ButtonStyle::Primary },
        ..kit.labelled("ready")
    };
    let rect = form.row(kit.target() + 6.0);
    let was_chosen = kit.button(form.ui, rect, &button);
    kit.start_focus_here();
    was_chosen.then_some(RoomRequest::SetReady(!is_ready))
}

fn offer_play(form: &mut Form, room: &RoomView, own_id: PlayerId, commands: &mut Commands) {
    let is_casual = room.state.kind == RoomKind::Casual;
    let is_watching = room.state.member(own_id).is_some_and(|member| member.is_watching);
    let request = match room.phase {
        Phase::Playing(_) => form.primary("watch", Some(Icon::Play)).then_some(RoomRequest::Follow),
        Phase::Lobby if is_casual && !is_watching => ready_button(form, room, own_id, "ready"),
        _ => None,
    };
    if let Some(request) = request {
        commands.trigger(AskRoom(request));
    }
}

fn offer_more(form: &mut Form, room: &RoomView, own_id: PlayerId, link: &str, commands: &mut Commands) {
    let is_casual = room.state.kind == RoomKind::Casual;
    let names = ["copy-link", "warm-up", "screen-phrases"];
    match form.buttons(if is_casual { &names } else { &names[1..] }) {
        Some("copy-link") => copy(link.into(), "notice-link-copied", commands),
        Some("warm-up") => {
            if let Ok(mode) = mode::built_in("zen") {
                commands.trigger(NewGame { mode, opening: Opening::WarmUp });
            }
        }
        Some(_) => commands.trigger(Navigate::Open(Screen::Phrases)),
        None => {}
    }
    if is_casual && room.state.host == Some(own_id) {
        match form
            .buttons(&[if room.phase == Phase::Lobby { "start-now" } else { "stop-match" }, "screen-room-options"])
        {
            Some("start-now") => commands.trigger(AskRoom(RoomRequest::Start)),
            Some("stop-match") => commands.trigger(AskRoom(RoomRequest::StopMatch)),
            Some(_) => commands.trigger(Navigate::Open(Screen::RoomOptions)),
            None => {}
        }
    }
}

/// The standings of the evening, best first.
fn show_members(form: &mut Form, room: &RoomView, own_id: PlayerId, commands: &mut Commands) {
    let kit = form.kit;
    form.section(&kit.locale.with("room-players", room.state.present().count()));
    let mut members: Vec<&Member> = room.state.members.iter().collect();
    members.sort_by_key(|member| Reverse((member.matches_won, member.rounds_won, member.bot_level.is_none())));
    for member in members {
        let rect = form.row(ENTRY_HEIGHT);
        let name = name_of(&kit.locale, &room.state.seated(member));
        let won = [("matches", member.matches_won.into()), ("rounds", member.rounds_won.into())];
        let figure = if member.rounds_won > 0 { kit.locale.format("room-wins", won) } else { String::new() };
        let detail = describe(&kit.locale, room, member, own_id);
        if form.entry(rect, &format!("member-{}", member.id), [&name, &detail, &figure], 0.0) && !member.has_left {
            commands.insert_resource(ChosenMember(member.id));
            commands.trigger(Navigate::Open(Screen::Member));
        }
        if room.phase == Phase::Lobby && room.ready.contains(&member.id) {
            Icon::Tick.paint(form.painter(), rect.right_bottom() - vec2(22.0, 17.0), 14.0, kit.theme.accent);
        }
        if room.state.options.teams > 0 && !member.has_left {
            let stripe = rect.shrink2(vec2(4.0, 10.0)).with_max_x(rect.left() + 8.0);
            form.painter().rect_filled(stripe, 2.0, team_color(kit, member.team));
        }
    }
    links(form, commands, &[Screen::Settings]);
}

/// "You · Host · Ready".
pub(super) fn describe(locale: &Locale, room: &RoomView, member: &Member, own_id: PlayerId) -> String {
    if member.has_left {
        return locale.get("member-left").into();
    }
    let is_host = room.state.host == Some(member.id) && room.state.kind == RoomKind::Casual;
    let is_ready = room.phase == Phase::Lobby && (room.ready.contains(&member.id) || member.bot_level.is_some());
    let is_away = room.away.contains(&member.id);
    let flags = [
        (member.id == own_id, "you"),
        (is_host, "member-host"),
        (is_ready, "member-ready"),
        (room.phase == Phase::Lobby && !is_ready && !member.is_watching && !is_away, "member-not-ready"),
        (member.is_watching, "member-watching"),
        (is_away, "member-away"),
    ];
    let mut parts: Vec<String> =
        flags.into_iter().filter(|&(is_so, _)| is_so).map(|(_, id)| locale.get(id).into()).collect();
    if room.state.options.teams > 0 {
        parts.push(locale.with("team-number", u32::from(member.team) + 1));
    }
    parts.extend(member.rating.map(|rating| locale.with("member-rating", rating)));
    parts.join(" · ")
}
