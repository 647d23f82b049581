// The least that any server on our libraries does for a keystroke: it parses the frontmatter and looks at one key.
import { createConnection, TextDocumentSyncKind, TextDocuments } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { frontmatterOf } from './frontmatter.mjs';

const connection = createConnection(process.stdin, process.stdout);
const documents = new TextDocuments(TextDocument);
const start = { line: 0, character: 0 };

connection.onInitialize(() => ({ capabilities: { textDocumentSync: TextDocumentSyncKind.Incremental } }));
documents.onDidChangeContent(({ document }) => {
  const isSound = frontmatterOf(document.getText()).has('description');
  const diagnostics = isSound ? [] : [{ range: { start, end: start }, message: 'No description.' }];
  void connection.sendDiagnostics({ uri: document.uri, version: document.version, diagnostics });
});
documents.listen(connection);
connection.listen();
