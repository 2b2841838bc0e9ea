//! Sound: one endless source, the synthesiser's mixer, which the game sends cues to.
//!
//! With no entity for each sound, nothing piles up on a machine that has no sound device.

use std::{
    num::NonZero,
    sync::{
        Mutex,
        mpsc::{Receiver, SyncSender, sync_channel},
    },
    time::Duration,
};

use bevy::{
    audio::{AddAudioSource, AudioPlugin, ChannelCount, SampleRate, Source},
    prelude::*,
};
use stackwell_engine::{Event, Game, Spin};
use stackwell_synth::{Cue, Effect, Mixer, SAMPLE_RATE, Track};

use crate::{
    FrameSystems,
    board::{Board, BoardEvent},
    conveyor::Belts,
    platform,
    screen::Screen,
    session::Session,
    settings::Settings,
};

/// When nothing drains the queue, later cues are dropped.
const MOST_WAITING_CUES: usize = 64;
const SAMPLES_BETWEEN_CUES: u32 = 64;

pub(crate) fn plugin(app: &mut App) {
    let (sender, cues) = sync_channel(MOST_WAITING_CUES);
    app.add_message::<Sound>()
        .insert_resource(Cues(sender))
        .add_systems(Update, (sound_board_events, send_effects, steer_music).chain().in_set(FrameSystems::Present));
    if app.is_plugin_added::<AudioPlugin>() {
        app.add_audio_source::<Orchestra>();
        let orchestra = app.world_mut().resource_mut::<Assets<Orchestra>>().add(Orchestra(Mutex::new(Some(cues))));
        app.world_mut().spawn((Name::new("Sound"), AudioPlayer(orchestra)));
    }
}

#[derive(Message, Clone, Copy)]
pub(crate) struct Sound(pub Effect);

#[derive(Resource)]
struct Cues(SyncSender<Cue>);

impl Cues {
    fn send(&self, cue: Cue) -> bool {
        self.0.try_send(cue).is_ok()
    }
}

#[derive(Asset, TypePath)]
struct Orchestra(Mutex<Option<Receiver<Cue>>>);

struct Performance {
    mixer: Mixer,
    cues: Option<Receiver<Cue>>,
    samples: u32,
}

impl Decodable for Orchestra {
    type Decoder = Performance;

    fn decoder(&self) -> Performance {
        Performance { mixer: Mixer::default(), cues: self.0.lock().ok().and_then(|mut cues| cues.take()), samples: 0 }
    }
}

impl Iterator for Performance {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.samples = (self.samples + 1) % SAMPLES_BETWEEN_CUES;
        if self.samples == 0 {
            self.cues.iter().flat_map(Receiver::try_iter).for_each(|cue| self.mixer.cue(cue));
        }
        self.mixer.next()
    }
}

impl Source for Performance {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

fn sound_board_events(
    mut events: MessageReader<BoardEvent>,
    board: Res<Board>,
    settings: Res<Settings>,
    mut was_in_danger: Local<bool>,
    mut sounds: MessageWriter<Sound>,
) {
    let Some(game) = board.first() else { return events.clear() };
    let mut play = |effect| _ = sounds.write(Sound(effect));
    // Of an opponent, only what it sends is heard.
    let is_heard = |event: &&BoardEvent| {
        event.seat == 0 || game.rules().versus && matches!(event.event, Event::Locked(lock) if lock.sent > 0)
    };
    for event in events.read().filter(is_heard) {
        match event.event {
            Event::Spawned if settings.assist.name_next_piece => {
                let next = game.previews().next().or(game.piece().map(|piece| piece.dealt));
                next.into_iter().for_each(|next| play(Effect::NextPiece(game.rules().shape(next).letter.into())));
            }
            Event::Spawned | Event::Ended(_) => {}
            Event::Shifted => play(Effect::Shift),
            Event::Rotated => play(Effect::Rotate),
            Event::SoftDropped => play(Effect::SoftDrop),
            Event::HardDropped { .. } => play(Effect::HardDrop),
            Event::Landed => play(Effect::Land),
            Event::Held => play(Effect::Hold),
            Event::LevelUp => play(Effect::LevelUp),
            Event::GarbageRose | Event::Wiped => play(Effect::Garbage),
            Event::Locked(_) if event.seat > 0 => play(Effect::Garbage),
            Event::Locked(lock) => {
                let clear = Effect::Clear { lines: lock.lines, combo: lock.combo.min(255) as u8 };
                play(if lock.lines > 0 { clear } else { Effect::Lock });
                let extras = [
                    (lock.spin != Spin::None, Effect::Spin),
                    (lock.back_to_back, Effect::BackToBack),
                    (lock.perfect_clear, Effect::PerfectClear),
                ];
                extras.into_iter().filter(|(is_earned, _)| *is_earned).for_each(|(_, effect)| play(effect));
            }
        }
    }
    if !std::mem::replace(&mut *was_in_danger, crate::render::danger(game) > 0.0) && *was_in_danger {
        play(Effect::Danger);
    }
}

fn send_effects(mut sounds: MessageReader<Sound>, cues: Res<Cues>) {
    sounds.read().filter(|_| platform::can_be_heard()).for_each(|sound| _ = cues.send(Cue::Effect(sound.0)));
}

/// From 0 to 1, by how fast the pieces fall or how high the stack is, whichever presses more.
fn pace(game: &Game) -> f32 {
    let by_speed = game.row_ms().map_or(0.0, |ms| 1.0 - (ms.max(20) as f32 / 20.0).log(50.0));
    by_speed.max(crate::render::danger(game) * 0.8).clamp(0.0, 1.0)
}

fn steer_music(
    cues: Res<Cues>,
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
    session: Option<Res<Session>>,
    (board, belts): (Res<Board>, Res<Belts>),
    mut games_begun: Local<usize>,
    mut sent: Local<[Option<Cue>; 3]>,
) {
    *games_begun += usize::from(session.is_some_and(|session| session.is_changed() && session.practice().is_none()));
    let sound = settings.sound;
    let track =
        Track::ALL[usize::from(sound.track).checked_sub(1).unwrap_or(games_begun.saturating_sub(1)) % Track::ALL.len()];
    let has_music = matches!(screen.get(), Screen::Playing | Screen::Replay | Screen::Sound);
    let pace = board.first().map(pace).or(belts.first().map(crate::conveyor::pressure)).unwrap_or(0.0);
    // Loudness is heard more nearly by the square.
    let gain = |percent: u8| if sound.is_muted { 0.0 } else { (f32::from(percent) / 100.0).powi(2) };
    let wanted = [
        Cue::Volumes { effects: gain(sound.effects_percent), music: gain(sound.music_percent) },
        Cue::Pace((pace * 20.0).round() / 20.0),
        Cue::Music(has_music.then_some(track)),
    ];
    for (cue, sent) in wanted.into_iter().zip(sent.iter_mut()) {
        if *sent != Some(cue) && cues.send(cue) {
            *sent = Some(cue);
        }
    }
}
