// What the workspace holds: the Agents view, the runtimes on offer, and word that something has changed.
import { overview } from '../../core/features/overview';
import { runtimes } from '../../core/formats';
import { basename } from '../../core/paths';
import type { Project } from '../../core/project/project';
import type { ChangedNotification, Status } from '../protocol';
import type { Session } from '../session';
import { toUri } from '../translate';
import { answer, focusedIfAny } from './answer';

const CHANGED: ChangedNotification = 'agentwright/changed';
/** Typing in bursts is announced once. */
const QUIET_TIME = 100;

function hasAgentFiles(project: Project): boolean {
  return project.paths().some((path) => project.isReported(path));
}

function announceChanges(session: Session): void {
  const { service, connection } = session;
  let timer: NodeJS.Timeout | undefined;
  session.onIdle.push(() => {
    if (!session.options.hasCommands) return;
    clearTimeout(timer);
    timer = setTimeout(() => {
      const status: Status = { processId: process.pid, hasAgentFiles: service.projects.some(hasAgentFiles) };
      void connection.sendNotification(CHANGED, status);
    }, QUIET_TIME);
  });
}

export function answerOverview(session: Session): void {
  announceChanges(session);
  answer(session, 'agentwright/overview', () =>
    [...new Map(session.service.projects.filter(hasAgentFiles).map((project) => [project.root, project])).values()].map(
      (project) => ({
        name: basename(project.root),
        items: overview(project).map(({ path, ...item }) => ({ ...item, uri: toUri(path) })),
      }),
    ),
  );
  answer(session, 'agentwright/runtimes', (focus) => {
    const project = focusedIfAny(session, focus)?.project;
    return runtimes.map(({ id, name, context, converter, scaffolds = [] }) => ({
      id,
      name,
      isUsed: project?.provesUseOf(id) ?? false,
      hasContext: context !== undefined,
      isTarget: converter?.write !== undefined,
      scaffolds: scaffolds.map(({ kind }) => kind),
    }));
  });
}
