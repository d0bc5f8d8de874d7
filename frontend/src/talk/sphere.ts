/** The face: a slowly turning sphere of particles. */

import { LitElement, css, html } from "lit";
import { customElement, property, query } from "lit/decorators.js";

export type Mood = "asleep" | "listening" | "thinking" | "speaking";

const COUNT = 1500;
const SHADES = 6;
const ASSEMBLY_S = 1.6;
const ASLEEP_FRAME_MS = 50;
/** Red, green, blue, brightness, turns a second, and how much the surface ripples. */
const LOOKS: Record<Mood, number[]> = {
  asleep: [130, 165, 200, 0.75, 0.012, 0],
  listening: [40, 225, 255, 1, 0.025, 0.02],
  thinking: [255, 196, 60, 1, 0.09, 0.01],
  speaking: [40, 225, 255, 1, 0.03, 0.06],
};
// Each a golden angle on from the last, which spreads them evenly.
const POINTS = Array.from({ length: COUNT }, (_, index) => {
  const y = 1 - (2 * (index + 0.5)) / COUNT;
  return { y, ring: Math.sqrt(1 - y * y), angle: index * 2.399963, from: Math.random() * 2.5 };
});

@customElement("tars-sphere")
export class Sphere extends LitElement {
  static override styles = css`
    :host {
      position: relative;
      display: block;
    }
    canvas {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
    }
  `;

  @property({ reflect: true }) mood: Mood = "asleep";
  @query("canvas") private canvas?: HTMLCanvasElement;

  private look = [...LOOKS.asleep];
  private turned = 0;
  private ageS = 0;
  private lastMs = 0;
  private frame = 0;
  private isInView = false;
  private readonly stillness = matchMedia("(prefers-reduced-motion: reduce)");
  private readonly resume = () => {
    cancelAnimationFrame(this.frame);
    if (this.isInView && !document.hidden) this.frame = requestAnimationFrame(this.step);
  };
  private readonly sizes = new ResizeObserver(this.resume);
  private readonly views = new IntersectionObserver((entries) => {
    this.isInView = entries.at(-1)?.isIntersecting ?? false;
    this.resume();
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.sizes.observe(this);
    this.views.observe(this);
    document.addEventListener("visibilitychange", this.resume);
    this.stillness.addEventListener("change", this.resume);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.sizes.disconnect();
    this.views.disconnect();
    document.removeEventListener("visibilitychange", this.resume);
    this.stillness.removeEventListener("change", this.resume);
    this.isInView = false;
    this.resume();
  }

  override render() {
    return html`<canvas role="img" aria-label="TARS is ${this.mood}"></canvas>`;
  }

  protected override updated(): void {
    this.resume();
  }

  private readonly step = (nowMs: number): void => {
    if (this.stillness.matches) {
      [this.look, this.ageS] = [LOOKS[this.mood], ASSEMBLY_S];
      this.draw(0);
      return;
    }
    this.frame = requestAnimationFrame(this.step);
    // A wall tablet spends its life asleep.
    const isResting = this.mood === "asleep" && this.ageS > ASSEMBLY_S;
    if (isResting && nowMs - this.lastMs < ASLEEP_FRAME_MS) return;
    const seconds = Math.min(0.1, (nowMs - this.lastMs) / 1000);
    const eased = 1 - Math.exp(-seconds * 7);
    this.look = LOOKS[this.mood].map((to, at) => this.look[at]! + (to - this.look[at]!) * eased);
    this.turned += seconds * this.look[4]! * 2 * Math.PI;
    this.ageS += seconds;
    this.lastMs = nowMs;
    this.draw(this.look[5]!);
  };

  private draw(ripple: number): void {
    const context = this.canvas?.getContext("2d");
    if (!context) return;
    const { canvas } = context;
    const scale = Math.min(devicePixelRatio, 2);
    const [width, height] = [
      Math.round(this.clientWidth * scale),
      Math.round(this.clientHeight * scale),
    ];
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    context.clearRect(0, 0, width, height);
    const radius = Math.min(width, height) * 0.42;
    const scattered = (1 - Math.min(1, this.ageS / ASSEMBLY_S)) ** 3;
    // One path for each depth is far quicker than a fill for each particle.
    const paths = Array.from({ length: SHADES }, () => new Path2D());
    for (const { y, ring, angle, from } of POINTS) {
      const [x, z] = [ring * Math.cos(angle + this.turned), ring * Math.sin(angle + this.turned)];
      const wave = Math.sin(y * 6 + this.ageS * 7) * Math.cos(x * 4 - this.ageS * 4);
      const reach = radius * (1 + ripple * wave + scattered * from);
      const depth = (z * 0.955 + y * 0.296 + 1) / 2;
      const size = Math.max(0.75, radius / 130) * (0.5 + 0.8 * depth);
      const [left, top] = [width / 2 + x * reach, height / 2 - (y * 0.955 - z * 0.296) * reach];
      const path = paths[Math.min(SHADES - 1, Math.floor(depth * SHADES))]!;
      path.moveTo(left + size, top);
      path.arc(left, top, size, 0, 2 * Math.PI);
    }
    const [red, green, blue, brightness] = this.look;
    paths.forEach((path, shade) => {
      const alpha = brightness! * (0.18 + (0.82 * shade) / (SHADES - 1)) * (1 - scattered);
      context.fillStyle = `rgb(${red} ${green} ${blue} / ${alpha})`;
      context.fill(path);
    });
  }
}
