import assert from 'node:assert/strict';
import { chmodSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { runAnswering } from './prompts';
import {
  actionsAt,
  eventually,
  exists,
  extension,
  open,
  rangeOf,
  replace,
  run,
  seriousFindings,
  textOf,
  uriOf,
  writeOnDisk,
} from './support';

const report = () =>
  eventually(() =>
    vscode.window.visibleTextEditors
      .find(({ document }) => document.uri.path === '/Planned changes.md')
      .document.getText(),
  );

async function refactor(path, text, title) {
  const document = await open(path);
  const { command } = await eventually(async () => {
    const action = (await actionsAt(document, rangeOf(document, text), 'refactor')).find((each) =>
      title.test(each.title),
    );
    assert.ok(action, `no refactoring matches ${title}`);
    return action;
  });
  const before = document.getText();
  await run(command.command, ...command.arguments);
  assert.match(await report(), /## Files/);
  assert.equal(document.getText(), before);
  await run('agentwright.applyPreview');
  await eventually(() => assert.deepEqual(seriousFindings(), []));
}

describe('a refactoring, after its preview,', () => {
  it('extracts a section into an import', async () => {
    await refactor('CLAUDE.md', '## Testing', /import/i);
    const [, path] = /@(\S*testing\.md)/.exec(await textOf('CLAUDE.md'));
    assert.match(await textOf(path), /Run the tests before each commit/);
  });

  it('extracts a section into a scoped rule', async () => {
    await refactor('CLAUDE.md', '## Testing', /rule/i);
    assert.match(await textOf('.claude/rules/testing.md'), /^---\npaths:.*Run the tests/s);
    assert.doesNotMatch(await textOf('CLAUDE.md'), /Run the tests/);
  });

  it('extracts a section into a skill, and one undo takes it back', async () => {
    await refactor('CLAUDE.md', '## Testing', /skill/i);
    assert.match(await textOf('.claude/skills/testing/SKILL.md'), /Run the tests/);
    await open('CLAUDE.md');
    await run('undo');
    await eventually(async () => assert.equal(await exists('.claude/skills/testing/SKILL.md'), false));
    assert.match(await textOf('CLAUDE.md'), /Run the tests/);
  });

  it('inlines an import', async () => {
    await refactor('CLAUDE.md', '@docs/style.md', /inline/i);
    assert.match(await textOf('CLAUDE.md'), /Indent with two spaces/);
  });

  it('moves instructions into AGENTS.md', async () => {
    await refactor('CLAUDE.md', '# Project', /AGENTS\.md/);
    assert.match(await textOf('CLAUDE.md'), /^@AGENTS\.md$/m);
    assert.match(await textOf('AGENTS.md'), /Run the tests/);
  });

  it('turns a command into a skill', async () => {
    await refactor('.claude/commands/ship.md', 'description', /skill/i);
    assert.match(await textOf('.claude/skills/ship/SKILL.md'), /Ship version \$ARGUMENTS/);
    assert.equal(await exists('.claude/commands/ship.md'), false);
  });
});

describe('permissions', () => {
  it('are tested as the user types, with a jump to the deciding rule', async () => {
    const { uri } = await open('.claude/settings.json');
    const command = await eventually(async () => {
      const lenses = await run('vscode.executeCodeLensProvider', uri);
      return lenses.find((lens) => /Test/.test(lens.command.title)).command;
    });
    await run('workbench.action.closeAllEditors');
    const pick = await run(command.command, ...command.arguments);
    pick.value = 'Bash(npm test && git push)';
    await eventually(() =>
      assert.deepEqual(
        pick.items.map(({ label }) => label.split(' ')[1]),
        ['allow', 'deny'],
      ),
    );
    assert.match(pick.title, /deny$/);
    await sleep(500);
    await run('workbench.action.quickOpenSelectNext');
    await run('workbench.action.acceptSelectedQuickOpenItem');
    await eventually(() => {
      const { document, selection } = vscode.window.activeTextEditor;
      assert.match(document.getText(selection), /Bash\(git push:\*\)/);
    });
  });

  it('are listed with their sources', async () => {
    await open('.claude/settings.json');
    await run('agentwright.showEffectivePermissions');
    assert.match(vscode.window.activeTextEditor.document.getText(), /Bash\(git push:\*\).*\.claude\/settings\.json:4/);
  });

  it('are tidied', async () => {
    const document = await open('.claude/settings.json');
    const before = document.getText();
    await replace(document, '"Bash(npm test:*)"', '"Bash(npm test:*)", "Bash(npm test unit)"');
    await run('agentwright.tidyPermissions', document.uri);
    await run('agentwright.applyPreview');
    assert.equal(document.getText(), before);
  });
});

describe('conversion from the palette', () => {
  it('shows the losses, withholds what would be wider, and writes only when applied', async () => {
    const [, widenings] = await runAnswering(['Codex', undefined], 'agentwright.convert');
    assert.ok(widenings.canPickMany && widenings.items.every(({ picked }) => !picked));
    assert.match(await report(), /## Withheld.*reviewer/s);
    assert.equal(await exists('AGENTS.md'), false);
    await run('agentwright.applyPreview');
    assert.match(await textOf('AGENTS.md'), /Indent with two spaces/);
    assert.equal(await exists('.agents/skills/draft-notes/SKILL.md'), true);
    assert.equal(await exists('.codex/agents/reviewer.toml'), false);
  });

  it("keeps a script's mode", async () => {
    await writeOnDisk('.claude/skills/draft-notes/run.sh', '#!/bin/sh\n');
    chmodSync(uriOf('.claude/skills/draft-notes/run.sh').fsPath, 0o755);
    await runAnswering(['Codex'], 'agentwright.convert', uriOf('.claude/skills/draft-notes'));
    await run('agentwright.applyPreview');
    assert.equal(statSync(uriOf('.agents/skills/draft-notes/run.sh').fsPath).mode & 0o777, 0o755);
  });
});

it('scaffolds a skill and leaves the cursor where the author writes next', async () => {
  const [, name] = await runAnswering(['Claude Code', 'triage', 'Sorts new reports.'], 'agentwright.new.skill');
  assert.match(await name.validateInput('Bad Name'), /lower-case/);
  assert.match(await name.validateInput('ship'), /is the name of the command/);
  const { document, selection } = vscode.window.activeTextEditor;
  assert.equal(document.uri.path, uriOf('.claude/skills/triage/SKILL.md').path);
  assert.match(document.getText(), /description: "?Sorts new reports\./);
  assert.match(document.getText(selection), /^TODO/);
  assert.deepEqual(seriousFindings(), []);
});

it('renames a skill from the side bar, with its references', async () => {
  const { agents } = await extension();
  const row = await eventually(async () => {
    const [runtime] = await agents.getChildren();
    return runtime.children.find(({ label }) => label === 'Skills').children[0];
  });
  await runAnswering(['write-notes'], 'agentwright.rename', row);
  await run('agentwright.applyPreview');
  assert.match(await textOf('.claude/skills/write-notes/SKILL.md'), /name: write-notes/);
  assert.match(await textOf('.claude/agents/reviewer.md'), /- write-notes/);
});
