import type { AgentFile } from '../../../project/agent-file';
import { type DataNode, entryOf, isString, type MapEntry, rangeInString, stringsOf } from '../../../syntax/tree';
import type { Range } from '../../../text';
import { skillDialect } from './dialect';

/** The section of `metadata` that OpenClaw reads, if it can read one. */
export function sectionOf(file: AgentFile): MapEntry | undefined {
  const { problems, unreadableMetadata } = file.document.read(skillDialect);
  if (problems.length > 0 || unreadableMetadata) return undefined;
  return ['openclaw', 'clawdbot']
    .map((key) => entryOf(file.node('metadata'), key))
    .find((entry) => entry && entry.value.type !== 'scalar');
}

/** The names of a list, or of a string with commas. */
export function namesIn(text: string, node: DataNode | undefined): { name: string; range: Range }[] {
  const pattern = isString(node) ? /[^,\s](?:[^,]*[^,\s])?/g : /\S(?:.*\S)?/g;
  return stringsOf(node).flatMap((item) =>
    [...item.value.matchAll(pattern)].map(({ 0: name, index }) => ({
      name,
      range: rangeInString(text, item, index, index + name.length),
    })),
  );
}

/** OpenClaw's reading of a switch; undefined when it falls back on the default. */
export function switchOf(node: DataNode | undefined): boolean | undefined {
  const word = node?.type === 'scalar' ? String(node.value).trim() : '';
  return /^(?:true|yes|on|1)$/i.test(word) || (/^(?:false|no|off|0)$/i.test(word) ? false : undefined);
}
