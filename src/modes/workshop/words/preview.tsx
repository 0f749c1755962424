import type { JSX } from 'preact';
import { restText } from '../../../locales/text.ts';
import { Choice, Toggle } from '../../../ui/choice.tsx';
import { LONGEST } from '../limits.ts';
import type { Choices, List } from '../list/read.ts';
import { SEPARATORS, type Separator } from '../list/separator-names.ts';
import './words.css';

interface Props {
  list: List;
  typed: boolean;
  choices: Choices;
  onChoose: (choices: Choices) => void;
  onShowLine: (line: number) => void;
}

const MOST_UNREAD_SHOWN = 5;

/** The pairs as they were read, what was not, and the choices that would read the list another way. */
export function Preview({ list, typed, choices, onChoose, onShowLine }: Props): JSX.Element {
  const { words: text } = restText().workshop;
  const { pairs, unread, rivals, columns, skipped, repeats } = list;
  const separators = (
    options: readonly (Separator | 'auto')[],
    value: Separator | 'auto' | undefined,
  ): JSX.Element => (
    <Choice
      label={text.separator}
      options={options}
      value={value}
      show={(separator) => text.separators[separator]}
      onChoose={(separator) => onChoose({ separator: separator === 'auto' ? undefined : separator })}
    />
  );
  return (
    <>
      <p role="status" class={typed ? 'pair-count' : 'soft'}>
        {typed ? text.count(pairs.length) : text.how} {repeats > 0 && <small>{text.repeats(repeats)}</small>}{' '}
        {rivals.length > 0 && <small>{text.ambiguous}</small>}
      </p>
      {rivals.length > 0 && separators(rivals, list.separator)}
      {columns.length > 0 && (
        <Choice
          label={text.column(columns[0])}
          options={[...columns.keys()].slice(1)}
          value={choices.column ?? 1}
          show={(column) => <bdi>{columns[column]}</bdi>}
          onChoose={(column) => onChoose({ column })}
        />
      )}
      {unread.length > 0 && (
        <div class="unread" role="alert">
          {unread.slice(0, MOST_UNREAD_SHOWN).map(({ line, text: words, why }) => (
            <button key={line} type="button" onClick={() => onShowLine(line)}>
              <b>{text.line(line)}</b> <bdi>{words}</bdi>{' '}
              <small>{why === 'too-long' ? text.longSide(LONGEST.side) : text.why[why]}</small>
            </button>
          ))}
          {unread.length > MOST_UNREAD_SHOWN && <p>{text.moreUnread(unread.length - MOST_UNREAD_SHOWN)}</p>}
        </div>
      )}
      {(skipped || choices.keepFirst) && (
        <Toggle
          label={text.keepFirst}
          note={skipped && text.skipped(skipped)}
          setting={{ value: Boolean(choices.keepFirst), choose: (keepFirst) => onChoose({ keepFirst }) }}
        />
      )}
      {list.counted && (
        <Toggle
          label={text.keepCount}
          setting={{ value: Boolean(choices.keepCount), choose: (keepCount) => onChoose({ keepCount }) }}
        />
      )}
      {pairs.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
        <ul class="pair-list" tabIndex={0} aria-label={text.pairs}>
          {pairs.map(([first, second], place) => (
            <li key={place}>
              <bdi>{first}</bdi> <bdi>{second}</bdi>
            </li>
          ))}
        </ul>
      )}
      {typed && (
        <details>
          <summary>{text.misread}</summary>
          {separators(['auto', ...SEPARATORS], choices.separator ?? 'auto')}
        </details>
      )}
    </>
  );
}
