import { child, dirname, extension, stem } from '../../../paths';
import type { Project } from '../../../project/project';
import { jsonWithComments, plainText, toml, yamlFile } from '../../../syntax/dialects';
import type { Dialect } from '../../../syntax/document';
import { nodeAt, stringAt } from '../../../syntax/tree';
import type { FileKind } from '../../format';
import { inside, onlyAt } from '../../places';
import { isCompanion } from '../../shared/strays';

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
  const dialect = DIALECTS[extension(path).toLowerCase()];
  // Beside a Markdown file of its name, it is that file's source or its twin for another runtime.
  if (!dialect || isCompanion(path) || project.files.exists(child(dirname(path), `${stem(path)}.md`))) return false;
  const root = project.files.document(path)?.read(dialect).root;
  if (root?.type !== 'map' || stringAt(root, 'description') === undefined) return false;
  return stringAt(root, 'name') === stem(path) || AGENT_KEYS.some((key) => nodeAt(root, key));
}

const inAgents = inside('.claude/agents');

/** A subagent that is written as data rather than as Markdown. */
export const dataSubagentKind: FileKind = {
  id: 'claude-code/misplaced-subagent',
  role: 'other',
  extensions: Object.keys(DIALECTS),
  locate: onlyAt(inAgents.landmarks, (path, project) => {
    const place = inAgents(path, project);
    if (!place || !looksLikeSubagent(path, project)) return undefined;
    return { ...place, neverLoaded: 'a subagent is a Markdown file, with its keys as frontmatter' };
  }),
  dialect: plainText,
};
