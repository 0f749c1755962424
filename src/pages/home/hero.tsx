import type { JSX } from 'preact';
import { bootText } from '../../locales/text.ts';
import { describeGame, type Ranked, type Standing } from '../../modes/index.ts';
import { Glyph } from '../../ui/icon.tsx';
import type { Past } from './progress.ts';

interface Props {
  mode: Ranked<'hero'>;
  past: Past;
  standing: Standing | undefined;
  picture: string | undefined;
}

/** The picture of where the player has come to, the way to the map, and Home's one gold button. */
export function Hero({ mode, past: { latest, hasPlayedHero }, standing, picture }: Props): JSX.Element {
  const { home, game, modes } = bootText();
  const { name, caption } = modes[mode.id];
  const where = standing ? `${name} · ${game.levelNumber(standing.level)}` : name;
  const detail = latest ? describeGame(latest).join(' · ') : !hasPlayedHero && caption;
  return (
    <div class="hero">
      <img src={picture} alt="" />
      <a class="button whereabouts" href={`#/${mode.id}`}>
        <Glyph name="map" />
        <span>
          {where} {standing && standing.stars > 0 && <b class="hero-stars">★&nbsp;{standing.stars}</b>}
        </span>
      </a>
      <a class="button main continue" href={`#${latest?.summary.route ?? standing?.next ?? `/${mode.id}`}`}>
        <b>
          {latest || hasPlayedHero ? home.continue : home.play} <Glyph name="play" />
        </b>{' '}
        {detail && <span>{detail}</span>}
      </a>
    </div>
  );
}
