/** Models: training a pair on the household's wakes, and choosing which is in use. */

import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { countdown } from "../format";
import { shared } from "../styles";
import { Every, Live, View } from "../view";
import { renderVersion } from "./version";
import type { Version } from "./version";

interface Learning {
  phrase: string;
  real: number;
  false: number;
  unsure: number;
  fewest_real: number;
  has_key: boolean;
  has_worker: boolean;
  job: { step: string | null; seconds: number } | null;
  failure: string;
  versions: Version[];
  satellites: { name: string; phrase: string; problem: string; is_current: boolean }[];
}

@customElement("tars-models")
export class Models extends View {
  static override styles = [
    shared,
    css`
      table {
        width: 100%;
        border-collapse: collapse;
      }
      th,
      td {
        padding: 6px 0 6px 12px;
        border-top: 1px solid var(--divider-color);
        font-weight: 400;
        text-align: right;
      }
      th:first-child {
        padding-left: 0;
        text-align: left;
      }
      .good {
        color: var(--good);
      }
      code {
        display: block;
        padding: 8px 12px;
        border-radius: 8px;
        background: var(--wash);
        overflow-wrap: anywhere;
        user-select: all;
      }
    `,
  ];

  @state() private key = "";
  private readonly learning: Live<Learning> = new Live(this, () =>
    this.hass.callWS<Learning>({ type: "tars/models" }),
  );
  readonly polling: Every = new Every(this, 2000, this.learning.refresh);

  override render() {
    return this.learning.render(
      (learning) =>
        html`<div class="stack">
          ${this.renderTraining(learning)} ${this.renderInUse(learning)}
          ${learning.versions.map((one) => renderVersion(this.hass, one, () => this.install(one.phrase, one.id)))}
          ${this.renderWorker(learning)}
        </div>`,
    );
  }

  private renderTraining(learning: Learning) {
    const { job, real, unsure, failure } = learning;
    const missing = learning.fewest_real - real;
    const needs = [
      missing > 0 && `It needs ${missing} more real wakes: keep using TARS.`,
      !learning.has_worker && "It needs a worker: see below.",
    ].filter(Boolean);
    return html`<section class="card" aria-label="Training">
      <div class="row">
        <h2 class="grow">Train “${learning.phrase}”</h2>
        ${
          job
            ? html`<button @click=${() => this.ask("cancel")}>Cancel</button>`
            : html`<button
                class="main"
                ?disabled=${needs.length > 0}
                @click=${() => this.ask("train")}
              >
                Train
              </button>`
        }
      </div>
      <p class="soft">
        Wakes to learn from: ${real} real and ${learning.false} false.
        ${unsure ? `Waiting under Review: ${unsure}.` : ""}
      </p>
      <p role="status">
        ${job ? `${job.step ?? "Waiting for the worker"}…` : needs.join(" ") || "Ready."}
      </p>
      ${job ? html`<p class="soft">${countdown(job.seconds)} so far. You can leave this page.</p>` : nothing}
      ${failure && !job ? html`<p class="alert">The last round failed. ${failure}. Press Train to try again.</p>` : nothing}
      ${this.alert()}
    </section>`;
  }

  private renderInUse({ satellites, versions }: Learning) {
    const own = versions.filter((one) => one.in_use);
    const stateOf = ({ phrase, problem, is_current }: Learning["satellites"][number]) => {
      if (problem) return `kept its old pair: ${problem}`;
      const pair = own.some((one) => one.phrase === phrase) ? "your own" : "the generic";
      return `${is_current ? "uses" : "is switching to"} ${pair} pair for “${phrase}”`;
    };
    return html`<section class="card" aria-label="In use">
      <h2>In use</h2>
      ${satellites.map((one) => html`<p class=${one.problem ? "bad" : ""}>${one.name} ${stateOf(one)}.</p>`)}
      ${satellites.length ? nothing : html`<p class="soft">No satellite is connected.</p>`}
      ${own.map(
        ({ phrase }) =>
          html`<div>
            <button @click=${() => this.install(phrase, null)}>
              Switch back to the generic “${phrase}”
            </button>
          </div>`,
      )}
    </section>`;
  }

  private renderWorker({ has_key, has_worker }: Learning) {
    const makeKey = async () => {
      if (has_key && !confirm("The worker's present key will stop working. Go on?")) return;
      this.key = await this.hass.callWS<string>({ type: "tars/models/key" });
      this.learning.refresh();
    };
    const advice = has_key
      ? "None is running. Start it with: tars-train worker"
      : "Training runs on a worker: the Pi, or any Linux computer at home.";
    return html`<section class="card" aria-label="Worker">
      <div class="row">
        <h2 class="grow">Worker</h2>
        <button @click=${() => this.attempt(makeKey)}>${has_key ? "New key" : "Pair one"}</button>
      </div>
      <p>${has_worker ? "It is running." : advice}</p>
      ${
        this.key && !has_worker
          ? html`<p>Run this there:</p>
              <code>tars-train worker --url ${location.origin}</code>
              <p>It asks for this key, which is shown only now and is good only for training:</p>
              <code>${this.key}</code>`
          : nothing
      }
    </section>`;
  }

  private install(phrase: string, version: string | null) {
    return this.ask("install", { phrase, version });
  }

  private async ask(command: string, fields = {}): Promise<void> {
    await this.attempt(() => this.hass.callWS({ type: `tars/models/${command}`, ...fields }));
    this.learning.refresh();
  }
}
