const WITHIN = 400; // ms
const NEAR = 20; // px

const controlAt = (target: Element) =>
  target.closest("label") ?? target.closest("button, a, select, .hand") ?? target;

/** The second tap of a double tap does not press whatever the first one brought under it. */
export function guardDoubleTaps() {
  let first: { event: MouseEvent; control: Element } | undefined;

  function onClick(event: MouseEvent) {
    if (event.detail === 0) return; // from a key or a script
    const control = controlAt(event.target as Element);
    if (first && first.control !== control && isSecondTap(first.event, event)) {
      event.preventDefault();
      event.stopPropagation();
    } else first = { event, control };
  }
  addEventListener("click", onClick, true);
}

const isSecondTap = (first: MouseEvent, second: MouseEvent) =>
  second.timeStamp - first.timeStamp < WITHIN &&
  Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < NEAR;
