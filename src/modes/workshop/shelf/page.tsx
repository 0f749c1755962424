import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { newId } from '../../../lib/random.ts';
import { bootText, restText } from '../../../locales/text.ts';
import { useGate } from '../../../ui/gate.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { Page } from '../../../ui/page.tsx';
import { OpenGift } from '../gift/open.tsx';
import { clip, LONGEST } from '../limits.ts';
import { listWithDeleted, type Shelved, toggleItem } from './deleted.ts';
import { explainStorage } from './explain.ts';
import { listedName } from './finish.ts';
import { ICONS, ItemCard } from './item.tsx';
import { copyItem, type Item } from './store.ts';

const MAKERS = ['words', 'photos', 'shape', 'slide'] as const;

export function ShelfPage(): JSX.Element {
  const { workshop } = restText();
  const { shelf: text } = workshop;
  const [items, setItems] = useState<readonly Shelved[]>();
  const [problem, setProblem] = useState<string>();
  const [newList] = useState(newId);
  const [guard, gate] = useGate();

  const refresh = async (): Promise<void> => setItems(await listWithDeleted());
  const attempt = async (change: Promise<unknown>): Promise<void> => {
    setProblem(await change.then(() => undefined, explainStorage));
    await refresh();
  };
  const copy = (item: Item): Promise<void> =>
    copyItem(item, clip(text.copyOf(listedName(item.id, item.work)), LONGEST.name));
  useEffect(() => void refresh(), []);

  return (
    <Page title={bootText().modes.workshop.name} class="workshop">
      <nav class="makers" aria-label={text.make}>
        {MAKERS.map((kind) => (
          <a key={kind} class="button" href={`#/workshop/${kind}${kind === 'words' ? `/${newList}` : ''}`}>
            <Icon name={ICONS[kind]} />
            <b>{workshop.kinds[kind]}</b> <span>{text.captions[kind]}</span>
          </a>
        ))}
      </nav>
      <OpenGift>
        <a class="button quiet" href="#/workshop/ready">
          <Icon name={ICONS.ready} />
          {workshop.kinds.ready}
        </a>
      </OpenGift>
      {problem && (
        <p class="panel error" role="alert">
          {problem}
        </p>
      )}
      {items?.length === 0 && <p class="shelf-empty">{text.empty}</p>}
      {items && items.length > 0 && (
        <ul class="shelf" aria-label={text.yours}>
          {items.map((item) => (
            <ItemCard
              key={item.id}
              item={item}
              deleted={item.deleted}
              onCopy={() => attempt(copy(item))}
              onToggle={() => guard(() => attempt(toggleItem(item)))}
            />
          ))}
        </ul>
      )}
      {gate}
    </Page>
  );
}
