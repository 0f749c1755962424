import type { JSX } from 'preact';
import { bootText } from '../../locales/text.ts';
import { MODES } from '../../modes/index.ts';
import { installWay, promptInstall } from '../../platform/install.ts';
import { pageVisible } from '../../platform/screen.ts';
import { hasResults } from '../../platform/storage/results.ts';
import { listSaves, type Summary } from '../../platform/storage/saves.ts';
import { artUrl } from '../../ui/art.ts';
import { Glyph, Icon } from '../../ui/icon.tsx';
import { UpdateOffer } from '../../ui/notices.tsx';
import { navigate } from '../../ui/router.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { useTitle } from '../../ui/use-title.ts';
import './home.css';

const PAGES = [
  ['scores', 'trophy'],
  ['settings', 'gear'],
  ['help', 'open-book'],
] as const;

export function Home(): JSX.Element | null {
  const { common, home, modes } = bootText();
  const saves = useLoaded(listSaves);
  // Home does not wait for these, and can do without them. A new player has none, and is spared their code.
  const captions = useLoaded(async () => {
    if (!saves || !(await hasResults())) return undefined;
    const loaded = await import('./captions.ts').catch(() => undefined);
    return loaded?.readCaptions();
  }, [saves, pageVisible.value, home]);
  useTitle();
  if (!saves) return null;
  const latest = saves.find(({ summary }) => summary.started)?.summary;

  return (
    <main class="home">
      <header>
        <img src={artUrl('logo')} alt="" width={420} height={160} />
        <h1>{common.name}</h1>
        <InstallButton />
      </header>
      <div class="home-play">
        <UpdateOffer />
        <a class="button main continue" href={`#${latest?.route ?? '/classic'}`}>
          <b>
            {latest ? home.continue : home.play} <Glyph name="forward" />
          </b>
          <span>{latest ? describe(latest) : home.firstGame}</span>
        </a>
        <nav class="modes" aria-label={home.modes}>
          {MODES.map(([id, icon]) => (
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

function describe({ route, mode, variant, stage, left }: Summary): string {
  const { modes, levels, game } = bootText();
  const name = Object.entries(modes).find(([id]) => route.startsWith(`/${id}`))?.[1].name;
  const size = /^(\d+)x(\d+)\b/.exec(variant)?.slice(1).join('×');
  if (/^[^?]*slide/.test(route)) return [name, size, game.piecesLeft(left)].filter(Boolean).join(' · ');
  const level = Object.entries(levels).find(([id]) => mode === 'classic' && id === variant)?.[1];
  const where = mode === 'journey' ? game.levelNumber(stage) : (level ?? (stage > 1 && game.stage(stage)));
  return [name, where, left > 0 && game.pairsLeft(left)].filter(Boolean).join(' · ');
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
