// The light and dark themes.

import { withStorage } from "./storage.js";

const STORAGE_KEY = "tiletrace-theme";

export function switchTheme() {
  const root = document.documentElement;
  const isDark =
    (root.dataset.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light")) === "dark";
  root.dataset.theme = isDark ? "light" : "dark";
}

/** Restores the theme that was last chosen, and has the button switch it. @param {HTMLElement} button */
export function connectTheme(button) {
  const { dataset } = document.documentElement;
  const stored = withStorage((storage) => storage.getItem(STORAGE_KEY));
  if (stored) dataset.theme = stored;
  button.addEventListener("click", () => {
    switchTheme();
    withStorage((storage) => storage.setItem(STORAGE_KEY, dataset.theme ?? ""));
  });
}
