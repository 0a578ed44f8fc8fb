// Answers each line of JSON with rapid-draughts' move. It is copied beside that package to run.
import { createInterface } from "node:readline";
import { EnglishDraughts, EnglishDraughtsComputerFactory } from "rapid-draughts/english";

const squares = ({ origin, destination, captures }) =>
  [origin, destination, ...captures.toSorted((a, b) => a - b)].map((square) => square + 1);

for await (const line of createInterface({ input: process.stdin })) {
  const { moves, depth } = JSON.parse(line);
  const game = EnglishDraughts.setup();
  for (const played of moves)
    game.move(game.moves.find((move) => String(squares(move)) === String(played)));
  const move = await EnglishDraughtsComputerFactory.alphaBeta({ maxDepth: depth })(game);
  console.log(JSON.stringify(squares(move)));
}
