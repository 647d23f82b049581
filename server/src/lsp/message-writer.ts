import { AbstractMessageWriter, type Message, type MessageWriter } from 'vscode-languageserver/node';

/** The library's writer sends header and body apart, a turn of the event loop later, and so wakes the editor twice. */
export class WholeMessageWriter extends AbstractMessageWriter implements MessageWriter {
  constructor(private readonly stream: NodeJS.WritableStream) {
    super();
    stream.on('error', (error) => this.fireError(error)).on('close', () => this.fireClose());
  }

  async write(message: Message): Promise<void> {
    const body = JSON.stringify(message);
    this.stream.write(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
  }

  end(): void {
    this.stream.end();
  }
}
