// Users' text must stay text in the Markdown that we hand to editors.

function fenceFor(text: string, shortest: number): string {
  return '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), shortest));
}

export function escapeMarkdown(text: string): string {
  return text.replace(/[!-/:-@[-`{-~]/g, '\\$&').replace(/\s+/g, ' ');
}

export function inlineCode(text: string): string {
  const fence = fenceFor(text, 1);
  const padding = text.includes('`') || text === '' ? ' ' : '';
  return fence + padding + text.replace(/(?<!\s)\s*[\r\n]\s*/g, ' ') + padding + fence;
}

export function codeBlock(text: string, language = ''): string {
  const fence = fenceFor(text, 3);
  return `${fence}${language.replace(/\W/g, '')}\n${text}\n${fence}`;
}
