/** A package imports only the packages before it. Apps come last, and never import each other. */
export const PACKAGE_ORDER = ["core", "tabular", "view", "host", "cli", "kit"];

/** Imports that a package must not have, although the order would allow them. */
export const FORBIDDEN_IMPORTS = {
  core: /^(svelte|vite|@sveltejs)(\/|$)/,
  tabular: /^(@modelcontextprotocol|@oriel)\//,
  host: /^@oriel\//,
};

/** The layers of each `src/`, lowest first. An entry imports only from lower layers, and not from its own. */
export const LAYERS = {
  "packages/core": [
    "lib",
    "store",
    "app",
    "files gate auth",
    "jobs",
    "runtime",
    "mcp",
    "pages",
    "http stdio",
    "cli",
    "testing index.ts",
  ],
  "packages/tabular": [
    "errors.ts schemas.ts",
    "model.ts",
    "text",
    "values",
    "formats layout",
    "read-table.ts",
    "index.ts",
  ],
  "packages/view": ["base.css lib", "state", "components", "runtime", "index.ts"],
  "packages/host": [
    "protocol",
    "browser server",
    "harness driver",
    "check testing workbench",
    "pages index.ts",
  ],
  "packages/cli": [
    "package-paths.ts usage-error.ts",
    "projects.ts describe.ts target.ts",
    "vite",
    "build.ts",
    "check dev install new db.ts",
    "program.ts",
    "main.ts",
  ],
  "packages/kit": ["shared", "approval chart choice form table upload", "views index.ts"],
  "apps/invoices": [
    "domain",
    "formats store",
    "workers approval",
    "import payments export",
    "presenters",
    "tools",
    "app.ts",
    "views",
  ],
  "apps/table": [
    "schemas",
    "store export",
    "engine",
    "datasets",
    "presenters",
    "tools",
    "app.ts",
    "views workers",
  ],
  "apps/map": [
    "limits.ts readonly-db.ts geometry",
    "schemas properties",
    "gazetteer style",
    "formats store presenters",
    "online import render",
    "basemap maps selection",
    "tools cleanup.ts",
    "app.ts",
    "views workers",
  ],
};
