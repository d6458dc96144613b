import { useSetup } from "../api/setup";
import { t } from "../i18n";
import { useObserved } from "../observable";
import { pads } from "../storage/pads";
import type { Editable } from "../ui/fields";
import { Icon, IconButton } from "../ui/Icon";
import type { GameSetup } from "../wire";
import {
  type LineUp,
  seatsOptionOf,
  withName,
  withoutPlayer,
  withPlayers,
  withSeatsSwapped,
} from "./lineUp";
import { defaultName, knownNames, shownNames } from "./names";

interface Props extends Editable<LineUp> {
  game: GameSetup;
  seats: number;
  /** Rounds are noted by seat, so players move and leave only before there are any. */
  mayReseat?: boolean;
}

/** The names by seat, and who deals first. */
export function Players({ game, seats, mayReseat, value, onChange }: Props) {
  const { name_length } = useSetup();
  return (
    <>
      <div class="pad-names">
        <p class="soft">{t("pad.seating")}</p>
        <p class="soft">{t("pad.first_dealer")}</p>
        {shownNames(value.names, seats).map((name, seat) => (
          <div key={defaultName(seat)} class="input-row">
            <input
              aria-label={defaultName(seat)}
              placeholder={defaultName(seat)}
              maxLength={name_length}
              value={value.names[seat] ?? ""}
              onInput={(event) => onChange(withName(value, seat, event.currentTarget.value))}
            />
            {mayReseat && (
              <>
                <IconButton
                  icon="swap"
                  label={t("pad.move", { name })}
                  onClick={() => onChange(withSeatsSwapped(value, seat, (seat + 1) % seats))}
                />
                <IconButton
                  icon="close"
                  label={t("pad.drop", { name })}
                  onClick={() => onChange(withoutPlayer(game, value, seat))}
                />
              </>
            )}
            <label>
              <input
                type="radio"
                name="dealer"
                aria-label={t("pad.deals_first", { name })}
                checked={seat === value.dealer}
                onClick={() => onChange({ ...value, dealer: seat })}
              />
            </label>
          </div>
        ))}
      </div>
      {mayReseat && <Newcomers {...{ game, seats, value, onChange }} />}
    </>
  );
}

/** A known name goes to the first seat that has none, or else to a new seat. */
function Newcomers({ game, seats, value, onChange }: Props) {
  const seated = Array.from({ length: seats }, (_, seat) => value.names[seat]?.trim() ?? "");
  const known = knownNames(useObserved(pads) ?? [], seated);
  const mayGrow = seats < (seatsOptionOf(game)?.high ?? 0);
  const inNewSeat = (name: string) => withName(withPlayers(game, value, seats + 1), seats, name);
  const free = seated.indexOf("");
  const seat = (name: string) => onChange(free < 0 ? inNewSeat(name) : withName(value, free, name));
  return (
    <div class="pad-known">
      {known.map((name) => (
        <button
          key={name}
          type="button"
          class="button"
          aria-label={t("pad.seat", { name })}
          disabled={free < 0 && !mayGrow}
          onClick={() => seat(name)}
        >
          <Icon name="plus" />
          <bdi translate={false}>{name}</bdi>
        </button>
      ))}
      {mayGrow && (
        <button type="button" class="button" onClick={() => onChange(inNewSeat(""))}>
          <Icon name="plus" />
          {t("pad.add")}
        </button>
      )}
    </div>
  );
}
