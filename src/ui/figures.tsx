import type { JSX } from 'preact';
import './styles/figures.css';

export type Figure = readonly [label: string, value: string | number];

/** A row of labelled numbers. Entries that do not apply may be left as `false`. */
export function Figures({ of }: { of: readonly (Figure | false)[] }): JSX.Element {
  return (
    <dl class="figures">
      {of.map(
        (figure) =>
          figure && (
            <div key={figure[0]}>
              <dt>{figure[0]}</dt>
              <dd>{figure[1]}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
