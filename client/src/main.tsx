import "./theme.css";
import "./ui/ui.css";
import { render } from "preact";
import { App } from "./App";
import { guardDoubleTaps } from "./ui/doubleTaps";

guardDoubleTaps();
render(<App />, document.getElementById("app") as HTMLElement);
