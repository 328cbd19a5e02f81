// The rules of the game. A move goes in, and what came of it comes out.

export type Mark = "X" | "O";
export type Outcome = "played" | "won" | "drawn" | "noSuchCell" | "taken";

export const ROWS = [[1, 2, 3], [4, 5, 6], [7, 8, 9]];
const COLUMNS = [[1, 4, 7], [2, 5, 8], [3, 6, 9]];
const DIAGONALS = [[1, 5, 9], [3, 5, 7]];
const LINES = [...ROWS, ...COLUMNS, ...DIAGONALS];
const CELL_COUNT = 9;

export class Game {
  private readonly marks = new Map<number, Mark>();

  constructor(private mover: Mark) {}

  get turn(): Mark {
    return this.mover;
  }

  markAt(cell: number): Mark | undefined {
    return this.marks.get(cell);
  }

  play(cell: number): Outcome {
    if (cell < 1 || cell > CELL_COUNT) {
      return "noSuchCell";
    }
    if (this.marks.has(cell)) {
      return "taken";
    }
    this.marks.set(cell, this.mover);
    if (LINES.some((line) => this.moverHolds(line))) {
      return "won";
    }
    if (this.marks.size === CELL_COUNT) {
      return "drawn";
    }
    this.mover = this.mover === "X" ? "O" : "X";
    return "played";
  }

  private moverHolds(line: number[]): boolean {
    return line.every((cell) => this.markAt(cell) === this.mover);
  }
}
