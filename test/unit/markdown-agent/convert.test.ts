import { expect, it } from 'vitest';
import { findImports } from '../../../server/src/core/formats/markdown-agent/imports';
import { liquid } from '../../../server/src/core/libraries';
import { Document } from '../../../server/src/core/syntax/document';
import { check } from '../../support/project';
import { convert, convertAway, setupOf } from '../convert/support';

it('reads arguments, defaults, imports and commands', () => {
  const body = '{{ _1 }} in {{ _dir }} {% raw %}{{ x }}{% endraw %}\n!`git log {{ _2 }}`\n@./guide.md\n';
  const files = { 'flows/fix.i.claude.md': `---\nmodel: opus\n_dir: src\n---\n${body}`, 'flows/guide.md': 'Be brief.' };
  expect(setupOf(files, 'markdown-agent').commands).toMatchObject([
    {
      name: 'fix',
      model: { value: { name: 'opus', provider: 'anthropic' } },
      manualOnly: { value: true },
      body: [
        { type: 'argument', index: 0 },
        ' in src {{ x }}\n',
        { type: 'shell', parts: ['git log ', { type: 'argument', index: 1 }] },
        '\n',
        { type: 'import', body: ['Be brief.'] },
        '\n',
      ],
    },
  ]);
});

it.each([
  [{ 'audit.codex.md': '---\nsandbox: read-only\n---\nAudit.\n' }],
  [{ 'audit.codex.md': 'Audit.\n', '.mdflow.yaml': 'commands:\n  codex: { sandbox: read-only }\n' }],
])('withholds a task that confines its engine: %#', (files) => {
  const { written, losses } = convert(files, 'claude-code');
  expect(written).toEqual([]);
  expect(losses.map(({ kind }) => kind)).toContain('withheld');
});

it("writes a subagent's limits as flags", () => {
  const agent = '---\nname: scout\ndescription: Finds.\ntools: Read, Grep\n---\nSearch.\n';
  const { files } = convertAway({ '.claude/agents/scout.md': agent }, 'markdown-agent');
  expect(files['flows/scout.claude.md']).toContain('tools:\n  - Read\n  - Grep\nstrict-mcp-config: true\n');
  expect(check(files)).toEqual([]);
});

it('keeps literal text from being expanded or run', () => {
  const text = 'Use ${{ a }}, {% b %}, @/c/d and @tree. Wow!`rm x`\n\n```sh\n#!/bin/sh\nrm x\n```';
  const { files } = convertAway(
    { '.claude/agents/scout.md': `---\nname: scout\ndescription: Finds.\n---\n${text}\n` },
    'markdown-agent',
  );
  const written = files['flows/scout.claude.md'];
  const rendered = new (liquid().Liquid)().parseAndRenderSync(written);
  expect(findImports(new Document(written), 0)).toEqual([]);
  expect(findImports(new Document(rendered), 0).filter(({ type }) => type === 'command' || type === 'script')).toEqual(
    [],
  );
  expect(rendered).toContain('Use ${{ a }}, {% b %}, @/c/d and @tree.');
});

it.each([
  ['allowed-tools: Bash(git status)\n', 'State: !`git status`'],
  ['', 'State: (run `git status` and use its output)'],
])('writes an inline command only where shell calls were approved: %j', (keys, line) => {
  const command = `---\ndescription: Reports.\n${keys}---\nState: !\`git status\`\n`;
  expect(
    convertAway({ '.claude/commands/state.md': command }, 'markdown-agent').files['flows/state.claude.md'],
  ).toContain(line);
});
