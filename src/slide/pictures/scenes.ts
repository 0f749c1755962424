/** Slide's built-in pictures. Each is the square `artUrl('scene-<id>')`. */
export const SCENES = ['balloon', 'reef', 'farm', 'lanterns', 'space', 'savanna'] as const;

export type SceneId = (typeof SCENES)[number];
