export const STATUSES = ["pending", "approved", "rejected", "void"] as const;
export type Status = (typeof STATUSES)[number];
export type PaymentStatus = "in_run" | "paid";

/** The inbox lists: awaiting the user's approval, each status, on hold, and with a proposed edit. */
export const INBOX_LISTS = ["mine", ...STATUSES, "held", "proposed"] as const;
export type InboxList = (typeof INBOX_LISTS)[number];
