// Types for the scripts' JSDoc. Only the checker reads this file.

type Child = Node | string | number | boolean | null | undefined | Child[];
type Values = Record<string, any>;
type Work = () => unknown;
/** The element that a selector such as "button.chief" makes. */
type Made<S> = (S extends `${infer Tag}.${string}` ? Tag : S) extends infer Tag extends keyof HTMLElementTagNameMap
  ? HTMLElementTagNameMap[Tag]
  : HTMLElement;

// What the program sends: see messages/view.py, web/states.py and web/desk/desk.py.

type Command = { name: string; args: Values };
type Offer = Command & { caution: string; needs_seat?: true; corrects?: true; secret?: true };
type Round = { counts: { seat: number; hands: number; voters: number[] }[]; is_revote: boolean; hands_to_lift: number; electorate: number[] };
type Moment = { phase: string; number: number; stage: string; speaker: number; turn: string; winner?: string };
type LogEntry = Moment & { command: Command; remedies: Offer[] };
type Seat = { seat: number; name: string; fouls: number; technical_fouls: number; out: string; extra_points: number; role: string; points: number };

interface TableState extends Moment {
  step: number;
  deck: number;
  seats: Seat[];
  seconds_left: number;
  running: boolean;
  paused: boolean;
  nominees: number[];
  at_stake: number[];
  rounds: Round[];
  candidate: number;
  vote_cancelled: boolean;
  best_move: number[];
  revealed: boolean;
  sitting_out: string[];
  caption: string;
}

interface HostState extends TableState {
  next_step: string;
  offers: Offer[];
  authors: number[];
  previous_speaker: number;
  log: LogEntry[];
  redo: LogEntry;
  revision: number;
  knows_roles: boolean;
  held_result: Command;
  unfinished: string;
  unfinished_title: string;
  tournament: { round: number; table: number };
  dealt_on: "laptop" | "phone";
  is_dealing: boolean;
}

type Dealing = { identity: string; seat: number; name: string; by_phone: boolean };
type Links = { table: string; remote: string; deal: string; lan: boolean };

type ErrandName = "hearing" | "voice";
type ModelOffer = { engine: string; name: string; megabytes: number };
type Errand = { state: string; step?: string; text?: string; percent?: number; findings?: string[]; offers?: ModelOffer[] };

interface Status {
  language: string;
  wake_word: string;
  is_first_run: boolean;
  config_problem: string;
  power: "off" | "starting" | "on";
  phase: string;
  changes: unknown;
  errands: Record<ErrandName, Errand>;
  pairings: number;
  notices: Record<string, string>;
  hearing: { level: number; awaits_command: boolean; heard: string; refused: string; sayings: string[]; mark: string };
  typed: string;
  question: string;
  progress: { task: string; text: string; level: number; is_recording: boolean; prompts: string[]; results: boolean[] };
  links: Links;
  dealing: Dealing;
  dealing_code: string;
}

interface Evening {
  moment: "before_game" | "in_game" | "after_game";
  seating: string[];
  sitting_out: string[];
  present: string[];
  near_matches: [string, string][];
  shuffle: boolean;
  unfinished: string;
  unfinished_title: string;
  tournament: { number: number; round: number; rounds: number; table: number; due: string[]; substitutes: [string, string][] };
  deck: number;
  knows_roles: boolean;
  played: [string, number][];
  can_go_on: boolean;
}

type Player = { name: string; games: number; merged: string[]; alike: string[] };
type NameList = { names: string[]; skipped: string[]; near_matches: [string, string][]; is_a_schedule?: true };
type ListedGame = { game: string; number: number; started: string; winner: string; state: string; table: string; tournament: number; round: number };
type Grid = { title: string; header: string[]; rows: string[][] };
type Paper = { facts: string[][]; grids: Grid[]; notes: string[] };
type Protocol = { seats: Values[]; nights: Values[]; has_fines: boolean; fixture: Values };
type ShownSchedule = { schedule: Values; sheet: Paper; warnings: string[]; table: number; tables: { rounds: number[]; played: number[]; left: number[] }[] };
type Trial = { is_good: boolean; verdict: string; advice: string[]; better: string; takes: [string, boolean][] };
type Voices = { voices: { engine: string; name: string; is_hard_to_follow: boolean }[]; speakers: string[]; voice: string; speaker: string; is_piper: boolean };
type Field = { key: string; kind: string; value: any; usual: any; choices: string[]; by_preset: Record<string, boolean> };

// What the scripts pass each other.

type Host = import("./controls/host.js").Host;
type Controls = ReturnType<typeof import("./controls/controls.js").mountControls>;
type Steps = { open: (step: string) => void; ready: () => void };
type Following<State> = { onState: (state: State) => void; onTime?: (state: State) => void; onOffline: Work; onUnpaired?: Work };
/** `wide` is a laptop's layout, with the log beside the seats. `hint` is shown before the game. */
type ControlsOptions = { wide?: boolean; deal?: Work; hint?: () => string; onState?: (state: HostState) => void; onUnpaired?: Work };
type Sheet = { title: string; buttons: HTMLElement[]; note?: string; layout?: string; close?: string; isSecret?: boolean; keys?: Record<string, Work> };

interface Picker {
  prompt: () => string;
  onSeat: (seat: number) => unknown;
  tagOf?: (seat: number) => string;
  may?: (seat: number) => boolean;
  buttons?: () => HTMLElement[];
  hasLapsed?: () => boolean;
  isSecret?: boolean;
}

type SomeSeats = Pick<Picker, "may" | "hasLapsed"> & { prompt: string; chosen: number[]; most: number; isEnough: (count: number) => boolean; done: (seats: number[]) => unknown };
