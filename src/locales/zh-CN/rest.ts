import type * as en from '../en/rest.ts';

export * from './ending.ts';
export * from './faces.ts';
export * from './journey.ts';
export * from './slide.ts';
export * from './stops.ts';

export const linkOptions: typeof en.linkOptions = {
  lightTwins: '选牌时点亮相同的牌',
  warnWhenLost: '消不完时马上提醒',
};

export const drifts: typeof en.drifts = {
  none: '牌不移动',
  down: '牌向下落',
  up: '牌向上浮',
  left: '牌向左靠',
  right: '牌向右靠',
  'split-x': '牌向左右分开',
  'split-y': '牌向上下分开',
  'join-x': '左右向中间靠拢',
  'join-y': '上下向中间靠拢',
  'shear-x': '上半向左，下半向右',
  'shear-y': '左半向下，右半向上',
  'shear-x-turned': '左半向上，右半向下',
  'shear-y-turned': '上半向右，下半向左',
  outward: '牌向四角散开',
  inward: '牌向中心聚拢',
};

export const bonuses: typeof en.bonuses = {
  time: { mark: '加时', won: '加时间啦！' },
  hint: { mark: '加提示', won: '多了一次提示！' },
  shuffle: { mark: '加重列', won: '多了一次重列！' },
};

export const animals: typeof en.animals = {
  board: '棋盘',
  '12x7': '12×7',
  '8x6': '8×6 大牌',
  variety: '百变',
  varietyChoice: '百变：每关都不同',
  varietyOffer: '想每关都不一样？在“暂停”里选“百变”。',
  intro: '每关换个花样，想玩多久都行。',
  cleared: '已过关数',
  record: '过关记录',
  rectangles: '方形',
};

export const daily: typeof en.daily = {
  games: { link: '连连看', slide: '拼图' },
  titles: { link: '每日连连看', slide: '每日拼图' },
  moves: (count) => `${count} 步`,
  statuses: {
    solved: '已完成',
    late: '已补玩',
    begun: '进行中',
    open: '未完成',
    future: '未开放',
  },
  play: {
    intro: '大家玩的是同一题。道具随便用，但会记下次数。',
    solvedIn: (time) => `这题你的成绩是 ${time}，还能更快吗？`,
    solvedWithHints: '这题你已经完成了，用过的道具照样算数。',
    solved: (game, day) => `${day}的${game}已完成`,
    late: '补玩以前的题，不算连续天数。',
    nextSlide: '下一题：每日拼图',
  },
  calendar: {
    open: '日历',
    today: '今天',
    playToday: '玩今天的题',
    game: '游戏',
    back: '上个月',
    forward: '下个月',
    rule: '每天完成任意一题，就能累计连续天数。第二天早上 6 点前完成都算。',
    marks: '左边是连连看，右边是拼图',
  },
  closed: {
    missingTitle: '没有这道题',
    badGame: '每日一题只有连连看和拼图，这个网址两样都不是。',
    badDate: '网址里的日期不对，要写成 2026-03-14 这样。',
    futureTitle: '还没到时候',
    future: (day) => `${day}的题目要到当天才开放。`,
    onward: '玩今天的题',
  },
  records: {
    streak: '连续天数',
    longest: '最长连续',
    solved: '已完成',
    times: (game) => `${game}最近用时`,
    latest: '最近成绩',
  },
};

export const free: typeof en.free = {
  setup: {
    size: '大小',
    columns: '列数',
    rows: '行数',
    faces: '几种图案',
    faceCount: (count) => `${count} 种图案`,
    shape: '形状',
    stones: '石头',
    drift: '每消一对之后',
    countdown: '倒计时',
    noCountdown: '不限时',
    start: '开始',
    beat: (time) => `开始 · 最佳 ${time}`,
    bestTimes: '最佳用时',
    another: '自定义一局',
    pairs: (count) => `${count} 对`,
    swap: (size) => `改成 ${size}，更适合你的屏幕`,
  },
  shapes: {
    full: '方形',
    diamond: '菱形',
    heart: '心形',
    ring: '圆环',
    cross: '十字',
    pyramid: '金字塔',
    hourglass: '沙漏',
    islands: '群岛',
  },
  stones: { none: '没有', few: '少量', many: '很多' },
  badLink: {
    title: '打不开这个棋盘',
    empty: '链接里的棋盘是空的。',
    character: (row, character) =>
      `第 ${row} 行有无法识别的字符“${character}”。棋盘只能由字母、“.”、“-”和“*”组成。`,
    ice: (row) => `第 ${row} 行的冰块记号“*”前面没有字母。`,
    ragged: (row, length, expected) =>
      `各行长短不一：第 ${row} 行有 ${length} 格，第 1 行却有 ${expected} 格。`,
    size: (columns, rows) => `棋盘太大（${columns}×${rows}）。每边最多 30 格，总共最多 480 格。`,
    odd: (face) => `“${face}”的张数是单数，总有一张配不成对。`,
    'no-tiles': '棋盘上一张牌也没有。',
    drift: '链接里的移动方式无法识别。',
  },
};

export const duel: typeof en.duel = {
  players: { fox: '狐狸', panda: '熊猫' },
  keys: {
    fox: 'W A S D 移动，F 选牌',
    panda: 'I J K L 移动，H 选牌',
  },
  setup: {
    rules: '两人的棋盘一模一样，谁先消完谁赢，三局两胜。',
    size: '棋盘大小',
    seating: '座位',
    facing: '面对面',
    beside: '并排坐',
    keyboard: '用键盘玩',
    start: '开始',
  },
  race: {
    round: (number) => `第 ${number} 局`,
    board: (player) => `${player}的棋盘`,
    won: (rounds) => `已赢 ${rounds} 局`,
    ready: '准备好了',
    bothReady: '两人都准备好就开始。',
    waiting: (player) => `等待${player}…`,
    go: '开始！',
    youWinRound: '这局你赢了！',
    youWinMatch: '整场比赛你赢了！',
    takesRound: (player) => `${player}赢了这一局`,
    takesMatch: (player) => `${player}赢了整场比赛`,
    next: '下一局',
    newMatch: '再比一场',
  },
  records: {
    won: '获胜场数',
    fastest: '每场最快的一局',
    latest: '最近的比赛',
    fastestRound: (time) => `最快一局 ${time}`,
  },
};

export const challenge: typeof en.challenge = {
  offer: {
    send: '挑战好友',
    back: '发回给好友',
    link: (time) => `这局连连看我用了 ${time}，你能更快吗？`,
    slide: (time) => `这幅拼图我用了 ${time}，你能更快吗？`,
    from: '告诉好友你是谁',
    confirm: '发出挑战',
    won: (mine, yours) => `这局我赢了！我用了 ${mine}，你用了 ${yours}。还能更快吗？`,
    lost: (mine, yours) => `这局你赢了！你用了 ${yours}，我用了 ${mine}。`,
    drawn: (time) => `这局打平了，我们都用了 ${time}。`,
  },
  players: { you: '你', friend: '好友' },
  greeting: {
    title: (name) => `${name || '好友'}向你发起挑战`,
    link: (size, pairs) => `连连看 · ${size} · ${pairs} 对`,
    slide: (size) => `拼图 · ${size}`,
    toBeat: '对方用时',
    moves: '步数',
    answered: (name) => `${name || '好友'}回应了你的挑战`,
    yours: '你的用时',
    rules: '你们玩的是同一局，从你点第一下开始计时。',
    resultOnly: '链接里只有对方的成绩，没有步骤，所以没有回放，对方的进度按匀速显示。',
    start: '开始',
  },
  race: {
    link: (done, all) => `共 ${all} 对，已消 ${done} 对`,
    slide: (done, all) => `共 ${all} 块，已拼好 ${done} 块`,
    toBeat: (time) => `目标 ${time}`,
  },
  verdict: {
    won: (margin) => `你赢了，快了 ${margin}！`,
    lost: (name, margin) => `${name || '好友'}赢了，快了 ${margin}。`,
    unfinished: (name) => `这次是${name || '好友'}赢了。`,
    drawn: '不分胜负！',
    seconds: (count) => `${count} 秒`,
  },
  replay: {
    watch: '看回放',
    title: (name) => `${name || '好友'}的回放`,
    play: '播放',
    again: '重播',
    speed: '倍速',
    position: '回放进度',
    step: (step, all) => `第 ${step} 步，共 ${all} 步`,
    shuffled: '重列',
  },
  paste: {
    title: '打开挑战',
    how: '好友发来了挑战、每日一题或棋盘？复制链接或整条消息，粘贴到这里。',
    field: '链接或消息',
    paste: '粘贴',
    open: '打开',
    send: '想发起挑战：完成任意一局不限时的游戏，再点“挑战好友”。',
    noLink: '这段文字里没有挑战、每日一题或棋盘的链接。挑战链接里带有“#/challenge?d=”。',
    refused: '浏览器不允许读取剪贴板，请直接粘贴到框里。',
  },
  flaws: {
    title: '打不开这个挑战',
    'cut-off': '链接不完整。请复制整条链接，或请好友重发。',
    corrupted: '链接已损坏，有些字符被改动了。请好友重发一次。',
    oversized: '链接太长：挑战链接最多 16,000 个字符。',
    newer: '这个链接来自更新的版本。请先更新应用，再打开它。',
    illegal: '链接无效：里面的棋盘、步骤和成绩不符合规则。',
    safe: '你的存档不受影响。',
    onward: '粘贴链接',
  },
};

export const scores: typeof en.scores = {
  page: {
    modes: '玩法',
    empty: '还没有成绩。玩完一局，就会记在这里。',
    play: '去玩一局',
    nameless: '玩家',
    unnamed: (score) => `上一局得了 ${score} 分`,
    older: '查看更早的',
    wins: (count) => `赢了 ${count} 次`,
  },
  chart: {
    scores: '最近的分数',
    times: '最近的用时',
    best: (value) => `最佳 ${value}`,
    latest: (value) => `最近 ${value}`,
    helped: (value) => `${value}（用了提示）`,
    withHints: '用了提示',
  },
  help: {
    none: '没用道具',
    hints: (count) => `提示 ${count} 次`,
    shuffles: (count) => `重列 ${count} 次`,
    undos: (count) => `撤销 ${count} 次`,
  },
};

export const help: typeof en.help = {
  page: { topics: '主题', modes: '玩法' },
  link: {
    name: '连连看',
    title: '怎么玩',
    rule: '点两张相同的牌。只要能穿过空位把它们连起来，而且最多拐两个弯，这一对就消掉了。全部消完就赢了。',
    straight: '直线',
    oneTurn: '拐一个弯',
    twoTurns: '拐两个弯，可以绕外圈',
    tooMany: '拐三个弯就不行',
    promise: '每一局开局都保证能消完，重列之后也一样。',
  },
  tools: {
    title: '道具',
    hint: '提示一对可以放心消的牌。如果这局已经消不完了，会直接告诉你，不扣次数。',
    shuffle:
      '把牌重新排成一定能消完的样子。次数有限时，重列就是你的“命”：没牌可消时会自动用掉一次，用光了这局就结束。',
    undo: '撤销上一步。计分或限时闯关时不能撤销。',
    rewind: '消不完时才会出现。点一下就退回到还有机会的那一步，消错的那对会打上叉。',
    pause: '停止计时，遮住棋盘。级别、声音和退出都在这里。游戏随时自动保存。',
  },
  scoring: {
    title: '经典和街机模式的计分',
    rules: [
      '每消一对，初级得 10 分，中级和街机得 20 分，高级得 30 分，再乘以连击数。',
      '3 秒内再消一对，连击加一，最高 ×5。使用提示后回到 ×1。',
      '消完一局，每剩一秒，初级加 2 分，中级和街机加 4 分，高级加 6 分。',
      '点下第一张牌才开始计时。',
    ],
  },
  obstacles: {
    title: '还会遇到这些',
    drift: { name: '移动', meaning: '每消一对，牌都会滑动。棋盘旁边的箭头指出方向。' },
    stone: { name: '石头', meaning: '石头不会动，连线也穿不过去。' },
    ice: { name: '冰块', meaning: '消掉紧挨着的牌，冻住的牌就会解冻。' },
    bonus: { name: '奖励牌', meaning: '消掉带标记的牌，可以加时间、提示或重列。' },
  },
  keyboard: {
    title: '键盘',
    shortcuts: 'H 提示，S 重列，U 撤销，R 恢复，P 暂停。',
  },
  modes: {
    classic: '一口气闯过初级、中级和高级，时间一级比一级少。在“暂停”里可以选从哪级开始。',
    animals:
      '不限时，道具随便用。在“暂停”里可以换成大牌，牌数更少；也可以选“百变”，形状、石头、会移动的牌轮着来，关卡玩不完。',
    arcade: '13 关大棋盘，限时过关，每关的牌移动方向都不一样。',
    journey:
      '过关得一颗星，不用道具再得一颗，够快得第三颗。时间到了也能接着消完，照样得一颗星、解锁下一关。每过一关揭开一块图，集齐 12 块就收进画册，还能拿去玩拼图。',
    daily: '每天一局连连看、一幅拼图，大家的题都一样。完成任意一题，连续天数就不会断。',
    slide: '滑动方块，把图片拼回原样。图片可以用你自己的。',
    free: '大小、形状、石头、移动方式和时间都由你来定。',
    duel: '两人用一台设备，棋盘一模一样，比谁消得快，三局两胜。',
  },
  extras: {
    stops: '闯关路上的支线',
    title: '小贴士',
    challenge: {
      name: '挑战',
      meaning: '玩完不限时的一局，可以把链接发给好友。对方玩同一局，和你比快慢。',
    },
    photos: { name: '照片当图案', meaning: '在“设置”里，可以把家人的照片放到牌上。' },
    backup: { name: '备份', meaning: '所有记录只保存在这台设备上。在“设置”里备份，就能带到新设备。' },
  },
};

export const settings: typeof en.settings = {
  general: {
    display: '语言与文字',
    language: '语言',
    automatic: '跟随系统',
    largeText: '大号文字',
    vibration: '振动',
  },
  link: { title: '连连看', tiles: '图案' },
  tileSets: {
    auto: '默认',
    characters: '人物',
    animals: '动物',
    food: '美食',
    mahjong: '麻将',
    photos: '我的照片',
  },
  about: {
    promise: '没有广告，不用账号，也不追踪你。你的游戏、成绩和照片只保存在这台设备上。',
    licence: '自由软件，采用 MIT 许可证。',
    creditsTitle: '致谢',
    credits: [
      '牌上的图案和图标来自 Google 的 Noto Emoji，采用 Apache 2.0 许可证。',
      '标志和麻将牌上的文字来自 Noto Serif SC，采用 SIL 开放字体许可证 1.1。',
      '音乐、音效和拼图场景都是原创。',
    ],
    licences: '第三方许可证',
  },
};

export const data: typeof en.data = {
  panel: {
    title: '我的数据',
    purpose:
      '游戏、成绩、照片和音乐只保存在这台设备上。备份会把它们存成一个文件，可以带到安装好的应用或新手机上。',
    backUp: '备份',
    restore: '恢复',
    erase: '清除全部数据',
  },
  busy: {
    writing: '正在备份…',
    reading: '正在读取文件…',
    restoring: '正在恢复…',
    erasing: '正在清除…',
  },
  ready: { title: '备份已生成', save: '保存文件' },
  preview: {
    title: '恢复这份备份？',
    made: (date) => `备份于 ${date}。`,
    games: '未完成的游戏',
    results: '成绩',
    pictures: '图片',
    faces: '图案照片',
    music: '音乐',
    settings: '设置',
    aside: '暂存的游戏',
    damaged: '无法读取的记录',
    secondMusic: '备份里的音乐和本机的都会保留，可以在“设置”里选。',
    clashes: '下面的玩法两边都有一局没玩完。请选一局接着玩，另一局会暂存起来，随时可以找回。',
    sides: { device: '本机的', backup: '备份里的' },
    merges: '备份内容会与本机数据合并，设置以备份为准。',
    confirm: '确定恢复',
  },
  aside: {
    title: '暂存的游戏',
    how: '找回一局时，正在玩的那一局会换到这里。',
    bringBack: '找回',
    discard: '删除',
    unknownGame: '来自新版本的游戏',
  },
  discard: { title: '删除这局游戏？', detail: '删除后就找不回来了。', confirm: '确定删除' },
  erase: {
    title: '清除全部数据？',
    detail: '这台设备上的游戏、成绩、照片、音乐和设置都会被删除，无法找回。',
    confirm: '确定清除',
  },
  done: {
    offered: (name) => `${name} 已交给浏览器保存。请到“下载”里确认一下，最好在别处也存一份。`,
    shared: (name) => `${name} 已交给你选的应用。最好在别处也存一份。`,
    restored: (added) => `${`已恢复 ${added.join('、')}`.trim()}。`,
    games: (count) => `${count} 局游戏`,
    results: (count) => `${count} 条成绩`,
    media: (count) => `${count} 个图片或音乐文件`,
    nothingNew: '已恢复。备份里的游戏、成绩和图片，本机都已经有了。',
    displaced: (count) => `有 ${count} 局已暂存，可以在下面找回。`,
    erased: '全部数据已清除。',
  },
  problems: {
    empty: '这个文件是空的。',
    'not-a-backup': '这个文件不是连连看的备份。',
    'cut-off': '这份备份不完整，请重新复制或下载。',
    damaged: '这份备份已损坏。',
    newer: '数据来自更新版本的连连看，请先更新应用。',
    'too-large': '备份最大为 300 MB，这一份超出了上限。',
    unreadable: '无法读取这个文件。如果它在云端，请先下载到本机。',
    'over-limit': '图片和音乐会超过 150 MB 的上限，请先删除本机上的一部分。',
    full: '存储空间已满，请先腾出一些空间。',
    refused: '浏览器不允许保存数据。',
    'no-downloads':
      '微信里存不了文件，所以没有备份成功。请点右上角的 ⋯，选“在浏览器打开”，以后在浏览器里玩；微信里的记录只会留在微信里。',
    unknown: '没有成功，请再试一次。',
  },
  notes: { unchanged: '本机数据没有改动。' },
};

export const install: typeof en.install = {
  install: {
    title: '把连连看放到主屏幕',
    why: '像普通应用一样打开，全屏显示，没有信号也能玩。',
    done: '连连看已经装好，请从主屏幕打开。',
  },
  afterwards: {
    title: '出门之前',
    empty: '装好的应用一开始是空的，和这个浏览器里的记录互不相通。',
    steps: [
      '想带上进度，先在这里的“设置”里点“备份”，存好文件。',
      '有网时打开装好的应用，等它提示“没网也能玩了”。',
      '在它的“设置”里点“恢复”，选刚才的文件。',
    ],
  },
  erasure: {
    safari:
      '一周不来玩，这个浏览器可能会清掉你的游戏和成绩。把连连看装到主屏幕就不会丢，也可以在“设置”里备份。',
    wechat: '微信可能会清掉你的游戏和成绩，也没法保存备份。想留住以后的进度，请改用浏览器打开连连看。',
    how: '看看怎么做',
  },
  steps: {
    ios: [
      '点“共享”（带箭头的方框），它可能在浏览器的 ⋯ 菜单里。',
      '向下滑，点“添加到主屏幕”。',
      '点“添加”。',
    ],
    android: [
      '打开浏览器的菜单（⋮ 或 ≡）。',
      '点“安装应用”或“添加到桌面”。',
      '如果都没有，请用 Chrome、Edge 或 Firefox 打开这个网址。',
    ],
    wechat: ['微信里无法安装。请点右上角的 ⋯。', '点“在浏览器打开”。', '在浏览器里再点“安装”。'],
    desktop: [
      '在 Chrome 或 Edge 中，点地址栏右端的安装图标。',
      '在 Safari 中，选“文件”，再选“添加到程序坞”。',
      '其他浏览器加个书签就行，离线同样能玩。',
    ],
    insecure: [
      '这个网址不是安全连接，浏览器不允许安装，也不能离线使用。',
      '请用 https:// 开头的网址打开连连看，没有的话，问问给你网址的人。',
    ],
  },
};

export const offline: typeof en.offline = {
  title: '没网也能玩',
  ready: '都下载好了：所有玩法、图片和声音都在这台设备上。',
  saving: '正在下载到这台设备，请先别断网。',
  unavailable: '还不能离线玩。',
  causes: {
    connection: '网络断了，连上后会自动接着下载。',
    'wrong-reply': '下载到的不是连连看的文件。如果这个 Wi-Fi 需要登录，请先登录。',
    storage: '浏览器存不下这些文件，请给设备腾出些空间。',
    insecure: '只有 https:// 开头的网址，浏览器才允许保存。',
    refused: '这个浏览器（或无痕模式）不支持保存，请换用 Chrome、Edge、Firefox 或 Safari。',
  },
};

export const pictures: typeof en.pictures = {
  chooser: {
    title: '选择图片',
    file: '我的照片',
    camera: '拍照',
    drop: '也可以把图片拖到这里，或直接粘贴。',
    privacy: '你的图片只保存在本机，不会上传。',
    reading: '正在打开图片…',
    keeping: '正在保存图片…',
    numbers: '纯数字',
  },
  library: {
    title: '我的图片',
    item: (name) => `我的图片：${name}`,
    delete: (name) => `删除 ${name}`,
    restore: '找回',
  },
  crop: {
    title: '裁剪图片',
    how: '拖动调整位置，双指缩放。',
    corner: '拖动、缩放来取景。打叉的一角会被拿掉，别把人脸放在那里。',
    keys: '取景框中的图片。方向键移动，加号和减号缩放。',
    zoom: '缩放',
    shape: '形状',
    shapes: { square: '方形', wide: '横向', tall: '竖向', whole: '整张' },
    use: '使用图片',
  },
  problems: {
    empty: '这个文件是空的。',
    tooManyBytes: (megabytes, limit) => `文件太大：有 ${megabytes} MB，上限是 ${limit} MB。`,
    tooManyPixels: (megapixels, limit) =>
      `图片太大：有 ${megapixels / 100} 亿像素，上限是 ${limit / 100} 亿。`,
    unsupported: (format) => `这个浏览器打不开这张 ${format} 图片，请先转存为 JPEG 或 PNG。`,
    damaged: '图片已损坏或不完整。',
    'not-a-picture': '这个文件不是图片。',
    unreadable: '读不到这个文件，它可能已被移动或删除。',
    'no-memory': '内存不足，打不开这张图片。',
  },
  storage: {
    full: '本机存储空间已满，没有做任何改动。',
    refused: '浏览器不允许保存数据，没有做任何改动。',
    overLimit: (limit, pictures, music) =>
      `图片和音乐总共最多 ${limit} MB。请删除一些图片（现有 ${pictures} MB）${
        music > 0 ? `，或在设置里移除自选音乐（${music} MB）` : ''
      }，然后再试。`,
  },
  music: {
    title: '自选音乐',
    invitation: (limit) => `用自己的 MP3 或其他音频文件作背景音乐，最大 ${limit} MB，只保存在本机。`,
    choose: '选择音乐',
    change: '更换音乐',
    remove: '移除',
    checking: '正在检查音乐…',
    unplayable: '浏览器无法播放这个文件，它可能已损坏，或者不是音频。',
    soundless: '这是一段没有声音的视频，不能用作音乐。',
    removed: (name) => `已移除 ${name}。`,
    others: '本机还存有',
    use: '播放这首',
  },
};

export const photos: typeof en.photos = {
  album: {
    photo: (number) => `照片 ${number}`,
    deleted: '已删除的照片',
    invitation: '把家人的笑脸放到牌上吧。可以一次选多张，照片只保存在本机。',
    count: (count) => `共 ${count} 张，只保存在本机。图案不够时，会用这个玩法原有的图案补足。`,
    add: '添加照片',
    refused: (file, cause) => `${file}：${cause}`,
    twin: (number) => `它和照片 ${number} 看起来一样，放到牌上会分不清。请换个取景，或另选一张。`,
  },
  adding: {
    title: (number, all) => `第 ${number} 张，共 ${all} 张`,
    skip: '跳过',
    stop: '停止',
  },
};

export const stepper: typeof en.stepper = {
  fewer: (what) => `减少${what}`,
  more: (what) => `增加${what}`,
};

export const sharing: typeof en.sharing = {
  share: '分享',
  copied: '已复制',
  byHand: '请复制下面的内容，粘贴给好友。',
};
