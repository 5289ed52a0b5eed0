import { OrielError, serveThread } from "@oriel/core/worker";
import { ReadError } from "@oriel/tabular";
import { buildDataset, type BuildJob } from "../datasets/build.ts";

await serveThread((job: BuildJob, reporter) =>
  buildDataset(job, reporter).catch((error: unknown) => {
    throw error instanceof ReadError ? new OrielError(error.code, error.message) : error;
  }),
);
