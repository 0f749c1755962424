/** What the player has asked for on a board. */
export interface Help {
  hints: number;
  shuffles: number;
  undos: number;
}

export const NO_HELP: Help = { hints: 0, shuffles: 0, undos: 0 };
