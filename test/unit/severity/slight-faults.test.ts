// Faults that cost only prompts or tokens, or strike only some machines: a project gets one warning for each.
import { describe, expect, it } from 'vitest';
import { checkFiles } from '../../../server/src/core/rules/run';
import { absolute, projectOf } from '../../support/project';
import { findings, severities } from '../../support/severities';
import { json, markdown } from '../convert/support';

const commands = (keys, body?) => ({
  '.claude/commands/a.md': markdown(`description: A.\n${keys}`, body),
  '.claude/commands/b.md': markdown(`description: B.\n${keys}`, body),
});
const hooked = (event, ...handlers) => ({
  'a.sh': '',
  'b.sh': '',
  '.claude/settings.json': json({
    hooks: { [event]: [{ hooks: handlers.map((each) => ({ type: 'command', ...each })) }] },
  }),
});
const twoHooks = (event, handler) => hooked(event, handler('a.sh'), handler('b.sh'));
const rule = (glob, length = 20) => markdown(`globs: "${glob}"`, 'x'.repeat(length));
const linking = (name) => ({
  [`.claude/skills/${name}/SKILL.md`]: markdown(`description: ${name}`, 'See [tools](../../TOOLS.md).'),
});
const lowerCase = (name) => ({ [`.claude/skills/${name}/skill.md`]: markdown(`description: ${name}`) });

it.each([
  ['dead-rule', commands('allowed-tools: Write(docs/**)')],
  ['dead-rule', { '.claude/settings.json': json({ permissions: { allow: ['Bash(do)', 'Bash(done)'] } }) }],
  ['malformed-rule', commands('allowed-tools: "*"')],
  ['unknown-tool', commands('allowed-tools: Shell')],
  ['misspelt-key', commands('allowed_tools: Bash')],
  ['ineffective-key', commands('agent: Explore')],
  ['invalid-value', commands('arguments:\n  - name: ticket', 'Fix $ticket.')],
  ['accidental-placeholder', commands('', 'Announce $ARGUMENTS. It costs $2 per month.')],
  ['mention-not-found', commands('', 'Follow @src/theme.css closely.')],
  ['invalid-value', commands('context: project')],
  ['dead-link', { ...linking('a'), ...linking('b') }],
  [
    'literal-placeholder',
    Object.fromEntries([...'ab'].map((name) => [`.gemini/commands/${name}.toml`, 'prompt = "Fix $ARGUMENTS now."'])),
  ],
  ['never-loaded', { ...lowerCase('a'), ...lowerCase('b') }],
  ['paths-lost', { '.claude/rules/a.md': rule('src/**'), '.claude/rules/b.md': rule('**/*.ts', 3000) }],
  ['misquoted-hook-path', twoHooks('Stop', (name) => ({ command: `sh $CLAUDE_PROJECT_DIR/${name}` }))],
  ['hook-timeout-in-milliseconds', twoHooks('Stop', (command) => ({ command, timeout: 5000 }))],
  ['relative-hook-path', twoHooks('Notification', (name) => ({ command: `sh ${name}` }))],
  ['opencode-missing-file', { 'opencode.json': json({ instructions: ['a.md', 'b.md'] }) }],
])('%s warns at the first of two places, and counts the other', (id, files) => {
  const found = findings(files, id);
  expect(found.map(({ severity }) => severity)).toEqual(['warning', 'info']);
  expect(found[0].message).toContain('There is 1 more like it.');
});

it.each([
  ['dead-rule', commands('disallowed-tools: Write(docs/**)')],
  ['unknown-tool', commands('disallowed-tools: Shell')],
  ['accidental-placeholder', commands('', "Sum $ARGUMENTS with `awk '{n += $1} END {print n}'`.")],
  ['paths-lost', { '.claude/rules/a.md': rule('src/**', 3000), '.claude/rules/b.md': rule('lib/**', 3000) }],
  ['relative-hook-path', twoHooks('PreToolUse', (name) => ({ command: `sh ${name}` }))],
])('%s warns at both places where more is at stake', (id, files) => {
  expect(severities(files, id)).toEqual(['warning', 'warning']);
});

it('gives way to a graver fault of the same cause', () => {
  const files = { '.claude/rules/a.md': rule('src/**'), '.claude/rules/b.md': rule('lib/**', 3000) };
  expect(severities(files, 'paths-lost')).toEqual(['info', 'warning']);
});

it('counts only the files that are checked', () => {
  const project = projectOf(commands('allowed-tools: Write(docs/**)'));
  expect(checkFiles(project, [absolute('.claude/commands/b.md')])).toMatchObject([{ severity: 'warning' }]);
});

describe('the warning passes on', () => {
  const files = commands('allowed-tools: Write(docs/**)');
  const warned = (changed) =>
    findings({ ...files, ...changed }, 'dead-rule').map(({ severity, file }) => `${severity} ${file}`);

  it('from a place that a comment silences', () => {
    const silenced = markdown('# agentwright-ignore dead-rule\nallowed-tools: Write(docs/**)');
    expect(warned({ '.claude/commands/a.md': silenced })).toEqual(['warning .claude/commands/b.md']);
  });

  it('from a file that is ignored', () => {
    const config = json({ ignore: ['.claude/commands/a.md'] });
    expect(warned({ '.agentwright.json': config })).toEqual(['warning .claude/commands/b.md']);
  });
});

it.each([
  ['Bash(curl:*)', 'info'],
  ['Bash(curl localhost:*)', 'warning'],
])("a local allow of %s under the team's deny is %s", (allow, severity) => {
  const files = {
    '.claude/settings.json': json({ permissions: { deny: ['Bash(curl:*)'] } }),
    '.claude/settings.local.json': json({ permissions: { allow: [allow] } }),
  };
  expect(severities(files, 'overridden-rule')).toEqual([severity]);
});

it('does not blame the folder for an optional script that exists nowhere', () => {
  expect(severities(hooked('Stop', { command: 'test -d src && sh tools/gone.sh' }), 'relative-hook-path')).toEqual([
    'info',
  ]);
});
