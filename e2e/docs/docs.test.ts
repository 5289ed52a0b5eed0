import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../support/projects.ts";

const readText = (file) => readFileSync(path.resolve(ROOT, file), "utf8");
const stripCodeBlocks = (markdown) => markdown.replace(/^```.*?^```$/gms, "");
const matchAllGroups = (text, pattern) => Array.from(text.matchAll(pattern), ([, found]) => found);

const PAGES = [".", "docs"].flatMap((directory) =>
  readdirSync(path.join(ROOT, directory))
    .filter((name) => name.endsWith(".md"))
    .map((name) => path.join(directory, name)),
);

/** Returns the heading anchors of `page`, as GitHub generates them. */
function getAnchors(page) {
  return matchAllGroups(stripCodeBlocks(readText(page)), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

function getLinks(page) {
  return matchAllGroups(stripCodeBlocks(readText(page)), /\]\((?!https?:)([^)]+)\)/g).map((link) => {
    const [file, anchor] = link.split("#");

    return { page, target: file ? path.join(path.dirname(page), file) : page, anchor };
  });
}

test("every link resolves to a file and a heading, and every page is linked", () => {
  const links = PAGES.flatMap(getLinks);
  const isResolved = ({ target, anchor }) =>
    existsSync(path.join(ROOT, target)) && (!anchor || getAnchors(target).includes(anchor));
  const isLinked = (page) => links.some((link) => link.target === page && link.page !== page);

  expect(links.filter((link) => !isResolved(link))).toEqual([]);
  expect(PAGES.filter((page) => !isLinked(page))).toEqual(["README.md"]);
});

test.each([
  ["core", ".", "library.md"],
  ["core", "./background", "library-background.md"],
  ["core", "./worker", "library-background.md"],
  ["view", ".", "library-views.md"],
  ["tabular", ".", "library-tabular.md"],
  ["kit", ".", "kit.md"],
])("each name that %s exports from %s is in %s", (name, entry, page) => {
  const { exports } = JSON.parse(readText(`packages/${name}/package.json`));
  const lists = matchAllGroups(
    readText(path.join("packages", name, exports[entry])),
    /export (?:type )?\{([^}]*)\}/g,
  );
  const exported = matchAllGroups(`${lists.join()},`, /(\w+)\s*,/g);
  const code = matchAllGroups(readText(`docs/${page}`).replaceAll("```", "`"), /`([^`]+)`/g).join(" ");
  const named = new Set(code.match(/\w+/g));

  expect(exported).not.toEqual([]);
  expect(exported.filter((word) => !named.has(word))).toEqual([]);
});

test("each message that the troubleshooting page quotes is in the source", () => {
  const sources = ["packages", "apps"]
    .flatMap((parent) =>
      readdirSync(path.join(ROOT, parent)).map((name) => path.join(ROOT, parent, name, "src")),
    )
    .flatMap((directory) =>
      readdirSync(directory, { recursive: true }).map((file) => path.join(directory, file)),
    )
    .filter((file) => /(?<!\.test)\.(ts|svelte)$/.test(file))
    // A long message is wrapped across lines, or concatenated from several strings.
    .map((file) =>
      readText(file)
        .replace(/["`] \+\s+["`]/g, "")
        .replace(/\s+/g, " "),
    );

  const messages = matchAllGroups(readText("docs/troubleshooting.md"), /^### `(.*)`$/gm);
  const isInSource = (message) =>
    sources.some((source) => message.split("…").every((part) => source.includes(part)));

  expect(messages.length).toBeGreaterThan(20);
  expect(messages.filter((message) => !isInSource(message))).toEqual([]);
});
