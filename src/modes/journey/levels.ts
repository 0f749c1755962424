import { LESSON_LEVELS } from './lessons.ts';
import { type Level, readLevels } from './level.ts';
import data from './levels.json' with { type: 'json' };

export const LEVELS: readonly Level[] = [...LESSON_LEVELS, ...readLevels(data, LESSON_LEVELS.length + 1)];
