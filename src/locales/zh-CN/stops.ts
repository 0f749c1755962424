import type * as en from '../en/stops.ts';

export const stops: typeof en.stops = {
  help: '每一章有两个支线，可以跳过。救小鸡：消掉小鸡脚下的牌，让它落回窝里。翻翻乐：牌都扣着，点了才翻开，一样的牌也要连得上才能消。抢时间：小棋盘一盘接一盘，共用一个倒计时，每消一对都加时间。',
  intros: {
    rescue: '消掉小鸡脚下的牌，送它回窝。',
    memory: '翻开两张牌，一样又连得上就消掉。',
    rush: '每消一对都加时间，一盘接一盘！',
  },
  rescue: {
    chick: { up: '小鸡', down: '小鸡，已回窝' },
    goal: (chicks) => (chicks > 1 ? `送 ${chicks} 只小鸡回窝` : '送小鸡回窝'),
    par: (pairs) => `最多消 ${pairs} 对`,
    pairs: (pairs) => `消了 ${pairs} 对`,
    landed: (down, all) => `小鸡回窝了：共 ${all} 只，回来 ${down} 只。`,
    won: (chicks) => (chicks > 1 ? '小鸡都回家啦！' : '小鸡回家啦！'),
    short: (tiles) => `还有 ${tiles} 张牌挡着`,
  },
  memory: {
    faceDown: '没翻开',
    goal: '找出每一对',
    par: (misses) => `最多翻错 ${misses} 次`,
    misses: (misses) => `翻错 ${misses} 次`,
    mismatch: (face) => `${face}，不是一对。`,
    won: '记性真好！',
  },
  rush: {
    goal: (boards) => `消完 ${boards} 盘`,
    par: (seconds) => `过关时至少剩 ${seconds} 秒`,
    board: (number, all) => `第 ${number}/${all} 盘`,
    gain: (seconds) => `+${seconds} 秒`,
    spare: (seconds) => `还剩 ${seconds} 秒`,
    won: '手真快！',
    finished: '每一盘都消完了！',
    short: (boards, all) => `共 ${all} 盘，消完 ${boards} 盘`,
  },
};
