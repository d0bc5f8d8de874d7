/** Times and numbers as the user's profile has them. */

import type { Hass } from "./hass";

// Home Assistant stands a language in for each number format, and so does this.
const NUMBERS: Record<string, string> = {
  comma_decimal: "en-US",
  decimal_comma: "de",
  space_comma: "fr",
  quote_decimal: "de-CH",
  none: "en-US",
};
const ENGLISH_DATES: Record<string, string> = { DMY: "en-GB", MDY: "en-US" };

function zone(hass: Hass): string | undefined {
  return hass.locale.time_zone === "local" ? undefined : hass.config.time_zone;
}

function format(hass: Hass, moment: Date, options: Intl.DateTimeFormatOptions): string {
  const { language, time_format, date_format } = hass.locale;
  const style = options.day ? date_format : time_format;
  const own = (language.startsWith("en") && ENGLISH_DATES[style]) || language;
  return moment.toLocaleString(style === "system" ? undefined : own, {
    timeZone: zone(hass),
    hourCycle: ({ "12": "h12", "24": "h23" } as const)[time_format],
    ...options,
  });
}

/** The date and time on the user's clock, as a datetime-local field takes them. */
export function wallTime(hass: Hass, moment: Date): string {
  return moment
    .toLocaleString("sv-SE", { timeZone: zone(hass) })
    .replace(" ", "T")
    .slice(0, 16);
}

/** The moment of such a field's value. */
export function fromWallTime(hass: Hass, value: string): Date {
  const wanted = Date.parse(`${value}Z`);
  const correct = (guess: number) =>
    guess + wanted - Date.parse(`${wallTime(hass, new Date(guess))}Z`);
  // Twice, since the first guess can be on the other side of a clock change.
  return new Date(correct(correct(wanted)));
}

export function when(hass: Hass, iso: string): string {
  const moment = new Date(iso);
  const [day, today] = [moment, new Date()].map((one) => wallTime(hass, one).slice(0, 10));
  const days = Math.round((Date.parse(day ?? "") - Date.parse(today ?? "")) / 86_400_000);
  const time = format(hass, moment, { hour: "numeric", minute: "2-digit" });
  if (Math.abs(days) <= 1) {
    const relative = new Intl.RelativeTimeFormat(hass.locale.language, { numeric: "auto" });
    return `${relative.format(days, "day")}, ${time}`;
  }
  const year = Math.abs(days) > 180 ? "numeric" : undefined;
  return `${format(hass, moment, { weekday: "short", day: "numeric", month: "short", year })}, ${time}`;
}

export function shortDay(hass: Hass, day: string): string {
  return format(hass, new Date(day), { day: "numeric", month: "short", timeZone: "UTC" });
}

export function number(hass: Hass, value: number, unit?: string): string {
  const options = { style: unit ? "unit" : "decimal", unit, maximumFractionDigits: 1 } as const;
  const { language, number_format: style } = hass.locale;
  const digits = value.toLocaleString(
    style === "system" ? undefined : (NUMBERS[style] ?? language),
    {
      maximumFractionDigits: 1,
      useGrouping: style !== "none",
    },
  );
  const plain = value.toLocaleString(language, { maximumFractionDigits: 1 });
  return value.toLocaleString(language, options).replace(plain, digits);
}

export function countdown(seconds: number): string {
  const whole = Math.max(0, Math.ceil(seconds));
  const two = (value: number) => String(value).padStart(2, "0");
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(whole % 60)}`;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Whether the user's clock differs from the house's. */
export function isAway(hass: Hass): boolean {
  const now = new Date();
  const [own, home] = [zone(hass), hass.config.time_zone].map((timeZone) =>
    now.toLocaleString("sv-SE", { timeZone }),
  );
  return own !== home;
}
