import type { AgentFile } from '../../../project/agent-file';
import type { Project } from '../../../project/project';
import type { Definition } from '../../../project/symbols';
import { stringAt } from '../../../syntax/tree';
import { liveKeys } from '../frontmatter';
import { scopeOf } from '../memory/path-patterns';
import { isHiddenFromModel, listedText, numberSetting, settingAt } from './entry';

/** In characters, at the default `skillListingBudgetFraction`. */
const BUDGET = { largeContext: 30_000, smallContext: 8_000, fraction: 0.01, bundledSkills: 6_000 };

/** The characters that the bundled skills leave for the others. */
export function listingBudget(project: Project, folder: string): number {
  const model = stringAt(settingAt(project, folder, 'model')) ?? '';
  const whole = /sonnet-4-5(?!.*\[1m\])/.test(model) ? BUDGET.smallContext : BUDGET.largeContext;
  const share = numberSetting(project, folder, 'skillListingBudgetFraction') / BUDGET.fraction;
  return Math.max(0, Math.round(whole * share) - BUDGET.bundledSkills);
}

export function descriptionLimit(project: Project, folder: string): number {
  return project.memo.summary(`description-limit:${folder}`, () =>
    numberSetting(project, folder, 'skillListingMaxDescChars'),
  );
}

/** The value in `skillOverrides` for a name. */
export function overrideOf(project: Project, folder: string, name: string): string | undefined {
  const hasAny = project.memo.summary(
    `skill-overrides:${folder}`,
    () => settingAt(project, folder, 'skillOverrides') !== undefined,
  );
  return hasAny ? stringAt(settingAt(project, folder, 'skillOverrides', name)) : undefined;
}

/** The patterns that a skill waits for. A plugin's skill is on offer from the start, whatever its `paths`. */
export function awaitedPaths({ kind, place, document }: AgentFile): string[] | undefined {
  return kind.role === 'skill' && place.scope !== 'plugin' ? scopeOf(document) : undefined;
}

/** The line of a skill or command in the listing at start-up; undefined if the model is not told of it. */
export function listingEntry(file: AgentFile, name: string, folder: string): string | undefined {
  const { project } = file;
  const override = overrideOf(project, folder, name);
  const waits = awaitedPaths(file);
  if (waits || isHiddenFromModel(file) || override === 'off' || override === 'user-invocable-only') return undefined;
  if (override === 'name-only') return `- ${name}`;
  const alias = file.kind.role === 'skill' ? stringAt(liveKeys(file), 'name') : undefined;
  const [text, limit] = [listedText(file), descriptionLimit(project, folder)];
  return `- ${name}${alias && alias !== name ? ` (${alias})` : ''}: ${text.length > limit ? `${text.slice(0, limit - 1)}…` : text}`;
}

/** What a skill or command takes of the listing's budget. */
export function entryLength(project: Project, { path, symbol, name, root }: Definition): number {
  return project.memo.get(`listed-length:${name}:${path}`, () => {
    const file = project.agentFile(path, `claude-code/${symbol}`);
    const entry = file && listingEntry(file, name, root);
    return entry ? entry.length + 1 : 0;
  });
}

export function countsAgainstBudget({ runtime, scope, symbol, isAlias }: Definition): boolean {
  return runtime === 'claude-code' && scope === 'project' && !isAlias && (symbol === 'skill' || symbol === 'command');
}
