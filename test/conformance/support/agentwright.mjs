// Our own side: the built command line, the schemas and the cases.
import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import { inSandbox } from './sandbox.mjs';

const inRepository = (name) => fileURLToPath(new URL(`../../../${name}`, import.meta.url));
const readJson = (name) => JSON.parse(fs.readFileSync(inRepository(name), 'utf8'));

export const schemaOf = (id) => readJson(`schemas/${id}.json`);
export const casesOf = (name, only) => readJson(`test/cases/${name}.json`).filter(({ id }) => only.test(id));

/** The JSON answer of `agentwright ARGS` in a sandbox. */
export async function agentwright(box, ...args) {
  const { code, out, err } = await box.run({ file: process.execPath }, [
    inRepository('dist/cli.js'),
    ...args,
    '--format',
    'json',
  ]);
  if (code > 1 || !out) throw new Error(`agentwright ${args[0]} exited with ${code}: ${err}`);
  return JSON.parse(out);
}

export const findingsOn = (project) => inSandbox(project, async (box) => (await agentwright(box, 'check')).findings);
