// Every string that is not in boot.ts, by the mode or page that shows it.
import { pluralIn } from '../wording.ts';

const plural = pluralIn('en');

export * from './ending.ts';
export * from './faces.ts';
export * from './journey.ts';
export * from './slide.ts';
export * from './stops.ts';

export const linkOptions = {
  lightTwins: 'Light up tiles like the selected one',
  warnWhenLost: 'Warn as soon as a board is lost',
};

/** By what the player sees, which differs from the drift's name on a transposed board. */
export const drifts = {
  none: 'Tiles stay put',
  down: 'Tiles fall down',
  up: 'Tiles float up',
  left: 'Tiles slide left',
  right: 'Tiles slide right',
  'split-x': 'Tiles part left and right',
  'split-y': 'Tiles part up and down',
  'join-x': 'Left and right close in',
  'join-y': 'Top and bottom close in',
  'shear-x': 'Top slides left, bottom right',
  'shear-y': 'Left falls, right rises',
  'shear-x-turned': 'Left rises, right falls',
  'shear-y-turned': 'Top slides right, bottom left',
  outward: 'Tiles spread to the corners',
  inward: 'Tiles gather in the centre',
};

export const bonuses = {
  time: { mark: 'extra time', won: 'Extra time!' },
  hint: { mark: 'extra hint', won: 'An extra hint!' },
  shuffle: { mark: 'extra shuffle', won: 'An extra shuffle!' },
};

export const animals = {
  board: 'Board',
  '12x7': '12×7',
  '8x6': '8×6, big tiles',
  variety: 'Variety',
  varietyChoice: 'Variety: new every stage',
  varietyOffer: 'For a new board at every stage, choose Variety in Pause.',
  intro: 'Shapes, stones and moving tiles, without end.',
  cleared: 'Stages cleared',
  record: 'Record of stages',
  rectangles: 'Rectangles',
};

export const daily = {
  games: { link: 'Link', slide: 'Slide' },
  titles: { link: 'Daily Link', slide: 'Daily Slide' },
  moves: (count: number): string => plural(count, { one: '# move', other: '# moves' }),
  statuses: {
    solved: 'Solved',
    late: 'Solved later',
    begun: 'Begun',
    open: 'Not solved',
    future: 'Not yet open',
  },
  play: {
    intro: 'The same board for everyone. Help is free, but counted.',
    solvedIn: (time: string): string => `You have solved this one in ${time}. Can you beat that?`,
    solvedWithHints: 'You have solved this one. Its help stays counted.',
    solved: (game: string, day: string): string => `${game}, ${day}: solved`,
    late: 'A past day’s puzzle leaves the streak as it is.',
    nextSlide: 'Next: Daily Slide',
  },
  calendar: {
    open: 'Calendar',
    today: 'Today',
    playToday: 'Play today’s',
    game: 'Game',
    back: 'Earlier month',
    forward: 'Later month',
    rule: 'Solve either puzzle each day to keep your streak. You have until 6 the next morning.',
    marks: 'Link on the left, Slide on the right',
  },
  closed: {
    missingTitle: 'No such puzzle',
    badGame: 'The daily puzzles are Link and Slide, and this address names neither.',
    badDate: 'This address holds no date with a puzzle. A date is written like 2026-03-14.',
    futureTitle: 'Not yet',
    future: (day: string): string => `The puzzle for ${day} opens on that day.`,
    onward: 'Play today’s puzzle',
  },
  records: {
    streak: 'Streak',
    longest: 'Longest',
    solved: 'Solved',
    times: (game: string): string => `Recent ${game} times`,
    latest: 'Latest results',
  },
};

export const free = {
  setup: {
    size: 'Size',
    columns: 'Columns',
    rows: 'Rows',
    faces: 'Pictures',
    faceCount: (count: number): string => `${count} pictures`,
    shape: 'Shape',
    stones: 'Stones',
    drift: 'After each pair',
    countdown: 'Countdown',
    noCountdown: 'None',
    start: 'Start',
    beat: (time: string): string => `Start · best ${time}`,
    bestTimes: 'Best times',
    another: 'Next: a board of your own',
    pairs: (count: number): string => plural(count, { one: '# pair', other: '# pairs' }),
    swap: (size: string): string => `Make it ${size}, which fits this screen`,
  },
  shapes: {
    full: 'Full',
    diamond: 'Diamond',
    heart: 'Heart',
    ring: 'Ring',
    cross: 'Cross',
    pyramid: 'Pyramid',
    hourglass: 'Hourglass',
    islands: 'Islands',
  },
  stones: { none: 'None', few: 'A few', many: 'Many' },
  badLink: {
    title: 'This board cannot be opened',
    empty: 'The board in the link is empty.',
    character: (row: number, character: string): string =>
      `Row ${row} has an unknown character, “${character}”. A board is made of letters, “.”, “-” and “*”.`,
    ice: (row: number): string => `Row ${row} has an ice mark “*” that does not follow a letter.`,
    ragged: (row: number, length: number, expected: number): string =>
      `The rows differ in length: row ${row} has ${length} cells, but row 1 has ${expected}.`,
    size: (columns: number, rows: number): string =>
      `The board is too large at ${columns}×${rows}. The limit is 30 cells a side and 480 in all.`,
    odd: (face: string): string => `There is an odd number of “${face}” tiles, so one could never be paired.`,
    'no-tiles': 'The board has no tiles.',
    drift: 'The link moves the tiles in a way that this game does not know.',
  },
};

export const duel = {
  players: { fox: 'Fox', panda: 'Panda' },
  keys: {
    fox: 'W A S D move, F picks',
    panda: 'I J K L move, H picks',
  },
  setup: {
    rules:
      'Two players race on the same board. The first to clear it wins the round, and two rounds win the match.',
    size: 'Board',
    seating: 'Seats',
    facing: 'Face to face',
    beside: 'Side by side',
    keyboard: 'On a keyboard',
    start: 'Start',
  },
  race: {
    round: (number: number): string => `Round ${number}`,
    board: (player: string): string => `${player}’s board`,
    won: (rounds: number): string => plural(rounds, { one: '# round won', other: '# rounds won' }),
    ready: 'Ready',
    bothReady: 'It starts when you are both ready.',
    waiting: (player: string): string => `Waiting for ${player}…`,
    go: 'Go!',
    youWinRound: 'You win the round!',
    youWinMatch: 'You win the match!',
    takesRound: (player: string): string => `${player} wins the round`,
    takesMatch: (player: string): string => `${player} wins the match`,
    next: 'Next round',
    newMatch: 'New match',
  },
  records: {
    won: 'Matches won',
    fastest: 'Fastest round of each match',
    latest: 'Latest matches',
    fastestRound: (time: string): string => `fastest round ${time}`,
  },
};

export const challenge = {
  offer: {
    send: 'Challenge a friend',
    back: 'Challenge back',
    link: (time: string): string => `I cleared this Lianlian board in ${time}. Can you beat that?`,
    slide: (time: string): string => `I solved this Lianlian sliding puzzle in ${time}. Can you beat that?`,
    from: 'Who is it from?',
    confirm: 'Send the challenge',
    won: (mine: string, yours: string): string =>
      `I win our Lianlian challenge: my ${mine} beats your ${yours}. Can you do better?`,
    lost: (mine: string, yours: string): string =>
      `You win our Lianlian challenge: your ${yours} beats my ${mine}.`,
    drawn: (time: string): string => `Our Lianlian challenge is a dead heat, at ${time} each.`,
  },
  players: { you: 'You', friend: 'Friend' },
  greeting: {
    title: (name: string): string => `${name || 'A friend'} challenges you`,
    link: (size: string, pairs: number): string =>
      `Link · ${size} · ${plural(pairs, { one: '# pair', other: '# pairs' })}`,
    slide: (size: string): string => `Slide · ${size}`,
    toBeat: 'Time to beat',
    moves: 'Moves',
    answered: (name: string): string => `${name || 'A friend'} answers your challenge`,
    yours: 'Your time',
    rules: 'You play the same board. The clock starts at your first tap.',
    resultOnly:
      'The link holds their result without their moves, so there is no replay and their marker keeps an even pace.',
    start: 'Start',
  },
  race: {
    link: (done: number, all: number): string =>
      `${done} of ${plural(all, { one: '# pair', other: '# pairs' })} cleared`,
    slide: (done: number, all: number): string =>
      `${done} of ${plural(all, { one: '# piece', other: '# pieces' })} in place`,
    toBeat: (time: string): string => `Beat ${time}`,
  },
  verdict: {
    won: (margin: string): string => `You win by ${margin}!`,
    lost: (name: string, margin: string): string => `${name || 'Your friend'} wins by ${margin}.`,
    unfinished: (name: string): string => `${name || 'Your friend'} wins this time.`,
    drawn: 'A dead heat!',
    seconds: (count: number): string => plural(count, { one: '# second', other: '# seconds' }),
  },
  replay: {
    watch: 'Watch replay',
    title: (name: string): string => `Replay: ${name || 'your friend'}`,
    play: 'Play',
    again: 'Again',
    speed: 'Speed',
    position: 'Position in the replay',
    step: (step: number, all: number): string => `Move ${step} of ${all}`,
    shuffled: 'Shuffled',
  },
  paste: {
    title: 'Open a challenge',
    how: 'Has a friend sent you a challenge, a Daily or a board? Copy the link, or their whole message, and paste it here.',
    field: 'Link or message',
    paste: 'Paste',
    open: 'Open',
    send: 'To send one, finish any board that has no countdown, and choose “Challenge a friend”.',
    noLink:
      'There is no challenge link in this text, nor one to a Daily or a board. A challenge has “#/challenge?d=” in it.',
    refused: 'The browser did not hand over the clipboard. Paste into the box instead.',
  },
  flaws: {
    title: 'This challenge cannot be opened',
    'cut-off': 'The link is cut off. Copy all of it, or ask your friend to send it again.',
    corrupted: 'The link is damaged: some of its characters have changed. Ask your friend to send it again.',
    oversized: 'The link is too long: a challenge has at most 16,000 characters.',
    newer: 'The link comes from a newer version of Lianlian. Update the app, then open it again.',
    illegal: 'The link is invalid: its board, moves and result do not agree with the rules.',
    safe: 'Your saved games are untouched.',
    onward: 'Paste a link',
  },
};

export const scores = {
  page: {
    modes: 'Modes',
    empty: 'No results yet. Finish a game to see it here.',
    play: 'Play now',
    nameless: 'Player',
    unnamed: (score: string): string => `Your last run: ${score} points`,
    older: 'Show older',
    wins: (count: number): string => plural(count, { one: '# win', other: '# wins' }),
  },
  chart: {
    scores: 'Recent scores',
    times: 'Recent times',
    best: (value: string): string => `Best ${value}`,
    latest: (value: string): string => `Latest ${value}`,
    helped: (value: string): string => `${value}, with hints`,
    withHints: 'With hints',
  },
  help: {
    none: 'No help',
    hints: (count: number): string => plural(count, { one: '# hint', other: '# hints' }),
    shuffles: (count: number): string => plural(count, { one: '# shuffle', other: '# shuffles' }),
    undos: (count: number): string => plural(count, { one: '# undo', other: '# undos' }),
  },
};

export const help = {
  page: { topics: 'Topics', modes: 'Modes' },
  link: {
    name: 'Link',
    title: 'How to play',
    rule: 'Tap two matching tiles. They vanish if a line with at most two turns joins them through empty space. Clear them all to win.',
    straight: 'Straight',
    oneTurn: 'One turn',
    twoTurns: 'Two turns, even round the outside',
    tooMany: 'Three turns are too many',
    promise: 'Every board can be won, as it is dealt and after every shuffle.',
  },
  tools: {
    title: 'Tools',
    hint: 'Lights a pair that leads to a win. If the board can no longer be won, it says so and costs nothing.',
    shuffle:
      'Mixes the tiles into a board that can be won. Where shuffles are limited they are your lives: a board with no moves spends one, and with none left the game ends.',
    undo: 'Takes back a move, in the modes that are not played for points or against the clock.',
    rewind:
      'Appears when a board is lost. It goes back to where you could still win, and crosses out the pair to avoid.',
    pause:
      'Stops the clock and hides the board. The level, the sound and the way out are there. Your game is always saved.',
  },
  scoring: {
    title: 'Scoring in Classic and Arcade',
    rules: [
      'A pair is worth 10 points on Easy, 20 on Medium and in Arcade, and 30 on Hard, times the combo.',
      'Clear the next pair within 3 seconds to raise the combo, up to ×5. A hint sets it back to ×1.',
      'Each second left on a cleared board adds 2 points on Easy, 4 on Medium and in Arcade, and 6 on Hard.',
      'The clock starts at your first tap.',
    ],
  },
  obstacles: {
    title: 'On some boards',
    drift: {
      name: 'Drift',
      meaning: 'The tiles slide after every pair. The arrows beside the board show which way.',
    },
    stone: { name: 'Stones', meaning: 'They never move, and no line passes through them.' },
    ice: { name: 'Ice', meaning: 'A frozen tile thaws when you clear a tile right next to it.' },
    bonus: {
      name: 'Bonus tiles',
      meaning: 'Clear a tile with a mark to win more time, a hint or a shuffle.',
    },
  },
  keyboard: {
    title: 'Keyboard',
    shortcuts: 'H is Hint, S is Shuffle, U is Undo, R is Redo and P is Pause.',
  },
  modes: {
    classic: 'Clear Easy, Medium and Hard in one run, each with less time. Choose where to start in Pause.',
    animals:
      'No time limit, and as much help as you like. Pause offers fewer, bigger tiles, and Variety, which goes on for ever through shapes, stones and moving tiles.',
    arcade: 'Thirteen large boards against the clock, whose tiles drift a different way each time.',
    journey:
      'Earn a star for clearing a level, another for using no help, and a third for speed. If time runs out, finish anyway: that still earns a star and opens the next level. Each level uncovers a piece of a picture. With all 12 it goes into your album, and can be played in Slide.',
    daily:
      'A Link board and a Slide puzzle each day, the same for everyone. Solve either to keep your streak.',
    slide: 'Slide the pieces of a picture back into place. The picture can be your own.',
    free: 'Choose the size, shape, stones, drift and clock yourself.',
    duel: 'Two people race on the same board, on one screen. Two rounds win the match.',
  },
  extras: {
    stops: 'Side stops on the Journey',
    title: 'Good to know',
    challenge: {
      name: 'Challenges',
      meaning:
        'After a board with no countdown, send a friend a link. They play the same board against your moves.',
    },
    photos: { name: 'Your own tiles', meaning: 'In Settings you can put your family’s photos on the tiles.' },
    backup: {
      name: 'Backup',
      meaning:
        'Everything is kept on this device alone. A backup, made in Settings, carries it to a new one.',
    },
  },
};

export const settings = {
  general: {
    display: 'Language and text',
    language: 'Language',
    automatic: 'Automatic',
    largeText: 'Large text',
    vibration: 'Vibration',
  },
  link: { title: 'Link', tiles: 'Tiles' },
  tileSets: {
    auto: 'Default',
    characters: 'Characters',
    animals: 'Animals',
    food: 'Food',
    mahjong: 'Mahjong',
    photos: 'My photos',
  },
  about: {
    promise: 'No advertisements, no account, no tracking. Your games, scores and photos stay on this device.',
    licence: 'Free software, under the MIT licence.',
    creditsTitle: 'Credits',
    credits: [
      'Tile pictures and icons: Noto Emoji by Google, under the Apache License 2.0.',
      'The characters of the logo and the mahjong tiles: Noto Serif SC, under the SIL Open Font License 1.1.',
      'The music, the sounds and the puzzle scenes were made for Lianlian.',
    ],
    licences: 'Third-party licences',
  },
};

export const data = {
  panel: {
    title: 'Your data',
    purpose:
      'Games, scores, photos and music live only on this device. A backup keeps them all in one file, and takes them to the installed app or a new phone.',
    backUp: 'Back up',
    restore: 'Restore',
    erase: 'Erase everything',
  },
  busy: {
    writing: 'Writing the backup…',
    reading: 'Reading the file…',
    restoring: 'Restoring…',
    erasing: 'Erasing…',
  },
  ready: { title: 'Your backup is ready', save: 'Save the file' },
  preview: {
    title: 'Restore this backup?',
    made: (date: string): string => `Made on ${date}.`,
    games: 'Games in progress',
    results: 'Results',
    pictures: 'Pictures',
    faces: 'Tile photos',
    music: 'Music',
    settings: 'Settings',
    aside: 'Games set aside',
    damaged: 'Unreadable records',
    secondMusic: 'Its music and yours are both kept, and Settings lets you pick.',
    clashes:
      'Both have a game in progress here. Choose which to play on. The other is set aside, and can be brought back.',
    sides: { device: 'On this device', backup: 'In the backup' },
    merges: 'It is added to what is here, and its settings take over.',
    confirm: 'Yes, restore',
  },
  aside: {
    title: 'Games set aside',
    how: 'Bringing one back sets aside the game that is in its place now.',
    bringBack: 'Bring back',
    discard: 'Delete',
    unknownGame: 'A game from a newer version',
  },
  discard: {
    title: 'Delete this game?',
    detail: 'It cannot be brought back afterwards.',
    confirm: 'Yes, delete',
  },
  erase: {
    title: 'Erase everything?',
    detail: 'All games, scores, photos, music and settings on this device will be gone for good.',
    confirm: 'Yes, erase',
  },
  done: {
    offered: (name: string): string =>
      `The browser was asked to save ${name}. Check that it is in your downloads, and keep a copy away from this device.`,
    shared: (name: string): string =>
      `${name} went to the app that you chose. Keep a copy away from this device.`,
    restored: (added: string[]): string =>
      `Restored ${new Intl.ListFormat('en-GB').format(added) || 'the backup'}.`,
    games: (count: number): string => plural(count, { one: '# game', other: '# games' }),
    results: (count: number): string => plural(count, { one: '# result', other: '# results' }),
    media: (count: number): string =>
      plural(count, { one: '# picture or music file', other: '# picture or music files' }),
    nothingNew: 'Restored. This device already had all its games, results and pictures.',
    displaced: (count: number): string =>
      plural(count, {
        one: '# game was set aside, and can be brought back below.',
        other: '# games were set aside, and can be brought back below.',
      }),
    erased: 'Everything was erased.',
  },
  problems: {
    empty: 'That file is empty.',
    'not-a-backup': 'That file is not a Lianlian backup.',
    'cut-off': 'That backup is cut off before its end. Copy or download it again.',
    damaged: 'That backup is damaged.',
    newer: 'That data comes from a newer version of Lianlian. Update the app first.',
    'too-large': 'A backup can be at most 300 MB, and this one is larger.',
    unreadable: 'That file could not be read. If it is in the cloud, download it first.',
    'over-limit': 'Pictures and music would pass the limit of 150 MB. Remove some from this device first.',
    full: 'Storage is full. Make some room on this device first.',
    refused: 'This browser refuses storage.',
    'no-downloads':
      'WeChat cannot save files, so no backup was made. Tap ⋯ at the top right, then “Open in browser”, and play there: games played in WeChat stay in WeChat.',
    unknown: 'The browser could not finish that. Please try again.',
  },
  notes: { unchanged: 'Nothing was changed.' },
};

export const install = {
  install: {
    title: 'Put Lianlian on your home screen',
    why: 'It opens like any app, fills the screen, and plays with no signal.',
    done: 'Lianlian is installed. Open it from your home screen.',
  },
  afterwards: {
    title: 'Before you travel',
    empty: 'The installed app starts empty: it shares nothing with this browser.',
    steps: [
      'To carry your progress over, tap Back up in Settings here, and save the file.',
      'Open the installed app once while online, and wait until it says that it is ready to play offline.',
      'Tap Restore in its Settings, and choose the file.',
    ],
  },
  erasure: {
    safari:
      'This browser may erase your games and scores after a week without a visit. Install Lianlian to keep them, or make a backup in Settings.',
    wechat:
      'WeChat may erase your games and scores, and cannot save a backup. To keep what you play from now on, open Lianlian in your browser.',
    how: 'Show me how',
  },
  steps: {
    ios: [
      'Tap Share, the square with an arrow. It may be in the browser’s ⋯ menu.',
      'Scroll down, and tap “Add to Home Screen”.',
      'Tap “Add”.',
    ],
    android: [
      'Open the browser’s menu, ⋮ or ≡.',
      'Tap “Install app” or “Add to Home screen”.',
      'If there is neither, open this address in Chrome, Edge or Firefox.',
    ],
    wechat: [
      'WeChat cannot install apps. Tap ⋯ at the top right.',
      'Tap “Open in browser”.',
      'Tap Install there.',
    ],
    desktop: [
      'In Chrome or Edge, click the install icon at the end of the address bar.',
      'In Safari, choose File, then “Add to Dock”.',
      'In any other browser, a bookmark will do: the app still works offline.',
    ],
    insecure: [
      'This address is not secure, so the browser will neither install the app nor keep it for offline play.',
      'Open Lianlian at an address that begins with https://, or ask whoever hosts it for one.',
    ],
  },
};

export const offline = {
  title: 'Offline play',
  ready: 'Ready. Every mode, picture and sound is on this device.',
  saving: 'Saving the app to this device. Stay online for a moment.',
  unavailable: 'Not ready. ',
  causes: {
    connection: 'The connection was lost. Saving goes on by itself when it returns.',
    'wrong-reply':
      'The network sent something else in place of the app. If this Wi-Fi has a sign-in page, sign in first.',
    storage: 'The browser could not store the files. Free some space on this device.',
    insecure: 'The browser keeps a copy only from an address that begins with https://.',
    refused: 'This browser, or its private mode, keeps no offline copy. Try Chrome, Edge, Firefox or Safari.',
  },
};

export const pictures = {
  chooser: {
    title: 'Choose a picture',
    file: 'Your photo',
    camera: 'Camera',
    drop: 'You can also drop or paste a picture here. ',
    privacy: 'Your pictures stay on this device.',
    reading: 'Opening the picture…',
    keeping: 'Saving the picture…',
    numbers: 'Numbers only',
  },
  library: {
    title: 'Your pictures',
    item: (name: string): string => `Your picture: ${name}`,
    delete: (name: string): string => `Delete ${name}`,
    restore: 'Put back',
  },
  crop: {
    title: 'Frame the picture',
    how: 'Drag to move, pinch to zoom.',
    corner: 'Drag and zoom. The crossed corner is left out, so keep faces clear of it.',
    keys: 'The picture in its frame. Arrows move it, plus and minus zoom.',
    zoom: 'Zoom',
    shape: 'Shape',
    shapes: { square: 'Square', wide: 'Wide', tall: 'Tall', whole: 'Whole' },
    use: 'Use picture',
  },
  problems: {
    empty: 'This file is empty.',
    tooManyBytes: (megabytes: number, limit: number): string =>
      `This file is too large: ${megabytes} MB, and the limit is ${limit} MB.`,
    tooManyPixels: (megapixels: number, limit: number): string =>
      `This picture is too large: ${megapixels} megapixels, and the limit is ${limit}.`,
    unsupported: (format: string): string =>
      `This browser cannot open this ${format} picture. Save it as JPEG or PNG first.`,
    damaged: 'This picture is damaged or cut off.',
    'not-a-picture': 'This file is not a picture.',
    unreadable: 'This file could not be read. It may have been moved or deleted.',
    'no-memory': 'There is not enough memory for this picture.',
  },
  storage: {
    full: 'Storage on this device is full, so nothing was changed.',
    refused: 'This browser refuses storage, so nothing was changed.',
    overLimit: (limit: number, pictures: number, music: number): string =>
      `Pictures and music may take ${limit} MB in all. Delete some of your pictures (${pictures} MB)${
        music > 0 ? ` or remove your music in Settings (${music} MB)` : ''
      }, then try again.`,
  },
  music: {
    title: 'Your own music',
    invitation: (limit: number): string =>
      `Play an MP3 or another audio file of up to ${limit} MB in place of the tune. It stays on this device.`,
    choose: 'Choose music',
    change: 'Change music',
    remove: 'Remove',
    checking: 'Checking the music…',
    unplayable: 'This browser cannot play this file. It may be damaged, or not audio at all.',
    soundless: 'This is a video with no sound, so it cannot be the music.',
    removed: (name: string): string => `${name} was removed.`,
    others: 'Also kept on this device',
    use: 'Play this',
  },
};

export const photos = {
  album: {
    photo: (number: number): string => `Photo ${number}`,
    deleted: 'Deleted photo',
    invitation:
      'Put your family’s faces on the tiles. Choose several photos at once: they stay on this device.',
    count: (count: number): string =>
      `${plural(count, { one: '# photo', other: '# photos' })}, kept on this device. A board that needs more pictures adds its usual ones.`,
    add: 'Add photos',
    refused: (file: string, cause: string): string => `${file}: ${cause}`,
    twin: (number: number): string =>
      `It looks the same as photo ${number}, and their tiles could not be told apart. Frame it differently, or choose another.`,
  },
  adding: {
    title: (number: number, all: number): string => `Photo ${number} of ${all}`,
    skip: 'Skip',
    stop: 'Stop',
  },
};

export const stepper = {
  fewer: (what: string): string => `Fewer: ${what}`,
  more: (what: string): string => `More: ${what}`,
};

export const sharing = {
  share: 'Share',
  copied: 'Copied',
  byHand: 'Copy this, and paste it into a message.',
};
