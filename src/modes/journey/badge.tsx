import type { JSX } from 'preact';
import { bootText } from '../../locales/text.ts';
import { Icon } from '../../ui/icon.tsx';
import { STARS_PER_LEVEL } from './progress.ts';

/** For the status line: the stars that the board in play can still earn. */
export function StarBadge({ stars }: { stars: number }): JSX.Element {
  return (
    <div class="star-badge" role="img" aria-label={bootText().stars(stars)}>
      {Array.from({ length: STARS_PER_LEVEL }, (_, star) => (
        <i key={star} class={star < stars ? undefined : 'lost'}>
          <Icon name="star" />
        </i>
      ))}
    </div>
  );
}
