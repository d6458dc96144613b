// Days of the calendar, written as ISO has them: "2026-12-31". They sort as text.

const DAY = 24 * 60 * 60 * 1000; // ms

/** In the person's own time zone. Swedish writes a day as ISO does. */
export const localDate = (time: number) => new Date(time).toLocaleDateString("sv");

export const today = () => localDate(Date.now());

export const addDays = (date: string, count: number) =>
  new Date(Date.parse(date) + count * DAY).toISOString().slice(0, 10);

export const isDate = (text: unknown): text is string =>
  typeof text === "string" &&
  /^[12]\d{3}-\d\d-\d\d$/.test(text) &&
  !Number.isNaN(Date.parse(text)) &&
  addDays(text, 0) === text;
