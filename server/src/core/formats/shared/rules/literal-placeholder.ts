import { editChange } from '../../../change';
import type { AgentFile } from '../../../project/agent-file';
import type { Fix, Rule } from '../../../rules/rule';
import { SCHEMA_EVIDENCE } from '../../../rules/schema-faults';
import { isInCode, markdownTree, nodesAround } from '../../../syntax/markdown';
import { lineAround, type Range, span } from '../../../text';
import { quote } from '../../../words';
import { SKILL_FILE, skillFolderName } from '../../skill-places';
import { isAmount } from '../amounts';
import { type LiteralPlaceholder, type Placeholder, traitsOf } from './traits';

const PATTERNS: Record<Placeholder, RegExp> = {
  arguments: /(?<!\\)\$ARGUMENTS\b(?:\[\d+\])?/g,
  position: /(?<![\\\w$])\$[0-3](?![\w/+–-]|[.,]\d)/g,
  shell: /(?<=^|\s)!`[^`\n]+`/gm,
  variable: /\$\{CLAUDE_(?:SKILL_DIR|PLUGIN_ROOT|SESSION_ID)\}/g,
};

/** As in `**Bug**: $ARGUMENTS`. */
const LABELLED = /^[\p{L} *_#-]{1,30}:[*_]{0,2} \$ARGUMENTS$/u;

/** Code has its own `$1`, and shows the syntax of an inline command rather than using it. */
function isMeant(file: AgentFile, placeholder: Placeholder, offset: number): boolean {
  if (placeholder === 'arguments' || placeholder === 'variable') return true;
  if (placeholder === 'position' && file.kind.role !== 'command' && !file.entry('argument-hint')) return false;
  if (placeholder === 'position' && isAmount(file.text, span(offset, offset + 2))) return false;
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

/** On a line of its own or as a name in backticks it only stands for the request, which the model gets anyway. */
function namesRequest({ text }: AgentFile, range: Range, { isAppended }: LiteralPlaceholder): boolean {
  const line = lineAround(text, range.start);
  const written = text.slice(line.start, line.end).trim();
  const isAlone = written === '$ARGUMENTS' || (isAppended && LABELLED.test(written));
  return isAlone || text.slice(range.start - 1, range.end + 1) === '`$ARGUMENTS`';
}

/** Whether a link also offers the skill to a runtime that fills its placeholders in. */
function isFilledElsewhere({ project, path, place, kind }: AgentFile): boolean {
  if (kind.role !== 'skill') return false;
  const linked = `${place.root}/.claude/skills/${skillFolderName(path)}/${SKILL_FILE}`;
  return project.files.isFile(linked) && project.files.realPath(linked) === project.files.realPath(path);
}

export const literalPlaceholder: Rule = {
  id: 'literal-placeholder',
  severity: 'warning',
  summary: "One of Claude Code's placeholders stands in a file whose runtime does not fill it in.",
  reason:
    'The model gets the characters `$ARGUMENTS`, `$1`, `${CLAUDE_SKILL_DIR}` or an inline command in place of ' +
    'their value. Each kind is reported once a file. It is information in a file that Claude Code reads too, where they work, ' +
    'and where `$ARGUMENTS` stands by itself (in a Gemini CLI command, also after a label) for the request, which the model gets anyway.',
  evidence: SCHEMA_EVIDENCE,
  kinds: (kind) => traitsOf(kind).literalPlaceholders !== undefined,
  spansFiles: true,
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
      const losesNothing = ranges.every((each) => namesRequest(file, each, literal)) || isFilledElsewhere(file);
      const isWarning = file.place.standing !== 'guest' && literal.severity !== 'info' && !losesNothing;
      report({
        range,
        severity: isWarning ? 'warning' : 'info',
        cause: placeholder,
        // The model gets the request anyway.
        isSlight: placeholder === 'arguments' || placeholder === 'position',
        message: `${file.format.name} does not ${action} ${written}: the model gets it as it is written.${advice}`,
        fixes: respelling(file, ranges, literal),
      });
    }
  },
};
