/** In a tunnel a connection goes quiet, and may never fail. A slow one that still delivers is left alone. */
const SILENCE_MS = 15_000;

/** Whatever the network answers, in full. Undefined where it fails or falls silent. */
export async function download(
  url: string,
  cache: RequestCache,
): Promise<{ body: Blob; headers: Headers } | undefined> {
  const stop = new AbortController();
  let timer: number | undefined;
  const heard = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), SILENCE_MS);
  };
  try {
    heard();
    const { body, headers } = await fetch(url, { cache, signal: stop.signal });
    const reader = body?.getReader();
    const parts: BlobPart[] = [];
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      parts.push(part.value);
      heard();
    }
    return { body: new Blob(parts), headers };
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}

/** SHA-256, in base64. */
export async function digestOf(body: Blob): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', await body.arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
}
