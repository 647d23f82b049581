import { describe, expect, it } from 'vitest';
import { inlineCommands } from '../../../server/src/core/formats/claude-code/skills/inline-commands';
import { absolute, check, projectOf, quickFixed } from '../../support/project';
import { AGENT, agent, COMMAND, manifest, markdown, SKILL, skill, verdicts } from './files';

describe('inline commands', () => {
  it.each([
    ['A !`one` and !`two`', ['one', 'two']],
    ['`wow !` and `code`', []],
    ['`` !`one` ``', ['one']],
    ['```!\none\n```', ['one']],
    ['~~~!\none\n~~~', []],
    ['x:!`one` \\!`two`', []],
  ])('finds in %j what Claude Code runs', (body, commands) => {
    const file = projectOf({ [SKILL]: skill('', body) }).agentFile(absolute(SKILL), 'claude-code/skill');
    expect(inlineCommands(file).map(({ range }) => file.text.slice(range.start, range.end))).toEqual(commands);
  });
});

describe('bodies', () => {
  it.each([
    ['```diff\n!`git diff`\n```', []],
    [
      '```markdown\n---\ndescription: x\n---\n!`git diff`\n```',
      ['warning frontmatter-not-read', 'warning example-command-runs'],
    ],
    ['Write `` !`command` `` to run it.', ['warning example-command-runs']],
    ['**State:**!`git status`', ['warning glued-inline-command']],
    ['Use `$1` and `$2`.', ['warning argument-off-by-one']],
    ['Use $0 and $1.', []],
    ["$ARGUMENTS\n\n```sh\nawk '{print $1}'\n```", []],
    ['$ARGUMENTS\n\n```sh\nlog() { echo "$1"; }\n```', ['warning accidental-placeholder']],
    ['$ARGUMENTS costs $1.50, US$1 or $1,000.', []],
    ['It costs $1 per month.', ['info accidental-placeholder']],
    ['Use {{args}}.', ['warning unfilled-placeholder']],
    ['```php\nf($arguments);\n```', []],
    ['Run ${CLAUDE_SKILL_DIR}/a.sh', ['warning unfilled-placeholder']],
    ['Ask @octocat about @types/node and a@b.md.', []],
    ['Read @docs/gone.md first.', ['warning mention-not-found']],
    ['Read @docs/gone.md if it exists.', []],
    ['Read @docs/a.md, then @"docs/a b.md".', []],
    ['Read @docs/a.md:3', ['warning mention-not-found']],
  ])('judges the command %j', (body, expected) => {
    expect(verdicts({ [COMMAND]: body, 'docs/a.md': '', 'docs/a b.md': '' })).toEqual(expected);
  });

  it('renumbers arguments and leaves prices', () => {
    expect(quickFixed({ [COMMAND]: 'From $1 to $2, for $5 per month.' }, 'argument-off-by-one')[COMMAND]).toBe(
      'From $0 to $1, for $5 per month.',
    );
  });

  it('reports a dead link once, and no stand-in or sample', () => {
    const body = '[a](references/gone.md) [b](url) [c](/docs/x.md) `[d](x.md)` [e](a%20b.md#top)';
    const findings = check({ 'skills/notes/SKILL.md': skill('name: notes', body), 'skills/notes/a b.md': '' });
    expect(findings.map(({ rule, text }) => [rule, text])).toEqual([['dead-link', 'references/gone.md']]);
  });
});

describe('keys', () => {
  it.each([
    ['model: Sonnet', []],
    ['model: opus[1m]', []],
    ['model: us.anthropic.claude-opus-4-1-v1:0', []],
    ['model: gpt-4o', ['warning unknown-model']],
    ['hooks:', []],
    ['hooks: []', ['error invalid-value']],
    ['maxTurns: "5"\neffort: High\nomitClaudeMd: yes', []],
    ['background: yes', ['warning invalid-value']],
    ['mcpServers:\n  a: {command: a}', ['warning invalid-value']],
    ['disallowed-tools: Bash', ['warning misspelt-key']],
    ['skills: gone', ['warning skill-not-preloaded']],
    ['skills: simplify, other:thing', []],
  ])('judges a subagent with %j', (keys, expected) => expect(verdicts({ [AGENT]: agent(keys) })).toEqual(expected));

  it('drops a subagent without a description', () => {
    expect(verdicts({ [AGENT]: markdown('name: reviewer') })).toEqual(['error missing-key']);
  });

  it.each([
    ['user-invocable:', ['warning invalid-value']],
    ['disable-model-invocation: "On"', []],
    ['disable-model-invocation: always', ['warning invalid-value']],
    ['context: Fork\nagent: Plan', ['warning invalid-value']],
  ])('judges a skill with %j', (keys, expected) => expect(verdicts({ [SKILL]: skill(keys) })).toEqual(expected));

  it('allows any model behind a gateway', () => {
    const settings = '{"env":{"ANTHROPIC_BASE_URL":"https://gateway.example"}}';
    expect(verdicts({ [AGENT]: agent('model: gpt-4o'), '.claude/settings.json': settings })).toEqual([]);
  });

  it("asks for the prefix of a plugin's own subagent", () => {
    const files = {
      '.claude-plugin/plugin.json': manifest(),
      'agents/a.md': agent(),
      'skills/a/SKILL.md': skill('context: fork\nagent: reviewer'),
    };
    expect(quickFixed(files, 'unknown-subagent')['skills/a/SKILL.md']).toBe(
      skill('context: fork\nagent: kit:reviewer'),
    );
  });
});

describe('shadowing', () => {
  const losers = (files) => check(files).flatMap(({ rule, file }) => (rule === 'shadowed-name' ? file : []));

  it("lets the user's skill win, and the project's subagent", () => {
    expect(
      losers({
        [SKILL]: skill(),
        [`~/${SKILL}`]: skill('', 'Other.'),
        [AGENT]: agent(),
        [`~/${AGENT}`]: agent('', 'Other.'),
      }),
    ).toEqual([SKILL]);
  });

  it("lets a project's skill beat the user's command", () => {
    expect(losers({ [SKILL]: skill(), [`~/${COMMAND}`]: 'Other.' })).toEqual([]);
  });

  it('lets the command win in a plugin', () => {
    expect(
      losers({ '.claude-plugin/plugin.json': manifest(), 'commands/a.md': 'A.', 'skills/a/SKILL.md': skill() }),
    ).toEqual(['skills/a/SKILL.md']);
  });

  it('accepts an override in a subfolder', () => {
    expect(losers({ [SKILL]: skill(), [`web/${SKILL}`]: skill('', 'Other.') })).toEqual([]);
  });
});

it.each(['$1 ', '!`a` ', '@a.md ', '[a](b.md) ', '${CLAUDE_SKILL_DIR}/a.md ', '`', '@'])(
  'checks a long line of %j quickly',
  (piece) => {
    const started = performance.now();
    expect(verdicts({ [SKILL]: skill('argument-hint: x', piece.repeat(3000)) })).not.toContain('warning rule-failed');
    expect(performance.now() - started).toBeLessThan(4000);
  },
);
