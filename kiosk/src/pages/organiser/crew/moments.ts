/** The moments that a crew is likeliest to want, by their kinds. The hub takes any kind. */
export const momentGroups: Record<string, Record<string, string>> = {
  'Most games': {
    begin: 'The game begins',
    veto: 'A veto',
    battle: 'A battle',
    fall: 'A player or piece falls',
    adopted: 'A rule is adopted, or a scene won',
    scene: 'A scene opens',
    victory: 'Victory',
    comment: 'A comment',
    blank: 'The screens are blanked',
    unblank: 'The screens are back',
  },
  'Mornington Azad': {
    proposal: 'A rule is proposed',
    struck: 'A rule is struck down',
    challenge: 'A challenge',
    clash: 'A battle entered by its result',
    sanction: 'A sanction',
    'last-call': 'Last call',
    'time-up': 'Time is up',
  },
  'Blood, Love, and Rhetoric': {
    line: 'A line of verse',
    bid: 'A bid',
    roll: 'The Queen gives an opinion',
    caprice: 'Caprice',
  },
  'One-Night Strategic Azad': { turn: 'A turn begins', attack: 'An attack', trap: 'A trap fires' },
  'Lakkar Cell': {
    episode: 'An episode opens',
    petition: 'A petition',
    pause: 'Play is paused',
    resume: 'Play goes on',
    finale: 'The series ends',
  },
};

export const momentName = (kind: string): string =>
  Object.values(momentGroups).find((group) => Object.hasOwn(group, kind))?.[kind] ?? kind;
