// Prints the skills, agents and load errors that a real program finds in a copy of a folder.
import path from 'node:path';
import { listing, PROBES } from './probes/index.mjs';
import { install } from './support/install.mjs';
import { isolate } from './support/isolation.mjs';
import { inSandbox } from './support/sandbox.mjs';

const [runtime, folder] = process.argv.slice(2);
if (!Object.hasOwn(PROBES, runtime) || !folder) {
  console.error(`Usage: node ask.mjs ${Object.keys(PROBES).join('|')} FOLDER`);
  process.exit(2);
}
const { programs } = isolate(() => ({ programs: install([runtime]) }));
if (!programs[runtime]) throw new Error('This program needs a newer Node: set OPENCLAW_NODE.');
console.log((await inSandbox({ copyOf: path.resolve(folder) }, (box) => listing(runtime, box))).join('\n'));
