import type { CancellationToken } from 'vscode-languageserver';
import { Refusal } from '../../core/errors';
import type { Project } from '../../core/project/project';
import type { Focus, Requests } from '../protocol';
import type { Session } from '../session';
import { toPath } from '../translate';

/** Answers one of our own requests, once every file is indexed. */
export function answer<Method extends keyof Requests>(
  session: Session,
  method: Method,
  handle: (params: Requests[Method][0]) => Requests[Method][1],
): void {
  session.connection.onRequest(
    method,
    (params: Requests[Method][0], token: CancellationToken): Promise<unknown> =>
      session.whenIndexed(token, () => handle(params)),
  );
}

export interface Focused {
  project: Project;
  /** The project's root when nothing in it is in hand. */
  path: string;
}

export function focusedIfAny({ service }: Session, { uri }: Focus): Focused | undefined {
  const path = uri?.startsWith('file:') ? toPath(uri) : undefined;
  const own = path === undefined ? undefined : service.projectFor(path);
  if (own && path) return { project: own, path };
  const first = service.projects[0];
  return first && { project: first, path: first.root };
}

export function focused(session: Session, focus: Focus): Focused {
  const found = focusedIfAny(session, focus);
  if (!found) throw new Refusal('Open a folder or an agent file first.');
  return found;
}
