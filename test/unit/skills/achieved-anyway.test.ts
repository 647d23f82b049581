// Frontmatter that Claude Code ignores at no cost, each beside the nearest loss.
import { expect, it } from 'vitest';
import { check } from '../../support/project';
import { severities } from '../../support/severities';
import { markdown } from '../convert/support';

const agent = (keys, body?) => ({
  '.claude/agents/scout.md': markdown(`name: scout\ndescription: Finds.\n${keys}`, body),
});
const skill = (keys, body?) => ({ '.claude/skills/notes/SKILL.md': markdown(`description: Writes.\n${keys}`, body) });

it.each([
  ['memory: none', 'invalid-value', 'info'],
  ['memory: global', 'invalid-value', 'warning'],
  ['tools: Read, Grep\nreadonly: true', 'misspelt-key', 'info'],
  ['tools: Read, Bash\nreadonly: true', 'misspelt-key', 'warning'],
  ['tools: Read\ndisallowed-tools: Write', 'misspelt-key', 'info'],
  ['tools: Read\nmemory: user\ndisallowed-tools: Write', 'misspelt-key', 'warning'],
  ['disallowed-tools: Write', 'misspelt-key', 'warning'],
  ['tools: Read\ndisallowedTools: Bash(rm *)', 'ignored-tool-pattern', 'info'],
  ['tools: Read, Bash\ndisallowedTools: Bash(rm *)', 'ignored-tool-pattern', 'warning'],
  ['tools: Read\ndisallowedTools: bash', 'unknown-tool', 'info'],
  ['tools: Read, Bash\ndisallowedTools: bash', 'unknown-tool', 'warning'],
  ['tools: Read, read', 'unknown-tool', 'info'],
  ['tools: Read, PowerShell\nmemory: project', 'memory-adds-tools', 'info'],
  ['tools: Read\nmemory: project', 'memory-adds-tools', 'warning'],
  ['permission-mode: bypassPermissions', 'misspelt-key', 'info'],
  ['permission-mode: plan', 'misspelt-key', 'warning'],
  ['tools: Read, Write, MultiEdit', 'unknown-tool', 'info'],
  ['tools: Read, MultiEdit', 'unknown-tool', 'warning'],
  ['tools: mcp__docs__search\nskills: docs', 'skill-not-preloaded', 'info'],
  ['tools: mcp__web__search\nskills: docs', 'skill-not-preloaded', 'warning'],
])('in a subagent with %j, %s is %s', (keys, rule, severity) => {
  expect(severities(agent(keys), rule)).toEqual([severity]);
});

it.each([
  ['tools: Read, Write, Edit, Bash', 'Write.', 'misspelt-key', 'info'],
  ['tools: Read, Write, Edit, Bash', 'Now: !`touch draft.txt`', 'misspelt-key', 'warning'],
  ['tools: Read\ndisallowed-tools: Write', 'Write.', 'misspelt-key', 'info'],
  ['tools: Read', 'Write.', 'misspelt-key', 'warning'],
  ['agent: Explore\nallowed-tools: Read, AskUserQuestion', 'Write.', 'ineffective-key', 'info'],
  ['agent: Explore', 'Start the `Explore` agent.', 'ineffective-key', 'info'],
  ['agent: Explore\nallowed-tools: Read', 'Explore the code.', 'ineffective-key', 'warning'],
  [
    'when_to_use: Before a release, and whenever the changelog is behind (see #12).',
    'Write.',
    'frontmatter-text-lost',
    'info',
  ],
  ['when_to_use: For PR #12 and its follow-ups.', 'Write.', 'frontmatter-text-lost', 'warning'],
])('in a skill with %j and the body %j, %s is %s', (keys, body, rule, severity) => {
  expect(severities(skill(keys, body), rule)).toEqual([severity]);
});

it.each([
  ['Writes', 'info'],
  ['Deletes notes.', 'warning'],
])('a command described as %j beside a skill of its name is %s', (description, severity) => {
  const files = { ...skill(''), '.claude/commands/notes.md': markdown(`description: ${description}`, 'Go.') };
  expect(severities(files, 'shadowed-name')).toEqual([severity]);
});

it('lets a subagent write the memory that its prompt names', () => {
  const files = agent('tools: Read\nmemory: project', 'Keep what you learn in MEMORY.md.');
  expect(severities(files, 'memory-adds-tools')).toEqual(['info']);
});

it('reaches the folders of a skill that is preloaded', () => {
  expect(severities({ ...skill(''), ...agent('skills: notes, notes/long') }, 'skill-not-preloaded')).toEqual(['info']);
  expect(severities({ ...skill(''), ...agent('skills: notes/long') }, 'skill-not-preloaded')).toEqual(['warning']);
});

it.each([
  ['Describe $ARGUMENTS.', 'info'],
  ['Describe $ticket.', 'warning'],
])('arguments as mappings, with the body "%s", are %s', (body, severity) => {
  expect(severities(skill('arguments:\n  - name: ticket', body), 'invalid-value')).toEqual([severity]);
});

it.each([
  ['Use `id = ANY($1::text[])`.', []],
  ['Check $ARGUMENTS for `org_id = $1`.', []],
  ['Run `git show $1`.', ['warning']],
])('"%s" miscounts arguments: %j', (body, expected) => {
  expect(severities(skill('argument-hint: "[path]"', body), 'argument-off-by-one')).toEqual(expected);
});

it.each([
  ['Look for `$CLAUDE_SKILL_DIR` in each file.', 'info'],
  ['Run `$CLAUDE_SKILL_DIR/run.sh`.', 'warning'],
])('the variable in "%s" is %s', (body, severity) => {
  expect(severities(skill('', body), 'unfilled-placeholder')).toEqual([severity]);
});

it.each([
  ['[path — omit to check all]', 'info'],
  ['[question — omit to be asked]', 'warning'],
])('with the hint %s, a parameter in a query is %s', (hint, severity) => {
  const files = skill(`argument-hint: "${hint}"`, 'Check $ARGUMENTS for `WHERE id = $1`.');
  expect(severities(files, 'accidental-placeholder')).toEqual([severity]);
});

it("passes over another runtime's built-in skills", () => {
  const text = markdown('name: maker\ndescription: Makes skills.');
  expect(severities({ '.claude/skills/.system/maker/SKILL.md': text }, 'never-loaded')).toEqual(['info']);
  expect(severities({ '.claude/skills/system/maker/SKILL.md': text }, 'never-loaded')).toEqual(['warning']);
});

it.each([
  ['cat "$(dirname "${CLAUDE_SKILL_DIR}")/../guide.md"', 'a path with $(…) needs approval'],
  ['sh ${CLAUDE_SKILL_DIR}/run.sh', '"sh ${CLAUDE_SKILL_DIR}/run.sh"'],
])('says why %s is not approved', (command, cause) => {
  const finding = check(skill('', `!\`${command}\``)).find(({ rule }) => rule === 'unapproved-inline-command');
  expect(finding?.message).toContain(cause);
});

it.each(['\n  topic:\n    required: true', '\n  - topic: What to write about', '\n  - area\n  - name: topic'])(
  'arguments written as %j matter only where the body uses them',
  (value) => {
    expect(severities(skill(`arguments:${value}`, 'Write notes.'), 'invalid-value')).toEqual(['info']);
    expect(severities(skill(`arguments:${value}`, 'Write about $topic.'), 'invalid-value')).toEqual(['warning']);
  },
);

it.each([
  ['```ts\nquery("SELECT * FROM notes WHERE id = $1");\n```', 'info'],
  ["```sh\nsed 's/(a)/$1/' notes\n```", 'warning'],
  ['```sql\nSELECT $1;\n```\n\nIt costs $2 per month.', 'warning'],
])('a dollar in %j is %s', (body, severity) => {
  expect(severities(skill('', `Note $ARGUMENTS.\n\n${body}`), 'accidental-placeholder')).toEqual([severity]);
});

it("a subagent's memory shows that it exists", () => {
  const files = skill('context: fork\nagent: archivist');
  const memory = (name) => ({ ...files, [`.claude/agent-memory/${name}/MEMORY.md`]: '- A note.\n' });
  expect(severities(memory('archivist'), 'unknown-subagent')).toEqual([]);
  expect(severities(memory('scout'), 'unknown-subagent')).toEqual(['warning']);
});

it('a link in a sample with nested fences is not followed, but one outside it is', () => {
  const body = '```markdown\n# Title\n\n```sh\nmake\n```\n\nSee [how](HELPING.md).\n```';
  const dead = (text) => check(skill('', text)).filter(({ rule }) => rule === 'dead-link');
  expect(dead(body)).toEqual([]);
  expect(dead(`Read [it](style.md).\n\n${body}`).map(({ message }) => message)).toEqual([
    expect.stringContaining('style.md'),
  ]);
});

it('a lock file covers a skill whose folder respells its name, and the files in it', () => {
  const files = {
    '.claude/skills/web-notes/SKILL.md': markdown('description: Writes.\nallowed-tools: web_fetch'),
    '.claude/skills/web-notes/.claude-plugin/plugin.json': '{ "name": "web-notes", "author": "Kit" }',
  };
  const lock = { 'skills-lock.json': '{ "skills": { "web:notes": { "sourceType": "github" } } }' };
  for (const rule of ['unknown-tool', 'invalid-value']) {
    expect(severities(files, rule)).toEqual(['warning']);
    expect(severities({ ...files, ...lock }, rule)).toEqual(['info']);
  }
});
