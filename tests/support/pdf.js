// Looks into PDFs with poppler's tools. Lengths are in millimetres from a page's top left corner.
import { execFileSync } from "node:child_process";

const MM_IN_A_POINT = 25.4 / 72;
const run = (tool, args, encoding = "utf8") => execFileSync(tool, args.map(String), { encoding, maxBuffer: 1 << 26 });
const only = (page) => (page ? ["-f", page, "-l", page] : []);

export function pdfInfo(file) {
  const info = run("pdfinfo", [file]);
  const size = /Page size: +([\d.]+) x ([\d.]+)/.exec(info).slice(1);
  return { pages: Number(/Pages: +(\d+)/.exec(info)[1]), size: size.map((points) => points * MM_IN_A_POINT) };
}

/** In the order in which it was drawn, with single spaces. */
export const pdfText = (file, page) => run("pdftotext", ["-raw", ...only(page), file, "-"]).replace(/\s+/g, " ");

/** [{ name, embedded }] */
export function pdfFonts(file) {
  const lines = run("pdffonts", [file]).trim().split("\n").slice(2);
  return lines.map((line) => ({ name: line.split(" ")[0], embedded: line.split(/ +/).at(-5) === "yes" }));
}

/** [{ text, left, top, right, bottom }] */
export function pdfWords(file, page) {
  const boxes = run("pdftotext", ["-bbox", ...only(page), file, "-"]);
  return [...boxes.matchAll(/<word xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*?)</g)].map((found) => {
    const [left, top, right, bottom] = found.slice(1, 5).map((points) => points * MM_IN_A_POINT);
    return { text: found[5], left, top, right, bottom };
  });
}

/** A page in grey, with `dots` pixels to the millimetre. */
export function pdfPicture(file, page, dots = 4) {
  const bytes = run("pdftoppm", ["-gray", "-r", dots * 25.4, ...only(page), file], "buffer");
  const [head, width, height] = /^P5\s(\d+) (\d+)\s255\s/.exec(bytes.toString("latin1", 0, 32));
  const pixels = bytes.subarray(head.length);
  const pixel = (column, row) => pixels[row * width + column];
  return {
    /** From 0 for black to 255 for white. */
    at: (x, y) => pixel(Math.floor(x * dots), Math.floor(y * dots)),
    /** The share of full black that the page takes to print. */
    ink: () => 1 - pixels.reduce((sum, grey) => sum + grey, 0) / 255 / (width * height),
    /** The pixels of a box, row by row. */
    crop(x, y, across, down) {
      const starts = Array.from({ length: down * dots }, (_, row) => (Math.round(y * dots) + row) * width + Math.round(x * dots));
      return Buffer.concat(starts.map((start) => pixels.subarray(start, start + across * dots)));
    },
    /** [left, top, right, bottom] around the dark areas, leaving out lines under a millimetre thick. */
    solidBounds() {
      const bounds = [Infinity, Infinity, 0, 0];
      for (let row = 0; row + dots < height; row++) {
        for (let column = 0; column + dots < width; column++) {
          const corners = [pixel(column, row), pixel(column + dots, row), pixel(column, row + dots), pixel(column + dots, row + dots)];
          if (corners.some((grey) => grey > 100)) continue;
          bounds[0] = Math.min(bounds[0], column);
          bounds[1] = Math.min(bounds[1], row);
          bounds[2] = Math.max(bounds[2], column + dots + 1);
          bounds[3] = Math.max(bounds[3], row + dots + 1);
        }
      }
      return bounds.map((edge) => edge / dots);
    },
  };
}

/** Each page's box of this name, such as "TrimBox": [left, bottom, right, top] from the bottom left corner. */
export function pdfBoxes(file, name) {
  const lines = run("pdfinfo", ["-box", "-f", 1, "-l", 1000, file]).matchAll(new RegExp(`${name}: +(.+)`, "g"));
  return [...lines].map((found) => found[1].trim().split(/ +/).map((points) => Math.round(points * MM_IN_A_POINT * 10) / 10));
}
