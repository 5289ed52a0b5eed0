import { serveThread } from "@oriel/core/worker";
import { buildLayers, toUserError, type ImportJob } from "../import/build-layers.ts";

await serveThread((job: ImportJob, reporter) =>
  buildLayers(job, reporter).catch((error: unknown) => {
    throw toUserError(error);
  }),
);
