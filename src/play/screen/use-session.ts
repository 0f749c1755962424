import { useEffect } from 'preact/hooks';
import { bootText } from '../../locales/text.ts';
import { notify } from '../../ui/notices.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { startWorker } from '../../worker/client.ts';
import type { Cues } from '../cues.ts';

interface Kept {
  overtaken: Cues<void>;
  close(): void;
}

/** Opens a saved or new game for as long as the screen is shown. */
export function useSession<Session extends Kept>(open: () => Promise<Session>): Session | undefined {
  const session = useLoaded(
    () => {
      startWorker();
      return open();
    },
    [],
    (opened) => opened.close(),
  );
  useEffect(() => session?.overtaken.listen(() => notify(bootText().notices.overtaken)), [session]);
  return session;
}
