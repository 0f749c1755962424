import { afterAll, beforeAll, expect, test } from 'vitest';
import { audio } from '../../../scripts/audio/plugin.ts';
import { startServer } from '../../../scripts/cli/server.js';
import { EFFECTS, placeOf } from '../../../src/platform/audio/sounds.ts';
import { buildSite, PATIENTLY, PLATFORM, setHidden, useBrowser, useFolder } from '../setup/bare-site.ts';

// The page lists every context and source, and measures what reaches the speaker.
const MAIN = `
  import * as audio from '${PLATFORM}/audio/index.ts';
  import { judgeMusic } from '${PLATFORM}/audio/judge.ts';
  import { leadingSilence } from '${PLATFORM}/audio/samples.ts';
  import { LOOP } from '${PLATFORM}/audio/sounds.ts';
  Object.assign(window, audio, { judgeMusic, leadingSilence, LOOP, contexts: [], sources: [] });
  navigator.audioSession = { type: 'auto' };
  window.AudioContext = class extends AudioContext {
    meter = new AnalyserNode(this, { fftSize: 8192 });
    get destination() { return this.meter; }
    constructor() { super(); this.meter.connect(super.destination); contexts.push(this); }
  };
  window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
    start(...args) { sources.push(this); super.start(...args); }
  };
  window.level = () => {
    const samples = new Float32Array(8192);
    if (contexts.at(-1)?.state === 'running') contexts.at(-1).meter.getFloatTimeDomainData(samples);
    return Math.max(...samples);
  };
  window.file = async (name) => (await fetch('audio/' + name + '.mp3')).blob();
  window.decode = async (name, rate) =>
    (await new OfflineAudioContext(1, 1, rate).decodeAudioData(await (await file(name)).arrayBuffer())).getChannelData(0);
  window.set = (changes) => configureAudio({ music: false, musicVolume: 1, effects: true, effectsVolume: 1, ...changes });
  startAudio();`;

const folder = useFolder();
const newPage = useBrowser();
let site: Awaited<ReturnType<typeof startServer>>;

beforeAll(async () => {
  const built = await buildSite(folder, { 'main.js': MAIN }, [audio()]);
  site = await startServer(built, { port: 0, host: 'localhost', base: '/games/' });
}, 120_000);
afterAll(() => site.stop());

async function open(script = '') {
  const page = await newPage();
  await page.goto(site.url);
  await page.evaluate(script);
  const tap = () => page.touchscreen.tap(50, 50);
  return { page, tap, until: (code: string) => expect.poll(() => page.evaluate(code), PATIENTLY) };
}

test('nothing is loaded or started before the first gesture', async () => {
  const { page, tap, until } = await open("set({ music: true }); playEffect('win')");
  const loaded =
    "performance.getEntriesByType('resource').filter(({ name }) => /player|mp3/.test(name)).length";
  expect(await page.evaluate(`[contexts.length, ${loaded}]`)).toEqual([0, 0]);
  await tap();
  await until('level()').toBeGreaterThan(0.02);
  expect(await page.evaluate('sources.map((source) => source.loop)')).toEqual([true]);
  expect(await page.evaluate('navigator.audioSession.type')).toBe('ambient');
});

test('with both switches off a tap starts nothing, and switching one on does', async () => {
  const { page, tap, until } = await open('set({ effects: false })');
  await tap();
  expect(await page.evaluate('contexts.length')).toBe(0);
  await page.evaluate('set({ effects: false, music: true })');
  await until('level()').toBeGreaterThan(0.02);
  await page.evaluate('set({ effects: false })');
  await until('contexts[0].state').toBe('suspended');
});

test('an effect sounds, and five steps raise it an octave', async () => {
  const { page, tap, until } = await open();
  await tap();
  await until("playEffect('clear', 5), level()").toBeGreaterThan(0.02);
  expect(await page.evaluate('sources[0].playbackRate.value')).toBe(2);
});

test('a hidden page is silent, and saves up no effects for its return', async () => {
  const { page, tap, until } = await open('set({ music: true })');
  await tap();
  await until('level()').toBeGreaterThan(0.02);
  await setHidden(page, true);
  await page.evaluate("playEffect('lose')");
  await until('contexts[0].state').toBe('suspended');
  await setHidden(page, false);
  await until('level()').toBeGreaterThan(0.02);
  expect(await page.evaluate('sources.length')).toBe(1);
});

test('a context whose resume hangs is replaced, and the music goes on', async () => {
  const { page, tap, until } = await open('set({ music: true })');
  await tap();
  await until('level()').toBeGreaterThan(0.02);
  await page.evaluate('contexts[0].resume = () => new Promise(() => {}), contexts[0].suspend()');
  await expect.poll(() => tap().then(() => page.evaluate('contexts.length')), PATIENTLY).toBe(2);
  await until('level()').toBeGreaterThan(0.02);
  await until('contexts[0].state').toBe('closed');
});

test('own music plays through the volume control, and the tune returns without it', async () => {
  const { page, tap, until } = await open("set({ music: true }); file('effects').then(setOwnMusic)");
  await tap();
  await until('level()').toBeGreaterThan(0.02);
  expect(await page.evaluate('sources.length')).toBe(0);
  await page.evaluate("file('tune').then(setOwnMusic)");
  await page.evaluate('set({ music: true, musicVolume: 0.1 })');
  await until('level() > 0.0005 && level() < 0.005').toBe(true);
  await page.evaluate('setOwnMusic(undefined)');
  await until('sources.map((source) => source.loop)').toEqual([true]);
});

test('the tune takes over from own music that will not play', async () => {
  const { tap, until } = await open("set({ music: true }); setOwnMusic(new Blob(['not music']))");
  await tap();
  await until('level()').toBeGreaterThan(0.02);
});

test('a file is judged by its content', async () => {
  const { page } = await open();
  const verdicts = await page.evaluate(`file('effects').then((mp3) => Promise.all([
    mp3, new Blob([mp3], { type: 'text/plain' }),
    new Blob([]), new Blob(['words'.repeat(999)], { type: 'audio/mpeg' }), mp3.slice(0, 20),
  ].map(judgeMusic)))`);
  expect(verdicts).toEqual(['playable', 'playable', 'unplayable', 'unplayable', 'unplayable']);
});

test('every effect lies whole in its own place, has headroom, and sounds within 60 ms', async () => {
  const { page } = await open();
  await page.evaluate("decode('effects', 48000).then((all) => { window.all = all })");
  for (const name of EFFECTS) {
    const { start, end } = placeOf(name);
    const [peak, edges, silence] = await page.evaluate<number[]>(`{
      const samples = all.subarray(${start} * 48000, ${end} * 48000);
      const peakOf = (part) => part.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
      [peakOf(samples), peakOf([...samples.slice(0, 48), ...samples.slice(-480)]), leadingSilence(samples, 48000)];
    }`);
    expect(edges, name).toBeLessThan(0.003);
    expect(peak, name).toBeGreaterThan(0.2);
    expect(peak, name).toBeLessThan(0.55);
    expect(silence, name).toBeLessThan(0.06);
  }
});

test.each([44_100, 48_000])('decoded at %i Hz, the tune loops without a click', async (rate) => {
  const { page } = await open();
  // A click is a kink in the wave, which the second difference measures.
  const { seam, usual, spare } = await page.evaluate<
    Record<string, number>
  >(`decode('tune', ${rate}).then((wave) => {
    const start = LOOP.margin * ${rate}, end = start + LOOP.length * ${rate};
    const heard = [...wave.subarray(end - 500, end), ...wave.subarray(start, start + 500)];
    const kinks = heard.slice(2).map((sample, at) => Math.abs(sample - 2 * heard[at + 1] + heard[at]));
    const seam = Math.max(...kinks.splice(498, 2));
    return { seam, usual: Math.max(...kinks), spare: wave.length - end };
  })`);
  expect(spare).toBeGreaterThan(rate / 4);
  expect(seam).toBeLessThanOrEqual(usual);
});
