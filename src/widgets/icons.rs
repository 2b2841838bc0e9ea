//! Icons, drawn as shapes so that they need no font and stay sharp.

use std::f32::consts::TAU;

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use stackwell_engine::Cell;

use crate::base::settings::Action;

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
    Undo,
    Redo,
    Bulb,
    Sparkle,
    Pencil,
    Mirror,
    Cross,
    Tick,
    Link,
    Lock,
    Globe,
}

/// An arc that runs clockwise from the top, for `turns` of a circle.
pub(crate) fn arc(middle: Pos2, radius: f32, turns: f32, stroke: Stroke) -> Shape {
    let along = |step: u8| middle + Vec2::angled(TAU * (turns * f32::from(step) / 32.0 - 0.25)) * radius;
    if turns > 0.001 { Shape::line((0..=32).map(along).collect(), stroke) } else { Shape::Noop }
}

/// A line round a piece. Its cells' rows count up.
pub(crate) fn outline(painter: &Painter, cells: &[Cell], rect_of: impl Fn(Cell) -> Rect, stroke: Stroke) {
    for &(x, y) in cells {
        let rect = rect_of((x, y));
        let sides = [
            ((x, y + 1), [rect.left_top(), rect.right_top()]),
            ((x, y - 1), [rect.left_bottom(), rect.right_bottom()]),
            ((x - 1, y), [rect.left_top(), rect.left_bottom()]),
            ((x + 1, y), [rect.right_top(), rect.right_bottom()]),
        ];
        for (beside, ends) in sides {
            if !cells.contains(&beside) {
                painter.line_segment(ends, stroke);
            }
        }
    }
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
            Action::Zone => Self::Sparkle,
            _ => Self::Hold,
        }
    }

    pub fn paint(self, painter: &Painter, middle: Pos2, size: f32, color: Color32) {
        // Mirrored icons share their drawing, whose places run from -1 to 1.
        let flip =
            if matches!(self, Self::Left | Self::CounterClockwise | Self::StepBack | Self::Undo) { -1.0 } else { 1.0 };
        let at = |(x, y): (f32, f32)| middle + vec2(x * flip, y) * size / 2.0;
        let stroke = Stroke::new((size / 8.0).max(1.5), color);
        let line = |points: &[(f32, f32)]| {
            painter.line(points.iter().copied().map(at).collect(), stroke);
        };
        let solid = |mut corners: [(f32, f32); 3]| {
            // egui smooths the edges of a clockwise shape only.
            if flip < 0.0 {
                corners.reverse();
            }
            painter.add(Shape::convex_polygon(corners.map(at).into(), color, Stroke::NONE));
        };
        let bar = |from, to| {
            painter.rect_filled(Rect::from_two_pos(at(from), at(to)), 1.0, color);
        };
        let curve = |from: f32, to: f32| {
            let along = |step: u8| Vec2::angled(TAU * (from + (to - from) * f32::from(step) / 20.0)) * 0.8;
            line(&(0..=20).map(along).map(|place| (place.x, place.y)).collect::<Vec<_>>());
        };
        match self {
            Self::Play => solid([(-0.7, -0.95), (0.95, 0.0), (-0.7, 0.95)]),
            Self::Pause => {
                bar((-0.75, -0.9), (-0.2, 0.9));
                bar((0.2, -0.9), (0.75, 0.9));
            }
            Self::Left | Self::Right => line(&[(-0.4, -0.85), (0.45, 0.0), (-0.4, 0.85)]),
            Self::Down => line(&[(-0.85, -0.4), (0.0, 0.45), (0.85, -0.4)]),
            Self::Drop => {
                for y in [-1.0, -0.35] {
                    line(&[(-0.7, y), (0.0, y + 0.7), (0.7, y)]);
                }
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
            Self::Undo | Self::Redo => {
                line(&[
                    (0.3, 0.85),
                    (-0.35, 0.85),
                    (-0.7, 0.68),
                    (-0.87, 0.25),
                    (-0.7, -0.18),
                    (-0.35, -0.35),
                    (0.4, -0.35),
                ]);
                solid([(0.3, -0.9), (1.0, -0.35), (0.3, 0.2)]);
            }
            Self::Globe => {
                let thin = Stroke::new(0.8 * stroke.width, color);
                painter.circle_stroke(middle, 0.55 * size, thin);
                painter.add(Shape::ellipse_stroke(middle, vec2(0.22, 0.55) * size, thin));
                painter.line_segment([at((-1.1, 0.0)), at((1.1, 0.0))], thin);
            }
            Self::Bulb => {
                painter.circle_stroke(at((0.0, -0.35)), 0.33 * size, stroke);
                line(&[(-0.35, 0.62), (0.35, 0.62)]);
                line(&[(-0.22, 0.98), (0.22, 0.98)]);
            }
            Self::Sparkle => {
                for (x, y) in [(0.0, -1.1), (1.1, 0.0), (0.0, 1.1), (-1.1, 0.0)] {
                    solid([(0.3 * y, -0.3 * x), (x, y), (-0.3 * y, 0.3 * x)]);
                }
            }
            Self::Link => {
                line(&[(-0.35, -0.2), (-0.95, 0.4), (-0.4, 0.95), (0.2, 0.35)]);
                line(&[(0.35, 0.2), (0.95, -0.4), (0.4, -0.95), (-0.2, -0.35)]);
                line(&[(-0.35, 0.35), (0.35, -0.35)]);
            }
            Self::Lock => {
                line(&[(-0.45, -0.1), (-0.45, -0.6), (-0.2, -0.9), (0.2, -0.9), (0.45, -0.6), (0.45, -0.1)]);
                painter.rect_filled(Rect::from_min_max(at((-0.8, -0.15)), at((0.8, 0.95))), 0.1 * size, color);
            }
            Self::Pencil => {
                line(&[(0.0, -0.45), (-0.75, 0.3), (-0.9, 0.9), (-0.3, 0.75), (0.9, -0.45), (0.45, -0.9), (0.0, -0.45)])
            }
            Self::Mirror => {
                solid([(-0.2, -0.9), (-0.2, 0.9), (-1.0, 0.9)]);
                line(&[(0.6, 0.85), (0.25, 0.85), (0.25, -0.7), (0.95, 0.85), (0.6, 0.85)]);
            }
            Self::Cross => {
                line(&[(-0.75, -0.75), (0.75, 0.75)]);
                line(&[(-0.75, 0.75), (0.75, -0.75)]);
            }
            Self::Tick => line(&[(-0.9, 0.05), (-0.3, 0.7), (0.9, -0.7)]),
            Self::More => {
                for x in [-0.8, 0.0, 0.8] {
                    painter.circle_filled(at((x, 0.0)), size / 8.0, color);
                }
            }
        }
    }
}
