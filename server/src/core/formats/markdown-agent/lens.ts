import type { Lens } from '../../features/assistant';
import { codeBlock } from '../../features/markup';
import type { AgentFile } from '../../project/agent-file';
import { withoutSecrets } from '../../secrets';
import { itemsOf, plainValue } from '../../syntax/tree';
import { lineAround } from '../../text';
import { count } from '../../words';
import { commandLine, spellCommandLine } from './command-line';
import type { Program } from './config';
import { parseFileName } from './file-name';
import { programOf } from './program';

/** mdflow adds flags of its own making for a task's hooks. */
function hasHooks(file: AgentFile): boolean {
  const setting = plainValue(file.node('_hooks'));
  return (
    typeof setting === 'string' ||
    (setting !== false && file.project.files.isFile(file.path.replace(/\.md$/, '.hooks.ts')))
  );
}

function describe(file: AgentFile, program: Program): string | undefined {
  const steps = itemsOf(file.node('_steps')).length;
  if (steps > 0) return `# a workflow of ${count(steps, 'step')}, each with a command of its own`;
  if (program === 'mdflow' && !file.data.root && !parseFileName(file.path).suffix)
    return '# printed, not run: it has no frontmatter';
  const line = commandLine(file, program);
  const note = program === 'mdflow' && hasHooks(file) ? ' # with further flags for its hooks' : '';
  return line && withoutSecrets(spellCommandLine(line)) + note;
}

/** What each program that the task may be meant for would run. */
function commands(file: AgentFile): [Program, string][] {
  if (file.data.problems.length > 0) return [];
  const known = file.derive(programOf);
  return (known ? [known] : (['mdflow', 'ma'] as const)).flatMap((program): [Program, string][] => {
    const text = describe(file, program);
    return text ? [[program, text]] : [];
  });
}

export function lenses(file: AgentFile): Lens[] {
  return commands(file).map(([program, text]) => ({ range: lineAround(file.text, 0), title: `${program}: ${text}` }));
}

/** The same lines for a hover, from which they can be copied. */
export function commandsAsMarkdown(file: AgentFile): string {
  return commands(file)
    .map(([program, text]) => `${program} runs:\n\n${codeBlock(text, 'sh')}`)
    .join('\n\n');
}
