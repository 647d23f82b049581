import { basename, child, dirname, isInside } from '../../paths';
import type { Project } from '../../project/project';
import { strictJson, yamlFile } from '../../syntax/dialects';
import type { Dialect } from '../../syntax/document';
import { findFrontmatter, readBlock } from '../../syntax/frontmatter';
import { textStart } from '../../text';
import type { FileKind, Place } from '../format';
import { below } from '../places';
import type { KindWithTraits } from '../shared/rules/traits';
import { allowingUnindentedValues } from '../shared/unindented-values';
import { configIn, PROJECT_CONFIGS, type Program, USER_CONFIGS } from './config';
import { engineNames } from './engines';
import { intendedEngine, parseFileName } from './file-name';

export const TASK = 'markdown-agent/task';

const SHEBANG = /^\uFEFF?#!.*[ /](?:ma|md|mdflow)\b/;
const OWN_KEY =
  /^(?:\$1|_(?:interactive|subcommand|inputs|env|isolated|compat|flow_id|mdflow_version|steps|(?:append-)?system-prompt)):/m;
const ENGINE_KEY = /^engine: *["']?([\w-]+)/m;

/** One `#!` line may come before the frontmatter. */
const taskFrontmatter: Dialect = (document) => {
  const { text } = document;
  const start = textStart(text);
  const from = text.startsWith('#!', start) ? text.indexOf('\n') + 1 || text.length : start;
  const block = findFrontmatter(text, from);
  return block
    ? allowingUnindentedValues(text, readBlock(document, block))
    : { ...readBlock(document, undefined), bodyStart: from };
};

/** The text of the frontmatter, and whether anything in the file is peculiar to these programs. */
function inspect(path: string, project: Project): { head: string | undefined; isMarked: boolean } {
  const text = project.files.document(path)?.text ?? '';
  const range = findFrontmatter(text)?.range;
  const head = range && text.slice(range.start, range.end);
  const isMarked =
    SHEBANG.test(text) || OWN_KEY.test(head ?? '') || engineNames().includes(ENGINE_KEY.exec(head ?? '')?.[1] ?? '');
  return { head, isMarked };
}

function isInFlowsFolder(path: string, project: Project): boolean {
  const root = below(path, 'flows')?.root;
  return path.includes('/.mdflow/') || (root !== undefined && configIn(root, 'mdflow', project) !== undefined);
}

/** Markdown files with a dot in their name are common, so only an engine's name or the file's content makes a task. */
function locateTask(path: string, project: Project): Place | undefined {
  const hasSuffix = path.lastIndexOf('.', path.length - 4) > path.lastIndexOf('/') + 1;
  const isWhereTasksLive = path.includes('/flows/') || path.includes('/.mdflow/') || dirname(path) === project.root;
  if (!hasSuffix && !isWhereTasksLive) return undefined;
  // Other runtimes give such names to their own files.
  const inProject = path.slice(isInside(project.root, path) ? project.root.length : 0);
  if (project.formats.some(({ folders }) => folders.some((folder) => inProject.includes(`/${folder}/`))))
    return undefined;
  const { name, suffix = '' } = parseFileName(path);
  const { head, isMarked } = inspect(path, project);
  const isUser = isInside(child(project.host.home, '.mdflow'), path);
  const place: Place = {
    root: isInside(project.root, path) ? project.root : dirname(path),
    scope: isUser ? 'user' : 'project',
    standing: 'own',
  };
  if (isMarked) return place;
  // README.codex.md and SKILL.claude.md are documents for an engine, not tasks.
  if (/^[A-Z_-]+$/.test(name)) return undefined;
  if (engineNames().includes(suffix)) return head === undefined ? { ...place, highestSeverity: 'warning' } : place;
  return head !== undefined && (intendedEngine(suffix) || isInFlowsFolder(path, project)) ? place : undefined;
}

const REFUSED = { severity: 'error', effect: 'mdflow and ma refuse to run this task' } as const;

export const taskKind: KindWithTraits = {
  id: TASK,
  role: 'task',
  extensions: ['.md'],
  locate: locateTask,
  dialect: taskFrontmatter,
  schema: 'markdown-agent/task',
  onSyntaxError: REFUSED,
  onDuplicateKey: REFUSED,
  onLostFrontmatter: { severity: 'warning', effect: 'mdflow sends these keys to the engine as part of the prompt' },
  declarations: ({ path }) => [{ symbol: 'task', name: parseFileName(path).name }],
};

function configKind(program: Program, syntax: 'yaml' | 'json'): FileKind {
  const lost = {
    severity: program === 'mdflow' ? 'error' : 'warning',
    effect: `${program} ignores this whole file`,
  } as const;
  return {
    id: `markdown-agent/${program}-config${syntax === 'json' ? '-json' : ''}`,
    role: 'settings',
    extensions: [`.${syntax}`],
    dialect: syntax === 'json' ? strictJson : yamlFile,
    schema: `markdown-agent/${program}-config`,
    onSyntaxError: lost,
    onDuplicateKey: syntax === 'yaml' ? lost : undefined,
    locate(path, project) {
      const { home } = project.host;
      if (path === child(home, USER_CONFIGS[program])) return { root: home, scope: 'user', standing: 'own' };
      if (!PROJECT_CONFIGS[program].includes(basename(path))) return undefined;
      const place: Place = { root: dirname(path), scope: 'project', standing: 'own' };
      const first = configIn(place.root, program, project) ?? path;
      return first === path ? place : { ...place, neverLoaded: `${basename(first)} beside it is read instead` };
    },
  };
}

export const configKinds = [
  configKind('mdflow', 'yaml'),
  configKind('mdflow', 'json'),
  configKind('ma', 'yaml'),
  configKind('ma', 'json'),
];
