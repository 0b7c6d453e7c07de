#![cfg(test)]

use adjudicator_verse::{rhymes, rhymes_for};

/// Each pair is written "first/second", and is tried both ways round.
#[track_caller]
fn assert_pairs(expected: bool, pairs: &str) {
    let is_wrong = |pair: &&str| {
        let (first, second) = pair.split_once('/').unwrap();
        rhymes(first, second) != expected || rhymes(second, first) != expected
    };
    assert_eq!(pairs.split_whitespace().filter(is_wrong).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn words_rhyme_by_sound_from_the_last_stress() {
    assert_pairs(true, "love/dove day/weigh nation/station fire/higher hour/flower Night,/WHITE! sight/cite");
}

#[test]
fn a_shared_vowel_or_a_shared_slack_ending_is_no_rhyme() {
    assert_pairs(false, "time/mine cat/cut bad/bed love/leave day/die cough/though orange/door sun/moan cat/cats");
    assert_pairs(
        false,
        "running/jumping happy/silly water/winter nation/passion table/little happy/tree opened/dead happy/puppy days/place",
    );
}

#[test]
fn eye_rhymes_and_old_rhymes_count() {
    assert_pairs(
        true,
        "love/prove gone/alone blood/good come/doom past/waste feast/guest tongue/wrong year/where word/afford desert/part",
    );
}

#[test]
fn a_slack_ending_rhymes_where_the_beat_can_fall_on_it() {
    assert_pairs(true, "memory/die memory/thee ornament/content pilgrimage/age banishèd/dead");
}

#[test]
fn old_endings_and_unknown_words_rhyme() {
    assert_pairs(true, "viewest/renewest rais’d/praised o'er/more grow'st/ow'st belovèd/provèd blorp/warp snight/kite");
}

#[test]
fn a_word_with_two_readings_rhymes_with_either() {
    assert_pairs(true, "wound/found wound/tuned tear/fear tear/fair");
}

#[test]
fn nothing_rhymes_with_itself_or_with_nothing() {
    assert_pairs(false, "love/Love love/ / 🎭/🎭 дом/том");
}

#[test]
fn a_card_rhymes_on_its_last_word_and_not_on_its_note() {
    assert!(rhymes("wound (as a spring)", "holy ground"));
    assert!(!rhymes("wound (as a spring)", "king"));
}

#[test]
fn offers_are_everyday_words_that_rhyme() {
    let offers = rhymes_for("Night", 12);
    assert_eq!(offers.len(), 12);
    assert!(offers.contains(&"light".to_owned()) && offers.iter().all(|offer| rhymes("night", offer)), "{offers:?}");
}

#[test]
fn names_coarse_words_and_eye_rhymes_are_not_offered() {
    for (word, unwanted) in
        [("night", "dwight"), ("luck", "fuck"), ("more", "whore"), ("love", "prove"), ("love", "love")]
    {
        let offers = rhymes_for(word, usize::MAX);
        assert!(!offers.is_empty() && !offers.contains(&unwanted.to_owned()), "{offers:?}");
    }
}

#[test]
fn words_that_a_code_of_conduct_would_bar_are_not_offered_in_any_form() {
    let barred = [
        ("grave", "enslave"),
        ("saved", "slaved"),
        ("bravery", "slavery"),
        ("scarlet", "harlot"),
        ("pepper", "leper"),
        ("gentle", "oriental"),
        ("hoped", "groped"),
        ("testing", "molesting"),
        ("trust", "lust"),
    ];
    for (word, unwanted) in barred {
        assert!(!rhymes_for(word, usize::MAX).contains(&unwanted.to_owned()), "{unwanted}");
    }
    assert!(rhymes("grave", "enslave"), "a poet's own word is still heard");
}

#[test]
fn a_word_without_rhymes_gets_no_offers() {
    assert!(rhymes_for("month", 5).is_empty());
    assert!(rhymes_for("", 5).is_empty());
}
