// The lens above a skill, command or subagent that says how other runtimes take it, and the report behind it.
import { type Portability, portability } from '../../core/convert/portability';
import type { Lens } from '../../core/features/assistant';
import type { Project } from '../../core/project/project';
import { span } from '../../core/text';
import { LinkedTextBuilder } from '../linked-text';
import type { Session } from '../session';
import { answer, focused } from './answer';

const STATES: Record<Portability['state'], { short: string; long: string }> = {
  'as-is': { short: 'Also loads in', long: 'loads it where it is' },
  refused: { short: 'Refused by', long: 'finds it, but refuses it as it is' },
  converts: { short: 'Converts to', long: 'needs a converted copy' },
  withheld: { short: 'Would be wider in', long: 'cannot keep its limits, so a copy is withheld until you accept that' },
  unsupported: { short: 'Not in', long: 'has no such thing' },
};

export function portabilityLenses(project: Project, path: string): Lens[] {
  const results = portability(project, path);
  const groups = Object.entries(STATES).flatMap(([state, { short }]) => {
    const names = results
      .filter((each) => each.state === state)
      .map(({ runtime, losses }) =>
        losses.length > 0 && (state === 'as-is' || state === 'converts')
          ? `${runtime.name} (loses ${losses.length})`
          : runtime.name,
      );
    return names.length > 0 && state !== 'unsupported' ? [`${short} ${names.join(', ')}`] : [];
  });
  return groups.length > 0
    ? [{ range: span(0), title: groups.join(' · '), command: { id: 'agentwright.showPortability' } }]
    : [];
}

export function answerPortability(session: Session): void {
  answer(session, 'agentwright/portability', (request) => {
    const { project, path } = focused(session, request);
    const results = portability(project, path);
    const text = new LinkedTextBuilder(project).line('# Portability of ', { path });
    if (results.length === 0) text.line().line('Only a skill, a command or a subagent has one.');
    for (const { runtime, state, losses } of results) {
      text.heading(`${runtime.name} ${STATES[state].long}`);
      for (const { kind, origin, message } of losses) text.line(`- **${kind}** `, origin, ` ${message}`);
      if (losses.length === 0) text.line('Nothing is lost.');
    }
    return text.build();
  });
}
