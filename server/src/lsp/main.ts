import { setFlagsFromString } from 'node:v8';
import {
  CodeActionKind,
  createConnection,
  type MessageReader,
  type ServerCapabilities,
  TextDocumentSyncKind,
} from 'vscode-languageserver/node';
import { version } from '../../../package.json';
import { APPLY_FIX, answerActions, FIX_ALL } from './handlers/actions';
import { Buffers } from './handlers/buffers';
import { answerEditing, TOKEN_TYPES } from './handlers/editing';
import { answerNavigation } from './handlers/navigation';
import { followDisk } from './handlers/watching';
import { WholeMessageWriter } from './message-writer';
import { answerContext } from './requests/context';
import { answerOverview } from './requests/overview';
import { answerPermissions } from './requests/permissions';
import { Planner } from './requests/planner';
import { answerPlans } from './requests/plans';
import { answerPortability } from './requests/portability';
import { Session } from './session';
import { toPath } from './translate';

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  completionProvider: { triggerCharacters: ['@', '/', '$', '(', '"', ':', '{'] },
  hoverProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  documentLinkProvider: {},
  documentSymbolProvider: { label: 'Agentwright' },
  workspaceSymbolProvider: true,
  renameProvider: { prepareProvider: true },
  codeActionProvider: {
    codeActionKinds: [CodeActionKind.QuickFix, CodeActionKind.Refactor, FIX_ALL],
    resolveProvider: true,
  },
  executeCommandProvider: { commands: [APPLY_FIX] },
  codeLensProvider: {},
  inlayHintProvider: true,
  semanticTokensProvider: { legend: { tokenTypes: TOKEN_TYPES, tokenModifiers: [] }, full: true },
  workspace: {
    workspaceFolders: { supported: true, changeNotifications: true },
    fileOperations: { willRename: { filters: [{ scheme: 'file', pattern: { glob: '**' } }] } },
  },
};

// By default V8 lets garbage grow to several times the live heap, which suits a batch job but not a resident server.
setFlagsFromString('--heap-growing-percent=50');
setFlagsFromString('--semi-space-growth-factor=1');

// Given the stream itself, the library also ends the process when the editor goes; its types only lack this pairing.
const connection = createConnection(process.stdin as unknown as MessageReader, new WholeMessageWriter(process.stdout));
const session = new Session(connection);

function pathsOf(folders: readonly { uri: string }[]): string[] {
  return folders.filter(({ uri }) => uri.startsWith('file:')).map(({ uri }) => toPath(uri));
}

connection.onInitialize(({ capabilities, initializationOptions, workspaceFolders, rootUri }) => {
  session.capabilities = capabilities;
  session.options = initializationOptions ?? {};
  for (const root of pathsOf(workspaceFolders ?? (rootUri ? [{ uri: rootUri }] : []))) session.service.addFolder(root);
  return { capabilities: CAPABILITIES, serverInfo: { name: 'Agentwright', version } };
});

connection.onInitialized(() => {
  session.schedule();
  if (!session.capabilities.workspace?.workspaceFolders) return;
  connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
    for (const root of pathsOf(removed)) session.service.removeFolder(root);
    for (const root of pathsOf(added)) session.service.addFolder(root);
    session.schedule();
  });
});

followDisk(session, new Buffers(session));
answerEditing(session);
answerNavigation(session);
answerActions(session);
answerOverview(session);
answerContext(session);
const planner = new Planner(session);
answerPlans(session, planner);
answerPermissions(session, planner);
answerPortability(session);
connection.listen();
process.stdin.on('data', () => (session.hasIncoming = true));
