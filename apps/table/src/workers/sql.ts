import { serveJobs } from "@oriel/core/worker";
import { SQL_JOBS } from "../engine/sql/jobs.ts";

serveJobs(SQL_JOBS);
