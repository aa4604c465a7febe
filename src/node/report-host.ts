import { createRequire } from "node:module";
import { PNG_SCALE } from "../report/charts/standalone.js";
import type { ReportHost } from "../report/formats/files.js";
import { shippedText } from "./files.js";
import { VERSION } from "./version.js";

const { resolve } = createRequire(import.meta.url);

export const REPORT_HOST: ReportHost = {
  version: VERSION,
  pageAssets: () => ({ style: shippedText("dist/browser/report.css"), script: shippedText("dist/browser/report.js") }),
  pngOf,
};

/** The text is set in a font that ships with us. The machine's own fonts serve only for scripts that it lacks. */
async function pngOf(svg: string): Promise<Uint8Array> {
  const { Resvg } = await import("@resvg/resvg-js");
  const fontFiles = ["DejaVuSans.ttf", "DejaVuSans-Bold.ttf"].map((file) => resolve(`dejavu-fonts-ttf/ttf/${file}`));
  const font = {
    fontFiles,
    loadSystemFonts: /[^\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}\p{P}\p{Sm}\p{ASCII}]/u.test(svg),
    defaultFontFamily: "DejaVu Sans",
  };
  return new Resvg(svg.replace(/ font-family="[^"]*"/g, ' font-family="DejaVu Sans"'), {
    font,
    fitTo: { mode: "zoom", value: PNG_SCALE },
  })
    .render()
    .asPng();
}
