import { editChange } from '../../../change';
import { child } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import type { Fix, Rule } from '../../../rules/rule';
import { unknownKeys } from '../../../rules/schema-faults';
import { SchemaView } from '../../../schema/lookup';
import { appendMember, removeEntries, spell } from '../../../syntax/edits';
import { entryOf, isString, type MapEntry, type MapNode } from '../../../syntax/tree';
import { lineAround, lineBreakOf, span } from '../../../text';
import { listOf, quote } from '../../../words';
import type { Format } from '../../format';
import { portableSkill, SPECIFIED } from './examples';

const MOST_NAMED = 5;
/** Several runtimes read these, and under `metadata` they would stop working. */
const INVOCATION_KEYS = ['argument-hint', 'disable-model-invocation', 'user-invocable'];

function reads({ isRuntime, kinds }: Format, key: string): boolean {
  return (
    isRuntime &&
    kinds.some(({ role, schema }) => role === 'skill' && schema && SchemaView.of(schema, undefined).child(key).isKnown)
  );
}

/** A runtime that reads this file, or that the project uses, and that gives the key a meaning. */
function runtimeReading({ project, path }: AgentFile, key: string): Format | undefined {
  const readers = project.readings(path).map(({ format }) => format);
  return project.formats.find(
    (format) => (readers.includes(format) || project.provesUseOf(format.id)) && reads(format, key),
  );
}

function isReadAnywhere({ project }: AgentFile, key: string): boolean {
  return project.memo.get(`skill-key-is-read:${key}`, () => project.formats.some((format) => reads(format, key)));
}

/** Every runtime loads a skill with extra keys, so they matter only where the standard itself is the aim. */
function servesRuntime({ project, place }: AgentFile, extra: MapEntry[]): boolean {
  if (project.config.targets?.includes('agent-skills')) return false;
  return (
    project.formats.some(({ isRuntime, id }) => isRuntime && project.provesUseOf(id)) ||
    project.files.isFile(child(place.root, 'AGENTS.md')) ||
    extra.some(({ key }) => INVOCATION_KEYS.includes(key))
  );
}

function moveUnderMetadata(file: AgentFile, entries: MapEntry[]): Fix[] {
  const { text } = file;
  const [map, metadata] = [file.data.root as MapNode, file.node('metadata')];
  const movable = entries.filter(
    ({ key, value }) => value.type === 'scalar' && value.value !== null && !entryOf(metadata, key),
  );
  const [first, ...others] = movable;
  if (!first || map.inline || (metadata && metadata.type !== 'map')) return [];
  const members = movable.map(({ key, value }) => {
    const written = JSON.stringify(isString(value) ? value.value : text.slice(value.start, value.end));
    const comment = text.slice(value.end, Math.max(value.end, lineAround(text, value.end - 1).end)).trimEnd();
    return `${spell(key, 'yaml')}: ${written}${metadata?.inline ? '' : comment}`;
  });
  const removals = (metadata ? movable : others).flatMap((entry) => removeEntries(text, map, entry));
  const additions = metadata
    ? (metadata.inline ? [members.join(', ')] : members).map((member) => appendMember(text, metadata, member))
    : [
        {
          range: span(first.keyRange.start, lineAround(text, first.value.end - 1).end),
          text: ['metadata:', ...members].join(`${lineBreakOf(text)}  `),
        },
      ];
  const title = `Move ${others.length === 0 ? quote(first.key) : 'them'} under "metadata"`;
  return [{ title, safe: false, change: editChange(file.path, ...additions, ...removals) }];
}

function named(entries: MapEntry[]): string {
  const names = entries.map(({ key }) => quote(key));
  const rest = names.length - MOST_NAMED;
  return listOf(rest > 1 ? [...names.slice(0, MOST_NAMED), `${rest} more`] : names, 'and');
}

export const agentSkillsExtraKey: Rule = {
  id: 'agent-skills-extra-key',
  severity: 'warning',
  summary: 'A skill has keys that the Agent Skills standard does not define.',
  reason:
    'The standard has six keys and its validator refuses any other. Data such as `version` and `author` belongs under ' +
    '`metadata`. No runtime refuses them, so in a project that uses one or has an `AGENTS.md`, and beside a key that says how the skill is started, this is only information. Outside `.agents/skills`, a key ' +
    'that any supported runtime reads is not reported, unless `agent-skills` is a target.',
  evidence: SPECIFIED,
  kinds: ['agent-skills/skill'],
  supersedes: ['unknown-key'],
  warnsOnce: true,
  examples: {
    wrong: portableSkill('name: notes\nauthor: docs-team'),
    right: portableSkill('name: notes\nmetadata:\n  author: docs-team'),
  },
  check(file, report) {
    const aimsAtStandard = file.place.highestSeverity === undefined;
    const extra = file
      .derive(unknownKeys)
      .filter(({ entry, mistake }) => !mistake && (aimsAtStandard || !isReadAnywhere(file, entry.key)))
      .map(({ entry }) => entry);
    const unread = aimsAtStandard ? extra.filter(({ key }) => !runtimeReading(file, key)) : extra;
    const first = unread[0] ?? extra[0];
    if (!first) return;
    const runtime = unread.length === 0 ? runtimeReading(file, first.key) : undefined;
    const although = runtime ? `, although ${runtime.name} accepts ${quote(first.key)}` : '';
    report({
      range: first.keyRange,
      severity: runtime || servesRuntime(file, extra) ? 'info' : 'warning',
      message: `The Agent Skills validator refuses ${named(extra)}: the standard has no such ${extra.length > 1 ? 'keys' : 'key'}${although}.`,
      fixes: moveUnderMetadata(file, unread),
    });
  },
};
