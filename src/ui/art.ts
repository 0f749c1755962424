/** The Noto pictures that the screens use. The build emits a file for each name listed here. */
export const ICONS = [
  'man-mage',
  'panda',
  'joystick',
  'world-map',
  'sun',
  'framed-picture',
  'artist-palette',
  'crossed-swords',
  'trophy',
  'gear',
  'open-book',
  'light-bulb',
  'game-die',
  'hourglass-not-done',
  'star',
  'glowing-star',
  'locked',
  'fire',
  'party-popper',
  'alarm-clock',
  'rock',
  'snowflake',
  'camera',
  'crown',
  'link',
  'calendar',
  'floppy-disk',
  'thinking-face',
  'backhand-index-pointing-up',
  'eye',
  // Scenery for maps.
  'deciduous-tree',
  'house-with-garden',
  'tulip',
  'kite',
  'cactus',
  'maple-leaf',
  'evergreen-tree',
  'sailboat',
  'palm-tree',
  'snow-capped-mountain',
  'volcano',
  'crescent-moon',
  'red-paper-lantern',
  'dragon',
  'castle',
] as const;

export type IconName = (typeof ICONS)[number];

/** The address of an icon, a face, `logo` or `scene-<id>`. Routes live in the hash, so it can be relative. */
export function artUrl(name: string): string {
  return `art/${name}.svg`;
}

/** The drawings that the build paints. Each is the square `artUrl('scene-<id>')`. */
export const SCENES = ['balloon', 'reef', 'farm', 'lanterns', 'space', 'savanna'] as const;

export type SceneId = (typeof SCENES)[number];
