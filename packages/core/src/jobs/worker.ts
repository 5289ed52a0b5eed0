// The entry point for workers. The main entry would load the store and the SDK each time a worker starts.
export { OrielError } from "../lib/errors.ts";
export { openResolvedFile } from "../files/open-resolved.ts";
export { quoted } from "../lib/quoted.ts";
export { outcomeOf } from "./protocol.ts";
export { inPercents, type Reporter, serveJobs, serveThread } from "./serve.ts";
