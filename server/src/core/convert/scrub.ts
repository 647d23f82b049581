// Takes literal credentials out of items as they enter the model, so that no writer can copy one.
import { basename } from '../paths';
import type { Project } from '../project/project';
import { isSecretName, type Secret, secretIn, secretsIn } from '../secrets';
import { applyEdits, lineAround, type Range, span } from '../text';
import { describe, isGuard } from './losses';
import type { Field, Hook, Item, McpServer, Origin, Template, Text, ToolUse } from './model';
import type { Source } from './source';

const ASSIGNMENT = /(?<![\w-])([\w-]{3,60})=["']?([^\s"'`$;&|<>(){}\\]{4,200})(?![^\s"';&|)])/g;
const STORE = /^\.(?:env|npmrc|netrc)|\.(?:env|pem|key)$|^id_|credential|secret/i;
const VARIABLES = /^\.(?:env|npmrc)|\.env$/i;
const PROSE = /\.(?:mdx?|markdown|rst|html?)$/i;
const SAMPLE = /example|sample|template|dist$/i;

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

/** As `secretsIn`, with every `NAME=word` under a secret's name, for a command line or a file of variables. */
function secretsInAssignments(text: string): Range[] {
  const found: Range[] = secretsIn(text);
  for (const { 0: written, 1: name = '', 2: value = '', index } of text.matchAll(ASSIGNMENT)) {
    const range = span(index + written.length - value.length, index + written.length);
    const isNew = !found.some(({ start, end }) => start < range.end && range.start < end);
    if (isNew && secretsOf(name, value).length > 0) found.push(range);
  }
  return found.sort((a, b) => a.start - b.start);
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

/** The shell expands nothing between single quotes. */
function shellReference(variable: string, before: string): string {
  const unclosed = before.replace(/\\.|"(?:[^"\\]|\\.)*"?|'[^']*'/gs, '');
  return unclosed.includes("'") ? `'"\${${variable}}"'` : `\${${variable}}`;
}

function scrubHook(hook: Hook, source: Source): Hook {
  let found = 0;
  const command = hook.command.map((part) => {
    if (typeof part !== 'string') return part;
    return secretsInAssignments(part).reduceRight((text, { start, end }) => {
      const variable = found++ === 0 ? 'HOOK_TOKEN' : `HOOK_TOKEN_${found}`;
      source.lose(
        'approximated',
        hook.origin,
        `A credential in this hook is not copied. Set the variable ${variable} to it.`,
      );
      return text.slice(0, start) + shellReference(variable, text.slice(0, start)) + text.slice(end);
    }, part);
  });
  return { ...hook, name: blanked(hook.name), command };
}

function blanked(text: string): string {
  return replaceSecrets(text, secretsInAssignments(text), () => '***');
}

/** Gives each distinct credential of one text or file a variable of its own. */
function variableNamer(report: (variable: string, offset: number) => void): (secret: string, offset: number) => string {
  const names = new Map<string, string>();
  return (secret, offset) => {
    const variable = names.get(secret) ?? (names.size === 0 ? 'AGENT_SECRET' : `AGENT_SECRET_${names.size + 1}`);
    if (!names.has(secret)) report(variable, offset);
    names.set(secret, variable);
    return variable;
  };
}

function replaceSecrets(
  text: string,
  secrets: Range[],
  replacement: (secret: string, offset: number) => string,
): string {
  return applyEdits(
    text,
    secrets.map((range) => ({ range, text: replacement(text.slice(range.start, range.end), range.start) })),
  );
}

/** Documentation sites sign the address of each image so, and a page can hold hundreds. */
function signsLink(text: string, { start, what }: Secret): boolean {
  return what === 'a credential' && /[?&;]token=$/.test(text.slice(Math.max(0, start - 7), start));
}

function scrubBody(body: Text, { path }: Origin, source: Source): Text {
  const nameOf = variableNamer((variable, offset) =>
    source.lose(
      'approximated',
      { path, offset },
      `A credential in this text is not copied: $${variable} stands in its place.`,
    ),
  );
  const offsetOf = (secret: string): number =>
    Math.max(0, source.project.files.document(path)?.text.indexOf(secret) ?? 0);
  const scrub = (text: string): string =>
    replaceSecrets(text, secretsIn(text), (secret) => `$${nameOf(secret, offsetOf(secret))}`);
  return body.map((part) => {
    if (typeof part === 'string') return scrub(part);
    if (part.type === 'import' && part.body)
      return { ...part, body: scrubBody(part.body, { path: part.path, offset: 0 }, source) };
    if (part.type !== 'shell') return part;
    const parts = part.parts?.map((each) => (typeof each === 'string' ? scrub(each) : each));
    return { ...part, command: scrub(part.command), written: scrub(part.written), parts };
  });
}

/** A bundled file with a variable in place of each credential. All other bytes stay, whatever their encoding. */
export function scrubbedBytes(
  path: string,
  bytes: Uint8Array,
  report: (origin: Origin, message: string) => void,
): Uint8Array {
  if (bytes.includes(0)) return bytes;
  const text = Buffer.from(bytes).toString('latin1');
  const originAt = (byte: number): Origin => ({ path, offset: Buffer.from(bytes.subarray(0, byte)).toString().length });
  const isShell = /\.(?:ba|z)?sh$/.test(path) || /^#!.{0,40}\b(?:ba|z|da)?sh\b/.test(text);
  const nameOf = variableNamer((variable, offset) =>
    report(
      originAt(offset),
      isShell
        ? `A credential in this script is not copied. Set the variable ${variable} to it.`
        : `A credential in this file is not copied: the copy has the text \${${variable}} in its place, which nothing fills in.`,
    ),
  );
  const secrets = secretsIn(text);
  const isKept = (secret: Secret): boolean => PROSE.test(path) && signsLink(text, secret);
  const link = secrets.find(isKept);
  if (link)
    report(
      originAt(link.start),
      'Links in this page carry a "token", which may be a credential. They are copied as they are.',
    );
  const clean = replaceSecrets(
    text,
    secrets.filter((secret) => !isKept(secret)),
    (secret, offset) => {
      const variable = nameOf(secret, offset);
      return isShell ? shellReference(variable, text.slice(lineAround(text, offset).start, offset)) : `\${${variable}}`;
    },
  );
  return clean === text ? bytes : Buffer.from(clean, 'latin1');
}

function spellsSecret({ pattern }: ToolUse): boolean {
  return pattern?.type === 'command' && secretsIn(pattern.text).length > 0;
}

/** Undefined for a permission that spells out a credential, since a rule has no variables. */
export function scrubbed(original: Item, source: Source): Item | undefined {
  const item = 'body' in original ? { ...original, body: scrubBody(original.body, original.origin, source) } : original;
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
  const name = basename(path);
  if (!STORE.test(name) || PROSE.test(name)) return false;
  const find = VARIABLES.test(name) && !SAMPLE.test(name) ? secretsInAssignments : secretsIn;
  return find(project.files.document(path)?.text ?? '').length > 0;
}
