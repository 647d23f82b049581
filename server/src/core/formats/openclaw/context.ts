import { ancestors, child, isInside } from '../../paths';
import type { AgentFile } from '../../project/agent-file';
import type { ContextRequest, RuntimeContext } from '../../project/context';
import type { Project } from '../../project/project';
import { nodeAt } from '../../syntax/tree';
import { listOf } from '../../words';
import { ContextBuilder } from '../shared/context';
import { isWorkspace, STATE_FOLDER } from './folders';
import { skillRootOf } from './skills/kinds';
import { namesIn, sectionOf, switchOf } from './skills/metadata';
import { skillRefusal } from './skills/refusal';
import { allowances, WORKSPACE_FILES } from './workspace/files';

/** Programs and variables are those of the gateway's machine, so only `os` is judged here. */
function otherSystem(file: AgentFile): string | undefined {
  const systems = namesIn(file.text, nodeAt(sectionOf(file)?.value, 'os')).map(({ name }) => name);
  const fits = systems.length === 0 || systems.includes(file.project.host.platform);
  return fits ? undefined : `it is offered only on ${listOf(systems, 'and')}`;
}

function addWorkspaceFiles(builder: ContextBuilder, workspace: string): void {
  const { project } = builder;
  for (const { path, limit } of allowances(project, workspace)) {
    if (limit === 0) builder.skip(path, 'the other workspace files leave no room');
    else builder.load(path, { text: builder.textOf(path)?.slice(0, limit) });
  }
  for (const [name, { onDemand, retired }] of Object.entries(WORKSPACE_FILES)) {
    const path = child(workspace, name);
    if (!project.files.isFile(path)) continue;
    if (onDemand) builder.defer(path, onDemand);
    if (retired) builder.skip(path, `it is retired; "openclaw doctor --fix" ${retired}`);
  }
  for (const { name } of project.files.list(child(workspace, 'memory'))) {
    if (name.endsWith('.md')) builder.defer(`${workspace}/memory/${name}`, 'when the agent searches its memory');
  }
}

/** OpenClaw has no start folder, so the workspace around the request stands in for the configured one. */
export function context(project: Project, request: ContextRequest): RuntimeContext {
  const builder = new ContextBuilder(project, 'openclaw', request);
  const around = ancestors(request.folder).filter((folder) => isInside(project.root, folder));
  const workspace = around.find((folder) => isWorkspace(folder, project)) ?? project.root;
  const { home } = project.host;
  const roots = [
    `${workspace}/skills`,
    `${workspace}/.agents/skills`,
    `${home}/.agents/skills`,
    `${home}/${STATE_FOLDER}/skills`,
  ];
  const rank = ({ path }: { path: string }): number => roots.indexOf(skillRootOf(path, project)?.folder ?? '');
  addWorkspaceFiles(builder, workspace);
  builder.list({
    title: 'Skills',
    symbol: 'skill',
    reason: 'when the model chooses the skill, if what it requires is installed',
    reaches: () => true,
    rank,
    refusal: (file) =>
      rank(file) < 0 ? "it lies in none of this workspace's skill roots" : (skillRefusal(file) ?? otherSystem(file)),
    hidden: (file) =>
      switchOf(file.node('disable-model-invocation')) ? 'only when the user calls the skill' : undefined,
  });
  return builder.build();
}
