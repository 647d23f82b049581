import { child, dirname, extension, stem } from '../../paths';
import type { Project } from '../../project/project';
import { jsonWithComments, plainText, toml, yamlFile } from '../../syntax/dialects';
import type { Dialect } from '../../syntax/document';
import { nodeAt, stringAt } from '../../syntax/tree';
import type { FileKind } from '../format';
import { inside, onlyAt } from '../places';
import { isCompanion } from './strays';

const DIALECTS: Record<string, Dialect> = {
  '.yaml': yamlFile,
  '.yml': yamlFile,
  '.json': jsonWithComments,
  '.toml': toml,
};
/** Schemas, registries and workflows have a description too, but none of these. */
const AGENT_KEYS = [
  'prompt',
  'system_prompt',
  'systemPrompt',
  'instructions',
  'developer_instructions',
  'tools',
  'model',
];

function looksLikeSubagent(path: string, project: Project): boolean {
  const root = project.files.document(path)?.read(DIALECTS[extension(path).toLowerCase()] as Dialect).root;
  if (isCompanion(path) || stringAt(root, 'description') === undefined) return false;
  return stringAt(root, 'name') === stem(path) || AGENT_KEYS.some((key) => nodeAt(root, key));
}

/** The kind of the subagents in a folder that are written as data, in a syntax that the runtime does not read there. */
export function dataSubagents(format: string, folder: string, ending: '.md' | '.toml'): FileKind {
  const inFolder = inside(folder);
  const neverLoaded = `its subagents are ${ending === '.md' ? 'Markdown' : 'TOML'} files`;
  return {
    id: `${format}/misplaced-subagent`,
    role: 'other',
    extensions: Object.keys(DIALECTS).filter((each) => each !== ending),
    locate: onlyAt([folder], (path, project) => {
      const place = inFolder(path, project);
      // Beside a real subagent of its name, it is that one's source or its twin for another runtime.
      if (!place || project.files.exists(child(dirname(path), stem(path) + ending))) return undefined;
      return looksLikeSubagent(path, project) ? { ...place, neverLoaded } : undefined;
    }),
    dialect: plainText,
  };
}
