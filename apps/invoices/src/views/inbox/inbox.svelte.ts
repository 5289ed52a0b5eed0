import { messageOf, PagedRows, type Host } from "@oriel/view";
import { SvelteMap } from "svelte/reactivity";
import type { InboxList } from "../../domain/status.ts";
import type { InboxRow, InvoiceAction, SelectedInvoice } from "../../presenters/view-data.ts";
import type { Call, ImportOutcome, Overview } from "../shared/tool-types.ts";
import { ActionFlow, type ActionResult } from "./action-flow.svelte.ts";
import { restoreFocus } from "../shared/keyboard.ts";
import { getInitialTab, formatImportOutcome, isList, type InitialData, type Tab } from "./tabs.ts";

const ROWS_PER_CALL = 50;

/** Each `tellModel` call replaces the previous one, so the last few reports are sent together. */
const MAX_REPORTS = 3;

/** The actions after which the open invoice is closed. */
const CLOSING_ACTIONS: InvoiceAction[] = ["approve", "reject", "void"];

interface Scope {
  batchId: string | null;
  search: string;
  everyMatch: boolean;
}

/** The state of the view. The tool result that opened it only sets the initial tab and scope. */
export class Inbox {
  readonly selected = new SvelteMap<string, SelectedInvoice>();
  readonly actions: ActionFlow;
  readonly dueBy: string | null;

  tab: Tab;
  scope: Scope;
  /** Replaced when the list or scope changes. Tabs that are not lists need it for the counts. */
  rows: PagedRows<InboxRow>;
  /** Undefined until the first page has loaded. */
  overview = $state.raw<Overview>();
  /** The latest import with files that failed. */
  fileErrors = $state.raw<{ batchId: string; count: number }>();
  openId = $state<string>();
  /** Incremented whenever the displayed data may be stale. */
  version = $state(0);
  /** The success message of the last action. */
  outcome = $state<string>();
  error = $state<string>();
  /** Whether the selection was made with the "All" checkbox. */
  isAllSelected = $state(false);

  readonly #call: Call;
  readonly #host: Host;
  #reports: string[] = [];
  #opener: Element | null = null;

  constructor(data: InitialData, call: Call, host: Host) {
    const listing = "tab" in data ? undefined : data;

    this.#call = call;
    this.#host = host;
    this.actions = new ActionFlow(call, {
      onfinish: (result) => this.#handleAction(result),
      oncancel: () => this.refresh(),
      // The selection holds stale revisions, which can never be confirmed.
      onconflict: () => this.clearSelection(),
    });
    this.dueBy = "tab" in data ? data.dueBy : null;
    this.tab = $state(getInitialTab(data));
    this.scope = $state.raw({
      // Filtering by a batch without invoices would leave every list empty.
      batchId: "imported" in data && data.matching === 0 ? null : (listing?.batchId ?? null),
      search: listing?.search ?? "",
      everyMatch: false,
    });
    this.rows = $state.raw(this.#createRows());

    if ("imported" in data) this.#showImportOutcome(data);
  }

  showTab(tab: Tab): void {
    this.tab = tab;
    this.openId = undefined;
    this.outcome = undefined;
    this.#reload();
  }

  updateScope(change: Partial<Scope>): void {
    this.scope = { ...this.scope, everyMatch: false, ...change };
    this.outcome = undefined;
    if (!isList(this.tab)) this.tab = "pending";
    this.#reload();
  }

  refresh(): void {
    this.error = undefined;
    this.version++;
    this.rows.refresh();
  }

  /** Picks up other users' changes, unless that would disturb a selection or an open invoice. */
  refreshIfIdle(): void {
    const isBusy = this.actions.step || this.openId || this.selected.size > 0 || this.rows.loading;
    if (!isBusy && isList(this.tab)) this.refresh();
  }

  /** Sends `report` to the model and reloads the data. */
  handleChange(report: string): void {
    this.#sendReport(report);
    this.refresh();
  }

  /** Clears the scope, since the imported invoices may relate to earlier ones. */
  handleImport({ result, report }: ImportOutcome): void {
    if (isList(this.tab) || this.tab === "payments") this.tab = getInitialTab(result);
    this.scope = { batchId: null, search: "", everyMatch: false };

    this.#sendReport(report);
    this.#reload();
    this.#showImportOutcome(result);
  }

  toggleSelection({ id, revision, blocked }: SelectedInvoice): void {
    this.isAllSelected = false;
    if (!this.selected.delete(id)) this.selected.set(id, { id, revision, blocked });
  }

  /** Selects all proposed edits or, in other lists, all clean invoices, across pages. */
  async selectAll(): Promise<void> {
    const { rows, scope } = this;
    this.isAllSelected = true;

    try {
      const { choices } = await (this.tab === "proposed"
        ? this.#call.proposed_invoices(scope)
        : this.#call.clean_invoices(scope));
      if (!this.isAllSelected || rows !== this.rows) return;

      this.selected.clear();
      for (const invoice of choices) this.selected.set(invoice.id, invoice);
    } catch (error) {
      this.isAllSelected = false;
      this.error = messageOf(error);
    }
  }

  clearSelection(): void {
    this.isAllSelected = false;
    this.selected.clear();
  }

  openInvoice(id: string): void {
    if (!document.activeElement?.closest("#invoice")) this.#opener = document.activeElement;
    this.openId = id;
  }

  /** `focusNextRow` is for an invoice that is about to leave the list. */
  closeInvoice(focusNextRow = false): void {
    const nextRow = this.#opener?.closest("li")?.nextElementSibling?.querySelector("button");

    this.openId = undefined;
    void restoreFocus(focusNextRow ? nextRow : this.#opener);
  }

  #handleAction({ action, invoices, done, report }: ActionResult): void {
    const includesOpen = invoices.some(({ id }) => id === this.openId);

    for (const { id } of invoices) this.selected.delete(id);
    this.isAllSelected = false;
    this.outcome = done;
    this.handleChange(report);

    // The button that started the action may be gone after the reload, so the focus does not return to it.
    if (includesOpen && CLOSING_ACTIONS.includes(action)) this.closeInvoice(true);
    else void restoreFocus();
  }

  #sendReport(report: string): void {
    this.#reports = [...this.#reports, report].slice(-MAX_REPORTS);
    this.#host.tellModel(this.#reports.join("\n\n"));
  }

  #showImportOutcome(result: ImportOutcome["result"]): void {
    this.outcome = formatImportOutcome(result, this.#host.format);
    if (result.problemCount > 0) this.fileErrors = { batchId: result.batchId, count: result.problemCount };
  }

  #reload(): void {
    this.clearSelection();
    this.error = undefined;
    this.version++;
    this.rows.dispose();
    this.rows = this.#createRows();
  }

  #createRows(): PagedRows<InboxRow> {
    const list: InboxList = isList(this.tab) ? this.tab : "pending";
    const query = { ...this.scope, list };

    return new PagedRows(async (range, signal) => {
      const page = await this.#call.invoice_rows({ ...query, ...range }, { signal });
      if (!signal.aborted) this.overview = page.overview;

      return page;
    }, ROWS_PER_CALL);
  }
}
