import type { App, Tool } from "@oriel/core";
import type { Calls, Host, ResultOf } from "@oriel/view";
import type { answerTools } from "../../shared/answers.ts";

type Tools = Record<string, Tool> & { show: Tool };

export interface KitProps<RoleTools extends Tools> {
  data: ResultOf<App<RoleTools>, "show">;
  call: Calls<App<typeof answerTools>>;
  host: Host;
}

/** Maps each role, such as `submit`, to the function in `call` for the kit tool `name`. */
export function createRoleCalls<RoleTools extends Tools>(call: object, name: string): Calls<App<RoleTools>> {
  const get = (_: object, role: string): unknown =>
    Reflect.get(call, role === "show" ? name : `${name}_${role}`);

  // The tool names follow the rule of `nameTools`.
  return new Proxy({}, { get }) as Calls<App<RoleTools>>;
}
