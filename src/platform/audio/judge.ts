export type Verdict = 'playable' | 'soundless' | 'unplayable';

const OPEN_TIMEOUT_MS = 10_000;
const FIRST_FRAMES_MS = 1000;

/** Safari lists an element's tracks itself, and the others only through a stream. */
interface Tracks {
  audioTracks?: { length: number };
  videoTracks?: { length: number };
  captureStream?(): MediaStream;
}

/** Asks the kind of element that would play the file, so the answer rests on its content. */
export async function judgeMusic(file: Blob): Promise<Verdict> {
  const verdict = await ask(document.createElement('audio'), file);
  if (verdict !== 'unplayable') return verdict;
  // Firefox's `<audio>` refuses a video with no sound, without saying why.
  return (await ask(document.createElement('video'), file)) === 'soundless' ? 'soundless' : 'unplayable';
}

async function ask(element: HTMLMediaElement, file: Blob): Promise<Verdict> {
  const url = URL.createObjectURL(file);
  try {
    if (!(await opens(element, url))) return 'unplayable';
    return isSoundlessVideo(element) ? 'soundless' : 'playable';
  } finally {
    element.removeAttribute('src');
    element.load();
    URL.revokeObjectURL(url);
  }
}

function opens(element: HTMLMediaElement, url: string): Promise<boolean> {
  let timer: number | undefined;
  return new Promise<boolean>((resolve) => {
    timer = setTimeout(resolve, OPEN_TIMEOUT_MS, false);
    element.onerror = (): void => resolve(false);
    element.oncanplay = (): void => resolve(element.duration > 0);
    // Outside a gesture iOS reads the header and no further, so there the header has to do.
    element.onloadedmetadata = (): void => {
      clearTimeout(timer);
      timer = setTimeout(resolve, FIRST_FRAMES_MS, element.duration > 0);
    };
    element.preload = 'auto';
    element.src = url;
    element.load();
  }).finally(() => clearTimeout(timer));
}

/** Only on the browser's word that there is a picture, so a song passes where no tracks are listed. */
function isSoundlessVideo(element: HTMLMediaElement & Tracks): boolean {
  const stream = element.captureStream?.();
  const audio = element.audioTracks ?? stream?.getAudioTracks();
  const video = element.videoTracks ?? stream?.getVideoTracks();
  return Boolean(video?.length) && audio?.length === 0;
}
