// Text that only looks like a fault or a placeholder, each beside the nearest one that is.
import { describe, expect, it } from 'vitest';
import { check } from '../../support/project';
import { convert, json, markdown } from '../convert/support';

const severities = (files, id) => check(files).flatMap(({ rule, severity }) => (rule === id ? severity : []));

describe('a file among subagents', () => {
  const AGENT = '.claude/agents/sorter.md';
  const BARE = '# Sorter\n\nYou are sorting tickets.\n';
  const SEND = markdown('description: Sorts.', `Start a general-purpose agent and have it follow \`${AGENT}\`.`);

  it.each(['.claude/commands/sort.md', '.claude/commands/tickets/sort.md', '.claude/skills/sort/SKILL.md'])(
    'need not load when %s has it read',
    (prompt) => {
      expect(severities({ [AGENT]: BARE, [prompt]: SEND }, 'missing-key')).toEqual(['info']);
      expect(severities({ [AGENT]: markdown('model: haiku'), [prompt]: SEND }, 'missing-key')).toEqual([
        'info',
        'info',
      ]);
    },
  );

  it('must load when it is called by name, or describes itself', () => {
    const command = '.claude/commands/sort.md';
    expect(severities({ [AGENT]: BARE, [command]: 'Use the sorter agent.\n' }, 'missing-key')).toEqual(['error']);
    expect(severities({ [AGENT]: markdown('name: sorter'), [command]: SEND }, 'missing-key')).toEqual(['error']);
  });
});

it.each([
  ['Plan it. @{ .gemini/commands/_checks.toml }', 'info'],
  ['Plan it.', 'error'],
])('beside the Gemini CLI command "%s", a part that is not TOML is %s', (prompt, severity) => {
  const files = {
    '.gemini/commands/_checks.toml': 'prompt = """\nRun \\`make\\` first.\n"""\n',
    '.gemini/commands/plan.toml': `prompt = "${prompt}"\n`,
  };
  expect(severities(files, 'syntax-error')).toEqual([severity]);
});

it.each([
  ['git checkout .*', 0],
  ['git restore .*', 0],
  ['git push .*', 1],
])('denying %s draws %i findings', (command, count) => {
  expect(check({ '.claude/settings.json': json({ permissions: { deny: [`Bash(${command})`] } }) })).toHaveLength(count);
});

describe("a skill's $1", () => {
  const SAMPLE = '```bash\nwarn() { echo "$1" >&2; }\n```\n\nA runner costs $2 per hour.';
  const converted = (keys, body) =>
    convert({ '.claude/skills/shell/SKILL.md': markdown(`description: Shell habits.${keys}`, body) }, 'codex').files[
      '.agents/skills/shell/SKILL.md'
    ];

  it('stays in a code sample or a price', () => {
    expect(converted('', SAMPLE)).toContain(SAMPLE);
  });

  it('is an argument where the skill takes some', () => {
    expect(converted('\nargument-hint: "[level] [text]"', SAMPLE)).toContain('echo "<argument 2>"');
    expect(converted('', `Report $1.\n\n${SAMPLE}`)).toContain('Report <argument 2>.');
  });
});
