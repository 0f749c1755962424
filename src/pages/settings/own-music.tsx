import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { restText } from '../../locales/text.ts';
import {
  chooseOwnMusic,
  loadOwnMusic,
  MOST_MUSIC_MEGABYTES,
  type MusicProblem,
  ownMusic,
  removeOwnMusic,
} from '../../platform/audio/own-music.ts';
import { FileInput } from '../../ui/file-input.tsx';
import { explain } from '../../ui/pictures/explain.ts';

type Status = { busy?: boolean; problem?: MusicProblem; error?: unknown };

export function OwnMusic(): JSX.Element {
  const text = restText().pictures.music;
  const input = useRef<HTMLInputElement>(null);
  const chooseButton = useRef<HTMLButtonElement>(null);
  const [{ busy, problem, error }, setStatus] = useState<Status>({});
  const music = ownMusic.value;
  useEffect(() => void loadOwnMusic(), []);

  const attempt = async (work: Promise<MusicProblem | undefined>): Promise<void> => {
    setStatus({ busy: true });
    try {
      setStatus({ problem: await work });
    } catch (thrown) {
      setStatus({ error: thrown });
    }
  };

  return (
    <>
      <h3>{text.title}</h3>
      <p class={music ? undefined : 'soft'} role="status">
        {busy ? text.checking : music ? <bdi>♪ {music.name}</bdi> : text.invitation(MOST_MUSIC_MEGABYTES)}
      </p>
      {(problem || error !== undefined) && (
        <p class="error" role="alert">
          {problem ? describe(problem) : explain(error)}
        </p>
      )}
      <div class="actions">
        <button
          ref={chooseButton}
          type="button"
          class="button"
          onClick={() => busy || input.current?.click()}
        >
          {music ? text.change : text.choose}
        </button>
        {music && (
          <button
            type="button"
            class="button"
            onClick={() => {
              chooseButton.current?.focus();
              void attempt(removeOwnMusic().then(() => undefined));
            }}
          >
            {text.remove}
          </button>
        )}
      </div>
      <FileInput
        input={input}
        // iOS greys out every audio file unless its extension is listed too.
        accept="audio/*,.mp3,.m4a,.aac,.wav,.flac,.ogg,.opus"
        onFiles={([file]) => void attempt(chooseOwnMusic(file))}
      />
    </>
  );
}

function describe(problem: MusicProblem): string {
  const { problems, music } = restText().pictures;
  if (problem.kind === 'too-large') return problems.tooManyBytes(problem.megabytes, MOST_MUSIC_MEGABYTES);
  return problem.kind === 'empty' ? problems.empty : music.unplayable;
}
