#!/usr/bin/env node
import { existsSync } from 'node:fs';

const server = new URL('../dist/server.js', import.meta.url);
const [major, minor] = process.versions.node.split('.').map(Number);

function fail(message) {
  console.error(message);
  process.exit(1);
}

if (major < 20 || (major === 20 && minor < 19)) fail(`Setpiece needs Node 20.19 or later, not ${process.version}.`);
if (!existsSync(server)) fail('Setpiece is not built yet. Run "npm start" in its folder.');
await import(server.href);
