/** The time to the first sound, by day. */

import { css, html } from "lit";
import { number, shortDay } from "../format";
import type { Hass } from "../hass";

export interface Day {
  day: string;
  turns: number;
  median_ms: number;
  p95_ms: number;
}

const DAYS = 30;
const DAY_MS = 86_400_000;

export const chartStyles = css`
  .chart {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 4px 8px;
  }
  .scale {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    text-align: end;
  }
  .days {
    display: grid;
    grid-template: 96px / repeat(${DAYS}, 1fr);
    align-items: end;
    gap: 2px;
    border-block: 1px solid var(--divider-color);
  }
  .days > div {
    grid-row: 1;
    border-radius: 3px 3px 0 0;
  }
  .median {
    background: var(--primary-color);
  }
  .p95 {
    background: color-mix(in srgb, var(--primary-color) 30%, transparent);
  }
  .ends {
    grid-column: 2;
    justify-content: space-between;
  }
  .key {
    display: inline-block;
    width: 10px;
    height: 10px;
    border-radius: 2px;
  }
`;

export function renderChart(hass: Hass, days: Day[]) {
  const last = days.at(-1);
  if (!last) return html`<p class="empty">Speak to TARS, and its speed will show here.</p>`;
  const ms = (value: number) => number(hass, value, "millisecond");
  const top = Math.ceil(Math.max(1, ...days.map((day) => day.p95_ms)) / 500) * 500;
  const first = Date.parse(last.day) - (DAYS - 1) * DAY_MS;
  const words = (day: Day) =>
    `${shortDay(hass, day.day)}: median ${ms(day.median_ms)}, p95 ${ms(day.p95_ms)}, ${day.turns} turns`;
  const bar = (day: Day, kind: "median" | "p95") => {
    const column = (Date.parse(day.day) - first) / DAY_MS + 1;
    const height = (100 * day[`${kind}_ms`]) / top;
    return html`<div
      class=${kind}
      title=${words(day)}
      style="grid-column: ${column}; height: ${height}%"
    ></div>`;
  };
  return html`
    <p class="soft">
      ${shortDay(hass, last.day)}: <span class="key median"></span> median ${ms(last.median_ms)},
      <span class="key p95"></span> p95 ${ms(last.p95_ms)}
    </p>
    <div class="chart soft" role="img" aria-label=${days.map(words).join(". ")}>
      <div class="scale"><span>${number(hass, top / 1000, "second")}</span><span>0</span></div>
      <div class="days">${days.map((day) => [bar(day, "p95"), bar(day, "median")])}</div>
      <div class="row ends">
        <span>${shortDay(hass, new Date(first).toISOString())}</span>
        <span>${shortDay(hass, last.day)}</span>
      </div>
    </div>
  `;
}
