import type { Keys } from '../../../convert/keys';
import { type Command, Field, type InstallStep, type Requirements, type Skill } from '../../../convert/model';
import type { Output } from '../../../convert/output';
import { writeSkill } from '../../../convert/skills';
import { type Source, startOf } from '../../../convert/source';
import { bodyOf, marksOf } from '../../../convert/text';
import { dirname } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import { isString, nodeAt, plainValue, stringAt } from '../../../syntax/tree';
import { skillFolderName } from '../../skill-places';
import { BASE_DIR } from '../skills/base-dir';
import { installerKeys, readInstaller } from '../skills/installers';
import { namesIn, sectionOf, switchOf } from '../skills/metadata';
import { skillRefusal } from '../skills/refusal';

function names(file: AgentFile, keys: Keys, key: string): string[] {
  const field = keys.take(key, (node) =>
    isString(node) || node.type === 'list' ? namesIn(file.text, node) : undefined,
  );
  return field?.value.map(({ name }) => name) ?? [];
}

function readRequirements(file: AgentFile, section: Keys): Field<Requirements> | undefined {
  const requires = section.map('requires');
  const value = {
    programs: names(file, requires, 'bins'),
    anyPrograms: names(file, requires, 'anyBins'),
    variables: names(file, requires, 'env'),
    systems: names(file, section, 'os'),
  };
  const isSet = Object.values(value).some((list) => list.length > 0);
  return isSet
    ? new Field(value, (requires.node ? requires : section).origin, requires.node ? 'requires' : 'os')
    : undefined;
}

function readInstall(source: Source, file: AgentFile, section: Keys): Field<InstallStep[]> | undefined {
  const field = section.list('install');
  const steps = (field?.value ?? []).flatMap((entry): InstallStep[] => {
    const installer = readInstaller(entry);
    if ('cause' in installer) {
      source.lose(
        'dropped',
        { path: file.path, offset: entry.start },
        `OpenClaw drops this installer too: ${installer.cause}.`,
      );
      return [];
    }
    const { kind, key, target } = installer;
    const keys = source.keys(file, entry);
    keys.skip('kind', 'type', 'id', key);
    const programs = names(file, keys, 'bins');
    return [{ kind, target, label: keys.string('label')?.value, programs: programs.length > 0 ? programs : undefined }];
  });
  return steps.length > 0 ? field?.with(steps) : undefined;
}

export function readSkill(source: Source, file: AgentFile): void {
  const origin = startOf(file.path);
  const refusal = skillRefusal(file);
  if (refusal) {
    source.lose('dropped', origin, `OpenClaw does not load this skill either: ${refusal}.`);
    return;
  }
  const keys = source.keys(file);
  const metadata = keys.map('metadata');
  const section = metadata.map(sectionOf(file)?.key ?? '');
  const plain = metadata.names().flatMap((key) => {
    const field = metadata.take(key, (node) => (node.type === 'scalar' ? String(node.value ?? '') : undefined));
    return field ? [[key, field.value] as const] : [];
  });
  const description =
    stringAt(file.data.root, 'description') ?? JSON.stringify(plainValue(nodeAt(file.data.root, 'description')));
  keys.skip('description');
  source.add({
    type: 'skill',
    name: keys.string('name')?.value.trim() || skillFolderName(file.path),
    origin,
    description,
    body: bodyOf(
      file,
      marksOf(file.text, /\{baseDir\}/g, () => ({ type: 'variable', name: 'skill-folder' })),
    ),
    files: source.resources(dirname(file.path), file.path),
    license: keys.string('license'),
    compatibility: keys.string('compatibility'),
    metadata: plain.length > 0 ? new Field(Object.fromEntries(plain), metadata.origin, 'metadata') : undefined,
    manualOnly: keys.flag('disable-model-invocation', true, switchOf),
    modelOnly: keys.flag('user-invocable', false, switchOf),
    homepage: keys.string('homepage') ?? section.string('homepage'),
    emoji: section.string('emoji'),
    requires: readRequirements(file, section),
    install: readInstall(source, file, section),
  });
}

function withoutEmpty(map: Record<string, unknown>): Record<string, unknown> | undefined {
  const pairs = Object.entries(map).filter(
    ([, value]) => value !== undefined && !(Array.isArray(value) && value.length === 0),
  );
  return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
}

function sectionFor(out: Output, item: Skill | Command): unknown {
  const requires = out.take(item.requires);
  const install = out.take(item.install)?.map(({ kind, target, label, programs }) => ({
    kind,
    [installerKeys(kind)[0] ?? 'package']: target,
    label,
    bins: programs,
  }));
  return withoutEmpty({
    emoji: out.take(item.emoji),
    os: requires?.systems,
    requires: withoutEmpty({ bins: requires?.programs, anyBins: requires?.anyPrograms, env: requires?.variables }),
    install,
  });
}

export function writePrompt(out: Output, item: Skill | Command, parent: string): void {
  const { license, compatibility, metadata, manualOnly, modelOnly } = item;
  if (out.leftInPlace(item, { honours: [license, compatibility, metadata, manualOnly, modelOnly] })) return;
  const keys = {
    metadata: withoutEmpty({ ...metadata?.value, openclaw: sectionFor(out, item) }),
    homepage: out.take(item.homepage),
    'user-invocable': out.take(modelOnly) && false,
    'disable-model-invocation': out.take(manualOnly),
  };
  writeSkill(out, item, parent, {
    keys,
    spelling: { skillFolder: BASE_DIR },
    takesAnyLength: true,
  });
}
