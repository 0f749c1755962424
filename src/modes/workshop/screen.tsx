import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { bootText, restText } from '../../locales/text.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { Problem } from '../../ui/problem.tsx';
import type { ScreenProps } from '../../ui/route.ts';
import { ReadyPage } from './decks/ready-page.tsx';
import { dealFlaw } from './gift/gift.ts';
import { GivePage } from './gift/give-page.tsx';
import { readCode } from './gift/link.ts';
import { PhotosEditor } from './photos-editor.tsx';
import { DeckScreen } from './play/link.tsx';
import type { Opened } from './play/opened.ts';
import { ShapeEditor } from './shape/editor.tsx';
import { type Finished, givenName, type Lack, playOf, puzzleOf } from './shelf/finish.ts';
import { ShelfPage } from './shelf/page.tsx';
import { readItem } from './shelf/store.ts';
import { useEditsElsewhere } from './shelf/use-work.ts';
import { WordsEditor } from './words/editor.tsx';
import './workshop.css';

/** `#/workshop/KIND/ID` edits a work, `play/ID` and `give/ID` use one, and `gift?d=…` is a gift. */
export function Screen({ route }: ScreenProps): JSX.Element {
  const [, page, id] = route.path;
  switch (page) {
    case undefined:
      return <ShelfPage />;
    case 'words':
      return <WordsEditor id={id} />;
    case 'photos':
      return <PhotosEditor id={id} />;
    case 'shape':
      return <ShapeEditor id={id} />;
    case 'slide':
      return <WithSlide>{({ SlideEditor }) => <SlideEditor id={id} />}</WithSlide>;
    case 'ready':
      return <ReadyPage />;
    case 'play':
      return <WithWork id={id ?? ''}>{(finished) => <Play opened={open(finished)} />}</WithWork>;
    case 'give':
      return <Give id={id ?? ''} />;
    case 'gift':
      return <LinkedGift code={route.query.get('d') ?? ''} />;
    default:
      return <Problem message={bootText().problem.unknownRoute} />;
  }
}

function Give({ id }: { id: string }): JSX.Element {
  const [turn, setTurn] = useState(0);
  useEditsElsewhere(id, () => setTurn((last) => last + 1));
  return (
    <WithWork key={turn} id={id}>
      {(finished) => <GivePage {...finished} />}
    </WithWork>
  );
}

/** A gift is checked whole before any save is opened. */
function LinkedGift({ code }: { code: string }): JSX.Element | null {
  const { flaws } = restText().workshop;
  const read = useMemo(() => readCode(code), []);
  const flaw = useLoaded(async () => ('flaw' in read ? read.flaw : await dealFlaw(read.puzzle)));
  if (flaw === undefined) return null;
  if (!flaw && !('flaw' in read)) return <Play opened={{ ...read, gift: 'link' }} />;
  return <Refusal title={flaws.title} message={`${flaws.link[flaw ?? 'illegal']} ${flaws.safe}`} />;
}

function WithWork({
  id,
  children,
}: {
  id: string;
  children: (finished: Finished) => JSX.Element;
}): JSX.Element | null {
  const { lacks } = restText().workshop;
  const found = useLoaded(async (): Promise<Finished | { lack: Lack }> => {
    const work = await readItem(id);
    if (!work) return { lack: 'missing' };
    const play = await playOf(work);
    return 'lack' in play ? play : { id, work, play };
  });
  if (!found) return null;
  return 'lack' in found ? <Refusal title={lacks.title} message={lacks[found.lack]} /> : children(found);
}

/** The maker plays with their own message, to see it as the receiver will. */
function open({ id, work, play }: Finished): Opened {
  const puzzle = puzzleOf(givenName(work), work.received ?? work.note, play);
  return { id, route: `/workshop/play/${id}`, puzzle, gift: work.received && 'kept' };
}

function Play({ opened }: { opened: Opened }): JSX.Element {
  const { play } = opened.puzzle;
  if (play.game === 'link') return <DeckScreen opened={opened} play={play} />;
  return <WithSlide>{({ SlideGift }) => <SlideGift opened={opened} play={play} />}</WithSlide>;
}

/** A deck does not wait for Slide's code. */
function WithSlide({
  children,
}: {
  children: (part: typeof import('./slide.tsx')) => JSX.Element;
}): JSX.Element | null {
  const part = useLoaded(() => import('./slide.tsx'));
  return part ? children(part) : null;
}

function Refusal({ title, message }: { title: string; message: string }): JSX.Element {
  return (
    <Problem
      title={title}
      message={message}
      onward={{ label: bootText().modes.workshop.name, address: '/workshop' }}
    />
  );
}
