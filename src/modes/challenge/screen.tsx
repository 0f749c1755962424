import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { restText } from '../../locales/text.ts';
import type { Received } from './code.ts';
import { readChallenge } from './links.ts';
import './challenge.css';
import { useLoaded } from '../../ui/hooks.ts';
import { Problem } from '../../ui/problem.tsx';
import type { ScreenProps } from '../../ui/route.ts';
import { PastePage } from './paste.tsx';

/** `#/challenge?d=…` is a challenge, which is checked whole before any save is opened. With no `d`, it asks for one. */
export function Screen({ route }: ScreenProps): JSX.Element {
  const { flaws } = restText().challenge;
  const read = useMemo(() => readChallenge(route), [route]);
  if (!read) return <PastePage />;
  if (!('flaw' in read)) return <Accepted received={read} />;
  return (
    <Problem
      title={flaws.title}
      message={`${flaws[read.flaw]} ${flaws.safe}`}
      onward={{ label: flaws.onward, address: '/challenge' }}
    />
  );
}

function Accepted({ received }: { received: Received }): JSX.Element | null {
  const screen = useLoaded(() => screenOf(received));
  return screen ?? null;
}

async function screenOf({ challenge, ...rest }: Received): Promise<JSX.Element> {
  if (challenge.game === 'link') {
    const { LinkRace } = await import('./link.tsx');
    return <LinkRace received={{ ...rest, challenge }} />;
  }
  const { SlideRace } = await import('./slide.tsx');
  return <SlideRace received={{ ...rest, challenge }} />;
}
