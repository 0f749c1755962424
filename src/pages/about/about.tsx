import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { bootText, restText } from '../../locales/text.ts';
import { iconUrl } from '../../ui/art.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { Page, Panel } from '../../ui/page.tsx';
import { useTranslatable } from '../../ui/use-translatable.ts';
import './about.css';

/** From package.json, by way of `define` in vite.config.ts. */
declare const APP_VERSION: string;

export function Screen(): JSX.Element {
  const { common } = bootText();
  const { about } = restText().settings;
  useTranslatable();
  const [showsLicences, setShowsLicences] = useState(false);
  return (
    <Page title={common.about}>
      <img class="about-logo" src={iconUrl('logo')} alt="" width={210} height={80} />
      <Panel title={`${common.name} ${APP_VERSION}`}>
        <p>{about.promise}</p>
        <p>{about.licence}</p>
      </Panel>
      <Panel title={about.creditsTitle}>
        {about.credits.map((credit) => (
          <p key={credit}>{credit}</p>
        ))}
        <button
          type="button"
          class="button"
          aria-expanded={showsLicences}
          onClick={() => setShowsLicences(!showsLicences)}
        >
          {about.licences}
        </button>
        {showsLicences && <Licences />}
      </Panel>
    </Page>
  );
}

/** Shown in place, since an installed app has no way back from a plain file. */
function Licences(): JSX.Element {
  const text = useLoaded(async () => (await fetch('notices.txt')).text());
  return (
    <p class="about-licences" lang="en">
      {text}
    </p>
  );
}
