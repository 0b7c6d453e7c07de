//! Reads each JPEG that is named, and prints its tags and the time that one core takes over it.

use std::time::Instant;

use adjudicator_markers::{Detector, read_labels};

const ROUNDS: usize = 9;

fn main() -> anyhow::Result<()> {
    let mut detector = Detector::new()?;
    for file in std::env::args().skip(1).filter(|argument| !argument.starts_with("--")) {
        let (jpeg, mut times, mut found) = (std::fs::read(&file)?, vec![], Default::default());
        for _ in 0..ROUNDS {
            let began = Instant::now();
            let tags = detector.tags(&jpeg)?;
            found = (tags.len(), read_labels(&tags).len());
            times.push(began.elapsed());
        }
        times.sort();
        println!("{file}: {} tags and {} labels in {:.0?}", found.0, found.1, times[ROUNDS / 2]);
    }
    Ok(())
}
