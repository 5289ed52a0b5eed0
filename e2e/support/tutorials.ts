import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "./projects.ts";

/** Returns the code blocks of the docs page `page`. `file` is the path in a block's first-line comment. */
export function getCodeBlocks(page) {
  const markdown = readFileSync(path.join(ROOT, "docs", page), "utf8");

  return [...markdown.matchAll(/^```(\w+)\n(.*?)^```$/gms)].map(([, language, text]) => {
    const [heading = "", file] = /^ ?(?:\/\/|<!--) (src\/\S+).*\n/.exec(text) ?? [];

    return { language, file, code: text.slice(heading.length) };
  });
}

/** Applies a tutorial's code block to the project in `directory`: writes the file, or applies the diff. */
export function applyBlock(directory, { language, file, code }) {
  const target = path.join(directory, file);

  mkdirSync(path.dirname(target), { recursive: true });
  writeFileSync(target, language === "diff" ? applyDiff(readFileSync(target, "utf8"), code) : code);
}

function applyDiff(source, diff) {
  return diff.split("@@\n").reduce((text, hunk) => {
    const [before, after] = [/^\+.*\n/gm, /^-.*\n/gm].map((excludedLines) =>
      hunk.replace(excludedLines, "").replace(/^./gm, ""),
    );
    if (text.split(before).length !== 2)
      throw new Error(`The diff context must match exactly once:\n${before}`);

    return text.replace(before, () => after);
  }, source);
}
