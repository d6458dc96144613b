import { t } from "../i18n";
import { ClaimButton, Roster } from "../people/Roster";
import { act } from "../people/roles";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import type { DialogProps } from "./dialogs";

export function PeopleDialog({ info, close }: DialogProps) {
  const mayStandIn = (seat: number) => seat !== info.seat && info.offers.stand_in.includes(seat);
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
