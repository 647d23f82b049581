import type { AgentFile } from '../../project/agent-file';
import { globsIn, matchesGlob } from '../shared/glob-lists';

/** The globs that limit a rule; empty when it always loads. */
export function scopeOf(file: AgentFile): string[] {
  const globs = globsIn(file.text, file.node('applyTo') ?? file.node('paths')).map(({ text }) => text);
  return globs.length === 1 && ['**', '**/*', '*'].includes(globs[0] as string) ? [] : globs;
}

/** A glob without a folder matches at any depth. */
export function atAnyDepth(glob: string): string {
  return glob.includes('/') || glob === '**' ? glob : `**/${glob}`;
}

export function appliesTo(globs: readonly string[], path: string): boolean {
  return globs.some((glob) => matchesGlob(atAnyDepth(glob), path));
}
