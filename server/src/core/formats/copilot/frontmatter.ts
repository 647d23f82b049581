import { strictFrontmatter } from '../../syntax/dialects';
import type { Dialect } from '../../syntax/document';
import { allowingUnindentedValues } from '../shared/unindented-values';

/** Skills, commands and agents: no value is repaired. */
export const copilotFrontmatter: Dialect = (document) =>
  allowingUnindentedValues(document.text, document.read(strictFrontmatter));
