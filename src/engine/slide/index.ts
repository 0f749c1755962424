export { DAILY_VERSION, dailySlide } from './daily.ts';
export * from './rules.ts';
export { gentleScramble, scramble } from './scramble.ts';
export { type Solution, solve, solving, warming } from './solve.ts';
