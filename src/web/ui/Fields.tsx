import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface FieldProps {
  label: string;
  help?: string | undefined;
  /** Renders the control, given the attributes that tie it to its label and help. */
  children(attributes: { id: string; "aria-describedby": string | undefined }): ComponentChildren;
}

export function Field({ label, help, children }: FieldProps) {
  const id = useId();
  return (
    <div class="field">
      <div>
        <label for={id}>{label}</label>
        {help && <small id={`${id}-help`}>{help}</small>}
      </div>
      {children({ id, "aria-describedby": help && `${id}-help` })}
    </div>
  );
}

interface ControlProps<Value> extends Omit<FieldProps, "children"> {
  value: Value;
  onChange(value: Value): void;
}

export const Switch = ({ value, onChange, ...field }: ControlProps<boolean>) => (
  <Field {...field}>
    {(attributes) => (
      <input
        {...attributes}
        type="checkbox"
        class="switch"
        checked={value}
        onChange={() => onChange(!value)}
      />
    )}
  </Field>
);

interface SelectProps<Value> extends ControlProps<Value> {
  values: readonly Value[];
  nameOf(value: Value): string;
}

export const Select = <Value,>({ value, values, nameOf, onChange, ...field }: SelectProps<Value>) => (
  <Field {...field}>
    {(attributes) => (
      <select
        {...attributes}
        onChange={(event) => onChange(values[event.currentTarget.selectedIndex] ?? value)}
      >
        {values.map((each) => (
          <option key={String(each)} value={String(each)} selected={each === value}>
            {nameOf(each)}
          </option>
        ))}
      </select>
    )}
  </Field>
);

interface TextFieldProps extends ControlProps<string> {
  numeric?: boolean;
  maxLength: number;
}

export const TextField = ({ value, onChange, numeric, maxLength, ...field }: TextFieldProps) => (
  <Field {...field}>
    {(attributes) => (
      <input
        {...attributes}
        type="text"
        inputMode={numeric ? "numeric" : "text"}
        autocomplete="off"
        maxLength={maxLength}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    )}
  </Field>
);
