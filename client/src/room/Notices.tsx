import { useState } from "preact/hooks";
import type { LiveTable } from "../api/LiveTable";
import { t } from "../i18n";
import { useObserved } from "../observable";
import { LentSeats } from "../people/Borrowed";
import { act, type InfoProps, seatedName } from "../people/roles";
import { borrower, isStorageBlocked } from "../preferences";
import type { PromptNotice } from "../table/props";
import { ClaimNotice } from "./ClaimNotice";
import type { DialogProps } from "./dialogs";
import { DeviceDialog } from "./linkDialogs";
import { ActionButton, ClosableNotice, Notice } from "./Notice";
import { PeopleDialog } from "./PeopleDialog";

interface Props extends Omit<DialogProps, "close"> {
  live: LiveTable;
  standIn: PromptNotice | null;
}

/** What the table must tell or ask of the reader. */
export function Notices({ live, info, open, standIn }: Props) {
  const failure = useObserved(live.failure);
  const cause = useObserved(info.backend.unsaved);
  const [storageBlocked] = useState(isStorageBlocked);
  const { seat, member, offers, claims } = info;
  const actsAsHost = member !== null && member === info.acting_host && member !== info.host;
  // A crowd is answered one at a time, and one who can be let in comes first.
  const claim = claims.find((each) => offers.approve.includes(each.member)) ?? claims[0];

  return (
    <>
      {failure && <Notice urgent text={failure === "lost" ? t("link.lost") : failure.message} />}
      <div hidden={!!failure}>
        {cause && <Notice urgent text={t(`error.${cause}`)} />}
        {(seat === null || info.removed) && !claim && !info.one_device && (
          <WithoutSeat info={info} open={open} />
        )}
        <LentSeats table={info.id} />
        {claim && <ClaimNotice key={claim.member} info={info} claim={claim} />}
        {offers.finish && <SkipToResult live={live} info={info} />}
        {standIn && <StandInNotice {...standIn} />}
        {actsAsHost && offers.set_timing && (
          <ClosableNotice
            text={t("notice.acting_host", { name: seatedName(info, info.host) ?? "" })}
          />
        )}
        {storageBlocked && !borrower.get() && info.backend.can.share && seat !== null && (
          <ClosableNotice text={t("notice.no_storage")}>
            <button type="button" class="button" onClick={() => open(DeviceDialog)}>
              {t("device.link")}
            </button>
          </ClosableNotice>
        )}
      </div>
    </>
  );
}

function WithoutSeat({ info, open }: Omit<DialogProps, "close">) {
  if (info.removed) return <Notice text={t("notice.removed")} />;
  if (info.offers.take_back) {
    return (
      <Notice text={t("notice.displaced")}>
        <ActionButton info={info} action={{ type: "take_back" }} label={t("notice.reclaim")} />
      </Notice>
    );
  }
  return info.status !== "playing" ? null : (
    <ClosableNotice text={t("notice.watching")}>
      {info.offers.claim.length > 0 && (
        <button type="button" class="button" onClick={() => open(PeopleDialog)}>
          {t("people.ask_seat")}
        </button>
      )}
    </ClosableNotice>
  );
}

/** Offers to skip the rounds that only bots are in. */
function SkipToResult({ live, info }: InfoProps & { live: LiveTable }) {
  const skip = async () => (await act(info, { type: "finish" })) && live.skipAhead();
  return (
    <Notice text={t("notice.only_bots")}>
      <button type="button" class="button primary" onClick={skip}>
        {t("notice.finish")}
      </button>
    </Notice>
  );
}

/** The style sheet hides this while the table's prompt shows the same notice. */
function StandInNotice({ text, label, onClick }: PromptNotice) {
  return (
    <div class="notice-stand-in">
      <Notice text={text}>
        <button key={label} type="button" class="button primary" onClick={onClick}>
          {label}
        </button>
      </Notice>
    </div>
  );
}
