import { render } from "preact";
import "./pages.css";

render(<h1>Pakka</h1>, document.getElementById("app") as HTMLElement);
