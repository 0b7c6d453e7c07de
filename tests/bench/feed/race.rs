//! The same crowd and the same messages against each server, in turn, over several rounds.

use std::collections::HashMap;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::figures::*;
use crate::load::Crowd;
use crate::screen::Screen;
use crate::script::{self, Step};
use crate::servers::{Contender, Server};

const SINGLES: usize = 21;
const BURST: usize = 50;
pub const JOINING_AT_ONCE: usize = 256;
const REST: Duration = Duration::from_millis(100);
const COLUMNS: [(&str, usize); 8] = [
    ("One move, ms", 1),
    ("One comment, ms", 1),
    ("50 back to back, ms", 0),
    ("All join, ms", 0),
    ("All rejoin, ms", 0),
    ("All rejoin with a view, ms", 0),
    ("KB a spectator", 1),
    ("Idle MB", 0),
];

type Round = [f64; COLUMNS.len()];

pub fn run(size: usize, rounds: usize) {
    let (view, steps) = script::rehearse(2 * SINGLES + BURST, SINGLES..2 * SINGLES);
    let only = std::env::var("ONLY").unwrap_or_default();
    let contenders: Vec<_> =
        Contender::ALL.into_iter().filter(|it| only.split(',').any(|part| it.name().contains(part))).collect();
    let mut results = vec![vec![]; contenders.len()];
    for round in 0..rounds {
        for turn in (0..contenders.len()).map(|turn| (turn + round) % contenders.len()) {
            let figures = measure(contenders[turn].start(), size, &view, &steps);
            eprintln!("Round {}, {}: {figures:.1?}", round + 1, contenders[turn].name());
            results[turn].push(figures);
        }
    }
    report(&contenders, &results);
    let sizes = |steps: &[Step]| spread(&Vec::from_iter(steps.iter().map(|step| step.message.len() as f64 + 4.0)), 0);
    let (moves, comments) = (sizes(&steps[..SINGLES]), sizes(&steps[SINGLES..2 * SINGLES]));
    println!("\nA move is {moves} bytes with its frame, a comment {comments}, and the first view {}.", view.len());
    println!("Each of the hub's {size} spectators ended each round on its state, with every line of its feed.");
}

fn measure(server: Server, size: usize, view: &str, steps: &[Step]) -> Round {
    let mut crowd = Crowd::at(server.door(), size);
    sleep(5 * REST);
    let (idle, began) = (proportional_kb(server.process()), Instant::now());
    crowd.join(JOINING_AT_ONCE);
    let joining = millis_since(began);

    let (mut screens, mut publish) = (Screens::of(size), None);
    let mut time = |steps: &[Step]| {
        screens.read(&mut crowd, &server);
        let publish = publish.get_or_insert_with(|| server.publisher());
        sleep(REST);
        std::thread::scope(|scope| {
            let publisher = scope.spawn(|| {
                let began = Instant::now();
                steps.iter().for_each(publish);
                (began, millis_since(began))
            });
            crowd.wait_for(steps[steps.len() - 1].seq);
            let ended = Instant::now();
            let (began, answered) = publisher.join().unwrap();
            if steps.len() > 1 {
                eprintln!("The burst was answered in {answered:.0} ms.");
            }
            (ended - began).as_secs_f64() * 1000.0
        })
    };
    let singles: Vec<_> = steps[..2 * SINGLES].chunks(1).map(&mut time).collect();
    let burst = time(&steps[2 * SINGLES..]);
    screens.read(&mut crowd, &server);
    screens.check(&server, steps);
    let each = (proportional_kb(server.process()) - idle) / size as f64;
    // The bare loop serves one connection at a time.
    drop(publish);
    let [rejoining, with_a_view] = server.doors_for_rejoining(view).map(|door| {
        crowd.leave();
        sleep(5 * REST);
        crowd.door = door;
        let began = Instant::now();
        crowd.join(JOINING_AT_ONCE);
        millis_since(began)
    });
    let (moves, comments) = singles.split_at(SINGLES);
    [median(moves), median(comments), burst, joining, rejoining, with_a_view, each, idle / 1024.0]
}

/// What each of the hub's spectators has made of its messages. Those who were sent the same share the work.
struct Screens {
    distinct: Vec<Screen>,
    of_spectator: Vec<usize>,
}

impl Screens {
    fn of(size: usize) -> Self {
        Self { distinct: vec![Screen::default()], of_spectator: vec![0; size] }
    }

    fn read(&mut self, crowd: &mut Crowd, server: &Server) {
        let mut known = HashMap::new();
        crowd.empty(|spectator, text| {
            if let Server::Hub { .. } = server {
                let before = self.of_spectator[spectator];
                self.of_spectator[spectator] = *known.entry((before, text.to_vec())).or_insert_with(|| {
                    let mut screen = self.distinct[before].clone();
                    screen.take(&serde_json::from_slice(text).unwrap());
                    self.distinct.push(screen);
                    self.distinct.len() - 1
                });
            }
        });
    }

    fn check(&self, server: &Server, steps: &[Step]) {
        let Server::Hub { hub, game } = server else { return };
        let state = hub.with_token(None).state(game);
        let told = |step: &Step| serde_json::from_str::<serde_json::Value>(&step.message).unwrap()["lines"].take();
        let lines: Vec<_> = steps.iter().flat_map(|step| told(step).as_array().unwrap().clone()).collect();
        let words = |lines: &[serde_json::Value]| {
            Vec::from_iter(lines.iter().map(|line| format!("{} {}", line["seq"], line["text"])))
        };
        for screen in
            std::collections::BTreeSet::from_iter(&self.of_spectator).into_iter().map(|&it| &self.distinct[it])
        {
            assert_eq!(screen.state, state);
            assert!(words(&screen.lines).ends_with(&words(&lines)));
        }
    }
}

fn report(contenders: &[Contender], results: &[Vec<Round>]) {
    let row = |name: &str, rounds: &[Round], decimals: Option<usize>| {
        let column = |column: usize| Vec::from_iter(rounds.iter().map(|round| round[column]));
        let cells = (0..COLUMNS.len()).map(|index| spread(&column(index), decimals.unwrap_or(COLUMNS[index].1)));
        println!("| {name} | {} |", Vec::from_iter(cells).join(" | "));
    };
    println!("\n| Server | {} |\n|{}", COLUMNS.map(|(title, _)| title).join(" | "), " --- |".repeat(COLUMNS.len() + 1));
    contenders.iter().zip(results).for_each(|(contender, rounds)| row(contender.name(), rounds, None));

    let of = |wanted: fn(&Contender) -> bool| {
        contenders.iter().zip(results).filter(move |(it, _)| wanted(it)).map(|(_, rounds)| rounds)
    };
    let Some(ours) = of(|it| *it == Contender::Adjudicator).next() else { return };
    let best = |round: usize, column: usize| {
        of(|it| matches!(it, Contender::Nchan { .. })).map(|rounds| rounds[round][column]).fold(f64::NAN, f64::min)
    };
    let ratios = |round: usize| std::array::from_fn(|column| ours[round][column] / best(round, column));
    row("Adjudicator ÷ Nchan’s best in that round", &Vec::from_iter((0..ours.len()).map(ratios)), Some(3));
}
