import { serveThread } from "@oriel/core/worker";
import { findTopCategories } from "../store/top-categories.ts";

await serveThread(findTopCategories);
