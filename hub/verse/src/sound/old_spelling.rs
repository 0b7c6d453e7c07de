//! Spellings that the dictionary does not use: early modern ones, such as "justifie", and British ones.

use super::Lookup;
use super::phone::Pronunciation;

/// Each old ending with its modern form.
const ENDINGS: [(&str, &str); 15] = [
    ("ie", "y"),
    ("ie", "ey"),
    ("e", ""),
    ("es", "s"),
    ("l", "ll"),
    ("s", "ss"),
    ("ick", "ic"),
    ("re", "er"),
    ("res", "ers"),
    ("red", "ered"),
    ("d", "ed"),
    ("t", "ed"),
    ("ce", "se"),
    ("se", "ce"),
    ("", "e"),
];

/// Letters that change anywhere in a word.
const LETTERS: [(&str, &str); 27] = [
    ("our", "or"),
    ("is", "iz"),
    ("y", "i"),
    ("i", "y"),
    ("ee", "ea"),
    ("ea", "ee"),
    ("ie", "ee"),
    ("ei", "ie"),
    ("ie", "ei"),
    ("eav", "eiv"),
    ("oa", "o"),
    ("ow", "ou"),
    ("ou", "ow"),
    ("oo", "o"),
    ("aun", "an"),
    ("ew", "ue"),
    ("ae", "e"),
    ("ck", "c"),
    ("el", "l"),
    ("in", "en"),
    ("im", "em"),
    ("en", "in"),
    ("u", "v"),
    ("v", "u"),
    ("c", "s"),
    ("s", "c"),
    ("z", "s"),
];

/// Consonants that old printers doubled or left single inconsistently.
const DOUBLED: &[u8] = b"bcdfglmnprst";

/// Pronounces the first known word that is one spelling change away.
pub fn modernised(word: &str, say: Lookup) -> Option<Vec<Pronunciation>> {
    let replaced = |at: usize, old: usize, new: &str| [&word[..at], new, &word[at + old..]].concat();
    let endings = ENDINGS.iter().filter_map(|(old, new)| Some([word.strip_suffix(old)?, new].concat()));
    let letters =
        LETTERS.iter().flat_map(|&(old, new)| word.match_indices(old).map(move |(at, _)| replaced(at, old.len(), new)));
    let doublings = word.as_bytes().windows(2).enumerate().filter(|(_, pair)| DOUBLED.contains(&pair[1])).filter_map(
        |(at, pair)| match pair[0] {
            before if before == pair[1] => Some(replaced(at, 1, "")),
            b'a' | b'e' | b'i' | b'o' | b'u' => Some(replaced(at + 1, 0, &word[at + 1..at + 2])),
            _ => None,
        },
    );
    endings.chain(doublings).chain(letters).filter(|modern| modern.len() > 2).find_map(|modern| say(&modern))
}
