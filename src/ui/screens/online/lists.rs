//! Public rooms, leaderboards, and the player's own rounds.

use bevy::prelude::*;
use stackwell_engine::timeline::Terms;
use stackwell_net::protocol::{Feat, Leaderboard, Leaders, Request};

use crate::{
    base::screen::{Navigate, Screen},
    features::online::{Ask, Lists, Online, shown_name},
    ui::screens::{add_screen, history::ENTRY_HEIGHT, page},
    widgets::{Form, Icon, Kit},
};

pub(super) fn plugin(app: &mut App) {
    let asking = |request: Request| move |mut commands: Commands| commands.trigger(Ask(request.clone()));
    app.insert_resource(ShownBoard(Leaderboard::Sprint))
        .add_systems(OnEnter(Screen::PublicRooms), asking(Request::ListRooms))
        .add_systems(OnEnter(Screen::Rounds), asking(Request::ListRounds))
        .add_systems(OnEnter(Screen::Leaderboards), |shown: Res<ShownBoard>, mut commands: Commands| {
            commands.trigger(Ask(Request::ListLeaders(shown.0)));
        });
    add_screen(app, Screen::PublicRooms, draw_rooms);
    add_screen(app, Screen::Rounds, draw_rounds);
    add_screen(app, Screen::Leaderboards, draw_leaders);
}

#[derive(Resource)]
struct ShownBoard(Leaderboard);

/// Says why there is nothing to list, if that is so.
fn items<'a, T>(form: &mut Form, lists: &Lists, list: Option<&'a Vec<T>>, when_empty: &str) -> &'a [T] {
    match list {
        None => form.note(if lists.has_failed { "list-failed" } else { "connecting" }),
        Some(list) if list.is_empty() => form.note(when_empty),
        Some(list) => return list,
    }
    &[]
}

fn draw_rooms(kit: Kit, lists: Res<Lists>, mut commands: Commands) {
    page(&kit, &mut commands, |form, commands| {
        if form.button("refresh") {
            commands.trigger(Ask(Request::ListRooms));
        }
        for (place, room) in items(form, &lists, lists.rooms.as_ref(), "no-public-rooms").iter().enumerate() {
            let rect = form.row(ENTRY_HEIGHT);
            let host = kit.locale.with("room-of", shown_name(&room.host));
            let mode = kit.locale.game_title(&room.mode, &Terms::default());
            if form.entry(
                rect,
                &format!("room-{place}"),
                [&host, &mode, &format!("{} / {}", room.players, room.seats)],
                0.0,
            ) {
                commands.trigger(Ask(Request::Join(room.code.clone())));
            }
        }
    });
}

fn draw_rounds(kit: Kit, lists: Res<Lists>, mut commands: Commands) {
    page(&kit, &mut commands, |form, commands| {
        for (place, round) in items(form, &lists, lists.rounds.as_ref(), "no-rounds-yet").iter().enumerate() {
            let rect = form.row(ENTRY_HEIGHT);
            let title = kit.locale.game_title(&round.mode, &Terms::default());
            let came = kit.locale.format("place-of", [("place", round.place.into()), ("count", round.seats.into())]);
            let texts: [&str; 3] =
                [&title, &kit.locale.local_time(round.ended_at_ms), if round.seats > 1 { &came } else { "" }];
            if form.entry(rect, &format!("round-{place}"), texts, 0.0) {
                commands.trigger(Ask(Request::GetReplay(round.id)));
            }
        }
    });
}

fn draw_leaders(
    kit: Kit,
    (lists, online): (Res<Lists>, Res<Online>),
    mut shown: ResMut<ShownBoard>,
    mut commands: Commands,
) {
    let wants_back = kit.page(kit.locale.get("screen-leaderboards"), |form| {
        let before = shown.0;
        form.choice("board", &mut shown.0);
        let board = shown.0;
        if board != before {
            commands.trigger(Ask(Request::ListLeaders(board)));
        }
        // The focus stays on the choice of board as the rest comes and goes.
        kit.start_focus_here();
        if board != Leaderboard::Rating && form.primary("play", Some(Icon::Play)) {
            commands.trigger(Ask(Request::StartRun(board)));
        }
        let found = lists.leaders.as_ref().filter(|found| found.board == board);
        if let Some(Leaders { mode: Some((mode, _)), .. }) = found {
            form.paragraph(
                &kit.locale.with("leaders-note", kit.locale.game_title(mode, &Terms::default())),
                kit.theme.dim,
            );
        }
        for leader in items(form, &lists, found.map(|found| &found.leaders), "no-leaders-yet") {
            let figure = match (leader.feat, found.and_then(|found| found.mode.as_ref())) {
                (Feat::Run(_, summary), Some(&(_, rank))) => kit.locale.result(rank, &summary),
                (Feat::Rating(rating), _) => rating.to_string(),
                _ => continue,
            };
            let title = format!("{}. {}", leader.place, shown_name(&leader.name));
            let is_own = Some(leader.id) == online.own_id();
            let rect = form.row(if is_own { ENTRY_HEIGHT } else { kit.target() });
            let detail = if is_own { kit.locale.get("you") } else { "" };
            if form.entry(rect, &format!("leader-{}", leader.id), [&title, detail, &figure], 0.0)
                && let Feat::Run(round, _) = leader.feat
            {
                commands.trigger(Ask(Request::GetReplay(round)));
            }
        }
    });
    // A run forgets the way here.
    if wants_back {
        commands.trigger(Navigate::Jump(Screen::Online));
    }
}
