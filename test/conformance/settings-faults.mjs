// Plants one fault at a time in a settings file or an MCP server, and compares what `check` says it costs with what
// Claude Code does. Start it through probes/permit/isolate.sh; an argument N tries only every Nth settings file.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { mapLimit, observe } from './probes/permit/oracle.mjs';

const top = fileURLToPath(new URL('../..', import.meta.url));
const schemaOf = (name) => JSON.parse(fs.readFileSync(path.join(top, `schemas/claude-code/${name}.json`), 'utf8'));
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

/** The errors of each text, checked as the named file of a project of its own. */
function errorsOf(name, texts) {
  fs.mkdirSync(process.env.WORK_DIR, { recursive: true });
  const folder = fs.mkdtempSync(path.join(process.env.WORK_DIR, 'check'));
  for (const [index, text] of texts.entries()) {
    fs.mkdirSync(path.join(folder, `${index}/.claude`), { recursive: true });
    fs.writeFileSync(path.join(folder, `${index}/.claude/settings.json`), '{}');
    fs.writeFileSync(path.join(folder, `${index}/${name}`), text);
  }
  const run = `"$0" "$1" check --format json; true`;
  const options = { cwd: folder, env: { HOME: path.join(folder, 'home') }, maxBuffer: 1 << 28 };
  const { findings } = JSON.parse(
    execFileSync('/bin/sh', ['-c', run, process.execPath, path.join(top, 'dist/cli.js')], options),
  );
  fs.rmSync(folder, { recursive: true });
  return texts.map((_, index) =>
    findings.filter(({ file, severity }) => file === `${index}/${name}` && severity === 'error'),
  );
}

function compare(what, texts, ours, theirs) {
  const wrong = texts.flatMap((text, index) =>
    ours[index] === theirs[index] ? [] : `  ${theirs[index] ? 'missed' : 'FALSE'} ${text}`,
  );
  console.log([`${what}: ${texts.length - wrong.length} of ${texts.length} agree`, ...wrong].join('\n'));
  if (wrong.length > 0) process.exitCode = 1;
}

const settings = [...variantsOf(schemaOf('settings')), ...hookVariants()]
  .filter((_, index) => index % Number(process.argv[2] ?? 1) === 0)
  .map((variant) => JSON.stringify({ witness: 1, ...variant }));
const isVoid = await mapLimit(settings, async (text) => {
  const { queries } = await observe({ files: { '.claude/settings.json': text }, calls: [], queries: ['get_settings'] });
  return !queries.get_settings?.sources.some((source) => source.settings.witness);
});
const saysVoid = errorsOf('.claude/settings.json', settings).map((errors) =>
  errors.some(({ message }) => message.includes('whole file')),
);
compare('void settings files', settings, saysVoid, isVoid);

const servers = [
  ...withOddKeys({ command: 'true' }, ['type', 'command', 'args', 'env', 'timeout', 'alwaysLoad', 'url']),
  ...withOddKeys({ type: 'http', url: '{{mock}}/mcp' }, ['type', 'url', 'headers', 'oauth', 'timeout', 'args']),
].map((server) => JSON.stringify(server));
const all = `{ "mcpServers": { ${servers.map((server, index) => `"s${index}": ${server}`).join(', ')} } }`;
const { init } = await observe({ files: { '.mcp.json': all }, calls: [] });
const errors = errorsOf(
  '.mcp.json',
  servers.map((server) => `{ "mcpServers": { "s": ${server} } }`),
);
const isSkipped = servers.map((_, index) => !init.mcp_servers.some(({ name }) => name === `s${index}`));
compare(
  'skipped MCP servers',
  servers,
  errors.map((each) => each.length > 0),
  isSkipped,
);
