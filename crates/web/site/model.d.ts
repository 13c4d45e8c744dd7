// The view, as src/model.rs sends it.

import type { Arcade } from "./ackack.js";

/** Does something to the arcade at the present time, and then shows what came of it. */
export type Act = (action: (arcade: Arcade) => unknown) => void;

export type Lettering = { text: string; path: string; width: number };
export type Switch = { id: string; label: string; icon: string; isOn?: boolean };

export type Item = {
  id: string;
  kind: "button" | "suggestion" | "sign" | "choice" | "field" | "entry" | "challenge" | "card";
  label: string;
  value: string;
  details: string[];
  lettering?: Lettering;
};

export type Mark = [at: number, text: string, isSetback: boolean];
export type LegendEntry = { name: string; meaning: string; size: [width: number, height: number]; paths: [color: string, path: string][] };
export type Graph = { heights: number[]; rival: number[]; marks: Mark[]; caption: string; length: string };
export type Medal = [name: string, count: number, isWon: boolean];
export type Calendar = [weekdays: string[], days: [label: string, isPlayed: boolean, isShown: boolean][]];
export type Gauges = [hasRival: boolean, gauges: [label: string, value: string, fill: number | undefined, isAlarming: boolean][]];

export type Block =
  | { text: [style: string, words: string] }
  | { link: string }
  | { facts: [string, string][] }
  | { legend: LegendEntry[] }
  | { graph: Graph }
  | { medals: Medal[] }
  | { calendar: Calendar }
  | { row: Item[] };
export type Menu = { isLauncher: boolean; title: Lettering; blocks: Block[]; chosen: string };
export type Bar = { isTimed: boolean; marks: Mark[]; buttons: Item[] };
export type Time = { at: number; time: string; frame: number; speed?: string };
export type Table = { title: string; columns: string[]; rows: [cells: string[], isPicked: boolean][] };
export type Panel = { title: string; text: string; legend: string; layers: Switch[]; tables: Table[] };
export type Adjuster = {
  label: string;
  reading: string;
  track?: [min: number, max: number, value: number];
  buttons: [id: string, label: string, isOn: boolean | undefined, hasCursor: boolean][];
  hasFocus: boolean;
};
export type Article = { title: string; idea: string[]; task: string; adjusters: Adjuster[]; readout: string; reason: string; link?: string };
export type Status = { tag: string; text: string; isHint: boolean; isError: boolean };
export type Thumbs = [strip: string | undefined, fire: string, space: string | undefined];
export type Address = { fragment: string; isStep: boolean };

/** A part of the page that has changed. One that has gone has no model. */
export type Part =
  | { part: "shape"; model: number }
  | { part: "menu"; model?: Menu }
  | { part: "bar"; model?: Bar }
  | { part: "time"; model: Time }
  | { part: "panel"; model?: Panel | Article }
  | { part: "gauges"; model?: Gauges }
  | { part: "tools"; model: Switch[] }
  | { part: "status"; model: Status }
  | { part: "thumbs"; model?: Thumbs }
  | { part: "address"; model: Address };
