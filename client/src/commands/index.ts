import * as vscode from 'vscode';
import type { Focus, LinkedText, RefactoringRequest } from '../../../server/src/lsp/protocol';
import type { Preview } from '../preview';
import type { Reports } from '../reports';
import type { Server } from '../server';
import { literal } from '../text';
import { ItemRow } from '../views/agents';
import type { PicturePanel } from '../views/picture';
import { convert } from './convert';
import { pickRuntime } from './pick-runtime';
import { KINDS, pickKind, scaffold } from './scaffold';
import { testToolCall } from './test-call';

interface Parts {
  server: Server;
  reports: Reports;
  preview: Preview;
  picture: PicturePanel;
}

/** A lens passes a string, a menu a URI, and the side bar its row. */
function uriOf(subject: unknown): string | undefined {
  if (subject instanceof ItemRow) return subject.item.uri;
  return subject instanceof vscode.Uri || typeof subject === 'string' ? subject.toString() : undefined;
}

async function pickFolder(): Promise<string | undefined> {
  const folders = vscode.workspace.workspaceFolders ?? [];
  if (folders.length === 0) throw new Error('Open a folder first.');
  const folder = folders.length === 1 ? folders[0] : await vscode.window.showWorkspaceFolderPick();
  if (!folder) throw new vscode.CancellationError();
  return folder.uri.toString();
}

function handlers({ server, reports, preview, picture }: Parts): Record<string, (...args: never[]) => unknown> {
  const focusOn = (subject: unknown): Focus => ({ ...server.focus, uri: uriOf(subject) ?? server.focus.uri });
  const report = async (title: string, load: () => Promise<LinkedText>): Promise<void> =>
    reports.show(title, await load(), vscode.ViewColumn.Beside, load);
  const create = async (kind: string | undefined): Promise<unknown> =>
    kind && scaffold(server, preview, kind, await pickFolder());
  return {
    convert: async (subject: unknown) => convert(server, preview, uriOf(subject) ?? (await pickFolder())),
    convertFile: (subject: unknown) => convert(server, preview, focusOn(subject).uri),
    new: async () => create(await pickKind()),
    ...Object.fromEntries(Object.keys(KINDS).map((kind) => [`new.${kind}`, () => create(kind)])),
    async rename({ item: { uri, name } }: ItemRow) {
      const newName = await vscode.window.showInputBox({ title: 'Rename', value: name });
      if (newName && newName !== name)
        await preview.show(await server.askWithProgress('Renaming', 'agentwright/planRename', { uri, name, newName }));
    },
    testToolCall: (subject: unknown) => testToolCall(server, focusOn(subject).uri),
    showEffectivePermissions(subject: unknown) {
      const focus = focusOn(subject);
      return report('Effective permissions.md', () => server.ask('agentwright/permissions', focus));
    },
    tidyPermissions: async (subject: unknown) =>
      preview.show(await server.askWithProgress('Tidying', 'agentwright/planTidy', focusOn(subject))),
    showEffectiveContext: () =>
      report('Effective context.md', () => server.ask('agentwright/contextText', server.focus)),
    showPortability(subject: unknown) {
      const focus = focusOn(subject);
      return report('Portability.md', () => server.ask('agentwright/portability', focus));
    },
    showPicture: () => picture.show(),
    async chooseRuntime() {
      const runtimes = await server.ask('agentwright/runtimes', server.focus);
      const runtime = await pickRuntime(
        runtimes.filter(({ hasContext }) => hasContext),
        'Show the context of',
      );
      if (runtime) server.chooseRuntime(runtime.id);
    },
    previewRefactoring: async (request: RefactoringRequest) =>
      preview.show(await server.ask('agentwright/planRefactoring', request)),
    applyPreview: () => preview.applyPending(),
    discardPreview: () => preview.discard(),
    async openWalkthrough() {
      const open = (): Thenable<unknown> =>
        vscode.commands.executeCommand('workbench.action.openWalkthrough', 'agentwright.agentwright#start');
      // The first time that a profile opens the welcome page, the editor shows its own walkthrough whatever was asked for.
      await open();
      await open();
    },
    showLog: () => server.log.show(),
    restartServer: () => (server.client.needsStart() ? server.client.start() : server.client.restart()),
  };
}

export function registerCommands(parts: Parts): vscode.Disposable[] {
  return Object.entries(handlers(parts)).map(([name, handler]) =>
    vscode.commands.registerCommand(`agentwright.${name}`, async (...args: never[]) => {
      try {
        return await handler(...args);
      } catch (error) {
        if (error instanceof vscode.CancellationError) return undefined;
        parts.server.log.error(error as Error);
        void vscode.window.showErrorMessage(literal((error as Error).message));
        return undefined;
      }
    }),
  );
}
