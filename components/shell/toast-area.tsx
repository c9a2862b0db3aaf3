import { X } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { Button, IconButton } from "@/components/ui/button";
import { Prose } from "@/components/ui/prose";
import { closeToast } from "@/lib/studio/navigation";
import { useStudio } from "@/lib/studio/store";

const SHOWN_MS = 8000;

export function ToastArea(): ReactNode {
  const toast = useStudio((state) => state.toast);
  useEffect(() => {
    if (!toast) return;
    const timer = setTimeout(closeToast, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [toast]);
  return (
    <div aria-live="polite" className="pointer-events-none fixed inset-x-3 bottom-4 z-50 flex justify-center">
      {toast && (
        <div className="pointer-events-auto flex max-w-xl items-center gap-2 rounded-lg border border-line-strong bg-surface py-1.5 pr-1.5 pl-3.5 shadow-lg">
          <p>
            <Prose>{toast.message}</Prose>
          </p>
          {toast.action && (
            <Button small onClick={toast.action.perform}>
              {toast.action.label}
            </Button>
          )}
          <IconButton icon={X} label="Hide this message" onClick={closeToast} />
        </div>
      )}
    </div>
  );
}
