//! Buttons or gestures, and moving and resizing the buttons.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Sense, vec2};
use stackwell_engine::fields::Word;

use super::{add_screen, links, percent, settings_page};
use crate::{
    base::{
        screen::{Navigate, Screen},
        settings::{Action, Settings, TouchPlace, TouchStyle},
    },
    layout::TouchButtons,
    ui::{hud::draw_touch_button, key_guide::describe_gestures},
    widgets::{Kit, Scale},
};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Touch, draw_style);
    add_screen(app, Screen::TouchLayout, draw_layout);
}

fn draw_style(kit: Kit, mut settings: ResMut<Settings>, mut commands: Commands) {
    settings_page(&kit, &mut settings, &mut commands, |form, settings, commands| {
        form.choice("touch-style", &mut settings.touch.style);
        match settings.touch.style {
            TouchStyle::Buttons => links(form, commands, &[Screen::TouchLayout]),
            TouchStyle::Gestures => form.paragraph(&describe_gestures(&kit.locale, Action::ALL), kit.theme.dim),
        }
        form.whole("rumble", &mut settings.effects.rumble_percent, &percent(0.0, 100.0));
    });
}

fn draw_layout(
    kit: Kit,
    buttons: Res<TouchButtons>,
    mut settings: ResMut<Settings>,
    mut chosen: Local<Option<Action>>,
    mut commands: Commands,
) {
    let layout = &kit.layout;
    let chosen = chosen.get_or_insert(Action::Left);
    let (body, wants_back) = kit.page_header(
        kit.locale.get("screen-touch-layout"),
        if layout.is_portrait { 420.0 } else { 0.5 * layout.safe.width() },
    );
    let mut places = settings.touch.places.clone();
    let list = body.with_max_y(body.bottom() - if layout.is_portrait { 150.0 } else { 0.0 });
    kit.scroller("page", list, |form| {
        form.note("touch-layout-note");
        let actions: Vec<Action> = buttons.0.iter().map(|&(action, _)| action).collect();
        form.select("touch-button", &actions, chosen, |&action| kit.locale.named("action", action));
        if let Some(&(_, rect)) = buttons.0.iter().find(|(action, _)| action == chosen) {
            let before = places.get(&(*chosen, layout.is_portrait)).copied().unwrap_or(layout.touch_place_of(rect));
            let mut place = before;
            form.whole(
                "touch-size",
                &mut place.size,
                &Scale::new((*TouchPlace::SIZES.start()).into()..=(*TouchPlace::SIZES.end()).into(), 4.0, "unit-plain"),
            );
            for (name, permille) in [("touch-across", &mut place.x_permille), ("touch-down", &mut place.y_permille)] {
                let scale = Scale::new(0.0..=100.0, 2.0, "unit-percent");
                if let Some(percent) = form.number(name, f32::from(*permille) / 10.0, &scale) {
                    *permille = (percent * 10.0) as u16;
                }
            }
            if place != before {
                places.insert((*chosen, layout.is_portrait), place);
            }
        }
        if form.button("reset") {
            places.retain(|&(_, is_portrait), _| is_portrait != layout.is_portrait);
        }
    });
    let ui = kit.root("buttons", layout.screen);
    for &(action, rect) in &buttons.0 {
        let response = kit.control(
            &ui,
            rect,
            &format!("touch-{}", action.word()),
            &kit.locale.named("action", action),
            Sense::CLICK | Sense::DRAG,
        );
        if response.is_pointer_button_down_on() || response.clicked() {
            *chosen = action;
        }
        if let Some(finger) = response.interact_pointer_pos()
            && response.drag_delta() != vec2(0.0, 0.0)
        {
            places.insert(
                (action, layout.is_portrait),
                layout.touch_place_of(Rect::from_center_size(finger, rect.size())),
            );
        }
        draw_touch_button(&kit, action, rect, action == *chosen);
    }
    if places != settings.touch.places {
        settings.touch.places = places;
    }
    if wants_back {
        commands.trigger(Navigate::Back);
    }
}
