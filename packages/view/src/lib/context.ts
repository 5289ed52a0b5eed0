import { createContext } from "svelte";
import type { Host } from "./types.ts";

// Svelte contexts that give the shared components the `host` and `call` props of the view.
export const [getHost, setHost] = createContext<Host>();
export const [getCall, setCall] = createContext<object>();
