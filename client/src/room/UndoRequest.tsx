import { Changing } from "../Changing";
import { listOf, t } from "../i18n";
import { act, type InfoProps, seatedName } from "../people/roles";
import { useTakenFocus } from "../table/useKeptFocus";
import type { UndoInfo } from "../wire";

/** Lies over the table while someone asks to take a move back. */
export function UndoRequest({ info, request }: InfoProps & { request: UndoInfo }) {
  const panel = useTakenFocus();
  const { member, awaited } = request;
  const isAsked = awaited.includes(info.member ?? -1);
  const names = listOf(awaited.map((each) => seatedName(info, each) ?? ""));
  const agree = () => act(info, { type: "agree_to_undo", member });
  const playOn = () => act(info, { type: "pause", paused: false });
  return (
    <div class="paused">
      <div ref={panel} class="paper panel stack" role="status" tabIndex={-1}>
        <h2>{t("assist.asks", { name: seatedName(info, member) ?? "" })}</h2>
        <p>
          <Changing text={isAsked ? t("assist.question") : t("assist.awaited", { names })} />
        </p>
        {isAsked && (
          <button type="button" class="button primary" onClick={agree}>
            {t("assist.agree")}
          </button>
        )}
        {(isAsked || member === info.member) && (
          <button type="button" class="button" onClick={playOn}>
            {t(isAsked ? "assist.refuse" : "ui.cancel")}
          </button>
        )}
      </div>
    </div>
  );
}
