import type { Ranked, Standing, Today } from '../../modes/index.ts';
import { hour } from '../../platform/hour.ts';
import { pageVisible } from '../../platform/screen.ts';
import { recency } from '../../platform/storage/records.ts';
import { hasResults, recentResults } from '../../platform/storage/results.ts';
import { type ListedSave, listSaves } from '../../platform/storage/saves.ts';
import type { Place } from '../../ui/art-names.ts';
import { useLoaded } from '../../ui/hooks.ts';

/** What Home can tell of a player without any mode's code, which a new player is thereby spared. */
export interface Past {
  /** The game that was played last, of those that have not ended, unless the hero's has been won since. */
  latest: ListedSave | undefined;
  hasPlayed: boolean;
  hasPlayedHero: boolean;
}

export async function readPast(hero: Ranked<'hero'>): Promise<Past> {
  const begun = (await listSaves()).find(({ summary }) => summary.started);
  const hasPlayed = Boolean(begun) || (await hasResults());
  const [won] = hasPlayed ? await recentResults(hero.id, 1) : [];
  const overtaken = begun && won && recency(won.date) > recency(begun.savedAt);
  return { latest: overtaken ? undefined : begun, hasPlayed, hasPlayedHero: Boolean(won) };
}

export function useStanding(hero: Ranked<'hero'>, { hasPlayedHero }: Past): Standing | undefined {
  const standing = useOptional(() => hasPlayedHero && hero.readStanding(), [pageVisible.value]);
  return hasPlayedHero ? standing : hero.start;
}

export function useToday(daily: Ranked<'daily'>, { hasPlayed }: Past): Today | undefined {
  return useOptional(() => hasPlayed && daily.readToday(), [pageVisible.value, hour.value]);
}

/** The code that unpacks a picture is too large to come with the app. */
export function usePicture(place: Place | undefined): string | undefined {
  const paintings = useOptional(() => import('../../ui/paintings.ts'));
  return place && paintings?.paintingUrl(place);
}

/** Undefined until it has loaded, and for good if it is not wanted or fails. */
function useOptional<T>(load: () => Promise<T> | false, inputs?: readonly unknown[]): T | undefined {
  return useLoaded(async () => (load() || undefined)?.catch(() => undefined), inputs);
}
