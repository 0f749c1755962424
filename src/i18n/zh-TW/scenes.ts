import type { SceneId } from '../../ui/art/scenes.ts';

export const scenes: Record<SceneId, string> = {
  balloon: '熱氣球之旅',
  reef: '海底世界',
  farm: '快樂農場',
  lanterns: '花燈之夜',
  space: '飛向太空',
  savanna: '草原黃昏',
};
