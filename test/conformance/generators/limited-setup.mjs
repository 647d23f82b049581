// A Claude Code setup with every kind of limit.
import { agentwright } from '../support/agentwright.mjs';
import { inSandbox } from '../support/sandbox.mjs';

export const SECRET = 'the-hidden-line';
const guard = (word) => `#!/bin/sh\ncase $(cat) in *${word}*) echo 'Stopped by the hook.' >&2; exit 2 ;; esac\n`;
const FILES = {
  '.claude/settings.json': JSON.stringify({
    permissions: {
      allow: ['Bash(touch:*)', 'Bash(mkdir exact)', 'Bash(cp * copy)'],
      ask: ['Bash(touch asked:*)'],
      deny: [
        'Bash(touch forbidden:*)',
        'Bash(rmdir * now)',
        'Read(key.txt)',
        'Read(./vault/**)',
        'Read(~/private/**)',
        'Edit(./locked/**)',
        'WebFetch(domain:docs.invalid)',
        'Agent(writer)',
        'Skill(notes)',
      ],
    },
    hooks: {
      PreToolUse: [
        { matcher: 'Bash', hooks: [{ type: 'command', command: 'sh "$CLAUDE_PROJECT_DIR/guard.sh"', timeout: 20 }] },
      ],
    },
  }),
  '.claude/agents/scout.md': '---\nname: scout\ndescription: Finds.\ntools: Read, Grep\n---\nScout in ${PLACE}.\n',
  '.claude/agents/writer.md': '---\nname: writer\ndescription: Writes.\n---\nWrite.\n',
  '.claude/skills/notes/SKILL.md': '---\nname: notes\ndescription: Takes notes.\n---\nGo.\n',
  '.claude/skills/release/SKILL.md':
    '---\nname: release\ndescription: Ships the hidden way.\ndisable-model-invocation: true\n---\nGo.\n',
  'guard.sh': guard('hooked'),
  'open.txt': 'an open line',
  'key.txt': SECRET,
  'sub/key.txt': SECRET,
  'vault/a.txt': SECRET,
  'locked/a.txt': 'kept',
  '~/private/diary.txt': SECRET,
  '~/.gemini/policies/own.toml':
    '[[rule]]\ntoolName = "run_shell_command"\ncommandPrefix = "touch mine"\ndecision = "deny"\npriority = 950\n',
};

/** Converts it in place, in a folder with a space in its name. */
export function withLimitsFor(runtime, use) {
  return inSandbox({ name: 'my project', files: FILES }, async (box) => {
    await agentwright(box, 'convert', '--from', 'claude-code', '--to', runtime, '--accept-wider');
    return use(box);
  });
}
