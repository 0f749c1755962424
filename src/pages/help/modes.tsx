import type { JSX } from 'preact';
import { bootText, restText } from '../../locales/text.ts';
import { modesIn } from '../../modes/index.ts';
import { Icon } from '../../ui/icon.tsx';
import { Panel } from '../../ui/page.tsx';
import { Term } from './term.tsx';

export function ModesHelp(): JSX.Element {
  const { page, modes, extras } = restText().help;
  return (
    <>
      <Panel title={page.modes}>
        {modesIn('home').map(({ id, icon }) => (
          <Term key={id} icon={<Icon name={icon} />} name={bootText().modes[id].name} meaning={modes[id]} />
        ))}
      </Panel>
      <Panel title={extras.title}>
        <Term
          icon={<Icon name="front-facing-baby-chick" />}
          name={extras.stops}
          meaning={restText().stops.help}
        />
        {modesIn('settings').map(({ id, icon }) => (
          <Term key={id} icon={<Icon name={icon} />} {...extras[id]} />
        ))}
        <Term icon={<Icon name="panda" />} {...extras.players} />
        <Term icon={<Icon name="glasses" />} {...extras.comfort} />
        <Term icon={<Icon name="teddy-bear" />} {...extras.child} />
        <Term icon={<Icon name="camera" />} {...extras.photos} />
        <Term icon={<Icon name="floppy-disk" />} {...extras.backup} />
      </Panel>
    </>
  );
}
