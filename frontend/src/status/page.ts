/** Status: the satellites, the services, and a check of everything. */

import { mdiAlertCircle, mdiCheckCircle } from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { capital, number } from "../format";
import { shared } from "../styles";
import { Every, Live, View, icon } from "../view";

interface Satellite {
  name: string;
  connected: boolean;
  software: string | null;
  muted: boolean;
  wake_word: string;
  voiceprints: boolean;
  ailments: string[];
  heartbeat_s: number | null;
  vitals: {
    level_db: number | null;
    cpu_percent: number;
    memory_percent: number;
    temperature_c: number | null;
    disk_free_mb: number;
  } | null;
}

interface Service {
  name: string;
  job: string;
  model: string | null;
  has_key: boolean;
  in_use: boolean;
  trouble: string | null;
  retry_s: number;
}

interface Report {
  satellites: Satellite[];
  services: Service[];
}

interface Finding {
  subject: string;
  found: string;
  fix: string | null;
}

type Pages = Record<string, { url: string; indicator: string | null } | undefined>;

const SETTINGS = "/config/integrations/integration/tars";
const INDICATORS: Record<string, string> = {
  none: "all is well",
  minor: "a minor incident",
  major: "a major incident",
  critical: "an outage",
};

function sign(isWell: boolean) {
  return html`<span
    class="row ${isWell ? "good" : "bad"}"
    role="img"
    aria-label=${isWell ? "Well" : "Not well"}
  >
    ${icon(isWell ? mdiCheckCircle : mdiAlertCircle)}
  </span>`;
}

@customElement("tars-status")
export class Status extends View {
  static override styles = [
    shared,
    css`
      dl {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(96px, 1fr));
        gap: 12px;
        margin-top: 12px;
      }
      dt {
        color: var(--soft);
        font-size: 0.9em;
      }
      meter {
        display: block;
        width: 80px;
        height: 12px;
      }
      .row > span[role] {
        flex: none;
      }
    `,
  ];

  @state() private findings?: Finding[];
  @state() private isChecking = false;
  private readonly status: Live<Report> = new Live(
    this,
    () => this.hass.callWS<Report>({ type: "tars/status" }),
    "status",
  );
  private readonly pages: Live<Pages> = new Live(this, () =>
    this.hass.callWS<Pages>({ type: "tars/status_pages" }),
  );
  readonly heartbeat: Every = new Every(this, 2000, this.status.refresh);

  override render() {
    return html`<div class="stack">
      <section class="card">
        <div class="row">
          <h2 class="grow">Check</h2>
          <button class="main" @click=${this.check}>
            ${this.isChecking ? "Checking…" : "Run check"}
          </button>
        </div>
        ${this.alert()}
        <div role="status">
          ${
            this.findings
              ? html`<ul class="list">
                  ${this.findings.map((one) => this.renderFinding(one))}
                </ul>`
              : html`<p class="soft">
                  Tries the keys, models, voice, microphones, devices and disk.
                </p>`
          }
        </div>
      </section>
      ${this.status.render(
        ({ satellites, services }) => html`
          ${this.renderCard(
            "Satellites",
            satellites.map((one) => this.renderSatellite(one)),
            "None is paired.",
            "Add a satellite",
          )}
          ${this.renderCard(
            "Services",
            services.map((one) => this.renderService(one)),
            "None is set up.",
            "Choose speech and a model",
          )}
        `,
      )}
    </div>`;
  }

  private renderCard(title: string, rows: unknown[], none: string, next: string) {
    return html`<section class="card" aria-label=${title}>
      <h2>${title}</h2>
      ${
        rows.length
          ? html`<ul class="list">
              ${rows}
            </ul>`
          : html`<p class="empty">${none} <a href=${SETTINGS}>${next}</a>.</p>`
      }
    </section>`;
  }

  private renderFinding({ subject, found, fix }: Finding) {
    return html`<li class="row">
      ${sign(!fix)}
      <div>
        <p><b>${subject}.</b> ${found}</p>
        ${fix ? html`<p class="soft">${fix}</p>` : nothing}
      </div>
    </li>`;
  }

  private renderSatellite(satellite: Satellite) {
    const { heartbeat_s: ago, connected } = satellite;
    const facts = [
      connected ? "Connected" : "Not connected. Check its power and network",
      ago !== null && `heartbeat ${number(this.hass, Math.round(ago), "second")} ago`,
      connected && `wakes to “${satellite.wake_word}”`,
      connected && (satellite.voiceprints ? "knows voices" : "everyone is a guest"),
      connected && `version ${satellite.software}`,
    ];
    return html`<li>
      <div class="row">
        ${sign(connected && !satellite.ailments.length)}
        <div>
          <h3>${satellite.name}</h3>
          ${satellite.ailments.map((one) => html`<p class="bad">${one}</p>`)}
          <p class="soft">${facts.filter(Boolean).join(" · ")}</p>
        </div>
      </div>
      ${satellite.vitals ? this.renderVitals(satellite.vitals, satellite.muted) : nothing}
    </li>`;
  }

  private renderVitals(vitals: NonNullable<Satellite["vitals"]>, isMuted: boolean) {
    const { hass } = this;
    const { level_db: level, temperature_c: celsius } = vitals;
    const isFahrenheit = hass.config.unit_system.temperature === "°F";
    const figures = {
      Microphone:
        isMuted || level === null
          ? "Muted"
          : html`${level} dB<meter aria-hidden="true" min="-90" max="0" value=${level}></meter>`,
      Processor: number(hass, vitals.cpu_percent, "percent"),
      Memory: number(hass, vitals.memory_percent, "percent"),
      Temperature:
        celsius === null
          ? "No sensor"
          : isFahrenheit
            ? number(hass, celsius * 1.8 + 32, "fahrenheit")
            : number(hass, celsius, "celsius"),
      "Free disk": number(hass, vitals.disk_free_mb / 1000, "gigabyte"),
    };
    return html`<dl>
      ${Object.entries(figures).map(
        ([name, value]) =>
          html`<div>
            <dt>${name}</dt>
            <dd>${value}</dd>
          </div>`,
      )}
    </dl>`;
  }

  private renderService({ name, job, model, has_key, in_use, trouble, retry_s }: Service) {
    const page = this.pages.value?.[name.toLowerCase()];
    const facts = [
      capital(job),
      model,
      has_key ? (trouble === "key refused" ? "key refused" : "key set") : "no key",
      !trouble && (in_use ? "in use" : "standing by"),
    ];
    return html`<li class="row">
      ${sign(!trouble)}
      <div>
        <h3>${name}</h3>
        <p class="soft">${facts.filter(Boolean).join(" · ")}</p>
        ${
          trouble
            ? html`<p class="bad">
                ${capital(trouble)}. Skipped for ${number(this.hass, Math.ceil(retry_s), "second")}
                more.
              </p>`
            : nothing
        }
        ${
          page
            ? html`<p class="soft">
                <a href=${page.url} target="_blank" rel="noreferrer">Its status page</a>
                ${page.indicator ? `reports ${INDICATORS[page.indicator]}` : "cannot be read"}.
              </p>`
            : nothing
        }
      </div>
    </li>`;
  }

  private async check(): Promise<void> {
    if (this.isChecking) return;
    this.isChecking = true;
    this.pages.refresh();
    await this.attempt(
      async () => (this.findings = await this.hass.callWS({ type: "tars/check" })),
    );
    this.isChecking = false;
  }
}
