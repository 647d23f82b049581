import { quote } from '../words';
import type { Field, Origin, Template } from './model';
import type { Output } from './output';

/** Splits a value at its variables. `syntax` is global; its groups are `name` (or `bare`) and `fallback`. */
export function templateOf(text: string, syntax?: RegExp): Template {
  const template: Template = [];
  let copied = 0;
  for (const match of syntax ? text.matchAll(syntax) : []) {
    const { name, bare, fallback } = match.groups ?? {};
    template.push(text.slice(copied, match.index), { variable: name ?? bare ?? '', fallback });
    copied = match.index + match[0].length;
  }
  return [...template, text.slice(copied)].filter((part) => part !== '');
}

/** What stands for a variable that an editor fills in, and that no environment has. */
function editorValue(out: Output, name: string): Template[number] | undefined {
  if (name === 'workspaceFolder' || name === 'workspaceRoot') return '.';
  if (name === 'workspaceFolderBasename') return out.source.setup.name;
  if (name === 'pathSeparator') return '/';
  return name === 'userHome' ? { variable: 'HOME' } : undefined;
}

/** A template for a target that is no editor, or that knows only the `kept` ones of an editor's variables. */
export function withoutEditorVariables(out: Output, template: Template, kept: readonly string[] = []): Template {
  return template.map((part) => {
    if (typeof part === 'string' || kept.includes(part.variable)) return part;
    const value = editorValue(out, part.variable);
    if (value === undefined) return part;
    const words = typeof value === 'string' ? quote(value) : `the variable ${value.variable}`;
    const limit = value === '.' ? ", which is right where it starts in the project's root" : '';
    const message = `${out.target.name} does not set ${part.variable}, so it becomes ${words}${limit}.`;
    out.lose('approximated', undefined, message);
    return value;
  });
}

export interface VariableSyntax {
  /** The editor's own variables that the runtime fills in. */
  editorVariables?: readonly string[];
  variable(name: string): string;
  /** Absent where the runtime has no default values. */
  withFallback?(name: string, fallback: string): string;
}

/** `${NAME}` and `${NAME:-default}`. */
export const SHELL_SYNTAX: VariableSyntax = {
  variable: (name) => `\${${name}}`,
  withFallback: (name, fallback) => `\${${name}:-${fallback}}`,
};

export function spellTemplate(out: Output, template: Template, syntax: VariableSyntax, origin?: Origin): string {
  return withoutEditorVariables(out, template, syntax.editorVariables)
    .map((part) => {
      if (typeof part === 'string') return part;
      if (part.fallback === undefined) return syntax.variable(part.variable);
      if (syntax.withFallback) return syntax.withFallback(part.variable, part.fallback);
      out.lose('approximated', origin, `${out.target.name} has no default values, so ${part.variable} must be set.`);
      return syntax.variable(part.variable);
    })
    .join('');
}

/** Takes a server's `env` or `headers`. */
export function spellTemplates(
  out: Output,
  field: Field<Record<string, Template>> | undefined,
  syntax: VariableSyntax,
): Record<string, string> | undefined {
  const pairs = Object.entries(out.take(field) ?? {});
  if (pairs.length === 0) return undefined;
  return Object.fromEntries(pairs.map(([key, value]) => [key, spellTemplate(out, value, syntax, field?.origin)]));
}
