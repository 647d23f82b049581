import { moveChange } from '../../../change';
import { basename } from '../../../paths';
import { changeString } from '../../../rules/fixes';
import type { Rule } from '../../../rules/rule';
import { isString, rangeInString } from '../../../syntax/tree';
import { lineAround } from '../../../text';
import { quote } from '../../../words';
import { engineOf } from '../command-line';
import { engineNamed } from '../engines';
import { OBSERVED } from '../evidence';
import { intendedEngine, parseFileName } from '../file-name';
import { TASK } from '../kinds';
import { programOf } from '../program';

const task = '---\nmodel: opus\n---\nReview the change.\n';

export const markdownAgentUnknownEngine: Rule = {
  id: 'markdown-agent-unknown-engine',
  severity: 'warning',
  summary: "A task's name or `engine` does not select the engine that was meant.",
  reason:
    'The part before `.md` must be an engine or another program on the `PATH`. Otherwise mdflow falls back to `engine`, ' +
    'the config or pi, and ma stops. `.i.` counts only when an engine follows it.',
  evidence: OBSERVED,
  kinds: [TASK],
  examples: { wrong: { 'review.claud.md': task }, right: { 'review.claude.md': task } },
  check(file, report) {
    const { path, project } = file;
    const { suffix = '' } = parseFileName(path);
    const range = lineAround(file.text, 0);
    const meant = intendedEngine(suffix);
    const isMa = file.derive(programOf) === 'ma';
    if (meant) {
      const to = `${path.slice(0, -`${suffix}.md`.length)}${meant}.md`;
      const outcome = isMa
        ? 'ma finds no such program'
        : `mdflow runs ${quote(engineOf(file, 'mdflow') ?? '')} instead`;
      const fixes = project.files.entry(to)
        ? []
        : [{ title: `Rename to ${basename(to)}`, safe: false, change: moveChange(path, to) }];
      report({ range, message: `The engine is named "${meant}", not ${quote(suffix)}, so ${outcome}.`, fixes });
    } else if (suffix === 'i') {
      report({
        range,
        message: 'mdflow does not run this task interactively because of its name: ".i." needs an engine after it.',
      });
    } else if (isMa && !suffix) {
      report({
        range,
        message: 'ma needs an engine in the file name, as in review.claude.md, unless MA_COMMAND is set.',
      });
    }
    const node = file.node('engine');
    const near = isString(node) && !engineNamed(suffix) ? intendedEngine(node.value) : undefined;
    if (!near || !isString(node)) return;
    const written = rangeInString(file.text, node);
    const fixes = [changeString(file, node, near)];
    report({
      range: written,
      message: `mdflow looks for a program named ${quote(node.value)}: the engine is "${near}".`,
      fixes,
    });
  },
};
