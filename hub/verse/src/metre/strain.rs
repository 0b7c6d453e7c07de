//! What each liberty costs a line.

pub type Strain = u32;

/// The most that a line may take and still fit.
pub const BUDGET: Strain = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Liberty {
    /// The dictionary gives the word another length too: "fi-er".
    OtherLength,
    /// Two vowels run together: "hideous", "power", "being".
    Glide,
    /// A vowel drops before r, l or n: "prisoner".
    Syncope,
    /// A last syllable is swallowed: "heaven", "spirit", "makest".
    Swallowed,
    /// Any other slack syllable drops: "innocent".
    Slur,
    /// "the" runs into a vowel.
    ElidedArticle,
    /// Another word runs into a vowel: "many a", "to advance".
    ElidedVowel,
    /// Two little words are said as one: "I am", "thou art".
    Contraction,
    /// "lovèd", without its accent.
    SoundedEd,
    /// A syllable is drawn out into two: "na-ti-on".
    DrawnOut,
    /// A word that had to be guessed is stressed elsewhere.
    OtherGuess,
    /// A word that had to be guessed has one more syllable.
    LongerGuess,

    /// A beat falls on "the".
    BeatOnArticle,
    /// A beat falls on "of".
    BeatOnLeaning,
    /// A beat falls on "it".
    BeatOnLight,
    /// A beat falls on the last syllable of "memory".
    BeatOnSlack,
    /// A beat falls on "thee".
    BeatOnPliant,
    /// Added when no stress follows a beat on "the", as one does in "of the wide world".
    UnansweredArticle,
    /// Two beats running have no stress.
    Lapse,
    /// A pronoun takes the beat from a stressed word: "when I praise thee".
    Contrast,
    /// A word such as "all" outweighs the beat after it.
    SlightInversion,
    /// The line opens with a trochee.
    OpeningInversion,
    /// A later phrase opens with a trochee.
    InversionAfterPause,
    /// A trochee of two words comes in mid-phrase, after a stress.
    InversionAfterStress,
    /// The same after a slack syllable, where the stress stands out more.
    InversionAfterSlack,
    /// A trochee within one word comes in mid-phrase, after a stress.
    WordInversion,
    /// The same after a slack syllable.
    WordInversionAfterSlack,
    /// Added when an inversion follows another.
    RepeatedInversion,
    /// Added when an inversion falls in the second foot.
    EarlyInversion,
    /// Added when an inversion falls in the last foot.
    LastInversion,
    /// A stress gives way to the stronger one after it: "the extreme parts".
    Recession,
    /// The two stresses of a word such as "mankind" change places.
    TradedStress,
    /// A word's stress falls off the beat in any other way.
    Wrench,

    /// The last beat falls on a light word.
    LightEnd,
    /// The last beat falls on a slack syllable.
    SlackEnd,
    /// An eleventh, slack syllable.
    FeminineEnd,
    /// An eleventh syllable that is a word of its own, or has some stress.
    HeavyFeminineEnd,
}

impl Liberty {
    /// Fitted to the tuning texts that `docs/figures.md` lists.
    pub fn strain(self) -> Strain {
        match self {
            Self::OtherLength => 35,
            Self::Glide => 10,
            Self::Syncope => 35,
            Self::Swallowed => 5,
            Self::Slur => 85,
            Self::ElidedArticle => 40,
            Self::ElidedVowel => 60,
            Self::Contraction => 65,
            Self::SoundedEd => 45,
            Self::DrawnOut => 80,
            Self::OtherGuess => 5,
            Self::LongerGuess => 55,
            Self::BeatOnArticle => 50,
            Self::BeatOnLeaning => 5,
            Self::BeatOnLight => 20,
            Self::BeatOnSlack => 40,
            Self::BeatOnPliant => 10,
            Self::UnansweredArticle => 25,
            Self::Lapse => 5,
            Self::Contrast => 30,
            Self::InversionAfterPause => 20,
            Self::SlightInversion => 25,
            Self::OpeningInversion => 25,
            Self::InversionAfterStress => 55,
            Self::InversionAfterSlack => 95,
            Self::WordInversion => 80,
            Self::WordInversionAfterSlack => 100,
            Self::RepeatedInversion => 40,
            Self::EarlyInversion => 35,
            Self::LastInversion => 60,
            Self::Recession => 55,
            Self::TradedStress => 60,
            Self::Wrench => 105,

            Self::LightEnd => 70,
            Self::SlackEnd => 45,
            Self::FeminineEnd => 25,
            Self::HeavyFeminineEnd => 35,
        }
    }
}
