import type { FormatPart } from '../../format';
import { frontmatterNotRead } from '../../shared/rules/frontmatter-not-read';
import { frontmatterCutShort } from './frontmatter-cut-short';
import { frontmatterDropped } from './frontmatter-dropped';
import { frontmatterRepaired } from './frontmatter-repaired';
import { frontmatterTextLost } from './frontmatter-text-lost';

export const frontmatter: FormatPart = {
  kinds: [],
  rules: [frontmatterCutShort, frontmatterDropped, frontmatterNotRead, frontmatterRepaired, frontmatterTextLost],
  assistants: [],
};
