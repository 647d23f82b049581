import { strictFrontmatter } from '../../syntax/dialects';
import type { Dialect } from '../../syntax/document';
import { parseRepairedYaml } from '../../syntax/yaml';
import type { TextEdit } from '../../text';
import { isValidYaml, quoting } from './yaml-repairs';

const KEY_LINE = /^([\w-]+:[ \t]*)([^\s|>].*)$/gm;
const GLOB_ITEM = /^([ \t]*- +)(\*.*)$/gm;

/** For runtimes that take a line such as `globs: *.ts` at its word, although it is not YAML. */
export const lenientFrontmatter: Dialect = (document) => {
  const strict = document.read(strictFrontmatter);
  const { range } = strict;
  if (!range || strict.problems[0]?.code !== 'syntax') return strict;
  const block = document.text.slice(range.start, range.end);
  const repairs = [...block.matchAll(KEY_LINE), ...block.matchAll(GLOB_ITEM)]
    .sort((a, b) => a.index - b.index)
    .flatMap(({ 0: line, 1: lead = '', 2: rest = '', index }): TextEdit[] => {
      return isValidYaml(line) ? [] : [quoting(range.start + index + lead.length, rest.trimEnd())];
    });
  return { ...strict, ...parseRepairedYaml(document.text, range, repairs) };
};
