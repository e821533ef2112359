import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { notify } from "../state/notices.ts";
import { Icon, type IconName } from "./icon.tsx";

interface ButtonProps {
  onClick: () => unknown;
  children?: ComponentChildren;
  kind?: "primary" | "quiet" | "small" | undefined;
  disabled?: boolean | undefined;
  label?: string;
}

/** A disabled one keeps the keyboard's focus, which the `disabled` attribute would drop. */
export function Button({ onClick, children, kind, disabled, label }: ButtonProps) {
  return (
    <button
      type="button"
      class={kind}
      aria-disabled={disabled}
      aria-label={label}
      title={label}
      onClick={() => disabled === true || onClick()}
    >
      {children}
    </button>
  );
}

export function IconButton({ icon, ...rest }: ButtonProps & { icon: IconName; label: string }) {
  return (
    <Button kind="quiet" {...rest}>
      <Icon name={icon} />
    </Button>
  );
}

export async function copy(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify({ text: `Copied ${what}.` });
  } catch {
    notify({ text: `The browser did not allow copying. Here it is: ${text}`, isLasting: true });
  }
}

export function CopyButton({ text, what }: { text: () => string; what: string }) {
  return (
    <Button kind="small" onClick={() => copy(text(), what)}>
      <Icon name="copy" />
      Copy {what}
    </Button>
  );
}

interface ChoiceProps<T> {
  label: string;
  value: T;
  options: readonly (readonly [value: T, text: string])[];
  onChange: (value: T) => void;
}

export function Select<T extends string | number>({
  label,
  value,
  options,
  onChange,
  isBare,
}: ChoiceProps<T> & { isBare?: boolean }) {
  const id = useId();
  return (
    <span class="field">
      <label for={id} class={isBare ? "unseen" : undefined}>
        {label}
      </label>
      <select
        id={id}
        value={value}
        onChange={({ currentTarget }) => {
          onChange(options[currentTarget.selectedIndex]?.[0] ?? value);
        }}
      >
        {options.map(([each, text]) => (
          <option value={each}>{text}</option>
        ))}
      </select>
    </span>
  );
}

/** Radio buttons that look like one switch. */
export function Segments<T extends string | number>({
  label,
  value,
  options,
  onChange,
}: ChoiceProps<T>) {
  const name = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {options.map(([each, text]) => (
        <label>
          <input
            type="radio"
            name={name}
            checked={each === value}
            onChange={() => {
              onChange(each);
            }}
          />
          <span>{text}</span>
        </label>
      ))}
    </div>
  );
}
