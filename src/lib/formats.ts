import * as v from 'valibot';

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Rewrites data from one version to the next. It gets the data unchecked, and throws where that is damaged. */
export type Migration = (old: unknown) => unknown;

/** A chain's first step leads from version 1 to 2, so a format's version is never written down twice. */
export function versionAfter(chain: readonly unknown[]): number {
  return chain.length + 1;
}

/** Brings data up to the chain's last version. Throws for a version that the chain has never had. */
export function migrate(data: unknown, version: unknown, chain: readonly Migration[]): unknown {
  if (typeof version !== 'number' || (version !== 1 && !chain[version - 2]))
    throw new RangeError(`There is no version ${version}.`);
  return chain.slice(version - 1).reduce((old, step) => step(old), data);
}

/** How far a run has gone, and by what way. Playing on raises `moves` or `undos`, and merely opening it neither. */
export interface Reach {
  moves: number;
  undos: number;
  /** Which of the run's boards it is on. */
  board: number;
  /** The moves on that board. Playing on adds to the end of this text. */
  way: string;
}

/** A game's save format, as its slot reads it. `check` knows only the latest version, and throws on damage. */
export function versioned<T>(
  migrations: readonly Migration[],
  check: (data: unknown) => T,
  reach: (game: T) => Reach,
): Versioned<T> {
  return {
    migrations,
    reach,
    version: versionAfter(migrations),
    parse: (data, version) => check(migrate(data, version, migrations)),
  };
}

export interface Versioned<T> {
  migrations: readonly Migration[];
  version: number;
  parse(data: unknown, version: number): T;
  reach(game: T): Reach;
}
