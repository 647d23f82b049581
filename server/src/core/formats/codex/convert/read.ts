import type { Keys } from '../../../convert/keys';
import { Field, type Mode, type Origin, type Subagent, type Tool } from '../../../convert/model';
import { readSkill } from '../../../convert/skills';
import { type Source, startOf } from '../../../convert/source';
import { basename, dirname } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import { quote } from '../../../words';
import { readHooks } from '../../shared/convert/nested-hooks';
import { addInstructions } from '../../shared/convert/reading';
import { fallbackNames, instructionFilesIn, namedFile } from '../settings';
import { isManual, MANUAL_POLICY, metadataPath } from '../skill-policy';
import { readProfile, readRules } from './read-permissions';
import { readServers } from './servers';
import { HOOKS } from './vocabulary';

function readInstructions(source: Source, file: AgentFile): void {
  const { project, path } = file;
  const [winner = path] = instructionFilesIn(project, dirname(path), fallbackNames(project, source.root));
  if (winner !== path)
    source.lose('dropped', startOf(path), `This file is not converted: ${basename(winner)} hides it.`);
  else addInstructions(source, file);
}

function readOwnSkill(source: Source, file: AgentFile): void {
  const skill = readSkill(source, file);
  const metadata = metadataPath(file.path);
  const saysNoMore = source.project.files.document(metadata)?.text === MANUAL_POLICY;
  source.add({
    ...skill,
    files: skill.files.filter((each) => !(saysNoMore && each.source === metadata)),
    manualOnly: isManual(file) ? new Field<true>(true, startOf(metadata), 'allow_implicit_invocation') : undefined,
  });
}

/** Codex does not enforce a role's `sandbox_mode` or `web_search`, but their author means them, and they only narrow. */
function agentOf(keys: Keys, origin: Origin, name: string, description: string | undefined): Subagent {
  const model = keys.string('model');
  const noShell = keys.map('features').flag('shell_tool', false);
  const noSearch = keys.choice('web_search', { disabled: true });
  const denied: Tool[] = [
    ...(noShell ? (['shell', 'read', 'grep', 'glob'] as const) : []),
    ...(noSearch ? (['web-search', 'web-fetch'] as const) : []),
  ];
  return {
    type: 'subagent',
    name,
    origin,
    description: description ?? '',
    body: [keys.string('developer_instructions')?.value.replaceAll('\r\n', '\n') ?? ''],
    model: model?.with({ name: model.value, provider: /^(?:gpt|o\d|codex)/.test(model.value) ? 'openai' : undefined }),
    effort: keys.string('model_reasoning_effort'),
    readOnly: keys.choice('sandbox_mode', { 'read-only': true }),
    deniedTools: (noShell ?? noSearch)?.with(denied),
  };
}

function readSubagent(source: Source, file: AgentFile): void {
  const keys = source.keys(file);
  const name = keys.string('name')?.value;
  // Carrying a file with a tool list would bring to life, unrestricted, an agent that was meant to be restricted.
  const toolsFault = file.node('tools')?.type === 'list' ? 'it has a list of tools' : undefined;
  const refusal = name ? toolsFault : 'it has no name';
  if (name && !refusal) source.add(agentOf(keys, startOf(file.path), name, keys.string('description')?.value));
  else {
    keys.skipAll();
    source.lose('dropped', startOf(file.path), `This agent is not converted: Codex drops it, because ${refusal}.`);
  }
}

function readRoles(source: Source, config: Keys): void {
  const files = source.files('codex/role');
  for (const [name, role] of config.map('agents').named()) {
    const path = namedFile(source.project, dirname(dirname(config.path)), role.string('config_file')?.value ?? '.');
    const file = files.find((each) => each.path === path);
    const keys = file ? source.keys(file) : source.keysOf(config.path, undefined);
    const description = [role, keys].map((each) => each.string('description')?.value).find(Boolean);
    source.add(agentOf(keys, file ? startOf(path) : role.origin, keys.string('name')?.value ?? name, description));
  }
}

function readMode(source: Source, config: Keys, sandbox: Field<string> | undefined): void {
  if (!sandbox) return;
  const neverAsks = config.string('approval_policy')?.value === 'never';
  const modes: Record<string, Mode> = {
    'read-only': neverAsks ? 'plan' : 'ask',
    'danger-full-access': neverAsks ? 'allow-all' : 'accept-edits',
  };
  const mode = Object.hasOwn(modes, sandbox.value) ? (modes[sandbox.value] as Mode) : 'accept-edits';
  source.add({ type: 'mode', name: sandbox.value, origin: sandbox.origin, mode });
  if (sandbox.value === 'danger-full-access') return;
  source.lose(
    'approximated',
    sandbox.origin,
    `The ${quote(sandbox.value)} sandbox becomes a permission mode: a command that is approved is not confined.`,
  );
}

function readConfig(source: Source, file: AgentFile): void {
  const config = source.keys(file);
  // These shape what is loaded, and the model already holds the result.
  config.skip('project_doc_fallback_filenames', 'project_doc_max_bytes');
  readServers(source, config.map('mcp_servers'));
  readRoles(source, config);
  readHooks(source, config.map('hooks'), HOOKS);
  readMode(source, config, readProfile(source, config) ?? config.string('sandbox_mode'));
  const features = config.map('features');
  const noWeb = config.choice('web_search', { disabled: true });
  const switches: [Field<unknown> | undefined, Tool][] = [
    [noWeb, 'web-search'],
    [noWeb, 'web-fetch'],
    [features.flag('shell_tool', false), 'shell'],
    [features.flag('multi_agent', false), 'agent'],
  ];
  for (const [field, tool] of switches) {
    if (field) source.add({ type: 'permission', name: field.key, origin: field.origin, decision: 'deny', tool });
  }
  const text = config.string('developer_instructions');
  if (text)
    source.add({
      type: 'instructions',
      name: text.key,
      origin: text.origin,
      purpose: 'project',
      folder: '',
      body: [text.value],
    });
}

export function read(source: Source): void {
  for (const file of source.files('instructions')) readInstructions(source, file);
  for (const file of source.files('skill')) readOwnSkill(source, file);
  for (const file of source.files('codex/subagent')) readSubagent(source, file);
  for (const file of source.files('codex/config')) readConfig(source, file);
  for (const file of source.files('hooks')) readHooks(source, source.keys(file).map('hooks'), HOOKS);
  readRules(source, source.files('codex/rules'));
}
