// Saves a picture as it looks on the page.

import { element, html, setAttributes, svg } from "../dom";

const MARGIN = 32;
const PNG_LONG_SIDE = 2400;
/** What the style sheet decides, and a file of its own must therefore say for itself. */
const SHAPE_STYLES = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-opacity",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "stroke-width",
];
const TEXT_STYLES = ["fill", "font-family", "font-weight", "text-anchor", "dominant-baseline"];

export async function downloadPicture(source: SVGSVGElement, name: string): Promise<void> {
  const text = new XMLSerializer().serializeToString(standalone(source));
  const file = name.endsWith(".png")
    ? await png(text)
    : new Blob([text], { type: "image/svg+xml" });
  const href = URL.createObjectURL(file);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function standalone(source: SVGSVGElement): SVGSVGElement {
  const copy = svg("svg", {}, ...[...source.children].map((child) => child.cloneNode(true)));
  const copies = copy.querySelectorAll("path, rect, text");
  source.querySelectorAll("path, rect, text").forEach((original, index) => {
    const style = getComputedStyle(original);
    for (const name of original.tagName === "text" ? TEXT_STYLES : SHAPE_STYLES) {
      if (!original.hasAttribute(name))
        copies[index]?.setAttribute(name, style.getPropertyValue(name));
    }
  });
  const box = source.getBBox();
  const [x, y] = [Math.floor(box.x - MARGIN), Math.floor(box.y - MARGIN)];
  const [width, height] = [Math.ceil(box.width + 2 * MARGIN), Math.ceil(box.height + 2 * MARGIN)];
  const fill = getComputedStyle(element("game")).backgroundColor;
  copy.prepend(svg("title", {}, document.title), svg("rect", { x, y, width, height, fill }));
  return setAttributes(copy, { width, height, viewBox: `${x} ${y} ${width} ${height}` });
}

async function png(text: string): Promise<Blob> {
  const image = html("img", { src: `data:image/svg+xml,${encodeURIComponent(text)}` });
  await image.decode();
  const scale = PNG_LONG_SIDE / Math.max(image.width, image.height);
  const canvas = new OffscreenCanvas(
    Math.round(image.width * scale),
    Math.round(image.height * scale),
  );
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
