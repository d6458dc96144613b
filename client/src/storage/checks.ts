// For values that come from a file or a link, and may be anything.

type Check = (value: unknown) => boolean;

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isText = (value: unknown): value is string => typeof value === "string";

export const isBoolean = (value: unknown) => typeof value === "boolean";

/** In milliseconds since 1970. */
export const isTime = (value: unknown) => typeof value === "number" && value >= 0 && value < 1e14;

export const isListOf = (isItem: Check) => (value: unknown) =>
  Array.isArray(value) && value.every(isItem);

export const isMapOf = (isItem: Check) => (value: unknown) =>
  isObject(value) && Object.values(value).every(isItem);

export const has =
  <T>(fields: Record<keyof T, Check>) =>
  (value: unknown): value is T =>
    isObject(value) &&
    Object.entries<Check>(fields).every(([name, isRight]) => isRight(value[name]));
