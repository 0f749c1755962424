// What the Journey's first levels say, which must not wait for the rest of the strings.
import { pluralIn } from '../wording.ts';

export const lessons = {
  straight: 'Tap two tiles that match. A straight line links them.',
  corner: 'A link can turn a corner through empty space.',
  outside: 'A link can turn twice, even around the outside.',
};

export const stars = (count: number): string => pluralIn('en')(count, { one: '# star', other: '# stars' });
