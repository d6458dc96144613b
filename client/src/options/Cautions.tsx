import { t } from "../i18n";
import type { GameSetup, Plan } from "../wire";
import { blockerOf, playable } from "./clashes";
import type { Rules } from "./rules";

/** A sentence for each wish that has had to give way, or only for those that `cause` displaced. */
export function givenWay(game: GameSetup, wishes: Rules, cause?: string): string[] {
  const rules = playable(game, wishes);
  return game.options.flatMap((option) => {
    const wish = wishes[option.name] ?? option.default;
    const blocker = blockerOf(game, rules, option, wish)?.name;
    if (!blocker || (cause && cause !== blocker)) return [];
    return t("rules.gives_way", {
      option: t(`option.${option.name}`),
      value: `${rules[option.name]}`,
      wish: `${wish}`,
      cause: t(`option.${blocker}`),
      cause_value: `${rules[blocker]}`,
    });
  });
}

export const cautionOf = (plan?: Plan) => (plan?.caution ? [t(`caution.${plan.caution}`)] : []);

/** What a choice has done besides what was asked. It is always there, so that news is spoken. */
export function Cautions({ sentences }: { sentences: string[] }) {
  return (
    <div class="cautions" aria-live="polite">
      {sentences.map((each) => (
        <p key={each} class="caution">
          {each}
        </p>
      ))}
    </div>
  );
}
