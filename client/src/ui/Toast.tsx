import { useRef, useState } from "preact/hooks";
import { observable, useObserved } from "../observable";

const SHOWN_FOR = 6000; // ms

const message = observable<string | null>(null);
let timer: number | undefined;

export function toast(text: string) {
  message.set(text);
  clearTimeout(timer);
  timer = setTimeout(() => message.set(null), SHOWN_FOR);
}

/** Shows the error if `work` fails. Resolves to whether it succeeded. */
export async function attempt(work: Promise<unknown>): Promise<boolean> {
  try {
    await work;
    message.set(null);
    return true;
  } catch (error) {
    toast((error as Error).message);
    return false;
  }
}

/** As `attempt`, for work that a second tap must not begin again while it runs. */
export function useSingleAttempt() {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  async function run(work: () => Promise<unknown>) {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    await attempt(work());
    running.current = false;
    setBusy(false);
  }
  return [run, busy] as const;
}

/** Shows the current message. An open dialog has its own `Toast`, as it covers the page's. */
export function Toast() {
  const text = useObserved(message);
  return (
    <div class="toast" role="alert">
      {text && <p key={text}>{text}</p>}
    </div>
  );
}
