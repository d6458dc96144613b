// A result as the last part of a link. People keep links, so this is a stored format.
import { type Friend, isFriend } from "../storage/day";

const PRIME = 99_991;

/** It finds a link that was cut or mistyped. Anyone can make up a result all the same. */
const checksum = (text: string) =>
  [...text].reduce((sum, each) => (sum * 131 + each.charCodeAt(0)) % PRIME, 1);

export function encodeResult(date: string, { id, name, scores, grade }: Friend): string {
  const fields = new URLSearchParams({ name, id: id.toString(36), grade: grade ?? "" });
  for (const [game, score] of Object.entries(scores)) fields.set(game, score.join("x"));
  return `${fields}&sum=${checksum(date + fields)}`;
}

/** Null if it is damaged. Whatever a chat app has added after its checksum does no harm. */
export function decodeResult(date: string, text: string): Friend | null {
  const fields = new URLSearchParams(/^.*?&sum=\d+/.exec(text)?.[0]);
  const { name, id = "", grade, sum, ...scores } = Object.fromEntries(fields);
  fields.delete("sum");
  const friend = {
    id: Number.parseInt(id, 36),
    name,
    scores: Object.fromEntries(
      Object.entries(scores).map(([game, score]) => [game, score.split("x").map(Number)]),
    ),
    grade: grade || null,
  };
  return Number(sum) === checksum(date + fields) && isFriend(friend) ? friend : null;
}
