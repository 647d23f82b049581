import type { Location } from '../core/features/navigation';
import type { Project } from '../core/project/project';
import { span } from '../core/text';
import type { LinkedText } from './protocol';
import { toLocation } from './translate';

/** A file's name that leads to it; with an offset it also shows the line. */
export interface Source {
  path: string;
  offset?: number;
}

/** Builds a read-only document line by line. */
export class LinkedTextBuilder {
  private readonly lines: string[] = [];
  private readonly links: LinkedText['links'] = [];

  constructor(private readonly project: Project) {}

  line(...parts: (string | Source)[]): this {
    let text = '';
    for (const part of parts)
      text += typeof part === 'string' ? part.replace(/[\r\n]+/g, ' ') : this.link(part, text.length);
    this.lines.push(text);
    return this;
  }

  heading(title: string): this {
    return this.line().line(`## ${title}`).line();
  }

  block(text: string): this {
    for (const line of text.trimEnd().split(/\r\n|\r|\n/)) this.lines.push(line);
    return this;
  }

  build(): LinkedText {
    return { text: `${this.lines.join('\n')}\n`, links: this.links };
  }

  private link({ path, offset }: Source, character: number): string {
    const place: Location = { path, range: span(offset ?? 0) };
    const target = toLocation(this.project, place);
    const label =
      this.project.display(path).replace(/[\r\n]/g, ' ') +
      (offset === undefined ? '' : `:${target.range.start.line + 1}`);
    const line = this.lines.length;
    this.links.push({
      range: { start: { line, character }, end: { line, character: character + label.length } },
      target,
    });
    return label;
  }
}
