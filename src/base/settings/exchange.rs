//! [`Settings`] to and from the fields of their file. One list serves both ways, so the two cannot drift apart.

use std::{collections::BTreeMap, fmt::Display, ops::RangeInclusive};

use stackwell_engine::{
    fields::{Fault, Fields, KEY_CODES, Reader, Value, Word, key_code},
    mode::{self, Figure},
    versus::Opponent,
};
use stackwell_net::clean_name;

use super::{Action, MOST_FIGURES, MOST_FRIENDS, PadInput, Settings, TouchPlace};
use crate::base::{languages::LANGUAGES, scenery::Scenery};

pub(super) const FORMAT: i64 = 1;

enum Exchange<'a> {
    Read(Reader<'a>),
    Write(Fields),
}

impl Exchange<'_> {
    fn value<T>(
        &mut self,
        field: &str,
        slot: &mut T,
        read: impl FnOnce(&Value) -> Result<T, String>,
        write: impl FnOnce(&T) -> Value,
    ) {
        match self {
            Self::Read(file) => {
                if let Some(value) = file.read(field, read) {
                    *slot = value;
                }
            }
            Self::Write(fields) => fields.set(field, write(slot)),
        }
    }

    fn number<T>(&mut self, field: &str, slot: &mut T, range: RangeInclusive<T>)
    where
        T: TryFrom<i64> + Into<i64> + PartialOrd + Display + Copy,
    {
        self.value(field, slot, |value| value.number(&range), |&number| Value::Number(number.into()));
    }

    fn flag(&mut self, field: &str, slot: &mut bool) {
        self.value(field, slot, Value::flag, |&flag| flag.into());
    }

    fn word<T: Word>(&mut self, field: &str, slot: &mut T) {
        self.value(field, slot, Value::word, |word| word.word().into());
    }

    /// One entry of a map, which the file has only if the map does.
    fn entry<K: Ord, T>(
        &mut self,
        field: &str,
        map: &mut BTreeMap<K, T>,
        key: K,
        read: impl FnOnce(&Value) -> Result<T, String>,
        write: impl FnOnce(&T) -> Value,
    ) {
        match self {
            Self::Read(file) => {
                if let Some(value) = file.read(field, read) {
                    map.insert(key, value);
                }
            }
            Self::Write(fields) => {
                if let Some(value) = map.get(&key) {
                    fields.set(field, write(value));
                }
            }
        }
    }
}

impl Settings {
    /// Lays a file over these settings. A bad value changes nothing but is returned.
    pub fn read(&mut self, fields: &Fields) -> Vec<Fault> {
        let mut exchange = Exchange::Read(Reader::new(fields));
        self.exchange(&mut exchange);
        let Exchange::Read(mut file) = exchange else { return Vec::new() };
        for (field, _) in fields.iter() {
            let Some((name, choices)) = option(field) else { continue };
            if let Some(value) = file.read(field, |value| one_of(&choices, value)) {
                self.options.insert(name.into(), value);
            }
        }
        for (field, _) in fields.iter() {
            let Some(id) = field.strip_prefix("figures.").filter(|id| mode::built_in(id).is_ok()) else { continue };
            if let Some(figures) = file.read(field, figures) {
                self.runs.figures.insert(id.into(), figures);
            }
        }
        file.into_faults()
    }

    pub(super) fn to_fields(&self) -> Fields {
        let mut exchange = Exchange::Write(Fields::default());
        self.clone().exchange(&mut exchange);
        let Exchange::Write(mut fields) = exchange else { return Fields::default() };
        fields.set("format", FORMAT);
        for (field, value) in &self.options {
            fields.set(&format!("options.{field}"), value.clone());
        }
        for (id, figures) in &self.runs.figures {
            fields.set(&format!("figures.{id}"), list(figures, |figure| figure.word().into()));
        }
        fields
    }

    pub fn to_toml(&self) -> String {
        self.to_fields().to_toml()
    }

    /// The file to take to another machine. An address that is in use here was chosen, if only by editing the file.
    pub fn to_export(&self) -> String {
        Self { is_link_base_chosen: !self.link_base.is_empty(), ..self.clone() }.to_toml()
    }

    fn exchange(&mut self, file: &mut Exchange) {
        let text = |text: &String| text.as_str().into();
        file.value("language", &mut self.language, language, text);
        file.value("link_base", &mut self.link_base, Value::text, text);
        if self.is_link_base_chosen || matches!(file, Exchange::Read(_)) {
            file.flag("link_base_chosen", &mut self.is_link_base_chosen);
        }
        file.flag("has_played_conveyor", &mut self.has_played_conveyor);
        file.value("imported_player", &mut self.imported_player, Value::text, text);

        let handling = &mut self.handling;
        file.number("handling.das_ms", &mut handling.das_ms, 0..=1000);
        file.number("handling.arr_ms", &mut handling.arr_ms, 0..=500);
        file.number("handling.das_cut_ms", &mut handling.das_cut_ms, 0..=500);
        file.number("handling.soft_drop_factor", &mut handling.soft_drop_factor, 0..=100);
        file.flag("handling.keep_charge", &mut handling.keep_charge);
        file.flag("handling.initial_rotation", &mut handling.initial_rotation);
        file.flag("handling.initial_hold", &mut handling.initial_hold);
        file.number("handling.drop_guard_ms", &mut handling.drop_guard_ms, 0..=1000);
        let variants = &mut self.handling_variants;
        file.flag("handling.soft_drop_floor", &mut variants.soft_drop_floor);
        file.flag("handling.das_cut_at_wall_only", &mut variants.das_cut_at_wall_only);
        file.flag("handling.charge_per_direction", &mut variants.charge_per_direction);
        file.word("handling.units", &mut self.handling_units);

        file.number("sound.effects_percent", &mut self.sound.effects_percent, 0..=100);
        file.number("sound.music_percent", &mut self.sound.music_percent, 0..=100);
        file.flag("sound.muted", &mut self.sound.is_muted);
        file.number("sound.track", &mut self.sound.track, 0..=stackwell_synth::Track::EVERY.len() as u8);

        let display = &mut self.display;
        file.word("display.theme", &mut display.theme);
        file.word("display.palette", &mut display.palette);
        file.flag("display.patterns", &mut display.patterns);
        file.word("display.motion", &mut display.motion);
        file.number("display.scale_percent", &mut display.scale_percent, 75..=200);
        file.flag("display.fullscreen", &mut display.fullscreen);
        file.flag("display.vsync", &mut display.vsync);
        file.number("display.width", &mut display.width, 320..=8192);
        file.number("display.height", &mut display.height, 320..=8192);

        self.exchange_effects(file);

        file.word("runs.restart", &mut self.runs.restart);
        file.word("runs.count", &mut self.runs.count);
        file.word("runs.key_chart", &mut self.runs.key_chart);
        file.word("runs.on_fault", &mut self.runs.on_fault);

        file.number("assist.speed_percent", &mut self.assist.speed_percent, 20..=100);
        file.flag("assist.name_next_piece", &mut self.assist.name_next_piece);

        let versus = &mut self.versus;
        file.value("versus.opponent", &mut versus.opponent, opponent, |opponent| match *opponent {
            Opponent::Level(level) | Opponent::Paced { level, .. } => i64::from(level).into(),
            Opponent::Friend => "friend".into(),
            Opponent::Program => "program".into(),
        });
        file.number("versus.first_to", &mut versus.first_to, 1..=15);
        file.number("versus.league_first_to", &mut versus.league_first_to, 1..=15);
        file.flag("versus.prefers_league", &mut versus.prefers_league);
        file.number("versus.pace_ms", &mut versus.pace_ms, 0..=10_000);
        file.number("versus.handicap", &mut versus.handicap, -10..=10);
        file.value("versus.command", &mut versus.command, Value::text, text);

        self.exchange_company(file);

        file.number("pad.dead_zone_percent", &mut self.dead_zone_percent, 10..=90);
        file.word("touch.style", &mut self.touch.style);
        for &action in Action::ALL {
            self.exchange_bindings(file, action);
        }
        for code in KEY_CODES.split(' ') {
            file.entry(&format!("key_caps.{}", code.to_lowercase()), &mut self.key_caps, code, Value::text, text);
        }
    }

    /// Online play, and the party at this machine.
    fn exchange_company(&mut self, file: &mut Exchange) {
        let text = |text: &String| text.as_str().into();
        let name = |value: &Value| Ok(clean_name(&value.text()?).unwrap_or_default());
        file.value("online.name", &mut self.online.name, name, text);
        file.value("online.server", &mut self.online.server, Value::text, text);

        let party = &mut self.party;
        file.number("party.size", &mut party.size, 2..=MOST_FRIENDS as u8);
        file.number("party.first_to", &mut party.first_to, 1..=15);
        for (number, friend) in (1..).zip(&mut party.friends) {
            let field = |name: &str| format!("player_{number}.{name}");
            file.value(&field("name"), &mut friend.name, name, text);
            file.number(&field("pad"), &mut friend.pad, 0..=MOST_FRIENDS as u8);
            file.number(&field("das_ms"), &mut friend.das_ms, 0..=1000);
            file.number(&field("arr_ms"), &mut friend.arr_ms, 0..=500);
            file.number(&field("soft_drop_factor"), &mut friend.soft_drop_factor, 0..=100);
        }
    }

    fn exchange_effects(&mut self, file: &mut Exchange) {
        let effects = &mut self.effects;
        let is_reading = matches!(file, Exchange::Read(_));
        let unchanged = *effects;
        let read_level = |value: &Value| value.word().map(|level| unchanged.at_level(level));
        file.value("effects.level", effects, read_level, |effects| effects.level.word().into());
        // What the level presets is written only where it has been adjusted, so that editing the level alone works.
        let preset = effects.at_level(effects.level);
        if is_reading || effects.shake_percent != preset.shake_percent {
            file.number("effects.shake_percent", &mut effects.shake_percent, 0..=100);
        }
        if is_reading || effects.particles_percent != preset.particles_percent {
            file.number("effects.particles_percent", &mut effects.particles_percent, 0..=100);
        }
        if is_reading || effects.backdrop != preset.backdrop {
            file.word("effects.backdrop", &mut effects.backdrop);
        }
        if is_reading || effects.rows_slide != preset.rows_slide {
            file.flag("effects.rows_slide", &mut effects.rows_slide);
        }
        file.value("effects.world", &mut effects.world, world, |world| world.map_or("all", Word::word).into());
        file.number("effects.rumble_percent", &mut effects.rumble_percent, 0..=100);
        file.flag("effects.adapts", &mut effects.adapts);

        file.word("blocks.skin", &mut self.blocks.skin);
        file.number("blocks.ghost_percent", &mut self.blocks.ghost_percent, 0..=100);
        file.number("blocks.grid_percent", &mut self.blocks.grid_percent, 0..=100);
    }

    /// The keys, the pad inputs and the touch button of one action.
    fn exchange_bindings(&mut self, file: &mut Exchange, action: Action) {
        let name = action.word();
        let read_keys = |value: &Value| value.list(|key| key_code(&key.text()?));
        let write_keys = |keys: &Vec<&'static str>| list(keys, |&key| key.into());
        file.entry(&format!("keys.{name}"), &mut self.keys, action, read_keys, write_keys);
        if action.is_on_each_half() {
            for (half, keys) in ["left", "right", "third", "fourth"].into_iter().zip(&mut self.split_keys) {
                file.entry(&format!("keys_{half}.{name}"), keys, action, read_keys, write_keys);
            }
        }

        let read_pad = |value: &Value| value.list(Value::word);
        let write_pad = |inputs: &Vec<PadInput>| list(inputs, |input| input.word().into());
        file.entry(&format!("pad.{name}"), &mut self.pad, action, read_pad, write_pad);

        let write_place = |place: &TouchPlace| {
            list(&[place.x_permille, place.y_permille, place.size], |&number| i64::from(number).into())
        };
        for (table, is_upright) in [("portrait", true), ("landscape", false)] {
            let field = format!("touch.{table}.{name}");
            file.entry(&field, &mut self.touch.places, (action, is_upright), touch_place, write_place);
        }
    }
}

fn list<T>(items: &[T], item: impl Fn(&T) -> Value) -> Value {
    Value::List(items.iter().map(item).collect())
}

/// The name and choices of the built-in mode's option that a field stands for.
fn option(field: &str) -> Option<(&str, Vec<Value>)> {
    let name = field.strip_prefix("options.")?;
    let (id, own) = name.split_once('.')?;
    let mode = mode::built_in(id).ok().filter(|mode| mode.id == Some(id))?;
    Some((name, mode.options.into_iter().find(|option| option.field == own)?.choices))
}

fn one_of(choices: &[Value], value: &Value) -> Result<Value, String> {
    let words: Vec<String> = choices.iter().map(Value::to_string).collect();
    match words.iter().position(|word| word.eq_ignore_ascii_case(&value.to_string())) {
        Some(place) => Ok(choices[place].clone()),
        None => Err(format!("must be one of {}, not {value}", words.join(", "))),
    }
}

fn figures(value: &Value) -> Result<Vec<Figure>, String> {
    let figures = value.list(Value::word)?;
    if (1..=MOST_FIGURES).contains(&figures.len()) {
        Ok(figures)
    } else {
        Err(format!("needs 1 to {MOST_FIGURES} figures"))
    }
}

fn language(value: &Value) -> Result<String, String> {
    let wanted = value.text()?.replace('_', "-");
    let tags: Vec<&str> = LANGUAGES.iter().map(|language| language.tag).collect();
    match tags.iter().find(|tag| tag.eq_ignore_ascii_case(&wanted)) {
        Some(&tag) => Ok(tag.into()),
        None if wanted.is_empty() => Ok(wanted),
        None => Err(format!("must be \"\" or one of {}, not {value}", tags.join(", "))),
    }
}

fn world(value: &Value) -> Result<Option<Scenery>, String> {
    if value.text()?.eq_ignore_ascii_case("all") {
        return Ok(None);
    }
    let known = value.word().ok().filter(|scenery| Scenery::WORLDS.contains(scenery));
    let names = Scenery::WORLDS.map(Word::word).join(", ");
    known.map(Some).ok_or_else(|| format!("must be \"all\" or one of {names}, not {value}"))
}

fn opponent(value: &Value) -> Result<Opponent, String> {
    match value.text()?.to_lowercase().as_str() {
        "friend" => Ok(Opponent::Friend),
        "program" => Ok(Opponent::Program),
        _ => value
            .number(&(1..=8))
            .map(Opponent::Level)
            .map_err(|_| format!("must be a level from 1 to 8, \"friend\" or \"program\", not {value}")),
    }
}

fn touch_place(value: &Value) -> Result<TouchPlace, String> {
    match value.list(|number| number.number(&(0..=1000)))?[..] {
        [x_permille, y_permille, size] if TouchPlace::SIZES.contains(&size) => {
            Ok(TouchPlace { x_permille, y_permille, size })
        }
        _ => Err(format!("must be x and y from 0 to 1000 and a size in {:?}, not {value}", TouchPlace::SIZES)),
    }
}
