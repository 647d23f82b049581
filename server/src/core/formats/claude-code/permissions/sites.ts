// The places in a file where rules stand.
import type { PlacedRule, RuleSource } from '../../../permissions/policy';
import { parseRule, type RuleList } from '../../../permissions/rule';
import { toolEntries } from '../../../permissions/tool-list';
import type { AgentFile } from '../../../project/agent-file';
import { strictJson } from '../../../syntax/dialects';
import type { Document } from '../../../syntax/document';
import { type DataNode, isString, itemsOf, nodeAt, rangeInString, type StringNode } from '../../../syntax/tree';
import type { Range } from '../../../text';
import { startFolderOf, userFolder } from '../folders';
import { liveKeys } from '../frontmatter';
import { INVOCABLE_KINDS } from '../skills/kinds';
import { SUBAGENT_KINDS } from '../subagents/kinds';

export const SETTINGS_KIND = 'claude-code/settings';
/** The kinds in which a rule's content counts; a subagent's lists hold only names. */
export const RULE_KINDS: readonly string[] = [SETTINGS_KIND, ...INVOCABLE_KINDS];
export const LIST_KINDS: readonly string[] = [...RULE_KINDS, ...SUBAGENT_KINDS];
export const LISTS: readonly RuleList[] = ['deny', 'ask', 'allow'];

const INVOCABLE_KEYS: Record<string, RuleList> = {
  'allowed-tools': 'allow',
  'disallowed-tools': 'deny',
  disallowedTools: 'deny',
};
const SUBAGENT_KEYS: Record<string, RuleList> = { tools: 'allow', disallowedTools: 'deny' };

/** JSON has no comments, so people put headings into the lists. They match nothing, as they are meant to. */
export function isHeading(entry: string): boolean {
  return /^\s*(?:#|\/\/(?![\w.~*]\S*$)|==|--)/.test(entry);
}

export interface Site extends PlacedRule {
  /** The string that holds the rule, and where in its value the rule starts. */
  node: StringNode;
  from: number;
  /** The value of the key: a list, or the string itself. */
  holder: DataNode;
  /** Its place among the holder's items in a settings file. */
  index?: number;
}

export function isSubagent(file: AgentFile): boolean {
  return SUBAGENT_KINDS.includes(file.kind.id);
}

/** The frontmatter keys that hold tool lists. */
export function listKeys(file: AgentFile): Record<string, RuleList> {
  return isSubagent(file) ? SUBAGENT_KEYS : INVOCABLE_KEYS;
}

/** Parsed once for each version of a file, however many files ask. */
export function settingsSites(document: Document, source: RuleSource): Site[] {
  return document.once(`permission-rules:${source.path}:${source.scope}:${source.base}`, () => {
    const permissions = nodeAt(document.read(strictJson).root, 'permissions');
    return LISTS.flatMap((list) => {
      const holder = nodeAt(permissions, list) as DataNode;
      return itemsOf(holder).flatMap((node, index) => {
        if (!isString(node) || isHeading(node.value)) return [];
        const range = { start: node.start + 1, end: Math.max(node.start + 1, node.end - 1) };
        return { rule: parseRule(node.value, list), source, range, node, from: 0, holder, index };
      });
    });
  });
}

function readSites(file: AgentFile): Site[] {
  const { path, place, project } = file;
  if (file.kind.id === SETTINGS_KIND) {
    const scope = place.scope as RuleSource['scope'];
    return settingsSites(file.document, {
      path,
      scope,
      base: scope === 'user' ? userFolder(project.host) : place.root,
    });
  }
  if (!liveKeys(file)) return [];
  const source: RuleSource = { path, scope: 'frontmatter', base: startFolderOf(file) };
  return Object.entries(listKeys(file)).flatMap(([key, list]) => {
    const holder = file.node(key) as DataNode;
    return toolEntries(file.text, holder).map(({ text, range, node, from }) => ({
      rule: parseRule(text, list, 'frontmatter'),
      source,
      range,
      node,
      from,
      holder,
    }));
  });
}

export function sitesIn(file: AgentFile): Site[] {
  return file.derive(readSites);
}

/** Each rule as `LIST TEXT`, without a leading `./`. Call it through `file.derive`. */
export function textsByList(file: AgentFile): Set<string> {
  return new Set(sitesIn(file).map(({ rule }) => `${rule.list} ${rule.text.replace('(./', '(')}`));
}

/** Where a part of a rule's text is in the file. */
export function rangeInSite(text: string, site: Site, part: Range): Range {
  return rangeInString(text, site.node, site.from + part.start, site.from + part.end);
}
