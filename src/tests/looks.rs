//! Layout, colour and motion.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiPrimaryContextPass,
    egui::{self, Color32},
};
use stackwell_engine::{fields::Word, mode};

use super::rig::*;
use crate::{
    layout::{Company, Footer, Frame, Layout},
    platform::Preferences,
    render::{Fade, Flash},
    settings::Settings,
    theme::{Palette, Theme, ThemeKind, USUAL_PIECES},
    ui::{Inspector, UiSystems},
};

#[derive(Resource, Default)]
struct Shapes(Vec<egui::Shape>);

/// What egui is given to draw in the next frame.
fn shapes(rig: &mut Rig) -> Vec<egui::Shape> {
    if !rig.app.world().contains_resource::<Shapes>() {
        let note = |mut context: Single<&mut EguiContext>, mut shapes: ResMut<Shapes>| {
            shapes.0.clear();
            context
                .get_mut()
                .layer_painter(egui::LayerId::background())
                .for_each_shape(|clipped| shapes.0.push(clipped.shape.clone()));
        };
        rig.app.init_resource::<Shapes>().add_systems(EguiPrimaryContextPass, note.after(UiSystems::End));
    }
    rig.settle().get::<Shapes>().0.clone()
}

/// Each with its place and its size.
pub fn texts(rig: &mut Rig) -> Vec<(String, egui::Rect, f32)> {
    let texts =
        shapes(rig).into_iter().filter_map(|shape| if let egui::Shape::Text(text) = shape { Some(text) } else { None });
    let texts = texts.filter(|text| !text.galley.is_empty());
    texts
        .map(|text| {
            (
                text.galley.text().into(),
                text.galley.rect.translate(text.pos.to_vec2()),
                text.galley.job.sections[0].format.font_id.size,
            )
        })
        .collect()
}

#[test]
fn every_mode_fits_every_window_on_whole_pixels_without_overlaps() {
    let wide =
        mode::built_in("marathon").unwrap().with([("board.width", 32.into()), ("board.height", 40.into())]).unwrap();
    let modes: Vec<_> = mode::all_built_in().cloned().chain([wide]).collect();
    let windows = [
        (360.0, 640.0, 3.0),
        (640.0, 360.0, 2.0),
        (412.0, 915.0, 2.625),
        (700.0, 700.0, 1.0),
        (768.0, 1024.0, 2.0),
        (1100.0, 720.0, 1.25),
        (3840.0, 2160.0, 1.0),
    ];
    for (mode, (width, height, scale_factor)) in modes.iter().flat_map(|mode| windows.map(|window| (mode, window))) {
        let alone = [Footer::None, Footer::TouchButtons, Footer::Viewer].map(|footer| (footer, Company::Alone, false));
        let versus =
            [Footer::None, Footer::TouchButtons, Footer::Viewer].map(|footer| (footer, Company::Opponent, false));
        let room = [Footer::None, Footer::TouchButtons].map(|footer| (footer, Company::Alone, true));
        let with_blocks = versus.into_iter().chain(room).filter(|_| mode.rules().is_some());
        for (footer, company, has_tools) in
            alone.into_iter().chain([(Footer::None, Company::Rival, false)]).chain(with_blocks)
        {
            let frame = Frame {
                size: Vec2::new(width, height),
                scale_factor,
                safe_area: [0.0, 20.0, 0.0, 10.0],
                footer,
                company,
                has_tools,
                ..default()
            };
            let layout = Layout::new(&frame, Some(mode));
            let panels = [
                layout.hold,
                layout.next,
                layout.details,
                (!has_tools).then_some(layout.figures),
                Some(layout.pause),
                Some(layout.play),
                (footer == Footer::Viewer).then_some(layout.viewer),
            ];
            let parts: Vec<egui::Rect> = layout
                .wells
                .iter()
                .map(|well| well.rect)
                .chain(panels.into_iter().flatten())
                .chain(layout.tools.iter().copied())
                .chain(
                    layout
                        .opponent
                        .iter()
                        .flat_map(|panels| [panels.hold, panels.next, Some(panels.figures)])
                        .flatten(),
                )
                .map(|rect| rect.shrink(0.5))
                .collect();
            for (place, part) in parts.iter().enumerate() {
                let is_clear = parts[..place].iter().all(|other| !other.intersects(*part));
                assert!(
                    part.is_positive() && layout.safe.contains_rect(*part) && is_clear,
                    "{} in {frame:?}: part {place} of {parts:?}",
                    mode.name
                );
            }
            assert!(
                !layout.card.intersects(layout.pause.union(layout.play))
                    && layout.wells.len() == 1 + usize::from(company != Company::Alone)
            );
            let pixels = layout
                .wells
                .iter()
                .flat_map(|well| [well.cell, well.rect.left(), well.rect.bottom()])
                .map(|points| points * layout.pixels_per_point);
            assert!(pixels.into_iter().all(|pixels| (pixels - pixels.round()).abs() < 0.01));
        }
    }
}

#[test]
fn the_hud_and_the_key_guide_show_what_a_mode_has_and_nothing_else() {
    let mut rig = Rig::new();
    let cases = [
        ("marathon", "Score,Level,Lines,Time,Hold,Next,Pause,Play,Hard drop,Half turn", "Grade"),
        ("sprint", "Lines left,Pieces/s,Keys/piece", "Score,Level"),
        ("classic", "Quad rate,Drought,Next", "Hold,Hard drop,Half turn"),
        ("master", "Grade,Level", "Hold,Hard drop"),
        ("tower", "Score,A,D,W", "Next,Level,Space"),
        ("conveyor", "Score,Time left,Accuracy,Cursor up", "Next,Hard drop"),
    ];
    for (mode, shown, left_out) in cases {
        let texts: Vec<String> =
            texts(rig.start(mode).press(&[KeyCode::Escape])).into_iter().map(|(text, ..)| text).collect();
        let is_shown = |word: &str| texts.iter().any(|text| text == word);
        assert!(shown.split(',').all(is_shown) && !left_out.split(',').any(is_shown), "{mode}: {texts:?}");
    }
}

#[test]
fn the_hud_can_be_read_on_a_small_phone() {
    let mut rig = Rig::new();
    rig.resize(360.0, 640.0).touch(Vec2::ONE);
    for mode in mode::all_built_in().filter_map(|mode| mode.id) {
        let texts = texts(rig.start(mode));
        let panel = rig.get::<Layout>().figures;
        let figures: Vec<_> = texts.iter().filter(|(_, place, _)| panel.contains(place.center())).collect();
        assert!(!figures.is_empty() && figures.iter().all(|(.., size)| *size >= 9.0), "{mode}: {figures:?}");
    }
}

#[test]
fn the_inspector_starts_on_in_tower_and_f3_toggles_it_anywhere() {
    let dots = |rig: &mut Rig| {
        let shapes = shapes(rig);
        [Inspector::FILLED, Inspector::EMPTY].map(|color| {
            shapes.iter().filter(|shape| matches!(shape, egui::Shape::Circle(dot) if dot.fill == color)).count()
        })
    };
    let mut rig = Rig::playing("tower");
    assert_eq!([dots(&mut rig), dots(rig.tap(&[KeyCode::F3]))], [[4, 246], [0, 0]]);
    assert_eq!([dots(rig.start("marathon")), dots(rig.tap(&[KeyCode::Space, KeyCode::F3]))], [[0, 0], [6, 194]]);
    assert_eq!(dots(rig.start("conveyor").tap(&[KeyCode::F3])), [1, 39]);
}

#[test]
fn nothing_flashes_more_than_three_times_a_second_and_reduced_motion_follows_the_system() {
    let mut rig = Rig::playing("zen");
    let mut flashes = std::collections::BTreeSet::new();
    for frame in 0..62 {
        let world = rig.tap(&[KeyCode::Space]).app.world_mut();
        let shown: Vec<Entity> = world.query_filtered::<Entity, With<Flash>>().iter(world).collect();
        flashes.extend(shown.first().map(|_| frame));
        shown.into_iter().for_each(|flash| _ = world.despawn(flash));
    }
    assert_eq!(flashes.len(), 3);
    rig.app.insert_resource(Preferences { reduced_motion: true, ..default() });
    assert_eq!(rig.start("marathon").tap(&[KeyCode::Space]).count::<Fade>(), 0);
}

fn linear(color: Color32) -> Vec3 {
    crate::theme::to_bevy(color).to_linear().to_vec3()
}

#[test]
fn each_palette_keeps_its_colours_apart_under_its_kind_of_colour_blindness() {
    // Machado, Oliveira and Fernandes (2009), at full severity, a row at a time.
    let simulations = [
        (
            Palette::Protanopia,
            [0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998],
        ),
        (
            Palette::Deuteranopia,
            [0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.011820, 0.042940, 0.968881],
        ),
        (
            Palette::Tritanopia,
            [1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.303900],
        ),
    ];
    let look = mode::built_in("marathon").unwrap().look;
    for (palette, rows) in simulations {
        let closest = |palette| {
            let theme = Theme { palette, ..Theme::new(&Settings::default(), &default()) };
            let colors = USUAL_PIECES.into_iter().chain([b'#']).map(|letter| theme.block(&look, letter, false));
            let seen = colors.chain([theme.unit(stackwell_engine::conveyor::Kind::White)]).map(|color| {
                let simulated = (Mat3::from_cols_array(&rows).transpose() * linear(color)).clamp(Vec3::ZERO, Vec3::ONE);
                100.0 * Laba::from(LinearRgba::from_vec3(simulated)).to_vec3()
            });
            let seen: Vec<Vec3> = seen.collect();
            (1..seen.len())
                .flat_map(|place| seen[..place].iter().map(|other| other.distance(seen[place])).collect::<Vec<_>>())
                .fold(f32::MAX, f32::min)
        };
        assert!(closest(palette) > 30.0 && closest(Palette::Standard) < 15.0, "{palette:?}: {}", closest(palette));
    }
}

#[test]
fn text_has_the_contrast_that_wcag_asks_in_every_theme() {
    for &kind in ThemeKind::ALL {
        let mut settings = Settings::default();
        settings.display.theme = kind;
        let theme = Theme::new(&settings, &default());
        let inks = [theme.text, theme.dim, theme.accent, theme.danger];
        let pairs = [theme.glow, theme.night, theme.panel, theme.control]
            .into_iter()
            .flat_map(|paper| inks.map(|ink| [ink, paper]));
        for pair in pairs.chain([[theme.on_accent, theme.accent]]) {
            let [one, other] = pair.map(|color| linear(color).dot(Vec3::new(0.2126, 0.7152, 0.0722)) + 0.05);
            assert!(
                one.max(other) / one.min(other) >= if kind == ThemeKind::Contrast { 7.0 } else { 4.5 },
                "{kind:?}: {pair:?}"
            );
        }
    }
}
