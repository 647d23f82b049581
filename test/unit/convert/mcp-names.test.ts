import { expect, it } from 'vitest';
import { toolsOf } from '../../../server/src/core/formats/claude-code/convert/vocabulary';

it.each([
  ['mcp__docs__search', { server: 'docs', tool: 'search' }],
  ['mcp__docs__search__all', { server: 'docs', tool: 'search__all' }],
  ['mcp__docs', { server: 'docs', tool: '*' }],
  ['mcp__docs__*', { server: 'docs', tool: '*' }],
  ['mcp__docs__', { foreign: 'mcp__docs__' }],
  ['mcp__', { foreign: 'mcp__' }],
])('converts the tool name %s as %j', (name, tool) => expect(toolsOf(name)).toEqual([tool]));
