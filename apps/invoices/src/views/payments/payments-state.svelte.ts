import type { SavedFile } from "@oriel/core";
import { messageOf, type Proposal } from "@oriel/view";
import type { Call } from "../shared/tool-types.ts";

export type Section = "payable" | "excluded" | "runs" | "exports";

interface Outcome {
  report: string;
  run?: { id: string };
  files?: { id: string }[];
}

/** The state that the sections of the Payments tab share. */
export class PaymentsState {
  section = $state<Section>("payable");
  runId = $state<string>();
  proposal = $state.raw<Promise<Proposal<Outcome>>>();
  file = $state.raw<SavedFile>();
  error = $state<string>();
  infoMessage = $state<string>();
  isSaving = $state(false);
  /** Incremented by each change that is made in this tab. */
  changeCount = $state(0);

  readonly #call: Call;
  readonly #onchanged: (report: string) => void;

  constructor(call: Call, onchanged: (report: string) => void) {
    this.#call = call;
    this.#onchanged = onchanged;
  }

  showSection(section: Section, runId?: string): void {
    this.section = section;
    this.runId = runId;
    this.clearNotices();
  }

  clearNotices(): void {
    this.file = undefined;
    this.error = undefined;
    this.infoMessage = undefined;
  }

  propose(proposal: Promise<Proposal<Outcome>>): void {
    this.clearNotices();
    this.proposal = proposal;
  }

  finish({ report, run, files = [] }: Outcome): void {
    this.proposal = undefined;
    this.changeCount++;
    this.#onchanged(report);

    // A run's file is not downloaded automatically: after a download, cancelling the run blocks its invoices.
    if (run) this.showSection("runs", run.id);
    if (files.length === 1 && files[0]) void this.downloadFile(files[0].id);
    if (files.length > 1)
      this.infoMessage = `This export is in ${files.length} files. Download each from the list.`;
  }

  async downloadFile(id: string): Promise<void> {
    await this.saveFile(() => this.#call.download_file({ id }));
    this.changeCount++;
  }

  async saveFile(request: () => Promise<SavedFile>): Promise<void> {
    if (this.isSaving) return;

    this.clearNotices();
    this.isSaving = true;

    try {
      this.file = await request();
    } catch (error) {
      this.error = messageOf(error);
    } finally {
      this.isSaving = false;
    }
  }
}
