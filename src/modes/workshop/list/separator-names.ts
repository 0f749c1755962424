/** What can stand between the two sides of a pair. `lines` is one side a line. */
export const SEPARATORS = [
  'tab',
  'comma',
  'semicolon',
  'colon',
  'equals',
  'bar',
  'dash',
  'spaces',
  'space',
  'lines',
] as const;

export type Separator = (typeof SEPARATORS)[number];
