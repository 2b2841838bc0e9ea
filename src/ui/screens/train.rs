//! The way into the lesson, the practice room and the drills.

use bevy::prelude::*;
use stackwell_coach::exercise::{self, Course};
use stackwell_engine::{Start, timeline::Position};

use super::{add_screen, links, page, pictures};
use crate::{
    base::screen::Screen,
    features::practice::{Practise, Train},
    session::Trainer,
    widgets::{Form, Kit},
};

const ENTRY_HEIGHT: f32 = 66.0;
const PICTURE: f32 = 92.0;
const KICKS: [&str; 2] = ["srs", "srs+"];

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Train, draw);
}

struct DrillOptions {
    opener: usize,
    pieces: u8,
    kicks: &'static str,
}

impl Default for DrillOptions {
    fn default() -> Self {
        Self { opener: 0, pieces: 4, kicks: KICKS[0] }
    }
}

/// A button with the messages `name` and `about-name`, and a board as its picture.
fn entry(form: &mut Form, name: &str, picture: &[String]) -> bool {
    let rect = form.row(ENTRY_HEIGHT);
    let locale = &form.kit.locale;
    let was_chosen = form.entry(rect, name, [locale.get(name), &locale.word("about", name), ""], PICTURE);
    let room = rect.shrink(9.0).with_max_x(rect.left() + PICTURE + 4.0);
    pictures::diagram(form, room, pictures::usual_look(), (10, 6), pictures::blocks_of(picture), None);
    was_chosen
}

fn empty_room(kicks: &str) -> Position {
    let mut position = Position::new(Start::default());
    if let Ok(mode) = position.mode.resolve().and_then(|mode| mode.with([("kicks", kicks.into())])) {
        position.mode = mode.reference();
    }
    position
}

fn rows(picture: &str) -> Vec<String> {
    picture.split(' ').map(String::from).collect()
}

/// An opener's first bag.
pub(super) fn opener_picture(index: usize) -> Vec<String> {
    let (outlines, _) = exercise::openers()[index].exercise.stages().next().unwrap_or_default();
    let mark =
        |cell| outlines.iter().find(|outline| outline.cells.contains(&cell)).map_or('.', |outline| outline.letter);
    (0..6).rev().map(|y| (0..10).map(|x| mark((x, y))).collect()).collect()
}

fn draw(kit: Kit, mut options: Local<DrillOptions>, mut commands: Commands) {
    let locale = &kit.locale;
    page(&kit, &mut commands, |form, commands| {
        let train = |course| Train::new(Trainer::Course(course));
        if entry(form, "lesson", &rows("####...... ###TTT#### ####T#####")) {
            commands.trigger(train(Course::Lesson(0)));
        }
        if entry(form, "room", &rows(".........I J....SS..I JJJ.SS.OOI ###.###OOI")) {
            commands.trigger(Practise::position(empty_room(options.kicks)));
        }
        form.select("option-kicks", &KICKS, &mut options.kicks, |kicks| locale.choice("kicks", kicks));
        if entry(form, "finesse", &rows("...LLL.... ...L...... .......... .......... ..........")) {
            commands.trigger(train(Course::Finesse));
        }

        if entry(form, "openers", &opener_picture(options.opener)) {
            commands.trigger(train(Course::Opener(options.opener)));
        }
        let openers: Vec<usize> = (0..exercise::openers().len()).collect();
        let name = |&index: &usize| locale.word("opener", &exercise::openers()[index].id);
        form.select("opener", &openers, &mut options.opener, name);
        links(form, commands, &[Screen::OpenerQuiz]);

        if entry(form, "perfect-clears", &rows("######IIII ######LLOO #######LOO #######L##")) {
            commands.trigger(train(Course::PerfectClear(options.pieces)));
        }
        form.select("clear-pieces", &[2, 3, 4, 5, 6, 7, 10], &mut options.pieces, u8::to_string);

        links(form, commands, &[Screen::Insights]);
        links(form, commands, &[Screen::Positions, Screen::Open]);
    });
}
