import type { JSX } from 'preact';
import { restText } from '../../locales/text.ts';
import { Figures } from '../../ui/figures.tsx';
import { Panel } from '../../ui/page.tsx';
import type { Best, Result } from '../records.ts';

/** How far a player has come on boards that grow. Nothing where they have won none. */
export function GrowthRecord({
  title,
  bests,
  recent,
}: {
  title: string;
  bests: Best[];
  recent: Result[];
}): JSX.Element | null {
  const text = restText().little.records;
  if (recent.length === 0) return null;
  return (
    <Panel title={title}>
      <Figures
        of={[
          [text.won, bests.reduce((sum, { wins }) => sum + wins, 0)],
          [text.size, recent[0].variant.replace('x', '×')],
        ]}
      />
    </Panel>
  );
}
