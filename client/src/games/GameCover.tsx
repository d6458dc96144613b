import "./cover.css";
import { Card } from "../cards/Card";
import { getGame } from ".";

/** Three cards on a piece of cloth, which stand for a game or one of its variants. */
export function GameCover({ game, variant = game }: { game: string; variant?: string }) {
  return (
    <div class="game-cover cloth" aria-hidden="true">
      {getGame(game)
        .cover(variant)
        .map((card) => (
          <Card key={card} card={card} />
        ))}
    </div>
  );
}
