import * as vscode from 'vscode';
import { addTo } from '../../../server/src/core/groups';
import type { FolderOverview } from '../../../server/src/lsp/protocol';
import type { Server } from '../server';
import { amount } from '../text';
import { Row, TreeView } from './tree';

type Item = FolderOverview['items'][number];

/** Longer groups start folded. */
const OPEN_UP_TO = 12;

const GROUPS: Record<Item['group'], [title: string, icon: string]> = {
  instructions: ['Instructions', 'book'],
  rule: ['Rules', 'law'],
  skill: ['Skills', 'lightbulb'],
  command: ['Commands', 'terminal'],
  subagent: ['Subagents', 'hubot'],
  'output-style': ['Output styles', 'paintcan'],
  settings: ['Settings', 'settings-gear'],
  hooks: ['Hooks', 'zap'],
  mcp: ['MCP servers', 'plug'],
  plugin: ['Plugins', 'extensions'],
  agent: ['Agents', 'hubot'],
  team: ['Teams', 'organization'],
  task: ['Tasks', 'play'],
  other: ['Other files', 'file'],
};

export class ItemRow extends Row {
  constructor(readonly item: Item) {
    super(item.name);
    const { state, reason, group, shownPath } = item;
    const isLost = state === 'shadowed' || state === 'never loaded';
    this.opens(item.uri);
    this.description = [state, isLost && reason].filter(Boolean).join(': ');
    this.tooltip = [shownPath, [state, reason].filter(Boolean).join(': ')].filter(Boolean).join('\n');
    this.iconPath = isLost
      ? new vscode.ThemeIcon('circle-slash', new vscode.ThemeColor('list.warningForeground'))
      : new vscode.ThemeIcon(GROUPS[group][1]);
    this.contextValue = [
      item.canRename && 'renamable',
      ['skill', 'subagent', 'command'].includes(group) && 'convertible',
    ]
      .filter(Boolean)
      .join(' ');
  }
}

function groupBy<Key>(items: readonly Item[], keyOf: (item: Item) => Key): [Key, Item[]][] {
  const groups = new Map<Key, Item[]>();
  for (const item of items) addTo(groups, keyOf(item), item);
  return [...groups];
}

function groupRows(items: readonly Item[]): Row[] {
  const order = Object.keys(GROUPS);
  return groupBy(items, ({ group }) => group)
    .sort(([a], [b]) => order.indexOf(a) - order.indexOf(b))
    .map(([group, members]) => {
      const rows = members.sort((a, b) => a.name.localeCompare(b.name)).map((item) => new ItemRow(item));
      return Object.assign(new Row(GROUPS[group][0], rows, rows.length <= OPEN_UP_TO), {
        description: amount(rows.length),
      });
    });
}

/** One row for each runtime and scope, which saves a level in a narrow side bar. */
function runtimeRows(items: readonly Item[]): Row[] {
  return groupBy(items, ({ runtime, scope }) => `${runtime}\n${scope}`).map(([key, members], index) => {
    const [runtime = '', scope] = key.split('\n');
    return Object.assign(new Row(runtime, groupRows(members), index === 0), { description: scope });
  });
}

export class AgentsView extends TreeView {
  constructor(server: Server) {
    super('agentwright.agents', server);
  }

  protected async load(): Promise<Row[]> {
    const folders = (await this.server.ask('agentwright/overview', {})).filter(({ items }) => items.length > 0);
    if (folders.length > 1) return folders.map(({ name, items }) => new Row(name, runtimeRows(items), true));
    return runtimeRows(folders[0]?.items ?? []);
  }
}
