import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';

const SERVER = 'http://localhost:4747';

export default defineConfig({
  root: import.meta.dirname,
  // The server may be under a subpath, which it writes into the page.
  base: './',
  // The server sends these gzipped copies as they are.
  plugins: [react(), compression({ algorithms: ['gzip'], include: /\.(js|css)$/ })],
  // The forecast's worker loads only its campaign's packs, which takes modules.
  worker: { format: 'es' },
  build: {
    outDir: '../dist/client',
    emptyOutDir: true,
    // The rules and the catalogue are one chunk, since a preview may need any of them.
    chunkSizeWarningLimit: 1500,
  },
  server: {
    proxy: {
      '^/(api|host|seat)/': { target: SERVER },
      '/socket.io': { target: SERVER, ws: true },
    },
  },
});
