import type { Keys } from '../../../convert/keys';
import { Field, type Origin, type Skill } from '../../../convert/model';
import { readSkill } from '../../../convert/skills';
import { type Source, startOf } from '../../../convert/source';
import { bodyOf } from '../../../convert/text';
import { basename, dirname } from '../../../paths';
import { AgentFile } from '../../../project/agent-file';
import { stringAt } from '../../../syntax/tree';
import { quote } from '../../../words';
import { standardSkill } from '../../agent-skills/kind';
import { SKILL_FILE } from '../../skill-places';
import { fingerprint } from '../../stoa/bundles';
import { type ManifestPath, pathsOf } from '../manifest';
import { describeFlatSkill, flatSkills } from '../migration';

export function originOf(file: AgentFile, { node }: ManifestPath): Origin {
  return { path: file.path, offset: node.start };
}

function openSkill(source: Source, manifest: AgentFile, path: string): AgentFile | undefined {
  const document = source.document(path, startOf(manifest.path));
  return document && new AgentFile(source.project, path, document, { ...manifest, kind: standardSkill });
}

function skillsInFolders(source: Source, manifest: AgentFile): Skill[] {
  const { files } = source.project;
  return pathsOf(manifest, 'skill-root').flatMap((root) => {
    if (!files.isFolder(root.target))
      source.lose('dropped', originOf(manifest, root), `${quote(root.node.value)} is not a folder of skills.`);
    return files.list(root.target).flatMap(({ name, type }) => {
      if (name.startsWith('.')) return [];
      const path = `${root.target}/${name}`;
      if (type !== 'folder') source.lose('dropped', startOf(path), 'This file is not converted: a skill is a folder.');
      const file = type === 'folder' ? openSkill(source, manifest, `${path}/${SKILL_FILE}`) : undefined;
      if (!file) return [];
      const keys = source.keys(file);
      return { ...readSkill(source, file, keys), manualOnly: keys.flag('disable-model-invocation') };
    });
  });
}

function skillsInFiles(source: Source, manifest: AgentFile): Skill[] {
  return flatSkills(manifest).flatMap((skill): Skill[] => {
    const file = openSkill(source, manifest, skill.path);
    if (!file) return [];
    const keys = source.keys(file);
    const description = skill.description ?? describeFlatSkill(skill, file.document);
    if (keys.peek('name') === skill.name) keys.skip('name');
    if (keys.peek('description') === description) keys.skip('description');
    const manualOnly = keys.flag('disable-model-invocation');
    return [
      {
        type: 'skill',
        name: skill.name,
        origin: startOf(skill.path),
        description,
        body: bodyOf(file),
        files: [],
        manualOnly,
      },
    ];
  });
}

function isSameSkill({ project }: Source, a: Skill, b: Skill): boolean {
  const content = ({ origin: { path } }: Skill): string | undefined =>
    basename(path) === SKILL_FILE ? fingerprint(dirname(path), project) : project.files.document(path)?.text;
  return content(a) === content(b);
}

/** Packages keep their skills apart, and one project cannot. Returns the name under which the skill is known. */
function addSkill(source: Source, skill: Skill, owner: string): string {
  const rival = source.itemNamed('skill', skill.name);
  if (rival && isSameSkill(source, rival, skill)) return skill.name;
  const name = rival ? `${owner}-${skill.name}` : skill.name;
  if (rival)
    source.lose(
      'approximated',
      skill.origin,
      `Another package has a different ${quote(skill.name)}, so this one is named ${quote(name)}.`,
    );
  source.add({ ...skill, name });
  return name;
}

export function readSkills(source: Source, file: AgentFile, keys: Keys, owner: string): Field<string[]> | undefined {
  keys.strings('dirs');
  keys.string('dir');
  for (const item of keys.maps('items')) item.skip('id', 'file', 'description');
  for (const ref of keys.maps('refs')) {
    ref.skipAll();
    source.lose(
      'dropped',
      ref.origin,
      `The external skill ${quote(stringAt(ref.node, 'name') ?? '')} is not fetched, so it is not converted.`,
    );
  }
  const names = [...skillsInFolders(source, file), ...skillsInFiles(source, file)].map((skill) =>
    addSkill(source, skill, owner),
  );
  return names.length > 0 ? new Field(names, keys.origin, 'skills') : undefined;
}
