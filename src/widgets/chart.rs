//! A small line chart. egui_plot's panning and zooming would only add to the download.

use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Stroke, accesskit::Role, pos2, vec2};

use super::{Form, plain};

const MOST_POINTS: usize = 200;

pub(crate) struct Series {
    pub name: String,
    pub color: Color32,
    /// With y pointing up.
    pub points: Vec<Pos2>,
}

impl Form<'_, '_> {
    /// `describe` writes a y value, for the top and bottom of the axis.
    pub fn chart(&mut self, series: &[Series], height: f32, describe: impl Fn(f32) -> String) {
        let kit = self.kit;
        let rect = self.row(height);
        let painter = self.painter();
        painter.rect_filled(rect, 8.0, kit.theme.well);
        let in_words = |series: &Series| {
            let [first, last] = [series.points.first()?, series.points.last()?].map(|point| describe(point.y).into());
            Some(
                kit.locale
                    .format("spoken-chart", [("name", series.name.as_str().into()), ("first", first), ("last", last)]),
            )
        };
        kit.describe(painter, rect, Role::Image, &series.iter().filter_map(in_words).collect::<Vec<_>>().join(" "));
        let mut legend = rect.shrink2(vec2(10.0, 6.0)).with_max_y(rect.top() + 22.0);
        for series in series {
            legend.min.x =
                kit.fit(painter, legend, Align2::LEFT_CENTER, &series.name, plain(12.0), series.color).right() + 12.0;
        }
        let bounds = series
            .iter()
            .flat_map(|series| &series.points)
            .fold(Rect::NOTHING, |bounds, &point| bounds.union(Rect::from_pos(point)));
        if !bounds.is_finite() {
            return;
        }
        let plot = rect.shrink(10.0).with_min_y(legend.bottom() + 8.0).with_max_x(rect.right() - 64.0);
        for (value, y) in [(bounds.max.y, plot.top()), (bounds.min.y, plot.bottom())] {
            painter.hline(plot.x_range(), y, Stroke::new(1.0, kit.theme.outline.gamma_multiply(0.5)));
            let label = Rect::from_min_max(pos2(plot.right() + 6.0, y - 7.0), pos2(rect.right() - 6.0, y + 7.0));
            kit.fit(painter, label, Align2::RIGHT_CENTER, &describe(value), plain(11.0), kit.theme.dim);
        }
        let share = |value: f32, least: f32, span: f32| if span > 0.0 { (value - least) / span } else { 1.0 };
        let place = |point: &Pos2| {
            plot.lerp_inside(vec2(
                share(point.x, bounds.min.x, bounds.width()),
                1.0 - share(point.y, bounds.min.y, bounds.height()),
            ))
        };
        for Series { color, points, .. } in series.iter().rev() {
            let thinned = points.iter().step_by(points.len() / MOST_POINTS + 1).chain(points.last());
            painter.line(thinned.map(place).collect(), Stroke::new(2.0, *color));
            if let Some(last) = points.last() {
                painter.circle_filled(place(last), 3.5, *color);
            }
        }
    }
}
