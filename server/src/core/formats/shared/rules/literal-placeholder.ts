import { editChange } from '../../../change';
import { child, dirname } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import { placeInCrowd } from '../../../rules/crowd';
import type { Fix, Rule } from '../../../rules/rule';
import { SCHEMA_EVIDENCE } from '../../../rules/schema-faults';
import { isInCode, markdownTree, nodesAround } from '../../../syntax/markdown';
import { type Range, span } from '../../../text';
import { quote } from '../../../words';
import { type LiteralPlaceholder, type Placeholder, traitsOf } from './traits';

const PATTERNS: Record<Placeholder, RegExp> = {
  arguments: /(?<!\\)\$ARGUMENTS\b(?:\[\d+\])?/g,
  // Not a price such as $1.50, $1,000, $5/month or $1-2.
  position: /(?<![\\\w$])\$[0-3](?![\w/+–-]|[.,]\d)/g,
  shell: /(?<=^|\s)!`[^`\n]+`/gm,
  variable: /\$\{CLAUDE_(?:SKILL_DIR|PLUGIN_ROOT|SESSION_ID)\}/g,
};

/** Code has its own `$1`, and shows the syntax of an inline command rather than using it. */
function isMeant(file: AgentFile, placeholder: Placeholder, offset: number): boolean {
  if (placeholder === 'arguments' || placeholder === 'variable') return true;
  if (placeholder === 'position' && file.kind.role !== 'command' && !file.entry('argument-hint')) return false;
  if (file.data.syntax !== 'yaml') return true;
  const tree = markdownTree(file.document, file.data.bodyStart);
  return !isInCode(tree, offset) && !nodesAround(tree, offset).some(({ name }) => name === 'Table');
}

function uses(file: AgentFile, placeholder: Placeholder): Range[] {
  const { promptRange } = traitsOf(file.kind);
  const prompt = promptRange ? promptRange(file) : span(file.data.bodyStart, file.text.length);
  if (!prompt) return [];
  return [...file.text.slice(prompt.start, prompt.end).matchAll(PATTERNS[placeholder])]
    .map((match) => span(prompt.start + match.index, prompt.start + match.index + match[0].length))
    .filter(({ start }) => isMeant(file, placeholder, start));
}

function respelling(file: AgentFile, ranges: Range[], { respell }: LiteralPlaceholder): Fix[] {
  const edits = ranges.flatMap((range) => {
    const text = respell?.(file.text.slice(range.start, range.end));
    return text === undefined ? [] : [{ range, text }];
  });
  // In another runtime's folder the spelling is right for its owner.
  if (!edits[0] || file.place.standing !== 'own') return [];
  return [{ title: `Change to ${edits[0].text}`, safe: false, change: editChange(file.path, ...edits) }];
}

/** A set of commands is ported in one go, and keeps the old placeholder throughout. */
function neighboursWithArguments({ project, path, kind }: AgentFile): string[] {
  const folder = dirname(path);
  return project.memo.get(`literal-arguments:${kind.id}:${folder}`, () =>
    project.files
      .list(folder)
      .map(({ name }) => child(folder, name))
      .filter((each) => {
        const file = project.config.ignores(project.relative(each)) ? undefined : project.agentFile(each, kind.id);
        return file && uses(file, 'arguments').length > 0;
      })
      .sort(),
  );
}

export const literalPlaceholder: Rule = {
  id: 'literal-placeholder',
  severity: 'warning',
  summary: "One of Claude Code's placeholders stands in a file whose runtime does not fill it in.",
  reason:
    'The model gets the characters `$ARGUMENTS`, `$1`, `${CLAUDE_SKILL_DIR}` or an inline command in place of ' +
    "their value. Each kind is reported once a file. In Claude Code's own folder, where they work, and in an installed skill, it is information. " +
    'Where four or more files of a folder hold `$ARGUMENTS`, only the first draws a warning.',
  evidence: SCHEMA_EVIDENCE,
  kinds: (kind) => traitsOf(kind).literalPlaceholders !== undefined,
  concernsPublisher: true,
  examples: {
    wrong: {
      '.github/skills/notes/SKILL.md':
        '---\nname: notes\ndescription: Writes notes.\n---\n\nRun ${CLAUDE_SKILL_DIR}/collect.sh.\n',
    },
    right: {
      '.github/skills/notes/SKILL.md':
        "---\nname: notes\ndescription: Writes notes.\n---\n\nRun collect.sh from this skill's folder.\n",
    },
  },
  check(file, report) {
    const { literalPlaceholders = {} } = traitsOf(file.kind);
    for (const [placeholder, literal] of Object.entries(literalPlaceholders)) {
      const ranges = uses(file, placeholder as Placeholder);
      const [range] = ranges;
      if (!range) continue;
      const written = quote(file.text.slice(range.start, range.end));
      const action = placeholder === 'shell' ? 'run' : 'fill in';
      const advice = literal.advice ? ` ${literal.advice}` : '';
      const isWarning = file.place.standing !== 'guest' && literal.severity !== 'info';
      const alike = isWarning && placeholder === 'arguments' ? neighboursWithArguments(file) : [];
      const { severity, others } = placeInCrowd(file.path, alike);
      const elsewhere = others ? ` here or in ${others} other files of this folder` : '';
      report({
        range,
        severity: isWarning ? severity : 'info',
        message: `${file.format.name} does not ${action} ${written}${elsewhere}: the model gets it as it is written.${advice}`,
        fixes: respelling(file, ranges, literal),
      });
    }
  },
};
