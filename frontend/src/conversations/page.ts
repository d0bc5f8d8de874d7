/** Conversations: the journal, searched and filtered. */

import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { House } from "../hass";
import { shared } from "../styles";
import "../tasks";
import { Live, View, fieldsOf } from "../view";
import { chartStyles, renderChart } from "./chart";
import type { Day } from "./chart";
import { ENDINGS, renderDetails, renderSummary, turnStyles } from "./turn";
import type { Turn } from "./turn";

interface Page {
  turns: Turn[];
  has_more: boolean;
}

@customElement("tars-conversations")
export class Conversations extends View {
  static override styles = [shared, chartStyles, turnStyles];

  @state() private filters: Record<string, string> = {};
  @state() private opened = new Set<number>();
  private pages = 1;
  private readonly turns: Live<Page> = new Live(this, () => this.fetch(), "turns");
  private readonly house: Live<House> = new Live(this, () =>
    this.hass.callWS<House>({ type: "tars/house" }),
  );
  private readonly speed: Live<Day[]> = new Live(
    this,
    () => this.hass.callWS<Day[]>({ type: "tars/speed" }),
    "turns",
  );

  private async fetch(): Promise<Page> {
    const found: Page = { turns: [], has_more: true };
    for (let count = 0; count < this.pages && found.has_more; count++) {
      const before = found.turns.at(-1)?.id;
      const page = await this.hass.callWS<Page>({ type: "tars/turns", ...this.filters, before });
      found.turns.push(...page.turns);
      found.has_more = page.has_more;
    }
    return found;
  }

  override render() {
    return html`<div class="stack">
      <tars-tasks .hass=${this.hass}></tars-tasks>
      <section class="card">
        <h2>Time to first sound</h2>
        ${this.speed.render((days) => renderChart(this.hass, days))}
      </section>
      <section class="card">
        <h2>${this.hass.user.is_admin ? "Conversations" : "Your conversations"}</h2>
        ${this.renderFilters()} ${this.alert()}
        ${this.turns.render((page) => this.renderTurns(page))}
      </section>
    </div>`;
  }

  private renderFilters() {
    const { rooms = [], people = [] } = this.house.value ?? {};
    const choice = (name: string, label: string, any: string, options: string[][]) =>
      html`<select class="grow" name=${name} aria-label=${label}>
        <option value="">${any}</option>
        ${options.map(([value, text]) => html`<option value=${value ?? ""}>${text ?? value}</option>`)}
      </select>`;
    return html`<form class="row wrap" role="search" @input=${this.filter} @submit=${this.filter}>
      <input
        type="search"
        name="search"
        maxlength="200"
        aria-label="Search"
        placeholder="Search"
        style="flex: 2 1 280px"
      />
      <div class="row" style="flex: 3 1 300px">
        ${choice("room", "Room", "Room", [...rooms.map(({ name }) => [name]), ["Browser"]])}
        ${
          this.hass.user.is_admin
            ? choice(
                "person",
                "Person",
                "Person",
                people.map(({ id, name }) => [id, name]),
              )
            : nothing
        }
        ${choice("ending", "Result", "Result", Object.entries(ENDINGS))}
      </div>
    </form>`;
  }

  private renderTurns({ turns, has_more }: Page) {
    const isFiltered = Object.keys(this.filters).length > 0;
    if (!turns.length) {
      return html`<p class="empty">
        ${isFiltered ? "Nothing fits. Try fewer words or filters." : "Nothing yet. Ask TARS something on the Talk page."}
      </p>`;
    }
    return html`<ul class="list">
        ${repeat(
          turns,
          (turn) => turn.id,
          (turn) => this.renderTurn(turn),
        )}
      </ul>
      <div class="row wrap">
        ${has_more ? html`<button @click=${this.showOlder}>Show older</button>` : nothing}
        ${isFiltered ? nothing : html`<button class="bad" @click=${this.deleteAll}>Delete all</button>`}
      </div>`;
  }

  private renderTurn(turn: Turn) {
    return html`<li>
      <details @toggle=${() => (this.opened = new Set(this.opened).add(turn.id))}>
        ${renderSummary(this.hass, turn)}
        ${
          this.opened.has(turn.id)
            ? html`<div class="stack details">
                ${renderDetails(this.hass, turn)}
                <div>
                  <button class="bad" @click=${() => this.delete([turn.id])}>
                    Delete this turn
                  </button>
                </div>
              </div>`
            : nothing
        }
      </details>
    </li>`;
  }

  private filter(event: Event): void {
    this.filters = Object.fromEntries(
      Object.entries(fieldsOf(event)).filter(([, value]) => value.trim()),
    );
    this.pages = 1;
    this.turns.refresh();
  }

  private showOlder(): void {
    this.pages++;
    this.turns.refresh();
  }

  private async deleteAll(): Promise<void> {
    const whose = this.hass.user.is_admin ? "everyone's" : "all your";
    if (confirm(`Delete ${whose} conversations for good?`)) await this.delete("all");
  }

  private delete(turns: number[] | "all") {
    return this.attempt(() => this.hass.callWS({ type: "tars/turns/delete", turns }));
  }
}
