import type { FormatPart } from '../../format';
import { lostFrontmatter } from '../../shared/rules/lost-frontmatter';
import { baseDirAssistant } from './base-dir';
import { misplacedSkillKind, skillKind } from './kinds';
import { droppedInstaller } from './rules/openclaw-dropped-installer';
import { misplacedMetadata } from './rules/openclaw-misplaced-metadata';
import { missingScript } from './rules/openclaw-missing-script';
import { shadowedSkill } from './rules/openclaw-shadowed-skill';
import { skillTooLarge } from './rules/openclaw-skill-too-large';
import { unknownOs } from './rules/openclaw-unknown-os';
import { unreadableMetadata } from './rules/openclaw-unreadable-metadata';

export const skills: FormatPart = {
  kinds: [skillKind, misplacedSkillKind],
  rules: [
    lostFrontmatter,
    droppedInstaller,
    misplacedMetadata,
    missingScript,
    shadowedSkill,
    skillTooLarge,
    unknownOs,
    unreadableMetadata,
  ],
  assistants: [baseDirAssistant],
};
