// Writing that several runtimes have in common.

import type {
  Field,
  Instructions,
  Item,
  McpServer,
  ScopedRule,
  Skill,
  Subagent,
  Template,
} from '../../../convert/model';
import type { Output } from '../../../convert/output';
import { nameFor } from '../../../convert/skills';
import { spellTemplate, spellTemplates, type VariableSyntax } from '../../../convert/templates';
import { render, type Spelling } from '../../../convert/text';
import { isInside } from '../../../paths';

/** Whether the item stays where it is because the target is its own runtime. */
export function staysOwn(out: Output, item: Item): boolean {
  return out.isSameRuntime && out.leftInPlace(item);
}

/** Whether the item lies in a hidden folder at the root, rather than in one that serves a subfolder. */
export function liesAtRoot(out: Output, { origin }: Item): boolean {
  return isInside(out.root, origin.path) && out.source.relative(origin.path).startsWith('.');
}

/** For instructions that stay where the target reads them but follows no import: `path` gets what they import. */
export function writeImports(
  out: Output,
  { body }: Pick<Instructions, 'body'>,
  path: string,
  spelling: Spelling = {},
): void {
  const imports = body.flatMap((part) =>
    typeof part !== 'string' && part.type === 'import' && part.body ? [part, '\n\n'] : [],
  );
  const text = render(out, imports, spelling, path).trim();
  if (text) out.section(path, text);
}

/** A rule that loads on request is a skill in all but name. */
export function ruleAsSkill(out: Output, rule: ScopedRule): Skill | undefined {
  if (!rule.onRequest || rule.globs) return undefined;
  out.take(rule.onRequest);
  out.lose('approximated', rule.onRequest, `${out.target.name} has no rules on request, so this one becomes a skill.`);
  const { name, origin, body } = rule;
  return { type: 'skill', name, origin, body, description: out.take(rule.description) ?? '', files: [] };
}

/** Takes a scope for a runtime whose globs cannot subtract. */
export function positiveGlobs(out: Output, field: Field<string[]> | undefined): string[] | undefined {
  const globs = out.take(field);
  if (globs?.some((glob) => glob.startsWith('!'))) {
    out.lose(
      'approximated',
      field,
      `${out.target.name} has no exceptions to a scope, so this also applies to those files.`,
    );
  }
  // A comma would end the glob, and a line break the key.
  return globs?.filter((glob) => !glob.startsWith('!')).map((glob) => glob.replace(/[,\r\n]/g, '?'));
}

/** The entry under `mcpServers`; undefined, and dropped, for a server that cannot be written as it is. */
export function spellServer(
  out: Output,
  server: McpServer,
  variables: VariableSyntax,
): Record<string, unknown> | undefined {
  const { transport, env, headers } = server;
  const spell = (value: Template): string => spellTemplate(out, value, variables);
  if (server.disabled) return out.drop('it is switched off');
  if (transport.type === 'ws') return out.drop('it has no WebSocket transport');
  if (transport.type !== 'stdio') {
    return { type: transport.type, url: spell(transport.url), headers: spellTemplates(out, headers, variables) };
  }
  const [command, args] = [spell(transport.command), transport.args.map(spell)];
  return { type: 'stdio', command, args, env: spellTemplates(out, env, variables) };
}

/** For runtimes that also take underscores: prompts call agents by name, so such a name stays. */
export function agentName(out: Output, item: Subagent): string {
  return /^[a-z0-9][a-z0-9_-]{0,63}$/.test(item.name) ? item.name : nameFor(out, item);
}
