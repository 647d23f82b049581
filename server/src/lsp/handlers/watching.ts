import { DidChangeWatchedFilesNotification, type Disposable, type FileSystemWatcher } from 'vscode-languageserver';
import { basename, dirname, isInside } from '../../core/paths';
import { isWatchable } from '../../core/service';
import type { Session } from '../session';
import { toPath, toUri } from '../translate';
import type { Buffers } from './buffers';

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

export function followDisk(session: Session, buffers: Buffers): void {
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
    const paths = changes.map(({ uri }) => toPath(uri)).filter(isWatchable);
    if (paths.length > 0) buffers.changedOnDisk(paths);
  });
}
