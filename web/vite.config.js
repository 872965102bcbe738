import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const server = process.env.MEEPLEHALL_URL ?? 'http://127.0.0.1:4000';

export default defineConfig({
  root: path('.'),
  resolve: {
    alias: {
      'meeplehall/client': path('../src/client/index.ts'),
      'meeplehall/names': path('../src/support/names.ts'),
      'meeplehall/rules': path('../src/rules/index.ts'),
    },
  },
  build: {
    outDir: path('../dist/web'),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1500,
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      input: [path('index.html'), path('graphiql.html'), path('reference.html')],
      // "use client" and the like mean nothing without server rendering.
      onLog: (level, log, handle) => log.code !== 'MODULE_LEVEL_DIRECTIVE' && handle(level, log),
    },
  },
  worker: { format: 'es' },
  server: { proxy: { '^/(v1/|openapi|graphql$)': { target: server, ws: true } } },
});
