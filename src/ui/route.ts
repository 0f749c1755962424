export interface Route {
  /** All that follows the `#`. */
  address: string;
  /** `help` and `modes` in `#/help/modes`. */
  path: string[];
  query: URLSearchParams;
  /** What the last screen chose for this one. It is not in the history, so Back or a reload does not repeat it. */
  choice?: string;
}

export function parseRoute(hash: string): Route {
  const address = hash.replace(/^#?\/?/, '/');
  const [path, ...query] = address.split('?');
  return { address, path: path.split('/').filter(Boolean), query: new URLSearchParams(query.join('?')) };
}

export interface ScreenProps {
  route: Route;
}
