import { basename, child, isInside, relative } from '../../paths';
import type { AgentFile } from '../../project/agent-file';
import type { ContextRequest, Listing, LoadedFile, RuntimeContext } from '../../project/context';
import type { Project } from '../../project/project';
import type { Definition } from '../../project/symbols';
import { plainValue, stringAt } from '../../syntax/tree';
import { ContextBuilder, folderChain, foldersTowardsFile } from '../shared/context';
import { importsIn, mayImport } from './imports';
import { copilotRefusal } from './refusal';
import { appliesTo, scopeOf } from './scope';

const NOT_READ = ['.claude/CLAUDE.md', 'CLAUDE.local.md'];
const BY_PRECEDENCE = ['/.github/', '/.agents/', '/.claude/skills/', '/.claude/'];

function loadInstructions(
  builder: ContextBuilder,
  sent: Map<string, string>,
  path: string,
  details: Partial<LoadedFile>,
): void {
  const { project } = builder;
  const text = builder.textOf(path)?.trim();
  const twin = text === undefined ? undefined : sent.get(text);
  if (twin) builder.skip(path, `${project.display(twin)} has the same text, which is sent once`, twin);
  const document = project.files.document(path);
  if (!builder.load(path, details) || !document) return;
  sent.set(text as string, path);
  if (basename(path) === 'GEMINI.md') return;
  for (const { target, range } of importsIn(project, path, document)) {
    if (!project.files.isFile(target)) continue;
    if (mayImport(project, path, target)) loadInstructions(builder, sent, target, { ...details, via: { path, range } });
    else builder.skip(target, 'Copilot imports only files inside the project');
  }
}

/** Loads the unscoped rules and those for the request's file, and returns the table of all scoped ones. */
function placeRules(builder: ContextBuilder, chain: string[]): Listing['entries'] {
  const { project, request } = builder;
  const table: Listing['entries'] = [];
  const rules = [...builder.files('copilot/rule'), ...builder.files('copilot/guest-rule')];
  for (const file of rules) {
    const { path, place } = file;
    const root = place.scope === 'user' ? (chain[0] as string) : place.root;
    const globs = scopeOf(file);
    const text = file.text.slice(file.data.bodyStart);
    if (!chain.includes(root)) builder.skip(path, `it serves only sessions that start in ${project.display(root)}`);
    else if (globs.length === 0) builder.load(path, { text });
    else {
      const matches = request.file && isInside(root, request.file) && appliesTo(globs, relative(root, request.file));
      if (matches) builder.load(path, { text, trigger: 'file' });
      else builder.defer(path, `when a file that matches ${globs.join(', ')} is viewed`);
      const row = [globs.join(', '), project.display(path), stringAt(file.data.root, 'description') ?? ''];
      table.push({ path, name: basename(path), text: row.join(' | ') });
    }
  }
  return table;
}

function rank({ path, scope }: Definition): number {
  return scope === 'user' ? BY_PRECEDENCE.length : BY_PRECEDENCE.findIndex((folder) => path.includes(folder));
}

function hidden(file: AgentFile): string | undefined {
  const isManual =
    plainValue(file.node('disable-model-invocation')) === true || plainValue(file.node('infer')) === false;
  return isManual ? 'only when the user calls it' : undefined;
}

/** What Copilot CLI loads. VS Code promises no order. */
export function copilotContext(project: Project, request: ContextRequest): RuntimeContext {
  const builder = new ContextBuilder(project, 'copilot', request);
  const chain = folderChain(project, request.folder);
  const sent = new Map<string, string>();
  const inEach = (folders: string[], ...names: string[]): string[] =>
    folders.flatMap((folder) => names.map((name) => child(folder, name)));
  const atStart = [
    child(project.host.home, '.copilot/copilot-instructions.md'),
    ...inEach(chain, '.github/copilot-instructions.md'),
    ...inEach(chain, 'AGENTS.md', 'CLAUDE.md', 'GEMINI.md'),
  ];
  for (const path of atStart) loadInstructions(builder, sent, path, {});
  const table = placeRules(builder, chain);
  for (const path of inEach(foldersTowardsFile(project, request), 'AGENTS.md', 'CLAUDE.md')) {
    loadInstructions(builder, sent, path, { trigger: 'file' });
  }
  for (const { path, place } of builder.files('copilot/instructions')) {
    const folder = project.display(place.root);
    if (/\/(?:AGENTS|CLAUDE)\.md$/.test(path)) builder.defer(path, `when a file in ${folder} is viewed`);
    else builder.skip(path, `it serves only sessions that start in ${folder}`);
  }
  for (const path of inEach(chain, ...NOT_READ)) {
    if (project.files.isFile(path)) builder.skip(path, 'Copilot CLI does not read it');
  }
  const listing = { rank, refusal: copilotRefusal, hidden };
  builder.list({ ...listing, title: 'Skills', symbol: 'skill', reason: 'when the skill is used' });
  builder.list({ ...listing, title: 'Agents', symbol: 'subagent', reason: 'when the agent starts' });
  for (const { path } of builder.files('copilot/prompt', 'copilot/editor-mcp'))
    builder.skip(path, 'only VS Code reads it');
  const context = builder.build();
  if (table.length > 0) context.listings.unshift({ title: 'Scoped rules', entries: table });
  return context;
}
