/** One turn, with a lane for each stage of its work. */

import { css, html, nothing } from "lit";
import { capital, number, when } from "../format";
import { nameOf } from "../hass";
import type { Hass } from "../hass";

interface Step {
  stage: string;
  provider: string;
  model?: string | null;
  start_ms: number;
  end_ms: number | null;
  failure: string | null;
  dropped: boolean;
}

export interface Turn {
  id: number;
  started: string;
  channel: string;
  room: string | null;
  who: string | null;
  heard: string;
  said: string;
  done: string[];
  ending: string;
  failure: string | null;
  speech_end_ms: number | null;
  first_sound_ms: number | null;
  steps: Step[];
}

const STAGES = ["hearing", "quick", "automation", "model", "house", "plugin", "voice", "playback"];
const CHANNELS: Record<string, string> = {
  assist: "Typed",
  later: "Scheduled",
  routine: "Automation",
  task: "Background task",
  wish: "Inferred wish",
  telegram: "Telegram",
};
export const ENDINGS: Record<string, string> = {
  answered: "Answered",
  interrupted: "Interrupted",
  nothing_heard: "Nothing heard",
  failed: "Failed",
};

export const turnStyles = css`
  summary {
    display: grid;
    gap: 2px;
    list-style: none;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  .heard {
    font-weight: 500;
  }
  .details {
    gap: 12px;
    margin-top: 12px;
  }
  .lanes {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 6px 12px;
  }
  .lanes dt {
    color: var(--soft);
    font-size: 0.9em;
  }
  .track {
    position: relative;
    height: 10px;
    margin: 4px 0 6px;
    border-radius: 5px;
    background: var(--wash);
  }
  .bar {
    position: absolute;
    height: 100%;
    min-width: 3px;
    border-radius: 5px;
    background: var(--primary-color);
  }
  .bar.dropped {
    background: var(--disabled-text-color);
  }
  .bar.failed {
    background: var(--error-color);
  }
  .mark {
    position: absolute;
    top: -4px;
    bottom: -4px;
    border-left: 2px solid var(--primary-text-color);
  }
`;

function providerOf(step: Step): string {
  return step.model ? `${step.provider} (${step.model})` : step.provider;
}

function author(turn: Turn): string {
  const wrote = turn.steps.findLast((one) => one.stage === "model" && !one.failure && !one.dropped);
  if (wrote) return providerOf(wrote);
  return turn.steps.some((one) => one.stage === "automation") ? "Your automation" : "No model";
}

export function renderSummary(hass: Hass, turn: Turn) {
  const { first_sound_ms: sound, speech_end_ms: end } = turn;
  const facts = [
    turn.channel === "wish" ? CHANNELS.wish : (turn.who ?? "Guest"),
    turn.room ?? CHANNELS[turn.channel] ?? turn.channel,
    when(hass, turn.started),
    author(turn),
    sound !== null && end !== null && number(hass, sound - end, "millisecond"),
  ];
  const ending = html`<span class=${turn.ending === "failed" ? "bad" : ""}
      >${ENDINGS[turn.ending]}</span
    >
    ·`;
  return html`<summary>
    <p class="heard">${turn.heard || "(No words)"}</p>
    <p>${turn.said}</p>
    <p class="soft">
      ${turn.ending === "answered" ? nothing : ending} ${facts.filter(Boolean).join(" · ")}
    </p>
  </summary>`;
}

export function renderDetails(hass: Hass, turn: Turn) {
  const total = Math.max(1, ...turn.steps.map((step) => step.end_ms ?? step.start_ms));
  const share = (ms: number) => `${(100 * ms) / total}%`;
  const mark =
    turn.speech_end_ms === null
      ? nothing
      : html`<div class="mark" style="left: ${share(turn.speech_end_ms)}"></div>`;
  const lane = (step: Step) => {
    const length = (step.end_ms ?? total) - step.start_ms;
    const fate = step.failure ? "failed" : step.dropped ? "dropped" : "";
    return html`<div class="track" aria-hidden="true">
        <div
          class="bar ${fate}"
          style="left: ${share(step.start_ms)}; width: ${share(length)}"
        ></div>
        ${mark}
      </div>
      <p class="soft ${step.failure ? "bad" : ""}">
        ${providerOf(step)},
        ${number(hass, length, "millisecond")}${fate && `, ${fate}`}${step.failure && `: ${step.failure}`}
      </p>`;
  };
  const lanes = STAGES.map(
    (stage) => [stage, turn.steps.filter((one) => one.stage === stage)] as const,
  );
  const done = turn.done.map((line) =>
    capital(
      line
        .replace(/\b\w+\.\w+/, (id) => nameOf(hass, id))
        .replace(/^\w+/, (verb) => verb.replaceAll("_", " ")),
    ),
  );
  return html`
    ${turn.failure ? html`<p class="alert">Failed at ${turn.failure}</p>` : nothing}
    ${done.map((line) => html`<p>${line}</p>`)}
    <dl class="lanes">
      ${lanes.map(([stage, steps]) =>
        steps.length
          ? html`<dt>${capital(stage)}</dt>
              <dd>${steps.map(lane)}</dd>`
          : nothing,
      )}
    </dl>
    ${mark === nothing ? nothing : html`<p class="soft">The upright line marks the last word.</p>`}
  `;
}
