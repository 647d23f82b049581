// A task becomes a command: a prompt that the user starts by name.

import type { Keys } from '../../../convert/keys';
import { type Command, Field, type Placeholder, type Text } from '../../../convert/model';
import { type Source, startOf } from '../../../convert/source';
import { type Mark, marksOf, tokenise } from '../../../convert/text';
import type { AgentFile } from '../../../project/agent-file';
import type { Document } from '../../../syntax/document';
import { plainValue } from '../../../syntax/tree';
import { span, textStart } from '../../../text';
import { quote } from '../../../words';
import { usesAt } from '../../claude-code/convert/permissions';
import { engineOf } from '../command-line';
import { configsFor, runFolder } from '../config';
import { parseFileName } from '../file-name';
import { findImports, type Import, targetOf } from '../imports';
import { programName } from '../program';
import { declaredVariables, type Variable } from '../variables';

const LIQUID =
  /\{%-?\s*raw\s*-?%\}([\s\S]*?)\{%-?\s*endraw\s*-?%\}|\{\{-?\s*(?:"([^"]*)"|([\w-]+))\s*-?\}\}|\{\{[^{}]*\}\}|\{%[^{}]*%\}/g;
const OTHER: Placeholder = { type: 'variable', name: 'other' };
const PROVIDERS: Record<string, string> = {
  'git:diff': 'git diff',
  'git:staged': 'git diff --staged',
  'git:status': 'git status',
};
const MODEL_PROVIDERS: Record<string, string> = { claude: 'anthropic', codex: 'openai', gemini: 'google' };
/** Flags that confine the engine, unless their value is one of `UNLIMITED`. */
const LIMITS =
  /^(?:tools|sandbox|permission-mode|approval-mode|deny-(?:tool|url)|(?:available|excluded)-tools|disallowed(?:-t|T)ools|strict-mcp-config|allowed-mcp-server-names|settings)$/;
const UNLIMITED = /^(?:false|null|default|danger-full-access|bypassPermissions|acceptEdits|auto_edit|yolo)$/;

class BodyReader {
  private readonly variables: Map<string, Variable>;

  constructor(
    private readonly source: Source,
    private readonly task: AgentFile,
  ) {
    this.variables = declaredVariables(task, programName(task));
  }

  read(document: Document, path: string, start: number): Text {
    const inTemplate = this.liquidMarks(document.text, path);
    const imports = findImports(document, start).map((found) => ({
      range: found.range,
      meaning: this.meaningOf(found, document, path, inTemplate),
    }));
    return tokenise(path, document.text, [...imports, ...inTemplate], span(start, document.text.length));
  }

  private liquidMarks(text: string, path: string): Mark[] {
    return marksOf(text, LIQUID, ({ 0: written, 1: raw, 2: literal, 3: name = '', index }) => {
      if (raw !== undefined || literal !== undefined) return raw ?? literal;
      const { position, fallback } = this.variables.get(name) ?? {};
      if (name === '_args') return { type: 'arguments' };
      if (position !== undefined)
        return { type: 'argument', index: position, name: name.startsWith('_') ? undefined : name };
      if (fallback === undefined) return OTHER;
      this.source.lose(
        'approximated',
        { path, offset: index },
        `${quote(written)} is fixed at its default, ${quote(fallback)}.`,
      );
      return fallback;
    });
  }

  private meaningOf(found: Import, { text }: Document, path: string, inTemplate: Mark[]): Placeholder {
    const origin = { path, offset: found.range.start };
    if (found.type === 'file') {
      const target = targetOf(this.task, path, found.path);
      return this.source.import(target, origin, (document) => this.read(document, target, textStart(document.text)));
    }
    if (found.type === 'command') {
      const start = text.indexOf(found.text, found.range.start + 2);
      return {
        type: 'shell',
        command: found.text,
        parts: tokenise(path, text, inTemplate, span(start, start + found.text.length)),
      };
    }
    if (found.type === 'provider' && Object.hasOwn(PROVIDERS, found.text))
      return { type: 'shell', command: PROVIDERS[found.text] as string };
    if (found.type !== 'lines' && found.type !== 'symbol') return OTHER;
    const whole = this.source.relative(targetOf(this.task, path, found.path));
    if (whole) this.source.lose('approximated', origin, `All of ${quote(whole)} is named, not just the imported part.`);
    return whole ? { type: 'file', path: whole } : OTHER;
  }
}

function limitsOf(
  file: AgentFile,
  keys: Keys,
  engine: string,
  carried: readonly (string | undefined)[],
): Field<string>[] {
  const configs = configsFor(runFolder(file.path, file.project), programName(file), file.project);
  const defaults = configs.map(
    (config) => (plainValue(config) as { commands?: Record<string, object> }).commands?.[engine],
  );
  const flags: Record<string, unknown> = Object.assign({}, ...defaults, plainValue(file.data.root));
  return Object.entries(flags)
    .filter(
      ([key, value]) =>
        LIMITS.test(key) && !carried.includes(key) && !UNLIMITED.test(JSON.stringify(value).replaceAll('"', '')),
    )
    .map(([key]) => {
      const clause = `its engine is started with --${key}`;
      return keys.take(key, () => clause) ?? new Field(clause, startOf(file.path), key);
    });
}

function readTask(source: Source, file: AgentFile): Command {
  const keys = source.keys(file);
  const program = programName(file);
  const engine = engineOf(file, program) ?? '';
  const variables = [...declaredVariables(file, program).values()].filter(({ fallback }) => fallback !== undefined);
  keys.skip(
    'engine',
    'tool',
    '_tool',
    '$1',
    'print',
    'silent',
    'args',
    '_compat',
    '_mdflow_version',
    '_flow_id',
    ...variables.map(({ entry }) => entry?.key ?? ''),
  );
  keys.flag('_isolated', false);
  if (keys.peek('_isolated') === true)
    source.lose(
      'dropped',
      startOf(file.path),
      "The task's isolation from the project's instructions is not converted.",
    );
  const rules = (list: 'allow' | 'deny', ...names: string[]): Command['approvedTools'] =>
    engine === 'claude' ? usesAt(source, file, keys, names.find((name) => file.entry(name)) ?? '', list) : undefined;
  const approvedTools = rules('allow', 'allowed-tools', 'allowedTools');
  const deniedTools = rules('deny', 'disallowed-tools', 'disallowedTools');
  const body = new BodyReader(source, file).read(file.document, file.path, file.data.bodyStart);
  const model = keys.string('model');
  return {
    type: 'command',
    name: parseFileName(file.path).name,
    origin: startOf(file.path),
    description: keys.string('description')?.value ?? '',
    body,
    model: model?.with({ name: model.value, provider: MODEL_PROVIDERS[engine], isAlias: !/\d/.test(model.value) }),
    effort: keys.string('effort'),
    approvedTools,
    deniedTools,
    manualOnly: new Field<true>(true, startOf(file.path), 'being started by hand'),
    otherLimits: limitsOf(file, keys, engine, [deniedTools?.key]),
  };
}

export function read(source: Source): void {
  for (const file of source.files('task')) source.add(readTask(source, file));
}
