//! Rhymes that are not true today, but that a sonnet may use.

use super::tail::{Ending, Tail};
use super::written::{is_vowel_letter, slack_letter, written_tail};
use crate::sound::Sound::{self, *};

/// Vowels that once rhymed, each pair with the sounds after which the custom survives.
const OLD_RHYMES: &[(Sound, Sound, &[&[Sound]])] = &[
    (AH, UW, &[&[V], &[N], &[D]]),
    (AH, OW, &[&[V], &[M], &[N]]),
    (AA, OW, &[&[N], &[S, T], &[TH], &[T]]),
    (AO, OW, &[&[N], &[S, T], &[TH], &[D]]),
    (AH, AO, &[&[N], &[NG]]),
    (AH, AA, &[&[N], &[NG]]),
    (UH, AH, &[&[D], &[L]]),
    (UH, UW, &[&[D], &[T], &[L]]),
    (AE, EY, &[&[S, T], &[V]]),
    (EH, IY, &[&[S, T], &[TH], &[V, AH, N], &[V, ER], &[V, N]]),
    (EH, IH, &[&[R], &[V, AH, N], &[V, N]]),
    (IH, AY, &[&[V], &[N, D]]),
    (UH, AO, &[&[R]]),
    (ER, AO, &[&[R], &[R, N], &[R, S], &[R, TH]]),
    (UW, OW, &[&[Z]]),
    (AA, AO, &[&[R]]),
    (AE, AA, &[&[S], &[Z], &[N], &[N, T]]),
];

pub fn allows(first: &Ending, second: &Ending) -> bool {
    on_stresses(first, second) || on_lifted(first, second) || on_lifted(second, first) || on_both_lifted(first, second)
}

/// Eye rhymes, and rhymes that the language has moved on from: "love" and "prove".
fn on_stresses(first: &Ending, second: &Ending) -> bool {
    let written = (written_tail(&first.spelling), written_tail(&second.spelling));
    // "son" once rhymed with "gone", where "sun" seldom did.
    let same_letter = written.0.bytes().next() == written.1.bytes().next();
    let written_vowels = written.0.split(|letter| !is_vowel_letter(letter)).filter(|group| !group.is_empty()).count();
    any_pair(&first.tails, &second.tails, |one, other| {
        // The y of "happy" and "puppy" is not enough: the stressed vowel must look alike too.
        let look_alike =
            written.0 == written.1 && written_vowels > one.rest.iter().filter(|sound| sound.is_vowel()).count();
        let (one, other) = (with_plain_r(one), with_plain_r(other));
        // "is" rhymes with "this", and "lose" with "dose", but "days" not with "place".
        let voicing_is_slight =
            look_alike || [one.vowel, other.vowel].iter().all(|vowel| matches!(vowel, IH | AE | AA));
        let closes_alike = one.rest == other.rest || voicing_is_slight && same_but_for_voicing(&one, &other);
        closes_alike && (look_alike || are_merged(&one, &other) || same_letter && once_rhymed(&one, &other))
    })
}

/// The first word's unstressed ending takes a beat, and rhymes with the second word: "memory" and "die".
fn on_lifted(first: &Ending, second: &Ending) -> bool {
    let look_alike = written_tail(&first.spelling) == written_tail(&second.spelling);
    any_pair(&first.lifted, &second.tails, |slack, tail| {
        slack.rest == tail.rest && (look_alike || lifts_to(slack, &first.spelling, tail.vowel))
    })
}

/// Both words' unstressed endings take a beat: "memory" and "eternity".
fn on_both_lifted(first: &Ending, second: &Ending) -> bool {
    any_pair(&first.lifted, &second.lifted, |one, other| {
        let is_slack = |tail: &Tail| matches!(tail.vowel, AH | IH);
        one.rest == other.rest && (one.vowel == other.vowel || is_slack(one) && is_slack(other))
    })
}

fn any_pair(first: &[Tail], second: &[Tail], test: impl Fn(&Tail, &Tail) -> bool) -> bool {
    first.iter().any(|one| second.iter().any(|other| test(one, other)))
}

/// The dictionary's "word" has no r to compare with that of "afford".
fn with_plain_r(tail: &Tail) -> Tail {
    let r = (tail.vowel == ER).then_some(R);
    Tail { vowel: tail.vowel, rest: r.into_iter().chain(tail.rest.iter().copied()).collect() }
}

fn same_but_for_voicing(one: &Tail, other: &Tail) -> bool {
    let unvoiced = |&sound: &Sound| match sound {
        Z => S,
        DH => TH,
        _ => sound,
    };
    one.rest.iter().map(unvoiced).eq(other.rest.iter().map(unvoiced))
}

/// The vowels are one for some speakers, however spelled: "cot" and "caught" today, "dumb" and "tomb" of old.
fn are_merged(one: &Tail, other: &Tail) -> bool {
    match (one.vowel, other.vowel) {
        (AA, AO) | (AO, AA) => one.rest.first() != Some(&R),
        (ER, AA) | (AA, ER) => one.rest.starts_with(&[R, T]),
        (AH, UW) | (UW, AH) => one.rest == [M],
        (AH, AO) | (AO, AH) => one.rest == [NG],
        (left, right) => left == right,
    }
}

fn once_rhymed(one: &Tail, other: &Tail) -> bool {
    let are = |left, right| (one.vowel, other.vowel) == (left, right) || (one.vowel, other.vowel) == (right, left);
    let uninflected = match one.rest.split_last() {
        Some((S | Z | D, stem)) => stem,
        _ => &one.rest,
    };
    OLD_RHYMES.iter().any(|&(left, right, closes)| {
        are(left, right) && closes.iter().any(|&close| close == one.rest || close == uninflected)
    })
}

/// Whether a slack syllable takes this vowel when the beat falls on it. Its spelling is the guide.
fn lifts_to(slack: &Tail, spelling: &str, vowel: Sound) -> bool {
    match (slack.vowel, slack_letter(spelling)) {
        (IY, _) => matches!(vowel, IY | AY),
        (AH | IH, Some(b'a')) => matches!(vowel, AE | EY | AA | AO),
        (AH | IH, Some(b'e')) => vowel == EH,
        (AH | IH, Some(b'i')) => matches!(vowel, IH | AY),
        (AH | IH, Some(b'o' | b'u')) => matches!(vowel, AH | AA | AO | OW),
        _ => vowel == slack.vowel,
    }
}
