import { t } from "../i18n";
import { ClaimButton, Roster } from "../people/Roster";
import { act, isHost } from "../people/roles";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import type { DialogProps } from "./dialogs";

export function PeopleDialog({ info, close }: DialogProps) {
  function mayStandIn(seat: number) {
    const who = info.seats[seat];
    const other = info.status === "playing" && info.seat !== null && seat !== info.seat;
    return other && who?.bot === null && (isHost(info) || !who.present);
  }
  return (
    <Dialog title={t("people.title")} onClose={close}>
      <Roster
        info={info}
        controls={(seat, name) => (
          <>
            <ClaimButton info={info} seat={seat} onAsked={close} />
            {mayStandIn(seat) && (
              <IconButton
                icon="bot"
                label={t("people.stand_in_for", { name })}
                onClick={() => act(info, { type: "stand_in", seat })}
              />
            )}
          </>
        )}
      />
    </Dialog>
  );
}
