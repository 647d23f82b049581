import { CLAIMS } from '../generators/warning-claims.mjs';
import { PINNED } from '../pinned.mjs';
import { codexDenials } from './codex-denials.mjs';
import { conversions } from './conversions.mjs';
import { fileFaults } from './file-faults.mjs';
import { geminiDenials } from './gemini-denials.mjs';
import { loadCheck } from './load-check.mjs';
import { loadContext, nestedContext } from './load-context.mjs';
import { opencodeDenials } from './opencode-denials.mjs';
import { permit, permitPairs } from './permit.mjs';
import { ruleExamples } from './rule-examples.mjs';
import { settingsCheck } from './settings-check.mjs';
import { settingsFaults } from './settings-faults.mjs';
import { targetsCheck } from './targets-check.mjs';
import { vocabulary } from './vocabulary.mjs';
import { warningClaims } from './warning-claims.mjs';

const ALL = Object.keys(PINNED);
const TARGETS = ALL.filter((id) => id !== 'claude-code');
const DENIALS = { codex: codexDenials, 'gemini-cli': geminiDenials, opencode: opencodeDenials };

const part = (about, run, runtimes = ['claude-code']) => ({ about, run, runtimes });

/** `run(runtime, options)` gives a list of outcomes; see ../support/report.mjs. */
export const PARTS = {
  'load-context': part('the cases of what loads at start-up', loadContext),
  'load-check': part('the cases of imports, rules, skills and subagents', loadCheck),
  permit: part('the cases of permission decisions', permit),
  'settings-check': part('the cases of settings, hooks and MCP servers', settingsCheck),
  'targets-check': part("the cases of other runtimes' files", targetsCheck, TARGETS),
  'rule-examples': part('the examples of the rules that give an observed error', ruleExamples, ALL),
  'warning-claims': part('what the most frequent warnings say will happen', warningClaims, Object.keys(CLAIMS)),
  'file-faults': part('a file of each kind that does not parse, repeats a key or has a wrong type', fileFaults, ALL),
  vocabulary: part('keys, tools and hook events that our schemas lack', vocabulary, ALL),
  'nested-context': part('`context` on generated layouts', nestedContext),
  'permit-pairs': part('`permit` on generated rules and calls', permitPairs),
  'settings-faults': part('`check` on settings and servers with one planted fault', settingsFaults),
  conversions: part('published setups, converted there and back', conversions, TARGETS),
  denials: part(
    'converted limits, tried by a scripted model',
    (id, options) => DENIALS[id](options),
    Object.keys(DENIALS),
  ),
};
