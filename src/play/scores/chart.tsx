import type { JSX } from 'preact';
import { restText } from '../../locales/text.ts';
import { Panel } from '../../ui/page.tsx';
import { CHART_LENGTH } from './read.ts';
import './scores.css';

interface Props {
  title: string;
  /** Newest first, as results are read. */
  values: readonly number[];
  format: (value: number) => string;
  best: 'highest' | 'lowest';
}

/** A bar for each recent result, the newest on the right and the best marked. */
export function Chart({ title, values: newestFirst, format, best }: Props): JSX.Element | null {
  const text = restText().scores.chart;
  const values = newestFirst.slice(0, CHART_LENGTH).reverse();
  if (values.length < 2) return null;
  const tallest = Math.max(...values);
  const top = best === 'highest' ? tallest : Math.min(...values);
  return (
    <Panel title={title}>
      <div class="chart" role="img" aria-label={values.map(format).join('; ')}>
        {values.map((value, index) => (
          <i
            key={index}
            class={value === top ? 'best' : undefined}
            style={{ height: `${(100 * value) / (tallest || 1)}%` }}
          />
        ))}
      </div>
      <p class="chart-legend">
        <span>★ {text.best(format(top))}</span> <span>{text.latest(format(newestFirst[0]))}</span>
      </p>
    </Panel>
  );
}
