import type { JSX } from 'preact';
import { language, restText } from '../../locales/text.ts';
import { ease } from '../../platform/settings.ts';
import { voiceFor } from '../../platform/speech.ts';
import { Toggle } from '../../ui/choice.tsx';
import { Panel } from '../../ui/page.tsx';

const GROUPS = {
  comfort: ['bigTiles', 'noCountdown', 'lightTwins', 'steadyTouch', 'lastingMessages'],
  child: [
    'pictureHome',
    'growingBoards',
    'swapPieces',
    'hideClock',
    'noLosing',
    'nudge',
    'speakNames',
    'adultGate',
  ],
} as const;

/** The switches behind the presets, one by one. */
export function EasePanels(): JSX.Element {
  const { groups } = restText().switches;
  return (
    <>
      {(['comfort', 'child'] as const).map((group) => (
        <Panel key={group} title={groups[group]}>
          <div class="explained">
            {GROUPS[group].map((name) => (
              <Explained key={name} name={name} />
            ))}
          </div>
        </Panel>
      ))}
    </>
  );
}

function Explained({ name }: { name: (typeof GROUPS)[keyof typeof GROUPS][number] }): JSX.Element {
  const { names, notes, noVoice } = restText().switches;
  const note = name === 'speakNames' && !voiceFor(language.value) ? noVoice : notes[name];
  return <Toggle label={names[name]} note={note} setting={ease[name]} />;
}
