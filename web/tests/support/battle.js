// The moves of a battle on the `quick` board, where x and y run from −3 to 3.

import { hiddenFleet } from "./native.js";

export const SEED = "7";
export const QUICK = `?rules=quick&seed=${SEED}`;

export function cellsOf({ row, col, length, vertical }) {
  return Array.from({ length }, (_, step) => (vertical ? { row: row + step, col } : { row, col: col + step }));
}

/** Every point of the enemy's ships. */
export const targets = (seed = SEED) => hiddenFleet("quick", seed).flatMap(cellsOf);

/** A cell as the game writes it, with a true minus sign. */
export const point = ({ row, col }) => `(${col - 3},${3 - row})`.replaceAll("-", "−");

/** The player's board and the enemy's. */
export const sides = ({ boards }) => ({ own: boards[1], enemy: boards[0] });

/** A board's shots in the form that `inspect` prints. */
export const shotsOn = (board) => board.shots.map(({ cell, outcome }) => ({ ...cell, result: outcome }));
export const shotsOf = (game) => game.shots.map(({ row, col, result }) => ({ row, col, result }));

/** The texts below the boards, whose axes have digits too. */
export function keypad({ texts, boards }) {
  const bottom = Math.max(...boards.map((board) => board.y + board.rows * board.pitch));
  return { texts: texts.filter(({ y }) => y > bottom) };
}

/** The odds board's count, whatever separates the thousands. */
export const layouts = (count) => new RegExp(`^${count.replace(/\B(?=(\d{3})+$)/g, "\\D")} layouts still fit`);

/** Accepts the first layout. */
export async function start(game) {
  await game.click("Start");
  await game.on("Battle");
  await game.settled();
}

/** Waits until the player has fired that many shots and the opponent has answered them, or has lost. */
export function answered(game, count) {
  return game.until((view) => {
    const { own, enemy } = sides(view);
    return enemy?.shots.length === count && (own.shots.length === count || /You win/.test(view.status)) && view;
  });
}

/** Types the shots one after another, and returns the frame that follows the last. */
export async function fire(game, cells) {
  let view = await game.view();
  for (const cell of cells) {
    await game.type(point(cell).replaceAll("−", "-"));
    await game.press("Enter");
    view = await answered(game, sides(view).enemy.shots.length + 1);
  }
  return view;
}
