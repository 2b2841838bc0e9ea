//! Which opener fits this queue?

use bevy::prelude::*;
use stackwell_coach::exercise::{self, OpenerQuiz};
use stackwell_engine::{Facing, centred};
use stackwell_tasks::DealQuiz;

use super::{add_screen, page, pictures, train::opener_picture};
use crate::{
    base::{
        jobs::{JobHandle, Jobs},
        notice::Notice,
        screen::Screen,
    },
    features::practice::Train,
    session::{FixedSeed, Trainer},
    widgets::{Form, Icon, Kit},
};

const ENTRY_HEIGHT: f32 = 84.0;
const PICTURE: f32 = 120.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Question>().add_systems(OnEnter(Screen::OpenerQuiz), ask);
    add_screen(app, Screen::OpenerQuiz, draw);
}

#[derive(Resource, Default)]
struct Question {
    quiz: Option<OpenerQuiz>,
    /// The openers that the player has chosen for it.
    tried: Vec<usize>,
    /// Questions in a row that were answered at the first try.
    streak: u32,
    asked: u64,
    job: Option<JobHandle>,
}

fn ask(mut question: ResMut<Question>, seed: Res<FixedSeed>, jobs: Res<Jobs>) {
    question.asked += 1;
    question.quiz = None;
    question.tried.clear();
    let seed = seed.0.map_or_else(rand::random, |seed| seed.wrapping_add(question.asked));
    question.job = Some(jobs.run(DealQuiz(seed), |world, dealt| match dealt {
        Ok(quiz) => world.resource_mut::<Question>().quiz = Some(quiz),
        Err(reason) => world.trigger(Notice::problem("notice-coach-failed", reason)),
    }));
}

fn draw(kit: Kit, mut question: ResMut<Question>, mut commands: Commands) {
    let Question { quiz, tried, streak, .. } = &mut *question;
    let locale = &kit.locale;
    page(&kit, &mut commands, |form, commands| {
        form.note("quiz-note");
        let Some(quiz) = quiz else { return };
        show_first_bag(form, &quiz.exercise.start.queue);
        let is_answered = tried.contains(&quiz.answer);
        for (place, &opener) in quiz.choices.iter().enumerate() {
            let verdict = match (opener == quiz.answer, quiz.exercise.is_mirrored) {
                _ if !tried.contains(&opener) => "",
                (false, _) => locale.get("quiz-wrong"),
                (true, false) => locale.get("quiz-right"),
                (true, true) => locale.get("quiz-right-mirrored"),
            };
            if offer(form, place, opener, verdict) && !is_answered {
                tried.push(opener);
                *streak = if *tried == [quiz.answer] { *streak + 1 } else { 0 };
            }
        }
        if !is_answered {
            return;
        }
        if form.primary("quiz-build", Some(Icon::Play)) {
            commands.trigger(Train::new(Trainer::QuizAnswer(quiz.answer)).with(quiz.exercise.clone()));
        }
        if form.button("quiz-next") {
            commands.run_system_cached(ask);
        }
        if *streak > 1 {
            form.paragraph(&locale.with("streak", *streak), kit.theme.accent);
        }
    });
}

fn show_first_bag(form: &mut Form, queue: &str) {
    for (rect, letter) in form.cells(7, 44.0).zip(queue.chars()) {
        let cells = centred::cells(letter, Facing::Spawn, (0, 0)).unwrap_or_default();
        pictures::piece(form, rect, pictures::usual_look(), &cells, letter as u8);
    }
    form.kit.announce(&queue.chars().take(7).flat_map(|letter| [letter, ' ']).collect::<String>());
}

fn offer(form: &mut Form, place: usize, opener: usize, verdict: &str) -> bool {
    let rect = form.row(ENTRY_HEIGHT);
    let name = form.kit.locale.word("opener", &exercise::openers()[opener].id);
    let was_chosen = form.entry(rect, &format!("answer-{place}"), [&name, verdict, ""], PICTURE);
    let room = rect.shrink(9.0).with_max_x(rect.left() + PICTURE + 4.0);
    pictures::diagram(form, room, pictures::usual_look(), (10, 6), pictures::blocks_of(&opener_picture(opener)), None);
    was_chosen
}
