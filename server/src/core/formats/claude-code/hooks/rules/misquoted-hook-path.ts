import type { AgentFile } from '../../../../project/agent-file';
import { stringFix } from '../../../../rules/fixes';
import type { Problem, Rule } from '../../../../rules/rule';
import type { ShellWord } from '../../../../syntax/shell';
import { rangeInString } from '../../../../syntax/tree';
import { span } from '../../../../text';
import { OBSERVED } from '../../evidence';
import { type ProgramCall, programCalls, type ShellLine, shellLines } from '../commands';
import { withScript } from '../examples';
import { HOOK_KINDS } from '../hooks';

const FOLDER = /^CLAUDE_(?:PROJECT_DIR|PLUGIN_ROOT|PLUGIN_DATA)$/;
const SINGLE_QUOTED = /^'(\$\{?CLAUDE_(?:PROJECT_DIR|PLUGIN_ROOT|PLUGIN_DATA)\}?(?:\/[^'"$`\\ ]*)?)'/;
const BARE = /^\$(CLAUDE_(?:PROJECT_DIR|PLUGIN_ROOT|PLUGIN_DATA))\b/;

/** Local settings serve this one checkout. */
function mayHaveSpace({ place }: AgentFile): boolean {
  return place.scope !== 'local' || /\s/.test(place.root);
}

function problemsOfWord(file: AgentFile, { node }: ShellLine, word: ShellWord, previous?: ShellWord): Problem[] {
  const [literal, inner] = SINGLE_QUOTED.exec(word.text) ?? [];
  if (literal && !/^(?:-\w*c|eval)$/.test(previous?.value ?? '')) {
    const part = span(word.range.start, word.range.start + literal.length);
    const message =
      'Claude Code leaves this to the shell, which expands no variable in single quotes, so the path is never found.';
    const fixes = [stringFix(file, node, part, `"${inner}"`, 'Use double quotes')];
    return [{ range: rangeInString(file.text, node, part.start, part.end), message, fixes }];
  }
  const isNested = (start: number): boolean => /\$[({].|`/.test(node.value.slice(word.range.start, start + 1));
  return word.variables
    .filter(({ name, isQuoted, range }) => !isQuoted && FOLDER.test(name) && !isNested(range.start))
    .map(({ name, range }) => ({
      range: rangeInString(file.text, node, range.start, range.end),
      // Plugins are installed below the home folder, whose path seldom has a space.
      severity: name === 'CLAUDE_PROJECT_DIR' && mayHaveSpace(file) ? 'warning' : 'info',
      isSlight: true,
      message: `Claude Code's hook fails wherever the path in $${name} has a space: the variable needs double quotes.`,
      fixes: [stringFix(file, node, range, `"${node.value.slice(range.start, range.end)}"`, 'Add double quotes')],
    }));
}

function problemsOfCall(file: AgentFile, { words }: ProgramCall): Problem[] {
  return words.flatMap((node, index): Problem[] => {
    const whole = rangeInString(file.text, node);
    if (index === 0 && /^[\w.-]+ +\S/.test(node.value)) {
      return [
        {
          range: whole,
          message: 'With "args", Claude Code takes all of "command" as the name of one program, and finds none.',
        },
      ];
    }
    if (/^-\w*c$|^-Command$/i.test(words[index - 1]?.value ?? '')) return [];
    if (/^"\$\{?CLAUDE_/.test(node.value)) {
      return [
        { range: whole, message: 'With "args", Claude Code uses no shell, so these quotes become part of the path.' },
      ];
    }
    const [written, name] = BARE.exec(node.value) ?? [];
    if (!written) return [];
    const message = `With "args", Claude Code uses no shell and substitutes only \${${name}}, with braces.`;
    const fixes = [stringFix(file, node, span(0, written.length), `\${${name}}`, 'Add braces')];
    return [{ range: rangeInString(file.text, node, 0, written.length), message, fixes }];
  });
}

export const misquotedHookPath: Rule = {
  id: 'misquoted-hook-path',
  severity: 'warning',
  summary: "A path in a hook's command is split at spaces, or its variable is not expanded.",
  reason:
    'Without `args` a shell reads the command, so `$CLAUDE_PROJECT_DIR` needs double quotes. With `args` there is no ' +
    'shell: `command` is one program, quotes are literal, and only `${CLAUDE_PROJECT_DIR}` with braces is substituted.',
  evidence: OBSERVED,
  kinds: HOOK_KINDS,
  examples: {
    wrong: withScript('sh $CLAUDE_PROJECT_DIR/.claude/hooks/guard.sh'),
    right: withScript('sh "$CLAUDE_PROJECT_DIR"/.claude/hooks/guard.sh'),
  },
  check(file, report) {
    for (const line of file.derive(shellLines)) {
      for (const { words } of line.script.commands) {
        if (/^(?:echo|printf|export|local|grep|sed)$/.test(words[0]?.value ?? '')) continue;
        words.flatMap((word, index) => problemsOfWord(file, line, word, words[index - 1])).forEach(report);
      }
    }
    for (const call of file.derive(programCalls)) problemsOfCall(file, call).forEach(report);
  },
};
