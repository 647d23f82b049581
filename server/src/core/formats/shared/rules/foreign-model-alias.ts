import { editChange } from '../../../change';
import type { Rule } from '../../../rules/rule';
import { SCHEMA_EVIDENCE } from '../../../rules/schema-faults';
import { removeEntries } from '../../../syntax/edits';
import { isString, type MapNode, rangeInString } from '../../../syntax/tree';
import { quote } from '../../../words';
import { agent } from './examples';
import { traitsOf } from './traits';

export const foreignModelAlias: Rule = {
  id: 'foreign-model-alias',
  severity: 'warning',
  summary: "A Codex, Gemini CLI or Copilot subagent names one of Claude Code's model aliases.",
  reason:
    "The agent loads, and the name goes to the API as it is, so the agent fails only when it is called. Copilot was observed with a custom provider: it sends the name when the model delegates, and keeps the session's model under `--agent`.",
  evidence: SCHEMA_EVIDENCE,
  kinds: (kind) => traitsOf(kind).foreignModels !== undefined,
  warnsEach: true,
  examples: {
    wrong: { '.gemini/agents/scout.md': agent('scout', 'model: sonnet\n') },
    right: { '.gemini/agents/scout.md': agent('scout') },
  },
  check(file, report) {
    const entry = file.entry('model');
    const foreign = traitsOf(file.kind).foreignModels;
    if (!foreign || !entry || !isString(entry.value) || !foreign.aliases.includes(entry.value.value)) return;
    const change = editChange(file.path, ...removeEntries(file.text, file.data.root as MapNode, entry));
    // In Claude Code's own folder the alias is right.
    const isGuest = file.place.standing === 'guest';
    report({
      range: rangeInString(file.text, entry.value),
      message: `${file.format.name} asks its API for a model named ${quote(entry.value.value)}, ${foreign.effect}.`,
      severity: isGuest ? 'info' : 'warning',
      fixes: isGuest ? [] : [{ title: "Use the session's model", safe: false, change }],
    });
  },
};
