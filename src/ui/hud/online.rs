//! Over an online round: whom the player attacks, and what the connection is doing.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Id, Rect, Sense, Stroke, StrokeKind, vec2};
use stackwell_engine::Model;
use stackwell_net::{protocol::Target, room::Phase};

use super::team_color;
use crate::{
    base::{
        device::Device,
        screen::Screen,
        settings::{Settings, TouchStyle},
    },
    board::{Board, MAIN_SEAT},
    features::online::{ChooseSeat, Online, OnlineRound},
    session::{Opening, Session},
    widgets::{Icon, Kit, heading},
};

const NARROWEST_FOR_WORDS: f32 = 110.0;

/// A click on another well aims at it, or shows it large to someone who is only watching.
pub(super) fn draw_target(
    kit: Kit,
    (round, board): (If<Res<OnlineRound>>, Res<Board>),
    (device, settings): (Res<Device>, Res<Settings>),
    mut commands: Commands,
) {
    let can_aim = round.can_aim(&board);
    if let (true, Target::Seat(seat)) = (can_aim, round.target)
        && let Some(place) = round.place_of(seat).filter(|&place| board.game(place).is_some_and(|game| !game.is_over()))
        && let Some(well) = kit.layout.wells.get(place)
    {
        kit.painter().rect_stroke(well.rect.expand(1.0), 2.0, Stroke::new(2.5, kit.theme.gold), StrokeKind::Outside);
    }
    // With gestures, a tap anywhere is meant for the piece.
    let taps_play = *device == Device::Touch && settings.touch.style == TouchStyle::Gestures;
    if !kit.screen.is_live() || (can_aim && taps_play) {
        return;
    }
    let ui = kit.root("seats", kit.layout.screen);
    for (place, well) in kit.layout.wells.iter().enumerate().skip(1) {
        if ui.interact(well.rect, Id::new(("seat", place)), Sense::CLICK).clicked() {
            commands.trigger(ChooseSeat(Some(place)));
        }
    }
}

/// The pieces of a player who has lost their connection go on falling, which would look like bad play.
pub(super) fn draw_absences(kit: Kit, online: Res<Online>, round: If<Res<OnlineRound>>, board: Res<Board>) {
    let Some(room) = online.room() else { return };
    for (((_, seated), game), well) in round.seats.iter().zip(board.games()).zip(kit.wells()) {
        if !room.away.contains(&seated.id) || game.is_over() {
            continue;
        }
        let painter = kit.painter();
        painter.rect_filled(well.rect, 0.0, kit.theme.panel.gamma_multiply(0.6));
        if well.rect.width() < NARROWEST_FOR_WORDS {
            Icon::Cross.paint(&painter, well.rect.center(), 0.5 * well.rect.width(), kit.theme.danger);
            continue;
        }
        let line = Rect::from_center_size(well.rect.center(), vec2(well.rect.width() - 16.0, 20.0));
        let text = kit.locale.get("member-away");
        kit.on_plate(|painter| kit.fit(painter, line, Align2::CENTER_CENTER, text, heading(14.0), kit.theme.danger));
    }
}

pub(super) fn draw_banner(
    kit: Kit,
    (online, round): (Res<Online>, Option<Res<OnlineRound>>),
    (session, board, time): (If<Res<Session>>, Res<Board>, Res<Time<Real>>),
) {
    let (Some(room), Some(well), Some(main)) = (online.room(), kit.layout.wells.first(), board.seats.first()) else {
        return;
    };
    let locale = &kit.locale;
    let is_interrupted = online.is_interrupted(&time);
    let own_team =
        round.as_ref().and_then(|round| round.seats[MAIN_SEAT].1.team).filter(|_| *kit.screen == Screen::Countdown);
    let text = match round {
        _ if is_interrupted => locale.get("reconnecting").into(),
        _ if matches!(session.opening, Opening::WarmUp) => locale.get("warming-up").into(),
        Some(round) if round.result.is_some() || !session.is_ended_by_server() => return,
        Some(_) if matches!(room.phase, Phase::Saving(_)) => locale.get("saving-result").into(),
        Some(_) if !main.controller.is_local() => locale.with("watching", locale.player_name(&session, MAIN_SEAT)),
        Some(_) if let Some(team) = own_team => locale.with("team-number", u32::from(team) + 1),
        Some(_) if main.game.is_over() => locale.get("waiting-for-others").into(),
        Some(round) if round.target == Target::Payback && round.can_aim(&board) => locale.get("target-payback").into(),
        _ => return,
    };
    // Under the rows where pieces appear, and above all but the highest stack.
    let line =
        Rect::from_min_size(well.rect.left_top() + vec2(8.0, 2.0 * well.cell), vec2(well.rect.width() - 16.0, 20.0));
    let color =
        if is_interrupted { kit.theme.danger } else { own_team.map_or(kit.theme.dim, |team| team_color(&kit, team)) };
    let place = kit.on_plate(|painter| kit.fit(painter, line, Align2::CENTER_CENTER, &text, heading(14.0), color));
    kit.overlays.drawn().push(place);
    if is_interrupted {
        kit.announce(&text);
    }
}
