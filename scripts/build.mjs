// Builds dist/: the three programs, a file for each library that loads on demand, and a validator for each schema.
import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { compileSchemas } from './compile-schemas.mjs';

const root = join(dirname(fileURLToPath(import.meta.url)), '..');
const dist = join(root, 'dist');

const common = {
  absWorkingDir: root,
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  mainFields: ['module', 'main'],
  minifyWhitespace: true,
  minifySyntax: true,
  logLevel: 'warning',
};

const libraries = new Map();
const librariesOnDemand = {
  name: 'libraries-on-demand',
  setup({ onResolve }) {
    onResolve({ filter: /^#/ }, ({ path, importer }) =>
      importer.includes('node_modules') ? undefined : { path, external: true },
    );
    onResolve({ filter: /^[^.#]/ }, ({ path, importer }) => {
      if (!/core[\\/]libraries\.ts$/.test(importer)) return undefined;
      const name = path.replace(/^@/, '').replaceAll('/', '-');
      libraries.set(name, path);
      return { path: `./libraries/${name}.js`, external: true };
    });
  },
};

/** Re-exporting through `require` keeps a CommonJS library's own shape. */
const reexports = {
  name: 'reexports',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^library:/ }, ({ path }) => ({ path: path.slice('library:'.length), namespace: 'library' }));
    onLoad({ filter: /./, namespace: 'library' }, ({ path }) => ({
      contents: `module.exports = require('${path}');`,
      resolveDir: root,
    }));
  },
};

rmSync(dist, { recursive: true, force: true });
await Promise.all([
  build({
    ...common,
    entryPoints: {
      cli: 'server/src/cli/main.ts',
      server: 'server/src/lsp/main.ts',
      extension: 'client/src/extension.ts',
    },
    external: ['vscode'],
    outdir: dist,
    plugins: [librariesOnDemand],
  }),
  compileSchemas(join(root, 'schemas'), { ...common, outdir: join(dist, 'schemas') }),
]);
await build({
  ...common,
  entryPoints: Object.fromEntries([...libraries].map(([name, path]) => [name, `library:${path}`])),
  outdir: join(dist, 'libraries'),
  plugins: [reexports],
});
