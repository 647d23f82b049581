import { replaceChange } from '../../../../change';
import { gitignore } from '../../../../globs';
import { ancestors, child, dirname, isInside, relative } from '../../../../paths';
import type { AgentFile } from '../../../../project/agent-file';
import type { Fix, Rule } from '../../../../rules/rule';
import { type Secret, secretIn } from '../../../../secrets';
import {
  type DataNode,
  type DataPath,
  entriesOf,
  entryOf,
  isString,
  itemsOf,
  rangeInString,
  type StringNode,
} from '../../../../syntax/tree';
import { MCP_KINDS } from '../../mcp/servers';
import { moveEntry } from '../json-edits';

interface Found {
  path: DataPath;
  node: StringNode;
  /** The key of the value, or the flag before it in a list of arguments. */
  name: string;
  secret: Secret;
}

function findSecrets(node: DataNode | undefined, path: DataPath, name: string): Found[] {
  if (isString(node)) {
    const secret = secretIn(name, node.value);
    return secret ? [{ path, node, name, secret }] : [];
  }
  const inItems = itemsOf(node).flatMap((item, index, items) => {
    const before = items[index - 1];
    return findSecrets(
      item,
      [...path, index],
      isString(before) && /^--[\w-]+$/.test(before.value) ? before.value.slice(2) : '',
    );
  });
  return [...inItems, ...entriesOf(node).flatMap(({ key, value }) => findSecrets(value, [...path, key], key))];
}

function isIgnoredByGit({ path, project }: AgentFile): boolean {
  return ancestors(dirname(path))
    .filter((folder) => isInside(project.root, folder))
    .some((folder) => {
      const patterns = project.files.document(child(folder, '.gitignore'))?.text;
      return patterns !== undefined && gitignore(patterns).ignores(relative(folder, path));
    });
}

function fixesFor(file: AgentFile, { path, node, name, secret }: Found): Fix[] {
  if (MCP_KINDS.includes(file.kind.id)) {
    const server = path[path[0] === 'mcpServers' ? 1 : 0];
    const variable = path.at(-2) === 'env' ? name : `${server}_TOKEN`.replace(/\W/g, '_').toUpperCase();
    const range = rangeInString(file.text, node, secret.start, secret.end);
    const text = `\${${variable.replace(/\W/g, '_').replace(/^\d/, '_$&')}}`;
    return [{ title: `Replace with ${text}`, safe: false, change: replaceChange(file.path, range, text) }];
  }
  const env = file.node('env');
  const entry = path[0] === 'env' ? entryOf(env, name) : undefined;
  const local = child(dirname(file.path), 'settings.local.json');
  const change = entry && env?.type === 'map' && moveEntry(file, env, entry, ['env', name], local);
  return change ? [{ title: 'Move to settings.local.json', safe: false, change }] : [];
}

function cureFor(file: AgentFile): string {
  if (MCP_KINDS.includes(file.kind.id)) return 'Write ${NAME}, which Claude Code fills in from the environment';
  return file.place.scope === 'project'
    ? 'Claude Code also reads settings.local.json, which stays yours'
    : 'Read it from the environment';
}

export const literalSecret: Rule = {
  id: 'literal-secret',
  severity: 'warning',
  summary: 'A file that is meant to be shared holds a credential.',
  reason:
    'Project settings, `.mcp.json` and plugins go to everyone who has the repository. Approving a command for good ' +
    'can also save its token into a permission rule. If the file was ever pushed, replace the credential as well. ' +
    'Placeholders, variables, personal settings and files that git ignores are left alone.',
  evidence: { basis: 'documented', source: "Claude Code's documentation of which files a team shares" },
  kinds: ['claude-code/settings', 'claude-code/plugin-hooks', ...MCP_KINDS],
  holdsUnloaded: true,
  examples: {
    wrong: { '.claude/settings.json': '{ "env": { "TRACKER_TOKEN": "q7Rw2Zx9Lm4Tb8Vn3Kd6" } }\n' },
    right: { '.claude/settings.local.json': '{ "env": { "TRACKER_TOKEN": "q7Rw2Zx9Lm4Tb8Vn3Kd6" } }\n' },
  },
  check(file, report) {
    if (file.place.scope !== 'project' && file.place.scope !== 'plugin') return;
    const found = findSecrets(file.data.root, [], '');
    if (found.length === 0 || isIgnoredByGit(file)) return;
    for (const each of found) {
      report({
        range: rangeInString(file.text, each.node, each.secret.start, each.secret.end),
        message: `This looks like ${each.secret.what}, in a file that is shared with the repository. ${cureFor(file)}.`,
        fixes: fixesFor(file, each),
      });
    }
  },
};
