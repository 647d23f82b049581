// Every source against every target. Each source's files are the sample as its own writer spells it.
import { describe, expect, it } from 'vitest';
import { fieldsOf } from '../../../server/src/core/convert/losses';
import { slug } from '../../../server/src/core/convert/skills';
import { asWritten } from '../../../server/src/core/convert/text';
import { formats } from '../../../server/src/core/formats';
import { absolute, check } from '../../support/project';
import { AWKWARD_BODY, AWKWARD_LINE, SAMPLE } from './sample';
import { convert, convertAway, setupOf } from './support';

const TARGETS = formats.filter(({ converter }) => converter?.write).map(({ id }) => id);
const SOURCES = formats.filter(({ converter }) => converter?.write && converter.read).map(({ id }) => id);

const samples = { 'claude-code': SAMPLE };
const filesOf = (from) => (samples[from] ??= convertAway(SAMPLE, from, { accepted: 'all' }).files);
const errorsIn = (files) =>
  check(files).flatMap(({ severity, file, rule, message }) =>
    severity === 'error' || rule === 'rule-failed' ? `${file}: ${message}` : [],
  );

/** A value without the places that it came from, and without the order of lists. */
const essence = (value) =>
  JSON.stringify(value, (key, inner) => {
    if (['origin', 'written', 'key', 'scripts'].includes(key)) return undefined;
    return Array.isArray(inner) && key !== 'args' ? [...new Set(inner.map(essence))].sort() : inner;
  });

describe.each(SOURCES)('from %s', (from) => {
  describe.each(TARGETS)('to %s', (to) => {
    it.each([undefined, 'all'])('draws no error, accepting %s', (accepted) => {
      expect(errorsIn(convertAway(filesOf(from), to, { from, accepted }).files)).toEqual([]);
    });

    it('changes nothing the second time', () => {
      const first = convert(filesOf(from), to, { from, accepted: 'all' });
      const second = convert(first.files, to, { from, accepted: 'all' });
      expect([second.written, second.conflicts]).toEqual([[], []]);
    });

    if (from !== to) {
      it('infers the same source before and after', () => {
        const first = convert(filesOf(from), to, { accepted: 'all' });
        const second = convert(first.files, to, { accepted: 'all' });
        expect([first.from.id, second.from.id, second.written]).toEqual([from, from, []]);
      });
    }

    it('keeps the text of every source file when it converts in place', () => {
      const before = filesOf(from);
      const { files } = convert(before, to, { from, accepted: 'all' });
      const changed = Object.keys(before).filter(
        (path) => path.endsWith('.md') && !files[path].startsWith(before[path]),
      );
      expect(changed).toEqual([]);
    });

    if (!SOURCES.includes(to)) return;

    it('reads back the same, apart from what it reported', () => {
      const source = setupOf(filesOf(from), from);
      const result = convertAway(filesOf(from), to, { from });
      const back = Object.keys(result.files).length > 0 ? setupOf(result.files, to) : {};
      const isReported = ({ path }) => result.losses.some(({ file }) => absolute(file) === path);
      const prompts = ['skills', 'commands', 'subagents', 'mcpServers'];
      const silent = prompts.flatMap((list) =>
        source[list].flatMap((item) => {
          const lists = list === 'skills' && item.manualOnly ? [list, 'commands'] : [list];
          const twin = lists.flatMap((each) => back[each] ?? []).find(({ name }) => slug(name) === slug(item.name));
          if ([item, ...fieldsOf(item).map(({ field }) => field)].some(({ origin }) => isReported(origin))) return [];
          if (!twin) return `${item.name} is gone`;
          const kept = fieldsOf(twin).map(({ field }) => essence(field.value));
          const isImplied = (field) => field === item.manualOnly && twin.type === 'command';
          const lost = fieldsOf(item).filter(({ field }) => !kept.includes(essence(field.value)) && !isImplied(field));
          const texts = ['description', 'transport'].filter((key) => essence(item[key]) !== essence(twin[key]));
          return [...lost.map(({ field }) => field.key), ...texts].map((key) => `${item.name} lost ${key}`);
        }),
      );
      const gone = (list, keyOf) =>
        source[list].filter(
          (item) => !back[list]?.some((twin) => keyOf(twin) === keyOf(item)) && !isReported(item.origin),
        );
      const rules = gone('permissions', ({ decision, tool, pattern }) => essence([decision, tool, pattern]));
      expect([
        ...silent,
        ...[...rules, ...gone('hooks', ({ event }) => event)].map(({ name }) => `${name} is gone`),
      ]).toEqual([]);
    });

    it('keeps awkward text', () => {
      const { files } = convertAway(filesOf(from), to, { from, accepted: 'all' });
      const isAwkward = ({ body }) => asWritten(body).includes(AWKWARD_BODY);
      const awkwardIn = (setup) =>
        [...setup.skills, ...setup.subagents, ...setup.commands].filter(({ name }) => /notes|helper/.test(name));
      const items = Object.keys(files).length > 0 ? awkwardIn(setupOf(files, to)) : [];
      expect(items.map((item) => [item.name, item.description, isAwkward(item)])).toEqual(
        items.map(({ name }) => [name, AWKWARD_LINE, true]),
      );
      if (from === 'claude-code') expect(items).not.toEqual([]);
    });
  });
});
