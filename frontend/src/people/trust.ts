/** Who may unlock, open or disarm what. */

import { html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { act, nameOf } from "../hass";
import type { House } from "../hass";
import { View, fieldsOf } from "../view";

export interface Grant {
  person: string;
  entity_id?: string;
  plugin?: string;
  phone: string | null;
  phone_tap: boolean;
}

const PLUGIN = "plugin:";
const WAYS_IN = /^(lock|cover|alarm_control_panel)\./;
const OTHERS = /^(switch|button|input_button|input_boolean|script|scene|valve)\./;

@customElement("tars-trust")
export class Trust extends View {
  @property({ attribute: false }) grants: Grant[] = [];
  @property({ attribute: false }) people: House["people"] = [];
  @property({ attribute: false }) plugins: Record<string, string> = {};

  override render() {
    return html`<section class="card">
      <h2>Trust</h2>
      ${
        this.grants.length
          ? html`<ul class="list">
              ${this.grants.map((grant) => this.renderGrant(grant))}
            </ul>`
          : html`<p class="soft">
              Nobody can have TARS unlock, open or disarm anything. Grant that below.
            </p>`
      }
      ${this.renderForm()}
    </section>`;
  }

  private renderGrant({ person, entity_id, plugin, phone_tap }: Grant) {
    const name = plugin ? (this.plugins[plugin] ?? plugin) : nameOf(this.hass, entity_id ?? "");
    const what = `${nameOf(this.hass, person)}: ${name}`;
    const withdraw = () =>
      this.attempt(() => act(this.hass, "revoke_trust", { person, entity_id, plugin }));
    return html`<li class="row">
      <div class="grow">
        <p>${what}</p>
        <p class="soft">
          ${phone_tap || plugin ? "By voice, with a tap on their phone" : "By voice alone"}
        </p>
      </div>
      <button class="bad" aria-label="Withdraw ${what}" @click=${withdraw}>Withdraw</button>
    </li>`;
  }

  private renderForm() {
    const { hass } = this;
    const entities = (kinds: RegExp) =>
      Object.keys(hass.states)
        .filter((id) => kinds.test(id))
        .map((id) => html`<option value=${id}>${nameOf(hass, id)}</option>`);
    const phones = Object.values(hass.devices).filter((one) =>
      one.identifiers.some(([from]) => from === "mobile_app"),
    );
    return html`<form class="stack" aria-label="Grant trust" @submit=${this.grant}>
      <div class="row wrap">
        <label
          >Person
          <select name="person" required>
            <option value="">Choose</option>
            ${this.people.map((one) => html`<option value=${one.entity_id}>${one.name}</option>`)}
          </select>
        </label>
        <label
          >May work
          <select name="entity_id" required>
            <option value="">Choose</option>
            <optgroup label="Locks, doors and alarms">${entities(WAYS_IN)}</optgroup>
            <optgroup label="Others">${entities(OTHERS)}</optgroup>
            <optgroup label="Plugins">
              ${Object.entries(this.plugins).map(([id, name]) => html`<option value=${PLUGIN + id}>${name}</option>`)}
            </optgroup>
          </select>
        </label>
        <label
          >Their phone
          <select name="phone">
            <option value="">Their Telegram chat</option>
            ${phones.map((one) => html`<option value=${one.id}>${one.name_by_user ?? one.name}</option>`)}
          </select>
        </label>
      </div>
      <label class="row">
        <input type="checkbox" name="tap" checked />
        Ask for a tap on their phone too, since a recording can pass for a voice
      </label>
      ${this.problem ? this.alert() : nothing}
      <div><button class="main">Grant</button></div>
    </form>`;
  }

  private async grant(event: SubmitEvent): Promise<void> {
    const form = event.currentTarget as HTMLFormElement;
    const { person, entity_id = "", phone, tap } = fieldsOf(event);
    const subject = entity_id.startsWith(PLUGIN)
      ? { plugin: entity_id.slice(PLUGIN.length) }
      : { entity_id };
    const data = { person, ...subject, phone: phone || undefined, phone_tap: Boolean(tap) };
    if (await this.attempt(() => act(this.hass, "grant_trust", data))) form.reset();
  }
}
