/** Notes: what TARS has been asked to remember. */

import { mdiDeleteOutline, mdiPencilOutline } from "@mdi/js";
import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { Live, View, fieldsOf, iconButton } from "../view";

interface Note {
  id: string;
  text: string;
  audience: keyof typeof AUDIENCES;
}

interface Kept {
  notes: Note[];
  has_person: boolean;
  most_chars: number;
}

const AUDIENCES = {
  household: "The household",
  me: "Only me",
  anyone: "Anyone, guests too",
};

@customElement("tars-notes")
export class Notes extends View {
  @state() private editing = "";
  private readonly kept: Live<Kept> = new Live(
    this,
    () => this.hass.callWS<Kept>({ type: "tars/notes" }),
    "notes",
  );

  override render() {
    return this.kept.render(
      (kept) =>
        html`<div class="stack">
          ${this.problem ? html`<div style="position: sticky; top: 0">${this.alert()}</div>` : nothing}
          <section class="card">
            <h2>Add a note</h2>
            ${this.renderForm(kept)}
          </section>
          <section class="card">
            <h2>Notes</h2>
            ${
              kept.notes.length
                ? html`<ul class="list">
                    ${repeat(
                      kept.notes,
                      ({ id }) => id,
                      (note) => this.renderNote(kept, note),
                    )}
                  </ul>`
                : html`<p class="empty">
                    None yet. Say “remember that the spare key is with the neighbours”.
                  </p>`
            }
          </section>
        </div>`,
    );
  }

  private renderNote(kept: Kept, note: Note) {
    if (note.id === this.editing) return html`<li>${this.renderForm(kept, note)}</li>`;
    const remove = () =>
      confirm(`Forget “${note.text}”?`) &&
      this.attempt(() => this.hass.callWS({ type: "tars/notes/delete", note: note.id }));
    return html`<li class="row">
      <div class="grow">
        <p>${note.text}</p>
        <p class="soft">${AUDIENCES[note.audience]}</p>
      </div>
      ${iconButton(mdiPencilOutline, `Edit: ${note.text}`, () => this.edit(note))}
      ${iconButton(mdiDeleteOutline, `Forget: ${note.text}`, remove)}
    </li>`;
  }

  private renderForm({ has_person, most_chars }: Kept, note?: Note) {
    const audiences = Object.entries(AUDIENCES).filter(([key]) => has_person || key !== "me");
    return html`<form
      class="row wrap"
      style="align-items: end"
      aria-label=${note ? "Edit note" : "New note"}
      @submit=${(event: SubmitEvent) => this.save(event, note)}
    >
      <label style="flex: 3 1 280px"
        >Remember that
        <input
          name="text"
          required
          maxlength=${most_chars}
          autocomplete="off"
          value=${note?.text ?? ""}
        />
      </label>
      <label style="flex: 1 1 140px"
        >Who may hear it
        <select name="audience">
          ${audiences.map(
            ([key, title]) =>
              html`<option value=${key} ?selected=${key === note?.audience}>${title}</option>`,
          )}
        </select>
      </label>
      <button class="main">${note ? "Save" : "Add"}</button>
      ${note ? html`<button type="button" @click=${() => (this.editing = "")}>Cancel</button>` : nothing}
    </form>`;
  }

  private async edit({ id }: Note): Promise<void> {
    this.editing = id;
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLInputElement>("li input")?.focus();
  }

  private async save(event: SubmitEvent, note?: Note): Promise<void> {
    const form = event.currentTarget as HTMLFormElement;
    const message = { type: "tars/notes/save", note: note?.id, ...fieldsOf(event) };
    if (!(await this.attempt(() => this.hass.callWS(message)))) return;
    if (note) this.editing = "";
    else form.reset();
  }
}
