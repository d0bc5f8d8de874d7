/** What every page has in common: data that keeps itself current, and its states in words. */

import { LitElement, html, nothing, svg } from "lit";
import type { PropertyValues, ReactiveController, TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { messageOf } from "./hass";
import type { Hass } from "./hass";
import { shared } from "./styles";

type Topic = "turns" | "reminders" | "people" | "notes" | "tasks" | "status";

const SUBSCRIBE = { type: "tars/subscribe" };
const RETRY_MS = 2000;

export abstract class View extends LitElement {
  static override styles = [shared];

  @property({ attribute: false }) hass!: Hass;
  @state() protected problem = "";
  /** Whether it shows entities, and so has to be drawn on every change of state. */
  protected followsStates = false;

  protected override shouldUpdate(changed: PropertyValues): boolean {
    const before = changed.get("hass") as Hass | undefined;
    const isOnlyStates = before && changed.size === 1 && before.locale === this.hass.locale;
    return Boolean(this.hass) && (this.followsStates || this.isAsked || !isOnlyStates);
  }

  private isAsked = false;

  /** Draw again, even if that coincides with a change of state that does not matter. */
  redraw(): void {
    this.isAsked = true;
    this.requestUpdate();
  }

  protected override updated(): void {
    this.isAsked = false;
  }

  /** Do something, and show why if it fails. */
  protected async attempt(work: () => Promise<unknown>): Promise<boolean> {
    this.problem = "";
    try {
      await work();
      return true;
    } catch (error) {
      this.problem = messageOf(error);
      return false;
    }
  }

  protected alert() {
    return this.problem ? html`<p class="alert" role="alert">${this.problem}</p>` : nothing;
  }
}

/** Fetched when its view appears, when its topic changes, and when the connection returns. */
export class Live<T> implements ReactiveController {
  value?: T;
  private error = "";
  private stop?: () => void;
  private running = false;
  private again = false;

  constructor(
    private readonly host: View,
    private readonly fetch: () => Promise<T>,
    private readonly topic?: Topic,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.host.redraw();
  }

  hostUpdate(): void {
    if (this.stop || !this.host.isConnected) return;
    const { connection } = this.host.hass;
    let subscribed: Promise<() => Promise<void>> | undefined;
    let retry: number | undefined;
    const onTopic = (topic: string) => {
      if (topic === this.topic || topic === "loaded") this.refresh();
    };
    // After a restart the connection is back before TARS's commands are.
    const subscribe = () => {
      window.clearTimeout(retry);
      const own = connection.subscribeMessage(onTopic, SUBSCRIBE, { resubscribe: false });
      subscribed = own;
      own.catch(() => {
        if (subscribed === own) retry = window.setTimeout(subscribe, RETRY_MS);
      });
      this.refresh();
    };
    const forget = () => (subscribed = undefined);
    connection.addEventListener("ready", subscribe);
    connection.addEventListener("disconnected", forget);
    this.stop = () => {
      connection.removeEventListener("ready", subscribe);
      connection.removeEventListener("disconnected", forget);
      window.clearTimeout(retry);
      subscribed?.then((unsubscribe) => unsubscribe()).catch(() => undefined);
      forget();
    };
    subscribe();
  }

  hostDisconnected(): void {
    this.stop?.();
    this.stop = undefined;
  }

  refresh = (): void => {
    this.again = true;
    if (!this.running) void this.run();
  };

  private async run(): Promise<void> {
    this.running = true;
    while (this.again) {
      this.again = false;
      try {
        this.value = await this.fetch();
        this.error = "";
      } catch (error) {
        this.error = messageOf(error);
      }
      this.host.redraw();
    }
    this.running = false;
  }

  /** What was there stays under an error, so a passing one costs no form its words. */
  render(show: (value: T) => unknown): unknown {
    const alert = html`<div class="alert" role="alert">
      ${this.error} <button @click=${this.refresh}>Try again</button>
    </div>`;
    const loading = this.error ? nothing : html`<p class="empty" role="status">Loading…</p>`;
    return [this.error ? alert : nothing, this.value === undefined ? loading : show(this.value)];
  }
}

/** Calls back every so often, while its view can be seen. */
export class Every implements ReactiveController {
  private timer?: number;

  constructor(
    host: View,
    private readonly ms: number,
    private readonly tick: () => void,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.timer = window.setInterval(() => {
      if (!document.hidden) this.tick();
    }, this.ms);
  }

  hostDisconnected(): void {
    window.clearInterval(this.timer);
  }
}

export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    ${svg`<path d=${path} />`}
  </svg>`;
}

export function iconButton(path: string, label: string, click: () => unknown): TemplateResult {
  return html`<button
    type="button"
    class="round"
    title=${label}
    aria-label=${label}
    @click=${click}
  >
    ${icon(path)}
  </button>`;
}

/** A form's fields, as text. */
export function fieldsOf(event: Event): Record<string, string> {
  event.preventDefault();
  return Object.fromEntries(new FormData(event.currentTarget as HTMLFormElement)) as Record<
    string,
    string
  >;
}
