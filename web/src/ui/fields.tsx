import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

interface Props<Value> {
  label: string;
  hint?: string;
  value: Value;
  onChange: (value: Value) => void;
}

const Hint = ({ id, children }: { id: string; children: ComponentChildren }) =>
  children ? (
    <small id={id} class="hint">
      {children}
    </small>
  ) : null;

/** One of a few, side by side. `options` maps each value to its words. */
export function Choice<Value extends string>(props: Props<Value> & { options: Record<Value, string> }) {
  const id = useId();
  return (
    <fieldset class="field" aria-describedby={props.hint && id}>
      <legend>{props.label}</legend>
      <div class="choice">
        {(Object.keys(props.options) as Value[]).map((value) => (
          <label key={value}>
            <input type="radio" name={id} checked={value === props.value} onChange={() => props.onChange(value)} />
            <span>{props.options[value]}</span>
          </label>
        ))}
      </div>
      <Hint id={id}>{props.hint}</Hint>
    </fieldset>
  );
}

/** One of many, in a menu. */
export function Select<Value extends string>(props: Props<Value> & { options: Record<Value, string> }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <select
        id={id}
        value={props.value}
        aria-describedby={props.hint && `${id}-hint`}
        onChange={(event) => props.onChange(event.currentTarget.value as Value)}
      >
        {(Object.keys(props.options) as Value[]).map((value) => (
          <option key={value} value={value}>
            {props.options[value]}
          </option>
        ))}
      </select>
      <Hint id={`${id}-hint`}>{props.hint}</Hint>
    </div>
  );
}

export function Toggle({ label, hint, value, onChange }: Props<boolean>) {
  return (
    <label class="toggle">
      <span>
        {label}
        {hint && <small class="hint">{hint}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

type InputProps = Props<string> & { error?: string } & Omit<
    JSX.InputHTMLAttributes<HTMLInputElement>,
    keyof Props<string>
  >;

export function Input({ label, hint, error, onChange, ...attributes }: InputProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        autocomplete="off"
        aria-invalid={error ? true : undefined}
        aria-describedby={(error ?? hint) && `${id}-hint`}
        onInput={(event) => onChange(event.currentTarget.value)}
        {...attributes}
      />
      {error ? (
        <small id={`${id}-hint`} class="error" role="alert">
          {error}
        </small>
      ) : (
        <Hint id={`${id}-hint`}>{hint}</Hint>
      )}
    </div>
  );
}
