import { hasPart } from "../api/setup";
import { t } from "../i18n";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import { CopyLink, LoopbackWarning, useSharedAddress } from "../ui/SharedLink";
import { type ReplayPosition, replayRoute, reviewRoute } from "./links";
import { SeatChoice, type StudyProps } from "./studyPage";

interface Props extends StudyProps {
  position: ReplayPosition;
  onSeat(seat: number): void;
  onClose(): void;
}

export function ReplayDialog({ study, source, hasLink, seats, position, onSeat, onClose }: Props) {
  const { address, local } = useSharedAddress(replayRoute(source, position));
  return (
    <Dialog title={t("replay.seat_and_link")} onClose={onClose}>
      <SeatChoice
        label={t("replay.seen_by")}
        seats={seats}
        seat={position.seat}
        onChange={onSeat}
      />
      {hasPart(study.game, "hints") && (
        <a class="button" href={reviewRoute(source, position.seat)}>
          <Icon name="chart" />
          {t("review.title")}
        </a>
      )}
      <h3>{t("replay.link")}</h3>
      {!hasLink ? (
        <p class="soft">{t("replay.no_link")}</p>
      ) : (
        <>
          {local && <LoopbackWarning />}
          <CopyLink label={t("replay.link")} address={address} />
          <p class="soft">{t("replay.link_help")}</p>
        </>
      )}
      <p class="soft replay-keys">{t("replay.keys")}</p>
      <div class="fields">
        <LanguageSwitch />
      </div>
    </Dialog>
  );
}
