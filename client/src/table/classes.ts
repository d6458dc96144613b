/** A `class` attribute from names, and from the keys of an object whose values hold. */
export const classes = (...parts: (string | undefined | Record<string, unknown>)[]) =>
  parts
    .flatMap((part) =>
      typeof part === "object" ? Object.keys(part).filter((name) => part[name]) : (part ?? []),
    )
    .join(" ");
