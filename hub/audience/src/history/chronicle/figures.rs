//! The pictures, drawn once for the page and the PDF alike.

use adjudicator_engine::chronicle::Plate;
use adjudicator_floor::Region;
use adjudicator_print::typeset::{Area, Drawing, Ink, Map, Pen, Style};
use adjudicator_types::Millis;

use super::{ChronicleFile, clock};

const UNCLAIMED: Ink = Ink(0xf4efe4);
const SHIELD: f32 = 6.5;
/// In seconds.
const TIME_STEPS: [u64; 10] = [1, 5, 15, 30, 60, 120, 300, 600, 900, 1800];
const TICKS: u64 = 6;

impl ChronicleFile {
    /// How tall the floor is, for each unit of its width.
    pub(super) fn floor_shape(&self) -> f32 {
        let shape = self.chronicle.floor.as_ref().map(|floor| floor.height.max(1) as f32 / floor.width.max(1) as f32);
        shape.unwrap_or(1.0).clamp(0.3, 1.2)
    }

    /// Draws the map with each holder's colour, and their symbol for anybody who cannot tell the colours apart.
    pub(super) fn draw_plate(&self, drawing: &mut Drawing, area: Area, plate: &Plate) {
        let Some(floor) = &self.chronicle.floor else { return };
        let map = Map::new(floor, area.inset(0.3, 0.3));
        let holder = |region: &Region| plate.holdings.get(&region.id).map(|holder| self.seat(holder));
        map.draw(drawing, Pen::new(Ink::QUIET, 0.18), |region| Some(holder(region).map_or(UNCLAIMED, Ink::of_seat)));
        for (region, seat) in floor.territories.iter().filter_map(|region| Some((region, holder(region)?))) {
            let side = (0.72 * map.room_in(region).square().width()).min(4.0);
            drawing.seat_symbol(Area::around(map.at(region.centre), side, side), seat);
        }
    }

    pub(super) fn draw_race(&self, drawing: &mut Drawing, area: Area) {
        let mut plot = area;
        plot.cut_top(SHIELD);
        plot.cut_left(9.0);
        plot.cut_right(SHIELD);
        plot.cut_bottom(8.0);
        let last_lap = self.race.last().map(|lap| self.since_the_start(lap.at)).unwrap_or_default();
        let length = last_lap.max(self.chronicle.course.length).0.max(1);
        let best = self.race.iter().flat_map(|lap| lap.scores.values()).max().map_or(1, |best| u64::from(*best).max(1));
        let x = |span: u64| plot.left + plot.width() * span as f32 / length as f32;
        let y = |score: u64| plot.bottom - plot.height() * score as f32 / best as f32;

        let label = Style::body(11.0).inked(Ink::QUIET);
        let round_steps = (0..10).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
        let step = round_steps.into_iter().find(|step| step * TICKS >= best).unwrap_or(best);
        for score in (0..=best).step_by(step as usize) {
            drawing.line((plot.left, y(score)), (plot.right, y(score)), Pen::HAIR);
            label.flush_right().write(drawing, Area::around((plot.left - 5.5, y(score)), 7.0, 6.0), &score.to_string());
        }
        let step = TIME_STEPS.into_iter().map(|seconds| seconds * 1000).find(|step| step * TICKS >= length);
        let step = step.unwrap_or(length.div_ceil(TICKS).next_multiple_of(3_600_000));
        for span in (0..=length / step).map(|tick| tick * step) {
            label.centred().write(drawing, Area::around((x(span), plot.bottom + 5.0), 16.0, 6.0), &clock(Millis(span)));
        }

        let mut lines = vec![];
        for player in self.results.players.iter().rev() {
            let laps = self.race.iter().filter_map(|lap| Some((lap.at, *lap.scores.get(&player.id)?)));
            let mut line: Vec<_> = laps.map(|(at, score)| (x(self.since_the_start(at).0), y(score.into()))).collect();
            line.extend(line.last().map(|&(_, level)| (plot.right, level)));
            let width = if player.won { 1.3 } else { 0.7 };
            drawing.polyline(line.iter().copied(), Pen::new(Ink::AUBERGINE, width + 0.3));
            drawing.polyline(line.iter().copied(), Pen::new(Ink::of_seat(player.seat), width));
            lines.push((player.seat, line));
        }
        // Every line may end at zero, so each gets its shield at its highest point that is not covered.
        let mut taken: Vec<Area> = vec![];
        for (seat, mut line) in lines.into_iter().rev() {
            line.sort_by(|a, b| a.1.total_cmp(&b.1).then(b.0.total_cmp(&a.0)));
            let mut places = line.into_iter().map(|point| Area::around(point, SHIELD, SHIELD));
            if let Some(place) = places.find(|place| !taken.iter().any(|other| other.overlaps(*place))) {
                drawing.shield(place, seat);
                taken.push(place);
            }
        }
    }
}
