import type { KindWithTraits } from '../../shared/rules/traits';
import { claudeFrontmatter } from '../frontmatter';
import { namedByKeyOrFile } from '../skills/names';
import { placedAs } from '../skills/placement';

export const outputStyleKind: KindWithTraits = {
  id: 'claude-code/output-style',
  role: 'output-style',
  extensions: ['.md'],
  locate: placedAs('output-style'),
  dialect: claudeFrontmatter,
  schema: 'claude-code/output-style',
  onLostFrontmatter: { severity: 'warning', effect: 'Claude Code names the style after its file and loses its keys' },
  declarations: namedByKeyOrFile('output-style'),
};
