import * as z from "zod";
import { isCurrency } from "../currency.ts";
import { canAssignApprovers } from "./step-assignment.ts";

const MAX_STEPS = 10;
const MAX_APPROVERS = 20;

const nameSchema = z.string().trim().min(1).max(100);

const Threshold = z
  .union([z.string(), z.number().transform(String)])
  .pipe(z.string().regex(/^\d+(\.\d+)?$/, 'Write an amount as "5000" or "5000.50"'));

const Thresholds = z
  .record(z.string(), Threshold)
  .refine((from) => Object.keys(from).every(isCurrency), "Use codes such as EUR");

const PolicyStep = z.strictObject({
  name: nameSchema,
  approvers: z
    .array(nameSchema)
    .min(1)
    .max(MAX_APPROVERS)
    .refine((users) => new Set(users).size === users.length, "An approver is listed twice"),
  needs: z.enum(["any", "all"]).default("any"),
  from: Thresholds.default({}),
});

export const Policy = z.strictObject({
  buyer: z
    .strictObject({ names: z.array(nameSchema).min(1), taxIds: z.array(nameSchema).default([]) })
    .optional(),
  members: z.array(nameSchema).default([]),
  passkey: z
    .strictObject({
      approveFrom: Thresholds.optional(),
      trust: z.boolean().default(false),
      release: z.boolean().optional(),
    })
    .prefault({}),
  steps: z
    .array(PolicyStep)
    .max(MAX_STEPS)
    .refine(
      (steps) => steps.some(({ from }) => Object.keys(from).length === 0),
      'One step must have no "from", or small invoices would have no approver',
    )
    .refine(
      (steps) =>
        canAssignApprovers(
          steps.map((step) => ({ ...step, approvals: [] })),
          [],
        ),
      "Nobody may fill two steps, and there are too few approvers for that",
    )
    .optional(),
});

export type Policy = z.infer<typeof Policy>;
