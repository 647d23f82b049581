import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';

export const SKILL = '.claude/skills/draft-notes/SKILL.md';
export const run = vscode.commands.executeCommand;
export const uriOf = (path) => vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, path);
export const extension = () => vscode.extensions.getExtension('agentwright.agentwright').activate();

/** Repeats a check until it stops throwing. */
export async function eventually(check) {
  const deadline = Date.now() + 30_000;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(100);
    }
  }
}

export async function open(path) {
  return (await vscode.window.showTextDocument(uriOf(path))).document;
}

export async function textOf(path) {
  return (await vscode.workspace.openTextDocument(uriOf(path))).getText();
}

export const exists = (path) =>
  vscode.workspace.fs.stat(uriOf(path)).then(
    () => true,
    () => false,
  );

export const writeOnDisk = (path, text) => vscode.workspace.fs.writeFile(uriOf(path), Buffer.from(text));

export function rangeOf(document, text) {
  const start = document.getText().indexOf(text);
  if (start < 0) throw new Error(`"${text}" is not in ${document.uri.path}`);
  return new vscode.Range(document.positionAt(start), document.positionAt(start + text.length));
}

export async function replace(document, text, replacement) {
  const edit = new vscode.WorkspaceEdit();
  edit.replace(document.uri, rangeOf(document, text), replacement);
  await vscode.workspace.applyEdit(edit);
}

export const findingsOf = (path) =>
  vscode.languages.getDiagnostics(uriOf(path)).filter(({ source }) => source === 'agentwright');
export const rulesIn = (path) => findingsOf(path).map(({ code }) => code.value);

/** The rules of all errors and warnings, outside the one file that starts with a fault. */
export function seriousFindings() {
  return vscode.languages
    .getDiagnostics()
    .filter(([uri]) => !uri.path.endsWith('/closed.md'))
    .flatMap(([uri, all]) =>
      all
        .filter((each) => each.source === 'agentwright' && each.severity <= vscode.DiagnosticSeverity.Warning)
        .map((each) => `${uri.path}: ${each.message}`),
    );
}

export async function actionsAt(document, range, kind) {
  return run('vscode.executeCodeActionProvider', document.uri, range, kind);
}

export async function labelsAt(document, position) {
  const { items } = await run('vscode.executeCompletionItemProvider', document.uri, position);
  return items.filter(({ kind }) => kind !== vscode.CompletionItemKind.Text).map(({ label }) => label.label ?? label);
}

export async function hoverAt(document, position) {
  const hovers = await run('vscode.executeHoverProvider', document.uri, position);
  return hovers.flatMap(({ contents }) => contents.map(({ value }) => value)).join('\n');
}

/** Puts the workspace back as it started, so that tests do not depend on their order. */
export async function reset(files) {
  for (const document of vscode.workspace.textDocuments.filter(({ isDirty }) => isDirty)) {
    await vscode.window.showTextDocument(document);
    await run('workbench.action.revertAndCloseActiveEditor');
  }
  await run('workbench.action.closeQuickOpen');
  await run('workbench.action.closeAllEditors');
  const prune = async (folder) => {
    for (const [name, type] of await vscode.workspace.fs.readDirectory(uriOf(folder))) {
      const path = folder + name;
      if (!Object.keys(files).some((each) => each === path || each.startsWith(`${path}/`))) {
        await vscode.workspace.fs.delete(uriOf(path), { recursive: true });
      } else if (type === vscode.FileType.Directory) await prune(`${path}/`);
    }
  };
  await prune('');
  for (const [path, text] of Object.entries(files)) {
    const now = (await exists(path)) && Buffer.from(await vscode.workspace.fs.readFile(uriOf(path))).toString();
    if (now !== text) await writeOnDisk(path, text);
  }
  await eventually(async () => {
    for (const { uri } of vscode.workspace.textDocuments) {
      const path = vscode.workspace.asRelativePath(uri);
      if (uri.scheme === 'file' && path in files && (await textOf(path)) !== files[path])
        throw new Error(`${path} is not reset yet`);
    }
  });
}
