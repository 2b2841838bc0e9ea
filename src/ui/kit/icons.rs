//! Icons, drawn as shapes so that they need no font and stay sharp.

use std::f32::consts::TAU;

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use crate::controls::Action;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Icon {
    Play,
    Pause,
    Left,
    Right,
    Down,
    Drop,
    Clockwise,
    CounterClockwise,
    HalfTurn,
    Hold,
    StepBack,
    StepOn,
    More,
}

/// Clockwise from the top, for `turns` of a circle.
pub(crate) fn arc(middle: Pos2, radius: f32, turns: f32, stroke: Stroke) -> Shape {
    let along = |step: u8| middle + Vec2::angled(TAU * (turns * f32::from(step) / 32.0 - 0.25)) * radius;
    if turns > 0.001 { Shape::line((0..=32).map(along).collect(), stroke) } else { Shape::Noop }
}

impl Icon {
    pub fn of(action: Action) -> Self {
        match action {
            Action::Left => Self::Left,
            Action::Right => Self::Right,
            Action::SoftDrop => Self::Down,
            Action::HardDrop => Self::Drop,
            Action::Clockwise => Self::Clockwise,
            Action::CounterClockwise => Self::CounterClockwise,
            Action::HalfTurn => Self::HalfTurn,
            _ => Self::Hold,
        }
    }

    pub fn paint(self, painter: &Painter, middle: Pos2, size: f32, color: Color32) {
        // Mirrored icons share their drawing, whose places run from -1 to 1.
        let flip = if matches!(self, Self::Left | Self::CounterClockwise | Self::StepBack) { -1.0 } else { 1.0 };
        let at = |(x, y): (f32, f32)| middle + vec2(x * flip, y) * size / 2.0;
        let stroke = Stroke::new((size / 8.0).max(1.5), color);
        let line = |points: &[(f32, f32)]| _ = painter.line(points.iter().copied().map(at).collect(), stroke);
        let solid = |mut corners: [(f32, f32); 3]| {
            // egui smooths the edges of a clockwise shape only.
            if flip < 0.0 {
                corners.reverse();
            }
            painter.add(Shape::convex_polygon(corners.map(at).into(), color, Stroke::NONE));
        };
        let bar = |from, to| _ = painter.rect_filled(Rect::from_two_pos(at(from), at(to)), 1.0, color);
        let curve = |from: f32, to: f32| {
            let along = |step: u8| Vec2::angled(TAU * (from + (to - from) * f32::from(step) / 20.0)) * 0.8;
            line(&(0..=20).map(along).map(|place| (place.x, place.y)).collect::<Vec<_>>());
        };
        match self {
            Self::Play => solid([(-0.7, -0.95), (0.95, 0.0), (-0.7, 0.95)]),
            Self::Pause => [-0.75, 0.2].into_iter().for_each(|x| bar((x, -0.9), (x + 0.55, 0.9))),
            Self::Left | Self::Right => line(&[(-0.4, -0.85), (0.45, 0.0), (-0.4, 0.85)]),
            Self::Down => line(&[(-0.85, -0.4), (0.0, 0.45), (0.85, -0.4)]),
            Self::Drop => {
                [-1.0, -0.35].into_iter().for_each(|y| line(&[(-0.7, y), (0.0, y + 0.7), (0.7, y)]));
                line(&[(-0.9, 0.9), (0.9, 0.9)]);
            }
            Self::Clockwise | Self::CounterClockwise => {
                curve(0.06, 0.86);
                solid([(1.0, -1.05), (1.0, -0.15), (0.1, -0.15)]);
            }
            Self::HalfTurn => {
                curve(0.53, 0.88);
                curve(0.03, 0.38);
                solid([(1.0, -0.95), (1.0, -0.12), (0.17, -0.12)]);
                solid([(-1.0, 0.95), (-1.0, 0.12), (-0.17, 0.12)]);
            }
            Self::Hold => {
                painter.rect_stroke(
                    Rect::from_two_pos(at((-0.9, -0.9)), at((0.9, 0.9))),
                    3.0,
                    stroke,
                    StrokeKind::Middle,
                );
                bar((-0.35, -0.35), (0.35, 0.35));
            }
            Self::StepBack | Self::StepOn => {
                solid([(-0.8, -0.8), (0.45, 0.0), (-0.8, 0.8)]);
                bar((0.5, -0.8), (0.85, 0.8));
            }
            Self::More => {
                [-0.8, 0.0, 0.8].into_iter().for_each(|x| _ = painter.circle_filled(at((x, 0.0)), size / 8.0, color))
            }
        }
    }
}
