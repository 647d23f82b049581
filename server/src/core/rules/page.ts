import { codeBlock, inlineCode } from '../features/markup';
import { extension } from '../paths';
import type { RuleVariants } from './index';
import type { ExampleFiles, Rule } from './rule';

const BASIS: Record<Rule['evidence']['basis'], string> = {
  observed: 'Observed on',
  specified: 'Required by',
  documented: 'Not observed; it rests on',
};

function example(files: ExampleFiles): string {
  const shown = Object.entries(files).map(([path, text]) => {
    if (text.startsWith('-> ')) return `${inlineCode(path)} is a link to ${inlineCode(text.slice(3))}.`;
    const cut = text.length > 900 ? `${text.slice(0, 600)}…` : text.trimEnd();
    return `${inlineCode(path)}\n\n${codeBlock(cut, extension(path))}`;
  });
  return shown.join('\n\n');
}

function section({ summary, severity, reason, evidence, examples }: Rule): string {
  const facts = `Severity: ${severity === 'info' ? '' : 'up to '}${severity}. ${BASIS[evidence.basis]} ${evidence.source}.`;
  return [summary, reason, facts, '## Wrong', example(examples.wrong), '## Right', example(examples.right)].join(
    '\n\n',
  );
}

/** A rule's page of the manual, in Markdown. */
export function rulePage(variants: RuleVariants): string {
  return `# ${variants[0].id}\n\n${variants.map(section).join('\n\n---\n\n')}\n`;
}
