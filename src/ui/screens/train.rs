//! The way into the lesson, the practice room and the drills.

use bevy::prelude::*;
use stackwell_coach::exercise::{self, Course};
use stackwell_engine::{Start, timeline::Position};

use super::{add_screen, links, page, pictures};
use crate::{
    practice::{Practise, Train},
    screen::Screen,
    ui::kit::{Form, Kit},
};

const ENTRY_HEIGHT: f32 = 66.0;
const PICTURE: f32 = 92.0;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Train, draw);
}

struct Chosen {
    opener: usize,
    pieces: u8,
}

impl Default for Chosen {
    fn default() -> Self {
        Self { opener: 0, pieces: 4 }
    }
}

/// A button with the messages `name` and `about-name`, and a board as its picture.
fn entry(form: &mut Form, name: &str, picture: &[String]) -> bool {
    let (rect, locale) = (form.row(ENTRY_HEIGHT), &form.kit.locale);
    let was_chosen = form.entry(rect, name, [locale.get(name), &locale.word("about", name), ""], PICTURE);
    let room = rect.shrink(9.0).with_max_x(rect.left() + PICTURE + 4.0);
    pictures::diagram(form, room, (pictures::usual_look(), (10, 6)), pictures::blocks_of(picture), None);
    was_chosen
}

fn rows(picture: &str) -> Vec<String> {
    picture.split(' ').map(String::from).collect()
}

fn opener_picture(index: usize) -> Vec<String> {
    let outlines = &exercise::openers()[index].exercise.outlines;
    let mark =
        |cell| outlines.iter().find(|outline| outline.cells.contains(&cell)).map_or('.', |outline| outline.letter);
    (0..6).rev().map(|y| (0..10).map(|x| mark((x, y))).collect()).collect()
}

fn draw(kit: Kit, mut chosen: Local<Chosen>, mut commands: Commands) {
    let locale = &kit.locale;
    page(&kit, &mut commands, |form, commands| {
        let mut course = entry(form, "lesson", &rows("####...... ###TTT#### ####T#####")).then_some(Course::Lesson(0));
        if entry(form, "room", &rows(".........I J....SS..I JJJ.SS.OOI ###.###OOI")) {
            commands.trigger(Practise::position(Position::new(Start::default())));
        }
        course = course.or(entry(form, "finesse", &rows("...LLL.... ...L...... .......... .......... .........."))
            .then_some(Course::Finesse));

        course =
            course.or(entry(form, "openers", &opener_picture(chosen.opener)).then_some(Course::Opener(chosen.opener)));
        let (all, name) = (Vec::from_iter(0..exercise::openers().len()), |&index: &usize| {
            locale.word("opener", &exercise::openers()[index].id)
        });
        chosen.opener =
            *form.pick("opener", locale.get("opener"), &all, &chosen.opener, name).unwrap_or(&chosen.opener);

        let picture = rows("######IIII ######LLOO #######LOO #######L##");
        course = course.or(entry(form, "perfect-clears", &picture).then_some(Course::PerfectClear(chosen.pieces)));
        let (label, counts) = (locale.get("clear-pieces"), [2, 3, 4, 5, 6, 7, 10]);
        chosen.pieces =
            *form.pick("clear-pieces", label, &counts, &chosen.pieces, u8::to_string).unwrap_or(&chosen.pieces);

        links(form, commands, &[Screen::Positions, Screen::Open]);
        course.into_iter().for_each(|course| commands.trigger(Train { course, streak: 0 }));
    });
}
