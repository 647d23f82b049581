import { describe } from 'vitest';
import { flags, json, lines, tolerates } from '../../support/verdicts';

const SETTINGS = '.claude/settings.json';

describe('settings', () => {
  lines('the setting', (line) => ({ [SETTINGS]: `{\n  ${line}\n}\n` }), {
    flagged: [
      '"model": null',
      '"defaultMode": "plan"',
      '"allow": ["Read"]',
      '"statusLine": { "command": "date" }',
      '"PreToolUse": []',
      '"hooks": [{ "event": "Stop" }]',
      '"env": ["A=1"]',
      '"effortLevel": "extreme"',
      '"autoUpdatesChannel": "beta"',
      '"model": "opus",\n  "model": "sonnet"',
      '"env": { "PATH": "$PATH:./bin" }',
      '"allowManagedHooksOnly": true',
      '"ignorePatterns": [".env"]',
      '"permissions": []',
      '"Permissions": {}',
      '"env": { "A": null }',
    ],
    accepted: [
      '"$schema": "https://a.test/s.json"',
      '"attribution": false',
      '"attribution": { "commit": "", "pr": "" }',
      '"statusLine": { "type": "command", "command": "date" }',
      '"enabledPlugins": { "lint@team": true }',
      '"cleanupPeriodDays": 30',
      '"disableAllHooks": true',
      '"sandbox": { "enabled": true }',
      '"outputStyle": "Explanatory"',
      '"fallbackModel": ["sonnet"]',
      '"skillOverrides": { "x": "off" }',
      '"language": "german"',
      '"model": "opusplan"',
      '"disabledMcpjsonServers": "docs"',
    ],
    tolerated: [
      '"theme": 3',
      '"effortLevel": "extreme"',
      '"team": "web"',
      '"env": { "A": true }',
      '"editorMode": "nano"',
    ],
  });
  lines('the permission key', (line) => ({ [SETTINGS]: `{\n  "permissions": {\n    ${line}\n  }\n}\n` }), {
    flagged: [
      '"disableBypassPermissionsMode": true',
      '"additionalDirectories": [3]',
      '"defaultMode": "auto"',
      '"defaultMode": "yolo"',
      '"denied": ["Read(.env)"]',
      '"additionalDirectories": ["../libs/*"]',
      '"additionalDirectories": ["$HOME/lib"]',
      '"deny": ["Read(a)"],\n    "deny": ["Read(b)"]',
      '"allow": null',
      '"blocked": ["Bash"]',
    ],
    accepted: [
      '"disableBypassPermissionsMode": "disable"',
      '"defaultMode": "acceptEdits"',
      '"defaultMode": "plan"',
      '"blockReadsOutsideWorkingDirectories": true',
    ],
  });
  flags('a list as the root', { [SETTINGS]: '[]\n' }, '[');
  flags(
    'bypass in the local file',
    { '.claude/settings.local.json': json({ permissions: { defaultMode: 'bypassPermissions' } }) },
    'bypass',
  );
  tolerates('an empty file', { [SETTINGS]: '' });
});
