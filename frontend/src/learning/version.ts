/** One trained pair, and its table. */

import { html, nothing } from "lit";
import { capital, number, when } from "../format";
import type { Hass } from "../hass";

interface Row {
  test: string;
  change: "better" | "same" | "worse";
  in_use: number;
  new: number;
  of: number;
}

export interface Version {
  id: string;
  phrase: string;
  made: string;
  wakes: number;
  in_use: boolean;
  earned_it: boolean;
  rows: Row[];
}

const TESTS: Record<string, string> = {
  real: "Your calls answered",
  proven: "Calls that led to a request",
  false: "Your false wakes let through",
  quiet: "Other voices",
  noisy: "Other voices in noise",
  lookalikes: "Lookalikes let through",
  speech: "Wakes in long speech",
};
const TONES = { better: "good", same: "soft", worse: "bad" };

function renderRow(hass: Hass, row: Row) {
  const of = row.test === "speech" ? `in ${number(hass, row.of * 60, "minute")}` : `of ${row.of}`;
  return html`<tr>
    <th scope="row">${TESTS[row.test]} <span class="soft">${of}</span></th>
    <td>${row.in_use}</td>
    <td>${row.new}</td>
    <td class=${TONES[row.change]}>${capital(row.change)}</td>
  </tr>`;
}

function verdictOf({ in_use, earned_it, rows }: Version): string {
  if (in_use) return "In use.";
  if (earned_it) return "It was better, and worse on nothing.";
  return rows.some(({ change }) => change === "worse")
    ? "It is worse at something, so it was not installed. Do you want it anyway?"
    : "It is no better on your wakes, so it was not installed. Do you want it anyway?";
}

export function renderVersion(hass: Hass, version: Version, install: () => unknown) {
  const title = `Trained ${when(hass, version.made)}`;
  return html`<section class="card" aria-label=${title}>
    <div class="row">
      <div class="grow">
        <h3>${title}</h3>
        <p class="soft">“${version.phrase}”, from ${version.wakes} wakes. ${verdictOf(version)}</p>
      </div>
      ${version.in_use ? nothing : html`<button @click=${install}>Install</button>`}
    </div>
    <table>
      <tr>
        <th scope="col">Test</th>
        <th scope="col">In use then</th>
        <th scope="col">New</th>
        <th scope="col">Result</th>
      </tr>
      ${version.rows.map((row) => renderRow(hass, row))}
    </table>
  </section>`;
}
