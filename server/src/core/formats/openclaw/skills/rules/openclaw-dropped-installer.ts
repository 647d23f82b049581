import { changeTo } from '../../../../rules/fixes';
import type { Fix, Rule } from '../../../../rules/rule';
import { isString, itemsOf, nodeAt, rangeInString } from '../../../../syntax/tree';
import { span } from '../../../../text';
import { nearest } from '../../../../words';
import { OBSERVED } from '../../evidence';
import { GATED, skillWith } from '../examples';
import { INSTALLER_KINDS, readInstaller } from '../installers';
import { SKILL_KIND } from '../kinds';
import { sectionOf } from '../metadata';

const KIND_FOR = new Map([
  ['npm', 'node'],
  ['pnpm', 'node'],
  ['yarn', 'node'],
  ['pip', 'uv'],
  ['pipx', 'uv'],
  ['homebrew', 'brew'],
]);

export const openclawDroppedInstaller: Rule = {
  id: 'openclaw-dropped-installer',
  severity: 'warning',
  summary: "OpenClaw drops an entry of a skill's `install` list.",
  reason:
    'The skill loads, but the entry is never offered. `brew` needs `formula` or `cask`, `node` and `uv` need `package`, ' +
    '`go` needs `module` and `download` needs `url`. There is no other kind. One with no counterpart, such as `apt`, is information beside a sound entry.',
  evidence: OBSERVED,
  kinds: [SKILL_KIND],
  supersedes: ['misspelt-key'],
  examples: {
    wrong: skillWith(`${GATED}\n    install:\n      - { kind: npm, package: gh }`),
    right: skillWith(`${GATED}\n    install:\n      - { kind: brew, formula: gh }`),
  },
  check(file, report) {
    const entries = itemsOf(nodeAt(sectionOf(file)?.value, 'install'));
    const installers = entries.map((entry) => (entry.type === 'map' ? readInstaller(entry) : undefined));
    const hasSound = installers.some((installer) => installer && !('cause' in installer));
    for (const installer of installers) {
      if (!installer || !('cause' in installer)) continue;
      const { at, cause, isKind } = installer;
      const range = isString(at) ? rangeInString(file.text, at) : span(at.start, at.end);
      const meant = isKind && isString(at) ? (KIND_FOR.get(at.value) ?? nearest(at.value, INSTALLER_KINDS)) : undefined;
      const fixes: Fix[] = meant ? [changeTo(file.path, range, meant)] : [];
      const severity = isKind && !meant && hasSound ? 'info' : 'warning';
      report({ range, severity, isSlight: true, message: `OpenClaw drops this installer: ${cause}.`, fixes });
    }
  },
};
