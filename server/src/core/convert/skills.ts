// Skills in the shape that most runtimes share: a folder with SKILL.md.

import { basename, dirname, isInside, relative } from '../paths';
import type { AgentFile } from '../project/agent-file';
import { writeFrontmatterDocument } from '../syntax/frontmatter';
import { listOf, quote } from '../words';
import type { Keys } from './keys';
import { describe } from './losses';
import type { Command, Item, Resource, Skill, Subagent } from './model';
import type { Output } from './output';
import { type Source, startOf } from './source';
import { asWritten, bodyOf, render, type Spelling } from './text';

const MAX_NAME = 64;
const MAX_FILE_NAME = 56;
const MAX_DESCRIPTION = 1024;
const MAX_COMPATIBILITY = 500;

/** The standard's keys, a plain body and the bundled files. Spread it, and add what the runtime reads besides. */
export function readSkill(source: Source, file: AgentFile, keys: Keys = source.keys(file)): Skill {
  const folder = dirname(file.path);
  return {
    type: 'skill',
    name: keys.string('name')?.value || basename(folder),
    origin: startOf(file.path),
    description: keys.string('description')?.value ?? '',
    body: bodyOf(file),
    files: source.resources(folder, file.path),
    license: keys.string('license'),
    compatibility: keys.string('compatibility'),
    metadata: keys.record('metadata', String),
  };
}

/** Lower-case letters, digits and single hyphens, which every runtime accepts. The same name gives the same slug. */
export function slug(name: string): string {
  const plain = name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  // Letters of other scripts become their code points, so that such names stay distinct.
  const ascii = plain.replace(/[^\0-\x7f]/gu, (letter) =>
    /[\p{L}\p{N}]/u.test(letter) ? `-${letter.codePointAt(0)?.toString(16)}-` : '-',
  );
  return (
    ascii
      .replace(/[^a-z0-9]+/g, '-')
      .replace(/^-/, '')
      .slice(0, MAX_NAME)
      .replace(/-$/, '') || 'unnamed'
  );
}

function renamed(out: Output, item: Item, name: string): string {
  if (name !== item.name)
    out.lose('approximated', item.origin, `In ${out.target.name}, ${describe(item)} is named ${quote(name)}.`);
  return name;
}

/** The item's slug, safe in a path; a change is reported. */
export function nameFor(out: Output, item: Item): string {
  return renamed(out, item, slug(item.name));
}

/** As `slug`, but words in other scripts stay readable: where only the file's name counts, any letter will do. */
function fileName(name: string): string {
  if (!/(?!\p{Script=Latin})\p{L}/u.test(name)) return slug(name);
  const words =
    name
      .normalize('NFC')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  // A file's name has room for 255 bytes.
  return [...words.join('-')].slice(0, MAX_FILE_NAME).join('').replace(/-$/, '');
}

/** As `nameFor`, for an item that its path names: the groups in the name become folders. */
export function pathFor(out: Output, item: Item): string {
  const steps = item.name.split('/');
  const path = steps.map(fileName).join('/');
  return renamed(out, item, path);
}

function cut(text: string, limit: number): string {
  return `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** Never empty, and no longer than `limit`; a change is reported. */
export function descriptionFor(
  out: Output,
  item: Skill | Command | Subagent,
  limit = Number.POSITIVE_INFINITY,
): string {
  let description = item.description.trim();
  if (!description) {
    description = /[^\s#].*/.exec(asWritten(item.body))?.[0].trim() ?? item.name;
    out.lose('approximated', item.origin, `${out.target.name} needs a description, so the first line serves as one.`);
  }
  if (description.length <= limit) return description;
  out.lose(
    'approximated',
    item.origin,
    `The description is cut to the ${limit} characters that ${out.target.name} takes.`,
  );
  return cut(description, limit);
}

/** The key's value, and a section for the body with the whole of a text that is too long for it. */
function compatibilityFor(
  out: Output,
  item: Skill | Command,
  limit: number,
  { literal }: Spelling = {},
): { value?: string; section: string } {
  const text = out.take(item.compatibility)?.trim();
  if (!text || text.length <= limit) return { value: text || undefined, section: '' };
  const message = `"compatibility" is cut to the ${limit} characters that the Agent Skills standard allows; the skill's text has all of it.`;
  out.lose('approximated', item.compatibility, message);
  return { value: cut(text, limit), section: `\n## Compatibility\n\n${literal?.(text) ?? text}\n` };
}

function requirementsInWords(out: Output, item: Skill | Command): string {
  const fields = [item.requires, item.install].filter((field) => field && !out.hasTaken(field));
  if (fields.length === 0) return '';
  const spans = (names: string[], word: 'and' | 'or'): string =>
    listOf(
      names.map((name) => `\`${name}\``),
      word,
    );
  const requires = fields.includes(item.requires) ? out.take(item.requires) : undefined;
  const steps = (fields.includes(item.install) && out.take(item.install)) || [];
  const lines = [
    requires?.programs.length && `Programs: ${spans(requires.programs, 'and')}`,
    requires?.anyPrograms.length && `One of these programs: ${spans(requires.anyPrograms, 'or')}`,
    requires?.variables.length && `Environment variables: ${spans(requires.variables, 'and')}`,
    requires?.systems.length && `Systems: ${spans(requires.systems, 'or')}`,
    ...steps.map(({ kind, target, label }) => `${label ?? 'To install'}: \`${target}\` (${kind})`),
  ].filter(Boolean);
  if (lines.length === 0) return '';
  for (const field of fields) {
    out.lose(
      'approximated',
      field,
      `${out.target.name} does not act on ${quote(field?.key ?? '')}, so the skill's text lists it.`,
    );
  }
  return `\n## Requirements\n\n${lines.map((line) => `- ${line}\n`).join('')}`;
}

/** The target may have a skill of this name in another of its folders, and then takes only one. */
function reportNamesake(out: Output, { origin }: Item, name: string, path: string): void {
  const { files } = out.project;
  const own = [origin.path, out.absolute(path)].map((each) => files.realPath(each));
  const rival = out.project
    .definitionsNamed(name)
    .find(
      (each) =>
        each.symbol === 'skill' &&
        out.inPlace.readingOf(each.path)?.place.root === out.root &&
        !own.includes(files.realPath(each.path)),
    );
  if (!rival) return;
  const message = `${out.target.name} also reads ${out.project.display(rival.path)}, which has the same name, and may use it in place of this skill.`;
  out.lose('approximated', origin, message);
}

/** A skill at the project's root holds the target's folder of skills, and those skills load where they are. */
function ownFiles(out: Output, { files, origin }: Skill, parent: string): Resource[] {
  const skills = out.absolute(parent);
  if (!isInside(dirname(origin.path), skills)) return files;
  const own = files.filter(({ source }) => {
    const [name] = isInside(skills, source) ? relative(skills, source).split('/') : [];
    return !name || !out.exists(`${parent}/${name}/SKILL.md`);
  });
  if (own.length < files.length)
    out.lose('approximated', origin, `The skills in ${parent} stay where they are, and are not copied with this one.`);
  return own;
}

export interface SkillOptions {
  /** Frontmatter besides the standard's, or in place of it. */
  keys?: Record<string, unknown>;
  spelling?: Spelling;
  /** Whether the target is free of the standard's limits on `description` and `compatibility`. */
  takesAnyLength?: boolean;
}

/**
 * Writes a skill, or a command as a skill, into a folder of skills, and returns the skill's own folder. It takes
 * `license`, `compatibility` and `metadata`. Requirements and install steps that are not taken yet become a section.
 */
export function writeSkill(out: Output, item: Skill | Command, parent: string, options: SkillOptions = {}): string {
  const name = nameFor(out, item);
  const folder = `${parent}/${name}`;
  const metadata = out.take(item.metadata);
  const compatibility = compatibilityFor(
    out,
    item,
    options.takesAnyLength ? Number.POSITIVE_INFINITY : MAX_COMPATIBILITY,
    options.spelling,
  );
  const keys = {
    name,
    description: descriptionFor(out, item, options.takesAnyLength ? Number.POSITIVE_INFINITY : MAX_DESCRIPTION),
    license: out.take(item.license),
    compatibility: compatibility.value,
    metadata: metadata && Object.keys(metadata).length > 0 ? metadata : undefined,
    ...options.keys,
  };
  const body = render(out, item.body, options.spelling, `${folder}/SKILL.md`);
  const sections = requirementsInWords(out, item) + compatibility.section;
  out.file(`${folder}/SKILL.md`, writeFrontmatterDocument(keys, sections ? `${body.trimEnd()}\n${sections}` : body));
  reportNamesake(out, item, name, `${folder}/SKILL.md`);
  if (item.type === 'skill') out.copy(folder, ownFiles(out, item, parent));
  else out.lose('approximated', item.origin, `In ${out.target.name}, ${describe(item)} becomes a skill.`);
  return folder;
}
