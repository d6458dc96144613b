import type { Answer, Farewell, Hello, MoveRequest, Update } from "../wire";
import { Refusal } from "./http";
import { type Cursor, type Reader, SILENCE } from "./polling";

// Milliseconds.
const HANDSHAKE = 3000;
const ANSWER = 2000;

/** One socket to a table: it hands on updates, and takes moves, until it ends. */
export class TableSocket {
  /** Says whether it ever brought an update. */
  readonly ended: Promise<boolean>;

  private readonly socket: WebSocket;
  private readonly waiting: ((answer: Answer | null) => void)[] = [];
  private worked = false;
  private watchdog: number;
  private tellEnd: (worked: boolean) => void = () => {};

  constructor(reader: Reader, since: Cursor, receive: (update: Update) => void) {
    const address = new URL(`api/ui/tables/${reader.table}/socket`, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    this.ended = new Promise((resolve) => {
      this.tellEnd = resolve;
    });
    this.socket = new WebSocket(address);
    this.watchdog = setTimeout(this.end, HANDSHAKE);
    reader.signal.addEventListener("abort", this.end);
    this.socket.onclose = this.end;
    this.socket.onopen = () => this.send({ token: reader.token, ...since });
    this.socket.onmessage = ({ data }) => {
      const message: Update | Answer | Farewell = JSON.parse(data);
      if ("error" in message) return this.end(); // the next request over HTTP meets the same refusal
      if ("refusal" in message) return this.waiting.shift()?.(message);
      this.worked = true;
      clearTimeout(this.watchdog);
      this.watchdog = setTimeout(this.end, SILENCE);
      receive(message);
    };
  }

  /** False if no answer came, so that the move may or may not have been played. */
  async play(request: MoveRequest): Promise<boolean> {
    if (!this.worked || this.socket.readyState !== WebSocket.OPEN) return false;
    this.send(request);
    const answer = await new Promise<Answer | null>((resolve) => {
      this.waiting.push(resolve);
      setTimeout(resolve, ANSWER, null);
    });
    if (answer?.refusal) throw new Refusal(answer.refusal);
    return answer !== null;
  }

  /** For when the server has answered by another way: if this one is still mute, it is dead. */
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
    for (const tell of this.waiting.splice(0)) tell(null);
    this.tellEnd(this.worked);
  };
}
