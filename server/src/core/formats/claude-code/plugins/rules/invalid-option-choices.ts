import type { ExampleFiles, Rule } from '../../../../rules/rule';
import { type DataNode, entryOf, nodeAt, plainValue, stringsOf } from '../../../../syntax/tree';
import { OBSERVED } from '../../evidence';
import { MANIFEST_KINDS, manifestsIn } from '../manifests';
import { optionsIn } from '../options';

function whyRefused(option: DataNode, choices: DataNode): string | undefined {
  const given = (key: string): unknown => plainValue(nodeAt(option, key));
  if (given('type') !== 'string' || given('multiple') === true || given('sensitive') === true)
    return '"options" needs the type "string", without "multiple" or "sensitive"';
  if (!nodeAt(option, 'default'))
    return given('required') === true ? undefined : '"options" needs a "default" or "required": true';
  return stringsOf(choices).some(({ value }) => value === given('default'))
    ? undefined
    : 'the "default" is not one of the "options"';
}

function plugin(preset: string): ExampleFiles {
  const tone = {
    type: 'string',
    title: 'Tone',
    description: 'Of the notes.',
    options: ['dry', 'warm'],
    default: preset,
  };
  return { '.claude-plugin/plugin.json': `${JSON.stringify({ name: 'kit', userConfig: { tone } }, null, 2)}\n` };
}

export const invalidOptionChoices: Rule = {
  id: 'invalid-option-choices',
  severity: 'error',
  summary: "The `options` of a plugin's `userConfig` entry do not fit its other keys.",
  reason:
    'Only a single, visible text can have `options`, and it needs a `default` among them or `"required": true`. ' +
    'Otherwise Claude Code refuses the whole plugin.',
  evidence: OBSERVED,
  kinds: MANIFEST_KINDS,
  examples: { wrong: plugin('formal'), right: plugin('dry') },
  check(file, report) {
    for (const { value: option } of file.derive(manifestsIn).flatMap(({ node }) => optionsIn(node))) {
      const choices = entryOf(option, 'options');
      const cause = choices?.value.type === 'list' && whyRefused(option, choices.value);
      if (cause) report({ range: choices.keyRange, message: `Claude Code does not load the plugin: ${cause}.` });
    }
  },
};
