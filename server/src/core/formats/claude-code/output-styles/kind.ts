import type { FileKind } from '../../format';
import { claudeFrontmatter } from '../frontmatter';
import { namedByKeyOrFile } from '../skills/names';
import { placedAs } from '../skills/placement';

export const outputStyleKind: FileKind = {
  id: 'claude-code/output-style',
  role: 'output-style',
  extensions: ['.md'],
  locate: placedAs('output-style'),
  dialect: claudeFrontmatter,
  schema: 'claude-code/output-style',
  declarations: namedByKeyOrFile('output-style'),
};
