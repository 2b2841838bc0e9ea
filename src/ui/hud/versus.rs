//! The garbage meters, and who is playing.

use bevy::prelude::*;
use bevy_egui::egui::{
    Align, Align2, Color32, Rect, pos2,
    text::{LayoutJob, TextWrapping},
    vec2,
};
use stackwell_engine::{Game, Model, versus::Match};

use crate::{
    board::{Board, MAIN_SEAT},
    features::online::{Online, OnlineRound},
    layout::{GAP, ROWS_ABOVE_SMALL_WELL, WellArea},
    session::Session,
    widgets::{Kit, heading},
};

/// Until an attack has arrived, the next lock is safe from it.
const ON_ITS_WAY: Color32 = Color32::from_rgb(0xF7, 0xB5, 0x47);
/// Over a narrower well, a name takes two lines.
const NARROW_WELL: f32 = 90.0;
/// Over a narrower one there is room only for its team's colour.
const NARROWEST_NAME: f32 = 30.0;
const SMALLEST_NAME: f32 = 9.0;
/// Pieces appear in these rows above a well.
const ROWS_OF_PIECES: f32 = 2.0;
const TEAM_COLORS: [Color32; 4] = [
    Color32::from_rgb(0x6C, 0xC4, 0xFF),
    Color32::from_rgb(0xFF, 0xA9, 0x4D),
    Color32::from_rgb(0x7D, 0xE8, 0xA4),
    Color32::from_rgb(0xF5, 0x9B, 0xE6),
];

/// Beside the well, a bar for each attack, as tall as the rows that it will raise.
pub(super) fn draw_meters(kit: Kit, board: Res<Board>) {
    for (game, well) in board.games().zip(kit.wells()) {
        let width = (0.3 * well.cell).clamp(3.0, 9.0);
        // At the edge of a phone it overlaps the well rather than leave the screen.
        let mut foot = pos2((well.rect.left() - 2.0).max(width), well.rect.bottom());
        for attack in game.incoming() {
            let top = (foot.y - f32::from(attack.rows) * well.cell).max(well.rect.top());
            let color = if attack.arrives <= game.tick() { kit.theme.danger } else { ON_ITS_WAY };
            kit.painter().rect_filled(Rect::from_min_max(pos2(foot.x - width, top + 2.0), foot), 2.0, color);
            foot.y = top;
        }
    }
}

/// Over each well its player's name, and in a match the rounds won.
pub(super) fn draw_names(
    kit: Kit,
    (session, board): (If<Res<Session>>, Res<Board>),
    (online, round): (Res<Online>, Option<Res<OnlineRound>>),
) {
    if board.seats.len() < 2 || session.race_ghost().is_some() {
        return;
    }
    let is_face_to_face = !kit.layout.other_panels.is_empty();
    let score = score_of(&session, &board, &online, round.as_deref());
    for (seat, well) in kit.layout.wells.iter().enumerate() {
        // A main well that has the screen to itself needs no name.
        if seat == MAIN_SEAT && !is_face_to_face {
            continue;
        }
        let name = kit.locale.player_name(&session, seat);
        let team = round.as_ref().and_then(|round| round.seats.get(seat)?.1.team);
        let color = team.map_or(kit.theme.text, |team| team_color(&kit, team));
        let own_score = score.as_ref().map(|Score { wins, first_to }| format!("{} / {first_to}", wins[seat]));
        match (kit.layout.names.get(seat), &score) {
            (Some(&line), _) => name_in_line(&kit, line, &name, own_score),
            _ if board.seats.len() > 2 && well.rect.width() < NARROWEST_NAME => {
                if team.is_some() {
                    kit.painter().rect_filled(
                        well.rect.with_min_y(well.rect.top() - 4.0).with_max_y(well.rect.top()),
                        0.0,
                        color,
                    );
                }
            }
            _ if board.seats.len() > 2 => name_in_crowd(&kit, well, name, color),
            (_, Some(Score { wins, .. })) if !is_face_to_face => {
                name_over_well(&kit, well, name, Some(format!("{} : {}", wins[0], wins[1])));
            }
            _ => name_over_well(&kit, well, name, own_score),
        }
    }
}

pub(in crate::ui) fn team_color(kit: &Kit, team: u8) -> Color32 {
    let color = TEAM_COLORS[usize::from(team) % TEAM_COLORS.len()];
    if kit.theme.is_light() { color.lerp_to_gamma(Color32::BLACK, 0.45) } else { color }
}

/// How a match stands, with the round on the board counted once it is decided.
struct Score {
    wins: Vec<u8>,
    first_to: u8,
}

fn score_of(session: &Session, board: &Board, online: &Online, round: Option<&OnlineRound>) -> Option<Score> {
    if let Some(party) = session.party() {
        return Some(Score { wins: party.after(board.games()).wins, first_to: party.first_to });
    }
    if let Some((room, round)) = online.room().zip(round) {
        let wins = round.seats.iter().map(|(_, seated)| room.state.member(seated.id).map_or(0, |member| member.wins));
        return Some(Score { wins: wins.collect(), first_to: room.state.options.first_to });
    }
    let Match { wins, first_to, .. } = match_after(session.terms.versus?, two_games(board)?);
    Some(Score { wins: wins.into(), first_to })
}

fn name_in_line(kit: &Kit, mut line: Rect, name: &str, score: Option<String>) {
    if let Some(score) = score {
        let place = kit
            .on_plate(|painter| kit.fit(painter, line, Align2::RIGHT_CENTER, &score, heading(14.0), kit.theme.accent));
        line.max.x = place.left() - 1.5 * GAP;
    }
    kit.on_plate(|painter| kit.fit(painter, line, Align2::LEFT_CENTER, name, heading(14.0), kit.theme.text));
}

/// A name that is too long is cut short, as smaller type could not be read.
fn name_in_crowd(kit: &Kit, well: &WellArea, name: String, color: Color32) {
    let size = (2.2 * well.cell).clamp(SMALLEST_NAME, 14.0).floor();
    let mut job = LayoutJob::simple(name, heading(size), color, well.rect.width());
    job.wrap = TextWrapping::truncate_at_width(well.rect.width());
    let galley = kit.painter().layout_job(job);
    let foot = well.rect.top()
        - (ROWS_OF_PIECES * well.cell).min(ROWS_ABOVE_SMALL_WELL * well.cell - galley.size().y).max(0.0);
    let plate = Rect::from_x_y_ranges(well.rect.x_range(), foot - galley.size().y..=foot);
    kit.painter().rect_filled(plate, 3.0, kit.theme.panel);
    kit.painter().galley(plate.center() - galley.size() / 2.0, galley, color);
}

fn name_over_well(kit: &Kit, well: &WellArea, name: String, score: Option<String>) {
    let line = |lines_up: f32| {
        let bottom = well.rect.top() - ROWS_OF_PIECES * well.cell - 4.0 - 22.0 * lines_up;
        let line = Rect::from_x_y_ranges(well.rect.x_range(), bottom - 20.0..=bottom);
        let buttons = kit.layout.pause.union(kit.layout.play).expand2(vec2(GAP, 0.0));
        let has_room_beside = line.intersects(buttons) && buttons.left() - line.left() >= NARROWEST_NAME;
        if has_room_beside { line.with_max_x(buttons.left()) } else { line }
    };
    if well.rect.width() < NARROW_WELL {
        let mut job = LayoutJob::simple(name, heading(10.0), kit.theme.text, well.rect.width() + GAP);
        job.halign = Align::Center;
        job.wrap.max_rows = 2;
        let galley = kit.painter().layout_job(job);
        let top = line(1.0).center_bottom() - vec2(0.0, galley.size().y);
        kit.on_plate(|painter| {
            painter.galley(top, galley.clone(), kit.theme.text);
            galley.rect.translate(top.to_vec2())
        });
    } else {
        kit.on_plate(|painter| {
            kit.fit(painter, line(1.0), Align2::CENTER_CENTER, &name, heading(16.0), kit.theme.text)
        });
    }
    if let Some(score) = score {
        kit.on_plate(|painter| {
            kit.fit(painter, line(0.0), Align2::CENTER_CENTER, &score, heading(15.0), kit.theme.accent)
        });
    }
}

/// The games of a round, if it has two seats, as that of a match does.
pub(in crate::ui) fn two_games(board: &Board) -> Option<[&Game; 2]> {
    Vec::from_iter(board.games()).try_into().ok()
}

/// The match with this round counted, if it has been decided.
pub(in crate::ui) fn match_after(before: Match, games: [&Game; 2]) -> Match {
    before.after(games.map(|game| game.summary().outcome))
}
