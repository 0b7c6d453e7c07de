//! Keeps slurs and obscenities off the screens, whether they were said or misheard.

use std::collections::HashSet;
use std::sync::LazyLock;

use crate::vocabulary::{Vocabulary, words};

const GAP: &str = "…";
const ENDINGS: [&str; 7] = ["", "s", "es", "ed", "d", "ing", "z"];
/// These are barred inside any word, however the model spells the rest.
const STEMS: [&str; 7] = ["nigg", "fagg", "fuck", "cunt", "retard", "wank", "bitch"];

/// Without spaces, since the model may split one word or join two.
static BARRED: LazyLock<HashSet<String>> =
    LazyLock::new(|| include_str!("../data/barred.txt").lines().map(|line| line.replace(' ', "")).collect());
static PHRASES: LazyLock<HashSet<&str>> =
    LazyLock::new(|| include_str!("../data/barred.txt").lines().filter(|line| line.contains(' ')).collect());

fn is_barred(word: &str) -> bool {
    // A short one with any ending but an s is too often another word, such as "spiced".
    let is_form_of = |stem: &str| BARRED.contains(stem) && (stem.len() > 4 || ["", "s"].contains(&&word[stem.len()..]));
    ENDINGS.iter().filter_map(|ending| word.strip_suffix(ending)).any(is_form_of)
        || STEMS.iter().any(|stem| word.contains(stem))
}

/// A word of the vocabulary is spared: it is somebody's name, and on the screens already.
pub fn without_barred(text: &str, vocabulary: &Vocabulary) -> String {
    let mut pieces: Vec<&str> = text.split_whitespace().collect();
    let plain: Vec<Vec<String>> = pieces.iter().map(|piece| words(piece).collect()).collect();
    for (at, parts) in plain.iter().enumerate() {
        let is_bad = |word: &String| is_barred(word) && !vocabulary.has(word);
        if parts.iter().any(is_bad) || (!pieces[at].contains(['\'', '’']) && is_bad(&parts.concat())) {
            pieces[at] = GAP;
        }
        for end in at + 2..=plain.len().min(at + 4) {
            if PHRASES.contains(plain[at..end].concat().join(" ").as_str()) {
                pieces[at..end].fill(GAP);
            }
        }
    }
    pieces.dedup_by(|a, b| *a == GAP && *b == GAP);
    pieces.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cleaned(text: &str) -> String {
        without_barred(text, &Vocabulary::of(&["Dick Turpin"], |_| false))
    }

    #[test]
    fn no_listed_word_or_phrase_gets_through_in_any_case_or_punctuation() {
        for words in include_str!("../data/barred.txt").lines().filter(|words| *words != "dick") {
            for heard in [words.to_owned(), format!("“{}!”", words.to_uppercase()), words.replace(' ', "-")] {
                assert_eq!(cleaned(&format!("one {heard} two")), "one … two", "{heard}");
            }
        }
    }

    #[test]
    fn nor_do_their_plurals_and_possessives() {
        assert_eq!(cleaned("Pay two rapes to the wop's retardation"), "Pay two … to the …");
    }

    #[test]
    fn the_games_words_and_the_players_names_do() {
        let text =
            "Dick and Kumquat attack, so we'll kill the loser's spiced bananas, and who're they to murder a grape?";
        assert_eq!(cleaned(text), text);
    }
}
