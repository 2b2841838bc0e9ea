//! One mode's page in the records: its best, averages, top ten and charts.

use bevy::prelude::*;
use bevy_egui::egui::pos2;
use stackwell_engine::{mode::Measure, rules::Rank};
use stackwell_store::{Category, Leaders, Point, Tally, records};

use super::{add_screen, history::ENTRY_HEIGHT, links, mode_options::race_button, page};
use crate::{
    base::{
        jobs::{Jobs, reply},
        notice::Notice,
        screen::{Navigate, Screen},
    },
    features::files::Open,
    ui::wording::clock,
    widgets::{Form, Kit, Series},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open);
    add_screen(app, Screen::Progress, draw);
}

#[derive(Event)]
pub(super) struct ShowProgress {
    pub category: Category,
    /// Versus has this in place of a best.
    pub tally: Option<Tally>,
}

#[derive(Resource)]
struct Charted {
    category: Category,
    tally: Option<Tally>,
    /// They arrive a moment after the page opens.
    leaders: Leaders,
}

fn open(event: On<ShowProgress>, jobs: Res<Jobs>, mut commands: Commands) {
    commands.insert_resource(Charted { category: event.category.clone(), tally: event.tally, leaders: default() });
    commands.trigger(Navigate::Open(Screen::Progress));
    let name = event.category.latest.category.clone();
    jobs.store(async move |disk| {
        let leaders = records::leaders(disk, &name).await;
        reply(move |world| match (leaders, world.resource_mut::<Charted>()) {
            (Ok(leaders), mut charted) if charted.category.latest.category == name => charted.leaders = leaders,
            (Ok(_), _) => {}
            (Err(error), _) => world.trigger(Notice::cannot_read(&error)),
        })
    });
}

fn show_leaders(form: &mut Form, leaders: &Leaders, commands: &mut Commands) {
    let locale = &form.kit.locale;
    let Some(first) = leaders.top.first() else { return };
    let measure = match first.rank {
        Rank::Score => Measure::Score,
        Rank::Time | Rank::Endurance => Measure::Time,
        Rank::Lines => Measure::Lines,
        Rank::Level => Measure::Level,
    };
    let averages = [("average-of-five", leaders.average()), ("best-average", leaders.best_average)];
    let describe = |average: Option<u64>| average.map_or("—".into(), |average| locale.measured(measure, average));
    form.facts(&averages.map(|(label, average)| (locale.get(label).into(), describe(average))));
    form.note("average-note");
    form.section(locale.get("top-ten"));
    for (place, row) in (1..).zip(&leaders.top) {
        let title = format!("{place}.  {}", locale.result(row.rank, &row.summary));
        let pace =
            locale.with("unit-pace", locale.ratio(f64::from(row.summary.pieces) * 1000.0, row.summary.time_ms.into()));
        let rect = form.row(ENTRY_HEIGHT);
        if form.entry(rect, &format!("top-{place}"), [&title, &locale.local_time(row.started_at_ms), &pace], 0.0) {
            commands.trigger(Open::Stored(row.key.clone()));
        }
    }
}

fn draw(kit: Kit, charted: If<Res<Charted>>, jobs: Res<Jobs>, mut commands: Commands) {
    let Category { best, progress, latest } = &charted.category;
    page(&kit, &mut commands, |form, commands| {
        form.paragraph(&kit.locale.row_title(latest), kit.theme.text);
        if let Some(tally) = charted.tally {
            let facts = [("rounds-won", tally.won), ("rounds-lost", tally.lost), ("rounds-drawn", tally.drawn)];
            form.facts(&facts.map(|(label, count)| (kit.locale.get(label).into(), kit.locale.grouped(count))));
        }
        if let Some(best) = best {
            form.section(&kit.locale.with("your-best", kit.locale.result(best.rank, &best.summary)));
            if form.button("watch") {
                commands.trigger(Open::Stored(best.key.clone()));
            }
            race_button(form, &jobs, &best.key);
        }
        show_leaders(form, &charted.leaders, commands);
        let games: u64 = progress.iter().map(|point| point.games).sum();
        form.section(&kit.locale.format("games-charted", [("count", games.into())]));
        let chart =
            |form: &mut Form, label: &str, quotient: fn(&Point) -> (u64, u64), describe: &dyn Fn(f32) -> String| {
                let mut points = Vec::new();
                for (x, (above, below)) in progress.iter().map(quotient).enumerate() {
                    points.push(pos2(x as f32, above as f32 / below.max(1) as f32));
                }
                let series = Series { name: kit.locale.get(label).into(), color: kit.theme.accent, points };
                form.chart(&[series], 110.0, describe);
            };
        match best.as_ref().map(|best| best.rank) {
            Some(Rank::Time | Rank::Endurance) => {
                chart(form, "figure-time", |point| (point.time_ms, point.games), &|ms| clock(ms as u32))
            }
            Some(Rank::Score) => chart(form, "figure-score", |point| (point.score, point.games), &|score| {
                kit.locale.grouped(score as u64)
            }),
            Some(Rank::Lines | Rank::Level) => {
                chart(form, "figure-lines", |point| (point.lines, point.games), &|lines| {
                    kit.locale.grouped(lines as u64)
                })
            }
            None => {}
        }
        chart(form, "figure-pieces-per-second", |point| (point.pieces * 1000, point.time_ms), &|rate| {
            kit.locale.decimal(rate, 2)
        });
        chart(form, "figure-keys-per-piece", |point| (point.keys, point.pieces), &|rate| kit.locale.decimal(rate, 2));
        // The charts take no focus, so this is what lets a keyboard scroll down to them.
        links(form, commands, &[Screen::History]);
    });
}
