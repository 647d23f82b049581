import JSON5 from 'json5';
import { captures } from '../support/text.mjs';

const CONFIG = '~/.openclaw/openclaw.json';

export const run = (box, args) => box.run('openclaw', args, { OPENCLAW_WORKSPACE_DIR: box.root });

async function query(box, ...args) {
  const { out, err } = await run(box, [...args, '--json']);
  if (!/^[[{]/.test(out)) throw new Error(`openclaw ${args.join(' ')} gave no answer: ${err}`);
  return { answer: JSON.parse(out), err };
}

/** A project's `.openclaw/openclaw.json` stands for the user's. */
async function configure(box) {
  if (box.has('.openclaw/openclaw.json')) box.put({ [CONFIG]: box.read('.openclaw/openclaw.json') });
  if (!box.has(CONFIG)) return { error: [] };
  const { valid, issues = [], warnings = [] } = (await query(box, 'config', 'validate')).answer;
  const agent = valid
    ? (await query(box, 'agents', 'list')).answer.map(({ id }) => id).filter((id) => id !== 'main')
    : [];
  // With several agents the listing of skills would have to name one, and a refused file would stop it. So only the limits stay.
  box.put({ [CONFIG]: { skills: { limits: valid ? JSON5.parse(box.read(CONFIG)).skills?.limits : undefined } } });
  const describe = ({ path, message }) => `openclaw.json ${path}: ${message}`;
  return { agent, error: issues.map(describe), warning: warnings.map(describe) };
}

export async function list(box) {
  const configured = await configure(box);
  const { answer, err } = await query(box, 'skills', 'list');
  const own = answer.skills.filter(({ source }) => ['openclaw-workspace', 'agents-skills-project'].includes(source));
  return {
    ...configured,
    skill: own.map(({ name }) => name),
    error: [...configured.error, ...captures(err, /(Skipping .*)/g)],
  };
}
