/** Background tasks, each with its steps and its report. */

import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { when } from "./format";
import { shared } from "./styles";
import { Live, View } from "./view";

interface Task {
  id: string;
  goal: string;
  started: string;
  status: keyof typeof STATUSES;
  steps: string[];
  report: string;
}

const STATUSES = {
  running: "Running",
  done: "Done",
  failed: "Not all done",
  cancelled: "Cancelled",
  cut_off: "Cut off by a restart",
};

@customElement("tars-tasks")
export class Tasks extends View {
  static override styles = [
    shared,
    css`
      :host {
        display: contents;
      }
      .row {
        align-items: start;
      }
      ol {
        margin: 8px 0 0;
      }
    `,
  ];

  /** Whether to show only what is running, or has ended while this was on show. */
  @property({ type: Boolean }) latest = false;
  private watched?: string;
  private readonly tasks: Live<Task[]> = new Live(
    this,
    () => this.hass.callWS<Task[]>({ type: "tars/tasks" }),
    "tasks",
  );

  override render() {
    let tasks = this.tasks.value ?? [];
    if (this.latest) {
      this.watched = tasks.find(({ status }) => status === "running")?.id ?? this.watched;
      tasks = tasks.filter(({ id }) => id === this.watched);
    }
    if (!tasks.length) return nothing;
    return html`<section class="card" aria-label="Tasks">
      ${this.latest ? nothing : html`<h2>Tasks</h2>`} ${this.alert()}
      <ul class="list">
        ${repeat(
          tasks,
          ({ id }) => id,
          (task) => this.renderTask(task),
        )}
      </ul>
    </section>`;
  }

  private renderTask({ id, goal, started, status, steps, report }: Task) {
    const isRunning = status === "running";
    const cancel = () =>
      this.attempt(() => this.hass.callWS({ type: "tars/tasks/cancel", task: id }));
    return html`<li class="row">
      <details class="grow">
        <summary>
          <p>${goal}</p>
          <p class="soft">${STATUSES[status]} · ${when(this.hass, started)} · Show steps</p>
          <p aria-live="polite">${isRunning ? steps.at(-1) : report}</p>
        </summary>
        <ol class="soft">
          ${steps.map((step) => html`<li>${step}</li>`)}
        </ol>
      </details>
      ${isRunning ? html`<button class="bad" aria-label="Stop: ${goal}" @click=${cancel}>Stop</button>` : nothing}
    </li>`;
  }
}
