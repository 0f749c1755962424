import type { JSX } from 'preact';
import { formatMs } from '../../locales/format.ts';
import { restText } from '../../locales/text.ts';
import { Panel } from '../../ui/page.tsx';
import type { Result } from '../records.ts';
import { CHART_LENGTH } from './read.ts';
import './scores.css';

interface Bar {
  value: number;
  /** Made with hints, and so no best. */
  helped?: boolean;
}

interface Props {
  title: string;
  /** Newest first, as results are read. */
  bars: readonly Bar[];
  format: (value: number) => string;
  /** Of all time, where there is one. It may be older than any bar. */
  best: number | undefined;
}

/** A bar for each recent result, the newest on the right and the best marked. */
export function Chart({ title, bars: newestFirst, format, best }: Props): JSX.Element | null {
  const text = restText().scores.chart;
  const bars = newestFirst.slice(0, CHART_LENGTH).reverse();
  if (bars.length < 2) return null;
  const tallest = Math.max(...bars.map(({ value }) => value));
  const name = ({ value, helped }: Bar): string => (helped ? text.helped(format(value)) : format(value));
  return (
    <Panel title={title}>
      <div class="chart" role="img" aria-label={bars.map(name).join('; ')}>
        {bars.map(({ value, helped }, index) => (
          <i
            key={index}
            class={
              helped ? 'helped' : best !== undefined && format(value) === format(best) ? 'best' : undefined
            }
            style={{ height: `${(100 * value) / (tallest || 1)}%` }}
          />
        ))}
      </div>
      <p class="chart-legend">
        {best !== undefined && <span>★ {text.best(format(best))}</span>}{' '}
        {bars.some(({ helped }) => helped) && <span class="helped">{text.withHints}</span>}{' '}
        <span>{text.latest(name(newestFirst[0]))}</span>
      </p>
    </Panel>
  );
}

/** The times of wins that can be compared, and the best of those without hints. */
export function TimeChart(props: {
  title: string;
  wins: readonly Result[];
  best: number | undefined;
}): JSX.Element {
  const bars = props.wins.map(({ ms, ranked }) => ({ value: ms, helped: !ranked }));
  return <Chart title={props.title} bars={bars} format={formatMs} best={props.best} />;
}
