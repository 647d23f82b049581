import { editChange } from '../../../change';
import { dirname } from '../../../paths';
import type { Rule } from '../../../rules/rule';
import { isWellFormed } from '../../../rules/schema-faults';
import { replaceValue } from '../../../syntax/edits';
import { span } from '../../../text';
import { quote } from '../../../words';
import { skillFolderName } from '../../skill-places';
import { portableSkill, SPECIFIED } from './examples';

const MAX_NAME_LENGTH = 64;

/** The reference validator takes any letter or digit that lower-casing leaves as it is. */
function flawOf(name: string): string | undefined {
  if ([...name].length > MAX_NAME_LENGTH) return `be at most ${MAX_NAME_LENGTH} characters long`;
  if (name !== name.toLowerCase()) return 'be in lower case';
  if (!/^[a-z\d-]*$/.test(name) && /[^\p{L}\p{N}-]/u.test(name)) return 'hold only letters, digits and hyphens';
  return /^-|--|-$/.test(name) ? 'have only single hyphens, and none at either end' : undefined;
}

export const agentSkillsInvalidName: Rule = {
  id: 'agent-skills-invalid-name',
  severity: 'warning',
  summary: "A skill's name breaks the Agent Skills standard.",
  reason:
    'The name has up to 64 lower-case letters, digits and single hyphens, and equals the name of the folder. Validators ' +
    'refuse any other; most clients load the skill, but disagree on what to call it. ' +
    'It is a warning under `.agents/skills`, and information elsewhere.',
  evidence: SPECIFIED,
  kinds: ['agent-skills/skill', 'claude-code/skill'],
  warnsOnce: true,
  examples: { wrong: portableSkill('name: Release Notes'), right: portableSkill('name: notes') },
  check(file, report) {
    const isStandard = file.format.id === 'agent-skills';
    const node = isStandard || file.place.standing === 'own' ? file.node('name') : undefined;
    if (node?.type !== 'scalar' || node.value === null || node.value === '' || !isWellFormed(file)) return;
    const name = String(node.value).trim().normalize('NFKC');
    const folder = skillFolderName(file.path).normalize('NFKC');
    // A repository that is one skill can be checked out under any name.
    const isInstalled = dirname(file.path) !== file.project.root;
    const flaw =
      flawOf(name) ?? (name !== folder && isInstalled ? `equal the name of its folder, ${quote(folder)}` : undefined);
    if (!flaw) return;
    const change = editChange(file.path, replaceValue(file.text, node, folder, 'yaml'));
    report({
      range: span(node.start, node.end),
      severity: isStandard ? 'warning' : 'info',
      message: `${isStandard ? 'This breaks' : `${file.format.name} loads this, but it breaks`} the Agent Skills standard: the name must ${flaw}.`,
      fixes: flawOf(folder) || !isInstalled ? [] : [{ title: `Change to ${quote(folder)}`, safe: false, change }],
    });
  },
};
