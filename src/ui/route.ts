export interface Route {
  /** All that follows the `#`. */
  address: string;
  /** `help` and `modes` in `#/help/modes`. */
  path: string[];
  query: URLSearchParams;
  /** What the last screen chose for this one. It is not in the history, so Back or a reload does not repeat it. */
  choice?: string;
}

/**
 * The one reader of every link. Chat apps hand links over escaped, with parameters of their own after a second `?`
 * or a bare `&`, and with the punctuation of the sentence stuck to the end.
 */
export function parseRoute(hash: string): Route {
  const address = hash.replace(/^#?\/?/, '/');
  // Unlike `decodeURIComponent`, this takes a stray `%` as it is.
  const plain = new URLSearchParams(`a=${address.replace(/&(amp;)?/g, '%26')}`).get('a') ?? '';
  const [path, ...parameters] = plain.replace(/，(?=\d)/g, ',').split(/[?&#]/);
  const query = new URLSearchParams();
  for (const parameter of parameters) {
    const [key, value = ''] = parameter.split('=');
    query.append(key.toLowerCase(), /^board$/i.test(key) ? tidyBoard(value) : tidy(value));
  }
  return { address, path: tidy(path).toLowerCase().split('/').filter(Boolean), query };
}

/** Chinese leaves no space after a link, so its punctuation ends one, as do its words after the last `/`. */
function tidy(part: string): string {
  const [link] = part.split(/(?![!-~])[\p{P}\p{S}\p{Cf}]|\b\p{sc=Han}[^/]*$/u, 1);
  let end = link.length;
  while (/[\s.,;:!)\]}>'"~]/.test(link[end - 1] ?? '')) end--;
  return link.slice(0, end);
}

/** In a Link board a full stop is also an empty cell, for as long as the last row is shorter than the first. */
function tidyBoard(value: string): string {
  const board = tidy(value);
  const rows = board.replaceAll('*', '').split('/');
  const stops = value.slice(board.length).replace(/[^.].*/s, '');
  if (/\d/.test(board)) return board;
  return (
    board +
    (rows.length > 1 ? stops.slice(0, Math.max(0, rows[0].length - rows[rows.length - 1].length)) : stops)
  );
}

export interface ScreenProps {
  route: Route;
}
