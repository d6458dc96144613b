// The little of a browser that the client's modules touch as they are imported.
import { vi } from "vitest";

vi.stubGlobal("navigator", { languages: ["en"] });
vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("document", { hidden: false, querySelector: () => null });
vi.stubGlobal("location", { hash: "" });
vi.stubGlobal("window", {});
