import { LESSON_LEVELS } from './lessons.ts';
import { type Level, readLevels } from './level.ts';
import data from './levels.json' with { type: 'json' };

export type { Chapter, Figure, Level, LevelTerms } from './level.ts';
export { CHAPTERS, FIGURES } from './level.ts';

export const LEVELS: readonly Level[] = [...LESSON_LEVELS, ...readLevels(data, LESSON_LEVELS.length + 1)];
