import type { Plugin } from "vite";

/** Serves virtual modules. `getSource` returns a module's code, or `undefined` for any other `id`. */
export function virtualModules(getSource: (id: string) => string | undefined): Plugin {
  return {
    name: "oriel:virtual",
    enforce: "pre",
    resolveId: (id) => (getSource(id) === undefined ? undefined : id),
    load: getSource,
  };
}
