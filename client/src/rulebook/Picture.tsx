import "./rulebook.css";
import { Card } from "../cards/Card";

interface Props {
  cards: (string | null)[];
  labels: string[];
  /** Places in the row to bring forward. */
  marked: number[];
  caption: string;
}

/** A row of cards on a piece of the cloth. */
export function Picture({ cards, labels, marked, caption }: Props) {
  return (
    <figure class="picture">
      <ol class="cloth">
        {cards.map((card, place) => (
          <li key={card} class={marked.includes(place) ? "picture-marked" : undefined}>
            <Card card={card} />
            {labels[place]}
          </li>
        ))}
      </ol>
      <figcaption class="soft">{caption}</figcaption>
    </figure>
  );
}
