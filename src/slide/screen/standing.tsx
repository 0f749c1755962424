import type { JSX } from 'preact';
import { formatMs } from '../../locales/format.ts';
import { bootText, restText } from '../../locales/text.ts';
import type { Standing } from '../records.ts';
import './standing.css';

export function StandingTable({
  standing: { best, average, latest, last },
}: {
  standing: Standing;
}): JSX.Element {
  const { records } = restText().slide;
  const rows = [
    { label: records.best, ...best },
    ...(latest.length > 1 ? [{ label: records.average(latest.length), ...average }] : []),
    ...(last ? [{ label: last.ranked ? records.last : records.lastHelped, ...last }] : []),
  ];
  return (
    <table class="standing">
      <thead>
        <tr>
          <td />
          <th scope="col">{records.moves}</th>
          <th scope="col">{bootText().game.time}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, moves, ms }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>{Math.round(moves)}</td>
            <td>{formatMs(ms)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
