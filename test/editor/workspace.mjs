// The project that the editor suite opens. It starts with one fault, in a file that no test opens.
const agent = (name) => ({
  [`team/agents/${name}/agent.yaml`]: `apiVersion: openteamformat.org/v1alpha1
kind: OpenAgent
metadata:
  name: ${name}
  displayName: Member
  description: Works on the notes.
spec:
  instruction:
    file: AGENTS.md
`,
  [`team/agents/${name}/AGENTS.md`]: '# Role\n\nWork on the notes.\n',
});

export const WORKSPACE = {
  '.git/HEAD': 'ref: refs/heads/main\n',
  'CLAUDE.md': '# Project\n\nFollow @docs/style.md when editing.\n\n## Testing\n\nRun the tests before each commit.\n',
  'docs/style.md': '# Style\n\nIndent with two spaces.\n',
  'package.json': '{ "scripts": { "test": "node --test" } }\n',
  'src/api/CLAUDE.md': '# API\n\nValidate every request.\n',
  'src/api/user.ts': 'export {};\n',
  '.claude/rules/api.md': '---\npaths:\n  - "src/**/*.ts"\n---\n\nExport no default.\n',
  '.claude/skills/draft-notes/SKILL.md':
    '---\nname: draft-notes\ndescription: Drafts release notes.\n---\n\nList the merged changes.\n',
  '.claude/commands/ship.md': '---\ndescription: Ships a release.\n---\n\nShip version $ARGUMENTS.\n',
  '.claude/agents/reviewer.md':
    '---\nname: reviewer\ndescription: Reviews changes.\ntools: Read, Grep\nskills:\n  - draft-notes\n---\n\nReport defects.\n',
  '.claude/agents/closed.md': '---\nname: closed\n---\n\nThis file has no description.\n',
  '.claude/settings.json': `{
  "permissions": {
    "allow": ["Bash(npm test:*)"],
    "deny": ["Bash(git push:*)"]
  }
}
`,
  'team/team.yaml': `apiVersion: openteamformat.org/v1alpha1
kind: OpenTeam
metadata:
  name: notes
  displayName: Notes
  description: Writes release notes.
spec:
  agents:
    - name: writer
      path: agents/writer/agent.yaml
      description: Writes.
    - name: checker
      path: agents/checker/agent.yaml
      description: Checks.
  channels:
    - name: general
      displayName: General
      description: All talk.
      members:
        - ref: agent:writer
          role: member
        - ref: agent:checker
          role: member
      initialMessages:
        - author: agent:writer
          body: Hello.
`,
  ...agent('writer'),
  ...agent('checker'),
};
