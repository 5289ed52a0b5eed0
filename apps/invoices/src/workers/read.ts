import { serveJobs } from "@oriel/core/worker";
import { extractText, parseFile } from "../formats/parse-file.ts";

// The PDF library logs a stack trace for each font that it cannot render. Text extraction needs no rendering.
console.warn = () => undefined;

const JOBS = { read: parseFile, text: extractText };

export type Jobs = typeof JOBS;

serveJobs(JOBS);
