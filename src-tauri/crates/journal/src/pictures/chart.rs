//! Draws a chart as SVG, in the colours of whichever page shows it.

use maud::{Markup, PreEscaped, html};
use plotters::{
    coord::Shift,
    prelude::*,
    style::text_anchor::{HPos, Pos, VPos},
};

const WIDTH: u32 = 640;
/// The room that a band's label takes, for each of its letters.
const LETTER_WIDTH: f64 = 7.5;

/// plotters takes only fixed colours, so each of these is drawn as a stand-in and then swapped for its CSS variable.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ink {
    Fill,
    Crit,
    Muted,
    Line,
    Text,
    Card,
    Danger,
}

impl Ink {
    const VARIABLES: [&str; 7] = ["fill", "crit", "muted", "line", "text", "card", "fumble"];

    fn colour(self) -> RGBColor {
        RGBColor(0, 0, self as u8 + 1)
    }

    fn label(self, across: HPos) -> TextStyle<'static> {
        TextStyle {
            color: self.colour().to_backend_color(),
            ..("sans-serif", 15).into()
        }
        .pos(Pos::new(across, VPos::Center))
    }
}

pub(super) struct Series {
    pub name: String,
    pub ink: Ink,
    pub dashed: bool,
    pub points: Vec<(f64, i32)>,
}

/// A stretch of the x axis, such as a game session.
pub(super) struct Band {
    pub from: f64,
    pub to: f64,
    /// From the fullest to the briefest.
    pub labels: Vec<String>,
}

pub(super) struct Chart {
    pub title: &'static str,
    /// For a reader who cannot see it.
    pub summary: String,
    pub bands: Vec<Band>,
    /// The first is shaded.
    pub series: Vec<Series>,
    /// Numbered on the chart, and named below it.
    pub turns: Vec<((f64, i32), String)>,
}

impl Chart {
    pub fn figure(&self) -> Markup {
        let mut svg = String::new();
        // Drawing into a string has no way to fail.
        let _ = self
            .draw(&SVGBackend::with_string(&mut svg, (WIDTH, self.height())).into_drawing_area());
        for (index, variable) in Ink::VARIABLES.iter().enumerate() {
            svg = svg.replace(
                &format!("\"#00000{}\"", index + 1),
                &format!("\"var(--{variable})\""),
            );
        }
        html! {
            figure.chart {
                figcaption {
                    b { (self.title) }
                    @for series in &self.series {
                        span.series.dashed[series.dashed] style={ "--ink: var(--" (Ink::VARIABLES[series.ink as usize]) ")" } { (series.name) }
                    }
                }
                div role="img" aria-label=(self.summary) { (PreEscaped(svg)) }
                @if !self.turns.is_empty() {
                    ol.turns aria-label="Turning points" { @for (_, name) in &self.turns { li { (name) } } }
                }
            }
        }
    }

    fn range(&self) -> (i32, i32) {
        let values = || {
            self.series
                .iter()
                .flat_map(|series| &series.points)
                .map(|(_, value)| *value)
        };
        let (low, high) = (
            values().min().unwrap_or(0).min(0),
            values().max().unwrap_or(0).max(1),
        );
        (
            low,
            if high > 20 {
                high.saturating_add(10) / 10 * 10
            } else {
                high
            },
        )
    }

    /// A short tracker needs less room.
    fn height(&self) -> u32 {
        let (low, high) = self.range();
        50 + 14 * high.abs_diff(low).clamp(3, 8)
    }

    /// The fullest wording that fits every band, or else the briefest wherever it fits.
    fn labelled_bands(&self, width: f64) -> impl Iterator<Item = (&Band, &String)> {
        let fits = move |band: &Band, label: &String| {
            label.len() as f64 * LETTER_WIDTH
                < (band.to - band.from) / width * f64::from(WIDTH - 48)
        };
        let fits_all = |wording: &usize| {
            self.bands.iter().all(|band| {
                band.labels
                    .get(*wording)
                    .is_none_or(|label| fits(band, label))
            })
        };
        let wording = (0..).find(fits_all).unwrap_or_default();
        let labelled = self
            .bands
            .iter()
            .filter_map(move |band| Some((band, band.labels.get(wording).or(band.labels.last())?)));
        labelled.filter(move |(band, label)| fits(band, label))
    }

    fn draw(
        &self,
        area: &DrawingArea<SVGBackend, Shift>,
    ) -> Result<(), DrawingAreaErrorKind<std::io::Error>> {
        let (low, high) = self.range();
        let width = self.bands.last().map_or(1.0, |band| band.to);
        let mut builder = ChartBuilder::on(area);
        let mut chart = builder
            .margin_top(14)
            .margin_right(14)
            .margin_bottom(26)
            .y_label_area_size(34)
            .build_cartesian_2d(0.0..width, low..high)?;
        let mut mesh = chart.configure_mesh();
        mesh.disable_x_mesh()
            .y_labels(6)
            .y_max_light_lines(1)
            .light_line_style(TRANSPARENT)
            .bold_line_style(Ink::Line.colour())
            .axis_style(TRANSPARENT);
        mesh.label_style(Ink::Muted.label(HPos::Right)).draw()?;

        for (band, label) in self.labelled_bands(width) {
            let (x, y) = chart.backend_coord(&(band.from.midpoint(band.to), low));
            area.draw_text(label, &Ink::Muted.label(HPos::Center), (x, y + 17))?;
            let edges = [band.from, band.to]
                .map(|x| PathElement::new([(x, low), (x, high)], Ink::Line.colour()));
            chart.draw_series(edges)?;
        }
        if let Some(Series { points, ink, .. }) = self.series.first() {
            let floor = [points.last(), points.first()]
                .into_iter()
                .flatten()
                .map(|(x, _)| (*x, 0));
            chart.draw_series([Polygon::new(
                points.iter().copied().chain(floor).collect::<Vec<_>>(),
                ink.colour().mix(0.14),
            )])?;
        }
        for Series {
            points,
            ink,
            dashed,
            ..
        } in self.series.iter().rev()
        {
            let (points, style) = (points.iter().copied(), ink.colour().stroke_width(2));
            if *dashed {
                chart.draw_series(DashedLineSeries::new(points, 6, 5, style))?
            } else {
                chart.draw_series(LineSeries::new(points, style))?
            };
        }
        for (index, (point, _)) in self.turns.iter().enumerate() {
            let (x, y) = chart.backend_coord(point);
            area.draw(&Circle::new((x, y), 9, Ink::Text.colour().filled()))?;
            area.draw_text(
                &(index + 1).to_string(),
                &Ink::Card.label(HPos::Center),
                (x, y + 1),
            )?;
        }
        area.present()
    }
}
