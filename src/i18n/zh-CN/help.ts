import type * as en from '../en/help.ts';

export const page: typeof en.page = { topics: '主题', modes: '玩法' };

export const link: typeof en.link = {
  name: '连连看',
  title: '怎么玩',
  rule: '点两张相同的牌。只要能穿过空位把它们连起来，而且最多拐两个弯，这一对就会消失。全部消完就赢了。',
  straight: '直线',
  oneTurn: '拐一个弯',
  twoTurns: '拐两个弯，可以绕外圈',
  tooMany: '拐三个弯就不行',
  promise: '每一副牌都能消完，刚发下来是这样，每次重列之后也是。',
};

export const tools: typeof en.tools = {
  title: '道具',
  hint: '点亮一对能通向胜利的牌。如果这一局已经无法消完，它会直说，也不扣次数。',
  shuffle:
    '把牌重新排成一定能消完的样子。次数有限时，重列就是你的“命”：无牌可消时会自动用掉一次，用完则游戏结束。',
  undo: '退回一步。计分或限时闯关时不能撤销。',
  rewind: '牌面无解时出现。一下退回到还能赢的局面，并给不该消的那一对打上叉。',
  pause: '停下计时并遮住牌面。级别、声音和退出都在这里。游戏随时自动保存。',
};

export const scoring: typeof en.scoring = {
  title: '经典和街机模式的计分',
  rules: [
    '每消一对，初级得 10 分，中级和街机得 20 分，高级得 30 分，再乘以连击数。',
    '3 秒内再消一对，连击加一，最高 ×5。使用提示后回到 ×1。',
    '消完一局，每剩一秒，初级加 2 分，中级和街机加 4 分，高级加 6 分。',
    '点下第一张牌才开始计时。',
  ],
};

export const obstacles: typeof en.obstacles = {
  title: '有些牌面还有',
  drift: { name: '移动', meaning: '每消一对，牌都会滑动。牌面旁边的箭头指出方向。' },
  stone: { name: '石头', meaning: '石头不会动，连线也穿不过去。' },
  ice: { name: '冰块', meaning: '消掉紧挨着的牌，冻住的牌就会解冻。' },
  bonus: { name: '奖励牌', meaning: '消掉带标记的牌，可以加时间、提示或重列。' },
};

export const keyboard: typeof en.keyboard = {
  title: '键盘',
  shortcuts: 'H 提示，S 重列，U 撤销，R 重做，P 暂停。',
};

export const modes: typeof en.modes = {
  classic: '一口气闯过初级、中级和高级，时间一级比一级少。在“暂停”里可以选从哪级开始。',
  animals: '没有倒计时，道具随便用。在“暂停”里可以换成牌更大的小牌面。',
  arcade: '十三副大牌面，限时完成，每一关牌的移动方式都不同。',
  journey: '关卡逐个解锁。消完得一颗星，不用道具再得一颗，够快得第三颗。',
  daily: '每天一副连连看和一幅拼图，人人相同。完成任意一个就能保持连续天数。',
  slide: '滑动方块，把图片拼回原样。图片可以用你自己的。',
  free: '大小、形状、石头、移动方式和时间都由你来定。',
  duel: '两个人在同一块屏幕上比同一副牌，先赢两局的获胜。',
};

export const extras: typeof en.extras = {
  title: '小贴士',
  challenge: {
    name: '挑战',
    meaning: '玩完不限时的一局，可以把链接发给朋友。对方会玩同一副牌，和你的每一步比快慢。',
  },
  photos: { name: '自己的牌', meaning: '在“设置”里，可以把家人的照片放到牌上。' },
  backup: { name: '备份', meaning: '所有记录只保存在这台设备上。在“设置”里备份，就能带到新设备。' },
};
