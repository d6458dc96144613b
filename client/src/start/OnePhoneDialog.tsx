import { useSetup } from "../api/setup";
import { t } from "../i18n";
import { planAlone, playOnOneDevice, useChoices } from "../newtable/choices";
import { useOpenTable } from "../newtable/usePlayAlone";
import { useObserved } from "../observable";
import { LevelField, RuleFields } from "../options/OptionFields";
import { ownName, preference } from "../preferences";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/fields";
import { toast } from "../ui/Toast";
import { useAsync } from "../ui/useAsync";
import type { GameSetup } from "../wire";

/** The names by seat, and whether help is allowed, as they were last time. */
const company = preference("one_phone", { names: [] as string[], allowsHelp: false });

export function OnePhoneDialog({ game, onClose }: { game: GameSetup; onClose(): void }) {
  const { name_length } = useSetup();
  const [choices, change, wishes] = useChoices(game);
  const { names: typed, allowsHelp } = useObserved(company);
  const plan = useAsync(() => planAlone(game, choices), choices.rules).value;
  const names = Array.from({ length: plan?.seats ?? 0 }, (_, seat) =>
    seat === 0 ? (typed[0] ?? ownName.get()) : (typed[seat] ?? ""),
  );
  const people = [...names.entries()].filter(([, name]) => name.trim());
  const { play, busy, passwordDialog } = useOpenTable(() =>
    playOnOneDevice(game, choices, Object.fromEntries(people), allowsHelp),
  );
  const deal = () => (people.length > 0 ? play() : toast(t("one_phone.nobody")));

  function field(seat: number) {
    const team = plan?.sides.findIndex((side) => side.length > 1 && side.includes(seat)) ?? -1;
    const rename = (name: string) =>
      company.set({ allowsHelp, names: Object.assign([...typed], names, { [seat]: name }) });
    return (
      <label key={seat} class="text-field">
        <span>
          {t("one_phone.seat", { number: seat + 1 })}
          {team >= 0 && ` · ${t("people.team", { number: team + 1 })}`}
        </span>
        <input
          value={names[seat]}
          onInput={(event) => rename(event.currentTarget.value)}
          placeholder={t("one_phone.bot")}
          maxLength={name_length}
          autoComplete="off"
        />
      </label>
    );
  }
  return (
    <>
      <Dialog
        title={t("one_phone.title")}
        onClose={onClose}
        footer={
          <button type="button" class="button primary" aria-disabled={busy} onClick={deal}>
            {t("start.deal")}
          </button>
        }
      >
        <p>{t("one_phone.help")}</p>
        <div class="one-phone-seats">{[...names.keys()].map(field)}</div>
        <div class="fields">
          <Switch
            label={t("assist.allow")}
            value={allowsHelp}
            onChange={(allowsHelp) => company.set({ names: typed, allowsHelp })}
          />
          {people.length < names.length && (
            <LevelField
              game={game}
              label={t("one_phone.bots")}
              value={choices.level}
              onChange={(level) => change({ level })}
            />
          )}
          <RuleFields
            game={game}
            value={wishes}
            plan={plan}
            onChange={(rules) => change({ rules })}
          />
        </div>
      </Dialog>
      {passwordDialog}
    </>
  );
}
