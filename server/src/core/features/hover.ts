import { extension } from '../paths';
import type { AgentFile } from '../project/agent-file';
import { estimateTokens } from '../project/context';
import type { Project } from '../project/project';
import type { Definition, PathReference } from '../project/symbols';
import { SchemaView } from '../schema/lookup';
import { withoutSecrets } from '../secrets';
import { locate, stringAt } from '../syntax/tree';
import { span } from '../text';
import { count } from '../words';
import type { Hover } from './assistant';
import { codeBlock, escapeMarkdown, inlineCode } from './markup';
import { referenceAt } from './navigation';
import { describeKey } from './schema-docs';

const PREVIEW = { lines: 10, characters: 800 };
/** Files that tend to hold secrets are not put on screen by a passing mouse. */
const PRIVATE_FILE = /\/\.env(?:\.[^/]*)?$|\.(?:pem|key)$/;

function describeTarget(project: Project, { target }: PathReference): string {
  const title = inlineCode(project.display(target));
  if (!project.files.exists(target)) return `${title} does not exist.`;
  if (!project.mayShow(target)) return `${title} exists, outside the workspace.`;
  const document = project.files.document(target);
  if (!document) return `${title} is a folder.`;
  if (document.refusal) return `${title} cannot be shown: ${escapeMarkdown(document.refusal)}.`;
  const { text } = document;
  const size = `${count(Buffer.byteLength(text), 'byte')}, about ${count(estimateTokens(text), 'token')}`;
  if (PRIVATE_FILE.test(target)) return `${title} · ${size}`;
  const start = text.slice(0, PREVIEW.characters).split(/\r?\n/).slice(0, PREVIEW.lines).join('\n').trim();
  return `${title} · ${size}\n\n${codeBlock(withoutSecrets(start), extension(target) === '.md' ? 'markdown' : extension(target))}`;
}

function describeDefinition(project: Project, { symbol, name, path, scope }: Definition): string {
  const isOwnFile = ['skill', 'command', 'subagent', 'output-style'].includes(symbol);
  const description = isOwnFile ? stringAt(project.agentFiles(path)[0]?.data.root, 'description') : undefined;
  const title = `${scope} ${symbol.replace('-', ' ')} ${inlineCode(name)} in ${inlineCode(project.display(path))}`;
  return description ? `${title}\n\n${escapeMarkdown(description.slice(0, PREVIEW.characters))}` : title;
}

function hoverReference(file: AgentFile, offset: number): Hover | undefined {
  const { project } = file;
  const reference = referenceAt(file, offset);
  if (reference?.type === 'path') return { range: reference.range, markdown: describeTarget(project, reference) };
  const definition = reference && project.resolve(file, reference).definitions[0];
  return definition && { range: reference.range, markdown: describeDefinition(project, definition) };
}

function hoverSchema(file: AgentFile, offset: number): Hover | undefined {
  const found = locate(file.data.root, offset);
  if (!found || !file.kind.schema) return undefined;
  const view = SchemaView.of(file.kind.schema, file.data.root).at(found.path);
  if (found.onKey && found.entry) {
    return view.get('description')
      ? { range: found.entry.keyRange, markdown: describeKey(file, view, found.path) }
      : undefined;
  }
  const { node } = found;
  if (node.type !== 'scalar' || !view.values().has(node.value)) return undefined;
  const meaning = view.values().get(node.value);
  const markdown = meaning ? `${inlineCode(String(node.value))}: ${meaning}` : describeKey(file, view, found.path);
  return { range: span(node.start, node.end), markdown };
}

/** What the first reader with something to say has to say. */
export function hover(project: Project, path: string, offset: number): Hover | undefined {
  for (const file of project.agentFiles(path)) {
    const own = [...file.assistants.map((assistant) => assistant.hover?.(file, offset)), hoverReference(file, offset)];
    const parts = own.filter((part) => part !== undefined);
    const first = parts[0] ?? hoverSchema(file, offset);
    if (first)
      return {
        range: first.range,
        markdown: [first, ...parts.slice(1)].map(({ markdown }) => markdown).join('\n\n---\n\n'),
      };
  }
  return undefined;
}
