import { isUtf8 } from 'node:buffer';
import type { Converter } from '../../convert/converter';
import { fieldsOf } from '../../convert/losses';
import type { Command, Skill, Subagent } from '../../convert/model';
import type { Output } from '../../convert/output';
import { descriptionFor, nameFor } from '../../convert/skills';
import { render } from '../../convert/text';
import { secretsIn } from '../../secrets';
import { writeFrontmatterDocument } from '../../syntax/frontmatter';
import { stringAt } from '../../syntax/tree';
import { quote } from '../../words';
import { promptSpelling } from '../claude-code/convert/prompt-text';
import { runsModel } from '../claude-code/convert/vocabulary';
import { claudeFrontmatter } from '../claude-code/frontmatter';
import { SKILL_FILE } from '../skill-places';
import { capabilityHash, sortedFiles, subagentHash } from './hashes';

const MAX_BUNDLE_BYTES = 50 * 2 ** 20;

interface Binding {
  name: string;
  contentHash: string;
}

function json(value: unknown): string {
  return `${JSON.stringify(value, undefined, 2)}\n`;
}

/** agora's workers run Claude Code, so its files go in as they are and get the hashes that agora's own sync gives. */
function isNative({ source }: Output): boolean {
  return source.format.id === 'claude-code' || source.format.id === 'stoa';
}

function nameOf(out: Output, item: Skill | Command | Subagent): string {
  return isNative(out) && /^\w[\w.-]*$/.test(item.name) ? item.name : nameFor(out, item);
}

function skillFile(out: Output, item: Skill | Command, name: string): Uint8Array | undefined {
  const text = out.project.files.document(item.origin.path)?.text ?? '';
  if (item.type === 'skill' && isNative(out) && secretsIn(text).length === 0) {
    for (const { field } of fieldsOf(item)) out.take(field);
    return out.project.files.isOpen(item.origin.path) ? Buffer.from(text) : out.bytesOf(item.origin.path);
  }
  if (item.type === 'command')
    out.lose('approximated', undefined, `In agora, the command ${quote(item.name)} becomes a skill.`);
  const keys = {
    name,
    description: descriptionFor(out, item),
    license: out.take(item.license),
    compatibility: out.take(item.compatibility),
    metadata: out.take(item.metadata),
    'disable-model-invocation': out.take(item.manualOnly),
  };
  return Buffer.from(writeFrontmatterDocument(keys, render(out, item.body, promptSpelling(item))));
}

function writeCapability(out: Output, item: Skill | Command): Binding | undefined {
  const name = nameOf(out, item);
  const main = skillFile(out, item, name);
  if (!main) return out.drop('its file cannot be read');
  const files = new Map([[`.claude/skills/${name}/${SKILL_FILE}`, main]]);
  for (const { path, source } of item.type === 'skill' ? item.files : []) {
    const bytes = out.bytesOf(source);
    const stat = out.project.host.stat(source);
    if (bytes) files.set(`.claude/skills/${name}/${path}`, bytes);
    if ((stat?.mode ?? 0) & 0o100)
      out.lose(
        'approximated',
        { path: source, offset: 0 },
        'agora keeps no file modes, so this file is not executable there.',
      );
  }
  if ([...files.values()].reduce((size, { length }) => size + length, 0) > MAX_BUNDLE_BYTES)
    return out.drop('its files exceed 50 MiB');
  const spell = (bytes: Uint8Array): unknown =>
    isUtf8(bytes) ? Buffer.from(bytes).toString() : { base64: Buffer.from(bytes).toString('base64') };
  const binding = { name, contentHash: capabilityHash(name, files) };
  const spelt = Object.fromEntries(sortedFiles(files).map(([path, bytes]) => [path, spell(bytes)]));
  out.file(`agora/capabilities/${name}.json`, json({ ...binding, files: spelt }));
  return binding;
}

/** The prompt and the model as agora's sync takes them: the model unmapped, `inherit` too. */
function promptAndModel(out: Output, agent: Subagent): [prompt: string, model: string | undefined] {
  const document = isNative(out) ? out.project.files.document(agent.origin.path) : undefined;
  const model = agent.model && (document || runsModel(agent.model.value)) ? out.take(agent.model) : undefined;
  if (!document) return [render(out, agent.body).trim(), model?.name];
  const { root, bodyStart } = document.read(claudeFrontmatter);
  return [document.text.slice(bodyStart).trim(), stringAt(root, 'model')];
}

function writeSubagent(out: Output, agent: Subagent, capabilities: ReadonlyMap<string, Binding>): void {
  const name = nameOf(out, agent);
  const [systemPrompt, model] = promptAndModel(out, agent);
  if (systemPrompt === '') {
    out.drop('its prompt is empty');
    return;
  }
  const bound = (out.take(agent.skills) ?? []).flatMap((skill) => {
    if (!capabilities.has(skill))
      out.lose('dropped', agent.skills, `agora cannot bind ${quote(skill)}: it is not among the converted skills.`);
    return capabilities.get(skill) ?? [];
  });
  if (agent.description) out.lose('dropped', undefined, "agora has no counterpart of a subagent's description.");
  const capabilityHashes = bound.map(({ contentHash }) => contentHash);
  const contentHash = subagentHash(name, systemPrompt, model, capabilityHashes);
  const definition = {
    name,
    contentHash,
    systemPrompt,
    model,
    capabilities: bound.map((each) => each.name),
    capabilityHashes,
  };
  out.file(`agora/subagents/${name}.json`, json(definition));
}

export const converter: Converter = {
  preferredSource: 'stoa',
  write(setup, out) {
    // Capabilities come first, so that each subagent is bound to the hashes of this very run.
    const written = out.each([...setup.skills, ...setup.commands], (item) => {
      const binding = writeCapability(out, item);
      return binding && { source: item.name, binding };
    });
    const capabilities = new Map(written.map(({ source, binding }) => [source, binding]));
    out.each(setup.subagents, (agent) => writeSubagent(out, agent, capabilities));
  },
};
