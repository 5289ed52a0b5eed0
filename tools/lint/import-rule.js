import path from "node:path";
import { findImportChain, findImporter } from "./import-graph.js";
import { FORBIDDEN_IMPORTS, LAYERS, PACKAGE_ORDER } from "./layers.js";

const ROOT = path.join(import.meta.dirname, "../..");

const toSegments = (file) => path.relative(ROOT, file).split(path.sep);

function getPackageImportError(file, specifier, isTypeOnly) {
  const [group, name, ...rest] = toSegments(file);
  if (group !== "packages" && group !== "apps") return;
  if (FORBIDDEN_IMPORTS[name]?.test(specifier)) return `${name} must not import ${specifier}.`;

  const targetName = /^@oriel\/([^/]+)/.exec(specifier)?.[1];
  if (!targetName) return;

  const allowed = group === "apps" ? PACKAGE_ORDER : PACKAGE_ORDER.slice(0, PACKAGE_ORDER.indexOf(name));
  if (!allowed.includes(targetName))
    return `${name} may import only: ${allowed.join(", ") || "no other package"}.`;

  const isBrowserCode = name === "view" || rest.includes("views") || file.endsWith(".svelte");
  if (isBrowserCode && targetName === "core" && specifier !== "@oriel/core/text" && !isTypeOnly)
    return "A view may import only types from core: use `import type`.";
}

function getBoundaryError(file, target) {
  const [group, name] = toSegments(file);
  const [targetGroup, targetName] = toSegments(target);

  if (group === "e2e" && targetGroup === "bench") return "e2e must not import from bench.";
  if ((group === "packages" || group === "apps") && (group !== targetGroup || name !== targetName)) {
    return "Import another package by its name, not by a relative path.";
  }
}

function getLayerError(file, target) {
  const [group, name, sourceDirectory, entry] = toSegments(file);
  const [, , targetSourceDirectory, targetEntry] = toSegments(target);
  const layers = LAYERS[`${group}/${name}`];
  if (!layers || sourceDirectory !== "src" || targetSourceDirectory !== "src" || entry === targetEntry)
    return;

  const getLayerIndex = (entryName) => layers.findIndex((layer) => layer.split(" ").includes(entryName));

  const unlisted = [entry, targetEntry].find((entryName) => getLayerIndex(entryName) === -1);
  if (unlisted) return `src/${unlisted} has no layer. Add it to tools/lint/layers.js.`;

  if (getLayerIndex(targetEntry) >= getLayerIndex(entry)) {
    return `src/${entry} must not import src/${targetEntry}, which is not in a lower layer. See tools/lint/layers.js.`;
  }
}

function getFileCycleError(file, target) {
  // A recursive Svelte component imports itself.
  if (file === target) return;

  const chain = findImportChain(target, file);

  return chain && `Import cycle: ${[file, ...chain].map((link) => path.relative(ROOT, link)).join(" → ")}.`;
}

/** Sibling directories below the top level of `src/` have no listed order, but must not import each other. */
function getDirectoryCycleError(file, target) {
  const [directories, targetDirectories] = [file, target].map((item) => toSegments(path.dirname(item)));
  const depth = directories.findIndex((segment, index) => segment !== targetDirectories[index]);
  if (
    depth <= directories.indexOf("src") + 1 ||
    !directories.includes("src") ||
    depth >= targetDirectories.length
  )
    return;

  const toSibling = (segments) => path.join(ROOT, ...segments.slice(0, depth + 1));
  const importer = findImporter(toSibling(targetDirectories), toSibling(directories));

  return (
    importer &&
    `${directories[depth]}/ and ${targetDirectories[depth]}/ import each other: see ${path.relative(ROOT, importer)}.`
  );
}

function getRelativeImportError(file, target) {
  const boundaryError = getBoundaryError(file, target);
  if (boundaryError || file.endsWith(".test.ts")) return boundaryError;

  return (
    getLayerError(file, target) ?? getFileCycleError(file, target) ?? getDirectoryCycleError(file, target)
  );
}

/** Enforces the package order and the layers of layers.js, and rejects import cycles. */
export const importRule = {
  meta: { type: "problem", schema: [] },
  create(context) {
    const file = context.filename;

    function checkImport(node) {
      const specifier = node.source?.value;
      if (typeof specifier !== "string") return;

      const message = specifier.startsWith(".")
        ? getRelativeImportError(file, path.resolve(path.dirname(file), specifier))
        : getPackageImportError(file, specifier, (node.importKind ?? node.exportKind) === "type");

      if (message) context.report({ node, message });
    }

    return {
      ImportDeclaration: checkImport,
      ImportExpression: checkImport,
      ExportAllDeclaration: checkImport,
      ExportNamedDeclaration: checkImport,
    };
  },
};
