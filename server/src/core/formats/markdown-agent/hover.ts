import type { Hover } from '../../features/assistant';
import { codeBlock, escapeMarkdown, inlineCode } from '../../features/markup';
import type { AgentFile } from '../../project/agent-file';
import { withoutSecrets } from '../../secrets';
import { entriesOf, plainValue } from '../../syntax/tree';
import { lineAround, span, touches } from '../../text';
import { argsForKey, becomesFlag, engineOf, shellQuote } from './command-line';
import { commonFlags } from './engines';
import { filesMatching } from './glob';
import { type Import, importsOf, pathRange, targetOf } from './imports';
import { commandsAsMarkdown } from './lens';
import { programName } from './program';
import { symbolsIn } from './symbols';
import { analyseTemplate } from './template';
import { declaredVariables } from './variables';

const SHOWN = 15;

const EFFECTS = {
  url: 'Replaced by this page, which is fetched each time the task runs.',
  provider: 'Replaced by what git, ripgrep or a listing of the folder gives when the task runs.',
  command:
    'Runs in a shell before the engine starts, and is replaced by its output. A failure, or 30 seconds, stops the task.',
  script: 'mdflow **runs** this block, because its first line starts with `#!`, and puts the output in its place.',
};

function explainImport(file: AgentFile, found: Import, offset: number): string | undefined {
  const { project } = file;
  if (!('path' in found)) return EFFECTS[found.type];
  if (found.type === 'glob') {
    const paths = filesMatching(file, found.path, SHOWN + 1);
    const list = paths?.map((path, index) => (index < SHOWN ? `- ${inlineCode(project.display(path))}` : '- and more'));
    return list?.length ? `Imports these files, unless git ignores them:\n\n${list.join('\n')}` : undefined;
  }
  // The path itself gets the preview that every file reference has.
  const target = targetOf(file, file.path, found.path);
  const text =
    offset > pathRange(found).end && project.mayShow(target) ? project.files.document(target)?.text : undefined;
  if (!text) return undefined;
  const [first = 1, last = 0] = found.lines ?? [];
  const excerpt = found.symbol
    ? symbolsIn(text).find(({ name }) => name === found.symbol)?.line
    : text
        .split(/\r?\n/, Math.min(last, first + SHOWN))
        .slice(Math.max(first - 1, 0))
        .join('\n');
  return excerpt ? codeBlock(excerpt.slice(0, 2000), found.path.split('.').at(-1)) : undefined;
}

function hoverInHeader(file: AgentFile, offset: number): Hover | undefined {
  const firstLine = lineAround(file.text, 0);
  if (touches(firstLine, offset)) {
    const markdown = commandsAsMarkdown(file);
    return markdown ? { range: firstLine, markdown } : undefined;
  }
  const program = programName(file);
  const entry = entriesOf(file.data.root).find(({ keyRange }) => touches(keyRange, offset));
  const value = plainValue(entry?.value);
  if (!entry || !becomesFlag(entry.key, value, program)) return undefined;
  const engine = engineOf(file, program);
  const args = withoutSecrets(argsForKey(entry.key, value, program).map(shellQuote).join(' '));
  const effect = args
    ? `Passed to ${escapeMarkdown(engine ?? 'the engine')} as ${inlineCode(args)}.`
    : 'Passes nothing, and cancels a default of that name.';
  return {
    range: entry.keyRange,
    markdown: [commonFlags(engine).get(entry.key)?.description, effect].filter(Boolean).join('\n\n'),
  };
}

export function hover(file: AgentFile, offset: number): Hover | undefined {
  if (offset < file.data.bodyStart) return hoverInHeader(file, offset);
  const use = file.derive(analyseTemplate).variables.find(({ range }) => touches(range, offset));
  const variable = use && declaredVariables(file, programName(file)).get(use.name);
  if (use && variable) {
    const fallback =
      variable.fallback === undefined ? '' : ` By default ${inlineCode(withoutSecrets(variable.fallback))}.`;
    return { range: use.range, markdown: escapeMarkdown(variable.source) + fallback };
  }
  const found = file.derive(importsOf).find(({ range }) => touches(range, offset));
  const markdown = found && explainImport(file, found, offset);
  return found && markdown ? { range: span(found.range.start, found.range.end), markdown } : undefined;
}
