/** People: the voices that TARS has heard, their chats, and whom it trusts. */

import { mdiCheckDecagramOutline, mdiDeleteOutline, mdiPlay } from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { hush, play } from "../clip";
import { when } from "../format";
import { act } from "../hass";
import type { House } from "../hass";
import { shared } from "../styles";
import { Live, View, fieldsOf, iconButton } from "../view";
import "./chats";
import "./trust";
import type { Grant } from "./trust";

interface Sample {
  id: string;
  heard: string;
  room: string;
  words: string | null;
  confirmed: boolean;
}

interface Voice {
  voice: string;
  name: string | null;
  can_be_trusted: boolean;
  samples: Sample[];
}

interface Heard {
  voices: Voice[];
  trust: Grant[];
  plugins: Record<string, string>;
}

const SHOWN = 3;

function titleOf({ name, voice }: Voice): string {
  return name ?? `Unnamed voice ${voice.slice(-4).toUpperCase()}`;
}

@customElement("tars-people")
export class People extends View {
  static override styles = [
    shared,
    css`
      .list > li {
        padding: 4px 0;
      }
      summary {
        padding: 12px 0;
        color: var(--accent);
      }
      form.row {
        align-items: end;
      }
    `,
  ];

  private readonly house: Live<House> = new Live(this, () =>
    this.hass.callWS<House>({ type: "tars/house" }),
  );
  private readonly heard: Live<Heard> = new Live(
    this,
    () => act<Heard>(this.hass, "list_voices"),
    "people",
  );

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    hush();
  }

  override render() {
    return this.heard.render(
      ({ voices, trust, plugins }) =>
        html`<div class="stack">
          ${this.problem ? html`<div style="position: sticky; top: 0">${this.alert()}</div>` : nothing}
          ${
            voices.length
              ? repeat(
                  voices,
                  ({ voice }) => voice,
                  (voice) => this.renderVoice(voice, voices),
                )
              : html`<section class="card">
                  <h2>Voices</h2>
                  <p class="empty">
                    No voice has been heard yet. Have everyone ask a satellite a few things, then
                    name them here.
                  </p>
                </section>`
          }
          <tars-chats .hass=${this.hass}></tars-chats>
          <tars-trust
            .hass=${this.hass}
            .grants=${trust}
            .plugins=${plugins}
            .people=${this.house.value?.people ?? []}
          ></tars-trust>
        </div>`,
    );
  }

  private renderVoice(voice: Voice, all: Voice[]) {
    const { samples } = voice;
    const confirmed = samples.filter((one) => one.confirmed).length;
    const list = (some: Sample[]) =>
      html`<ul class="list">
        ${repeat(
          some,
          ({ id }) => id,
          (one) => this.renderSample(voice, one),
        )}
      </ul>`;
    const standing = !voice.name
      ? "Listen, then say whose it is."
      : voice.can_be_trusted
        ? "It can be trusted with a door."
        : "Tick three samples that are really theirs before trusting it with a door.";
    const forget = () =>
      confirm(`Forget ${titleOf(voice)}, with every sample and wake clip?`) &&
      this.change("forget_voice", voice);
    return html`<section class="card" aria-label=${titleOf(voice)}>
      <div>
        <h2>${titleOf(voice)}</h2>
        <p class="soft">Samples: ${samples.length}, of which ${confirmed} confirmed. ${standing}</p>
      </div>
      <div>
        ${list(samples.slice(0, SHOWN))}
        ${
          samples.length > SHOWN
            ? html`<details>
                <summary>${samples.length - SHOWN} more</summary>
                ${list(samples.slice(SHOWN))}
              </details>`
            : nothing
        }
      </div>
      <form
        class="row wrap"
        @submit=${(event: Event) => this.file(voice, fieldsOf(event).whose ?? "")}
      >
        <label style="flex-basis: 140px"
          >${voice.name ? "It is really" : "This is"}
          <select name="whose" required>
            <option value="">Choose</option>
            <optgroup label="A person">
              ${this.house.value?.people
                .filter((one) => one.entity_id !== voice.voice)
                .map((one) => html`<option value=${one.entity_id}>${one.name}</option>`)}
            </optgroup>
            <optgroup label="The same as, to merge them">
              ${all
                .filter((one) => one !== voice && !one.name)
                .map((one) => html`<option value=${one.voice}>${titleOf(one)}</option>`)}
            </optgroup>
          </select>
        </label>
        <button class=${voice.name ? "" : "main"}>Save</button>
        <button type="button" class="bad" @click=${forget}>Forget</button>
      </form>
    </section>`;
  }

  private renderSample(voice: Voice, sample: Sample) {
    const words = sample.words ?? "(The words are no longer kept)";
    const change = (action: string) => () => this.change(action, voice, { samples: [sample.id] });
    return html`<li class="row">
      ${iconButton(mdiPlay, `Play: ${words}`, () => this.attempt(() => this.play(sample)))}
      <div class="grow">
        <p>${words}</p>
        <p class="soft">
          ${sample.room} · ${when(this.hass, sample.heard)}${sample.confirmed ? " · Confirmed" : ""}
        </p>
      </div>
      ${
        voice.name && !sample.confirmed
          ? iconButton(mdiCheckDecagramOutline, `Confirm: ${words}`, change("confirm_voice"))
          : nothing
      }
      ${iconButton(mdiDeleteOutline, `Forget: ${words}`, change("forget_voice"))}
    </li>`;
  }

  private play({ id }: Sample): Promise<void> {
    const ifGone = "That sound was deleted with its conversation. Try a newer sample.";
    return play(this.hass, `clip/${id}`, ifGone);
  }

  private file(voice: Voice, whose: string) {
    return whose.startsWith("person.")
      ? this.change("name_voice", voice, { person: whose })
      : this.change("merge_voices", voice, { into: whose });
  }

  private change(action: string, { voice }: Voice, data = {}) {
    return this.attempt(() => act(this.hass, action, { voice, ...data }));
  }
}
