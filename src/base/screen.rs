//! Which screen is showing, and the way back from it.

use bevy::prelude::*;
use strum::{IntoStaticStr, VariantArray};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_computed_state::<GameInView>()
        .add_sub_state::<Playback>()
        .init_resource::<BackStack>()
        .add_observer(navigate);
}

/// The words are what the page's `data-screen` shows, so they never change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, States)]
#[derive(IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Screen {
    #[default]
    Title,
    Modes,
    MoreModes,
    #[strum(serialize = "options")]
    ModeOptions,
    Custom,
    Countdown,
    Playing,
    Paused,
    Over,
    Replay,
    Share,
    Open,
    Records,
    Progress,
    History,
    Unfinished,
    Settings,
    Handling,
    Bindings,
    Touch,
    TouchLayout,
    Sound,
    Display,
    Effects,
    Blocks,
    Data,
    Train,
    SetUp,
    Positions,
    Fumen,
    Review,
    Party,
    Online,
    Identity,
    PublicRooms,
    Leaderboards,
    Rounds,
    Room,
    RoomOptions,
    Member,
    Phrases,
    ReviewPiece,
    Insights,
    Imported,
    Clears,
    OpenerQuiz,
    Journey,
    Stage,
    Puzzles,
    Daily,
    Medals,
    Achievements,
    Bots,
    Runs,
    Figures,
    Languages,
}

impl Screen {
    /// The well and the HUD are in view.
    pub fn shows_game(self) -> bool {
        matches!(self, Self::Countdown | Self::Playing | Self::Paused | Self::Over | Self::Replay)
    }

    /// Keys belong to the game, not to a menu.
    pub fn is_live(self) -> bool {
        matches!(self, Self::Countdown | Self::Playing)
    }
}

/// Exists on the screens that show the well and the HUD.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GameInView;

impl ComputedStates for GameInView {
    type SourceStates = Screen;

    fn compute(screen: Screen) -> Option<Self> {
        screen.shows_game().then_some(Self)
    }
}

/// Whether the replay being watched is moving. Coming back from another screen finds it stopped.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Replay)]
pub(crate) enum Playback {
    #[default]
    Stopped,
    Running,
}

#[derive(Event, Clone, Copy)]
pub(crate) enum Navigate {
    /// Goes to a screen from which `Back` returns here.
    Open(Screen),
    /// The same, but `Back` leads to the first of the two.
    OpenFrom(Screen, Screen),
    Back,
    /// Goes back as far as this screen.
    BackTo(Screen),
    /// Goes to a screen and forgets the way here.
    Jump(Screen),
}

/// The screens that `Back` leads to, nearest last.
#[derive(Resource, Clone, Default)]
pub(crate) struct BackStack(Vec<Screen>);

fn navigate(
    event: On<Navigate>,
    now: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
    mut back_stack: ResMut<BackStack>,
) {
    next.set(match *event {
        Navigate::Open(screen) => {
            back_stack.0.push(*now.get());
            screen
        }
        Navigate::OpenFrom(from, screen) => {
            back_stack.0.push(from);
            screen
        }
        Navigate::Back => back_stack.0.pop().unwrap_or_default(),
        Navigate::BackTo(screen) => {
            while back_stack.0.pop().is_some_and(|earlier| earlier != screen) {}
            screen
        }
        Navigate::Jump(screen) => {
            back_stack.0.clear();
            screen
        }
    });
}
