import type { Data } from '../../syntax/tree';
import { parseRepairedYaml } from '../../syntax/yaml';
import { type Range, span, type TextEdit } from '../../text';

const OPEN_VALUE = /(?=["'[{])(?<=^[\w-]+:[ \t]+)(?:"(?:[^"\\]|\\[\s\S])*"|'(?:[^']|'')*'|\[[^[\]]*\]|\{[^{}]*\})/gm;

function indentContinuations(text: string, block: Range): TextEdit[] {
  return [...text.slice(block.start, block.end).matchAll(OPEN_VALUE)].flatMap((value) =>
    [...value[0].matchAll(/\n/g)].map(({ index }) => ({
      range: span(block.start + value.index + index + 1),
      text: ' ',
    })),
  );
}

/** Some parsers let a quoted or bracketed value go on in the first column, which YAML 1.2 forbids. */
export function allowingUnindentedValues(text: string, strict: Data): Data {
  if (!strict.range || strict.problems[0]?.code !== 'syntax') return strict;
  const repairs = indentContinuations(text, strict.range);
  return repairs.length > 0 ? { ...strict, ...parseRepairedYaml(text, strict.range, repairs) } : strict;
}
