import type { Assistant, Inlay } from '../../../features/assistant';
import { relative } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import type { Project } from '../../../project/project';
import { Walker } from '../../../project/walk';
import { count } from '../../../words';
import { RULE } from './kinds';
import { pathPatterns, scopeMatcher } from './path-patterns';

const MAX_ENTRIES = 10_000;
const MAX_PATTERNS = 30;

interface Sample {
  paths: string[];
  isComplete: boolean;
}

/** The files below a folder, outside those that git ignores, up to a limit. */
function sampleOf(project: Project, root: string): Sample {
  return project.memo.get(`file-sample:${root}`, () => {
    const paths: string[] = [];
    let entries = 0;
    for (const { type, path } of new Walker(project.host, project.files, project.formats).walk(root)) {
      if (++entries > MAX_ENTRIES) return { paths, isComplete: false };
      if (type === 'file') paths.push(relative(root, path));
      // The walker's own reads are not tracked, and the sample must follow files that come and go.
      else project.files.list(path);
    }
    return { paths, isComplete: true };
  });
}

function matchCount(project: Project, root: string, globs: string[]): number {
  const compute = (): number => sampleOf(project, root).paths.filter(scopeMatcher(globs)).length;
  return project.memo.get(`match-count:${root}:${JSON.stringify(globs)}`, compute);
}

function inlays({ project, place, document }: AgentFile): Inlay[] {
  const root = place.scope === 'project' ? place.root : project.root;
  const patterns = document.read(pathPatterns).slice(0, MAX_PATTERNS);
  const upTo = (end: number): number =>
    matchCount(
      project,
      root,
      patterns.slice(0, end).flatMap(({ globs }) => globs),
    );
  return patterns.map(({ written, globs, range, node, index }, position) => {
    const subtracts = written.startsWith('!');
    const files = count(subtracts ? upTo(position) - upTo(position + 1) : matchCount(project, root, globs), 'file');
    const { isComplete } = sampleOf(project, root);
    const endsString = index + written.length === node.value.length && node.style === 'quoted';
    return {
      offset: endsString ? node.end : range.end,
      label: `${subtracts ? 'leaves out ' : ''}${isComplete ? '' : 'at least '}${files}`,
      tooltip: isComplete
        ? 'Folders that git ignores are not counted.'
        : `Counted among the first ${count(MAX_ENTRIES, 'path')}.`,
    };
  });
}

export const pathsAssistant: Assistant = { kinds: [RULE, 'claude-code/skill'], inlays };
