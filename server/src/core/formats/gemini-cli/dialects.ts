import { jsonWithComments, strictJson, toml } from '../../syntax/dialects';
import type { Dialect } from '../../syntax/document';
import { findFrontmatter, readBlock } from '../../syntax/frontmatter';
import { entriesOf, type MapEntry, stringAt } from '../../syntax/tree';
import { type Range, span } from '../../text';
import { lenientFrontmatter } from '../shared/lenient-frontmatter';
import { unforgiving } from '../shared/unforgiving';

export const geminiToml: Dialect = (document) => unforgiving(document.text, document.read(toml));

/** Comments are allowed, trailing commas are not. */
export const settingsJson: Dialect = (document) => {
  const data = document.read(jsonWithComments);
  if (data.problems.length > 0 || !/,\s*[\]}/]/.test(document.text)) return unforgiving(document.text, data);
  const problems = document.read(strictJson).problems.filter(({ code }) => code !== 'comment');
  return unforgiving(document.text, { ...data, problems });
};

const KNOWN_KEY = /^([ \t]*)(name|description)[ \t]*:[ \t]*(.*)$/i;

/** The fallback reading: the last `name:` and `description:` lines, the latter with the lines that continue it. */
function entriesByLine(text: string, block: Range): MapEntry[] {
  const entries: MapEntry[] = [];
  let open: { entry: MapEntry; indent: number } | undefined;
  for (const { 0: line, index } of text.slice(block.start, block.end).matchAll(/^.*(?=\r?\n)/gm)) {
    const [start, end] = [block.start + index, block.start + index + line.trimEnd().length];
    const [, indent = '', key, written = ''] = KNOWN_KEY.exec(line.trimEnd()) ?? [];
    if (key) {
      const value = /^[>|][-+]?$/.test(written) ? '' : written.replace(/^(["'])(.*)\1$/, '$2');
      const style = value === written || value === '' ? 'plain' : 'quoted';
      const keyRange = span(start + indent.length, start + indent.length + key.length);
      const entry: MapEntry = {
        key: key.toLowerCase(),
        keyRange,
        value: { type: 'scalar', ...span(end - written.length, end), value, style },
      };
      entries.push(entry);
      open = entry.key === 'description' ? { entry, indent: indent.length } : undefined;
    } else if (
      open?.entry.value.type === 'scalar' &&
      /^\s*[^\s#]/.test(line) &&
      !(line.search(/\S/) <= open.indent && /^\s*[\w-]+\s*:/.test(line))
    ) {
      Object.assign(open.entry.value, { end, value: `${open.entry.value.value} ${line.trim()}`.trim() });
    } else open = undefined;
  }
  return entries;
}

/** A skill's frontmatter: YAML if that gives both keys as text, and otherwise line by line, which never fails. */
export const skillFrontmatter: Dialect = (document) => {
  const strict = readBlock(document, findFrontmatter(document.text));
  const hasBoth = ['name', 'description'].every((key) => stringAt(strict.root, key) !== undefined);
  if (
    !strict.range ||
    (hasBoth && strict.problems.length === 0) ||
    strict.problems.some(({ code }) => code === 'limit')
  )
    return strict;
  const entries = entriesByLine(document.text, strict.range);
  // Gemini CLI reads no other key, and rules say so of those that were meant to limit the skill.
  const others = entriesOf(document.read(lenientFrontmatter).root).filter(
    ({ key }) => !entries.some((each) => each.key === key),
  );
  return {
    ...strict,
    problems: [],
    root: { type: 'map', ...strict.range, entries: [...others, ...entries], inline: false },
  };
};
