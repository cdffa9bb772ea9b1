import "../styles/tokens.css";
import "../styles/base.css";
import "../styles/controls.css";
import { render } from "preact";
import { App } from "./App";
import { followAddress } from "./router";
import { followTheme } from "./theme";
import { surviveTranslators } from "./translator";
import { guardAgainstDoubleTaps } from "../ui/TapShield";

/** Draws the page that the address names. */
export function start(): void {
  const root = document.getElementById("app") ?? document.body;
  followAddress();
  followTheme();
  guardAgainstDoubleTaps();
  surviveTranslators(root, () => render(<App />, root));
}
