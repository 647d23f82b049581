import type { PathPattern } from '../rule';
import { type Content, certain, dead, type Fault, skipped } from './fault';

const CONSULTED: Record<string, string> = { Glob: 'Read', Grep: 'Read', NotebookRead: 'Read' };

function literalSyntax(content: Content): Fault | undefined {
  const { text } = content;
  const home = content.find(/^\/*(\$HOME|\$\{HOME\}|%USERPROFILE%)(?=[/\\])/);
  if (home)
    return certain(
      dead(home.range, 'variables are not expanded; "~/" is the home folder', content.replacing(home.match, '~')),
    );
  const root = content.find(/^\/*\$(PWD|\{PWD\}|CLAUDE_PROJECT_DIR|\{CLAUDE_PROJECT_DIR\}|\{workspaceFolder\})(?=\/)/);
  if (root)
    return dead(
      root.range,
      'variables are not expanded; a leading "/" is the project',
      content.replacing(root.match, ''),
    );
  const variable = content.find(/\$\{\w+\}|(?<=^|\/)\$[A-Z][A-Z_]+(?=\/)|%[A-Z_]+%/);
  if (variable) return dead(variable.range, 'variables are not expanded');
  const braces = content.find(/\{([^{},]*,[^{}]*)\}/);
  if (braces) {
    const cures = (braces.match[1] as string).split(',').map((each) => content.replacing(braces.match, each.trim()));
    return certain(dead(braces.range, 'braces are literal in a path rule', ...cures));
  }
  const backslash = content.find(/\\{1,2}(?=[\w.]|\*\*)/);
  if (backslash) {
    const path = text.replace(/\\+(?![[\]()])/g, '/').replace(/^([A-Za-z]):/, (_, drive) => `//${drive.toLowerCase()}`);
    return dead(backslash.range, 'a backslash does not separate folders', content.with(path));
  }
  if (/^(["']).*\1$/.test(text))
    return certain(dead(content.range, 'the quotes are part of the path', content.with(text.slice(1, -1))));
  if (/^\s/.test(text))
    return certain(dead(content.at(0, 1), 'the space is part of the path', content.with(text.trim())));
  const list = /[.*/]\w*, ?\S*[.*/]/.test(text) && content.find(/, ?/);
  if (list)
    return dead(
      list.range,
      'a rule takes one path, so the comma is part of it',
      ...text.split(/, ?/).map((each) => content.with(each)),
    );
  const route = content.find(/(?<=^|\/)\[{1,2}(\.\.\.)?[a-z][A-Za-z_]+\]{1,2}(?=\/|$|\.[jt]sx?$)/);
  if (!route) return undefined;
  const escaped = route.match[0].replace(/[[\]]/g, '\\$&');
  return dead(
    route.range,
    'square brackets match one letter, not a folder of that name',
    content.replacing(route.match, escaped),
  );
}

function unreachable(content: Content, { glob, anchor, isNegated }: PathPattern): Fault | undefined {
  if (glob === '' || glob === '.' || content.text === '~') {
    const folder =
      anchor === 'start' && content.text !== '~' ? './' : content.text.replace(/\.$/, '').replace(/^~$/, '~/');
    return dead(content.range, 'the base folder alone is no pattern', content.with(`${folder}**`));
  }
  const up = content.find(/(?<=^|\/)\.\.(?=\/|$)/);
  if (up) return dead(up.range, 'a pattern cannot go up with ".."; a path elsewhere starts with "//" or "~/"');
  const dot = content.find(isNegated ? /(?<=[/!])\.\// : /(?<=\/)\.\//);
  if (dot)
    return certain(dead(dot.range, '"./" is understood only at the very start', content.replacing(dot.match, '')));
  const field = content.find(/^(file_path|path):\s*/);
  return field && dead(field.range, 'the path stands alone in the parentheses', content.replacing(field.match, ''));
}

/** The path that `HEAD:REST` was meant to be. */
function joinedAtColon(head: string, rest: string): string {
  if (head === '') return rest;
  if (rest !== '*') return `${head}/${rest}`;
  return head.endsWith('/') ? `${head}**` : head;
}

export function pathFault(content: Content, pattern: PathPattern): Fault | undefined {
  const { rule, text } = content;
  const prefix = content.find(/:\*/);
  if (prefix) {
    const head = text.slice(0, prefix.match.index).replace(/^(file_path|path)$/, '');
    const rest = text.slice(prefix.match.index + 1);
    const path = joinedAtColon(head, rest);
    return skipped(prefix.range, '":*" belongs to Bash rules', content.with(path));
  }
  if (rule.tool === 'Read' || rule.tool === 'Edit') return literalSyntax(content) ?? unreachable(content, pattern);
  const tool = CONSULTED[rule.tool] ?? 'Edit';
  return dead(rule.nameRange, `for ${rule.tool} only ${tool}(path) rules are consulted`, `${tool}(${text})`);
}
