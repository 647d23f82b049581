import type { Scaffold } from '../../scaffold/scaffold';
import { instructionsScaffold, skillScaffold } from '../../scaffold/templates';

export const scaffolds: Scaffold[] = [instructionsScaffold('AGENTS.md'), skillScaffold('skills')];
