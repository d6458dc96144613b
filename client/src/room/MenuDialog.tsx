import { sendAction } from "../api/backend";
import { hasPart } from "../api/setup";
import { t } from "../i18n";
import { useObserved } from "../observable";
import { CardFacesField } from "../options/OptionFields";
import { act, hasOtherPeople } from "../people/roles";
import { autoplayForced, borrower, soundOn } from "../preferences";
import { go, HOME, leaveFor } from "../routes";
import { LAST } from "../study/links";
import { DeleteDialog } from "../ui/DeleteMatch";
import { Confirm, Dialog } from "../ui/Dialog";
import { Switch } from "../ui/fields";
import { Icon, type IconName } from "../ui/Icon";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import type { Action } from "../wire";
import { type DialogProps, useOpenWhile } from "./dialogs";
import { DeviceDialog, InviteDialog } from "./linkDialogs";
import { PeopleDialog } from "./PeopleDialog";
import { AllCardsDialog, DealAgainDialog, UnseenDialog } from "./practice";
import { RecordButton } from "./ResultActions";
import { ChangeRulesDialog } from "./RulesDialog";
import { StudyLinks } from "./StudyLinks";

export function MenuDialog({
  info,
  open,
  close,
  replayable,
}: DialogProps & { replayable: boolean }) {
  const { status, seat, offers } = info;
  const autoplay = useObserved(autoplayForced);
  const canShare = info.backend.can.share && !info.one_device;
  const item = (icon: IconName, label: string, onClick: () => void) => (
    <button type="button" class="menu-item" onClick={onClick}>
      <Icon name={icon} />
      {label}
    </button>
  );
  const sendAndClose = (action: Action) => async () => (await act(info, action)) && close();
  return (
    <Dialog title={t("room.menu")} onClose={close}>
      <div class="menu">
        {offers.pause &&
          item("pause", t("menu.pause"), sendAndClose({ type: "pause", paused: true }))}
        {seat !== null &&
          offers.stand_in.includes(seat) &&
          hasOtherPeople(info) &&
          item("bot", t("menu.stand_in"), sendAndClose({ type: "stand_in", seat }))}
        {offers.deal_again && item("undo", t("practice.again"), () => open(DealAgainDialog))}
        {offers.deal_again &&
          hasPart(info.game, "hints") &&
          item("list", t("unseen.title"), () => open(UnseenDialog))}
        {offers.deal_again && item("eye", t("practice.peek"), () => open(AllCardsDialog))}
        {replayable && <StudyLinks info={info} round={LAST} class="menu-item" />}
        {status !== "lobby" &&
          !info.one_device &&
          item("people", t("people.title"), () => open(PeopleDialog))}
        {offers.set_timing &&
          item("sliders", t(status === "lobby" ? "lobby.change" : "menu.timing"), () =>
            open(ChangeRulesDialog),
          )}
        {canShare &&
          status === "playing" &&
          item("link", t("invite.title"), () => open(InviteDialog))}
        {canShare &&
          seat !== null &&
          !borrower.get() &&
          item("phone", t("device.title"), () => open(DeviceDialog))}
        {replayable && (
          <RecordButton
            backend={info.backend}
            table={info.id}
            seats={info.seats}
            class="menu-item"
          />
        )}
        {offers.end && item("flag", t("end.title"), () => open(EndDialog))}
        {offers.leave && item("door", t("leave.title"), () => open(LeaveDialog))}
        {offers.delete && item("close", t("delete.title"), () => open(DeleteThisDialog))}
      </div>
      <div class="fields">
        <Switch label={t("settings.sound")} value={useObserved(soundOn)} onChange={soundOn.set} />
        {!info.one_device && (
          <Switch label={t("settings.autoplay")} value={autoplay} onChange={autoplayForced.set} />
        )}
        <CardFacesField />
        <LanguageSwitch />
      </div>
    </Dialog>
  );
}

function EndDialog({ info, close }: DialogProps) {
  useOpenWhile(info.offers.end, close);
  return (
    <Confirm
      title={t("end.title")}
      text={t("end.text")}
      verb={t("end.verb")}
      onConfirm={() => sendAction(info, { type: "end" })}
      onClose={close}
    />
  );
}

function LeaveDialog({ info, close }: DialogProps) {
  useOpenWhile(info.offers.leave, close);
  return (
    <Confirm
      title={t("leave.title")}
      text={t(info.status === "lobby" ? "leave.lobby" : "leave.playing")}
      verb={t("leave.verb")}
      onConfirm={() => sendAction(info, { type: "leave" }).then(() => go(HOME))}
      onClose={close}
    />
  );
}

const DeleteThisDialog = ({ info: { backend, id }, close }: DialogProps) => (
  <DeleteDialog backend={backend} table={id} onDeleted={() => leaveFor(HOME)} onClose={close} />
);
