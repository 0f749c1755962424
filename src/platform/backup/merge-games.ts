// Which game each slot holds after a restore. No game in play is dropped, except for the same run further along.
import type { Transaction, Writing } from '../storage/database.ts';
import { readSave } from '../storage/records.ts';
import { pruneAside, putAside, standingsAside } from './aside.ts';
import type { Records } from './format.ts';
import { carryHelp, install, occupantOf } from './occupant.ts';
import { covers, type Formats, isAsFar, type Standing, standingOf } from './standing.ts';

export type Side = 'device' | 'backup';

/** By slot, the game that the player wants to play on. */
export type Choices = Readonly<Record<string, Side>>;

/** Two games in play for one slot. */
export interface Clash extends Record<Side, Standing> {
  /** The one that has had more play, which stays unless the player chooses otherwise. */
  further: Side;
}

interface Meeting {
  ours: Standing | undefined;
  theirs: Standing;
  stays: Side;
  clash?: Clash;
  /** The backup's game is in play, and the device has no copy of it. */
  news: boolean;
}

export interface GamesPreview {
  /** The backup's games in play. */
  games: number;
  clashes: Clash[];
}

export async function previewGames(
  transaction: Transaction,
  backup: Records,
  formats: Formats,
): Promise<GamesPreview> {
  const meetings = await meet(transaction, backup, formats);
  return {
    games: meetings.filter(({ theirs }) => theirs.state === 'in-play').length,
    clashes: meetings.flatMap(({ clash }) => clash ?? []),
  };
}

/** Gives how many games in play took a slot, and how many were set aside. */
export async function mergeGames(
  transaction: Writing,
  backup: Records,
  formats: Formats,
  choices: Choices,
): Promise<{ games: number; displaced: number }> {
  const meetings = await meet(transaction, backup, formats);
  const damaged = transaction.objectStore('damaged');
  const known = new Set(await damaged.getAllKeys());
  for (const [id, entry] of backup.damaged) if (!known.has(id)) await damaged.put(entry, id);

  let games = 0;
  for (const { ours, theirs, stays, clash, news } of meetings) {
    if (((clash && choices[theirs.record.slot]) || stays) === 'device') {
      if (news) await putAside(transaction, theirs.record);
      const counted = ours && carryHelp(formats, ours.record, theirs.record);
      if (counted && counted !== ours.record) await install(transaction, counted, ours);
      continue;
    }
    if (ours?.state === 'in-play') await putAside(transaction, ours.record);
    await install(transaction, carryHelp(formats, theirs.record, ours?.record), ours);
    if (theirs.state === 'in-play') games++;
  }
  const aside = await pruneAside(transaction, formats);
  return { games, displaced: aside.filter(({ id }) => !known.has(id)).length };
}

async function meet(
  transaction: Transaction,
  { saves, results }: Records,
  formats: Formats,
): Promise<Meeting[]> {
  const aside = await standingsAside(transaction, formats);
  const meetings: Meeting[] = [];
  for (const record of saves) {
    const { slot } = record;
    const theirs = await standingOf(transaction, formats, record, results);
    const ours = await occupantOf(transaction, formats, slot, results);
    // An old backup must not bring a lost run back to life, unless it is seen to have gone another way.
    const parted = typeof ours === 'object' && isAsFar(ours, theirs) && !covers(ours, theirs);
    if (theirs.lostSince && !parted) theirs.state = 'over';
    const stored = readSave(await transaction.objectStore('saves').get(slot), slot);
    const known = stored?.runId === record.runId && stored.savedAt === record.savedAt && ours === 'newer';
    const copies = typeof ours === 'object' ? [ours, ...aside] : aside;
    const news = theirs.state === 'in-play' && !known && !copies.some((game) => covers(game, theirs));
    if (ours === 'newer') meetings.push({ ours: undefined, theirs, news, stays: 'device' });
    else meetings.push({ ours, theirs, news, ...judge(ours, theirs, news) });
  }
  return meetings;
}

function judge(
  ours: Standing | undefined,
  theirs: Standing,
  news: boolean,
): Pick<Meeting, 'stays' | 'clash'> {
  // An early save of a run that has ended since.
  if (theirs.state === 'over' && !theirs.record.summary.ended) return { stays: 'device' };
  if (!ours) return { stays: 'backup' };
  if (isAsFar(theirs, ours) || isAsFar(ours, theirs)) {
    const ahead = isAsFar(theirs, ours) && (!isAsFar(ours, theirs) || phaseOf(theirs) > phaseOf(ours));
    // Where they went different ways, one that has ended, or is already set aside, displaces no game in play.
    const displaces =
      news || covers(theirs, ours) || (theirs.state !== 'in-play' && ours.state !== 'in-play');
    return { stays: ahead && displaces ? 'backup' : 'device' };
  }
  if (ours.state !== 'in-play') {
    // A finished board is worth more than an untouched one, since a Daily's can be opened again. So is a later one.
    const better =
      theirs.state === 'in-play' || (ours.state === 'untouched' && phaseOf(theirs) > phaseOf(ours));
    return { stays: better ? 'backup' : 'device' };
  }
  // A game that this release cannot open must not take the place of one that it can.
  if (!news || !theirs.reach) return { stays: 'device' };
  const further = playOf(theirs) > playOf(ours) ? 'backup' : 'device';
  return { stays: further, clash: { device: ours, backup: theirs, further } };
}

/** With no move between two saves of a run, the next board may still have been dealt, or the run ended. */
function phaseOf({ record: { summary } }: Standing): number {
  return summary.ended ? Infinity : summary.stage;
}

/** An undo is a step of its own, and hides the move that it took back. */
function playOf({ reach }: Standing): number {
  return reach ? reach.moves + 2 * reach.undos : 0;
}
