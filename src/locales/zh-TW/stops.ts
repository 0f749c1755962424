import type * as en from '../en/stops.ts';

export const stops: typeof en.stops = {
  help: '每一章有兩個支線，可以跳過。救小雞：消掉小雞腳下的牌，讓牠落回窩裡。翻翻樂：牌都蓋著，點了才翻開，一樣的牌也要連得起來才能消。搶時間：小棋盤一盤接一盤，共用一個倒數計時，每消一對都加時間。',
  intros: {
    rescue: '消掉小雞腳下的牌，送牠回窩。',
    memory: '翻開兩張牌，一樣又連得起來就消掉。',
    rush: '每消一對都加時間，一盤接一盤！',
  },
  rescue: {
    chick: { up: '小雞', down: '小雞，已回窩' },
    goal: (chicks) => (chicks > 1 ? `送 ${chicks} 隻小雞回窩` : '送小雞回窩'),
    par: (pairs) => `最多消 ${pairs} 對`,
    pairs: (pairs) => `消了 ${pairs} 對`,
    landed: (down, all) => `小雞回窩了：共 ${all} 隻，回來 ${down} 隻。`,
    won: (chicks) => (chicks > 1 ? '小雞都回家了！' : '小雞回家了！'),
    short: (tiles) => `還有 ${tiles} 張牌擋著`,
  },
  memory: {
    faceDown: '還沒翻開',
    goal: '找出每一對',
    par: (misses) => `最多翻錯 ${misses} 次`,
    misses: (misses) => `翻錯 ${misses} 次`,
    mismatch: (face) => `${face}，不是一對。`,
    won: '記性真好！',
  },
  rush: {
    goal: (boards) => `消完 ${boards} 盤`,
    par: (seconds) => `過關時至少剩 ${seconds} 秒`,
    board: (number, all) => `第 ${number}/${all} 盤`,
    gain: (seconds) => `+${seconds} 秒`,
    spare: (seconds) => `還剩 ${seconds} 秒`,
    won: '手腳真快！',
    finished: '每一盤都消完了！',
    short: (boards, all) => `共 ${all} 盤，消完 ${boards} 盤`,
  },
};
