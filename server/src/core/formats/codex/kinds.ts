import { child, dirname, isInside } from '../../paths';
import type { AgentFile } from '../../project/agent-file';
import { isIgnoredByGit } from '../../project/other-machines';
import type { Project } from '../../project/project';
import type { Declaration } from '../../project/symbols';
import type { Outcome } from '../../schema/schema';
import { plainText, toml, yamlFile } from '../../syntax/dialects';
import { entriesOf, nodeAt, stringAt, stringsOf } from '../../syntax/tree';
import type { Adoption, FileKind, Place } from '../format';
import { holderOf, inside, named, onlyAt, placeAt } from '../places';
import { dataSubagents } from '../shared/data-subagents';
import { isNoWorkingFolder } from '../shared/instruction-places';
import { agentNamedByKey } from '../shared/names';
import { bareJson } from '../shared/plugins';
import type { KindWithTraits } from '../shared/rules/traits';
import { MODEL_ALIASES } from '../shared/rules/traits';
import { serverDeclarations } from '../shared/servers';
import { SKILL_FILE, skillNamedByKey, skillsIn } from '../skill-places';
import { codexFrontmatter } from './frontmatter';
import { marketplace, plugin, pluginServers } from './plugins';
import { CONFIG, INSTRUCTIONS, instructionFilesIn, OVERRIDE, roleFiles, SKILL_DEPTH } from './settings';
import { isManual, manualFixes, SKILL_METADATA } from './skill-policy';
import { starlarkRules } from './starlark';
import { singular, stray } from './strays';

const SKIPS_SKILL: Outcome = { severity: 'error', effect: 'Codex skips the skill' };
const DROPS_AGENT: Outcome = { severity: 'error', effect: 'Codex drops the agent' };
const STOPS: Outcome = { severity: 'error', effect: 'Codex does not start' };

const instructions: KindWithTraits = {
  id: 'codex/instructions',
  role: 'instructions',
  extensions: ['.md'],
  locate: onlyAt([INSTRUCTIONS, OVERRIDE], (path, project) => {
    const isOverride = path.endsWith(`/${OVERRIDE}`);
    if (!isOverride && !path.endsWith(`/${INSTRUCTIONS}`)) return undefined;
    const folder = dirname(path);
    if (folder === child(project.host.home, '.codex')) return placeAt(project.host.home, project);
    return folder.endsWith('/.codex') || isNoWorkingFolder(folder, project)
      ? undefined
      : { root: folder, scope: 'project', standing: isOverride ? 'own' : 'shared' };
  }),
  dialect: plainText,
  lacksImports: true,
};

const ownSkills = skillsIn('.codex/skills', { depth: SKILL_DEPTH });
const sharedSkills = skillsIn('.agents/skills', { depth: SKILL_DEPTH, standing: 'shared' });

function locateSkill(path: string, project: Project): Place | undefined {
  const place = ownSkills(path, project) ?? sharedSkills(path, project);
  // Codex passes over hidden folders, among them `.system`, which holds its own skills.
  return place && !/\/skills\/(?:.*\/)?\./.test(path.slice(place.root.length)) ? place : undefined;
}

const ASK_IN_WORDS = 'Say in words what the user supplies.';

const skill: KindWithTraits = {
  id: 'codex/skill',
  role: 'skill',
  extensions: ['.md'],
  locate: onlyAt(['.codex/skills', '.agents/skills'], locateSkill),
  dialect: codexFrontmatter,
  schema: 'codex/skill',
  onSyntaxError: SKIPS_SKILL,
  onDuplicateKey: { severity: 'off', effect: '' },
  onLostFrontmatter: SKIPS_SKILL,
  wantsQuotes: true,
  // A plugin's skill is called `PLUGIN:NAME`, and only once the plugin is installed.
  declarations: (file) => (file.place.scope === 'plugin' ? [] : skillNamedByKey(file)),
  literalPlaceholders: {
    arguments: { advice: ASK_IN_WORDS },
    position: { advice: ASK_IN_WORDS },
    shell: { advice: 'Tell the model to run the command.' },
    variable: { advice: 'Write paths relative to the skill.' },
  },
  ignoredGuards: {
    'disable-model-invocation': {
      effect: 'the model can still pick this skill by itself',
      advice: `Set "allow_implicit_invocation: false" under "policy" in ${SKILL_METADATA}.`,
      isCovered: isManual,
      fixes: manualFixes,
    },
    'disallowed-tools': { effect: 'the skill runs with every tool' },
  },
};

const skillMetadata: FileKind = {
  id: 'codex/skill-metadata',
  role: 'other',
  extensions: ['.yaml'],
  locate(path, project) {
    const folder = holderOf(path, SKILL_METADATA);
    return folder === undefined ? undefined : locateSkill(child(folder, SKILL_FILE), project);
  },
  dialect: yamlFile,
  schema: 'codex/skill-metadata',
  onSyntaxError: { severity: 'warning', effect: 'Codex ignores this file' },
};

const agentsFolder = inside('.codex/agents');

const subagent: KindWithTraits = {
  id: 'codex/subagent',
  role: 'subagent',
  extensions: ['.toml'],
  locate(path, project) {
    const place = agentsFolder(path, project);
    if (!place || roleFiles(project, place.root).includes(path)) return undefined;
    // Settings that each user keeps for themselves may name the file as a role, which then needs no keys of its own.
    const config = child(place.root, CONFIG);
    const mayBeRole =
      !project.files.exists(config) && isIgnoredByGit(project, config) && !isIgnoredByGit(project, path);
    return mayBeRole ? { ...place, highestSeverity: 'warning' } : place;
  },
  dialect: toml,
  schema: 'codex/subagent',
  onSyntaxError: DROPS_AGENT,
  declarations: agentNamedByKey,
  ignoredGuards: {
    sandbox_mode: {
      effect: 'this agent can write wherever the session that starts it can',
      isCovered: (file) => stringAt(file.data.root, 'sandbox_mode') !== 'read-only',
    },
    web_search: {
      effect: 'this agent can search the web whenever the session that starts it can',
      isCovered: (file) => stringAt(file.data.root, 'web_search') !== 'disabled',
    },
    mcp_servers: { effect: "this agent has the session's servers and no others", severity: 'info' },
  },
  offersOnePerName: true,
  foreignModels: { aliases: [...MODEL_ALIASES, 'inherit'], effect: 'so the agent fails when it is called' },
};

/** A subagent whose name, and perhaps description, stand in `config.toml`. Its `sandbox_mode` was observed to be ignored too. */
const role: KindWithTraits = {
  ...subagent,
  id: 'codex/role',
  locate: () => undefined,
  schema: 'codex/role',
  declarations: undefined,
  offersOnePerName: false,
  foreignModels: undefined,
};

function configDeclarations(file: AgentFile): Declaration[] {
  const roles = entriesOf(file.node('agents')).filter(
    ({ value }) => nodeAt(value, 'config_file') ?? nodeAt(value, 'description'),
  );
  return [...serverDeclarations(file), ...roles.map(({ key }): Declaration => ({ symbol: 'subagent', name: key }))];
}

function configAdoptions(file: AgentFile): Adoption[] {
  const { project, place } = file;
  const adoptions = roleFiles(project, place.root)
    .filter((path) => isInside(place.root, path))
    .map((path) => ({ path, kind: role.id, place }));
  const fallbacks = stringsOf(file.node('project_doc_fallback_filenames')).map(({ value }) => value);
  const [path] =
    fallbacks.length > 0 && place.scope !== 'user' ? instructionFilesIn(project, place.root, fallbacks) : [];
  return path ? [...adoptions, { path, kind: instructions.id, place: { ...place, standing: 'guest' } }] : adoptions;
}

const config: KindWithTraits = {
  id: 'codex/config',
  role: 'settings',
  extensions: ['.toml'],
  locate: named([CONFIG]),
  dialect: toml,
  schema: 'codex/config',
  onSyntaxError: STOPS,
  declarations: configDeclarations,
  adoptions: configAdoptions,
  hasHooks: true,
  servers: { key: 'mcp_servers' },
};

const hooks: KindWithTraits = {
  id: 'codex/hooks',
  role: 'hooks',
  extensions: ['.json'],
  locate: named(['.codex/hooks.json']),
  dialect: bareJson,
  schema: 'codex/hooks',
  onSyntaxError: { severity: 'error', effect: 'Codex runs no hook of this file' },
  hasHooks: true,
};

const rules: FileKind = {
  id: 'codex/rules',
  role: 'settings',
  extensions: ['.rules'],
  locate: inside('.codex/rules', (rest) => !rest.includes('/')),
  dialect: starlarkRules,
  schema: 'codex/rules',
  onDuplicateKey: STOPS,
};

export const kinds: FileKind[] = [
  instructions,
  skill,
  skillMetadata,
  subagent,
  role,
  config,
  hooks,
  rules,
  plugin,
  pluginServers,
  marketplace,
  stray,
  dataSubagents('codex', '.codex/agents', '.toml'),
  singular,
];
