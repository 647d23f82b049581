import type { Command } from 'commander';
import {
  type EffectivePermissions,
  effectivePermissions,
  type RulePlace,
  type TestedCall,
  testCall,
} from '../../core/formats/claude-code/permissions';
import type { Decision } from '../../core/permissions/policy';
import type { Project } from '../../core/project/project';
import { type Colour, formatOption, paint, plain, print, printJson } from '../terminal';
import { currentProject } from '../workspace';

const COLOURS: Record<Decision, Colour> = { allow: 'green', ask: 'yellow', deny: 'red' };
const WIDEST_COLUMN = 48;

function oneLine(text: string): string {
  return plain(text).replace(/(?<!\s)\s*\n\s*/g, ' ⏎ ');
}

function located(project: Project, place: RulePlace | undefined): object {
  return { rule: place?.rule ?? null, file: place ? project.display(place.path) : null, line: place?.line ?? null };
}

function where(project: Project, { path, line }: RulePlace): string {
  return paint('dim', `${oneLine(project.display(path))}:${line}`);
}

function voidNotes(project: Project, paths: string[]): string[] {
  const cause = 'Claude Code ignores all of it; "agentwright check" says why.';
  return paths.map((path) => paint('yellow', `${oneLine(project.display(path))} has a fault, so ${cause}`));
}

function callJson(project: Project, { decision, mode, parts, voidFiles }: TestedCall): object {
  return {
    decision,
    mode,
    parts: parts.map(({ by, call, decision, ...notes }) => ({ call, decision, ...located(project, by), ...notes })),
    voidFiles: voidFiles.map((path) => project.display(path)),
  };
}

function callText(project: Project, { decision, parts, voidFiles }: TestedCall): string[] {
  const lines = parts.flatMap(({ call, decision, by, reason, doubt }) => [
    `  ${paint(COLOURS[decision], decision.padEnd(5))}  ${oneLine(call)}`,
    ...[
      by && `by ${oneLine(by.rule)}  ${where(project, by)}`,
      reason && oneLine(reason),
      doubt && `Not certain. ${oneLine(doubt)}`,
    ]
      .filter(Boolean)
      .map((note) => `         ${note}`),
  ]);
  return [paint('bold', paint(COLOURS[decision], decision)), ...lines, ...voidNotes(project, voidFiles)];
}

function rulesJson(project: Project, { mode, directories, rules, voidFiles, doubt }: EffectivePermissions): object {
  return {
    mode,
    directories: directories.map((path) => project.display(path)),
    rules: rules.map((each) => ({
      list: each.list,
      ...located(project, each),
      scope: each.scope,
      state: each.state,
      reason: each.reason,
    })),
    voidFiles: voidFiles.map((path) => project.display(path)),
    doubt,
  };
}

function rulesText(project: Project, { mode, directories, rules, voidFiles, doubt }: EffectivePermissions): string[] {
  const width = Math.min(
    WIDEST_COLUMN,
    rules.reduce((widest, { rule }) => Math.max(widest, rule.length), 0),
  );
  const lines = rules.flatMap((each, index) => {
    const { list, rule, state, reason } = each;
    const mark = state === 'live' ? '' : `  ${paint('yellow', state)}${each.by ? '' : ':'} ${oneLine(reason ?? '')}`;
    const heading = rules[index - 1]?.list === list ? [] : ['', paint('bold', paint(COLOURS[list], list))];
    return [...heading, `  ${oneLine(rule).padEnd(width)}  ${where(project, each)}${mark}`];
  });
  return [
    `Mode: ${mode}`,
    `Working directories: ${oneLine(directories.map((path) => project.display(path)).join(', '))}`,
    ...(lines.length > 0 ? lines : ['No settings file holds a rule.']),
    ...(doubt ? [oneLine(doubt)] : []),
    ...voidNotes(project, voidFiles),
  ];
}

function permit(call: string | undefined, { format }: { format: 'text' | 'json' }): void {
  const project = currentProject();
  if (call === undefined) {
    const effective = effectivePermissions(project, project.root);
    if (format === 'json') printJson(rulesJson(project, effective));
    else print(rulesText(project, effective).join('\n'));
    return;
  }
  // Only a skill's own file has a say beside the settings, so no other call needs the project searched.
  if (call.trimStart().startsWith('Skill')) project.load();
  const tested = testCall(project, project.root, call);
  if (format === 'json') printJson(callJson(project, tested));
  else print(callText(project, tested).join('\n'));
}

export function addPermit(program: Command): void {
  program
    .command('permit')
    .description('say whether Claude Code allows, asks about or denies a tool call; without one, list the rules')
    .argument('[call]', "a tool call, such as 'Bash(npm test)' or 'Read(.env)'")
    .addOption(formatOption('text', 'json'))
    .action(permit);
}
