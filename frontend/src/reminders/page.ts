/** Reminders: what is running, due, coming, missed and over. */

import {
  mdiAlarm,
  mdiBellOutline,
  mdiBullhornOutline,
  mdiClose,
  mdiHomeClockOutline,
  mdiMessageOutline,
  mdiPause,
  mdiPencilOutline,
  mdiPlay,
  mdiTimerSand,
} from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { capital, countdown, when } from "../format";
import { act, nameOf } from "../hass";
import type { House } from "../hass";
import { shared } from "../styles";
import { Every, Live, View, icon, iconButton } from "../view";
import "./form";
import type { Item } from "./item";

interface Agenda {
  items: Item[];
  more: number;
  fetchedMs: number;
}

const ICONS: Record<string, string> = {
  timer: mdiTimerSand,
  alarm: mdiAlarm,
  message: mdiMessageOutline,
  announcement: mdiBullhornOutline,
  command: mdiHomeClockOutline,
};
const HOW: Record<string, string> = {
  keyword: "with a keyword",
  voice: "by voice",
  text: "by typing",
  phone: "on their phone",
  action: "with a button or an automation",
};
const GROUPS = ["Due now", "Timers", "Missed", "Coming up", "In writing", "Earlier"] as const;
const NEW = "new";
const ON_A_CARD = 5;
const TITLE_CHARS = 60;

function groupOf({ status, kind }: Item): (typeof GROUPS)[number] {
  if (kind === "letter") return "In writing";
  if (status === "due") return "Due now";
  if (status === "missed") return "Missed";
  if (!["scheduled", "paused", "held"].includes(status)) return "Earlier";
  return kind === "timer" ? "Timers" : "Coming up";
}

@customElement("tars-reminders")
export class Reminders extends View {
  static override styles = [
    shared,
    css`
      h3 {
        color: var(--soft);
        font-size: 0.9rem;
      }
      li > .row > .icon {
        margin-right: 4px;
        color: var(--soft);
      }
      .words {
        flex: 1 1 110px;
      }
      .buttons {
        gap: 4px;
        margin-left: auto;
      }
      .left {
        font-size: 1.7rem;
        line-height: 1.2;
        font-variant-numeric: tabular-nums;
      }
      summary {
        padding: 10px 0;
      }
      .letter {
        white-space: pre-wrap;
      }
      progress {
        display: block;
        width: 100%;
        height: 8px;
        margin-top: 6px;
        accent-color: var(--primary-color);
      }
    `,
  ];

  /** On a card, only what needs attention and the next few. */
  @property({ type: Boolean }) brief = false;
  @state() private editing = "";
  private readonly house: Live<House> = new Live(this, () =>
    this.hass.callWS<House>({ type: "tars/house" }),
  );
  private readonly agenda: Live<Agenda> = new Live(
    this,
    async () => ({
      ...(await this.hass.callWS<Agenda>({ type: "tars/reminders" })),
      fetchedMs: performance.now(),
    }),
    "reminders",
  );
  readonly ticking: Every = new Every(this, 500, () => {
    if (this.agenda.value?.items.some((item) => groupOf(item) === "Timers")) this.redraw();
  });

  override render() {
    return html`<section class="card">
      <div class="row">
        <h2 class="grow">Reminders</h2>
        <button class="main" id=${NEW} @click=${() => (this.editing = NEW)}>New</button>
      </div>
      ${this.editing === NEW ? this.renderForm() : nothing} ${this.alert()}
      ${this.agenda.render((agenda) => this.renderGroups(agenda))}
    </section>`;
  }

  private renderGroups({ items, more }: Agenda) {
    const groups = GROUPS.filter(
      (title) => !this.brief || !["In writing", "Earlier"].includes(title),
    )
      .map((title) => [title, items.filter((item) => groupOf(item) === title)] as const)
      .filter(([, own]) => own.length);
    if (!groups.length) {
      return html`<p class="empty">
        Nothing is set. Press New, or say “remind me at six to call home”.
      </p>`;
    }
    return groups.map(([title, own]) => {
      const shown = this.brief ? own.slice(0, ON_A_CARD) : own;
      const hidden = own.length - shown.length + (title === "Coming up" ? more : 0);
      return html`<section aria-label=${title}>
        <h3>${title}</h3>
        <ul class="list">
          ${repeat(
            shown,
            (item) => item.id,
            (item) =>
              html`<li id="item-${item.id}" tabindex="-1">
                ${this.editing === item.id ? this.renderForm(item) : this.renderItem(item)}
              </li>`,
          )}
        </ul>
        ${hidden ? html`<p class="soft">And ${hidden} more, on TARS's calendar.</p>` : nothing}
      </section>`;
    });
  }

  private renderForm(item?: Item) {
    return html`<tars-item-form
      .hass=${this.hass}
      .house=${this.house.value}
      .item=${item}
      @closed=${this.closeForm}
    ></tars-item-form>`;
  }

  private renderLetter({ text, person }: Item) {
    const [first = ""] = text.split("\n");
    const title = first.length > TITLE_CHARS ? `${first.slice(0, TITLE_CHARS)}…` : first;
    return html`<details>
      <summary>${title} <span class="soft">· For ${nameOf(this.hass, person ?? "")}</span></summary>
      <p class="letter">${text}</p>
    </details>`;
  }

  private renderItem(item: Item) {
    if (item.kind === "letter") return this.renderLetter(item);
    const title = item.text ? capital(item.text) : capital(item.kind);
    const isCounting = groupOf(item) === "Timers";
    const goneS =
      item.status === "paused"
        ? 0
        : (performance.now() - (this.agenda.value?.fetchedMs ?? 0)) / 1000;
    const leftS = item.left_s - goneS;
    return html`<div class="row wrap">
        ${icon(ICONS[item.kind] ?? mdiBellOutline)}
        <div class="words">
          ${isCounting ? html`<p class="left" role="timer">${countdown(leftS)}</p>` : nothing}
          <p>${title}</p>
          <p class="soft">${this.facts(item).filter(Boolean).join(" · ")}</p>
        </div>
        <div class="row buttons">${this.renderButtons(item, title)}</div>
      </div>
      ${isCounting ? html`<progress aria-hidden="true" max=${item.length_s ?? 1} value=${leftS}></progress>` : nothing}`;
  }

  private facts(item: Item) {
    const { hass } = this;
    const { acknowledged: by } = item;
    const state = { paused: "Paused", held: "When next heard", failed: "Failed" }[item.status];
    return [
      state,
      item.due && capital(when(hass, item.due)),
      item.repeats && `Repeats ${item.repeats.replace(/, starting .*| at .*/, "")}`,
      item.person && `For ${nameOf(hass, item.person)}`,
      item.speakers.map((one) => nameOf(hass, one)).join(", "),
      by &&
        `Acknowledged ${by.by ? `by ${nameOf(hass, by.by)} ` : ""}${HOW[by.how] ?? ""}, ${when(hass, by.at)}`,
    ];
  }

  private renderButtons(item: Item, title: string) {
    const run =
      (action: string, data = {}) =>
      () => {
        if (action !== "edit_reminder") this.leaveRow(item.id);
        return this.attempt(() => act(this.hass, action, { id: item.id, ...data }));
      };
    const group = groupOf(item);
    if (group === "Earlier") return nothing;
    if (group === "Due now" || group === "Missed") {
      return html`${item.kind === "command" ? nothing : html`<button aria-label="Snooze: ${title}" @click=${run("snooze")}>Snooze</button>`}
        <button class="main" aria-label="Got it: ${title}" @click=${run("acknowledge")}>
          Got it
        </button>`;
    }
    const isPaused = item.status === "paused";
    const cancel = () =>
      (!item.repeat || confirm(`Cancel “${title}” and all its repeats?`)) &&
      run("cancel_reminder")();
    return [
      group === "Timers"
        ? iconButton(
            isPaused ? mdiPlay : mdiPause,
            `${isPaused ? "Resume" : "Pause"}: ${title}`,
            run("edit_reminder", { paused: !isPaused }),
          )
        : nothing,
      iconButton(mdiPencilOutline, `Edit: ${title}`, () => (this.editing = item.id)),
      iconButton(mdiClose, `Cancel: ${title}`, cancel),
    ];
  }

  private async closeForm(): Promise<void> {
    const row = this.shadowRoot?.getElementById(`item-${this.editing}`);
    this.editing = "";
    await this.updateComplete;
    (row?.querySelector("button") ?? this.shadowRoot?.getElementById(NEW))?.focus();
  }

  /** A row that goes would take the keyboard's place with it. */
  private leaveRow(id: string): void {
    const row = this.shadowRoot?.getElementById(`item-${id}`);
    const next = (row?.nextElementSibling ?? row?.previousElementSibling) as HTMLElement | null;
    (next ?? this.shadowRoot?.getElementById(NEW))?.focus({ preventScroll: true });
  }
}
