import fc from 'fast-check';
import { parse } from 'smol-toml';
import { describe, expect, it } from 'vitest';
import { mergeConfig } from '../../../server/src/core/convert/config-merge';
import { absolute, projectOf } from '../../support/project';

const merge = (name, text, ...entries) => mergeConfig(projectOf({ [name]: text }), absolute(name), entries);

describe('merging into JSON', () => {
  it('keeps comments, tabs, the byte-order mark and CRLF', () => {
    const before = '\uFEFF{\r\n\t// mine\r\n\t"list": [\r\n\t\t"a" // why\r\n\t],\r\n\t"theme": "dark",\r\n}\r\n';
    const { text, replaced } = merge(
      'a.jsonc',
      before,
      { at: ['list'], items: ['a', 'b'] },
      { at: ['mcp', 'db'], value: 1 },
    );
    expect(text).toBe(
      '\uFEFF{\r\n\t// mine\r\n\t"list": [\r\n\t\t"a", // why\r\n\t\t"b"\r\n\t],\r\n\t"theme": "dark",\r\n\t"mcp": {\r\n\t\t"db": 1\r\n\t},\r\n}\r\n',
    );
    expect(replaced).toEqual([]);
  });

  it('fills an empty map and extends one on a single line', () => {
    expect(merge('a.json', '{}', { at: ['a'], items: [1] }).text).toBe('{\n  "a": [\n    1\n  ]\n}');
    expect(merge('a.json', '{"a":[1]}', { at: ['a'], items: [2] }, { at: ['b'], value: true }).text).toBe(
      '{"a":[1, 2], "b": true}',
    );
  });

  it('names each value that it replaces', () => {
    const result = merge('a.json', '{"mcp": {"db": {"command": "old"}}}', {
      at: ['mcp', 'db'],
      value: { command: 'new' },
    });
    expect(result.replaced).toEqual(['mcp.db']);
    expect(JSON.parse(result.text)).toEqual({ mcp: { db: { command: 'new' } } });
  });

  it.each(['{"a": ', '[1]', '\0\0'])('refuses %j', (text) => {
    expect(() => merge('a.json', text, { at: ['a'], value: 1 })).toThrow(/a\.json cannot be read/);
  });
});

describe('merging into TOML', () => {
  it('puts a top-level key above the tables and a table at the end', () => {
    const before = '# mine\nmodel = "x" # why\n\n[mcp_servers.old]\ncommand = "a"\n';
    const { text } = merge(
      'a.toml',
      before,
      { at: ['mcp_servers', 'my db'], value: { args: ['b'] } },
      { at: ['limit'], value: 5 },
    );
    expect(text).toBe(
      '# mine\nmodel = "x" # why\nlimit = 5\n\n[mcp_servers.old]\ncommand = "a"\n\n[mcp_servers."my db"]\nargs = [ "b" ]\n',
    );
  });

  it('keeps a file that holds only comments', () => {
    expect(merge('a.toml', '# mine\n', { at: ['t', 'a'], value: 1 }, { at: ['b'], value: 2 }).text).toBe(
      'b = 2\n# mine\n\n[t]\na = 1\n',
    );
  });

  it('replaces a table and those below it', () => {
    const before = '[s.db]\ncommand = "old"\n[s.db.env]\nA = "1"\n[other]\nb = 2\n';
    const { text, replaced } = merge('a.toml', before, { at: ['s', 'db'], value: { command: 'new' } });
    expect(parse(text)).toEqual({ other: { b: 2 }, s: { db: { command: 'new' } } });
    expect(replaced).toEqual(['s.db']);
  });

  it('reaches the wanted values in every layout, and then changes nothing', () => {
    const layouts = [
      '',
      'x = 1',
      'a.k = 1\n',
      'a = { k = 1 }\n',
      '[a]\nk = 1\n',
      '[a.deep]\nk = 1\n[z]\nk = 1',
      '[a]\r\nlist = ["k"]\r\n',
    ];
    const entry = fc.oneof(
      fc.record({
        at: fc.constantFrom(['top'], ['a', 'new'], ['b', 'c d', 'e']),
        value: fc.oneof(fc.string(), fc.constant({ n: [1] })),
      }),
      fc.record({ at: fc.constant(['a', 'list']), items: fc.array(fc.string(), { minLength: 1 }) }),
    );
    const property = fc.property(
      fc.constantFrom(...layouts),
      fc.uniqueArray(entry, { minLength: 1, selector: ({ at }) => at.join() }),
      (before, entries) => {
        const { text } = merge('a.toml', before, ...entries);
        for (const { at, value, items } of entries) {
          expect(at.reduce((node, key) => node[key], parse(text))).toEqual(
            items ? expect.arrayContaining(items) : value,
          );
        }
        expect(text.includes('k = 1')).toBe(before.includes('k = 1'));
        expect(merge('a.toml', text, ...entries).text).toBe(text);
      },
    );
    fc.assert(property, { seed: 5, numRuns: 200 });
  });
});

it('replaces the table that starts a TOML file while it adds a key above it', () => {
  const entries = [
    { at: ['servers', 'db'], value: { command: 'new' } },
    { at: ['budget'], value: 2 },
  ];
  const { text } = merge('a.toml', '[servers.db]\ncommand = "old"\n', ...entries);
  expect(parse(text)).toEqual({ budget: 2, servers: { db: { command: 'new' } } });
});

it('leaves no gap where it took a TOML table out', () => {
  const before = '[a]\nx = 1\n\n[b]\nx = 1\n\n[c]\nx = 1\n';
  const { text } = merge('a.toml', before, { at: ['b'], value: { x: 2 } });
  expect(text).toBe('[a]\nx = 1\n\n[c]\nx = 1\n\n[b]\nx = 2\n');
});
