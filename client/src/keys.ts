/** Whether a key is the browser's own, such as Alt+Left for Back or Ctrl+0 for the zoom. */
export const isShortcut = ({ altKey, ctrlKey, metaKey }: KeyboardEvent) =>
  altKey || ctrlKey || metaKey;
