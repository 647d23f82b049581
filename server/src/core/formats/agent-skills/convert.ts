import type { Converter } from '../../convert/converter';
import { readSkill, writeSkill } from '../../convert/skills';

export const converter: Converter = {
  read(source) {
    for (const file of source.files('skill')) source.add(readSkill(source, file));
  },

  write(setup, out) {
    out.each([...setup.skills, ...setup.commands], (skill) => {
      if (out.leftInPlace(skill, { honours: [skill.license, skill.compatibility, skill.metadata] })) return;
      writeSkill(out, skill, '.agents/skills');
    });
  },
};
