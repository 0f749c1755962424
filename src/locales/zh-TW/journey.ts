import type * as en from '../en/journey.ts';
import { goalLine } from '../wording.ts';

export const journey: typeof en.journey = {
  chapters: {
    meadow: { name: '春日草地', intro: '連起兩張相同的牌，連線最多轉兩個彎。' },
    garden: { name: '百花園', intro: '牌擺成了各種圖案，連線可以穿過空隙。' },
    desert: { name: '亂石灘', intro: '石頭不會移動，連線也穿不過去。' },
    wood: { name: '落葉林', intro: '每消一對，牌就會下落或上升，填補空位。' },
    bay: { name: '海風灣', intro: '每消一對，海風就把牌吹向一邊。' },
    peaks: { name: '冰雪峰', intro: '消掉緊挨著的牌，冰就會融化。' },
    valley: { name: '大裂谷', intro: '每消一對，牌就從中間向外分開。' },
    hill: { name: '月夜嶺', intro: '限時挑戰！帶標記的牌會獎勵時間、提示或重列。' },
    fair: { name: '花燈會', intro: '每消一對，牌就向中間聚攏。' },
    castle: { name: '神龍城', intro: '石頭、冰塊、移動和倒數計時，一齊登場。' },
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
