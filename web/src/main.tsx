import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { App } from "./app/App";
import { followTheme } from "./app/theme";
import { surviveTranslators } from "./app/translator";
import { guardAgainstDoubleTaps } from "./ui/TapShield";

const root = document.getElementById("app") ?? document.body;
followTheme();
guardAgainstDoubleTaps();
surviveTranslators(root, () => render(<App />, root));
