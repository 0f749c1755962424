import type { JSX } from 'preact';
import { bootText, restText } from '../../locales/text.ts';
import { MODES } from '../../modes/index.ts';
import { Icon } from '../../ui/icon.tsx';
import { Panel } from '../../ui/page.tsx';
import { Term } from './term.tsx';

export function ModesHelp(): JSX.Element {
  const { page, modes, extras } = restText().help;
  return (
    <>
      <Panel title={page.modes}>
        {MODES.map(([id, icon]) => (
          <Term key={id} icon={<Icon name={icon} />} name={bootText().modes[id].name} meaning={modes[id]} />
        ))}
      </Panel>
      <Panel title={extras.title}>
        <Term icon={<Icon name="link" />} {...extras.challenge} />
        <Term icon={<Icon name="camera" />} {...extras.photos} />
        <Term icon={<Icon name="floppy-disk" />} {...extras.backup} />
      </Panel>
    </>
  );
}
