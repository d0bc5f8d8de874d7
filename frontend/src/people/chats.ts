/** Linking each person's Telegram chat. */

import { css, html, nothing, svg } from "lit";
import { customElement, state } from "lit/decorators.js";
import { encode } from "uqr";
import { when } from "../format";
import { act } from "../hass";
import { shared } from "../styles";
import { Live, View } from "../view";

interface Person {
  entity_id: string;
  name: string;
  linked: boolean;
}

interface Known {
  has_bot: boolean;
  people: Person[];
}

interface Invitation {
  link: string;
  expires: string;
}

function qrCode(text: string, label: string) {
  const { data, size } = encode(text, { border: 4 });
  const path = data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : "")));
  return html`<svg class="code" viewBox="0 0 ${size} ${size}" role="img" aria-label=${label}>
    ${svg`<path d=${path.join("")} />`}
  </svg>`;
}

@customElement("tars-chats")
export class Chats extends View {
  static override styles = [
    shared,
    css`
      .code {
        flex: none;
        width: 180px;
        background: white;
        fill: black;
        shape-rendering: crispEdges;
      }
      .invitation {
        margin-top: 8px;
      }
      .invitation > div {
        flex: 1 1 200px;
        min-width: 0;
      }
      a {
        color: var(--accent);
        overflow-wrap: anywhere;
      }
    `,
  ];

  @state() private invitations: Record<string, Invitation | undefined> = {};
  private readonly known: Live<Known> = new Live(
    this,
    () => this.hass.callWS<Known>({ type: "tars/chats" }),
    "people",
  );

  override render() {
    return html`<section class="card" aria-label="Telegram">
      <h2>Telegram</h2>
      ${this.alert()}
      ${this.known.render(({ has_bot, people }) =>
        has_bot
          ? html`<ul class="list">
              ${people.map((person) => this.renderPerson(person))}
            </ul>`
          : html`<p class="soft">
              To chat with TARS, ask @BotFather in Telegram for a new bot. Enter its token under
              Reconfigure on TARS's page, in Settings > Devices & services.
            </p>`,
      )}
    </section>`;
  }

  private renderPerson({ entity_id: person, name, linked }: Person) {
    const show = (invitation?: Invitation) =>
      (this.invitations = { ...this.invitations, [person]: invitation });
    const link = async () => show(await act<Invitation>(this.hass, "link_chat", { person }));
    const unlink = async () => {
      if (!confirm(`Shut ${name}'s chat out?`)) return;
      show();
      await act(this.hass, "unlink_chat", { person });
    };
    const [verb, work] = linked ? ["Unlink", unlink] : ["Link", link];
    const invitation = linked ? undefined : this.invitations[person];
    return html`<li>
      <div class="row">
        <div class="grow">
          <p>${name}</p>
          <p class="soft">${linked ? "Linked" : "No chat"}</p>
        </div>
        <button
          class=${linked ? "bad" : ""}
          aria-label="${verb} ${name}'s chat"
          @click=${() => this.attempt(work)}
        >
          ${verb}
        </button>
      </div>
      ${invitation ? this.renderInvitation(name, invitation) : nothing}
    </li>`;
  }

  private renderInvitation(name: string, { link, expires }: Invitation) {
    return html`<div class="row wrap invitation" role="status">
      ${qrCode(link, `The link for ${name}, as a QR code`)}
      <div class="stack">
        <p>Scan or open this on ${name}'s phone, then press Start in Telegram.</p>
        <a href=${link} target="_blank" rel="noreferrer">${link}</a>
        <p class="soft">
          Whoever opens it first becomes ${name}. It works until ${when(this.hass, expires)}.
        </p>
      </div>
    </div>`;
  }
}
