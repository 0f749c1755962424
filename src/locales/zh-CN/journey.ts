import type * as en from '../en/journey.ts';
import { goalLine } from '../wording.ts';

export const journey: typeof en.journey = {
  chapters: {
    meadow: { name: '春日草地', intro: '连起两张相同的牌，连线最多拐两个弯。' },
    garden: { name: '百花园', intro: '牌摆成了各种图案，连线可以穿过空隙。' },
    desert: { name: '乱石滩', intro: '石头不会移动，连线也穿不过去。' },
    wood: { name: '落叶林', intro: '每消一对，牌就会下落或上升，填补空位。' },
    bay: { name: '海风湾', intro: '每消一对，海风就把牌吹向一边。' },
    peaks: { name: '冰雪峰', intro: '消掉紧挨着的牌，冰就会融化。' },
    valley: { name: '大裂谷', intro: '每消一对，牌就从中间向外分开。' },
    hill: { name: '月夜岭', intro: '限时挑战！带标记的牌会奖励时间、提示或重列。' },
    fair: { name: '花灯会', intro: '每消一对，牌就向中间聚拢。' },
    castle: { name: '神龙城', intro: '石头、冰块、移动和倒计时，一齐登场。' },
  },
  lessons: {
    straight: '点两张相同的牌，中间没有阻挡就能连上。',
    corner: '连线可以在空位上拐一个弯。',
    outside: '连线最多拐两个弯，还能从外面绕过去。',
  },
  goals: {
    clear: '消完所有的牌',
    unaided: '不用提示、重列和撤销',
    quick: (time) => `${time} 内完成`,
    line: (time) => goalLine('过关', '不用道具', `${time} 内`),
    par: (time) => `目标 ${time}`,
    parLeft: (time) => `目标剩 ${time}`,
    count: (stars) => `${stars} 颗星`,
    missed: '，未达成',
  },
  map: {
    chapter: (number) => `第 ${number} 章`,
    play: (number) => `开始第 ${number} 关`,
    locked: '未解锁',
    stars: (stars, all) => `共 ${all} 颗星，已得 ${stars} 颗`,
  },
  play: {
    bonuses: '消掉带标记的牌，就能得到标记上的奖励。',
    next: '下一关',
    nextChapter: (name) => `下一章：${name}`,
    restart: '重玩本关',
    again: '再试一次',
    map: '地图',
  },
  arrival: {
    title: '恭喜，全部通关！',
    some: (stars, all) => `${all} 颗星已摘得 ${stars} 颗，其余的还在地图上等你。`,
    all: (all) => `${all} 颗星全都属于你了。`,
  },
  closed: {
    lockedTitle: (number) => `第 ${number} 关还未解锁`,
    locked: (current) => `关卡按顺序解锁，你已经闯到第 ${current} 关。`,
    missingTitle: '没有这一关',
    missing: (count) => `闯关模式只有第 1 关到第 ${count} 关。`,
  },
  records: {
    cleared: '已过关',
    stars: '星星',
    perfect: '三星关卡',
    recent: '最近得星',
    levels: '各关最佳',
  },
};
