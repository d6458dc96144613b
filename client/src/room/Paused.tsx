import { Changing } from "../Changing";
import { listOf, t } from "../i18n";
import { seatNames, shownName } from "../names";
import { act, type InfoProps } from "../people/roles";
import { useTakenFocus } from "../table/useKeptFocus";
import type { TableInfo } from "../wire";

function reason({ gathering, seats, paused_by, one_device }: TableInfo): string {
  if (one_device) return "";
  const missing = seatNames(seats).filter((_, seat) => !seats[seat]?.present);
  if (gathering) return missing.length ? t("pause.gathering", { names: listOf(missing) }) : "";
  return paused_by === null ? t("pause.unattended") : t("pause.by", { name: shownName(paused_by) });
}

export function Paused({ info }: InfoProps) {
  const panel = useTakenFocus();
  const resume = () => act(info, { type: "pause", paused: false });
  return (
    <div class="paused">
      <div ref={panel} class="paper panel stack" role="status" tabIndex={-1}>
        <svg viewBox="0 0 120 96" aria-hidden="true">
          <path class="smoke" d="M80 26c-7-7 7-9 0-16M89 24c-5-5 5-8 0-14" />
          <path class="dark" d="M77 30h10v20H77z" />
          <path class="logs" d="M26 56l34-22 34 22v34H26z" />
          <path class="seams" d="M22 62h76M22 71h76M22 80h76M8 90h104M40 53h40" />
          <path class="roof" d="M16 58l44-28 44 28" />
          <path class="dark" d="M36 64h17v26H36z" />
          <path class="window" d="M66 64h16v13H66zM74 64v13" />
        </svg>
        <h2>{t(info.gathering ? "result.rematch" : "pause.title")}</h2>
        <p>
          <Changing text={reason(info)} />
        </p>
        {info.offers.resume && (
          <button
            type="button"
            class={info.gathering ? "button" : "button primary"}
            onClick={resume}
          >
            {t(info.gathering ? "pause.begin" : "pause.resume")}
          </button>
        )}
      </div>
    </div>
  );
}
