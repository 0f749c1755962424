import type * as en from '../en/lessons.ts';

export const lessons: typeof en.lessons = {
  straight: '点两张相同的牌，中间没有阻挡就能连上。',
  corner: '连线可以在空位上拐一个弯。',
  outside: '连线最多拐两个弯，还能从外面绕过去。',
};

export const stars: typeof en.stars = (count) => `${count} 颗星`;
