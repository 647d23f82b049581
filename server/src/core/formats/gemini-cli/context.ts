import { child, dirname, isInside } from '../../paths';
import type { ContextRequest, LoadedFile, RuntimeContext } from '../../project/context';
import type { Project } from '../../project/project';
import type { Definition } from '../../project/symbols';
import { stringsOf } from '../../syntax/tree';
import { ContextBuilder, folderChain, foldersTowardsFile } from '../shared/context';
import { refusalOf } from '../shared/refusal';
import { importBoundary, MAX_IMPORT_DEPTH, resolveImports } from './imports';
import { instructionNames, settingAt } from './settings';

function loadWithImports(
  context: ContextBuilder,
  path: string,
  boundary: string,
  details: Partial<LoadedFile>,
  depth = 0,
): void {
  if (!context.load(path, details)) return;
  for (const { target, range, fault } of resolveImports(context.project, path, boundary)) {
    if (fault === 'outside') context.skip(target, 'an import may not leave the project');
    else if (fault) continue;
    else if (depth >= MAX_IMPORT_DEPTH) context.skip(target, `imports go only ${MAX_IMPORT_DEPTH} levels deep`);
    else loadWithImports(context, target, boundary, { trigger: details.trigger, via: { path, range } }, depth + 1);
  }
}

function addInstructions(context: ContextBuilder): void {
  const { project, request } = context;
  const { home } = project.host;
  const names = instructionNames(project, request.folder);
  const loadIn = (folder: string, boundary: string, trigger: LoadedFile['trigger']): void => {
    for (const name of names) loadWithImports(context, project.absolute(name, folder), boundary, { trigger });
  };
  const boundary = importBoundary(project, { root: request.folder, scope: 'project' });
  const chain = folderChain(project, request.folder);
  loadIn(child(home, '.gemini'), importBoundary(project, { root: home, scope: 'user' }), 'start');
  for (const folder of chain) loadIn(folder, boundary, 'start');
  for (const folder of foldersTowardsFile(project, request)) loadIn(folder, boundary, 'file');
  for (const { path, place } of context.files('gemini-cli/instructions')) {
    if (place.scope !== 'user') context.defer(path, `when a tool reads a file in ${project.display(dirname(path))}`);
  }
  for (const path of chain.flatMap((folder) => ['AGENTS.md', 'CLAUDE.md'].map((name) => child(folder, name)))) {
    if (project.files.isFile(path)) context.skip(path, 'it is not named in context.fileName');
  }
}

/** The project's files beat the user's, and in each, `.agents` beats `.gemini`. */
function rank({ scope, path, root }: Definition): number {
  return (scope === 'user' ? 2 : 0) + (isInside(child(root, '.agents'), path) ? 0 : 1);
}

export function context(project: Project, request: ContextRequest): RuntimeContext {
  const builder = new ContextBuilder(project, 'gemini-cli', request);
  // Only the start folder's own `.gemini` counts. A request for a file stands for a session at the project's root.
  const common = { rank, refusal: refusalOf, reaches: ({ root }: Definition): boolean => root === request.folder };
  const disabled = stringsOf(settingAt(project, request.folder, 'skills', 'disabled')).map(({ value }) => value);
  addInstructions(builder);
  builder.list({
    ...common,
    title: 'Skills',
    symbol: 'skill',
    reason: 'when the model activates it',
    refusal: (file) =>
      disabled.includes(file.kind.declarations?.(file)[0]?.name ?? '')
        ? 'it is listed in skills.disabled'
        : refusalOf(file),
  });
  builder.list({ ...common, title: 'Subagents', symbol: 'subagent', reason: 'when the model starts this agent' });
  builder.list({ ...common, title: 'Commands', symbol: 'command', reason: '', hidden: () => 'only when you call it' });
  return builder.build();
}
