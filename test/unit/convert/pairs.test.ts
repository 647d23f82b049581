// Every source against every target. Each source's files are the sample as its own writer spells it.
import { describe, expect, it } from 'vitest';
import { fieldsOf } from '../../../server/src/core/convert/losses';
import { overlapFinder } from '../../../server/src/core/convert/permissions';
import { slug } from '../../../server/src/core/convert/skills';
import { asWritten } from '../../../server/src/core/convert/text';
import { formats } from '../../../server/src/core/formats';
import { check } from '../../support/project';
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

/** What is not in `back` and has no loss of its own, at the item or at its key. */
function silentDifferences(source, back, reported) {
  const isReported = ({ origin }) =>
    reported.some(({ path, offset }) => path === origin.path && offset === origin.offset);
  const named = ['skills', 'commands', 'subagents', 'mcpServers'].flatMap((list) =>
    source[list].flatMap((item) => {
      const fields = fieldsOf(item).map(({ field }) => field);
      const lists = list === 'skills' && item.manualOnly ? [list, 'commands'] : [list];
      const twin = lists.flatMap((each) => back[each] ?? []).find(({ name }) => slug(name) === slug(item.name));
      if (!twin) return [item, ...fields, ...(item.otherLimits ?? [])].some(isReported) ? [] : `${item.name} is gone`;
      const kept = [...fieldsOf(twin).map(({ field }) => field.value), twin.type === 'command'].map(essence);
      const lost = fields
        .filter((field) => !kept.includes(essence(field.value)) && !isReported(field))
        .map(({ key }) => key);
      const changed = ['description', 'transport'].filter((key) => essence(item[key]) !== essence(twin[key]));
      return isReported(item) ? [] : [...lost, ...changed].map((key) => `${item.name} lost ${key}`);
    }),
  );
  const gone = (list, isTwin) =>
    source[list].filter((item) => !isReported(item) && !back[list]?.some((twin) => isTwin(twin, item)));
  const unnamed = [
    // One rule may come back as several; never-wider.test.ts compares what they decide.
    ...gone('permissions', (a, b) => a.decision === b.decision && overlapFinder([a])(b)),
    ...gone('hooks', (a, b) => a.event === b.event && a.timeoutSeconds?.value === b.timeoutSeconds?.value),
  ];
  return [...named, ...unnamed.map(({ name, decision }) => `${decision ?? 'hook'} ${name} is gone`)];
}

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
      expect(silentDifferences(source, back, result.origins)).toEqual([]);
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
