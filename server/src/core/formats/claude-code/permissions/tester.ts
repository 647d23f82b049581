// Answers for `agentwright permit` and for the editor, as plain values.
import { parseCall } from '../../../permissions/call';
import { decide } from '../../../permissions/decide';
import { findOverlaps } from '../../../permissions/overlap';
import type { Decision, Mode, PlacedRule, RuleSource } from '../../../permissions/policy';
import type { PermissionRule, RuleList } from '../../../permissions/rule';
import type { Project } from '../../../project/project';
import type { Range } from '../../../text';
import { settingsSources } from '../settings/sources';
import { isKnownTool } from '../tools';
import { mention } from './overlaps';
import { policyAt, sitesOfSource } from './policy';
import { LISTS } from './sites';

export interface RulePlace {
  rule: string;
  path: string;
  range: Range;
  /** From 1. */
  line: number;
}

export interface TestedPart {
  call: string;
  decision: Decision;
  /** Absent where a default decides. */
  by?: RulePlace;
  /** A clause that says why, where the rule alone does not. */
  reason?: string;
  /** A sentence on what only run time can tell. */
  doubt?: string;
}

export interface TestedCall {
  decision: Decision;
  mode: Mode;
  parts: TestedPart[];
  /** Settings files that Claude Code drops whole. */
  voidFiles: string[];
}

export interface EffectiveRule extends RulePlace {
  list: RuleList;
  scope: RuleSource['scope'];
  /** `void`: its whole file is dropped. Of the others, `duplicate` and `covered` rules work but are not needed. */
  state: PermissionRule['state'] | 'void' | 'overridden' | 'duplicate' | 'covered';
  reason?: string;
  by?: RulePlace;
}

export interface EffectivePermissions {
  mode: Mode;
  /** The start folder and the additional ones. */
  directories: string[];
  /** Deny, ask and allow, which is the order of deciding. */
  rules: EffectiveRule[];
  voidFiles: string[];
  doubt?: string;
}

function placeOf(project: Project, { rule, source: { path }, range }: PlacedRule): RulePlace {
  const line = (project.files.document(path)?.lines.positionAt(range.start).line ?? 0) + 1;
  return { rule: rule.text, path, range, line };
}

/** Names the settings files that we did not read, if there are any. */
function unreadNote(project: Project, folder: string): string | undefined {
  const notes = settingsSources(project, folder).flatMap(({ path, unread }) =>
    unread ? `The rules in ${project.display(path)} are not counted: ${unread}.` : [],
  );
  return notes.join(' ') || undefined;
}

function voidFilesAt(project: Project, folder: string): string[] {
  return settingsSources(project, folder).flatMap(({ path, isVoid }) => (isVoid ? path : []));
}

/** Throws a `Refusal` for text that is no call. */
export function testCall(project: Project, folder: string, callText: string): TestedCall {
  const policy = policyAt(project, folder);
  const { decision, parts } = decide(policy, parseCall(callText));
  return {
    decision,
    mode: policy.mode,
    parts: parts.map(({ call, decision, by, reason, doubt }) => ({
      call,
      decision,
      by: by && placeOf(project, by),
      reason,
      doubt: unreadNote(project, folder) ?? doubt,
    })),
    voidFiles: voidFilesAt(project, folder),
  };
}

export function effectivePermissions(project: Project, folder: string): EffectivePermissions {
  const { rules, folders, mode } = policyAt(project, folder);
  const overlaps = findOverlaps(rules, rules, folders);
  const inForce = new Set(rules);
  const standing = (placed: PlacedRule, isVoid: boolean): Pick<EffectiveRule, 'state' | 'reason' | 'by'> => {
    const { state, fault, tool } = placed.rule;
    if (!inForce.has(placed))
      return { state: 'void', reason: isVoid ? 'a fault voids its file' : 'only managed rules count' };
    if (fault) return { state, reason: fault.reason };
    if (!tool.includes('*') && !isKnownTool(tool, project))
      return { state: 'dead', reason: `no known tool is called ${tool}` };
    const overlap = overlaps.get(placed);
    if (!overlap) return { state };
    const reason = `${overlap.kind === 'duplicate' ? 'of' : 'by'} ${mention(project, placed.source.path, overlap.by)}`;
    return { state: overlap.kind, reason, by: placeOf(project, overlap.by) };
  };
  const all = settingsSources(project, folder).flatMap((source) =>
    sitesOfSource(source, project, folder).map((site) => ({
      list: site.rule.list,
      scope: source.scope,
      ...placeOf(project, site),
      ...standing(site, source.isVoid),
    })),
  );
  return {
    mode,
    directories: [folders.start, ...folders.extra],
    rules: LISTS.flatMap((list) => all.filter((each) => each.list === list)),
    doubt: unreadNote(project, folder),
    voidFiles: voidFilesAt(project, folder),
  };
}
