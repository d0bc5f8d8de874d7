/** Review: was it the wake word? Nothing moves until the list is fetched again. */

import { mdiPlay } from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { hush, play } from "../clip";
import { number, when } from "../format";
import { shared } from "../styles";
import { Live, View, iconButton } from "../view";

const ANSWERS = { real: "Yes", false: "No", unclear: "Can't tell" } as const;
type Answer = keyof typeof ANSWERS;

interface Wake {
  id: number;
  started: string;
  room: string;
  phrase: string;
  verdict: string;
  stage1: number;
  stage2: number | null;
  followed: string | null;
  guess: 0 | 1 | null;
  answer: Answer | null;
  heard: string | null;
  said: string | null;
}

interface Page {
  wakes: Wake[];
  has_more: boolean;
}

const KEYS: Record<string, Answer> = { y: "real", n: "false", u: "unclear" };
const VERDICTS: Record<string, string> = {
  accepted: "It woke",
  rejected: "It did not wake",
  near_miss: "It barely noticed",
};
const SEQUELS: Record<string, string> = {
  request: ", and a request followed",
  words: ", and some words followed",
  dismissal: ", and was dismissed",
  silence: ", and nobody spoke",
  retry: ", and was woken just after",
};

@customElement("tars-review")
export class Review extends View {
  static override styles = [
    shared,
    css`
      .answers button {
        flex: 1;
      }
      .guess:not(.main) {
        background: color-mix(in srgb, var(--primary-color) 18%, transparent);
      }
    `,
  ];

  @state() private settled = false;
  private readonly page: Live<Page> = new Live(this, () => this.fetch());

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    hush();
  }

  override render() {
    const toggle = () => {
      this.settled = !this.settled;
      this.page.refresh();
    };
    return html`<div class="stack">
      <section class="card">
        <div class="row wrap">
          <h2 class="grow">Review</h2>
          <button @click=${toggle}>${this.settled ? "Show unsure" : "Show settled"}</button>
          <button @click=${this.page.refresh}>Refresh</button>
        </div>
        <p class="soft">
          Listen, and say whether someone called TARS. Its guess is shaded. On a card, P plays, and
          Y, N or U answers and plays the next.
        </p>
      </section>
      ${this.problem ? html`<div style="position: sticky; top: 0">${this.alert()}</div>` : nothing}
      ${this.page.render((page) => this.renderPage(page))}
    </div>`;
  }

  private renderPage(page: Page) {
    if (!page.wakes.length) {
      return html`<p class="empty">
        Nothing to listen to. Wakes come here as TARS is used. Train on them under Models.
      </p>`;
    }
    const older = async () => {
      const { wakes, has_more } = await this.fetch(page.wakes.at(-1)?.id);
      Object.assign(page, { wakes: [...page.wakes, ...wakes], has_more });
      this.redraw();
    };
    return html`${repeat(
      page.wakes,
      ({ id }) => id,
      (wake) => this.renderWake(wake),
    )}
    ${page.has_more ? html`<button @click=${() => this.attempt(older)}>Show older</button>` : nothing}`;
  }

  private renderWake(wake: Wake) {
    const { hass } = this;
    const where = `${wake.room}, ${when(hass, wake.started)}`;
    const score = (value: number | null) =>
      value === null ? "not run" : number(hass, Math.round(value * 100), "percent");
    const guess = wake.guess === null ? null : wake.guess ? "real" : "false";
    const listen = () =>
      this.attempt(() => play(hass, `wake/${wake.id}`, "That sound is no longer kept."));
    return html`<article
      class="card"
      tabindex="0"
      aria-label=${where}
      @keydown=${(event: KeyboardEvent) => this.onKey(event, wake)}
    >
      <div class="row">
        ${iconButton(mdiPlay, `Play: ${where}`, listen)}
        <div class="grow">
          <h3>Did someone say “${wake.phrase}”?</h3>
          <p class="soft">
            ${where} · Stage 1 ${score(wake.stage1)} · Stage 2 ${score(wake.stage2)}
          </p>
        </div>
      </div>
      <div>
        <p>${VERDICTS[wake.verdict]}${SEQUELS[wake.followed ?? ""] ?? ""}.</p>
        ${wake.heard ? html`<p>“${wake.heard}” <span class="soft">${wake.said}</span></p>` : nothing}
      </div>
      <div class="row answers">
        ${(Object.keys(ANSWERS) as Answer[]).map(
          (answer) =>
            html`<button
              class="${answer === guess ? "guess" : ""} ${answer === wake.answer ? "main" : ""}"
              aria-pressed=${answer === wake.answer}
              title=${answer === guess ? "TARS's guess" : nothing}
              @click=${() => this.answer(wake, answer)}
            >
              ${ANSWERS[answer]}
            </button>`,
        )}
      </div>
    </article>`;
  }

  private fetch(before?: number): Promise<Page> {
    return this.hass.callWS<Page>({ type: "tars/wakes", settled: this.settled, before });
  }

  private answer(wake: Wake, answer: Answer): Promise<boolean> {
    return this.attempt(async () => {
      await this.hass.callWS({ type: "tars/wakes/answer", wake: wake.id, answer });
      wake.answer = answer;
      this.redraw();
    });
  }

  private async onKey(event: KeyboardEvent, wake: Wake): Promise<void> {
    const key = event.key.toLowerCase();
    const [card, answer] = [event.currentTarget as HTMLElement, KEYS[key]];
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (key === "p") card.querySelector("button")?.click();
    if (!answer || !(await this.answer(wake, answer))) return;
    const next = card.nextElementSibling as HTMLElement | null;
    next?.focus();
    next?.querySelector("button")?.click();
  }
}
