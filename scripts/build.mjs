// Builds dist/client and dist/server.js. With --watch it builds the client alone, again at every change.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as esbuild from 'esbuild';
import { ROOT } from './run.mjs';

async function buildClient(watch) {
  const root = join(ROOT, 'client');
  const vite = await import(pathToFileURL(createRequire(join(root, 'package.json')).resolve('vite')).href);
  await vite.build({ root, logLevel: watch ? 'info' : 'warn', build: { watch, license: { fileName: 'licenses.md' } } });
}

/** Bundling copies these libraries, and their licences ask that their notices come too. */
function noticesOf(files) {
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  return [...folders].sort().map((folder) => {
    const read = (name) => readFileSync(join(ROOT, folder, name), 'utf8');
    const { name, version, license } = JSON.parse(read('package.json'));
    const texts = readdirSync(join(ROOT, folder)).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    return [`## ${name} ${version} (${license})`, ...texts.map(read)].join('\n\n');
  });
}

async function buildServer() {
  const { dependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const { metafile } = await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: ['server/src/main.ts'],
    outfile: 'dist/server.js',
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    metafile: true,
    external: Object.keys(dependencies),
    // The CommonJS libraries in the bundle require Node's own modules.
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
  });
  const notices = ['# Libraries bundled in server.js', ...noticesOf(Object.keys(metafile.inputs))];
  writeFileSync(join(ROOT, 'dist/licenses.md'), notices.join('\n\n'));
}

// Vite would take another value, such as a test runner's, to mean React's slow development build.
process.env.NODE_ENV = 'production';
rmSync(join(ROOT, 'dist/.sources'), { force: true });
if (process.argv.includes('--watch')) await buildClient({});
else await Promise.all([buildClient(null), buildServer()]);
