import type { Answer, Closing, Hello, MoveRequest, Update } from "../wire";
import { Refusal } from "./http";

// Milliseconds. The server says something at least every four seconds.
export const SILENCE_TIMEOUT = 6500;
const HANDSHAKE_TIMEOUT = 3000;
const ANSWER_TIMEOUT = 2000;

/** One socket to a table: it hands on updates, and takes moves, until it ends. */
export class TableSocket {
  /** Resolves when the socket closes, to whether it ever brought an update. */
  readonly ended: Promise<boolean>;

  private readonly socket: WebSocket;
  private readonly waiting: ((answer: Answer | null) => void)[] = [];
  private gotUpdate = false;
  private watchdog: number;
  private resolveEnded: (gotUpdate: boolean) => void = () => {};

  constructor(table: string, hello: Hello, signal: AbortSignal, receive: (update: Update) => void) {
    const address = new URL(`api/ui/tables/${table}/socket`, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    this.ended = new Promise((resolve) => {
      this.resolveEnded = resolve;
    });
    this.socket = new WebSocket(address);
    this.watchdog = setTimeout(this.end, HANDSHAKE_TIMEOUT);
    signal.addEventListener("abort", this.end);
    this.socket.onclose = this.end;
    this.socket.onopen = () => this.send(hello);
    this.socket.onmessage = ({ data }) => {
      const message: Update | Answer | Closing = JSON.parse(data);
      if ("error" in message) return this.end(); // the next request over HTTP meets the same refusal
      if ("refusal" in message) return this.waiting.shift()?.(message);
      this.gotUpdate = true;
      clearTimeout(this.watchdog);
      this.watchdog = setTimeout(this.end, SILENCE_TIMEOUT);
      receive(message);
    };
  }

  /** Resolves to false if no answer came: the move then may or may not have been played. */
  async play(request: MoveRequest): Promise<boolean> {
    if (!this.gotUpdate || this.socket.readyState !== WebSocket.OPEN) return false;
    this.send(request);
    const answer = await new Promise<Answer | null>((resolve) => {
      this.waiting.push(resolve);
      setTimeout(resolve, ANSWER_TIMEOUT, null);
    });
    if (answer?.refusal) throw new Refusal(answer.refusal);
    return answer !== null;
  }

  /** Call once the server has answered over HTTP: a socket that still owes an answer is dead. */
  endIfUnanswered() {
    if (this.waiting.length > 0) this.end();
  }

  private send(message: Hello | MoveRequest) {
    this.socket.send(JSON.stringify(message));
  }

  private readonly end = () => {
    clearTimeout(this.watchdog);
    this.socket.onmessage = null;
    this.socket.close();
    for (const resolve of this.waiting.splice(0)) resolve(null);
    this.resolveEnded(this.gotUpdate);
  };
}
