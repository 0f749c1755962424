import type { JSX } from 'preact';
import { restText } from '../../locales/text.ts';
import type { AsideGame } from '../../platform/backup/index.ts';
import { GameDetails, nameOfGame } from './saved-game.tsx';

interface Props {
  games: readonly AsideGame[];
  onBringBack: (game: AsideGame) => void;
  onDiscard: (game: AsideGame) => void;
}

/** The games that lost their slot in a restore. */
export function AsideGames({ games, onBringBack, onDiscard }: Props): JSX.Element | null {
  const text = restText().data.aside;
  if (games.length === 0) return null;
  return (
    <>
      <h3>{text.title}</h3>
      <p class="soft">{text.how}</p>
      <ul class="aside-games">
        {games.map((game, index) => (
          <li key={game.id}>
            <p id={`aside-${index}`}>
              <b>{nameOfGame(game.record)}</b> <GameDetails game={game} />
            </p>
            <div class="actions">
              <button
                type="button"
                class="button"
                aria-describedby={`aside-${index}`}
                onClick={() => onBringBack(game)}
              >
                {text.bringBack}
              </button>
              <button
                type="button"
                class="button"
                aria-describedby={`aside-${index}`}
                onClick={() => onDiscard(game)}
              >
                {text.discard}
              </button>
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
