import { basename, dirname } from '../../../../paths';
import type { AgentFile } from '../../../../project/agent-file';
import { stringFix } from '../../../../rules/fixes';
import type { Fix, Rule } from '../../../../rules/rule';
import { rangeInString, stringAt } from '../../../../syntax/tree';
import { span } from '../../../../text';
import { nearest } from '../../../../words';
import { OBSERVED } from '../../evidence';
import { isExpected, isMissing, liesBesideHook, pathRange, type Script, scriptsIn, targetOf } from '../commands';
import { withScript } from '../examples';
import { HOOK_KINDS } from '../hooks';

function consequence({ hook, interpreter }: Script): string {
  if (hook.group.event !== 'PreToolUse') return 'this hook fails every time';
  // These exit with 2, the code that blocks, when they cannot open a script.
  if (/^python/.test(interpreter ?? '') || stringAt(hook.node, 'onFailure') === 'block')
    return 'this hook fails and blocks every call that it matches';
  return interpreter === 'sh'
    ? 'this hook checks nothing, and where sh is dash it blocks every call'
    : 'this hook fails and the call goes ahead unchecked';
}

function nearbyFile(file: AgentFile, script: Script, target: string): Fix[] {
  const name = basename(target);
  const near = nearest(
    name,
    file.project.files.list(dirname(target)).map((entry) => entry.name),
  );
  const written = pathRange(script);
  if (!near || !written || !script.path.endsWith(name) || !/^[\w.-]+$/.test(near)) return [];
  return [stringFix(file, script.node, span(written.end - name.length, written.end), near)];
}

export const missingHookScript: Rule = {
  id: 'missing-hook-script',
  severity: 'warning',
  summary: 'The script that a hook starts is missing, or is not executable.',
  reason:
    'A hook that cannot start does not stop the action, so a guard fails open. Some interpreters exit with 2 instead, ' +
    'which blocks every call. Scripts in build output, on other machines or behind a test are not judged.',
  evidence: OBSERVED,
  kinds: HOOK_KINDS,
  supersedes: ['relative-hook-path'],
  examples: {
    wrong: withScript('"$CLAUDE_PROJECT_DIR"/.claude/hooks/gaurd.sh'),
    right: withScript('"$CLAUDE_PROJECT_DIR"/.claude/hooks/guard.sh'),
  },
  check(file, report) {
    const { project } = file;
    for (const script of file.derive(scriptsIn)) {
      const target = targetOf(script);
      if (!target || !isExpected(script, file) || liesBesideHook(file, script)) continue;
      const range = rangeInString(file.text, script.node, script.word.start, script.word.end);
      const shown = project.display(target);
      if (isMissing(file, target)) {
        const message = `Claude Code finds no ${shown}, so ${consequence(script)}.`;
        const fixes = nearbyFile(file, script, target);
        const disables = rangeInString(file.text, script.node, script.word.end, script.call.end);
        report({ range, message, disables, fixes, absent: fixes[0] ? undefined : target });
      } else if (
        !script.interpreter &&
        project.host.platform !== 'win32' &&
        project.files.exists(target) &&
        !project.files.isExecutable(target)
      ) {
        report({
          range,
          cause: 'mode',
          message: `Claude Code cannot start ${shown}, so ${consequence(script)}: it is not executable (chmod +x).`,
        });
      }
    }
  },
};
