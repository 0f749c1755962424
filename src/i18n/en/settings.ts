export const general = {
  display: 'Language and text',
  language: 'Language',
  automatic: 'Automatic',
  largeText: 'Large text',
  vibration: 'Vibration',
};

export const link = { title: 'Link', tiles: 'Tiles' };

export const tileSets = {
  auto: 'By mode',
  characters: 'Characters',
  animals: 'Animals',
  food: 'Food',
  mahjong: 'Mahjong',
  photos: 'My photos',
};

export const about = {
  promise: 'No advertisements, no account, no tracking. Your games, scores and photos stay on this device.',
  licence: 'Free software, under the MIT licence.',
  creditsTitle: 'Credits',
  credits: [
    'Tile pictures and icons: Noto Emoji by Google, under the Apache License 2.0.',
    'The characters of the logo and the mahjong tiles: Noto Serif SC, under the SIL Open Font License 1.1.',
    'The music, the sounds and the puzzle scenes were made for Lianlian.',
  ],
  licences: 'Third-party licences',
};
