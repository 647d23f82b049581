import { type Change, editChange, mergeChanges, moveChange } from '../../../change';
import { Refusal } from '../../../errors';
import type { Assistant } from '../../../features/assistant';
import { repairsForMoves } from '../../../features/move';
import { dirname, resolve, stem } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import { replaceValue, spell } from '../../../syntax/edits';
import { nodeAt } from '../../../syntax/tree';
import { lineBreakOf, span, textStart } from '../../../text';
import { isSkillFile, SKILL_FILE } from '../../skill-places';
import { claudeFrontmatter } from '../frontmatter';
import { pluginAround } from '../plugins/plugin';
import { firstBodyLine } from './entry';
import { placementOf } from './placement';

/** The slash command keeps its name and its behaviour. */
function toSkill(file: AgentFile): Change {
  const { project, path, text, place } = file;
  const top = placementOf(path, project)?.top ?? dirname(path);
  if (dirname(path) !== top)
    throw new Refusal('A command in a subfolder has ":" in its name, which a skill cannot keep. Move it up first.');
  const name = stem(path);
  const to = resolve(place.root, place.scope === 'plugin' ? 'skills' : '.claude/skills', name, SKILL_FILE);
  if (project.files.entry(dirname(to))) throw new Refusal(`${project.display(dirname(to))} exists already.`);
  const { root, range, state } = file.document.read(claudeFrontmatter);
  if (state === 'failed') throw new Refusal('Mend the frontmatter first: Claude Code cannot read it.');
  if (file.entry('paths'))
    throw new Refusal('"paths" does nothing on a command but would hide a skill. Remove it first.');
  const line = (key: string, value: string): string => `${key}: ${spell(value, 'yaml')}${lineBreakOf(text)}`;
  const oldName = nodeAt(root, 'name');
  const described = file.entry('description') ? '' : line('description', firstBodyLine(file).replace(/-{3,}/g, '—'));
  const added = (oldName ? '' : line('name', name)) + described;
  const header = range
    ? { range: span(range.start), text: added }
    : { range: span(textStart(text)), text: ['---', `${added}---`, '', ''].join(lineBreakOf(text)) };
  const edits = [header, ...(oldName ? [replaceValue(text, oldName, name, 'yaml')] : [])];
  // A manifest that lists the file as a command must not follow it.
  const repairs = repairsForMoves(project, [{ from: path, to }]).edits.filter(
    (edit) => !edit.path.includes('/.claude-plugin/'),
  );
  return mergeChanges(editChange(path, ...edits), { edits: repairs, operations: [] }, moveChange(path, to));
}

export const commandToSkill: Assistant = {
  kinds: ['claude-code/command'],
  refactorings(file) {
    const isListed = pluginAround(file.place.root, file.project)?.listed.some(({ path }) => path === file.path);
    if (isSkillFile(file.path) || isListed) return [];
    return [{ title: 'Turn this command into a skill', kind: 'move', change: () => toSkill(file) }];
  },
};
