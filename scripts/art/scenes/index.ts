import type { SceneId } from '../../../src/ui/art-names.ts';
import { balloon } from './balloon.ts';
import { farm } from './farm.ts';
import { lanterns } from './lanterns.ts';
import { reef } from './reef.ts';
import { savanna } from './savanna.ts';
import { space } from './space.ts';

export const PAINTINGS: Record<SceneId, () => string> = { balloon, reef, farm, lanterns, space, savanna };
