export const header = (kind, name) =>
  `apiVersion: openteamformat.org/v1alpha1\nkind: ${kind}\nmetadata:\n  name: ${name}\n  displayName: The ${name}\n  description: Does the ${name} work.\nspec:\n`;

export const skill = (name, body = 'Do it.') => `---\nname: ${name}\ndescription: The ${name} skill.\n---\n\n${body}\n`;

export const ADAPTER =
  '  runtimeAdapters:\n    claude:\n      instructionFile: CLAUDE.md\n      skillsDir: .claude/skills\n';
export const DIRS = '  skills:\n    dirs:\n      - .agents/skills\n';

export function agent(name, folder = '', spec = ADAPTER + DIRS) {
  return {
    [`${folder}agent.yaml`]: `${header('OpenAgent', name)}  instruction:\n    file: AGENTS.md\n${spec}`,
    [`${folder}AGENTS.md`]: `You are the ${name}.\n`,
    [`${folder}CLAUDE.md`]: '@AGENTS.md\n',
    [`${folder}.agents/skills/proofread/SKILL.md`]: skill('proofread'),
    [`${folder}.claude/skills`]: '-> ../.agents/skills',
  };
}

export function team(names = ['editor', 'writer'], folder = '') {
  const entries = names.map(
    (name) => `    - name: ${name}\n      path: agents/${name}/agent.yaml\n      description: Does the ${name} work.\n`,
  );
  const members = names.map((name) => `        - ref: agent:${name}\n          role: member\n`);
  const channel = `    - name: drafts\n      displayName: Drafts\n      description: Drafts in review.\n      members:\n${members.join('')}      initialMessages:\n        - author: agent:${names[0]}\n          body: Post drafts here.\n`;
  return Object.assign(
    { [`${folder}team.yaml`]: `${header('OpenTeam', 'docs')}  agents:\n${entries.join('')}  channels:\n${channel}` },
    ...names.map((name) => agent(name, `${folder}agents/${name}/`)),
  );
}

export const edited = (files, path, from, to) => ({ ...files, [path]: files[path].replace(from, to) });

export const without = (files, ...paths) =>
  Object.fromEntries(Object.entries(files).filter(([path]) => !paths.includes(path)));
