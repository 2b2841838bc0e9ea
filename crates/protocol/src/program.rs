//! Another bot as an opponent.

use std::{thread, time::Duration};

use stackwell_bot::{Move, arena::Contestant};
use stackwell_engine::{Game, rules::Rules};

use crate::{
    Briefing,
    messages::{FromBot, Placement, Start, ToBot},
    process::Process,
};

const TIME_TO_LAUNCH: Duration = Duration::from_secs(10);
/// On top of its thinking time.
const TIME_TO_ANSWER: Duration = Duration::from_secs(3);
const SECOND_CHANCES: u32 = 10;
const SECOND_CHANCE: Duration = Duration::from_millis(20);

/// It runs only during its own turns, and keeps its search from one to the next.
pub struct Program {
    process: Option<Process>,
    has_greeted: bool,
    command: String,
    think: Duration,
    /// The position that it last moved in, and that move, which it has not yet been told was played.
    last: Option<(Start, Placement)>,
}

impl Program {
    /// An error means that the command cannot be run at all.
    pub fn launch(command: &str, think: Duration) -> Result<Self, String> {
        let process = Some(Process::spawn(command)?);
        Ok(Self { process, has_greeted: false, command: command.into(), think, last: None })
    }

    pub fn can_play(rules: &Rules) -> bool {
        rules.is_standard() && rules.hold
    }

    /// Its move, or why it forfeits. After a forfeit it is started afresh.
    pub(crate) fn ask(&mut self, briefing: &Briefing) -> Result<Move, String> {
        let mut process = self.process.take().map_or_else(|| Process::spawn(&self.command), Ok)?;
        let last = self.last.take();
        process.set_frozen(false);
        if !std::mem::take(&mut self.has_greeted) {
            greet(&mut process, &briefing.start)?;
        }
        tell(&process, last, &briefing.start);
        let mut suggested = suggestion(&mut process, self.think)?;
        // On a busy machine it may not have begun to search.
        for _ in 0..SECOND_CHANCES {
            if suggested.is_empty() {
                suggested = suggestion(&mut process, SECOND_CHANCE)?;
            }
        }
        process.set_frozen(true);
        let (placement, chosen) = briefing.first_legal(&suggested)?;
        (self.process, self.has_greeted, self.last) = (Some(process), true, Some((briefing.start.clone(), placement)));
        Ok(chosen)
    }
}

fn suggestion(process: &mut Process, think: Duration) -> Result<Vec<Placement>, String> {
    thread::sleep(think);
    process.send(&ToBot::Suggest);
    process.wait_for("suggestion", TIME_TO_ANSWER + think, |message| match message {
        FromBot::Suggestion { moves, .. } => Some(moves),
        _ => None,
    })
}

fn greet(process: &mut Process, start: &Start) -> Result<(), String> {
    process.wait_for("info", TIME_TO_LAUNCH, |message| matches!(message, FromBot::Info { .. }).then_some(()))?;
    process.send(&ToBot::Rules { randomizer: if start.randomizer.is_some() { "seven_bag" } else { "unknown" }.into() });
    process.wait_for("ready", TIME_TO_LAUNCH, |message| matches!(message, FromBot::Ready).then_some(()))
}

/// The protocol has no word for garbage, so any position that its last move does not explain is a new start.
fn tell(process: &Process, last: Option<(Start, Placement)>, now: &Start) {
    if let Some((mut expected, placement)) = last {
        let followed = expected.play(&placement);
        let known = expected.queue.len();
        expected.queue.extend(now.queue.iter().skip(known));
        expected.randomizer.clone_from(&now.randomizer);
        if followed.is_ok() && expected == *now {
            process.send(&ToBot::Play { placement });
            return now.queue[known..].iter().for_each(|&piece| process.send(&ToBot::NewPiece { piece }));
        }
        process.send(&ToBot::Stop);
    }
    process.send(&ToBot::Start(now.clone()));
}

impl Contestant for Program {
    fn choose(&mut self, game: &Game) -> Result<Move, String> {
        self.ask(&Briefing::of(game).ok_or("had no piece")?)
    }
}
