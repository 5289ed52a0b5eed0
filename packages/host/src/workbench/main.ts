import { mount } from "svelte";
import { WorkbenchState } from "./state/workbench.svelte.ts";
import Workbench from "./Workbench.svelte";

mount(Workbench, { target: document.body, props: { workbench: new WorkbenchState() } });
