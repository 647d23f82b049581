import { replaceChange } from '../../../change';
import { extension } from '../../../paths';
import type { Rule } from '../../../rules/rule';
import { rangeInString } from '../../../syntax/tree';
import { quote } from '../../../words';
import { insertedFiles } from '../assistants';
import { OBSERVED } from '../evidence';
import { injectionsIn, promptOf } from '../injections';

const ALMOST_ARGS = /\{\{(?!args\}\}) ?(?:args|arguments) ?\}\}/gi;
const CODE = /```[\s\S]*?(?:```|$)|`[^`\n]*`/g;
const POSITION = /(?<![\w$\\])\$[1-9](?![\w%+/-]|[.,]\d)/;

export const geminiUnfilledPlaceholder: Rule = {
  id: 'gemini-unfilled-placeholder',
  severity: 'warning',
  summary: "A command's prompt has a placeholder that Gemini CLI does not fill in, or one that is never closed.",
  reason:
    'The only argument is `{{args}}`, spelt exactly so; there are no positional ones. `!{` and `@{` need balanced braces, or the command fails.',
  evidence: OBSERVED,
  kinds: ['gemini-cli/command'],
  examples: {
    wrong: { '.gemini/commands/fix.toml': 'prompt = "Fix issue {{ args }}."\n' },
    right: { '.gemini/commands/fix.toml': 'prompt = "Fix issue {{args}}."\n' },
  },
  check(file, report) {
    const { text, path } = file;
    const prompt = promptOf(file);
    if (!prompt) return;
    const injections = injectionsIn(prompt.value);
    for (const { start } of injections.filter(({ end }) => end === undefined)) {
      report({
        range: rangeInString(text, prompt, start, start + 2),
        message: 'The command fails in Gemini CLI: this brace is never closed.',
      });
    }
    for (const { 0: written, index } of prompt.value.matchAll(ALMOST_ARGS)) {
      const range = rangeInString(text, prompt, index, index + written.length);
      const fixes = [{ title: 'Change to {{args}}', safe: false, change: replaceChange(path, range, '{{args}}') }];
      report({
        range,
        message: `Gemini CLI does not fill in ${quote(written)}: its placeholder is exactly {{args}}.`,
        fixes,
      });
    }
    // Without an extension it may be one of git's, such as `@{upstream}`.
    for (const { range, target } of file.derive(insertedFiles).filter((each) => extension(each.target))) {
      if (file.project.files.exists(target)) continue;
      report({ range, message: `Gemini CLI inserts nothing here: ${file.project.display(target)} does not exist.` });
    }
    // In code, `$1` is usually the shell's or awk's own.
    const position =
      prompt.value.includes('$') && POSITION.exec(prompt.value.replace(CODE, (code) => ' '.repeat(code.length)));
    if (!position || injections.some(({ start, end = start }) => start < position.index && position.index < end))
      return;
    report({
      range: rangeInString(text, prompt, position.index, position.index + 2),
      message: `Gemini CLI does not fill in "${position[0]}": it has no positional arguments, only {{args}} for them all.`,
    });
  },
};
