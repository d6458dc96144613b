import { useId } from "preact/hooks";
import { t } from "../i18n";
import { IconButton } from "./Icon";

export interface Editable<T> {
  value: T;
  onChange: (value: T) => void;
}

interface Field<T> extends Editable<T> {
  label: string;
}

export function Switch({ label, value, onChange }: Field<boolean>) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="checkbox"
        class="switch"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface ChoiceProps<T> extends Field<T> {
  choices: readonly (readonly [value: T, label: string])[];
  isBarred?(value: T): boolean;
}

/** A few choices side by side. */
export function Choice<T>({ label, value, choices, isBarred, onChange }: ChoiceProps<T>) {
  const id = useId();
  const wide = choices.map(([, text]) => text).join("").length > 16;
  return (
    <div class="field" role="radiogroup" aria-labelledby={id}>
      <span id={id}>{label}</span>
      <div class={wide ? "choices choices-wide" : "choices"}>
        {choices.map(([each, text]) => (
          <label key={text}>
            <input
              type="radio"
              name={id}
              checked={each === value}
              disabled={isBarred?.(each)}
              onChange={() => onChange(each)}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </div>
  );
}

interface StepperProps extends Field<number> {
  low: number;
  high: number;
}

export function Stepper({ label, value, low, high, onChange }: StepperProps) {
  const id = useId();
  const step = high - low > 50 ? 10 : 1;
  const within = (number: number) => Math.min(high, Math.max(low, Math.round(number)));
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="stepper">
        <IconButton
          icon="minus"
          label={t("ui.less", { label })}
          disabled={value <= low}
          onClick={() => onChange(within(value - step))}
        />
        <input
          id={id}
          type="number"
          inputMode="numeric"
          min={low}
          max={high}
          // Not `value`: being drawn again would wipe out a number that is half typed.
          ref={(input) => {
            if (input && input !== document.activeElement) input.value = String(value);
          }}
          onChange={({ currentTarget: input }) => {
            const typed = Number.isNaN(input.valueAsNumber) ? value : within(input.valueAsNumber);
            input.value = String(typed);
            onChange(typed);
          }}
        />
        <IconButton
          icon="plus"
          label={t("ui.more", { label })}
          disabled={value >= high}
          onClick={() => onChange(within(value + step))}
        />
      </div>
    </div>
  );
}
