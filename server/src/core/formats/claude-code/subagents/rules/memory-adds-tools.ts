import { editChange } from '../../../../change';
import type { Rule } from '../../../../rules/rule';
import { removeEntries } from '../../../../syntax/edits';
import { entryOf, type MapNode, plainValue, stringsOf } from '../../../../syntax/tree';
import { OBSERVED } from '../../evidence';
import { liveKeys } from '../../frontmatter';
import { subagentWith } from '../../skills/rules/examples';
import { SUBAGENT_KINDS } from '../kinds';

export const memoryAddsTools: Rule = {
  id: 'memory-adds-tools',
  severity: 'warning',
  summary: '`memory` lets a subagent write although its `tools` do not.',
  reason:
    'To keep its notes, a subagent with `memory` also gets Read, Write and Edit, for any file. List them in `tools` to ' +
    'show that this is meant, or remove `memory`.' +
    ' It is information where the subagent has a shell, which can write anyway, or its prompt names its agent memory or `MEMORY.md`.',
  evidence: OBSERVED,
  kinds: SUBAGENT_KINDS,
  warnsOnce: true,
  warnsEach: true,
  examples: {
    wrong: subagentWith('tools: Read, Grep\nmemory: project'),
    right: subagentWith('tools: Read, Grep, Write, Edit\nmemory: project'),
  },
  check(file, report) {
    const entry = entryOf(liveKeys(file), 'memory');
    if (!entry || !file.entry('tools') || !/^(?:user|project|local)$/.test(String(plainValue(entry.value)))) return;
    const named = ['tools', 'disallowedTools'].flatMap((key) => stringsOf(file.node(key)));
    if (named.some(({ value }) => /(?:^|[\s,])(?:Write|Edit|\*)(?:$|[\s,(])/.test(value))) return;
    const change = editChange(file.path, ...removeEntries(file.text, file.data.root as MapNode, entry));
    const hasShell = stringsOf(file.node('tools')).some(({ value }) => /\b(?:Bash|PowerShell)\b/.test(value));
    const keepsNotes = /[Aa]gent[- ][Mm]emory|MEMORY\.md/.test(file.text.slice(file.data.bodyStart));
    report({
      range: entry.keyRange,
      severity: hasShell || keepsNotes ? 'info' : 'warning',
      message: 'Claude Code gives this subagent Write and Edit, which "tools" leaves out: "memory" adds them.',
      fixes: [{ title: 'Remove "memory"', safe: false, change }],
    });
  },
};
