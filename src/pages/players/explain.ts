import { restText } from '../../locales/text.ts';
import { PlayerError } from '../../platform/players/error.ts';

/** Why the players could not be changed. */
export function explainRefusal(error: unknown): string {
  const { problems, notes } = restText().data;
  if (!(error instanceof PlayerError)) {
    console.error(error);
    return problems.unknown;
  }
  const own = restText().players.problems;
  return `${{ ...problems, ...own }[error.problem]} ${error.problem === 'name-taken' ? '' : notes.unchanged}`.trim();
}
