// The project's references as a graph of files and named things.
import { addTo } from '../groups';
import { ancestors, isInside } from '../paths';
import type { AgentFile, Reading } from '../project/agent-file';
import type { Project } from '../project/project';
import type { Definition, Reference } from '../project/symbols';
import { locate } from '../syntax/tree';
import { touches } from '../text';

export interface GraphNode {
  label: string;
  kind: string;
  /** The file to open; for a broken node, the one that refers to it. */
  path: string;
  isBroken: boolean;
}

export interface Graph {
  nodes: Map<string, GraphNode>;
  /** From each node to those that it refers to. */
  edges: Map<string, Set<string>>;
}

const DRAWN_ROLES = new Set([
  'instructions',
  'rule',
  'skill',
  'command',
  'subagent',
  'agent',
  'team',
  'plugin',
  'task',
]);
/** Things that share their file with others, and so get a node of their own. */
const PARTS: Partial<Record<Definition['symbol'], string>> = { channel: 'channel', 'mcp-server': 'MCP server' };

class GraphBuilder implements Graph {
  readonly nodes = new Map<string, GraphNode>();
  readonly edges = new Map<string, Set<string>>();
  private readonly skillsByFolder = new Map<string, string[]>();

  constructor(private readonly project: Project) {
    for (const { path } of project.definitionsOfKind('skill')) {
      const folder = ancestors(path)[2] ?? '';
      addTo(this.skillsByFolder, folder, path);
    }
  }

  add(path: string): void {
    const { project } = this;
    const isDrawn = ({ place }: Reading): boolean => !place.neverLoaded && place.standing !== 'guest';
    if (project.readings(path).some((each) => isDrawn(each) && DRAWN_ROLES.has(each.kind.role))) this.fileNode(path);
    // Most files refer to nothing, and remembering that saves reading them for each picture.
    const refers = project.memo.get(`refers:${path}`, () =>
      project.agentFiles(path).some((file) => file.ownReferences.length > 0),
    );
    if (!refers && !project.definitionsIn(path).some(({ symbol }) => symbol in PARTS)) return;
    for (const file of project.agentFiles(path).filter(isDrawn)) this.addReferences(file);
  }

  private addReferences(file: AgentFile): void {
    const parts = this.project.definitionsIn(file.path).filter(({ symbol }) => symbol in PARTS);
    for (const part of parts) this.connect(this.fileNode(file.path), this.definitionNode(part));
    for (const reference of file.ownReferences) {
      for (const target of this.targetsOf(file, reference)) {
        const holder = parts.find((part) => holds(file, part, reference));
        this.connect(holder ? this.definitionNode(holder) : this.fileNode(file.path), target);
      }
    }
  }

  private targetsOf(file: AgentFile, reference: Reference): string[] {
    const { project } = this;
    const missing = (label: string, kind: string): string[] => [
      this.node(`missing:${kind}:${label}`, { label, kind, path: file.path, isBroken: true }),
    ];
    if (reference.type === 'name') {
      const { state, definitions } = project.resolve(file, reference);
      if (state === 'missing') return missing(reference.name, reference.symbols[0]?.replace('-', ' ') ?? 'name');
      return definitions.slice(0, 1).map((each) => this.definitionNode(each));
    }
    const { target, relation } = reference;
    if (!project.files.exists(target)) return missing(project.display(target), 'file');
    if (project.files.isFolder(target))
      return (this.skillsByFolder.get(target) ?? []).map((path) => this.fileNode(path));
    // A skill's links to its own bundled files would bury all else.
    return relation === 'link' && project.readings(target).length === 0 ? [] : [this.fileNode(target, relation)];
  }

  private definitionNode(definition: Definition): string {
    const { path, name, symbol, range } = definition;
    const kind = PARTS[symbol];
    if (kind) return this.node(`${symbol}:${name}:${path}`, { label: name, kind, path, isBroken: false });
    // A team's entry for an agent stands for the package that it names.
    const file = symbol === 'team-agent' ? this.project.agentFiles(path)[0] : undefined;
    const onward = file?.ownReferences.find((each) => each.type === 'name' && each.range.start === range?.start);
    return (file && onward && this.targetsOf(file, onward)[0]) || this.fileNode(path);
  }

  private fileNode(written: string, otherwise = 'file'): string {
    const { project } = this;
    const real = project.files.unlinked(written);
    if (this.nodes.has(real)) return real;
    const role = project.readings(written)[0]?.kind.role;
    const name = project.definitionsIn(written).find(({ symbol, isAlias }) => symbol === role && !isAlias)?.name;
    const kind = role === undefined || role === 'other' ? otherwise : role === 'mcp' ? 'MCP file' : role;
    return this.node(real, { label: name ?? project.display(written), kind, path: real, isBroken: false });
  }

  private node(id: string, node: GraphNode): string {
    if (!this.nodes.has(id)) this.nodes.set(id, node);
    return id;
  }

  private connect(from: string, to: string): void {
    if (from !== to) this.edges.set(from, (this.edges.get(from) ?? new Set<string>()).add(to));
  }
}

/** Whether a reference lies in the mapping whose `name` is the part's. */
function holds(file: AgentFile, part: Definition, reference: Reference): boolean {
  const found =
    part.range &&
    file.document.once(`holder:${part.range.start}`, () => locate(file.data.root, part.range?.start ?? 0));
  const holder = found && (found.onKey ? found.node : file.node(...found.path.slice(0, -1)));
  return holder !== undefined && touches(holder, reference.range.start);
}

export function buildGraph(project: Project): Graph {
  const builder = new GraphBuilder(project);
  for (const path of project.paths()) {
    if (isInside(project.root, path) && project.isReported(path)) builder.add(path);
  }
  return { nodes: builder.nodes, edges: builder.edges };
}
