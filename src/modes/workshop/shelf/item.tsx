import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { countTiles, parseBoard } from '../../../engine/link/rules.ts';
import { bootText, restText } from '../../../locales/text.ts';
import { FIRST_VARIANT, formatGrid, parseVariant } from '../../../slide/variant.ts';
import type { IconName } from '../../../ui/art-names.ts';
import { Icon } from '../../../ui/icon.tsx';
import { Preview } from '../../../ui/pictures/thumbnail.tsx';
import { Outline } from '../shape/outline.tsx';
import { deckOf, listedName } from './finish.ts';
import type { Item } from './store.ts';
import type { Work } from './work.ts';

export const ICONS: Record<Work['kind'], IconName> = {
  words: 'pencil',
  photos: 'camera',
  shape: 'red-heart',
  slide: 'framed-picture',
  ready: 'abacus',
};

interface Props {
  item: Item;
  deleted: boolean;
  onCopy: () => void;
  /** Deletes it, or puts it back. */
  onToggle: () => void;
}

export function ItemCard({ item: { id, work, editedAt }, deleted, onCopy, onToggle }: Props): JSX.Element {
  const { shelf: text, gift } = restText().workshop;
  const { home, game } = bootText();
  const [name, size] = useMemo(() => [listedName(id, work), sizeOf(work)], [editedAt]);
  const link = (label: string, page: string, kind = ''): JSX.Element => (
    <a class={`button ${kind}`} href={`#/workshop/${page}/${id}`} aria-label={`${label}: ${name}`}>
      {label}
    </a>
  );
  const toggleLabel = deleted ? game.undo : text.delete;
  return (
    <li class={deleted ? 'panel deleted' : 'panel'}>
      <div class="shelf-name">
        {work.kind === 'photos' && work.photos[0] ? (
          <Preview media={work.photos[0]} />
        ) : work.kind === 'shape' ? (
          <Outline board={work.board} />
        ) : (
          <Icon name={ICONS[work.kind]} />
        )}
        <div>
          <h2 dir="auto">{name}</h2>
          <p class="soft" aria-live="polite">
            {deleted
              ? text.deleted
              : [size, work.received && gift.from(work.received.from)].filter(Boolean).join(' · ')}
          </p>
        </div>
        {!deleted && link(home.play, 'play', 'main')}
      </div>
      <div class="actions">
        {!deleted && (
          <>
            {link(text.give, 'give')}
            {work.kind !== 'ready' && link(text.edit, work.kind)}
            <button type="button" class="button" aria-label={`${text.copy}: ${name}`} onClick={onCopy}>
              {text.copy}
            </button>
          </>
        )}
        {/* One button both deletes and puts back, so that the keyboard's focus stays on it. */}
        <button type="button" class="button" aria-label={`${toggleLabel}: ${name}`} onClick={onToggle}>
          {toggleLabel}
        </button>
      </div>
    </li>
  );
}

function sizeOf(work: Work): string {
  const { workshop, free } = restText();
  switch (work.kind) {
    case 'words': {
      const deck = deckOf(work);
      return 'pairs' in deck
        ? `${free.setup.pairs(deck.pairs.length)} · ${deck.pairs[0][0]}…`
        : free.setup.pairs(0);
    }
    case 'photos':
      return workshop.photos.count(work.photos.length);
    case 'shape':
      return free.setup.pairs(Math.floor(countTiles(parseBoard(work.board)) / 2));
    case 'slide':
      return formatGrid(parseVariant(work.variant) ?? FIRST_VARIANT);
    default:
      return '';
  }
}
