/** Setting an item, or editing one. */

import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { capital, fromWallTime, isAway, wallTime } from "../format";
import { act } from "../hass";
import type { House } from "../hass";
import { View, fieldsOf } from "../view";
import type { Item } from "./item";

const KINDS = ["reminder", "timer", "alarm", "message"];
const REPEATS = ["daily", "weekdays", "weekends", "weekly", "monthly", "yearly"];
const AS_IT_IS = "same";
const NEVER = "never";
const HOUR_MS = 3_600_000;

@customElement("tars-item-form")
export class ItemForm extends View {
  @property({ attribute: false }) item?: Item;
  @property({ attribute: false }) house?: House;
  @state() private chosenKind = "reminder";
  @state() private isSaving = false;
  private readonly nextHour = Math.ceil((Date.now() + HOUR_MS / 6) / HOUR_MS) * HOUR_MS;

  private get kind(): string {
    return this.item?.kind ?? this.chosenKind;
  }

  private get shownDue(): string {
    const isHeld = this.kind === "message" && !this.item?.due;
    return isHeld ? "" : wallTime(this.hass, new Date(this.item?.due ?? this.nextHour));
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector<HTMLElement>("input, select")?.focus();
  }

  override render() {
    const { item, kind } = this;
    const isNamed = kind === "timer" || kind === "alarm";
    return html`<form
      class="stack"
      aria-label=${item ? "Edit" : "New"}
      @submit=${this.save}
      @keydown=${this.onKey}
    >
      <div class="row wrap">
        ${
          item
            ? nothing
            : html`<label
                >Kind
                <select
                  @change=${(event: Event) => (this.chosenKind = (event.target as HTMLSelectElement).value)}
                >
                  ${KINDS.map((one) => html`<option value=${one}>${capital(one)}</option>`)}
                </select>
              </label>`
        }
        ${
          kind === "command"
            ? nothing
            : html`<label style="flex: 3 1 220px"
                >${isNamed ? "Name, if any" : "What to say"}
                <input
                  name="text"
                  maxlength="1000"
                  autocomplete="off"
                  ?required=${!isNamed}
                  value=${item?.text ?? ""}
                />
              </label>`
        }
      </div>
      <div class="row wrap">${kind === "timer" ? this.renderLength() : this.renderTime()}</div>
      ${item ? nothing : html`<div class="row wrap">${this.renderWhom(isNamed)}</div>`}
      ${this.alert()}
      <div class="row">
        <button class="main" ?disabled=${this.isSaving}>${item ? "Save" : "Set"}</button>
        <button type="button" @click=${this.close}>Close</button>
      </div>
    </form>`;
  }

  private renderLength() {
    return html`<label
      >${this.item ? "Minutes from now, to change it" : "Minutes"}
      <input
        name="minutes"
        type="number"
        inputmode="decimal"
        min="0.01"
        step="any"
        ?required=${!this.item}
      />
    </label>`;
  }

  private renderTime() {
    const mayWait = this.kind === "message" && !this.item?.due;
    return html`<label style="flex: 2 1 220px"
        >${mayWait ? "When; if empty, when they are next heard" : "When"}
        <input name="due" type="datetime-local" ?required=${!mayWait} .value=${this.shownDue} />
      </label>
      <label
        >${isAway(this.hass) ? "Repeat, by the house's days" : "Repeat"}
        <select name="repeat">
          ${this.item?.repeat ? html`<option value=${AS_IT_IS} selected>As it does now</option>` : nothing}
          <option value=${NEVER}>Never</option>
          ${REPEATS.map((one) => html`<option value=${one}>${capital(one)}</option>`)}
        </select>
      </label>`;
  }

  private renderWhom(isNamed: boolean) {
    const options = (all: { name: string; entity_id: string }[] = []) =>
      all.map((one) => html`<option value=${one.entity_id}>${one.name}</option>`);
    return html`${
        isNamed
          ? nothing
          : html`<label
              >For
              <select name="person" ?required=${this.kind === "message"}>
                <option value="">${this.kind === "message" ? "Choose" : "Everyone"}</option>
                ${options(this.house?.people)}
              </select>
            </label>`
      }
      <label
        >Where
        <select name="entity_id">
          <option value="">Every room</option>
          ${options(this.house?.rooms)}
        </select>
      </label>`;
  }

  private async save(event: SubmitEvent): Promise<void> {
    const { text, minutes, due, repeat, person, entity_id } = fieldsOf(event);
    if (due === "" && repeat !== NEVER) {
      this.problem = "A repeat needs a first time. Fill in When.";
      return;
    }
    const isTimeAsItWas =
      this.item && due === this.shownDue && repeat === (this.item.repeat ? AS_IT_IS : NEVER);
    const time = due && !isTimeAsItWas ? fromWallTime(this.hass, due).toISOString() : undefined;
    const data = {
      ...(this.item ? { id: this.item.id } : { kind: this.kind }),
      text,
      due: time,
      repeat: time && repeat !== AS_IT_IS ? repeat : undefined,
      delay: minutes ? Math.max(1, Math.round(Number(minutes) * 60)) : undefined,
      person: person || undefined,
      entity_id: entity_id || undefined,
    };
    this.isSaving = true;
    if (
      await this.attempt(() => act(this.hass, this.item ? "edit_reminder" : "add_reminder", data))
    )
      this.close();
    this.isSaving = false;
  }

  private onKey(event: KeyboardEvent): void {
    if (event.key === "Escape") this.close();
  }

  private close(): void {
    this.dispatchEvent(new Event("closed"));
  }
}
