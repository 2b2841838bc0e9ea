//! The accuracy of the recent games, the habits that cost them most, and the drills for those.

use bevy::prelude::*;
use bevy_egui::egui::pos2;
use stackwell_coach::insights::{Frequency, Insight, Trend};

use super::{add_screen, page};
use crate::{
    base::{locale::Locale, screen::Screen},
    features::{practice::Train, review::RecentGames},
    session::{DrillSteps, Trainer},
    ui::wording,
    widgets::{Form, Kit, Series},
};

const COSTLIEST_SHOWN: usize = 3;
const ENTRY_HEIGHT: f32 = 66.0;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Insights, draw);
}

fn draw(kit: Kit, recent: Option<Res<RecentGames>>, mut commands: Commands) {
    let locale = &kit.locale;
    page(&kit, &mut commands, |form, commands| {
        let Some(recent) = &recent else { return };
        let accuracies: Vec<u32> = recent.reviewed().map(|digest| digest.accuracy).collect();
        if recent.waiting_count() > 0 {
            form.paragraph(&locale.with("insights-waiting", recent.waiting_count()), kit.theme.accent);
        } else if accuracies.is_empty() {
            form.note("insights-empty");
        }
        if recent.has_unreviewed_imports {
            form.note("insights-imports");
        }
        if accuracies.is_empty() {
            return;
        }
        show_accuracy(form, &accuracies);

        let habits = &recent.insights.habits;
        form.section(locale.get("insights-costliest"));
        form.note(if habits.is_empty() { "insights-no-habits" } else { "insights-note" });
        for (place, habit) in habits.iter().enumerate().take(COSTLIEST_SHOWN) {
            offer_habit(form, &format!("habit-{place}"), habit, commands);
            kit.start_focus_here();
        }
        // Among equals the last is taken, so the search runs from the cheapest to the costliest.
        if let Some(commonest) = habits.iter().rev().max_by_key(|habit| habit.frequency.count) {
            form.section(locale.get("insights-commonest"));
            offer_habit(form, "habit-commonest", commonest, commands);
        }
        let (finesse, faults) = (recent.insights.finesse, &recent.insights.finesse_drill);
        if !faults.is_empty() {
            form.section(locale.get("finesse"));
            let rect = form.row(ENTRY_HEIGHT);
            let texts = [locale.get("drill-faults"), &how_often(locale, finesse), &finesse.count.to_string()];
            if form.entry(rect, "drill-faults", texts, 0.0) {
                commands.trigger(Train::new(Trainer::Faults(DrillSteps::new(faults.clone()))));
            }
        }
    });
}

fn show_accuracy(form: &mut Form, accuracies: &[u32]) {
    let Kit { locale, theme, .. } = form.kit;
    let mean = accuracies.iter().sum::<u32>() / accuracies.len() as u32;
    let facts = [("total-games", accuracies.len().to_string()), ("review-accuracy", locale.accuracy(mean))];
    form.facts(&facts.map(|(id, value)| (locale.get(id).into(), value)));
    if accuracies.len() > 1 {
        let points = accuracies.iter().enumerate().map(|(game, &tenths)| pos2(game as f32, tenths as f32)).collect();
        let series = Series { name: locale.get("review-accuracy").into(), color: theme.accent, points };
        form.chart(&[series], 110.0, |tenths| locale.accuracy(tenths as u32));
    }
}

fn offer_habit(form: &mut Form, name: &str, habit: &Insight, commands: &mut Commands) {
    let locale = &form.kit.locale;
    let title = wording::capitalised(&locale.named("reason", habit.reason));
    let detail =
        format!("{} · {}", locale.with("insights-share", habit.cost_percent), how_often(locale, habit.frequency));
    let rect = form.row(ENTRY_HEIGHT);
    if form.entry(rect, name, [&title, &detail, &habit.frequency.count.to_string()], 0.0) {
        commands.trigger(Train::new(Trainer::Puzzles(DrillSteps::new(habit.drill.clone()))));
    }
}

fn how_often(locale: &Locale, frequency: Frequency) -> String {
    let rate = locale.with("insights-rate", locale.decimal(frequency.per_thousand_pieces as f32 / 10.0, 1));
    let trend = match frequency.trend {
        Some(Trend::Rarer) => "trend-rarer",
        Some(Trend::Commoner) => "trend-commoner",
        Some(_) => "trend-steady",
        None => return rate,
    };
    format!("{rate} · {}", locale.get(trend))
}
