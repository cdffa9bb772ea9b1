import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { App } from "./app/App";
import { followTheme } from "./app/theme";

followTheme();
render(<App />, document.getElementById("app") ?? document.body);
