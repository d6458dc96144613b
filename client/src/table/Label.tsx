import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import type { Layout } from "./game";
import { CARD_RATIO, type Pose } from "./geometry";

interface Props {
  under: Pose;
  class?: string;
  children: ComponentChildren;
}

/** A small tag at the foot of a card or a pile. */
export function Label({ under: { x, y, w }, class: kind = "", children }: Props) {
  return (
    <p
      class={`cloth-label ${kind}`}
      style={{ "--x": `${x}px`, top: `${y + (w * CARD_RATIO) / 2}px` }}
    >
      {children}
    </p>
  );
}

export function StockLabel({ scene, seating }: Layout) {
  return <Label under={seating.stock}>{t("table.stock", { count: scene.view.stock })}</Label>;
}
