// Draws the app's icons and its link preview into public/, from icon.svg and tokens.svg.
import { readFile } from "node:fs/promises";
import path from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/chromium";

const PUBLIC = path.join(import.meta.dirname, "../../public");
const icon = await readFile(path.join(PUBLIC, "icon.svg"), "utf8");
const sprite = await readFile(path.join(PUBLIC, "tokens.svg"), "utf8");

/** The icon on a full square. Launchers may crop all but a circle of 80%. */
function filled(padding: string): string {
  return `<body style="margin:0;padding:${padding};background:#14171c">${icon}`;
}

function preview(): string {
  const squares = ["hat", "", "car", "", "hat", "", "car", "", "hat"].map((token) => {
    const colours = token === "hat" ? "background:#b8420c;stroke:#fff" : "stroke:#1558b8";
    return `<svg style="background:#fff;${colours}"><use href="#${token}"/></svg>`;
  });
  return `<style>
    body { display: flex; align-items: center; justify-content: center; gap: 70px; height: 100vh;
      margin: 0; background: #f6f3ec; color: #1d232b; font: bold 84px system-ui }
    div { display: grid; grid-template-columns: repeat(3, 1fr); gap: 10px }
    div svg { width: 110px; height: 110px; padding: 20px; border-radius: 18px; fill: none;
      stroke-width: 3; stroke-linecap: round; stroke-linejoin: round }
    .sprite { display: none }
  </style>${sprite}<div>${squares.join("")}</div>Tic-tac-toe`;
}

const PICTURES: [file: string, width: number, height: number, html: string][] = [
  ["icons/icon-192.png", 192, 192, `<body style="margin:0">${icon}`],
  ["icons/icon-512.png", 512, 512, `<body style="margin:0">${icon}`],
  ["icons/maskable-512.png", 512, 512, filled("10%")],
  ["icons/apple-180.png", 180, 180, filled("4%")],
  ["preview.png", 1200, 630, preview()],
];

const browser = await chromium.launch(chromiumOptions());
for (const [file, width, height, html] of PICTURES) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(html);
  await page.screenshot({ path: path.join(PUBLIC, file), omitBackground: true });
}
await browser.close();
