import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually, extension, open, replace, run, SKILL, uriOf, writeOnDisk } from './support';

/** A tree as one line for each row. */
async function linesOf(view, parent, trail = '') {
  const lines = [];
  for (const row of await view.getChildren(parent)) {
    lines.push(`${trail}${row.label} (${row.description})`, ...(await linesOf(view, row, `${trail}${row.label} > `)));
  }
  return lines;
}

const shows = (view, pattern) => eventually(async () => assert.match((await linesOf(view)).join('\n'), pattern));

describe('the side bar', () => {
  it('lists agent files with their state, and follows the disk', async () => {
    const { agents } = await extension();
    await run('agentwright.agents.focus');
    await shows(agents, /^Claude Code > Instructions > CLAUDE\.md \(loaded\)$/m);
    await shows(agents, /^Claude Code > Skills > draft-notes \(on demand\)$/m);
    await shows(agents, /^Claude Code > Subagents > .*closed.* \(never loaded: .*description/m);
    await shows(agents, /^OpenTeam > Teams > notes /m);
    await writeOnDisk('.claude/commands/draft-notes.md', 'Draft them.\n');
    await shows(agents, /^Claude Code > Commands > draft-notes \(shadowed/m);
  });

  it('shows what the active file brings in, and follows typing', async () => {
    const { context } = await extension();
    await open('src/api/user.ts');
    await shows(context, /^At start-up > CLAUDE\.md > docs\/style\.md \(~\d+ tokens\)$/m);
    await shows(context, /^With src\/api\/user\.ts > src\/api\/CLAUDE\.md /m);
    await shows(context, /^With src\/api\/user\.ts > \.claude\/rules\/api\.md /m);
    await replace(await open('CLAUDE.md'), '@docs/style.md', '@package.json');
    await shows(context, /^At start-up > CLAUDE\.md > package\.json /m);
  });
});

describe('the cost of the context', () => {
  it('is in the status bar, and grows with the text', async () => {
    const { status } = await extension();
    const total = () => Number(/~([\d,]+) tokens/.exec(status.item.text)[1].replace(',', ''));
    const before = await eventually(total);
    assert.ok(status.isShown);
    await replace(await open('CLAUDE.md'), 'Testing', 'word '.repeat(500));
    await eventually(() => assert.ok(total() > before + 400));
  });

  it("is beside each import, as the number of matches is beside a rule's paths", async () => {
    const hints = async (path) =>
      (await run('vscode.executeInlayHintProvider', (await open(path)).uri, new vscode.Range(0, 0, 5, 0)))
        .map(({ label }) => label)
        .join();
    await eventually(async () => assert.match(await hints('CLAUDE.md'), /\d+ tokens/));
    await eventually(async () => assert.match(await hints('.claude/rules/api.md'), /1 file/));
  });

  it('is a document whose parts link to their sources', async () => {
    await open('CLAUDE.md');
    await run('agentwright.showEffectiveContext');
    const { document } = vscode.window.activeTextEditor;
    assert.match(document.getText(), /# Project.*Indent with two spaces.*draft-notes: Drafts release notes/s);
    const links = await run('vscode.executeLinkProvider', document.uri);
    assert.ok(links.some(({ target }) => target.path === uriOf('docs/style.md').path));
  });
});

it('draws the picture, with a broken reference marked', async () => {
  const { picture } = await extension();
  await run('agentwright.showPicture');
  await eventually(() => assert.ok(picture.drawn.nodes > 8 && picture.drawn.broken === 0));
  await vscode.workspace.fs.delete(uriOf('docs/style.md'));
  await eventually(() => assert.equal(picture.drawn.broken, 1));
});

it('says above a skill which runtimes load it', async () => {
  const { uri } = await open(SKILL);
  const [{ command }] = await eventually(async () => {
    const lenses = await run('vscode.executeCodeLensProvider', uri);
    assert.match(lenses[0].command.title, /Copilot/);
    return lenses;
  });
  await run(command.command, ...command.arguments);
  assert.match(vscode.window.activeTextEditor.document.getText(), /Codex/);
});

it('recovers when the server dies', async () => {
  const { server, agents } = await extension();
  const { processId } = await eventually(() => ({ processId: server.status.processId }));
  process.kill(processId, 'SIGKILL');
  await eventually(() => assert.notEqual(server.status.processId, processId));
  await shows(agents, /draft-notes/);
});
