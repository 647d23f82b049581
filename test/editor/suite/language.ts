import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import {
  actionsAt,
  eventually,
  exists,
  extension,
  findingsOf,
  hoverAt,
  labelsAt,
  open,
  rangeOf,
  replace,
  rulesIn,
  run,
  SKILL,
  seriousFindings,
  textOf,
  uriOf,
  writeOnDisk,
} from './support';

async function applyQuickFix(document, path) {
  const [finding] = await eventually(() => {
    assert.equal(findingsOf(path).length, 1);
    return findingsOf(path);
  });
  const actions = await actionsAt(document, finding.range, 'quickfix');
  await vscode.workspace.applyEdit(actions.find(({ isPreferred }) => isPreferred).edit);
  await eventually(() => assert.deepEqual(rulesIn(path), []));
  return finding;
}

describe('findings', () => {
  it('cover closed files, whether or not the folder is trusted', async () => {
    assert.equal(vscode.workspace.isTrusted, !RESTRICTED);
    await eventually(() => assert.deepEqual(rulesIn('.claude/agents/closed.md'), ['missing-key']));
    const page = await vscode.workspace.openTextDocument(findingsOf('.claude/agents/closed.md')[0].code.target);
    assert.match(page.getText(), /^# missing-key/);
    assert.deepEqual(seriousFindings(), []);
  });

  it('appear on typing in SKILL.md and clear on the fix', async () => {
    const document = await open(SKILL);
    await replace(document, 'notes.\n', 'notes.\nuser-invokable: false\n');
    const finding = await applyQuickFix(document, SKILL);
    assert.equal(finding.code.value, 'misspelt-key');
    assert.match(document.getText(), /^user-invocable: false$/m);
  });

  it('appear on typing in CLAUDE.md and clear on the fix', async () => {
    const document = await open('CLAUDE.md');
    await replace(document, 'when editing.', 'and @package.json, always.');
    await applyQuickFix(document, 'CLAUDE.md');
    assert.doesNotMatch(document.getText(), /package\.json,/);
  });

  it('appear in a permission rule and clear on the fix', async () => {
    const document = await open('.claude/settings.json');
    await replace(document, 'Bash(git push:*)', 'Write(secrets/**)');
    await applyQuickFix(document, '.claude/settings.json');
    assert.match(document.getText(), /Edit\(secrets\/\*\*\)/);
  });

  it('follow a file that is deleted and created on disk', async () => {
    await vscode.workspace.fs.delete(uriOf('docs/style.md'));
    await eventually(() => assert.equal(findingsOf('CLAUDE.md').length, 1));
    await writeOnDisk('docs/style.md', '# Style\n');
    await eventually(() => assert.deepEqual(rulesIn('CLAUDE.md'), []));
  });

  it('are fixed on save when the user asks for that', async () => {
    const settings = vscode.workspace.getConfiguration('editor');
    await settings.update('codeActionsOnSave', { 'source.fixAll.agentwright': 'explicit' }, true);
    const document = await open('CLAUDE.md');
    await replace(document, 'when editing.', 'and @package.json, always.');
    await eventually(() => assert.equal(findingsOf('CLAUDE.md').length, 1));
    await run('workbench.action.files.save');
    await settings.update('codeActionsOnSave', undefined, true);
    assert.doesNotMatch(document.getText(), /package\.json,/);
  });
});

describe('typing help', () => {
  it('completes keys and values in SKILL.md', async () => {
    const document = await open(SKILL);
    await replace(document, 'notes.\n', 'notes.\neffort: \nallo\n');
    await eventually(async () =>
      assert.ok((await labelsAt(document, rangeOf(document, 'allo').end)).includes('allowed-tools')),
    );
    assert.ok((await labelsAt(document, rangeOf(document, 'effort: ').end)).includes('xhigh'));
  });

  it('explains a key in SKILL.md', async () => {
    const document = await open(SKILL);
    await eventually(async () =>
      assert.match(await hoverAt(document, rangeOf(document, 'description').start), /Read by Claude Code/),
    );
  });

  it('completes, previews and links an import in CLAUDE.md', async () => {
    const document = await open('CLAUDE.md');
    const inside = rangeOf(document, '@docs/').end;
    await eventually(async () => assert.ok((await labelsAt(document, inside)).includes('style.md')));
    assert.match(await hoverAt(document, inside), /Indent with two spaces/);
    const links = await run('vscode.executeLinkProvider', document.uri);
    assert.deepEqual(
      links.map(({ target }) => target.path),
      [uriOf('docs/style.md').path],
    );
    const [definition] = await run('vscode.executeDefinitionProvider', document.uri, inside);
    assert.equal(definition.uri.path, uriOf('docs/style.md').path);
  });
});

describe('renaming', () => {
  it("a team's agent leaves no findings, and one undo restores it", async () => {
    const document = await open('team/team.yaml');
    const before = document.getText();
    // The command for this reorders file operations and text edits, which the editor's own rename does not.
    const provider = (await extension()).server.client.getFeature('textDocument/rename').getProvider(document);
    const { token } = new vscode.CancellationTokenSource();
    const edit = await provider.provideRenameEdits(document, rangeOf(document, 'agent:writer').end, 'author', token);
    assert.ok(await vscode.workspace.applyEdit(edit));
    assert.equal(document.getText(), before.replaceAll('writer', 'author'));
    assert.match(await textOf('team/agents/author/agent.yaml'), /name: author/);
    await eventually(async () => {
      const [target] = await run(
        'vscode.executeDefinitionProvider',
        document.uri,
        rangeOf(document, 'agents/author').end,
      );
      assert.equal(target.uri.path, uriOf('team/agents/author/agent.yaml').path);
      assert.deepEqual(seriousFindings(), []);
    });
    await vscode.window.showTextDocument(document);
    await run('undo');
    await eventually(async () => {
      assert.equal(document.getText(), before);
      assert.match(await textOf('team/agents/writer/agent.yaml'), /name: writer/);
      assert.equal(await exists('team/agents/author'), false);
      assert.deepEqual(seriousFindings(), []);
    });
  });

  it('a file repairs the imports of it', async () => {
    const edit = new vscode.WorkspaceEdit();
    edit.renameFile(uriOf('docs/style.md'), uriOf('docs/house style.md'));
    await vscode.workspace.applyEdit(edit);
    await eventually(async () => assert.match(await textOf('CLAUDE.md'), /@docs\/house\\ style\.md when/));
  });
});
