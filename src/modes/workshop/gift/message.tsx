import type { JSX } from 'preact';
import { segmentsOf } from '../../../lib/segments.ts';
import { restText } from '../../../locales/text.ts';
import type { Puzzle } from '../puzzle.ts';
import './gift.css';

/** The beginning of a message. The rest is blank lines, so that no word moves as more appear. */
export function Uncovered({ message, share }: { message: string; share: number }): JSX.Element {
  const words = segmentsOf(message, 'word');
  const shown = Math.floor(words.length * share);
  return (
    <p class="uncovered" dir="auto" style={sizeOf(message)}>
      {words.slice(0, shown).join('')}
      <span aria-hidden="true" data-rest={words.slice(shown).join('')} />
    </p>
  );
}

export function MessageCard({ puzzle: { message, from } }: { puzzle: Puzzle }): JSX.Element {
  return (
    <figure class="message-card" style={sizeOf(message)}>
      <blockquote dir="auto">{message}</blockquote>
      {from && <figcaption>{restText().workshop.gift.signed(from)}</figcaption>}
    </figure>
  );
}

/** A few words are set large. A Chinese character takes the room of two letters, and a new line that of several. */
function sizeOf(message: string): Record<string, string> {
  const length = message.replace(/[^ -\u2e7f]/g, (other) => (other === '\n' ? '-'.repeat(12) : '--')).length;
  return { '--message-size': `${Math.max(1, Math.min(2, 13 / Math.sqrt(length)))}rem` };
}
