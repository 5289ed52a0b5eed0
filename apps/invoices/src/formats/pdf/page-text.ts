import { PdfArray, PdfStream, type PDF, type PDFPage } from "@libpdf/core";
import { toSingleLine } from "../../domain/text.ts";

type TextLine = ReturnType<PDFPage["extractText"]>["lines"][number];
type Glyph = TextLine["spans"][number]["chars"][number];

/** A gap separates words if it exceeds the adjacent letter spacing by this fraction of the font size. */
const MIN_WORD_GAP = 0.1;

/** Returns the text lines of `page` from top to bottom. */
export function extractPageText(pdf: PDF, page: PDFPage): string {
  let { lines } = page.extractText();
  const direction = getVerticalDirection(lines.flatMap(getGlyphs));

  // The library extracts only horizontal text, so rotate a landscape page in memory first.
  if (direction !== 0) {
    const rotation = PdfStream.fromDict({}, Buffer.from(`0 ${-direction} ${direction} 0 0 0 cm\n`));
    const contents = page.dict.get("Contents", (ref) => pdf.getObject(ref));
    const streams =
      contents instanceof PdfArray ? contents.toArray() : [page.dict.get("Contents") ?? []].flat();

    page.dict.set("Contents", PdfArray.of(pdf.context.registry.register(rotation), ...streams));
    lines = page.extractText().lines;
  }

  return lines.map(getLineText).filter(Boolean).join("\n");
}

function getGlyphs({ spans }: TextLine): Glyph[] {
  return spans.flatMap(({ chars }) => chars);
}

/** Returns 1 if most of the text runs up the page, -1 if it runs down, and 0 if it is horizontal. */
function getVerticalDirection(glyphs: Glyph[]): number {
  const visibleGlyphs = glyphs
    .filter(({ char }) => char.trim() !== "")
    .sort((a, b) => (a.sequenceIndex ?? 0) - (b.sequenceIndex ?? 0));
  let direction = 0;

  visibleGlyphs.forEach(({ bbox }, index) => {
    const previous = visibleGlyphs[index - 1]?.bbox ?? bbox;
    const deltaY = bbox.y - previous.y;

    if (Math.abs(deltaY) > Math.abs(bbox.x - previous.x)) direction += Math.sign(deltaY);
  });

  return Math.abs(direction) > visibleGlyphs.length / 2 ? Math.sign(direction) : 0;
}

/** Inserts spaces by `MIN_WORD_GAP`. The library needs a wider gap, and would join the cells 12 and 24.90 as 1224.90. */
function getLineText(line: TextLine): string {
  const glyphs = getGlyphs(line);
  const gaps = glyphs.map(({ char, bbox }, index) => {
    const previous = glyphs[index - 1];
    return previous?.char.trim() && char.trim() ? bbox.x - previous.bbox.x - previous.bbox.width : null;
  });

  const spaced = glyphs.map(({ char, fontSize }, index) => {
    const [before, after] = [gaps[index - 1], gaps[index + 1]];
    const letterSpacing = Math.max(0, Math.min(before ?? after ?? 0, after ?? before ?? 0));

    return (gaps[index] ?? 0) - letterSpacing > MIN_WORD_GAP * fontSize ? ` ${char}` : char;
  });

  return toSingleLine(spaced.join("").replaceAll("\ufffd", " "));
}
