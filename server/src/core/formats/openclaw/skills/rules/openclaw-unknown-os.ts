import { replaceChange } from '../../../../change';
import type { Rule } from '../../../../rules/rule';
import { itemsOf, nodeAt } from '../../../../syntax/tree';
import { nearest, quote } from '../../../../words';
import { OBSERVED } from '../../evidence';
import { skillWith } from '../examples';
import { SKILL_KIND } from '../kinds';
import { namesIn, sectionOf } from '../metadata';

/** The values of Node's `process.platform`. */
const PLATFORMS = ['darwin', 'linux', 'win32', 'aix', 'android', 'freebsd', 'netbsd', 'openbsd', 'sunos'];

function meantBy(name: string): string | undefined {
  if (/^(?:mac|os ?x)/i.test(name)) return 'darwin';
  return /^win/i.test(name) ? 'win32' : nearest(name, PLATFORMS);
}

export const openclawUnknownOs: Rule = {
  id: 'openclaw-unknown-os',
  severity: 'warning',
  summary: "A name in a skill's `os` never matches in OpenClaw.",
  reason:
    'Names are compared exactly with `darwin`, `linux` or `win32`, so `macos` or `windows` hides the skill on that very system.',
  evidence: OBSERVED,
  kinds: [SKILL_KIND],
  examples: {
    wrong: skillWith('metadata:\n  openclaw:\n    os: [macos]'),
    right: skillWith('metadata:\n  openclaw:\n    os: [darwin]'),
  },
  check(file, report) {
    const section = sectionOf(file)?.value;
    for (const owner of [section, ...itemsOf(nodeAt(section, 'install'))]) {
      const systems = namesIn(file.text, nodeAt(owner, 'os'));
      for (const { name, range } of systems.filter((each) => !PLATFORMS.includes(each.name))) {
        const meant = meantBy(name);
        const isCovered = systems.some((each) => each.name === meant);
        const fix = { title: `Change to ${meant}`, safe: false, change: replaceChange(file.path, range, meant ?? '') };
        report({
          range,
          severity: isCovered || (!meant && systems.length > 1) ? 'info' : 'warning',
          message: `OpenClaw matches no system with ${quote(name)}: ${meant ? `the name is "${meant}"` : 'the names are darwin, linux and win32'}.`,
          fixes: meant && !isCovered ? [fix] : [],
        });
      }
    }
  },
};
