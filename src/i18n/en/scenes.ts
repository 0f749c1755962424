import type { SceneId } from '../../ui/art/scenes.ts';

export const scenes: Record<SceneId, string> = {
  balloon: 'Balloon ride',
  reef: 'Under the sea',
  farm: 'On the farm',
  lanterns: 'Lantern night',
  space: 'Off to the stars',
  savanna: 'The waterhole',
};
