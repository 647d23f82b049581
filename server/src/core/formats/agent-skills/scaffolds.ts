import type { Scaffold } from '../../scaffold/scaffold';
import { instructionsScaffold, skillScaffold } from '../../scaffold/templates';

export const scaffolds: Scaffold[] = [skillScaffold('.agents/skills'), instructionsScaffold('AGENTS.md')];
