/**
 * A sentence that changes while it is on screen. A browser's translator swaps text for its own
 * nodes, which our updates would then miss, so each new sentence gets a new element.
 */
export const Changing = ({ text }: { text?: string }) => <span key={text}>{text}</span>;
