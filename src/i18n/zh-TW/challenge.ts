import type * as en from '../en/challenge.ts';

export const offer: typeof en.offer = {
  send: '挑戰好友',
  back: '回敬挑戰',
  link: (time) => `這局連連看我用了 ${time}，你能更快嗎？`,
  slide: (time) => `這幅拼圖我用了 ${time}，你能更快嗎？`,
};

export const players: typeof en.players = { you: '你', friend: '好友' };

export const greeting: typeof en.greeting = {
  title: (name) => `${name || '好友'}向你發起挑戰`,
  link: (size, pairs) => `連連看 · ${size} · ${pairs} 對`,
  slide: (size) => `拼圖 · ${size}`,
  toBeat: '對方用時',
  moves: '步數',
  yourBest: '你的最佳',
  rules: '你們玩的是同一局，從你點第一下開始計時。',
  resultOnly: '對方這局太長，連結裝不下，所以沒有重播，對方的進度按勻速顯示。',
  start: '開始',
};

export const race: typeof en.race = {
  link: (done, all) => `共 ${all} 對，已消除 ${done} 對`,
  slide: (done, all) => `共 ${all} 塊，已歸位 ${done} 塊`,
  toBeat: (time) => `目標 ${time}`,
};

export const verdict: typeof en.verdict = {
  won: (margin) => `你贏了，快了 ${margin}！`,
  lost: (name, margin) => `${name || '好友'}贏了，快了 ${margin}。`,
  unfinished: (name) => `這次是${name || '好友'}贏了。`,
  drawn: '不分勝負！',
  seconds: (count) => `${count} 秒`,
};

export const replay: typeof en.replay = {
  watch: '觀看重播',
  title: (name) => `${name || '好友'}的重播`,
  play: '播放',
  again: '再看一次',
  speed: '倍速',
  position: '重播進度',
  step: (step, all) => `第 ${step} 步，共 ${all} 步`,
  shuffled: '重列',
};

export const paste: typeof en.paste = {
  title: '開啟挑戰',
  how: '收到好友的挑戰了？複製連結或整則訊息，貼到這裡。',
  field: '連結或訊息',
  paste: '貼上',
  open: '開啟',
  send: '想發起挑戰：完成任意一局不限時的遊戲，再點「挑戰好友」。',
  noLink: '這段文字裡沒有挑戰連結。挑戰連結裡帶有「#/challenge?d=」。',
  refused: '瀏覽器不允許讀取剪貼簿，請直接貼到框裡。',
};

export const flaws: typeof en.flaws = {
  title: '打不開這個挑戰',
  'cut-off': '連結不完整。請複製整條連結，或請好友重傳。',
  corrupted: '連結已損壞，有些字元被改動了。請好友重傳一次。',
  oversized: '連結太長：挑戰連結最多 16,000 個字元。',
  newer: '這個連結來自更新的版本。請先更新應用程式，再開啟它。',
  illegal: '連結無效：裡面的棋盤、步驟和成績不符合規則。',
  safe: '你的存檔不受影響。',
  onward: '貼上連結',
};
