// The losses that a table remembers, such as a Lappi. The frame says which there have been.
import type { ComponentChildren } from "preact";
import { type Key, listOf, t } from "../i18n";
import { useObserved } from "../observable";
import { chatOn } from "../preferences";
import { Icon } from "../ui/Icon";
import type { Moment, SeatInfo } from "../wire";
import type { GameTable, SeatNamer } from "./game";
import { Portrait } from "./Portrait";
import type { Scene } from "./playback";
import "./moments.css";

type Styles = GameTable["moments"];

export const sideName = (seats: number[], name: SeatNamer) => seats.map(name).join(" & ");

/** The round's gravest moment, with all who had it. */
export function momentOf(styles: Styles, moments: Moment[], round: number) {
  const own = moments.filter((each) => each.round === round);
  for (const [kind, style] of Object.entries(styles)) {
    const seats = own.flatMap((each) => (each.kind === kind ? each.seats : []));
    if (seats.length) return { ...style, kind, seats, round };
  }
}

/** A line for each kind, such as "Lappi: Aino & Kettu ×2". */
export function momentLines(styles: Styles, moments: Moment[], name: SeatNamer): string[] {
  return Object.keys(styles).flatMap((kind) => {
    const sides = moments.flatMap((each) => (each.kind === kind ? sideName(each.seats, name) : []));
    const counted = [...new Set(sides)].map((side) => {
      const count = sides.filter((each) => each === side).length;
      return count > 1 ? `${side} ×${count}` : side;
    });
    const params = { name: t(`moment.${kind}` as Key), who: counted.join(", ") };
    return counted.length ? t("moment.marks", params) : [];
  });
}

interface BannerProps {
  moment: NonNullable<ReturnType<typeof momentOf>>;
  seats: SeatInfo[];
  name: SeatNamer;
}

export function MomentBanner({ moment, seats, name }: BannerProps) {
  const { kind, picture, round } = moment;
  // The bots that were spared take turns to tease, unless reactions are muted.
  const bots = [...seats.entries()].filter(
    ([seat, occupant]) => occupant.name === null && !moment.seats.includes(seat),
  );
  const teaser = useObserved(chatOn) && bots[round % bots.length];
  return (
    <div class="moment" data-kind={kind}>
      <svg viewBox="0 0 120 72" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
        {picture}
      </svg>
      <p id="moment">
        <strong>{t("moment.headline", { name: t(`moment.${kind}` as Key) })}</strong>{" "}
        <span>{t(`moment.${kind}.about` as Key, { names: listOf(moment.seats.map(name)) })}</span>
      </p>
      {teaser && (
        <p class="tease">
          <Portrait seat={teaser[0]} occupant={teaser[1]} name={name(teaser[0])} />
          <span class="unseen">{name(teaser[0])}: </span>
          {t(`moment.${kind}.tease` as Key)}
        </p>
      )}
    </div>
  );
}

/** The moments so far, less that of a round whose last trick still lies on the table. */
export const pastMoments = ({ frame, view, phase }: Scene) =>
  frame.moments.filter(({ round }) => phase !== "held" || round < view.round);

interface MarksProps {
  styles: Styles;
  moments: Moment[];
  name: SeatNamer;
  children?: ComponentChildren;
}

/** A tag on the score note, with a sign and a count for these moments. */
export function MomentMarks({ styles, moments, name, children }: MarksProps) {
  if (!moments.length) return null;
  const label = momentLines(styles, moments, name).join(". ");
  const marks = moments.flatMap(({ kind }) => styles[kind]?.mark ?? []);
  return (
    <span class="moment-marks" role="img" aria-label={label} title={label}>
      {[...new Set(marks)].map((mark) => (
        <span key={mark}>
          <Icon name={mark} />
          {marks.filter((each) => each === mark).length}
        </span>
      ))}
      {children}
    </span>
  );
}
