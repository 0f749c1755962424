import type { JSX } from 'preact';
import { useRun } from '../../play/screen/use-run.ts';
import { useRemembered } from '../../ui/use-remembered.ts';
import { Arena } from './arena.tsx';
import { duelRules, type Match } from './match.ts';
import { SetupPage } from './setup.tsx';

export function Screen(): JSX.Element | null {
  const match = useRun(duelRules);
  return match ? <Opened match={match} /> : null;
}

/** A match in play goes straight on; a new one begins with its choices. */
function Opened({ match }: { match: Match }): JSX.Element {
  const [seated, sitDown] = useRemembered('seated', match.atStake);
  if (!seated) return <SetupPage match={match} onStart={sitDown} />;
  return <Arena key={match.game.value} match={match} />;
}
