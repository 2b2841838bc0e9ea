//! The practice room's queue, hold, gravity and garbage, and ways to keep or share its position.

use bevy::prelude::*;
use stackwell_coach::fumen;
use stackwell_engine::{
    Edit, Game, MAX_EDITED_QUEUE, Start, mirrored,
    timeline::{Position, link::Shared},
};

use super::{
    add_screen, links, page,
    positions::Keep,
    share::{copy_fumen, copy_link},
};
use crate::{
    practice::{Change, Room},
    screen::Screen,
    session::{Recorder, Session},
    settings::Settings,
    ui::kit::{Button, Form, Kit},
};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::SetUp, draw);
}

fn draw(
    kit: Kit,
    (room, session, settings): (If<Res<Room>>, If<Res<Session>>, Res<Settings>),
    mut recorder: Recorder,
    mut queue: Local<String>,
    mut commands: Commands,
) {
    recorder.note_endings();
    let (Some(game), Some(recording)) = (recorder.seats.blocks(), &recorder.recording) else { return };
    if kit.screen.is_changed() {
        *queue = Start::of(game).queue;
    }
    page(&kit, &mut commands, |form, commands| {
        let before = queue.clone();
        edit_queue(form, game, &mut queue);
        if *queue != before {
            commands.trigger(Change(Edit::Queue(queue.as_str().into())));
        }
        for edit in edit_rest(form, game) {
            if edit == Edit::Mirror {
                *queue = queue.chars().map(mirrored).collect();
            }
            commands.trigger(Change(edit));
        }

        form.section(kit.locale.get("keep-or-share"));
        let position = || Position::of(game, room.practice.position.mode.clone());
        match form.buttons(&["keep-position", "copy-link"]) {
            Some("copy-link") => copy_link(&kit, &settings, &Shared::Position(position().into()), commands),
            Some(_) => commands.trigger(Keep(position())),
            None => {}
        }
        match form.buttons(&["fumen-of-position", "fumen-of-game"]) {
            Some("fumen-of-game") => copy_fumen(&kit, fumen::of_game(&recording.record, &session.mode), commands),
            Some(_) => copy_fumen(&kit, fumen::of_position(game), commands),
            None => {}
        }
        links(form, commands, &[Screen::Positions, Screen::Open]);
    });
}

fn letters(game: &Game) -> Vec<char> {
    game.rules().shapes.iter().map(|shape| shape.letter.into()).collect()
}

/// By typing, or with a button for each piece where there is no keyboard.
fn edit_queue(form: &mut Form, game: &Game, queue: &mut String) {
    let (kit, letters) = (form.kit, letters(game));
    form.text_field("queue", queue, MAX_EDITED_QUEUE);
    *queue = queue.to_uppercase().chars().filter(|letter| letters.contains(letter)).collect();
    let labels: Vec<String> = letters.iter().map(char::to_string).chain(["←".into()]).collect();
    let fitting = ((form.ui.available_width() + 8.0) / (kit.target() + 8.0)) as usize;
    let columns = if fitting >= labels.len() { labels.len() } else { fitting.clamp(1, 4) };
    for row in labels.chunks(columns) {
        for (rect, label) in form.cells(columns, kit.target()).zip(row) {
            match kit.button(form.ui, rect, &Button { name: &format!("add-{label}"), label, ..kit.labelled("queue") }) {
                true if label == "←" => _ = queue.pop(),
                true => queue.push_str(label),
                false => {}
            }
        }
    }
    if form.button("queue-clear") {
        queue.clear();
    }

    form.note("queue-note");
}

fn edit_rest(form: &mut Form, game: &Game) -> Vec<Edit> {
    let (locale, mut edits) = (&form.kit.locale, Vec::new());
    if game.rules().hold {
        let choices: Vec<_> = [None].into_iter().chain(letters(game).into_iter().map(Some)).collect();
        let describe = |letter: &Option<char>| letter.map_or("—".into(), String::from);
        let held = game.held().map(|held| game.letter(held));
        edits
            .extend(form.pick("hold", locale.get("hold"), &choices, &held, describe).map(|&letter| Edit::Hold(letter)));
    }
    let mut has_gravity = game.has_gravity();
    form.switch("gravity", &mut has_gravity);
    // In the queue's field, it would bring up a phone's keyboard.
    form.kit.start_focus_here();
    edits.extend((has_gravity != game.has_gravity()).then_some(Edit::Gravity(has_gravity)));
    edits.extend(
        form.buttons(&["mirror", "clear-board"])
            .map(|name| if name == "mirror" { Edit::Mirror } else { Edit::ClearBoard }),
    );

    form.section(&locale.with("feed-garbage", game.incoming_rows()));
    for (rect, rows) in form.cells(4, form.kit.target()).zip([1, 2, 4, 8]) {
        let button =
            Button { name: &format!("feed-{rows}"), label: &format!("+{rows}"), ..form.kit.labelled("gravity") };
        edits.extend(form.kit.button(form.ui, rect, &button).then_some(Edit::Feed { rows }));
    }
    edits
}
