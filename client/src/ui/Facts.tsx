import type { ComponentChildren } from "preact";

export type Fact = readonly [name: string, value: ComponentChildren];

/** Names and their values, a row each. Without rows it shows nothing. */
export function Facts({ rows }: { rows: readonly Fact[] }) {
  if (rows.length === 0) return null;
  return (
    <dl class="facts">
      {rows.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd translate={false}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
