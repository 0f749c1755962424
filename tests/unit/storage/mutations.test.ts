import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bytes, format, newDevice, openTab, picture, raw, result, save, stored } from './device.ts';

const junk = fc.anything({
  withBigInt: true,
  withDate: true,
  withTypedArray: true,
  withMap: true,
  maxDepth: 1,
});

test('whatever happens to one stored record, the rest load and the record is kept', async () => {
  const store = fc.constantFrom('saves', 'results', 'bests', 'media');
  const property = fc.asyncProperty(store, fc.nat(), junk, async (name, pick, value) => {
    newDevice();
    const writer = await openTab();
    for (const id of 'ab') {
      await (await writer.openSlot(id, format)).write(save(1, id), result(id, { variant: id }));
      await writer.addMedia(picture(id, { kind: id === 'a' ? 'face' : 'picture' }), bytes(1));
    }
    await raw(async (database) => {
      const keys = await database.getAllKeys(name);
      const records = await database.getAll(name);
      const index = name === 'media' ? records.findIndex((media) => media.name === 'a') : 0;
      const fields = Object.keys(records[index]);
      const field = fields[pick % (fields.length + 1)];
      await database.put(name, field ? { ...records[index], [field]: value } : value, keys[index]);
    });

    const tab = await openTab();
    expect((await tab.listSaves()).map(({ slot }) => slot)).toContain('b');
    expect([undefined, 1]).toContain((await tab.openSlot('a', format)).saved?.game.moves);
    const results = [...(await tab.topResults('classic', 9)), ...(await tab.recentResults('classic', 9))];
    expect(results).toContainEqual(result('b', { variant: 'b' }));
    for (const found of results) {
      for (const [field, usual] of Object.entries(result('a'))) expect(found[field]).toBeTypeOf(typeof usual);
    }
    expect((await tab.listBests('classic')).map(({ variant }) => variant)).toEqual(['a', 'b']);
    for (const { id } of await tab.listMedia('face')) await tab.readMedia(id);
    expect(await tab.listMedia('picture')).toHaveLength(1);
    expect((await stored(name)).length + (await stored('damaged')).length).toBe(2);
  });
  await fc.assert(property, { seed: 6, numRuns: 60 });
});
