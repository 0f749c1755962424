import type * as en from '../en/rest.ts';

export * from './ending.ts';
export * from './faces.ts';
export * from './journey.ts';
export * from './slide.ts';
export * from './stops.ts';

export const linkOptions: typeof en.linkOptions = {
  lightTwins: '選牌時點亮相同的牌',
  warnWhenLost: '消不完時馬上提醒',
};

export const drifts: typeof en.drifts = {
  none: '牌不移動',
  down: '牌向下落',
  up: '牌向上浮',
  left: '牌向左靠',
  right: '牌向右靠',
  'split-x': '牌向左右分開',
  'split-y': '牌向上下分開',
  'join-x': '左右向中間靠攏',
  'join-y': '上下向中間靠攏',
  'shear-x': '上半向左，下半向右',
  'shear-y': '左半向下，右半向上',
  'shear-x-turned': '左半向上，右半向下',
  'shear-y-turned': '上半向右，下半向左',
  outward: '牌向四角散開',
  inward: '牌向中心聚攏',
};

export const bonuses: typeof en.bonuses = {
  time: { mark: '加時', won: '加時間囉！' },
  hint: { mark: '加提示', won: '多了一次提示！' },
  shuffle: { mark: '加重列', won: '多了一次重列！' },
};

export const animals: typeof en.animals = {
  board: '棋盤',
  '12x7': '12×7',
  '8x6': '8×6 大牌',
  variety: '百變',
  varietyChoice: '百變：每關都不同',
  varietyOffer: '想每關都不一樣？在「暫停」裡選「百變」。',
  intro: '每關換個花樣，想玩多久都行。',
  cleared: '已過關數',
  record: '過關紀錄',
  rectangles: '方形',
};

export const daily: typeof en.daily = {
  games: { link: '連連看', slide: '拼圖' },
  titles: { link: '每日連連看', slide: '每日拼圖' },
  moves: (count) => `${count} 步`,
  statuses: {
    solved: '已完成',
    late: '已補玩',
    begun: '進行中',
    open: '未完成',
    future: '未開放',
  },
  play: {
    intro: '大家玩的是同一題。道具隨便用，但會記下次數。',
    solvedIn: (time) => `這題你的成績是 ${time}，還能更快嗎？`,
    solvedWithHints: '這題你已經完成了，用過的道具照樣算數。',
    solved: (game, day) => `${day}的${game}已完成`,
    late: '補玩以前的題目，不算連續天數。',
    nextSlide: '下一題：每日拼圖',
  },
  calendar: {
    open: '日曆',
    today: '今天',
    playToday: '玩今天的題目',
    game: '遊戲',
    back: '上個月',
    forward: '下個月',
    rule: '每天完成任一題，就能累計連續天數。隔天早上 6 點前完成都算。',
    marks: '左邊是連連看，右邊是拼圖',
  },
  closed: {
    missingTitle: '沒有這一題',
    badGame: '每日一題只有連連看和拼圖，這個網址兩樣都不是。',
    badDate: '網址裡的日期不對，要寫成 2026-03-14 這樣。',
    futureTitle: '還沒到時候',
    future: (day) => `${day}的題目要到當天才開放。`,
    onward: '玩今天的題目',
  },
  records: {
    streak: '連續天數',
    longest: '最長連續',
    solved: '已完成',
    times: (game) => `${game}最近的完成時間`,
    latest: '最近成績',
  },
};

export const free: typeof en.free = {
  setup: {
    size: '大小',
    columns: '欄數',
    rows: '列數',
    faces: '幾種圖案',
    faceCount: (count) => `${count} 種圖案`,
    shape: '形狀',
    stones: '石頭',
    drift: '每消一對之後',
    countdown: '倒數計時',
    noCountdown: '不限時',
    start: '開始',
    beat: (time) => `開始 · 最佳 ${time}`,
    bestTimes: '最佳時間',
    another: '自訂一局',
    pairs: (count) => `${count} 對`,
    swap: (size) => `改成 ${size}，更適合你的螢幕`,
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
    title: '打不開這個棋盤',
    empty: '連結裡的棋盤是空的。',
    character: (row, character) =>
      `第 ${row} 列有無法辨識的字元「${character}」。棋盤只能由字母、「.」、「-」和「*」組成。`,
    ice: (row) => `第 ${row} 列的冰塊記號「*」前面沒有字母。`,
    ragged: (row, length, expected) =>
      `各列長短不一：第 ${row} 列有 ${length} 格，第 1 列卻有 ${expected} 格。`,
    size: (columns, rows) => `棋盤太大（${columns}×${rows}）。每邊最多 30 格，總共最多 480 格。`,
    odd: (face) => `「${face}」的張數是奇數，總有一張配不成對。`,
    'no-tiles': '棋盤上一張牌也沒有。',
    drift: '連結裡的移動方式無法辨識。',
  },
};

export const duel: typeof en.duel = {
  players: { fox: '狐狸', panda: '貓熊' },
  keys: {
    fox: 'W A S D 移動，F 選牌',
    panda: 'I J K L 移動，H 選牌',
  },
  setup: {
    rules: '兩人的棋盤一模一樣，誰先消完誰贏，三戰兩勝。',
    size: '棋盤大小',
    seating: '座位',
    facing: '面對面',
    beside: '並排坐',
    keyboard: '用鍵盤玩',
    start: '開始',
  },
  race: {
    round: (number) => `第 ${number} 局`,
    board: (player) => `${player}的棋盤`,
    won: (rounds) => `已贏 ${rounds} 局`,
    ready: '準備好了',
    bothReady: '兩人都準備好就開始。',
    waiting: (player) => `等待${player}…`,
    go: '開始！',
    youWinRound: '這局你贏了！',
    youWinMatch: '整場比賽你贏了！',
    takesRound: (player) => `${player}贏了這一局`,
    takesMatch: (player) => `${player}贏了整場比賽`,
    next: '下一局',
    newMatch: '再比一場',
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
    back: '回傳給好友',
    link: (time) => `這局連連看我用了 ${time}，你能更快嗎？`,
    slide: (time) => `這幅拼圖我用了 ${time}，你能更快嗎？`,
    from: '告訴好友你是誰',
    confirm: '發出挑戰',
    won: (mine, yours) => `這局我贏了！我用了 ${mine}，你用了 ${yours}。還能更快嗎？`,
    lost: (mine, yours) => `這局你贏了！你用了 ${yours}，我用了 ${mine}。`,
    drawn: (time) => `這局平手，我們都用了 ${time}。`,
  },
  players: { you: '你', friend: '好友' },
  greeting: {
    title: (name) => `${name || '好友'}向你發起挑戰`,
    link: (size, pairs) => `連連看 · ${size} · ${pairs} 對`,
    slide: (size) => `拼圖 · ${size}`,
    toBeat: '對方時間',
    moves: '步數',
    answered: (name) => `${name || '好友'}回應了你的挑戰`,
    yours: '你的時間',
    rules: '你們玩的是同一局，從你點第一下開始計時。',
    resultOnly: '連結裡只有對方的成績，沒有步驟，所以沒有重播，對方的進度按等速顯示。',
    start: '開始',
  },
  race: {
    link: (done, all) => `共 ${all} 對，已消 ${done} 對`,
    slide: (done, all) => `共 ${all} 塊，已拼好 ${done} 塊`,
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
    watch: '看重播',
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
    how: '好友傳來了挑戰、每日一題或棋盤？複製連結或整則訊息，貼到這裡。',
    field: '連結或訊息',
    paste: '貼上',
    open: '開啟',
    send: '想發起挑戰：完成任一局不限時的遊戲，再點「挑戰好友」。',
    noLink: '這段文字裡沒有挑戰、每日一題或棋盤的連結。挑戰連結裡帶有「#/challenge?d=」。',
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
    unnamed: (score) => `上一局得了 ${score} 分`,
    older: '查看更早的',
    wins: (count) => `贏了 ${count} 次`,
  },
  chart: {
    scores: '最近的分數',
    times: '最近的完成時間',
    best: (value) => `最佳 ${value}`,
    latest: (value) => `最近 ${value}`,
    helped: (value) => `${value}（用了提示）`,
    withHints: '用了提示',
  },
  help: {
    none: '沒用道具',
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
    rule: '點兩張相同的牌。只要能穿過空位把它們連起來，而且最多轉兩個彎，這一對就消掉了。全部消完就贏了。',
    straight: '直線',
    oneTurn: '轉一個彎',
    twoTurns: '轉兩個彎，可以繞外圈',
    tooMany: '轉三個彎就不行',
    promise: '每一局開局都保證能消完，重列之後也一樣。',
  },
  tools: {
    title: '道具',
    hint: '提示一對可以放心消的牌。如果這局已經消不完了，會直接告訴你，不扣次數。',
    shuffle:
      '把牌重新排成一定能消完的樣子。次數有限時，重列就是你的「命」：沒牌可消時會自動用掉一次，用光了這局就結束。',
    undo: '取消上一步。計分或限時闖關時不能復原。',
    rewind: '消不完時才會出現。點一下就退回到還有機會的那一步，消錯的那對會打上叉。',
    pause: '停止計時，遮住棋盤。級別、聲音和退出都在這裡。遊戲隨時自動儲存。',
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
    title: '還會遇到這些',
    drift: { name: '移動', meaning: '每消一對，牌都會滑動。棋盤旁邊的箭頭指出方向。' },
    stone: { name: '石頭', meaning: '石頭不會動，連線也穿不過去。' },
    ice: { name: '冰塊', meaning: '消掉緊挨著的牌，凍住的牌就會解凍。' },
    bonus: { name: '獎勵牌', meaning: '消掉帶標記的牌，可以加時間、提示或重列。' },
  },
  keyboard: {
    title: '鍵盤',
    shortcuts: 'H 提示，S 重列，U 復原，R 恢復，P 暫停。',
  },
  modes: {
    classic: '一口氣闖過初級、中級和高級，時間一級比一級少。在「暫停」裡可以選從哪級開始。',
    animals:
      '不限時，道具隨便用。在「暫停」裡可以換成大牌，牌數更少；也可以選「百變」，形狀、石頭、會移動的牌輪流上場，關卡玩不完。',
    arcade: '13 關大棋盤，限時過關，每關的牌移動方向都不一樣。',
    journey:
      '過關得一顆星，不用道具再得一顆，夠快得第三顆。時間到了也能接著消完，照樣得一顆星、解鎖下一關。每過一關揭開一塊圖，集滿 12 塊就收進畫冊，還能拿去玩拼圖。',
    daily: '每天一局連連看、一幅拼圖，大家的題目都一樣。完成任一題，連續天數就不會斷。',
    slide: '滑動方塊，把圖片拼回原樣。圖片可以用你自己的。',
    free: '大小、形狀、石頭、移動方式和時間都由你來定。',
    duel: '兩人用一台裝置，棋盤一模一樣，比誰消得快，三戰兩勝。',
  },
  extras: {
    stops: '闖關路上的支線',
    title: '小提醒',
    challenge: {
      name: '挑戰',
      meaning: '玩完不限時的一局，可以把連結傳給好友。對方玩同一局，和你比快慢。',
    },
    photos: { name: '照片當圖案', meaning: '在「設定」裡，可以把家人的照片放到牌上。' },
    backup: { name: '備份', meaning: '所有紀錄只儲存在這台裝置上。在「設定」裡備份，就能帶到新裝置。' },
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
  link: { title: '連連看', tiles: '圖案' },
  tileSets: {
    auto: '預設',
    characters: '人物',
    animals: '動物',
    food: '美食',
    mahjong: '麻將',
    photos: '我的照片',
  },
  about: {
    promise: '沒有廣告，不用帳號，也不追蹤你。你的遊戲、成績和照片只儲存在這台裝置上。',
    licence: '自由軟體，採用 MIT 授權條款。',
    creditsTitle: '致謝',
    credits: [
      '牌上的圖案和圖示來自 Google 的 Noto Emoji，採用 Apache 2.0 授權條款。',
      '標誌和麻將牌上的文字來自 Noto Serif SC，採用 SIL 開放字型授權條款 1.1。',
      '音樂、音效和拼圖場景都是原創。',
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
    faces: '圖案照片',
    music: '音樂',
    settings: '設定',
    aside: '暫存的遊戲',
    damaged: '無法讀取的紀錄',
    secondMusic: '備份裡的音樂和本機的都會保留，可以在「設定」裡選。',
    clashes: '下面的玩法兩邊都有一局沒玩完。請選一局接著玩，另一局會暫存起來，隨時可以找回。',
    sides: { device: '本機的', backup: '備份裡的' },
    merges: '備份內容會與本機資料合併，設定以備份為準。',
    confirm: '確定還原',
  },
  aside: {
    title: '暫存的遊戲',
    how: '找回一局時，正在玩的那一局會換到這裡。',
    bringBack: '找回',
    discard: '刪除',
    unknownGame: '來自新版本的遊戲',
  },
  discard: { title: '刪除這局遊戲？', detail: '刪除後就找不回來了。', confirm: '確定刪除' },
  erase: {
    title: '清除全部資料？',
    detail: '這台裝置上的遊戲、成績、照片、音樂和設定都會被刪除，無法找回。',
    confirm: '確定清除',
  },
  done: {
    offered: (name) => `${name} 已交給瀏覽器儲存。請到「下載」裡確認一下，最好在別處也存一份。`,
    shared: (name) => `${name} 已交給你選的應用程式。最好在別處也存一份。`,
    restored: (added) => `${`已還原 ${added.join('、')}`.trim()}。`,
    games: (count) => `${count} 局遊戲`,
    results: (count) => `${count} 筆成績`,
    media: (count) => `${count} 個圖片或音樂檔案`,
    nothingNew: '已還原。備份裡的遊戲、成績和圖片，本機都已經有了。',
    displaced: (count) => `有 ${count} 局已暫存，可以在下面找回。`,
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
    refused: '瀏覽器不允許儲存資料。',
    'no-downloads':
      '微信裡存不了檔案，所以沒有備份成功。請點右上角的 ⋯，選「在瀏覽器開啟」，以後在瀏覽器裡玩；微信裡的紀錄只會留在微信裡。',
    unknown: '沒有成功，請再試一次。',
  },
  notes: { unchanged: '本機資料沒有改動。' },
};

export const install: typeof en.install = {
  install: {
    title: '把連連看放到主畫面',
    why: '像一般應用程式一樣開啟，全螢幕顯示，沒有訊號也能玩。',
    done: '連連看已經裝好，請從主畫面開啟。',
  },
  afterwards: {
    title: '出門之前',
    empty: '裝好的應用程式一開始是空的，和這個瀏覽器裡的紀錄互不相通。',
    steps: [
      '想帶上進度，先在這裡的「設定」裡點「備份」，存好檔案。',
      '有網路時開啟裝好的應用程式，等它提示「沒網路也能玩了」。',
      '在它的「設定」裡點「還原」，選剛才的檔案。',
    ],
  },
  erasure: {
    safari:
      '一週不來玩，這個瀏覽器可能會清掉你的遊戲和成績。把連連看裝到主畫面就不會遺失，也可以在「設定」裡備份。',
    wechat: '微信可能會清掉你的遊戲和成績，也沒辦法儲存備份。想留住以後的進度，請改用瀏覽器開啟連連看。',
    how: '看看怎麼做',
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
      '請用 https:// 開頭的網址開啟連連看，沒有的話，問問給你網址的人。',
    ],
  },
};

export const offline: typeof en.offline = {
  title: '沒網路也能玩',
  ready: '都下載好了：所有玩法、圖片和聲音都在這台裝置上。',
  saving: '正在下載到這台裝置，請先別斷網。',
  unavailable: '還不能離線玩。',
  causes: {
    connection: '網路斷了，連上後會自動接著下載。',
    'wrong-reply': '下載到的不是連連看的檔案。如果這個 Wi-Fi 需要登入，請先登入。',
    storage: '瀏覽器存不下這些檔案，請替裝置騰出些空間。',
    insecure: '只有 https:// 開頭的網址，瀏覽器才允許儲存。',
    refused: '這個瀏覽器（或無痕模式）不支援儲存，請換用 Chrome、Edge、Firefox 或 Safari。',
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
    restore: '找回',
  },
  crop: {
    title: '裁切圖片',
    how: '拖曳調整位置，雙指縮放。',
    corner: '拖曳、縮放來取景。打叉的一角會被拿掉，別把人臉放在那裡。',
    keys: '取景框中的圖片。方向鍵移動，加號和減號縮放。',
    zoom: '縮放',
    shape: '形狀',
    shapes: { square: '方形', wide: '橫向', tall: '直向', whole: '整張' },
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
    refused: '瀏覽器不允許儲存資料，沒有做任何改動。',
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
    soundless: '這是一段沒有聲音的影片，不能用作音樂。',
    removed: (name) => `已移除 ${name}。`,
    others: '本機還存有',
    use: '播放這首',
  },
};

export const photos: typeof en.photos = {
  album: {
    photo: (number) => `照片 ${number}`,
    deleted: '已刪除的照片',
    invitation: '把家人的笑臉放到牌上吧。可以一次選多張，照片只儲存在本機。',
    count: (count) => `共 ${count} 張，只儲存在本機。圖案不夠時，會用這個玩法原有的圖案補足。`,
    add: '新增照片',
    refused: (file, cause) => `${file}：${cause}`,
    twin: (number) => `它和照片 ${number} 看起來一樣，放到牌上會分不清。請換個取景，或另選一張。`,
  },
  adding: {
    title: (number, all) => `第 ${number} 張，共 ${all} 張`,
    skip: '跳過',
    stop: '停止',
  },
};

export const stepper: typeof en.stepper = {
  fewer: (what) => `減少${what}`,
  more: (what) => `增加${what}`,
};

export const sharing: typeof en.sharing = {
  share: '分享',
  copied: '已複製',
  byHand: '請複製下面的內容，傳給好友。',
};
