import type * as en from '../en/lessons.ts';

export const lessons: typeof en.lessons = {
  straight: '點兩張相同的牌，中間沒有阻擋就能連上。',
  corner: '連線可以在空位上轉一個彎。',
  outside: '連線最多轉兩個彎，還能從外面繞過去。',
};

export const stars: typeof en.stars = (count) => `${count} 顆星`;
