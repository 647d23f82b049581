import type { Assistant, Refactoring } from '../../../../features/assistant';
import { child } from '../../../../paths';
import type { AgentFile } from '../../../../project/agent-file';
import { headings } from '../../../../syntax/markdown';
import { type Range, span, touches } from '../../../../text';
import { quote } from '../../../../words';
import { isImportable } from '../imports';
import { AGENTS_MD, IMPORTING_KINDS, MEMORY } from '../kinds';
import { importsOf, realFile } from '../targets';
import { extractImport, extractRule, extractSkill, moveToAgentsFile } from './extract';
import { inlineImport } from './inline';

function inlining(file: AgentFile, offset: number): Refactoring[] {
  const { project, path } = file;
  const found = importsOf(project, path).find(({ at, range }) => touches(span(at, range.end), offset));
  if (!found || found.target === path || !isImportable(found.target) || !project.mayShow(found.target)) return [];
  return [
    { title: `Inline ${project.display(found.target)}`, kind: 'inline', change: () => inlineImport(file, found) },
  ];
}

/** Not for `CLAUDE.local.md`: personal text must not land in a file that is committed. */
function extractions(file: AgentFile, offset: number): Refactoring[] {
  const { project, path, kind, place, data, text } = file;
  if ((kind.id !== MEMORY && kind.id !== AGENTS_MD) || (place.scope !== 'project' && place.scope !== 'user')) return [];
  const offered: Refactoring[] = [];
  const agentsFile = child(place.root, 'AGENTS.md');
  const canShare = place.scope === 'project' && realFile(project, agentsFile) !== realFile(project, path);
  const heading = headings(file.document, data.bodyStart).find(({ range }) => touches(range, offset));
  if (heading) {
    const name = quote(heading.title);
    offered.push(
      { title: `Extract ${name} into an imported file`, kind: 'extract', change: () => extractImport(file, heading) },
      { title: `Extract ${name} into a rule with paths`, kind: 'extract', change: () => extractRule(file, heading) },
      { title: `Extract ${name} into a skill`, kind: 'extract', change: () => extractSkill(file, heading) },
    );
    if (canShare)
      offered.push({
        title: `Move ${name} into AGENTS.md`,
        kind: 'move',
        change: () => moveToAgentsFile(file, heading.section),
      });
  }
  const body = span(data.bodyStart, text.length);
  const isOnFirstLine = !text.slice(body.start, offset).includes('\n') && text.slice(body.start).trim() !== '';
  if (canShare && isOnFirstLine && !importsOf(project, path).some(({ target }) => target === agentsFile)) {
    offered.push({
      title: 'Move all instructions into AGENTS.md',
      kind: 'move',
      change: () => moveToAgentsFile(file, body),
    });
  }
  return offered;
}

export const refactoringAssistant: Assistant = {
  kinds: IMPORTING_KINDS,
  refactorings: (file, { start }: Range) => [...inlining(file, start), ...extractions(file, start)],
};
