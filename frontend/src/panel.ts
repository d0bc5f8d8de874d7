/** The sidebar panel: a toolbar, tabs, and one page at a time. */

import {
  mdiAccountMultiple,
  mdiBell,
  mdiBrain,
  mdiEarHearing,
  mdiForum,
  mdiHeartPulse,
  mdiMenu,
  mdiMicrophone,
  mdiNoteText,
} from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { html as tagged, literal } from "lit/static-html.js";
import "./conversations/page";
import "./learning/models";
import "./learning/review";
import "./notes/page";
import "./people/page";
import "./reminders/page";
import "./status/page";
import { shared } from "./styles";
import "./talk/page";
import { View, icon, iconButton } from "./view";

const PAGES = [
  { path: "talk", title: "Talk", icon: mdiMicrophone, tag: literal`tars-talk` },
  {
    path: "conversations",
    title: "Conversations",
    icon: mdiForum,
    tag: literal`tars-conversations`,
  },
  { path: "reminders", title: "Reminders", icon: mdiBell, tag: literal`tars-reminders` },
  { path: "notes", title: "Notes", icon: mdiNoteText, tag: literal`tars-notes` },
  {
    path: "people",
    title: "People",
    icon: mdiAccountMultiple,
    tag: literal`tars-people`,
    forAdmins: true,
  },
  {
    path: "review",
    title: "Review",
    icon: mdiEarHearing,
    tag: literal`tars-review`,
    forAdmins: true,
  },
  { path: "models", title: "Models", icon: mdiBrain, tag: literal`tars-models`, forAdmins: true },
  {
    path: "status",
    title: "Status",
    icon: mdiHeartPulse,
    tag: literal`tars-status`,
    forAdmins: true,
  },
];

@customElement("tars-panel")
export class Panel extends View {
  static override styles = [
    shared,
    css`
      :host {
        display: grid;
        grid-template: "title tabs" auto "page page" minmax(0, 1fr) / auto minmax(0, 1fr);
        height: calc(100dvh - var(--safe-area-inset-top, 0px) - var(--safe-area-inset-bottom, 0px));
        background: var(--primary-background-color);
      }
      :host([narrow]) {
        grid-template: "title" auto "page" minmax(0, 1fr) "tabs" auto / minmax(0, 1fr);
      }
      header,
      nav {
        display: flex;
        min-height: var(--header-height, 56px);
        background: var(--sidebar-background-color, var(--surface));
        border-bottom: 1px solid var(--divider-color);
      }
      header {
        grid-area: title;
        align-items: center;
        gap: 8px;
        padding: 0 8px;
      }
      h1 {
        margin: 0 12px;
        font-size: 20px;
        font-weight: 400;
      }
      nav {
        grid-area: tabs;
        justify-content: safe center;
        overflow-x: auto;
      }
      nav a {
        display: flex;
        flex: none;
        align-items: center;
        justify-content: center;
        gap: 8px;
        padding: 0 12px;
        border-bottom: 2px solid transparent;
        color: inherit;
        text-decoration: none;
        outline-offset: -4px;
      }
      nav a[aria-current="page"] {
        border-color: currentColor;
        color: var(--accent);
      }
      :host([narrow]) nav {
        border-top: 1px solid var(--divider-color);
        border-bottom: 0;
      }
      :host([narrow]) nav a {
        flex: 1 0 auto;
        flex-direction: column;
        gap: 2px;
        padding: 0 3px;
        border: 0;
        font-size: 11px;
      }
      main {
        grid-area: page;
        overflow-y: auto;
        padding: 16px;
      }
      main > * {
        max-width: 900px;
        margin: 0 auto;
      }
    `,
  ];

  @property({ type: Boolean, reflect: true }) narrow = false;
  @property({ attribute: false }) route = { prefix: "/tars", path: "" };
  protected override followsStates = true;

  override render() {
    const pages = PAGES.filter((page) => this.hass.user.is_admin || !page.forAdmins);
    const page = pages.find(({ path }) => this.route.path === `/${path}`) ?? PAGES[0]!;
    const hasMenu = this.narrow || this.hass.dockedSidebar === "always_hidden";
    return html`
      <header>
        ${hasMenu ? iconButton(mdiMenu, "Sidebar", () => this.toggleMenu()) : nothing}
        <h1>TARS</h1>
      </header>
      <nav aria-label="TARS">
        ${pages.map(
          (one) =>
            html`<a
              href="${this.route.prefix}/${one.path}"
              aria-current=${one === page ? "page" : "false"}
            >
              ${icon(one.icon)}${one.title}
            </a>`,
        )}
      </nav>
      <main>${tagged`<${page.tag} .hass=${this.hass}></${page.tag}>`}</main>
    `;
  }

  private toggleMenu(): void {
    this.dispatchEvent(new Event("hass-toggle-menu", { bubbles: true, composed: true }));
  }
}
