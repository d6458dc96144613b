import { t } from "../i18n";
import { observable, useObserved } from "../observable";
import { stored } from "../preferences";
import type { GameSetup, Setup, TableInfo } from "../wire";
import { home } from "./backends";
import { device } from "./device";
import { Unreachable } from "./http";
import { hasApp, SHORT_WAIT, SITE_SETUP } from "./offline";

const LOOK_AGAIN = 3000; // ms between tries to reach a server that is away

/** The service's defaults and limits. No page is drawn until they have come. */
export const setup = observable<Setup | null>(null);

const reloadedFor = stored("sessionStorage", "reloaded_for", "");

/** Also finds out whether the server is within reach, and reloads the page if it was upgraded. */
export async function loadSetup() {
  if (SITE_SETUP !== null) return setup.set(setup.get() ?? JSON.parse(SITE_SETUP));
  try {
    const latest = await home.call("setup", {}, { timeout: hasApp() ? SHORT_WAIT : undefined });
    const ours = document.querySelector(`script[src$="${latest.build}"]`);
    if (ours || reloadedFor.get() === latest.build) return setup.set(latest);
    reloadedFor.set(latest.build); // only once, in case something on the way keeps the old page
    location.reload();
  } catch (error) {
    if (!(error instanceof Unreachable && hasApp())) throw error;
    setup.set(setup.get() ?? (await device.call("setup", {})));
  }
}

// A server that comes back may be another release.
let looking: number | undefined;
home.withinReach.subscribe((isBack) => {
  clearInterval(looking);
  const look = () => document.hidden || loadSetup().catch(() => {});
  if (isBack) look();
  else looking = setInterval(look, LOOK_AGAIN);
});

export const useSetup = () => useObserved(setup) as Setup;

export function useGameSetup(name: string): GameSetup {
  return useSetup().games.find((game) => game.name === name) as GameSetup;
}

/** Whether a game has an optional part, such as "hints". What it lacks is not offered. */
export const hasPart = (game: string, part: string) =>
  !!setup.get()?.games.some(({ name, parts }) => name === game && parts.includes(part));

type Played = { game: string; rules: object };

/** The game's name under these rules, such as "kurkku". Its manifest says what makes a variant. */
export function variantOf({ game, rules }: Played): string {
  const variants = setup.get()?.games.find(({ name }) => name === game)?.variants ?? {};
  const own = new Map(Object.entries(rules));
  const fits = (values: object) => Object.entries(values).every(([key, to]) => own.get(key) === to);
  return Object.entries(variants).find(([, values]) => fits(values))?.[0] ?? game;
}

export const gameTitle = (played: Played) => t(`game.${variantOf(played)}`);

/** How long things take at a pace, against the normal one. The server waits by the same factors. */
export const slownessAt = (pace: TableInfo["pace"]) => setup.get()?.pace_factors[pace] ?? 1;
