//! The positions and puzzles that the player has kept.

use bevy::prelude::*;
use stackwell_engine::timeline::Terms;
use stackwell_store::{
    Store,
    positions::{self, Kept},
};

use super::{add_screen, page, pictures};
use crate::{
    base::{
        jobs::{Jobs, complain_if_unsaved, reply},
        notice::Notice,
        screen::Screen,
    },
    features::practice::Practise,
    layout::GAP,
    widgets::{Button, ButtonStyle, Icon, Kit},
};

const A_PAGE: usize = 12;
const PICTURE: f32 = 64.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PositionsPage>().add_systems(OnEnter(Screen::Positions), |jobs: Res<Jobs>| read_page(&jobs, 0));
    add_screen(app, Screen::Positions, draw);
}

#[derive(Resource, Default)]
struct PositionsPage {
    page: usize,
    pages: usize,
    kept: Vec<Kept>,
    about_to_delete: Option<usize>,
}

fn read_page(jobs: &Jobs, page: usize) {
    jobs.store(async move |disk| {
        let listed = positions::keys(disk).await;
        let keys = listed.as_deref().unwrap_or_default();
        let pages = keys.len().div_ceil(A_PAGE);
        let page = page.min(pages.saturating_sub(1));
        let (kept, mut complaints) = positions::read(disk, keys.chunks(A_PAGE).nth(page).unwrap_or_default()).await;
        complaints.extend(listed.err());
        reply(move |world| {
            world.insert_resource(PositionsPage { page, pages, kept, about_to_delete: None });
            for complaint in complaints {
                world.trigger(Notice::cannot_read(&complaint));
            }
        })
    });
}

fn draw(kit: Kit, mut shelf: ResMut<PositionsPage>, jobs: Res<Jobs>, mut commands: Commands) {
    let locale = &kit.locale;
    let PositionsPage { page: now, pages, kept, about_to_delete } = &mut *shelf;
    page(&kit, &mut commands, |form, commands| {
        if *pages == 0 {
            form.note("no-positions-yet");
        } else if *pages > 1
            && let Some(page) = form.page_number(*now, *pages)
        {
            read_page(&jobs, page);
        }
        for (place, Kept { key, kept_at_ms, position }) in kept.iter().enumerate() {
            let row = form.row(78.0);
            let (rect, side) = row.split_left_right_at_x(row.right() - kit.target());
            let title = locale.get(if position.is_puzzle { "puzzle" } else { "position" });
            let is_asking = *about_to_delete == Some(place);
            let detail = if is_asking {
                locale.get("confirm").into()
            } else {
                let mode = locale.game_title(&position.mode, &Terms::default());
                format!("{mode} · {}", kit.locale.local_time(*kept_at_ms))
            };
            let entry = rect.with_max_x(rect.right() - GAP);
            if form.entry(entry, &format!("position-{place}"), [title, &detail, ""], PICTURE) {
                commands.trigger(Practise::position(position.clone()));
            }
            let board = &position.start.board;
            let cells = (board.first().map_or(10, |row| row.len() as i32), (board.len() as i32).max(10));
            let room = rect.shrink(8.0).with_max_x(rect.left() + 6.0 + PICTURE);
            pictures::diagram(form, room, pictures::usual_look(), cells, pictures::blocks_of(board), None);
            let delete = Button {
                name: &format!("delete-{place}"),
                icon: Some(Icon::Cross),
                style: if is_asking { ButtonStyle::Primary } else { ButtonStyle::Plain },
                ..kit.labelled("delete")
            };
            if kit.button(form.ui, side, &delete) {
                *about_to_delete = Some(place);
                if is_asking {
                    let key = key.clone();
                    jobs.store(async move |disk| complain_if_unsaved(disk.remove(&key).await));
                    read_page(&jobs, *now);
                }
            }
        }
    });
}
