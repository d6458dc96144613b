import { t } from "../i18n";
import { lettersOn } from "../preferences";

export const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"] as const;
/** "X" is a joker's rank, and its suit. */
export type Rank = (typeof RANKS)[number] | "X";
type Suit = "C" | "D" | "H" | "S" | "X";

const SUIT_SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠" };

const NUMBERS: Partial<Record<Rank, string>> = { A: "1", J: "11", Q: "12", K: "13" };

/** What is printed in a card's corner. */
export const printed = (rank: Rank) => (lettersOn.get() ? rank : (NUMBERS[rank] ?? rank));

export const isCard = (move: string) => /^((10|[2-9JQKA])[CDHS]|X\d)$/.test(move);

export const rankOf = (card: string) => (card[0] === "X" ? "X" : card.slice(0, -1)) as Rank;

export const suitOf = (card: string) => (card[0] === "X" ? "X" : card.slice(-1)) as Suit;

export const rankName = (card: string) => t(`card.rank.${rankOf(card)}`);

/** A card as it is said aloud: "queen of hearts". */
export function cardName(card: string): string {
  const [rank, suit] = [rankName(card), suitOf(card)];
  return suit === "X" ? rank : t(`card.suit.${suit}`, { rank });
}

/** A card in short, as "Q♥". The variation selector keeps phones from drawing an emoji. */
export function cardSign(card: string): string {
  const suit = suitOf(card);
  return suit === "X" ? cardName(card) : `${printed(rankOf(card))}${SUIT_SIGNS[suit]}\ufe0e`;
}
