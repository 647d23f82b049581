import { replaceChange } from '../../../change';
import type { AgentFile } from '../../../project/agent-file';
import type { Rule } from '../../../rules/rule';
import { SCHEMA_EVIDENCE, schemaFaults } from '../../../rules/schema-faults';
import type { Outcome } from '../../../schema/schema';
import { parseYaml } from '../../../syntax/yaml';
import { lineAround, type Range, span } from '../../../text';
import { traitsOf } from './traits';

const KEY_LINE = /^[\w-]+:[ \t]+(?=[^\s"'|>])/;
const CONTINUES = /^\r?\n[ \t]+\S/;

/** The value on a top-level line, if it stands on that line alone. */
function valueAt(text: string, offset: number): Range | undefined {
  const line = lineAround(text, offset);
  const source = text.slice(line.start, line.end).trimEnd();
  const key = KEY_LINE.exec(source)?.[0];
  if (!key || CONTINUES.test(text.slice(line.end, line.end + 200))) return undefined;
  return span(line.start + key.length, line.start + source.length);
}

/** Values that do not parse, and bracketed ones that parse as a list where text is wanted. */
function faults(file: AgentFile): { range: Range; outcome: Outcome | undefined }[] {
  const { text, data, kind } = file;
  const broken = data.problems.flatMap((problem) => {
    const range = problem.code === 'syntax' ? valueAt(text, problem.range.start) : undefined;
    const isCause = range && parseYaml(text, lineAround(text, range.start)).problems.length > 0;
    return isCause ? [{ range, outcome: kind.onSyntaxError }] : [];
  });
  const listed = file.derive(schemaFaults).invalid.flatMap(({ path, view }) => {
    const isHint = path[0] === 'argument-hint' || path[0] === 'description';
    const { node } = view;
    const range = isHint && node && node.type !== 'scalar' ? valueAt(text, node.start) : undefined;
    // The value parses, so what follows it on the line is a comment.
    return node && range
      ? [{ range: span(range.start, Math.min(range.end, node.end)), outcome: view.inherited('x-invalid') }]
      : [];
  });
  return [...new Map([...broken, ...listed].map((fault) => [fault.range.start, fault])).values()];
}

export const unquotedValue: Rule = {
  id: 'unquoted-value',
  severity: 'error',
  summary: 'A text in the frontmatter needs quotes for this runtime.',
  reason:
    'Claude Code repairs `description: Use when: ready` and `argument-hint: [file] [line]`. A runtime with a strict ' +
    "parser refuses them, in Claude Code's folders too. Quotes work everywhere.",
  evidence: SCHEMA_EVIDENCE,
  kinds: (kind) => traitsOf(kind).wantsQuotes === true,
  supersedes: ['syntax-error', 'invalid-value'],
  examples: {
    wrong: { '.github/skills/notes/SKILL.md': '---\nname: notes\ndescription: Use when: asked.\n---\n\nWrite.\n' },
    right: { '.github/skills/notes/SKILL.md': '---\nname: notes\ndescription: "Use when: asked."\n---\n\nWrite.\n' },
  },
  check(file, report) {
    for (const { range, outcome } of faults(file)) {
      if (!outcome || outcome.severity === 'off') continue;
      const quoted = JSON.stringify(file.text.slice(range.start, range.end));
      report({
        range: span(lineAround(file.text, range.start).start, range.end),
        severity: outcome.severity,
        effect: outcome.effect,
        message: `${outcome.effect}: without quotes, this value is not text in YAML.`,
        // A file that starts to load brings whatever it allows.
        fixes: [{ title: 'Put the value in quotes', safe: false, change: replaceChange(file.path, range, quoted) }],
      });
    }
  },
};
