import { writeFlatInstructions, writeKnowledge } from '../../../convert/instructions';
import type { Channel, Setup, Subagent, Team } from '../../../convert/model';
import type { Output } from '../../../convert/output';
import { descriptionFor, nameFor, slug, writeSkill } from '../../../convert/skills';
import { render } from '../../../convert/text';
import { quote } from '../../../words';
import { INSTRUCTIONS, SKILL_ROOT } from '../manifest';
import {
  EMPTY_ROOT_MARKER,
  generalChannel,
  type Metadata,
  packageFolder,
  packageFrame,
  teamManifest,
} from '../package-files';

interface Package extends Metadata {
  folder: string;
  /** The names of the skills that are bound to it. */
  skills: readonly string[];
}

function titleOf(name: string): string {
  return name.replaceAll('-', ' ').replace(/^./, (first) => first.toUpperCase());
}

function writeFrame(out: Output, { folder, name, displayName, description }: Package): void {
  for (const file of packageFrame(folder, { name, displayName, description })) {
    if ('link' in file) out.link(file.path, file.link);
    else out.file(file.path, file.content);
  }
}

function writeSubagent(out: Output, agent: Subagent, setup: Setup): Package {
  const name = nameFor(out, agent);
  const skills = out.take(agent.skills) ?? [];
  for (const skill of skills.filter(
    (each) => ![...setup.skills, ...setup.commands].some((item) => item.name === each),
  )) {
    out.lose(
      'dropped',
      agent.skills,
      `The skill ${quote(skill)} is not among the converted files, so the package lacks it.`,
    );
  }
  const displayName = out.take(agent.displayName) || titleOf(name);
  const result = { name, displayName, description: descriptionFor(out, agent), folder: packageFolder(name), skills };
  const path = `${result.folder}/${INSTRUCTIONS}`;
  out.file(path, `${render(out, agent.body, {}, path).trim()}\n`);
  writeFrame(out, result);
  return result;
}

/** The package for what belongs to no subagent. In place, the project's own CLAUDE.md and skills hold the root. */
function mainPackage(out: Output, setup: Setup): Package {
  const own = slug(setup.name);
  const name = setup.subagents.some((agent) => slug(agent.name) === own) ? `${own}-main` : own;
  const folder = setup.subagents.length > 0 || out.isInPlace ? packageFolder(name) : '.';
  return { name, displayName: titleOf(name), description: `The main agent of ${setup.name}.`, folder, skills: [] };
}

function channelsOf(out: Output, team: Team, agents: readonly Package[]): Channel[] {
  const names = new Set(agents.map(({ name }) => name));
  return (out.take(team.channels) ?? []).flatMap((channel) => {
    const members = channel.members.filter(({ agent }) => names.has(agent));
    const messages = channel.messages.filter(({ author }) => names.has(author));
    if (members.length + messages.length < channel.members.length + channel.messages.length) {
      out.lose('dropped', team.channels, `The channel ${quote(channel.name)} loses the agents that are not converted.`);
    }
    return members.length > 0 ? { ...channel, members, messages } : [];
  });
}

function writeTeam(out: Output, setup: Setup, agents: readonly Package[]): void {
  const [given] = out.each(setup.teams.slice(0, 1), (team) => ({
    metadata: {
      name: nameFor(out, team),
      displayName: out.take(team.displayName) || team.name,
      description: team.description || team.name,
    },
    channels: channelsOf(out, team, agents),
  }));
  const name = slug(setup.name);
  const metadata = given?.metadata ?? { name, displayName: titleOf(name), description: `The agents of ${setup.name}.` };
  const channels = given?.channels.length ? given.channels : [generalChannel(agents)];
  out.file('team.yaml', teamManifest(metadata, agents, channels));
}

export function write(setup: Setup, out: Output): void {
  if (out.isInPlace && out.isSameRuntime) {
    for (const { path, kind } of out.source.selection.files) if (kind.role !== 'other') out.inPlace.add(path);
    out.each([...setup.teams, ...setup.subagents], (item) => out.leftInPlace(item));
    out.each([...setup.instructions, ...setup.skills], (item) => {
      if (item.type === 'skill')
        for (const field of [item.license, item.compatibility, item.metadata, item.manualOnly])
          out.take<unknown>(field);
    });
    return;
  }
  const agents = out.each(setup.subagents, (agent) => writeSubagent(out, agent, setup));
  const main = mainPackage(out, setup);
  const instructions = out.each([...setup.instructions, ...setup.rules], (item) => {
    writeFlatInstructions(out, item, `${main.folder}/${INSTRUCTIONS}`);
    if (agents.length > 0)
      out.lose(
        'approximated',
        undefined,
        `Packages share nothing, so only the agent ${quote(main.name)} gets these instructions.`,
      );
    return item;
  });
  const withSkills = new Set(
    out
      .each([...setup.skills, ...setup.commands], (skill) => {
        const bound = agents.filter(({ skills }) => skills.includes(skill.name));
        const owners = bound.length > 0 ? bound : [main];
        for (const { folder } of owners) writeSkill(out, skill, `${folder}/${SKILL_ROOT}`);
        return owners;
      })
      .flat(),
  );
  if (instructions.length > 0 || withSkills.has(main)) {
    const path = out.absolute(`${main.folder}/${INSTRUCTIONS}`);
    const hasText = out.writes.some((each) => each.path === path && each.type === 'section' && each.text !== '');
    if (!hasText) out.section(`${main.folder}/${INSTRUCTIONS}`, `# ${main.displayName}`);
    writeFrame(out, main);
    writeKnowledge(out, setup.knowledge, main.folder);
    agents.unshift(main);
  }
  for (const agent of agents) if (!withSkills.has(agent)) out.file(`${agent.folder}/${EMPTY_ROOT_MARKER}`, '');
  if (setup.subagents.length > 0 && agents.length > 0) writeTeam(out, setup, agents);
}
