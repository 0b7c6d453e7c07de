//! The words of grammar, whose stress comes from their place in the line. A dictionary stresses them all.

/// From the lightest to the heaviest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LittleWord {
    Article,
    /// Leans on the word that follows, so it seldom ends a line.
    Leaning,
    /// Seldom stressed, such as "it" or "was".
    Light,
    /// Unstressed, but can take a beat or a rhyme, such as "thee" or "be".
    Pliant,
    /// As often stressed as not.
    Middling,
}

pub fn little_word(word: &str) -> Option<LittleWord> {
    Some(match word {
        "a" | "an" | "the" | "th" => LittleWord::Article,

        "and" | "as" | "at" | "but" | "for" | "from" | "if" | "its" | "my" | "nor" | "of" | "or" | "our" | "than"
        | "their" | "thir" | "thy" | "to" | "with" | "your" | "tis" | "twas" | "twere" | "twill" | "twould" | "t" => {
            LittleWord::Leaning
        }

        "am" | "been" | "can" | "canst" | "could" | "couldst" | "did" | "didst" | "does" | "dost" | "doth" | "em"
        | "had" | "hadst" | "has" | "hast" | "hath" | "have" | "he'd" | "he'll" | "he's" | "his" | "i'd" | "i'll"
        | "i'm" | "i've" | "in" | "is" | "it" | "it's" | "mayst" | "must" | "shall" | "shalt" | "she'd" | "she'll"
        | "she's" | "should" | "shouldst" | "that" | "that's" | "them" | "there's" | "they" | "they'd" | "they'll"
        | "they're" | "they've" | "til" | "till" | "was" | "wast" | "we" | "we'd" | "we'll" | "we're" | "we've"
        | "wee" | "wert" | "when" | "which" | "who" | "who'd" | "who's" | "whom" | "whose" | "wilt" | "would"
        | "wouldst" | "ye" | "you'd" | "you'll" | "you're" | "you've" => LittleWord::Light,

        "are" | "art" | "be" | "bee" | "by" | "do" | "he" | "hee" | "her" | "him" | "i" | "may" | "me" | "mee"
        | "might" | "mine" | "on" | "she" | "shee" | "thee" | "thine" | "thou" | "us" | "were" | "will" | "you" => {
            LittleWord::Pliant
        }

        "ah" | "all" | "both" | "can't" | "don't" | "down" | "each" | "e'en" | "e'er" | "ere" | "hence" | "here"
        | "how" | "less" | "lest" | "let" | "let's" | "like" | "more" | "most" | "much" | "ne'er" | "no" | "none"
        | "not" | "now" | "o" | "o'er" | "off" | "oft" | "oh" | "once" | "one" | "out" | "own" | "since" | "so"
        | "some" | "still" | "such" | "then" | "thence" | "there" | "these" | "this" | "tho" | "those" | "though"
        | "thro" | "through" | "thus" | "too" | "twixt" | "gainst" | "mid" | "midst" | "up" | "what" | "what's"
        | "whence" | "where" | "while" | "whilst" | "why" | "won't" | "yet" => LittleWord::Middling,

        _ => return None,
    })
}

/// A word of grammar with two syllables, whose stress is slight enough to fall anywhere.
pub fn is_loosely_stressed(word: &str) -> bool {
    matches!(
        word,
        "against"
            | "among"
            | "amongst"
            | "before"
            | "between"
            | "cannot"
            | "into"
            | "onto"
            | "therefore"
            | "thereby"
            | "therein"
            | "thereof"
            | "throughout"
            | "until"
            | "unto"
            | "upon"
            | "whereby"
            | "wherefore"
            | "wherein"
            | "whereof"
            | "whereon"
            | "whereto"
            | "wherewith"
            | "within"
            | "without"
            | "towards"
            | "toward"
            | "maybe"
    )
}
