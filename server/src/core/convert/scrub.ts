// Takes literal credentials out of items as they enter the model, so that no writer can copy one.
import { basename } from '../paths';
import type { Project } from '../project/project';
import { isSecretName, secretIn, secretsIn, withoutSecrets } from '../secrets';
import { type Range, span } from '../text';
import { describe, isGuard } from './losses';
import type { Field, Hook, Item, McpServer, Origin, Template, ToolUse } from './model';
import type { Source } from './source';

function variableName(...words: string[]): string {
  return words
    .join('_')
    .replace(/\W+/g, '_')
    .replace(/_+/g, '_')
    .replace(/^(?=\d)|^_/, 'MCP_')
    .toUpperCase();
}

/** A check may stay silent when in doubt; a copy may not, so under a secret's name any single word counts. */
function secretsOf(key: string, value: string): Range[] {
  const inText = secretsIn(value);
  if (inText.length > 0) return inText;
  const word = isSecretName(key)
    ? /^(?:(?:Bearer|Basic|token) )?(?![-~./]|(?:Bearer|Basic|token|true|false)$)([^\s$]{4,})$/i.exec(value)?.[1]
    : undefined;
  const found = secretIn(key, value) ?? (word && span(value.length - word.length, value.length));
  return found ? [found] : [];
}

function scrubServer(server: McpServer, source: Source): McpServer {
  const used = new Set<string>();
  const scrub = (template: Template, key: string, wanted: string, origin: Origin): Template =>
    template.flatMap((part): Template => {
      const report = (variable: string): void =>
        source.lose(
          'approximated',
          origin,
          `A credential of ${describe(server)} is not copied. Set the variable ${variable} to it.`,
        );
      if (typeof part !== 'string') {
        if (part.fallback === undefined || secretsOf(key, part.fallback).length === 0) return [part];
        report(part.variable);
        return [{ variable: part.variable }];
      }
      const parts: Template = [];
      let copied = 0;
      for (const { start, end } of template.length === 1 ? secretsOf(key, part) : secretsIn(part)) {
        const variable = used.has(wanted) ? `${wanted}_${used.size + 1}` : wanted;
        used.add(variable);
        report(variable);
        parts.push(part.slice(copied, start), { variable });
        copied = end;
      }
      return [...parts, part.slice(copied)].filter((each) => each !== '');
    });
  const scrubAll = (
    field: Field<Record<string, Template>> | undefined,
    nameOf: (key: string) => string,
  ): typeof field =>
    field?.with(
      Object.fromEntries(
        Object.entries(field.value).map(([key, value]) => [key, scrub(value, key, nameOf(key), field.origin)]),
      ),
    );

  const { transport, name, origin } = server;
  const token = variableName(name, 'token');
  const env = scrubAll(server.env, (key) => (/^\w+$/.test(key) ? key : variableName(key)));
  const headers = scrubAll(server.headers, (key) =>
    /^authorization$/i.test(key) ? token : variableName(name, key.replace(/^x-/i, '')),
  );
  if (transport.type !== 'stdio')
    return { ...server, env, headers, transport: { ...transport, url: scrub(transport.url, '', token, origin) } };
  const args = transport.args.map((arg, index) => {
    const flag = transport.args[index - 1]?.[0];
    return scrub(arg, typeof flag === 'string' && /^--[\w-]+$/.test(flag) ? flag : '', token, origin);
  });
  return {
    ...server,
    env,
    headers,
    transport: { ...transport, command: scrub(transport.command, '', token, origin), args },
  };
}

function scrubHook(hook: Hook, source: Source): Hook {
  let found = 0;
  const command = hook.command.map((part) => {
    if (typeof part !== 'string') return part;
    return secretsIn(part).reduceRight((text, { start, end }) => {
      const variable = found++ === 0 ? 'HOOK_TOKEN' : `HOOK_TOKEN_${found}`;
      source.lose(
        'approximated',
        hook.origin,
        `A credential in this hook is not copied. Set the variable ${variable} to it.`,
      );
      // The shell expands nothing between single quotes.
      const isQuoted = text.slice(0, start).split("'").length % 2 === 0;
      return text.slice(0, start) + (isQuoted ? `'"\${${variable}}"'` : `\${${variable}}`) + text.slice(end);
    }, part);
  });
  return { ...hook, name: withoutSecrets(hook.name), command };
}

function spellsSecret({ pattern }: ToolUse): boolean {
  return pattern?.type === 'command' && secretsIn(pattern.text).length > 0;
}

/** Undefined for a permission that spells out a credential, since a rule has no variables. */
export function scrubbed(item: Item, source: Source): Item | undefined {
  if (item.type === 'mcp-server') return scrubServer(item, source);
  if (item.type === 'hook') return scrubHook(item, source);
  if (item.type === 'permission' && spellsSecret(item)) {
    source.lose(
      isGuard(item) ? 'unenforced' : 'dropped',
      item.origin,
      'This rule holds a credential, so it is not copied.',
    );
    return undefined;
  }
  if (!('hooks' in item || 'mcpServers' in item)) return item;
  const hooks = item.hooks?.with(item.hooks.value.map((hook) => scrubHook(hook, source)));
  if (item.type !== 'subagent') return { ...item, hooks };
  return {
    ...item,
    hooks,
    mcpServers: item.mcpServers?.with(item.mcpServers.value.map((server) => scrubServer(server, source))),
  };
}

/** Whether a bundled file is a store of credentials, as a skill's `.env` or key file can be. */
export function holdsSecrets(project: Project, path: string): boolean {
  if (!/^\.(?:env|npmrc|netrc)|\.(?:env|pem|key)$|^id_|credential|secret/i.test(basename(path))) return false;
  return secretsIn(project.files.document(path)?.text ?? '').length > 0;
}
