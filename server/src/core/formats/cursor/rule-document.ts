import { writeFrontmatterDocument } from '../../syntax/frontmatter';

export interface RuleKeys {
  description: string | undefined;
  globs: readonly string[];
  alwaysApply: boolean;
}

/** A `.mdc` file. Cursor documents `globs` as one unquoted line, which no YAML writer would produce. */
export function ruleDocument({ description, globs, alwaysApply }: RuleKeys, body: string): string {
  const document = writeFrontmatterDocument({ description: description?.replace(/\s+/g, ' '), alwaysApply }, body);
  if (globs.length === 0) return document;
  return document.replace(/^alwaysApply:/m, (key) => `globs: ${globs.join(', ')}\n${key}`);
}
