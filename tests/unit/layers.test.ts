// Biome holds the layers. A pattern that stopped matching would pass in silence, so each kind is shown to bite.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';

const IMPORTS = 'lint/style/noRestrictedImports';
const CYCLES = 'lint/suspicious/noImportCycles';

const FAULTS = [
  ['pages/home/a.ts', "import '../../modes/daily/streak.ts';", IMPORTS],
  ['modes/a.ts', "import '../pages/home/home.tsx';", IMPORTS],
  ['modes/daily/a.ts', "import '../free/mode.ts';", IMPORTS],
  ['modes/daily/b.ts', "import('../index.ts');", IMPORTS],
  ['modes/daily/deep/a.ts', "import '../../free/mode.ts';", IMPORTS],
  ['link/board/a.ts', "import '../../slide/game.ts';", IMPORTS],
  ['link/board/b.ts', "export type { LinkGame } from '../game.ts';", IMPORTS],
  ['slide/a.ts', "import '../link/game.ts';", IMPORTS],
  ['play/a.ts', "export type { LinkGame } from '../link/game.ts';", IMPORTS],
  ['ui/a.ts', "import '../play/clock.ts';", IMPORTS],
  ['locales/en/a.ts', "import '../../ui/art.ts';", IMPORTS],
  ['platform/a.ts', "import '../locales/text.ts';", IMPORTS],
  ['worker/a.ts', "import '../platform/settings.ts';", IMPORTS],
  ['engine/a.ts', "import '../worker/client.ts';", IMPORTS],
  ['engine/link/a.ts', "import '../slide/rules.ts';", IMPORTS],
  ['engine/link/b.ts', "import '../../worker/client.ts';", IMPORTS],
  ['lib/a.ts', "import '../engine/random.ts';", IMPORTS],
  ['link/a.ts', "import '../engine/link/solve.ts';", IMPORTS],
  ['link/b.ts', "import '../worker/thread/jobs.ts';", IMPORTS],
  ['a.ts', "import './engine/slide/index.ts';", IMPORTS],
  ['pages/home/b.tsx', "import '../../platform/storage/saves.ts';", 'plugin'],
  ['engine/b.ts', 'export const chance = Math.random();', 'plugin'],
  ['engine/c.ts', 'export const now = Date.now();', 'plugin'],
  ['lib/hen.ts', "import type { Egg } from './egg.ts';\nexport type Hen = Egg[];", CYCLES],
  ['lib/egg.ts', "import type { Hen } from './hen.ts';\nexport type Egg = Hen[];", CYCLES],
];

let project: string;
let found: string[];

beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), 'lianlian-layers-'));
  for (const config of ['biome.json', 'scripts/lint'])
    cpSync(config, join(project, config), { recursive: true });
  for (const [file, code] of FAULTS) {
    mkdirSync(dirname(join(project, 'src', file)), { recursive: true });
    writeFileSync(join(project, 'src', file), code);
  }
  const biome = resolve('node_modules/@biomejs/biome/bin/biome');
  const flags = ['--vcs-enabled=false', '--reporter=github', '--max-diagnostics=none'];
  const options = { cwd: project, encoding: 'utf8' } as const;
  const { stdout } = spawnSync(process.execPath, [biome, 'lint', ...flags, 'src'], options);
  found = [...stdout.matchAll(/title=([^,]+),file=[^,]*?src[\\/]([^,]+)/g)].map(
    ([, rule, file]) => `${file.replaceAll('\\', '/')} ${rule}`,
  );
});
afterAll(() => rmSync(project, { recursive: true }));

test.each(FAULTS)('%s may not hold %s', (file, _, rule) => {
  expect(found).toContain(`${file} ${rule}`);
});
