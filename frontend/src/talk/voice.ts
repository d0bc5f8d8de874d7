/** One conversation through this browser's microphone and speaker. */

import type { Hass } from "../hass";

export interface Face {
  phase: string;
  heard: string;
  said: string;
}

type Event =
  | Face
  | { channel: number; session: number }
  | { listen: boolean }
  | { clip: number; rate: number; pcm: string }
  | { end: number }
  | { hush: true };

const RATE = 16_000;
const BLOCK = 512;
const LEAD_S = 0.02;
// Averaging each stretch of input keeps high tones from folding down into the speech.
const CAPTURE = `registerProcessor("tars-capture", class extends AudioWorkletProcessor {
  block = new Int16Array(${BLOCK}); filled = 0; sum = 0; count = 0; due = 0;
  process([[samples = []]]) {
    for (const sample of samples) {
      this.sum += sample; this.count++;
      for (this.due += ${RATE}; this.due >= sampleRate; this.due -= sampleRate) {
        const mean = this.count ? this.sum / this.count : sample;
        this.block[this.filled++] = Math.max(-1, Math.min(1, mean)) * 32767;
        this.sum = this.count = 0;
        if (this.filled === ${BLOCK}) { this.port.postMessage(this.block); this.filled = 0; }
      }
    }
    return true;
  }
});`;

export class Voice {
  private readonly audio = new AudioContext();
  private readonly playing = new Set<AudioBufferSourceNode>();
  private microphone?: MediaStream;
  private unsubscribe?: () => Promise<void>;
  private channel = 0;
  private session = 0;
  private lastClip = 0;
  private playedUntil = 0;
  private isListening = false;
  private isOver = false;

  constructor(
    private readonly hass: Hass,
    private readonly show: (face: Face) => void,
    private readonly onEnd: () => void,
  ) {}

  async start(): Promise<void> {
    try {
      await this.openMicrophone();
      if (!this.isOver) {
        this.hass.connection.addEventListener("disconnected", this.stop);
        this.unsubscribe = await this.hass.connection.subscribeMessage<Event>(
          (event) => this.take(event),
          { type: "tars/talk" },
          { resubscribe: false },
        );
      }
    } catch (error) {
      this.stop();
      throw error;
    }
    // It may have been stopped while the browser was asking for permission.
    if (this.isOver) this.stop();
  }

  readonly stop = (): void => {
    this.hass.connection.removeEventListener("disconnected", this.stop);
    this.microphone?.getTracks().forEach((track) => track.stop());
    this.unsubscribe?.().catch(() => undefined);
    this.unsubscribe = undefined;
    if (!this.isOver) {
      this.isOver = true;
      void this.audio.close();
      this.onEnd();
    }
  };

  private async openMicrophone(): Promise<void> {
    if (!isSecureContext) {
      throw new Error("A browser gives its microphone only to an https address. Use one, or type.");
    }
    try {
      this.microphone = await navigator.mediaDevices.getUserMedia({ audio: { channelCount: 1 } });
    } catch {
      throw new Error("No microphone can be used. Allow it in this site's settings, or type.");
    }
    if (this.isOver) return;
    const source = URL.createObjectURL(new Blob([CAPTURE], { type: "text/javascript" }));
    await this.audio.audioWorklet.addModule(source);
    URL.revokeObjectURL(source);
    const capture = new AudioWorkletNode(this.audio, "tars-capture");
    capture.port.onmessage = ({ data }: MessageEvent<Int16Array>) => {
      if (!this.isListening) return;
      const message = Uint8Array.of(this.channel, ...new Uint8Array(data.buffer));
      this.hass.connection.socket?.send(message);
    };
    this.audio
      .createMediaStreamSource(this.microphone)
      .connect(capture)
      .connect(this.audio.destination);
  }

  private take(event: Event): void {
    if (this.isOver) return;
    if ("channel" in event) {
      [this.channel, this.session] = [event.channel, event.session];
    } else if ("listen" in event) {
      this.isListening = event.listen;
    } else if ("pcm" in event) {
      this.play(event.clip, event.rate, event.pcm);
    } else if ("end" in event) {
      this.reportWhenReached(event.end, true);
    } else if ("hush" in event) {
      this.playing.forEach((source) => source.stop());
      this.playedUntil = 0;
    } else {
      this.show(event);
      if (event.phase === "idle") this.stop();
    }
  }

  private play(clip: number, rate: number, pcm: string): void {
    const samples = new Int16Array(Uint8Array.from(atob(pcm), (one) => one.charCodeAt(0)).buffer);
    if (!samples.length) return;
    const buffer = this.audio.createBuffer(1, samples.length, rate);
    buffer.copyToChannel(
      Float32Array.from(samples, (one) => one / 32768),
      0,
    );
    this.playedUntil = Math.max(this.playedUntil, this.audio.currentTime + LEAD_S);
    if (clip !== this.lastClip) this.reportWhenReached((this.lastClip = clip), false);
    const source = new AudioBufferSourceNode(this.audio, { buffer });
    source.connect(this.audio.destination);
    source.onended = () => this.playing.delete(source);
    source.start(this.playedUntil);
    this.playing.add(source);
    this.playedUntil += buffer.duration;
  }

  private reportWhenReached(clip: number, over: boolean): void {
    setTimeout(
      () => {
        const report = { type: "tars/talk/report", session: this.session, clip, over };
        if (!this.isOver) this.hass.callWS(report).catch(this.stop);
      },
      (this.playedUntil - this.audio.currentTime) * 1000,
    );
  }
}
