//! The one executable: a headless command if the arguments name one, and otherwise the game.

fn main() -> std::process::ExitCode {
    stackwell::run()
}
