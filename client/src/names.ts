import { isTranslationOf, t } from "./i18n";
import { ownName } from "./preferences";
import type { Occupant } from "./wire";

// Bear, lynx, fox, elk, owl, crane, otter, hare, seal, and spares for people who took those names.
const BOT_NAMES = "Karhu Ilves Kettu Hirvi Pöllö Kurki Saukko Jänis Norppa Susi Metso Ahma".split(
  " ",
);

type Named = Occupant & { arrival?: number | null };

const UNSEEN = /[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]/gu;

/** The same for names that a reader cannot tell apart. */
export const folded = (name: string) =>
  name.replace(UNSEEN, "").normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();

/** The default name is stored in the language then in use, and shown in the reader's. */
export const shownName = (name: string) =>
  isTranslationOf("name.default", name) ? t("name.default") : name;

/**
 * A different name for each seat. People of one name are numbered in order of arrival, and the
 * number comes first, where cutting a long name short cannot hide it.
 */
export function seatNames(occupants: readonly Named[]): string[] {
  const seats = occupants.map((each) => ({ ...each, name: each.name && shownName(each.name) }));
  const taken = new Set(seats.flatMap(({ name }) => (name === null ? [] : [folded(name)])));
  const arrival = (seat: number) => seats[seat]?.arrival ?? seat;
  const namesakes = (name: string) =>
    [...seats.keys()]
      .filter((seat) => folded(seats[seat]?.name ?? "") === folded(name))
      .sort((a, b) => arrival(a) - arrival(b));

  function unused(name: string): string {
    let free = name;
    for (let number = 2; taken.has(folded(free)); number++) free = `${number}. ${name}`;
    taken.add(folded(free));
    return free;
  }

  return seats.map(({ name, bot }, seat) => {
    if (name !== null) {
      const same = namesakes(name);
      return same.length > 1 ? unused(`${same.indexOf(seat) + 1}. ${name}`) : name;
    }
    if (bot === null) return t("seat.empty");
    const choices = [BOT_NAMES[seat] ?? "", ...BOT_NAMES.slice(seats.length)];
    return unused(choices.find((each) => !taken.has(folded(each))) ?? choices[0] ?? "");
  });
}

/** What must show beside the name of any seat that a bot plays: "Bot · Normal". */
export function botLabel({ name, bot }: Occupant): string | null {
  if (bot === null) return null;
  return name === null ? t("seat.bot", { level: t(`level.${bot}`) }) : t("seat.stand_in");
}

/** Among bots, nobody is asked for a name. */
export const nameWithBots = () => ownName.get() || t("name.default");
