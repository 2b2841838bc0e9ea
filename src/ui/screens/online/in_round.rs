//! The cards over an online round: the menu that stops nothing, and the result that the server announced.

use bevy::prelude::*;
use stackwell_engine::{Model, mode::Figure};
use stackwell_net::{
    PlayerId,
    protocol::{Phrase, Request, RoomRequest, Target},
    room::{Phase, Place, RoomView, RoundId, RoundResult, RunVerdict},
};

use super::{
    member::offer_phrases,
    room::{ready_button, show_state, summary},
};
use crate::{
    base::{
        locale::Locale,
        screen::{Navigate, Screen},
    },
    board::Board,
    features::online::{Ask, AskRoom, ChooseSeat, Online, OnlineRound, name_of},
    session::{EndGame, Leave, Restart, Resume, Session},
    ui::{
        hud::team_color,
        key_guide::KeyGuide,
        screens::{
            add_screen,
            versus::{MOST_PLACES_SHOWN, show_place},
        },
        stray_presses::StrayPresses,
    },
    widgets::{Form, Icon, Kit, heading, plain},
};

/// On a phone held sideways.
const FEWEST_PLACES_SHOWN: usize = 3;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Paused, draw_menu);
    add_screen(app, Screen::Over, draw_result);
}

fn draw_menu(
    kit: Kit,
    (session, round, board): (If<Res<Session>>, Option<Res<OnlineRound>>, Res<Board>),
    guide: KeyGuide,
    mut is_giving_up: Local<bool>,
    mut commands: Commands,
) {
    if session.online().is_none() {
        return;
    }
    let is_playing = board.seats.iter().any(|seat| seat.controller.is_local() && !seat.game.is_over());
    kit.card("pause", |form| {
        form.line(kit.locale.get("round-goes-on"), heading(22.0), kit.theme.text);
        if form.primary("resume", Some(Icon::Play)) {
            commands.trigger(Resume);
        }
        if let Some(round) = round.as_ref().filter(|round| round.can_aim(&board)) {
            let target = match round.target {
                Target::InTurn => kit.locale.get("target-in-turn").into(),
                Target::Payback => kit.locale.get("target-payback").into(),
                Target::Seat(seat) => kit.locale.player_name(&session, round.place_of(seat).unwrap_or(0)),
            };
            if form.pick("target", kit.locale.get("action-target"), &[()], &(), |()| target.clone()).is_some() {
                commands.trigger(ChooseSeat(None));
            }
        }
        let names: &[&str] = match (session.is_ended_by_server(), is_playing) {
            (false, _) => &["restart", "menu"],
            (true, true) => &["screen-phrases", "screen-settings"],
            (true, false) => &["screen-phrases", "screen-room"],
        };
        match form.buttons(names) {
            Some("restart") => commands.trigger(Restart),
            Some("screen-phrases") => commands.trigger(Navigate::Open(Screen::Phrases)),
            Some("screen-settings") => commands.trigger(Navigate::Open(Screen::Settings)),
            Some(_) => commands.trigger(Leave),
            None => {}
        }
        if is_playing && session.is_ended_by_server() && form.confirmed("give-up", &mut is_giving_up) {
            commands.trigger(EndGame);
            commands.trigger(Resume);
        }
        if is_playing && !kit.is_short() {
            guide.show(form, &session.mode);
        }
    });
}

fn draw_result(
    kit: Kit,
    (session, round, online): (If<Res<Session>>, If<Res<OnlineRound>>, Res<Online>),
    (stray, time): (Res<StrayPresses>, Res<Time<Real>>),
    mut commands: Commands,
) {
    let (Some(result), Some(room), Some(own_id)) = (&round.result, online.room(), online.own_id()) else { return };
    if !session.is_ended_by_server() {
        return;
    }
    let (mut request, mut chosen) = (None, None);
    kit.card("result", |form| {
        form.line(
            &headline(&kit.locale, result, own_id),
            heading(if kit.is_short() { 18.0 } else { 24.0 }),
            kit.theme.text,
        );
        if let Some(change) = result.rating_changes.iter().find(|change| change.player == own_id) {
            let text = format!("{} ({:+})", kit.locale.with("your-rating", change.after), change.after - change.before);
            form.line(&text, heading(17.0), kit.theme.gold);
        }
        show_places(form, &session, room, result, own_id);
        // The host may change the mode while the others still look at this.
        if room.phase == Phase::Lobby && !kit.is_short() {
            form.line(&summary(&kit.locale, room), plain(14.0), kit.theme.text);
        }
        show_state(form, room, &online, &time, &mut commands);
        if room.phase == Phase::Lobby && room.state.member(own_id).is_some_and(|member| !member.is_watching) {
            request = ready_button(form, room, own_id, "rematch");
        }
        if let Some(phrase) = offer_phrases(form, &[Phrase::GoodGame, Phrase::Wow, Phrase::OneMore]) {
            request = Some(RoomRequest::Say(phrase));
        }
        chosen = form.buttons(if result.has_replay { &["screen-replay", "screen-room"] } else { &["screen-room"] });
    });
    match (request, chosen) {
        _ if kit.escaped() => commands.trigger(Leave),
        _ if stray.is_last_stray => {}
        (Some(request), _) => commands.trigger(AskRoom(request)),
        (_, Some("screen-replay")) => commands.trigger(Ask(Request::GetReplay(result.id))),
        (_, Some(_)) => commands.trigger(Leave),
        (None, None) => {}
    }
}

fn headline(locale: &Locale, result: &RoundResult, own_id: PlayerId) -> String {
    let (part, winners) =
        if result.match_winners.is_empty() { ("round", &result.winners) } else { ("match", &result.match_winners) };
    let winner = result.places.iter().map(|place| &place.who).find(|who| winners.contains(&who.id));
    let name = match winner {
        None => return locale.get(if result.ends_match { "no-winner" } else { "round-drawn" }).into(),
        Some(_) if winners.contains(&own_id) => return locale.word(part, "yours"),
        Some(who) => match who.team {
            Some(team) => locale.with("team-number", u32::from(team) + 1),
            None => name_of(locale, who),
        },
    };
    locale.with(&format!("{part}-theirs"), name)
}

/// The first few, with the player among them wherever they came.
fn show_places(form: &mut Form, session: &Session, room: &RoomView, result: &RoundResult, own_id: PlayerId) {
    let kit = form.kit;
    let most = if kit.is_short() { FEWEST_PLACES_SHOWN } else { MOST_PLACES_SHOWN };
    let mut places: Vec<&Place> = result.places.iter().collect();
    places.sort_by_key(|place| place.place);
    if let Some(own) = places.iter().position(|place| place.who.id == own_id).filter(|&own| own >= most) {
        places.swap(most - 1, own);
    }
    let is_versus = session.mode.rules().is_some_and(|rules| rules.versus);
    for Place { who, place, summary, attack } in places.into_iter().take(most) {
        let feat = if is_versus {
            format!("{} {attack}", kit.locale.named("figure", Figure::Attack))
        } else {
            kit.locale.result(session.mode.rank(), summary)
        };
        let wins = room.state.member(who.id).map_or(0, |member| member.wins);
        let color = match who.team {
            Some(team) => team_color(kit, team),
            None if who.id == own_id => kit.theme.gold,
            None => kit.theme.text,
        };
        let name = name_of(&kit.locale, who);
        show_place(form, *place, (&name, color), [&feat, &format!("{wins} / {}", room.state.options.first_to)]);
    }
    form.ui.add_space(4.0);
}

/// What the server made of the run that has just ended.
pub(in crate::ui::screens) fn show_verdict(form: &mut Form, online: &Online, round: RoundId) {
    let Kit { locale, theme, .. } = form.kit;
    let last = online.room().and_then(|room| room.state.last.as_ref()).filter(|last| last.id == round);
    let (text, color) = match last.and_then(|last| last.run) {
        None => (locale.get("saving-result").into(), theme.dim),
        Some(RunVerdict::Unfinished) => (locale.get("run-unfinished").into(), theme.dim),
        Some(RunVerdict::TooLate) => (locale.get("run-too-late").into(), theme.danger),
        Some(RunVerdict::NotBest(place)) => (locale.with("run-not-best", place), theme.dim),
        Some(RunVerdict::Best(place)) => (locale.with("run-best", place), theme.gold),
    };
    form.line(&text, plain(15.0), color);
}
