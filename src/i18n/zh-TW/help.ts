import type * as en from '../en/help.ts';

export const page: typeof en.page = { topics: '主題', modes: '玩法' };

export const link: typeof en.link = {
  name: '連連看',
  title: '怎麼玩',
  rule: '點兩張相同的牌。只要能穿過空位把它們連起來，而且最多轉兩個彎，這一對就會消失。全部消完就贏了。',
  straight: '直線',
  oneTurn: '轉一個彎',
  twoTurns: '轉兩個彎，可以繞外圈',
  tooMany: '轉三個彎就不行',
  promise: '每一副牌都能消完，剛發下來是這樣，每次重列之後也是。',
};

export const tools: typeof en.tools = {
  title: '道具',
  hint: '點亮一對能通向勝利的牌。如果這一局已經無法消完，它會直說，也不扣次數。',
  shuffle:
    '把牌重新排成一定能消完的樣子。次數有限時，重列就是你的「命」：無牌可消時會自動用掉一次，用完則遊戲結束。',
  undo: '退回一步。計分或限時闖關時不能復原。',
  rewind: '牌面無解時出現。一下退回到還能贏的局面，並給不該消的那一對打上叉。',
  pause: '停下計時並遮住牌面。級別、聲音和退出都在這裡。遊戲隨時自動儲存。',
};

export const scoring: typeof en.scoring = {
  title: '經典和街機模式的計分',
  rules: [
    '每消一對，初級得 10 分，中級和街機得 20 分，高級得 30 分，再乘以連擊數。',
    '3 秒內再消一對，連擊加一，最高 ×5。使用提示後回到 ×1。',
    '消完一局，每剩一秒，初級加 2 分，中級和街機加 4 分，高級加 6 分。',
    '點下第一張牌才開始計時。',
  ],
};

export const obstacles: typeof en.obstacles = {
  title: '有些牌面還有',
  drift: { name: '移動', meaning: '每消一對，牌都會滑動。牌面旁邊的箭頭指出方向。' },
  stone: { name: '石頭', meaning: '石頭不會動，連線也穿不過去。' },
  ice: { name: '冰塊', meaning: '消掉緊挨著的牌，凍住的牌就會解凍。' },
  bonus: { name: '獎勵牌', meaning: '消掉帶標記的牌，可以加時間、提示或重列。' },
};

export const keyboard: typeof en.keyboard = {
  title: '鍵盤',
  shortcuts: 'H 提示，S 重列，U 復原，R 重做，P 暫停。',
};

export const modes: typeof en.modes = {
  classic: '一口氣闖過初級、中級和高級，時間一級比一級少。在「暫停」裡可以選從哪級開始。',
  animals: '沒有倒數計時，道具隨便用。在「暫停」裡可以換成牌更大的小牌面。',
  arcade: '十三副大牌面，限時完成，每一關牌的移動方式都不同。',
  journey: '關卡逐個解鎖。消完得一顆星，不用道具再得一顆，夠快得第三顆。',
  daily: '每天一副連連看和一幅拼圖，人人相同。完成任意一個就能保持連續天數。',
  slide: '滑動方塊，把圖片拼回原樣。圖片可以用你自己的。',
  free: '大小、形狀、石頭、移動方式和時間都由你來定。',
  duel: '兩個人在同一塊螢幕上比同一副牌，先贏兩局的獲勝。',
};

export const extras: typeof en.extras = {
  title: '小提醒',
  challenge: {
    name: '挑戰',
    meaning: '玩完不限時的一局，可以把連結傳給朋友。對方會玩同一副牌，和你的每一步比快慢。',
  },
  photos: { name: '自己的牌', meaning: '在「設定」裡，可以把家人的照片放到牌上。' },
  backup: { name: '備份', meaning: '所有記錄只儲存在這台裝置上。在「設定」裡備份，就能帶到新裝置。' },
};
