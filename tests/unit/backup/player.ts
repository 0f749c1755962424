import { bytes, format, openTab, picture, plant, raw, result, save } from '../storage/device.ts';

export const formats = (slot) => ({ ...format, fixed: slot === 'daily' });

export async function openApp() {
  const app = {
    ...(await openTab()),
    ...(await import('../../../src/platform/backup/index.ts')),
    ...(await import('../../../src/platform/players/current.ts')),
    ...(await import('../../../src/platform/players/change.ts')),
    ...(await import('../../../src/platform/players/remove.ts')),
    ...(await import('../../../src/platform/players/undo.ts')),
  };
  const read = (parts) =>
    app.readBackup(new Blob([parts]), (_slot, _version, game) => Number.isInteger(game?.moves));
  return {
    ...app,
    read,
    async preview(file) {
      const contents = await app.previewRestore(await read(file), formats);
      return { ...contents, clashes: contents.players.flatMap(({ clashes }) => clashes) };
    },
    restore: async (file, choices?) => app.restoreBackup(await read(file), formats, [choices ?? {}].flat()),
    aside: () => app.listAside(formats),
    play: async (slot, ...args) => (await app.openSlot(slot, format)).write(...args),
    resume: async (slot) => (await app.openSlot(slot, format)).saved,
  };
}

/** A little of everything. */
export async function playAWhile(app) {
  await app.writeSetting('language', 'zh-CN');
  await app.play('classic', save(3));
  await app.addResult(result('a', { name: '小明 "}]\\ 🐼' }));
  await app.addResult(result('b', { mode: 'journey', variant: '2', stars: 3 }));
  await app.addMedia(picture('猫.jpg'), bytes(0, 255, 254, 1));
  await app.replaceMusic({ name: 'song.mp3', type: 'audio/mpeg' }, bytes(7, 7, 7));
  await plant('damaged', 'x', { store: 'settings', key: 'volume', reason: 'damaged', at: 1, value: 'loud' });
}

/** Every store as text, so that bytes are compared too. A restored save gets a new writer. */
export function everything({ writers = false } = {}) {
  const plain = (key, value) => {
    if (key === 'writer' && !writers) return undefined;
    return value instanceof ArrayBuffer ? Buffer.from(value).toString('hex') : value;
  };
  return raw(async (database) => {
    const stores = {};
    for (const name of database.objectStoreNames) {
      stores[name] = [await database.getAllKeys(name), await database.getAll(name)];
    }
    return JSON.parse(JSON.stringify(stores, plain));
  });
}
