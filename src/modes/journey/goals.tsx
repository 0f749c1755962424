import type { JSX } from 'preact';
import { formatSeconds } from '../../locales/format.ts';
import { restText } from '../../locales/text.ts';
import { Icon } from '../../ui/icon.tsx';
import type { Level } from './levels.ts';
import { GOALS, type Goal } from './mode.ts';
import './goals.css';

/** A level's three stars, each over the way to earn it. */
export function Goals({ level, kept }: { level: Level; kept: readonly Goal[] }): JSX.Element {
  const { goals } = restText().journey;
  const words = { clear: goals.clear, unaided: goals.unaided, quick: goals.quick(formatSeconds(level.par)) };
  return (
    <ul class="goals" aria-label={goals.count(kept.length)}>
      {GOALS.map((goal, order) => (
        <li key={goal} class={kept.includes(goal) ? 'kept' : 'missed'} style={{ '--order': order }}>
          <Icon name="star" />
          {words[goal]}
          {!kept.includes(goal) && <span class="unseen">{goals.missed}</span>}
        </li>
      ))}
    </ul>
  );
}
