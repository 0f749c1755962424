import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../../scripts/setup/run.js';

/** The site of a released commit, built once with that commit's own packages. Undefined where the clone lacks it. */
export function buildRelease(commit: string): string | undefined {
  const site = join(ROOT, 'node_modules/.cache/lianlian-releases', commit);
  if (existsSync(site)) return site;
  if (spawnSync('git', ['cat-file', '-e', commit], { cwd: ROOT }).status !== 0) return undefined;
  const checkout = mkdtempSync(join(tmpdir(), 'lianlian-'));
  const run = (program: string, ...args: string[]) => execFileSync(program, args, { cwd: checkout });
  try {
    run('git', 'clone', '--quiet', '--shared', '--no-checkout', ROOT, '.');
    run('git', 'checkout', '--quiet', commit);
    run(process.execPath, 'scripts/setup/install.js');
    run(process.execPath, 'node_modules/vite/bin/vite.js', 'build');
    cpSync(join(checkout, 'dist'), `${site}.draft`, { recursive: true });
    renameSync(`${site}.draft`, site);
    return site;
  } finally {
    rmSync(checkout, { recursive: true });
  }
}
