export { main, type AppDescription } from "./main.ts";
