//! A bot's process, which can never block us or fill our memory, whatever it does.

use std::{
    io::{self, BufReader, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::{Duration, Instant},
};

use crate::messages::{FromBot, ToBot, parse, read_line};

/// Lines that it may send while we wait for one answer.
const MOST_STRAY_LINES: u32 = 1000;
const TIME_TO_QUIT: Duration = Duration::from_millis(100);

pub(crate) struct Process {
    child: Child,
    to_bot: Sender<String>,
    from_bot: Receiver<io::Result<Vec<u8>>>,
}

enum Signal {
    Freeze,
    Thaw,
    Kill,
}

impl Process {
    /// The command is split into words as a shell would, but no shell runs it.
    pub fn spawn(command: &str) -> Result<Self, String> {
        let words = match std::path::absolute(command).ok().filter(|path| path.is_file()) {
            Some(path) => Some(vec![path.to_string_lossy().into()]),
            None => shlex::split(command),
        };
        let words = words.ok_or("its command has a quote that is not closed")?;
        let (program, arguments) = words.split_first().ok_or("its command is empty")?;
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        // So that signals also reach whatever a wrapper script starts.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn().map_err(|error| format!("`{program}` could not be started: {error}"))?;

        let (mut input, output) = child.stdin.take().zip(child.stdout.take()).expect("both were piped");
        let ((to_bot, outbox), (inbox, from_bot)) = (mpsc::channel::<String>(), mpsc::sync_channel(4));
        thread::spawn(move || outbox.into_iter().try_for_each(|line| input.write_all(line.as_bytes())));
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            std::iter::from_fn(|| read_line(&mut output).transpose()).try_for_each(|line| inbox.send(line))
        });
        Ok(Self { child, to_bot, from_bot })
    }

    /// If it has died, the next wait says so.
    pub fn send(&self, message: &ToBot) {
        _ = self.to_bot.send(serde_json::to_string(message).expect("plain data always serialises") + "\n");
    }

    /// The first message that `pick` takes, or why the bot forfeits.
    pub fn wait_for<T>(
        &mut self,
        wanted: &str,
        patience: Duration,
        pick: impl Fn(FromBot) -> Option<T>,
    ) -> Result<T, String> {
        let deadline = Instant::now() + patience;
        for _ in 0..MOST_STRAY_LINES {
            let line = match self.from_bot.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(line) => line.map_err(|error| format!("flooded: it sent {error}"))?,
                Err(RecvTimeoutError::Timeout) => return Err(format!("hung: no `{wanted}` within {patience:.0?}")),
                Err(RecvTimeoutError::Disconnected) => return Err(format!("died: it exited before its `{wanted}`")),
            };
            match parse(&line).map_err(|reason| format!("sent {reason}"))? {
                FromBot::Error { reason } => return Err(format!("refused to play: {:?}", format!("{reason:.80}"))),
                message => match pick(message) {
                    Some(picked) => return Ok(picked),
                    None => continue,
                },
            }
        }
        Err(format!("flooded: {MOST_STRAY_LINES} lines and no `{wanted}`"))
    }

    pub fn set_frozen(&self, is_frozen: bool) {
        self.signal(if is_frozen { Signal::Freeze } else { Signal::Thaw });
    }

    #[cfg(unix)]
    fn signal(&self, signal: Signal) {
        use nix::sys::signal::{Signal::*, killpg};
        let signal = match signal {
            Signal::Freeze => SIGSTOP,
            Signal::Thaw => SIGCONT,
            Signal::Kill => SIGKILL,
        };
        _ = killpg(nix::unistd::Pid::from_raw(self.child.id() as i32), signal);
    }

    /// Elsewhere a bot cannot be frozen, and may think in the other's time too.
    #[cfg(not(unix))]
    fn signal(&self, _: Signal) {}
}

impl Drop for Process {
    fn drop(&mut self) {
        self.set_frozen(false);
        self.send(&ToBot::Quit);
        // Its output closes when it exits. It is not reaped before the kill, so its id cannot have been reused.
        let deadline = Instant::now() + TIME_TO_QUIT;
        while Instant::now() < deadline && self.from_bot.recv_timeout(TIME_TO_QUIT).is_ok() {}
        self.signal(Signal::Kill);
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
