import { span, textStart } from '../text';
import type { Dialect } from './document';
import { findFrontmatter, readBlock } from './frontmatter';
import { parseJson } from './json';
import { parseToml } from './toml';

export const strictJson: Dialect = ({ text }) => parseJson(text, { lenient: false });

export const jsonWithComments: Dialect = ({ text }) => parseJson(text, { lenient: true });

export const toml: Dialect = ({ text }) => parseToml(text);

export const yamlFile: Dialect = (document) => {
  const range = span(textStart(document.text), document.text.length);
  return { syntax: 'yaml', range, bodyStart: range.end, ...document.yaml(range) };
};

export const strictFrontmatter: Dialect = (document) => readBlock(document, findFrontmatter(document.text));

/** Markdown whose first lines are never data. */
export const plainText: Dialect = (document) => readBlock(document, undefined);
