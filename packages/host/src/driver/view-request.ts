import type { Request } from "playwright-core";

/** Whether a view made `request`. A view is two frames deep: the page holds the sandbox proxy, which holds the view. */
export function isViewRequest(request: Request): boolean {
  return Boolean(request.frame().parentFrame()?.parentFrame());
}
