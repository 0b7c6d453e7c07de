//! What the bots have to say.

use adjudicator_engine::{Name, Prose, Verse};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_chacha::ChaCha8Rng;

use super::super::command::Command;
use super::super::figure::Figure::{self, *};
use super::super::state::{Courtier, Rhetoric};

pub const COURTIERS: [&str; 5] =
    ["Feather the Fool", "Friar Thimble", "Lady Inkhorn", "Captain Bombast", "Old Lord Ruff"];

/// Nine syllables each, so that any built-in word makes the tenth.
const LINES: [(&str, &[Figure]); 60] = [
    ("I lay before your Majesty my", &[]),
    ("Let lesser lords lament their lack of", &[Alliteration]),
    ("A thousand fleets could not outweigh your", &[Hyperbole]),
    ("My rival, like a magpie, hoards his", &[Metaphor]),
    ("The winter wind itself would beg for", &[Personification, Alliteration]),
    ("No gold, no gold could ever buy such", &[Repetition]),
    ("What fool would trade a kingdom for a", &[LiteraryAllusion]),
    ("The bold grow cold on hearing of your", &[InternalRhyme]),
    ("My honest friend, who never stole a", &[Irony]),
    ("By dark or dawn I think upon your", &[Opposition, Alliteration]),
    ("This very line goes limping to its", &[Metatext, Personification]),
    ("A hundred sails stand ready for the", &[Synecdoche]),
    ("When all is said and done, we need the", &[Cliche]),
    ("The ship of state has galloped past the", &[MixedMetaphor]),
    ("Your council is a kennel, mad for", &[Metaphor, Alliteration]),
    ("The candles bow, and whisper of your", &[Personification]),
    ("I ask for nothing, sovereign, but the", &[]),
    ("Proud princes plot and pray to have your", &[Alliteration]),
    ("The ocean is a puddle to my", &[Hyperbole, Metaphor]),
    ("Not Helen, high in Troy, had such a", &[LiteraryAllusion, Alliteration]),
    ("And so I say, and say again: the", &[Repetition]),
    ("The rich and poor alike demand the", &[Opposition]),
    ("How wise, my lord, to pawn our only", &[Irony]),
    ("My pen runs dry before it spells the", &[Metatext]),
    ("The crown has ears, and harkens for the", &[Synecdoche, Personification]),
    ("Through thick and thin I have pursued the", &[Cliche, Opposition]),
    ("A sly reply will never mend the", &[InternalRhyme]),
    ("Consider, if you will, the common", &[]),
    ("The bishop keeps a most impressive", &[Innuendo]),
    ("A grave affair, the sexton calls the", &[Pun]),
    ("Soft silver speeches seldom save the", &[Alliteration]),
    ("I would have crossed ten deserts for your", &[Hyperbole]),
    ("Ambition is a ladder to the", &[Metaphor]),
    ("The very stones are gossiping of", &[Personification]),
    ("And what is left, when we have spent the", &[]),
    ("Day after day they clamour for the", &[Repetition]),
    ("Poor Icarus flew lower than my", &[LiteraryAllusion, Hyperbole]),
    ("In peace or war, I shall defend the", &[Opposition]),
    ("We fight all night, and only for a", &[InternalRhyme]),
    ("I thank the duke, who kindly lost our", &[Irony]),
    ("Forgive a verse that stumbles on the", &[Metatext]),
    ("All hands are raised in favour of the", &[Synecdoche]),
    ("At last the tide has ripened into", &[MixedMetaphor]),
    ("It is as plain as day we want for", &[Cliche]),
    ("The treasury holds nothing but a", &[]),
    ("Brave banners blaze above the broken", &[Alliteration]),
    ("Your frown, a frost, has settled on the", &[Metaphor, Alliteration]),
    ("The moon herself is jealous of your", &[Personification, Hyperbole]),
    ("Beware the man who promises you", &[]),
    ("Too late, too late they come to seek the", &[Repetition]),
    ("The young are old before they win the", &[Opposition]),
    ("My lord makes light of every heavy", &[Pun, Opposition]),
    ("Let envy gnaw in secret at my", &[Personification]),
    ("So grant me, of your bounty, one small", &[]),
    ("The court, in short, is ruined by its", &[InternalRhyme]),
    ("Fair fortune favours those who seek the", &[Alliteration, Cliche]),
    ("Old Midas never fingered such a", &[LiteraryAllusion]),
    ("Your enemies are wolves about the", &[Metaphor]),
    ("I know the price, and still I choose the", &[]),
    ("Then let the heralds cry abroad the", &[]),
];

/// For the envoi, with a place for the word within.
const ENVOI_LINES: [&str; 3] =
    ["And so I leave my {}, and keep my", "For what is {} to one who has no", "Remember then the {}, and mind the"];

const MATTERS: [&str; 9] = [
    "The royal swans have declared for the enemy.",
    "An ambassador has arrived with an elephant, and a bill for it.",
    "The harvest has failed, except for the turnips.",
    "The fleet has been built, but not near any water.",
    "A comet has appeared, and the astrologers want a rise.",
    "The treasury has been counted, which did not take long.",
    "A pretender has landed, and is said to be better dressed.",
    "The north is in revolt over the spelling of its name.",
    "The palace is sinking at the rate of one stair a week.",
];

pub fn line(game: &Rhetoric, bot: &Courtier, rng: &mut ChaCha8Rng) -> Command {
    let scene = game.may_write_ahead(bot).unwrap_or(game.scene);
    let ending = game.ending(bot, scene, bot.lines_in(scene));
    let word = ending.word.or(ending.rhymes_with).unwrap_or_else(|| Name::known("crown"));
    let (start, claims) = match ending.within {
        Some(within) => (ENVOI_LINES[bot.lines_in(scene) % 3].replace("{}", within.as_str()), [].as_slice()),
        None => {
            // A few tries at a line that the table has not heard lately.
            let is_stale = |start: &str| {
                let heard = game
                    .courtiers
                    .iter()
                    .flat_map(|poet| poet.poem.iter().filter(|line| poet.id == bot.id || line.scene + 1 >= scene));
                heard.filter_map(|line| line.text.as_ref()).any(|text| text.as_str().starts_with(start))
            };
            let mut tries = (0..8).filter_map(|_| LINES.choose(rng));
            let (start, claims) = tries.find(|(start, _)| !is_stale(start)).unwrap_or(&LINES[0]);
            ((*start).to_owned(), *claims)
        }
    };
    Command::Write { text: Some(Verse::known(format!("{start} {word}"))), claims: Some(claims.to_vec()) }
}

pub fn matter(game: &Rhetoric, rng: &mut ChaCha8Rng) -> Option<Prose> {
    // Each scene of a sonnet has its own share, so that none comes twice.
    MATTERS.iter().skip(usize::from(game.scene) % 4).step_by(4).choose(rng).map(Prose::known)
}
