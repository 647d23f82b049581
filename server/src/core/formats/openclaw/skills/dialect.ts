// OpenClaw reads strict YAML, repairs a few free-text lines, and reads `metadata` a second time as JSON5.
import { type Dialect, Document } from '../../../syntax/document';
import { findFrontmatter, readBlock } from '../../../syntax/frontmatter';
import { parseJson5 } from '../../../syntax/json5';
import { type Data, type DataNode, entryOf, isString, type MapEntry, valueOffsets } from '../../../syntax/tree';
import { parseRepairedYaml, type YamlResult } from '../../../syntax/yaml';
import { lineAround, type Range, span, type TextEdit } from '../../../text';

export interface SkillData extends Data {
  /** `metadata` as YAML has it, when OpenClaw's second reading fails and it is lost. */
  unreadableMetadata?: MapEntry;
}

const FREE_TEXT = /^(["']?)(description|summary|read_when)\1:[ \t]*(?=\S)/;

function repairLine(text: string, offset: number): TextEdit | undefined {
  const line = lineAround(text, offset);
  const source = text.slice(line.start, line.end).trimEnd();
  const [lead, , key] = FREE_TEXT.exec(source) ?? [];
  const value = source.slice(lead?.length);
  if (!lead || /^[|>][\d+-]{0,2}$/.test(value) || (key !== 'description' && !value.includes(': '))) return undefined;
  const range = span(line.start + lead.length, line.start + source.length);
  return { range, text: JSON.stringify(value.replace(/^(["'])(.*)\1$/, '$2')) };
}

function repaired(text: string, range: Range, strict: YamlResult): YamlResult {
  const repairs: TextEdit[] = [];
  let result = strict;
  for (;;) {
    const description = entryOf(result.root, 'description');
    // A value that YAML reads as nothing, such as `# Title`, is taken from the line as it stands.
    const isNull = description?.value.type === 'scalar' && description.value.value === null;
    const at = result.problems[0]?.range.start ?? (isNull ? description.keyRange.start : undefined);
    const repair = at === undefined ? undefined : repairLine(text, at);
    if (!repair || repair.range.start <= (repairs.at(-1)?.range.start ?? -1) || repairs.length === 3) return result;
    repairs.push(repair);
    result = parseRepairedYaml(text, range, repairs);
  }
}

/** Inside double quotes a string's own quotes are escaped, so its node covers only what lies between them. */
function relocate(node: DataNode, offsets: readonly number[], isEscaped: boolean): DataNode {
  const moved = ({ start, end }: Range): Range => span(offsets[start] as number, offsets[end] as number);
  const inner = (child: DataNode): DataNode => relocate(child, offsets, isEscaped);
  if (node.type === 'scalar') {
    const isQuoted = isEscaped && node.style === 'quoted';
    return isQuoted
      ? { ...node, ...moved(span(node.start + 1, node.end - 1)), style: 'plain' }
      : { ...node, ...moved(node) };
  }
  if (node.type === 'list') return { ...node, ...moved(node), items: node.items.map(inner) };
  const entries = node.entries.map(({ key, keyRange, value }) => ({
    key,
    keyRange: moved(keyRange),
    value: inner(value),
  }));
  return { ...node, ...moved(node), entries };
}

/** Undefined when the second reading fails. */
function readMetadata(text: string, { keyRange, value }: MapEntry): DataNode | undefined {
  if (isString(value)) {
    const { root, problems } = parseJson5(value.value, span(0, value.value.length));
    return root && problems.length === 0
      ? relocate(root, valueOffsets(text, value), text[value.start] === '"')
      : undefined;
  }
  const rest = span(keyRange.end + 1, lineAround(text, keyRange.start).end);
  const isOnKeyLine = text.startsWith('metadata:', keyRange.start) && text.slice(rest.start, rest.end).includes(':');
  if (!isOnKeyLine || value.type === 'scalar') return value;
  const { root, problems } = parseJson5(text, rest);
  return problems.length === 0 ? root : undefined;
}

export const skillDialect: Dialect<SkillData> = (document) => {
  // OpenClaw takes a lone carriage return for a line break.
  const text = document.text.replace(/\r(?!\n)/g, '\n');
  const strict = readBlock(text === document.text ? document : new Document(text), findFrontmatter(text));
  const data = strict.range ? { ...strict, ...repaired(text, strict.range, strict) } : strict;
  const metadata = entryOf(data.root, 'metadata');
  if (!metadata || data.root?.type !== 'map' || data.problems.length > 0) return data;
  const value = readMetadata(text, metadata);
  if (!value) return { ...data, unreadableMetadata: metadata };
  const entries = data.root.entries.map((entry) => (entry === metadata ? { ...entry, value } : entry));
  return { ...data, root: { ...data.root, entries } };
};
