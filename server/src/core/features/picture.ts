// Chooses what of the graph fits on a page, and lays it out.
import { addTo } from '../groups';
import { dagre } from '../libraries';
import type { Graph, GraphNode } from './graph';

interface Point {
  x: number;
  y: number;
}

export interface PlacedNode extends GraphNode, Point {
  width: number;
  height: number;
}

export interface Picture {
  nodes: PlacedNode[];
  edges: { points: Point[]; isBroken: boolean }[];
  width: number;
  height: number;
  /** How many nodes did not fit. */
  omitted: number;
}

const MAX_NODES = 120;
const MAX_LABEL = 36;
const BOX = { height: 40, padding: 20, letter: 7.3, gap: 12 };
const ROW_WIDTH = 860;

function neighboursIn({ edges }: Graph): Map<string, string[]> {
  const neighbours = new Map<string, string[]>();
  for (const [from, targets] of edges) {
    for (const to of targets) {
      addTo(neighbours, from, to);
      addTo(neighbours, to, from);
    }
  }
  return neighbours;
}

/** What is connected to the file in hand, then to something broken, then to anything; the unconnected come last. */
function choose(graph: Graph, focus: string | undefined): Set<string> {
  const neighbours = neighboursIn(graph);
  const ids = [...graph.nodes.keys()];
  const starts = [
    ...ids.filter((id) => id === focus),
    ...ids.filter((id) => graph.nodes.get(id)?.isBroken),
    ...neighbours.keys(),
    ...ids,
  ];
  const chosen = new Set<string>();
  for (const start of starts) {
    const reached = new Set(chosen.has(start) ? [] : [start]);
    for (const id of reached) {
      if (chosen.size === MAX_NODES) return chosen;
      chosen.add(id);
      for (const next of neighbours.get(id) ?? []) reached.add(next);
    }
  }
  return chosen;
}

function sized(node: GraphNode): PlacedNode {
  const label = node.label.length > MAX_LABEL ? `…${node.label.slice(1 - MAX_LABEL)}` : node.label;
  const letters = Math.max(label.length, node.kind.length + (node.isBroken ? 'missing '.length : 0));
  return { ...node, label, x: 0, y: 0, width: Math.ceil(letters * BOX.letter) + BOX.padding, height: BOX.height };
}

export function drawPicture(graph: Graph, focus: string | undefined): Picture {
  const chosen = choose(graph, focus);
  const nodes = new Map([...graph.nodes].filter(([id]) => chosen.has(id)).map(([id, node]) => [id, sized(node)]));
  const layout = new (dagre().graphlib.Graph)();
  layout.setGraph({ rankdir: 'LR', nodesep: BOX.gap, ranksep: 56, marginx: 4, marginy: 4 });
  for (const [from, targets] of graph.edges) {
    for (const to of chosen.has(from) ? [...targets].filter((id) => chosen.has(id)) : []) {
      layout.setNode(from, nodes.get(from)).setNode(to, nodes.get(to)).setEdge(from, to, {});
    }
  }
  if (layout.nodeCount() > 0) dagre().layout(layout);
  const connected = [...nodes]
    .filter(([id]) => layout.hasNode(id))
    .map(([, node]) => Object.assign(node, { x: node.x - node.width / 2, y: node.y - node.height / 2 }));
  // In the layout, unconnected nodes would make one long column.
  let at = { x: 4, y: Math.max(4, ...connected.map(({ y }) => y + BOX.height + 2 * BOX.gap)) };
  for (const [id, node] of nodes) {
    if (layout.hasNode(id)) continue;
    if (at.x + node.width > ROW_WIDTH) at = { x: 4, y: at.y + BOX.height + BOX.gap };
    Object.assign(node, at);
    at.x += node.width + BOX.gap;
  }
  const placed = [...nodes.values()];
  const edges = layout
    .edges()
    .map((edge) => ({ points: layout.edge(edge).points as Point[], isBroken: nodes.get(edge.w)?.isBroken ?? false }));
  const corners = [
    ...placed.map(({ x, y, width, height }) => ({ x: x + width, y: y + height })),
    ...edges.flatMap(({ points }) => points),
  ];
  const extent = (axis: keyof Point): number => corners.reduce((most, corner) => Math.max(most, corner[axis]), 0) + 4;
  return { nodes: placed, edges, width: extent('x'), height: extent('y'), omitted: graph.nodes.size - placed.length };
}
