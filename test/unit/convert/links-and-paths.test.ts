import { describe, expect, it } from 'vitest';
import { convert, convertAway, markdown } from './support';

const SKILL = '.claude/skills/notes/SKILL.md';
const skill = (body) => markdown('description: Takes notes.', body);
const dead = ({ losses }) =>
  losses
    .filter(({ message }) => message.includes('finds nothing'))
    .map(({ kind, file, line, message }) => `${kind} ${file}:${line} ${message.replace(/^.* finds nothing at /, '')}`);

describe('in another folder', () => {
  it.each(['codex', 'gemini-cli', 'copilot', 'cursor', 'opencode', 'openclaw'])(
    'reports each project file that %s no longer finds, once',
    (to) => {
      const result = convertAway(
        {
          'CLAUDE.md':
            'Be brief.\n\nSee [the style](docs/style.md#tabs).\nRun `scripts/lint.sh`, not `scripts/gone.sh`.\n',
          [SKILL]: skill('Follow [the style](../../../docs/style.md).'),
          'docs/style.md': 'Tabs.\n',
          'scripts/lint.sh': 'true\n',
        },
        to,
      );
      expect(dead(result)).toEqual([
        'dropped CLAUDE.md:3 "docs/style.md": docs/style.md is not part of the output. It is named in 1 other file too.',
        'dropped CLAUDE.md:4 "scripts/lint.sh": scripts/lint.sh is not part of the output.',
      ]);
    },
  );

  it('reports an attached file and a link in a bundled page', () => {
    const result = convertAway(
      {
        '.claude/commands/bump.md': markdown('description: Bumps.', 'Read @package.json first.'),
        [SKILL]: skill('See [more](more.md).'),
        '.claude/skills/notes/more.md': 'See [the plan](../../../plan.md) and [back](SKILL.md).\n',
        'package.json': '{}\n',
        'plan.md': 'Later.\n',
      },
      'opencode',
    );
    expect(dead(result).map((each) => each.split(' ', 3).join(' '))).toEqual([
      'dropped .claude/commands/bump.md:4 "package.json":',
      'dropped .claude/skills/notes/more.md:1 "../../../plan.md":',
    ]);
  });

  it('says nothing of an inlined import, or of a file that the other folder has', () => {
    const files = { 'CLAUDE.md': '@docs/a.md\n\nSee docs/b.md.\n', 'docs/a.md': 'A.\n', 'docs/b.md': 'B.\n' };
    expect(dead(convertAway({ ...files, 'out/docs/b.md': 'B.\n' }, 'codex', { from: 'claude-code' }))).toEqual([]);
  });

  it('points a link at the converted file, and tells where a mentioned one is now', () => {
    const result = convertAway(
      {
        'CLAUDE.md': 'Ask [the scout](.claude/agents/scout.md).\nRun .claude/skills/notes/new.sh.\n',
        '.claude/agents/scout.md': markdown(
          'name: scout\ndescription: Finds.',
          'Use [notes](../skills/notes/SKILL.md).',
        ),
        [SKILL]: skill('Run new.sh.'),
        '.claude/skills/notes/new.sh': 'true\n',
      },
      'copilot',
    );
    expect(result.files['.github/copilot-instructions.md']).toContain('[the scout](agents/scout.agent.md)');
    expect(result.files['.github/agents/scout.agent.md']).toContain('[notes](../skills/notes/SKILL.md)');
    expect(dead(result)).toEqual([
      'dropped CLAUDE.md:2 ".claude/skills/notes/new.sh": it is now .github/skills/notes/new.sh.',
    ]);
  });
});

describe('in place', () => {
  it('keeps the links of a rule and of an inlined import alive, and leaves samples alone', () => {
    const result = convert(
      {
        'CLAUDE.md': '@docs/a.md\n',
        '.claude/rules/style.md': 'See [b](../../docs/my%20b.md), written `[b](../../docs/my%20b.md)`.\n',
        'docs/a.md': 'Then [b](<my b.md>).\n',
        'docs/my b.md': 'B.\n',
      },
      'codex',
    );
    expect(result.files['AGENTS.md']).toBe(
      'Then [b](<docs/my%20b.md>).\n\nSee [b](docs/my%20b.md), written `[b](../../docs/my%20b.md)`.\n',
    );
    expect(dead(result)).toEqual([]);
  });

  it('reports a path in prose that started from the old folder', () => {
    const files = { '.claude/rules/style.md': 'Read ../../docs/a.md and docs/a.md.\n', 'docs/a.md': 'A.\n' };
    expect(dead(convert(files, 'codex'))).toEqual([
      'dropped .claude/rules/style.md:1 "../../docs/a.md": the text has moved away from docs/a.md.',
    ]);
  });
});
