// Generated from the hub's types by: UPDATE_TYPES=1 cargo test --workspace --lib contract

export type Accepted = { seq: Seq, };

/**
 * Who gave a command.
 */
export type Actor = { role: Role, seat?: SeatId, 
/**
 * Absent for a button, a timer and the organiser's token file.
 */
device?: DeviceId, };

export type AddedPad = { id: PadSerial, };

export type AgentView = { seat: number, 
/**
 * The player's own.
 */
name: Name, 
/**
 * The character's, or until there is one the player's.
 */
called: string, title: string | null, away: boolean, sheet: LakkarCharacter, 
/**
 * What the sheet still lacks.
 */
gaps: Array<string>, hand: LakkarHand, };

/**
 * The player's latest move.
 */
export type Amendable = { from: TerritoryId, to: TerritoryId, took: Force, 
/**
 * The most that it could have taken.
 */
available: Force, };

export type Arrival = "applied" | "expected" | "checked-in";

export type Asked = { 
/**
 * What to show to whoever answers. It is null once this device can join.
 */
mark: string | null, };

export type Award = { title: string, winners: Array<Name>, 
/**
 * Such as "4 rules vetoed".
 */
reason: string, };

export type BackedChoice = { votes: number, id: string, label: string, seat?: SeatId, };

/**
 * A question about the setting.
 */
export type BackgroundPrompt = "contact" | "cruelty" | "pastime" | "threat" | "relic" | "isolation" | "rescue" | "support" | "network";

export type BackgroundView = { prompt: BackgroundPrompt, name: string, question: string, answer: Prose | null, };

export type BackupPlace = { folder: string, 
/**
 * What went wrong there.
 */
fault: string | null, };

export type BackupReport = { every_seconds: number, 
/**
 * How long ago this run of the hub last tried. A Pi's calendar may be wrong.
 */
age_seconds: number | null, 
/**
 * Where that snapshot went, the data folder first.
 */
places: Array<BackupPlace>, 
/**
 * Where older copies still hold redacted words, because they could not be rewritten.
 */
uncleaned: Array<BackupPlace>, sticks: Array<BackupStick>, };

export type BackupStick = { 
/**
 * Its label, or else its device's.
 */
name: string, 
/**
 * Where it is mounted. Null for a chosen one that is not plugged in.
 */
folder: string | null, 
/**
 * Null unless it is chosen.
 */
id: string | null, };

/**
 * Fruit of every sort.
 */
export type Basket = { grapes: number, peppers: number, infantry: number, cavalry: number, artillery: number, };

export type Battle = { attack: number, defence: number, 
/**
 * Null on a draw.
 */
winner: SeatId | null, 
/**
 * The unit that the winner loses.
 */
casualty: Piece | null, attacker: Side, defender: Side, };

/**
 * A battle before it is confirmed.
 */
export type BattlePreview = { 
/**
 * The rules that each side could invoke, or has.
 */
invocable: [Array<RuleNumber>, Array<RuleNumber>], 
/**
 * What the table should know first: a ban that is being overruled, or a rule that the sum leaves to them.
 */
reminders: Array<RuleNumber>, attack: number, defence: number, 
/**
 * Null on a draw.
 */
winner: SeatId | null, 
/**
 * The unit that the winner loses.
 */
casualty: Piece | null, attacker: Side, defender: Side, };

/**
 * A battle that a phone has asked for, waiting for an official.
 */
export type BattleRequest = { player: SeatId, from: TerritoryId, to: TerritoryId, forces: Forces | null, result: BattleResult | null, asked_at: Millis, };

export type BattleResult = "won" | "lost" | "drawn";

/**
 * A syllable of a scanned word.
 */
export type Beat = { 
/**
 * It is said with stress.
 */
stressed: boolean, 
/**
 * It goes against the metre, or runs over the end of the line. Never in a line that fits.
 */
stumbles: boolean, };

export type BenchEdge = { pin: number, 
/**
 * Low is pressed.
 */
low: boolean, 
/**
 * Microseconds after the request.
 */
after_us: number, };

export type BenchPad = { id: PadSerial, cable: PadCable, lit: boolean, 
/**
 * Its screen, as a sentence.
 */
showing: string, };

export type BenchPads = { pads: Array<BenchPad>, 
/**
 * It changes whenever the picture of their screens does.
 */
screens: string, };

export type BenchPanel = { condition: PanelCondition, activity: PanelActivity, full: number, fast: number, partial: number, 
/**
 * The latest hundred, oldest first.
 */
refreshes: Array<PanelRefresh>, 
/**
 * Whatever the driver has done that would harm or confuse a real panel.
 */
violations: Array<string>, };

export type BennyBoon = { "for": "drama" } | { "for": "procedural", token: ProceduralToken, } | { "for": "card" } | { "for": "next-call" } | { "for": "burn-drama", whose: SeatId, } | { "for": "burn-procedural", whose: SeatId, token: ProceduralToken, };

export type BennyTally = { player: SeatId, 
/**
 * The sum of the places that they were given, scaled to a full vote if ballots were missing.
 */
ranks: number, drama: number, 
/**
 * The one less the other. Lower is better.
 */
tally: number, benny: boolean, };

export type Bid = { player: SeatId, currency: Currency, amount: number, };

/**
 * The desk's part of every game's `state`.
 */
export type Billboard = { pinned: Pinned | null, 
/**
 * For a player, their own.
 */
premises?: Array<Premise>, };

export type Binding = { game: GameId | null, 
/**
 * The seat of each button, in order. Left out, button 1 is the first seat, and so on.
 */
seats?: Array<SeatId | null>, 
/**
 * The keys that serve as buttons. Left out of a request, each keeps its place at the table.
 */
keys?: Array<BoundKey>, 
/**
 * Whether the board may show the game while it is private. Left out of a request, it may if it is private now.
 */
show_private?: boolean, };

export type BinnedGame = { id: GameId, ruleset: string, title: Name, };

export type BoardHealth = { 
/**
 * Its make and size. Nothing, if the wiring has none.
 */
panel: string | null, state: BoardState, 
/**
 * Why it is not showing.
 */
cause: string | null, 
/**
 * The least time between refreshes in a game.
 */
rest_seconds: number, 
/**
 * The same, with no game.
 */
idle_seconds: number, 
/**
 * How many partial refreshes may come between full ones.
 */
partials: number, };

export type BoardState = "off" | "starting" | "showing" | "absent" | "faulty";

export type BookedPlayer = { person: PersonId | null, name: Name, pronouns: Name, 
/**
 * What went into their purse.
 */
prize: { [key in string]: number }, place: number | null, score: number | null, won: boolean, };

export type BookingFields = { kind?: BookingKind, title?: Name, 
/**
 * Such as 2026-08-16T15:00, or empty for none.
 */
time?: string, 
/**
 * Empty for the hall.
 */
room?: Name, 
/**
 * Empty for a game that is played without the hub.
 */
ruleset?: string, private?: boolean, size?: number, 
/**
 * For first place, second place and so on.
 */
prizes?: Array<{ [key in string]: number }>, };

/**
 * Chosen by whoever adds the booking, so that adding it twice makes one.
 */
export type BookingId = number;

export type BookingKind = "pre-game" | "heat" | "final" | "other";

export type BookingStage = "planned" | "called" | "playing" | "done";

export type BookingView = { id: BookingId, kind: BookingKind, title: Name, 
/**
 * By the hall's clock, such as 2026-08-16T15:00.
 */
time: string | null, place: Name, 
/**
 * Whether that is the room with the devices.
 */
in_hall: boolean, 
/**
 * Null for a game that is played without the hub.
 */
ruleset: string | null, private: boolean, size: number, prizes: Array<{ [key in string]: number }>, game: GameId | null, stage: BookingStage, 
/**
 * Whether it is the next that its room will call.
 */
is_next: boolean, 
/**
 * What a score counts.
 */
measure: string, 
/**
 * In the order of the seats.
 */
players: Array<BookedPlayer>, };

export type BoundKey = { key: DeviceKey, seat: SeatId | null, };

/**
 * With a `layout`, the plan is for that floor. Without, one is made to fit the `room`.
 */
export type Brief = { players: number, room?: Room, 
/**
 * Of the room, and of lengths in the answer's sentences. Left out, metres.
 */
unit?: LengthUnit, pattern?: Pattern, seed?: number, layout?: Layout, };

export type BrowserKeys = { 
/**
 * An id that the browser has made up, and keeps.
 */
computer: string, 
/**
 * All that it can read now.
 */
devices: Array<KeyDevice>, presses: Array<KeyPress>, };

export type Button = { pin: number, seat: SeatId | null, state: ButtonState, 
/**
 * On the bench, read from the simulated expander's registers.
 */
lit: boolean | null, 
/**
 * Which of all the presses since the hub started was this button's latest, counting from 1.
 */
latest_press: number | null, };

export type ButtonState = "ready" | "simulated" | "stuck" | "offline";

export type CableSetting = { cable: PadCable, };

export type CameraPlan = { 
/**
 * Of every camera, above the floor.
 */
height: number, stands: Array<Stand>, 
/**
 * Too far from the edge for a stand.
 */
unseen: Array<TerritoryId>, };

export type CameraReport = { count: number, 
/**
 * The territories whose labels none of them has read for a minute.
 */
unseen: Array<TerritoryId>, 
/**
 * The flags that have differed from the record for a while. Null is a bare label.
 */
disputes: { [key in TerritoryId]: SeatId | null }, };

export type CapriceView = { asker: SeatId, final: boolean, 
/**
 * Whether bids may still be forsworn.
 */
open: boolean, held: Array<SeatId>, forsworn: Array<SeatId>, 
/**
 * The game time until which a player's roll waits for the bidders.
 */
until: Millis | null, length: Millis, paused: boolean, };

/**
 * A code, as the organiser hands it out.
 */
export type Card = { number: DeviceId, grant: Grant, code: string, link: string, 
/**
 * Whether a device has used it.
 */
taken: boolean, 
/**
 * Whether it is the caller's own. Only the list of codes says so.
 */
own: boolean, };

/**
 * Cards are numbered as they are dealt, which tells nothing of who wrote them.
 */
export type CardId = number;

export type CardSource = "written" | "deck" | "paper";

export type CardTest = { text: string, 
/**
 * In decibels below full scale.
 */
level: number, is_too_far: boolean, };

export type CardsRead = { read: number, 
/**
 * Those that the game did not have already.
 */
added: number, };

/**
 * A rule as an earlier game knew it.
 */
export type CarriedRule = { name?: Name, text?: Prose, effect?: Effect, author?: Name, 
/**
 * The title of the game that invented it.
 */
origin?: Name, 
/**
 * The labels that its effect's territories had there. They are found here by label, and otherwise by id.
 */
labels?: { [key in TerritoryId]: Name }, };

export type Cast = { seq: Seq, at: Millis, player: SeatId, dice: Array<Die>, };

/**
 * There is no drone and no Mind among them.
 */
export type CellRole = "diplomat" | "mercenary" | "local-recruit" | "handler" | "doctor" | "field-agent" | "strategist" | "attache";

/**
 * A press with no window open, waiting for the Adjudicator.
 */
export type Challenge = { player: SeatId, 
/**
 * The adopted rule that the player named, if any.
 */
rule: RuleNumber | null, at: Millis, };

/**
 * What turns the view at `from` into the view at `seq`.
 */
export type Change = { from: Seq, seq: Seq, patch: unknown, 
/**
 * Entries whose lines leave the feed. Remove those first, then add `lines`.
 */
retracted?: Array<Seq>, lines: Array<Line>, };

export type Check = { 
/**
 * Stable, such as `disk`.
 */
id: string, name: string, verdict: Fitness, finding: string, 
/**
 * What to do, for a warning or a fault.
 */
remedy: string | null, };

/**
 * One point, claimed for one figure.
 */
export type Claim = { figure: Figure, 
/**
 * Where it scores. Null once it has been struck.
 */
column: Column | null, };

export type Clash = { attacker: SeatId, defender: SeatId, from: TerritoryId, to: TerritoryId, result: BattleResult, };

/**
 * Its reading is `counted`, plus the game time since `running_since`.
 */
export type Clock = { counted: Millis, running_since: Millis | null, paused: boolean, last_call: boolean, time_up: boolean, };

/**
 * What the organiser should see to.
 */
export type CodeReview = { 
/**
 * The codes that came back with a restore, any of which may have been revoked since.
 */
restored: Array<Card>, has_spare_key: boolean, };

export type Column = "nature" | "artifice";

export type CommissionView = { title: string, 
/**
 * The player whom it is for.
 */
seat?: SeatId, manager?: Name, 
/**
 * The manager's number, if they were called up from the crowd.
 */
fan?: number, 
/**
 * The name of what it makes: the game's, or else the manager's approved one.
 */
work?: Name, 
/**
 * The number of its approved photo.
 */
photo?: number, news: string, 
/**
 * The latest talking point about it.
 */
report?: string, };

export type Condition = { not?: boolean, 
/**
 * It is asked of the other side of the battle.
 */
enemy?: boolean, 
/**
 * It is asked of the neighbouring territories, and holds if it does of any.
 */
near?: boolean, } & ({ "is": "always", } | { "is": "attacking", } | { "is": "defending", } | { "is": "outnumbered", } | { "is": "player", player: SeatId, } | { "is": "leader", } | { "is": "last", } | { "is": "with", unit: Kind, } | { "is": "only", unit: Kind, } | { "is": "at-least", units: number, } | { "is": "at-home", } | { "is": "any-home", } | { "is": "at-plant", } | { "is": "in", territory: TerritoryId, } | { "is": "terrain", name: Name, } | { "is": "anywhere", } | { "is": "invoked", });

export type Countdown = { "is": "held", left: Millis, } | { "is": "paused", left: Millis, } | { "is": "running", closes_at: Millis, };

/**
 * Options to change. One left out stays as it is.
 */
export type CourtOptionChanges = { form?: PoemForm, cards?: CardSource, real_dice?: boolean, claim_veto?: boolean, artifice_income?: boolean, queen?: Queen, };

export type CourtOptions = { form: PoemForm, cards: CardSource, 
/**
 * Whether players may type in their dice. An official always may.
 */
real_dice: boolean, claim_veto: boolean, artifice_income: boolean, queen: Queen, };

export type CourtierView = { seat: number, name: Name, exiled: boolean, must_write: boolean, fate: Fate | null, 
/**
 * How many cards they have handed in, until the start.
 */
penned: number, poem: Array<PoemLine>, 
/**
 * One for each line that they have left in this verse; for an exile, in the next.
 */
endings: Array<Ending>, low: number, high: number, nature: number, artifice: number, };

/**
 * What a crash, or the stopping of one, is paid with.
 */
export type CrashFee = "drama" | "benny";

export type Created = { id: GameId, };

/**
 * The settings, without their passwords, and how each link is doing.
 */
export type CrewReport = { mqtt: MqttReport, obs: ObsReport, };

export type Cue = { number: number, until: Millis, card: CueCard, };

export type CueCard = { "kind": "words", text: string, } | { "kind": "photo", photo: number, text: string, } | { "kind": "race" } | { "kind": "rules" } | { "kind": "premises" } | { "kind": "primer" } | { "kind": "prophets" };

export type Cueing = { "kind": "words", seq: Seq, } | { "kind": "photo", photo: number, } | { "kind": "race" } | { "kind": "rules" } | { "kind": "premises" } | { "kind": "primer" } | { "kind": "prophets" };

export type Currency = "low" | "high";

/**
 * An invented unit. Its name is its rule's.
 */
export type Design = { at: TerritoryId, strength: number, 
/**
 * What it is if its rule falls.
 */
fallback: Kind, };

/**
 * What waits for an official.
 */
export type Desk = { 
/**
 * Marked for a census.
 */
doubtful_territories: Array<TerritoryId>, doubtful_purses: Array<SeatId>, 
/**
 * Held, with no count of their units.
 */
uncounted: Array<TerritoryId>, doubles: Array<Double>, 
/**
 * The latest battles that have a result and no forces.
 */
clashes: Array<OpenClash>, 
/**
 * Rules that still lack their words.
 */
unworded: Array<RuleNumber>, 
/**
 * Falls waiting to be proclaimed.
 */
falls: Array<SeatId>, 
/**
 * Who would win on the standings.
 */
leaders: Array<SeatId>, };

export type DeskCommand = { "type": "post", text: Prose, speaker?: Name, 
/**
 * The speaker is asking it.
 */
asks?: boolean, pinned?: boolean, 
/**
 * The comment that this is an edit of.
 */
replaces?: Seq, 
/**
 * The talking points that it uses.
 */
points?: Array<PointId>, } | { "type": "retract", seq: Seq, } | { "type": "pin", seq?: Seq, } | { "type": "deal-premises", cards: Array<Premise>, };

/**
 * For each list, the `seq` or `number` at which a page starts, going back. Without one, it starts at the newest.
 */
export type DeskPages = { postings: number | null, approved: number | null, pile: number | null, };

export type DeskPoint = { id: PointId, 
/**
 * Whether a comment that stands has used it.
 */
used: boolean, 
/**
 * Its place in the story, from 1. An undo may renumber it.
 */
number: number, 
/**
 * The entry that it is about.
 */
seq: Seq, at: Millis, topic: string, 
/**
 * 1 fills a silence, 2 is news, and 3 belongs in the chronicle.
 */
weight: number, seat?: SeatId, 
/**
 * As the automatic commentator puts it, or the plain facts if it has no new way to.
 */
text: string, 
/**
 * The plain facts, as a talking point.
 */
point: string, };

export type DeskView = { 
/**
 * Newest first, as are `postings` and `pile`.
 */
points: Array<DeskPoint>, 
/**
 * A page of the comments.
 */
postings: Array<Posting>, 
/**
 * All that wait, and a page of the spectators' that have been approved, oldest first.
 */
offerings: Array<Offering>, 
/**
 * A page of the premises that are still to be dealt.
 */
pile: Array<Offering>, 
/**
 * What to ask for next, to have each list's older items. Null where there are none.
 */
older: DeskPages, 
/**
 * What public screens call those who sent them, by number.
 */
fans: Record<string, string>, 
/**
 * How many approved premises are still to be dealt.
 */
undealt: number, };

/**
 * The number of the code that a device joined with.
 */
export type DeviceId = number;

/**
 * One key or button of such a device.
 */
export type DeviceKey = { device: KeyDevice, name: string, };

export type Devices = { game: GameId | null, 
/**
 * Whether the buttons are the bench page's.
 */
simulated: boolean, buttons: Array<Button>, 
/**
 * Keypads, buzzers and gamepads.
 */
keys: KeyReport, board: BoardHealth, 
/**
 * Whether the board may show the game while it is private.
 */
show_private: boolean, faults: Array<string>, };

/**
 * The faces of two dice.
 */
export type Dice = [number, number];

export type DiceCall = { number: number, battle: Engagement | null, reason: Name | null, owed: Array<Handful>, cast: Array<Cast>, 
/**
 * When the hub stops waiting, and rolls what is owed.
 */
until: Millis, length: Millis, };

export type Die = { sides: number, face: number, };

export type DisputeView = { author: SeatId, 
/**
 * From 1, through the whole poem.
 */
line: number, 
/**
 * The claims of that line that may be vetoed, from 0.
 */
open: Array<number>, votes: Array<Vote>, needed: number, };

/**
 * A move that is probably an earlier one entered again. Undoing `seq` drops it.
 */
export type Double = { seq: Seq, first: Seq, player: SeatId, from: TerritoryId, to: TerritoryId, };

/**
 * A line that has not been paid for.
 */
export type Draft = { text: Verse | null, claims: Array<Claim>, };

export type DrawnCard = { player: SeatId, card: LakkarCard, 
/**
 * The moderator's tokens that it would overcome, hardest first.
 */
beats: Array<ProceduralToken>, 
/**
 * Whether a red token has knocked it out.
 */
out: boolean, };

export type DrillScore = { moves: number, 
/**
 * The moves that were entered in full.
 */
caught: number, 
/**
 * The changes to the record that no move made. Putting one right does not count as another.
 */
wrong: number, 
/**
 * The moves caught in a minute.
 */
speed: number, 
/**
 * The percentage of the moves and the wrong changes that are caught moves.
 */
accuracy: number, 
/**
 * The median time from a move to its entry, in milliseconds.
 */
lag: number | null, };

export type DrillView = { 
/**
 * The bots' game.
 */
played: GameId, 
/**
 * The clerk's.
 */
entered: GameId, 
/**
 * Null until it begins.
 */
seconds_left: number | null, score: DrillScore | null, };

export type Edges = { edges: Array<BenchEdge>, };

export type Effect = { when?: OneOrMoreConditions, 
/**
 * In minutes: how often the clock pays, or else how long a player waits between uses.
 */
every?: number, until?: Until, } & ({ "kind": "bonus", amount: number, 
/**
 * Left out, it is given once.
 */
each?: EffectEach, } | { "kind": "die", 
/**
 * Left out, one.
 */
count?: number, sides: number, } | { "kind": "outcome", result: EffectOutcome, } | { "kind": "price", unit?: Kind, grapes: number, } | { "kind": "surcharge", unit?: Kind, grapes: number, } | { "kind": "payment", on: EffectOccasion, amount: number, goods: EffectGoods, with: EffectCounterpart, } | { "kind": "ban", on: EffectOccasion, } | { "kind": "peace", between: [SeatId, SeatId], } | { "kind": "reach", of: EffectReach, distance: number, } | { "kind": "passage", from: TerritoryId, to: TerritoryId, } | { "kind": "transform", from: Kind, to: Kind, grapes?: number, } | { "kind": "repeal", rule: RuleNumber, });

export type EffectChoice = { text: string, effect: Effect | null, };

export type EffectCounterpart = "bank" | "enemy" | "everybody" | "leader";

export type EffectEach = "infantry" | "cavalry" | "artillery" | "unit";

export type EffectGoods = "grapes" | "peppers";

/**
 * `now` is once, as the rule comes into force; or with the condition `invoked`, whenever it is.
 */
export type EffectOccasion = "attack" | "win" | "lose" | "draw" | "enter" | "leave" | "buy" | "trade" | "clock" | "now";

export type EffectOutcome = "wins-draws" | "wins" | "no-casualty";

/**
 * An effect as the hub reads it back.
 */
export type EffectPreview = { 
/**
 * The one given, or else the one that the words suggest.
 */
effect: Effect | null, sentence: Array<SentencePart>, 
/**
 * What could be added to it, or put in its place.
 */
extras: Array<SentencePart>, caveat: string | null, };

export type EffectReach = "move" | "attack" | "support";

/**
 * How a rule stands, beyond having been adopted.
 */
export type EffectState = { over?: Over, 
/**
 * A reading of the game clock.
 */
ends_at?: Millis, uses_left?: number, 
/**
 * The hub does not follow enough of the game to apply it, so the table must.
 */
by_hand: boolean, 
/**
 * The players who have invoked it for their next battle, move or purchase.
 */
invoked: Array<SeatId>, 
/**
 * Why it cannot apply yet.
 */
caveat?: string, };

/**
 * What a line should end on. It is a hint, and never grounds for a refusal.
 */
export type Ending = { word?: Name, 
/**
 * Where the word itself is not known.
 */
rhymes_with?: Name, 
/**
 * The other word of a line of the envoi.
 */
within?: Name, };

/**
 * A battle that is confirmed, and lacks only its dice.
 */
export type Engagement = { attacker: SeatId, defender: SeatId, from: TerritoryId, to: TerritoryId, forces: Forces | null, bonus: OneOffBonus | null, };

export type Entrant = { 
/**
 * Left out, `p1`, `p2` and so on.
 */
id?: SeatId, name: Name, 
/**
 * Give every player a home, or none.
 */
home?: TerritoryId, 
/**
 * Won in a pre-game, on top of the common start.
 */
prize?: Helping, };

/**
 * The fields that any command may carry beside its own.
 */
export type Envelope = { 
/**
 * Who acts, or is acted on. A player's own token supplies it.
 */
player?: SeatId, 
/**
 * Lets the command stand whatever the rules say. Officials only.
 */
overrule?: boolean, 
/**
 * The part of `state` that the command relies on. If the sender's view no longer holds it, the command is refused
 * as `changed`. It is not logged.
 */
saw?: unknown, };

export type EpisodeView = { theme: Name, 
/**
 * How many have ended.
 */
scenes: number, 
/**
 * Best first, once the vote is counted.
 */
tallies: Array<BennyTally> | null, };

/**
 * Somebody's furthest game: their final, or else their best heat.
 */
export type EventStanding = { person: PersonId, name: Name, game: Name, place: number, score: number | null, measure: string, };

export type FanTap = { "type": "follow", seat: SeatId | null, } | { "type": "predict", forecast: string, choice: string, } | { "type": "volunteer", willing: boolean, } | { "type": "scribe", willing: boolean, } | { "type": "offer", gift: Gift, };

/**
 * One spectator, as they see themselves.
 */
export type FanView = { 
/**
 * 0 until they have done something.
 */
number: number, 
/**
 * What public screens call them.
 */
name: string | null, follows: SeatId | null, 
/**
 * Their choice in each forecast.
 */
predictions: { [key in string]: string }, points: number, volunteering: boolean, would_scribe: boolean, 
/**
 * Set once an official has given them a player.
 */
scribing: Scribing | null, 
/**
 * What they have sent in, unless it was declined.
 */
offerings: Array<Offering>, 
/**
 * Whether they watch through a mirror, where they can neither volunteer nor send things in.
 */
afar: boolean, };

export type Fate = "consort" | "favoured" | "fled" | "executed";

/**
 * A rule on a battle's outcome that a side meets.
 */
export type Favour = { rule: RuleNumber, result: EffectOutcome, };

export type Figure = "innuendo" | "pun" | "cultural-allusion" | "hyperbole" | "cliche" | "mixed-metaphor" | "repetition" | "personification" | "nature" | "alliteration" | "internal-rhyme" | "literary-allusion" | "metaphor" | "synecdoche" | "irony" | "opposition" | "metatext" | "artifice";

/**
 * The figures that the ear knows.
 */
export type FigureKind = "alliteration" | "internal-rhyme" | "repetition";

export type Fitness = "good" | "absent" | "warning" | "fault";

export type Fixture = { id: GameId, ruleset: string, 
/**
 * Empty while the game is blanked, for anybody with no role in it.
 */
title: Name, private: boolean, created: string, 
/**
 * `created` by the hall's clock, such as 2026-08-16T15:00:00, if the hub knew the date.
 */
hall_time: string | null, status: Status, blanked: boolean, 
/**
 * What a score counts.
 */
measure: string, 
/**
 * Best first. Nobody, while the game is blanked.
 */
players: Array<Placing>, };

export type Fixtures = { 
/**
 * Newest first.
 */
games: Array<Fixture>, };

export type FlashOrder = { socket: string, 
/**
 * The pad that is expected there, or null for a boot loader.
 */
pad: PadSerial | null, 
/**
 * Flash it even if it has a roll to make.
 */
interrupt: boolean, };

export type FlashTarget = { 
/**
 * Its USB socket, such as "1-1.3".
 */
socket: string, 
/**
 * Null for a Pico that is in its boot loader.
 */
pad: PadReport | null, 
/**
 * Whether it has been called on to roll, or is rolling.
 */
has_roll: boolean, };

export type FlashTargets = { 
/**
 * Why this hub can flash nothing.
 */
fault: string | null, targets: Array<FlashTarget>, };

export type Floor = { 
/**
 * In centimetres, like every measure here.
 */
width: number, height: number, territories: Array<Region>, borders: Array<[TerritoryId, TerritoryId]>, 
/**
 * The borders between shapes that do not touch, which a map draws as lines.
 */
bridges: Array<[TerritoryId, TerritoryId]>, };

/**
 * Chosen by whoever saves the floor, so that saving twice makes one floor.
 */
export type FloorId = string;

export type FloorListing = { id: FloorId, ruleset: string, name: Name, 
/**
 * Given on saving. It is also the ETag of the floor's file.
 */
version?: string, };

/**
 * Either `territories` with their `borders`, or a `pattern` and a `seed` to make them from.
 */
export type FloorPlan = { pattern?: Pattern, seed?: number, territories?: Array<GivenTerritory>, 
/**
 * May be left out if every territory has a shape.
 */
borders?: Array<[TerritoryId, TerritoryId]>, };

/**
 * Advice only: a floor with warnings can be saved and played on.
 */
export type FloorWarning = { code: string, text: string, territories: Array<TerritoryId>, };

/**
 * Some units. A kind left out is zero.
 */
export type Force = { infantry: number, cavalry: number, artillery: number, 
/**
 * Invented units, by the number of their rule.
 */
invented?: Array<RuleNumber>, };

/**
 * The two forces as an official counts them, when the hub does not.
 */
export type Forces = { attacker: Muster, defender: Muster, };

/**
 * Short, since spectators may have to type it.
 */
export type GameId = string;

export type GameTraces = { id: GameId, title: Name, 
/**
 * What the game now calls each of its players who has gone by the name.
 */
players: Array<Name>, 
/**
 * Up to 200 comments and other texts that may be about them. Forgetting leaves these alone.
 */
mentions: Array<string>, };

/**
 * A game as one viewer sees it. While it is blanked, anybody with no role in it gets an empty `title` and `feed`, and
 * the `state` `{"blanked": true}`.
 */
export type GameView = { seq: Seq, ruleset: string, title: Name, 
/**
 * Its shape depends on the ruleset.
 */
state: unknown, 
/**
 * The latest lines, oldest first.
 */
feed: Array<Line>, };

/**
 * This is the stored format: variants and optional fields may be added, never changed.
 */
export type Gift = { "kind": "name", text: Name, } | { "kind": "question", text: Verse, } | { "kind": "premise", character: Name, text: Verse, } | { "kind": "work", text: Name, } | { "kind": "photo", };

export type GivenTerritory = { id: TerritoryId, label?: Name, name?: Name, 
/**
 * Its corners, in centimetres. Give every territory a shape, or none.
 */
shape?: Array<Point>, };

/**
 * A role in a game, where only a player or a scribe has a seat. With no game it is an organiser's or else a role at the
 * event, where a player's `seat` is their number among its people.
 */
export type Grant = { role: Role, game?: GameId, seat?: SeatId, };

/**
 * What a reader sends: once, its token; and whenever it likes, an empty object as a ping.
 */
export type Greeting = { token?: string, station?: Station, 
/**
 * The token only lets the reader into a private game, and it is sent what a spectator would be.
 */
public?: boolean, 
/**
 * Asks for `show` messages from now on.
 */
show?: boolean, 
/**
 * A cheer for this player, from the device whose key is `fan`. It gets no answer.
 */
cheer?: SeatId, fan?: string, };

export type Hall = { consoles: number, clerks: number, 
/**
 * How many phones each seat has connected.
 */
phones: { [key in SeatId]: number }, 
/**
 * The same for each seat's scribe.
 */
scribes: { [key in SeatId]: number }, 
/**
 * The seats that have a button.
 */
buttons: { [key in SeatId]: ButtonState }, 
/**
 * The keys that are seats' buttons, and that a browser must read.
 */
keys: Array<DeviceKey>, 
/**
 * Whether buttons are being given out, so that a browser passes on any key.
 */
giving_out: boolean, 
/**
 * The seats that have a dice pad.
 */
pads: { [key in SeatId]: SeatPad }, 
/**
 * Another game has the buttons, pads, board and big screen, or none has.
 */
lacks_devices: boolean, device_faults: Array<string>, microphone: LiveMicrophone | null, 
/**
 * Set while a camera is sending pictures.
 */
cameras: CameraReport | null, 
/**
 * Set while writes are failing, or slow.
 */
disk_fault: string | null, };

/**
 * The dice that one player owes.
 */
export type Handful = { player: SeatId, sides: Array<number>, };

/**
 * A figure that a player may claim for a line.
 */
export type HeardFigure = { 
/**
 * Which figure it is.
 */
figure: FigureKind, 
/**
 * The words that make it, as typed and in order.
 */
words: Array<string>, };

/**
 * A basket in which a sort left out takes its default.
 */
export type Helping = { grapes?: number, peppers?: number, infantry?: number, cavalry?: number, artillery?: number, };

export type Hotspot = { on: boolean, };

/**
 * The part of `state` that every game has.
 */
export type House = { blanked: boolean, 
/**
 * The captions themselves are part of the show.
 */
captioned: boolean, 
/**
 * The latest comments, oldest first.
 */
comments: Array<Prose>, };

export type HouseCommand = { "type": "comment", text: Prose, } | { "type": "undo", seq?: Seq, } | { "type": "blank", blanked: boolean, } | { "type": "caption", on: boolean, } | { "type": "redact", text?: Prose, seq?: Seq, } | { "type": "anonymise", since?: Seq, } | { "type": "retitle", title: Name, } | { "type": "set-up", setup: unknown, };

export type HouseRuleView = { 
/**
 * `adopted` or `struck`.
 */
status: RuleStatus, 
/**
 * Its effect in words, or why it has none here.
 */
effect_text?: string, 
/**
 * Where it comes from, in words.
 */
provenance: string, 
/**
 * House rules take the first numbers, and invented rules follow on.
 */
number: RuleNumber, name?: Name, text?: Prose, effect?: Effect, author?: Name, origin?: Name, 
/**
 * Why its effect makes no sense on this floor, and was left behind.
 */
lapse?: string, };

export type HubStatus = { 
/**
 * Whether it has an organiser, or a game.
 */
claimed: boolean, 
/**
 * Whether it has the computer to itself, and so may switch it off or make it a hotspot.
 */
appliance: boolean, 
/**
 * What the codes lead to.
 */
origin: string, 
/**
 * Whether https is on port 443, as well as on the port that http is on.
 */
has_https_port: boolean, wifi: Wifi | null, 
/**
 * The game for the hub's own screen: the one that has the buttons, or else the newest. Never a private one.
 */
game: GameId | null, };

/**
 * What a big screen shows in place of a game.
 */
export type Interlude = { "is": "between", last: GameId | null, } | { "is": "walk-ons", game: GameId, } | { "is": "awards" };

export type InventedName = { short: string, full: string, };

export type InventedNames = { culture: Array<InventedName>, lakkar: Array<InventedName>, ships: Array<InventedName>, };

export type Invitation = { link: string, 
/**
 * The network to join first, if the organiser has named one.
 */
wifi?: Wifi, };

export type Joined = { token: string, grant: Grant, };

export type Joining = { code: string, 
/**
 * A secret of 16 to 1,024 characters that the device made up. With it, the same device can join again.
 */
device?: string, };

/**
 * A whole replay, for a page that has no hub.
 */
export type KeptReplay = { timeline: Timeline, lines: Array<Line>, 
/**
 * For each step, what turns the `ReplayFrame` before it into its own. The frames have no feed.
 */
patches: unknown[], };

export type KeyButton = { key: DeviceKey, seat: SeatId | null, 
/**
 * False for one that has only been pressed while buttons are being given out.
 */
bound: boolean, state: ButtonState, 
/**
 * Counted together with the wired buttons' presses.
 */
latest_press: number | null, };

/**
 * A keypad, a set of buzzers or a gamepad.
 */
export type KeyDevice = { 
/**
 * The id of the browser that reads it, or null if it is plugged into the hub.
 */
computer: string | null, model: string, 
/**
 * Tells two of one model apart.
 */
port: string, };

export type KeyPress = { key: DeviceKey, 
/**
 * On the clock of the answer's `now`.
 */
at: number, };

export type KeyReport = { buttons: Array<KeyButton>, 
/**
 * The models that are plugged into the hub.
 */
on_hub: Array<string>, 
/**
 * Whether there is another, which the hub's user may not read.
 */
denied: boolean, };

/**
 * It does not say what any press did, since that may be anonymous.
 */
export type KeysTaken = { 
/**
 * Milliseconds since the hub started.
 */
now: number, 
/**
 * How many of the presses came too late to count.
 */
late: number, };

/**
 * Apples, oranges and bananas, cheapest first.
 */
export type Kind = "infantry" | "cavalry" | "artillery";

export type LakkarCard = { 
/**
 * From 2 to 14, which is the ace.
 */
value: number, suit: LakkarSuit, };

export type LakkarCharacter = { 
/**
 * What they are called.
 */
character?: Name, full_name?: Name, role?: CellRole, desire?: Verse, 
/**
 * The two things that they are torn between.
 */
pole?: Name, counterpole?: Name, };

/**
 * A command of Lakkar Cell. The envelope's `player` says whom it is by, or about; without one, it is the moderator's.
 */
export type LakkarCommand = { "type": "describe", sheet: LakkarCharacter, } | { "type": "recall", with: Array<SeatId>, text: Verse, } | { "type": "forget", number: number, } | { "type": "want", from: SeatId, want: Verse, obstacle: Verse, } | { "type": "answer", prompt: BackgroundPrompt, text: Prose, } | { "type": "name-ship", name: Name, } | { "type": "introduce", id?: SeatId, name: Name, text?: Verse, } | { "type": "retire", id: SeatId, retired: boolean, } | { "type": "start", theme?: Name, } | { "type": "open-episode", theme: Name, } | { "type": "call", mode: SceneMode, cast: Array<SeatId>, place: Name, 
/**
 * What is going on, or what the cast is attempting.
 */
text?: Verse, petitioner?: SeatId, granter?: SeatId, } | { "type": "pass", } | { "type": "recast", cast: Array<SeatId>, } | { "type": "duck", } | { "type": "crash", fee: CrashFee, } | { "type": "keep-out", crasher: SeatId, fee: CrashFee, } | { "type": "end-scene", } | { "type": "petition", petitioner: SeatId, granter: SeatId, } | { "type": "force", } | { "type": "block", } | { "type": "settle", granted: boolean, go_on?: boolean, } | { "type": "oppose", difficulty: ProceduralToken, real_deck?: boolean, } | { "type": "spend", token: ProceduralToken, } | { "type": "reveal", success?: boolean, } | { "type": "benny", boon: BennyBoon, } | { "type": "complicate", name: Name, text?: Verse, advantage?: boolean, } | { "type": "tie-up", number: number, } | { "type": "open-vote", } | { "type": "vote", ranking: Array<SeatId>, } | { "type": "count", } | { "type": "pause", } | { "type": "resume", } | { "type": "note", number?: number, note: Prose, } | { "type": "consult", } | { "type": "invent", } | { "type": "correct", drama?: number, bennies?: number, procedural?: Array<ProceduralToken>, } | { "type": "attend", present: boolean, } | { "type": "rename", name: Name, } | { "type": "join", name: Name, } | { "type": "hand-over", name: Name, } | { "type": "finish", };

export type LakkarEntrant = { 
/**
 * Left out, `p1`, `p2` and so on.
 */
id?: SeatId, name: Name, };

export type LakkarHand = { drama: number, 
/**
 * Those that are unspent. The moderator's secret one is here until it is revealed.
 */
procedural: Array<ProceduralToken>, bennies: number, };

export type LakkarOffers = { 
/**
 * Commands that would be accepted as they stand.
 */
moves: Array<LakkarCommand>, call: boolean, 
/**
 * The kinds of scene that they could call without being in it.
 */
call_from_outside: Array<SceneMode>, recast: boolean, 
/**
 * The characters on whose behalf they may name a petition.
 */
petitioners: Array<SeatId>, 
/**
 * Whom they are to rank.
 */
ballot: Array<SeatId>, 
/**
 * The characters from whom they have no want as yet.
 */
wants_nothing_from: Array<SeatId>, };

export type LakkarPhase = "cell" | "calling" | "scene" | "vote" | "interval" | "over";

export type LakkarScene = { 
/**
 * Within its episode.
 */
number: number, at: Millis, caller: SeatId, mode: SceneMode, cast: Array<SeatId>, place: Name, text: Verse | null, petition: Petition | null, settled: Array<SettledPetition>, procedure: Procedure | null, };

export type LakkarSetup = { 
/**
 * Not the moderator, who has no seat.
 */
players: Array<LakkarEntrant>, };

export type LakkarSuit = "spades" | "hearts" | "diamonds" | "clubs";

export type LakkarView = { status: Status, phase: LakkarPhase, paused: boolean, 
/**
 * How often play has been paused, so that a `resume` can say which pause it ends.
 */
pauses: number, 
/**
 * It came from an export without its notes, ballots or secret tokens, and cannot go on.
 */
lacks_secrets: boolean, players: { [key in SeatId]: AgentView }, moderator: LakkarHand, recurring: { [key in SeatId]: RecurringCharacter }, ship: Name | null, background: Array<BackgroundView>, pasts: Array<SharedPast>, wants: Array<LakkarWant>, threads: Array<StoryThread>, episodes: Array<EpisodeView>, 
/**
 * This episode's order of precedence. It holds `moderator`.
 */
order: Array<SeatId>, 
/**
 * Who calls the next scene.
 */
caller: SeatId | null, 
/**
 * Whom the table is waiting for, where the hub can tell.
 */
awaited: Array<SeatId>, scene: LakkarScene | null, 
/**
 * The one that ended last in this episode.
 */
last_scene: LakkarScene | null, 
/**
 * In drama tokens.
 */
prices: { [key in string]: number }, 
/**
 * For a seat, its own; for an official, everybody's and the moderator's.
 */
offers: { [key in SeatId]: LakkarOffers }, 
/**
 * Not for the public.
 */
pitch: PitchView | null, 
/**
 * For officials: each note's `revision`, by its number, so that a `note` can say which wording it replaces.
 */
note_revisions: { [key in number]: Seq } | null, };

export type LakkarWant = { player: SeatId, from: SeatId, want: Verse, 
/**
 * Why they cannot have it.
 */
obstacle: Verse, };

/**
 * The scores after an entry that changed them.
 */
export type Lap = { seq: Seq, at: Millis, scores: { [key in SeatId]: number }, };

export type LastRoll = { seq: Seq, 
/**
 * Who asked.
 */
player: SeatId, dice: Dice, total: number, 
/**
 * Null is Caprice.
 */
square: Square | null, 
/**
 * Whether it was for the final decision.
 */
final: boolean, };

export type LastVeto = { rule: RuleNumber, player: SeatId, at: Millis, };

export type Latecomer = { seat: number, name: Name, };

/**
 * A scene that has been won.
 */
export type Laurel = { scene: number, player: SeatId, 
/**
 * Null until the winner has chosen.
 */
point: Column | null, };

export type Layout = { territories: Array<Plot>, 
/**
 * Borders between territories that do not touch.
 */
joined: Array<[TerritoryId, TerritoryId]>, 
/**
 * Territories that touch, and yet have no border.
 */
parted: Array<[TerritoryId, TerritoryId]>, };

export type LayoutReview = { 
/**
 * Those that were found, with the overrides applied.
 */
borders: Array<[TerritoryId, TerritoryId]>, warnings: Array<FloorWarning>, 
/**
 * None until there are two territories.
 */
tape: Tape | null, };

/**
 * Terrain's delays are not counted here, since they end with no new entry: see a territory's `leave_at`.
 */
export type Legal = { 
/**
 * By each territory that the player holds.
 */
from: { [key in TerritoryId]: Sortie }, 
/**
 * Their territories, in the groups within which units may travel freely.
 */
realms: Array<Array<TerritoryId>>, 
/**
 * In `holders` tracking, the empty territories that they border on.
 */
claims: Array<TerritoryId>, 
/**
 * The kinds that they can afford.
 */
buys: Array<Kind>, 
/**
 * The rules that they could invoke, or have.
 */
invokes: Array<RuleNumber>, amend: Amendable | null, propose: boolean, 
/**
 * The open rules that they could veto, newest first.
 */
vetoes: Array<RuleNumber>, 
/**
 * The adopted rules that they could ask to veto.
 */
late_vetoes: Array<RuleNumber>, };

export type LengthUnit = "metres" | "feet";

/**
 * A line of the feed. Lines are not stored: they are told afresh from the log.
 */
export type Line = { seq: Seq, at: Millis, 
/**
 * A word for the kind of thing that happened, such as `move` or `veto`.
 */
kind: string, text: string, 
/**
 * The player whom it is chiefly about.
 */
seat?: SeatId, };

export type LineAdvice = { scansion: Scansion, 
/**
 * Whether it ends on `word`, or else on a rhyme for `rhymes_with`. Null if neither was given.
 */
ends_well: boolean | null, 
/**
 * Whether it holds the word `within`. Null if none was given.
 */
holds_word: boolean | null, figures: Array<HeardFigure>, };

/**
 * A line being typed, with whatever is known of how it should end.
 */
export type LineInProgress = { text: Verse, word?: Name, rhymes_with?: Name, within?: Name, };

export type LinkState = "off" | "connecting" | "up" | "down";

export type LinkStatus = { state: LinkState, 
/**
 * Why it is down.
 */
why: string | null, 
/**
 * What it last did, in words.
 */
latest: string | null, 
/**
 * How many such things it has done.
 */
count: number, };

export type Listing = { id: GameId, ruleset: string, title: Name, private: boolean, started: boolean, finished: boolean, 
/**
 * If so, anybody with no role in the game gets an empty `title` and no `seats`.
 */
blanked: boolean, seats: Array<Seat>, };

export type LiveMicrophone = { fault: string | null, };

/**
 * An entry as an official reads it. It holds no raw events, which may be secret.
 */
export type LogRow = { seq: Seq, at: Millis, date: string, by: Actor, 
/**
 * The command's `type`.
 */
command: string, 
/**
 * What the entry did, in words.
 */
text: string, overruled: Array<string>, undoes: Array<Seq>, undone: boolean, 
/**
 * The roles whose undo of it may work.
 */
undoable_by: Array<Role>, };

/**
 * What the hub sends on a game's socket. Ignore a `type` that you do not know.
 */
export type Message = { "type": "view" } & GameView | { "type": "change" } & Change | { "type": "beat", seq: Seq, now: Millis, run: string, watching: number, 
/**
 * The public game that has the devices. It is left out while that is another, and this one is being played.
 */
on?: GameId, 
/**
 * Only from a mirror that has lost touch with the hub: for how many seconds.
 */
stale?: number, } | { "type": "hall", seq: Seq, hall: Hall, } | { "type": "show", seq: Seq, patch: unknown, } | { "type": "refused", seq: Seq, code: string, detail: string, };

export type MicrophoneInput = { "is": "off", } | { "is": "phone", stream: number, } | { "is": "card", id: string, };

export type MicrophoneView = { input: MicrophoneInput, 
/**
 * In decibels below full scale. Null while no sound is coming.
 */
level: number | null, };

/**
 * A moment or a span of game time, in milliseconds.
 */
export type Millis = number;

export type ModelState = { "is": "missing", bytes: number, } | { "is": "fetching", done: number, bytes: number, } | { "is": "failed", why: string, } | { "is": "ready" };

export type ModeratorNote = { number: number, note: Prose, 
/**
 * The entry that last wrote it.
 */
revision: Seq, };

/**
 * For the moderator's eyes.
 */
export type ModeratorSecrets = { difficulty: ProceduralToken | null, notes: Array<ModeratorNote>, };

/**
 * A made-up moment, such as `veto`.
 */
export type MomentTrial = { kind: string, };

/**
 * A command of Mornington Azad. The envelope's `player` says whom it is by, or about.
 */
export type MorningtonCommand = { "type": "start", } | { "type": "pause", } | { "type": "resume", } | { "type": "finish", winners?: Array<SeatId>, } | { "type": "proclaim", } | { "type": "configure", options: OptionChanges, } | { "type": "rename", name: Name, } | { "type": "join", name: Name, home?: TerritoryId, start?: Helping, 
/**
 * On top of `start`.
 */
prize?: Helping, } | { "type": "hand-over", name: Name, } | { "type": "move", from: TerritoryId, to: TerritoryId, units?: Force, 
/**
 * Where it then goes on to, in order, with all but one unit each time.
 */
onward?: Array<TerritoryId>, } | { "type": "amend", units: Force, } | { "type": "claim", territory: TerritoryId, leave?: boolean, 
/**
 * More territories, for the same, in order.
 */
onward?: Array<TerritoryId>, } | { "type": "battle", from: TerritoryId, to: TerritoryId, 
/**
 * The defender, if the record may have the wrong one.
 */
enemy?: SeatId, 
/**
 * In `holders` tracking, a battle has these or a `result`.
 */
forces?: Forces, 
/**
 * How it came out, when the players did the sum themselves.
 */
result?: BattleResult, bonus?: OneOffBonus, 
/**
 * The sum that was shown, dice aside. If it has changed the battle is refused as `sum-changed`.
 */
expect?: Totals, } | { "type": "add-forces", battle: Seq, forces: Forces, } | { "type": "decline", from: TerritoryId, to: TerritoryId, } | { "type": "call", count?: number, sides: number, reason?: Name, } | { "type": "roll", call?: number, dice?: Array<number>, } | { "type": "casualty", unit: Piece, at?: TerritoryId, } | { "type": "reinforce", unit: Kind, at: TerritoryId, } | { "type": "transform", rule: RuleNumber, at: TerritoryId, } | { "type": "invoke", rule: RuleNumber, withdraw?: boolean, } | { "type": "trade", to: SeatId, grapes?: number, peppers?: number, yields?: { [key in TerritoryId]: number }, } | { "type": "propose", name?: Name, text?: Prose, effect?: Effect, held?: boolean, } | { "type": "release", } | { "type": "extend", rule: RuleNumber, } | { "type": "word", rule: RuleNumber, name?: Name, text?: Prose, effect?: Effect, no_effect?: boolean, } | { "type": "hear", rule: RuleNumber, text: Prose, } | { "type": "adopt", rule: RuleNumber, } | { "type": "strike", rule: RuleNumber, } | { "type": "veto", rule?: RuleNumber, } | { "type": "press", } | { "type": "uphold", rule?: RuleNumber, proposer?: SeatId, } | { "type": "dismiss", } | { "type": "appoint", at: TerritoryId, manager: Name, } | { "type": "design", at: TerritoryId, name: Name, text?: Prose, strength?: number, fallback: Kind, } | { "type": "build", at: TerritoryId, } | { "type": "terrain", at: TerritoryId, terrain?: Terrain, } | { "type": "harvest", at: TerritoryId, } | { "type": "sanction", sanction: Sanction, grapes?: number, reason?: Prose, } | { "type": "eliminate", } | { "type": "correct", territory?: TerritoryId, holder?: SeatId, units?: Force, grapes?: number, peppers?: number, yields?: { [key in TerritoryId]: number }, } | { "type": "census", territories?: { [key in TerritoryId]: TerritoryCount }, purses?: { [key in SeatId]: PurseCount }, complete?: boolean, } | { "type": "keep", seq: Seq, recount?: boolean, } | { "type": "sight", territory: TerritoryId, flag?: SeatId, } | { "type": "doubt", territory: TerritoryId, flag?: SeatId, } | { "type": "expire", rule: RuleNumber, } | { "type": "interrupt", } | { "type": "chime", } | { "type": "tick", } | { "type": "resolve", from: TerritoryId, to: TerritoryId, };

export type MorningtonSetup = { players: Array<Entrant>, 
/**
 * Left out, a floor of bricks from a fresh seed.
 */
floor?: FloorPlan, 
/**
 * In place of `floor`: a saved floor, with its homes, plants and terrain.
 */
layout?: Layout, 
/**
 * Left out, the hub places about three for every two players.
 */
plants?: Array<TerritoryId>, terrain?: { [key in TerritoryId]: Terrain }, options?: OptionChanges, 
/**
 * What every player starts with.
 */
start?: Helping, bank?: Helping, 
/**
 * In force from the start.
 */
house_rules?: Array<CarriedRule>, };

export type MorningtonView = { status: Status, winners: Array<SeatId>, 
/**
 * Whether the hall has been told that the game is over.
 */
proclaimed: boolean, options: Options, clock: Clock, floor: Floor, players: { [key in SeatId]: PlayerView }, 
/**
 * Best first.
 */
standings: Array<SeatId>, territories: { [key in TerritoryId]: TerritoryView }, rules: Array<RuleView>, 
/**
 * Carried over from an earlier game.
 */
house_rules: Array<HouseRuleView>, 
/**
 * By rule number, for those that have ended, will end, are invoked, or are the table's to apply.
 */
effects: { [key in RuleNumber]: EffectState }, passages: Array<[TerritoryId, TerritoryId]>, prices: Record<Kind, number>, bank: Basket, 
/**
 * What the bank has paid out beyond what it had.
 */
overdraft: Basket, 
/**
 * The latest move that says where it came from.
 */
last_move: MoveView | null, last_battle: Battle | null, 
/**
 * The latest battle that has a result and no forces.
 */
last_clash: OpenClash | null, last_veto: LastVeto | null, requests: Array<BattleRequest>, 
/**
 * Rolls that are waiting for a pad.
 */
calls: Array<DiceCall>, last_cast: Cast | null, challenges: Array<Challenge>, 
/**
 * For a player, their own; for an official, everybody's.
 */
legal?: { [key in SeatId]: Legal }, 
/**
 * For officials.
 */
desk?: Desk, };

export type MoveView = { seq: Seq, from: TerritoryId, to: TerritoryId, };

/**
 * What is left out stays as it is. A new address forgets the password, and turns commands off.
 */
export type MqttChange = { on?: boolean, 
/**
 * An empty one forgets the broker.
 */
address?: string, user?: string, password?: string, 
/**
 * Whether anybody who can publish on the broker may give the Adjudicator's commands.
 */
commands?: boolean, };

export type MqttReport = { on: boolean, address: string, user: string, has_password: boolean, 
/**
 * Whether `--mqtt` names the broker, so that its address cannot be changed here.
 */
fixed: boolean, commands: boolean, moments_link: LinkStatus, commands_link: LinkStatus, };

export type Muster = { units: Force, 
/**
 * Supporting artillery.
 */
support: number, };

/**
 * One line of a user's text, of at most 120 characters.
 */
export type Name = string;

/**
 * A line of a list.
 */
export type Need = { amount: string, what: string, why: string, 
/**
 * The name of a picture that the screens have.
 */
icon: string | null, };

export type NewGame = { ruleset: string, title?: Name, 
/**
 * Hides the game from anybody without a code for it. Left out, it is as the ruleset prefers.
 */
private?: boolean, 
/**
 * The ruleset's `Setup`.
 */
setup: unknown, };

export type Newcomer = { name: Name, pronouns?: Name, prize?: { [key in string]: number }, };

/**
 * The choices within one province. A card that needs no choice has one aim, which is empty.
 */
export type NightAim = { province?: NightProvince, 
/**
 * Choose one; or with a `budget`, any whose weights come to no more.
 */
units: Array<NightUnitId>, budget?: number, 
/**
 * Choose one, as the `resource`.
 */
resources: Array<NightWorks>, 
/**
 * Choose one, as the `refuge`.
 */
refuges: Array<NightProvince>, };

/**
 * A rank and a suit, such as `7H`, `10S`, `QD` or `AC`. The jokers are `X1` and `X2`.
 */
export type NightCard = string;

export type NightCause = "conquest" | "concession" | "rounds" | "called";

export type NightColour = "black" | "red" | "green" | "blue" | "yellow";

export type NightCombatView = { number: number, province: NightProvince, attacker: NightSide, fighters: Array<NightUnitId>, helpers: Array<NightUnitId>, step: NightStep, 
/**
 * Until the sum is done, as it would be now. None if a card left a side with nobody to fight.
 */
reckoning: NightReckoning | null, owed: number, doomed: Array<NightUnitId>, };

/**
 * Choose units whose casualty values meet what is owed, or all that there are.
 */
export type NightDebt = { owed: number, units: Array<NightUnitId>, 
/**
 * Observers, which can be chosen only with all of `units`.
 */
last: Array<NightUnitId>, 
/**
 * A choice that would do, and that gives up little.
 */
suggested: Array<NightUnitId>, };

/**
 * What a card is played for.
 */
export type NightEffect = "recruit" | "demoralise" | "blind" | "turn-over" | "ignore" | "add" | "destroy" | "build" | "seize" | "transform" | "spy" | "annex" | "cancel" | "raid" | "sacrifice" | "capture" | "rescue" | "assassinate" | "uncover";

export type NightEnding = { 
/**
 * None in a draw.
 */
winner: NightSide | null, cause: NightCause, };

export type NightEntrant = { 
/**
 * Left out, `p1` and `p2`.
 */
id?: SeatId, name: Name, 
/**
 * Give both players' or neither's.
 */
homes?: [TerritoryId, TerritoryId, TerritoryId], };

/**
 * Who could attack a province.
 */
export type NightFront = { province: NightProvince, 
/**
 * An attack needs at least one of these.
 */
fighters: Array<NightUnitId>, 
/**
 * Ranged pieces that are two provinces away.
 */
helpers: Array<NightUnitId>, 
/**
 * Any one of these may go with it.
 */
cards: Array<NightCard>, };

export type NightLevy = { provinces: Array<NightProvince>, ranks: Array<NightRank>, };

export type NightMatter = "redraw" | "cancel" | "defend" | "losses" | "rescue" | "capture" | "discard";

export type NightNote = { province: NightProvince, trigger: NightTrigger, effect: NightEffect, };

export type NightNoteOffer = { effect: NightEffect, power: number, triggers: Array<NightTrigger>, };

export type NightOffers = { start: boolean, assemble: boolean, 
/**
 * The homes, while pieces are being placed.
 */
place: Array<NightProvince>, 
/**
 * The card that a redraw would give up.
 */
redraw: NightCard | null, recruit: NightLevy | null, attacks: Array<NightFront>, moves: Array<NightRoute>, free_moves: Array<NightRoute>, plays: Array<NightPlayOffer>, stashes: Array<NightStashOffer>, losses: NightDebt | null, discard: Array<NightSlotId>, pass: boolean, end_turn: boolean, concede: boolean, };

export type NightOptions = { 
/**
 * From 1 to 200. Left out, 20.
 */
rounds?: number, };

/**
 * A turn only goes forwards: to act in a later phase is to leave the earlier ones.
 */
export type NightPhase = "recruit" | "attack" | "move" | "build" | "draw";

export type NightPlayOffer = { card: NightCard, effect: NightEffect, 
/**
 * What a number card adds, ignores, recruits or reaches.
 */
power: number, aims: Array<NightAim>, };

export type NightPlayed = { side: NightSide, card: NightCard, effect: NightEffect, target: NightTarget, source: NightSource, };

export type NightPlayerView = { seat: number, name: Name, };

/**
 * A province's number: its place, from 1, in the floor's list of territories.
 */
export type NightProvince = number;

export type NightQuestion = { side: NightSide, matter: NightMatter, };

/**
 * A kind of unit that can be afforded.
 */
export type NightRank = { size: NightSize, 
/**
 * How many colours to choose.
 */
cores: number, price: number, most: number, };

export type NightReckoning = { attack: NightSum, defence: NightSum, loser: NightSide | null, casualties: number, };

export type NightResource = { kind: NightWorks, province: NightProvince, side: NightSide, is_upgraded: boolean, };

/**
 * Who can leave a province, and for where.
 */
export type NightRoute = { from: NightProvince, to: Array<NightProvince>, units: Array<NightUnitId>, 
/**
 * How many of them may go at once.
 */
most: number, };

export type NightSide = "south" | "north";

export type NightSideView = { id: SeatId, name: Name, is_hub: boolean, is_awaited: boolean, homes: [NightProvince, NightProvince, NightProvince], 
/**
 * Those that it holds. One with units of both sides is contested, and in neither list.
 */
provinces: Array<NightProvince>, strength: number, bonus_turns: number, cards_in_hand: number, hand?: Array<NightCard>, stash: Array<NightSlotView>, stash_limit: number, built?: NightWorkshop, 
/**
 * Where the starting pieces were put.
 */
places?: [NightProvince, NightProvince, NightProvince, NightProvince, NightProvince, NightProvince], };

export type NightSize = "queen" | "drone" | "pawn" | "grunt";

export type NightSlotId = number;

export type NightSlotView = { id: NightSlotId, is_face_up: boolean, stashed?: NightStashed, };

export type NightSource = { "from": "hand" } | { "from": "observer", unit: NightUnitId, } | { "from": "stash", slot: NightSlotId, };

export type NightStage = "waiting" | "assembling" | "placing" | "redrawing" | "turns";

/**
 * Any card can also be stashed with no note.
 */
export type NightStashOffer = { card: NightCard, notes: Array<NightNoteOffer>, };

export type NightStashed = { card: NightCard, 
/**
 * Without one, the card is the Queen of Spades or a bluff.
 */
note?: NightNote, };

export type NightStep = "muster" | "losses" | "doom";

export type NightSum = { total: number, terms: Array<NightTerm>, };

/**
 * The choice that was made.
 */
export type NightTarget = { province?: NightProvince, units?: Array<NightUnitId>, resource?: NightWorks, refuge?: NightProvince, };

export type NightTerm = { label: string, value: number, };

export type NightTrigger = "i-attack" | "i-defend" | "any-combat" | "enemy-enters" | "enemy-plays" | "enemy-turn";

export type NightTurnView = { side: NightSide, round: number, is_bonus: boolean, phase: NightPhase, 
/**
 * Recruitment points.
 */
points: number, plays_left: number, };

export type NightUnitId = number;

export type NightUnitView = { id: NightUnitId, side: NightSide, province: NightProvince, size: NightSize, colour: NightColour, strength: number, 
/**
 * Against a card's budget.
 */
weight: number, casualty: number, is_blind: boolean, is_demoralised: boolean, 
/**
 * What lies beneath, the outermost first, for those who know.
 */
cores?: Array<NightColour>, };

export type NightWorks = "barracks" | "fortress" | "university" | "temple";

/**
 * The cores of the six pieces that a player builds. The last of each three goes to the opponent.
 */
export type NightWorkshop = { 
/**
 * Each is a drone, and then a pawn.
 */
majors: [[NightColour, NightColour], [NightColour, NightColour], [NightColour, NightColour]], minors: [NightColour, NightColour, NightColour], };

/**
 * What is left out stays as it is. A new address forgets the password.
 */
export type ObsChange = { on?: boolean, 
/**
 * An empty one forgets OBS.
 */
address?: string, password?: string, 
/**
 * Replaces any cue for the same moment.
 */
tie?: SceneCue, 
/**
 * The moment whose cue is dropped.
 */
untie?: string, 
/**
 * The scene to go back to. Null is whichever was showing.
 */
usual?: string | null, };

export type ObsReport = { on: boolean, address: string, has_password: boolean, cues: Array<SceneCue>, usual: string | null, link: LinkStatus, 
/**
 * In OBS's own order. Empty while the link is not up.
 */
scenes: Array<string>, showing: string | null, };

export type Offering = { number: number, 
/**
 * Null for a card that was entered at the desk.
 */
fan: number | null, commission: string | null, gift: Gift, approved: boolean, };

/**
 * Where a moderator saw a submission.
 */
export type OfferingStatus = "waiting" | "approved" | "undealt";

export type Offers = { pen: boolean, pick: Array<CardId>, set_scene: boolean, write: boolean, 
/**
 * Only the squares on which they can afford something.
 */
bids: { [key in Square]?: Array<Stake> }, beseek: boolean, final: boolean, forswear: Array<Square>, hold: boolean, roll: boolean, reward: boolean, veto: boolean, move_on: boolean, };

export type OneNightCommand = { "type": "start", } | { "type": "assemble", pieces: NightWorkshop, } | { "type": "place", places: [NightProvince, NightProvince, NightProvince, NightProvince, NightProvince, NightProvince], } | { "type": "redraw", } | { "type": "recruit", province: NightProvince, cores?: Array<NightColour>, count?: number, } | { "type": "attack", province: NightProvince, units: Array<NightUnitId>, card?: NightCard, } | { "type": "move", units: Array<NightUnitId>, to: NightProvince, } | { "type": "free-move", units: Array<NightUnitId>, to: NightProvince, } | { "type": "end-turn", } | { "type": "play", card: NightCard, effect?: NightEffect, target?: NightTarget, } | { "type": "stash", face_down: NightStashed, } | { "type": "pass", } | { "type": "lose", units: Array<NightUnitId>, } | { "type": "discard", slot: NightSlotId, } | { "type": "concede", } | { "type": "finish", } | { "type": "rename", name: Name, } | { "type": "hand-over", name: Name, } | { "type": "ponder", };

export type OneNightSetup = { 
/**
 * Two; or one, to play against the hub.
 */
players: Array<NightEntrant>, 
/**
 * Left out, the game's own map.
 */
floor?: FloorPlan, 
/**
 * In place of `floor`: one from the floor editor.
 */
layout?: Layout, options?: NightOptions, };

export type OneNightView = { status: Status, stage: NightStage, rounds: number, 
/**
 * Province N is the Nth of its territories.
 */
floor: Floor, south: NightSideView, north: NightSideView, 
/**
 * The same two by id, as the parts that serve every game read them.
 */
players: { [key in SeatId]: NightPlayerView }, units: { [key in NightUnitId]: NightUnitView }, resources: Array<NightResource>, 
/**
 * How many cards are left to draw.
 */
deck: number, discards: Array<NightCard>, turn?: NightTurnView, 
/**
 * Cards that are played and may yet be cancelled, the latest last.
 */
pile: Array<NightPlayed>, combat?: NightCombatView, 
/**
 * The latest that is over.
 */
last_combat?: NightCombatView, question?: NightQuestion, ending?: NightEnding, 
/**
 * Whether it was imported without its secrets, and so cannot go on.
 */
lacks_secrets: boolean, you?: NightSide, offers?: NightOffers, };

/**
 * The Adjudicator's thumb on the scales, for one battle.
 */
export type OneOffBonus = { side: Stance, amount: number, reason: Name, };

export type OneOrMoreConditions = Condition | Array<Condition>;

/**
 * A clash that has not been given its forces.
 */
export type OpenClash = { seq: Seq, clash: Clash, };

export type OpenForecast = { question: string, choices: Array<BackedChoice>, };

export type OpenPairing = { seat: SeatId, seconds_left: number, };

export type OpenedFeed = { 
/**
 * For the `Feed` header. Whoever has it reads this feed.
 */
key: string, };

/**
 * Options to change. One left out stays as it is.
 */
export type OptionChanges = { tracking?: Tracking, veto_seconds?: number, pepper_to_proposer?: boolean, fighting_artillery_supports?: boolean, slot_minutes?: number, last_call_minutes?: number, };

export type Options = { tracking: Tracking, veto_seconds: number, pepper_to_proposer: boolean, fighting_artillery_supports: boolean, 
/**
 * The length of the game's slot, or 0 for no limit.
 */
slot_minutes: number, 
/**
 * How long before the slot's end the last call comes.
 */
last_call_minutes: number, };

export type Organising = { hall: Name, people: Array<PersonView>, 
/**
 * The `Setup` of each ruleset in the programme, without players.
 */
setups: Record<string, unknown>, 
/**
 * The fewest and the most that each ruleset seats.
 */
sizes: { [key in string]: [number, number] }, 
/**
 * What a prize can be made of.
 */
prize_kinds: Array<string>, };

/**
 * One of the eleven totals, as the board prints it.
 */
export type Outcome = { number: number, 
/**
 * Null is Caprice.
 */
square: Square | null, 
/**
 * How many of the 36 throws give it.
 */
ways: number, };

export type Over = "ended" | "repealed";

export type PadCable = "working" | "noisy" | "silent" | "unplugged";

export type PadInput = "roll" | "knock" | "veto";

export type PadLevel = { input: PadInput, 
/**
 * Pressed, or for the knock sensor ringing.
 */
active: boolean, };

export type PadList = { 
/**
 * The game that has the buttons, and so the pads.
 */
game: GameId | null, pairing: OpenPairing | null, 
/**
 * Those that are plugged in, and those that are paired in this game.
 */
pads: Array<PadReport>, 
/**
 * What is wrong with ports, rather than with pads.
 */
faults: Array<string>, };

export type PadReport = { id: PadSerial, port: string | null, state: PadState, 
/**
 * Such as "0.1.0". Unknown for a pad that has not been plugged in since the hub started.
 */
firmware: string | null, seat: SeatId | null, 
/**
 * Whoever has that seat.
 */
player: Name | null, 
/**
 * Each follows the pad's name, as in "is unplugged".
 */
faults: Array<string>, };

/**
 * A pad's id, as sixteen hex digits.
 */
export type PadSerial = string;

export type PadState = "ready" | "connecting" | "silent" | "incompatible" | "absent";

export type PanelActivity = "unpowered" | "asleep" | "awake" | "refreshing";

export type PanelCondition = "working" | "unplugged" | "hung";

/**
 * Timed from the hub's start.
 */
export type PanelRefresh = { mode: RefreshMode, began_ms: number, ended_ms: number, };

export type PanelSetting = { condition: PanelCondition, };

export type PaperList = { sheets: Array<SheetOnOffer>, 
/**
 * Where the codes would lead.
 */
origin: string, 
/**
 * The name of the Wi-Fi that the poster would show.
 */
wifi: string | null, };

export type PaperSheet = "poster" | "cards" | "officials" | "briefing" | "house-rules" | "plan" | "labels" | "flags" | "blanks" | "scores" | "board" | "play-map" | "characters" | "small-labels" | "small-flags";

export type PaperSize = "a4" | "letter";

export type Part = { amount: number, } & ({ "source": "units" } | { "source": "combined-arms", sets: number, } | { "source": "support", artillery: number, } | { "source": "tactical-advantage" } | { "source": "terrain" } | { "source": "invented-unit", rule: RuleNumber, } | { "source": "rule", rule: RuleNumber, } | { "source": "die", rule: RuleNumber, sides: number, } | { "source": "adjudicator", reason: Name, });

export type Pattern = "bricks" | "voronoi";

export type PersonId = number;

export type PersonView = { id: PersonId, name: Name, pronouns: Name, arrival: Arrival, 
/**
 * What they have won, and will find in their next purse.
 */
prize: { [key in string]: number }, };

export type Petition = { petitioner: SeatId, granter: SeatId, 
/**
 * They are out of their owners' hands until it is settled.
 */
stakes: Array<PetitionStake>, };

export type PetitionSide = "force" | "block";

export type PetitionStake = { who: SeatId, side: PetitionSide, count: number, };

export type PetitionVerdict = "granted" | "refused" | "forced" | "blocked";

export type Phase = "opening" | "debate" | "caprice" | "reward";

export type Phrases = { 
/**
 * The organiser's own lines.
 */
additions: string, built_in: string, 
/**
 * Each heading that the hub speaks from, with its facts.
 */
headings: { [key in string]: Array<string> }, };

/**
 * One unit: a kind, or the number of the rule that invented it.
 */
export type Piece = Kind | RuleNumber;

export type Pinned = { seq: Seq, text: string, };

export type PitchIdea = { name: string, text: string, };

export type PitchRole = { role: CellRole, idea: PitchIdea, };

export type PitchView = { roles: Array<PitchRole>, themes: Array<PitchIdea>, complications: Array<PitchIdea>, };

export type Placing = { 
/**
 * From 1. Winners share the first, and so do players whom nothing tells apart.
 */
place: number, id: SeatId, 
/**
 * From 0. It picks the player's shield.
 */
seat: number, name: Name, score: number, fate: string, won: boolean, 
/**
 * Whatever else the game counts.
 */
figures: Record<string, number>, };

/**
 * A plant's work belongs to its territory, whoever holds that.
 */
export type Plant = { manager?: Name, 
/**
 * The rule that designs its unit.
 */
rule?: RuleNumber, built: boolean, };

export type PlayerView = { 
/**
 * From 0, clockwise. It picks the player's colour and shape.
 */
seat: number, name: Name, home: TerritoryId, out: boolean, 
/**
 * Whether the hall has been told that they are out.
 */
fallen: boolean, excluded: boolean, warnings: number, territories: number, 
/**
 * The grape value of their units.
 */
worth: number, grapes: number, peppers: number, yields: { [key in TerritoryId]: number }, };

/**
 * A territory, and what stands in it at the start.
 */
export type Plot = { id: TerritoryId, label: Name, name?: Name, shape: Array<Point>, home?: boolean, plant?: boolean, terrain?: Terrain, };

export type PoemForm = "sonnet" | "sestina";

export type PoemLine = { 
/**
 * The entry that played it.
 */
seq: Seq, scene: number, 
/**
 * Null for a line that is on paper.
 */
text: Verse | null, claims: Array<Claim>, };

/**
 * Centimetres right of and below the floor's top left corner.
 */
export type Point = [number, number];

/**
 * A talking point: the entry that it is about, and its place among that entry's points, from 0.
 */
export type PointId = { seq: Seq, place: number, };

/**
 * A comment as it was typed, for editing.
 */
export type Posting = { seq: Seq, text: Prose, speaker?: Name, asks?: boolean, points?: Array<PointId>, };

/**
 * A card in a player's hand: a character, and what they believe.
 */
export type Premise = { player: SeatId, character: Name, text: Verse, };

export type Privacy = { 
/**
 * Hides the game from anybody without a code for it.
 */
private: boolean, };

/**
 * Why a request failed: a stable code, and a sentence that names the cause.
 */
export type Problem = { code: string, detail: string, 
/**
 * The command would have stood with `overrule`. Only the Adjudicator and the organiser are told.
 */
overrulable?: boolean, };

export type ProceduralToken = "green" | "yellow" | "red";

export type Procedure = { 
/**
 * Null with a real deck.
 */
target: LakkarCard | null, spent: { [key in SeatId]: ProceduralToken }, draws: Array<DrawnCard>, 
/**
 * The moderator's token, once it is shown.
 */
opposition: ProceduralToken | null, success: boolean | null, };

export type Programme = { 
/**
 * Whether this hub hands out roles to any visitor.
 */
demo: boolean, 
/**
 * Whether this is a mirror, which is only for watching.
 */
mirror: boolean, 
/**
 * Newest first.
 */
games: Array<Listing>, };

export type Prophet = { fan: number, name: string, points: number, };

export type Proposal = { 
/**
 * With a home for each player, and the plants.
 */
layout: Layout, 
/**
 * The same, moved so that its top left corner is at zero, as the tape is measured.
 */
floor: Floor, tape: Tape, cameras: CameraPlan, shopping: Array<Need>, crew: Array<Need>, notes: Array<string>, warnings: Array<FloorWarning>, };

/**
 * A user's text, of at most 2,000 characters.
 */
export type Prose = string;

/**
 * What is really in a purse. What is left out stays as it is.
 */
export type PurseCount = { grapes?: number, peppers?: number, yields?: { [key in TerritoryId]: number }, };

export type Queen = { 
/**
 * Left out, "Queen".
 */
title?: Name, name?: Name, 
/**
 * `she`, `he`, `they` or `it`, or all three forms, as in `xe/xem/xyr`. Left out, `she`.
 */
pronouns?: Name, };

export type RecurringCharacter = { name: Name, text: Verse | null, retired: boolean, };

export type RefreshMode = "full" | "fast" | "partial";

/**
 * A territory as it lies on the floor, apart from what is in it.
 */
export type Region = { id: TerritoryId, 
/**
 * Short enough to shout, such as C4.
 */
label: Name, name?: Name, shape: Array<Point>, centre: Point, };

export type Remark = { 
/**
 * Its place in the story, from 1. An undo may renumber it.
 */
number: number, 
/**
 * The entry that it is about.
 */
seq: Seq, at: Millis, topic: string, 
/**
 * 1 fills a silence, 2 is news, and 3 belongs in the chronicle.
 */
weight: number, seat?: SeatId, 
/**
 * As the automatic commentator puts it, or the plain facts if it has no new way to.
 */
text: string, 
/**
 * The plain facts, as a talking point.
 */
point: string, };

export type Remedy = "strike" | "move";

export type ReplayFrame = { view: GameView, at: Millis, 
/**
 * The latest of the automatic commentary.
 */
remark: Remark | null, };

export type ReplayStep = { seq: Seq, at: Millis, };

export type RescueOffer = { damage: string, 
/**
 * The file name of the newest good snapshot.
 */
snapshot: string | null, };

/**
 * A command of Blood, Love, and Rhetoric. The envelope's `player` says whom it is by, or about.
 */
export type RhetoricCommand = { "type": "pen", pairs: Array<RhymePair>, 
/**
 * Earlier cards that stay, counting from 0. They come before the new ones.
 */
keep?: Array<number>, } | { "type": "start", } | { "type": "pick", card: CardId, } | { "type": "set-scene", text: Prose, } | { "type": "write", text?: Verse, claims?: Array<Figure>, } | { "type": "reword", line: number, text: Verse, } | { "type": "bid", square: Square, currency: Currency, amount: number, } | { "type": "beseek", dice?: Dice, final?: boolean, } | { "type": "forswear", square: Square, } | { "type": "hold", } | { "type": "roll", dice?: Dice, } | { "type": "reward", point: Column, } | { "type": "veto", claim?: number, remedy?: Remedy, } | { "type": "move-on", } | { "type": "correct", low?: number, high?: number, nature?: number, artifice?: number, } | { "type": "configure", options: CourtOptionChanges, } | { "type": "rename", name: Name, } | { "type": "join", name: Name, } | { "type": "hand-over", name: Name, } | { "type": "finish", } | { "type": "expire", } | { "type": "interrupt", } | { "type": "resume", };

export type RhetoricSetup = { 
/**
 * Clockwise from the youngest.
 */
players: Array<Suitor>, options?: CourtOptionChanges, };

export type RhetoricView = { status: Status, 
/**
 * The Consort, once there is one.
 */
winners: Array<SeatId>, options: CourtOptions, queen: Styling, temper: Temper, scene: number, 
/**
 * How many lines each scene takes. The last is the endgame.
 */
verses: Array<number>, 
/**
 * Null before the start and after the end.
 */
phase: Phase | null, setter: SeatId | null, matter: Prose | null, turn: SeatId | null, 
/**
 * Whom the game is waiting for, in any phase.
 */
awaited: Array<SeatId>, players: { [key in SeatId]: CourtierView }, 
/**
 * Latecomers who become `players` with the next scene.
 */
wings: { [key in SeatId]: Latecomer }, board: { [key in Square]?: StandingBid }, 
/**
 * The eleven totals of two dice, in order.
 */
outcomes: Array<Outcome>, last_roll: LastRoll | null, caprice: CapriceView | null, 
/**
 * The cards on the table.
 */
spread: Array<RhymeCard>, dispute: DisputeView | null, stall: StallView | null, moved_on: boolean, laurels: Array<Laurel>, 
/**
 * It came from an export without its written cards, and cannot go on.
 */
lacks_secrets: boolean, 
/**
 * For a seat, its own; for an official, everybody's.
 */
desk?: WritingDesk, };

/**
 * A card out of the deck. It holds only what has been seen, so no view can show more.
 */
export type RhymeCard = { id: CardId, face: Name, back?: Name, };

export type RhymePair = { face: Name, back: Name, };

export type RhymeVerdicts = { rhymes: Array<boolean>, };

export type RhymesFound = { 
/**
 * The commonest first.
 */
words: Array<string>, };

export type Role = "organiser" | "adjudicator" | "clerk" | "commentator" | "player" | "scribe" | "camera" | "hub";

/**
 * The clear floor, in the brief's unit.
 */
export type Room = { length: number, width: number, };

export type Roster = { players: Array<RosterEntry>, 
/**
 * Each sheet, column or row that was passed over, and why.
 */
notes: Array<string>, table?: RosterTable, };

export type RosterEntry = { name: Name, pronouns?: Name, 
/**
 * By the ruleset's name for each thing. Nothing is listed as 0.
 */
prize: { [key in string]: number }, };

export type RosterRow = { number: number, cells: Array<string>, 
/**
 * Whom it would add, if it has a name.
 */
player: RosterEntry | null, 
/**
 * Why the hub would not.
 */
left_out: string | null, };

/**
 * The file as it was read. Sheets, columns and rows count from 1.
 */
export type RosterTable = { sheets: Array<string>, sheet: number, 
/**
 * The rows that could hold the headings.
 */
top_rows: Array<number>, 
/**
 * The one that is taken to, or 0.
 */
headings: number, columns: Array<string>, 
/**
 * The columns that make up a name.
 */
name: Array<number>, rows: Array<RosterRow>, 
/**
 * The notes that are not about one of `rows`.
 */
notes: Array<string>, };

/**
 * From 1, in the order proposed, after any house rules.
 */
export type RuleNumber = number;

export type RuleStatus = "open" | "adopted" | "vetoed" | "struck";

export type RuleView = { 
/**
 * Its effect, in words.
 */
effect_text?: string, suggestion_text?: string, number: RuleNumber, status: RuleStatus, 
/**
 * Its proposer.
 */
player: SeatId, name?: Name, text?: Prose, 
/**
 * Whether its text is as a microphone heard it.
 */
heard?: boolean, effect?: Effect, 
/**
 * What its text seems to mean, until somebody gives it an effect or says that it has none.
 */
suggestion?: Effect, 
/**
 * Set when the rule is a plant's unit.
 */
design?: Design, 
/**
 * Set while it is open.
 */
window?: Window, vetoed_by?: SeatId, 
/**
 * Set if the suggestion is for words that came after the countdown, so that only an official may accept it.
 */
suggested_late?: boolean, };

export type Sanction = "warn" | "fine" | "exclude";

export type SavedFloor = { ruleset: string, name: Name, 
/**
 * The ruleset's `Layout`.
 */
layout: unknown, };

/**
 * A word of a scanned line.
 */
export type ScannedWord = { 
/**
 * As typed, without the punctuation around it.
 */
text: string, 
/**
 * One for each syllable. A word that runs into the next, such as th', has none.
 */
beats: Array<Beat>, 
/**
 * No known word explains it, so it is sounded out from its letters.
 */
guessed: boolean, };

/**
 * How a line reads: as a pentameter if it fits, and otherwise as it would be said.
 */
export type Scansion = { 
/**
 * Ten in a line that fits, or eleven with a feminine ending.
 */
syllables: number, 
/**
 * A 1 for each stressed syllable and a 0 for each other. A regular line is 0101010101.
 */
stress: string, 
/**
 * It reads as iambic pentameter.
 */
fits: boolean, 
/**
 * The line's words, in order.
 */
words: Array<ScannedWord>, 
/**
 * One sentence on what is amiss, when the line does not fit.
 */
advice: string | null, };

export type SceneCue = { 
/**
 * A moment's, such as `veto`.
 */
kind: string, scene: string, 
/**
 * How long until OBS goes back. Null stays on the scene.
 */
seconds: number | null, };

export type SceneMode = "dramatic" | "procedural";

export type ScreenChoice = { 
/**
 * Shown in turn. With none, the screen follows the hub's current game.
 */
games: Array<GameId>, 
/**
 * Every unfinished game joins the rotation.
 */
all_in_play: boolean, seconds_each: number, view: ScreenView, sound: boolean, 
/**
 * Whether it reads the commentary aloud.
 */
voice: boolean, };

export type ScreenListing = { name: ScreenName, 
/**
 * Whether it has announced itself in the last ten seconds.
 */
on: boolean, choice: ScreenChoice, };

/**
 * In lower case, since it is typed with a television's remote.
 */
export type ScreenName = string;

export type ScreenView = "show" | "floor" | "race" | "rules" | "premises" | "prophets" | "primer";

export type Scribe = { seat: SeatId, name: string, state: ScribeState, };

export type ScribeList = { 
/**
 * Those who have offered and have no player, by their number in the crowd.
 */
volunteers: Array<Volunteer>, scribes: Array<Scribe>, };

export type ScribeState = "called" | "entering" | "quiet" | "offline";

export type Scribing = { seat: SeatId, 
/**
 * To join with.
 */
code: string, };

export type Seat = { id: SeatId, name: Name, 
/**
 * Whether its player has left the game.
 */
out: boolean, };

/**
 * A player's id within a game.
 */
export type SeatId = string;

export type SeatPad = "ready" | "offline";

export type SeatToPair = { seat: SeatId, };

export type SentencePart = { text: string, choices: Array<EffectChoice>, };

/**
 * An entry's place in its game's log, from 1. A game with no entries is at 0.
 */
export type Seq = number;

export type SettledPetition = { petitioner: SeatId, granter: SeatId, verdict: PetitionVerdict, };

export type SharedPast = { number: number, between: Array<SeatId>, text: Verse, };

/**
 * A sheet that a game has.
 */
export type SheetOnOffer = { sheet: PaperSheet, title: string, 
/**
 * What it is for.
 */
about: string, };

/**
 * All of it is public. Its lists are maps, so that a patch stays small as they move on.
 */
export type ShowView = { 
/**
 * The latest, by number.
 */
remarks: Record<string, Remark>, 
/**
 * Whether the automatic commentator should be heard: nobody has the desk.
 */
voice: boolean, cue: Cue | null, 
/**
 * Whether a live microphone is on in the hall.
 */
listening: boolean, 
/**
 * The latest that it has heard, by number, if captions are on.
 */
captions: Record<string, string>, 
/**
 * As they stand in the race.
 */
scores: { [key in SeatId]: number }, 
/**
 * Since the hub started.
 */
cheers: { [key in SeatId]: number }, followers: { [key in SeatId]: number }, 
/**
 * What can be predicted now.
 */
forecasts: { [key in string]: OpenForecast }, 
/**
 * Best first.
 */
prophets: Array<Prophet>, 
/**
 * How many are waiting to be called up, if this game has jobs for them.
 */
volunteers: number, recruits: boolean, 
/**
 * Whether spectators can offer to enter a player's moves.
 */
takes_scribes: boolean, 
/**
 * Those that have a manager.
 */
commissions: { [key in string]: CommissionView }, };

export type Showing = { 
/**
 * The games to show in turn. Never a private one.
 */
rotation: Array<GameId>, choice: ScreenChoice, 
/**
 * The bots' game of a clerk's drill, to show instead. It never takes the place of a game in play.
 */
drill: GameId | null, 
/**
 * During an event, what a screen that follows the hub shows between the games.
 */
interlude: Interlude | null, };

export type Side = { player: SeatId, territory: TerritoryId, units: Force, parts: Array<Part>, favours?: Array<Favour>, };

/**
 * The labels that one picture shows clearly.
 */
export type Sighting = { 
/**
 * Whose flag lies on each.
 */
seen: { [key in TerritoryId]: SeatId | null }, 
/**
 * Where each is, as shares of the picture's width and height.
 */
places: { [key in TerritoryId]: [number, number] }, };

export type SignUp = { name: Name, pronouns: Name, 
/**
 * As for joining.
 */
device: string, };

export type Sortie = { 
/**
 * What a move takes unless changed.
 */
takes: Force, 
/**
 * The empty territories that it may enter, and any of their own that it may leap to.
 */
expansions: Array<TerritoryId>, 
/**
 * Set if it may regroup: the index in `realms` of the territories that it can reach.
 */
realm: number | null, attacks: Array<TerritoryId>, 
/**
 * Where a rule stops it from going or attacking, even within its realm.
 */
barred: Array<TerritoryId>, 
/**
 * Where the rules let only a part of it go, and that part.
 */
detachments: { [key in TerritoryId]: Force }, 
/**
 * Set if a rule makes purchases here differ from the usual. A kind that they cannot buy is left out.
 */
prices?: Partial<Record<Kind, number>>, 
/**
 * The rules that could transform a unit here.
 */
transforms: Array<RuleNumber>, 
/**
 * The units that could be lost in place of the casualty.
 */
casualties: Array<Piece>, };

export type SoundCard = { 
/**
 * ALSA's name, which stays the same when it is plugged in again.
 */
id: string, name: string, };

export type SpareKey = { code: string, link: string, };

export type Square = "treason" | "scandal" | "crime" | "war" | "money" | "religion" | "nature" | "legacy";

export type Stake = { currency: Currency, amount: number, };

export type StallView = { votes: Array<SeatId>, needed: number, };

export type Stance = "attacker" | "defender";

export type Stand = { at: Point, 
/**
 * What is in the middle of its picture.
 */
aim: Point, sees: Array<TerritoryId>, };

/**
 * Null on an empty square.
 */
export type StandingBid = Bid | null;

/**
 * Which official's screen a socket serves.
 */
export type Station = "console" | "clerk" | "other";

export type Status = "setup" | "playing" | "finished";

/**
 * A complication or an advantage that the story has yet to use.
 */
export type StoryThread = { number: number, about: SeatId | null, advantage: boolean, name: Name, text: Verse | null, };

export type StoryView = { 
/**
 * What the race is for, such as `territories`.
 */
measure: string, 
/**
 * Thinned evenly, but for the last.
 */
race: Array<Lap>, premises: Array<Premise>, 
/**
 * The latest, oldest first.
 */
remarks: Array<Remark>, };

/**
 * The Queen's words, ready for a sentence.
 */
export type Styling = { 
/**
 * "the Queen", or "King Oberon".
 */
name: string, 
/**
 * As in "beseek her".
 */
them: string, 
/**
 * As in "her hand".
 */
their: string, };

export type Suitor = { 
/**
 * Left out, `p1`, `p2` and so on.
 */
id?: SeatId, name: Name, 
/**
 * Give everybody's or nobody's. Only their order is kept.
 */
age?: number, };

export type Summons = { 
/**
 * In Azad, the id of a plant's territory.
 */
commission: string, 
/**
 * As in a command: the part of `state` that the appointment relies on.
 */
saw?: unknown, };

export type TakeoverAnswer = { 
/**
 * The request's, so that a later one is never answered by mistake.
 */
mark: string, allow: boolean, };

/**
 * A device that is asking for a taken code.
 */
export type TakeoverRequest = { 
/**
 * The code's number.
 */
number: DeviceId, mark: string, role: Role, 
/**
 * For a player's code.
 */
player: Name | null, 
/**
 * The game's.
 */
title: Name | null, 
/**
 * Whether it is the caller's own code.
 */
own: boolean, };

export type Tape = { 
/**
 * From the top of the floor down. An edge that two territories share is taped once.
 */
runs: Array<TapeRun>, 
/**
 * In centimetres, with nothing to spare.
 */
length: number, 
/**
 * An estimate for two people, rounded up to five minutes.
 */
minutes: number, 
/**
 * What the estimate assumes, in a sentence or two.
 */
basis: string, };

/**
 * One straight piece of tape, from left to right or else from top to bottom.
 */
export type TapeRun = { from: Point, to: Point, };

/**
 * A reading of the latest roll, for the screens. No rule depends on it.
 */
export type Temper = "serene" | "pleased" | "unmoved" | "bored" | "capricious" | "furious" | "displeased" | "resolved";

export type Terrain = { name: Name, 
/**
 * The effect that the table agreed.
 */
text?: Prose, defence?: number, 
/**
 * How long after units last moved in before any may leave.
 */
delay_seconds?: number, yields?: Yield, };

/**
 * What is really in a territory. With neither field it is empty; with one, the other stays as it is.
 */
export type TerritoryCount = { holder?: SeatId, units?: Force, };

/**
 * A territory's id within a floor.
 */
export type TerritoryId = string;

export type TerritoryView = { holder: SeatId | null, 
/**
 * Kept true only in `units` tracking.
 */
units: Force, plant?: Plant, terrain?: Terrain, 
/**
 * A casualty that may still be exchanged.
 */
casualty?: Piece, 
/**
 * The reading of the game clock from which units may leave.
 */
leave_at?: Millis, 
/**
 * The reading of the game clock from which its yield may be claimed.
 */
harvest_at?: Millis, };

export type Timeline = { 
/**
 * The game's latest entry.
 */
seq: Seq, 
/**
 * The opening, each entry that the public was told of, and the latest.
 */
steps: Array<ReplayStep>, 
/**
 * The big moments.
 */
marks: Array<Remark>, };

export type Totals = { attack: number, defence: number, };

/**
 * Where a name is found.
 */
export type Traces = { 
/**
 * Whether it is on the event's list.
 */
listed: boolean, 
/**
 * Newest first.
 */
games: Array<GameTraces>, };

/**
 * How much of the floor the hub follows, from least to most.
 */
export type Tracking = "rules" | "holders" | "units";

export type Transcript = { 
/**
 * Empty if there was no speech.
 */
text: string, };

/**
 * `state.undo`, for an official or a player: the latest command, if they can take it back.
 */
export type UndoOffer = { seq: Seq, 
/**
 * The command's `type`.
 */
command: string, 
/**
 * What it did, in words.
 */
text: string, undoable_by: Array<Role>, };

export type Until = { "minutes": number } | { "uses": number } | "veto";

export type UpdateReport = { stage: UpdateStage, detail: string, };

export type UpdateStage = "working" | "installed" | "failed";

export type UpdateStatus = { 
/**
 * The version of the package that is running. It is null on a hub that cannot be updated from here.
 */
version: string | null, 
/**
 * What became of the latest package that was handed over.
 */
latest: UpdateReport | null, };

/**
 * One line of a poem, of at most 300 characters.
 */
export type Verse = string;

export type Volunteer = { fan: number, name: string, };

export type Vote = { player: SeatId, claim: number, remedy: Remedy, };

/**
 * A field that is left out stays as it is.
 */
export type WeekendChange = { "type": "configure", title?: Name, hall?: Name, takes_sign_ups?: boolean, } | { "type": "end", } | { "type": "add-people", people: Array<Newcomer>, } | { "type": "edit-person", person: PersonId, name?: Name, pronouns?: Name, arrival?: Arrival, } | { "type": "check-in-all", } | { "type": "remove-person", person: PersonId, } | { "type": "book", booking: BookingId, fields: BookingFields, } | { "type": "move-up", booking: BookingId, } | { "type": "unbook", booking: BookingId, } | { "type": "set-up", ruleset: string, setup: unknown, } | { "type": "seat", booking: BookingId, leaver?: Name, newcomer?: PersonId, } | { "type": "empty", booking: BookingId, } | { "type": "draw", ruleset?: string, } | { "type": "results", booking: BookingId, placings: Array<PersonId>, };

export type WeekendView = { title: Name, takes_sign_ups: boolean, 
/**
 * In running order. A private or blanked game is only for its players and the officials.
 */
bookings: Array<BookingView>, 
/**
 * Best first.
 */
standings: Array<EventStanding>, 
/**
 * None until the heats and the final are over. The champion comes last.
 */
awards: Array<Award>, 
/**
 * For a player's code.
 */
me: PersonView | null, organising: Organising | null, };

/**
 * The network that the crowd is invited to join. It is no secret: the big screen and the poster show it.
 */
export type Wifi = { name: string, 
/**
 * Empty for an open network.
 */
password: string, };

export type Window = { 
/**
 * With its extension, if it has had one.
 */
length: Millis, extended: boolean, countdown: Countdown, };

/**
 * What only those who act need.
 */
export type WritingDesk = { offers: { [key in SeatId]: Offers }, 
/**
 * First lines written in exile, which the table hears when the next scene opens.
 */
early_lines: { [key in SeatId]: Draft }, figures: Array<[Figure, Column]>, claims_limit: number, cards_each: number, };

export type Yield = { 
/**
 * Such as "a slice of cake".
 */
name: Name, every_minutes: number, };
