// Home Assistant replaces the registry of custom elements as it starts, so ours wait for it.
await customElements.whenDefined("home-assistant");
await Promise.all([import("./panel"), import("./cards")]);

export {};
