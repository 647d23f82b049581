import { strictFrontmatter } from '../../syntax/dialects';
import type { Dialect } from '../../syntax/document';
import { parseRepairedYaml } from '../../syntax/yaml';
import { type Range, span, type TextEdit } from '../../text';

const OPEN_VALUE = /(?<=^[\w-]+:[ \t]+)(?:"(?:[^"\\]|\\[\s\S])*"|'(?:[^']|'')*'|\[[^[\]]*\]|\{[^{}]*\})/gm;

/** Copilot's parser lets a quoted or bracketed value go on in the first column, which YAML 1.2 forbids. */
function indentContinuations(text: string, block: Range): TextEdit[] {
  return [...text.slice(block.start, block.end).matchAll(OPEN_VALUE)].flatMap((value) =>
    [...value[0].matchAll(/\n/g)].map(({ index }) => ({
      range: span(block.start + value.index + index + 1),
      text: ' ',
    })),
  );
}

/** Skills, commands and agents: no value is repaired. */
export const copilotFrontmatter: Dialect = (document) => {
  const strict = document.read(strictFrontmatter);
  if (!strict.range || strict.problems[0]?.code !== 'syntax') return strict;
  const repairs = indentContinuations(document.text, strict.range);
  return repairs.length > 0 ? { ...strict, ...parseRepairedYaml(document.text, strict.range, repairs) } : strict;
};
