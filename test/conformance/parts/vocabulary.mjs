// Lists the keys, tools and hook events that a program knows and our schemas lack.
import { keysOf, VOCABULARIES } from '../probes/vocabularies.mjs';
import { schemaOf } from '../support/agentwright.mjs';
import { unless } from '../support/cases.mjs';
import { inSandbox } from '../support/sandbox.mjs';

/** Every name in a table of tools, whichever of its definitions holds it. */
const toolsIn = (schema) =>
  [schema, ...Object.values(schema.definitions ?? {})].flatMap((each) => [
    ...(each.examples ?? each.enum ?? []),
    ...keysOf(each),
  ]);

/** For each of a program's lists, our schema and the way to the same list in it. */
const OURS = {
  'claude-code': {
    keys: ['settings', keysOf],
    'permission keys': ['settings', (schema) => keysOf(schema.properties.permissions)],
    tools: ['tools', (schema) => Object.keys(schema.definitions)],
    'hook events': ['hooks', keysOf],
  },
  codex: {
    keys: ['config', (schema) => keysOf(schema.definitions.settings)],
    'hook events': ['hooks', (schema) => keysOf(schema.definitions.events)],
  },
  'gemini-cli': {
    keys: ['settings', keysOf],
    tools: ['tools', toolsIn],
    'hook events': ['settings', (schema) => keysOf(schema.properties.hooks)],
  },
  copilot: {
    keys: ['settings', keysOf],
    tools: ['tools', toolsIn],
    'hook events': ['hooks', (schema) => keysOf(schema.definitions.events)],
  },
  opencode: {
    keys: ['config', keysOf],
    'agent keys': ['agent', (schema) => keysOf(schema.definitions.agent)],
    tools: ['permission', (schema) => keysOf(schema.definitions.tools)],
  },
  openclaw: {
    keys: ['config', keysOf],
    'skill keys': ['config', (schema) => keysOf(schema.properties.skills)],
    tools: ['tools', toolsIn],
  },
};

export async function vocabulary(runtime) {
  const theirs = await inSandbox({}, VOCABULARIES[runtime]);
  return Object.entries(OURS[runtime]).map(([list, [schema, namesIn]]) => {
    const known = new Set(namesIn(schemaOf(`${runtime}/${schema}`)));
    const lacking = [...new Set(theirs[list])].filter((name) => !known.has(name));
    const problems = [
      ...unless(theirs[list].length > 0, 'the program no longer gives this list'),
      ...unless(lacking.length === 0, `schemas/${runtime}/${schema}.json lacks ${lacking.join(', ')}`),
    ];
    return { id: `${runtime} ${list}`, problems };
  });
}
