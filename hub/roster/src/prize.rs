//! Prizes from pre-games, as numbers and as words.

use adjudicator_types::PrizeKind;
use unicode_normalization::UnicodeNormalization;

use super::sheet::words;

const COUNT_LIMIT: u16 = 999;
const NUMBERS: [&str; 11] = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

pub(super) fn kind_called(word: &str, kinds: &[PrizeKind]) -> Option<&'static str> {
    let is_called = |name: &&str| name.trim_end_matches('s') == word.trim_end_matches('s');
    kinds.iter().find(|kind| is_called(&kind.key) || kind.also.iter().any(is_called)).map(|kind| kind.key)
}

fn means_nothing(cell: &str) -> bool {
    ["", "none", "no", "nil", "na", "null"].contains(&words(cell).concat().as_str()) && !cell.contains('?')
}

pub(super) fn count(cell: &str) -> Result<u16, String> {
    if means_nothing(cell) {
        return Ok(0);
    }
    let plain: String = cell.nfkc().collect::<String>().to_lowercase();
    let plain = plain.trim_start_matches(['+', '\'']);
    // "2.0" is two, but "2.000" may be two thousand.
    let whole = [".0", ",0", ".00", ",00"].iter().find_map(|zeros| plain.strip_suffix(zeros)).unwrap_or(plain);
    let scientific = plain.parse::<f64>().ok().filter(|_| plain.contains('e')).map(|number| number.to_string());
    let in_words = || (0..).zip(NUMBERS).find(|(_, name)| *name == whole).map(|(count, _)| count);
    let count = scientific.as_deref().unwrap_or(whole).parse().ok().or_else(in_words);
    count
        .filter(|count| *count <= COUNT_LIMIT)
        .ok_or_else(|| format!("“{cell}” is not a whole number from 0 to {COUNT_LIMIT}"))
}

pub(super) fn in_words(cell: &str, kinds: &[PrizeKind]) -> Result<Vec<(&'static str, u16)>, String> {
    if means_nothing(cell) {
        return Ok(vec![]);
    }
    let item = |item: &str| {
        let parts: Vec<_> = item.split_whitespace().filter(|part| !["x", "×", "extra"].contains(part)).collect();
        match parts[..] {
            [thing] | ["a" | "an", thing] => Some((kind_called(thing, kinds).filter(|_| !thing.ends_with('s'))?, 1)),
            [number, thing] => Some((kind_called(thing, kinds)?, count(number).ok()?)),
            _ => None,
        }
    };
    let listed = cell.to_lowercase().replace(" and ", ",");
    let items = listed.trim_end_matches('.').split([',', ';', '&', '+']).filter(|item| !item.trim().is_empty());
    let example = kinds.first().map_or("", |kind| kind.key);
    items
        .map(item)
        .collect::<Option<_>>()
        .ok_or_else(|| format!("the prize “{cell}” is not understood. Write such as “2 {example}”"))
}
