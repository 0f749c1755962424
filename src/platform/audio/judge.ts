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
  const heard = await countTracks(document.createElement('audio'), file);
  if (heard?.audio) return 'playable';
  // Only a `<video>` tells of a picture in every browser. Without one, a song passes though no track is listed.
  const seen = await countTracks(document.createElement('video'), file);
  if (seen?.video && seen.audio === 0) return 'soundless';
  return heard ? 'playable' : 'unplayable';
}

/** Undefined if the element cannot play the file. */
async function countTracks(
  element: HTMLMediaElement & Tracks,
  file: Blob,
): Promise<{ audio?: number; video?: number } | undefined> {
  const url = URL.createObjectURL(file);
  try {
    if (!(await opens(element, url))) return undefined;
    const stream = element.audioTracks ? undefined : element.captureStream?.();
    return {
      audio: (element.audioTracks ?? stream?.getAudioTracks())?.length,
      video: (element.videoTracks ?? stream?.getVideoTracks())?.length,
    };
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
