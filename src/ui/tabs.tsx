import type { JSX } from 'preact';

interface Props {
  label: string;
  tabs: readonly { address: string; name: string; current: boolean }[];
}

/** Links between the pages of one screen. Each takes the place of the last, so Back leaves the screen. */
export function Tabs({ label, tabs }: Props): JSX.Element {
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map(({ address, name, current }) => (
        <a
          key={address}
          class="button quiet"
          href={`#${address}`}
          data-replace
          aria-current={current ? 'page' : undefined}
        >
          {name}
        </a>
      ))}
    </nav>
  );
}
