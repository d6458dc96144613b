// The home screen's icons, drawn from src/icon.svg, and the manifest that names them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { hashOf } from "./runtime.mjs";

const [CLOTH, TAR] = ["#24493f", "#23160c"];
const SIZES = [192, 512];

/** Gives the files by address, and the address of the smallest icon. */
export async function buildIcons(client) {
  await initWasm(readFileSync(join(client, "node_modules/@resvg/resvg-wasm/index_bg.wasm")));
  // The margin is for phones that cut an icon into a circle.
  const drawing = readFileSync(join(client, "src/icon.svg"), "utf8").replace(
    'viewBox="0 0 64 64"',
    'viewBox="-16 -15 96 96"',
  );
  const files = {};
  const icons = SIZES.flatMap((value) => {
    const options = { background: CLOTH, fitTo: { mode: "width", value } };
    const picture = new Resvg(drawing, options).render().asPng();
    const src = `assets/icon-${hashOf(picture)}.png`;
    files[src] = picture;
    return ["any", "maskable"].map((purpose) => ({ src, sizes: `${value}x${value}`, purpose }));
  });
  files["manifest.webmanifest"] = JSON.stringify({
    name: "Pakka",
    description: "Ristiklappi · Rassi",
    start_url: ".",
    display: "standalone",
    background_color: TAR,
    theme_color: TAR,
    icons,
  });
  return { files, smallest: icons[0].src };
}
