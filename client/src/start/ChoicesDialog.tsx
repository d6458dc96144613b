import { t } from "../i18n";
import { hostPartners, planAlone, useChoices } from "../newtable/choices";
import { Estimate, LevelField, PaceField, RuleFields } from "../options/OptionFields";
import { Dialog } from "../ui/Dialog";
import { useAsync } from "../ui/useAsync";
import type { GameSetup } from "../wire";

interface Props {
  game: GameSetup;
  onPlay: () => void;
  onClose: () => void;
}

export function ChoicesDialog({ game, onPlay, onClose }: Props) {
  const [choices, change] = useChoices(game);
  const plan = useAsync(() => planAlone(game, choices), [choices.rules, choices.pace]);
  const partnered = plan.value && hostPartners(plan.value).length > 0;
  return (
    <Dialog
      title={t(`game.${game.name}`)}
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
        <RuleFields game={game} value={choices.rules} onChange={(rules) => change({ rules })} />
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
      </div>
    </Dialog>
  );
}
