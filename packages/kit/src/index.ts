export { approval } from "./approval/approval.ts";
export { chart } from "./chart/chart.ts";
export { choice } from "./choice/choice.ts";
export { form } from "./form/form.ts";
export { table } from "./table/table.ts";
export { upload } from "./upload/upload.ts";
