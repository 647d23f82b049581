import type { Converter } from '../../convert/converter';
import { readSkill, writeSkill } from '../../convert/skills';
import { ruleList, usesAt } from '../claude-code/convert/permissions';

// The standard takes the syntax of `allowed-tools` from Claude Code.
export const converter: Converter = {
  read(source) {
    for (const file of source.files('skill')) {
      const keys = source.keys(file);
      source.add({
        ...readSkill(source, file, keys),
        approvedTools: usesAt(source, file, keys, 'allowed-tools', 'allow'),
        // No part of the standard, but a limit that several of its clients keep.
        manualOnly: keys.flag('disable-model-invocation'),
      });
    }
  },

  write(setup, out) {
    out.each([...setup.skills, ...setup.commands], (skill) => {
      const honours = [skill.license, skill.compatibility, skill.metadata, skill.approvedTools];
      if (out.leftInPlace(skill, { honours })) return;
      const keys = { 'allowed-tools': ruleList(out, skill.approvedTools, 'allow')?.join(' ') };
      writeSkill(out, skill, '.agents/skills', { keys });
    });
  },
};
