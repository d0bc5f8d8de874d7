import { css } from "lit";

/** Every colour comes from the theme. Text colours are mixed towards its own, for contrast. */
export const shared = css`
  :host {
    display: block;
    color: var(--primary-text-color);
    --accent: color-mix(in srgb, var(--primary-color) 62%, var(--primary-text-color));
    --bad: color-mix(in srgb, var(--error-color) 68%, var(--primary-text-color));
    --good: color-mix(in srgb, var(--success-color) 62%, var(--primary-text-color));
    --soft: color-mix(in srgb, var(--secondary-text-color) 75%, var(--primary-text-color));
    --surface: var(--ha-card-background, var(--card-background-color));
    --wash: color-mix(in srgb, var(--primary-text-color) 6%, transparent);
  }
  * {
    box-sizing: border-box;
    min-width: 0;
  }
  h2,
  h3,
  p,
  ul,
  dl,
  dd {
    margin: 0;
    padding: 0;
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: 1.15rem;
    font-weight: 500;
  }
  h3 {
    font-size: 1rem;
    font-weight: 500;
  }
  ul {
    list-style: none;
  }
  a {
    color: var(--accent);
  }
  .stack {
    display: grid;
    gap: 16px;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
  }
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    align-content: start;
    padding: 16px;
    background: var(--surface);
    border: var(--ha-card-border-width, 1px) solid var(--ha-card-border-color, var(--divider-color));
    border-radius: var(--ha-card-border-radius, 12px);
  }
  .row {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .wrap {
    flex-wrap: wrap;
  }
  .grow {
    flex: 1 1 0;
  }
  .list > li {
    padding: 10px 0;
  }
  .list > li + li {
    border-top: 1px solid var(--divider-color);
  }
  .soft {
    color: var(--soft);
    font-size: 0.9em;
  }
  .bad {
    color: var(--bad);
  }
  .good {
    color: var(--good);
  }
  .empty {
    padding: 24px 8px;
    color: var(--soft);
    text-align: center;
  }
  .alert {
    padding: 12px;
    border-radius: 8px;
    background: color-mix(in srgb, var(--error-color) 14%, var(--surface));
  }
  .icon {
    flex: none;
    width: 24px;
    height: 24px;
    fill: currentColor;
  }
  button,
  input,
  select {
    min-height: 44px;
    font: inherit;
    color: inherit;
  }
  button {
    flex: none;
    padding: 0 16px;
    border: 0;
    border-radius: 22px;
    background: var(--wash);
    font-weight: 500;
    cursor: pointer;
  }
  button:hover {
    background: color-mix(in srgb, var(--primary-color) 18%, transparent);
  }
  button:disabled {
    opacity: 0.6;
    cursor: default;
  }
  button.main {
    background: var(--accent);
    color: var(--surface);
  }
  button.round {
    display: grid;
    place-items: center;
    width: 44px;
    padding: 0;
  }
  button.round:not(.main, :hover) {
    background: none;
  }
  input,
  select {
    padding: 0 12px;
    border: 1px solid color-mix(in srgb, var(--primary-text-color) 35%, transparent);
    border-radius: 8px;
    background: var(--surface);
    /* Anything smaller, and iOS zooms in on it. */
    font-size: 16px;
  }
  input[type="checkbox"] {
    flex: none;
    width: 20px;
    accent-color: var(--accent);
  }
  label:not(.row) {
    display: grid;
    flex: 1 1 130px;
    gap: 4px;
    color: var(--soft);
  }
  label > :is(input, select):not([type="checkbox"]) {
    width: 100%;
    color: var(--primary-text-color);
  }
  summary {
    cursor: pointer;
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
`;
