// Keeps the service in step with open buffers, workspace folders and the disk.
import {
  DidChangeWatchedFilesNotification,
  type Disposable,
  type FileSystemWatcher,
  TextDocuments,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { basename, dirname, isInside } from '../../core/paths';
import { BOM } from '../../core/text';
import { startsWithBom } from '../../host/disk';
import type { Session } from '../session';
import { toPath, toUri } from '../translate';

const NEVER_READ = /\/(?:\.git|node_modules)\//;

function followBuffers(session: Session): void {
  const { service, publisher, connection } = session;
  const documents = new TextDocuments(TextDocument);
  /** Editors hide a byte-order mark, but some runtimes refuse a file that has one. */
  const withBom = new Set<string>();
  const noteBom = (path: string): void => {
    if (startsWithBom(path)) withBom.add(path);
    else withBom.delete(path);
  };
  const update = (document: TextDocument): void => {
    const [path, text] = [toPath(document.uri), document.getText()];
    service.setText(path, withBom.has(path) && !text.startsWith(BOM) ? BOM + text : text);
    publisher.publish(service.check(path), document);
    session.schedule();
  };
  const forFiles = (handle: (document: TextDocument) => void) => (event: { document: TextDocument }) => {
    if (event.document.uri.startsWith('file:')) handle(event.document);
  };
  documents.onDidOpen(forFiles(({ uri }) => noteBom(toPath(uri))));
  documents.onDidChangeContent(forFiles(update));
  documents.onDidSave(
    forFiles((document) => {
      noteBom(toPath(document.uri));
      // Not every editor watches files.
      service.changedOnDisk([toPath(document.uri)]);
      update(document);
    }),
  );
  documents.onDidClose(
    forFiles(({ uri }) => {
      withBom.delete(toPath(uri));
      service.setText(toPath(uri), undefined);
      session.schedule();
    }),
  );
  documents.listen(connection);
}

/** The workspace, and the places around it that exist: the user's folder, or what surrounds a lone file. */
function watchersFor({ service, host, capabilities }: Session, folders: readonly string[]): FileSystemWatcher[] {
  const canLeaveWorkspace = capabilities.workspace?.didChangeWatchedFiles?.relativePatternSupport;
  const tops = canLeaveWorkspace ? new Set(service.projects.flatMap((project) => project.tops())) : [];
  const outside = [...tops].filter((top) => !folders.some((folder) => isInside(folder, top)) && host.stat(top));
  return [
    { globPattern: '**/*' },
    ...outside.map((top) => ({
      globPattern:
        host.stat(top)?.type === 'folder'
          ? { baseUri: toUri(top), pattern: '**/*' }
          : { baseUri: toUri(dirname(top)), pattern: basename(top) },
    })),
  ];
}

function followDisk(session: Session): void {
  const { service, connection } = session;
  let watched = '';
  let registration: Promise<Disposable> | undefined;
  session.onIdle.push(() => {
    const roots = service.projects.map(({ root }) => root).join();
    if (roots === watched || !session.capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration) return;
    watched = roots;
    void registration?.then((previous) => previous.dispose());
    registration = connection.client.register(DidChangeWatchedFilesNotification.type, {
      watchers: watchersFor(session, service.folders),
    });
  });
  connection.onDidChangeWatchedFiles(({ changes }) => {
    const paths = changes.map(({ uri }) => toPath(uri)).filter((path) => !NEVER_READ.test(path));
    if (paths.length === 0) return;
    service.changedOnDisk(paths);
    session.schedule();
  });
}

export function followDocuments(session: Session): void {
  followBuffers(session);
  followDisk(session);
}
