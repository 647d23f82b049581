import { replaceChange } from '../../../change';
import { child } from '../../../paths';
import type { Rule } from '../../../rules/rule';
import { rangeInString, stringsOf } from '../../../syntax/tree';
import { span } from '../../../text';
import { DOCUMENTED } from '../evidence';

/** Names that a project and a machine's root are both likely to have. */
const SYSTEM_FOLDER = /^(?:bin|dev|etc|home|lib|opt|private|sys|tmp|usr|var|Users)$/;

export const cursorAbsolutePath: Rule = {
  id: 'cursor-absolute-path',
  severity: 'warning',
  summary: "A path rule of Cursor's CLI starts with `/`, but names something in the project.",
  reason: "In Claude Code `/src` starts at the project. In Cursor it starts at the disk's root, so the rule misses.",
  evidence: DOCUMENTED,
  kinds: ['cursor/cli'],
  examples: {
    wrong: { '.cursor/cli.json': '{ "permissions": { "deny": ["Read(/secrets/**)"] } }\n', 'secrets/key.txt': 'x\n' },
    right: { '.cursor/cli.json': '{ "permissions": { "deny": ["Read(secrets/**)"] } }\n', 'secrets/key.txt': 'x\n' },
  },
  check(file, report) {
    for (const node of ['allow', 'deny'].flatMap((list) => stringsOf(file.node('permissions', list)))) {
      const [, lead = '', top] = /^((?:Read|Write)\()\/([^/)*]+)/.exec(node.value) ?? [];
      if (!top || SYSTEM_FOLDER.test(top) || file.place.scope !== 'project') continue;
      if (!file.project.files.exists(child(file.place.root, top))) continue;
      const range = rangeInString(file.text, node, lead.length, node.value.length - 1);
      const change = replaceChange(file.path, span(range.start, range.start + 1), '');
      const message = "Cursor takes this as an absolute path, so it misses the project's files.";
      report({ range, message, fixes: [{ title: 'Start at the project', safe: false, change }] });
    }
  },
};
