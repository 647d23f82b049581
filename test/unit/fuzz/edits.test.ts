// An edit to data changes the value that it is about, and no other.
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { stringify } from 'yaml';
import { jsonWithComments, yamlFile } from '../../../server/src/core/syntax/dialects';
import { Document } from '../../../server/src/core/syntax/document';
import {
  appendMember,
  removeEntries,
  removeItems,
  renameKey,
  replaceValue,
  spell,
} from '../../../server/src/core/syntax/edits';
import { nodeAt, plainValue } from '../../../server/src/core/syntax/tree';
import { applyEdits } from '../../../server/src/core/text';
import { anyIndex, ensure, property, soup } from './support';

const scalar = fc.oneof(fc.constantFrom('a', 'b c', 'x: y', 'one\ntwo\n', '', 1, true, null));
const key = fc.constantFrom('a', 'b', 'c', 'd e');
const holding = (inner) =>
  fc.oneof(scalar, fc.array(inner, { maxLength: 3 }), fc.dictionary(key, inner, { maxKeys: 3 }));
const value = fc.dictionary(key, holding(holding(scalar)), { minKeys: 1 });

const LAYOUTS = [
  [jsonWithComments, (data) => JSON.stringify(data)],
  [jsonWithComments, (data) => JSON.stringify(data, undefined, 2)],
  [jsonWithComments, (data) => JSON.stringify(data, undefined, 2).replace(/(?<=[^,[{])(?=\n *[\]}])/g, ',')],
  [yamlFile, (data) => stringify(data)],
  [yamlFile, (data) => stringify(data, { indentSeq: false })],
  [yamlFile, (data) => stringify(data, { collectionStyle: 'flow' })],
];

const source = fc.tuple(value, anyIndex, fc.boolean()).map(([data, at, isCrlf]) => {
  const layout = at % LAYOUTS.length;
  return { layout, text: LAYOUTS[layout][1](data).replaceAll('\n', isCrlf ? '\r\n' : '\n') };
});

function pathsIn(node, path = []) {
  const inner = node.entries?.map(({ key, value }) => [key, value]) ?? [...(node.items ?? []).entries()];
  return [path, ...inner.flatMap(([step, each]) => pathsIn(each, [...path, step]))];
}

/** `edit` gets a node that `fits`, makes its change to the plain value too, and returns the text edits. */
function editing(name, fits, inputs, edit) {
  property(name, 500, [source, anyIndex, ...inputs], ({ layout, text }, at, ...rest) => {
    const read = (each) => new Document(each).read(LAYOUTS[layout][0]);
    const { root, syntax } = read(text);
    const paths = pathsIn(root).filter((path) => fits(nodeAt(root, ...path)));
    if (paths.length === 0) return;
    const path = paths[at % paths.length];
    const box = { root: plainValue(root) };
    const [step, parent] = [
      path.at(-1) ?? 'root',
      ['root', ...path].slice(0, -1).reduce((above, each) => above[each], box),
    ];
    const { expected, edits } = edit({ text, syntax, node: nodeAt(root, ...path), plain: parent[step] }, ...rest);
    parent[step] = expected;
    const result = applyEdits(text, edits);
    const after = read(result);
    ensure(after.problems.length === 0 && isDeepStrictEqual(plainValue(after.root), box.root), 'Another value', {
      text,
      result,
      box,
    });
  });
}

const membersOf = (node) => node.entries ?? node.items;
const userText = soup(['yes', 'null', '1', '- ', ': ', ' #', '---'], 4);

editing(
  'replacing a scalar',
  (node) => node.type === 'scalar',
  [userText],
  ({ text, syntax, node }, next) => ({
    expected: next,
    edits: [replaceValue(text, node, next, syntax)],
  }),
);

editing(
  'renaming a key',
  (node) => node.entries?.length,
  [anyIndex, fc.constantFrom('new-key', 'x y', 'a: b')],
  ({ syntax, node, plain }, at, name) => {
    const entry = node.entries[at % node.entries.length];
    const { [entry.key]: moved, ...others } = plain;
    return { expected: { ...others, [name]: moved }, edits: [renameKey(entry, name, syntax)] };
  },
);

editing(
  'removing members',
  (node) => membersOf(node)?.length > (node.inline ? 0 : 1),
  [anyIndex],
  ({ text, node, plain }, bits) => {
    const members = membersOf(node);
    // A block that loses its last member turns into null, so callers remove the block instead.
    const stays = (_, index) => (bits >> index) % 2 === 1 || (!node.inline && index === (bits >> 4) % members.length);
    const gone = members.filter((each, index) => !stays(each, index));
    return node.type === 'map'
      ? { expected: Object.fromEntries(Object.entries(plain).filter(stays)), edits: removeEntries(text, node, ...gone) }
      : { expected: plain.filter(stays), edits: removeItems(text, node, ...gone) };
  },
);

editing('appending a member', membersOf, [userText], ({ text, syntax, node, plain }, next) => {
  const written = spell(next, syntax);
  return node.type === 'map'
    ? { expected: { ...plain, z: next }, edits: [appendMember(text, node, `${spell('z', syntax)}: ${written}`)] }
    : { expected: [...plain, next], edits: [appendMember(text, node, node.inline ? written : `- ${written}`)] };
});
