import { expect, test, vi } from 'vitest';
import { everything } from '../backup/player.ts';
import { start } from '../players/family.ts';
import { bytes, fillUp, newDevice, picture, plant, stored } from '../storage/device.ts';

// In place of a canvas: a file's text is its picture, and a crop's bytes say what was cut and at what size.
vi.mock('../../../src/platform/pictures/read.ts', () => ({
  async readPicture(file) {
    const text = await file.text();
    if (text === 'bad') throw new Error('Not a picture');
    return { width: 30, height: 20, text, close() {} };
  },
}));
vi.mock('../../../src/platform/pictures/crop.ts', () => ({
  cropPicture: async ({ text }, { x, y, width, height }, side) => ({
    bytes: new TextEncoder().encode([text, x, y, width, height, side].join()).buffer,
    type: 'image/jpeg',
    width: side,
    height: side,
  }),
}));
vi.mock('../../../src/platform/pictures/image.ts', () => ({
  openImage: (blob) => blob.text(),
  closeImage() {},
}));
vi.mock('../../../src/platform/pictures/look.ts', () => ({
  lookOf: (text) => text,
  looksSame: (a, b) => a === b,
}));

const BLANK = { from: '', message: '' };
const NOTE = { from: '奶奶', message: 'Happy birthday' };
const named = (name, note = BLANK) => ({ name, note });

async function open() {
  const app = {
    ...(await start()),
    ...(await import('../../../src/link/photos.ts')),
    ...(await import('../../../src/link/photo-decks.ts')),
    ...(await import('../../../src/link/settings.ts')),
  };
  return {
    ...app,
    face: (name, more = {}) => app.addMedia(picture(name, { kind: 'face', ...more }), bytes(1, 2)),
    outline: async () =>
      (await app.listDecks()).map(({ id, name, photos }) => [
        id,
        name,
        ...photos.map((each) => each.label ?? each.name),
      ]),
  };
}

test('photos with no deck are the first, which leads the list once it has a photo or a name', async () => {
  const app = await open();
  await app.describeDeck('first', named('', NOTE));
  await app.describeDeck('x', named('Class'));
  await app.face('orphan', { deck: 'y' });
  expect(await app.outline()).toEqual([
    ['x', 'Class'],
    ['y', '', 'orphan'],
  ]);
  for (const name of ['a', 'b']) await app.face(name);
  expect((await app.outline())[0]).toEqual(['first', '', 'a', 'b']);
  expect([(await app.readDeck('first')).note, await app.readDeck('z')]).toEqual([NOTE, undefined]);

  const decks = await app.listDecks();
  for (const [choice, chosen] of [
    ['y', 'y'],
    ['gone', 'first'],
    ['', 'first'],
  ]) {
    app.linkSettings.photoDeck.choose(choice);
    expect(app.chosenDeck(decks).id).toBe(chosen);
  }
});

test('names and labels are kept as typed, in one write for a burst', async () => {
  const app = await open();
  const { id } = await app.face('a');
  await app.loadPhotos();
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  for (const text of ['M', 'Me', 'Mei']) {
    void app.describeDeck('first', named(text));
    void app.labelPhoto(id, text);
  }
  expect(await app.outline()).toEqual([['first', 'Mei', 'Mei']]);
  expect(put.mock.contexts.filter(({ name }) => name === 'media')).toHaveLength(2);
  void app.labelPhoto(id, '🐼'.repeat(41));
  await app.togglePhoto(app.photos.value[0]);
  expect(app.photos.value).toMatchObject([{ removed: true, media: { label: '🐼'.repeat(40) } }]);
  await app.labelPhoto(id, 'Gone');
  expect(await app.listMedia('face')).toEqual([]);
});

test('a name that cannot be stored is reported, and a newer deck is left alone', async () => {
  const app = await open();
  const full = fillUp('media');
  await app.describeDeck('x', named('Class'));
  expect(app.trouble.value).toEqual({ cause: 'full', what: 'media' });
  full.mockRestore();
  await plant('media', 'deck-x', { format: 2 });
  await app.describeDeck('x', named('Class'));
  expect([app.trouble.value.cause, await stored('media')]).toEqual(['newer', [{ format: 2 }]]);
});

test('a twin is refused within its deck alone', async () => {
  const app = await open();
  const add = (text, deck) => app.addPhoto({ text }, { x: 0, y: 0, width: 9, height: 9 }, text, deck);
  await add('cat', 'first');
  await add('dog', 'x');
  await add('cat', 'x');
  await expect(add('cat', 'x')).rejects.toMatchObject({ number: 2 });
  expect(app.photosIn('x')).toHaveLength(2);
});

test('a copy is whole or not made at all, and is its own afterwards', async () => {
  const app = await open();
  await app.describeDeck('first', named('Family', NOTE));
  await app.face('a', { label: 'Mei' });
  const big = await app.face('b');
  const large = await app.addMedia(picture('large'), bytes(1));
  await plant('media', large.id, { ...large, format: 1, size: app.MEDIA_LIMIT - 16 });
  const before = await everything();
  await expect(app.copyDeck('first', 'x', 'Copy')).rejects.toMatchObject({ problem: 'over-limit' });
  expect(await everything()).toEqual(before);
  await app.removeMedia(large.id);
  await app.copyDeck('first', 'x', 'Copy');
  await app.removeMedia(big.id);
  expect(await app.outline()).toEqual([
    ['first', 'Family', 'Mei'],
    ['x', 'Copy', 'Mei', 'b'],
  ]);
  const { note, photos } = await app.readDeck('x');
  expect([note, (await app.readMedia(photos[1].id)).size]).toEqual([NOTE, 2]);
});

test('a removed deck comes back whole, but not after an erasure', async () => {
  const app = await open();
  await app.face('a');
  await app.describeDeck('x', named('Class', NOTE));
  await app.face('b', { deck: 'x', label: 'Mei' });
  await app.addMedia(picture('slide'), bytes(3));
  const before = await everything();
  for (const [id, left] of [
    ['x', 'first'],
    ['first', 'x'],
  ]) {
    const putBack = await app.removeDeck(id);
    expect([(await app.listDecks()).map((deck) => deck.id), await app.pictures()]).toEqual([
      [left],
      ['slide'],
    ]);
    const full = fillUp('media');
    await expect(putBack()).rejects.toMatchObject({ problem: 'full' });
    full.mockRestore();
    await putBack();
    expect(await everything()).toEqual(before);
    expect(app.photos.value.map(({ removed }) => removed)).toEqual([false, false]);
  }
  const putBack = await app.removeDeck('x');
  await app.eraseEverything(true);
  await putBack();
  expect(await stored('media')).toEqual([]);
});

test('a gift is kept once, as the middles of its pictures, or not at all', async () => {
  const app = await open();
  const gift = (...all) =>
    app.addDeck(
      'x',
      { ...named('Party'), received: NOTE },
      all.map((text) => ({ file: new Blob([text]), label: text })),
    );
  await expect(gift('cat', 'bad')).rejects.toThrow('Not a picture');
  const full = fillUp('media');
  await expect(gift('cat', 'dog')).rejects.toMatchObject({ problem: 'full' });
  full.mockRestore();
  expect([await stored('media'), await stored('blobs')]).toEqual([[], []]);
  for (let time = 0; time < 2; time++) await gift('cat', 'dog');
  expect(await app.outline()).toEqual([['x', 'Party', 'cat', 'dog']]);
  const { received, photos } = await app.readDeck('x');
  expect([received, await (await app.readMedia(photos[0].id)).text()]).toEqual([NOTE, 'cat,5,0,20,20,384']);
});

test('decks travel in a backup, which fills in what a device lacks and replaces nothing', async () => {
  const old = await open();
  const faces = [await old.face('a'), await old.face('b')];
  const early = await old.writeBackup();
  await old.describeDeck('first', named('Family', NOTE));
  for (const { id } of faces) await old.labelPhoto(id, 'Theirs');
  await old.describeDeck('x', { ...named('Party'), received: NOTE });
  const [file, party] = [await old.writeBackup(), await old.readDeck('x')];

  newDevice();
  const app = await open();
  await app.restore(early);
  await app.describeDeck('first', named('Ours'));
  await app.labelPhoto(faces[0].id, 'Ours');
  expect(await app.preview(file)).toMatchObject({ faces: 2, damaged: 0 });
  expect(await app.restore(file)).toMatchObject({ media: 0 });
  expect(await app.outline()).toEqual([
    ['first', 'Ours', 'Ours', 'Theirs'],
    ['x', 'Party'],
  ]);
  expect([(await app.readDeck('first')).note, await app.readDeck('x')]).toEqual([NOTE, party]);
  const once = await everything();
  await app.restore(file);
  expect(await everything()).toEqual(once);
});

test('decks go with an erasure, and come back with its undoing', async () => {
  const app = await open();
  await app.describeDeck('first', named('Family'));
  await app.describeDeck('x', named('Class'));
  await app.face('a', { deck: 'x', label: 'Mei' });
  await app.eraseEverything(false);
  expect(await app.outline()).toEqual([]);
  await app.describeDeck('first', named('', NOTE));
  await app.undoRemoval((await app.listRemovals())[0]);
  expect(await app.outline()).toEqual([
    ['first', 'Family'],
    ['x', 'Class', 'Mei'],
  ]);
});
