//! The words that bots use. The people are made up.

use crate::pitch::CellRole::{self, *};

pub const PLAYERS: [&str; 5] = ["Bot Aleph", "Bot Beth", "Bot Gimel", "Bot Daleth", "Bot Zayin"];

/// A name, a role, a desire and two poles.
pub const CHARACTERS: [(&str, CellRole, &str, &str, &str); 8] = [
    ("Sabeth Oum", Diplomat, "To be believed, just once", "Candour", "Charm"),
    ("Harl Dekker", Mercenary, "To fight for something that deserves it", "Soldier", "Penitent"),
    ("Ikthessa", LocalRecruit, "To belong somewhere", "Homeland", "Utopia"),
    ("Joreth Vey", Handler, "To lose nobody else", "Protector", "Puppeteer"),
    ("Maudra Tsen", Doctor, "To be forgiven", "Healer", "Poisoner"),
    ("Nevvit Aske", FieldAgent, "To be known", "Mask", "Face"),
    ("Orsolo Prade", Strategist, "To be right in the end", "The plan", "The people"),
    ("Wennow Fau", Attache, "To matter to the living", "Duty", "Wonder"),
];

pub const WANTS: [(&str, &str); 11] = [
    ("Respect", "I have seen you run"),
    ("An apology", "I would do it again"),
    ("To be trusted", "You lie too well"),
    ("To be let go", "You are all I have left"),
    ("The truth about the bridge", "It would finish you"),
    ("Love", "I was ordered to make you feel that"),
    ("To be needed", "I swore never to need anybody"),
    ("Approval", "You remind me of myself"),
    ("Forgiveness", "They were my friends"),
    ("To be treated as an equal", "You will be dead in forty years"),
    ("A promise to stay", "I have asked for my recall"),
];

pub const PASTS: [&str; 8] = [
    "We blew the bridge at Ossuk, and it was not empty.",
    "We were married for a winter, as cover, and one of us forgot.",
    "We left an informer behind at the salt mines.",
    "We shared a cell for nineteen days, and one of us talked.",
    "We gave a tyrant thirty more years, on orders.",
    "We found the relic, and left it out of the report.",
    "We bet a life at the Games, and won.",
    "We buried a friend whose backup had failed.",
];

/// In the order of the prompts.
pub const ANSWERS: [&str; 9] = [
    "None. We pass for a family of spice merchants.",
    "Debts outlive the debtor: the dead are woken to work them off.",
    "The Long Hunt, where the quarry is chosen by lottery.",
    "Not yet. Give them the relic and fifty years.",
    "A ring under the polar ice that once moved stars.",
    "The relic notices Minds, so the ship waits nine days away.",
    "Break the blue teapot, and be on the roof nine days later.",
    "One knife missile, disguised as a letter opener.",
    "Sixty years, and a chain of bath houses.",
];

pub const SHIP: &str = "Conspicuous Absence Of Tact";

pub const RECURRING: [(&str, &str); 2] = [
    ("Empress Vorukka", "Ninety years old, and looks thirty, thanks to us."),
    ("Spymaster Thulekh", "Knows, and has told nobody."),
];

pub const DRAMAS: [(&str, &str); 8] = [
    ("The bath house, after closing", "Somebody has packed a bag."),
    ("A box at the Long Hunt", "Below them, the quarry is given a head start."),
    ("The roof, in the rain", "The ship should have answered by now."),
    ("The Empress’s orchid house", "Every word is being overheard."),
    ("The kitchen of the safe house", "The blue teapot is on the table between them."),
    ("A night train to the pole", "There is one compartment, and eleven hours."),
    ("The Hall of Debtors", "A familiar face is among the woken."),
    ("The module, under the lake", "Nobody has slept."),
];

pub const JOBS: [(&str, &str); 4] = [
    ("The Ministry of Arrears", "Get the ledger of the dead out of the vault."),
    ("The polar dig", "Reach the ring before the Empire’s engineers."),
    ("The hunting grounds", "Lose the hounds, and keep the quarry alive."),
    ("The palace laundry", "Get a homing device into the Empress’s robes."),
];
