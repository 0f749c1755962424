import type { JSX } from 'preact';
import type { Standing } from '../../game/slide/records.ts';
import { appText } from '../../i18n/app.ts';
import { formatMs } from '../../i18n/format.ts';
import { slideText } from '../../i18n/slide.ts';
import './standing.css';

export function StandingTable({ standing: { best, average, latest } }: { standing: Standing }): JSX.Element {
  const { records } = slideText();
  const rows = [
    { label: records.best, ...best },
    { label: records.average(latest.length), ...average },
  ];
  return (
    <table class="standing">
      <thead>
        <tr>
          <td />
          <th scope="col">{records.moves}</th>
          <th scope="col">{appText().game.time}</th>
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
