//! `stackwell solve`.

mod board;
mod comment;

use std::{cmp::Reverse, ops::ControlFlow, process::ExitCode, sync::Arc};

use stackwell_coach::{
    fumen::{self, Page},
    set_up::{Builder, SetUp},
    solver::{Detail, Goal, Lines, MOST_ROWS, Pattern, Study, share},
};
use stackwell_engine::{mode, rules::Rules};

use crate::{
    Failure,
    output::{print_line, warn},
    progress_bar,
};

/// A fumen does not say how many rows to clear, and most perfect clears are of four.
const FUMEN_LINES: u32 = 4;
const MAX_SET_UPS: usize = 200;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("source").required(true))]
pub(crate) struct Arguments {
    /// The rows to clear, top first, joined by /, with . or _ for an empty cell; or a field file's text, or a fumen
    #[arg(long, value_name = "ROWS", group = "source")]
    board: Option<String>,
    /// A fumen or a link that holds one
    #[arg(long, value_name = "CODE", group = "source")]
    fumen: Option<String>,
    /// The fumen's page, with its piece in place [default: 1]
    #[arg(long, value_name = "N")]
    page: Option<usize>,
    /// The queues to try, such as *p7, I,*p4, [SZO]p2 or TIOL; several are joined by ; [default: the page's own]
    #[arg(long)]
    pattern: Option<String>,
    /// Clear exactly this many rows
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_ROWS)))]
    lines: Option<u32>,
    /// Also print each solution as a fumen, with the number of queues that it serves
    #[arg(long, visible_alias = "list")]
    solutions: bool,
    /// Also print the fewest solutions that serve every solvable queue, as one fumen
    #[arg(long)]
    minimal: bool,
    /// Also print each queue that fails
    #[arg(long)]
    failing: bool,
    /// Count the queues that can build the coloured pieces, on any page, and print each page's share as one fumen
    #[arg(long, conflicts_with_all = ["lines", "solutions", "minimal"])]
    cover: bool,
    /// Play without hold
    #[arg(long)]
    no_hold: bool,
    #[arg(long, default_value = "srs", value_parser = ["srs", "srs+"], ignore_case = true)]
    kicks: String,
    /// Allow half turns
    #[arg(long)]
    half_turns: bool,
}

/// Reads `text` as `--board` and as a page's comment, for the fuzzer. Returns whether it is a board to clear.
#[doc(hidden)]
pub fn is_board_to_solve(text: &str) -> bool {
    let lines = comment::read(text).lines.map(Lines::AtMost);
    board::read(text).is_ok_and(|(field, usual_lines)| Goal::new(&field, lines.unwrap_or(usual_lines)).is_ok())
}

pub(crate) fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let (pages, usual_lines) = match (&arguments.board, &arguments.fumen) {
        (Some(rows), _) if !fumen::is_mentioned_in(rows) => {
            let (field, lines) = board::read(rows).map_err(|reason| format!("--board: {reason}"))?;
            (vec![Page::new(field, None, "")], lines)
        }
        (board, code) => {
            let code = board.as_deref().or(code.as_deref()).unwrap_or_default();
            (fumen::decode(code)?, Lines::About(FUMEN_LINES))
        }
    };
    let number = arguments.page.unwrap_or(1);
    if !(1..=pages.len()).contains(&number) {
        return Err(format!("--page: there is no page {number}, as the last is {}", pages.len()).into());
    }
    let pages = &pages[number - 1..];
    let options = comment::read(&pages[0].comment);
    warn(options.unsupported.iter().map(|option| format!("the count does not follow `{option}` in the comment")));
    let pattern = match (&arguments.pattern, &options.pattern) {
        (Some(text), _) => Pattern::parse(text).map_err(|reason| format!("--pattern: {reason}"))?,
        (None, Some(text)) => Pattern::parse(text).map_err(|reason| format!("the page's pattern: {reason}"))?,
        (None, None) => return Err("--pattern is needed, unless a fumen's comment has one such as `-p *p7`".into()),
    };
    let mode = mode::built_in("zen")?.with([
        ("hold", (!arguments.no_hold && !options.avoids_hold).into()),
        ("kicks", arguments.kicks.to_lowercase().as_str().into()),
        ("half_turn", (arguments.half_turns || options.has_half_turns).into()),
    ])?;
    let rules = mode.rules().ok_or("the practice mode has no rules")?;

    let failures = if arguments.cover {
        count_builds(rules, &set_ups_on(pages, number, arguments.page.is_some())?, &pattern)?
    } else {
        if pages[0].piece.is_some() && !pages[0].locks {
            warn(["the page's piece does not lock, and so is not part of the board"]);
        }
        let lines = arguments.lines.map(Lines::Exactly).or(options.lines.map(Lines::AtMost));
        let goal = Goal::new(&pages[0].field_with_piece(), lines.unwrap_or(usual_lines))?;
        count_clears(arguments, rules, &goal, &pattern)?
    };
    if arguments.failing {
        for number in failures {
            print_line(String::from_iter(pattern.queue(number)))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn print_rate(successes: u64, pattern: &Pattern) -> Result<(), Failure> {
    print_line(format_args!("{successes}/{}", pattern.queues))?;
    Ok(print_line(format_args!("{:.2}%", 100.0 * successes as f64 / pattern.queues as f64))?)
}

/// Returns the numbers of the queues that fail.
fn count_clears(
    arguments: &Arguments,
    rules: &Arc<Rules>,
    goal: &Goal,
    pattern: &Pattern,
) -> Result<Vec<u64>, Failure> {
    goal.check(pattern)?;
    let detail = match (arguments.minimal, arguments.solutions) {
        (true, _) => Detail::Minimal,
        (false, true) => Detail::Solutions,
        (false, false) => Detail::Count,
    };
    let progress = progress_bar(pattern.queues, "queues");
    let study = Study::of(rules, &goal.heights, pattern, detail, |queues| {
        progress.inc(queues);
        ControlFlow::Continue(())
    });
    progress.finish_and_clear();
    let study = study?;
    print_rate(study.survey.successes, pattern)?;
    if !study.minimal.is_empty() {
        if !study.is_smallest {
            warn(["these are the fewest solutions that were found, but the search for fewer was given up"]);
        }
        print_line(fumen::try_encode(&goal.minimal_pages(&study, pattern))?)?;
    }
    if arguments.solutions {
        let mut solutions: Vec<_> = study.survey.solutions.iter().collect();
        solutions.sort_by_key(|&(_, queues)| Reverse(queues));
        for (solution, queues) in solutions {
            print_line(format_args!("{} {queues}", fumen::encode(&[Page::new(goal.draw(solution), None, "")])))?;
        }
    }
    Ok(study.failures)
}

/// Pages that place pieces are one set-up together. Coloured pages are one each, unless one page was asked for.
fn set_ups_on(pages: &[Page], first_number: usize, is_one_page: bool) -> Result<Vec<SetUp>, String> {
    let count = if is_one_page || pages[0].piece.is_some() { 1 } else { pages.len() };
    if count > MAX_SET_UPS {
        return Err(format!("the fumen is over the limit of {MAX_SET_UPS} set-ups"));
    }
    let mut set_ups = Vec::new();
    for index in 0..count {
        let named = |reason| format!("page {}: {reason}", first_number + index);
        set_ups.push(SetUp::from_pages(&pages[index..]).map_err(named)?);
    }
    Ok(set_ups)
}

/// Returns the numbers of the queues that can build none of the set-ups.
fn count_builds(rules: &Arc<Rules>, set_ups: &[SetUp], pattern: &Pattern) -> Result<Vec<u64>, Failure> {
    let mut is_served = vec![false; pattern.queues as usize];
    let mut pages = Vec::new();
    let progress = progress_bar(pattern.queues * set_ups.len() as u64, "queues");
    for set_up in set_ups {
        if set_up.piece_count() > pattern.pieces {
            let needed = set_up.piece_count();
            return Err(format!("a set-up needs {needed} pieces, and the pattern has only {}", pattern.pieces).into());
        }
        let mut builder = Builder::new(rules, set_up);
        let mut builds = 0;
        for number in 0..pattern.queues {
            if builder.build(&Vec::from_iter(pattern.queue(number)))?.is_some() {
                is_served[number as usize] = true;
                builds += 1;
            }
            progress.inc(1);
        }
        pages.push(Page::new(set_up.picture(), None, &share(builds, pattern.queues)));
    }
    progress.finish_and_clear();
    let failures: Vec<u64> = (0..pattern.queues).filter(|&number| !is_served[number as usize]).collect();
    print_rate(pattern.queues - failures.len() as u64, pattern)?;
    print_line(fumen::try_encode(&pages)?)?;
    Ok(failures)
}
