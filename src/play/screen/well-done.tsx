import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { bootText, restText } from '../../locales/text.ts';
import type { Place } from '../../ui/art-names.ts';
import { Glyph, Icon } from '../../ui/icon.tsx';
import { goHome } from '../../ui/router.ts';
import { EndingDialog } from './ending-dialog.tsx';
import { useVoice } from './use-voice.ts';
import './well-done.css';

interface Props {
  place?: Place;
  waitMs: number;
  onNext: () => unknown;
  /** What was won. */
  children: ComponentChildren;
}

/** After the last picture's name has been said. */
const PRAISE_DELAY_MS = 600;

/** An ending that needs no reading: nothing is judged, and the two ways on are pictures. */
export function WellDone({ place, waitMs, onNext, children }: Props): JSX.Element {
  const { wellDone, next } = restText().little;
  const say = useVoice();
  useEffect(() => {
    const timer = setTimeout(say, waitMs + PRAISE_DELAY_MS, wellDone);
    return () => clearTimeout(timer);
  }, []);
  return (
    <EndingDialog
      title={wellDone}
      won
      icon="star"
      place={place}
      waitMs={waitMs}
      prize={children}
      onward={
        <button type="button" class="button main play-on" aria-label={next} onClick={onNext} autofocus>
          <Glyph name="play" />
        </button>
      }
      Exit={HomeButton}
    />
  );
}

function HomeButton(): JSX.Element {
  return (
    <button type="button" class="button go-home" aria-label={bootText().common.home} onClick={goHome}>
      <Icon name="house" />
    </button>
  );
}
