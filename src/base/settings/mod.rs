//! What the player has chosen. `docs/settings.md` lists the fields of the file.

mod controls;
mod effects;
mod exchange;
mod file;
mod import;
mod party;
mod runs;
pub(crate) mod tetrio;

use std::collections::BTreeMap;

use bevy::prelude::*;
pub(crate) use controls::{Action, PadInput, TouchPlace, allows_undo};
pub(crate) use effects::{BackdropMotion, BlockSettings, EffectsLevel, EffectsSettings, SkinKind};
pub(crate) use file::load;
pub(super) use file::plugin;
pub(crate) use import::{ImportSettings, looks_like_settings};
pub(crate) use party::{MOST_FRIENDS, PartySettings};
pub(crate) use runs::{CountLength, KeyChart, MOST_FIGURES, OnFault, RestartBy, RunSettings};
use stackwell_engine::{
    Command, Game, Handling, HandlingVariants,
    fields::Value,
    mode::{self, Mode},
    versus::{Match, Opponent},
};
use strum::{IntoStaticStr, VariantArray};

use crate::platform;

#[derive(Resource, Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    /// A language's tag, or empty to follow the system.
    pub language: String,
    /// What a copied link starts with, or empty for the usual: see [`Self::link_start`].
    pub link_base: String,
    /// The first release stored the page's own address as `link_base`. This tells a real choice from that.
    pub is_link_base_chosen: bool,
    pub has_played_conveyor: bool,
    /// The name on the side of an imported round that was reviewed last, which is taken to be the player's.
    pub imported_player: String,
    pub handling: Handling,
    pub handling_variants: HandlingVariants,
    pub handling_units: HandlingUnits,
    /// Only the actions that the player has changed, as only those beat a mode's own keys.
    pub keys: BTreeMap<Action, Vec<&'static str>>,
    pub pad: BTreeMap<Action, Vec<PadInput>>,
    /// The same, for each of the friends who share a keyboard.
    pub split_keys: [BTreeMap<Action, Vec<&'static str>>; MOST_FRIENDS],
    pub versus: VersusSettings,
    pub runs: RunSettings,
    pub party: PartySettings,
    pub online: OnlineSettings,
    pub dead_zone_percent: u8,
    pub touch: TouchSettings,
    pub sound: SoundSettings,
    pub display: DisplaySettings,
    pub effects: EffectsSettings,
    pub blocks: BlockSettings,
    pub assist: Assist,
    /// What is printed on keys that differ from a US keyboard's, where the system will not say.
    pub key_caps: BTreeMap<&'static str, String>,
    /// The option last chosen, by built-in mode and field, as in `sprint.goal.lines`.
    pub options: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct VersusSettings {
    /// The title's Versus button leads to League.
    pub prefers_league: bool,
    pub opponent: Opponent,
    /// The built-in bot's time for each piece, or 0 for that of its level.
    pub pace_ms: u16,
    pub first_to: u8,
    /// League's matches are longer by custom.
    pub league_first_to: u8,
    pub handicap: i8,
    /// Starts another program's bot. No import ever sets it.
    pub command: String,
}

impl VersusSettings {
    pub fn new_match(&self, mode: &Mode) -> Match {
        let opponent = match self.opponent {
            Opponent::Level(level) if self.pace_ms > 0 => Opponent::Paced { level, piece_ms: self.pace_ms },
            other => other,
        };
        let first_to = if is_league(mode) { self.league_first_to } else { self.first_to };
        Match { opponent, first_to, handicap: self.handicap, wins: [0; 2] }
    }
}

/// Who the player is to each server is kept apart from these, so that no export or backup can hold it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct OnlineSettings {
    pub name: String,
    /// As it was typed, or as the last room's link gave it.
    pub server: String,
}

pub(crate) fn is_league(mode: &Mode) -> bool {
    mode.id == Some("league")
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TouchSettings {
    pub style: TouchStyle,
    /// Buttons that the player has moved or resized, by action and whether the screen is upright.
    pub places: BTreeMap<(Action, bool), TouchPlace>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SoundSettings {
    pub effects_percent: u8,
    pub music_percent: u8,
    pub is_muted: bool,
    /// From 1. 0 plays each world's own.
    pub track: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct DisplaySettings {
    pub theme: ThemeKind,
    pub palette: Palette,
    pub patterns: bool,
    pub motion: Motion,
    pub scale_percent: u8,
    pub fullscreen: bool,
    pub vsync: bool,
    pub width: u16,
    pub height: u16,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Assist {
    pub speed_percent: u8,
    pub name_next_piece: bool,
}

/// How the handling screen shows DAS and ARR.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum HandlingUnits {
    #[strum(serialize = "ms")]
    Milliseconds,
    /// As TETR.IO does.
    Frames,
    /// Jstris waits one ARR more after its DAS.
    Jstris,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum TouchStyle {
    Buttons,
    Gestures,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Motion {
    System,
    Full,
    Reduced,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum ThemeKind {
    Dark,
    Light,
    Contrast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Palette {
    /// Each mode's own colours.
    Standard,
    Protanopia,
    Deuteranopia,
    Tritanopia,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: String::new(),
            link_base: String::new(),
            is_link_base_chosen: false,
            has_played_conveyor: false,
            imported_player: String::new(),
            handling: Handling { drop_guard_ms: 150, ..default() },
            handling_variants: default(),
            handling_units: HandlingUnits::Milliseconds,
            keys: default(),
            pad: default(),
            split_keys: default(),
            versus: VersusSettings {
                prefers_league: false,
                opponent: Opponent::Level(2),
                pace_ms: 0,
                first_to: 2,
                league_first_to: 7,
                handicap: 0,
                command: String::new(),
            },
            runs: default(),
            party: default(),
            online: default(),
            dead_zone_percent: 50,
            touch: TouchSettings { style: TouchStyle::Buttons, places: default() },
            sound: SoundSettings { effects_percent: 80, music_percent: 60, is_muted: false, track: 0 },
            display: DisplaySettings {
                theme: ThemeKind::Dark,
                palette: Palette::Standard,
                patterns: false,
                motion: Motion::System,
                scale_percent: 100,
                fullscreen: false,
                vsync: true,
                width: 1100,
                height: 720,
            },
            effects: default(),
            blocks: default(),
            assist: Assist { speed_percent: 100, name_next_piece: false },
            key_caps: default(),
            options: default(),
        }
    }
}

impl Settings {
    /// The address that the player chose, or else the page's own. On the desktop that is none, for a bare code.
    pub fn link_start(&self) -> String {
        if self.link_base.is_empty() { platform::default_link_base() } else { self.link_base.clone() }
    }

    /// A browser keeps settings for each site, so an address that nobody chose is always on the site of the page.
    pub fn forget_unchosen_link_base(&mut self, page_address: &str) {
        let site = |address: &str| address.split('/').take(3).collect::<String>();
        if !self.is_link_base_chosen && site(&self.link_base) == site(page_address) {
            self.link_base.clear();
        }
    }

    /// The commands that give a game the player's handling, if it has another.
    pub fn handling_commands(&self, game: &Game) -> Vec<Command> {
        self.commands_for_handling(game, self.handling)
    }

    /// The same for one of a party, who has timings of their own.
    pub fn friends_handling_commands(&self, game: &Game, friend: usize) -> Vec<Command> {
        let party::Friend { das_ms, arr_ms, soft_drop_factor, .. } = self.party.friends[friend];
        self.commands_for_handling(game, Handling { das_ms, arr_ms, soft_drop_factor, ..self.handling })
    }

    fn commands_for_handling(&self, game: &Game, handling: Handling) -> Vec<Command> {
        let mut commands = Vec::new();
        if game.handling() != handling {
            commands.push(Command::SetHandling(handling));
        }
        if game.handling_variants() != self.handling_variants {
            commands.push(Command::SetHandlingVariants(self.handling_variants));
        }
        commands
    }

    /// The slow-down assist's speed, if it is on.
    pub fn slowed_to(&self) -> Option<u8> {
        Some(self.assist.speed_percent).filter(|&percent| percent < 100)
    }

    /// Versus or League, whichever was last chosen.
    pub fn versus_mode(&self) -> Option<Mode> {
        let mode = mode::built_in(if self.versus.prefers_league { "league" } else { "versus" }).ok()?;
        Some(self.with_chosen_options(&mode))
    }

    /// A built-in mode with the options that the player last chose for it.
    pub fn with_chosen_options(&self, mode: &Mode) -> Mode {
        let chosen = mode.options.iter().filter_map(|option| {
            let value = self.options.get(&format!("{}.{}", mode.id?, option.field))?;
            option.choices.contains(value).then(|| (option.field.as_str(), value.clone()))
        });
        mode.with(chosen).unwrap_or_else(|_| mode.clone())
    }
}
