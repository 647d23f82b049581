// Compiling a schema costs more than a whole small check, so ajv does it at build time.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import Ajv from 'ajv';
import standaloneCode from 'ajv/dist/standalone/index.js';
import { build } from 'esbuild';

const VALIDATOR = '-validator';

const ANNOTATIONS = [
  'enumDescriptions',
  'deprecationMessage',
  'x-source',
  'x-invalid',
  'x-missing',
  'x-unknown',
  'x-mistaken',
  'x-expected',
  'x-symbols',
  'x-unread',
  'x-header',
];

/** Reads a schema with each `$ref` rewritten to `ID#/POINTER`, where ID is a path under the schemas folder. */
function readSchema(folder, id) {
  return JSON.parse(readFileSync(join(folder, `${id}.json`), 'utf8'), (key, value) => {
    if (key !== '$ref' || typeof value !== 'string') return value;
    const [file, pointer = ''] = value.split('#');
    return `${file ? posix.join(posix.dirname(id), file).replace(/\.json$/, '') : id}#${pointer}`;
  });
}

export async function compileSchemas(folder, buildOptions) {
  const ids = readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith('.json'))
    .map((path) => path.replaceAll('\\', '/').slice(0, -'.json'.length));
  const schemas = new Map(ids.map((id) => [id, readSchema(folder, id)]));
  const ajv = new Ajv({
    allErrors: true,
    messages: false,
    strictTypes: false,
    strictRequired: false,
    allowMatchingProperties: true,
    inlineRefs: false,
    keywords: ANNOTATIONS,
    code: { source: true, optimize: false },
  });
  // ajv needs no prose, and it would copy all of it into each validator.
  const forAjv = (key, value) => {
    if (typeof value === 'string' && key === '$ref') return `schema:/${value}`;
    return ANNOTATIONS.includes(key) || (key === 'description' && typeof value === 'string') ? undefined : value;
  };
  for (const [id, schema] of schemas)
    ajv.addSchema({ ...JSON.parse(JSON.stringify(schema, forAjv)), $id: `schema:/${id}` });
  const validators = {
    name: 'validators',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^schema:/ }, ({ path }) => ({ path: path.slice('schema:'.length), namespace: 'schema' }));
      onLoad({ filter: /./, namespace: 'schema' }, ({ path: name }) => {
        const contents = schemas.has(name)
          ? `exports.schema = JSON.parse(${JSON.stringify(JSON.stringify(schemas.get(name)))});`
          : standaloneCode(ajv, { validate: `schema:/${name.slice(0, -VALIDATOR.length)}` });
        return { contents, resolveDir: folder };
      });
    },
  };
  // Many schemas are read only as tables, so each validator is a file of its own.
  const names = ids.flatMap((id) => [id, id + VALIDATOR]);
  const entryPoints = Object.fromEntries(names.map((name) => [name, `schema:${name}`]));
  await build({ ...buildOptions, minify: true, entryPoints, plugins: [validators] });
}
