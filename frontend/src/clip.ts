/** Playing a clip that needs the user's login. */

import type { Hass } from "./hass";

const player = new Audio();

export async function play(hass: Hass, path: string, ifGone: string): Promise<void> {
  const response = await hass.fetchWithAuth(`/api/tars/${path}`);
  if (response.status === 404) throw new Error(ifGone);
  if (!response.ok) throw new Error("That sound cannot be fetched just now. See Status.");
  URL.revokeObjectURL(player.src);
  player.src = URL.createObjectURL(await response.blob());
  await player.play().catch((error: unknown) => {
    // The next clip was asked for before this one began.
    if ((error as Error).name !== "AbortError") throw error;
  });
}

export function hush(): void {
  player.pause();
}
