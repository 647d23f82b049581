import type { FormatPart } from '../../format';
import { frontmatterNotRead } from '../../shared/rules/frontmatter-not-read';
import { baseDirAssistant } from './base-dir';
import { misplacedSkillKind, skillKind } from './kinds';
import { openclawDroppedInstaller } from './rules/openclaw-dropped-installer';
import { openclawMisplacedMetadata } from './rules/openclaw-misplaced-metadata';
import { openclawMissingScript } from './rules/openclaw-missing-script';
import { openclawShadowedSkill } from './rules/openclaw-shadowed-skill';
import { openclawSkillTooLarge } from './rules/openclaw-skill-too-large';
import { openclawUnknownOs } from './rules/openclaw-unknown-os';
import { openclawUnreadableMetadata } from './rules/openclaw-unreadable-metadata';

export const skills: FormatPart = {
  kinds: [skillKind, misplacedSkillKind],
  rules: [
    frontmatterNotRead,
    openclawDroppedInstaller,
    openclawMisplacedMetadata,
    openclawMissingScript,
    openclawShadowedSkill,
    openclawSkillTooLarge,
    openclawUnknownOs,
    openclawUnreadableMetadata,
  ],
  assistants: [baseDirAssistant],
};
