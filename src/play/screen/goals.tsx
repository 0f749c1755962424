import type { JSX } from 'preact';
import { bootText, restText } from '../../locales/text.ts';
import { playEffect } from '../../platform/audio/index.ts';
import { Icon } from '../../ui/icon.tsx';
import './goals.css';
import type { Goal } from './parts.ts';

function countKept(goals: readonly Goal[]): number {
  return goals.filter(({ kept }) => kept).length;
}

/** The stars of a win, which land one by one in their sockets. */
export function LandingStars({ goals }: { goals: readonly Goal[] }): JSX.Element {
  const earned = countKept(goals);
  return (
    <div class="landing-stars" role="img" aria-label={bootText().stars(earned)}>
      {goals.map(({ words }, order) => (
        <span key={words} style={{ '--order': order }}>
          <Icon name="star" />
          {order < earned && (
            <b onAnimationStart={() => playEffect('star', order)}>
              <Icon name="star" />
            </b>
          )}
        </span>
      ))}
    </div>
  );
}

export function MissingStars({ goals }: { goals: readonly Goal[] }): JSX.Element | null {
  const missed = goals.filter(({ kept }) => !kept);
  if (missed.length === 0) return null;
  return (
    <div class="missing-stars">
      <p>{restText().goals.missing(missed.length)}</p>
      <ul>
        {missed.map(({ words }) => (
          <li key={words}>
            <Icon name="star" /> {words}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Each star over the way to earn it, for Pause. */
export function Goals({ goals }: { goals: readonly Goal[] }): JSX.Element {
  return (
    <ul class="goals" aria-label={bootText().stars(countKept(goals))}>
      {goals.map(({ words, kept }) => (
        <li key={words} class={kept ? undefined : 'missed'}>
          <Icon name="star" />
          {words}
          {!kept && <span class="unseen">{restText().goals.missed}</span>}
        </li>
      ))}
    </ul>
  );
}
