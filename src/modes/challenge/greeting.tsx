import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatMs } from '../../locales/format.ts';
import { bootText, restText } from '../../locales/text.ts';
import type { Received } from './code.ts';
import { readEarlierTries } from './mode.ts';
import '../../play/screen/ending.css';
import { ExitButton } from '../../play/screen/pause.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Figures } from '../../ui/figures.tsx';
import { useLoaded } from '../../ui/hooks.ts';
import { Icon } from '../../ui/icon.tsx';

interface Props {
  received: Received;
  /** Which game it is, and how large. */
  summary: string;
  watch: JSX.Element;
}

/** Who and what the player is up against. A game already under way goes straight on. */
export function Greeting({ received, summary, watch }: Props): JSX.Element | null {
  const { game: common } = bootText();
  const { greeting: text } = restText().challenge;
  const { game, name, ms, moves, help, events } = received.challenge;
  const [read, setRead] = useState(false);
  const past = useLoaded(() => readEarlierTries(received));
  if (!past || past.underWay || read) return null;

  return (
    <Dialog title={text.title(name)} onClose={() => setRead(true)} class="ending greeting">
      <div class="ending-emblem">
        <Icon name="crossed-swords" />
      </div>
      <p>{summary}</p>
      <Figures
        of={[
          [text.toBeat, formatMs(ms)],
          game === 'slide' && [text.moves, moves],
          help.hints > 0 && [common.hints, help.hints],
          help.shuffles > 0 && [common.shuffles, help.shuffles],
          help.undos > 0 && [common.undos, help.undos],
          past.best !== undefined && [text.yourBest, formatMs(past.best)],
        ]}
      />
      <p class="soft">
        {text.rules} {events.length === 0 && text.resultOnly}
      </p>
      <button type="button" class="button main" onClick={() => setRead(true)} autofocus>
        {text.start}
      </button>
      <div class="actions">
        {watch}
        <ExitButton />
      </div>
    </Dialog>
  );
}
