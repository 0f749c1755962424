import * as v from 'valibot';
import { amount, FORMAT, isNewer, type Reader, readRecord } from './records.ts';

export const workSchema = v.object({
  format: v.literal(FORMAT),
  id: v.string(),
  /** The version of `work`, which belongs to the Workshop. */
  version: amount,
  editedAt: amount,
  work: v.unknown(),
});
export type WorkRecord = v.InferOutput<typeof workSchema>;

export const readWorkRecord: Reader<WorkRecord> = (stored, key) => {
  const record = readRecord('work', workSchema, stored);
  return record?.id === key ? record : undefined;
};

/** Whether what is stored under a work's id was written by a later release than that work was. */
export function isNewerThan(stored: unknown, { id, version }: WorkRecord): boolean {
  return isNewer(stored) || (readWorkRecord(stored, id)?.version ?? 0) > version;
}
