import type { JSX } from 'preact';
import { bootText } from '../../locales/text.ts';
import { describeGame, FIRST_ROUTE, modesIn } from '../../modes/index.ts';
import { hour } from '../../platform/hour.ts';
import { installWay, promptInstall } from '../../platform/install.ts';
import { pageVisible } from '../../platform/screen.ts';
import { iconUrl } from '../../ui/art.ts';
import { useLoaded, useTitle } from '../../ui/hooks.ts';
import { Glyph, Icon } from '../../ui/icon.tsx';
import { UpdateOffer } from '../../ui/notices.tsx';
import { navigate } from '../../ui/router.ts';
import { readCaptions, readLatestGame } from './progress.ts';
import './home.css';
import { NotSaved, SavingProgress } from './offline.tsx';
import { loadWarning, noteWarned } from './warning.ts';

const PAGES = [
  ['scores', 'trophy'],
  ['settings', 'gear'],
  ['help', 'open-book'],
] as const;

export function Home(): JSX.Element | null {
  const { common, home, modes } = bootText();
  const latest = useLoaded(readLatestGame);
  // Home does not wait for these, and can do without them.
  const captions = useLoaded(
    async () => (latest === undefined ? undefined : readCaptions()),
    [latest, pageVisible.value, hour.value, home],
  );
  const warning = useLoaded(
    async () => (latest === undefined ? undefined : loadWarning(latest !== null)),
    [latest],
  );
  useTitle();
  if (latest === undefined) return null;

  return (
    <main class="home">
      <header>
        <img src={iconUrl('logo')} alt="" width={420} height={160} />
        <h1>{common.name}</h1>
        <SavingProgress />
        <InstallButton />
      </header>
      <div class="home-play">
        <UpdateOffer />
        <NotSaved />
        {warning && <warning.ErasureWarning onShown={noteWarned} />}
        <a class="button main continue" href={`#${latest?.summary.route ?? FIRST_ROUTE}`}>
          <b>
            {latest ? home.continue : home.play} <Glyph name="forward" />
          </b>
          <span>{latest ? describeGame(latest).join(' · ') : home.firstGame}</span>
        </a>
        <nav class="modes" aria-label={home.modes}>
          {modesIn('home').map(({ id, icon }) => (
            <a key={id} class="button mode" href={`#/${id}`}>
              <Icon name={icon} />
              <b>{modes[id].name}</b> <span>{captions?.[id] ?? modes[id].caption}</span>
            </a>
          ))}
        </nav>
      </div>
      <footer>
        {PAGES.map(([id, icon]) => (
          <a key={id} class="button quiet" href={`#/${id}`}>
            <Icon name={icon} />
            {common[id]}
          </a>
        ))}
      </footer>
    </main>
  );
}

function InstallButton(): JSX.Element | null {
  const way = installWay.value;
  if (way === 'installed') return null;
  return (
    <button
      type="button"
      class="button quiet install"
      onClick={() => (way === 'prompt' ? promptInstall() : navigate('/install'))}
    >
      {bootText().common.install}
    </button>
  );
}
