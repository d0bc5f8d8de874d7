/** Talk: the face, its caption, and a way to type or speak. */

import { mdiFullscreen, mdiFullscreenExit, mdiMicrophone, mdiSend, mdiStop } from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import type { House } from "../hass";
import { shared } from "../styles";
import "../tasks";
import { Live, View, fieldsOf, icon, iconButton } from "../view";
import "./sphere";
import type { Mood } from "./sphere";
import { Voice } from "./voice";
import type { Face } from "./voice";

const ASLEEP: Face = { phase: "idle", heard: "", said: "" };
const REMEMBERED = "tars-room";
const MOODS: Record<string, Mood> = {
  listening: "listening",
  awaiting_follow_up: "listening",
  thinking: "thinking",
  automation: "thinking",
  speaking: "speaking",
};

function hintFor(room: string, phase: string): string {
  if (phase === "muted") return `${room} is muted. Turn off its Mute switch to talk to it.`;
  if (phase === "away") return `${room} is not connected. Check its power and network.`;
  return `Say the wake word in ${room}.`;
}

interface Reply {
  conversation_id: string;
  response: { speech: { plain?: { speech: string } } };
}

@customElement("tars-talk")
export class Talk extends View {
  static override styles = [
    shared,
    css`
      :host {
        display: flex;
        flex-direction: column;
        gap: 12px;
        height: 100%;
        min-height: 460px;
      }
      :host([brief]) {
        min-height: 0;
      }
      :host([brief]) .stage {
        min-height: 300px;
      }
      /* Particles of light need the dark, whatever the theme. */
      .stage {
        display: flex;
        flex: 1;
        flex-direction: column;
        min-height: 320px;
        padding: 8px;
        border-radius: var(--ha-card-border-radius, 12px);
        background: #070d16;
        color: #e8f1f8;
        color-scheme: dark;
        --accent: #28e1ff;
        --surface: #070d16;
        --primary-text-color: #e8f1f8;
      }
      .stage.filling {
        position: fixed;
        inset: 0;
        z-index: 10;
        border-radius: 0;
      }
      .stage > .row {
        justify-content: space-between;
      }
      tars-sphere {
        flex: 1;
        min-height: 140px;
      }
      .caption {
        min-height: 88px;
        max-height: 40%;
        padding: 8px;
        overflow-y: auto;
        text-align: center;
      }
      .heard {
        color: #a3b6c7;
      }
      .said {
        margin-top: 4px;
        font-size: 1.3rem;
        line-height: 1.35;
      }
      .filling .said {
        font-size: clamp(1.3rem, 3.2vw, 2.6rem);
      }
      form input {
        border-radius: 22px;
        padding: 0 16px;
      }
    `,
  ];

  /** On a card, the satellite to follow is set in its options. */
  @property({ type: Boolean }) brief = false;
  @property() entity = "";
  @state() private chosen = localStorage.getItem(REMEMBERED) ?? "";
  @state() private face = ASLEEP;
  @state() private voice?: Voice;
  @state() private fillsScreen = false;
  @query(".stage") private stage!: HTMLElement;

  private conversationId?: string;
  private following?: { house: House; room: string; stop: () => void };
  private readonly house: Live<House> = new Live(this, () =>
    this.hass.callWS<House>({ type: "tars/house" }),
  );

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.voice?.stop();
    this.following?.stop();
    this.following = undefined;
  }

  private get room() {
    const entity = this.brief ? this.entity : this.chosen;
    return this.house.value?.rooms.find((room) => room.entity_id === entity);
  }

  override render() {
    return this.house.render((house) => {
      const { heard, said, phase } = this.face;
      const isLost = this.brief && this.entity && !this.room;
      const hint = this.room ? hintFor(this.room.name, phase) : "Type, or press the microphone.";
      return html`
        <section
          class="stage ${this.fillsScreen ? "filling" : ""}"
          aria-label="Face"
          @fullscreenchange=${() => (this.fillsScreen = Boolean(document.fullscreenElement))}
        >
          <div class="row">
            ${this.brief || !house.rooms.length ? html`<span></span>` : this.renderRooms(house)}
            ${iconButton(
              this.fillsScreen ? mdiFullscreenExit : mdiFullscreen,
              this.fillsScreen ? "Leave full screen" : "Fill the screen",
              () => this.toggleScreen(),
            )}
          </div>
          <tars-sphere .mood=${MOODS[phase] ?? "asleep"}></tars-sphere>
          <div class="caption" aria-live="polite" tabindex="0">
            <p class="heard">${heard || (said || phase in MOODS ? "" : hint)}</p>
            <p class="said">${said}</p>
          </div>
        </section>
        ${isLost ? html`<p class="alert">${this.entity} is no TARS satellite. Edit this card.</p>` : nothing}
        ${this.brief ? nothing : html`<tars-tasks latest .hass=${this.hass}></tars-tasks>`}
        ${this.alert()} ${this.room ? nothing : this.renderInput()}
      `;
    });
  }

  private renderRooms(house: House) {
    return html`<select aria-label="Room to follow" @change=${this.choose}>
      <option value="">This browser</option>
      ${house.rooms.map(
        (room) =>
          html`<option value=${room.entity_id} ?selected=${room === this.room}>
            ${room.name}
          </option>`,
      )}
    </select>`;
  }

  private renderInput() {
    return html`<form class="row" @submit=${this.send}>
      <input
        class="grow"
        name="text"
        aria-label="Ask TARS"
        placeholder="Ask TARS"
        autocomplete="off"
        enterkeyhint="send"
      />
      <button class="round" aria-label="Send">${icon(mdiSend)}</button>
      <button
        type="button"
        class="round main"
        aria-label=${this.voice ? "Stop" : "Talk"}
        @click=${this.toggleVoice}
      >
        ${icon(this.voice ? mdiStop : mdiMicrophone)}
      </button>
    </form>`;
  }

  protected override updated(): void {
    super.updated();
    const [house, room] = [this.house.value, this.room?.id ?? ""];
    // The house is fetched anew when TARS or the connection comes back, and so is this.
    if (
      !house ||
      !this.isConnected ||
      (this.following?.house === house && this.following.room === room)
    )
      return;
    this.following?.stop();
    const subscribed = room
      ? this.hass.connection.subscribeMessage<Face>(
          (face) => (this.face = face),
          { type: "tars/follow", room },
          { resubscribe: false },
        )
      : undefined;
    const stop = () => void subscribed?.then((unsubscribe) => unsubscribe()).catch(() => undefined);
    this.following = { house, room, stop };
    if (subscribed) void this.attempt(() => subscribed);
  }

  private choose(event: Event): void {
    this.voice?.stop();
    this.chosen = (event.target as HTMLSelectElement).value;
    this.face = ASLEEP;
    localStorage.setItem(REMEMBERED, this.chosen);
  }

  private toggleScreen(): void {
    // An iPhone has no full screen, so there the stage only covers the page.
    this.fillsScreen = !this.fillsScreen;
    if (document.fullscreenElement) void document.exitFullscreen();
    else if (this.fillsScreen && document.fullscreenEnabled) void this.stage.requestFullscreen();
  }

  private async send(event: SubmitEvent): Promise<void> {
    const form = event.currentTarget as HTMLFormElement;
    const text = fieldsOf(event).text?.trim();
    if (!text) return;
    this.voice?.stop();
    this.face = { phase: "thinking", heard: text, said: "" };
    form.reset();
    const isSent = await this.attempt(async () => {
      const reply = await this.hass.callWS<Reply>({
        type: "conversation/process",
        agent_id: this.house.value?.agent,
        conversation_id: this.conversationId,
        language: "en",
        text,
      });
      this.conversationId = reply.conversation_id;
      this.face = { phase: "idle", heard: text, said: reply.response.speech.plain?.speech ?? "" };
    });
    if (!isSent) {
      this.face = ASLEEP;
      (form.elements.namedItem("text") as HTMLInputElement).value ||= text;
    }
  }

  private async toggleVoice(): Promise<void> {
    if (this.voice) return this.voice.stop();
    const voice = new Voice(
      this.hass,
      (face) => (this.face = face),
      () => ([this.voice, this.face] = [undefined, { ...this.face, phase: "idle" }]),
    );
    this.voice = voice;
    await this.attempt(() => voice.start());
  }
}
