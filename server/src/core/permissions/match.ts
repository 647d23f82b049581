// Whether one rule matches one tool, command, host or name. Nothing here backtracks.
import { type CommandPattern, collapseSpaces, type PermissionRule } from './rule';

/** `pieces` are the literal texts between stars. The leftmost place for each piece is always the best one. */
function matchesPieces(pieces: readonly string[], text: string): boolean {
  const [first, last] = [pieces[0] as string, pieces.at(-1) as string];
  if (pieces.length === 1) return text === first;
  if (!text.startsWith(first) || !text.endsWith(last)) return false;
  let at = first.length;
  for (const piece of pieces.slice(1, -1)) {
    const found = text.indexOf(piece, at);
    if (found < 0) return false;
    at = found + piece.length;
  }
  return at <= text.length - last.length;
}

export function matchesGlob(glob: string, text: string): boolean {
  return glob.includes('*') ? matchesPieces(glob.split('*'), text) : glob === text;
}

/** Whether the rule's name stands for the tool, whatever its content says. */
export function namesTool(rule: PermissionRule, tool: string): boolean {
  const { mcp } = rule;
  if (mcp && mcp.tool === undefined && tool.startsWith(`${rule.tool}__`)) return true;
  const mayGlob = rule.list !== 'allow' || (mcp?.tool !== undefined && !mcp.server.includes('*'));
  return mayGlob ? matchesGlob(rule.tool, tool) : rule.tool === tool;
}

/** The words that a pattern such as `make *` or `make:*` asks for, when it asks for nothing else. */
export function leadingWords(pattern: CommandPattern): string | undefined {
  if (pattern.match !== 'wildcard') return pattern.match === 'prefix' ? pattern.text : undefined;
  const [head = '', tail] = pattern.pieces;
  return pattern.pieces.length === 2 && tail === '' && head.endsWith(' ') ? head.slice(0, -1) : undefined;
}

/** Whether words that are added at the end, as by `xargs`, leave a match a match. */
export function takesMoreWords(pattern: CommandPattern): boolean {
  return pattern.match === 'wildcard' ? pattern.pieces.at(-1) === '' : pattern.match === 'prefix';
}

export function matchesCommand(pattern: CommandPattern, command: string): boolean {
  if (pattern.match === 'exact') return pattern.text === command;
  const text = collapseSpaces(command);
  const words = leadingWords(pattern);
  if (words !== undefined) return text === words || text.startsWith(`${words} `);
  return pattern.match === 'wildcard' && matchesPieces(pattern.pieces, text);
}

export function normalHost(host: string): string {
  return host.toLowerCase().replace(/\.$/, '');
}

export function matchesHost(pattern: string, host: string): boolean {
  if (pattern === '*') return true;
  const [wanted, labels] = [normalHost(pattern).split('.'), normalHost(host).split('.')];
  const surplus = labels.length - wanted.length;
  if (surplus < 0 || (surplus > 0 && wanted[0] !== '*')) return false;
  return wanted.every((label, index) => matchesGlob(label, labels[index + surplus] as string));
}

export function matchesSkill(pattern: { name: string; isPrefix: boolean }, name: string): boolean {
  return pattern.isPrefix ? name.startsWith(pattern.name) : name === pattern.name;
}
