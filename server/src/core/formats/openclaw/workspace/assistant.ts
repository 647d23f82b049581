import type { Assistant } from '../../../features/assistant';
import { basename, resolve } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import { lineAround, type Range, span, touches } from '../../../text';
import { WORKSPACE_FILES, WORKSPACE_KIND } from './files';

const LABELS: Record<string, string> = {
  Name: 'What the agent is called.',
  Emoji: "The agent's signature emoji.",
  Avatar: 'A picture: a path in the workspace, an http address or a data URI.',
  Theme: "A few words on the agent's character; it outranks Creature and Vibe.",
  Creature: 'What kind of being the agent is.',
  Vibe: 'How the agent comes across.',
};

const FIELD = /^([-*_` \t]*)(name|emoji|avatar|theme|creature|vibe)[*_` \t]*:[*_` \t]*/gim;

interface Field {
  label: string;
  labelRange: Range;
  value: string;
  range: Range;
}

/** The `- Label: value` lines of IDENTITY.md. */
function identityFields({ path, text }: AgentFile): Field[] {
  if (basename(path) !== 'IDENTITY.md') return [];
  return [...text.matchAll(FIELD)].map(({ 0: lead, 1: marks = '', 2: written = '', index }) => {
    const start = index + lead.length;
    const value = /^.*[^*_`\s]/.exec(text.slice(start, lineAround(text, start).end))?.[0] ?? '';
    return {
      label: written.charAt(0).toUpperCase() + written.slice(1).toLowerCase(),
      labelRange: span(index + marks.length, index + marks.length + written.length),
      value,
      range: span(start, start + value.length),
    };
  });
}

export const workspaceAssistant: Assistant = {
  kinds: [WORKSPACE_KIND],
  references(file) {
    const base = file.place.root;
    return identityFields(file)
      .filter(({ label, value }) => label === 'Avatar' && /^[^:]+\.\w{3,4}$/.test(value))
      .map(({ range, value }) => ({
        type: 'path',
        range,
        target: resolve(base, value),
        base,
        baseMovesWithFile: true,
        relation: 'link',
      }));
  },
  complete(file, offset) {
    const line = file.text.slice(lineAround(file.text, offset).start, offset);
    const typed = basename(file.path) === 'IDENTITY.md' ? /^\s*- (\w*)$/.exec(line)?.[1] : undefined;
    if (typed === undefined) return [];
    const present = identityFields(file).map(({ label }) => label);
    const range = span(offset - typed.length, offset);
    return Object.entries(LABELS)
      .filter(([label]) => !present.includes(label))
      .map(([label, documentation]) => ({ label, kind: 'key', range, insert: `${label}: `, documentation }));
  },
  hover(file, offset) {
    const field = identityFields(file).find(({ labelRange }) => touches(labelRange, offset));
    return field && { range: field.labelRange, markdown: `**${field.label}** (OpenClaw)\n\n${LABELS[field.label]}` };
  },
  lenses({ path, text }) {
    const about = WORKSPACE_FILES[basename(path)];
    return about && !about.retired ? [{ range: lineAround(text, 0), title: `OpenClaw: ${about.purpose}` }] : [];
  },
};
