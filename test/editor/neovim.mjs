// Checks the manual's Neovim setup, word for word, in a real Neovim. NVIM names the program; by default it is on PATH.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';

const root = join(import.meta.dirname, '../..');

const ASK = `
assert(vim.wait(30000, function() return #vim.diagnostic.get(0) > 0 end), 'no diagnostics arrived')
local at = { textDocument = vim.lsp.util.make_text_document_params(), position = { line = 4, character = 8 } }
local _, answer = next(vim.lsp.buf_request_sync(0, 'textDocument/completion', at, 30000))
io.stdout:write(vim.json.encode({
  findings = vim.tbl_map(function(each) return { each.code, each.lnum } end, vim.diagnostic.get(0)),
  labels = vim.tbl_map(function(each) return each.label end, answer.result),
}))
`;

test('Neovim shows diagnostics and completion', (context) => {
  const home = mkdtempSync(join(tmpdir(), 'agentwright-neovim-'));
  context.after(() => rmSync(home, { recursive: true, force: true }));
  const [project, bin] = [join(home, 'project'), join(home, 'bin')];
  for (const folder of [bin, join(project, '.git'), join(project, '.claude/agents')])
    mkdirSync(folder, { recursive: true });
  symlinkSync(join(root, 'dist/cli.js'), join(bin, 'agentwright'));
  writeFileSync(
    join(home, 'init.lua'),
    /```lua\n(.*?)```/s.exec(readFileSync(join(root, 'docs/other-editors.md'), 'utf8'))[1],
  );
  writeFileSync(join(home, 'ask.lua'), ASK);
  writeFileSync(
    join(project, '.claude/agents/scout.md'),
    '---\nname: scout\ndescription: Finds files.\nallowed-tools: Read\neffort: low\n---\n\nSearch.\n',
  );

  const args = [
    '--headless',
    '-u',
    join(home, 'init.lua'),
    '.claude/agents/scout.md',
    '-c',
    `luafile ${join(home, 'ask.lua')}`,
    '-c',
    'qa!',
  ];
  const env = { HOME: home, PATH: bin + delimiter + process.env.PATH };
  const { findings, labels } = JSON.parse(
    execFileSync(process.env.NVIM ?? 'nvim', args, { cwd: project, env, timeout: 90_000 }),
  );

  assert.deepEqual(findings, [['misspelt-key', 3]]);
  assert.ok(labels.includes('xhigh'));
});
