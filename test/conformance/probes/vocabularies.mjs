// The names that each program knows, from its own schemas, help, shipped manual and requests.
import fs from 'node:fs';
import path from 'node:path';
import { prepared } from '../support/isolation.mjs';
import { captures, textOf } from '../support/text.mjs';
import { observeRequests } from './claude-code/requests.mjs';
import * as codex from './codex.mjs';
import * as copilot from './copilot.mjs';
import * as geminiCli from './gemini-cli.mjs';
import * as openclaw from './openclaw.mjs';
import * as opencode from './opencode.mjs';

export const keysOf = (schema) => Object.keys(schema?.properties ?? {});

const shipped = (runtime, name) => fs.readFileSync(path.join(prepared().programs[runtime].folder, name), 'utf8');

export const VOCABULARIES = {
  async 'claude-code'(box) {
    // This built-in skill quotes the schema of the settings.
    const { init, requests } = await observeRequests(box, { prompt: '/update-config' });
    const schema = JSON.parse(
      /Full Settings JSON Schema\s+```json\n([\s\S]*?)\n```/.exec(textOf(requests[0].messages))[1],
    );
    return {
      keys: keysOf(schema),
      'permission keys': keysOf(schema.properties.permissions),
      // This list still has the Agent tool under its older name.
      tools: init.tools.map((name) => (name === 'Task' ? 'Agent' : name)),
      'hook events': schema.properties.hooks.propertyNames.enum,
    };
  },
  async codex(box) {
    await codex.run(box, ['app-server', 'generate-json-schema', '--out', 'schemas']);
    const { Config, HookEventName } = JSON.parse(
      box.read('schemas/codex_app_server_protocol.v2.schemas.json'),
    ).definitions;
    const { config } = await codex.query(box, 'config/read');
    return {
      keys: [...keysOf(Config), ...Object.keys(config)],
      'hook events': HookEventName.enum.map((name) => name[0].toUpperCase() + name.slice(1)),
    };
  },
  async 'gemini-cli'(box) {
    const settings = shipped('gemini-cli', 'bundle/docs/reference/configuration.md');
    const { requests } = await geminiCli.attempt(box, [], 'yolo');
    const documented = captures(
      shipped('gemini-cli', 'bundle/docs/reference/tools.md'),
      /^\| \[?`(\w+)`\]?\S* +\| `\w+` /gm,
    );
    return {
      keys: captures(settings, /^#### `(\w+)`$/gm),
      tools: [...geminiCli.toolsIn(requests[0]), ...documented],
      'hook events': captures(settings, /^- \*\*`hooks\.([A-Z]\w+)`/gm),
    };
  },
  async copilot(box) {
    const help = await copilot.run(box, ['help', 'config']);
    const { requests } = await copilot.run(box, ['-s', '-p', 'hi']);
    return {
      keys: captures(help.out, /^ {2}`(\w+)[^`]*`:/gm),
      tools: requests[0].tools.map((tool) => tool.function.name),
      'hook events': JSON.parse(copilot.unpackedFile('schemas/api.schema.json')).definitions.HookType.enum,
    };
  },
  async opencode(box) {
    const { Config, AgentConfig, PermissionConfig } = JSON.parse((await opencode.run(box, ['generate'])).out).components
      .schemas;
    return { keys: keysOf(Config), 'agent keys': keysOf(AgentConfig), tools: PermissionConfig.anyOf.flatMap(keysOf) };
  },
  async openclaw(box) {
    const schema = JSON.parse((await openclaw.run(box, ['config', 'schema'])).out);
    const groups = captures(shipped('openclaw', 'docs/gateway/config-tools/tool-policy.md'), /^\| (`group:.*)/gm);
    return {
      keys: keysOf(schema),
      'skill keys': keysOf(schema.properties.skills),
      tools: captures(groups.join(), /`([\w:]+)`/g),
    };
  },
};
