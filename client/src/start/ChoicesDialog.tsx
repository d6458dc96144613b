import { gameTitle } from "../api/setup";
import { t } from "../i18n";
import { hostPartners, planAlone, useChoices } from "../newtable/choices";
import {
  CardFacesField,
  Estimate,
  LevelField,
  PaceField,
  RuleFields,
} from "../options/OptionFields";
import { Dialog } from "../ui/Dialog";
import { useAsync } from "../ui/useAsync";
import type { GameSetup } from "../wire";

interface Props {
  game: GameSetup;
  onPlay: () => void;
  onClose: () => void;
}

export function ChoicesDialog({ game, onPlay, onClose }: Props) {
  const [choices, change, wishes] = useChoices(game);
  const plan = useAsync(() => planAlone(game, choices), [choices.rules, choices.pace]);
  const partnered = plan.value && hostPartners(plan.value).length > 0;
  return (
    <Dialog
      title={gameTitle({ game: game.name, rules: choices.rules })}
      onClose={onClose}
      footer={
        <>
          <Estimate {...plan} />
          <button type="button" class="button primary" onClick={onPlay}>
            {t("start.deal")}
          </button>
        </>
      }
    >
      <div class="fields">
        <RuleFields
          game={game}
          value={wishes}
          plan={plan.value}
          onChange={(rules) => change({ rules })}
        />
        <LevelField
          game={game}
          label={t("start.opponents")}
          value={choices.level}
          onChange={(level) => change({ level })}
        />
        {partnered && (
          <LevelField
            game={game}
            label={t("start.partner")}
            value={choices.partner}
            onChange={(partner) => change({ partner })}
          />
        )}
        <PaceField value={choices.pace} onChange={(pace) => change({ pace })} />
        <CardFacesField />
      </div>
    </Dialog>
  );
}
