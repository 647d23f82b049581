import { basename, child, dirname, extension, isInside, resolve } from '../../paths';
import type { AgentFile } from '../../project/agent-file';
import type { Project } from '../../project/project';
import type { Declaration } from '../../project/symbols';
import type { Outcome } from '../../schema/schema';
import { plainText, strictFrontmatter } from '../../syntax/dialects';
import { contentRange, stringsOf } from '../../syntax/tree';
import type { Adoption, FileKind, Place } from '../format';
import { below, firstOf, inside, named, onlyAt, placeAt } from '../places';
import { dataSubagents } from '../shared/data-subagents';
import { isNoWorkingFolder } from '../shared/instruction-places';
import { agentNamedByKey } from '../shared/names';
import type { KindWithTraits } from '../shared/rules/traits';
import { MODEL_ALIASES } from '../shared/rules/traits';
import { serverDeclarations } from '../shared/servers';
import { hasDescription, looksLikeCommand, straySkill } from '../shared/strays';
import { skillNamedByKey, skillsIn } from '../skill-places';
import { geminiToml, settingsJson, skillFrontmatter } from './dialects';
import { extensionHooks, manifest } from './extensions';
import { importsOf } from './imports';
import { injectionsIn, promptOf } from './injections';
import { INSTRUCTIONS, instructionNames, POLICIES, policyFilesAt, policyPaths, SETTINGS, settingAt } from './settings';

const COMMANDS = '.gemini/commands';
export const DROPS_AGENT: Outcome = { severity: 'error', effect: 'Gemini CLI drops the agent' };

/** A file that is imported is checked as another runtime's might be: it may well serve people first. */
function importAdoptions(file: AgentFile): Adoption[] {
  return importsOf(file)
    .filter(({ fault, target }) => !fault && extension(target) === '.md')
    .map(({ target }) => ({ path: target, kind: 'gemini-cli/import', place: { ...file.place, standing: 'guest' } }));
}

const instructions: FileKind = {
  id: 'gemini-cli/instructions',
  role: 'instructions',
  extensions: ['.md'],
  locate(path, project) {
    const name = basename(path);
    if (name !== INSTRUCTIONS && !instructionNames(project, project.root).includes(name)) return undefined;
    const folder = dirname(path);
    if (folder === child(project.host.home, '.gemini')) return placeAt(project.host.home, project);
    if (
      folder.endsWith('/.gemini') ||
      isNoWorkingFolder(folder, project) ||
      !(name === INSTRUCTIONS || isInside(project.root, path))
    )
      return undefined;
    return { root: folder, scope: 'project', standing: name === INSTRUCTIONS ? 'own' : 'guest' };
  },
  dialect: plainText,
  adoptions: importAdoptions,
};

const imported: FileKind = { ...instructions, id: 'gemini-cli/import', extensions: [], locate: () => undefined };

const IN_A_COMMAND = 'Only a command in .gemini/commands has placeholders.';

const skill: KindWithTraits = {
  id: 'gemini-cli/skill',
  role: 'skill',
  extensions: ['.md'],
  locate: firstOf(skillsIn('.gemini/skills'), skillsIn('.agents/skills', { standing: 'shared' })),
  dialect: skillFrontmatter,
  schema: 'gemini-cli/skill',
  onDuplicateKey: { severity: 'info', effect: 'Gemini CLI keeps only this last value' },
  onLostFrontmatter: { severity: 'error', effect: 'Gemini CLI silently skips the skill' },
  declarations: (file) =>
    skillNamedByKey(file).map((each) => ({ ...each, name: each.name.replace(/[:\\/<>*?"|]/g, '-') })),
  literalPlaceholders: {
    arguments: { advice: IN_A_COMMAND },
    position: { advice: IN_A_COMMAND },
    shell: { advice: 'Tell the model to run the command.' },
    variable: { advice: 'Write paths relative to the skill.' },
  },
  ignoredGuards: {
    'disable-model-invocation': {
      effect: 'the model can still pick this skill by itself',
      advice: 'A command in .gemini/commands runs only when you call it.',
    },
    'disallowed-tools': { effect: 'the skill runs with every tool' },
  },
};

export function commandName(path: string): string {
  const found = below(path, COMMANDS) ?? below(path, 'commands');
  return (found?.rest ?? basename(path)).slice(0, -'.toml'.length).replaceAll('/', ':');
}

const commandsFolder = inside(COMMANDS);

/** The files that the commands of a project insert with `@{path}`. */
function insertedPaths(root: string, project: Project): Set<string> {
  return project.memo.get(`gemini-inserted:${root}`, () => {
    const injections = project.files
      .listDeep(child(root, COMMANDS))
      .filter((path) => extension(path) === '.toml')
      .flatMap((path) => injectionsIn(project.files.document(path)?.text ?? ''));
    return new Set(injections.flatMap(({ type, content }) => (type === 'file' ? resolve(root, content) : [])));
  });
}

/** A part such as `_checks.toml` is inserted as text, which works whether or not it is a valid command. */
function locateCommand(path: string, project: Project): Place | undefined {
  const place = commandsFolder(path, project);
  const isPart = place && basename(path).startsWith('_') && insertedPaths(place.root, project).has(path);
  return isPart ? { ...place, highestSeverity: 'info' } : place;
}

const command: KindWithTraits = {
  id: 'gemini-cli/command',
  role: 'command',
  extensions: ['.toml'],
  locate: onlyAt([COMMANDS], locateCommand),
  dialect: geminiToml,
  schema: 'gemini-cli/command',
  onSyntaxError: { severity: 'error', effect: 'Gemini CLI skips the command' },
  declarations: ({ path }): Declaration[] => [{ symbol: 'command', name: commandName(path), carriedBy: 'file' }],
  promptRange(file) {
    const prompt = promptOf(file);
    return prompt && contentRange(file.text, prompt);
  },
  literalPlaceholders: {
    arguments: {
      advice: 'Its placeholder is {{args}}.',
      isAppended: true,
      respell: (written) => (written === '$ARGUMENTS' ? '{{args}}' : undefined),
    },
    shell: { advice: 'Its form is !{command}.', respell: (written) => `!{${written.slice(2, -1)}}` },
    variable: {},
  },
  ignoredGuards: { 'disallowed-tools': { effect: 'the command runs with every tool' } },
};

const subagent: KindWithTraits = {
  id: 'gemini-cli/subagent',
  role: 'subagent',
  extensions: ['.md'],
  locate: inside('.gemini/agents', (rest) => !/^_|\/|^readme\.md$/i.test(rest)),
  dialect: strictFrontmatter,
  schema: 'gemini-cli/subagent',
  onSyntaxError: DROPS_AGENT,
  onDuplicateKey: DROPS_AGENT,
  onLostFrontmatter: DROPS_AGENT,
  wantsQuotes: true,
  declarations: agentNamedByKey,
  offersOnePerName: true,
  foreignModels: { aliases: MODEL_ALIASES, effect: 'so the agent fails when it is called' },
};

const policy: FileKind = {
  id: 'gemini-cli/policy',
  role: 'settings',
  extensions: ['.toml'],
  locate: inside(POLICIES),
  dialect: geminiToml,
  schema: 'gemini-cli/policy',
  onSyntaxError: { severity: 'error', effect: 'Gemini CLI drops every rule of this file' },
};

function settingsAdoptions({ project, place }: AgentFile): Adoption[] {
  const policies = policyPaths(project, place.root).flatMap((path) => policyFilesAt(project, path));
  const nested = instructionNames(project, place.root).filter((name) => name.includes('/'));
  return [
    ...policies.filter((path) => !path.includes(`/${POLICIES}/`)).map((path) => ({ path, kind: policy.id, place })),
    ...nested.map(
      (name): Adoption => ({
        path: project.absolute(name, place.root),
        kind: instructions.id,
        place: { ...place, standing: 'guest' },
      }),
    ),
  ].filter(({ path }) => isInside(place.root, path));
}

const settings: KindWithTraits = {
  id: 'gemini-cli/settings',
  role: 'settings',
  extensions: ['.json'],
  locate: named([SETTINGS]),
  dialect: settingsJson,
  schema: 'gemini-cli/settings',
  onSyntaxError: { severity: 'error', effect: 'Gemini CLI does not start' },
  declarations: serverDeclarations,
  adoptions: settingsAdoptions,
  hasHooks: true,
  servers: { key: 'mcpServers' },
};

function whyNeverLoaded(
  path: string,
  rest: string,
  root: string,
  project: Project,
): Pick<Place, 'neverLoaded' | 'belongsAt'> | undefined {
  const { files } = project;
  if (rest === INSTRUCTIONS && root !== project.host.home) {
    const isImported = files.document(child(root, INSTRUCTIONS))?.text.includes(`.gemini/${INSTRUCTIONS}`);
    // Where the retired key names it, that key is the fault.
    const retired = stringsOf(settingAt(project, root, 'contextFileName')).map(({ value }) => value);
    const names = [...instructionNames(project, root), ...retired];
    if (isImported || names.some((name) => resolve(root, name) === path)) return undefined;
    return {
      neverLoaded: `a project's ${INSTRUCTIONS} belongs beside .gemini, not in it`,
      belongsAt: child(root, INSTRUCTIONS),
    };
  }
  if (/^(?:\.?mcp|hooks|settings\.local)\.json$/.test(rest)) return { neverLoaded: `it reads only ${SETTINGS}` };
  if (
    /^commands\/.*\.md$/.test(rest) &&
    !files.exists(path.replace(/md$/, 'toml')) &&
    looksLikeCommand(path, project)
  ) {
    return { neverLoaded: 'its commands are TOML files' };
  }
  if (/^agents\/[^_].*\/[^_].*\.md$/.test(rest) && hasDescription(path, project) && basename(path) !== 'SKILL.md') {
    return {
      neverLoaded: 'it does not look in subfolders of .gemini/agents',
      belongsAt: `${root}/.gemini/agents/${basename(path)}`,
    };
  }
  return undefined;
}

const stray: FileKind = {
  id: 'gemini-cli/stray',
  role: 'other',
  extensions: ['.md', '.json', '.toml'],
  locate: onlyAt(['.gemini', '.agents/skills'], (path, project) => {
    const found = below(path, '.gemini');
    if (!found) return straySkill(path, project, '.agents/skills', 1, 'shared');
    const why = whyNeverLoaded(path, found.rest, found.root, project);
    return why ? { ...placeAt(found.root, project), ...why } : straySkill(path, project, '.gemini/skills', 1, 'own');
  }),
  dialect: plainText,
};

export const kinds: FileKind[] = [
  instructions,
  imported,
  skill,
  command,
  subagent,
  policy,
  settings,
  manifest,
  extensionHooks,
  stray,
  dataSubagents('gemini-cli', '.gemini/agents', '.md'),
];
