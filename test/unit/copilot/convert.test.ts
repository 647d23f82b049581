import { expect, it } from 'vitest';
import { convert, convertAway, json, markdown, places, setupOf } from '../convert/support';

const agent = (keys) => ({ '.claude/agents/a.md': markdown(`name: a\ndescription: A.\n${keys}`) });

it('copies nothing that Copilot reads where it is', () => {
  const result = convert(
    {
      ...agent('tools: Read'),
      'CLAUDE.md': 'Text\n',
      '.claude/rules/a.md': markdown('paths: [src/**]'),
      '.claude/skills/a/SKILL.md': markdown('description: A.'),
      '.mcp.json': json({ mcpServers: { db: { command: 'db' } } }),
    },
    'copilot',
  );
  expect([result.written, result.losses]).toEqual([[], []]);
});

it('turns a denial, which Copilot would ignore, into a list of the remaining tools', () => {
  const { files } = convert(agent('tools: Read, Bash\ndisallowedTools: Bash'), 'copilot');
  expect(files['.github/agents/a.agent.md']).toContain('tools:\n  - read\ninclude-custom-instructions: true\n');
});

it('does not let an agent that only writes new files change others', () => {
  expect(convertAway(agent('tools: Write, mcp__db__get'), 'copilot').files['.github/agents/a.agent.md']).toContain(
    '  - create\n  - db/get\n',
  );
});

it('reports each deny first, with the flag that enforces it', () => {
  const result = convert(
    { '.claude/settings.json': json({ permissions: { allow: ['Bash(ls)'], deny: ['Bash(git push *)'] } }) },
    'copilot',
  );
  expect(places(result)).toEqual(['unenforced .claude/settings.json:7', 'dropped .claude/settings.json:4']);
  expect(result.losses[0].message).toContain("--deny-tool 'shell(git push)'");
});

it('gives an unscoped rule the "applyTo" that VS Code needs', () => {
  const { files } = convertAway({ '.claude/rules/a.md': 'Text\n' }, 'copilot');
  expect(files).toEqual({ '.github/instructions/a.instructions.md': '---\napplyTo: "**"\n---\nText\n' });
});

it('reads native hooks and tool aliases', () => {
  const { hooks, subagents } = setupOf(
    {
      '.github/hooks/a.json': json({
        hooks: { preToolUse: [{ matcher: 'bash|view', bash: 'make guard', timeoutSec: 5 }] },
      }),
      '.github/agents/a.agent.md': markdown('description: A.\ntools: search, Edit'),
    },
    'copilot',
  );
  expect([hooks[0].event, hooks[0].tools.value, hooks[0].timeoutSeconds.value]).toEqual([
    'before-tool',
    ['shell', 'read'],
    5,
  ]);
  expect(subagents[0].tools.value).toEqual(['grep', 'glob', 'write', 'edit']);
});

it('withholds a prompt file whose list of tools would be lost', () => {
  const result = convert({ '.github/prompts/a.prompt.md': markdown('tools: [read]') }, 'claude-code');
  expect([result.written, places(result)]).toEqual([[], ['withheld .github/prompts/a.prompt.md:2']]);
});

it('refreshes an AGENTS.md that it wrote, although Copilot reads that too', () => {
  const first = convert({ '.github/copilot-instructions.md': 'Old.\n' }, 'opencode').files;
  const second = convert({ ...first, '.github/copilot-instructions.md': 'New.\n' }, 'opencode', {
    from: 'copilot',
  }).files;
  expect(second['AGENTS.md']).toBe(first['AGENTS.md'].replace('Old', 'New'));
});
