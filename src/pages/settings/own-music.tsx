import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { restText } from '../../locales/text.ts';
import {
  chooseOwnMusic,
  loadOwnMusic,
  type Media,
  MOST_MUSIC_MEGABYTES,
  type MusicProblem,
  otherMusic,
  ownMusic,
  playMusic,
  putBackMusic,
  removeMusic,
} from '../../platform/audio/own-music.ts';
import { FileInput } from '../../ui/file-input.tsx';
import { explain } from '../../ui/pictures/explain.ts';
import './own-music.css';

type Status = { busy?: boolean; problem?: MusicProblem; error?: unknown };

export function OwnMusic(): JSX.Element {
  const { music: text, library } = restText().pictures;
  const input = useRef<HTMLInputElement>(null);
  const chooseButton = useRef<HTMLButtonElement>(null);
  const [{ busy, problem, error }, setStatus] = useState<Status>({});
  const music = ownMusic.value;
  const kept = otherMusic.value.filter(({ removed }) => !removed);
  const gone = otherMusic.value.filter(({ removed }) => removed);
  useEffect(() => void loadOwnMusic(), []);

  const fail = (thrown: unknown): void => setStatus({ error: thrown });
  const choose = (file: File): void => {
    setStatus({ busy: true });
    chooseOwnMusic(file).then((found) => setStatus({ problem: found }), fail);
  };
  const action = (label: string, { id, name }: Media, work: (id: string) => Promise<void>): JSX.Element => (
    <button
      type="button"
      class="button"
      aria-label={`${label}: ${name}`}
      onClick={(event) => {
        // The second half of a double tap would find the next song under it.
        if (busy || event.detail > 1) return;
        // This button is about to go.
        chooseButton.current?.focus({ preventScroll: true });
        work(id).then(() => setStatus({}), fail);
      }}
    >
      {label}
    </button>
  );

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
        {music && action(text.remove, music, removeMusic)}
      </div>
      {gone.length > 0 && (
        <ul class="songs">
          {gone.map(({ media }) => (
            <li key={media.id}>
              <span class="soft" role="status">
                {text.removed(media.name)}
              </span>
              <div class="actions">{action(library.restore, media, putBackMusic)}</div>
            </li>
          ))}
        </ul>
      )}
      {kept.length > 0 && (
        <>
          <h3>{text.others}</h3>
          <ul class="songs">
            {kept.map(({ media }) => (
              <li key={media.id}>
                <span>
                  <bdi>{media.name}</bdi>
                </span>
                <div class="actions">
                  {action(text.use, media, playMusic)}
                  {action(text.remove, media, removeMusic)}
                </div>
              </li>
            ))}
          </ul>
        </>
      )}
      <FileInput
        input={input}
        // iOS greys out every audio file unless its extension is listed too.
        accept="audio/*,.mp3,.m4a,.aac,.wav,.flac,.ogg,.opus"
        onFiles={([file]) => choose(file)}
      />
    </>
  );
}

function describe(problem: MusicProblem): string {
  const { problems, music } = restText().pictures;
  if (problem.kind === 'too-large') return problems.tooManyBytes(problem.megabytes, MOST_MUSIC_MEGABYTES);
  return problem.kind === 'empty' ? problems.empty : music[problem.kind];
}
