import palette from "../../../art/palette.json";
import { settings } from "./settings";

const systemIsLight = matchMedia("(prefers-color-scheme: light)");

function applyTheme() {
  const chosen = settings.value.theme;
  const theme = chosen !== "system" ? chosen : systemIsLight.matches ? "light" : "dark";
  const root = document.documentElement;
  root.dataset.theme = theme;
  for (const [name, colour] of Object.entries({ ...palette.paints, ...palette[theme] }))
    root.style.setProperty(`--${name}`, colour);
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", palette[theme].page);
}

/** Makes the palette, which print and reports share, the page's custom properties, in the player's theme. */
export function followTheme(): void {
  systemIsLight.addEventListener("change", applyTheme);
  settings.subscribe(applyTheme);
  applyTheme();
}
