import type { Assistant } from '../../../features/assistant';
import { completePath } from '../../../features/path-completion';
import type { AgentFile } from '../../../project/agent-file';
import type { PathReference } from '../../../project/symbols';
import { lineBefore } from '../../../text';
import { startFolderOf } from '../folders';
import { INVOCABLE_KINDS } from './kinds';
import { bundledPaths, folderOfVariable, mentions, namesFile, type WrittenPath } from './mentions';
import { forkAgent } from './named-things';

const TYPED_PATH = /(?:(?<=^|\s)@|(?=\$\{))(?:\$\{(\w+)\}\/)?([^\s`"'(){}$]*)$/;

function toReference({ range, target, base, variable }: WrittenPath): PathReference {
  return { type: 'path', range, target, base, baseMovesWithFile: variable === 'CLAUDE_SKILL_DIR', relation: 'link' };
}

function pathsIn(file: AgentFile): PathReference[] {
  const mentioned = file
    .derive(mentions)
    .filter((each) => !each.variable && (namesFile(each) || file.project.files.exists(each.target)));
  return [...mentioned, ...file.derive(bundledPaths)].map(toReference);
}

export const skillReferences: Assistant = {
  kinds: INVOCABLE_KINDS,
  references: (file) => [...forkAgent(file), ...pathsIn(file)],
  complete(file, offset) {
    if (offset < file.data.bodyStart) return [];
    const before = lineBefore(file.text, offset);
    const [, variable, typed] = TYPED_PATH.exec(before) ?? [];
    const base = variable ? folderOfVariable(file, variable) : startFolderOf(file);
    return typed === undefined || !base ? [] : completePath(file.project, { base, typed, offset });
  },
};
