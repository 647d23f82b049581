import { replaceChange } from '../../../../change';
import { child, dirname } from '../../../../paths';
import type { AgentFile } from '../../../../project/agent-file';
import type { Fix, Rule } from '../../../../rules/rule';
import { entryOf } from '../../../../syntax/tree';
import { type CommittedSecret, committedSecrets } from '../../../shared/committed-secrets';
import { MCP_KINDS } from '../../mcp/servers';
import { moveEntry } from '../json-edits';

function fixesFor(file: AgentFile, { path, name, range }: CommittedSecret): Fix[] {
  if (MCP_KINDS.includes(file.kind.id)) {
    const server = path[path[0] === 'mcpServers' ? 1 : 0];
    const variable = path.at(-2) === 'env' ? name : `${server}_TOKEN`.replace(/\W/g, '_').toUpperCase();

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
    for (const each of committedSecrets(file)) {
      report({
        range: each.range,
        message: `This looks like ${each.what}, in a file that is shared with the repository. ${cureFor(file)}.`,
        fixes: fixesFor(file, each),
      });
    }
  },
};
