import { pool } from './pool.mjs';
import { inSandbox } from './sandbox.mjs';

/** The outcome of each project. `judge(box, project)` gives its problems; a probe that fails is one too. */
export function judgeEach(projects, judge) {
  return pool(projects, async (project) => {
    const layout = { ...project, ...project.probe };
    const problems = await inSandbox(layout, (box) => judge(box, project)).catch(({ message }) => [message]);
    return { id: project.id, problems, project: layout };
  });
}

/** The claims that do not hold. Each is `[view, "has" | "lacks", text]`. */
export function unmet(claims, views) {
  return claims
    .filter(([view, verb, text]) => views[view].includes(text) !== (verb === 'has'))
    .map(([view, verb, text]) => `no longer true: ${view} ${verb} ${JSON.stringify(text)}`);
}

export const unless = (holds, problem) => (holds ? [] : [problem]);
