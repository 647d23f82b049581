// The text of new packages and teams, for scaffolds and conversion.
import type { Channel } from '../../convert/model';
import { writeYaml } from '../../syntax/frontmatter';
import { AGENT_PREFIX, API_VERSION, INSTRUCTIONS, SKILL_ROOT } from './manifest';

export interface Metadata {
  name: string;
  displayName: string;
  description: string;
}

export type PackageFile = { path: string; content: string } | { path: string; link: string };

/** Git keeps no empty folder, and a missing skill root fails validation. */
export const EMPTY_ROOT_MARKER = `${SKILL_ROOT}/.gitkeep`;

export function packageFolder(name: string): string {
  return `agents/${name}`;
}

/** All of a package but its instructions and skills. */
export function packageFrame(folder: string, metadata: Metadata): PackageFile[] {
  const spec = {
    instruction: { file: INSTRUCTIONS },
    runtimeAdapters: { claude: { instructionFile: 'CLAUDE.md', skillsDir: '.claude/skills' } },
    skills: { dirs: [SKILL_ROOT] },
  };
  return [
    {
      path: `${folder}/agent.yaml`,
      content: writeYaml({ apiVersion: API_VERSION, kind: 'OpenAgent', metadata, spec }),
    },
    { path: `${folder}/CLAUDE.md`, content: `@${INSTRUCTIONS}\n` },
    { path: `${folder}/.claude/skills`, link: `../${SKILL_ROOT}` },
  ];
}

/** A team needs a channel. */
export function generalChannel(agents: readonly Metadata[]): Channel {
  return {
    name: 'general',
    displayName: 'General',
    description: 'Where the whole team works together.',
    visibility: 'private',
    members: agents.map(({ name }) => ({ agent: name, role: 'member' })),
    messages: [],
  };
}

export function teamManifest(metadata: Metadata, agents: readonly Metadata[], channels: readonly Channel[]): string {
  const spec = {
    agents: agents.map(({ name, description }) => ({ name, path: `${packageFolder(name)}/agent.yaml`, description })),
    channels: channels.map(({ members, messages, ...channel }) => ({
      ...channel,
      members: members.map(({ agent, role }) => ({ ref: AGENT_PREFIX + agent, role })),
      initialMessages:
        messages.length > 0 ? messages.map(({ author, body }) => ({ author: AGENT_PREFIX + author, body })) : undefined,
    })),
  };
  return writeYaml({ apiVersion: API_VERSION, kind: 'OpenTeam', metadata, spec });
}
