import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { onDisk } from '../../support/cli';

const inRepository = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

// The editor's Markdown grammar is not on npm; this one has the scopes that the injections select on.
const MARKDOWN = {
  scopeName: 'text.html.markdown',
  patterns: [
    { name: 'markup.fenced_code.block.markdown', begin: '^```', end: '^```' },
    { name: 'markup.inline.raw.string.markdown', match: '`[^`]+`' },
  ],
};

const SAMPLE = `// SYNTAX TEST "text.html.markdown"
See @docs/style.md, then @~/notes and @my\\ notes.md
//  ^ keyword.control.import.agentwright
//   ^^^^^^^^^^^^^ string.other.link.agentwright
//                ^ - meta.import.agentwright
//                        ^^^^^^^ string.other.link.agentwright
//                                     ^^^^^^^^^^^^ string.other.link.agentwright
Ask @octocat, me@example.md or @types/node about \`see @a.md\`
//  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ - meta.import.agentwright
Run !\`git log $ARGUMENTS\` in \${CLAUDE_SKILL_DIR} now!\`no\`
//  ^ keyword.control.command.agentwright
//    ^^^^^^^ entity.name.function.command.agentwright
//            ^^^^^^^^^^ variable.language.agentwright
//                           ^^^^^^^^^^^^^^^^^^^ variable.language.agentwright
//                                                  ^^^^^ - meta.command.agentwright
\`\`\`
cat @a.md $ARGUMENTS[0]
//  ^^^^^ - meta.import.agentwright
//        ^^^^^^^^^^^^^ variable.language.agentwright
\`\`\`
`;

it('colours imports, inline commands and variables with the grammars that the manifest contributes', async () => {
  const { contributes } = (await import('../../../package.json')).default;
  const grammars = [
    { scopeName: MARKDOWN.scopeName, path: 'markdown.json' },
    ...contributes.grammars.map((grammar) => ({ ...grammar, path: `./${grammar.scopeName}.json` })),
  ];
  const files = {
    'package.json': JSON.stringify({ contributes: { grammars } }),
    'markdown.json': JSON.stringify(MARKDOWN),
  };
  for (const { scopeName, path } of contributes.grammars) files[`${scopeName}.json`] = `-> ${inRepository(path)}`;
  const { root } = onDisk({ ...files, 'sample.md': SAMPLE });
  const runner = inRepository('node_modules/vscode-tmgrammar-test/dist/unit.js');
  const { status, stdout, stderr } = spawnSync(process.execPath, [runner, 'sample.md'], {
    cwd: root,
    encoding: 'utf8',
  });
  expect(stdout + stderr).toContain('run successfuly');
  expect(status).toBe(0);
});
