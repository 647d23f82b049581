import { strictFrontmatter } from '../../syntax/dialects';
import type { Dialect } from '../../syntax/document';
import { parseRepairedYaml, parseYaml } from '../../syntax/yaml';
import { span, type TextEdit } from '../../text';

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
      if (parseYaml(line, span(0, line.length)).problems.length === 0) return [];
      const start = range.start + index + lead.length;
      const value = rest.trimEnd();
      return [{ range: span(start, start + value.length), text: JSON.stringify(value) }];
    });
  return { ...strict, ...parseRepairedYaml(document.text, range, repairs) };
};
