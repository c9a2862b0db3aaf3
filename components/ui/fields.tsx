import type { ComponentProps, ReactNode } from "react";

/** `bare` shows the border only under the pointer or in focus, for fields that sit in a table or a heading. */
type Look = { bare?: boolean };

const look = ({ bare }: Look): string =>
  `min-w-0 rounded-md border px-2 disabled:opacity-50 aria-invalid:border-bad aria-invalid:outline-bad ${
    bare
      ? "border-transparent bg-transparent hover:border-line-strong focus:bg-surface"
      : "border-line-strong bg-surface"
  }`;

export function Input({ bare, className = "", ...props }: ComponentProps<"input"> & Look): ReactNode {
  return (
    <input
      spellCheck={false}
      autoComplete="off"
      className={`h-8 text-ellipsis ${look({ bare })} ${className}`}
      {...props}
    />
  );
}

/** Grows with its text. */
export function Textarea({ bare, className = "", ...props }: ComponentProps<"textarea"> & Look): ReactNode {
  return <textarea className={`field-sizing-content block w-full py-1.5 ${look({ bare })} ${className}`} {...props} />;
}

export function Select({ bare, className = "", ...props }: ComponentProps<"select"> & Look): ReactNode {
  const arrow = bare ? "not-hover:not-focus:appearance-none not-hover:not-focus:pl-3" : "";
  return <select className={`h-8 text-ellipsis *:bg-surface ${arrow} ${look({ bare })} ${className}`} {...props} />;
}

export function Checkbox({ children, className = "", ...props }: ComponentProps<"input">): ReactNode {
  return (
    <label className={`inline-flex items-center gap-2 ${className}`}>
      <input type="checkbox" className="size-3.5 shrink-0 outline-offset-1" {...props} />
      {children}
    </label>
  );
}

/** A control with its label above it. */
export function Field({
  label,
  children,
  className = "",
}: {
  label: string;
  children: ReactNode;
  className?: string;
}): ReactNode {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label className={`flex min-w-0 max-w-full flex-col gap-1 ${className}`}>
      <span className="text-muted text-xs">{label}</span>
      {children}
    </label>
  );
}
