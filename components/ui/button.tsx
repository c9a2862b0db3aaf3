import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

const VARIANTS = {
  plain: "border border-line-strong bg-surface enabled:hover:bg-hover",
  primary: "bg-accent text-on-accent enabled:hover:opacity-90",
  quiet: "text-muted enabled:hover:bg-hover enabled:hover:text-ink",
};

type ButtonProps = ComponentProps<"button"> & { variant?: keyof typeof VARIANTS; small?: boolean };

export function Button({ variant = "plain", small, className = "", ...props }: ButtonProps): ReactNode {
  const size = small ? "min-h-6 px-2 text-xs" : "min-h-8 px-3";
  return (
    <button
      type="button"
      className={`inline-flex shrink-0 items-center justify-center gap-1.5 rounded-md font-medium outline-offset-1 disabled:opacity-45 ${size} ${VARIANTS[variant]} ${className}`}
      {...props}
    />
  );
}

type IconButtonProps = ComponentProps<"button"> & { icon: LucideIcon; label: string };

export function IconButton({ icon: Icon, label, className = "", ...props }: IconButtonProps): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={`inline-flex size-7 shrink-0 items-center justify-center rounded-md disabled:opacity-35 ${VARIANTS.quiet} ${className}`}
      {...props}
    >
      <Icon aria-hidden className="size-4" />
    </button>
  );
}
