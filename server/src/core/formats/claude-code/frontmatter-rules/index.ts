import type { FormatPart } from '../../format';
import { frontmatterCutShort } from './frontmatter-cut-short';
import { frontmatterDropped } from './frontmatter-dropped';
import { frontmatterNotRead } from './frontmatter-not-read';
import { frontmatterRepaired } from './frontmatter-repaired';
import { frontmatterTextLost } from './frontmatter-text-lost';

export const frontmatter: FormatPart = {
  kinds: [],
  rules: [frontmatterCutShort, frontmatterDropped, frontmatterNotRead, frontmatterRepaired, frontmatterTextLost],
  assistants: [],
};
