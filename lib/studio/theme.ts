import { useSyncExternalStore } from "react";

export type Theme = "system" | "light" | "dark";

const YEAR_SECONDS = 365 * 24 * 60 * 60;
const systemDark = (): MediaQueryList => matchMedia("(prefers-color-scheme: dark)");
const chosen = (): Theme => (document.documentElement.dataset.theme as Theme | undefined) ?? "system";

export function setTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  // biome-ignore lint/suspicious/noDocumentCookie: the server reads it to paint the right theme first; cookieStore needs https
  document.cookie = `toolmenu-theme=${theme}; max-age=${YEAR_SECONDS}; path=/; samesite=lax`;
}

function subscribe(onChange: () => void): () => void {
  const media = systemDark();
  const observer = new MutationObserver(onChange);
  observer.observe(document.documentElement, { attributeFilter: ["data-theme"] });
  media.addEventListener("change", onChange);
  return () => {
    observer.disconnect();
    media.removeEventListener("change", onChange);
  };
}

export const useTheme = (): Theme => useSyncExternalStore(subscribe, chosen);

export const useIsDark = (): boolean =>
  useSyncExternalStore(subscribe, () => (chosen() === "system" ? systemDark().matches : chosen() === "dark"));
