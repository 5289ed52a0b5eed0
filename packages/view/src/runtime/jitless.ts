import { config } from "zod/v4/core";

// zod probes for `eval` while the SDK builds its schemas, and that probe violates a host's CSP.
config({ jitless: true });
