import { stem } from '../../../paths';
import { visibleDefinitions } from '../../../project/visible-names';
import { changeString } from '../../../rules/fixes';
import type { ExampleFiles, Rule } from '../../../rules/rule';
import { SchemaView } from '../../../schema/lookup';
import { isString, rangeInString } from '../../../syntax/tree';
import { nearest, quote } from '../../../words';
import { OBSERVED } from '../evidence';

const project = (name: string): ExampleFiles => ({
  '.claude/settings.json': `{ "outputStyle": "${name}" }\n`,
  '.claude/output-styles/teach.md': '---\nname: Teacher\n---\n\nExplain each step.\n',
});

export const unknownOutputStyle: Rule = {
  id: 'unknown-output-style',
  severity: 'warning',
  summary: 'The `outputStyle` setting misses the name of a style.',
  reason:
    "Claude Code then uses no style, without a word. Names are case-sensitive, a style's `name` key replaces the name of " +
    "its file, and a plugin's style needs its prefix. A name that is near none of the project's may be a built-in or a personal one, and is not reported.",
  evidence: OBSERVED,
  kinds: ['claude-code/settings'],
  examples: { wrong: project('teach'), right: project('Teacher') },
  check(file, report) {
    const node = file.node('outputStyle');
    if (!isString(node) || !file.project.isComplete) return;
    const styles = visibleDefinitions(file, ['output-style']).filter(({ within }) => within === undefined);
    const builtInNames = SchemaView.of('claude-code/settings', undefined).child('outputStyle').values().keys();
    const names = [...styles.map(({ name }) => name), ...[...builtInNames].map(String)];
    if (names.includes(node.value)) return;
    const meant =
      styles.find(({ path, name }) => stem(path) === node.value || name.endsWith(`:${node.value}`))?.name ??
      nearest(node.value, names);
    if (!meant || meant === 'default') return;
    report({
      range: rangeInString(file.text, node),
      message: `Claude Code applies no style: it is named ${quote(meant)}, not ${quote(node.value)}.`,
      fixes: [changeString(file, node, meant)],
    });
  },
};
