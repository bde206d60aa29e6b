// Installs and builds whatever is out of date, with nothing but Node and npm.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './run.mjs';

const GUARD = 'SETPIECE_PREPARING';
const SOURCES = [
  'package.json',
  'pnpm-lock.yaml',
  'tsconfig.base.json',
  'scripts/build.mjs',
  'shared',
  'server',
  'client',
];
const STAMP = 'dist/.sources';

/** These belong to the npm command that called us, such as a global install, and would derail the inner ones. */
const OUTER_SETTINGS = /^npm_config_(global|prefix|location|package|call|omit|dry_run)$/i;

const read = (path) => (existsSync(join(ROOT, path)) ? readFileSync(join(ROOT, path), 'utf8') : '');

function filesIn(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  return readdirSync(join(ROOT, path))
    .filter((name) => name !== 'node_modules' && name !== 'test' && !name.startsWith('.'))
    .sort()
    .flatMap((name) => filesIn(`${path}/${name}`));
}

function fingerprint() {
  const hash = createHash('sha256');
  for (const file of SOURCES.flatMap(filesIn)) hash.update(file).update(readFileSync(join(ROOT, file)));
  return hash.digest('hex');
}

/** pnpm keeps a copy of the lockfile that it installed. The last of the tools shows that it installed them too. */
function isInstalled() {
  const lockfile = (path) => read(path).replaceAll('\r', '');
  const isCurrent = lockfile('node_modules/.pnpm/lock.yaml') === lockfile('pnpm-lock.yaml');
  return isCurrent && existsSync(join(ROOT, 'client/node_modules/vite'));
}

function prepare() {
  const { npm_config_user_agent: agent = '', npm_lifecycle_event: event } = process.env;
  const inherited = Object.entries(process.env).filter(([name]) => !OUTER_SETTINGS.test(name));
  // Standard output is left to the caller: `npm pack` prints the tarball's name there.
  const options = { env: { ...Object.fromEntries(inherited), [GUARD]: '1', CI: 'true' }, stdio: ['ignore', 2, 2] };

  const pnpmHasJustInstalled = agent.startsWith('pnpm') && event === 'prepare';
  if (!pnpmHasJustInstalled && !isInstalled()) {
    console.error('Installing what Setpiece needs…');
    const { packageManager } = JSON.parse(read('package.json'));
    const install = ['--yes', packageManager, 'install', '--frozen-lockfile', '--prod=false'];
    run('npx', install, { ...options, shell: process.platform === 'win32' });
  }
  const sources = fingerprint();
  const isBuilt = ['dist/server.js', 'dist/client/index.html'].every((file) => existsSync(join(ROOT, file)));
  if (isBuilt && read(STAMP) === sources) return;
  console.error('Building Setpiece…');
  run(process.execPath, ['scripts/build.mjs'], options);
  writeFileSync(join(ROOT, STAMP), sources);
}

const isInnerInstall = Boolean(process.env[GUARD]);
const isPackedCopy = !existsSync(join(ROOT, 'pnpm-workspace.yaml'));
// pnpm calls this script when a library is added too, which is just when the sources may not build.
const isAddingLibrary = ['add', 'update'].includes(process.env.npm_command);
if (!isInnerInstall && !isPackedCopy && !isAddingLibrary) prepare();
