export interface Route {
  /** All that follows the `#`. */
  address: string;
  /** `journey` and `3` in `#/journey/3`. */
  path: string[];
  query: URLSearchParams;
}

export function parseRoute(hash: string): Route {
  const address = hash.replace(/^#?\/?/, '/');
  const [path, ...query] = address.split('?');
  return { address, path: path.split('/').filter(Boolean), query: new URLSearchParams(query.join('?')) };
}
