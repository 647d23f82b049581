// Settings files and MCP servers, each with one odd value.
import { schemaOf } from '../support/agentwright.mjs';

const ODD = [null, 'zz', -7.5, true, ['zz'], { zz: 1 }];

function validValue(schema) {
  if (schema.enum) return schema.enum[0];
  const members = (schema.required ?? []).map((key) => [key, validValue(schema.properties[key])]);
  return { object: Object.fromEntries(members), array: [], string: '/x', boolean: true }[[schema.type].flat()[0]] ?? 1;
}

function* variantsOf(schema) {
  for (const [key, inner] of Object.entries(schema.properties ?? {})) {
    if (inner.$ref) continue;
    for (const value of [...ODD, ...variantsOf(inner)]) yield { ...validValue(schema), [key]: value };
  }
}

function* withOddKeys(base, keys) {
  for (const key of keys) for (const value of [undefined, ...ODD]) yield { ...base, [key]: value };
}

function* hookVariants() {
  const command = { type: 'command', command: 'true' };
  const handlers = [
    ...withOddKeys(command, 'type command args timeout if shell async once onFailure statusMessage'.split(' ')),
    ...withOddKeys({ type: 'http', url: 'http://hooks.test/' }, ['url', 'headers', 'allowedEnvVars']),
    ...withOddKeys({ type: 'prompt', prompt: 'x' }, ['prompt', 'model', 'command']),
  ];
  const groups = [
    ...withOddKeys({ hooks: [command] }, ['matcher', 'hooks']),
    ...handlers.map((each) => ({ hooks: [each] })),
  ];
  for (const event of ['PreToolUse', 'PreSkillShellCommand', 'PostToolUse']) {
    for (const value of [...ODD, ...groups.map((group) => [group])]) yield { hooks: { [event]: value } };
  }
  for (const key of ['PreToolUse', 'preToolUse', 'Stop', 'hooks', 'other']) {
    for (const value of [...ODD, [], [{ hooks: [command] }]]) {
      const inner = { [key]: value };
      yield* [inner, { hooks: inner }, { permissions: inner }, { other: inner }, { hooks: { Other: inner } }];
    }
  }
}

export const faultySettings = () => [...variantsOf(schemaOf('claude-code/settings')), ...hookVariants()];

export const faultyServers = () => [
  ...withOddKeys({ command: 'true' }, ['type', 'command', 'args', 'env', 'timeout', 'alwaysLoad', 'url']),
  ...withOddKeys({ type: 'http', url: '{{mock}}/mcp' }, ['type', 'url', 'headers', 'oauth', 'timeout', 'args']),
];
