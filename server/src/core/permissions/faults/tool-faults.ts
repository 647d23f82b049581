// Faults of WebFetch, WebSearch, MCP, Agent and Skill rules.
import { mcpServerInToolName } from '../../formats/claude-code/tools';
import { span } from '../../text';
import type { PermissionRule } from '../rule';
import { type Content, certain, dead, type Fault, skipped } from './fault';

export function fetchFault(content: Content): Fault | undefined {
  const { text, range } = content;
  const address = text.replace(/^\s*(domain|url|host):\s*/i, '');
  const host = address
    .replace(/^[\w*]+:\/\//, '')
    .replace(/(?<!\[[^\]]*)[:/].*$/s, '')
    .trim();
  const cures = host.split(/[\s,|]+/).flatMap((each) => (/^[\w*.-]+$/.test(each) ? each.replace(/^\./, '*.') : []));
  const cure = cures.map((each) => content.with(`domain:${each}`));
  // A cure that drops a path or a port covers more than was written.
  const isCureCertain = host === address.trim() && cures.length === 1 && !host.startsWith('.');
  if (text.includes('://')) return skipped(range, 'it takes a host name after "domain:", not a URL', ...cure);
  if (!text.startsWith('domain:'))
    return { ...skipped(range, 'the host name needs "domain:" in front', ...cure), isCureCertain };
  if (text === 'domain:') return dead(range, 'it names no host');
  const stray = content.find(/(?<=^domain:)\.|[\s,|]+|[:/](?<=^domain:[^:/[]*.).*/);
  if (!stray) return undefined;
  const part = { '.': 'a leading dot', ':': 'a port', '/': 'a path' }[stray.match[0].charAt(0)] ?? 'a space or a list';
  return { ...dead(stray.range, `only the host name is compared, and it never has ${part}`, ...cure), isCureCertain };
}

export function mcpFault(rule: PermissionRule, home: 'settings' | 'frontmatter'): Fault | undefined {
  const { name, text, list, pattern } = rule;
  const { server, serverRange, tool } = rule.mcp as NonNullable<PermissionRule['mcp']>;
  const parentheses = span(name.length, text.length);
  if (text !== name && pattern.kind !== 'parameter' && !(home === 'frontmatter' && pattern.kind === 'any')) {
    const fault = skipped(
      parentheses,
      list === 'allow' ? 'an MCP rule takes no parentheses' : 'an MCP rule takes only "field:value" in parentheses',
      name,
    );
    return { ...fault, isCureCertain: rule.content === '*' };
  }
  const colon = server.indexOf(':');
  const wholeServer = `mcp__${server.replace(/:.*/s, '')}`;
  if (list === 'allow' && server.includes('*')) {
    const withoutStar = /^[\w-]*[^_]_\*$/.test(server) ? [`mcp__${server.slice(0, -2)}`] : [];
    const cure = colon > 0 ? [wholeServer] : withoutStar;
    return skipped(serverRange, 'an allow rule must name its MCP server without "*"', ...cure);
  }
  if (server === '') return dead(rule.nameRange, 'it names no server');
  if (colon > 0 && server.endsWith(':*'))
    return certain(dead(span(5 + colon, name.length), '":*" belongs to Bash rules', wholeServer));
  if (/[^\w*-]/.test(server) && server !== '.*') {
    const spelt = mcpServerInToolName(server);
    return certain(
      dead(serverRange, `in a tool's name the server is spelt ${spelt}`, `mcp__${spelt}${text.slice(serverRange.end)}`),
    );
  }
  if (tool === '') return certain(dead(span(serverRange.end, name.length), 'no tool follows the "__"', wholeServer));
  const odd = /\.\*|:\*$/.exec(name);
  if (!odd) return undefined;
  const cure = odd[0] === '.*' ? name.replaceAll('.*', '*') : name.slice(0, odd.index).replace(/__$/, '');
  const reason =
    odd[0] === '.*' ? 'a rule is no regular expression, so the dot is literal' : '":*" belongs to Bash rules';
  return certain(dead(span(odd.index, odd.index + 2), reason, cure));
}

export function namedFault(content: Content): Fault | undefined {
  const { rule, range } = content;
  const { pattern, list, name } = rule;
  if (rule.tool === 'WebSearch')
    return /[*?]/.test(content.text)
      ? skipped(range, 'a WebSearch rule takes no wildcard', name)
      : dead(range, 'a WebSearch rule takes no query', name);
  if (pattern.kind !== 'agent' && pattern.kind !== 'skill') return undefined;
  if (list === 'ask') return dead(range, `in "ask" only a bare ${rule.tool} prompts`, name);
  if (pattern.kind === 'agent') {
    if (list === 'allow') return undefined;
    if (pattern.name.includes('*')) return dead(range, "a subagent's name is compared exactly, without wildcards");
    const names = pattern.name.split(',').map((each) => content.with(each.trim()));
    return names.length > 1 ? certain(dead(range, 'a rule names one subagent', ...names)) : undefined;
  }
  const star = pattern.name.includes('*') && content.find(/\*/);
  if (star) {
    const cure = /^[^*\s]+\*$/.test(content.text) ? [content.replacing(star.match, ':*')] : [];
    return dead(star.range, 'only a final " *" or ":*" is a wildcard in a Skill rule', ...cure);
  }
  const args = pattern.name.includes(' ') && content.find(/ .*/s);
  return args
    ? dead(args.range, "a Skill rule sees the skill's name, not its arguments", content.replacing(args.match, ''))
    : undefined;
}
