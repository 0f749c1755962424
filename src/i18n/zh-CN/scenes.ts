import type { SceneId } from '../../ui/art/scenes.ts';

export const scenes: Record<SceneId, string> = {
  balloon: '热气球之旅',
  reef: '海底世界',
  farm: '快乐农场',
  lanterns: '花灯之夜',
  space: '飞向太空',
  savanna: '草原黄昏',
};
