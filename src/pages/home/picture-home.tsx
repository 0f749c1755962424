import type { JSX } from 'preact';
import { facesOf } from '../../link/board/faces.ts';
import { Tile } from '../../link/board/tile.tsx';
import { PICTURE_PLACES } from '../../link/tile-sets.ts';
import { bootText, restText } from '../../locales/text.ts';
import { MODES, type PictureCard } from '../../modes/index.ts';
import { useVoice } from '../../play/screen/use-voice.ts';
import { iconUrl } from '../../ui/art.ts';
import { SCENES } from '../../ui/art-names.ts';
import { Backdrop } from '../../ui/backdrop.tsx';
import { Icon } from '../../ui/icon.tsx';
import { UpdateOffer } from '../../ui/notices.tsx';
import { paintingUrl } from '../../ui/paintings.ts';
import { NotSaved } from './offline.tsx';
import './picture-home.css';
import { PlayerChip } from './player-chip.tsx';

const CARDS = MODES.flatMap(({ pictureCards = [] }) => pictureCards);
const SQUARE = { width: 1, height: 1 };
/** Two pairs, which is the whole game. */
const SAMPLE_FACES = [0, 0, 1, 1];
const SAMPLE_PIECES = [0, 1, 2, 3];

/** Home for someone who cannot read: a few large pictures, each of which is a game. */
export function PictureHome(): JSX.Element {
  const { common, home } = bootText();
  return (
    <main class="picture-home">
      <header>
        <img class="logo" src={iconUrl('logo')} alt="" width={420} height={160} />
        <h1 class="unseen">{common.name}</h1>
        <PlayerChip />
        <a class="button quiet" href="#/settings" aria-label={common.settings}>
          <Icon name="gear" />
        </a>
      </header>
      <div class="home-play">
        <UpdateOffer />
        <NotSaved />
      </div>
      <nav aria-label={home.modes}>
        {CARDS.map((card) => (
          <Card key={card.route} {...card} />
        ))}
      </nav>
    </main>
  );
}

function Card({ route, tiles }: PictureCard): JSX.Element {
  const say = useVoice();
  const name = tiles ? restText().little.sets[tiles] : restText().little.swap.name;
  return (
    <a class="button picture-card" href={`#${route}`} onClick={() => say(name)}>
      <div>
        {tiles && <Backdrop place={PICTURE_PLACES[tiles]} />}
        <div class={tiles ? 'card-tiles' : 'card-pieces'}>
          {tiles
            ? SAMPLE_FACES.map((face, index) => (
                <Tile key={index} size={SQUARE} face={facesOf(tiles)[face]} />
              ))
            : SAMPLE_PIECES.map((piece) => (
                <i key={piece}>
                  <img src={paintingUrl(SCENES[0])} alt="" draggable={false} />
                </i>
              ))}
        </div>
      </div>
      {name}
    </a>
  );
}
