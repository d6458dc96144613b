import { useState } from "preact/hooks";
import { callEither } from "../api/backends";
import { TIMEOUT } from "../api/http";
import { gameTitle } from "../api/setup";
import { t } from "../i18n";
import { seatNames } from "../names";
import { Icon } from "../ui/Icon";
import { Page, Waiting } from "../ui/Page";
import { Progress } from "../ui/Progress";
import { useAsync } from "../ui/useAsync";
import type { MatchReview, ShownMistake } from "../wire";
import { Chart } from "./Chart";
import { LuckAndSkill } from "./LuckAndSkill";
import { replaceRoute, replayRoute, reviewRoute } from "./links";
import { MistakeCard } from "./MistakeCard";
import { SeatChoice, StudyError, type StudyProps, seatIn, studyPage } from "./studyPage";
import { WorkOn } from "./WorkOn";
import { pointsText } from "./words";

const TIME_A_ROUND = 100; // milliseconds more to wait for a server, which judges every seat

export const ReviewPage = studyPage("review.title", Review);

function Review({ source, study, seats, back, parts }: StudyProps) {
  const asked = seatIn(parts[0], study);
  const [done, setDone] = useState<number>();
  const { value, ...failure } = useAsync(
    async () => ({
      seat: asked,
      review: await callEither(
        "review",
        { record: study.record, seat: asked },
        { onProgress: setDone, timeout: TIMEOUT + TIME_A_ROUND * study.rounds },
      ),
    }),
    asked,
  );
  const title = t("review.title");
  if (failure.error) return <StudyError title={title} back={back} {...failure} />;
  const progress = <Progress label={t("review.working")} share={done} />;
  if (!value) return <Waiting>{progress}</Waiting>;

  const { seat, review } = value;
  const names = seatNames(seats);
  const replayAt = (round: number, moves = 0) =>
    replayRoute(source, { round, stop: String(moves), seat });
  const cards = (mistakes: ShownMistake[], verdict: "better" | "maybe") =>
    mistakes.map((mistake) => {
      const link = replayAt(mistake.view.round, mistake.moves_before);
      return <MistakeCard key={link} {...{ mistake, verdict, names, link }} />;
    });
  return (
    <Page title={`${title} · ${gameTitle(study)}`} back={back}>
      <div class="column review" aria-busy={seat !== asked}>
        <section class="paper panel stack">
          <SeatChoice
            label={t("study.seat")}
            seats={seats}
            seat={asked}
            onChange={(each) => replaceRoute(reviewRoute(source, each))}
          />
          {seat !== asked && progress}
          <LuckAndSkill key={`luck ${seat}`} game={study.game} review={review} />
          <Totals key={`totals ${seat}`} game={study.game} review={review} />
          <WorkOn game={study.game} review={review} ofBot={!!seats[seat]?.bot} />
          <Chart key={seat} {...{ study, review, seat, names, replayAt }} />
        </section>
        {review.costliest.length > 0 && <h2>{t("review.costliest")}</h2>}
        {cards(review.costliest, "better")}
        {review.close_calls.length > 0 && (
          <>
            <h2>{t("review.close_calls")}</h2>
            <p class="review-aside">{t("review.close_calls_help")}</p>
          </>
        )}
        {cards(review.close_calls, "maybe")}
        <a class="button" href={replayAt(1)}>
          <Icon name="play" />
          {t("review.whole_replay")}
        </a>
        <p class="paper panel soft">{t("review.method")}</p>
      </div>
    </Page>
  );
}

function Totals({ game, review: { decisions, rounds } }: { game: string; review: MatchReview }) {
  const count = rounds.reduce((sum, round) => sum + round.mistakes, 0);
  const cost = rounds.reduce((sum, round) => sum + round.cost, 0);
  const verdict = count
    ? t(count > 1 ? "review.total" : "review.only", { amount: pointsText(game, cost) })
    : t(decisions ? "review.flawless" : "review.no_decisions");
  return (
    <div class="review-totals" role="status">
      <h2>{t("review.mistakes", { count })}</h2>
      <p>
        {decisions > 0 && t("review.among", { count: decisions })} {verdict}
      </p>
    </div>
  );
}
