import { replaceChange } from '../../../change';
import type { AgentFile } from '../../../project/agent-file';
import { changeTo } from '../../../rules/fixes';
import type { Fix, Problem, Rule } from '../../../rules/rule';
import { type Range, span } from '../../../text';
import { nearest, quote } from '../../../words';
import { OBSERVED } from '../evidence';
import { TASK } from '../kinds';
import { programOf } from '../program';
import { analyseTemplate, type VariableUse } from '../template';
import { declaredVariables, type Variable } from '../variables';

/** The `{{ … }}` or `{% … %}` around a variable. */
function tagAround(text: string, { start, end }: Range): Range {
  const from = Math.max(0, start - 500);
  const before = text.slice(from, start);
  const closer = /[}%]\}/.exec(text.slice(end, end + 500));
  return span(
    from + Math.max(before.lastIndexOf('{{'), before.lastIndexOf('{%'), 0),
    end + (closer ? closer.index + 2 : 0),
  );
}

function meantVariable(name: string, declared: readonly string[]): string | undefined {
  if (declared.includes(`_${name}`)) return `_${name}`;
  const longNames = declared.filter((each) => each.length > 2);
  return nearest(name, longNames);
}

function problemOf(
  file: AgentFile,
  { name, range }: VariableUse,
  declared: Map<string, Variable>,
): Problem | undefined {
  const program = file.derive(programOf);
  const around = tagAround(file.text, range);
  const tag = file.text.slice(around.start, around.end);
  const variable = declared.get(name);
  const rename = (to: string): Fix => changeTo(file.path, range, to);
  const raw: Fix = {
    title: 'Keep it as text',
    safe: false,
    change: replaceChange(file.path, around, `{% raw %}${tag}{% endraw %}`),
  };
  if (variable?.fallback === 'false' && /^\{%-?\s*(?:if|unless|elsif)\s+[\w-]+\s*-?%\}$/.test(tag)) {
    const change = replaceChange(file.path, span(range.end), ' == "true"');
    const message = `${program ?? 'mdflow'} turns the default of ${name} into the text "false", which Liquid counts as true.`;
    return { range, message, fixes: [{ title: 'Compare it with "true"', safe: false, change }] };
  }
  if (variable && (variable.fallback !== undefined || !variable.entry || variable.entry.value.type === 'map'))
    return undefined;
  const near = variable ? undefined : meantVariable(name, [...declared.keys()]);
  if (!near && file.text[around.start - 1] === '$' && !name.startsWith('_')) {
    return {
      range: around,
      message: `${program ?? 'mdflow'} reads this as a Liquid variable, even in code, so the engine never sees it.`,
      fixes: [raw],
    };
  }
  if (program === 'mdflow' && !name.startsWith('_')) {
    const message = `mdflow leaves ${quote(name)} empty: it fills in only variables that start with "_".`;
    return { range, message, fixes: [rename(near ?? `_${name}`), ...(tag.startsWith('{{') ? [raw] : [])] };
  }
  const asks = `${program ?? 'ma'} asks for ${quote(name)}, or fails without a terminal, unless --${name} is given`;
  if (near) return { range, message: `${asks}: the task declares ${quote(near)}.`, fixes: [rename(near)] };
  if (/\|\s*default\b/.test(tag))
    return { range, message: `${asks}: "default" does not prevent that. Give it a value in the frontmatter.` };
  return { range, severity: 'info', message: `${asks}${program ? '' : '; mdflow leaves it empty'}.` };
}

export const markdownAgentUnsetVariable: Rule = {
  id: 'markdown-agent-unset-variable',
  severity: 'warning',
  summary: 'A template variable in a task does not get the value that its author expects.',
  reason:
    'mdflow fills in only names that start with `_`, and renders others as nothing, `${{ github.sha }}` included. A variable ' +
    'without a value is asked for, even under `| default:`; since the command line may supply it, that alone is information. ' +
    'Defaults become text, so `false` is true in a condition.',
  evidence: OBSERVED,
  kinds: [TASK],
  examples: {
    wrong: { 'review.claude.md': '---\n_topic: security\n_isolated: true\n---\nLook for {{ topic }} problems.\n' },
    right: { 'review.claude.md': '---\n_topic: security\n_isolated: true\n---\nLook for {{ _topic }} problems.\n' },
  },
  check(file, report) {
    const { variables } = file.derive(analyseTemplate);
    if (variables.length === 0 || file.data.problems.length > 0) return;
    const program = file.derive(programOf);
    const declared = declaredVariables(file, program ?? 'mdflow');
    const reported = new Set<string>();
    for (const use of variables) {
      // A workflow's steps hand their results on under this name.
      if (use.name === 'steps' && file.entry('_steps')) continue;
      const problem = problemOf(file, use, declared);
      if (!problem || (!problem.fixes && reported.has(use.name))) continue;
      reported.add(use.name);
      report(problem);
    }
  },
};
