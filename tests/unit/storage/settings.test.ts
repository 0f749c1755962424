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

test('a value that only a newer release knows gives the first one, and is left as it is', async () => {
  const { declare, readSettings, trouble } = await startWith('sometimes');
  expect(declare().value).toBe(false);
  expect([await readSettings(), await stored('damaged'), trouble.value]).toEqual([
    { late: 'sometimes' },
    [],
    undefined,
  ]);
});
