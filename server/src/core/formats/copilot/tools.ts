import type { AgentFile } from '../../project/agent-file';
import { resolveRef } from '../../schema/schema';
import { rangeInString, stringsOf } from '../../syntax/tree';
import type { Range } from '../../text';

export interface ListedTool {
  name: string;
  range: Range;
}

const ENTRY = /(?:\([^()]*\)|[^,\s])(?:\([^()]*\)|[^,])*/g;

/** The entries of `tools`, a list or a text with commas. */
export function listedTools(file: AgentFile): ListedTool[] {
  return stringsOf(file.node('tools')).flatMap((node) =>
    [...node.value.matchAll(ENTRY)].map((match) => {
      const name = match[0].trimEnd();
      return { name, range: rangeInString(file.text, node, match.index, match.index + name.length) };
    }),
  );
}

/** The names that the CLI knows; it ignores letter case. */
export function cliTools(): string[] {
  const { examples = [] } = resolveRef('copilot/tools#');
  return [...examples, ...(resolveRef('copilot/tools#/definitions/aliases').enum ?? [])] as string[];
}

export function editorTools(): string[] {
  return resolveRef('copilot/tools#/definitions/editorTools').enum as string[];
}

export function describeTool(name: string): string | undefined {
  const { examples = [], enumDescriptions = [] } = resolveRef('copilot/tools#');
  return enumDescriptions[examples.indexOf(name.toLowerCase())];
}
