import { child, dirname, isInside } from '../../paths';
import type { AgentFile } from '../../project/agent-file';
import type { ContextRequest, RuntimeContext } from '../../project/context';
import type { Project } from '../../project/project';
import { plainValue, stringAt } from '../../syntax/tree';
import { count } from '../../words';
import { ContextBuilder, folderChain } from '../shared/context';
import { refusalOf } from '../shared/refusal';
import { fallbackNames, INSTRUCTIONS, instructionBudget, instructionFilesIn, isUntrusted, settingAt } from './settings';
import { isManual } from './skill-policy';

const MAX_DESCRIPTION = 1024;

export interface InstructionShare {
  path: string;
  hidden: string[];
  /** The start of its text that fits the budget. */
  kept: string;
  isCut: boolean;
}

/** The project's instruction files for a session in the folder, each with what is left of the one budget. */
export function instructionShares(project: Project, folder: string): InstructionShare[] {
  const fallbacks = fallbackNames(project, folder);
  let left = instructionBudget(project, folder);
  return folderChain(project, folder).flatMap((each) => {
    const [path, ...hidden] = instructionFilesIn(project, each, fallbacks);
    if (!path) return [];
    const text = project.files.document(path)?.text ?? '';
    const { read, written } = new TextEncoder().encodeInto(
      text,
      new Uint8Array(Math.max(0, Math.min(left, text.length * 3))),
    );
    left = read < text.length ? 0 : left - written;
    return [{ path, hidden, kept: text.slice(0, read), isCut: read < text.length }];
  });
}

function addInstructions(context: ContextBuilder): void {
  const { project, request } = context;
  const hide = (path: string, winner: string): void =>
    context.skip(path, `${project.display(winner)} hides it`, winner);
  const [user, ...behindUser] = instructionFilesIn(project, child(project.host.home, '.codex'), []);
  if (user) context.load(user);
  for (const path of behindUser) hide(path, user as string);
  const budget = count(instructionBudget(project, request.folder), 'byte');
  for (const { path, hidden, kept, isCut } of instructionShares(project, request.folder)) {
    if (isUntrusted(project, request.folder)) context.skip(path, 'your settings mark this project as untrusted');
    else if (isCut && kept === '') context.skip(path, `the files before it use up the budget of ${budget}`);
    else context.load(path, isCut ? { text: kept } : {});
    for (const each of hidden) hide(each, path);
  }
  for (const { path, place } of context.files('codex/instructions')) {
    if (place.scope !== 'user')
      context.skip(path, `it loads only when Codex starts in or below ${project.display(dirname(path))}`);
  }
  for (const folder of folderChain(project, request.folder)) {
    const path = child(folder, 'CLAUDE.md');
    const isLinked = project.files.realPath(child(folder, INSTRUCTIONS)) === project.files.realPath(path);
    if (project.files.isFile(path) && !isLinked)
      context.skip(path, 'it is not named in project_doc_fallback_filenames');
  }
}

export function context(project: Project, request: ContextRequest): RuntimeContext {
  const builder = new ContextBuilder(project, 'codex', request);
  const showsDescriptions =
    plainValue(settingAt(project, request.folder, 'features', 'omit_skill_descriptions')) === false;
  const description = (file: AgentFile): string =>
    (stringAt(file.data.root, 'description') ?? '').slice(0, MAX_DESCRIPTION);
  const reaches = ({ root }: { root: string }): boolean => isInside(root, request.folder);
  addInstructions(builder);
  builder.list({
    title: 'Skills',
    symbol: 'skill',
    reason: 'when the model opens it, or you write its $name',
    reaches,
    refusal: refusalOf,
    hidden: (file) => (isManual(file) ? 'only when you write its $name' : undefined),
    text: (file, name) =>
      `- ${name}: ${showsDescriptions ? `${description(file)} ` : ''}(file: ${project.display(file.path)})`,
  });
  builder.list({
    title: 'Subagents',
    symbol: 'subagent',
    reason: 'when the model starts this agent',
    reaches,
    refusal: refusalOf,
    rank: ({ root, scope }) => (scope === 'user' ? 0 : -root.length),
    text: (file, name) => `${name}: ${stringAt(file.node('agents', name) ?? file.data.root, 'description') ?? ''}`,
  });
  return builder.build();
}
