// The players, their presets and switches, the gate for adults, and the games for the youngest.

export const players = {
  list: {
    title: 'Who is playing?',
    add: 'Add player',
    edit: 'Edit',
    playing: 'Playing',
    purpose: 'Each player has their own games, records and settings. Pictures and music are shared.',
    full: (most: number): string => `There is room for ${most} players. To add another, remove one first.`,
  },
  editor: {
    name: 'Name',
    face: 'Face',
    photo: 'Your photo',
    choosePhoto: 'Choose a photo',
    save: 'Save',
    remove: 'Remove player',
  },
  removal: {
    title: (name: string): string => `Remove ${name}?`,
    question: {
      detail: 'Their games, records and settings go with them. Pictures and music stay.',
      confirm: 'Yes, remove',
    },
    atOnce: 'Erase at once',
    forAWeek: 'You can undo this for a week.',
    forGood: 'This cannot be undone.',
  },
  removed: {
    title: 'Recently removed',
    everything: (names: string): string => `Everything: ${names}, pictures and music`,
    until: (date: string): string => `Kept until ${date}`,
    undo: 'Bring back',
    undone: 'Brought back.',
    finish: 'Erase now',
    question: {
      title: 'Erase this for good?',
      detail: 'It cannot be brought back afterwards.',
      confirm: 'Yes, erase',
    },
  },
  problems: {
    'no-name': 'Type a name first.',
    'name-taken': 'Another player has that name.',
    'too-many': 'That would make more than 8 players. Remove someone first.',
    gone: 'It is no longer waiting here: its week is over, or another window has dealt with it.',
    'last-player': 'The last player cannot be removed.',
  },
};

export const presets = {
  label: 'Set up for',
  names: { standard: 'Standard', comfort: 'Comfort', child: 'Child' },
  meanings: {
    standard:
      'The games as they come. Comfort suits weak eyes and unsteady hands, and Child someone who cannot read yet.',
    comfort: 'Large text, high contrast and big tiles. No countdown, and a shaky touch does no harm.',
    child: 'Big pictures, small boards, no clock and no losing. Settings is for adults only.',
    own: 'Your own mix of the switches below.',
  },
};

export const switches = {
  groups: { comfort: 'For comfort', child: 'For a child' },
  names: {
    bigTiles: 'Big tiles',
    noCountdown: 'No countdown',
    lightTwins: 'Light up twins',
    steadyTouch: 'Steady touch',
    lastingMessages: 'Messages stay',
    pictureHome: 'Home of pictures',
    growingBoards: 'Growing boards',
    swapPieces: 'Swap pieces',
    hideClock: 'Hide the clock',
    noLosing: 'No losing',
    nudge: 'Nudge',
    speakNames: 'Say names aloud',
    adultGate: 'Gate for adults',
  },
  notes: {
    bigTiles:
      'New games have fewer, larger tiles, and records of their own. Journey and Daily stay as they are.',
    noCountdown: 'Take all the time you like. Those games are unranked.',
    lightTwins: 'Picking a tile marks the others like it.',
    steadyTouch: 'A quick second touch on the same tile or button is ignored.',
    lastingMessages: 'None goes away until you close it or play on.',
    pictureHome: 'A few big pictures in place of the menu.',
    growingBoards: 'Animals starts at four tiles, and grows with success.',
    swapPieces: 'In Slide, any two pieces change places. It starts at 2×2.',
    hideClock: 'Wherever it is not counting down.',
    noLosing: 'A stuck board shuffles itself, even with no shuffles left.',
    nudge: 'After a long pause, a hand points the way. It counts as a hint.',
    speakNames: 'Each picture is named as it clears, by a voice on this device.',
    adultGate: 'A sum guards Settings, sharing and changing players.',
  },
  countdownOff: '“No countdown” is on in Settings, so this one will not run.',
  noVoice: 'This device has no offline voice for this language. One can often be added in its own settings.',
};

export const gate = {
  title: 'For adults',
  why: 'Answer this to go on.',
  question: (a: number, b: number): string => `What is ${a} times ${b}?`,
  wrong: 'That was not it. Here is another.',
  open: 'Continue',
};

export const little = {
  sets: { animals: 'Animals', food: 'Food', bay: 'Seaside' },
  wellDone: 'Well done!',
  next: 'Next',
  records: { won: 'Solved', size: 'Latest size' },
  swap: {
    name: 'Puzzle',
    left: 'To place',
    another: 'Another',
    how: 'Tap two pieces to swap them.',
    label: (rows: number, columns: number): string => `Puzzle of ${rows} rows and ${columns} columns`,
    keys: 'Arrows move, and Enter or Space picks a piece. Two picked pieces change places.',
    hint: (first: string, second: string): string => `Hint: swap ${first} and ${second}.`,
    swapped: (left: string): string => `Swapped, ${left}.`,
  },
};
