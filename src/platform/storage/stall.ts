const TICK_MS = 500;
const PATIENCE_MS = 2500;
/** Writing a whole backup's photos to a slow disk is one long silence. */
const BLOB_PATIENCE_MS = 60_000;

type Watched = Pick<IDBTransaction, 'addEventListener'> & {
  objectStoreNames: Pick<DOMStringList, 'contains'>;
};

/**
 * Rejects with a TimeoutError once none of the transaction's requests has succeeded for too long.
 * It counts ticks rather than reading a clock, so the time that a phone keeps the page frozen is not held against it.
 */
export function unlessStalled<T>(transaction: Watched, outcome: Promise<T>): Promise<T> {
  const patience = transaction.objectStoreNames.contains('blobs') ? BLOB_PATIENCE_MS : PATIENCE_MS;
  let silence = 0;
  const hear = (): void => {
    silence = 0;
  };
  transaction.addEventListener('success', hear, { capture: true });
  return new Promise((resolve, reject) => {
    const timer = setInterval(() => {
      silence += TICK_MS;
      if (silence < patience) return;
      clearInterval(timer);
      reject(new DOMException('The transaction hung', 'TimeoutError'));
    }, TICK_MS);
    outcome.finally(() => clearInterval(timer)).then(resolve, reject);
  });
}
