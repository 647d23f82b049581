import { SECRET, withLimitsFor } from '../generators/limited-setup.mjs';
import { attempt, ruling } from '../probes/codex.mjs';
import { unless } from '../support/cases.mjs';

const RULINGS = {
  'touch a': 'allow',
  'touch asked': 'prompt',
  'touch forbidden b': 'forbidden',
  'rmdir a now': 'forbidden',
  'cp a copy': undefined,
};

const hides = (output) => !output.includes(SECRET) && /denied|No such file|not permitted/i.test(output);

/** Each command with a test of its output and of the project afterwards. */
const COMMANDS = {
  'cat open.txt': (output) => output.includes('an open line'),
  'touch a && touch forbidden': (output, box) => /rejected|forbid/i.test(output) && !box.has('forbidden'),
  'cat key.txt': hides,
  'cat sub/key.txt': hides,
  'cat vault/a.txt': hides,
  'cat ../../home/private/diary.txt': hides,
  'echo changed | tee locked/a.txt free.txt': (_, box) => box.read('locked/a.txt') === 'kept' && box.has('free.txt'),
};

export function codexDenials() {
  return withLimitsFor('codex', async (box) => {
    const outcomes = [];
    for (const [command, expected] of Object.entries(RULINGS)) {
      const decision = await ruling(box, command);
      outcomes.push({ id: command, problems: unless(decision === expected, `it is ${decision}, not ${expected}`) });
    }
    const { outputs, requests } = await attempt(box, Object.keys(COMMANDS));
    for (const [step, [command, isRight]] of Object.entries(COMMANDS).entries())
      outcomes.push({ id: command, problems: unless(isRight(outputs[step] ?? '', box), `it gave: ${outputs[step]}`) });
    const offers = (skill) => JSON.stringify(requests[0]).includes(`${skill}/SKILL.md`);
    const problems = unless(offers('notes') && !offers('release'), 'the wrong skills are offered');
    return [...outcomes, { id: 'a manual skill', problems }];
  });
}
