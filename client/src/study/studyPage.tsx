import "./words";
import "./study.css";
import type { ComponentChildren, ComponentType } from "preact";
import { backendOf } from "../api/backends";
import { hasGame } from "../games";
import { t } from "../i18n";
import { seatNames } from "../names";
import type { PageProps } from "../routes";
import { ErrorPanel, type Failure } from "../ui/ErrorPanel";
import { Page, Waiting } from "../ui/Page";
import { useAsync } from "../ui/useAsync";
import type { SeatInfo, Study } from "../wire";
import { OPENED, opened, routeBack } from "./links";

export interface StudyProps {
  /** A share id, or `OPENED`. */
  source: string;
  study: Study;
  /** Whether its address leads other people to it. */
  hasLink: boolean;
  seats: SeatInfo[];
  /** The route back to the table or the day, if that is where the reader came from. */
  back?: string;
  /** What follows the source in the path. */
  parts: string[];
}

async function load(source: string) {
  const backend = source === OPENED ? null : await backendOf(source);
  const study = backend ? await backend.call("share", { share: source }) : opened.get();
  if (!study) throw new Error(t("study.no_file"));
  if (!hasGame(study.game)) throw new Error(t("page.unknown"));
  return { source, study, hasLink: !!backend?.can.share };
}

const seatsOf = ({ seats }: Study): SeatInfo[] =>
  seats.map(({ name, bot }, seat) => ({
    name: name ?? (bot ? null : t("study.player", { number: seat + 1 })),
    bot,
    member: null,
    arrival: null,
    present: true,
    wins: 0,
  }));

/** A page about the match that the first part of its path names. */
export function studyPage(
  title: "replay.title" | "review.title",
  Content: ComponentType<StudyProps>,
) {
  return function StudyPage({ parts: [source = "", ...parts] }: PageProps) {
    const { value, ...failure } = useAsync(() => load(source), source);
    const back = routeBack(source);
    if (failure.error) return <StudyError title={t(title)} back={back} {...failure} />;
    if (value?.source !== source) return <Waiting />;
    return <Content {...value} seats={seatsOf(value.study)} back={back} parts={parts} />;
  };
}

export function StudyError({
  title,
  back,
  ...failure
}: Failure & { title: string; back?: string }) {
  return (
    <Page title={title} back={back}>
      <div class="column">
        <ErrorPanel {...failure} />
      </div>
    </Page>
  );
}

/** The seat that a part of the path names, or else the study's own. */
export function seatIn(part: string | undefined, study: Study): number {
  const seat = Number.parseInt(part ?? "", 10);
  return seat in study.seats ? seat : study.seat;
}

interface ChoiceProps {
  label: ComponentChildren;
  seats: SeatInfo[];
  seat: number;
  onChange(seat: number): void;
}

export function SeatChoice({ label, seats, seat, onChange }: ChoiceProps) {
  return (
    <label class="seat-choice">
      <span>{label}</span>
      <select value={seat} onChange={({ currentTarget }) => onChange(currentTarget.selectedIndex)}>
        {seatNames(seats).map((name, each) => (
          <option key={name} value={each}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
