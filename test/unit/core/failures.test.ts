// Our own code may throw. That is reported on the file, and stops nothing else.
import { expect, it } from 'vitest';
import { fixAll } from '../../../server/src/core/features/fix';
import { formats } from '../../../server/src/core/formats';
import { Project } from '../../../server/src/core/project/project';
import { Service } from '../../../server/src/core/service';
import { plainText } from '../../../server/src/core/syntax/dialects';
import { absolute, MemoryHost, ROOT } from '../../support/memory-host';
import { findingsIn, projectOf } from '../../support/project';

const FILES = { 'bad.note': 'throw', 'good.note': 'fine', 'CLAUDE.md': '@docs/gone.md\n' };

/** A format for `.note` files in which one step throws on the text "throw". */
function withFailing(step) {
  const run = (name, text, result) => {
    if (name === step && text === 'throw') throw new Error('Boom.');
    return result;
  };
  const kind = {
    id: 'notes/note',
    role: 'other',
    extensions: ['.note'],
    dialect: plainText,
    locate: (path, { files }) =>
      run('locate', files.document(path)?.text, { root: ROOT, scope: 'project', standing: 'own' }),
    declarations: ({ text }) => run('declarations', text, []),
    adoptions: ({ text }) => run('adoptions', text, []),
  };
  const rule = (id, check) => ({ id, severity: 'info', kinds: [kind.id], check });
  const rules = [
    rule('first', ({ text }) => run('rule', text)),
    rule('second', (_, report) => report({ range: { start: 0, end: 1 }, message: 'Seen.' })),
  ];
  return [
    ...formats,
    { id: 'notes', name: 'Notes', isRuntime: false, folders: [], kinds: [kind], rules, assistants: [] },
  ];
}

const STEPS = ['locate', 'declarations', 'adoptions', 'rule'];

it.each(STEPS)('reports an exception in %s for its file alone', (step) => {
  const findings = findingsIn(new Project(ROOT, new MemoryHost(FILES), withFailing(step)).load());
  expect(findings.map(({ file, rule }) => `${file} ${rule}`)).toEqual([
    'CLAUDE.md import-missing',
    'bad.note rule-failed',
    ...(step === 'locate' ? [] : ['bad.note second']),
    'good.note second',
  ]);
  expect(findings[1].message).toMatch(/^Agentwright could not .*(notes\/note|first).*: Boom\.$/);
});

it.each(STEPS)('follows an exception in %s as the file is edited', (step) => {
  const service = new Service(new MemoryHost(FILES), withFailing(step));
  const path = absolute('bad.note');
  const published = () =>
    [...service.work()].findLast((checked) => checked?.path === path).findings.map(({ rule }) => rule);
  service.addFolder(ROOT);
  expect(published()).toContain('rule-failed');
  service.setText(path, 'mended');
  expect(published()).toEqual(['second']);
  service.setText(path, undefined);
  expect(published()).toContain('rule-failed');
});

it('leaves out a file that vanishes between the listing and the read', () => {
  const host = new MemoryHost({ 'CLAUDE.md': '@docs/gone.md\n', 'a/CLAUDE.md': 'Text.\n' });
  const list = host.list.bind(host);
  host.list = (folder) => {
    const entries = list(folder);
    if (folder === absolute('a')) host.remove('a/CLAUDE.md');
    return entries;
  };
  const project = new Project(ROOT, host, formats).load();
  expect(findingsIn(project).map(({ file, rule }) => `${file} ${rule}`)).toEqual(['CLAUDE.md import-missing']);
});

it('fixes more findings than it shows', () => {
  const settings = (repeats) => `{${Array(repeats).fill('\n"model": "opus"')}}`;
  const project = projectOf({ '.claude/settings.json': settings(500) });
  expect(fixAll(project, project.paths()).fixed).toBe(499);
});
