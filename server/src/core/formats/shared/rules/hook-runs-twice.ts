import { child } from '../../../paths';
import type { Rule } from '../../../rules/rule';
import { strictJson } from '../../../syntax/dialects';
import { nodeAt, type StringNode } from '../../../syntax/tree';
import { type HookEntry, hookEntries } from '../hooks/entries';
import { traitsOf } from './traits';

const SAME_EVENT: Record<string, string> = {
  userpromptsubmitted: 'userpromptsubmit',
  beforesubmitprompt: 'userpromptsubmit',
  agentstop: 'stop',
};

const FROM_ROOT = /^cd "?\$\{?CLAUDE_PROJECT_DIR\}?"? &&|"?\$\{?CLAUDE_PROJECT_DIR\}?"?\/|(?<![\w.])\.\//g;

function identity({ event }: HookEntry, command: StringNode): string {
  const name = event.toLowerCase();
  const fromRoot = command.value.replace(FROM_ROOT, '').replaceAll('"', '');
  return `${SAME_EVENT[name] ?? name} ${fromRoot.trim()}`;
}

export const hookRunsTwice: Rule = {
  id: 'hook-runs-twice',
  severity: 'warning',
  summary: "A hook of Copilot or Cursor repeats one in Claude Code's settings, which they also run.",
  reason: 'Both runtimes run the hooks of `.claude/settings.json` as they are, so a converted copy is not needed.',
  evidence: { basis: 'observed', source: "GitHub Copilot CLI 1.0.102; Cursor's documentation" },
  kinds: (kind) => traitsOf(kind).alsoRunsClaudeHooks === true,
  warnsOnce: true,
  examples: {
    wrong: {
      '.claude/settings.json':
        '{ "hooks": { "Stop": [{ "hooks": [{ "type": "command", "command": "npm test" }] }] } }\n',
      '.github/hooks/test.json': '{ "version": 1, "hooks": { "agentStop": [{ "bash": "npm test" }] } }\n',
    },
    right: { '.github/hooks/test.json': '{ "version": 1, "hooks": { "agentStop": [{ "bash": "npm test" }] } }\n' },
  },
  check(file, report) {
    if (file.place.scope !== 'project') return;
    const path = child(file.place.root, '.claude/settings.json');
    const settings = file.project.files.document(path)?.read(strictJson).root;
    const originals = new Map(
      hookEntries(nodeAt(settings, 'hooks')).flatMap((hook) =>
        hook.commands.map((each) => [identity(hook, each), each]),
      ),
    );
    for (const hook of hookEntries(file.node('hooks'))) {
      const [command] = hook.commands;
      const original = command && originals.get(identity(hook, command));
      if (!command || !original) continue;
      report({
        range: { start: command.start, end: command.end },
        message: `${file.format.name} runs this hook twice: it also runs the one in .claude/settings.json.`,
        related: [{ path, range: { start: original.start, end: original.end }, message: 'The same hook.' }],
      });
    }
  },
};
