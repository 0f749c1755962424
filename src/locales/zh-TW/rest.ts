import type * as en from '../en/rest.ts';
import { goalLine } from '../wording.ts';

export const animals: typeof en.animals = { size: '牌面', '12x7': '12×7', '8x6': '8×6 大牌' };

export const journey: typeof en.journey = {
  chapters: {
    basics: { name: '春日草地', intro: '連起兩張相同的牌，連線最多轉兩個彎。' },
    shapes: { name: '百花園', intro: '牌擺成了各種圖案，連線可以穿過空隙。' },
    stones: { name: '亂石灘', intro: '石頭不會移動，連線也穿不過去。' },
    falling: { name: '落葉林', intro: '每消一對，牌就會下落或上升，填補空位。' },
    sideways: { name: '海風灣', intro: '每消一對，海風就把牌吹向一邊。' },
    ice: { name: '冰雪峰', intro: '消掉緊挨著的牌，冰就會融化。' },
    parting: { name: '大裂谷', intro: '每消一對，牌就從中間向外分開。' },
    clock: { name: '月夜嶺', intro: '限時挑戰！帶標記的牌會獎勵時間、提示或重列。' },
    gathering: { name: '花燈會', intro: '每消一對，牌就向中間聚攏。' },
    finale: { name: '神龍城', intro: '石頭、冰塊、移動和倒數計時，一齊登場。' },
  },
  lessons: {
    straight: '點兩張相同的牌，中間沒有阻擋就能連上。',
    corner: '連線可以在空位上轉一個彎。',
    outside: '連線最多轉兩個彎，還能從外面繞過去。',
  },
  goals: {
    clear: '消完所有的牌',
    unaided: '不用提示、重列和復原',
    quick: (time) => `${time} 內完成`,
    line: (time) => goalLine('過關', '不用道具', `${time} 內`),
    par: (time) => `目標 ${time}`,
    parLeft: (time) => `目標剩 ${time}`,
    count: (stars) => `${stars} 顆星`,
    missed: '，未達成',
  },
  map: {
    chapter: (number) => `第 ${number} 章`,
    play: (number) => `開始第 ${number} 關`,
    locked: '未解鎖',
    stars: (stars, all) => `共 ${all} 顆星，已得 ${stars} 顆`,
  },
  play: {
    bonuses: '消掉帶標記的牌，就能得到標記上的獎勵。',
    next: '下一關',
    nextChapter: (name) => `下一章：${name}`,
    restart: '重玩本關',
    again: '再試一次',
    map: '地圖',
  },
  arrival: {
    title: '恭喜，全部通關！',
    some: (stars, all) => `${all} 顆星已摘得 ${stars} 顆，其餘的還在地圖上等你。`,
    all: (all) => `${all} 顆星全都屬於你了。`,
  },
  closed: {
    lockedTitle: (number) => `第 ${number} 關還未解鎖`,
    locked: (current) => `關卡按順序解鎖，你已經闖到第 ${current} 關。`,
    missingTitle: '沒有這一關',
    missing: (count) => `闖關模式只有第 1 關到第 ${count} 關。`,
  },
  records: {
    cleared: '已過關',
    stars: '星星',
    perfect: '三星關卡',
    recent: '最近得星',
    levels: '各關最佳',
  },
};

export const daily: typeof en.daily = {
  games: { link: '連連看', slide: '拼圖' },
  titles: { link: '每日連連看', slide: '每日拼圖' },
  moves: (count) => `${count} 步`,
  statuses: {
    solved: '已完成',
    late: '已補做',
    begun: '進行中',
    open: '未完成',
    future: '未開放',
  },
  play: {
    intro: '人人都是同一道題。道具隨便用，但會記下次數。',
    solvedIn: (time) => `這道題你用 ${time} 完成過，還能更快嗎？`,
    solvedWithHints: '這道題你已完成，試試不用提示吧。',
    late: '補做往日的題目，不計入連續天數。',
    nextSlide: '下一題：每日拼圖',
  },
  calendar: {
    open: '日曆',
    today: '今天',
    playToday: '做今天的題',
    game: '遊戲',
    back: '上個月',
    forward: '下個月',
    rule: '每天完成任意一題，就能累計連續天數。次日早上 6 點前完成都算。',
  },
  closed: {
    missingTitle: '沒有這道題',
    badGame: '每日一題只有連連看和拼圖，這個網址兩樣都不是。',
    badDate: '網址裡的日期無效。日期應寫成 2026-03-14 這樣。',
    futureTitle: '還沒到時候',
    future: (day) => `${day}的題目要到當天才開放。`,
    onward: '做今天的題',
  },
  records: {
    streak: '連續天數',
    longest: '最長連續',
    solved: '已完成',
    times: (game) => `${game}最近用時`,
    latest: '最近成績',
  },
};

export const slide: typeof en.slide = {
  board: {
    label: (rows, columns) => `${rows} 列 ${columns} 欄的拼圖`,
    keys: '按方向鍵把圖塊移入空格。按住 Shift 再按方向鍵可逐格查看，按 Enter 或空白鍵移動那一塊。',
    piece: (piece) => `第 ${piece} 塊`,
    gap: '空格',
    home: '已歸位',
    hinted: '提示的圖塊',
  },
  directions: { left: '向左', right: '向右', up: '向上', down: '向下' },
  tools: {
    picture: '換圖',
    newGame: '新局',
    original: '原圖顯示',
    showOriginal: '原圖顯示',
    showMe: '示範',
    stop: '停止',
  },
  original: { label: '完整的原圖', hide: '收起原圖' },
  options: { numbers: '圖塊上顯示數字', reversed: '方向鍵反向' },
  says: {
    refuse: '只有和空格同列或同欄的圖塊才能移動。',
    'no-solution': '沒能算出解法，請再試一次。',
    alike: '有些圖塊很像，已自動標上數字。',
    showing: '點一下拼圖，就能接著自己玩。',
    marked: (direction) => `把標出的圖塊${direction}移。`,
    hint: (piece, direction) => `提示：把第 ${piece} 塊${direction}移。`,
    moved: (pieces, direction) => `第 ${pieces.join('、')} 塊${direction}移動。`,
    gapAt: (row, column) => `空格在第 ${row} 列第 ${column} 欄。`,
  },
  scrambles: { full: '完全打亂', gentle: '輕度打亂', given: '來自連結' },
  setup: {
    title: '新的拼圖',
    size: '大小',
    rows: '列數',
    columns: '欄數',
    scramble: '打亂方式',
    gentle: '輕度打亂只需幾步就能拼好，紀錄單獨計算。',
    start: '開始',
  },
  giveUp: {
    title: '放棄這局拼圖？',
    detail: '已走的步數不再保留，從頭開始。',
    confirm: '確定放棄',
  },
  ending: {
    title: '拼好了！',
    shortest: '最少步數',
    tooEasy: '這對你來說好像太簡單了，試試更難的吧！',
    noneHarder: '這對你來說好像太簡單了，可已經沒有更大的啦！',
    harder: (size) => `挑戰 ${size}`,
    again: '再玩一次',
    helped: '這局用了提示，不計入紀錄。',
  },
  records: {
    moves: '步數',
    best: '最佳',
    average: (games) => (games === 1 ? '最近一局' : `最近 ${games} 局平均`),
    moveCount: (moves) => `${moves} 步`,
    recent: '最近的成績',
    helped: '用了提示',
  },
  help: {
    rule: '移動圖塊，把圖片拼完整。點選或拖曳與空格同列、同欄的任何一塊，中間的圖塊會一起移動，每塊算一步。',
    method: '逐列還原法',
    anySize: '任何大小的拼圖都能這樣拼。練習時可以在「暫停」裡開啟數字。',
    hint: '標出下一步該移哪一塊。3×3、3×4 和幾乎所有的 4×4 給出的都是最短解法。用了提示的一局不計入紀錄。',
    showMe: '自動示範解法，隨時可以停止。示範也算用了提示。',
    picture: '可以選內建圖片、純數字或自己的照片，玩到一半也能換。',
    pause: '停止計時。圖塊上的數字和方向鍵的方向也在這裡設定。',
    shortcuts: 'H 提示，S 示範，U 復原，R 重做，O 原圖顯示，C 換圖，N 新局，P 暫停。',
  },
  method: {
    start: {
      title: '從第一列開始',
      how: '先讓 1 歸位，再讓 2 歸位。把空格繞到圖塊的前方，移進去，如此反覆。',
    },
    pair: {
      title: '每列最後兩塊一起放',
      how: '把 3 放在角上，4 放在它下面，然後 3 向左、4 向上。如果 4 卡在 3 的旁邊，先把它往下挪兩列。',
    },
    rows: { title: '一列一列往下拼', how: '拼好的列不要再動。用同樣的辦法拼下一列，直到只剩兩列。' },
    columns: {
      title: '最後兩列按欄拼',
      how: '把 13 放在 9 的位置上，9 放在它右邊，然後 13 向下、9 向左。14 和 10 也照這樣做。',
    },
    last: { title: '轉動最後三塊', how: '讓它們繞著圈走，直到全部歸位。' },
  },
  badBoard: {
    title: '這個拼圖沒法玩',
    solved: '它已經是拼好的了。',
    empty: '連結裡沒有圖塊。',
    size: (rows, columns, least, most) =>
      `列數和欄數都應在 ${least} 到 ${most} 之間，這裡是 ${rows} 列 ${columns} 欄。`,
    ragged: (row, found, expected) => `第 ${row} 列有 ${found} 格，第一列卻有 ${expected} 格。`,
    notANumber: (text) => `「${text}」不是圖塊的編號。`,
    outOfRange: (piece, highest) => `沒有第 ${piece} 塊：這個拼圖最大的編號是 ${highest}。`,
    repeatedGap: '空格（0）出現了不止一次。',
    repeated: (piece) => `第 ${piece} 塊出現了不止一次。`,
    unsolvable: '這個拼圖無解：無論怎麼移，總有兩塊位置互換。',
  },
};

export const free: typeof en.free = {
  setup: {
    size: '大小',
    columns: '欄數',
    rows: '列數',
    faces: '圖案種數',
    faceCount: (count) => `${count} 種圖案`,
    shape: '形狀',
    stones: '石頭',
    drift: '每消一對之後',
    countdown: '倒數計時',
    noCountdown: '不限時',
    start: '開始',
    beat: (time) => `開始 · 最佳 ${time}`,
    bestTimes: '最佳用時',
    another: '自己設一局',
  },
  shapes: {
    full: '方形',
    diamond: '菱形',
    heart: '心形',
    ring: '圓環',
    cross: '十字',
    pyramid: '金字塔',
    hourglass: '沙漏',
    islands: '群島',
  },
  stones: { none: '沒有', few: '少量', many: '很多' },
  badLink: {
    title: '打不開這副牌',
    empty: '連結裡的牌面是空的。',
    character: (row, character) =>
      `第 ${row} 列有無法辨識的字元「${character}」。牌面只能由字母、「.」、「-」和「*」組成。`,
    ice: (row) => `第 ${row} 列的冰塊記號「*」前面沒有字母。`,
    ragged: (row, length, expected) =>
      `各列長短不一：第 ${row} 列有 ${length} 格，第 1 列卻有 ${expected} 格。`,
    size: (columns, rows) => `牌面太大（${columns}×${rows}）。每邊最多 30 格，總共最多 480 格。`,
    odd: (face) => `「${face}」的張數是單數，總有一張配不成對。`,
    'no-tiles': '牌面上一張牌也沒有。',
    drift: '連結裡的移動方式無法辨識。',
  },
};

export const duel: typeof en.duel = {
  players: { fox: '狐狸', panda: '熊貓' },
  keys: {
    fox: 'W A S D 移動，F 選牌',
    panda: 'I J K L 移動，H 選牌',
  },
  setup: {
    rules: '兩人同時玩同一副牌，先消完的贏下一局，三局兩勝。',
    size: '牌面大小',
    seating: '座位',
    facing: '面對面',
    beside: '肩並肩',
    keyboard: '用鍵盤玩',
    start: '開始',
  },
  race: {
    round: (number) => `第 ${number} 局`,
    board: (player) => `${player}的牌`,
    won: (rounds) => `已贏 ${rounds} 局`,
    ready: '準備好了',
    bothReady: '兩人都準備好就開始。',
    waiting: (player) => `等待${player}…`,
    go: '開始！',
    youWinRound: '這局你贏了！',
    youWinMatch: '你贏得了比賽！',
    takesRound: (player) => `${player}贏了這一局`,
    takesMatch: (player) => `${player}贏得了比賽`,
    next: '下一局',
    newMatch: '重新比賽',
  },
  records: {
    won: '獲勝場數',
    fastest: '每場最快的一局',
    latest: '最近的比賽',
    fastestRound: (time) => `最快一局 ${time}`,
  },
};

export const challenge: typeof en.challenge = {
  offer: {
    send: '挑戰好友',
    back: '回敬挑戰',
    link: (time) => `這局連連看我用了 ${time}，你能更快嗎？`,
    slide: (time) => `這幅拼圖我用了 ${time}，你能更快嗎？`,
  },
  players: { you: '你', friend: '好友' },
  greeting: {
    title: (name) => `${name || '好友'}向你發起挑戰`,
    link: (size, pairs) => `連連看 · ${size} · ${pairs} 對`,
    slide: (size) => `拼圖 · ${size}`,
    toBeat: '對方用時',
    moves: '步數',
    yourBest: '你的最佳',
    rules: '你們玩的是同一局，從你點第一下開始計時。',
    resultOnly: '對方這局太長，連結裝不下，所以沒有重播，對方的進度按勻速顯示。',
    start: '開始',
  },
  race: {
    link: (done, all) => `共 ${all} 對，已消除 ${done} 對`,
    slide: (done, all) => `共 ${all} 塊，已歸位 ${done} 塊`,
    toBeat: (time) => `目標 ${time}`,
  },
  verdict: {
    won: (margin) => `你贏了，快了 ${margin}！`,
    lost: (name, margin) => `${name || '好友'}贏了，快了 ${margin}。`,
    unfinished: (name) => `這次是${name || '好友'}贏了。`,
    drawn: '不分勝負！',
    seconds: (count) => `${count} 秒`,
  },
  replay: {
    watch: '觀看重播',
    title: (name) => `${name || '好友'}的重播`,
    play: '播放',
    again: '再看一次',
    speed: '倍速',
    position: '重播進度',
    step: (step, all) => `第 ${step} 步，共 ${all} 步`,
    shuffled: '重列',
  },
  paste: {
    title: '開啟挑戰',
    how: '收到好友的挑戰了？複製連結或整則訊息，貼到這裡。',
    field: '連結或訊息',
    paste: '貼上',
    open: '開啟',
    send: '想發起挑戰：完成任意一局不限時的遊戲，再點「挑戰好友」。',
    noLink: '這段文字裡沒有挑戰連結。挑戰連結裡帶有「#/challenge?d=」。',
    refused: '瀏覽器不允許讀取剪貼簿，請直接貼到框裡。',
  },
  flaws: {
    title: '打不開這個挑戰',
    'cut-off': '連結不完整。請複製整條連結，或請好友重傳。',
    corrupted: '連結已損壞，有些字元被改動了。請好友重傳一次。',
    oversized: '連結太長：挑戰連結最多 16,000 個字元。',
    newer: '這個連結來自更新的版本。請先更新應用程式，再開啟它。',
    illegal: '連結無效：裡面的棋盤、步驟和成績不符合規則。',
    safe: '你的存檔不受影響。',
    onward: '貼上連結',
  },
};

export const scores: typeof en.scores = {
  page: {
    modes: '玩法',
    empty: '還沒有成績。玩完一局，就會記在這裡。',
    play: '去玩一局',
    nameless: '玩家',
    older: '查看更早的',
    wins: (count) => `贏了 ${count} 次`,
  },
  chart: {
    scores: '最近的分數',
    times: '最近的用時',
    best: (value) => `最佳 ${value}`,
    latest: (value) => `最近 ${value}`,
  },
  help: {
    none: '未用道具',
    hints: (count) => `提示 ${count} 次`,
    shuffles: (count) => `重列 ${count} 次`,
    undos: (count) => `復原 ${count} 次`,
  },
};

export const help: typeof en.help = {
  page: { topics: '主題', modes: '玩法' },
  link: {
    name: '連連看',
    title: '怎麼玩',
    rule: '點兩張相同的牌。只要能穿過空位把它們連起來，而且最多轉兩個彎，這一對就會消失。全部消完就贏了。',
    straight: '直線',
    oneTurn: '轉一個彎',
    twoTurns: '轉兩個彎，可以繞外圈',
    tooMany: '轉三個彎就不行',
    promise: '每一副牌都能消完，剛發下來是這樣，每次重列之後也是。',
  },
  tools: {
    title: '道具',
    hint: '點亮一對能通向勝利的牌。如果這一局已經無法消完，它會直說，也不扣次數。',
    shuffle:
      '把牌重新排成一定能消完的樣子。次數有限時，重列就是你的「命」：無牌可消時會自動用掉一次，用完則遊戲結束。',
    undo: '退回一步。計分或限時闖關時不能復原。',
    rewind: '牌面無解時出現。一下退回到還能贏的局面，並給不該消的那一對打上叉。',
    pause: '停下計時並遮住牌面。級別、聲音和退出都在這裡。遊戲隨時自動儲存。',
  },
  scoring: {
    title: '經典和街機模式的計分',
    rules: [
      '每消一對，初級得 10 分，中級和街機得 20 分，高級得 30 分，再乘以連擊數。',
      '3 秒內再消一對，連擊加一，最高 ×5。使用提示後回到 ×1。',
      '消完一局，每剩一秒，初級加 2 分，中級和街機加 4 分，高級加 6 分。',
      '點下第一張牌才開始計時。',
    ],
  },
  obstacles: {
    title: '有些牌面還有',
    drift: { name: '移動', meaning: '每消一對，牌都會滑動。牌面旁邊的箭頭指出方向。' },
    stone: { name: '石頭', meaning: '石頭不會動，連線也穿不過去。' },
    ice: { name: '冰塊', meaning: '消掉緊挨著的牌，凍住的牌就會解凍。' },
    bonus: { name: '獎勵牌', meaning: '消掉帶標記的牌，可以加時間、提示或重列。' },
  },
  keyboard: {
    title: '鍵盤',
    shortcuts: 'H 提示，S 重列，U 復原，R 重做，P 暫停。',
  },
  modes: {
    classic: '一口氣闖過初級、中級和高級，時間一級比一級少。在「暫停」裡可以選從哪級開始。',
    animals: '沒有倒數計時，道具隨便用。在「暫停」裡可以換成牌更大的小牌面。',
    arcade: '十三副大牌面，限時完成，每一關牌的移動方式都不同。',
    journey: '關卡逐個解鎖。消完得一顆星，不用道具再得一顆，夠快得第三顆。',
    daily: '每天一副連連看和一幅拼圖，人人相同。完成任意一個就能保持連續天數。',
    slide: '滑動方塊，把圖片拼回原樣。圖片可以用你自己的。',
    free: '大小、形狀、石頭、移動方式和時間都由你來定。',
    duel: '兩個人在同一塊螢幕上比同一副牌，先贏兩局的獲勝。',
  },
  extras: {
    title: '小提醒',
    challenge: {
      name: '挑戰',
      meaning: '玩完不限時的一局，可以把連結傳給朋友。對方會玩同一副牌，和你的每一步比快慢。',
    },
    photos: { name: '自己的牌', meaning: '在「設定」裡，可以把家人的照片放到牌上。' },
    backup: { name: '備份', meaning: '所有記錄只儲存在這台裝置上。在「設定」裡備份，就能帶到新裝置。' },
  },
};

export const settings: typeof en.settings = {
  general: {
    display: '語言與文字',
    language: '語言',
    automatic: '跟隨系統',
    largeText: '放大文字',
    vibration: '震動',
  },
  link: { title: '連連看', tiles: '牌面圖案' },
  tileSets: {
    auto: '隨玩法',
    characters: '人物',
    animals: '動物',
    food: '美食',
    mahjong: '麻將',
    photos: '我的照片',
  },
  about: {
    promise: '沒有廣告，不用帳號，不做追蹤。你的遊戲、成績和照片只儲存在這台裝置上。',
    licence: '自由軟體，採用 MIT 授權條款。',
    creditsTitle: '致謝',
    credits: [
      '牌面圖案和圖示來自 Google 的 Noto Emoji，採用 Apache 2.0 授權條款。',
      '標誌和麻將牌上的文字來自 Noto Serif SC，採用 SIL 開放字型授權條款 1.1。',
      '音樂、音效和拼圖場景均為本應用程式原創。',
    ],
    licences: '第三方授權條款',
  },
};

export const data: typeof en.data = {
  panel: {
    title: '我的資料',
    purpose:
      '遊戲、成績、照片和音樂只儲存在這台裝置上。備份會把它們存成一個檔案，可以帶到安裝好的應用程式或新手機上。',
    backUp: '備份',
    restore: '還原',
    erase: '清除全部資料',
  },
  busy: {
    writing: '正在備份…',
    reading: '正在讀取檔案…',
    restoring: '正在還原…',
    erasing: '正在清除…',
  },
  ready: { title: '備份已建立', save: '儲存檔案' },
  preview: {
    title: '還原這份備份？',
    made: (date) => `備份於 ${date}。`,
    games: '未完成的遊戲',
    results: '成績',
    pictures: '圖片',
    faces: '牌面照片',
    music: '音樂',
    settings: '設定',
    damaged: '另存的記錄',
    merges: '備份內容會與本機資料合併，設定以備份為準。',
    confirm: '確定還原',
  },
  erase: {
    title: '清除全部資料？',
    detail: '這台裝置上的遊戲、成績、照片、音樂和設定都會被刪除，無法找回。',
    confirm: '確定清除',
  },
  done: {
    written: (name) => `已備份為 ${name}。建議在別處也存一份。`,
    restored: (games, results, media) =>
      `已還原 ${games} 局遊戲、${results} 筆成績和 ${media} 個圖片或音樂檔案。`,
    nothingNew: '已還原。備份裡的遊戲、成績和圖片，本機都已經有了。',
    displaced: (count) => `每種玩法只保留較新的一局，另有 ${count} 局未完成的遊戲已另行存放。`,
    erased: '全部資料已清除。',
  },
  problems: {
    empty: '這個檔案是空的。',
    'not-a-backup': '這個檔案不是連連看的備份。',
    'cut-off': '這份備份不完整，請重新複製或下載。',
    damaged: '這份備份已損壞。',
    newer: '資料來自更新版本的連連看，請先更新應用程式。',
    'too-large': '備份最大為 300 MB，這一份超出了上限。',
    unreadable: '無法讀取這個檔案。如果它在雲端，請先下載到本機。',
    'over-limit': '圖片和音樂會超過 150 MB 的上限，請先刪除本機上的一部分。',
    full: '儲存空間已滿，請先騰出一些空間。',
    refused: '瀏覽器不允許儲存。',
    unknown: '瀏覽器沒能完成這項操作，請再試一次。',
  },
  notes: { unchanged: '本機資料沒有改動。' },
};

export const install: typeof en.install = {
  install: {
    title: '把連連看放到主畫面',
    why: '像普通應用程式一樣開啟，全螢幕顯示，沒有訊號也能玩。',
    done: '連連看已經裝好，請從主畫面開啟。',
    moveData: '裝好的應用程式裡沒有現在的記錄。想帶上成績，請先在「設定」裡備份，再到應用程式裡還原。',
  },
  steps: {
    ios: [
      '點「分享」（帶箭頭的方框），它可能在瀏覽器的 ⋯ 選單裡。',
      '向下滑，點「加入主畫面」。',
      '點「加入」。',
    ],
    android: [
      '開啟瀏覽器的選單（⋮ 或 ≡）。',
      '點「安裝應用程式」或「加到主畫面」。',
      '如果都沒有，請用 Chrome、Edge 或 Firefox 開啟這個網址。',
    ],
    wechat: ['微信裡無法安裝。請點右上角的 ⋯。', '點「在瀏覽器開啟」。', '在瀏覽器裡再點「安裝」。'],
    desktop: [
      '在 Chrome 或 Edge 中，點網址列右端的安裝圖示。',
      '在 Safari 中，選「檔案」，再選「加入 Dock」。',
      '其他瀏覽器加個書籤就行，離線同樣能玩。',
    ],
    insecure: [
      '這個網址不是安全連線，瀏覽器不允許安裝，也不能離線使用。',
      '請用 https:// 開頭的網址開啟連連看，或向提供網站的人索取。',
    ],
  },
};

export const pictures: typeof en.pictures = {
  chooser: {
    title: '選擇圖片',
    file: '我的照片',
    camera: '拍照',
    drop: '也可以把圖片拖到這裡，或直接貼上。',
    privacy: '你的圖片只儲存在本機，不會上傳。',
    reading: '正在開啟圖片…',
    keeping: '正在儲存圖片…',
    numbers: '純數字',
  },
  library: {
    title: '我的圖片',
    item: (name) => `我的圖片：${name}`,
    delete: (name) => `刪除 ${name}`,
    restore: '還原',
  },
  crop: {
    title: '裁剪圖片',
    how: '拖曳調整位置，雙指縮放。',
    corner: '拖曳、縮放來取景。打叉的一角會被拿掉，別把人臉放在那裡。',
    keys: '取景框中的圖片。方向鍵移動，加號和減號縮放。',
    zoom: '縮放',
    shape: '形狀',
    shapes: { square: '方形', wide: '橫向', tall: '豎向', whole: '整張' },
    use: '使用圖片',
  },
  problems: {
    empty: '這個檔案是空的。',
    tooManyBytes: (megabytes, limit) => `檔案太大：有 ${megabytes} MB，上限是 ${limit} MB。`,
    tooManyPixels: (megapixels, limit) =>
      `圖片太大：有 ${megapixels / 100} 億像素，上限是 ${limit / 100} 億。`,
    unsupported: (format) => `這個瀏覽器打不開這張 ${format} 圖片，請先轉存為 JPEG 或 PNG。`,
    damaged: '圖片已損壞或不完整。',
    'not-a-picture': '這個檔案不是圖片。',
    unreadable: '讀不到這個檔案，它可能已被移動或刪除。',
    'no-memory': '記憶體不足，打不開這張圖片。',
  },
  storage: {
    full: '本機儲存空間已滿，沒有做任何改動。',
    refused: '瀏覽器不允許儲存，沒有做任何改動。',
    overLimit: (limit, pictures, music) =>
      `圖片和音樂總共最多 ${limit} MB。請刪除一些圖片（現有 ${pictures} MB）${
        music > 0 ? `，或在設定裡移除自選音樂（${music} MB）` : ''
      }，然後再試。`,
  },
  music: {
    title: '自選音樂',
    invitation: (limit) => `用自己的 MP3 或其他音訊檔案作背景音樂，最大 ${limit} MB，只儲存在本機。`,
    choose: '選擇音樂',
    change: '更換音樂',
    remove: '移除',
    checking: '正在檢查音樂…',
    unplayable: '瀏覽器無法播放這個檔案，它可能已損壞，或者不是音訊。',
  },
};

export const photos: typeof en.photos = {
  album: {
    photo: (number) => `照片 ${number}`,
    deleted: '已刪除的照片',
    invitation: '把家人的笑臉放到牌面上吧。可以一次選多張，照片只儲存在本機。',
    count: (count) => `共 ${count} 張，只儲存在本機。圖案不夠時，會用這個玩法原有的圖案補足。`,
    add: '新增照片',
    refused: (file, cause) => `${file}：${cause}`,
  },
  adding: {
    title: (number, all) => `第 ${number} 張，共 ${all} 張`,
    skip: '跳過',
    stop: '停止',
  },
};

export const scenes: typeof en.scenes = {
  balloon: '熱氣球之旅',
  reef: '海底世界',
  farm: '快樂農場',
  lanterns: '花燈之夜',
  space: '飛向太空',
  savanna: '草原黃昏',
};

export const sharing: typeof en.sharing = {
  share: '分享',
  copied: '已複製',
  byHand: '請複製下面的內容，傳給朋友。',
};
