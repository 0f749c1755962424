import { expect, test } from 'vitest';
import { openTab, plant, stored } from './device.ts';

async function startWith(value) {
  const tab = await openTab();
  await tab.connect();
  await plant('settings', 'late', value);
  const { loadSettings, switchSetting } = await import('../../../src/platform/settings.ts');
  await loadSettings();
  return { ...tab, loadSettings, declare: () => switchSetting('late', false) };
}

test('a setting that is declared after the start has its stored value, and follows a restore', async () => {
  const { declare, loadSettings } = await startWith(true);
  const late = declare();
  expect(late.value).toBe(true);
  await plant('settings', 'late', false);
  await loadSettings();
  expect(late.value).toBe(false);
});

test('a damaged one gives its first value, and is set aside', async () => {
  const { declare, readSettings } = await startWith('loud');
  expect(declare().value).toBe(false);
  expect(await readSettings()).toEqual({});
  expect(await stored('damaged')).toMatchObject([{ key: 'late', value: 'loud' }]);
});

test('one that another tab has mended since is kept', async () => {
  const { declare, readSettings } = await startWith('loud');
  await plant('settings', 'late', true);
  declare();
  expect(await readSettings()).toEqual({ late: true });
});
