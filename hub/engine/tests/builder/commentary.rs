//! Listens to a game's automatic commentary, and holds it to the log.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use adjudicator_engine::show::{Remark, Story};

use super::{Scene, Value, grammar, json};

pub const NAMES: [&str; 10] =
    ["Abelard", "Brunhild", "Cosimo", "Drusilla", "Ezekiel", "Fenella", "Gawain", "Hypatia", "Isidore", "Jocasta"];
const ORDINALS: [&str; 9] = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"];

pub fn named_players(count: usize) -> Value {
    NAMES[..count].iter().map(|name| json!({"name": name})).collect()
}

pub fn name_of(seat: &Value) -> String {
    NAMES[seat.as_str().unwrap()[1..].parse::<usize>().unwrap() - 1].into()
}

pub fn nth(number: usize) -> String {
    let suffix = if (11..=13).contains(&(number % 100)) { 0 } else { number % 10 };
    ORDINALS
        .get(number - 1)
        .map_or_else(|| format!("{number}{}", ["th", "st", "nd", "rd"].get(suffix).unwrap_or(&"th")), |it| (*it).into())
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// Its players' names, its numbers and its territories' labels.
fn claims(text: &str) -> BTreeSet<&str> {
    words(text).filter(|word| NAMES.contains(word) || word.contains(|c: char| c.is_ascii_digit())).collect()
}

/// The lines under a heading of the grammar's source.
fn lines_under(heading: &str) -> &'static [String] {
    static LINES: LazyLock<BTreeMap<String, Vec<String>>> = LazyLock::new(|| {
        let section = |text: &str| {
            let (heading, lines) = text.split_once("]\n")?;
            let lines = lines.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
            Some((heading.to_owned(), lines.map(str::to_lowercase).collect()))
        };
        grammar().built_in_source.split("\n[").skip(1).filter_map(section).collect()
    });
    &LINES[heading]
}

/// Whether a line could have given these words, with anything for its facts.
fn could_give(line: &str, text: &str) -> bool {
    let Some(at) = line.find(['{', '<']) else { return line == text };
    let Some(text) = text.strip_prefix(&line[..at]) else { return false };
    let (name, rest) = line[at + 1..].split_once(['}', '>']).unwrap();
    match line[at..].starts_with('<') {
        true => lines_under(name).iter().any(|item| could_give(&format!("{item}{rest}"), text)),
        false => (1..=text.len()).filter_map(|end| text.get(end..)).any(|text| could_give(rest, text)),
    }
}

/// Finds the line behind each sentence from its words alone, and fails if one is used twice. Gives how many were used.
pub fn count_patterns<'a>(remarks: impl IntoIterator<Item = &'a Remark>) -> usize {
    let mut used = BTreeSet::new();
    for remark in remarks {
        // A quoted question does not end a sentence.
        let text = remark.text.to_lowercase().replace("?”", "⁇");
        for sentence in text.split_inclusive(['.', '?', '!']).map(|it| it.trim().replace('⁇', "?”")) {
            let lines = [remark.topic, "aside", "premise"].into_iter().flat_map(lines_under);
            let line = lines.filter(|line| could_give(line, &sentence)).max_by_key(|line| line.len());
            let line = line.unwrap_or_else(|| panic!("“{sentence}” is from no line"));
            assert!(used.insert(line), "“{line}” is used twice");
        }
    }
    used.len()
}

/// What the log shows a remark should say: its facts in the order of its talking point, and any others that it may use.
#[derive(Default)]
pub struct Truth(pub Vec<String>, pub Vec<String>);

#[derive(Default)]
pub struct Transcript {
    story: Story,
    /// Every event so far.
    pub events: Vec<Value>,
    pub topics: BTreeMap<&'static str, usize>,
}

impl Transcript {
    /// To be called after each entry. `truths` gives each thing that a remark could rightly be about.
    pub fn hear(&mut self, scene: &Scene, truths: impl Fn(&Remark, &[Value], usize) -> Vec<Truth>) {
        let (heard, first_new) = (self.story.points.len(), self.events.len());
        for entry in scene.game.entries().skip(self.story.seq.0 as usize) {
            self.events.extend(serde_json::from_str::<Vec<Value>>(entry.events.get()).unwrap());
        }
        self.story = scene.game.story(Some(&self.story), &grammar(), &Default::default());
        for remark in self.story.points.iter().skip(heard) {
            let holds = |Truth(facts, extras): &Truth| {
                let mut rest = &*remark.point;
                let is_in_order =
                    facts.iter().all(|fact| rest.split_once(fact).map(|(_, after)| rest = after).is_some());
                let (facts, all) = (facts.join(" "), [&facts[..], extras].concat().join(" "));
                let ordinals = words(&remark.text).filter(|word| ORDINALS[1..].contains(word));
                is_in_order
                    && claims(&remark.point) == claims(&facts)
                    && claims(&remark.text).is_subset(&claims(&all))
                    && ordinals.into_iter().all(|word| all.contains(word))
            };
            assert!(truths(remark, &self.events, first_new).iter().any(holds), "{remark:?} is not in the log");
            *self.topics.entry(remark.topic).or_default() += 1;
        }
    }

    /// Told in one go, the story must be the same. It must use no line twice.
    pub fn finish(self, scene: &Scene) -> BTreeMap<&'static str, usize> {
        assert_eq!(scene.game.story(None, &grammar(), &Default::default()).remarks, self.story.remarks);
        count_patterns(&self.story.remarks);
        self.topics
    }
}

/// Plays the games, and counts their remarks by topic.
pub fn listen_to(games: u64, play: impl Fn(u64) -> BTreeMap<&'static str, usize>) -> BTreeMap<&'static str, usize> {
    let mut topics = BTreeMap::new();
    (0..games).flat_map(play).for_each(|(topic, count)| *topics.entry(topic).or_default() += count);
    println!("{games} games, {} remarks: {topics:?}", topics.values().sum::<usize>());
    topics
}
