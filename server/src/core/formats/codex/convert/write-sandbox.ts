import type { Mode } from '../../../convert/model';
import type { Output } from '../../../convert/output';
import { CONFIG } from '../settings';

const PROFILE = 'converted';
/** Bounds the scan that Linux makes for each `**` before a command runs. */
const SCAN_DEPTH = 12;

/** An entry of a profile's `filesystem`. */
export interface PathAccess {
  path: string[];
  access: 'deny' | 'read';
}

export const SANDBOXES: Record<Mode, [sandbox: string, approval: string]> = {
  ask: ['read-only', 'on-request'],
  'accept-edits': ['workspace-write', 'on-request'],
  plan: ['read-only', 'never'],
  'deny-unlisted': ['read-only', 'never'],
  'allow-all': ['workspace-write', 'never'],
};

interface ExistingConfig {
  sandbox_mode?: string;
  default_permissions?: string;
  permissions?: Record<string, unknown>;
}

/** Paths need a profile, which then takes the place of `sandbox_mode`. */
export function writeSandbox(out: Output, sandbox: string | undefined, paths: PathAccess[]): void {
  const existing = (out.existing(CONFIG) ?? {}) as ExistingConfig;
  const current = existing.default_permissions;
  if (paths.length === 0 && current === undefined) {
    out.set(CONFIG, ['sandbox_mode'], sandbox);
    return;
  }
  if (paths.length === 0 && sandbox === undefined) return;
  const isOwn = current !== undefined && current !== PROFILE && Object.hasOwn(existing.permissions ?? {}, current);
  const profile = isOwn ? current : PROFILE;
  const isReadOnly = sandbox === 'read-only' || existing.sandbox_mode === 'read-only' || current === ':read-only';
  out.set(CONFIG, ['default_permissions'], profile);
  const keepsBase = !isReadOnly && sandbox === undefined && Object.hasOwn(existing.permissions ?? {}, profile);
  if (!keepsBase) out.set(CONFIG, ['permissions', profile, 'extends'], isReadOnly ? ':read-only' : ':workspace');
  if (paths.some(({ path }) => path.at(-1)?.includes('**')))
    out.set(CONFIG, ['permissions', profile, 'filesystem', 'glob_scan_max_depth'], SCAN_DEPTH);
  for (const { path, access } of [...paths].sort((a, b) => b.access.localeCompare(a.access))) {
    out.set(CONFIG, ['permissions', profile, 'filesystem', ...path], access);
  }
}
