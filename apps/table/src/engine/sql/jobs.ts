import { answer } from "./answer.ts";
import { store } from "./store.ts";

/** The jobs of the SQL worker process. */
export const SQL_JOBS = { answer, store };

export type Jobs = typeof SQL_JOBS;
