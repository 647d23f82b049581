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

export interface VariableSyntax {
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
  return template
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
