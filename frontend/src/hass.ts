/** The part of Home Assistant's frontend that TARS uses. */

import type { Connection, HassEntities, MessageBase } from "home-assistant-js-websocket";

export interface Hass {
  connection: Connection;
  states: HassEntities;
  devices: Record<string, Device>;
  config: { time_zone: string; unit_system: { temperature: string } };
  locale: {
    language: string;
    number_format: string;
    date_format: string;
    time_format: string;
    time_zone: string;
  };
  user: { is_admin: boolean };
  dockedSidebar: string;
  callWS<T>(message: MessageBase): Promise<T>;
  fetchWithAuth(path: string): Promise<Response>;
}

export interface Device {
  id: string;
  name: string | null;
  name_by_user: string | null;
  identifiers: [string, string][];
}

export interface House {
  agent: string;
  rooms: { id: string; name: string; entity_id: string }[];
  people: { id: string; name: string; entity_id: string }[];
}

/** Run one of TARS's actions, which is where its rights are checked. */
export async function act<T>(hass: Hass, service: string, data: object = {}): Promise<T> {
  const result = await hass.callWS<{ response: T }>({
    type: "call_service",
    domain: "tars",
    service,
    service_data: data,
    return_response: /^(list|link)_/.test(service),
  });
  return result.response;
}

export function nameOf(hass: Hass, entityId: string): string {
  return hass.states[entityId]?.attributes.friendly_name ?? entityId;
}

export function messageOf(error: unknown): string {
  const { code, message } = (error ?? {}) as { code?: string; message?: string };
  if (code === "unknown_command") return "TARS is not set up, or is starting.";
  return message?.replace(/^Validation error: /, "") ?? "Home Assistant is not answering.";
}
