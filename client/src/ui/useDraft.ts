import { useObserved } from "../observable";
import { borrower, stored } from "../preferences";

const drafts = stored<Record<string, string | undefined>>("sessionStorage", "drafts", {});
borrower.subscribe(() => drafts.set({}));

/** Text that is being typed. It outlives its field and a reload, and is this tab's alone. */
export function useDraft(name: string) {
  const read = () => drafts.get()[name];
  const write = (text: string | undefined) => drafts.set({ ...drafts.get(), [name]: text });
  return { text: useObserved(drafts)[name], read, write };
}
