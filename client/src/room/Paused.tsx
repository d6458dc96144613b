import { t } from "../i18n";
import { shownName } from "../names";
import { act, type InfoProps } from "../people/roles";

export function Paused({ info }: InfoProps) {
  const { paused_by: name } = info;
  const resume = () => act(info, { type: "pause", paused: false });
  return (
    <div class="paused">
      <div class="paper panel stack" role="status">
        <svg viewBox="0 0 120 96" aria-hidden="true">
          <path class="smoke" d="M80 26c-7-7 7-9 0-16M89 24c-5-5 5-8 0-14" />
          <path class="dark" d="M77 30h10v20H77z" />
          <path class="logs" d="M26 56l34-22 34 22v34H26z" />
          <path class="seams" d="M22 62h76M22 71h76M22 80h76M8 90h104M40 53h40" />
          <path class="roof" d="M16 58l44-28 44 28" />
          <path class="dark" d="M36 64h17v26H36z" />
          <path class="window" d="M66 64h16v13H66zM74 64v13" />
        </svg>
        <h2>{t("pause.title")}</h2>
        <p>{name === null ? t("pause.unattended") : t("pause.by", { name: shownName(name) })}</p>
        {info.seat !== null && (
          <button type="button" class="button primary" onClick={resume}>
            {t("pause.resume")}
          </button>
        )}
      </div>
    </div>
  );
}
