/** Dashboard cards, made of the panel's own parts. */

import { LitElement, css, html } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Hass } from "./hass";
import "./reminders/page";
import "./talk/page";

/** In a sections dashboard a card can be given any height, and has to keep inside it. */
const contained = css`
  :host {
    display: block;
    height: 100%;
    overflow-y: auto;
  }
`;

@customElement("tars-reminders-card")
export class RemindersCard extends LitElement {
  static override styles = contained;

  @property({ attribute: false }) hass?: Hass;

  setConfig(): void {
    // It has no options.
  }

  getCardSize(): number {
    return 4;
  }

  getGridOptions() {
    return { columns: 12, rows: "auto", min_columns: 9, min_rows: 3 };
  }

  override render() {
    return html`<tars-reminders brief .hass=${this.hass}></tars-reminders>`;
  }
}

@customElement("tars-face-card")
export class FaceCard extends LitElement {
  static override styles = contained;

  @property({ attribute: false }) hass?: Hass;
  @state() private entity = "";

  static getConfigForm() {
    const selector = { entity: { domain: "assist_satellite", integration: "tars" } };
    return { schema: [{ name: "entity", selector }] };
  }

  setConfig(config: { entity?: string }): void {
    this.entity = config.entity ?? "";
  }

  getCardSize(): number {
    return 7;
  }

  getGridOptions() {
    return { columns: 12, rows: 7, min_columns: 6, min_rows: 6 };
  }

  override render() {
    return html`<tars-talk brief .entity=${this.entity} .hass=${this.hass}></tars-talk>`;
  }
}

const offered = ((window as { customCards?: object[] }).customCards ??= []);
offered.push(
  { type: "tars-reminders-card", name: "TARS reminders", description: "Timers, and what is due." },
  { type: "tars-face-card", name: "TARS face", description: "Follow a room, or talk to TARS." },
);
