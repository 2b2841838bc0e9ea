//! Making a mode by changing the common rules of a built-in one, or editing one of the player's own.

use bevy::prelude::*;
use stackwell_engine::{
    fields::{Fault, Fields, Value, Word},
    mode::{self, FORMAT, Figure, Mode, NoLibrary},
};
use stackwell_store::modes::Saved;

use super::{add_screen, page, thumbnails::thumbnail};
use crate::{
    base::screen::{Navigate, Screen},
    features::files::SaveMode,
    session::{NewGame, PlayerLibrary},
    ui::rule_sheet::COMMON_RULES,
    widgets::{Form, Kit},
};

const MOST_NAME_CHARS: usize = 40;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Draft>().add_systems(OnExit(Screen::Custom), stop_editing);
    add_screen(app, Screen::Custom, draw);
}

/// Opens the editor on one of the player's own modes.
pub(super) fn edit(saved: Saved, commands: &mut Commands) {
    commands.insert_resource(Draft { name: saved.mode.name.clone(), edited: Some(saved), ..default() });
    // The mode's own page, which this is opened from, would be out of date by the time Back led to it.
    commands.trigger(Navigate::Back);
    commands.trigger(Navigate::OpenFrom(Screen::Modes, Screen::Custom));
}

/// A new mode's draft stays for the next visit, so that it can be played and changed again.
#[derive(Resource, Default)]
struct Draft {
    name: String,
    /// The player's mode that is being edited, or `None` for a new one.
    edited: Option<Saved>,
    /// What a new mode starts from, as a place among the falling-block modes.
    base: usize,
    /// One for each of [`COMMON_RULES`], and empty where the base is left as it is.
    choices: [&'static str; COMMON_RULES.len()],
    /// The name that a new mode was last saved under. Saving under it again replaces that mode.
    saved_as: Option<String>,
}

fn stop_editing(mut draft: ResMut<Draft>) {
    if draft.edited.is_some() {
        *draft = default();
    }
}

impl Draft {
    /// The fields that the draft lays over its base.
    fn changes(&self, base: &Mode, name: &str) -> Fields {
        let mut fields = Fields::default();
        fields.set("name", name);
        let mut figures = base.look.figures.clone();
        for ((field, _), choice) in COMMON_RULES.into_iter().zip(self.choices).filter(|(_, choice)| !choice.is_empty())
        {
            match field {
                "gravity.row_ticks" => fields.set("gravity.curve", "constant"),
                "locking.delay" => {
                    fields.set("locking.rule", "extended");
                    if base.field("by_level.lock").is_some() {
                        fields.set("by_level.lock", Value::List(Vec::new()));
                    }
                }
                "goal.seconds" if choice != "0" && !figures.contains(&Figure::TimeLeft) => {
                    figures.insert(0, Figure::TimeLeft);
                }
                _ => {}
            }
            let is_a_time = matches!(field, "gravity.row_ticks" | "locking.delay");
            fields.set(
                field,
                if is_a_time { i64::from(in_ticks(choice, base)).into() } else { Value::from_plain(choice) },
            );
        }
        if figures != base.look.figures {
            fields.set("look.figures", Value::List(figures.iter().map(|figure| figure.word().into()).collect()));
        }
        if self.edited.is_none() {
            fields.set("format", FORMAT);
            fields.set("extends", base.id.unwrap_or_default());
        }
        fields
    }

    fn make_mode(&self, changes: &Fields) -> Result<Mode, Fault> {
        match &self.edited {
            Some(edited) => edited.mode.with(changes.iter().map(|(field, value)| (field, value.clone()))),
            None => Mode::parse("", changes.to_toml().as_bytes(), &NoLibrary),
        }
    }

    /// The name that was typed, or else the first of "My mode", "My mode 2" and so on that is free.
    fn name_or(&self, unnamed: &str, library: &PlayerLibrary) -> String {
        if !self.name.trim().is_empty() {
            return self.name.trim().into();
        }
        let mut name = unnamed.to_owned();
        let mut number = 1;
        while library.mode_named(&name).is_some() {
            number += 1;
            name = format!("{unnamed} {number}");
        }
        name
    }

    /// Whether saving under this name would give two modes one name.
    fn clashes(&self, name: &str, library: &PlayerLibrary) -> bool {
        let is_own_name = self.saved_as.as_deref() == Some(name);
        match &self.edited {
            Some(edited) => {
                edited.mode.name != name && library.mode_named(name).is_some_and(|other| other.key != edited.key)
            }
            None => !is_own_name && library.mode_named(name).is_some(),
        }
    }
}

/// A time that is not zero takes at least one tick.
fn in_ticks(milliseconds: &str, mode: &Mode) -> u32 {
    match (mode.rules(), milliseconds.parse()) {
        (Some(rules), Ok(ms @ 1..)) => rules.tick.ticks_in_ms(ms).max(1),
        _ => 0,
    }
}

fn draw(
    kit: Kit,
    mut draft: ResMut<Draft>,
    library: Res<PlayerLibrary>,
    // Reading a mode is too much for every frame, so the last one is kept with what it was made from.
    mut checked: Local<Option<((Mode, Fields), Result<Mode, Fault>)>>,
    mut commands: Commands,
) {
    let locale = &kit.locale;
    let bases: Vec<&Mode> = mode::all_built_in().filter(|mode| !mode.is_conveyor()).collect();
    let base = draft.edited.as_ref().map_or(bases[draft.base], |edited| &edited.mode).clone();
    let name = draft.name_or(locale.get("custom-unnamed"), &library);
    let changes = draft.changes(&base, &name);
    let source = (base.clone(), changes.clone());
    checked.take_if(|(checked_source, _)| *checked_source != source);
    let (_, mode) = checked.get_or_insert_with(|| (source, draft.make_mode(&changes)));
    page(&kit, &mut commands, |form, commands| {
        if draft.edited.is_none() {
            let places: Vec<usize> = (0..bases.len()).collect();
            form.select("custom-base", &places, &mut draft.base, |&place| locale.mode_name(bases[place]));
        } else {
            form.text_field("custom-name", &mut draft.name, MOST_NAME_CHARS);
        }
        choose_rules(form, &base, &mut draft.choices);
        if draft.edited.is_none() {
            form.text_field("custom-name", &mut draft.name, MOST_NAME_CHARS);
        }
        let mode = match mode {
            Ok(mode) => mode,
            Err(fault) => {
                let reason = format!("{}: {}", locale.word("option", &fault.field), locale.cause(&fault.reason));
                return form.paragraph(&reason, kit.theme.danger);
            }
        };
        if draft.clashes(&name, &library) {
            return form.paragraph(locale.get("custom-name-taken"), kit.theme.danger);
        }
        let picture = form.row(100.0);
        thumbnail(form, picture, mode);
        let Some(chosen) = form.buttons(&["custom-save", "custom-play"]) else { return };
        match &draft.edited {
            Some(edited) => {
                commands.trigger(SaveMode::Edited { saved: edited.clone().into(), name, changes });
                commands.trigger(Navigate::Back);
            }
            None => {
                commands.trigger(SaveMode::New { name: name.clone(), fields: changes });
                draft.name.clone_from(&name);
                draft.saved_as = Some(name);
            }
        }
        if chosen == "custom-play" {
            commands.trigger(NewGame::fresh(mode.clone()));
        }
    });
}

/// The first choice of each rule is what the base has.
fn choose_rules(form: &mut Form, base: &Mode, chosen: &mut [&'static str]) {
    let locale = &form.kit.locale;
    for (((field, choices), (label, unchanged)), chosen) in
        COMMON_RULES.into_iter().zip(locale.common_rules(base)).zip(chosen)
    {
        let choices: Vec<&str> = [""].into_iter().chain(choices.split(' ')).collect();
        let describe = |choice: &&str| {
            if choice.is_empty() { locale.with("custom-unchanged", &unchanged) } else { locale.choice(field, choice) }
        };
        if let Some(picked) = form.pick(field, &label, &choices, chosen, describe) {
            *chosen = picked;
        }
    }
}
