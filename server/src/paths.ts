import { basename, join } from 'node:path';

/** This file runs from `server/src`, or bundled into `dist/server.js`. */
const PACKAGE = join(import.meta.dirname, basename(import.meta.dirname) === 'dist' ? '..' : '../..');

export const CLIENT_FOLDER = join(PACKAGE, 'dist/client');
export const MIGRATIONS_FOLDER = join(PACKAGE, 'migrations');
