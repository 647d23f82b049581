// A warning says what the program will do. So it must do that with the `wrong` files, and not with the `right` ones.
import { CLAIMS } from '../generators/warning-claims.mjs';
import { agentwright } from '../support/agentwright.mjs';
import { unless } from '../support/cases.mjs';
import { pool } from '../support/pool.mjs';
import { allRules } from '../support/rules.mjs';
import { inSandbox } from '../support/sandbox.mjs';

async function problemsOf({ rule, pair, folder, happens }, side) {
  const files = (pair ?? allRules().find(({ id }) => id === rule).examples)[side];
  const isWrong = side === 'wrong';
  return inSandbox({ files, name: folder }, async (box) => {
    const { findings } = await agentwright(box, 'check');
    const isReported = findings.some((each) => each.rule === rule && each.severity !== 'info');
    return [
      ...unless(isReported === isWrong, `check ${isWrong ? 'passes' : 'reports'} the ${side} files`),
      ...unless(
        (await happens(box)) === isWrong,
        `it ${isWrong ? 'does not happen' : 'happens'} with the ${side} files`,
      ),
    ];
  }).catch(({ message }) => [message]);
}

export function warningClaims(runtime, { only }) {
  const claims = CLAIMS[runtime].filter(({ rule }) => only.test(rule));
  return pool(claims, async (claim) => ({
    id: `${claim.rule}: ${claim.says}`,
    rules: [claim.rule],
    problems: [...(await problemsOf(claim, 'wrong')), ...(await problemsOf(claim, 'right'))],
  }));
}
